"""ArcadeDB, embedded. Its Java objects are read directly: the Python binding drops nanoseconds."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from types import SimpleNamespace
from typing import Any

from graphtck.adapters.engines.shapes import path_or_map, result_of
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

_CYPHER = "com.arcadedb.query.opencypher"
_CLASSES = [
    *(f"java.lang.{n}" for n in ("Boolean", "Exception", "Long", "String")),
    *(f"java.util.{n}" for n in ("ArrayList", "Collection", "LinkedHashMap", "Map")),
    "java.time.temporal.Temporal",
    "com.arcadedb.database.DatabaseFactory",
    "com.arcadedb.graph.Edge",
    "com.arcadedb.graph.Vertex",
    f"{_CYPHER}.Labels",
    f"{_CYPHER}.temporal.CypherTemporalValue",
    f"{_CYPHER}.traversal.TraversalPath",
]
# By the category that a message starts with, or else by the exception's class.
_ERROR_TYPES = {
    "TypeError": "TypeError",
    "ArgumentError": "ArgumentError",
    "SemanticError": "SemanticError",
    "DeleteConnectedNode": "ConstraintVerificationFailed",
    "DeletedEntityAccess": "EntityNotFound",
    "ArithmeticErrorException": "ArithmeticError",
    "CommandParameterMissingException": "ParameterMissing",
    "CommandParsingException": "SyntaxError",
    "CommandSemanticException": "SyntaxError",
    "InvalidPropertyTypeException": "TypeError",
    "RecordNotFoundException": "EntityNotFound",
}
# CommandSemanticException is thrown in both phases.
_PHASES = {
    "CommandParsingException": Phase.COMPILE_TIME,
    "CommandExecutionException": Phase.RUNTIME,
    "ArithmeticErrorException": Phase.RUNTIME,
}
_UNSUPPORTED = re.compile(r"not (yet )?(supported|implemented)", re.IGNORECASE)


@cache
def _java() -> Any:
    """Start the JVM, once in a process, and look up its classes by their simple names."""
    jvm = import_extra("arcadedb_embedded.jvm", "arcadedb")
    jpype = import_extra("jpype", "arcadedb")
    # Left alone, it writes logs into the working directory.
    crash_log = os.path.join(tempfile.gettempdir(), "hs_err_pid%p.log")
    os.environ.setdefault("ARCADEDB_JVM_ERROR_FILE", crash_log)
    options = [f"-Djava.util.logging.config.file={os.devnull}", "-XX:TieredStopAtLevel=1"]
    jvm.start_jvm(heap_size="2g", jvm_args=options)
    classes = {name.rpartition(".")[2]: jpype.JClass(name) for name in _CLASSES}
    return SimpleNamespace(jpype=jpype, **classes)


class ArcadeDBEngine(EngineAdapter):
    name = "arcadedb"
    # A vertex holds a time or a duration as a string.
    blind_spots = (
        BlindSpot.ERROR_TYPE,
        BlindSpot.PHASE,
        BlindSpot.EMPTY_COLUMNS,
        BlindSpot.TEMPORAL_TYPES,
    )

    def __init__(self) -> None:
        _java()
        self.version = version("arcadedb-embedded")
        self._folder = tempfile.mkdtemp()
        self._database: Any = None
        self.reset()

    def reset(self) -> None:
        self._drop()
        self._database = _java().DatabaseFactory(os.path.join(self._folder, "graph")).create()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        arguments = _to_java(plain_parameters(parameters))
        database, phase = self._database, None
        database.begin()
        try:
            cursor = database.command("opencypher", query, arguments)
            phase = Phase.RUNTIME
            records = [
                {str(k): row.getProperty(k) for k in row.getPropertyNames()} for row in cursor
            ]
            result = result_of(records, _value)
            database.commit()
        except _java().Exception as error:
            if database.isTransactionActive():
                database.rollback()
            raise _refusal(error, phase) from None
        return result

    def close(self) -> None:
        self._drop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _drop(self) -> None:
        database, self._database = self._database, None
        if database is not None:
            database.drop()


def _refusal(error: Any, phase: Phase | None) -> QueryError | UnsupportedError:
    # This wrapper only repeats the query.
    while str(error.getMessage()).startswith("Error executing") and error.getCause() is not None:
        error, phase = error.getCause(), Phase.RUNTIME
    message, exception = str(error.getMessage()), str(error.getClass().getSimpleName())
    if _UNSUPPORTED.search(message):
        return UnsupportedError(message)
    kind = _ERROR_TYPES.get(message.partition(":")[0]) or _ERROR_TYPES.get(exception)
    return QueryError(message, kind, phase or _PHASES.get(exception))


def _to_java(value: Value) -> Any:
    java = _java()
    if isinstance(value, Mapping):
        entries = java.LinkedHashMap()
        for key, item in value.items():
            entries.put(key, _to_java(item))
        return entries
    if isinstance(value, list):
        return java.ArrayList([_to_java(item) for item in value])
    return java.Long(value) if type(value) is int else value


def _value(value: Any) -> Any:
    java = _java()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, java.Boolean):
        return bool(value)
    if isinstance(value, str | java.String):
        return str(value)
    if isinstance(value, float | int):
        return value
    if isinstance(value, java.CypherTemporalValue | java.Temporal):
        return Temporal(str(value))
    if isinstance(value, java.Vertex):
        labels = [str(label) for label in java.Labels.getLabels(value)]
        return Node(labels, _properties(value), str(value.getIdentity()))
    if isinstance(value, java.Edge):
        ids = map(str, (value.getIdentity(), value.getOut(), value.getIn()))
        return Relationship(str(value.getTypeName()), _properties(value), *ids)
    if isinstance(value, java.TraversalPath):
        nodes, links = _value(value.getVertices()), _value(value.getEdges())
        return path_or_map({"nodes": nodes, "relationships": links})
    if isinstance(value, java.Map):
        return {str(key): _value(item) for key, item in value.items()}
    if isinstance(value, java.Collection | java.jpype.JArray):
        return [_value(item) for item in value]
    return value


def _properties(element: Any) -> dict[str, Value]:
    return {str(name): _value(element.get(name)) for name in element.getPropertyNames()}
