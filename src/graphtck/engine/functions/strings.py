"""Functions of strings. Positions and lengths count code points."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from graphtck.engine import texts
from graphtck.engine.errors import argument_error, type_error
from graphtck.engine.functions.table import function
from graphtck.engine.limits import reserve_bytes, reserve_list, reserve_string
from graphtck.engine.types import INTEGER, LIST, STRING, list_of

_BYTES_PER_STRING = 64
# Java's white space, which leaves out the no-break spaces.
WHITESPACE = (
    " \t\n\v\f\r\x1c\x1d\x1e\x1f\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006"
    "\u2008\u2009\u200a\u2028\u2029\u205f\u3000"
)


def _trimmer(*, left: bool = True, right: bool = True) -> Callable[..., str]:
    return lambda text, characters=WHITESPACE: texts.trim(text, characters, left=left, right=right)


function("char_length character_length", STRING, returns=INTEGER)(len)
function("toLower lower", STRING, returns=STRING)(str.lower)
function("toUpper upper", STRING, returns=STRING)(str.upper)
function("trim", STRING, returns=STRING)(_trimmer())
function("btrim", STRING, STRING, optional=1, returns=STRING)(_trimmer())
function("ltrim", STRING, STRING, optional=1, returns=STRING)(_trimmer(right=False))
function("rtrim", STRING, STRING, optional=1, returns=STRING)(_trimmer(left=False))


def _count(name: str, value: int) -> int:
    if value < 0:
        raise argument_error(f"{name}() cannot take the negative {value}", "NumberOutOfRange")
    return value


@function("left", STRING, INTEGER, returns=STRING)
def left(text: str, length: int) -> str:
    return text[: _count("left", length)]


@function("right", STRING, INTEGER, returns=STRING)
def right(text: str, length: int) -> str:
    return text[max(len(text) - _count("right", length), 0) :]


@function("substring", STRING, INTEGER, INTEGER, optional=1, returns=STRING)
def substring(text: str, start: int, length: int | None = None) -> str:
    rest = text[_count("substring", start) :]
    return rest if length is None else rest[: _count("substring", length)]


@function("replace", STRING, STRING, STRING, returns=STRING)
def replace(text: str, old: str, new: str) -> str:
    reserve_string(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


@function("split", STRING, STRING | LIST, returns=list_of(STRING))
def split(text: str, delimiter: Any) -> list[str] | None:
    delimiters = delimiter if type(delimiter) is list else [delimiter]
    if None in delimiters:
        return None
    if any(type(each) is not str for each in delimiters):
        raise type_error("The delimiters of split() must be strings", "InvalidArgumentValue")
    delimiters, pieces = list(dict.fromkeys(delimiters)), 0
    for each in delimiters:
        reserve_string(len(text))
        pieces += text.count(each)
    reserve_list(pieces)
    reserve_bytes(pieces * _BYTES_PER_STRING)
    parts = texts.split(text, [each for each in delimiters if each])
    return [letter for part in parts for letter in part] if "" in delimiters and text else parts


@function("normalize", STRING, STRING, optional=1, returns=STRING)
def normalize(text: str, form: Any = "NFC") -> str:
    if form not in texts.NORMAL_FORMS:
        raise argument_error("The normal form must be NFC, NFD, NFKC or NFKD")
    return texts.normalize(text, form)


@function("randomUUID", returns=STRING)
def random_uuid() -> str:
    import uuid

    return str(uuid.uuid4())
