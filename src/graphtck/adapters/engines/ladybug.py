"""The embedded engine LadybugDB, in a graph of the kind ANY, which needs no tables declared."""

import datetime
import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from importlib.metadata import version
from typing import Any

from graphtck.adapters.engines.shapes import path_or_map
from graphtck.cypher import temporal_text
from graphtck.cypher.adapter import (
    BlindSpot,
    EngineAdapter,
    LimitError,
    Phase,
    QueryError,
    Result,
    plain_parameters,
)
from graphtck.cypher.values import Node, Relationship, Value
from graphtck.support.loading import import_extra

# A message starts with the class of the exception. Most classes stand for several types.
_ERRORS = {
    "Parser exception": ("SyntaxError", Phase.COMPILE_TIME),
    "Binder exception": ("SyntaxError", Phase.COMPILE_TIME),
    "Catalog exception": ("SyntaxError", Phase.COMPILE_TIME),
    "Overflow exception": ("ArithmeticError", None),
}
_OUT_OF_MEMORY = "Buffer manager exception"
_POOL_BYTES, _DATABASE_BYTES = 2**28, 2**30
# The tables of such a graph, whose names stand in for a label that is absent or not fetched.
_NODES, _RELATIONSHIPS = "_nodes", "_edges"


class LadybugEngine(EngineAdapter):
    name = "ladybug"
    # A stored date is JSON, in which it is a string.
    blind_spots = (BlindSpot.ERROR_TYPE, BlindSpot.PHASE, BlindSpot.TEMPORAL_TYPES)

    def __init__(self) -> None:
        self._ladybug = import_extra("ladybug", "ladybug")
        self.version = version("ladybug")
        self._open()

    def reset(self) -> None:
        self.close()
        self._open()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        try:
            result = self._connection.execute(query, plain_parameters(parameters))
            if isinstance(result, list):
                raise QueryError("the query has several statements")
            rows, kinds = result.get_all(), result.get_column_data_types()
        except (RuntimeError, IndexError) as error:
            raise refusal(str(error)) from None
        return Result(result.get_column_names(), [list(map(convert, row, kinds)) for row in rows])

    def close(self) -> None:
        self._connection.close()
        self._database.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _open(self) -> None:
        # A database in memory writes the file of a named graph into the working directory.
        self._folder = tempfile.mkdtemp()
        self._database = self._ladybug.Database(
            os.path.join(self._folder, "database"),
            buffer_pool_size=_POOL_BYTES,
            max_db_size=_DATABASE_BYTES,
            max_num_threads=1,
        )
        self._connection = self._ladybug.Connection(self._database)
        self._connection.execute("CREATE GRAPH graphtck ANY; USE GRAPH graphtck")


def refusal(text: str) -> Exception:
    message = text.partition("\n")[0]
    category = message.partition(":")[0]
    if category == _OUT_OF_MEMORY:
        return LimitError(message)
    return QueryError(message, *_ERRORS.get(category, ()))


def convert(value: Any, kind: str) -> Any:
    """A value of the binding as one of the suite. `kind` is its type, such as `JSON[]`."""
    if value is None:
        return None
    if isinstance(value, list):
        return [convert(item, kind.rpartition("[")[0]) for item in value]
    if isinstance(value, dict):
        if kind in _ELEMENTS:
            return _ELEMENTS[kind](value)
        kinds = _field_types(kind)
        return {key: convert(item, kinds.get(key, "")) for key, item in value.items()}
    if kind == "JSON" and isinstance(value, str):
        # A string comes without its quotes, so one that reads as JSON cannot be told from that.
        with suppress(ValueError):
            return json.loads(value)
    if isinstance(value, Decimal):
        return int(value) if kind.endswith("INT128") else float(value)
    if isinstance(value, datetime.date | datetime.timedelta):
        return temporal_text.from_python(value)
    return value


def _field_types(struct: str) -> dict[str, str]:
    """From a type such as `STRUCT(a INT64, b STRUCT(c JSON, d NODE)[])`."""
    fields, depth = [""], 0
    for piece in re.split(r"(, |[()])", struct.removeprefix("STRUCT(").removesuffix(")")):
        depth += (piece == "(") - (piece == ")")
        if piece == ", " and not depth:
            fields.append("")
        else:
            fields[-1] += piece
    return {name: kind for name, _, kind in (field.partition(" ") for field in fields)}


def _id(fields: Mapping[str, int]) -> str:
    return f"{fields['table']}:{fields['offset']}"


def _properties(element: Mapping[str, Any]) -> dict[str, Value]:
    """A property that is null is absent, as in any of its tables."""
    held = json.loads(element.get("data") or "{}", strict=False)
    return {key: value for key, value in held.items() if value is not None}


def _node(node: Mapping[str, Any]) -> Node | None:
    if node["_ID"] is None:
        return None
    labels = (node.get("label") or []) if node["_LABEL"] == _NODES else node["_LABEL"]
    return Node([label for label in labels if label != _NODES], _properties(node), _id(node["_ID"]))


def _relationship(link: Mapping[str, Any]) -> Relationship | None:
    if link["_ID"] is None:
        return None
    kind = link.get("label") if link["_LABEL"] == _RELATIONSHIPS else link["_LABEL"]
    return Relationship(
        kind or "", _properties(link), *(_id(link[k]) for k in ("_ID", "_SRC", "_DST"))
    )


def _path(path: Mapping[str, Any]) -> Value:
    nodes, links = list(map(_node, path["_NODES"])), list(map(_relationship, path["_RELS"]))
    # The variable of a relationship with a range has this type too, without the nodes at its ends.
    if len(nodes) < len(links) or not nodes:
        return links
    return path_or_map({"nodes": nodes, "relationships": links})


_ELEMENTS = {"NODE": _node, "REL": _relationship, "RECURSIVE_REL": _path}
