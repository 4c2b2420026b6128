"""Functions of numbers. As in IEEE 754, a float that has no answer is NaN or infinite."""

from __future__ import annotations

import decimal
import math
import random
from collections.abc import Callable

from graphtck.engine.errors import argument_error
from graphtck.engine.functions.table import function
from graphtck.engine.operators import divide
from graphtck.engine.types import BOOLEAN, FLOAT, INTEGER, NUMBER, STRING
from graphtck.engine.values import checked

_ROUNDING_MODES = ("UP", "DOWN", "CEILING", "FLOOR", "HALF_UP", "HALF_DOWN", "HALF_EVEN")
_MOST_DECIMALS = 400
# Apart from the shared generator, so that a query does not disturb a test that has seeded it.
_RANDOM = random.Random()


def _total(operation: Callable[[float], float]) -> Callable[[float], float]:
    def apply(number: float) -> float:
        try:
            return operation(number)
        except ValueError:
            return math.nan
        except OverflowError:
            return math.inf

    return apply


def _whole(rounding: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(rounding(x), x) if math.isfinite(x) else x


_OF_ONE_NUMBER: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "exp": math.exp,
    "log": lambda x: math.log(x) if x else -math.inf,
    "log10": lambda x: math.log10(x) if x else -math.inf,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "cot": lambda x: divide(1.0, math.tan(x)),
    "asin": math.asin,
    "acos": math.acos,
    "atan": math.atan,
    "haversin": lambda x: (1 - math.cos(x)) / 2,
    "degrees": math.degrees,
    "radians": math.radians,
    "ceil": _whole(math.ceil),
    "floor": _whole(math.floor),
}
for _name, _operation in _OF_ONE_NUMBER.items():
    function(_name, NUMBER, returns=FLOAT)(_total(_operation))

function("atan2", NUMBER, NUMBER, returns=FLOAT)(math.atan2)
function("isNaN", NUMBER, returns=BOOLEAN)(math.isnan)
function("pi", returns=FLOAT)(lambda: math.pi)
function("e", returns=FLOAT)(lambda: math.e)
function("rand", returns=FLOAT)(_RANDOM.random)


@function("abs", NUMBER, returns=NUMBER)
def absolute(number: float) -> float:
    return checked(abs(number)) if isinstance(number, int) else abs(number)


@function("sign", NUMBER, returns=INTEGER)
def sign(number: float) -> int:
    return (number > 0) - (number < 0)


@function("round", NUMBER, NUMBER, STRING, optional=2, returns=FLOAT)
def rounded(number: float, precision: float = 0, mode: str | None = None) -> float:
    if mode is not None and mode not in _ROUNDING_MODES:
        raise argument_error(f"The rounding mode must be one of {', '.join(_ROUNDING_MODES)}")
    if not precision >= 0:
        raise argument_error("The precision of round() cannot be negative", "NumberOutOfRange")
    if not math.isfinite(number):
        return number
    if mode is None:
        # To a whole number, ties go toward positive infinity; to decimals, away from zero.
        mode = "HALF_DOWN" if precision == 0 and number < 0 else "HALF_UP"
    context = decimal.Context(prec=2 * _MOST_DECIMALS, rounding=f"ROUND_{mode}")
    unit = decimal.Decimal(f"1e-{int(min(precision, _MOST_DECIMALS))}")
    return float(context.quantize(decimal.Decimal(repr(number)), unit)) + 0.0
