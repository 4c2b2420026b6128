"""Makes a trial smaller, one piece at a time, for as long as it shows the same difference."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from graphtck.cypher.explorer import schema
from graphtck.cypher.explorer.graphs import IDS
from graphtck.cypher.explorer.pieces import Piece
from graphtck.cypher.explorer.queries import Trial


def shrink(trial: Trial, still_differs: Callable[[Trial], bool]) -> Trial:
    """A trial from which no single piece can go. Every change keeps it well defined."""
    tried: set[tuple[str, str]] = set()

    def accepts(candidate: Trial) -> bool:
        key = candidate.setup, candidate.text
        if not candidate.text or _size(candidate) >= _size(trial) or key in tried:
            return False
        tried.add(key)
        return still_differs(candidate)

    while True:
        before = trial
        for candidates in (_on_no_graph, _with_smaller_query, _with_smaller_graph):
            # After a success, go on from the same position: what came before it has just failed.
            position = 0
            while found := _first(candidates(trial), position, accepts):
                position, trial = found
        if trial is before:
            break
    bare = replace(trial, graph=trial.graph.without(IDS))
    return bare if ".id" not in trial.text and accepts(bare) else trial


def _first(
    candidates: Iterator[Trial], start: int, accepts: Callable[[Trial], bool]
) -> tuple[int, Trial] | None:
    return next(((n, c) for n, c in enumerate(candidates) if n >= start and accepts(c)), None)


def _size(trial: Trial) -> int:
    return len(trial.setup) + len(trial.text) + 10 * sum(1 for p in trial.query.walk() if p.type)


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
