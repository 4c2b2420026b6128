"""Checks a value against a type of the contract, strictly, and builds the model from it.

Pydantic's own modes do not fit. The lax one turns `"3"` into 3 and a number into a date; the
strict one refuses another package's objects, several ISO 8601 forms and lone surrogates.
"""

import reprlib
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from enum import Enum
from functools import cache, partial
from types import NoneType, UnionType
from typing import Any, get_args, get_origin
from uuid import UUID

from pydantic import BaseModel
from pydantic.alias_generators import to_camel, to_pascal

from graphtck.contract.models import TCKBulkMessageInput, added_fields
from graphtck.errors import BadReplyError

Reader = Callable[[Any], Any]

_ABSENT = object()
_NO_RECORDS = (NoneType, str, bytes, int, float, list)


class ShapeError(BadReplyError):
    """A value is not of its declared type. `path` leads to it, as in `messages[0].id`."""

    def __init__(self, problem: str, value: object) -> None:
        super().__init__(problem, value)
        self.problem = problem
        self.value = value
        self.path = ""
        self.field = ""
        """The last field of the path."""

    def within(self, step: str) -> "ShapeError":
        dot = "." if self.path and not self.path.startswith("[") else ""
        self.path = f"{step}{dot}{self.path}"
        self.field = self.field or (step if step.isidentifier() else "")
        return self

    def __str__(self) -> str:
        return f"{self.path or 'the reply'} {self.problem}"


def conform(annotation: Any, value: object) -> Any:
    """`value` as an instance of `annotation`, sharing nothing with it, or a `ShapeError`.

    A record may be a mapping, or any object with the right attributes.
    """
    try:
        return _reader(annotation)(value)
    except RecursionError:
        raise ShapeError("is nested too deeply", ...) from None


def copy_json(value: Any) -> Any:
    """Copy the containers of a JSON value, or of a call's arguments."""
    if isinstance(value, dict):
        return {key: copy_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [copy_json(item) for item in value]
    return value.model_copy(deep=True) if type(value) is TCKBulkMessageInput else value


def _wrong(wanted: str, value: object) -> ShapeError:
    shown = "null" if value is None else reprlib.repr(value)
    return ShapeError(f"must be {wanted}, not {shown}", value)


def _text(value: Any) -> str:
    if type(value) is str:
        return value
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, str):
        return value
    raise _wrong("text", value)


def _boolean(value: Any) -> bool:
    if isinstance(value, bool):
        return value
    raise _wrong("true or false", value)


def _integer(value: Any) -> int:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    # JSON has one kind of number, and some languages write every one with a point.
    if isinstance(value, float) and value.is_integer():
        return int(value)
    raise _wrong("an integer", value)


def _number(value: Any) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e308:
        return float(value)
    raise _wrong("a finite number", value)


def _uuid(value: Any) -> UUID:
    if isinstance(value, UUID):
        return value
    try:
        return UUID(value)
    except (ValueError, TypeError, AttributeError):
        raise _wrong("a UUID", value) from None


def _time(value: Any) -> datetime:
    try:
        time = value if isinstance(value, datetime) else datetime.fromisoformat(value.upper())
    except (ValueError, TypeError, AttributeError):
        raise _wrong("an ISO 8601 date and time", value) from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _object(value: Any) -> Any:
    if isinstance(value, (dict, Mapping)):
        return copy_json(dict(value))
    raise _wrong("an object", value)


def _list_of(item: Reader) -> Reader:
    def read(value: Any) -> list[Any]:
        if hasattr(value, "tolist"):
            value = value.tolist()
        if not isinstance(value, (list, tuple)):
            raise _wrong("a list", value)
        items: list[Any] = []
        try:
            for element in value:
                items.append(item(element))
        except ShapeError as error:
            raise error.within(f"[{len(items)}]") from None
        return items

    return read


def _member_of(enum: type[Enum]) -> Reader:
    def read(value: Any) -> Enum:
        try:
            return enum(getattr(value, "value", value))
        except ValueError:
            raise _wrong(f"one of {', '.join(m.value for m in enum)}", value) from None

    return read


def _record(model: type[BaseModel]) -> Reader:
    declared: dict[str, Any] = model.model_fields
    added = added_fields(model)
    fields = [(name, _reader(field.annotation), field) for name, field in declared.items()]
    spellings = {name: {to_camel(name), to_pascal(name)} - {name} for name, _, _ in fields}
    spellings |= {name: set() for name in added}

    blank = model.model_construct().__getstate__()

    def read(value: Any) -> BaseModel:
        get: Any
        if type(value) is model:
            get = vars(value).get
        elif isinstance(value, _NO_RECORDS):
            raise _wrong(f"an object ({model.__name__})", value)
        else:
            get = value.get if isinstance(value, (dict, Mapping)) else partial(getattr, value)
        found, stated = {}, set()
        for name, reader, field in fields:
            given = get(name, _ABSENT)
            try:
                if given is not _ABSENT:
                    found[name] = reader(given)
                    stated.add(name)
                    continue
                for other in spellings[name]:
                    if get(other, _ABSENT) is not _ABSENT:
                        problem = f"is missing, but {other} is there: use snake_case, not camelCase"
                        raise ShapeError(problem, value)
                if field.is_required():
                    raise ShapeError("is missing", value)
            except ShapeError as error:
                if name not in added:
                    raise error.within(name) from None
            found[name] = field.get_default(call_default_factory=True)
        # A record that is read twice still knows which fields its sender left out.
        stated &= getattr(value, "model_fields_set", stated)
        # Built as pickle would build it, which takes a fifth of the time of `model_construct`.
        record = model.__new__(model)
        record.__setstate__({**blank, "__dict__": found, "__pydantic_fields_set__": stated})
        return record

    return read


_SIMPLE: dict[Any, Reader] = {
    Any: copy_json,
    None: lambda _: None,
    bool: _boolean,
    datetime: _time,
    dict: _object,
    float: _number,
    int: _integer,
    str: _text,
    UUID: _uuid,
}


@cache
def _reader(annotation: Any) -> Reader:
    kind = get_origin(annotation) or annotation
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if kind is list:
        return _list_of(_reader(get_args(annotation)[0]))
    if kind is UnionType:
        (present,) = (_reader(a) for a in get_args(annotation) if a is not NoneType)
        return lambda value: None if value is None else present(value)
    return _member_of(annotation) if issubclass(annotation, Enum) else _record(annotation)
