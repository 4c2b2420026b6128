"""The routes of conversations, their messages and their context."""

from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from pydantic import Field

from graphtck.contract.models import TCKBulkMessageInput, TCKMessage
from graphtck.errors import UnknownIdError
from graphtck.service import limits
from graphtck.service.memory import MemoryService
from graphtck.service.rest.operation import route
from graphtck.service.rest.replies import Page, Reply, Status, page, search_type

_PAGE, _LARGEST_PAGE = 50, 200
_ONE = "/conversations/{conversation_id}"


class Conversation(Reply):
    id: UUID
    user_id: str | None
    workspace_id: str
    title: str | None
    metadata: dict[str, Any] | None
    message_count: int | None
    first_message_snippet: str | None
    created_at: datetime
    updated_at: datetime | None


class Conversations(Page):
    conversations: list[Conversation]


class Message(Reply):
    id: UUID
    conversation_id: UUID
    role: str
    content: str
    metadata: dict[str, Any]
    timestamp: datetime
    created_at: datetime = Field(validation_alias="timestamp")


class Messages(Page):
    messages: list[Message]


class FoundMessages(Reply):
    messages: list[Message]
    search_type: str


class Summary(Reply):
    """An observation or a reflection."""

    id: UUID
    conversation_id: UUID
    content: str
    created_at: datetime | None


class Observations(Reply):
    observations: list[Summary]


class Reflections(Reply):
    reflections: list[Summary]


class Context(Observations, Reflections):
    recent_messages: list[Message]


class Extraction(Reply):
    messages: list[dict[str, Any]]
    summary: dict[str, int]


def _within(conversation_id: UUID, messages: list[TCKMessage]) -> list[Message]:
    return [Message.of(message, conversation_id=conversation_id) for message in messages]


async def _session_of(memory: MemoryService, conversation_id: UUID) -> str | None:
    """A session that was opened over the bridge has a name of its own."""
    try:
        return (await memory.get_conversation_metadata(conversation_id)).session_id
    except UnknownIdError:
        return None


async def search_within(
    memory: MemoryService, conversation_id: UUID, query: str, limit: int, threshold: float = 0
) -> list[TCKMessage]:
    session_id = await _session_of(memory, conversation_id)
    if session_id is None:
        return []
    return await memory.search_messages(
        query, session_id=session_id, limit=limit, threshold=threshold
    )


@route("POST", "/conversations", "create_conversation", status=201)
async def create_conversation(
    memory: MemoryService, user_id: str | None = None, metadata: dict[str, Any] | None = None
) -> Conversation:
    """Open an empty conversation."""
    return Conversation.of(await memory.create_conversation(user_id, metadata=metadata))


@route("GET", "/conversations", "list_conversations")
async def list_conversations(
    memory: MemoryService, user_id: str | None = None, limit: int = _PAGE, cursor: str | None = None
) -> Conversations:
    """List up to 200 conversations, newest first."""
    read = partial(memory.list_conversations, user_id=user_id, cursor=cursor)
    found, more = await page(read, limit, _LARGEST_PAGE)
    return Conversations(conversations=list(map(Conversation.of, found)), next_cursor=more)


@route("GET", _ONE, "get_conversation_metadata")
async def get_conversation(memory: MemoryService, conversation_id: UUID) -> Conversation:
    """Read a conversation without its messages."""
    return Conversation.of(await memory.get_conversation_metadata(conversation_id))


@route("DELETE", _ONE, "delete_conversation")
async def delete_conversation(memory: MemoryService, conversation_id: UUID) -> Status:
    """Remove a conversation with its messages and steps. An unknown id is no error."""
    await memory.delete_conversation(conversation_id)
    return Status(status="deleted")


@route("POST", f"{_ONE}/messages", "bulk_add_messages", status=201)
async def add_message(
    memory: MemoryService,
    conversation_id: UUID,
    role: str,
    content: str,
    metadata: dict[str, Any] | None = None,
) -> Message:
    """Append a message."""
    # Checked here, so that an error names this request's member and not an item of a list.
    message = TCKBulkMessageInput(
        role=limits.role("role", role),
        content=limits.text("content", content),
        metadata=limits.optional(limits.json_object, "metadata", metadata),
    )
    return _within(conversation_id, await memory.bulk_add_messages(conversation_id, [message]))[0]


@route("GET", f"{_ONE}/messages", "list_messages")
async def list_messages(
    memory: MemoryService, conversation_id: UUID, limit: int = _PAGE, cursor: str | None = None
) -> Messages:
    """List up to 200 messages, newest first."""

    async def read(limit: int) -> list[TCKMessage]:
        session_id = await _session_of(memory, conversation_id)
        if session_id is None:
            return []
        return await memory.list_messages(session_id, limit=limit, cursor=cursor, newest_first=True)

    found, more = await page(read, limit, _LARGEST_PAGE)
    return Messages(messages=_within(conversation_id, found), next_cursor=more)


@route("POST", f"{_ONE}/messages/bulk", "bulk_add_messages", status=201)
async def bulk_add_messages(
    memory: MemoryService, conversation_id: UUID, messages: list[TCKBulkMessageInput]
) -> Messages:
    """Append up to 100 messages, in order: all of them or none."""
    added = await memory.bulk_add_messages(conversation_id, messages)
    return Messages(messages=_within(conversation_id, added))


@route("POST", f"{_ONE}/search", "search_messages")
async def search_messages(
    memory: MemoryService, conversation_id: UUID, query: str, limit: int = 10, threshold: float = 0
) -> FoundMessages:
    """Find a conversation's messages, best match first."""
    found = await search_within(memory, conversation_id, query, limit, threshold)
    return FoundMessages(messages=_within(conversation_id, found), search_type=search_type(memory))


@route("GET", f"{_ONE}/context", "get_context")
async def get_context(memory: MemoryService, conversation_id: UUID) -> Context:
    """Read the recent messages, oldest first, with any observations and reflections."""
    context = await memory.get_context(conversation_id)
    return Context.of(context, recent_messages=_within(conversation_id, context.recent_messages))


@route("GET", f"{_ONE}/observations", "get_observations")
async def get_observations(
    memory: MemoryService, conversation_id: UUID, limit: int = _PAGE
) -> Observations:
    """List up to 200 observations. This service makes none."""
    limits.whole("limit", limit, 1, _LARGEST_PAGE)
    found = await memory.get_observations(conversation_id, limit=limit)
    return Observations(observations=list(map(Summary.of, found)))


@route("GET", f"{_ONE}/reflections", "get_reflections")
async def get_reflections(memory: MemoryService, conversation_id: UUID) -> Reflections:
    """List reflections. This service makes none."""
    found = await memory.get_reflections(conversation_id)
    return Reflections(reflections=list(map(Summary.of, found)))


@route("GET", f"{_ONE}/extraction-status", "get_conversation_metadata")
async def get_extraction_status(memory: MemoryService, conversation_id: UUID) -> Extraction:
    """Count the messages that await extraction. This service extracts nothing, so none do."""
    await memory.get_conversation_metadata(conversation_id)
    return Extraction(messages=[], summary={})
