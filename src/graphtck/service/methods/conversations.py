"""Conversations by their ids. Every session has one, whichever method opened it."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID, uuid4

from graphtck.contract.limits import MAX_BULK_MESSAGES
from graphtck.contract.models import (
    TCKBulkMessageInput,
    TCKConversation,
    TCKConversationContext,
    TCKMessage,
    TCKObservation,
    TCKReflection,
)
from graphtck.contract.shapes import ShapeError, conform
from graphtck.errors import InvalidInputError
from graphtck.service import limits, paging, records
from graphtck.service.limits import optional
from graphtck.service.methods.base import Part, now
from graphtck.service.store import unknown

RECENT_MESSAGES = 20
_EARLIEST = datetime(1000, 1, 1, tzinfo=UTC)
_CLOCK_SKEW = timedelta(seconds=60)


class Conversations(Part):
    async def create_conversation(
        self, user_id: str | None, *, metadata: dict[str, Any] | None = None
    ) -> TCKConversation:
        """The `title` in `metadata` is its title. It need not have a user."""
        id_, at = uuid4(), now()
        metadata = optional(limits.json_object, "metadata", metadata) or {}
        title = metadata.get("title")
        opened = records.Conversation(
            id=id_,
            session_id=str(id_),
            title=title if isinstance(title, str) else None,
            created_at=at,
            updated_at=at,
            user_id=None if user_id in (None, "") else limits.name("user_id", user_id),
            metadata=metadata,
        )
        await self._space.open_conversation(opened)
        return TCKConversation(**vars(opened), workspace_id=self._space.name, message_count=0)

    async def list_conversations(
        self, *, user_id: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> list[TCKConversation]:
        return await self._space.list_conversations(
            optional(limits.name, "user_id", user_id), paging.page("conversations", limit, cursor)
        )

    async def get_conversation_metadata(self, conversation_id: UUID) -> TCKConversation:
        id_ = limits.uuid("conversation_id", conversation_id)
        if found := await self._space.conversation_head(id_):
            return found
        raise unknown("conversation", id_)

    async def delete_conversation(self, conversation_id: UUID) -> None:
        await self._space.delete_conversation(limits.uuid("conversation_id", conversation_id))

    async def bulk_add_messages(
        self, conversation_id: UUID, messages: list[TCKBulkMessageInput]
    ) -> list[TCKMessage]:
        given = _inputs(messages)
        head, at = await self.get_conversation_metadata(conversation_id), now()
        batch = [
            _message(f"messages[{n}]", one, head.session_id, at) for n, one in enumerate(given)
        ]
        if not batch:
            return []
        vectors = await self._embedding.of_each([message.text for message in batch])
        times = await self._space.add_messages(
            head.id,
            list(zip(batch, vectors, strict=True)),
            [one.timestamp is not None for one in given],
        )
        return [
            TCKMessage(**{**vars(message), "timestamp": time})
            for message, time in zip(batch, times, strict=True)
        ]

    async def get_context(self, conversation_id: UUID) -> TCKConversationContext:
        head = await self._space.conversation_head(limits.uuid("conversation_id", conversation_id))
        found = head and await self._space.conversation(head.session_id, RECENT_MESSAGES)
        return TCKConversationContext(recent_messages=found.messages if found else [])

    async def get_observations(
        self, conversation_id: UUID, *, limit: int | None = None
    ) -> list[TCKObservation]:
        """None: it takes a language model to make one."""
        limits.uuid("conversation_id", conversation_id)
        optional(limits.limit, "limit", limit)
        return []

    async def get_reflections(self, conversation_id: UUID) -> list[TCKReflection]:
        """None: it takes a language model to make one."""
        limits.uuid("conversation_id", conversation_id)
        return []


def _inputs(messages: object) -> list[TCKBulkMessageInput]:
    if isinstance(messages, list | tuple) and len(messages) > MAX_BULK_MESSAGES:
        problem = f"has {len(messages):,} messages, and the limit is {MAX_BULK_MESSAGES}"
        raise InvalidInputError("messages", problem)
    try:
        given: list[TCKBulkMessageInput] = conform(list[TCKBulkMessageInput], messages)
    except ShapeError as error:
        raise InvalidInputError(f"messages{error.path}", error.problem) from None
    return given


def _message(
    field: str, given: TCKBulkMessageInput, session_id: str, at: datetime
) -> records.Message:
    time = given.timestamp or at
    if not _EARLIEST <= time <= at + _CLOCK_SKEW:
        raise InvalidInputError(f"{field}.timestamp", "must lie between the year 1000 and now")
    return records.Message(
        id=uuid4(),
        session_id=session_id,
        role=limits.role(f"{field}.role", given.role),
        content=limits.text(f"{field}.content", given.content),
        metadata=optional(limits.json_object, f"{field}.metadata", given.metadata) or {},
        timestamp=time.astimezone(UTC),
    )
