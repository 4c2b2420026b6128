"""Time zones. A zone is a fixed offset in seconds east of UTC, or an IANA name.

Rules come from the tzdata package and never from the machine, so answers are the same everywhere.
"""

from __future__ import annotations

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from graphtck.engine.errors import argument_error
from graphtck.engine.temporal.calendar import DAYS_PER_CYCLE, first_of

Zone = int | str

_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])([0-9]{2})(?::?([0-5][0-9])(?::?([0-5][0-9]))?)?")
MAX_OFFSET_SECONDS = 18 * 3600
_EPOCH = datetime(1970, 1, 1)
_CYCLE = DAYS_PER_CYCLE * 86_400
_EARLY, _LATE = first_of(1000) * 86_400, first_of(3000) * 86_400


def parse_zone(text: str) -> Zone:
    if text in ("Z", "z"):
        return 0
    if match := _OFFSET.fullmatch(text):
        sign, hours, minutes, seconds = match.groups("0")
        offset = int(hours) * 3600 + int(minutes) * 60 + int(seconds)
        if offset > MAX_OFFSET_SECONDS:
            raise argument_error(f"The offset {text} is more than 18 hours")
        return -offset if sign == "-" else offset
    name = _names().get(text.replace(" ", "_").lower())
    if name is None:
        raise argument_error(f"Unknown time zone {text!r}")
    return name


def format_offset(offset: int) -> str:
    if offset == 0:
        return "Z"
    minutes, seconds = divmod(abs(offset), 60)
    text = f"{'-' if offset < 0 else '+'}{minutes // 60:02}:{minutes % 60:02}"
    return f"{text}:{seconds:02}" if seconds else text


def offset_at(zone: Zone, epoch_seconds: int) -> int:
    """The offset in force at an instant."""
    if isinstance(zone, int):
        return zone
    moment = _representable(epoch_seconds).replace(tzinfo=UTC)
    return _seconds(moment.astimezone(_rules_for(zone, epoch_seconds)))


def offset_for_local(zone: Zone, local_seconds: int) -> int:
    """The offset for a wall-clock time. At a change of the clocks, it is the one before."""
    if isinstance(zone, int):
        return zone
    return _seconds(_representable(local_seconds).replace(tzinfo=_rules_for(zone, local_seconds)))


def _seconds(moment: datetime) -> int:
    return int((moment.utcoffset() or timedelta()).total_seconds())


def _representable(seconds: int) -> datetime:
    """Move by whole calendar cycles to a year that `datetime` holds and that has the same rules."""
    if seconds > _LATE:
        seconds = _LATE + (seconds - _LATE) % _CYCLE
    return _EPOCH + timedelta(seconds=max(seconds, _EARLY))


def _rules_for(name: str, seconds: int) -> ZoneInfo:
    return _rules(name if seconds >= 0 else _before_1970(name))


@cache
def _rules(name: str) -> ZoneInfo:
    with resources.files("tzdata").joinpath("zoneinfo", *name.split("/")).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


@cache
def _names() -> dict[str, str]:
    names = resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {name.lower(): name for name in names}


@cache
def _before_1970(name: str) -> str:
    """The zone whose early history this one shares.

    IANA's standard data, which the TCK and Java follow, merges zones that have agreed since 1970.
    The tzdata package keeps them apart, so find the zone that this one was merged into.
    """
    country = next((codes for codes, zone in _table("zone.tab") if zone == name), None)
    merged = [zone for codes, zone in _table("zone1970.tab") if country in codes.split(",")]
    if name in merged:
        return name
    samples = range(0, first_of(2030) * 86_400, 30 * 86_400)
    for zone in merged:
        if all(offset_at(zone, moment) == offset_at(name, moment) for moment in samples):
            return zone
    return name


def _table(file: str) -> list[tuple[str, str]]:
    text = resources.files("tzdata").joinpath("zoneinfo", file).read_text(encoding="utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    return [(row[0], row[2]) for row in rows]
