"""Merging and traversal, without a database. A store reads, asks here, and writes the answer."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar
from uuid import UUID

from graphtck.contract.models import TCKEntity
from graphtck.service.records import Entity, Merged

Node = TypeVar("Node", Entity, TCKEntity)


class Edge(NamedTuple):
    """`key`, `start` and `end` are whatever the store knows an edge and a node by."""

    key: object
    start: str
    end: str
    type: object


def merged(source: Entity, target: Entity, canonical_name: str | None) -> Entity:
    """The target, with the source's names as aliases, and its description if it had none."""
    names = dict.fromkeys((*target.aliases, source.name, *source.aliases))
    changes = {
        "aliases": tuple(name for name in names if name != target.name),
        "canonical_name": canonical_name or target.canonical_name,
        "description": source.description if target.description is None else target.description,
        "merged_from": target.merged_from + source.merged_from,
    }
    return target.model_copy(update=changes)


def merged_on_record(source: Entity, target: Entity) -> Entity:
    """As `merged`, but the target also keeps who the source was."""
    target = merged(source, target, None)
    was = Merged(id=source.id, name=source.name, type=source.type, created_at=source.created_at)
    return target.model_copy(update={"merged_from": (*target.merged_from, was)})


def without(entity: Entity, source_id: UUID) -> Entity:
    """With no trace of one source of a merge: its name goes too, unless another has it."""
    kept = tuple(source for source in entity.merged_from if source.id != source_id)
    gone = {source.name for source in entity.merged_from} - {source.name for source in kept}
    aliases = tuple(name for name in entity.aliases if name not in gone)
    return entity.model_copy(update={"merged_from": kept, "aliases": aliases})


def corrected(entity: Entity, name: str | None, description: str | None) -> Entity:
    """The old name is not kept. A canonical name that was the same changes with it."""
    changes: dict[str, object] = {} if description is None else {"description": description}
    if name is not None:
        changes |= {"name": name, "aliases": tuple(a for a in entity.aliases if a != name)}
        if entity.canonical_name == entity.name:
            changes["canonical_name"] = name
    return entity.model_copy(update=changes)


def inherited_edges(edges: Iterable[Edge], source: str, target: str) -> list[Edge]:
    """The source's edges that the target takes over, with their new ends.

    `edges` holds all of the source's, and at least those of the target's that lead to the same
    neighbours. None that lies within the pair is taken, and none that the target has already.
    """
    edges = list(edges)
    held = {(start, end, type_) for _, start, end, type_ in edges if target in (start, end)}
    taken = []
    for key, start, end, type_ in edges:
        if (start == source) != (end == source) and target not in (start, end):
            moved = (target, end, type_) if start == source else (start, target, type_)
            if moved not in held:
                held.add(moved)
                taken.append(Edge(key, *moved))
    return taken


class Walk(Generic[Node]):
    """Breadth first. While there is a `frontier`, pass its neighbours to `advance`."""

    def __init__(self, start: UUID, depth: int) -> None:
        self.frontier = [str(start)]
        self.found: list[Node] = []
        self._seen = {start}
        self._hops_left = depth

    def advance(self, neighbours: Iterable[Node]) -> None:
        fresh = {node.id: node for node in neighbours if node.id not in self._seen}
        self.found += fresh.values()
        self._seen.update(fresh)
        self._hops_left -= 1
        self.frontier = list(map(str, fresh)) if self._hops_left else []
