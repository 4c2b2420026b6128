"""Adding durations to instants, and measuring between instants."""

from __future__ import annotations

from graphtck.engine.temporal import calendar
from graphtck.engine.temporal.calendar import DAY
from graphtck.engine.temporal.duration import Duration
from graphtck.engine.temporal.instants import DateTime, Instant


def shift(value: Instant, by: Duration) -> Instant:
    """Months and days move the calendar; the rest is elapsed time."""
    kind = type(value)
    if not value.has_date:
        return kind.of(0, (value.nanos + by.nanos) % DAY, value.offset)
    days = calendar.add_months(value.days, by.months) + by.days
    if not value.has_time:
        return kind.of(days + calendar.divide(by.nanos, DAY), 0)
    moved = kind.of(days, value.nanos, value.zone, value.offset)
    return kind.from_epoch(moved.epoch_nanos + by.nanos, value.zone)


def between(first: Instant, second: Instant) -> Duration:
    start, end = _comparable(first, second)
    if not (first.has_date and second.has_date):
        return Duration(nanos=end.epoch_nanos - start.epoch_nanos)
    months = calendar.months_between(start.days, _last_whole_day(start, end))
    start = shift(start, Duration(months=months))
    days = _last_whole_day(start, end) - start.days
    start = shift(start, Duration(days=days))
    return Duration(months, days, end.epoch_nanos - start.epoch_nanos)


def in_months(first: Instant, second: Instant) -> Duration:
    start, end = _comparable(first, second)
    return Duration(months=calendar.months_between(start.days, _last_whole_day(start, end)))


def in_days(first: Instant, second: Instant) -> Duration:
    start, end = _comparable(first, second)
    return Duration(days=_last_whole_day(start, end) - start.days)


def in_seconds(first: Instant, second: Instant) -> Duration:
    start, end = _comparable(first, second)
    return Duration(nanos=end.epoch_nanos - start.epoch_nanos)


def _comparable(first: Instant, second: Instant) -> tuple[Instant, Instant]:
    """Both as datetimes in one zone. Each borrows from the other a date or a zone that it lacks."""

    def complete(value: Instant, other: Instant) -> Instant:
        days = value.days if value.has_date else other.days
        if value.has_zone:
            return DateTime.of(days, value.nanos, value.zone, value.offset)
        return DateTime.of(days, value.nanos, other.zone)

    start = complete(first, second)
    return start, DateTime.from_epoch(complete(second, first).epoch_nanos, start.zone)


def _last_whole_day(start: Instant, end: Instant) -> int:
    if end.days > start.days and end.nanos < start.nanos:
        return end.days - 1
    if end.days < start.days and end.nanos > start.nanos:
        return end.days + 1
    return end.days
