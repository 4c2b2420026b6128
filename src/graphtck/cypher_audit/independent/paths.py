"""Faults in shortest paths, quantified patterns and label expressions."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from graphtck.cypher_audit.changes import (
    setting,
)
from graphtck.cypher_audit.independent.common import (
    Real,
    fault,
    on,
    staged,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite, clauses
from graphtck.engine import syntax as ast
from graphtck.engine.executor import hops
from graphtck.engine.executor.runtime import Row


def _filter_after(clause: ast.Match) -> list[Any]:
    where, clause.where = clause.where, None
    return [clause, *clauses("WITH * WHERE $it", it=where)]


def _selector(**fields: Any) -> Real:
    return lambda path: setattr(path, "shortest", replace(path.shortest, **fields))


def _one_per_route(run: Real, rows: Any, clause: Any) -> list[Row]:
    name = clause.patterns[0].variable
    return [
        each
        for row in rows
        for each in {tuple(found[name].nodes()): found for found in run([row])}.values()
    ]


def _nearest_only(run: Real, rows: Any, clause: Any) -> Iterator[Row]:
    name = clause.patterns[0].variable
    for row in rows:
        found = list(run([row]))
        least = min((len(each[name].relationships) for each in found), default=0)
        yield from (each for each in found if len(each[name].relationships) == least)


def _named_ties(clause: Any, selector: bool) -> bool:
    path = clause.patterns[0]
    return bool(
        path.variable and not clause.optional and path.shortest == ast.Shortest(1, True, selector)
    )


def _backward_lists(real: Real, step: Any, *rest: Any) -> Any:
    bind, names = real(step, *rest), ast.declared_names(step.link.path)

    def turned(row: Row, used: Any) -> Iterator[None]:
        for _ in bind(row, used):
            row.update({name: row[name][::-1] for name in names})
            yield

    return turned if step.backward else bind


def _fresh_used(real: Real, *args: Any) -> Any:
    bind = real(*args)
    return lambda row, used: bind(row, set())


def _once_per_end(real: Real, step: Any, *rest: Any) -> Any:
    bind = real(step, *rest)

    def pruned(row: Row, used: Any) -> Iterator[None]:
        seen = set()
        for _ in bind(row, used):
            if row[step.target] not in seen:
                seen.add(row[step.target])
                yield

    return (
        bind if step.name_needed or any(node.variable for node in step.link.path.nodes) else pruned
    )


def _negate_each(labels: ast.Labels) -> ast.Labels:
    inner = labels.operands[0]
    return ast.Labels(0, inner.operator, [ast.Labels(0, "!", [each]) for each in inner.operands])


def _left_to_right(labels: ast.Labels) -> ast.Labels:
    *others, last = labels.operands
    return ast.Labels(0, "&", [ast.Labels(0, "|", [*others, last.operands[0]]), *last.operands[1:]])


def _per_label(run: Real, rows: Any, clause: Any) -> Iterator[Row]:
    node = clause.patterns[0].nodes[0]
    for row in run(rows):
        yield from [row] * sum(
            each.name in row[node.variable].labels for each in node.labels.operands
        )


def _scans_a_union(clause: Any) -> bool:
    node = clause.patterns[0].nodes[0]
    return bool(
        not clause.optional
        and node.variable
        and node.variable not in clause.bound
        and node.labels
        and node.labels.operator == "|"
        and not clause.patterns[0].shortest
        and all(each.name for each in node.labels.operands)
    )


FAULTS = [
    fault(
        "shortest-filter-afterwards",
        "The WHERE of shortestPath filters the path found, instead of steering the search.",
        on(
            "MATCH (a {k: 1}), (c:C) MATCH p = shortestPath((a)-[*]->(c)) WHERE length(p) > 2 "
            "RETURN length(p)"
        ),
        Rewrite(
            "MATCH",
            _filter_after,
            lambda s: s.node.where and "shortestPath" in s.holds and "function length" in s.holds,
        ),
    ),
    fault(
        "shortest-bound-exclusive",
        "The upper bound of a shortest-path function is exclusive.",
        on("MATCH (a {k: 1}), (c:C) MATCH p = shortestPath((a)-[*..2]->(c)) RETURN length(p)"),
        Rewrite(
            "variable-length relationship",
            lambda r: setattr(r, "length", (r.length[0], r.length[1] - 1)),
            lambda s: (
                s.inside("shortestPath", "allShortestPaths") and 1 < s.node.length[1] < math.inf
            ),
        ),
    ),
    fault(
        "shortest-expression-undirected",
        "shortestPath as an expression ignores direction.",
        on("MATCH (a {k: 1}), (c:C) RETURN length(shortestPath((c)-[*]->(a)))"),
        Rewrite(
            "relationship",
            setting(direction="both"),
            lambda s: (
                s.inside("shortestPath")
                and any(isinstance(each.node, ast.PatternExpression) for each in s.outward())
            ),
        ),
    ),
    fault(
        "all-shortest-merges-parallel",
        "allShortestPaths gives one path for each sequence of nodes.",
        [
            "CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)",
            "MATCH p = allShortestPaths((:A)-[*]->(:B)) RETURN count(p)",
        ],
        staged(ast.Match, lambda c: _named_ties(c, False), _one_per_route),
    ),
    fault(
        "all-shortest-not-partitioned",
        "ALL SHORTEST keeps the shortest paths overall, not those for each pair of ends.",
        on("MATCH p = ALL SHORTEST (:A)-->+(b) RETURN b.k"),
        staged(ast.Match, lambda c: _named_ties(c, True), _nearest_only),
    ),
    fault(
        "groups-counted-as-paths",
        "SHORTEST k GROUPS with k above one counts paths, not lengths.",
        [
            "CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b), (a)-[:T]->()-[:T]->(b)",
            "MATCH p = SHORTEST 2 GROUPS (:A)-->+(:B) RETURN length(p)",
        ],
        Rewrite("SHORTEST k GROUPS", _selector(ties=False), lambda s: s.node.shortest.paths > 1),
    ),
    fault(
        "shortest-k-one-on-long-pattern",
        "SHORTEST k gives one path when its pattern has several parts.",
        on("MATCH p = SHORTEST 2 (:A)-[:T]->+()-[:U]->(:C) RETURN length(p)"),
        Rewrite("SHORTEST k", _selector(paths=1), lambda s: s.node.links[1:]),
    ),
    fault(
        "selector-inline-filter-lost",
        "Under a selector, the WHERE inside a relationship is ignored.",
        on("MATCH p = SHORTEST 1 (:A)-[r WHERE r.w < 4]->+(:C) RETURN length(p)"),
        Rewrite(
            "relationship",
            setting(where=None),
            lambda s: s.node.where and s.inside("SHORTEST k", "ALL SHORTEST", "ANY path"),
        ),
    ),
    fault(
        "group-lists-reversed",
        "A quantified path that is walked from its right end gives its group variables backwards.",
        on("MATCH (c:C) MATCH ((x)-->(y)){2}(c) RETURN [n IN x | n.k]"),
        Replacement(hops, "repetition", _backward_lists),
    ),
    fault(
        "quantified-path-own-uniqueness",
        "A quantified pattern may reuse a relationship that the rest of its MATCH has taken.",
        on("MATCH (:C)<-[:U]-(b) (()--()){1} (x) RETURN x.k"),
        Replacement(hops, "repetition", _fresh_used),
    ),
    fault(
        "quantified-pruned-under-count",
        "In a statement with count(*), an unnamed quantified pattern reaches each end only once.",
        on("MATCH (:A)-->{1,3}(x) RETURN count(*)"),
        Replacement(hops, "repetition", _once_per_end),
        needs={"aggregate count(*)"},
    ),
    fault(
        "long-body-bound-in-hops",
        "The upper bound of a quantified path of several relationships counts "
        "relationships, not repeats.",
        ["CREATE (:A)" + "-[:T]->()" * 4, "MATCH (:A) (()-->()-->()){1,2} (x) RETURN count(*)"],
        Rewrite(
            ast.Repetition,
            lambda r: setattr(
                r, "length", (r.length[0], max(r.length[0], r.length[1] // len(r.path.links)))
            ),
            lambda s: s.node.path.links[1:] and s.node.length[1] < math.inf,
        ),
    ),
    fault(
        "quantified-left-label-lost",
        "The label on the first node of a quantified path is not checked.",
        on("MATCH ({k: 1}) ((:A)-->())+ (x) RETURN x.k"),
        Rewrite("quantified path", lambda r: setattr(r.path.nodes[0], "labels", None)),
    ),
    fault(
        "quantified-zero-lost-with-filter",
        "A quantified path with a WHERE never matches zero times.",
        on("MATCH (:C) ((x)-->(y) WHERE x.k < y.k)* (z) RETURN z.k"),
        Rewrite(
            "quantified path",
            lambda r: setattr(r, "length", (1, r.length[1])),
            lambda s: s.node.where and s.node.length[0] == 0,
        ),
    ),
    fault(
        "optional-inline-filter-outside",
        "In OPTIONAL MATCH, the WHERE inside the last node filters the finished rows.",
        on("MATCH (a:A) OPTIONAL MATCH (a)-->(b WHERE b.k > 2) RETURN a.k, b.k"),
        Rewrite(
            "OPTIONAL MATCH",
            lambda c: [c, *clauses("WITH * WHERE $it", it=c.patterns[0].nodes[-1].where)],
            lambda s: s.node.patterns[0].nodes[-1].where,
        ),
    ),
    fault(
        "negation-distributed-unflipped",
        "A negated group of labels is distributed without swapping & and |.",
        on("MATCH (n:!(A|B)) RETURN n.k"),
        Rewrite(
            "label expression !", _negate_each, lambda s: s.node.operands[0].operator in ("&", "|")
        ),
    ),
    fault(
        "label-operators-left-to-right",
        "In a label expression, a & that follows | does not bind tighter.",
        on("MATCH (n:A|B&C) RETURN n.k"),
        Rewrite(
            "label expression |", _left_to_right, lambda s: s.node.operands[-1].operator == "&"
        ),
    ),
    fault(
        "label-union-scan-duplicates",
        "A scan for alternative labels gives a node once for each of them that it has.",
        ["CREATE (:A:B)", "MATCH (n:A|B) RETURN count(n)"],
        staged(ast.Match, _scans_a_union, _per_label),
    ),
    fault(
        "negated-label-needs-a-label",
        "A negated label in a node pattern misses nodes that have no label.",
        ["CREATE (), (:A)", "MATCH (n:!A) RETURN count(n)"],
        Rewrite(
            "label expression !",
            lambda n: ast.Labels(0, "&", [ast.Labels(0, "%"), n]),
            lambda s: s.parent and isinstance(s.parent.node, ast.NodePattern),
        ),
    ),
]
