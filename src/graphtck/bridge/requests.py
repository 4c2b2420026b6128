"""Reads a request's body as a method's arguments. Everything here raises `InvalidInputError`."""

import math
from collections.abc import Mapping
from typing import Any

from graphtck.bridge import wire
from graphtck.contract.limits import MAX_BODY_KEYS, MAX_BODY_VALUES, json_levels
from graphtck.contract.methods import Method
from graphtck.contract.shapes import ShapeError, conform
from graphtck.errors import InvalidInputError

_PIECE_BYTES = 2**16


def check_count(body: bytes) -> None:
    """Refuse a body of too many values unparsed: parsing costs some 30 times its size in memory."""
    if len(body) <= MAX_BODY_VALUES:
        return
    # With the escapes gone, every quotation mark opens or closes a text.
    bare = body.replace(b"\\\\", b"").replace(b'\\"', b"")
    values, in_text = 1, 0
    for start in range(0, len(bare), _PIECE_BYTES):
        parts = bare[start : start + _PIECE_BYTES].split(b'"')
        marks = b"0".join(parts[in_text::2]).translate(None, b" \t\r\n")
        in_text ^= (len(parts) - 1) % 2
        # Each value but the outermost follows a comma, or is the first in a container.
        values += sum(map(marks.count, (b",", b"[", b"{"))) - sum(map(marks.count, (b"[]", b"{}")))
        if values > MAX_BODY_VALUES:
            raise InvalidInputError("body", f"holds more than {MAX_BODY_VALUES:,} JSON values")


def members(body: bytes) -> dict[str, Any]:
    """The object in a body."""
    check_count(body)
    try:
        given = wire.load(body)
    except ValueError as error:
        raise InvalidInputError("body", f"is not JSON: {error}") from None
    # Go clients send null for no parameters, and R clients send [].
    if given is None or given == []:
        return {}
    if not isinstance(given, dict):
        raise InvalidInputError("body", "must be a JSON object keyed by parameter name")
    if len(given) > MAX_BODY_KEYS:
        raise InvalidInputError("body", f"has more than {MAX_BODY_KEYS:,} keys")
    return given


def arguments(method: Method, given: Mapping[str, Any]) -> dict[str, Any]:
    """The method's arguments among `given`. A null one counts as absent."""
    found = {}
    for name, parameter in method.signature.parameters.items():
        value = given.get(name)
        if value is None:
            if parameter.default is parameter.empty:
                raise InvalidInputError(name, "is required")
            continue
        if not isinstance(value, str):
            _check_limits(name, value)
        try:
            found[name] = conform(parameter.annotation, value)
        except ShapeError as error:
            raise InvalidInputError(name + error.path, error.problem) from None
    return found


def _check_limits(name: str, value: Any) -> None:
    for level in json_levels(name, value):
        if any(isinstance(item, float) and not math.isfinite(item) for item in level):
            raise InvalidInputError(name, "holds a number too large for a 64-bit float")
