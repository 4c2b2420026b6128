"""Functions that turn a value of one type into another, or name its type."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from graphtck.engine.errors import CypherError, argument_error
from graphtck.engine.functions.strings import WHITESPACE
from graphtck.engine.functions.table import function
from graphtck.engine.limits import spend
from graphtck.engine.types import (
    ANY,
    BOOLEAN,
    FLOAT,
    INTEGER,
    LIST,
    NUMBER,
    SCALAR,
    STRING,
    Type,
    list_of,
)
from graphtck.engine.values import MAX_INTEGER, MIN_INTEGER, to_text, type_name

_DECIMAL = r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]{1,9})?"
_INTEGER_TEXT = re.compile(_DECIMAL)
_FLOAT_TEXT = re.compile(rf"({_DECIMAL})[fFdD]?|([+-]?(?:NaN|Infinity))")
_UNION_ORDER = (
    *("BOOLEAN", "STRING", "INTEGER", "FLOAT", "DATE", "LOCAL TIME", "ZONED TIME"),
    *(
        "LOCAL DATETIME",
        "ZONED DATETIME",
        "DURATION",
        "NODE",
        "RELATIONSHIP",
        "MAP",
        "LIST",
        "PATH",
    ),
)


def to_boolean(value: Any) -> bool | None:
    if type(value) is str:
        return {"true": True, "false": False}.get(value.strip(WHITESPACE).lower())
    return bool(value)


def to_integer(value: Any) -> int | None:
    if type(value) is float:
        return 0 if math.isnan(value) else int(max(MIN_INTEGER, min(value, MAX_INTEGER)))
    if type(value) is not str:
        return int(value)
    if not _INTEGER_TEXT.fullmatch(value):
        return None
    number = Decimal(value)
    if not MIN_INTEGER - 1 < number < MAX_INTEGER + 1:
        raise argument_error(f"{value[:40]!r} does not fit in 64 bits", "NumberOutOfRange")
    return int(number)


def to_float(value: Any) -> float | None:
    if type(value) is not str:
        return float(value)
    match = _FLOAT_TEXT.fullmatch(value.strip(WHITESPACE))
    return float(match[1] or match[2]) if match else None


def _conversions(target: str, accepted: Type, result: Type, convert: Callable[[Any], Any]) -> None:
    """Enter toX(), toXOrNull() and toXList()."""
    function(f"to{target}", accepted, returns=result)(convert)

    @function(f"to{target}OrNull", ANY, returns=result)
    def or_null(value: Any) -> Any:
        try:
            return convert(value) if type(value) in accepted.kinds else None
        except CypherError:
            return None

    @function(f"to{target}List", LIST, returns=list_of(result))
    def each(values: list[Any]) -> list[Any]:
        spend(len(values))
        return [or_null(value) for value in values]


_conversions("Boolean", BOOLEAN | STRING | INTEGER, BOOLEAN, to_boolean)
_conversions("Integer", BOOLEAN | STRING | NUMBER, INTEGER, to_integer)
_conversions("Float", STRING | NUMBER, FLOAT, to_float)
_conversions("String", SCALAR, STRING, to_text)


@function("valueType", ANY, returns=STRING, sees_null=True)
def value_type(value: Any) -> str:
    return _common_type([value])


def _common_type(values: list[Any]) -> str:
    spend(len(values))
    present = {type_name(value) for value in values}
    if present <= {"NULL"}:
        return "NULL" if present else "NOTHING"
    names = [name for name in _UNION_ORDER if name in present]
    if "LIST" in names:
        items = [item for value in values if type(value) is list for item in value]
        names[names.index("LIST")] = f"LIST<{_common_type(items)}>"
    return " | ".join(name if "NULL" in present else f"{name} NOT NULL" for name in names)
