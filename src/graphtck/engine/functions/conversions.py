"""Functions that turn a value of one type into another, or name its type."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from graphtck.engine.errors import CypherError, type_error
from graphtck.engine.functions.strings import WHITESPACE
from graphtck.engine.functions.table import function
from graphtck.engine.limits import metered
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
    *("LOCAL DATETIME", "ZONED DATETIME", "DURATION", "POINT", "NODE", "RELATIONSHIP", "MAP"),
    *("LIST", "PATH"),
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
        raise type_error(f"{value[:40]!r} does not fit in 64 bits", "NumberOutOfRange")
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
        except CypherError as error:
            if error.is_fatal:
                raise
            return None

    @function(f"to{target}List", LIST, returns=list_of(result))
    def each(values: list[Any]) -> list[Any]:
        return [or_null(value) for value in metered(values)]


_conversions("Boolean", BOOLEAN | STRING | INTEGER, BOOLEAN, to_boolean)
_conversions("Integer", BOOLEAN | STRING | NUMBER, INTEGER, to_integer)
_conversions("Float", STRING | NUMBER, FLOAT, to_float)
_conversions("String", SCALAR, STRING, to_text)


@function("valueType", ANY, returns=STRING, sees_null=True)
def value_type(value: Any) -> str:
    return _describe(_types_of([value]))


def _types_of(values: list[Any]) -> frozenset[Any]:
    """The names of the values' types, with a list standing as the set of its items' types."""
    found = {_types_of(v) if type(v) in (list, bytes) else type_name(v) for v in metered(values)}
    lists = [each for each in found if isinstance(each, frozenset)]
    return frozenset(found.difference(a for a in metered(lists) if any(a < b for b in lists)))


def _describe(found: frozenset[Any]) -> str:
    if found <= {"NULL"}:
        return "NULL" if found else "NOTHING"
    ranked = [_ranked_name(each) for each in found - {"NULL"}]
    suffix = "" if "NULL" in found else " NOT NULL"
    return " | ".join(name + suffix for _, name in sorted(ranked))


def _ranked_name(kind: Any) -> tuple[list[int], str]:
    if isinstance(kind, str):
        return [_UNION_ORDER.index(kind)], kind
    inner = sorted(_UNION_ORDER.index(name) for name in kind if name in _UNION_ORDER)
    return [_UNION_ORDER.index("LIST"), *inner], f"LIST<{_describe(kind)}>"
