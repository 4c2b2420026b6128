"""Short cuts that an engine takes for simple shapes, and faults that need some size to show."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, pairwise
from typing import Any

from graphtck.cypher_audit.changes import first_of, passed_over, preceded_by, setting, within
from graphtck.cypher_audit.faults.aggregates import grouping
from graphtck.cypher_audit.faults.area import CHAIN, Area, Mistake, Real, staged
from graphtck.cypher_audit.faults.patterns import bounds, matches, neighbours, once_for_its_nodes
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses, expression
from graphtck.engine import operators
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import aggregates
from graphtck.engine.executor import matching, projections
from graphtck.engine.executor.runtime import Row, Runtime, Stage

SHORTCUT, SIZE = Area("shortcut"), Area("size")
_GRAPH = f"{CHAIN}, (e)-[:U]->(e)"


def _only_counted(site: Site) -> bool:
    """Whether the statement is one MATCH, and a RETURN of one count."""
    match list(site.outward())[-1].node.branches:
        case [[ast.Match(), ast.Projection(items=[ast.Item(expression=ast.Call(name=name))])]]:
            return name in ("count", "count(*)")
    return False


def _in_a_degree(site: Site) -> bool:
    """Whether it is in `COUNT { (n)--() }` or `size([(n)--() | 1])`."""
    around = list(site.clause.outward())
    counted = any(each.constructs & {"COUNT { }", "function size"} for each in around[1:3])
    clause = around[0].node
    return counted and isinstance(clause, ast.Match) and len(clause.patterns[0].links) == 1


def _is_far(site: Site) -> bool:
    return site.parent is not None and site.node is not site.parent.node.nodes[0]


def _unnamed_end(path: ast.PathPattern) -> None:
    if path.links and path.nodes[0].variable == path.nodes[-1].variable:
        path.nodes[-1].variable = None


def _counts_rows(call: ast.Call) -> None:
    call.name, call.arguments, call.distinct = "count(*)", [], False


for _name, _summary, _query, _at, _change in (
    (
        "first-label",
        "uses only the first label",
        "(n:A:B) RETURN count(n)",
        "several labels",
        first_of,
    ),
    (
        "first-type",
        "uses only the first type",
        "()-[r:U|T]->() RETURN count(r)",
        "alternative types",
        first_of,
    ),
    (
        "properties",
        "ignores properties",
        "(n {k: 2}) RETURN count(n)",
        "properties in a pattern",
        setting(properties=None),
    ),
    ("where", "ignores WHERE", "(n) WHERE n.k = 2 RETURN count(n)", "WHERE", setting(where=None)),
    (
        "undirected",
        "counts a relationship once without a direction",
        "()-[r]-() RETURN count(r)",
        "undirected relationship",
        setting(direction="out"),
    ),
    (
        "length",
        "ignores a variable length",
        "()-[:T*2]->() RETURN count(*)",
        "variable-length relationship",
        bounds(lambda *_: (1, 1)),
    ),
    (
        "loops",
        "takes (a)-->(a) for any relationship",
        "(a)-->(a) RETURN count(*)",
        ast.PathPattern,
        _unnamed_end,
    ),
    (
        "product",
        "counts only the first pattern",
        "(:A), (:B) RETURN count(*)",
        "several patterns",
        lambda match: setattr(match, "patterns", match.patterns[:1]),
    ),
    (
        "argument",
        "counts rows, whatever its argument",
        "(n) RETURN count(n.absent)",
        "aggregate count",
        _counts_rows,
    ),
    (
        "distinct",
        "ignores DISTINCT",
        "(n)-->() RETURN count(DISTINCT n)",
        "DISTINCT in an aggregate",
        setting(distinct=False),
    ),
    ("limit", "ignores LIMIT 0", "(n) RETURN count(n) LIMIT 0", "LIMIT", setting(limit=None)),
    ("skip", "ignores SKIP", "(n) RETURN count(n) SKIP 1", "SKIP", setting(skip=None)),
):
    SHORTCUT.add(
        f"count-{_name}",
        f"Counting a whole MATCH {_summary}",
        [_GRAPH, f"MATCH {_query}"],
        Rewrite(_at, _change, _only_counted),
    )
SHORTCUT.add(
    "count-far-label",
    "Counting relationships ignores the label of their end",
    [_GRAPH, "MATCH (:A)-[r]->(:B) RETURN count(r)"],
    Rewrite("label", setting(labels=None), lambda site: _only_counted(site) and _is_far(site)),
)
SHORTCUT.add(
    "count-optional",
    "Counting an OPTIONAL MATCH that finds nothing gives 0 rows",
    "OPTIONAL MATCH (n) RETURN count(*)",
    Rewrite("OPTIONAL MATCH", setting(optional=False), _only_counted),
)
for _name, _summary, _pattern, _rewrite in (
    (
        "far-label",
        "ignores the other node's label",
        "(n)-->(:B)",
        Rewrite("label", setting(labels=None), lambda site: _in_a_degree(site) and _is_far(site)),
    ),
    (
        "type",
        "ignores the type",
        "(n)-[:U]->()",
        Rewrite("relationship type", setting(labels=None), _in_a_degree),
    ),
    (
        "properties",
        "ignores properties",
        "(n)-[{w: 2}]->()",
        Rewrite("properties in a pattern", setting(properties=None), _in_a_degree),
    ),
    (
        "direction",
        "ignores the direction",
        "(n)<--()",
        Rewrite("relationship", setting(direction="both"), _in_a_degree),
    ),
):
    SHORTCUT.add(
        f"degree-{_name}",
        f"Counting a node's relationships {_summary}",
        [_GRAPH, f"MATCH (n:A) RETURN n.id, size([{_pattern} | 1])"],
        _rewrite,
    )


def _is_sought_by_id(site: Site) -> bool:
    return not site.clause.holds.isdisjoint(("function id", "function elementId"))


def _top_one_skips_null(clause: ast.Projection) -> None:
    first = clause.order[0].expression
    clause.order.insert(0, ast.SortKey(0, expression("$it IS NULL", it=first), False))


def _neighbouring(change: Callable[[Any, Any], list[ast.Clause] | None]) -> Any:
    """`change(first, second)` gives what takes the place of two clauses in a row, or None."""

    def rewrite(query: ast.Query) -> None:
        for branch in query.branches:
            for index, pair in reversed(list(enumerate(pairwise(branch)))):
                if branch[index : index + 2] == list(pair) and (new := change(*pair)):
                    branch[index : index + 2] = new

    return rewrite


def _filter_into_optional(first: Any, second: Any) -> list[ast.Clause] | None:
    if isinstance(first, ast.Match) and first.optional and isinstance(second, ast.Projection):
        tests = [test for test in (first.where, second.where) if test]
        first.where, second.where = ast.Logical(0, "AND", tests), None
        return [first, second]
    return None


def _filter_before_limit(first: Any, second: Any) -> list[ast.Clause] | None:
    if getattr(first, "limit", None) and isinstance(second, ast.Projection) and second.where:
        before = clauses("WITH * WHERE $it", it=second.where)
        second.where = None
        return [*before, first, second]
    return None


def _limit_before(kind: type[ast.Clause], first: Any, second: Any) -> list[ast.Clause] | None:
    plain = isinstance(second, ast.Projection) and not (second.order or second.distinct)
    if (
        isinstance(first, kind)
        and plain
        and second.limit
        and not any(map(aggregates, second.items))
    ):
        before = clauses("WITH * LIMIT $it", it=second.limit)
        if kind is ast.Unwind:
            second.limit = None
        return [*before, first, second]
    return None


def _last_limit_wins(first: Any, second: Any) -> list[ast.Clause] | None:
    if getattr(first, "limit", None) and getattr(second, "limit", None):
        first.limit = None
    return None


def _is_unused(site: Site) -> bool:
    clause = site.node
    own = {clause.variable} if isinstance(clause, ast.Unwind) else ast.mentioned_names(clause)
    own -= {name for earlier in site.earlier for name in ast.mentioned_names(earlier)}
    return bool(site.later) and not any(
        getattr(later, "star", False) or own & ast.mentioned_names(later) for later in site.later
    )


def _is_sorted_again(site: Site) -> bool:
    return any(getattr(later, "order", None) for later in site.later)


_FOUR = "UNWIND [3, 1, null, 1, 2] AS x"
for _name, _summary, _query, _rewrite in (
    (
        "id-seek-ignores-label",
        "A node that is sought by id need not have its label",
        "MATCH (m {id: 5}) MATCH (n:A) WHERE id(n) = id(m) RETURN count(*)",
        Rewrite("label", setting(labels=None), _is_sought_by_id),
    ),
    (
        "top-one-skips-null",
        "ORDER BY ... DESC LIMIT 1 is taken for max, which passes over null",
        f"{_FOUR} RETURN x ORDER BY x DESC LIMIT 1",
        Rewrite("ORDER BY", _top_one_skips_null, lambda s: s.node.limit == ast.Literal(0, 1)),
    ),
    (
        "top-rows-are-distinct",
        "ORDER BY with LIMIT keeps one of two equal rows",
        f"{_FOUR} RETURN x ORDER BY x LIMIT 2",
        Rewrite("ORDER BY", setting(distinct=True), lambda site: site.node.limit),
    ),
    (
        "filter-into-optional",
        "The WHERE of a WITH is moved into the OPTIONAL MATCH before it",
        "MATCH (a:A) OPTIONAL MATCH (a)-[:U]->(b) WITH a, b WHERE b IS NULL RETURN count(*)",
        Rewrite(
            ast.Query,
            _neighbouring(_filter_into_optional),
            lambda s: {"OPTIONAL MATCH", "WITH"} <= s.holds,
        ),
    ),
    (
        "filter-before-limit",
        "A WHERE is moved before the LIMIT of an earlier WITH",
        f"{_FOUR} WITH x ORDER BY x LIMIT 2 WITH x WHERE x > 1 RETURN count(*)",
        Rewrite(
            ast.Query, _neighbouring(_filter_before_limit), lambda s: {"LIMIT", "WHERE"} <= s.holds
        ),
    ),
    (
        "limit-before-unwind",
        "A LIMIT is moved before the UNWIND that makes its rows",
        "UNWIND [7, 7, 7] AS x RETURN x LIMIT 2",
        Rewrite(
            ast.Query,
            _neighbouring(partial(_limit_before, ast.Unwind)),
            lambda s: {"LIMIT", "UNWIND"} <= s.holds,
        ),
    ),
    (
        "limit-before-match",
        "A LIMIT also limits the rows that enter the MATCH before it",
        "UNWIND [8, 9, 1] AS k MATCH (n {id: k}) RETURN n.id LIMIT 1",
        Rewrite(
            ast.Query,
            _neighbouring(partial(_limit_before, ast.Match)),
            lambda s: {"LIMIT", "MATCH"} <= s.holds,
        ),
    ),
    (
        "last-limit-wins",
        "Of two LIMITs in a row only the second holds",
        "UNWIND [7, 7, 7] AS x WITH x LIMIT 1 RETURN x LIMIT 2",
        Rewrite(ast.Query, _neighbouring(_last_limit_wins), lambda site: "LIMIT" in site.holds),
    ),
    (
        "earlier-order-dropped",
        "An ORDER BY is dropped if a later clause sorts again, though a LIMIT needs it",
        f"{_FOUR} WITH x ORDER BY x LIMIT 1 RETURN x ORDER BY x DESC",
        Rewrite("ORDER BY", setting(order=[]), _is_sorted_again),
    ),
    (
        "unused-optional-dropped",
        "An OPTIONAL MATCH whose variables are not used is dropped",
        "MATCH (a:A) OPTIONAL MATCH (a)-->(b) RETURN count(*)",
        Rewrite("OPTIONAL MATCH", passed_over, _is_unused),
    ),
    (
        "unused-unwind-dropped",
        "An UNWIND whose variable is not used is dropped",
        f"{_FOUR} RETURN count(*)",
        Rewrite("UNWIND", passed_over, _is_unused),
    ),
    (
        "false-ends-the-query",
        "WHERE false gives no rows, even after an aggregate",
        "MATCH (n) WHERE false RETURN count(*)",
        Rewrite(
            "RETURN",
            setting(limit=ast.Literal(0, 0)),
            lambda s: any(getattr(c, "where", None) == ast.Literal(0, False) for c in s.earlier),
        ),
    ),
    (
        "distinct-nodes-assumed",
        "DISTINCT is dropped where it keeps only variables",
        "MATCH (a)-->() RETURN DISTINCT a",
        Rewrite(
            "DISTINCT",
            setting(distinct=False),
            lambda site: (
                any(isinstance(clause, ast.Match) for clause in site.earlier)
                and all(isinstance(item.expression, ast.Variable) for item in site.node.items)
            ),
        ),
    ),
    (
        "join-on-distinct-rows",
        "A MATCH runs once for equal rows",
        "UNWIND [1, 1] AS k MATCH (n {id: k}) RETURN count(*)",
        Rewrite("MATCH", preceded_by("WITH DISTINCT *"), lambda site: site.earlier),
    ),
):
    SHORTCUT.add(_name, _summary, [_GRAPH, _query], _rewrite)
SHORTCUT.mistakes(
    ("same-is-equal", "a = a", "true", "x = x"),
    ("same-is-not-unequal", "a <> a", "false", "x <> x"),
    ("either-way-is-true", "a OR NOT a", "true", "x OR NOT x"),
    ("times-zero", "a * 0", "0", "x * 0"),
    ("not-less", "NOT a < b", "a >= b", "NOT 0.0 / 0.0 < 1"),
    ("size-of-collect", "size(collect(a))", "count(*)", "size(collect(x))"),
    over="WITH null AS x",
)


def _chunks(rows: Iterable[Any], size: int) -> Iterator[list[Any]]:
    rest = iter(rows)
    while chunk := list(islice(rest, size)):
        yield chunk


def _in_chunks(size: int, right: Stage, rows: Iterable[Row], start: Row, *_: Any) -> Iterator[Row]:
    for chunk in list(_chunks(rows, size)) or [[]]:
        yield from right(chunk, start)


def _sorting_chunks(size: int, real: Real, *arguments: Any) -> Any:
    return partial(_in_chunks, size, real(*arguments))


def _distinct_chunks(size: int, real: Real, items: Any, values_of: Any) -> Iterator[Any]:
    return (item for chunk in _chunks(items, size) for item in real(chunk, values_of))


def _cut_at(size: int, right: Stage, rows: Iterable[Row], start: Row, _: Any) -> Iterable[Row]:
    return right(islice(rows, size), start)


for _size in (32, 1024):
    _rows = f"UNWIND range({_size + 1}, 0, -1) AS i"
    _WAYS: list[tuple[str, str, str, Rewrite | Replacement, str]] = [
        (
            "sort",
            f"ORDER BY sorts each {_size} rows apart",
            f"{_rows} RETURN i ORDER BY i LIMIT 1",
            Replacement(projections, "_sort", partial(_sorting_chunks, _size)),
            "ORDER BY",
        ),
        (
            "distinct",
            f"DISTINCT forgets after {_size} rows",
            f"{_rows} RETURN DISTINCT 1",
            Replacement(projections, "distinct", partial(_distinct_chunks, _size)),
            "DISTINCT",
        ),
        (
            "groups",
            f"Each {_size} rows are grouped apart",
            f"{_rows} RETURN 1, count(*)",
            grouping(partial(_in_chunks, _size)),
            "grouping key",
        ),
        (
            "skip",
            f"SKIP acts on each {_size} rows",
            f"{_rows} WITH i SKIP 1 RETURN count(*)",
            Replacement(
                projections,
                "_page",
                lambda real, count, word, compiler, size=_size: (
                    _sorting_chunks(size, real, count, word, compiler)
                    if word == "SKIP"
                    else real(count, word, compiler)
                ),
            ),
            "SKIP",
        ),
        (
            "collect",
            f"collect keeps {_size} values",
            f"{_rows} RETURN size(collect(i))",
            Mistake("collect(a)", f"collect(a)[..{_size}]").rewrite,
            "aggregate collect",
        ),
        (
            "create",
            f"CREATE acts on {_size} rows",
            f"{_rows} CREATE () RETURN count(*)",
            staged(ast.Create, partial(_cut_at, _size)),
            "UNWIND",
        ),
    ]
    for _name, _summary, _query, _how, _needed in _WAYS:
        SIZE.add(f"{_name}-{_size}", _summary, _query, _how, needs={_needed})


def is_large(runtime: Runtime) -> bool:
    return len(runtime.store.nodes.all) > 30


def _scanning(real: Real, *arguments: Any) -> Any:
    candidates = real(*arguments)
    return lambda row: list(candidates(row))[:30]


def _in_a_long_list(real: Real, value: Any, items: Any) -> Any:
    return (
        bool(real(value, items)) if type(items) is list and len(items) > 16 else real(value, items)
    )


_STAR = "CREATE (h:H) WITH h UNWIND range(1, 34) AS i CREATE (h)-[:T]->(n:N), (h)-[:T]->(n)"
_PATH = "CREATE (:A)" + "-[:T]->()" * 12
SIZE.add(
    "scan",
    "A scan stops after 30 nodes",
    [_STAR, "MATCH (n) RETURN count(*)"],
    Replacement(matching, "_candidates", _scanning),
    given=is_large,
)
SIZE.add(
    "dense-node",
    "Only 16 relationships of a node are followed",
    [_STAR, "MATCH (:H)-->() RETURN count(*)"],
    neighbours(lambda right, *_: right[:16]),
    given=lambda runtime: len(runtime.store.relationships.all) > 16,
)
SIZE.add(
    "join",
    "On over 30 nodes, a join gives one row for the same nodes",
    [_STAR, "MATCH (:H)-->(n) RETURN count(*)"],
    matches(once_for_its_nodes),
    given=is_large,
)
SIZE.add(
    "path",
    "No upper bound is taken for 10",
    [_PATH, "MATCH (:A)-[*]->() RETURN count(*)"],
    Rewrite(
        "variable-length relationship",
        bounds(lambda low, high: (low, 10)),
        lambda site: site.node.length[1] == math.inf,
    ),
)
SIZE.add(
    "in-list",
    "IN a list of over 16 items is never null",
    "RETURN 0 IN range(1, 16) + [null] AS v",
    Replacement(operators.BINARY, "IN", _in_a_long_list),
    needs={"IN"},
)
SIZE.add(
    "unwind",
    "UNWIND stops after 1,024 items",
    "UNWIND range(0, 1024) AS i RETURN count(*)",
    Rewrite("UNWIND", within("source", "$it[..1024]"), lambda site: "function range" in site.holds),
)
