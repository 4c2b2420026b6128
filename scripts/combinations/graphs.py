"""The graphs. All share one schema, so that a query can be tried on each.

Nodes have the labels A and B, a unique `k`, and a number `v` and a string `s` that repeat or are
absent. Relationships have the types T, U and V, and a number `w` that repeats or is absent.
"""

import re
from collections.abc import Sequence
from random import Random

from cypher5_cases import Graph

REORDERED: dict[Graph, list[Graph]] = {}
"""The same graphs, created in other orders."""


def _graph(name: str, nodes: Sequence[str], links: str) -> Graph:
    """A link is written `1T2`, or `1T2w3` with its property."""
    made = [f"(n{k}{node.replace('#', f'k: {k}')})" for k, node in enumerate(nodes, 1)]
    joined = [
        f"(n{start})-[:{kind}{w and f' {{w: {w}}}'}]->(n{end})"
        for start, kind, end, w in re.findall(r"(\d+)([A-Z])(\d+)(?:w(\d+))?", links)
    ]
    random = Random(name)
    orders = [
        [*made, *joined],
        [*reversed(made), *reversed(joined)],
        [*random.sample(made, len(made)), *random.sample(joined, len(joined))],
    ]
    graph, *others = (Graph(name, "CREATE " + ",\n  ".join(order)) for order in orders)
    REORDERED[graph] = others
    return graph


KNOT = _graph(
    "knot",
    [
        ":A {#, v: 2, s: 'ba'}",
        ":A:B {#, v: 1, s: 'ab'}",
        ":B {#, v: 2, s: 'aba'}",
        ":A {#}",
        " {#, v: 3, s: 'Ba'}",
        ":A:B {#, v: 3, s: 'ba'}",
    ],
    "1T2w1 1T2w2 2T3w1 3U1w1 3T3w2 4U2 2V5w1 5T4w1",
)
"""Parallel relationships, a loop, cycles, a node without labels and one without relationships."""

TRAIL = _graph(
    "trail",
    [
        ":B {#, v: 3, s: 'ab'}",
        ":A {#, v: 1, s: 'ba'}",
        ":A:B {#, s: 'aB'}",
        ":A:B {#, v: 2}",
        ":B {#, v: 1, s: 'aba'}",
        ":A {#, v: 3, s: 'ba'}",
    ],
    "4T2w1 2T5w1 5T1w2 1T3w1 3T6 4U5w1 6V1w1 6U3w2",
)
"""A path of five hops, with a short cut and two ways back."""

FAN = _graph(
    "fan",
    [
        ":A:B {#, v: 2, s: 'aba'}",
        ":B {#}",
        ":A {#, v: 3, s: 'ab'}",
        ":B {#, v: 1, s: 'ba'}",
        ":A {#, v: 2, s: 'ab'}",
    ],
    "3T1w1 3T1w1 5T1w2 1T4w1 1U2w1 1T2 4U4w1 2V3w2",
)
"""A hub, with two relationships that look alike."""

SMALL = (KNOT, TRAIL, FAN)


def _crowd() -> Graph:
    random = Random("crowd")
    nodes = []
    for _ in range(40):
        labels = random.choice([":A", ":A", ":B", ":A:B", ""])
        nodes.append(f"{labels} {{#{random.choice(['', *(f', v: {v}' for v in range(1, 8))])}}}")
    ends = [
        *((k, k + 1) for k in range(2, 20)),
        *((1, k) for k in range(4, 39)),
        *((random.randint(21, 38), random.randint(21, 38)) for _ in range(16)),
        *[(30, 30), (25, 26), (25, 26), (26, 25)],
    ]
    types = ["T"] * 18 + ["U"] * 35 + [random.choice("TTV") for _ in range(20)]
    links = (f"{a}{t}{b}w{random.randint(1, 3)}" for (a, b), t in zip(ends, types, strict=True))
    return _graph("crowd", nodes, " ".join(links))


CROWD = _crowd()
"""Forty nodes: a path of 18 hops from k 2, a hub of 35 at k 1, and a tangle."""


def _star() -> Graph:
    nodes = [f"{['', ':A', ':B', ':A:B'][k % 4]} {{#, v: {k % 3}}}" for k in range(1, 41)]
    spokes = [("1T{}", 2, 1), ("{}U1", 2, 1), ("1U{}", 3, 2), ("{}T1", 2, 3), ("1V{}", 4, 3)]
    links = [
        f"{link.format(k)}w{k % 3 + 1}"
        for link, first, step in [*spokes, ("1T{}", 5, 5)]
        for k in range(first, 40, step)
    ]
    return _graph("star", nodes, " ".join([*links, "1T1w1 1V1 39V40"]))


STAR = _star()
"""A hub at k 1, with over 128 relationships: of each type, both ways, parallel, and loops."""
