"""Conversations by their ids, and what lies under them."""

from collections.abc import Collection, Sequence
from datetime import datetime
from uuid import UUID

from graphtck.contract.models import TCKConversation
from graphtck.service import paging
from graphtck.service.mentions import Names
from graphtck.service.neo4j import messages, pages, reasoning
from graphtck.service.neo4j.database import Transaction
from graphtck.service.neo4j.nodes import CONVERSATION, MESSAGE, STEP, TOOL_CALL, reply
from graphtck.service.records import Batch, Conversation, Message, ReasoningStep, ToolCall, Vector
from graphtck.service.store import SNIPPET_CHARACTERS, conversation_id, trace_for, unknown

_DESCRIBE = f"""
UNWIND $ids AS id MATCH (c:Conversation {{id: id}})
RETURN id, COUNT {{ (c)-[:HAS_MESSAGE]->() }} AS size,
       head([(c)-[:FIRST_MESSAGE]->(m) | left(m.content, {SNIPPET_CHARACTERS})]) AS snippet
"""
_STEP_ORDER = "WITH n ORDER BY n.timestamp, n.step_number"
# Only spares the service most of the texts. It decides by `Names`.
_MAY_NAME = (
    "any(text IN {} WHERE any(clue IN $clues WHERE toLower(text) CONTAINS clue) "
    "OR NOT text =~ $ascii)"
)
_ASCII = r"\p{ASCII}*+"


async def create(tx: Transaction, opened: Conversation) -> None:
    await messages.create(tx, [opened])


async def head(tx: Transaction, id_: UUID) -> TCKConversation | None:
    found = await CONVERSATION.by_id(tx, id_)
    described = await _described(tx, [reply(TCKConversation, found)]) if found else []
    return next(iter(described), None)


async def heads(tx: Transaction, user_id: str | None, page: paging.Page) -> list[TCKConversation]:
    equal = {"user_identifier": user_id}
    return await _described(tx, await pages.page_of(tx, TCKConversation, CONVERSATION, page, equal))


async def _described(tx: Transaction, found: list[TCKConversation]) -> list[TCKConversation]:
    rows = {row["id"]: row for row in await tx.rows(_DESCRIBE, ids=[str(c.id) for c in found])}
    for conversation in found:
        row = rows.get(str(conversation.id), {})  # It may have been deleted just now.
        conversation.workspace_id = tx.workspace
        conversation.message_count = row.get("size", 0)
        conversation.first_message_snippet = row.get("snippet")
    return found


async def _locked(tx: Transaction, id_: UUID) -> Conversation:
    """It stays until the transaction ends."""
    if found := await CONVERSATION.by_id(tx, id_):
        await tx.lock("session", found.session_id)
        await tx.lock_nodes("Conversation", [id_])
        if found := await CONVERSATION.by_id(tx, id_):
            return found
    raise unknown("conversation", id_)


async def add_messages(
    tx: Transaction, id_: UUID, batch: Batch[Message], own_time: Sequence[bool]
) -> list[datetime]:
    found = await _locked(tx, id_)
    ends = await messages.locked_ends(tx, {found.session_id: found.created_at})
    last = ends[found.session_id].last
    stamps = paging.stamps([message for message, _ in batch], own_time, last, found.updated_at)
    await messages.write(tx, ends, batch, stamps)
    return [stamp.time for stamp in stamps]


async def delete(tx: Transaction, id_: UUID) -> None:
    found = await CONVERSATION.by_id(tx, id_)
    session_id = found.session_id if found else str(id_)
    await messages.clear_session(tx, session_id)
    own = "MATCH (t:ReasoningTrace {session_id: $session}) RETURN t.id"
    await reasoning.delete_traces(tx, await tx.values(own, session=session_id))


async def add_step(
    tx: Transaction, id_: UUID, step: ReasoningStep, vector: "Vector | None"
) -> None:
    await reasoning.ensure(tx, trace_for(step, (await _locked(tx, id_)).session_id))
    await reasoning.add_step(tx, step, vector)


async def steps(tx: Transaction, id_: UUID) -> tuple[list[ReasoningStep], list[ToolCall]]:
    match = (
        "MATCH (c:Conversation {id: $id}) "
        f"MATCH (:ReasoningTrace {{session_id: c.session_id}})-[:HAS_STEP]->(n) {_STEP_ORDER}"
    )
    own = await STEP.fetch(tx, match, id=str(id_))
    return own, await _calls(tx, own)


async def step(tx: Transaction, step_id: UUID) -> tuple[ReasoningStep, UUID, list[ToolCall]] | None:
    found = await STEP.by_id(tx, step_id)
    for own, owner in await _with_conversations(tx, [found] if found else []):
        return own, owner, await _calls(tx, [own])
    return None


async def _calls(tx: Transaction, of: Sequence[ReasoningStep]) -> list[ToolCall]:
    match = (
        "UNWIND $ids AS id MATCH (:ReasoningStep {id: id})-[:USES_TOOL]->(n) "
        "WITH n ORDER BY n.timestamp, n.graphtck_order"
    )
    return await TOOL_CALL.fetch(tx, match, ids=[str(step.id) for step in of])


async def messages_naming(tx: Transaction, names: Names) -> list[tuple[Message, UUID]]:
    match = (
        f"MATCH (n:Message) WHERE {MESSAGE.visible} AND {_MAY_NAME.format('[n.content]')} "
        "WITH n ORDER BY n.timestamp, n.id"
    )
    likely = await MESSAGE.fetch(tx, match, clues=names.clues, ascii=_ASCII)
    found = [message for message in likely if names.are_in([message.content])]
    ids = await _of_sessions(tx, {message.session_id for message in found})
    return [(message, ids[message.session_id]) for message in found]


async def steps_naming(tx: Transaction, names: Names) -> list[tuple[ReasoningStep, UUID]]:
    may_name = _MAY_NAME.format("[n.thought, n.action, n.observation]")
    match = f"MATCH (n:ReasoningStep) WHERE {STEP.visible} AND {may_name} {_STEP_ORDER}"
    likely = await STEP.fetch(tx, match, clues=names.clues, ascii=_ASCII)
    return await _with_conversations(tx, [step for step in likely if names.are_in(step.parts)])


async def _with_conversations(
    tx: Transaction, found: Sequence[ReasoningStep]
) -> list[tuple[ReasoningStep, UUID]]:
    """Leaves out those whose trace has been deleted since they were read."""
    rows = await tx.rows(
        "UNWIND $ids AS id MATCH (t:ReasoningTrace {id: id}) RETURN id, t.session_id AS session",
        ids=list({str(step.trace_id) for step in found}),
    )
    sessions = {UUID(row["id"]): row["session"] for row in rows if row["session"] is not None}
    ids = await _of_sessions(tx, set(sessions.values()))
    return [(step, ids[sessions[step.trace_id]]) for step in found if step.trace_id in sessions]


async def _of_sessions(tx: Transaction, sessions: Collection[str]) -> dict[str, UUID]:
    rows = await tx.rows(
        "UNWIND $sessions AS session MATCH (c:Conversation {session_id: session}) "
        "RETURN session, c.id AS id ORDER BY c.created_at",
        sessions=list(sessions),
    )
    known = {row["session"]: UUID(row["id"]) for row in rows if row["id"]}
    return {session: conversation_id(tx.workspace, session) for session in sessions} | known
