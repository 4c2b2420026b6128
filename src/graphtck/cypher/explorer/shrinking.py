"""Makes a trial smaller, one piece at a time, for as long as it shows the same difference."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from graphtck.cypher.explorer import schema
from graphtck.cypher.explorer.graphs import IDS
from graphtck.cypher.explorer.pieces import Piece
from graphtck.cypher.explorer.queries import Trial

T = TypeVar("T")

SHRINK_SECONDS = 60.0
"""How long one difference is shrunk. A hang uses this up quickly."""


def shrink(trial: Trial, still_differs: Callable[[Trial], bool], deadline: float) -> Trial:
    """A trial from which no single piece can go. Every change keeps it well defined."""
    tried: set[tuple[str, str]] = set()

    def accepts(candidate: Trial, current: Trial) -> bool:
        key = candidate.setup, candidate.text
        if not candidate.text or _size(candidate) >= _size(current) or key in tried:
            return False
        tried.add(key)
        return still_differs(candidate)

    phases = (_on_no_graph, _with_smaller_query, _with_smaller_graph)
    return descend(descend(trial, phases, accepts, deadline), [_without_ids], accepts, deadline)


def descend(
    current: T,
    phases: Sequence[Callable[[T], Iterator[T]]],
    accepts: Callable[[T, T], bool],
    deadline: float,
) -> T:
    """Moves to each candidate that is accepted in place of the current one, until none is."""
    before = None
    while current is not before:
        before = current
        for phase in phases:
            position, candidates = 0, phase(current)
            while candidate := next(candidates, None):
                if time.monotonic() >= deadline:
                    return current
                if accepts(candidate, current):
                    # Go on from the same position: what came before it has just failed.
                    current, candidates = candidate, islice(phase(candidate), position, None)
                else:
                    position += 1
    return current


def _size(trial: Trial) -> int:
    return len(trial.setup) + len(trial.text) + 10 * sum(1 for p in trial.query.walk() if p.type)


def _without_ids(trial: Trial) -> Iterator[Trial]:
    if ".id" not in trial.text:
        yield replace(trial, graph=trial.graph.without(IDS))


def _on_no_graph(trial: Trial) -> Iterator[Trial]:
    yield replace(trial, graph=Piece(()))


def _with_smaller_graph(trial: Trial) -> Iterator[Trial]:
    for piece in _widest_first(trial.graph):
        if piece.optional:
            yield replace(trial, graph=trial.graph.without(piece))


def _with_smaller_query(trial: Trial) -> Iterator[Trial]:
    for piece in _widest_first(trial.query):
        if piece.optional:
            yield replace(trial, query=trial.query.without(piece))
        for simpler in _simpler(piece):
            yield replace(trial, query=trial.query.swap(piece, simpler))
        for operand in _operands(piece):
            yield replace(trial, query=trial.query.swap(*operand))


def _widest_first(root: Piece) -> Iterator[Piece]:
    queue = [root]
    for piece in queue:
        yield piece
        queue += [part for part in piece.parts if isinstance(part, Piece)]


def _simpler(piece: Piece) -> Iterator[Piece]:
    if not piece.type:
        return
    yield from (inner for inner in piece.walk() if inner is not piece and inner.type == piece.type)
    for text in schema.LITERALS.get(piece.type, ())[:2]:
        yield Piece((text,), type=piece.type)


def _operands(column: Piece) -> Iterator[tuple[Piece, Piece]]:
    value = column.parts[0] if column.shown else None
    if isinstance(value, Piece):
        for inner in value.walk():
            if inner is not value and inner.type in schema.SORTABLE:
                yield value, inner
