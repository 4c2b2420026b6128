"""Entities and their relationships in SQL. Each function runs inside one transaction."""

from uuid import UUID

from graphtck.contract.models import TCKEntity
from graphtck.service import graph
from graphtck.service.records import Entity, Kind, Relationship, Vector
from graphtck.service.sqlite import entries, rows
from graphtck.service.sqlite.database import Connection
from graphtck.service.store import Change, Merge, name_taken, unknown

_BY_ID = "WHERE workspace = ? AND id = ?"
_NEIGHBOURS = """
AND id IN (
    WITH given AS (SELECT ? AS here, ? AS type), near AS (SELECT value FROM json_each(?))
    SELECT target_id FROM relationships, given
        WHERE workspace = here AND source_id IN near AND (type IS NULL OR relationship_type = type)
    UNION
    SELECT source_id FROM relationships, given
        WHERE workspace = here AND target_id IN near AND (type IS NULL OR relationship_type = type))
ORDER BY seq
"""
_EDGES = "FROM relationships WHERE workspace = :workspace"
_EDGE = f"SELECT seq, source_id, target_id, relationship_type {_EDGES}"
# The source's edges, and the target's to the same neighbours: a hub's others are not read.
_EDGES_OF_A_MERGE = f"""
{_EDGE} AND source_id = :source
UNION ALL {_EDGE} AND target_id = :source
UNION ALL {_EDGE} AND source_id = :target
    AND target_id IN (SELECT target_id {_EDGES} AND source_id = :source)
UNION ALL {_EDGE} AND target_id = :target
    AND source_id IN (SELECT source_id {_EDGES} AND target_id = :source)
"""


def add(db: Connection, entity: Entity, vector: "Vector | None") -> TCKEntity:
    clause = "AND name = ? AND type = ? ORDER BY seq"
    known = rows.first(db, TCKEntity, Kind.ENTITY, clause, entity.name, entity.type)
    if known is None:
        insert(db, entity, vector)
        return TCKEntity(**vars(entity))
    if entity.description not in (None, known.description):
        db.erased = known.description is not None
        known.description = entity.description
        db.execute(
            f"UPDATE entities SET description = ? {_BY_ID}",
            (known.description, db.workspace, str(known.id)),
        )
        entries.renew(db, Kind.ENTITY, "AND id = ?", str(known.id))
    return known


def insert(db: Connection, entity: Entity, vector: "Vector | None") -> None:
    entries.insert(db, entity, vector)
    _index_aliases(db, entity)


def _index_aliases(db: Connection, entity: Entity) -> None:
    pairs = [(db.workspace, alias, str(entity.id)) for alias in entity.aliases]
    db.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?, ?)", pairs)


def named(db: Connection, name: str) -> TCKEntity | None:
    for test, *values in (
        ("name = ?", name),
        ("canonical_name = ?", name),
        (
            "id IN (SELECT entity_id FROM aliases WHERE workspace = ? AND name = ?)",
            db.workspace,
            name,
        ),
    ):
        if found := rows.first(db, TCKEntity, Kind.ENTITY, f"AND {test} ORDER BY seq", *values):
            return found
    return None


def related(
    db: Connection, entity_id: UUID, relationship_type: str | None, depth: int
) -> list[TCKEntity]:
    walk = graph.Walk[TCKEntity](entity_id, depth)
    while walk.frontier:
        values = (db.workspace, relationship_type, rows.to_json(walk.frontier))
        walk.advance(rows.select(db, TCKEntity, Kind.ENTITY, _NEIGHBOURS, *values))
    return walk.found


