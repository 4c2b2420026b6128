"""Bolt's values as the engine's, and back."""

from collections.abc import Callable
from typing import Any

from graphtck import engine
from graphtck.bolt import structures as bolt
from graphtck.engine.temporal import zones
from graphtck.engine.temporal.calendar import DAY, SECOND
from graphtck.errors import InvalidInputError


def to_engine(value: Any) -> Any:
    """Raises `InvalidInputError` for a time or a point that cannot exist."""
    convert = _TO_ENGINE.get(type(value))
    try:
        return convert(value) if convert else value
    except engine.CypherError as error:
        raise InvalidInputError(type(value).__name__, error.message) from None


def to_bolt(value: Any) -> Any:
    convert = _TO_BOLT.get(type(value))
    return convert(value) if convert else value


def _time_of_day(nanoseconds: int) -> int:
    if not 0 <= nanoseconds < DAY:
        raise InvalidInputError("time", f"a day has no nanosecond {nanoseconds}")
    return nanoseconds


def _offset(seconds: int) -> int:
    if abs(seconds) > zones.MAX_OFFSET_SECONDS:
        raise InvalidInputError("offset", f"{seconds} seconds is more than 18 hours")
    return seconds


def _nanos(value: Any) -> int:
    return int(value.seconds * SECOND + value.nanoseconds)


def _datetime(value: engine.DateTime) -> bolt.DateTime | bolt.ZonedDateTime:
    seconds, nanoseconds = divmod(value.epoch_nanos, SECOND)
    if isinstance(value.zone, str):
        return bolt.ZonedDateTime(seconds, nanoseconds, value.zone)
    return bolt.DateTime(seconds, nanoseconds, value.offset)


def _point(value: engine.Point) -> bolt.Point2D | bolt.Point3D:
    kind: Any = bolt.Point2D if len(value.coordinates) == 2 else bolt.Point3D
    point: bolt.Point2D | bolt.Point3D = kind(value.srid, *value.coordinates)
    return point


def _relationship(link: engine.Relationship) -> bolt.Relationship:
    ids = link.element_id, link.start_element_id, link.end_element_id
    properties = to_bolt(link.properties)
    return bolt.Relationship(link.id, link.start, link.end, link.type, properties, *ids)


_TO_ENGINE: dict[type, Callable[[Any], Any]] = {
    list: lambda items: [to_engine(item) for item in items],
    dict: lambda entries: {key: to_engine(item) for key, item in entries.items()},
    bolt.Date: lambda v: engine.Date.of(v.days, 0),
    bolt.LocalTime: lambda v: engine.LocalTime.of(0, _time_of_day(v.nanoseconds)),
    bolt.Time: lambda v: engine.Time.of(0, _time_of_day(v.nanoseconds), _offset(v.offset_seconds)),
    bolt.LocalDateTime: lambda v: engine.LocalDateTime.from_epoch(_nanos(v), 0),
    bolt.DateTime: lambda v: engine.DateTime.from_epoch(_nanos(v), _offset(v.offset_seconds)),
    bolt.ZonedDateTime: lambda v: engine.DateTime.from_epoch(_nanos(v), zones.parse_zone(v.zone)),
    bolt.Duration: lambda v: engine.Duration(v.months, v.days, _nanos(v)),
    bolt.Point2D: lambda v: engine.Point(v.srid, (v.x, v.y)),
    bolt.Point3D: lambda v: engine.Point(v.srid, (v.x, v.y, v.z)),
}
_TO_BOLT: dict[type, Callable[[Any], Any]] = {
    list: lambda items: [to_bolt(item) for item in items],
    tuple: lambda items: [to_bolt(item) for item in items],
    dict: lambda entries: {key: to_bolt(item) for key, item in entries.items()},
    engine.Date: lambda v: bolt.Date(v.days),
    engine.LocalTime: lambda v: bolt.LocalTime(v.nanos),
    engine.Time: lambda v: bolt.Time(v.nanos, v.offset),
    engine.LocalDateTime: lambda v: bolt.LocalDateTime(*divmod(v.epoch_nanos, SECOND)),
    engine.DateTime: _datetime,
    engine.Duration: lambda v: bolt.Duration(v.months, v.days, *divmod(v.nanos, SECOND)),
    engine.Point: _point,
    engine.Node: lambda v: bolt.Node(v.id, sorted(v.labels), to_bolt(v.properties), v.element_id),
    engine.Relationship: _relationship,
    engine.Path: lambda v: bolt.Path.through(to_bolt(v.nodes), to_bolt(v.relationships)),
}
