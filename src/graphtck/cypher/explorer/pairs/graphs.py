"""Graphs of six nodes or of tens, with duplicates, nulls, loops and parallel relationships."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from random import Random

from graphtck.cypher.explorer.pairs.meaning import makes, scope_after
from graphtck.cypher.explorer.pairs.tree import (
    Entry,
    Link,
    Literal,
    Match,
    Node,
    Pattern,
    Projection,
    Query,
    T,
    Unwind,
    Write,
    find,
    spliced,
)

LABELS = ("A", "B")
TYPES = ("R", "S")
VALUES = {
    "int": ("1", "0", "2", "3", "1", "2", "-1", "12"),
    "str": ("'a'", "'ab'", "'b'", "''", "'a'", "'Ab'", "'m'", "'ba'"),
    "float": ("0.5", "1.0", "2.0", "-1.5", "2.5"),
    "bool": ("true", "false"),
    "ints": ("[1, 2]", "[]", "[1]", "[2, 2, 0]", "[3, 1, 2]"),
    "mixed": ("1", "1.0", "2", "1.5", "'1'", "'a'", "true"),
}
"""The first of each type is the simplest."""

_PLAIN_KEYS = {"i": "int", "j": "int", "s": "str", "f": "float", "b": "bool"}
_RICH_KEYS = _PLAIN_KEYS | {"l": "ints", "m": "mixed"}
LINK_KEYS = {"i": "int", "s": "str"}
"""Beside these, every element has an `id` that no other of its kind has."""

_MAX_ROWS = 2500
_MAX_WRITTEN_ROWS = 300
_LINE_WIDTH = 90


@dataclass(frozen=True, slots=True)
class Edge:
    start: str
    link: Link
    end: str


@dataclass(frozen=True)
class Graph:
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]

    @cached_property
    def keys(self) -> dict[str, str]:
        """The type of each key that its nodes have."""
        return {entry.key: entry.value.type for node in self.nodes for entry in node.entries}

    @cached_property
    def creation(self) -> str:
        """The query that creates it, or no text for an empty one."""
        ends = {name for edge in self.edges for name in (edge.start, edge.end)}
        patterns = [
            *(node if node.name in ends else replace(node, name="") for node in self.nodes),
            *(Pattern((Node(e.start), Node(e.end)), (e.link,)) for e in self.edges),
        ]
        lines: list[str] = []
        for pattern in map(str, patterns):
            if lines and len(lines[-1]) + len(pattern) < _LINE_WIDTH:
                lines[-1] += f", {pattern}"
            else:
                lines.append(pattern)
        return "CREATE " + ",\n       ".join(lines) if lines else ""

    def can_bear(self, query: Query) -> bool:
        """Whether the query should pass through few enough rows here, were there no WHERE."""
        rows = 1.0
        for index, clause in enumerate(query):
            if isinstance(clause, Unwind):
                rows *= 3
            elif isinstance(clause, Projection) and all(item.aggregates for item in clause.items):
                rows = rows if clause.star else 1
            elif isinstance(clause, Match):
                bound = set(scope_after(query[:index]))
                for pattern in clause.patterns:
                    if pattern.nodes[0].name not in bound:
                        rows *= max(1, len(self.nodes) * 0.65 ** len(pattern.nodes[0].labels))
                    rows *= prod(map(self._fan_out, pattern.links))
                    bound.update(node.name for node in pattern.nodes if node.name)
            if rows > (_MAX_WRITTEN_ROWS if isinstance(clause, Write) else _MAX_ROWS):
                return False
            if makes(clause):
                # A later MATCH finds what each row has made.
                rows *= 1 + rows / max(1, len(self.nodes)) * any(find(query[index:], Match))
        return True

    def _fan_out(self, link: Link) -> float:
        degree = len(self.edges) / max(1, len(self.nodes)) * (1.2 if link.direction else 3)
        longest = (link.lengths[1] or len(self.edges)) if link.lengths else 1
        return max(1.0, sum(degree**length for length in range(1, longest + 1)))

    def smaller(self, *, keep_ids: bool) -> Iterator["Graph"]:
        """Graphs that lack some of this one, those that lack most first."""
        for nodes in _thinned(self.nodes):
            names = {node.name for node in nodes}
            yield Graph(nodes, tuple(e for e in self.edges if {e.start, e.end} <= names))
        for edges in _thinned(self.edges):
            yield Graph(self.nodes, edges)
        keys = [key for key in ("id", *_RICH_KEYS) if key != "id" or not keep_ids]
        for gone in [keys, *([key] for key in keys), LABELS, *([label] for label in LABELS)]:
            yield Graph(
                tuple(_node_without(node, *gone) for node in self.nodes),
                tuple(_edge_without(edge, *gone) for edge in self.edges),
            )
        for index, node in enumerate(self.nodes):
            for name in (*node.labels, *(e.key for e in node.entries if e.key != "id")):
                yield Graph(spliced(self.nodes, index, _node_without(node, name)), self.edges)
        for index, edge in enumerate(self.edges):
            for name in (entry.key for entry in edge.link.entries if entry.key != "id"):
                yield Graph(self.nodes, spliced(self.edges, index, _edge_without(edge, name)))


def _thinned(items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    size = len(items)
    while size:
        for start in range(0, len(items), size):
            yield items[:start] + items[start + size :]
        size //= 2


def _node_without(node: Node, *names: str) -> Node:
    labels = tuple(label for label in node.labels if label not in names)
    return Node(node.name, labels, tuple(e for e in node.entries if e.key not in names))


def _edge_without(edge: Edge, *keys: str) -> Edge:
    entries = tuple(entry for entry in edge.link.entries if entry.key not in keys)
    return replace(edge, link=replace(edge.link, entries=entries))


def random_graph(random: Random, *, large: bool) -> Graph:
    """Half are plain, for engines that need one label on each node and one type under each key."""
    plain = random.random() < 0.5

    def entries(id: int, keys: dict[str, str]) -> tuple[Entry, ...]:
        held = [(key, type) for key, type in keys.items() if random.random() < 0.8]
        values = (Entry(key, Literal(random.choice(VALUES[type]), type)) for key, type in held)
        return Entry("id", Literal(str(id), "int")), *values

    nodes = []
    for id in range(random.randint(36, 70) if large else 6):
        some = tuple(label for label in LABELS if random.random() < 0.6)
        labels = (LABELS[id % 3 % 2],) if plain else some
        nodes.append(Node(f"n{id}", labels, entries(id, _PLAIN_KEYS if plain else _RICH_KEYS)))
    names = [node.name for node in nodes]
    ends = [(random.choice(names), random.choice(names)) for _ in names]
    loop = random.choice(names)
    ends += [(loop, loop), ends[0], ends[1][::-1]]
    # One node of a large graph has many neighbours.
    ends += [(names[0], name) for name in random.sample(names, len(names) // 7)]
    edges = (
        Edge(start, Link("", (random.choice(("R", *TYPES)),), entries(id, LINK_KEYS)), end)
        for id, (start, end) in enumerate(ends)
    )
    return Graph(tuple(nodes), tuple(edges))
