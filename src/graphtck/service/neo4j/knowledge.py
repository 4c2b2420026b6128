"""Entities and their relationships, preferences and facts."""

import re
from typing import Any
from uuid import UUID

from graphtck.contract.models import TCKEntity
from graphtck.service import graph
from graphtck.service.neo4j.database import Row, Transaction
from graphtck.service.neo4j.nodes import (
    ENTITY,
    FACT,
    LABELS,
    PREFERENCE,
    RELATIONSHIP,
    Shape,
    json_text,
    live_entity,
    reply,
)
from graphtck.service.records import Batch, Entity, Fact, Preference, Relationship, Vector
from graphtck.service.store import Change, Merge, name_taken, unknown

_LABEL_FORM = re.compile(r"[A-Za-z]\w{0,99}", re.ASCII)
# A type such as TOOL gets no label, or other readers would take the entity for something else.
_TAKEN_LABELS = re.compile(
    "|".join(LABELS) + "|User|Extractor|SchemaMigration|ConsolidationRun|MemoryReadAudit"
    "|Ontology.*|Graphtck.*"
)
_EDGE_TYPE = RELATIONSHIP.computed["relationship_type"]
# Neo4j's text index refuses a value of 32,766 bytes, and compares three characters at a time.
_SURFACE_KEYS_BYTES = 32_000
_LONGEST_SOUGHT_KEY = 100
_MORE_NAMES = "|GRAPHTCK_MORE|"  # No name's key has a capital.
_RELATE = """
UNWIND $rows AS row
MATCH (source:Entity {id: row.source}) MATCH (target:Entity {id: row.target})
MERGE (source)-[r:RELATED_TO {type: row.type}]->(target)
ON CREATE SET r.relation_type = row.type, r.confidence = 1.0, r.support = 1, r.derived = false,
    r.source_message_ids = [], r.evidence = [], r.created_at = row.at,
    r.graphtck_properties = row.properties
FOREACH (_ IN CASE WHEN $replace AND r.id IS NOT NULL THEN [1] ELSE [] END |
    SET r.support = coalesce(r.support, 1) + 1, r.updated_at = row.at,
        r.graphtck_properties = row.properties)
SET r.id = coalesce(r.id, row.id)
RETURN r.id
"""
_EDGES = """
MATCH (:Entity {id: $id})-[r]-()
RETURN DISTINCT elementId(r) AS key, elementId(startNode(r)) AS start, elementId(endNode(r)) AS end,
       type(r) AS kind, r.type AS type
"""
_COPY_EDGES = """
UNWIND $rows AS row
MATCH (:Entity {id: $source})-[old]-() WHERE elementId(old) = row.key
WITH DISTINCT row, old
MATCH (start) WHERE elementId(start) = row.start
MATCH (end) WHERE elementId(end) = row.end
CREATE (start)-[new:$(row.kind)]->(end)
SET new = properties(old), new.migrated_from = $source
"""


async def add_entity(tx: Transaction, entity: Entity, vector: "Vector | None") -> TCKEntity:
    known = await _holder_of_name(tx, entity)
    if known and entity.description is not None:
        # Read again under the lock, since another call may have changed or removed it.
        await tx.lock_nodes("Entity", [known.id])
        known = await ENTITY.by_id(tx, known.id)
        if known := known if known and known.name == entity.name else None:
            known.description = entity.description
            await _update(tx, known)
    if known is None:
        await create_entities(tx, [(entity, vector)])
    return reply(TCKEntity, known or entity)


async def _holder_of_name(tx: Transaction, entity: Entity) -> Entity | None:
    """The oldest with its name and type. No other call gives them to one until this ends."""
    await tx.lock("entity", entity.name, entity.type)
    namesakes = await _oldest_first(tx, "n.name = $name", name=entity.name)
    return next((other for other in namesakes if other.type == entity.type), None)


async def create_entities(tx: Transaction, batch: Batch[Entity]) -> None:
    rows = [
        {
            "properties": _properties(entity, vector),
            "labels": _type_labels(entity) if tx.is_shared else [],
        }
        for entity, vector in batch
    ]
    await tx.rows(
        "UNWIND $rows AS row CREATE (n:Entity) "
        "SET n += row.properties, n.confidence = 1.0, n:$(row.labels)",
        rows=rows,
    )


async def _update(tx: Transaction, entity: Entity, **more: object) -> None:
    changes = _properties(entity) | more
    del changes["created_at"]
    await tx.rows(
        "MATCH (n:Entity {id: $changes.id}) SET n += $changes, n.updated_at = datetime()",
        changes=changes,
    )


