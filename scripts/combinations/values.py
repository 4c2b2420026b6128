"""Each kind of value, where an engine must tell values apart, sort them or find them again."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from collections.abc import Iterator

from cypher5_cases import Case, Feature

from combinations.graphs import FAN
from combinations.trials import listed

# Values that a careless key would merge or split. Those marked can be stored; and sorted totally.
_KINDS = {
    "integers beside floats": ("[1, 1.0, 2.5, 2, 0, -0.0, 2.0]", "stored"),
    "integers among floats": ("[2, 1.5, -1, 2.5, 10, 2, -1.5]", "stored sorted"),
    "numbers beside strings": ("[1, '1', 1.5, '1.5', 1, '1']", "stored sorted"),
    "booleans beside others": ("[true, 1, 'true', false, 0, '', true]", "stored sorted"),
    "nulls beside empty values": ("[null, 0, '', 'null', [], false, null]", "sorted"),
    "strings": ("['b', 'B', 'b ', 'é', '', '10', '9', 'b']", "stored sorted"),
    "long strings": ("[e IN ['2', '1', '3', '1'] | 'the same first forty characters, and so ' + e]", "stored sorted"),
    "large integers": ("[9007199254740993, 9007199254740992, 4294967297, 1, -1, -2, 1]", "stored sorted"),
    "close floats": ("[0.3, 0.30000000000000004, -0.5, 1e-9, 0.3, 10.0, 9.5]", "stored sorted"),
    "lists": ("[[1, 2], [2, 1], [1], [1, 2], [1, 1], [12], [1, 2, 3]]", "stored sorted"),
    "lists of equal numbers": ("[[1, 2], [1.0, 2.0], [2, 1]]", "stored"),
    "nested lists and nulls": ("[[1, null], [[1], 2], [1, null], [null], [[1, 2]], [], [null]]", "sorted"),
    "maps": ("[{i: 1, j: 2}, {j: 2, i: 1}, {i: 2, j: 1}, {i: 1}, {i: 1, j: null}, {i: 1, j: null}, {}]", ""),
    "dates": ("[date('2021-03-04'), date({year: 2021, month: 3, day: 4}), date('2020-12-31'), date('2021-10-01')]", "stored sorted"),
    "instants in several zones": ("[datetime('2021-03-04T12:00+02:00'), datetime('2021-03-04T11:00Z'), datetime('2021-03-03T23:00-11:30'), datetime('2021-03-04T11:00Z')]", "stored sorted"),
    "durations": ("[duration('PT60M'), duration('PT1H'), duration('P1D'), duration('PT24H')]", "stored"),
}  # fmt: skip
# Which of two equal values stands for both is open, so these count.
_USES = {
    "DISTINCT": ("", "UNWIND # AS x ‹WITH DISTINCT x;WITH DISTINCT *;WITH DISTINCT 0 AS z, x;WITH DISTINCT [x] AS y› RETURN count(*)"),
    "a grouping key": ("", "UNWIND # AS x WITH ‹x;0 AS z, x;{i: x} AS y›, count(*) AS n RETURN n"),
    "a distinct aggregate": ("", "UNWIND # AS x RETURN ‹count(DISTINCT x), count(x);size(collect(DISTINCT x)) AS n›"),
    "a join": ("", "UNWIND # AS x UNWIND # AS y WITH * WHERE ‹x = y;x <> y;x IN [y]› RETURN count(*)"),
    "UNION": ("sorted", "UNWIND # AS x RETURN x UNION UNWIND #[..2] AS x RETURN x"),
    "RETURN DISTINCT": ("sorted", "UNWIND # AS x RETURN DISTINCT x ORDER BY x"),
    "a top-k": ("sorted", "UNWIND # AS x RETURN x ORDER BY x«; DESC» LIMIT 3"),
    "min and max": ("sorted", "UNWIND # AS x RETURN min(x), max(x)"),
    "MERGE": ("stored", "UNWIND # AS x MERGE (n:N {v: x}) WITH DISTINCT n REMOVE n.v RETURN count(*)"),
    "a look-up": ("stored", "UNWIND # AS x CREATE (:N {v: x}) WITH x MATCH «(n:N {v: x});(n:N) WHERE n.v IN [x]» RETURN count(*)"),
}  # fmt: skip
_ELEMENTS = [
    ("Rows whose texts run together", "UNWIND [['a', 'bc'], ['ab', 'c'], ['a,b', 'c'], ['a', 'b,c'], [1, 23], [12, 3], [1, 23]] AS r RETURN «DISTINCT r[0] AS x, r[1] AS y;r[0] AS x, r[1] AS y, count(*)»"),
    ("Rows that differ in one late column", "UNWIND [1, 2, 1] AS x UNWIND [3, 4] AS y RETURN «DISTINCT 0 AS a, 0 AS b, x, 0 AS c, y;0 AS a, 0 AS b, x, 0 AS c, y, count(*)»"),
    ("Rows with their values swapped", "UNWIND [[1, 2], [2, 1], [null, 1], [1, null], [null, 1]] AS r RETURN «DISTINCT r[0] AS x, r[1] AS y;r[0] AS x, r[1] AS y, count(*);r[0] AS x, r[1] AS y UNION RETURN 1 AS x, null AS y»"),
    ("Nodes that look alike", "CREATE (a:N), (b:N) WITH a, b UNWIND [a, b, a] AS x «RETURN DISTINCT x;RETURN x, count(*);RETURN count(DISTINCT x), a = b, b IN [a];RETURN DISTINCT [x] AS y;RETURN DISTINCT {i: x} AS y»"),
    ("Relationships that look alike", "MATCH ()-[r]-() «RETURN DISTINCT r;RETURN r, count(*);RETURN count(DISTINCT r), size(collect(DISTINCT r));RETURN r UNION MATCH ()-[r:T]->() RETURN r»"),
    ("Paths that look alike", "MATCH p = ()-[:T]-({k: 1}) UNWIND [1, 2] AS x «RETURN DISTINCT p;RETURN p, count(*);RETURN count(DISTINCT p);RETURN DISTINCT nodes(p) AS l;RETURN DISTINCT relationships(p) AS l»"),
    ("A path and its reverse", "MATCH p = ()-[:T]-() RETURN count(DISTINCT p), count(DISTINCT relationships(p))"),
    ("A node and a relationship", "MATCH (a)-[r]->() UNWIND [a, r] AS x RETURN count(DISTINCT x)"),
    ("An element and its properties", "MATCH (a) UNWIND [a, properties(a)] AS x RETURN count(DISTINCT x)"),
]  # fmt: skip


def _cases() -> Iterator[Case]:
    for kind, (values, marks) in _KINDS.items():
        for use, (needs, template) in _USES.items():
            if needs in marks:
                yield from listed([(f"In {use}: {kind}", template.replace("#", values))], None)


FEATURES = {
    "values/Kinds": Feature("Each kind of value as a key", _cases()),
    "values/Rows": Feature("Rows and elements as keys", listed(_ELEMENTS, FAN)),
}
