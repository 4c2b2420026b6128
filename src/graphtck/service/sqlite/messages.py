"""Short-term memory in SQL. Each function runs inside one transaction."""

from datetime import datetime
from uuid import UUID

from graphtck.contract.models import TCKConversation, TCKMessage, TCKSessionInfo
from graphtck.service.paging import Stamp, following
from graphtck.service.records import Conversation, Kind, Message, Vector
from graphtck.service.sqlite import entries, rows
from graphtck.service.sqlite.database import Connection
from graphtck.service.store import conversation_id

_OF_SESSION = "WHERE workspace = ? AND session_id = ?"
_SAME_SESSION = (
    "SELECT seq FROM messages WHERE workspace = :here "
    "AND session_id = (SELECT session_id FROM messages WHERE seq = :seq)"
)
_NEAR = f"""
SELECT seq FROM ({_SAME_SESSION} AND seq > :seq ORDER BY seq LIMIT :turns) UNION ALL
SELECT seq FROM ({_SAME_SESSION} AND seq < :seq ORDER BY seq DESC LIMIT :turns)
"""


def append(db: Connection, message: Message, vector: "Vector | None") -> datetime:
    session_id, now = message.session_id, message.timestamp
    found = db.execute(
        f"SELECT updated_at FROM conversations {_OF_SESSION}", (db.workspace, session_id)
    ).fetchone()
    if found is None:
        opened = Conversation(
            id=conversation_id(db.workspace_name, session_id),
            session_id=session_id,
            created_at=now,
            updated_at=now,
        )
        rows.insert(db, opened)
    elif found[0] >= rows.to_microseconds(now):
        message = message.model_copy(update={"timestamp": rows.from_microseconds(found[0] + 1)})
    insert(db, message, vector)
    return message.timestamp


def last_stamp(db: Connection, session_id: str) -> Stamp | None:
    select = f"SELECT timestamp, tie FROM messages {_OF_SESSION} ORDER BY seq DESC LIMIT 1"
    found = db.execute(select, (db.workspace, session_id)).fetchone()
    return Stamp(rows.from_microseconds(found[0]), found[1]) if found else None


def load(db: Connection, message: Message, vector: "Vector | None") -> None:
    insert(
        db, message, vector, following(last_stamp(db, message.session_id), message.timestamp).tie
    )


def insert(db: Connection, message: Message, vector: "Vector | None", tie: int = 0) -> None:
    entries.insert(db, message, vector)
    if tie:
        change = "UPDATE messages SET tie = ? WHERE workspace = ? AND id = ?"
        db.execute(change, (tie, db.workspace, str(message.id)))
    db.execute(
        "UPDATE conversations SET updated_at = max(updated_at, ?), "
        f"message_count = message_count + 1 {_OF_SESSION}",
        (rows.to_microseconds(message.timestamp), db.workspace, message.session_id),
    )


def conversation(db: Connection, session_id: str, limit: int | None) -> TCKConversation | None:
    found = rows.first(db, TCKConversation, Kind.CONVERSATION, "AND session_id = ?", session_id)
    if found:
        clause = "AND session_id = ? ORDER BY seq DESC LIMIT ?"
        newest = rows.select(db, TCKMessage, Kind.MESSAGE, clause, session_id, limit or -1)
        found.messages = newest[::-1]
        found.user_id = found.metadata = found.message_count = None
    return found


def near(db: Connection, seq: int, turns: int) -> list[int]:
    """The messages within that many turns of one, before and after it in its session."""
    return [seq for (seq,) in db.execute(_NEAR, {"here": db.workspace, "seq": seq, "turns": turns})]


def sessions(db: Connection, limit: int) -> list[TCKSessionInfo]:
    clause = "ORDER BY updated_at DESC, seq DESC LIMIT ?"
    return rows.select(db, TCKSessionInfo, Kind.CONVERSATION, clause, limit)


def delete(db: Connection, message_id: UUID) -> bool:
    which, values = "FROM messages WHERE workspace = ? AND id = ?", (db.workspace, str(message_id))
    db.execute(
        "UPDATE conversations SET message_count = message_count - 1 "
        f"WHERE workspace = ? AND session_id = (SELECT session_id {which})",
        (db.workspace, *values),
    )
    db.erased = db.execute(f"DELETE {which}", values).rowcount > 0
    return db.erased


def clear_session(db: Connection, session_id: str) -> None:
    db.execute(f"DELETE FROM messages {_OF_SESSION}", (db.workspace, session_id))
    gone = db.execute(f"DELETE FROM conversations {_OF_SESSION}", (db.workspace, session_id))
    db.erased = gone.rowcount > 0
