"""Conversations and their chains of messages.

Timestamps give the order, as they do for neo4j-agent-memory. Racing first messages in that package
can leave a session with several conversations: reads join them, and appends go to the newest.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from graphtck.contract.models import TCKConversation, TCKMessage, TCKSessionInfo
from graphtck.service.neo4j.database import Row, Transaction
from graphtck.service.neo4j.nodes import (
    CONVERSATION,
    MESSAGE,
    instant,
    json_text,
    reply,
    stamp_of,
    time_of,
)
from graphtck.service.paging import MAX_TIES, TICK, Stamp, following
from graphtck.service.records import Batch, Conversation, Message, Vector
from graphtck.service.store import conversation_id

_LONGEST_WALK = 100
_OF_SESSION = "MATCH (c:Conversation {session_id: $session})"
_MESSAGES = f"{_OF_SESSION}-[:HAS_MESSAGE]->(n:Message)"
_NEWEST = "WITH n ORDER BY n.timestamp DESC, n.id DESC LIMIT $limit"
# `graphtck_last` saves reading every message. It holds until another program appends.
_KNOWN_LAST = """
MATCH (last:Message {id: c.graphtck_last})
WHERE last.timestamp = c.updated_at AND NOT EXISTS { (last)-[:NEXT_MESSAGE]->() }
"""
# Most messages follow one of ours, and then one statement does. It reads only after it has locked.
_APPEND_ONE = f"""
MERGE (lock:GraphtckLock {{key: $key}}) DELETE lock WITH count(*) AS locked
{_OF_SESSION} WITH c ORDER BY c.created_at DESC LIMIT 1
SET c.graphtck_lock = true REMOVE c.graphtck_lock
WITH c {_KNOWN_LAST}
WITH c, last, CASE WHEN $row.timestamp > last.timestamp THEN $row.timestamp
    ELSE last.timestamp + duration({{microseconds: 1}}) END AS at
CREATE (c)-[:HAS_MESSAGE]->(m:Message)<-[:NEXT_MESSAGE]-(last)
SET m += $row, m.timestamp = at, c.graphtck_last = $row.id, c.updated_at = at
RETURN at
"""
_LOCK_NEWEST = """
UNWIND $sessions AS session
CALL (session) {
    MATCH (c:Conversation {session_id: session}) RETURN c ORDER BY c.created_at DESC LIMIT 1
}
SET c.graphtck_lock = true REMOVE c.graphtck_lock
RETURN session, c.id AS id
"""
_EACH = "UNWIND $ids AS id MATCH (c:Conversation {id: id})"
_END = "RETURN c.id, coalesce(c.updated_at, c.created_at), last.id, last.timestamp"
_KNOWN_ENDS = f"{_EACH} {_KNOWN_LAST} {_END}"
_SOUGHT_ENDS = f"""
{_EACH} CALL (c) {{
    OPTIONAL MATCH (c)-[:HAS_MESSAGE]->(last:Message)
    RETURN last ORDER BY last.timestamp DESC, last.id DESC LIMIT 1
}} {_END}
"""
_APPEND = """
UNWIND $chains AS given
MATCH (c:Conversation {id: given.conversation})
OPTIONAL MATCH (last:Message {id: given.last})
CALL (c, given) {
    UNWIND given.rows AS row
    CREATE (c)-[:HAS_MESSAGE]->(m:Message) SET m += row
    WITH m ORDER BY m.timestamp
    RETURN collect(m) AS added
}
SET c.graphtck_last = added[-1].id, c.updated_at = given.updated_at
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


class End(NamedTuple):
    """Where the next message goes."""

    conversation: str
    updated_at: datetime
    last_id: str | None = None
    last: Stamp | None = None


