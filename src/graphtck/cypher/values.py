"""The values that pass between an engine adapter and the judge, and what makes two the same.

Null, booleans, integers, floats, strings, lists and maps are Python's own. The rest are below.
Python's `==` calls `1`, `1.0` and `True` equal, so values are compared through `fingerprint`.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self, TypeAlias

Value: TypeAlias = (
    "bool | int | float | str | Temporal | Node | Relationship | Path"
    " | Sequence[Value] | Mapping[str, Value] | None"
)

MAX_DEPTH = 100
"""How deeply lists and maps may nest."""


@dataclass(frozen=True, slots=True)
class Temporal:
    """A date, time or duration, as the ISO 8601 text that the kit uses. It is not a string."""

    text: str


@dataclass(frozen=True, slots=True)
class Node:
    """A node. Its id matters only in a snapshot, where it must be unique and never reused."""

    labels: Collection[str] = ()
    properties: Mapping[str, Value] = field(default_factory=dict)
    id: Hashable = None


@dataclass(frozen=True, slots=True)
class Relationship:
    """A relationship. `start` and `end` are the ids of its nodes."""

    type: str
    properties: Mapping[str, Value] = field(default_factory=dict)
    id: Hashable = None
    start: Hashable = None
    end: Hashable = None


@dataclass(frozen=True, slots=True)
class Path:
    """A path. `forward[i]` says whether `relationships[i]` points away from `nodes[i]`."""

    nodes: Sequence[Node]
    relationships: Sequence[Relationship] = ()
    forward: Sequence[bool] = ()

    def __post_init__(self) -> None:
        if not len(self.nodes) - 1 == len(self.relationships) == len(self.forward):
            raise ValueError("a path has one more node than relationships and directions")

    @classmethod
    def through(cls, nodes: Sequence[Node], relationships: Sequence[Relationship]) -> Self:
        """The path whose directions follow from the ids. Raises `ValueError` if it is broken."""
        forward = []
        for here, link, there in zip(nodes, relationships, nodes[1:], strict=False):
            if here.id is None or {link.start, link.end} != {here.id, there.id}:
                raise ValueError("a relationship of a path does not join the nodes beside it")
            forward.append(link.start == here.id)
        return cls(tuple(nodes), tuple(relationships), tuple(forward))


def fingerprint(value: Value, *, lists_as_bags: bool = False) -> Hashable:
    """A key that is equal for two values exactly when the kit calls them the same.

    Types differ, NaN equals NaN, -0.0 equals 0.0, and ids play no part. Raises `TypeError` for
    what is not a value, and `ValueError` past `MAX_DEPTH`.
    """
    return _fingerprint(value, lists_as_bags, MAX_DEPTH)


def _fingerprint(value: Value, bags: bool, room: int) -> Hashable:
    if value is None or isinstance(value, str | Temporal):
        return value
    if isinstance(value, bool):
        return "boolean", value
    if isinstance(value, int):
        return "integer", value
    if isinstance(value, float):
        return "float", value if value == value else "NaN"
    if not room:
        raise ValueError(f"a value is nested more than {MAX_DEPTH} deep")
    if isinstance(value, list | tuple):
        items = tuple(_fingerprint(item, bags, room - 1) for item in value)
        return "list", frozenset(Counter(items).items()) if bags else items
    if isinstance(value, Node):
        return "node", tuple(sorted(value.labels)), _fingerprint(value.properties, bags, room)
    if isinstance(value, Relationship):
        return "relationship", value.type, _fingerprint(value.properties, bags, room)
    if isinstance(value, Path):
        elements: list[Value] = [*value.nodes, *value.relationships]
        return "path", tuple(_fingerprint(e, bags, room) for e in elements), tuple(value.forward)
    if isinstance(value, Mapping):
        return "map", frozenset((k, _fingerprint(v, bags, room - 1)) for k, v in value.items())
    raise TypeError(f"{type(value).__module__}.{type(value).__qualname__} is not a Cypher value")
