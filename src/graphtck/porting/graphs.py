"""Graphs told apart by what they hold, since no two engines share ids."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property

from graphtck.cypher.adapter import Snapshot
from graphtck.cypher.values import Node, Path, Relationship, Value, fingerprint
from graphtck.errors import BadReplyError
from graphtck.porting.samples import Rows

COLUMNS = ("change", "element")
ADDED, REMOVED = "added", "removed"
_ROUNDS = 20


class Graph:
    """Its elements are nodes, and relationships with their ends. One that changes is replaced."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        nodes = {node.id: node for node in snapshot.nodes}
        self._keys = {node.id: fingerprint(node) for node in snapshot.nodes}
        self._elements: list[tuple[Hashable, Node | Path]] = [
            (self._keys[node.id], node) for node in snapshot.nodes
        ]
        for link in snapshot.relationships:
            if link.start not in nodes or link.end not in nodes:
                raise BadReplyError("a relationship of the graph ends at no node")
            key = self._keys[link.start], fingerprint(link), self._keys[link.end]
            self._elements.append((key, Path([nodes[link.start], nodes[link.end]], [link], [True])))
        self._contents = Counter(key for key, _ in self._elements)

    @cached_property
    def has_twins(self) -> bool:
        """Whether two nodes have the same labels and properties."""
        return len(set(self._keys.values())) < len(self._keys)

    def changes_since(self, before: "Graph") -> Rows:
        return [
            *([ADDED, element] for element in self._beyond(before)),
            *([REMOVED, element] for element in before._beyond(self)),
        ]

    def has_elements_of(self, other: "Graph") -> bool:
        return self._contents == other._contents

    def same_as(self, other: "Graph") -> bool:
        """Nodes that hold the same are told apart by their neighbours, up to 20 steps away."""
        return self.has_elements_of(other) and self._shape == other._shape

    def keys_unlike(self, other: "Graph") -> list[str]:
        """The property keys whose values are not the same in both."""
        own, theirs = self._properties(), other._properties()
        return sorted({key for key, _ in own - theirs})

    def _properties(self) -> Counter[tuple[str, Hashable]]:
        elements: list[Node | Relationship] = [*self.snapshot.nodes, *self.snapshot.relationships]
        return Counter((k, fingerprint(v)) for each in elements for k, v in each.properties.items())

    def values_of(
        self, other: "Graph", likeness: Callable[[Value], Hashable]
    ) -> list[tuple[str, Hashable, str, Value]]:
        """A guess at the properties that would make this graph the other: entity, id, key, value.

        Of the elements that only one of them has, those that are alike are paired in order.
        """
        theirs = other._alike(self, likeness)
        return [
            ("NODE" if isinstance(own, Node) else "RELATIONSHIP", own.id, key, value)
            for likes, elements in self._alike(other, likeness).items()
            for own, their in zip(elements, theirs[likes], strict=False)
            for key, value in their.properties.items()
            if key in own.properties and fingerprint(value) != fingerprint(own.properties[key])
        ]

    def _alike(
        self, other: "Graph", likeness: Callable[[Value], Hashable]
    ) -> dict[Hashable, list[Node | Relationship]]:
        elements = list(self._beyond(other))
        links: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        for path in elements:
            for side, node in enumerate(path.nodes if isinstance(path, Path) else ()):
                links[node.id][side, likeness(path)] += 1
        groups: dict[Hashable, list[Node | Relationship]] = defaultdict(list)
        for each in elements:
            if isinstance(each, Node):
                groups[likeness(each), frozenset(links[each.id].items())].append(each)
            else:
                groups[likeness(each)].append(each.relationships[0])
        return groups

    def _beyond(self, other: "Graph") -> Iterator[Node | Path]:
        surplus = self._contents - other._contents
        for key, element in self._elements if surplus else ():
            if surplus[key] > 0:
                surplus[key] -= 1
                yield element

    @cached_property
    def _shape(self) -> Counter[Hashable]:
        if not self.has_twins:
            return Counter()
        sizes = self._component_sizes()
        colours = {node: hash((key, sizes[node])) for node, key in self._keys.items()}
        links = [(r.start, hash(fingerprint(r)), r.end) for r in self.snapshot.relationships]
        for _ in range(_ROUNDS):
            seen: dict[Hashable, list[tuple[int, int, int]]] = defaultdict(list)
            for start, link, end in links:
                seen[start].append((0, link, colours[end]))
                seen[end].append((1, link, colours[start]))
            kinds = len(set(colours.values()))
            colours = {node: hash((own, *sorted(seen[node]))) for node, own in colours.items()}
            if len(set(colours.values())) == kinds:
                break
        return Counter(colours.values())

    def _component_sizes(self) -> dict[Hashable, int]:
        groups = {node: [node] for node in self._keys}
        for link in self.snapshot.relationships:
            small, large = sorted((groups[link.start], groups[link.end]), key=len)
            if small is not large:
                large += small
                groups.update(dict.fromkeys(small, large))
        return {node: len(group) for node, group in groups.items()}


def essential(changes: Rows) -> Rows:
    """Without the relationships that changed only in that one of their ends did."""
    links = Counter(
        (change, fingerprint(each.relationships[0]))
        for change, each in changes
        if isinstance(each, Path)
    )
    nodes = {fingerprint(each) for _, each in changes if isinstance(each, Node)}

    def follows(each: Value) -> bool:
        if not isinstance(each, Path) or not nodes & set(map(fingerprint, each.nodes)):
            return False
        key = fingerprint(each.relationships[0])
        return links[ADDED, key] == links[REMOVED, key]

    return [row for row in changes if not follows(row[1])]
