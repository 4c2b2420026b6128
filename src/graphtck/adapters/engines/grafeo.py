"""The embedded engine Grafeo. It returns plain dicts, so elements are told from maps by keys."""

import sys
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from graphtck.adapters.engines.shapes import converted, path_or_map
from graphtck.cypher import temporal_text
from graphtck.cypher.adapter import (
    BlindSpot,
    EngineAdapter,
    LimitError,
    Phase,
    QueryError,
    Result,
    UnsupportedError,
    plain_parameters,
)
from graphtck.cypher.values import Node, Relationship, Temporal, Value
from graphtck.errors import UsageError
from graphtck.support.loading import import_extra

# By an error's GQL status. The others, such as "invalid value", stand for several types.
_ERRORS = {
    "42000": ("SyntaxError", Phase.COMPILE_TIME),
    "42001": ("SyntaxError", Phase.COMPILE_TIME),
    "42002": ("SyntaxError", Phase.COMPILE_TIME),
    "22003": ("ArithmeticError", Phase.RUNTIME),
    "22012": ("ArithmeticError", Phase.RUNTIME),
    "22G03": ("TypeError", None),
}
_OLDEST_PYTHON = 3, 12
_TIMEOUT, _UNSUPPORTED = "GRAFEO-Q003", "GRAFEO-Q004"


class GrafeoEngine(EngineAdapter):
    name = "grafeo"
    blind_spots = (BlindSpot.ERROR_TYPE, BlindSpot.PHASE)

    def __init__(self) -> None:
        if sys.version_info < _OLDEST_PYTHON:
            raise UsageError(
                "grafeo needs Python 3.12 or newer. With such a Python, in a clone of graphtck, "
                'run: pip install ".[grafeo]"'
            )
        self._grafeo = import_extra("grafeo", "grafeo")
        self.version = version("grafeo")
        self._graph = self._grafeo.GrafeoDB()

    def reset(self) -> None:
        self._graph.close()
        self._graph = self._grafeo.GrafeoDB()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        try:
            result = self._graph.execute_cypher(query, plain_parameters(parameters) or None)
        except self._grafeo.GrafeoError as error:
            raise refusal(error) from None
        columns = result.columns
        rows = [[convert(row[name]) for name in columns] for row in result]
        return Result(columns, rows if columns else [])

    def close(self) -> None:
        self._graph.close()


def refusal(error: Any) -> Exception:
    message = str(error).partition("\n")[0]
    if error.error_code == _UNSUPPORTED:
        return UnsupportedError(message)
    if error.error_code == _TIMEOUT:
        return LimitError(message)
    return QueryError(message, *_ERRORS.get(error.gql_status, ()))


def convert(value: Any) -> Value:
    """A value of the binding as one of the suite."""
    return converted(value, _read)


def _read(fields: dict[str, Any]) -> Value:
    match fields:
        case {"_id": int(id_), "_labels": list(labels), **held}:
            return Node(labels, held, id_)
        case {"_id": int(id_), "_type": str(kind), "_source": start, "_target": end, **held}:
            return Relationship(kind, held, id_, start, end)
        case {"nodes": _, "edges": _, **rest} if not rest:
            return path_or_map(fields, "edges")
        case {"months": int(months), "days": int(days), "nanos": int(nanos), **rest} if not rest:
            return Temporal(temporal_text.duration_text(months, days, nanos))
    return fields
