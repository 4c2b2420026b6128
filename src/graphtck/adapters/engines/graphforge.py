"""The embedded engine GraphForge. It returns Arrow tables, whose structs are told by shape."""

import re
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

from graphtck.adapters.engines.shapes import path_or_map
from graphtck.cypher import temporal_text as text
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

_WRITE_SUMMARY = [
    "nodes_created",
    "edges_created",
    "nodes_deleted",
    "edges_deleted",
    "properties_set",
    "properties_removed",
]
# Most of its runtime errors name no category, and so have no type.
_RUNTIME_TYPES = {"DeletedEntityAccess:": "EntityNotFound", "InvalidArgumentValue:": "TypeError"}
_UNSUPPORTED = re.compile(r"not (yet )?(supported|implemented)|^unsupported", re.IGNORECASE)


class GraphForgeEngine(EngineAdapter):
    name = "graphforge"
    blind_spots = (BlindSpot.ERROR_TYPE,)

    def __init__(self) -> None:
        self._graphforge = import_extra("graphforge", "graphforge")
        self.version = version("graphforge")
        self._graph = self._graphforge.GraphForge()

    def reset(self) -> None:
        self._graph.close()
        self._graph = self._graphforge.GraphForge()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        try:
            table = self._graph.execute(query, plain_parameters(parameters))
        except self._graphforge.GraphForgeError as error:
            raise self._refusal(error) from None
        if table.column_names == _WRITE_SUMMARY:
            return Result()
        columns = [[_value(cell) for cell in column] for column in table.columns]
        return Result(table.column_names, list(zip(*columns, strict=True)))

    def close(self) -> None:
        self._graph.close()

    def _refusal(self, error: Exception) -> QueryError | UnsupportedError:
        message = str(error)
        if _UNSUPPORTED.search(message):
            return UnsupportedError(message)
        if isinstance(error, self._graphforge.ParseError | self._graphforge.PlanError):
            kind = "ProcedureError" if message.startswith("ProcedureNotFound") else "SyntaxError"
            return QueryError(message, kind, Phase.COMPILE_TIME)
        kinds = (kind for category, kind in _RUNTIME_TYPES.items() if category in message)
        return QueryError(message, next(kinds, None), Phase.RUNTIME)


def _value(scalar: Any) -> Any:
    if not scalar.is_valid:
        return None
    kind = type(scalar).__name__
    if kind == "StructScalar":
        return _struct(scalar)
    if kind.endswith("ListScalar"):
        return [_value(item) for item in scalar.values]
    if kind == "Time64Scalar":
        return Temporal(text.time_text(scalar.value))
    return scalar.as_py()


def _struct(struct: Any) -> Any:
    names = list(struct)
    if "__het_tag" in names:
        return _variant(struct, names)
    if temporal := _temporal(struct, names):
        return Temporal(temporal)
    # A property may have the name of one of an element's own fields, so go by position.
    values = [_value(struct[index]) for index in range(len(names))]
    fields = dict(zip(names, values, strict=True))
    if names[:2] == ["node_uuid", "labels"]:
        # A property named `labels` overwrites them, and need not be a list.
        held = values[1] if isinstance(values[1], list) else []
        labels = [label for label in held if isinstance(label, str)]
        return values[0] and Node(labels, _properties(names[2:], values[2:]), values[0])
    if names[:4] == ["edge_uuid", "src_uuid", "dst_uuid", "rel_type"]:
        properties = _properties(names[4:], values[4:])
        return values[0] and Relationship(values[3] or "", properties, *values[:3])
    if names == ["nodes", "relationships"]:
        return path_or_map(fields)
    return fields


def _properties(names: list[str], values: list[Value]) -> dict[str, Value]:
    """Every element has a field for each property of the graph, null where it lacks that one."""
    return {name: value for name, value in zip(names, values, strict=True) if value is not None}


def _variant(struct: Any, names: list[str]) -> Any:
    """An item of a list of mixed types: a tag, and a field for each type that it might have."""
    for name in names:
        if name not in ("__het_tag", "__het_key") and struct[name].is_valid:
            value = _value(struct[name])
            if name == "__het_map":
                return {entry["__het_mkey"]: entry["__het_mval"] for entry in value}
            return value
    return None


def _temporal(struct: Any, names: list[str]) -> str | None:
    def number(name: str) -> int:
        return int(struct[name].value if name == "time" else struct[name].as_py())

    if names == ["epoch_day"]:
        return text.epoch_date_text(number("epoch_day"))
    if names == ["months", "days", "seconds", "nanos"]:
        nanos = number("seconds") * text.NANOS + number("nanos")
        return text.duration_text(number("months"), number("days"), nanos)
    if "time" not in names or type(struct["time"]).__name__ != "Time64Scalar":
        return None
    if names not in (["time", "offset"], ["date", "time"], ["date", "time", "offset", "zone"]):
        return None
    date = f"{text.epoch_date_text(number('date'))}T" if "date" in names else ""
    zone = struct["zone"].as_py() if "zone" in names else None
    offset = text.offset_text(number("offset"), zone) if "offset" in names else ""
    return date + text.time_text(number("time")) + offset
