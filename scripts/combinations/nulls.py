"""Null as an item, as a result and as a condition, in each form and in each place."""

# A row of a table reads best on one line.
# ruff: noqa: E501

from cypher5_cases import Feature

from combinations.choices import every
from combinations.graphs import KNOT
from combinations.trials import listed

# Each is null for some nodes, and not only where `v` is absent.
_VALUES = (
    "«CASE WHEN n.v = 2 THEN null ELSE n.k END;CASE n.v WHEN 1 THEN null WHEN 3 THEN 1 ELSE 4 END"
    ";CASE WHEN NOT n.v > 1 THEN 1 WHEN n.k > 2 THEN n.v ELSE null END;CASE WHEN n.v > 1 THEN n.k END"
    ";[5, null, 7][n.v - 1];{i: n.v, j: 0}.i;coalesce(n.absent, n.v);n[$key] * 2;size(n.s)"
    ";head([e IN [1, 2] WHERE e >= n.v | e]);last([e IN [n.k, n.v] WHERE n.k > 1 | e])"
    ";toInteger(['1', 'x', '3'][n.v - 1])»"
)
_READS = (
    "‹RETURN n.k, # AS c;RETURN DISTINCT # AS c;RETURN # AS g, count(*);RETURN count(#) AS c"
    ";RETURN n:A AS g, sum(#) AS c, collect(#) AS l, count(DISTINCT #) AS d;WHERE # IS NULL RETURN n.k"
    ";WITH n ORDER BY # DESC, n.k LIMIT 2 RETURN n.k;UNWIND [#, 0] AS x RETURN x, count(*)"
    ";RETURN n.k, [i IN [1, 2] WHERE i > 1 | #] AS l, {j: #} AS m;RETURN n.k, [(n)-->(b) WHERE b.k > 1 | #] AS l"
    ";OPTIONAL MATCH (b {k: #}) RETURN n.k, b.k›"
)
_WRITES = "«SET n.s = #;SET n += {s: #};CREATE (:N {k: n.k + 6, v: #})»"
# Each is true, false and null for some nodes.
_TESTS = (
    "«n.v = 2;n.v <> 2;n.v <= 2;1 < n.v < 3;n.v IN [1, 3];n.k IN [1, n.v];n.s STARTS WITH 'b'"
    ";n.s ENDS WITH 'b';n.s CONTAINS 'ab';[n.v, 1] = [2, 1];{i: n.v} <> {i: 2};n.v > 1 XOR n.k > 4"
    ";any(e IN [n.v, 1] WHERE e > 2);all(e IN [n.v, 3] WHERE e > 1);none(e IN [n.v] WHERE e = 2)"
    ";single(e IN [n.v, 3] WHERE e = 3);CASE WHEN n.k > 1 THEN n.v > 2 ELSE true END"
    ";n.v < 2;n.v > 2;n.v >= 2;CASE WHEN n.v > 2 THEN false WHEN n.k > 1 THEN true END"
    ";[e IN [n.v, 2] WHERE n.k > 0 | e][0] = 2»"
)
_CONDITIONS = (
    "‹WHERE NOT (#) RETURN n.k;WHERE (#) IS NULL RETURN n.k;WHERE (#) = false RETURN n.k"
    ";WHERE NOT ((#) OR n.k = 1) RETURN n.k;WHERE NOT ((#) AND n.k > 1) RETURN n.k"
    ";OPTIONAL MATCH (n)--(b) WHERE NOT (#) RETURN n.k, count(b)"
    ";RETURN sum(CASE WHEN # THEN 1 WHEN NOT (#) THEN 10 ELSE 100 END) AS c, count(#) AS d"
    ";RETURN n.k, [i IN [1] WHERE NOT (#) | i] AS l, size([(n)--() WHERE NOT (#) | 1]) AS c"
    ";WHERE NOT EXISTS { (n)--() WHERE # } RETURN n.k;WHERE EXISTS { (n)--() WHERE NOT (#) } RETURN n.k"
    ";UNWIND [#] AS x RETURN n.k, x›"
)
_LISTS = "UNWIND [[1, null, 2], [null, 2, 2, null], [null], [], null] AS l"
_EXPRESSIONS = [
    ("A null result in each place", f"MATCH (n) {_READS}", _VALUES),
    ("A null result is written as no property", f"MATCH (n:A) {_WRITES}", "«CASE WHEN n.v = 2 THEN null ELSE n.k END;[5, null, 7][n.v - 1]»"),
    ("An unknown condition in each place", f"MATCH (n) {_CONDITIONS}", _TESTS),
]  # fmt: skip
_ITEMS = [
    ("Null items in a comprehension", f"{_LISTS} RETURN l, [e IN l«; WHERE true; WHERE e IS NULL; WHERE e > 1; WHERE NOT e > 1»‹; | e; | e + 1; | [e]; | null; | coalesce(e, 0); | [7][e - 1]›] AS c"),
    ("Null items in a list", f"{_LISTS} RETURN l, «‹l + l;l + [null];[null] + l;l + 3;[l, null]›;‹l[0];l[-1];l[1..];l[..-1];l[1..2]›;‹reverse(l);tail(l);head(l);last(l);size(l)›;‹l = l;l <> [1, null, 3];2 IN l;3 IN l;null IN l;[null] IN [l]›» AS c"),
    ("Null entries of maps in a list", "WITH [{i: 1}, {i: 2, j: 3}, null, {i: null, j: 4}] AS l «RETURN [e IN l‹; WHERE e.i > 0; WHERE e.j IS NULL› | ‹e.j;e['j'];{j: e.j}›] AS c;UNWIND l AS e RETURN ‹;e.i IS NULL AS g, ›‹count(e), count(e.j);avg(e.j);min(e.j);collect(e.j)›»"),
    ("Null items along a path", "MATCH p = ({k: 5})-[l*2]->() RETURN «[e IN nodes(p)‹; WHERE e.k > 2› | e.v];[e IN ‹l;relationships(p)›‹; WHERE type(e) <> 'V'› | e.w]» AS c"),
    ("Null results of a pattern comprehension", "MATCH (a) RETURN a.k, [(a)«<-[r]-;-[r:U]-;<-[r*1..2]-»(b)‹; WHERE b.k > 1› | ‹b.v;[b.v];null›] AS c"),
]  # fmt: skip
_AGGREGATES = (
    "‹count(#);sum(#);min(#);max(#);collect(#);round(avg(#) * 5040);round(avg(DISTINCT #) * 5040)"
    ";collect(DISTINCT #);round(stDev(#) * 1000);round(stDevP(#) * 1000);percentileDisc(#, 0.4);round(percentileCont(#, 0.4) * 99)› AS c"
)
_GROUPS = [
    ("Each aggregate passes over null", f"MATCH (n) RETURN «;n.k % 2 AS g, ;n.k % 2 AS g, n:A AS h, »{_AGGREGATES}", "«n.v;n.v * 0.5;CASE WHEN n.k = 2 THEN null ELSE n.k END»"),
    ("Each aggregate passes over null along relationships", f"MATCH (a)-[r]-(n) RETURN «a.k;type(r)», {_AGGREGATES}", "«r.w;n.v»"),
    ("Each aggregate passes over the null of OPTIONAL MATCH", f"MATCH (a) OPTIONAL MATCH (a)-[:T]->(n) WITH «;a.k % 2 AS g, »{_AGGREGATES} RETURN *", "n.k"),
]  # fmt: skip


def _filled(rows: list[tuple[str, str, str]]) -> list[tuple[str, str]]:
    """Each of a row's expressions, at every `#` of its template."""
    return [
        (title, template.replace("#", each))
        for title, template, expressions in rows
        for each in every(expressions)
    ]


FEATURES = {
    "values/Nulls": Feature("Null in expressions", listed([*_filled(_EXPRESSIONS), *_ITEMS], KNOT)),
    "values/NullsInGroups": Feature("Null in aggregates", listed(_filled(_GROUPS), KNOT)),
}
