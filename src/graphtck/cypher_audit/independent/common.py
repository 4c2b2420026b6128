"""What the modules of this set share."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Any

from graphtck.cypher_audit.planting import Fault, Replacement, Rewrite
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import aggregates
from graphtck.engine.executor.queries import QueryCompiler
from graphtck.engine.executor.runtime import Row

Real = Callable[..., Any]

GRAPH = (
    "CREATE (a:A {k: 1})-[:T {w: 1}]->(b:B {k: 2})-[:T {w: 2}]->(c:B {k: 3})"
    "-[:U {w: 3}]->(:C {k: 4}), (a)-[:T {w: 4}]->(c), (:A {k: 5})"
)


def fault(name: str, summary: str, witness: str | Sequence[str], how: Any, **more: Any) -> Fault:
    return Fault(f"independent/{name}", summary, witness, how, **more)


def on(query: str) -> list[str]:
    return [GRAPH, query]


def groups(clause: Any) -> bool:
    return isinstance(clause, ast.Projection) and any(map(aggregates, clause.items))


def conjuncts(where: Any) -> list[Any]:
    if isinstance(where, ast.Logical) and where.operator == "AND":
        return list(where.operands)
    return [where] if where else []


def both(*tests: Any) -> Any:
    parts = [part for test in tests for part in conjuncts(test)]
    return ast.Logical(0, "AND", parts) if parts[1:] else next(iter(parts), None)


def adjacent(first: type, second: type, test: Real, change: Real) -> Rewrite:
    """Calls `change(a, b)` for each two neighbouring clauses that `test(a, b)` accepts."""

    def found(query: ast.Query) -> list[tuple[Any, Any]]:
        pairs = (pair for branch in query.branches for pair in pairwise(branch))
        return [(a, b) for a, b in pairs if type(a) is first and type(b) is second and test(a, b)]

    def rewrite(query: ast.Query) -> None:
        for pair in found(query):
            change(*pair)

    return Rewrite(ast.Query, rewrite, lambda site: found(site.node))


def move_where(source: Any, target: Any) -> None:
    source.where, target.where = None, both(target.where, source.where)


def staged(kind: type, test: Real, wrap: Real) -> Replacement:
    """A clause runs as `wrap(run, rows, clause)`, where `run(rows)` is what it should do."""

    def stages(real: Real, compiler: QueryCompiler, clause: Any) -> Any:
        parts = real(compiler, clause)
        if type(clause) is not kind or not test(clause):
            return parts

        def stage(rows: Any, start: Row) -> Any:
            def run(given: Any) -> Any:
                for part in parts:
                    given = part(given, start)
                return given

            return wrap(run, rows, clause)

        return [stage]

    return Replacement(QueryCompiler, "stages", stages)


def in_chunks(size: int) -> Real:
    def wrap(run: Real, rows: Any, clause: Any) -> list[Row]:
        rows = list(rows)
        return [row for at in range(0, len(rows) or 1, size) for row in run(rows[at : at + size])]

    return wrap


def memoised(test: Real, key: Callable[[Any, Row], Hashable]) -> Real:
    """For a function that compiles a node: its result is kept under `key(node, row)`."""

    def by(real: Real, node: Any, compiler: Any) -> Any:
        evaluate = real(node, compiler)
        kept: dict[Hashable, Any] = {}

        def cached(row: Row) -> Any:
            if (identity := key(node, row)) not in kept:
                kept[identity] = evaluate(row)
            return kept[identity]

        return cached if test(node) else evaluate

    return by
