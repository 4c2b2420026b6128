"""What the service accepts. Each check returns its value, or raises `InvalidInputError`."""

import math
import re
from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from graphtck.contract.limits import MAX_JSON_VALUES as MAX_JSON_VALUES
from graphtck.contract.limits import MAX_NESTING as MAX_NESTING
from graphtck.contract.limits import json_levels
from graphtck.contract.models import ToolCallStatus
from graphtck.errors import InvalidInputError

Value = TypeVar("Value")

MAX_NAME_CHARACTERS = 2_000
MAX_TEXT_CHARACTERS = 4_000_000
MAX_JSON_CHARACTERS = 80_000_000
MAX_INTEGER_BITS = 4096
MAX_LIMIT = 1_000_000
MAX_DEPTH = 100
MAX_DURATION_MS = 10**16
ROLES = ("user", "assistant", "system", "tool")

_SURROGATE = re.compile("[\ud800-\udfff]")


def text(field: str, value: object, most: int = MAX_TEXT_CHARACTERS) -> str:
    if not isinstance(value, str):
        raise InvalidInputError(field, f"must be text, not {type(value).__name__}")
    if len(value) > most:
        raise InvalidInputError(field, f"has {len(value):,} characters, and the limit is {most:,}")
    if not value.isascii() and _SURROGATE.search(value):
        raise InvalidInputError(field, "holds a lone surrogate, which is not valid Unicode")
    return value


def name(field: str, value: object) -> str:
    """Text that identifies something: a session id, name, type or category."""
    if value == "":
        raise InvalidInputError(field, "must not be empty")
    return text(field, value, MAX_NAME_CHARACTERS)


def role(field: str, value: object) -> str:
    return _one_of(field, value, ROLES)


def status(field: str, value: object) -> ToolCallStatus:
    return ToolCallStatus(_one_of(field, value, tuple(ToolCallStatus)))


def _one_of(field: str, value: object, allowed: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise InvalidInputError(field, f"must be one of {', '.join(allowed)}")
    return allowed[allowed.index(value)]


def uuid(field: str, value: object) -> UUID:
    if isinstance(value, UUID):
        return value
    try:
        return UUID(text(field, value, 64))
    except ValueError:
        raise InvalidInputError(field, "must be a UUID") from None


def flag(field: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InvalidInputError(field, "must be true or false")
    return value


def whole(field: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InvalidInputError(field, f"must be a whole number from {least} to {most:,}")
    return value


def limit(field: str, value: object) -> int:
    return whole(field, value, 1, MAX_LIMIT)


def duration(field: str, value: object) -> int:
    return whole(field, value, 0, MAX_DURATION_MS)


def threshold(field: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise InvalidInputError(field, "must be a number from 0 to 1")
    return value


def optional(check: Callable[[str, object], Value], field: str, value: object) -> Value | None:
    return None if value is None else check(field, value)


def json_object(field: str, value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InvalidInputError(field, f"must be an object, not {type(value).__name__}")
    copied: dict[str, Any] = json_value(field, value) if value else {}
    return copied


def json_value(field: str, value: object, most_characters: float = MAX_JSON_CHARACTERS) -> Any:
    """A copy, so that the caller's later changes reach neither the store nor the reply."""
    if isinstance(value, dict | list | tuple):
        list(json_levels(field, value))
    room = most_characters

    def copy(item: object) -> Any:
        nonlocal room
        if isinstance(item, dict):
            if not all(isinstance(key, str) for key in item):
                raise InvalidInputError(field, "has a key that is not text")
            return {copy(key): copy(member) for key, member in item.items()}
        if isinstance(item, list | tuple):
            return [copy(member) for member in item]
        if isinstance(item, str):
            room -= len(item)
        elif isinstance(item, int):
            room -= item.bit_length() // 3
        if room < 0:
            raise InvalidInputError(field, f"holds more than {most_characters:,} characters")
        return _scalar(field, item)

    return copy(value)


def _scalar(field: str, item: object) -> object:
    if isinstance(item, str):
        return text(field, item)
    if isinstance(item, float) and not math.isfinite(item):
        raise InvalidInputError(field, f"holds {item}, which JSON cannot express")
    if isinstance(item, int) and item.bit_length() > MAX_INTEGER_BITS:
        raise InvalidInputError(field, f"holds an integer of more than {MAX_INTEGER_BITS} bits")
    if not isinstance(item, int | float | None):
        raise InvalidInputError(field, f"holds a {type(item).__name__}, which is not a JSON value")
    return item
