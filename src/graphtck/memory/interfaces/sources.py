"""How a script without graphtck would spell each value that an adapter gives to a framework."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

T = TypeVar("T")


@dataclass(eq=False)
class Source:
    """An expression, with all that has to stand before it."""

    text: str
    needs: Sequence["Source"] = ()
    header: Sequence[str] = ()
    """Imports and definitions, for the top of the script."""
    statement: str = ""
    """What binds `text`, if that is a variable."""
    closing: str = ""
    """What releases that variable."""


@dataclass
class Sources:
    """The values that have no literal, by identity, and the texts that differ from run to run."""

    _objects: dict[int, tuple[object, Source]] = field(default_factory=dict)
    _texts: dict[str, Source] = field(default_factory=dict)
    _names: Counter[str] = field(default_factory=Counter)

    def note(self, value: T, source: Source) -> T:
        if isinstance(value, str):
            self._texts[value] = source
        else:
            self._objects[id(value)] = (value, source)
        return value

    def knows(self, value: object) -> bool:
        return id(value) in self._objects

    def forget(self, sources: Iterable[Source]) -> None:
        gone = set(sources)
        self._objects = {key: pair for key, pair in self._objects.items() if pair[1] not in gone}
        self._texts = {text: source for text, source in self._texts.items() if source not in gone}

    def drop(self, value: object) -> None:
        del self._objects[id(value)]

    def variable(self, name: str) -> str:
        """`name` the first time, and then with a number."""
        self._names[name] += 1
        return name if self._names[name] == 1 else f"{name}_{self._names[name]}"

    def of(self, value: object) -> Source:
        if self.knows(value):
            return self._objects[id(value)][1]
        match value:
            case str():
                return self._texts.get(value) or Source(str.__repr__(value))
            case dict():
                pairs = [self.join("{}: {}", pair) for pair in value.items()]
                return listed("{", pairs, "}")
            case list():
                return listed("[", [self.of(item) for item in value], "]")
            case tuple():
                items = [self.of(item) for item in value]
                return listed("(", items, ",)" if len(items) == 1 else ")")
            case float() if not math.isfinite(value):
                return Source(f"float({str(value)!r})")
            case datetime():
                return Source(repr(value), header=["import datetime"])
            case UUID():
                return Source(repr(value), header=["from uuid import UUID"])
        return _import_of(value) if callable(value) else Source(repr(value))

    def join(self, template: str, values: Iterable[object]) -> Source:
        parts = [self.of(value) for value in values]
        return Source(template.format(*(part.text for part in parts)), parts)

    def call(self, function: Source, args: Sequence[object], kwargs: Mapping[str, Any]) -> Source:
        named = [self.join(f"{name}={{}}", [value]) for name, value in kwargs.items()]
        whole = listed(f"{function.text}(", [*map(self.of, args), *named], ")")
        return Source(whole.text, [function, whole])


def listed(opening: str, items: Sequence[Source], closing: str) -> Source:
    return Source(opening + ", ".join(item.text for item in items) + closing, items)


def imported(module: str, path: str) -> Source:
    return Source(path, header=[f"from {module} import {path.partition('.')[0]}"])


def _import_of(value: object) -> Source:
    module, path = getattr(value, "__module__", ""), getattr(value, "__qualname__", "<>")
    if module and "<" not in path:
        return imported(module, path)
    return Source("make", header=["make = ...  # Put the function that builds your store here."])
