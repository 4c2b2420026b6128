"""Listings, a page at a time. No index has their order, so each reads all that its filter holds."""

from typing import Any, TypeVar

from graphtck.contract.models import TCKConversation, TCKEntity, TCKFact, TCKMessage, TCKPreference
from graphtck.service.neo4j import search
from graphtck.service.neo4j.database import Transaction
from graphtck.service.neo4j.nodes import ENTITY, FACT, MESSAGE, PREFERENCE, Shape, reply, stamp_of
from graphtck.service.paging import EPOCH, TICK, Page
from graphtck.service.records import type_key

Listed = TypeVar("Listed", TCKConversation, TCKEntity, TCKFact, TCKMessage, TCKPreference)


async def page_of(
    tx: Transaction,
    model: type[Listed],
    shape: Shape[Any],
    page: Page,
    equal: dict[str, str | None],
    pattern: str = "",
    **parameters: str,
) -> list[Listed]:
    """The nodes of `pattern`, or of the shape, with the properties in `equal` that are not None."""
    given: dict[str, str] = {key: value for key, value in equal.items() if value is not None}
    tests = " AND ".join([shape.visible, *(f"n.{key} = ${key}" for key in given)])
    beyond, order = ("<", "DESC") if page.newest_first else (">", "ASC")
    after = None
    if page.after:
        (time, tie), record_id = page.after
        seconds, microseconds = divmod((time - EPOCH) // TICK, 1_000_000)
        after = [seconds, 1000 * microseconds + tie, str(record_id)]
    # Two times of one instant differ to Neo4j if their zones do, so their parts are compared.
    rows = await tx.rows(
        f"MATCH {pattern or f'(n:{shape.label})'} WHERE {tests} "
        f"WITH n, datetime(n.{shape.written}) AS at "
        "WITH n, at, [at.epochSeconds, at.nanosecond, n.id] AS place "
        f"WHERE $after IS NULL OR place {beyond} $after "
        f"WITH n, at ORDER BY place {order} LIMIT $limit RETURN {shape.projection} AS record, at",
        after=after,
        limit=page.limit,
        **given,
        **parameters,
    )
    found = [(shape.read(row["record"]), stamp_of(row["at"])) for row in rows]
    return [reply(model, record, cursor=page.cursor(at, record.id)) for record, at in found]


async def messages(tx: Transaction, session_id: str, page: Page) -> list[TCKMessage]:
    pattern = search.messages(session_id).pattern
    return await page_of(tx, TCKMessage, MESSAGE, page, {}, pattern, scope=session_id)


async def entities(tx: Transaction, entity_type: str | None, page: Page) -> list[TCKEntity]:
    equal = {"type": entity_type and type_key(entity_type)}
    return await page_of(tx, TCKEntity, ENTITY, page, equal)


async def preferences(tx: Transaction, category: str | None, page: Page) -> list[TCKPreference]:
    return await page_of(tx, TCKPreference, PREFERENCE, page, {"category": category})


async def facts(
    tx: Transaction, subject: str | None, predicate: str | None, page: Page
) -> list[TCKFact]:
    return await page_of(tx, TCKFact, FACT, page, {"subject": subject, "predicate": predicate})
