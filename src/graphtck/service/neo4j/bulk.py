"""Work on all of a workspace: erasing, export, import and re-embedding."""

from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from typing import Any

from graphtck.service.neo4j import apart, knowledge, messages, reasoning
from graphtck.service.neo4j.database import Database, Row, Transact, Transaction
from graphtck.service.neo4j.nodes import EMBEDDED, LABELS, RELATIONSHIP, SHAPES, Shape
from graphtck.service.records import Batch, Conversation, Kind, Record
from graphtck.service.store import EmbedTexts

_ERASE_BATCH = 5000
_EMBED_BATCH = 256
WRITERS: dict[Kind, Callable[[Transaction, Batch[Any]], Awaitable[object]]] = {
    Kind.CONVERSATION: messages.load_conversations,
    Kind.MESSAGE: messages.load,
    Kind.ENTITY: knowledge.create_entities,
    Kind.RELATIONSHIP: knowledge.load_relationships,
    Kind.PREFERENCE: knowledge.create_preferences,
    Kind.FACT: knowledge.create_facts,
    Kind.TRACE: reasoning.create_traces,
    Kind.STEP: reasoning.create_steps,
    Kind.TOOL_CALL: reasoning.create_tool_calls,
}
_PARENTS = {
    Kind.MESSAGE: (Kind.CONVERSATION, ["session_id"]),
    Kind.RELATIONSHIP: (Kind.ENTITY, ["source_id", "target_id"]),
    Kind.STEP: (Kind.TRACE, ["trace_id"]),
    Kind.TOOL_CALL: (Kind.STEP, ["step_id"]),
}


async def erase(transact: Transact) -> None:
    """In batches, as one transaction would have to fit in the server's heap."""
    while await transact(_erase_some) == _ERASE_BATCH:
        pass


async def _erase_some(tx: Transaction) -> int:
    each = " UNION ALL ".join(f"MATCH (n:{label}) RETURN n" for label in LABELS)
    (erased,) = await tx.values(
        f"CALL () {{ {each} }} WITH n LIMIT {_ERASE_BATCH} DETACH DELETE n RETURN count(*)"
    )
    return int(erased)


async def export(
    database: Database, number: int | None, kinds: Iterable[Kind] = Kind
) -> AsyncGenerator[Record, None]:
    """The workspace of that number, or `default`.

    Neo4j has no snapshots, so a record whose parent was not exported is left out too.
    """
    exported: dict[Kind, set[object]] = defaultdict(set)
    parent_kinds = {kind for kind, _ in _PARENTS.values()}
    for kind in kinds:
        parent_kind, fields = _PARENTS.get(kind, (kind, []))
        listing = _listing(SHAPES[kind])
        listing = listing if number is None else apart.confined(listing)
        async for row in database.stream(listing, **{apart.NUMBER: number}):
            if row["id"] is None or not all(row[f] in exported[parent_kind] for f in fields):
                continue
            record = SHAPES[kind].read(row)
            if kind in parent_kinds:
                key = record.session_id if isinstance(record, Conversation) else row["id"]
                if key in exported[kind]:
                    continue
                exported[kind].add(key)
            yield record


async def is_extended(tx: Transaction) -> bool:
    (found,) = await tx.values(
        "RETURN EXISTS { MATCH (n:Conversation) "
        "WHERE coalesce(n.user_identifier, n.graphtck_metadata) IS NOT NULL } "
        "OR EXISTS { MATCH (n:Entity) WHERE coalesce(n.graphtck_user_score, "
        "n.graphtck_confirmed, n.graphtck_merged_from) IS NOT NULL }"
    )
    return bool(found)


def _listing(shape: Shape[Any]) -> str:
    nodes = f"(n:{shape.label}) WHERE {shape.visible}"
    match = "(:Entity)-[n:RELATED_TO]->(:Entity)" if shape is RELATIONSHIP else nodes
    order = "n.step_number" if shape.model.kind is Kind.STEP else f"n.{shape.written}"
    ties = f"n.{shape.written}, n.graphtck_order, n.id"
    return f"MATCH {match} WITH n ORDER BY {order}, {ties} RETURN {shape.projection}"


async def load(tx: Transaction, batch: Batch[Record]) -> None:
    if not batch:
        return
    shape = SHAPES[batch[0][0].kind]
    new = {str(record.id): (record, vector) for record, vector in reversed(batch)}
    if shape is not RELATIONSHIP:
        known = f"UNWIND $ids AS id MATCH (:{shape.label} {{id: id}}) RETURN id"
        for id_ in await tx.values(known, ids=list(new)):
            del new[id_]
    if new:
        await WRITERS[shape.model.kind](tx, list(reversed(new.values())))


async def reembed(transact: Transact, embed: EmbedTexts) -> int:
    return sum([await _reembed_kind(transact, shape, embed) for shape in EMBEDDED])


async def _reembed_kind(transact: Transact, shape: Shape[Any], embed: EmbedTexts) -> int:
    page = (
        f"MATCH (n:{shape.label}) WHERE n.id > $after AND {shape.visible} "
        f"WITH n ORDER BY n.id LIMIT {_EMBED_BATCH}"
    )
    visited, after = 0, ""

    async def next_page(tx: Transaction) -> list[Record]:
        return await shape.fetch(tx, page, after=after)

    async def replace(tx: Transaction, rows: list[Row]) -> None:
        await tx.rows(
            f"UNWIND $rows AS row MATCH (n:{shape.label} {{id: row.id}}) "
            f"SET n.{shape.vector} = row.vector",
            rows=rows,
        )

    while records := await transact(next_page):
        vectors = await embed([record.text for record in records])
        rows = [
            {"id": str(record.id), "vector": None if vector is None else vector.tolist()}
            for record, vector in zip(records, vectors, strict=True)
        ]
        await transact(replace, rows)
        visited, after = visited + len(records), str(records[-1].id)
    return visited
