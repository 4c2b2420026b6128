"""Names the constructs of a query from its tokens, in the words of the query's writer.

It has no grammar, so it takes any text, valid or not, and is several times as quick as a parser.
A name that it gets wrong costs a less apt title, and never a verdict.
"""

import re
from collections.abc import Iterator

_QUOTED = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|`[^`]*`?|'(?:[^'\\]++|\\.)*+'?|"(?:[^"\\]++|\\.)*+"?""", re.DOTALL
)
_DIGITS = re.compile(r"(?<![\w.])[1-9]\d{0,8}(?!\w)|(?<=\.)[1-9]\d*(?!\w)")
_TOKEN = re.compile(
    r"""(?<=\))\s*+<?-\s*+(?:\[[^\[\]]*+(?:\[[^\[\]]*+\][^\[\]]*+)*+\])?\s*+->?(?=\s*+[({+*])
      | (?i:(?:optional\s+(?:match|call)|order\s+by|union\s+all|detach\s+delete|load\s+csv
             |on\s+(?:create|match)|(?:starts|ends)\s+with|is\s+(?:not\s+)?null)\b)
      | \d*\.\d+(?:[eE]-?\d+)? | [^\W\d]\w*+(?:(?:\.\w++)++(?=\s*+\())? | \w+
      | '\w*' | <> | <= | >= | =~ | \+= | \|\| | :: | \.\. | \S""",
    re.VERBOSE,
)
_LINK = re.compile(r"\s*(<?)-\s*(?:\[\s*(\w*)([^*{]*)(\*[\s\d.]*)?(.*)\])?\s*-(>?)", re.DOTALL)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split(", "))


_PROJECTIONS = _words("WITH, RETURN")
_PATTERN_CLAUSES = _words("MATCH, OPTIONAL MATCH, CREATE, INSERT, MERGE")
_CLAUSES = _PROJECTIONS | _PATTERN_CLAUSES
_CLAUSES |= _words("UNWIND, SET, REMOVE, DELETE, DETACH DELETE, CALL, OPTIONAL CALL, FOREACH")
_CLAUSES |= _words("UNION, UNION ALL, LOAD CSV, FINISH, SHOW, DROP")
_MODIFIERS = _words("WHERE, ORDER BY, SKIP, LIMIT, OFFSET, DISTINCT")
_KEYWORDS = {
    **{word: word for word in _words("AND, OR, XOR, NOT, IN, CONTAINS, STARTS WITH, ENDS WITH")},
    **{word: word for word in _words("IS NULL, IS NOT NULL, CASE, ELSE, YIELD, DESC, ASC")},
    **{word: word for word in _words("ON CREATE, ON MATCH, INDEX, CONSTRAINT, SHORTEST, USING")},
    **dict.fromkeys(("TRUE", "FALSE"), "a boolean"),
    "DESCENDING": "DESC",
    "ASCENDING": "ASC",
    "NULL": "null",
    "TRANSACTIONS": "IN TRANSACTIONS",
}
_SIGNS = {
    **{sign: f"`{sign}`" for sign in _words("<>, <, <=, >, >=, =~, +, /, %, ^, ||, ::")},
    "+=": "SET +=",
    "$": "a parameter",
    "..": "a slice",
    "''": "an empty string",
    "'s'": "a string",
    "'u'": "a string with escapes or beyond ASCII",
}
_FAMILIES = {
    "an aggregate": "count() sum() avg() min() max() collect() stdev() stdevp() percentilecont() "
    "percentiledisc()",
    "a quantifier": "all() any() none() single()",
    "a conversion": "tostring() tointeger() tofloat() toboolean()",
    "a comparison of order": "`<` `<=` `>` `>=`",
    "arithmetic": "`+` `-` `*` `/` `%` `^`",
    "a boolean operator": "AND OR XOR NOT",
}
_FAMILY_OF = {name: family for family, names in _FAMILIES.items() for name in names.split()}
_FAMILY_OF |= dict.fromkeys(("STARTS WITH", "ENDS WITH", "CONTAINS"), "a string predicate")
_FAMILY_OF |= dict.fromkeys(("IS NULL", "IS NOT NULL"), "a test for null")
_FAMILY_OF |= dict.fromkeys(("DELETE", "DETACH DELETE"), "a deletion")
_FAMILY_OF |= dict.fromkeys(("UNION", "UNION ALL"), "a union")
_FAMILY_OF |= dict.fromkeys(("SKIP", "LIMIT"), "SKIP or LIMIT")
_TEMPORAL = _words("date, time, localtime, datetime, localdatetime, duration")
_NOT_OPERANDS = _CLAUSES | _MODIFIERS | (_KEYWORDS.keys() - {"NULL", "TRUE", "FALSE"})
_NOT_OPERANDS |= _words("WHEN, THEN, AS")


def shape_of(query: str) -> str:
    """The query without the particular numbers and texts, which many cases then share."""
    return _DIGITS.sub("1", _QUOTED.sub(_placeholder, query))


def _placeholder(found: re.Match[str]) -> str:
    text = found[0]
    if text[0] in "/`":
        return " " if text[0] == "/" else "quoted"
    if len(text) <= 2:
        return "''"
    return "'s'" if text.isascii() and "\\" not in text else "'u'"


