"""Copying values between the caller and the engine, so that the two never share state."""

from __future__ import annotations

import enum
import numbers
from collections.abc import Mapping
from typing import Any

from graphtck.engine.errors import CypherError
from graphtck.engine.limits import MAX_DEPTH, spend, too_deep
from graphtck.engine.records import NodeRecord, PathRecord, Record, RelationshipRecord
from graphtck.engine.results import Node, Path, Relationship
from graphtck.engine.spatial import Point
from graphtck.engine.store import Store
from graphtck.engine.temporal.duration import Duration
from graphtck.engine.temporal.instants import INSTANT_TYPES
from graphtck.engine.values import MAX_INTEGER, MIN_INTEGER
from graphtck.errors import InvalidInputError

_IMMUTABLE = frozenset({type(None), bool, float, str, bytes, Point, Duration, *INSTANT_TYPES})
_COLLECTIONS = frozenset({dict, list, tuple, range})


def to_python(value: Any, depth: int = 0) -> Any:
    kind = type(value)
    if kind is int or kind in _IMMUTABLE:
        return value
    if depth >= MAX_DEPTH:
        raise too_deep("A value")
    if kind is PathRecord:
        return Path(tuple(to_python(value.nodes())), tuple(to_python(list(value.relationships))))
    if isinstance(value, Record):
        return copy_record(value)
    spend(len(value))
    if kind is list:
        return [to_python(item, depth + 1) for item in value]
    return {key: to_python(item, depth + 1) for key, item in value.items()}


def copy_record(record: Record) -> Any:
    """A deleted node or relationship keeps its id, and has lost its labels and properties."""
    stored = {} if record.deleted else record.properties
    properties = {key: list(v) if type(v) is list else v for key, v in stored.items()}
    if isinstance(record, NodeRecord):
        return Node(record.id, frozenset(() if record.deleted else record.labels), properties)
    assert isinstance(record, RelationshipRecord)
    return Relationship(record.id, record.type, record.start.id, record.end.id, properties)


def from_python(value: Any, where: str, store: Store, depth: int = 0) -> Any:
    """Raises `InvalidInputError`, which names the part of the value that Cypher cannot hold."""
    kind = type(value)
    if kind in _IMMUTABLE:
        return value
    if kind in _COLLECTIONS:
        return _collection(value, where, store, depth)
    if isinstance(value, enum.Enum):
        return from_python(value.value, where, store, depth)
    if isinstance(value, int | numbers.Integral):
        integer = int.__index__(value) if isinstance(value, int) else int(value)
        if not MIN_INTEGER <= integer <= MAX_INTEGER:
            raise InvalidInputError(where, "the integer does not fit in 64 bits")
        return integer
    # The base class's own method gives what a subclass holds, not how it prints.
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, float):
        return float.__float__(value)
    if isinstance(value, bytes | bytearray):
        return bytes(memoryview(value))
    if isinstance(value, Node | Relationship):
        table = store.nodes if isinstance(value, Node) else store.relationships
        if value.id not in table.all.by_id:
            raise InvalidInputError(where, f"the graph has no such {kind.__name__.lower()}")
        return table.all.by_id[value.id]
    return _other(value, where, store, depth)


def _other(value: Any, where: str, store: Store, depth: int) -> Any:
    from graphtck.engine import foreign

    name = type(value).__name__
    try:
        converted = foreign.convert(value)
    except (CypherError, TypeError, ValueError) as error:
        problem = getattr(error, "message", error)
        raise InvalidInputError(where, f"this {name} cannot be converted: {problem}") from None
    if converted is not None:
        return converted
    # Another subclass of tuple may mean anything, as the driver's durations and points do.
    is_named_tuple = isinstance(value, tuple) and hasattr(value, "_fields")
    is_element = foreign.is_from_driver(value, "graph", "Node", "Relationship")
    if is_named_tuple or (isinstance(value, Mapping | list) and not is_element):
        return _collection(value, where, store, depth)
    raise InvalidInputError(
        where,
        f"Cypher has no value like {name}; pass None, a bool, int, float, str, bytes, list, dict, "
        "date, time, datetime, timedelta or Point",
    )


def _collection(value: Any, where: str, store: Store, depth: int) -> Any:
    if depth >= MAX_DEPTH:
        problem = f"the value holds itself, or is nested more than {MAX_DEPTH} levels deep"
        raise InvalidInputError(where.partition("[")[0], problem)
    is_map, items = isinstance(value, Mapping), {}
    for key, item in value.items() if is_map else enumerate(value):
        spend()
        if is_map and type(key) is not str:
            if not isinstance(key, str):
                raise InvalidInputError(where, f"the keys of a map must be strings, not {key!r}")
            key = str.__str__(key)
        if type(item) not in _IMMUTABLE:
            item = from_python(item, f"{where}[{key!r:.100}]", store, depth + 1)
        items[key] = item
    return items if is_map else list(items.values())
