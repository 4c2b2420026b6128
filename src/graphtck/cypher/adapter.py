"""What a Cypher engine implements to be judged.

An adapter converts values and errors. It never sees an expected result, and passes each query on
as it is. It is built without arguments, once in each worker process, and used by one thread.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from graphtck.cypher.values import Node, Path, Relationship, Temporal, Value, fingerprint
from graphtck.errors import BadReplyError, GraphTCKError

_Element = TypeVar("_Element", Node, Relationship)


class Phase(StrEnum):
    """When an error arose: while parsing, binding or planning, or once the query ran."""

    COMPILE_TIME = "compile time"
    RUNTIME = "runtime"


class BlindSpot(StrEnum):
    """What an engine cannot tell. A pass that needed it is counted apart."""

    PHASE = "phase"
    """Some or all of its errors have no phase."""
    EMPTY_COLUMNS = "empty_columns"
    """A result without rows has no column names."""
    TEMPORAL_TYPES = "temporal_types"
    """Temporal values arrive as plain strings."""
    ERROR_TYPE = "error_type"
    """Some or all of its errors have no type."""


class QueryError(GraphTCKError):
    """The engine refused a query. `type` is the kit's name for the error, such as `TypeError`.

    Leave out what the engine does not say: an error of unknown type matches no expected error,
    unless the adapter declares that blind spot.
    """

    def __init__(self, message: str, type: str | None = None, phase: Phase | None = None) -> None:
        super().__init__(message)
        self.type = type
        self.phase = phase


class UnsupportedError(GraphTCKError):
    """The engine lacks a construct. The text names it briefly: the report ranks cases by it."""


class UnsupportedParameterError(UnsupportedError):
    """The engine cannot be handed the value of a parameter, so the query never ran."""


class LimitError(GraphTCKError):
    """A query ran out of time or memory."""


class CrashError(GraphTCKError):
    """The engine panicked, or its process ended."""


@dataclass(frozen=True, slots=True)
class Result:
    """Every row of a query, already fetched. `columns` is None if there is no row to tell them."""

    columns: Sequence[str] | None = ()
    rows: Sequence[Sequence[Value]] = ()


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The whole graph, with ids. Side effects are the difference between two snapshots."""

    nodes: Sequence[Node] = ()
    relationships: Sequence[Relationship] = ()


@dataclass(frozen=True, slots=True)
class Procedure:
    """A procedure that a case declares, as a table: each row holds inputs, then outputs.

    `inputs` and `outputs` pair each name with its type as the kit writes it, such as `INTEGER?`.
    """

    name: str
    inputs: Sequence[tuple[str, str]]
    outputs: Sequence[tuple[str, str]]
    rows: Sequence[Sequence[Value]]

    def call(self, *arguments: Value) -> list[tuple[Value, ...]]:
        """The outputs of the rows whose inputs are these. An integer may stand for a FLOAT."""
        width = len(self.inputs)
        wanted = fingerprint(
            [
                float(value) if type(value) is int and kind.startswith("FLOAT") else value
                for value, (_, kind) in zip(arguments, self.inputs, strict=True)
            ]
        )
        return [tuple(row[width:]) for row in self.rows if fingerprint(row[:width]) == wanted]


class EngineAdapter(ABC):
    """One engine. Implement `reset` and `run`; the rest is optional.

    Any exception but `QueryError`, `UnsupportedError` and `LimitError` counts as a panic, except
    that `NotImplementedError` stands for the second and `MemoryError` for the third.
    """

    name: str = ""
    version: str = "unknown"
    language: str = ""
    """The version of Cypher that it is set to, if it has several, such as `Cypher 25`."""
    blind_spots: Collection[BlindSpot] = ()
    shared: bool = False
    """Whether all instances see one graph, as on a server: one lane, and the wipe guard."""

    @abstractmethod
    def reset(self) -> None:
        """Begin an empty graph, without the indexes, constraints and procedures made so far."""

    @abstractmethod
    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        """Run one query to its end, in a transaction of its own."""

    def snapshot(self) -> Snapshot:
        """The whole graph. Override this where there is a more direct way than two queries."""
        nodes = self._elements("MATCH (n) RETURN n", Node)
        if not nodes:
            return Snapshot()
        return Snapshot(nodes, self._elements("MATCH ()-[r]->() RETURN r", Relationship))

    def define_procedure(self, procedure: Procedure) -> None:
        """Make `procedure` callable until the next `reset`."""
        raise UnsupportedError("defining procedures")

    def close(self) -> None:  # noqa: B027
        """Release whatever the adapter holds."""

    def _elements(self, query: str, kind: type[_Element]) -> list[_Element]:
        values = [value for row in self.run(query, {}).rows for value in row]
        elements = [value for value in values if isinstance(value, kind)]
        if len(elements) != len(values):
            raise BadReplyError(f"{query} returned something that is not a {kind.__name__}")
        return elements


def plain_parameters(parameters: Mapping[str, Value]) -> dict[str, Value]:
    """Raises `UnsupportedParameterError` for a value that an engine's own client cannot know."""
    values = list(parameters.values())
    for value in values:
        match value:
            case Node() | Relationship() | Path() | Temporal():
                raise UnsupportedParameterError(f"a value of the type {type(value).__name__}")
            case int() if not -(2**63) <= value < 2**63:
                raise UnsupportedParameterError("an integer beyond 64 bits")
            case Mapping():
                values += value.values()
            case list() | tuple():
                values += value
    return dict(parameters)