def _properties(entity: Entity, vector: "Vector | None" = None) -> Row:
    """The package expects the type in upper case, and looks entities up by the two keys."""
    shared_type = entity.type_key
    names = filter(None, (entity.name, entity.canonical_name, *entity.aliases))
    return ENTITY.properties(entity, vector) | {
        "type": shared_type,
        "graphtck_type": None if shared_type == entity.type else entity.type,
        "aliases": list(entity.aliases),
        "graphtck_user_score": entity.user_score,
        "graphtck_confirmed": entity.confirmed,
        "graphtck_merged_from": json_text(entity.merged_from) if entity.merged_from else None,
        "name_key": entity.name.lower(),
        "surface_keys": _surface_keys(*names),
    }


def _surface_keys(*names: str) -> str:
    """As many whole keys as the index takes, and then a mark that there are more."""
    keys = "|" + "".join(name.lower().replace("|", " ") + "|" for name in names)
    if len(encoded := keys.encode()) <= _SURFACE_KEYS_BYTES:
        return keys
    return encoded[: encoded.rindex(b"|", 0, _SURFACE_KEYS_BYTES)].decode() + _MORE_NAMES


def _type_labels(entity: Entity) -> list[str]:
    label = "".join(part.capitalize() for part in entity.type.split("_"))
    usable = _LABEL_FORM.fullmatch(entity.type) and not _TAKEN_LABELS.fullmatch(label)
    return [label] if usable else []


async def _oldest_first(tx: Transaction, condition: str, **parameters: str) -> list[Entity]:
    match = f"MATCH (n:Entity) WHERE {condition} AND {ENTITY.visible} WITH n ORDER BY n.created_at"
    return await ENTITY.fetch(tx, match, **parameters)


async def entity_named(tx: Transaction, name: str) -> TCKEntity | None:
    also_known = (
        "(n.surface_keys CONTAINS $key OR n.surface_keys CONTAINS $more) "
        "AND (n.canonical_name = $name OR $name IN n.aliases)"
    )
    found = await _oldest_first(tx, "n.name = $name", name=name) or await _oldest_first(
        tx, also_known, name=name, key=_surface_keys(name)[:_LONGEST_SOUGHT_KEY], more=_MORE_NAMES
    )
    found.sort(key=lambda entity: name not in (entity.name, entity.canonical_name))
    return reply(TCKEntity, found[0]) if found else None


async def standing_for(tx: Transaction, entity_id: UUID) -> Entity | None:
    if found := await ENTITY.by_id(tx, entity_id):
        return found
    heirs = await _oldest_first(tx, "n.graphtck_merged_from CONTAINS $id", id=str(entity_id))
    return next((heir for heir in heirs if heir.stands_for(entity_id)), None)


async def edges_of(tx: Transaction, entity_id: UUID) -> list[tuple[Relationship, Entity]]:
    rows = await tx.rows(
        f"MATCH (:Entity {{id: $id}})-[n:RELATED_TO]-(far:Entity) WHERE {live_entity('far')} "
        f"WITH DISTINCT n, far WITH {RELATIONSHIP.projection} AS edge, far AS n "
        f"RETURN edge, {ENTITY.projection} AS far ORDER BY edge.created_at, edge.id",
        id=str(entity_id),
    )
    return [(RELATIONSHIP.read(row["edge"]), ENTITY.read(row["far"])) for row in rows]


async def change(tx: Transaction, entity_id: UUID, how: Change, vector: "Vector | None") -> Entity:
    await tx.lock_nodes("Entity", [entity_id])
    if (old := await ENTITY.by_id(tx, entity_id)) is None:
        raise unknown("entity", entity_id)
    new = how(old)
    if new.name == old.name:
        await _update(tx, new)
        return new
    if other := await _holder_of_name(tx, new):
        raise name_taken(other.id)
    await _update(tx, new, embedding=None if vector is None else vector.tolist())
    return new


async def delete(tx: Transaction, shape: Shape[Any], record_id: UUID) -> bool:
    """An entity takes with it those that the package merged into it."""
    await tx.lock_nodes(shape.label, [record_id])
    match = f"MATCH (n:{shape.label} {{id: $id}}) WHERE {shape.visible}"
    gone = bool(await tx.rows(f"{match} DETACH DELETE n RETURN true", id=str(record_id)))
    heirs = [str(record_id)] if gone and shape is ENTITY and tx.is_shared else []
    while heirs:
        heirs = await tx.values(
            "MATCH (n:Entity) WHERE n.merged_into IN $heirs "
            "WITH n, n.id AS id DETACH DELETE n RETURN id",
            heirs=heirs,
        )
    return gone


