"""The few procedures of APOC that frameworks call to learn a graph's shape, and to load one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from graphtck.engine.catalogue.database import labels_in
from graphtck.engine.catalogue.shapes import outline
from graphtck.engine.catalogue.table import Rows, procedure
from graphtck.engine.executor.labels import checked_names
from graphtck.engine.executor.runtime import Runtime
from graphtck.engine.executor.updates import set_properties, storable
from graphtck.engine.limits import metered
from graphtck.engine.procedures import failed
from graphtck.engine.records import NodeRecord, Record, RelationshipRecord
from graphtck.engine.store import Store
from graphtck.engine.values import equals, equivalence_key, type_name

_Map = dict[str, Any]
_TYPE_NAMES = {
    "ZONED DATETIME": "DATE_TIME",
    "LOCAL DATETIME": "LOCAL_DATE_TIME",
    "ZONED TIME": "TIME",
    "LOCAL TIME": "LOCAL_TIME",
    "BYTES": "LIST",
}
# Every record is read, so a limit on sampling changes nothing.
_SAMPLING = {"sample", "maxRels"}


@procedure(
    "apoc.meta.data(config = {} :: MAP) :: (label :: STRING, property :: STRING, "
    "count :: INTEGER, unique :: BOOLEAN, index :: BOOLEAN, existence :: BOOLEAN, type :: STRING, "
    "array :: BOOLEAN, sample :: LIST<ANY>, left :: INTEGER, right :: INTEGER, "
    "other :: LIST<STRING>, otherLabels :: LIST<STRING>, elementType :: STRING)"
)
def meta_data(runtime: Runtime, config: _Map) -> Rows:
    """The properties of each label and type, and the relationships that leave each label."""
    _check_sampling(config)
    store, rows = runtime.store, list[tuple[Any, ...]]()
    for entity in ("RELATIONSHIP", "NODE"):
        for label in labels_in(store.table(entity)):
            rows += _joins(store, entity, label)
            rows += _properties(store, entity, label)
    return rows


def _joins(store: Store, entity: str, label: str) -> Iterator[tuple[Any, ...]]:
    """For a label, a row for each type that leaves it; for a type, one for each label it leaves."""
    groups: dict[str, list[RelationshipRecord]] = {}
    for record in metered(store.table(entity).with_label(label)):
        for link in metered(record.outgoing.values()) if entity == "NODE" else [record]:
            for name in link.labels if entity == "NODE" else link.start.labels:
                groups.setdefault(name, []).append(link)
    for name, links in groups.items():
        starts, ends = {link.start for link in links}, {link.end for link in links}
        others = list(dict.fromkeys(other for link in links for other in link.end.labels))
        yield (
            *(label, name, len(starts), False, False, False, "RELATIONSHIP"),
            *(len(links) > len(starts), None, len(links) // len(starts), len(links) // len(ends)),
            *(others, [], entity.lower()),
        )


def _properties(store: Store, entity: str, label: str) -> Iterator[tuple[Any, ...]]:
    records = metered(store.table(entity).with_label(label))
    kinds = {key: type_name(value) for each in records for key, value in each.properties.items()}
    own = [i for i in store.schema.values() if i.entity == entity and label in i.labels]
    for key, kind in kinds.items():
        indexes, name = [index for index in own if key in index.keys], _TYPE_NAMES.get(kind, kind)
        yield (
            *(label, key, 0, any(index.unique for index in indexes), bool(indexes), False, name),
            *(name == "LIST", None, 0, 0, [], [], entity.lower()),
        )


@procedure(
    "apoc.schema.nodes() :: (name :: STRING, label :: ANY, properties :: LIST<STRING>, "
    "status :: STRING, type :: STRING, size :: INTEGER, valuesSelectivity :: FLOAT)"
)
def node_schema(runtime: Runtime) -> Rows:
    """The indexes and constraints on nodes, with how many values each holds."""
    for index in runtime.store.schema.values():
        if index.entity == "NODE" and index.labels:
            nodes = {n for label in index.labels for n in runtime.store.nodes.with_label(label)}
            rows = [[node.properties.get(key) for key in index.keys] for node in metered(nodes)]
            values = [equivalence_key(row) for row in rows if None not in row]
            label = list(index.labels) if index.labels[1:] else index.labels[0]
            head = f":{'|'.join(index.labels)}({','.join(index.keys)})", label, list(index.keys)
            selectivity = len(set(values)) / len(values) if values else 1.0
            yield *head, "ONLINE", index.kind, len(values), selectivity
            if index.unique:
                yield *head, "", "UNIQUENESS", 0, 0.0


@procedure(
    "apoc.meta.graph(config = {} :: MAP) :: (nodes :: LIST<NODE>, "
    "relationships :: LIST<RELATIONSHIP>)"
)
def meta_graph(runtime: Runtime, config: _Map) -> Rows:
    """The labels and types in use, as a graph, each with its count."""
    _check_sampling(config)
    store, (nodes, links) = runtime.store, outline(runtime.store)
    for node in nodes:
        node.properties["count"] = len(store.nodes.with_label(node.labels[0]))
    for link in links:
        count = len(store.relationships.with_label(link.type))
        link.properties = {"type": link.type, "count": count}
    return [(nodes, links)]


@procedure(
    "apoc.schema.properties.distinct(label :: STRING, key :: STRING) :: (value :: LIST<ANY>)"
)
def distinct_values(runtime: Runtime, label: str, key: str) -> Rows:
    """The different values that a label's nodes have for a key."""
    values = [node.properties.get(key) for node in metered(runtime.store.nodes.with_label(label))]
    return [(list({equivalence_key(v): v for v in values if v is not None}.values()),)]


