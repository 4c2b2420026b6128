"""The proleptic Gregorian calendar, on days counted from 1970-01-01."""

from __future__ import annotations

import datetime

from graphtck.engine.errors import argument_error

SECOND = 10**9
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MAX_YEAR = 999_999_999
# The calendar repeats every 400 years, which lets `datetime.date` serve for any year.
DAYS_PER_CYCLE = 146_097
_EPOCH = datetime.date(1970, 1, 1).toordinal()


def within(name: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise argument_error(f"{name} must be from {low} to {high}, not {value}")
    return value


def divide(dividend: int, divisor: int) -> int:
    """Integer division that rounds toward zero."""
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def first_of(year: int, month: int = 1) -> int:
    """The first day of a month. Months outside 1 to 12 run into the neighbouring years."""
    years, month = divmod(month - 1, 12)
    cycles, year = divmod(year + years - 1, 400)
    return datetime.date(year + 1, month + 1, 1).toordinal() - _EPOCH + cycles * DAYS_PER_CYCLE


def civil(days: int) -> tuple[int, int, int]:
    """The year, month and day."""
    cycles, rest = divmod(days + _EPOCH - 1, DAYS_PER_CYCLE)
    date = datetime.date.fromordinal(rest + 1)
    return date.year + 400 * cycles, date.month, date.day


def weekday(days: int) -> int:
    return (days + 3) % 7 + 1


def first_of_week_year(year: int) -> int:
    fourth = first_of(year) + 3
    return fourth - weekday(fourth) + 1


def week_date(days: int) -> tuple[int, int, int]:
    """The ISO week-based year, the week and the day of the week."""
    year = civil(days - weekday(days) + 4)[0]
    return year, (days - first_of_week_year(year)) // 7 + 1, weekday(days)


def quarter_date(days: int) -> tuple[int, int, int]:
    year, month, _ = civil(days)
    quarter = (month + 2) // 3
    return year, quarter, days - first_of(year, 3 * quarter - 2) + 1


def ordinal_date(days: int) -> tuple[int, int]:
    year = civil(days)[0]
    return year, days - first_of(year) + 1


def from_civil(year: int, month: int, day: int) -> int:
    within("month", month, 1, 12)
    return _nth_day("day", day, first_of(year, month), first_of(year, month + 1))


def from_week_date(year: int, week: int, day: int) -> int:
    start = first_of_week_year(year)
    return start + 7 * (within("week", week, 1, 53) - 1) + within("dayOfWeek", day, 1, 7) - 1


def from_quarter_date(year: int, quarter: int, day: int) -> int:
    month = 3 * within("quarter", quarter, 1, 4) - 2
    return _nth_day("dayOfQuarter", day, first_of(year, month), first_of(year, month + 3))


def from_ordinal_date(year: int, day: int) -> int:
    return _nth_day("ordinalDay", day, first_of(year), first_of(year + 1))


def _nth_day(name: str, day: int, start: int, end: int) -> int:
    return start + within(name, day, 1, end - start) - 1


def add_months(days: int, months: int) -> int:
    """A day that the new month lacks becomes that month's last."""
    year, month, day = civil(days)
    return min(first_of(year, month + months) + day, first_of(year, month + months + 1)) - 1


def months_between(start: int, end: int) -> int:
    """Whole months from one day to another."""
    (year1, month1, day1), (year2, month2, day2) = civil(start), civil(end)
    return divide(((year2 - year1) * 12 + month2 - month1) * 32 + day2 - day1, 32)


MIN_DAY = first_of(-MAX_YEAR)
MAX_DAY = first_of(MAX_YEAR + 1) - 1
