"""Nodes, relationships and paths as a running query sees them. They never leave the engine."""

from __future__ import annotations

from typing import Any, NamedTuple

from graphtck.engine.errors import CypherError


class Record:
    __slots__ = ("deleted", "id", "properties")

    def __init__(self, id: int, properties: dict[str, Any]) -> None:
        self.id = id
        self.properties = properties
        self.deleted = False

    def require_alive(self) -> None:
        if self.deleted:
            what = "node" if isinstance(self, NodeRecord) else "relationship"
            message = f"This query has deleted the {what} with id {self.id}"
            raise CypherError("EntityNotFound", "DeletedEntityAccess", message)


class NodeRecord(Record):
    __slots__ = ("incoming", "labels", "outgoing")

    def __init__(self, id: int, labels: tuple[str, ...], properties: dict[str, Any]) -> None:
        super().__init__(id, properties)
        self.labels = labels
        self.outgoing: dict[int, RelationshipRecord] = {}
        self.incoming: dict[int, RelationshipRecord] = {}


class RelationshipRecord(Record):
    __slots__ = ("end", "start", "type")

    def __init__(
        self, id: int, type: str, start: NodeRecord, end: NodeRecord, properties: dict[str, Any]
    ) -> None:
        super().__init__(id, properties)
        self.type = type
        self.start = start
        self.end = end

    def other(self, node: NodeRecord) -> NodeRecord:
        return self.end if node is self.start else self.start


class PathRecord(NamedTuple):
    start: NodeRecord
    relationships: tuple[RelationshipRecord, ...]

    def nodes(self) -> list[NodeRecord]:
        nodes = [self.start]
        for link in self.relationships:
            nodes.append(link.other(nodes[-1]))
        return nodes