def constructs_in(shape: str) -> frozenset[str]:
    """Of a query's `shape_of`. Each construct brings the name of its family, if it has one."""
    found = set(_Reader(shape).names())
    families = {_FAMILY_OF.get(name) or _FAMILY_OF.get(name.lower()) for name in found}
    return frozenset(found.union(filter(None, families)))


class _Reader:
    def __init__(self, shape: str) -> None:
        self._tokens = ["", *_TOKEN.findall(shape), "", ""]
        self._clause = self._modifier = ""
        self._open: list[str] = []
        """What each bracket that is still open began."""
        self._bound: set[str] = set()

    def names(self) -> Iterator[str]:
        tokens, after_operand = self._tokens, False
        for at in range(1, len(tokens) - 2):
            token, word = tokens[at], ""
            if token[0].isalpha() or token[0] == "_":
                if tokens[at - 1] not in (".", "$") and tokens[at + 1] != ":":
                    word = " ".join(token.upper().split())
                yield from self._word(word, at)
            elif token in _SIGNS:
                yield _SIGNS[token]
            elif token[0].isdigit() or token[1:2].isdigit():
                yield _number(token)
            elif len(token) > 1:
                yield from self._link(token)
            else:
                yield from self._mark(token, at, after_operand)
            after_operand = word not in _NOT_OPERANDS and (
                token[-1].isalnum() or token[-1] in ")]}'_"
            )

    def _word(self, word: str, at: int) -> Iterator[str]:
        before, token, after = self._tokens[at - 1 : at + 2]
        if word in _CLAUSES:
            yield word
            if self._clause:
                yield f"{word} after {self._clause}"
            self._clause, self._modifier = word, ""
        elif word in _MODIFIERS:
            yield word
            if not self._open or self._open[-1] == "subquery":
                self._modifier = word
                yield f"{self._clause} ... {word}"
            elif word == "DISTINCT":
                yield "DISTINCT in an aggregate"
        elif word in _KEYWORDS:
            binds = word == "IN" and self._open and self._tokens[at - 2] in ("(", "[")
            if not binds:
                yield _KEYWORDS[word]
            elif self._open[-1] == "list":
                yield "a list comprehension"
        elif word and after == "(":
            yield from _call(token)
        elif after == "{" and word in ("EXISTS", "COUNT", "COLLECT"):
            yield f"{word} {{ }}"
        elif before == "." and self._open[-1:] != ["map"]:
            yield f"`.{token}`" if token in _COMPONENTS else "a property"
        elif after == ":" and self._open[-1:] == ["map"] and token in _COMPONENTS:
            yield f"`{token}:`"
        elif before.upper() == "AS":
            self._bound.add(token)

    def _link(self, token: str) -> Iterator[str]:
        yield "a relationship"
        if not (found := _LINK.fullmatch(token)):
            return
        left, name, types, length, rest, right = (part or "" for part in found.groups())
        if bool(left) == bool(right):
            yield "an undirected relationship"
        else:
            yield "a directed relationship"
            yield "an incoming relationship" if left else "an outgoing relationship"
        if name:
            yield "a bound relationship" if name in self._bound else "a named relationship"
            self._bound.add(name)
        if types.strip():
            yield "a relationship type"
        if "|" in types:
            yield "alternative types"
        if rest.strip():
            yield "properties on a relationship"
        if length:
            yield "a variable-length relationship"
            lower, dots, upper = length[1:].replace(" ", "").partition("..")
            if lower or upper:
                yield "a range of lengths" if dots else "an exact length"
            if lower == "0":
                yield "a length from 0"

    def _mark(self, mark: str, at: int, after_operand: bool) -> Iterator[str]:
        before, after = self._tokens[at - 1], self._tokens[at + 1]
        in_patterns = self._clause in _PATTERN_CLAUSES and not self._modifier
        inside = self._open[-1] if self._open else ""
        if mark == "(":
            is_node = not after_operand and (in_patterns or before[-1:] in ("-", ">"))
            self._open.append("node" if is_node else "call")
            if is_node and after.isidentifier():
                if after in self._bound:
                    yield "a bound node"
                self._bound.add(after)
            if before[-1:] in ("-", ">") and len(before) > 1 and not in_patterns:
                yield "a pattern comprehension" if inside == "list" else "a pattern predicate"
        elif mark == "[":
            self._open.append("subscript" if after_operand else "list")
            yield "a subscript" if after_operand else "a list"
            if not after_operand and (after == "]" or inside == "list"):
                yield "an empty list" if after == "]" else "a nested list"
        elif mark == "{":
            is_map = after in ("}", ".") or self._tokens[at + 2] in (":", ",", "}")
            self._open.append("map" if is_map else "subquery")
            if not is_map:
                yield "a subquery"
            else:
                yield "properties on a node" if inside == "node" else "a map"
        elif mark in ")]}":
            del self._open[-1:]
        elif mark == ":" and inside != "map":
            yield "a label" if inside == "node" else self._label_outside_a_pattern()
            if self._tokens[at + 2] == ":":
                yield "several labels"
        elif mark == "," and not inside:
            if in_patterns or self._modifier == "ORDER BY":
                yield "several patterns" if in_patterns else "several sort keys"
        elif mark == "=":
            yield self._equals(at, in_patterns and not inside)
        elif mark == "*" and not after_operand:
            yield "count(*)" if before == "(" else f"{self._clause} *"
        elif mark in "*-":
            yield f"`{mark}`" if after_operand else "a negative number"
        elif mark in "&!" or (mark == "|" and inside == "node"):
            yield "a label expression"

    def _label_outside_a_pattern(self) -> str:
        writes = self._clause in ("SET", "REMOVE")
        return f"{self._clause} of a label" if writes else "a label predicate"

    def _equals(self, at: int, among_patterns: bool) -> str:
        if among_patterns:
            return "a named path"
        if self._clause == "SET" and not self._open:
            return "SET of a property" if self._tokens[at - 2] == "." else "SET ="
        return "`=`"


_COMPONENTS = _words(
    "year, quarter, month, week, day, ordinalDay, dayOfWeek, dayOfQuarter, hour, minute, second, "
    "millisecond, microsecond, nanosecond, timezone, offset, date, time, datetime, epochSeconds, "
    "epochMillis, years, months, weeks, days, hours, minutes, seconds, milliseconds, "
    "microseconds, nanoseconds"
)


def _number(token: str) -> str:
    if token[:2].lower() in ("0x", "0o"):
        return "a hexadecimal or octal number"
    if not token.isdigit():
        return "a float"
    return {"0": "the number 0", "1": "an integer"}.get(token, "a large integer")


def _call(name: str) -> Iterator[str]:
    name = name.lower() if name[0].isupper() else name
    yield f"{name}()"
    space, dot, last = name.partition(".")
    if space.lower() in _TEMPORAL:
        yield "a temporal function"
        if dot:
            yield f"a function `{space}.*`" if space == "duration" else f"a function `*.{last}`"
