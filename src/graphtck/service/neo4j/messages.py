"""Conversations and their chains of messages.

Timestamps give the order, as they do for neo4j-agent-memory. Racing first messages in that package
can leave a session with several conversations: reads join them, and appends go to the newest.
"""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from graphtck.contract.models import TCKConversation, TCKMessage, TCKSessionInfo
from graphtck.service.neo4j.database import Transaction
from graphtck.service.neo4j.nodes import CONVERSATION, MESSAGE, Batch, instant, reply
from graphtck.service.records import Conversation, Message
from graphtck.service.store import conversation_id

_TICK = timedelta(microseconds=1)
_LONGEST_WALK = 100
_OF_SESSION = "MATCH (c:Conversation {session_id: $session})"
_MESSAGES = f"{_OF_SESSION}-[:HAS_MESSAGE]->(n:Message)"
_NEWEST = "WITH n ORDER BY n.timestamp DESC, n.id DESC LIMIT $limit"
# `graphtck_last` saves reading every message. It holds until another program appends.
_KNOWN_LAST = """
MATCH (last:Message {id: c.graphtck_last})
WHERE last.timestamp = c.updated_at AND NOT EXISTS { (last)-[:NEXT_MESSAGE]->() }
"""
_APPEND = """
MATCH (c:Conversation {id: $conversation})
OPTIONAL MATCH (last:Message {id: $last})
UNWIND $rows AS row
CREATE (c)-[:HAS_MESSAGE]->(m:Message) SET m = row
WITH c, last, m ORDER BY m.timestamp
WITH c, last, collect(m) AS added
SET c.graphtck_last = added[-1].id, c.updated_at = $updated_at
FOREACH (first IN CASE WHEN last IS NULL THEN added[..1] ELSE [] END |
    CREATE (c)-[:FIRST_MESSAGE]->(first))
WITH CASE WHEN last IS NULL THEN added ELSE [last] + added END AS chain
UNWIND range(1, size(chain) - 1) AS i
WITH chain[i - 1] AS older, chain[i] AS newer
CREATE (older)-[:NEXT_MESSAGE]->(newer)
"""
_DELETE = """
MATCH (c:Conversation)-[:HAS_MESSAGE]->(m:Message {id: $id})
CALL (c, m) {
    MATCH (c)-[:FIRST_MESSAGE]->(m)-[:NEXT_MESSAGE]->(newer)
    CREATE (c)-[:FIRST_MESSAGE]->(newer)
}
CALL (m) {
    MATCH (older)-[:NEXT_MESSAGE]->(m)-[:NEXT_MESSAGE]->(newer)
    CREATE (older)-[:NEXT_MESSAGE]->(newer)
}
DETACH DELETE m
RETURN true
"""
_SESSIONS = """
MATCH (c:Conversation) WHERE c.session_id IS NOT NULL
WITH c.session_id AS session_id, collect(c) AS parts, min(c.created_at) AS created_at,
     max(c.updated_at) AS updated_at
ORDER BY updated_at DESC LIMIT $limit
UNWIND parts AS c
RETURN session_id, created_at, updated_at, sum(COUNT { (c)-[:HAS_MESSAGE]->() }) AS message_count
ORDER BY updated_at DESC
"""


class _End(NamedTuple):
    """Where the next message goes."""

    conversation: str
    updated_at: datetime
    last_id: str | None = None
    last_time: datetime | None = None


async def append(tx: Transaction, batch: Batch[Message]) -> datetime:
    """Add messages of one session, and return the last timestamp as it was stored."""
    end = await _locked_end(tx, batch[0][0])
    rows, latest = [], end.last_time or batch[0][0].timestamp - _TICK
    for message, vector in batch:
        latest = max(message.timestamp, latest + _TICK)
        rows.append(MESSAGE.properties(message.model_copy(update={"timestamp": latest}), vector))
    await tx.rows(
        _APPEND,
        conversation=end.conversation,
        last=end.last_id,
        rows=rows,
        updated_at=max(rows[-1]["timestamp"], end.updated_at),
    )
    return latest


