"""Shows that a fault is real: on its witness it gives a wrong answer, and does not just fail."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from graphtck.cypher.adapter import QueryError, Snapshot
from graphtck.cypher.notation import render
from graphtck.cypher.values import Path, Value, fingerprint
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.trees import read
from graphtck.errors import GraphTCKError
from graphtck.support.errors_text import describe

_SECONDS = 10
_FEW = 4


class UnrealError(GraphTCKError):
    """A fault's witness does not show it."""


class Proof(NamedTuple):
    """The two answers, as text."""

    right: str
    wrong: str


class Answer(NamedTuple):
    rows: list[Value] | str
    """Each as a map from its columns; or the type of the error."""
    graph: list[Value]
    """The nodes, and each relationship as a path."""
    refused: set[int]
    """The places of the statements that failed."""


def prove(fault: Fault, *, any_order: bool = True) -> Proof:
    """Raises `UnrealError`. The order of rows counts if the last clause has ORDER BY."""
    try:
        right, wrong = answer(fault, []), answer(fault, [fault])
    except Exception as error:
        raise UnrealError(f"{fault.id}: its witness fails: {describe(error)}") from error
    if isinstance(wrong.rows, str) or wrong.refused != right.refused - {len(fault.statements) - 1}:
        raise UnrealError(f"{fault.id}: it gives an error on its witness, not a wrong answer")
    proof = difference(right, wrong, is_ordered(fault) or not any_order)
    if proof is None:
        raise UnrealError(f"{fault.id}: its witness gets the right answer, {_text(right.rows)}")
    return proof


def is_ordered(fault: Fault) -> bool:
    sites = read(fault.statements[-1]).sites
    return bool(sites and getattr(sites[0].node.branches[-1][-1], "order", None))


def answer(fault: Fault, planted: Iterable[Fault]) -> Answer:
    """What an engine with the `planted` faults makes of this fault's witness."""
    engine = FaultyEngine(planted, _SECONDS)
    rows: list[Value] | str = []
    refused = set()
    for place, statement in enumerate(fault.statements):
        try:
            result = engine.run(statement, fault.parameters)
            rows = [dict(zip(result.columns or (), row, strict=True)) for row in result.rows]
        except QueryError as error:
            if error.type == "SyntaxError" and place + 1 < len(fault.statements):
                raise
            rows = f"{error.type}"
            refused.add(place)
    return Answer(rows, _contents(engine.snapshot()), refused)


def difference(right: Answer, wrong: Answer, ordered: bool) -> Proof | None:
    if _key(right.rows, False) != _key(wrong.rows, False):
        if isinstance(right.rows, list) and isinstance(wrong.rows, list) and right.rows[_FEW:]:
            return _unshared(right.rows, wrong.rows, "rows")
        return Proof(_text(right.rows), _text(wrong.rows))
    if _key(right.rows, ordered) != _key(wrong.rows, ordered):
        return Proof(_text(right.rows), _text(wrong.rows))
    if _key(right.graph, False) != _key(wrong.graph, False):
        return _unshared(right.graph, wrong.graph, "elements in the graph")
    return None


def _contents(graph: Snapshot) -> list[Value]:
    nodes = {node.id: node for node in graph.nodes}
    links = [
        Path([nodes[link.start], nodes[link.end]], [link], [True])
        if link.start in nodes and link.end in nodes
        else link
        for link in graph.relationships
    ]
    return [*graph.nodes, *links]


def _key(values: list[Value] | str, ordered: bool) -> Hashable:
    if isinstance(values, str):
        return values
    keys = tuple(map(fingerprint, values))
    return keys if ordered else frozenset(Counter(keys).items())


def _text(rows: list[Value] | str) -> str:
    return rows if isinstance(rows, str) else ", ".join(map(render, rows)) or "no rows"


def _unshared(right: list[Value], wrong: list[Value], noun: str) -> Proof:
    def own(mine: list[Value], theirs: list[Value]) -> str:
        extra = sorted((Counter(map(render, mine)) - Counter(map(render, theirs))).elements())
        return f"{len(mine)} {noun}" + (f", with {', '.join(extra[:_FEW])}" if extra else "")

    return Proof(own(right, wrong), own(wrong, right))