async def related(tx: Transaction, start: UUID, type_: str | None, depth: int) -> list[TCKEntity]:
    """Breadth first, one statement a hop: a path pattern would walk every route to each node."""
    hop = (
        "UNWIND $ids AS id MATCH (near:Entity {id: id})-[n:RELATED_TO]-(far:Entity) "
        f"WHERE near.merged_into IS NULL AND ($type IS NULL OR {_EDGE_TYPE} = $type) "
        f"WITH DISTINCT far AS n WHERE {ENTITY.visible} WITH n ORDER BY n.created_at"
    )
    walk = graph.Walk[Entity](start, depth)
    while walk.frontier:
        walk.advance(await ENTITY.fetch(tx, hop, ids=walk.frontier, type=type_))
    return [reply(TCKEntity, entity) for entity in walk.found]


async def _locked_ends(tx: Transaction, source_id: UUID, target_id: UUID) -> list[Entity]:
    await tx.lock_nodes("Entity", [source_id, target_id])
    match = f"UNWIND $ids AS id MATCH (n:Entity {{id: id}}) WHERE {ENTITY.visible}"
    found = {e.id: e for e in await ENTITY.fetch(tx, match, ids=[str(source_id), str(target_id)])}
    for field, id_ in (("source_id", source_id), ("target_id", target_id)):
        if id_ not in found:
            raise unknown("entity", id_, field)
    return [found[source_id], found[target_id]]


async def add_relationship(tx: Transaction, edge: Relationship) -> UUID:
    await _locked_ends(tx, edge.source_id, edge.target_id)
    return UUID((await tx.values(_RELATE, rows=[_edge_row(edge)], replace=True))[0])


async def load_relationships(tx: Transaction, batch: Batch[Relationship]) -> None:
    """Skips an edge whose ends and type are there already."""
    await tx.rows(_RELATE, rows=[_edge_row(edge) for edge, _ in batch], replace=False)


def _edge_row(edge: Relationship) -> Row:
    return {
        "id": str(edge.id),
        "source": str(edge.source_id),
        "target": str(edge.target_id),
        "type": edge.relationship_type,
        "properties": json_text(edge.properties) if edge.properties else None,
        "at": edge.created_at,
    }


async def merge(tx: Transaction, source_id: UUID, target_id: UUID, how: Merge) -> TCKEntity:
    # One merge at a time: two that share an edge would each move one end of it.
    await tx.lock("merge")
    source, target = await _locked_ends(tx, source_id, target_id)
    await _copy_edges(tx, str(source_id), str(target_id))
    await tx.rows(
        "MATCH (source:Entity {id: $source}) DETACH DELETE source WITH count(*) AS done "
        "MATCH (earlier:Entity {merged_into: $source}) SET earlier.merged_into = $target",
        source=str(source_id),
        target=str(target_id),
    )
    target = how(source, target)
    await _update(tx, target)
    return reply(TCKEntity, target)


async def _copy_edges(tx: Transaction, source_id: str, target_id: str) -> None:
    """Give the target the source's edges of every kind, the package's MENTIONS and the like too."""
    locate = "MATCH (n:Entity {id: $id}) RETURN elementId(n)"
    (source,), (target,) = [await tx.values(locate, id=id_) for id_ in (source_id, target_id)]
    rows = [row for id_ in (source_id, target_id) for row in await tx.rows(_EDGES, id=id_)]
    kinds = {row["key"]: row["kind"] for row in rows}
    edges = [graph.Edge(r["key"], r["start"], r["end"], (r["kind"], str(r["type"]))) for r in rows]
    moved = [
        {"key": key, "start": start, "end": end, "kind": kinds[key]}
        for key, start, end, _ in graph.inherited_edges(edges, source, target)
    ]
    await tx.rows(_COPY_EDGES, rows=moved, source=source_id)


async def create_preferences(tx: Transaction, batch: Batch[Preference]) -> None:
    await tx.rows(
        "UNWIND $rows AS row CREATE (n:Preference) "
        "SET n += row, n.confidence = 1.0, n.valid_from = row.created_at",
        rows=[PREFERENCE.properties(*pair) for pair in batch],
    )


async def create_facts(tx: Transaction, batch: Batch[Fact]) -> None:
    await tx.rows(
        "UNWIND $rows AS row CREATE (n:Fact) SET n += row, n.confidence = 1.0",
        rows=[FACT.properties(*pair) for pair in batch],
    )
