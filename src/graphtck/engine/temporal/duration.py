"""Durations: months, days and nanoseconds, kept apart because none converts to another exactly."""

from __future__ import annotations

import datetime
import math
from dataclasses import dataclass
from fractions import Fraction

from graphtck.engine.errors import argument_error, arithmetic_error, type_error
from graphtck.engine.temporal.calendar import DAY, HOUR, MINUTE, SECOND, divide

_AVERAGE_MONTH = 2_629_746 * SECOND
# For each unit: the group that it counts in, and its size there.
UNITS = {
    "years": ("months", 12),
    "quarters": ("months", 3),
    "months": ("months", 1),
    "weeks": ("days", 7),
    "days": ("days", 1),
    "hours": ("nanos", HOUR),
    "minutes": ("nanos", MINUTE),
    "seconds": ("nanos", SECOND),
    "milliseconds": ("nanos", 10**6),
    "microseconds": ("nanos", 10**3),
    "nanoseconds": ("nanos", 1),
}
_REMAINDERS = {
    "quartersofyear": ("quarters", 4),
    "monthsofyear": ("months", 12),
    "monthsofquarter": ("months", 3),
    "daysofweek": ("days", 7),
    "minutesofhour": ("minutes", 60),
    "secondsofminute": ("seconds", 60),
}
_FRACTIONS = {
    "millisecondsofsecond": 10**6,
    "microsecondsofsecond": 10**3,
    "nanosecondsofsecond": 1,
}


def exact(number: float) -> Fraction:
    """The number as it was written, so that 0.1 seconds is 100,000,000 nanoseconds."""
    if not math.isfinite(number):
        raise argument_error(f"A duration cannot be made from {number}")
    return Fraction(repr(number))


@dataclass(frozen=True, repr=False)
class Duration:
    """An amount of time. `str()` gives ISO 8601."""

    months: int = 0
    days: int = 0
    nanos: int = 0

    def __post_init__(self) -> None:
        seconds = (self.nanos // SECOND, self.sort_key()[0] // SECOND)
        if not all(-(2**63) <= part < 2**63 for part in (self.months, self.days, *seconds)):
            raise arithmetic_error("IntegerOverflow", "The duration is too long for 64 bits")

    @classmethod
    def approximate(cls, months: Fraction, days: Fraction, nanos: Fraction) -> Duration:
        """Pass fractions down: of a month to days, and of a day to nanoseconds."""
        days += (months - int(months)) * Fraction(_AVERAGE_MONTH, DAY)
        nanos += (days - int(days)) * DAY
        return cls(int(months), int(days), int(nanos))

    @classmethod
    def from_units(cls, amounts: dict[str, Fraction]) -> Duration:
        groups = dict.fromkeys(("months", "days", "nanos"), Fraction())
        for unit, amount in amounts.items():
            group, size = UNITS[unit]
            groups[group] += amount * size
        return cls.approximate(**groups)

    def plus(self, other: Duration) -> Duration:
        return Duration(
            self.months + other.months, self.days + other.days, self.nanos + other.nanos
        )

    def negated(self) -> Duration:
        return Duration(-self.months, -self.days, -self.nanos)

    def times(self, factor: Fraction) -> Duration:
        return self.approximate(self.months * factor, self.days * factor, self.nanos * factor)

    def sort_key(self) -> tuple[int, int, int]:
        return self.months * _AVERAGE_MONTH + self.days * DAY + self.nanos, self.months, self.days

    def component(self, name: str) -> int:
        """A component by its Cypher name, such as `hours` or `minutesOfHour`."""
        key = name.lower()
        if key in _FRACTIONS:
            return self.nanos % SECOND // _FRACTIONS[key]
        if key in _REMAINDERS:
            unit, span = _REMAINDERS[key]
            total = self.component(unit)
            return total - divide(total, span) * span
        if key not in UNITS:
            raise type_error(f"A duration has no component {name!r}")
        group, size = UNITS[key]
        if group != "nanos":
            return divide(getattr(self, group), size)
        # Seconds round down, so that the fraction of a second is never negative.
        return self.nanos // size if size < SECOND else divide(self.nanos // SECOND, size // SECOND)

    def to_python(self) -> datetime.timedelta:
        """The nearest `timedelta`. Drops nanoseconds; raises ValueError if there are months."""
        if self.months:
            raise ValueError(f"{self} has months, which a timedelta cannot hold")
        return datetime.timedelta(days=self.days, microseconds=divide(self.nanos, 1000))

    def __str__(self) -> str:
        years, hours = divide(self.months, 12), divide(self.nanos, HOUR)
        minutes = divide(self.nanos - hours * HOUR, MINUTE)
        date = _amounts(Y=years, M=self.months - years * 12, D=self.days)
        time = _amounts(H=hours, M=minutes)
        if rest := self.nanos - hours * HOUR - minutes * MINUTE:
            seconds = f"{abs(rest) // SECOND}.{abs(rest) % SECOND:09}".rstrip("0").rstrip(".")
            time += f"{'-' if rest < 0 else ''}{seconds}S"
        if not time:
            return f"P{date}" if date else "PT0S"
        return f"P{date}T{time}"

    def __repr__(self) -> str:
        return f"duration('{self}')"


def _amounts(**amounts: int) -> str:
    return "".join(f"{amount}{letter}" for letter, amount in amounts.items() if amount)
