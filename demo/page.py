"""Draws the demo's memory as one self-contained page."""

import cmath
import math
from dataclasses import dataclass, field
from itertools import combinations, product
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

WIDTH, HEIGHT, MARGIN = 1000, 520, 80
Record = dict[str, Any]


@dataclass
class Memory:
    """The store's records, each with the agents that it was written `by` and `changed_by`."""

    languages: dict[str, str]
    left_out: list[str] = field(default_factory=list)
    records: dict[str, Record] = field(default_factory=dict)

    def credit(self, agent: str, records: list[Record]) -> None:
        before, self.records = self.records, {}
        for record in records:
            old = before.get(record["id"], {"by": agent, "changed_by": None, **record})
            changed = {"changed_by": agent} if old | record != old else {}
            self.records[record["id"]] = old | record | changed

    def written(self, kind: str, agent: str | None = None) -> list[Record]:
        return [r for r in self.records.values() if r["kind"] == kind and agent in (None, r["by"])]


def _edges(memory: Memory) -> list[Record]:
    """Relationships, and the facts that name two entities."""
    ids = {entity["name"]: entity["id"] for entity in memory.written("entity")}
    facts = [
        fact
        | {
            "source_id": ids[fact["subject"]],
            "target_id": ids[fact["object"]],
            "relationship_type": fact["predicate"],
        }
        for fact in memory.written("fact")
        if fact["subject"] in ids and fact["object"] in ids
    ]
    return memory.written("relationship") + facts


def _layout(nodes: list[str], edges: list[Record]) -> dict[str, complex]:
    """Places nodes so that distances on the page follow those in the graph."""
    hops = {(a, b): 0.0 if a == b else 4.0 for a, b in product(nodes, repeat=2)}
    for edge in edges:
        a, b = edge["source_id"], edge["target_id"]
        hops[a, b] = hops[b, a] = float(a != b)
    for via, a, b in product(nodes, repeat=3):
        hops[a, b] = min(hops[a, b], hops[a, via] + hops[via, b])
    places = {node: cmath.rect(2, 2.4 * n) for n, node in enumerate(nodes)}
    for sweep in range(200):
        for a, b in combinations(nodes, 2):
            gap = places[a] - places[b]
            strength = min(1, 16 * 0.96**sweep / hops[a, b] ** 2)
            move = strength * (abs(gap) - hops[a, b]) / 2 * gap / (abs(gap) or 1)
            places[a], places[b] = places[a] - move, places[b] + move
    return _fitted(places)


def _fitted(places: dict[str, complex]) -> dict[str, complex]:
    """Turns the longest way across to lie along the page, and stretches to fill it."""
    longest = max((a - b for a, b in combinations(places.values(), 2)), key=abs, default=1)
    turned = {node: place * abs(longest) / longest for node, place in places.items()}

    def spread(value: float, values: list[float], size: int, margin: float) -> float:
        return margin + (size - 2 * margin) * (value - min(values)) / (
            max(values) - min(values) or 1
        )

    xs, ys = [p.real for p in turned.values()], [p.imag for p in turned.values()]
    return {
        n: complex(spread(p.real, xs, WIDTH, MARGIN), spread(p.imag, ys, HEIGHT, MARGIN / 2))
        for n, p in turned.items()
    }


def _arrow(start: complex, end: complex) -> Record:
    along = (end - start) / (abs(end - start) or 1)
    angle = (math.degrees(cmath.phase(along)) + 90) % 180 - 90
    return {
        "start": start + 16 * along,
        "end": end - 20 * along,
        "middle": (start + end) / 2,
        "angle": angle,
    }


def _node(entity: Record, places: dict[str, complex], edges: list[Record]) -> Record:
    """Its name goes below it, unless an edge leaves much more steeply there than above."""
    here = places[entity["id"]]
    ends = [{edge["source_id"], edge["target_id"]} for edge in edges]
    others = [places[end] for pair in ends if entity["id"] in pair for end in pair - {entity["id"]}]
    slopes = [0.0, *(math.sin(cmath.phase(other - here)) for other in others)]
    return entity | {"place": here, "above": max(slopes) > 0.3 - min(slopes)}


def render(memory: Memory) -> str:
    entities, edges = sorted(memory.written("entity"), key=lambda e: e["name"]), _edges(memory)
    places = _layout([entity["id"] for entity in entities], edges)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    return environment.get_template("page.html").render(
        memory=memory,
        size=(WIDTH, HEIGHT),
        nodes=[_node(entity, places, edges) for entity in entities],
        edges=[e | _arrow(places[e["source_id"]], places[e["target_id"]]) for e in edges],
    )
