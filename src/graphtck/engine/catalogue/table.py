"""Entering built-in procedures and commands.

A body takes the runtime and then the inputs, as the engine's own values. A procedure's rows are
tuples. A command's are dicts, in which a column that is left out is null.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeVar

from graphtck.engine.procedures import Procedure
from graphtck.engine.types import ANY

_Body = TypeVar("_Body", bound=Callable[..., Iterable[Any] | None])
Rows = Iterable[tuple[Any, ...]]
Listing = Iterable[dict[str, Any]]

PROCEDURES: dict[str, Procedure] = {}
COMMANDS: dict[str, Procedure] = {}


def procedure(signature: str, mode: str = "READ") -> Callable[[_Body], _Body]:
    """The body's docstring is its description in SHOW PROCEDURES."""

    def enter(body: _Body) -> _Body:
        declared = Procedure.declare(signature, body)
        PROCEDURES[declared.name] = replace(declared, mode=mode, built_in=True)
        return body

    return enter


def command(name: str, columns: str = "", mode: str = "READ") -> Callable[[_Body], _Body]:
    """A column in parentheses is shown only where YIELD asks for it."""

    def enter(body: _Body) -> _Body:
        inputs = dict.fromkeys(list(inspect.signature(body).parameters)[1:], ANY)
        outputs = {column.strip("()"): ANY for column in columns.split()}
        hidden = frozenset(outputs).difference(columns.split())

        def rows(*arguments: Any) -> Rows:
            return [tuple(map(row.get, outputs)) for row in body(*arguments) or ()]

        COMMANDS[name] = Procedure(name, inputs, outputs, rows, {}, hidden, mode, built_in=True)
        return body

    return enter
