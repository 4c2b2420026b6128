"""Writes the reference's values, and its whole graph, as plain Cypher."""

import math
from collections.abc import Iterator
from typing import Any

from graphtck import engine
from graphtck.cypher.notation import render
from graphtck.engine.records import NodeRecord, Record
from graphtck.engine.store import Store

CONSTRUCTORS: dict[type, str] = {
    engine.Date: "date",
    engine.LocalTime: "localtime",
    engine.Time: "time",
    engine.LocalDateTime: "localdatetime",
    engine.DateTime: "datetime",
    engine.Duration: "duration",
}
_NODES_A_STATEMENT = 200
_MARK = "graphtck_copy"


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    elif isinstance(value, engine.Path):
        yield from leaves([value.nodes, value.relationships])
    elif isinstance(value, engine.Node | engine.Relationship):
        yield from leaves(value.properties)
    else:
        yield value


def is_plain(value: Any) -> bool:
    """Whether every adapter can take it as a parameter."""
    return all(isinstance(leaf, bool | int | float | str | None) for leaf in leaves(value))


def literal(value: Any) -> str:
    if isinstance(value, list | tuple | bytes):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_name(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, engine.Point):
        axes = dict(zip("xyz", value.coordinates, strict=False))
        return f"point({literal({**axes, 'srid': value.srid})})"
    if type(value) in CONSTRUCTORS:
        return f"{CONSTRUCTORS[type(value)]}('{value}')"
    if isinstance(value, float) and not math.isfinite(value):
        return f"({0.0 if value != value else math.copysign(1, value)} / 0.0)"
    return render(value)


def creation(store: Store) -> list[str]:
    """Statements that make the graph. Only CREATE is needed, unless many nodes hang together.

    Then those that are joined to a later statement's get a property to be found by, for a while.
    """
    batches: list[list[NodeRecord]] = [[]]
    for component in _components(store):
        if batches[-1] and len(batches[-1]) + len(component) > _NODES_A_STATEMENT:
            batches.append([])
        for node in component:
            if len(batches[-1]) == _NODES_A_STATEMENT:
                batches.append([])
            batches[-1].append(node)
    place = {node: number for number, batch in enumerate(batches) for node in batch}
    across = [link for link in store.relationships.all if place[link.start] != place[link.end]]
    marked = {node for link in across for node in (link.start, link.end)}
    statements = []
    for batch in filter(None, batches):
        parts = [f"(n{n.id}{_filling(n, {_MARK: n.id} if n in marked else {})})" for n in batch]
        parts += [
            f"(n{node.id})-[{_filling(link, {})}]->(n{link.end.id})"
            for node in batch
            for link in node.outgoing.values()
            if place[link.end] == place[node]
        ]
        statements.append(f"CREATE {', '.join(parts)}")
    for link in across:
        start, end = (f"{_labels(n)} {{{_MARK}: {n.id}}}" for n in (link.start, link.end))
        statements.append(f"MATCH (a{start}), (b{end}) CREATE (a)-[{_filling(link, {})}]->(b)")
    return [*statements, f"MATCH (n) REMOVE n.{_MARK}"] if marked else statements


def _components(store: Store) -> Iterator[list[NodeRecord]]:
    seen: set[NodeRecord] = set()
    for first in store.nodes.all:
        if first not in seen:
            seen.add(first)
            component = [first]
            for node in component:
                for link in (*node.outgoing.values(), *node.incoming.values()):
                    if (other := link.other(node)) not in seen:
                        seen.add(other)
                        component.append(other)
            yield component


def _filling(record: Record, more: dict[str, Any]) -> str:
    properties = record.properties | more
    return f"{_labels(record)} {literal(properties)}" if properties else _labels(record)


def _labels(record: Record) -> str:
    return "".join(f":{_name(label)}" for label in record.labels)


def _name(name: str) -> str:
    # A backslash could begin the escape of a backtick.
    escaped = name.replace("`", "``").replace("\\", "\\u005C")
    return name if name.isascii() and name.isidentifier() else f"`{escaped}`"
