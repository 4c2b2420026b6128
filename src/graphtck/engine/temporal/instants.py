"""The five types that name a day, a time of day or both."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Self
from zoneinfo import ZoneInfo

from graphtck.engine.errors import argument_error, type_error
from graphtck.engine.temporal import calendar, zones
from graphtck.engine.temporal.calendar import DAY, HOUR, MINUTE, SECOND
from graphtck.engine.temporal.zones import Zone


@dataclass(frozen=True, repr=False)
class Instant:
    """A wall-clock reading. The parts that a type lacks are zero. `str()` gives ISO 8601."""

    days: int = 0
    nanos: int = 0
    offset: int = 0
    zone: Zone = 0

    function: ClassVar[str]
    has_date: ClassVar[bool] = False
    has_time: ClassVar[bool] = False
    has_zone: ClassVar[bool] = False

    @classmethod
    def of(cls, days: int, nanos: int, zone: Zone = 0, preferred: int | None = None) -> Self:
        """Keep the parts that this type has.

        A time that the zone skips moves forward by the gap. One that it repeats takes the
        preferred offset if that is one of the two, and otherwise the earlier reading.
        """
        if cls.has_date and not calendar.MIN_DAY <= days <= calendar.MAX_DAY:
            raise argument_error(f"The year must be within ±{calendar.MAX_YEAR:,}")
        offset = 0
        if cls.has_zone:
            local = days * 86_400 + nanos // SECOND
            if preferred is None or zones.offset_at(zone, local - preferred) != preferred:
                preferred = zones.offset_for_local(zone, local)
            offset = zones.offset_at(zone, local - preferred)
            days, nanos = divmod(days * DAY + nanos + (offset - preferred) * SECOND, DAY)
        kept_zone = zone if cls.has_date and cls.has_zone else offset
        return cls(days * cls.has_date, nanos * cls.has_time, offset, kept_zone)

    @classmethod
    def from_epoch(cls, epoch_nanos: int, zone: Zone) -> Self:
        offset = zones.offset_at(zone, epoch_nanos // SECOND)
        days, nanos = divmod(epoch_nanos + offset * SECOND, DAY)
        return cls.of(days, nanos, zone, offset)

    @property
    def epoch_nanos(self) -> int:
        return self.days * DAY + self.nanos - self.offset * SECOND

    def sort_key(self) -> tuple[int, int, str]:
        return self.epoch_nanos, self.offset, self.zone if isinstance(self.zone, str) else ""

    def component(self, name: str) -> int | str:
        """A component by its Cypher name, such as `year` or `epochMillis`."""
        key = name.lower()
        if self.has_date and key in _DATE_COMPONENTS:
            return _DATE_COMPONENTS[key](self.days)
        if self.has_time and key in _TIME_COMPONENTS:
            span, unit = _TIME_COMPONENTS[key]
            return self.nanos % span // unit
        if self.has_zone and key in _ZONE_COMPONENTS:
            return _ZONE_COMPONENTS[key](self)
        if self.has_zone and self.has_date and key in _EPOCH_COMPONENTS:
            return self.epoch_nanos // _EPOCH_COMPONENTS[key]
        raise type_error(f"A {self.function} has no component {name!r}")

    def to_python(self) -> datetime.date | datetime.time:
        """The nearest `datetime` value. Drops nanoseconds; the year must be from 1 to 9999."""
        moment = datetime.datetime(*calendar.civil(self.days))
        moment += datetime.timedelta(microseconds=self.nanos // 1000)
        if self.has_zone:
            moment = moment.replace(tzinfo=datetime.timezone(datetime.timedelta(0, self.offset)))
        if isinstance(self.zone, str):
            moment = moment.astimezone(ZoneInfo(self.zone))
        if not self.has_time:
            return moment.date()
        return moment if self.has_date else moment.timetz()

    def __str__(self) -> str:
        return self._text(_format_time)

    def isoformat(self) -> str:
        """As `toString()` writes it: always with seconds, and with no zeros to pad the fraction."""
        return self._text(_format_full_time)

    def _text(self, format_time: Callable[[int], str]) -> str:
        parts = [_format_date(self.days)] if self.has_date else []
        if self.has_time:
            parts.append(format_time(self.nanos))
        offset = zones.format_offset(self.offset) if self.has_zone else ""
        name = f"[{self.zone}]" if isinstance(self.zone, str) else ""
        return "T".join(parts) + offset + name

    def __repr__(self) -> str:
        return f"{self.function}('{self}')"


class Date(Instant):
    function = "date"
    has_date = True


class LocalTime(Instant):
    function = "localtime"
    has_time = True


class Time(Instant):
    function = "time"
    has_time = has_zone = True


class LocalDateTime(Instant):
    function = "localdatetime"
    has_date = has_time = True


class DateTime(Instant):
    function = "datetime"
    has_date = has_time = has_zone = True


INSTANT_TYPES: tuple[type[Instant], ...] = (DateTime, LocalDateTime, Date, Time, LocalTime)

_DATE_COMPONENTS: dict[str, Callable[[int], int]] = {
    "year": lambda days: calendar.civil(days)[0],
    "month": lambda days: calendar.civil(days)[1],
    "day": lambda days: calendar.civil(days)[2],
    "quarter": lambda days: calendar.quarter_date(days)[1],
    "dayofquarter": lambda days: calendar.quarter_date(days)[2],
    "quarterday": lambda days: calendar.quarter_date(days)[2],
    "weekyear": lambda days: calendar.week_date(days)[0],
    "week": lambda days: calendar.week_date(days)[1],
    "dayofweek": calendar.weekday,
    "weekday": calendar.weekday,
    "ordinalday": lambda days: calendar.ordinal_date(days)[1],
}
_TIME_COMPONENTS = {
    "hour": (DAY, HOUR),
    "minute": (HOUR, MINUTE),
    "second": (MINUTE, SECOND),
    "millisecond": (SECOND, 10**6),
    "microsecond": (SECOND, 10**3),
    "nanosecond": (SECOND, 1),
}
_ZONE_COMPONENTS: dict[str, Callable[[Instant], int | str]] = {
    "timezone": lambda it: it.zone if isinstance(it.zone, str) else zones.format_offset(it.zone),
    "offset": lambda it: zones.format_offset(it.offset),
    "offsetminutes": lambda it: calendar.divide(it.offset, 60),
    "offsetseconds": lambda it: it.offset,
}
_EPOCH_COMPONENTS = {"epochseconds": SECOND, "epochmillis": 10**6}


def _format_date(days: int) -> str:
    year, month, day = calendar.civil(days)
    sign = "-" if year < 0 else "+" if year > 9999 else ""
    return f"{sign}{abs(year):04}-{month:02}-{day:02}"


def _format_full_time(nanos: int) -> str:
    minutes, seconds = divmod(nanos // SECOND, 60)
    fraction = f".{nanos % SECOND:09}".rstrip("0").rstrip(".")
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}{fraction}"


def _format_time(nanos: int) -> str:
    """As the TCK writes it."""
    text = f"{nanos // HOUR:02}:{nanos % HOUR // MINUTE:02}"
    if nanos % MINUTE:
        text += f":{nanos % MINUTE // SECOND:02}"
    if nanos % SECOND:
        text += f".{nanos % SECOND:09}".removesuffix("000").removesuffix("000")
    return text
