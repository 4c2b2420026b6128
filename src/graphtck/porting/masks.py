"""Learns, from several legal answers, which parts of their values are the same in all."""

import bisect
import math
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from graphtck.cypher.values import Node, Path, Relationship, Temporal, Value, fingerprint

Key = Callable[[Any], Hashable]
Bags = Sequence[Sequence[Any]]
"""For each legal answer, the values that it has in one place."""
_TEMPORAL_PARTS = ("^P", r"\d-\d\d-", ":", r":.*[Z+-]")
"""What tells the types apart: a duration, a date, a time of day and a zone."""


@dataclass(frozen=True)
class Mask:
    """`key` is equal for two values that differ only in what is open."""

    key: Key = fingerprint
    orders: tuple[str, ...] = ()
    """The places of lists whose order is open."""
    values: tuple[str, ...] = ()
    """The places of values that are open."""


class Lens:
    """Takes out of values what an engine cannot tell, and the last digits of floats."""

    def __init__(self, *, temporals_as_text: bool, tolerance: float = 0) -> None:
        self.hid_temporals = False
        self._as_text, self._tolerance = temporals_as_text, tolerance
        self._floats: list[float] = []

    def __call__(self, value: Any) -> Any:
        if not (self._as_text or self._tolerance):
            return value
        if isinstance(value, Temporal) and self._as_text:
            self.hid_temporals = True
            return value.text
        if isinstance(value, float) and self._tolerance and math.isfinite(value):
            return self._known(value)
        if isinstance(value, list | tuple):
            return [self(item) for item in value]
        if isinstance(value, Mapping):
            return {key: self(item) for key, item in value.items()}
        if isinstance(value, Node | Relationship):
            return replace(value, properties=self(value.properties))
        if isinstance(value, Path):
            return Path(self(value.nodes), self(value.relationships), value.forward)
        return value

    def _known(self, value: float) -> float:
        """An earlier float that is close to this one, or else itself."""
        place, near = bisect.bisect(self._floats, value), self._tolerance
        for known in self._floats[max(place - 1, 0) : place + 1]:
            if math.isclose(known, value, rel_tol=near, abs_tol=near / 10**6):
                return known
        self._floats.insert(place, value)
        return value


def bag(items: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(items).items())


def learn(bags: Bags, place: str) -> Mask:
    """The strictest mask under which all the bags are equal."""
    if _agree(bags, fingerprint):
        return Mask()
    lists = _learn_lists([[v for v in each if isinstance(v, list)] for each in bags], place)
    fields = _learn_fields(bags, place)

    def key(value: Value, scalar: Key) -> Hashable:
        if isinstance(value, list):
            return "list", lists.key(value)
        if (record := _record(value)) is None:
            return scalar(value)
        head, held = record
        return head, frozenset((k, fields.get((head, k), Mask()).key(v)) for k, v in held.items())

    parts = [lists, *fields.values()]
    orders = tuple(name for part in parts for name in part.orders)
    values = tuple(name for part in parts for name in part.values)
    masks = (
        Mask(lambda value: key(value, fingerprint), orders, values),
        Mask(lambda value: key(value, _type), orders, (*values, place)),
        Mask(_type, (), (place,)),
    )
    anything = Mask(lambda _: None, (), (place,))
    return next((mask for mask in masks if _agree(bags, mask.key)), anything)


def _type(value: Value) -> Hashable:
    if not isinstance(value, Temporal):
        return type(value).__name__
    return tuple(bool(re.search(part, value.text)) for part in _TEMPORAL_PARTS)


def _agree(bags: Bags, key: Key) -> bool:
    first = Counter(map(key, bags[0]))
    return all(Counter(map(key, other)) == first for other in bags[1:])


def _record(value: Value) -> tuple[Hashable, Mapping[Any, Value]] | None:
    if isinstance(value, Node):
        return ("node", *sorted(value.labels)), value.properties
    if isinstance(value, Relationship):
        return ("relationship", value.type), value.properties
    if isinstance(value, Path):
        elements: list[Value] = [*value.nodes, *value.relationships]
        return ("path", *value.forward), dict(enumerate(elements))
    return ("map", value) if isinstance(value, Mapping) else None


def _learn_fields(bags: Bags, place: str) -> dict[Hashable, Mask]:
    found: dict[tuple[Hashable, Any], list[list[Value]]] = {}
    for number, values in enumerate(bags):
        for head, held in filter(None, map(_record, values)):
            for name, value in held.items():
                if (head, name) not in found:
                    found[head, name] = [[] for _ in bags]
                found[head, name][number].append(value)
    return {
        (head, name): learn(each, f"{place}.{name}".lstrip(".") if isinstance(name, str) else place)
        for (head, name), each in found.items()
    }


def _learn_lists(bags: Bags, place: str) -> Mask:
    if _agree(bags, fingerprint):
        return Mask()
    item = learn([[item for each in lists for item in each] for lists in bags], place)
    borders: dict[Hashable, set[int]] = {}
    firsts: dict[Hashable, list[Hashable]] = {}
    for keys in ([*map(item.key, each)] for lists in bags for each in lists):
        found = _borders(firsts.setdefault(bag(keys), keys), keys)
        borders[bag(keys)] = borders.get(bag(keys), found) & found

    def in_order(value: list[Value]) -> Hashable:
        return tuple(map(item.key, value))

    def in_runs(value: list[Value]) -> Hashable:
        keys = [*map(item.key, value)]
        cuts = sorted({0, len(keys), *borders.get(bag(keys), ())})
        return tuple(bag(keys[start:stop]) for start, stop in pairwise(cuts))

    masks = (
        replace(item, key=in_order),
        Mask(in_runs, (*item.orders, place), item.values),
        Mask(len, (), (place,)),
    )
    return next((mask for mask in masks if _agree(bags, mask.key)), Mask(type, (), (place,)))


def _borders(first: list[Hashable], other: list[Hashable]) -> set[int]:
    """The places that no item crosses between two orders of a list, as between runs of ties.

    A place with equal items on both sides is left out, since they may have crossed unseen.
    """
    last = {key: index for index, key in enumerate(first)}
    found, reach = set(), 0
    for index, pair in enumerate(zip(first, other, strict=True)):
        reach = max(reach, last[pair[0]], last[pair[1]])
        if reach == index:
            found.add(index + 1)
    return found
