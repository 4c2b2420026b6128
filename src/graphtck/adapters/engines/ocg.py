"""The embedded engine ocg. It returns plain dicts, so elements are told from maps by their keys."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from graphtck.adapters.engines.shapes import converted, path_or_map, result_of
from graphtck.cypher import temporal_text
from graphtck.cypher.adapter import (
    BlindSpot,
    EngineAdapter,
    Phase,
    QueryError,
    Result,
    UnsupportedError,
    plain_parameters,
)
from graphtck.cypher.values import Node, Relationship, Temporal, Value
from graphtck.support.loading import import_extra

# Its messages start with a category. Only a parse error tells its phase.
_ERROR_TYPES = {
    "Parse error": "SyntaxError",
    "Syntax error": "SyntaxError",
    "Variable not found": "SyntaxError",
    "Unknown function": "SyntaxError",
    "Type error": "TypeError",
    "Invalid argument": "ArgumentError",
    "Division by zero": "ArithmeticError",
    "Integer overflow": "ArithmeticError",
    "Node not found": "EntityNotFound",
    "Relationship not found": "EntityNotFound",
    "Procedure not found": "ProcedureError",
    "Constraint violation": "ConstraintVerificationFailed",
}


class OcgEngine(EngineAdapter):
    name = "ocg"
    blind_spots = (BlindSpot.ERROR_TYPE, BlindSpot.PHASE, BlindSpot.EMPTY_COLUMNS)

    def __init__(self) -> None:
        self._ocg = import_extra("ocg", "ocg")
        self.version = version("ocg")
        self.reset()

    def reset(self) -> None:
        self._graph = self._ocg.Graph()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        try:
            records = self._graph.execute(query, plain_parameters(parameters))
        except RuntimeError as error:
            raise _refusal(str(error).removeprefix("Query execution error: ")) from None
        return result_of(records, _value)


def _refusal(message: str) -> QueryError | UnsupportedError:
    category, _, rest = message.partition(": ")
    if category.startswith(("Not implemented", "Unsupported")):
        return UnsupportedError(rest or category)
    kind = "SyntaxError" if rest.startswith("SyntaxError") else _ERROR_TYPES.get(category)
    return QueryError(message, kind, Phase.COMPILE_TIME if category == "Parse error" else None)


def _value(value: Any) -> Value:
    return converted(value, _read)


def _read(fields: dict[str, Any]) -> Value:
    match fields:
        case {"id": int(id_), "labels": list(labels), "properties": dict(held), **rest} if not rest:
            return Node(labels, held, id_)
        case {"id": int(id_), "start_node_id": start, "end_node_id": end, "type": str(kind)}:
            return Relationship(kind, fields["properties"], id_, start, end)
        case {"nodes": _, "relationships": _, **rest} if not rest:
            return path_or_map(fields)
        case {
            "months": int(m),
            "days": int(d),
            "seconds": int(s),
            "nanoseconds": int(n),
            **rest,
        } if not rest:
            return Temporal(temporal_text.duration_text(m, d, s * temporal_text.NANOS + n))
    return fields
