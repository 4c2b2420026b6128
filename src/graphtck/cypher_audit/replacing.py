"""Replacing a function of the engine for a while, wherever the engine holds it."""

from __future__ import annotations

import importlib
import pkgutil
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, partial
from types import ModuleType
from typing import Any

from graphtck import engine
from graphtck.engine.executor.expressions import compile_expression

_Function = Callable[..., Any]
_FRONT_END = tuple(f"graphtck.engine.{stage}" for stage in ("lexer", "parser", "semantics"))


@dataclass(frozen=True, eq=False)
class Replacement:
    """While a statement runs, the engine calls `by(real, *arguments)` in place of `real`.

        Replacement(operators, "add", by)              a module's function, also where other modules
                                                       have imported it or a table holds it
        Replacement(Store, "set_label", by)            a method; the first argument is `self`
        Replacement(operators.BINARY, "<", by)         one entry of a table
        Replacement(FUNCTIONS["left"], "body", by)     one Cypher function

    The executor compiles a tree to closures. To change what a closure does, replace the function
    that makes it, and wrap what `real` returns. Every statement is compiled anew. State that must
    outlast a statement goes in `vars(store)`, so that it ends with the graph. A statement that
    is also rewritten goes through the real parser and analysis.
    """

    owner: Any
    name: str
    by: _Function

    @cached_property
    def target(self) -> Hashable:
        """Equal for two replacements of one function."""
        return id(self.owner), self.name

    @cached_property
    def in_front_end(self) -> bool:
        """Whether it can change how a statement is parsed or analysed."""
        return str(getattr(self.places[0].get(), "__module__", "")).startswith(_FRONT_END)

    @cached_property
    def places(self) -> list[_Place]:
        holders, place = _holders(), _place(self.owner, self.name)
        if not callable(place.get()):
            raise TypeError(f"{self.name} is not a function")
        return holders[id(place.get())] if isinstance(self.owner, ModuleType) else [place]


@contextmanager
def replaced(replacements: Iterable[Replacement]) -> Iterator[None]:
    """This affects the whole process, so no other thread may run a query meanwhile."""
    undo = []
    # Finding the places goes by the real functions, so it comes before any is replaced.
    planned = [(place, each.by) for each in replacements for place in each.places]
    try:
        for place, by in planned:
            real = place.get()
            undo.append((place, real))
            place.set(_calling(by, real))
        yield
    finally:
        for place, real in reversed(undo):
            place.set(real)


def _calling(by: _Function, real: _Function) -> _Function:
    # Unlike a partial, a function becomes a method when it is put in a class.
    return lambda *arguments, **named: by(real, *arguments, **named)


@dataclass(frozen=True)
class _Place:
    get: Callable[[], Any]
    set: Callable[[Any], object]


def _place(owner: Any, name: Any) -> _Place:
    if isinstance(owner, type):
        defining = next(kind for kind in owner.__mro__ if name in vars(kind))
        return _Place(partial(getattr, defining, name), partial(setattr, defining, name))
    table = owner if isinstance(owner, dict) else vars(owner)
    return _Place(partial(table.__getitem__, name), partial(table.__setitem__, name))


@cache
def _holders() -> dict[int, list[_Place]]:
    """For the id of each function, the globals, tables and tables' entries that hold it."""
    owners: dict[int, Any] = {}
    for found in pkgutil.walk_packages(engine.__path__, f"{engine.__name__}."):
        names = vars(importlib.import_module(found.name))
        tables = [v for k, v in names.items() if type(v) is dict and not k.startswith("__")]
        entries = [
            vars(entry)
            for table in tables
            for entry in table.values()
            if hasattr(entry, "__dict__") and not callable(entry)
        ]
        owners.update((id(owner), owner) for owner in (names, *tables, *entries))
    holders = defaultdict(list)
    for owner in owners.values():
        for name, value in owner.items():
            if callable(value):
                holders[id(value)].append(_place(owner, name))
    for kind, rule in compile_expression.registry.items():
        get, put = compile_expression.registry.__getitem__, compile_expression.register
        holders[id(rule)].append(_Place(partial(get, kind), partial(put, kind)))
    return holders
