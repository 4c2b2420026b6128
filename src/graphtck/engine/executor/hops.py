"""Following one link of a pattern: a single relationship, a variable length, or a repetition."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from graphtck.engine import planner
from graphtck.engine import syntax as ast
from graphtck.engine.errors import type_error
from graphtck.engine.executor.expressions import each
from graphtck.engine.executor.runtime import Compiler, Row, Runtime
from graphtck.engine.executor.search import (
    OPPOSITE,
    Binder,
    CompiledStep,
    Neighbours,
    Used,
    neighbours,
    search,
)
from graphtck.engine.operators import truth
from graphtck.engine.records import NodeRecord, RelationshipRecord
from graphtck.engine.values import type_name

_Move = TypeVar("_Move")


def around(step: planner.Hop, *, turned: bool = False) -> Neighbours:
    link = step.link
    assert isinstance(link, ast.RelationshipPattern)
    direction = OPPOSITE[link.direction] if step.backward != turned else link.direction
    return neighbours(direction, planner.relationship_types(link))


def bound_relationships(name: str, values: Any) -> list[RelationshipRecord] | None:
    """The relationships that a variable from an earlier clause holds; None if there is a null."""
    if values is None or (type(values) is list and None in values):
        return None
    for value in values if type(values) is list else [None]:
        if type(value) is not RelationshipRecord:
            found = type_name(values if value is None else value)
            raise type_error(f"`{name}` holds {found}, which this pattern cannot match")
    return list(values)


def single(step: planner.Hop) -> Binder:
    source, name, target = step.source, step.name, step.target
    forward, back = around(step), around(step, turned=True)

    def choices(row: Row) -> Iterator[tuple[RelationshipRecord, NodeRecord]]:
        start = row[source]
        if not step.target_bound:
            return forward(start)
        end = row[target]
        if _degree(end) < _degree(start):
            return ((link, end) for link, node in back(end) if node is start)
        return ((link, end) for link, node in forward(start) if node is end)

    def bind(row: Row, used: Used) -> Iterator[None]:
        only = (bound_relationships(name, [row[name]]) or []) if step.name_bound else None
        for link, node in choices(row):
            if link not in used and (only is None or link in only):
                row[name], row[target] = link, node
                used.add(link)
                yield
                used.remove(link)

    return bind


def _degree(node: NodeRecord) -> int:
    return len(node.outgoing) + len(node.incoming)


def trails(
    start: NodeRecord,
    moves: Callable[[NodeRecord, int], Iterator[tuple[_Move, NodeRecord]]],
    length: tuple[int, float],
    runtime: Runtime,
) -> Iterator[tuple[list[_Move], NodeRecord]]:
    """Every run of moves of an allowed length, depth first. The list is reused between results."""
    low, high = length
    trail: list[_Move] = []
    if low == 0:
        yield trail, start
    stack = [moves(start, 0)] if high >= max(low, 1) else []
    while stack:
        del trail[len(stack) - 1 :]
        for move, node in stack[-1]:
            runtime.meter.spend()
            trail.append(move)
            if len(trail) >= low:
                yield trail, node
            if len(trail) < high:
                stack.append(moves(node, len(trail)))
                break
            trail.pop()
        else:
            stack.pop()


def relationship_test(
    step: planner.Hop, compiler: Compiler
) -> Callable[[Row], Callable[[RelationshipRecord], bool]]:
    """For a row, the test that each relationship of a variable-length link must pass."""
    tests = each(step.tests, compiler)

    def for_row(row: Row) -> Callable[[RelationshipRecord], bool]:
        inner = dict(row)

        def passes(link: RelationshipRecord) -> bool:
            inner[step.name] = link
            return all(truth(test(inner)) for test in tests)

        return passes if tests else lambda link: True

    return for_row


def variable_length(step: planner.Hop, compiler: Compiler) -> Binder:
    name, target, runtime = step.name, step.target, compiler.runtime
    next_to, test_for = around(step), relationship_test(step, compiler)
    low, high = step.link.length or (1, 1)
    order = -1 if step.backward else 1

    def bind(row: Row, used: Used) -> Iterator[None]:
        passes, route, length = test_for(row), None, (low, high)
        if step.name_bound:
            route = bound_relationships(name, row[name])
            if route is None:
                return
            route, length = route[::order], (max(low, len(route)), min(high, len(route)))

        def moves(node: NodeRecord, depth: int) -> Iterator[tuple[RelationshipRecord, NodeRecord]]:
            for link, other in next_to(node):
                if link not in used and (route is None or link is route[depth]) and passes(link):
                    used.add(link)
                    yield link, other
                    used.remove(link)

        for trail, node in trails(row[step.source], moves, length, runtime):
            if not step.target_bound or node is row[target]:
                row[target] = node
                if step.name_needed:
                    runtime.meter.spend(len(trail) // 16)
                    row[name] = trail[::order]
                yield

    return bind


def repetition(
    step: planner.Hop, body: list[CompiledStep], first: str, last: str, compiler: Compiler
) -> Binder:
    """`body` matches one repeat, from the node `first` to the node `last`."""
    assert isinstance(step.link, ast.Repetition) and step.body
    length, names, runtime = step.link.length, ast.declared_names(step.link.path), compiler.runtime
    links = [hop.name for hop in step.body.hops]

    def bind(row: Row, used: Used) -> Iterator[None]:
        def moves(node: NodeRecord, depth: int) -> Iterator[tuple[Row, NodeRecord]]:
            inner = row | {first: node}
            for _ in search(body, inner, used, runtime):
                yield inner, inner[last]

        for trail, node in trails(row[step.source], moves, length, runtime):
            if not step.target_bound or node is row[step.target]:
                runtime.meter.spend(len(trail))
                repeats = trail[::-1] if step.backward else trail
                row.update({name: [repeat[name] for repeat in repeats] for name in names})
                if step.name_needed:
                    row[step.name] = [repeat[name] for repeat in repeats for name in links]
                row[step.target] = node
                yield

    return bind
