"""Procedures: Python functions that a query reaches with CALL."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from graphtck.engine import types
from graphtck.engine.boundary import from_python, to_python
from graphtck.engine.errors import CypherError, type_error
from graphtck.engine.limits import metered
from graphtck.engine.store import Store
from graphtck.engine.values import type_name
from graphtck.errors import InvalidInputError

if TYPE_CHECKING:
    from graphtck.engine.executor.runtime import Runtime

_SIGNATURE = r"\s*(\w+(?:\.\w+)*)\s*\(([^()]*)\)\s*(?:::\s*(?:VOID|\(([^()]*)\))\s*)?"
_FIELD = r'\s*(\w+)\s*(?:=\s*([0-9]{1,18}|""|\{\})\s*)?::\s*([A-Za-z ]+?)\??(?: OF .+|<.+>\??)?\s*'
_EMPTY = {'""': "", "{}": {}}
_TYPES = types.BY_NAME | {
    "DATETIME": types.BY_NAME["ZONED DATETIME"],
    "TIME": types.BY_NAME["ZONED TIME"],
    "LOCALDATETIME": types.BY_NAME["LOCAL DATETIME"],
    "LOCALTIME": types.BY_NAME["LOCAL TIME"],
}


def failed(message: str) -> CypherError:
    return CypherError("ProcedureError", "ProcedureCallFailed", message)


def accepted_for(declared: types.Type) -> types.Type:
    """An integer may stand for a float."""
    return types.NUMBER if declared == types.FLOAT else declared


@dataclass(frozen=True)
class Procedure:
    name: str
    inputs: Mapping[str, types.Type]
    outputs: Mapping[str, types.Type]
    body: Callable[..., Iterable[Any] | None]
    defaults: Mapping[str, Any]
    hidden: frozenset[str] = frozenset()
    """The outputs that a command shows only under YIELD."""
    mode: str = "READ"
    built_in: bool = False
    signature: str = ""

    @property
    def required(self) -> list[str]:
        return [name for name in self.inputs if name not in self.defaults]

    @property
    def usual_outputs(self) -> list[str]:
        return [name for name in self.outputs if name not in self.hidden]

    @classmethod
    def declare(cls, signature: str, body: Callable[..., Iterable[Any] | None]) -> Procedure:
        match = re.fullmatch(_SIGNATURE, signature) if isinstance(signature, str) else None
        if match is None:
            example = "text.words(text :: STRING) :: (word :: STRING)"
            raise InvalidInputError("signature", f"{signature!r} is not of the form {example}")
        if not callable(body):
            raise InvalidInputError("function", f"{body!r} cannot be called")
        (inputs, defaults), (outputs, _) = _fields(match[2]), _fields(match[3] or "")
        return cls(match[1], inputs, outputs, body, defaults, signature=signature.strip())

    def call(self, arguments: Sequence[Any], runtime: Runtime) -> Iterator[dict[str, Any]]:
        omitted = [self.defaults[name] for name in list(self.inputs)[len(arguments) :]]
        inputs = _conform([*arguments, *omitted], self.inputs, self.name)
        if not self.built_in:
            return self._call_outside([to_python(value) for value in inputs], runtime.store)
        rows = self.body(runtime, *map(self._not_null, self.inputs, inputs)) or ()
        return (dict(zip(self.outputs, row, strict=True)) for row in metered(rows))

    def _not_null(self, name: str, value: Any) -> Any:
        """A built-in procedure takes null for the empty map, and otherwise only for ANY."""
        if value is not None or self.inputs[name] == types.ANY:
            return value
        if self.inputs[name] == types.MAP:
            return {}
        raise failed(f"{name} of {self.name} must not be null")

    def _call_outside(self, inputs: list[Any], store: Store) -> Iterator[dict[str, Any]]:
        try:
            for row in metered(self.body(*inputs) or ()):
                yield self._output(row, store)
        except CypherError:
            raise
        except Exception as error:
            raise failed(f"{self.name} failed: {type(error).__name__}: {error}") from error

    def _output(self, row: Any, store: Store) -> dict[str, Any]:
        if isinstance(row, Mapping) and row.keys() == self.outputs.keys():
            row = [row[name] for name in self.outputs]
        if not isinstance(row, tuple | list) or len(row) != len(self.outputs):
            raise ValueError(f"each row must be a tuple or a dict of ({', '.join(self.outputs)})")
        values = [from_python(value, "a row", store) for value in row]
        return dict(zip(self.outputs, _conform(values, self.outputs, self.name), strict=True))


class Procedures:
    """Those that were registered, and behind them the built-in ones."""

    def __init__(self) -> None:
        self.registered: dict[str, Procedure] = {}

    def find(self, name: str, *, command: bool = False) -> Procedure | None:
        if name in self.registered and not command:
            return self.registered[name]
        from graphtck.engine import catalogue

        return (catalogue.COMMANDS if command else catalogue.PROCEDURES).get(name)

    def all(self) -> list[Procedure]:
        from graphtck.engine.catalogue import PROCEDURES

        return [each for _, each in sorted((PROCEDURES | self.registered).items())]


def _fields(text: str) -> tuple[dict[str, types.Type], dict[str, Any]]:
    """The types, and the defaults."""
    fields, defaults = {}, {}
    for part in text.split(",") if text.strip() else ():
        match = re.fullmatch(_FIELD, part)
        if match is None or match[3].upper() not in _TYPES:
            known = ", ".join(sorted(types.BY_NAME))
            raise InvalidInputError(
                "signature", f"{part.strip()!r} is not `name :: TYPE` ({known})"
            )
        if match[1] in fields:
            raise InvalidInputError("signature", f"{match[1]!r} is declared twice")
        fields[match[1]] = _TYPES[match[3].upper()]
        if match[2]:
            defaults[match[1]] = int(match[2]) if match[2].isdigit() else _EMPTY[match[2]]
        elif defaults:
            raise InvalidInputError("signature", f"{match[1]!r} follows a default, so needs one")
    return fields, defaults


def _conform(values: Sequence[Any], fields: Mapping[str, types.Type], procedure: str) -> list[Any]:
    conforming = []
    for value, (name, declared) in zip(values, fields.items(), strict=True):
        if value is not None and type(value) not in accepted_for(declared).kinds:
            raise type_error(f"{name} of {procedure} must be {declared}, not {type_name(value)}")
        conforming.append(float(value) if type(value) is int and declared == types.FLOAT else value)
    return conforming