async def _locked_end(tx: Transaction, first: Message) -> _End:
    # The name excludes replicas even before there is a node; the node excludes the package.
    await tx.lock("session", first.session_id)
    found = await tx.values(
        f"{_OF_SESSION} WITH c ORDER BY c.created_at DESC LIMIT 1 "
        "SET c.graphtck_lock = true REMOVE c.graphtck_lock RETURN c.id",
        session=first.session_id,
    )
    if not found:
        opened = Conversation(
            id=conversation_id(first.session_id),
            session_id=first.session_id,
            created_at=first.timestamp,
            updated_at=first.timestamp,
        )
        await _create(tx, opened)
        return _End(str(opened.id), opened.updated_at)
    start = "MATCH (c:Conversation {id: $id})"
    columns = "RETURN c.id, coalesce(c.updated_at, c.created_at), last.id, last.timestamp"
    rows = await tx.rows(f"{start} {_KNOWN_LAST} {columns}", id=found[0]) or await tx.rows(
        f"{start} OPTIONAL MATCH (c)-[:HAS_MESSAGE]->(last:Message) "
        f"WITH c, last ORDER BY last.timestamp DESC, last.id DESC LIMIT 1 {columns}",
        id=found[0],
    )
    # No row: the package cleared the session while this waited for the node.
    return _End(*map(instant, rows[0].values())) if rows else await _locked_end(tx, first)


async def _create(tx: Transaction, opened: Conversation) -> None:
    row = CONVERSATION.properties(opened) | {"updated_at": opened.updated_at}
    await tx.rows("CREATE (c:Conversation) SET c = $row", row=row)


async def load_conversations(tx: Transaction, batch: Batch[Conversation]) -> None:
    """Open each one, unless its session has a conversation already."""
    for opened, _ in batch:
        await tx.lock("session", opened.session_id)
        if not await tx.values(f"{_OF_SESSION} RETURN c.id", session=opened.session_id):
            await _create(tx, opened)


async def load_messages(tx: Transaction, batch: Batch[Message]) -> None:
    for session_id in dict.fromkeys(message.session_id for message, _ in batch):
        await append(tx, [pair for pair in batch if pair[0].session_id == session_id])


async def conversation(
    tx: Transaction, session_id: str, limit: int | None
) -> TCKConversation | None:
    parts = await tx.rows(
        "MATCH (n:Conversation {session_id: $session}) "
        f"RETURN {CONVERSATION.projection} AS head, "
        "COUNT { (n)-[:HAS_MESSAGE]->() } AS size ORDER BY n.created_at DESC",
        session=session_id,
    )
    if not parts:
        return None
    newest: list[Message] = []
    if limit and limit <= _LONGEST_WALK < parts[0]["size"] and len(parts) == 1:
        walk = f"MATCH (last)<-[:NEXT_MESSAGE*0..{_LONGEST_WALK - 1}]-(n)"
        match = f"{_OF_SESSION} {_KNOWN_LAST} {walk} {_NEWEST}"
        newest = await MESSAGE.fetch(tx, match, session=session_id, limit=limit)
    if len(newest) != limit:
        match = f"{_MESSAGES} {_NEWEST}"
        newest = await MESSAGE.fetch(tx, match, session=session_id, limit=limit or 2**31 - 1)
    messages = [reply(TCKMessage, message) for message in reversed(newest)]
    return reply(TCKConversation, CONVERSATION.read(parts[0]["head"]), messages=messages)


async def sessions(tx: Transaction, limit: int) -> list[TCKSessionInfo]:
    return [
        TCKSessionInfo.model_validate({key: instant(value) for key, value in row.items()})
        for row in await tx.rows(_SESSIONS, limit=limit)
        if row["session_id"] is not None and row["created_at"]  # Else it was just cleared.
    ]


async def delete(tx: Transaction, message_id: UUID) -> bool:
    owners = await tx.values(
        "MATCH (c:Conversation)-[:HAS_MESSAGE]->(:Message {id: $id}) RETURN c.id",
        id=str(message_id),
    )
    if not owners:
        return False
    await tx.lock_nodes("Conversation", owners)
    return bool(await tx.rows(_DELETE, id=str(message_id)))


async def clear_session(tx: Transaction, session_id: str) -> None:
    await tx.lock("session", session_id)
    parts = await tx.values(f"{_OF_SESSION} RETURN c.id", session=session_id)
    await tx.lock_nodes("Conversation", parts)
    await tx.rows(
        f"{_OF_SESSION} CALL (c) {{ MATCH (c)-[:HAS_MESSAGE]->(m) DETACH DELETE m }} "
        "DETACH DELETE c",
        session=session_id,
    )
