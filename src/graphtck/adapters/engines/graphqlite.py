"""The SQLite extension GraphQLite. It returns JSON, so elements are told from maps by shape."""

import json
import re
import sqlite3
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from graphtck.adapters.engines.shapes import converted, path_or_map, result_of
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
from graphtck.errors import UsageError
from graphtck.support.loading import import_extra

_ERROR_TYPE = re.compile(r"(\w+Error|EntityNotFound|ParameterMissing|Constraint\w+Failed):")
# Its third code, EXECUTION_ERROR, also covers what is found while a query is translated to SQL.
_COMPILE_TIME_CODES = ("PARSE_ERROR", "VALIDATION_ERROR")


class GraphQLiteEngine(EngineAdapter):
    name = "graphqlite"
    blind_spots = (
        BlindSpot.ERROR_TYPE,
        BlindSpot.PHASE,
        BlindSpot.EMPTY_COLUMNS,
        BlindSpot.TEMPORAL_TYPES,
    )

    def __init__(self) -> None:
        self._extension = import_extra("graphqlite", "graphqlite").loadable_path()
        if not hasattr(sqlite3.Connection, "enable_load_extension"):
            raise UsageError(
                "graphqlite is a SQLite extension, and this Python's sqlite3 cannot load "
                "extensions. Install graphtck in one that can, such as Debian's or conda-forge's."
            )
        # It compiles Cypher to SQL, so its results depend on the version of SQLite.
        self.version = f"{version('graphqlite')} on SQLite {sqlite3.sqlite_version}"
        self._connection = self._connect()

    def reset(self) -> None:
        self._connection.close()
        self._connection = self._connect()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        try:
            arguments = query, json.dumps(plain_parameters(parameters))
            (answer,) = self._connection.execute("SELECT cypher(?, ?)", arguments).fetchone()
        except sqlite3.Error as error:
            raise _refusal(str(error)) from None
        records = json.loads(answer, strict=False)
        # A query without RETURN answers with one object, a summary of its writes.
        return result_of(records, _value) if isinstance(records, list) else Result()

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.enable_load_extension(True)
        connection.load_extension(self._extension)
        return connection


def _refusal(text: str) -> QueryError | UnsupportedError:
    try:
        error = json.loads(text, strict=False)
    except ValueError:
        error = {}
    message, code = error.get("error", text), error.get("code")
    if code == "NOT_IMPLEMENTED":
        return UnsupportedError(message)
    named = _ERROR_TYPE.match(message)
    phase = Phase.COMPILE_TIME if code in _COMPILE_TIME_CODES else None
    return QueryError(message, named[1] if named else None, phase)


def _value(value: Any) -> Value:
    return converted(value, _read)


def _read(fields: dict[str, Any]) -> Value:
    match fields:
        case {"id": id_, "labels": list(labels), "properties": dict(held), **rest} if not rest:
            return Node(labels, held, id_)
        case {"type": str(kind), "startNode": start, "endNode": end, "properties": dict(held)}:
            return Relationship(kind, held, fields.get("id"), start, end)
        case {"nodes": _, "rels": _, **rest} if not rest:
            return path_or_map(fields, "rels")
        case {"_iso8601": str(duration)}:
            return Temporal(duration)
    return fields
