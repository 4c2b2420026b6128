"""How a failure showed, as data: in which method and field, and what kind of difference it was."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import islice
from typing import Any
from uuid import UUID

from pydantic import BaseModel

_MOST_PLACES = 20_000
"""How many values of the latest replies are searched for the one that was wrong."""


class Kind(StrEnum):
    RAISED = "raised"
    NO_ANSWER = "no_answer"
    MALFORMED = "malformed"
    ACCEPTED = "accepted"
    SHARED = "shared"
    RACE = "race"
    MISSING = "missing"
    EXTRA = "extra"
    ORDER = "order"
    RANKING = "ranking"
    ID = "id"
    TIME = "time"
    LOST = "lost"
    INVENTED = "invented"
    CUT = "cut"
    SPACES = "spaces"
    CASE = "case"
    TEXT = "text"
    TYPE = "type"
    NUMBER = "number"
    FLAG = "flag"
    KEYS = "keys"
    ITEMS = "items"
    OTHER = "other"


def kind_of(got: object, wanted: object) -> Kind:
    """How two values differ."""
    if got in (None, "", [], {}):
        return Kind.LOST
    if wanted in (None, "", [], {}):
        return Kind.INVENTED
    if isinstance(got, str) and isinstance(wanted, str):
        if "".join(got.split()) == "".join(wanted.split()):
            return Kind.SPACES
        if got.casefold() == wanted.casefold():
            return Kind.CASE
        return Kind.CUT if wanted.startswith(got) else Kind.TEXT
    return _plain_kind(got) if _plain_kind(got) is _plain_kind(wanted) else Kind.TYPE


def _plain_kind(value: object) -> Kind:
    kinds = {bool: Kind.FLAG, int: Kind.NUMBER, float: Kind.NUMBER, dict: Kind.KEYS}
    kinds |= {list: Kind.ITEMS, UUID: Kind.ID, datetime: Kind.TIME, str: Kind.TEXT}
    return kinds.get(type(value), Kind.OTHER)


def place_of(wrong: object, replies: Sequence[tuple[str, Any]]) -> tuple[str, str] | None:
    """The method whose reply holds this very object, and the field that does, if one does.

    `replies` pairs each call's method with its reply, in the order of the calls.
    """
    # Python shares such objects between unrelated values.
    if wrong is None or isinstance(wrong, int) or wrong == "":
        return None
    places = (
        (method, field, value)
        for method, reply in reversed(replies)
        for field, value in _values(reply, "")
    )
    found = (place[:2] for place in islice(places, _MOST_PLACES) if place[2] is wrong)
    return next(found, None)


def _values(value: object, field: str) -> Iterator[tuple[str, object]]:
    yield field, value
    if isinstance(value, BaseModel):
        for name, item in vars(value).items():
            yield from _values(item, name)
    elif isinstance(value, list) and value and isinstance(value[0], BaseModel):
        for item in value:
            yield from _values(item, "")
