"""The reference engine as a subject of the Cypher suite."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from graphtck import engine
from graphtck.cypher import values
from graphtck.cypher.adapter import (
    EngineAdapter,
    LimitError,
    Phase,
    Procedure,
    QueryError,
    Result,
    Snapshot,
    UnsupportedParameterError,
)
from graphtck.support.version import VERSION

# The suite enforces --timeout itself.
_LIMITS = engine.Limits(timeout_seconds=math.inf)
_TEMPORAL = (
    engine.Date,
    engine.LocalTime,
    engine.Time,
    engine.LocalDateTime,
    engine.DateTime,
    engine.Duration,
)


class BuiltinEngine(EngineAdapter):
    name = "builtin"
    version = VERSION

    def __init__(self) -> None:
        self._graph = engine.Graph(limits=_LIMITS)
        self._has_procedures = False

    def reset(self) -> None:
        # Clearing keeps the plans, so that a setup which many cases share is compiled once.
        if self._has_procedures:
            self._graph, self._has_procedures = engine.Graph(limits=_LIMITS), False
        else:
            self._graph.clear()

    def run(self, query: str, parameters: Mapping[str, values.Value]) -> Result:
        try:
            result = self._graph.run(query, parameters)
        except engine.InvalidInputError as error:
            raise UnsupportedParameterError(str(error)) from error
        except engine.CypherError as error:
            if error.type == "LimitExceeded":
                raise LimitError(str(error)) from error
            raise QueryError(str(error), error.type, Phase(error.phase)) from error
        return Result(result.columns, [to_kit(list(row)) for row in result.rows])

    def snapshot(self) -> Snapshot:
        return Snapshot(to_kit(self._graph.nodes()), to_kit(self._graph.relationships()))

    def define_procedure(self, procedure: Procedure) -> None:
        signature = (
            f"{procedure.name}({_fields(procedure.inputs)}) :: ({_fields(procedure.outputs)})"
        )
        self._graph.register_procedure(signature, procedure.call)
        self._has_procedures = True


def _fields(fields: Sequence[tuple[str, str]]) -> str:
    return ", ".join(f"{name} :: {kind}" for name, kind in fields)


def to_kit(value: Any) -> Any:
    """A value of the engine as the suite holds it."""
    match value:
        case list() | tuple() | bytes():
            return [to_kit(item) for item in value]
        case engine.Point():
            # The kit has no points.
            return repr(value)
        case dict():
            return {key: to_kit(item) for key, item in value.items()}
        case engine.Node():
            return values.Node(value.labels, to_kit(value.properties), value.id)
        case engine.Relationship():
            properties = to_kit(value.properties)
            return values.Relationship(value.type, properties, value.id, value.start, value.end)
        case engine.Path():
            return values.Path.through(to_kit(value.nodes), to_kit(value.relationships))
    return values.Temporal(str(value)) if isinstance(value, _TEMPORAL) else value
