"""Building temporal values from maps of fields, from other values, and by truncation."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from graphtck.engine.errors import argument_error, type_error
from graphtck.engine.temporal import calendar, zones
from graphtck.engine.temporal.calendar import DAY, HOUR, MINUTE, SECOND, within
from graphtck.engine.temporal.duration import UNITS, Duration, exact
from graphtck.engine.temporal.instants import DateTime, Instant, LocalDateTime
from graphtck.engine.temporal.zones import Zone

Fields = dict[str, Any]

# The ways to name a day: the fields, how to read them from a day, and how to make a day of them.
_CALENDARS: list[tuple[tuple[str, ...], Callable[[int], tuple[int, ...]], Callable[..., int]]] = [
    (("year", "month", "day"), calendar.civil, calendar.from_civil),
    (("year", "week", "dayofweek"), calendar.week_date, calendar.from_week_date),
    (("year", "quarter", "dayofquarter"), calendar.quarter_date, calendar.from_quarter_date),
    (("year", "ordinalday"), calendar.ordinal_date, calendar.from_ordinal_date),
]
_DATE_FIELDS = {name for names, _, _ in _CALENDARS for name in names}
_CLOCK = {"hour": (HOUR, 23), "minute": (MINUTE, 59), "second": (SECOND, 59)}
_FRACTIONS = {"millisecond": 10**6, "microsecond": 10**3, "nanosecond": 1}
_EPOCHS = {"epochseconds": SECOND, "epochmillis": 10**6}
_NUMBERS = {*_DATE_FIELDS, *_CLOCK, *_FRACTIONS, *_EPOCHS}

_TIME_UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": SECOND, **_FRACTIONS}
_DATE_UNITS: dict[str, Callable[[int], int]] = {
    "millennium": lambda days: calendar.first_of(calendar.civil(days)[0] // 1000 * 1000),
    "century": lambda days: calendar.first_of(calendar.civil(days)[0] // 100 * 100),
    "decade": lambda days: calendar.first_of(calendar.civil(days)[0] // 10 * 10),
    "year": lambda days: calendar.first_of(calendar.civil(days)[0]),
    "weekyear": lambda days: calendar.first_of_week_year(calendar.week_date(days)[0]),
    "quarter": lambda days: days - calendar.quarter_date(days)[2] + 1,
    "month": lambda days: days - calendar.civil(days)[2] + 1,
    "week": lambda days: days - calendar.weekday(days) + 1,
}


def from_map(kind: type[Instant], given: Mapping[str, Any], now: int) -> Instant:
    fields = _checked(kind, given)
    zone = zones.parse_zone(fields["timezone"]) if "timezone" in fields else None
    if zone is not None and len(fields) == 1:
        return kind.from_epoch(now, zone)
    for name, unit in _EPOCHS.items():
        if name in fields:
            fields["datetime"] = DateTime.from_epoch(fields[name] * unit, 0)
    date = _source(fields, "date")
    time = _source(fields, "time")
    if not kind.has_date:
        days = now // DAY if time is None or not time.has_date else time.days
    else:
        days = _day(fields, date)
    nanos = _time_of_day(fields, time, required=not kind.has_date)
    if time is None or not time.has_zone or not kind.has_zone:
        return kind.of(days, nanos, zone or 0)
    value = kind.of(days, nanos, time.zone, time.offset)
    if zone is None:
        return value
    return kind.from_epoch(value.epoch_nanos, zone if kind.has_date else _fixed(zone, now))


def from_instant(kind: type[Instant], value: Instant, now: int) -> Instant:
    selector = "date" * kind.has_date + "time" * kind.has_time
    return from_map(kind, {selector: value}, now)


def truncate(
    kind: type[Instant], unit: str, value: Instant, given: Mapping[str, Any], now: int
) -> Instant:
    """Cut the value down to a unit, and then set the given fields. A new zone keeps the clock."""
    unit = unit.lower()
    days, nanos = value.days, 0
    if (kind.has_date and not value.has_date) or not (kind.has_date or value.has_time):
        raise argument_error(f"A {value.function} cannot be truncated to a {kind.function}")
    if unit in _DATE_UNITS and kind.has_date:
        days = _DATE_UNITS[unit](days)
    elif unit == "day" or (unit in _TIME_UNITS and kind.has_time and value.has_time):
        nanos = value.nanos - value.nanos % _TIME_UNITS[unit]
    else:
        raise argument_error(f"{kind.function}.truncate() cannot cut this value to {unit!r}")
    fields = _checked(kind, given)
    if fields.keys() & _FRACTIONS:
        # A smaller fraction adds to what the truncation kept.
        if unit in ("millisecond", "microsecond"):
            fields.setdefault("millisecond", nanos % SECOND // 10**6)
        if unit == "microsecond":
            fields.setdefault("microsecond", nanos % 10**6 // 10**3)
    base = LocalDateTime(days, nanos)
    zone = value.zone if kind.has_date else value.offset
    if "timezone" in fields:
        zone = zones.parse_zone(fields["timezone"])
    zone = zone if kind.has_date else _fixed(zone, now)
    return kind.of(_day(fields, base), _time_of_day(fields, base), zone, value.offset)


def duration_from_map(given: Mapping[str, Any]) -> Duration:
    if not given:
        raise argument_error("A duration needs at least one field")
    amounts = {}
    for name, amount in given.items():
        if name.lower() not in UNITS:
            raise argument_error(f"A duration has no field {name!r}")
        if type(amount) not in (int, float):
            raise type_error(f"The field {name!r} of a duration must be a number")
        amounts[name.lower()] = exact(amount)
    return Duration.from_units(amounts)


def _fixed(zone: Zone, now: int) -> int:
    return zones.offset_at(zone, now // SECOND)


def _checked(kind: type[Instant], given: Mapping[str, Any]) -> Fields:
    allowed = {"timezone"}
    if kind.has_date:
        allowed |= {"date", *_DATE_FIELDS}
    if kind.has_time:
        allowed |= {"time", *_CLOCK, *_FRACTIONS}
    if kind.has_date and kind.has_time:
        allowed |= {"datetime", *(_EPOCHS if kind.has_zone else ())}
    fields = {}
    for name, value in given.items():
        key = name.lower()
        if key not in allowed:
            raise argument_error(f"A {kind.function} has no field {name!r}")
        if key in _NUMBERS and value is None:
            continue
        if key in _NUMBERS and type(value) is not int:
            raise type_error(f"The field {name!r} must be an integer")
        if key == "timezone" and type(value) is not str:
            raise type_error("The field 'timezone' must be a string")
        fields[key] = value
    if "timezone" in fields and len(fields) > 1 and not kind.has_zone:
        raise argument_error(f"A {kind.function} has no time zone")
    return fields


def _source(fields: Fields, part: str) -> Instant | None:
    """The value that the date or the time is selected from, if there is one."""
    name = part if part in fields else "datetime"
    if name not in fields:
        return None
    value = fields[name]
    if not isinstance(value, Instant) or not getattr(value, f"has_{part}"):
        raise argument_error(f"The field {name!r} must be a temporal value that has a {part}")
    return value


def _require_larger(fields: Fields, names: tuple[str, ...]) -> None:
    for larger, smaller in pairwise(names):
        if smaller in fields and larger not in fields:
            raise argument_error(f"The field {smaller!r} needs the field {larger!r}")


def _day(fields: Fields, base: Instant | None) -> int:
    used = [each for each in _CALENDARS if fields.keys() & each[0][1:]]
    if len(used) > 1:
        raise argument_error("Fields of months, weeks, quarters and ordinal days cannot be mixed")
    names, read, build = used[0] if used else _CALENDARS[0]
    if base is None:
        if "year" not in fields:
            raise argument_error("The field 'year' is required")
        _require_larger(fields, (*names, "hour"))
        return build(*(fields.get(name, 1) for name in names))
    parts = [fields.get(name, part) for name, part in zip(names, read(base.days), strict=True)]
    if names[1] == "quarter" and "dayofquarter" not in fields:
        year, month, _ = calendar.civil(base.days)
        quarters = within("quarter", parts[1], 1, 4) - (month + 2) // 3
        return calendar.add_months(base.days, 12 * (parts[0] - year) + 3 * quarters)
    if names[-1] == "day" and "day" not in fields:
        # An inherited day that the new month lacks becomes that month's last.
        return calendar.add_months(
            build(parts[0], 1, parts[2]), within("month", parts[1], 1, 12) - 1
        )
    return build(*parts)


def _time_of_day(fields: Fields, base: Instant | None, *, required: bool = False) -> int:
    fractions = [name for name in _FRACTIONS if name in fields]
    if base is None:
        if required and "hour" not in fields:
            raise argument_error("The field 'hour' is required")
        _require_larger(fields, (*_CLOCK, *fractions[:1]))
    inherited = base.nanos if base else 0
    nanos = 0 if fractions else inherited % SECOND
    for name, (unit, highest) in _CLOCK.items():
        nanos += unit * within(
            name, fields.get(name, inherited // unit % (highest + 1)), 0, highest
        )
    span = SECOND
    for name in fractions:
        unit = _FRACTIONS[name]
        nanos += unit * within(name, fields[name], 0, span // unit - 1)
        span = unit
    return nanos