def _check_sampling(config: _Map) -> None:
    if config.keys() - _SAMPLING:
        raise failed(f"The settings here are only {sorted(_SAMPLING)}, not {list(config)}")


def _identity(given: _Map) -> _Map:
    if None in given.values():
        raise failed("Cannot merge on a property that is null")
    return {key: storable(key, value) for key, value in given.items()}


def _has(record: Record, identity: _Map) -> bool:
    return all(equals(record.properties.get(key), value) for key, value in identity.items())


def _updated(store: Store, records: list[Any], properties: _Map) -> Rows:
    for record in metered(records):
        set_properties(store, record, properties)
    return [(record,) for record in records]


@procedure(
    "apoc.merge.node(labels :: LIST<STRING>, identProps :: MAP, onCreateProps = {} :: MAP, "
    "onMatchProps = {} :: MAP) :: (node :: NODE)",
    "WRITE",
)
def merge_node(runtime: Runtime, labels: list[Any], given: _Map, new: _Map, old: _Map) -> Rows:
    """MERGE, with labels and properties that are values."""
    store, names, identity = runtime.store, checked_names(labels), _identity(given)
    if not identity:
        raise failed("apoc.merge.node needs at least one identifying property")
    near = store.nodes.with_values(next(iter(names), None), (*identity,), [*identity.values()])
    found = [n for n in metered(near) if set(names) <= set(n.labels) and _has(n, identity)]
    return _updated(store, found or [store.create_node(names, identity)], old if found else new)


@procedure(
    "apoc.merge.relationship(startNode :: NODE, relType :: STRING, identProps :: MAP, "
    "onCreateProps :: MAP, endNode :: NODE, onMatchProps = {} :: MAP) :: (rel :: RELATIONSHIP)",
    "WRITE",
)
def merge_relationship(
    runtime: Runtime,
    start: NodeRecord,
    kind: str,
    given: _Map,
    new: _Map,
    end: NodeRecord,
    old: _Map,
) -> Rows:
    """MERGE, with a type and properties that are values."""
    store, identity = runtime.store, _identity(given)
    checked_names(kind)
    links = metered(start.outgoing.values())
    found = [
        link for link in links if link.end is end and link.type == kind and _has(link, identity)
    ]
    links_now = found or [store.create_relationship(kind, start, end, identity)]
    return _updated(store, links_now, old if found else new)


@procedure("apoc.create.addLabels(nodes :: ANY, labels :: LIST<STRING>) :: (node :: NODE)", "WRITE")
def add_labels(runtime: Runtime, given: Any, labels: list[Any]) -> Rows:
    """SET, with labels that are values."""
    nodes = given if type(given) is list else [given]
    if any(type(node) is not NodeRecord for node in nodes):
        raise failed("apoc.create.addLabels here takes a node or a list of nodes")
    for node in nodes:
        for label in checked_names(labels):
            runtime.store.set_label(node, label, True)
    return [(node,) for node in nodes]
