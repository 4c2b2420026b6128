"""What a faulty engine might take a clause for. A case is worth what it tells apart from these.

Each is a rewrite of one clause's text, as the tables here spell it.
"""

# A row of a table reads best on one line.
# ruff: noqa: E501

import re
from collections.abc import Callable, Iterator
from functools import cache

_Rewrite = str | Callable[[re.Match[str]], str]


def _plus(step: int) -> _Rewrite:
    return lambda match: str(abs(int(match[0]) + step))


_NESTED = r"[^][{}|]|\[(?:[^][]|\[[^][]*\])*\]|\{(?:[^{}]|\{[^{}]*\})*\}"
_WHERE = rf"(?<!\w IN \w) WHERE ((?:{_NESTED})+)"
_SORT = r" ORDER BY .*?(?= SKIP | LIMIT | WHERE |$)"
_PAGED = rf"({_SORT}(?: SKIP \S+| LIMIT \S+)+)"
_RELATIONSHIP = r"(\[[^][]*\])?"

_TABLE: list[tuple[str, str, _Rewrite]] = [
    ("no DISTINCT", r"(?<=[HN] )DISTINCT ", ""),
    ("no DISTINCT in an aggregate", r"(?<=\()DISTINCT ", ""),
    ("DISTINCT unasked", r"^(WITH|RETURN) (?!DISTINCT|.*(?:count|sum|min|max|collect)\()", r"\1 DISTINCT "),
    ("DISTINCT unasked in an aggregate", r"\b(count|sum|avg|collect)\((?!\*|DISTINCT)", r"\1(DISTINCT "),
    ("DISTINCT after paging", rf"^(WITH|RETURN) DISTINCT (.*?){_PAGED}", r"WITH \2\3 \1 DISTINCT *"),
    ("no ORDER BY", _SORT, ""),
    ("no DESC", r" DESC\b", ""),
    ("DESC unasked", r"(ORDER BY [\w.]+)(?=,| SKIP| LIMIT| WHERE|$)", r"\1 DESC"),
    ("DESC unasked on a later key", r"(ORDER BY [^,]+, [\w.]+)(?=,| SKIP| LIMIT| WHERE|$)", r"\1 DESC"),
    ("nulls sort low", r"ORDER BY ([\w.]+)(?=,| DESC| SKIP| LIMIT|$)", r"ORDER BY coalesce(\1, -99)"),
    ("no SKIP", r" SKIP \S+", ""),
    ("SKIP one more", r"(?<=SKIP )\d+", _plus(1)),
    ("SKIP one less", r"(?<=SKIP )[2-9]\b", _plus(-1)),
    ("no LIMIT", r" LIMIT \S+", ""),
    ("LIMIT one more", r"(?<=LIMIT )\d+", _plus(1)),
    ("LIMIT one less", r"(?<=LIMIT )[1-9]\d*", _plus(-1)),
    ("no WHERE", _WHERE, " "),
    ("WHERE keeps null", _WHERE, r" WHERE coalesce(\1, true) "),
    ("WHERE before paging", rf"^(WITH .*?){_PAGED}( WHERE .*)", r"\1\3 WITH *\2"),
    ("WHERE after OPTIONAL", r"^(OPTIONAL MATCH .*?) WHERE ", r"\1 WITH * WHERE "),
    ("no OPTIONAL", r"^OPTIONAL ", ""),
    ("OPTIONAL unasked", r"^MATCH ", "OPTIONAL MATCH "),
    ("patterns matched apart", r"^((?:OPTIONAL )?MATCH )([^W]*?\)), (?=\(|\w = )", r"\1\2 \1"),
    ("hops matched apart", r"^((?:OPTIONAL )?MATCH )(\([^W,]*?[->]\((\w+)[^()]*\))(?=<?-)", r"\1\2 \1(\3)"),
    ("no label", r":[ABN]\b", ""),
    ("no type", r":[TUV]\b(?!\|)", ""),
    ("any type", r":[TUV]\|[TUV]", ""),
    ("first type only", r"\|[TUV]\b", ""),
    ("no properties", r" ?\{[kvsw]: [^{}]*\}(?=[])])", ""),
    ("no direction", r"(?<=-)>(?=\()|(?<=\))<(?=-)", ""),
    ("outgoing reversed", rf"\)-{_RELATIONSHIP}->\(", r")<-\1-("),
    ("incoming reversed", rf"\)<-{_RELATIONSHIP}-\(", r")-\1->("),
    ("undirected as outgoing", rf"\)-{_RELATIONSHIP}-\(", r")-\1->("),
    ("undirected as incoming", rf"\)-{_RELATIONSHIP}-\(", r")<-\1-("),
    ("least length one more", r"(?<=\*)\d+", _plus(1)),
    ("least length one less", r"(?<=\*)[1-9]", _plus(-1)),
    ("least length zero", r"\*(?=\.\.)", "*0"),
    ("least length zero", r"\*(?=\]| \{)", "*0.."),
    ("greatest length one more", r"(?<=\.\.)\d+", _plus(1)),
    ("greatest length one less", r"(?<=\.\.)[1-9]", _plus(-1)),
    ("exact length as least", r"(\*\d)(?=\]| \{)", r"\1.."),
    ("UNWIND drops null", r"^UNWIND (.*null.*) AS", r"UNWIND [o IN \1 WHERE o IS NOT NULL] AS"),
    ("UNWIND drops the last", r"^UNWIND (.*) AS", r"UNWIND (\1)[..-1] AS"),
    ("UNWIND keeps an empty row", r"^UNWIND (.*WHERE.*) AS", r"UNWIND CASE \1 WHEN [] THEN [null] ELSE \1 END AS"),
    ("UNION keeps all", r"^UNION$", "UNION ALL"),
    ("UNION ALL as UNION", r"^UNION ALL$", "UNION"),
    ("count counts null", r"count\([\w.]+\)", "count(*)"),
    ("count counts null", r"count\(DISTINCT ([\w.]+)\)", r"count(DISTINCT [\1])"),
    ("count(*) as one", r"count\(\*\)", "max(1)"),
    ("min as max", r"\bmin\(", "max("),
    ("max as min", r"\bmax\(", "min("),
    ("sum as max", r"\bsum\(", "max("),
    ("no write", r"^(CREATE|MERGE|SET|REMOVE|DELETE|DETACH) .*", ""),
    ("MERGE as CREATE", r"^MERGE (.*?)(?: ON CREATE( SET .*?))?(?: ON MATCH .*)?$", r"CREATE \1\2"),
    ("MERGE as MATCH", r"^MERGE (.*?)(?: ON CREATE SET .*?)?(?: ON MATCH( .*))?$", r"MATCH \1\2"),
    ("CREATE as MERGE", r"^CREATE ", "MERGE "),
    ("no ON CREATE", r" ON CREATE SET .*?(?= ON MATCH|$)", ""),
    ("no ON MATCH", r" ON MATCH SET .*?(?= ON CREATE|$)", ""),
    ("ON CREATE always", r" ON CREATE( SET .*?)( ON MATCH .*)?$", r" \2\1"),
    ("ON MATCH always", r" ON MATCH( SET .*)$", r"\1"),
    ("+= as =", r" \+= ", " = "),
    ("= as +=", r"(SET \w+) = ", r"\1 += "),
    ("first item only", r"^((?:SET|REMOVE) [^,{]*), .*", r"\1"),
    ("no DETACH", r"^DETACH ", ""),
    *(
        (f"{word} as {other}", rf"(?<= ){re.escape(word)}(?= )", other)
        for word, other in [
            ("<", "<="),
            ("<=", "<"),
            (">", ">="),
            (">=", ">"),
            ("<>", "<"),
            ("AND", "OR"),
            ("OR", "XOR"),
            ("OR", "AND"),
            ("XOR", "OR"),
            ("STARTS WITH", "CONTAINS"),
            ("ENDS WITH", "CONTAINS"),
            ("CONTAINS", "STARTS WITH"),
            ("CONTAINS", "ENDS WITH"),
            ("+", "-"),
            ("-", "+"),
            ("%", "/"),
            ("/", "* 1.0 /"),
            ("^", "*"),
        ]
    ),
    ("= as >=", r"(?<!SET)( \w+\.\w| [u-z]) = (?!\()", r"\1 >= "),
    ("* as +", r"(?<=[a-z)]) \* (?=\d)", " + "),
    ("no NOT", r"\bNOT ", ""),
    ("IS NULL negated", r"IS NULL", "IS NOT NULL"),
    ("IN drops the last", r"(?<!\be) IN (\[[^][]*\]|\$\w+)", r" IN \1[..-1]"),
    ("all as any", r"\ball\(", "any("),
    ("any as all", r"\bany\(", "all("),
    ("any as single", r"\bany\(", "single("),
    ("none as not all", r"\bnone\(", "NOT all("),
    ("single as any", r"\bsingle\(", "any("),
    ("no ELSE", r" ELSE \S+(?= END)", ""),
    ("no first WHEN", r" WHEN (?:(?!WHEN|END).)*(?= WHEN)", ""),
    ("no fallback", r"coalesce\(([\w.]+), [^()]*\)", r"\1"),
]  # fmt: skip
_WEAKENINGS = [(name, re.compile(pattern), rewrite) for name, pattern, rewrite in _TABLE]


@cache
def weakened(clause: str) -> list[tuple[str, str]]:
    """The name and the text of each weakening of a clause. Not all of them are valid Cypher."""
    return list(_weakened(clause))


def _weakened(clause: str) -> Iterator[tuple[str, str]]:
    for name, pattern, rewrite in _WEAKENINGS:
        for match in pattern.finditer(clause):
            new = match.expand(rewrite) if isinstance(rewrite, str) else rewrite(match)
            yield name, clause[: match.start()] + new + clause[match.end() :]