async def append_one(tx: Transaction, message: Message, vector: "Vector | None") -> datetime:
    row, session = MESSAGE.properties(message, vector), message.session_id
    key = tx.lock_key("session", session)
    for time in await tx.values(_APPEND_ONE, key=key, session=session, row=row):
        return stamp_of(time).time
    ends = await locked_ends(tx, {session: message.timestamp})
    last = ends[session].last
    at = max(message.timestamp, last.time + TICK) if last else message.timestamp
    await write(tx, ends, [(message, vector)], [Stamp(at)])
    return at


async def load(tx: Transaction, batch: Batch[Message]) -> None:
    """Add messages, in a few statements. A time moves only where it could not keep its place."""
    ends = await locked_ends(tx, {m.session_id: m.timestamp for m, _ in reversed(batch)})
    latest = {session: end.last for session, end in ends.items()}
    stamps = []
    for message, _ in batch:
        stamp = following(latest[message.session_id], message.timestamp)
        stamps.append(stamp if stamp.tie < MAX_TIES else Stamp(stamp.time + TICK))
        latest[message.session_id] = stamps[-1]
    await write(tx, ends, batch, stamps)


async def write(
    tx: Transaction, ends: dict[str, End], batch: Batch[Message], stamps: Sequence[Stamp]
) -> None:
    rows: dict[str, list[Row]] = defaultdict(list)
    latest = {session: Stamp(end.updated_at) for session, end in ends.items()}
    for (message, vector), stamp in zip(batch, stamps, strict=True):
        session = message.session_id
        rows[session].append(MESSAGE.properties(message, vector) | {"timestamp": time_of(stamp)})
        latest[session] = max(latest[session], stamp)
    chains = [
        {
            "conversation": end.conversation,
            "last": end.last_id,
            "rows": rows[session],
            "updated_at": time_of(latest[session]),
        }
        for session, end in ends.items()
    ]
    await tx.rows(_APPEND, chains=chains)


async def locked_ends(tx: Transaction, starts: dict[str, datetime]) -> dict[str, End]:
    """The end of each session. One that has no conversation gets one, dated as in `starts`."""
    # The name excludes replicas even before there is a node; the node excludes the package.
    await tx.lock_each(("session", session) for session in starts)
    locked = await tx.rows(_LOCK_NEWEST, sessions=list(starts))
    unread = {row["id"]: row["session"] for row in locked}
    ends = {}
    for cypher in (_KNOWN_ENDS, _SOUGHT_ENDS):
        for row in await tx.rows(cypher, ids=list(unread)) if unread else []:
            id_, updated_at, last_id, last_time = row.values()
            last = None if last_time is None else stamp_of(last_time)
            ends[unread.pop(id_)] = End(id_, instant(updated_at), last_id, last)
    if unread:  # The package cleared a session while this waited for its node.
        return await locked_ends(tx, starts)
    opened = [
        Conversation(
            id=conversation_id(tx.workspace, session),
            session_id=session,
            created_at=at,
            updated_at=at,
        )
        for session, at in starts.items()
        if session not in ends
    ]
    await create(tx, opened)
    return ends | {new.session_id: End(str(new.id), new.updated_at) for new in opened}


async def create(tx: Transaction, opened: Collection[Conversation]) -> None:
    rows = [
        {
            **CONVERSATION.properties(new),
            "updated_at": new.updated_at,
            "user_identifier": new.user_id,
            "graphtck_metadata": json_text(new.metadata) if new.metadata else None,
        }
        for new in opened
    ]
    if rows:
        await tx.rows("UNWIND $rows AS row CREATE (c:Conversation) SET c += row", rows=rows)


async def load_conversations(tx: Transaction, batch: Batch[Conversation]) -> None:
    """Open each one, unless its session has a conversation already."""
    wanted = {opened.session_id: opened for opened, _ in batch}
    await tx.lock_each(("session", session) for session in wanted)
    for session in await tx.values(_LOCK_NEWEST, sessions=list(wanted)):
        del wanted[session]
    await create(tx, wanted.values())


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
    head = CONVERSATION.read(parts[0]["head"])
    return reply(TCKConversation, head, messages=messages, user_id=None, metadata=None)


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
