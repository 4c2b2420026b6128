"""Helps the adapters of engines that return elements and rows as plain dicts."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from graphtck.cypher import temporal_text
from graphtck.cypher.adapter import Result
from graphtck.cypher.values import Node, Path, Relationship, Value
from graphtck.errors import BadReplyError


def converted(value: Any, read: Callable[[dict[str, Any]], Value]) -> Value:
    """A value of Python's own types as one of the suite. `read` tells what a dict stands for."""
    match value:
        case datetime.date() | datetime.time() | datetime.timedelta():
            return temporal_text.from_python(value)
        case list():
            return [converted(item, read) for item in value]
        case dict():
            return read({key: converted(item, read) for key, item in value.items()})
    scalar: Value = value
    return scalar


def path_or_map(fields: dict[str, Any], links: str = "relationships") -> Value:
    """The path that the fields describe. If they describe none, the judge gets to see them."""
    nodes, relationships = fields["nodes"], fields[links]
    if _all(nodes, Node) and _all(relationships, Relationship):
        with suppress(ValueError):
            return Path.through(nodes, relationships)
    return fields


def result_of(records: Sequence[Mapping[str, Any]], convert: Callable[[Any], Value]) -> Result:
    """Rows that come as dicts. Without a row, nothing tells the columns."""
    if not records:
        return Result(None)
    columns = list(records[0])
    if any(record.keys() != records[0].keys() for record in records):
        raise BadReplyError("the rows do not all have the same columns")
    return Result(columns, [[convert(record[name]) for name in columns] for record in records])


def _all(items: object, kind: type) -> bool:
    return isinstance(items, list) and all(isinstance(item, kind) for item in items)