def link(db: Connection, edge: Relationship) -> UUID:
    _entity(db, "source_id", edge.source_id)
    _entity(db, "target_id", edge.target_id)
    known = db.execute(
        "SELECT id, properties FROM relationships "
        "WHERE workspace = ? AND source_id = ? AND target_id = ? AND relationship_type = ?",
        (db.workspace, str(edge.source_id), str(edge.target_id), edge.relationship_type),
    ).fetchone()
    if known is None:
        rows.insert(db, edge)
        return edge.id
    properties = rows.to_json(edge.properties)
    db.erased = known[1] not in (properties, "{}")
    db.execute(
        f"UPDATE relationships SET properties = ? {_BY_ID}", (properties, db.workspace, known[0])
    )
    return UUID(known[0])


def standing_for(db: Connection, entity_id: UUID) -> Entity | None:
    for test in ("id = ?", "instr(merged_from, ?)"):
        for entity in rows.select(db, Entity, Kind.ENTITY, f"AND {test}", str(entity_id)):
            if entity.stands_for(entity_id):
                return entity
    return None


def edges_of(db: Connection, entity_id: UUID) -> list[tuple[Relationship, Entity]]:
    either = (
        f"SELECT seq {_EDGES} AND source_id = :id UNION SELECT seq {_EDGES} AND target_id = :id"
    )
    seqs = db.execute(either, {"workspace": db.workspace, "id": str(entity_id)})
    edges = rows.in_order(db, Relationship, Kind.RELATIONSHIP, sorted(seq for (seq,) in seqs))
    return [
        (edge, _entity(db, "", edge.target_id if edge.source_id == entity_id else edge.source_id))
        for edge in edges
    ]


def change(db: Connection, entity_id: UUID, how: Change, vector: "Vector | None") -> Entity:
    old = _entity(db, "entity_id", entity_id)
    new = how(old)
    if new.name != old.name:
        clause = "AND name = ? AND type = ?"
        if other := rows.first(db, TCKEntity, Kind.ENTITY, clause, new.name, new.type):
            raise name_taken(other.id)
        blob = None if vector is None else vector.tobytes()
        db.execute(f"UPDATE entities SET vector = ? {_BY_ID}", (blob, db.workspace, str(new.id)))
    db.erased = (new.keywords, new.merged_from) != (old.keywords, old.merged_from)
    _rewrite(db, new)
    return new


def _rewrite(db: Connection, entity: Entity) -> None:
    rows.update(db, entity)
    entries.renew(db, Kind.ENTITY, "AND id = ?", str(entity.id))
    _drop_aliases(db, entity.id)
    _index_aliases(db, entity)


def _drop_aliases(db: Connection, entity_id: UUID) -> None:
    whose = (db.workspace, str(entity_id))
    db.execute("DELETE FROM aliases WHERE workspace = ? AND entity_id = ?", whose)


def delete(db: Connection, entity_id: UUID) -> bool:
    for end in ("source_id", "target_id"):
        rows.delete(db, Kind.RELATIONSHIP, f"AND {end} = ?", str(entity_id))
    _drop_aliases(db, entity_id)
    return rows.delete(db, Kind.ENTITY, "AND id = ?", str(entity_id))


def merge(db: Connection, source_id: UUID, target_id: UUID, how: Merge) -> TCKEntity:
    target = how(_entity(db, "source_id", source_id), _entity(db, "target_id", target_id))
    _move_edges(db, str(source_id), str(target_id))
    _rewrite(db, target)
    delete(db, source_id)
    return TCKEntity(**vars(target))


def _move_edges(db: Connection, source: str, target: str) -> None:
    ends = {"workspace": db.workspace, "source": source, "target": target}
    edges = map(graph.Edge._make, db.execute(_EDGES_OF_A_MERGE, ends))
    db.executemany(
        "UPDATE relationships SET source_id = ?, target_id = ? WHERE seq = ?",
        [(edge.start, edge.end, edge.key) for edge in graph.inherited_edges(edges, source, target)],
    )


def _entity(db: Connection, field: str, entity_id: UUID) -> Entity:
    found = rows.first(db, Entity, Kind.ENTITY, "AND id = ?", str(entity_id))
    if found is None:
        raise unknown("entity", entity_id, field)
    return found
