"""Faults in CALL { }, EXISTS { }, COUNT { } and COLLECT { }."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from graphtck.cypher_audit.changes import (
    only_first,
    setting,
    wrapping,
)
from graphtck.cypher_audit.independent.common import (
    Real,
    fault,
    groups,
    memoised,
    on,
    staged,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses
from graphtck.engine import syntax as ast
from graphtck.engine.executor import iteration, projections, queries
from graphtck.engine.executor.runtime import Row
from graphtck.engine.records import Record
from graphtck.engine.values import equivalence_key


def _skip_once(real: Real, count: Any, keyword: str, compiler: Any) -> Any:
    page, left = real(count, keyword, compiler), keyword == "SKIP"

    def stage(rows: Any, start: Row) -> Any:
        nonlocal left
        if keyword == "SKIP" and not left:
            return rows
        left = False
        return page(rows, start)

    return stage


def _lasting_distinct(real: Real, clause: ast.Projection, compiler: Any) -> Any:
    seen = set()

    def unseen(rows: Any, start: Row) -> Iterator[Row]:
        for row in rows:
            if (key := equivalence_key([row[item.name] for item in clause.items])) not in seen:
                seen.add(key)
                yield row

    return [*real(clause, compiler), *([unseen] if clause.distinct else [])]


def _lasting_seen(real: Real, aggregate: Any) -> Any:
    state = real(aggregate)
    return (
        (state[0], vars(aggregate).setdefault("seen", state[1]))
        if aggregate.call.name == "count"
        else state
    )


def _elements(node: Any, row: Row) -> Any:
    return tuple(
        row[name] for name in sorted(ast.mentioned_names(node)) if isinstance(row.get(name), Record)
    )


def _cached_call(real: Real, compiler: Any, clause: ast.SubqueryCall) -> Any:
    call = real(compiler, clause)
    kept: dict[Any, list[Row]] = {}

    def cached(row: Row) -> list[Row]:
        key = equivalence_key(row[clause.imports[0].name]) if clause.imports else None
        if key not in kept:
            kept[key] = [{name: each[name] for name in clause.query.columns} for each in call(row)]
        return [row | each for each in kept[key]]

    return cached if len(clause.imports or ()) > 1 and not ast.writes(clause) else call


def _last(site: Site) -> Any:
    return site.node.query.branches[0][-1]


def _returning(site: Site, *constructs: str) -> bool:
    """Whether this clause is directly in a subquery of these kinds."""
    return bool(
        site.parent
        and site.parent.parent
        and site.parent.parent.constructs.intersection(constructs)
    )


def _null_rows_dropped(run: Real, rows: Any, clause: Any) -> Any:
    return run(row for row in rows if all(row[each.name] is not None for each in clause.imports))


def _limit_outside(call: Any) -> list[Any]:
    last = call.query.branches[0][-1]
    limit, last.limit = last.limit, None
    return [call, *clauses("WITH * LIMIT $it", it=limit)]


def _unit_multiplies(real: Real, compiler: Any, clause: ast.SubqueryCall) -> Any:
    if (
        clause.query.columns
        or clause.query.branches[1:]
        or not isinstance(clause.query.branches[0][0], ast.Match)
    ):
        return real(compiler, clause)
    run = compiler.pipeline(clause.query.branches[0])
    return lambda row: [row for _ in run(row)] or [row]


def _no_empty_group(real: Real, clause: ast.Projection, compiler: Any) -> Any:
    group = real(clause, compiler)
    return lambda rows, start: group(given, start) if (given := list(rows)) or not start else []


FAULTS = [
    fault(
        "call-skip-spent",
        "In CALL { }, SKIP applies only for the first incoming row.",
        "UNWIND [1, 2] AS i CALL (i) { UNWIND [1, 2] AS j RETURN j ORDER BY j SKIP 1 } RETURN i, j",
        Replacement(projections, "_page", _skip_once),
        needs={"CALL { }"},
    ),
    fault(
        "call-distinct-remembers",
        "DISTINCT in CALL { } remembers the rows of earlier calls.",
        "UNWIND [1, 2] AS i CALL (i) { UNWIND [7, 7] AS j RETURN DISTINCT j } RETURN i, j",
        Replacement(projections, "compile_projection", _lasting_distinct),
        needs={"CALL { }", "DISTINCT"},
    ),
    fault(
        "call-count-distinct-remembers",
        "In a statement with CALL { }, count(DISTINCT) never clears the values that it has seen.",
        on("MATCH (a) CALL (a) { MATCH (a)-->(b) RETURN count(DISTINCT b) AS n } RETURN a.k, n"),
        Replacement(projections._Aggregate, "begin", _lasting_seen),
        needs={"CALL { }"},
    ),
    fault(
        "call-cached-by-first-import",
        "The result of CALL with several imports is cached by the first alone.",
        "UNWIND [1, 2] AS j WITH 1 AS i, j CALL (i, j) { RETURN i + j AS s } RETURN s",
        Replacement(queries.QueryCompiler, "_subquery", _cached_call),
    ),
    fault(
        "call-null-import-drops-row",
        "CALL drops an incoming row in which an imported variable is null.",
        "UNWIND [1, null] AS i CALL (i) { RETURN coalesce(i, 0) AS j } RETURN j",
        staged(ast.SubqueryCall, lambda c: c.imports, _null_rows_dropped),
    ),
    fault(
        "call-limit-global",
        "With an importing WITH, the unsorted LIMIT of a subquery applies to all calls together.",
        "UNWIND [1, 2] AS i CALL { WITH i RETURN i AS j LIMIT 1 } RETURN count(*)",
        Rewrite(
            "importing WITH",
            _limit_outside,
            lambda s: getattr(_last(s), "limit", None) and not _last(s).order,
        ),
    ),
    fault(
        "call-empty-collect-loses-row",
        "In a statement with CALL { } and collect, a correlated aggregation over no "
        "rows gives no row.",
        on("MATCH (a:A) CALL (a) { MATCH (a)-->(b) RETURN size(collect(b)) AS n } RETURN a.k, n"),
        Replacement(projections, "_group", _no_empty_group),
        needs={"CALL { }", "aggregate collect"},
    ),
    fault(
        "unit-call-multiplies-rows",
        "A subquery that starts with MATCH and returns nothing repeats the outer row for "
        "each inner row.",
        on("MATCH (a:A) CALL (a) { MATCH (a)-->(b) SET b.x = 1 } RETURN count(*)"),
        Replacement(queries.QueryCompiler, "_subquery", _unit_multiplies),
    ),
    fault(
        "uncorrelated-write-once",
        "A writing subquery that imports nothing and returns nothing runs once for all rows.",
        "UNWIND [1, 2] AS i CALL () { CREATE (:A) }",
        staged(
            ast.SubqueryCall,
            lambda c: c.imports == [] and not c.star and not c.query.columns and not c.batching,
            lambda run, rows, c: [*run((given := list(rows))[:1]), *given[1:]],
        ),
    ),
    fault(
        "call-writes-read-early",
        "Rows leave a writing CALL { } before its later calls have run.",
        on("MATCH (c:C) UNWIND [1, 2] AS i CALL (c) { SET c.k = c.k + 1 } RETURN c.k"),
        staged(
            ast.SubqueryCall,
            lambda c: ast.writes(c) and not c.batching,
            lambda run, rows, c: (each for row in list(rows) for each in run([row])),
        ),
    ),
    fault(
        "nested-union-keeps-duplicates",
        "A UNION in a correlated CALL { } keeps duplicates.",
        "WITH 1 AS i CALL (i) { RETURN i AS j UNION RETURN 1 AS j } RETURN j",
        Rewrite(
            "UNION",
            setting(distinct=False),
            lambda s: (
                s.parent
                and (
                    getattr(s.parent.node, "imports", None)
                    or "importing WITH" in s.parent.constructs
                )
            ),
        ),
    ),
    fault(
        "optional-call-union-inner",
        "OPTIONAL CALL of a union drops the row when no branch gives anything.",
        "WITH 1 AS i OPTIONAL CALL (i) { MATCH (n:A) RETURN n UNION ALL MATCH (n:B) RETURN "
        "n } RETURN i, n",
        Rewrite(
            "CALL { }",
            setting(optional=False),
            lambda s: s.node.optional and s.node.query.branches[1:],
        ),
    ),
    fault(
        "collect-distinct-unsorted",
        "ORDER BY without SKIP or LIMIT at the end of COLLECT { } is dropped when it has DISTINCT.",
        "RETURN COLLECT { UNWIND [2, 1, 2] AS x RETURN DISTINCT x ORDER BY x }",
        Rewrite(
            "RETURN",
            setting(order=[]),
            lambda s: (
                _returning(s, "COLLECT { }")
                and s.node.distinct
                and not (s.node.skip or s.node.limit)
            ),
        ),
    ),
    fault(
        "collect-subquery-drops-nulls",
        "COLLECT { } leaves out nulls, as the aggregate does.",
        on("RETURN COLLECT { MATCH (c:C) RETURN c.w }"),
        Rewrite("COLLECT { }", wrapping("[_item IN $it WHERE _item IS NOT NULL]")),
    ),
    fault(
        "count-subquery-ignores-distinct",
        "COUNT { } skips its final projection, and with it DISTINCT.",
        on("RETURN COUNT { MATCH (a)-->() RETURN DISTINCT a }"),
        Rewrite("RETURN", setting(distinct=False), lambda s: _returning(s, "COUNT { }")),
    ),
    fault(
        "exists-ignores-skip",
        "EXISTS { } stops at the first row found, before SKIP.",
        on("RETURN EXISTS { MATCH (c:C) RETURN c SKIP 1 }"),
        Rewrite(
            ast.Projection,
            setting(skip=None),
            lambda s: s.node.skip and _returning(s, "EXISTS { }"),
        ),
    ),
    fault(
        "exists-first-branch",
        "A negated EXISTS { } looks only at the first branch of a union.",
        on(
            "MATCH (n:B) WHERE NOT EXISTS { MATCH (n)-[:V]->() UNION MATCH "
            "(n)-[:U]->() } RETURN n.k"
        ),
        Rewrite(
            "EXISTS { }",
            lambda n: only_first("branches")(n.query),
            lambda s: s.inside("NOT") and s.node.query.branches[1:],
        ),
    ),
    fault(
        "exists-ignores-having",
        "EXISTS { } ignores the filter on an aggregation in it.",
        on(
            "MATCH (n) WHERE EXISTS { MATCH (n)-->(m) WITH count(m) AS c WHERE c > 1 "
            "RETURN c } RETURN n.k"
        ),
        Rewrite(
            "WITH", setting(where=None), lambda s: groups(s.node) and _returning(s, "EXISTS { }")
        ),
    ),
    fault(
        "subquery-cached-by-elements",
        "A subquery expression is cached by the nodes and relationships that it reads, and not "
        "by other variables.",
        on("MATCH (a {k: 1}) UNWIND [1, 2] AS i RETURN i, COUNT { (a)-->(b) WHERE b.k > i }"),
        Replacement(
            iteration,
            "_subquery",
            memoised(lambda n: True, lambda n, row: _elements(n, row) or object()),
        ),
    ),
    fault(
        "count-subquery-as-degree",
        "COUNT { } of one relationship is read from the degree, without the "
        "relationship's properties.",
        on("MATCH (a {k: 1}) RETURN COUNT { (a)-[:T {w: 1}]->() }"),
        Rewrite(
            "relationship",
            setting(properties=None),
            lambda s: (
                _returning(s.clause, "COUNT { }")
                and s.parent
                and len(s.parent.node.links) == 1
                and not s.later
            ),
        ),
    ),
    fault(
        "count-subquery-optional-inner",
        "In COUNT { } and COLLECT { }, OPTIONAL MATCH gives no row of nulls.",
        on("MATCH (a:A) RETURN a.k, COUNT { OPTIONAL MATCH (a)-->(b) RETURN b }"),
        Rewrite(
            "OPTIONAL MATCH",
            setting(optional=False),
            lambda s: _returning(s, "COUNT { }", "COLLECT { }"),
        ),
    ),
    fault(
        "nested-exists-filter-lost",
        "An EXISTS { } in another subquery expression loses its WHERE.",
        on(
            "MATCH (a:A) WHERE EXISTS { (a)-->(b) WHERE EXISTS { (b)-->(c) WHERE c.k < "
            "a.k } } RETURN a.k"
        ),
        Rewrite(
            "MATCH",
            setting(where=None),
            lambda s: (
                s.node.where
                and _returning(s, "EXISTS { }")
                and sum(isinstance(each.node, ast.Subquery) for each in s.outward()) > 1
            ),
        ),
    ),
]
