"""Engines that choose otherwise where the language allows it. No shipped case may fail one.

Where a variation has a rewrite, its replacements only serve that.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from graphtck.cypher_audit.changes import reversing, wrapping
from graphtck.cypher_audit.planting import Fault, Replacement, Rewrite, Site
from graphtck.cypher_audit.trees import clauses
from graphtck.engine import records
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import aggregates
from graphtck.engine.executor import projections, search, shortest
from graphtck.engine.store import Store

_Real = Callable[..., Any]
_DIAMOND = "CREATE (a:A)-[:T]->({k: 1})-[:T]->(b:B), (a)-[:T]->({k: 2})-[:T]->(b)"


def _falling_ids(real: _Real, store: Store, *arguments: Any) -> Any:
    """The engine scans by id, so the newest comes first."""
    if not vars(store).setdefault("falling", False):
        store._node_ids, store._relationship_ids = count(10**6, -7), count(10**6, -3)
        vars(store)["falling"] = True
    return real(store, *arguments)


def _last_neighbour_first(real: _Real, *arguments: Any) -> Any:
    around = real(*arguments)
    return lambda node: reversed(list(around(node)))


def _ties_backward(real: _Real, *arguments: Any) -> Any:
    stage = real(*arguments)

    def sort(rows: Any, start: Any) -> Iterator[Any]:
        yield from stage(list(rows)[::-1], start)

    return sort


def _last_path_first(real: _Real, *arguments: Any) -> Iterator[Any]:
    for paths in real(*arguments):
        yield reversed([(list(trail), end) for trail, end in paths])


def _has_no_order(site: Site) -> bool:
    """Rows keep the order that ORDER BY gave them, or that a list had, until they are grouped."""
    return not list(site.outward())[-1].holds & {"ORDER BY", "UNWIND"}


def _is_unordered_result(site: Site) -> bool:
    ordered = "ORDER BY" in list(site.outward())[-1].holds
    return not (ordered or site.node.skip or site.node.limit or site.inside(*_SUBQUERIES))


def _groups_without_order(site: Site) -> bool:
    merges = site.node.distinct or any(map(aggregates, site.node.items))
    return merges and not site.node.order and _has_no_order(site)


def _rows_backward(clause: ast.Projection) -> None:
    # A stable sort by nothing, whose input `_ties_backward` turns round.
    clause.order = clauses("WITH * ORDER BY 0 = 0")[0].order


def _only_if_planted(real: _Real, order: list[ast.SortKey], *more: Any) -> Any:
    return _ties_backward(real, order, *more) if order[0].position == 0 else real(order, *more)


_SUBQUERIES = ("CALL { }", "EXISTS { }", "COUNT { }", "COLLECT { }")
_PLANTED_SORT = Replacement(projections, "_sort", _only_if_planted)

RESULT_BACKWARD = Fault(
    "legal/result-backward",
    "A result that asks for no order comes backward",
    "UNWIND [1, 2] AS x RETURN x",
    [Rewrite("RETURN", _rows_backward, _is_unordered_result), _PLANTED_SORT],
)
"""Only a case that expects its rows in order can fail this one."""

VARIATIONS = (
    Fault(
        "legal/other-ids",
        "Ids are large and fall, and a match meets the newest node or relationship first",
        [_DIAMOND, "MATCH (:A)-->(n) RETURN n.k"],
        [
            Replacement(Store, "create_node", _falling_ids),
            Replacement(records, "element_id", lambda real, *given: real(*given).upper()),
            Replacement(search, "neighbours", _last_neighbour_first),
        ],
    ),
    RESULT_BACKWARD,
    Fault(
        "legal/groups-backward",
        "Grouping and DISTINCT give the rows of a match backward",
        [_DIAMOND, "MATCH (:A)-->(n) WITH DISTINCT n.k AS k RETURN collect(k)"],
        [Rewrite(ast.Projection, _rows_backward, _groups_without_order), _PLANTED_SORT],
    ),
    Fault(
        "legal/ties-backward",
        "ORDER BY puts rows that tie backward",
        "UNWIND [1, 2] AS x RETURN x ORDER BY x > 0",
        Replacement(projections, "_sort", _ties_backward),
        needs={"ORDER BY"},
    ),
    Fault(
        "legal/union-backward",
        "The last branch of a UNION that only reads comes first",
        "RETURN 1 AS x UNION RETURN 2 AS x",
        Rewrite(
            ("UNION", "UNION ALL"),
            reversing("branches"),
            lambda site: not ast.writes(site.node) and "ORDER BY" not in site.holds,
        ),
    ),
    Fault(
        "legal/collect-backward",
        "collect gives the rows of a match backward",
        [_DIAMOND, "MATCH (:A)-->(n) RETURN collect(n.k)"],
        Rewrite("aggregate collect", wrapping("reverse($it)"), _has_no_order),
    ),
    Fault(
        "legal/labels-and-keys-backward",
        "labels and keys give their names backward",
        "CREATE (n:A:B {a: 1, b: 2}) RETURN labels(n), keys(n)",
        Rewrite(("function labels", "function keys"), wrapping("reverse($it)")),
    ),
    Fault(
        "legal/another-shortest-path",
        "Of several equally short paths, the last is chosen",
        [_DIAMOND, "MATCH p = shortestPath((:A)-[*]->(:B)) RETURN nodes(p)[1].k"],
        Replacement(shortest, "_by_length", _last_path_first),
        needs={"shortestPath"},
    ),
)
