"""Faults in planning and running MATCH, WITH and RETURN."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from graphtck.cypher_audit.changes import (
    setting,
    within,
)
from graphtck.cypher_audit.independent.common import (
    Real,
    adjacent,
    fault,
    groups,
    in_chunks,
    move_where,
    on,
    staged,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses, expression
from graphtck.engine import syntax as ast
from graphtck.engine.executor import hops, matching, projections, queries
from graphtck.engine.executor.runtime import Row
from graphtck.engine.values import equivalence_key


def _lift_limit(first: Any, second: Any) -> None:
    first.limit = copy.deepcopy(second.limit)


def _filter_first(clause: ast.Projection) -> list[Any]:
    where, clause.where = clause.where, None
    return [*clauses("WITH * WHERE $it", it=where), clause]


def _limit_first(clause: ast.Projection) -> list[Any]:
    return [*clauses("WITH * LIMIT $it", it=clause.limit), clause]


def _split_patterns(clause: ast.Match) -> list[ast.Match]:
    first, clause.patterns = clause.patterns[:1], clause.patterns[1:]
    return [ast.Match(0, first, optional=clause.optional), clause]


def _filter_below(first: Any, second: Any) -> None:
    move_where(second, first)
    second.limit, first.limit = first.limit, None


def _each_disjunct(real: Real, clause: ast.Match, compiler: Any) -> Any:
    where = clause.where
    if not isinstance(where, ast.Logical) or where.operator != "OR":
        return real(clause, compiler)
    if len({frozenset(ast.mentioned_names(each)) for each in where.operands}) < 2:
        return real(clause, compiler)
    parts = [real(replace(clause, where=each), compiler) for each in where.operands]
    return lambda row: (found for part in parts for found in part(row))


def _loops_twice(real: Real, step: Any) -> Any:
    bind = real(step)

    def twice(row: Row, used: Any) -> Iterator[None]:
        for _ in bind(row, used):
            yield
            if step.target_bound and row[step.source] is row[step.target]:
                yield

    return twice if step.link.direction == "both" else bind


def _first_link_only(real: Real, step: Any) -> Any:
    bind = real(step)

    def once(row: Row, used: Any) -> Iterator[None]:
        for count, _ in enumerate(bind(row, used)):
            if not count:
                yield

    return once if step.target_bound and not step.link.variable else bind


def _no_revisits(real: Real, start: Any, moves: Real, length: Any, runtime: Any) -> Any:
    return (
        pair
        for pair in real(start, moves, length, runtime)
        if pair[1] is not start or len(pair[0]) < 3
    )


def _own_uniqueness(real: Real, step: Any, compiler: Any) -> Any:
    bind = real(step, compiler)
    return (lambda row, used: bind(row, set())) if step.link.direction == "both" else bind


def _dense_first_type(real: Real, step: Any, **named: Any) -> Any:
    near, labels = real(step, **named), step.link.labels
    if not labels or labels.operator != "|" or not labels.operands[0].name:
        return near
    return lambda node: (
        pair
        for pair in near(node)
        if len(node.outgoing) + len(node.incoming) <= 16 or pair[0].type == labels.operands[0].name
    )


def _by_runs(run: Real, rows: Any, clause: Any) -> list[Row]:
    key = clause.items[0].expression.subject.name
    return [
        row for _, part in groupby(rows, lambda row: equivalence_key(row[key])) for row in run(part)
    ]


def _one_property_key(clause: Any) -> bool:
    if not groups(clause) or not clause.items[1:] or clause.order or clause.limit or clause.skip:
        return False
    first, *rest = (item.expression for item in clause.items)
    return (
        isinstance(first, ast.Property)
        and isinstance(first.subject, ast.Variable)
        and all(isinstance(each, ast.Call) and each.name in ("min", "max") for each in rest)
    )


def _shared_seen(real: Real, aggregate: Any) -> Any:
    accumulator, seen = real(aggregate)
    if aggregate.call.name == "collect":
        seen = vars(aggregate).setdefault("seen", seen)
    return accumulator, seen


def _optional_once(real: Real, action: Real, names: Any) -> Any:
    optional, matched = real(action, names), False

    def run(row: Row) -> Iterator[Row]:
        nonlocal matched
        for found in action(row):
            matched = True
            yield found
        if not matched:
            yield from optional(row)

    return run


def _tighter_bound_lost(test: ast.Logical) -> None:
    seen: list[Any] = []
    for part in list(test.operands):
        if (
            isinstance(part, ast.Comparison)
            and part.operators[0][0] in "<>"
            and part.operators[0] != "<>"
        ):
            key = part.operators[0][0], part.operands[0]
            if key in seen and isinstance(key[1], ast.Property):
                test.operands[test.operands.index(part)] = ast.Literal(0, True)
            seen.append(key)


def _one_hop_count(site: Site) -> bool:
    return (
        len(site.node.patterns) == 1
        and not site.node.where
        and len(site.later) == 1
        and groups(site.later[0])
        and len(vars(site.later[0])["items"]) == 1
        and len(site.node.patterns[0].links) == 1
        and all(node.labels for node in site.node.patterns[0].nodes)
        and any(s.holds & {"aggregate count", "aggregate count(*)"} for s in site.outward())
    )


def _fuse_matches(query: ast.Query) -> None:
    for branch in query.branches:
        for at in reversed(range(1, len(branch))):
            match branch[at - 1 : at + 1]:
                case [ast.Match(optional=False, where=None) as a, ast.Match(optional=False) as b]:
                    b.patterns[:0] = a.patterns
                    del branch[at - 1]


FAULTS = [
    fault(
        "optional-takes-next-filter",
        "The WHERE of a WITH after OPTIONAL MATCH is pushed into it, so rejected rows come "
        "back with nulls.",
        on("MATCH (a:A) OPTIONAL MATCH (a)-->(b) WITH a, b WHERE b.k > 2 RETURN a.k, b.k"),
        adjacent(
            ast.Match,
            ast.Projection,
            lambda a, b: a.optional and b.where and not groups(b) and not b.limit,
            lambda a, b: move_where(b, a),
        ),
    ),
    fault(
        "optional-outer-filter-drops-row",
        "The WHERE of an OPTIONAL MATCH that reads only earlier variables filters "
        "the incoming rows.",
        on("MATCH (a:A) OPTIONAL MATCH (a)-->(b) WHERE a.k > 1 RETURN a.k, b.k"),
        adjacent(
            ast.Match,
            ast.Match,
            lambda a, b: b.optional and not a.optional and b.where and ast.mentioned_names(b.where),
            lambda a, b: move_where(b, a),
        ),
    ),
    fault(
        "optional-patterns-apart",
        "The comma-separated patterns of an OPTIONAL MATCH succeed or fail separately.",
        on("MATCH (a:A) OPTIONAL MATCH (a)-[:T]->(b), (a)-[:U]->(c) RETURN b.k, c.k"),
        Rewrite("OPTIONAL MATCH", _split_patterns, lambda s: s.node.patterns[1:]),
    ),
    fault(
        "optional-flag-not-reset",
        "Once an optional variable-length match has succeeded, later rows without a "
        "match are dropped.",
        on("MATCH (a:A) OPTIONAL MATCH (a)-[*1..2]->(b) RETURN a.k, b.k"),
        Replacement(queries, "_or_nulls", _optional_once),
        needs={"OPTIONAL MATCH", "variable-length relationship"},
    ),
    fault(
        "optional-counted-as-inner",
        "A second OPTIONAL MATCH in a row is planned as an inner join when an aggregation follows.",
        on(
            "MATCH (a:A) OPTIONAL MATCH (a)-[:T]->(b) OPTIONAL MATCH (b)-[:U]->(c) "
            "RETURN a.k, count(c)"
        ),
        Rewrite(
            "OPTIONAL MATCH",
            setting(optional=False),
            lambda s: (
                s.earlier
                and getattr(s.earlier[-1], "optional", False)
                and s.later
                and groups(s.later[0])
            ),
        ),
    ),
    fault(
        "filter-before-skip",
        "The WHERE of a WITH is applied before its SKIP.",
        "UNWIND [1, 2, 3, 4] AS x WITH x ORDER BY x SKIP 1 WHERE x > 1 RETURN x",
        Rewrite(
            "WITH", _filter_first, lambda s: s.node.skip and s.node.where and not groups(s.node)
        ),
    ),
    fault(
        "filter-crosses-limit",
        "A filter in the next WITH is pushed below ORDER BY with LIMIT.",
        "UNWIND [1, 2, 3] AS x WITH x ORDER BY x LIMIT 2 WITH x WHERE x > 1 RETURN x",
        adjacent(
            ast.Projection,
            ast.Projection,
            lambda a, b: (
                a.limit
                and a.order
                and not a.where
                and b.where
                and not (b.limit or b.skip or b.order or groups(b))
            ),
            _filter_below,
        ),
    ),
    fault(
        "limit-before-distinct",
        "Without ORDER BY, LIMIT is applied before DISTINCT.",
        "UNWIND [1, 1, 2] AS x WITH DISTINCT x LIMIT 2 RETURN count(*)",
        Rewrite(
            "DISTINCT",
            _limit_first,
            lambda s: s.node.limit and not (s.node.order or s.node.skip or groups(s.node)),
        ),
    ),
    fault(
        "limit-feeds-sorted-aggregation",
        "The LIMIT of an aggregation is also given to a sorted WITH just before it.",
        "UNWIND [3, 1, 2] AS x WITH x ORDER BY x RETURN collect(x) LIMIT 1",
        adjacent(
            ast.Projection,
            ast.Projection,
            lambda a, b: a.order and not a.limit and b.limit and groups(b),
            _lift_limit,
        ),
    ),
    fault(
        "top-k-forgets-skip",
        "A descending top-k sort keeps only LIMIT rows, from which SKIP then takes some.",
        "UNWIND range(1, 6) AS x RETURN x ORDER BY x DESC SKIP 1 LIMIT 3",
        Rewrite(
            ast.Projection,
            lambda c: setattr(
                c,
                "limit",
                expression("CASE WHEN $l > $s THEN $l - $s ELSE 0 END", l=c.limit, s=c.skip),
            ),
            lambda s: s.node.skip and s.node.limit and s.node.order and s.node.order[0].descending,
        ),
    ),
    fault(
        "top-k-one-direction",
        "With LIMIT, every sort key takes the direction of the first.",
        "UNWIND [[1, 1], [1, 2]] AS p RETURN p ORDER BY p[0] DESC, p[1] LIMIT 1",
        Rewrite(
            "several sort keys",
            lambda c: setattr(
                c, "order", [replace(key, descending=c.order[0].descending) for key in c.order]
            ),
            lambda s: s.node.limit,
        ),
    ),
    fault(
        "top-k-nulls-last",
        "A descending sort with LIMIT puts nulls last.",
        "UNWIND [1, null, 2] AS x RETURN x ORDER BY x DESC LIMIT 1",
        Rewrite(
            "DESC",
            lambda key: [ast.SortKey(0, expression("$it IS NULL", it=key.expression), False), key],
            lambda s: s.clause.node.limit,
        ),
    ),
    fault(
        "sort-runs-not-merged",
        "A sort of more than 256 rows on several keys leaves its runs unmerged.",
        "UNWIND range(1, 300) AS x WITH x ORDER BY x % 2, x DESC RETURN collect(x)[0]",
        staged(
            ast.Projection,
            lambda c: c.order[1:] and not (c.limit or c.skip or c.distinct or groups(c)),
            in_chunks(256),
        ),
    ),
    fault(
        "distinct-per-batch",
        "DISTINCT forgets what it has seen after every 100 rows.",
        "UNWIND range(1, 120) AS x RETURN DISTINCT x % 2",
        staged(
            ast.Projection,
            lambda c: c.distinct and not (c.limit or c.skip or c.order or groups(c)),
            in_chunks(100),
        ),
    ),
    fault(
        "distinct-dropped-before-count",
        "WITH DISTINCT of several columns is dropped as redundant before an aggregation.",
        "UNWIND [1, 1] AS x WITH DISTINCT x, 2 AS y RETURN y, count(*)",
        adjacent(
            ast.Projection,
            ast.Projection,
            lambda a, b: a.distinct and a.items[1:] and groups(b),
            lambda a, b: setattr(a, "distinct", False),
        ),
    ),
    fault(
        "streaming-min-max",
        "Grouping by a property for min or max assumes that each owner of the property is a group.",
        "UNWIND [{g: 1, v: 1}, {g: 1, v: 2}] AS m RETURN m.g, max(m.v)",
        staged(ast.Projection, _one_property_key, _by_runs),
    ),
    fault(
        "collect-distinct-shared",
        "collect(DISTINCT) shares one set of seen values among all groups.",
        "UNWIND [1, 2] AS g RETURN g, collect(DISTINCT 7)",
        Replacement(projections._Aggregate, "begin", _shared_seen),
    ),
    fault(
        "aggregates-merged-despite-distinct",
        "An aggregate that appears with and without DISTINCT in one projection is "
        "computed once, without.",
        "UNWIND [1, 1] AS x RETURN count(x), count(DISTINCT x)",
        Rewrite(
            "DISTINCT in an aggregate",
            setting(distinct=False),
            lambda s: replace(s.node, distinct=False) in ast.walk(s.clause.node),
        ),
    ),
    fault(
        "count-property-as-rows",
        "After a lone MATCH, an ungrouped count of a property counts the rows.",
        on("MATCH (n:A) RETURN count(n.w)"),
        Rewrite(
            "aggregate count",
            setting(name="count(*)", arguments=[]),
            lambda s: (
                not s.node.distinct
                and isinstance(s.node.arguments[0], ast.Property)
                and [type(c) for c in s.earlier] == [ast.Match]
                and "grouping key" not in s.clause.constructs
            ),
        ),
    ),
    fault(
        "count-store-one-label",
        "Counting relationships between two labelled ends checks only the first label.",
        on("MATCH (:B)-[r]->(:C) RETURN count(r)"),
        Rewrite("MATCH", lambda c: setattr(c.patterns[0].nodes[1], "labels", None), _one_hop_count),
    ),
    fault(
        "or-as-union-all",
        "An OR over different variables is planned as a union that keeps rows found by both sides.",
        on("MATCH (a)-->(b) WHERE a.k = 1 OR b.k = 2 RETURN a.k, b.k"),
        Replacement(matching, "compile_match", _each_disjunct),
    ),
    fault(
        "second-bound-lost",
        "Of two bounds on the same side of one property, only the first is kept.",
        on("MATCH (n) WHERE n.k > 1 AND n.k >= 4 RETURN n.k"),
        Rewrite("AND", _tighter_bound_lost, lambda s: isinstance(s.clause.node, ast.Match)),
    ),
    fault(
        "join-on-null-keys",
        "A join of two patterns on equal properties matches missing values with each other.",
        on("MATCH (a:A), (c:C) WHERE a.w = c.w RETURN a.k"),
        Rewrite(
            "=",
            lambda c: expression(
                "coalesce($a = $b, $a IS NULL AND $b IS NULL)", a=c.operands[0], b=c.operands[1]
            ),
            lambda s: (
                "several patterns" in s.clause.constructs
                and [type(each) for each in s.node.operands] == [ast.Property] * 2
                and len(ast.mentioned_names(s.node)) == 2
            ),
        ),
    ),
    fault(
        "consecutive-matches-fused",
        "Two MATCH clauses in a row are fused, so they cannot use the same relationship.",
        on("MATCH (a)-[:U]->(b) MATCH (c)-[:U]->(b) RETURN c.k"),
        Rewrite(ast.Query, _fuse_matches, lambda s: "MATCH" in s.holds),
    ),
    fault(
        "uniqueness-per-pattern",
        "With three or more patterns in a MATCH, the first may share relationships "
        "with the others.",
        on("MATCH ()-[r:U]->(), (c:C), ()-[s:U]->() RETURN count(*)"),
        Rewrite("MATCH", _split_patterns, lambda s: s.node.patterns[2:]),
    ),
    fault(
        "expand-into-loop-twice",
        "An undirected relationship between two bound ends finds a self-loop twice.",
        ["CREATE (a)-[:T]->(a)", "MATCH (a) MATCH (a)-[r]-(a) RETURN count(r)"],
        Replacement(hops, "single", _loops_twice),
    ),
    fault(
        "expand-into-as-semi-join",
        "An anonymous relationship between two bound nodes matches once, however many there are.",
        [
            "CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)",
            "MATCH (a:A), (b:B) MATCH (a)-->(b) RETURN count(*)",
        ],
        Replacement(hops, "single", _first_link_only),
    ),
    fault(
        "dense-node-first-type",
        "At a node of over 16 relationships, only the first of alternative types is followed.",
        [
            "CREATE (a:A) WITH a UNWIND range(1, 9) AS i CREATE (a)-[:T]->(), (a)-[:U]->()",
            "MATCH (:A)-[:T|U]->() RETURN count(*)",
        ],
        Replacement(hops, "around", _dense_first_type),
    ),
    fault(
        "long-cycles-lost",
        "A repeated pattern never returns to its start after three or more steps.",
        ["CREATE (a:A)-[:T]->()-[:T]->()-[:T]->(a)", "MATCH (:A)-[*]->(b) RETURN count(*)"],
        Replacement(hops, "trails", _no_revisits),
    ),
    fault(
        "undirected-walk-reuses-hop",
        "An undirected variable-length relationship may reuse the other relationships "
        "of its pattern.",
        on("MATCH (:C)<-[:U]-(b)-[*1..1]-(x) RETURN x.k"),
        Replacement(hops, "variable_length", _own_uniqueness),
    ),
    fault(
        "unbounded-stops-at-ten",
        "A variable length without an upper bound stops at ten relationships.",
        ["CREATE (:A)" + "-[:T]->()" * 12, "MATCH (:A)-[*]->(b) RETURN count(*)"],
        Rewrite(
            "variable-length relationship",
            lambda r: setattr(r, "length", (r.length[0], 10)),
            lambda s: s.node.length[1] == math.inf,
        ),
    ),
    fault(
        "zero-length-lost-with-properties",
        "A variable length with a property map never matches at length zero.",
        on("MATCH (:A)-[*0..1 {w: 1}]->(b) RETURN b.k"),
        Rewrite(
            "variable-length relationship",
            lambda r: setattr(r, "length", (1, r.length[1])),
            lambda s: s.node.properties and s.node.length[0] == 0,
        ),
    ),
    fault(
        "bound-node-label-unchecked",
        "OPTIONAL MATCH does not check a label on a node that an earlier MATCH bound.",
        on("MATCH (n) OPTIONAL MATCH (n:B)-->(m) RETURN n.k, m.k"),
        Rewrite(
            ast.NodePattern,
            setting(labels=None),
            lambda s: (
                s.node.labels
                and "OPTIONAL MATCH" in s.clause.constructs
                and any(
                    s.node.variable in ast.mentioned_names(c)
                    for c in s.earlier
                    if isinstance(c, ast.Match)
                )
            ),
        ),
    ),
    fault(
        "long-union-keeps-duplicates",
        "A UNION of three or more branches keeps duplicates.",
        "RETURN 1 AS x UNION RETURN 2 AS x UNION RETURN 1 AS x",
        Rewrite("UNION", setting(distinct=False), lambda s: s.node.branches[2:]),
    ),
    fault(
        "unwind-of-empty-aggregate",
        "UNWIND straight after an aggregation gives a null row for an empty list.",
        "UNWIND [null] AS x WITH collect(x) AS xs UNWIND xs AS y RETURN y",
        Rewrite(
            "UNWIND",
            within("source", "CASE WHEN $it = [] THEN [null] ELSE $it END"),
            lambda s: s.earlier and groups(s.earlier[-1]),
        ),
    ),
]
