"""The graph in memory: records, adjacency, indexes and the undo log of the running query."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from itertools import count
from typing import Any, TypeVar

from graphtck.engine.errors import CypherError
from graphtck.engine.records import NodeRecord, Record, RelationshipRecord
from graphtck.engine.values import equivalence_key

_Nodes = dict[int, NodeRecord]
_Index = dict[Hashable, _Nodes]
_R = TypeVar("_R", bound=Record)


class Store:
    """Ids are never reused. Nodes are indexed by a label and a key the first time that pays."""

    def __init__(self) -> None:
        self.nodes: _Nodes = {}
        self.relationships: dict[int, RelationshipRecord] = {}
        self._by_label: dict[str, _Nodes] = {}
        self._indexes: dict[str, dict[str | None, _Index]] = {}
        self._node_ids, self._relationship_ids = count(), count()
        self._created: set[Record] = set()
        self._before: dict[Record, tuple[tuple[str, ...], dict[str, Any]]] = {}

    def with_label(self, label: str | None) -> Collection[NodeRecord]:
        return (self.nodes if label is None else self._by_label.get(label, {})).values()

    def with_property(self, label: str | None, key: str, value: Any) -> Collection[NodeRecord]:
        """The nodes whose property may equal the value; callers still apply `=`."""
        indexes = self._indexes.setdefault(key, {})
        if label not in indexes:
            index: _Index = {}
            for node in self.with_label(label):
                if key in node.properties:
                    _add(index, equivalence_key(node.properties[key]), node)
            indexes[label] = index
        return indexes[label].get(equivalence_key(value), {}).values()

    def create_node(self, labels: Collection[str], properties: dict[str, Any]) -> NodeRecord:
        node = NodeRecord(next(self._node_ids), tuple(dict.fromkeys(labels)), properties)
        self._created.add(node)
        self.nodes[node.id] = node
        self._file(node, _add)
        return node

    def create_relationship(
        self, type: str, start: NodeRecord, end: NodeRecord, properties: dict[str, Any]
    ) -> RelationshipRecord:
        start.require_alive()
        end.require_alive()
        link = RelationshipRecord(next(self._relationship_ids), type, start, end, properties)
        self._created.add(link)
        self._attach(link)
        return link

    def set_property(self, record: Record, key: str, value: Any) -> None:
        """Null removes the property."""
        self._remember(record)
        if isinstance(record, NodeRecord):
            self._file_property(record, key, _discard)
        if value is None:
            record.properties.pop(key, None)
        else:
            record.properties[key] = value
        if isinstance(record, NodeRecord):
            self._file_property(record, key, _add)

    def set_label(self, node: NodeRecord, label: str, present: bool) -> None:
        self._remember(node)
        if present == (label in node.labels):
            return
        others = tuple(each for each in node.labels if each != label)
        node.labels = (*others, label) if present else others
        change = _add if present else _discard
        change(self._by_label, label, node)
        for key, value in node.properties.items():
            if label in self._indexes.get(key, ()):
                change(self._indexes[key][label], equivalence_key(value), node)

    def delete(self, record: Record) -> None:
        """A node may still have relationships now, but not when the query ends."""
        if record.deleted:
            return
        self._remember(record)
        record.deleted = True
        if isinstance(record, NodeRecord):
            del self.nodes[record.id]
            self._file(record, _discard)
        elif isinstance(record, RelationshipRecord):
            del self.relationships[record.id]
            del record.start.outgoing[record.id], record.end.incoming[record.id]

    def check_constraints(self) -> None:
        for node in self._before:
            if node.deleted and isinstance(node, NodeRecord) and (node.outgoing or node.incoming):
                raise CypherError(
                    "ConstraintVerificationFailed",
                    "DeleteConnectedNode",
                    "A deleted node still has relationships; delete them too, or use DETACH DELETE",
                )

    def commit(self) -> None:
        self._created.clear()
        self._before.clear()

    def rollback(self) -> None:
        """Restore the records, then rebuild all that derives from them, in the order of the ids."""
        if not self._created and not self._before:
            return
        for record, (labels, properties) in self._before.items():
            record.properties, record.deleted = properties, False
            if isinstance(record, NodeRecord):
                record.labels = labels
        self.nodes = self._survivors(self.nodes, NodeRecord)
        self.relationships = self._survivors(self.relationships, RelationshipRecord)
        self._by_label, self._indexes = {}, {}
        for node in self.nodes.values():
            node.outgoing, node.incoming = {}, {}
            self._file(node, _add)
        for link in self.relationships.values():
            self._attach(link)
        self.commit()

    def _survivors(self, present: dict[int, _R], kind: type[_R]) -> dict[int, _R]:
        records = present | {each.id: each for each in self._before if isinstance(each, kind)}
        return {id: records[id] for id in sorted(records) if records[id] not in self._created}

    def _remember(self, record: Record) -> None:
        record.require_alive()
        if record not in self._before:
            labels = record.labels if isinstance(record, NodeRecord) else ()
            self._before[record] = labels, dict(record.properties)

    def _attach(self, link: RelationshipRecord) -> None:
        self.relationships[link.id] = link
        link.start.outgoing[link.id] = link.end.incoming[link.id] = link

    def _file(self, node: NodeRecord, change: Callable[..., None]) -> None:
        for label in node.labels:
            change(self._by_label, label, node)
        for key in node.properties:
            self._file_property(node, key, change)

    def _file_property(self, node: NodeRecord, key: str, change: Callable[..., None]) -> None:
        if key in self._indexes and key in node.properties:
            for label, index in self._indexes[key].items():
                if label is None or label in node.labels:
                    change(index, equivalence_key(node.properties[key]), node)


def _add(index: dict[Any, _Nodes], key: Hashable, node: NodeRecord) -> None:
    index.setdefault(key, {})[node.id] = node


def _discard(index: dict[Any, _Nodes], key: Hashable, node: NodeRecord) -> None:
    del index[key][node.id]
    if not index[key]:
        del index[key]
