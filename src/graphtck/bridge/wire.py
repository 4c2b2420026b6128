"""Arguments and results as JSON, in both directions."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from decimal import Decimal
from enum import Enum
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from graphtck.contract.methods import Method
from graphtck.contract.models import TCKBulkMessageInput, added_fields
from graphtck.contract.shapes import conform
from graphtck.contract.traits import Reply
from graphtck.errors import InvalidInputError

PROTOCOL_VERSION = "0.2.0"
_spell_defaults = ContextVar("spell_defaults", default=True)
_SURROGATE = re.compile("[\ud800-\udfff]")


def dump(value: Any) -> str:
    """Compact JSON that is safe to encode as UTF-8. Raises `TypeError` or `ValueError`."""
    text = _ENCODER.encode(value)
    return text if text.isascii() else _SURROGATE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _scalar(value: Any) -> Any:
    if isinstance(value, UUID):
        return str(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, TCKBulkMessageInput):
        return {name: item for name, item in _plain(value).items() if item is not None}
    raise TypeError(f"a {type(value).__name__} is not a JSON value")


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


def _number(text: str) -> float | int:
    """A float, unless the text spells a 64-bit integer that is no way of writing that float."""
    number = float(text)
    if not 2**53 <= abs(number) <= 2**64:
        return number
    exact = Decimal(text)
    places = len(exact.normalize().as_tuple().digits) - 1
    spellings = (Decimal(repr(number)), Decimal(f"{number:.{places}e}"))
    return int(exact) if exact == int(exact) and exact not in spellings else number


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_scalar
)
_DECODER = json.JSONDecoder(parse_constant=_no_constant)
_EXACT_DECODER = json.JSONDecoder(parse_constant=_no_constant, parse_float=_number)


def load(body: bytes, *, exact: bool = False) -> Any:
    """Parse strict UTF-8 JSON, where nothing at all means null. Raises `ValueError`.

    With `exact`, a large integer is kept even if it is written with a point or an exponent, as a
    decimal column may write it.
    """
    text = body.decode("utf-8-sig")
    decoder = _EXACT_DECODER if exact else _DECODER
    try:
        return decoder.decode(text) if text.strip() else None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


@contextmanager
def defaults_left_to_the_server() -> Iterator[None]:
    """Within the block, a request holds only the arguments that its caller gave."""
    token = _spell_defaults.set(False)
    try:
        yield
    finally:
        _spell_defaults.reset(token)


def encode_arguments(method: Method, arguments: Mapping[str, Any]) -> str:
    """A request body. Defaults are spelled out, and top-level nulls are left out."""
    members = []
    sent = method.with_defaults(arguments) if _spell_defaults.get() else arguments
    for name, value in sent.items():
        if value is not None:
            try:
                members.append(f'"{name}":{dump(value)}')
            except (TypeError, ValueError, RecursionError) as error:
                raise InvalidInputError(name, f"cannot be sent as JSON: {error}") from None
    return "{" + ",".join(members) + "}"


def plain_result(method: Method, result: object) -> Any:
    """A result as plain JSON data. Raises `ShapeError` if it does not fit the contract."""
    return _plain(conform(method.returns, result))


def encode_result(method: Method, result: object) -> Any:
    """A result in its method's form of reply. Raises `ShapeError`."""
    plain = plain_result(method, result)
    return {"deleted": plain} if method.reply is Reply.DELETED else plain


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        added = added_fields(type(value))
        fields = vars(value).items()
        return {n: _plain(item) for n, item in fields if item is not None or n not in added}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, datetime):
        return value.isoformat(timespec="microseconds")
    return _scalar(value) if isinstance(value, UUID | Enum) else value


class Deletion(BaseModel):
    """Whether the record existed."""

    deleted: bool


def decode_result(method: Method, reply: Any) -> Any:
    """The result in a parsed reply. Raises `ShapeError`."""
    if method.reply is Reply.DELETED:
        return conform(Deletion, reply).deleted
    return conform(method.returns, reply)
