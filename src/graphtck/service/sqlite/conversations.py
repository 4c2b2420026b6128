"""Conversations by their ids, and what lies under them. Each function runs in one transaction."""

from collections.abc import Sequence
from contextlib import closing
from datetime import datetime
from uuid import UUID

from graphtck.contract.models import TCKConversation
from graphtck.service import paging
from graphtck.service.mentions import Names
from graphtck.service.records import (
    Batch,
    Conversation,
    Kind,
    Message,
    ReasoningStep,
    ToolCall,
    Vector,
)
from graphtck.service.sqlite import messages, pages, rows, traces
from graphtck.service.sqlite.database import Connection
from graphtck.service.sqlite.schema import TABLES
from graphtck.service.store import SNIPPET_CHARACTERS, conversation_id, trace_for, unknown

_OF_SESSION = "WHERE workspace = ? AND session_id = ?"
_STEP_ORDER = "ORDER BY timestamp, step_number, seq"


def _find(db: Connection, id_: UUID) -> Conversation | None:
    return rows.first(db, Conversation, Kind.CONVERSATION, "AND id = ?", str(id_))


def _require(db: Connection, id_: UUID) -> Conversation:
    if found := _find(db, id_):
        return found
    raise unknown("conversation", id_)


def head(db: Connection, id_: UUID) -> TCKConversation | None:
    found = rows.first(db, TCKConversation, Kind.CONVERSATION, "AND id = ?", str(id_))
    return found and _described(db, found)


def heads(db: Connection, user_id: str | None, page: paging.Page) -> list[TCKConversation]:
    found = pages.newest(db, TCKConversation, Kind.CONVERSATION, page, {"user_id = ?": user_id})
    return [_described(db, conversation) for conversation in found]


def _described(db: Connection, found: TCKConversation) -> TCKConversation:
    # As bytes, since SQLite's functions end a text at its first NUL.
    start = f"substr(CAST(content AS BLOB), 1, {4 * SNIPPET_CHARACTERS})"
    first = f"SELECT {start} FROM messages {_OF_SESSION} ORDER BY seq LIMIT 1"
    for (data,) in db.execute(first, (db.workspace, found.session_id)).fetchall():
        found.first_message_snippet = (data or b"").decode(errors="ignore")[:SNIPPET_CHARACTERS]
    found.workspace_id = db.workspace_name
    return found


def add_messages(
    db: Connection, id_: UUID, batch: Batch[Message], own_time: Sequence[bool]
) -> list[datetime]:
    found = _require(db, id_)
    last = messages.last_stamp(db, found.session_id)
    stamps = paging.stamps([message for message, _ in batch], own_time, last, found.updated_at)
    for (message, vector), (time, tie) in zip(batch, stamps, strict=True):
        messages.insert(db, message.model_copy(update={"timestamp": time}), vector, tie)
        db.check_time()
    return [stamp.time for stamp in stamps]


def delete(db: Connection, id_: UUID) -> None:
    found = _find(db, id_)
    session_id = found.session_id if found else str(id_)
    messages.clear_session(db, session_id)
    traces.delete_where(db, "session_id", session_id)


def add_step(db: Connection, id_: UUID, step: ReasoningStep, _vector: "Vector | None") -> None:
    traces.ensure(db, trace_for(step, _require(db, id_).session_id))
    traces.add_step(db, step)


def steps(db: Connection, id_: UUID) -> tuple[list[ReasoningStep], list[ToolCall]]:
    if (found := _find(db, id_)) is None:
        return [], []
    clause = f"AND trace_id IN (SELECT id FROM traces {_OF_SESSION}) {_STEP_ORDER}"
    own = rows.select(db, ReasoningStep, Kind.STEP, clause, db.workspace, found.session_id)
    return own, _calls(db, own)


def step(db: Connection, step_id: UUID) -> tuple[ReasoningStep, UUID, list[ToolCall]] | None:
    found = rows.first(db, ReasoningStep, Kind.STEP, "AND id = ?", str(step_id))
    return (found, _of_step(db, found), _calls(db, [found])) if found else None


def _calls(db: Connection, of: Sequence[ReasoningStep]) -> list[ToolCall]:
    clause = "AND step_id IN (SELECT value FROM json_each(?)) ORDER BY seq"
    return rows.select(db, ToolCall, Kind.TOOL_CALL, clause, rows.to_json([str(s.id) for s in of]))


def messages_naming(db: Connection, names: Names) -> list[tuple[Message, UUID]]:
    found = rows.in_order(db, Message, Kind.MESSAGE, _naming(db, Kind.MESSAGE, "content", names))
    return [(message, _of_session(db, message.session_id)) for message in found]


def steps_naming(db: Connection, names: Names) -> list[tuple[ReasoningStep, UUID]]:
    seqs = _naming(db, Kind.STEP, "thought, action, observation", names)
    found = rows.in_order(db, ReasoningStep, Kind.STEP, seqs)
    return [(step, _of_step(db, step)) for step in found]


def _naming(db: Connection, kind: Kind, columns: str, names: Names) -> list[int]:
    """Oldest first."""
    select = f"SELECT timestamp, seq, {columns} FROM {TABLES[kind]} WHERE workspace = ?"
    found = []
    with closing(db.execute(select, (db.workspace,))) as texts:
        for row in texts:
            if names.are_in(row[2:]):
                found.append(row[:2])
            db.check_time()
    return [seq for _, seq in sorted(found)]


def _of_step(db: Connection, found: ReasoningStep) -> UUID:
    select = "SELECT session_id FROM traces WHERE workspace = ? AND id = ?"
    ((session_id,),) = db.execute(select, (db.workspace, str(found.trace_id)))
    return _of_session(db, session_id)


def _of_session(db: Connection, session_id: str) -> UUID:
    select = f"SELECT id FROM conversations {_OF_SESSION}"
    found = db.execute(select, (db.workspace, session_id)).fetchall()
    return UUID(found[0][0]) if found else conversation_id(db.workspace_name, session_id)
