"""The `Workspace` protocol on Neo4j. Its docstrings are there; each method is one transaction."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing
from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.contract.models import (
    TCKConversation,
    TCKEntity,
    TCKFact,
    TCKMessage,
    TCKPreference,
    TCKReasoningTrace,
    TCKSessionInfo,
)
from graphtck.service.mentions import Names
from graphtck.service.neo4j import (
    bulk,
    conversations,
    knowledge,
    messages,
    pages,
    reasoning,
    search,
    tenancy,
)
from graphtck.service.neo4j.database import Database, T, Transact, Transaction
from graphtck.service.neo4j.nodes import ENTITY, FACT, MESSAGE, PREFERENCE, SHAPES, Batch, R, reply
from graphtck.service.paging import Page
from graphtck.service.ranking import SearchQuery
from graphtck.service.records import (
    Conversation,
    Entity,
    Fact,
    Kind,
    Message,
    Preference,
    ReasoningStep,
    Record,
    Relationship,
    ToolCall,
    Trace,
    Vector,
    type_key,
)
from graphtck.service.store import Change, Merge, ToolTotals


class Neo4jWorkspace:
    def __init__(self, database: Database, name: str, key_id: UUID | None) -> None:
        self.name = name
        self._database = database
        self._key_id = key_id
        self._read: Transact = partial(self._transact, writing=False)
        self.write: Transact = partial(self._transact, writing=True)
        self._add: Transact = partial(self._transact, writing=True, creating=True)

    async def _transact(
        self, work: Callable[..., Awaitable[T]], *arguments: Any, **purpose: bool
    ) -> T:
        async def inside(tx: Transaction) -> T:
            return await work(
                await tenancy.enter(tx, self.name, self._key_id, **purpose), *arguments
            )

        return await self._database.transact(inside)

    async def _search(self, scope: search.Selection[R], query: SearchQuery) -> list[R]:
        return await search.search(
            self._read, scope, query, is_shared=self.name == DEFAULT_WORKSPACE
        )

    async def clear(self) -> None:
        await bulk.erase(self.write)

    async def load(self, batch: Batch[Record]) -> None:
        await self._add(bulk.load, batch)

    async def records(self, kinds: Sequence[Kind]) -> AsyncGenerator[Record, None]:
        async def number(tx: Transaction) -> int | None:
            return tx.number

        async with aclosing(bulk.export(self._database, await self._read(number), kinds)) as found:
            async for record in found:
                yield record

    async def delete(self, kind: Kind, record_id: UUID) -> bool:
        if kind is Kind.TRACE:
            return await self.write(reasoning.delete_traces, [str(record_id)])
        return await self.write(knowledge.delete, SHAPES[kind], record_id)

    # Pages

    async def conversations(self, user_id: str | None, page: Page) -> list[TCKConversation]:
        return await self._read(conversations.heads, user_id, page)

    async def messages(self, session_id: str, page: Page) -> list[TCKMessage]:
        listing = partial(
            pages.page_of, pattern=search.messages(session_id).pattern, scope=session_id
        )
        return await self._read(listing, TCKMessage, MESSAGE, page, {})

    async def entities(self, entity_type: str | None, page: Page) -> list[TCKEntity]:
        equal = {"type": entity_type and type_key(entity_type)}
        return await self._read(pages.page_of, TCKEntity, ENTITY, page, equal)

    async def preferences(self, category: str | None, page: Page) -> list[TCKPreference]:
        equal = {"category": category}
        return await self._read(pages.page_of, TCKPreference, PREFERENCE, page, equal)

    async def facts(self, subject: str | None, predicate: str | None, page: Page) -> list[TCKFact]:
        equal = {"subject": subject, "predicate": predicate}
        return await self._read(pages.page_of, TCKFact, FACT, page, equal)

    # Conversations by id

    async def open_conversation(self, conversation: Conversation) -> None:
        await self._add(messages.create, [conversation])

    async def conversation_head(self, conversation_id: UUID) -> TCKConversation | None:
        return await self._read(conversations.head, conversation_id)

    async def add_messages(
        self, conversation_id: UUID, batch: Batch[Message], own_time: Sequence[bool]
    ) -> list[datetime]:
        return await self.write(conversations.add_messages, conversation_id, batch, own_time)

    async def delete_conversation(self, conversation_id: UUID) -> None:
        await self.write(conversations.delete, conversation_id)

    async def add_conversation_step(
        self, conversation_id: UUID, step: ReasoningStep, vector: "Vector | None"
    ) -> None:
        await self.write(conversations.add_step, conversation_id, step, vector)

    async def conversation_steps(
        self, conversation_id: UUID
    ) -> tuple[list[ReasoningStep], list[ToolCall]]:
        return await self._read(conversations.steps, conversation_id)

    async def step(self, step_id: UUID) -> tuple[ReasoningStep, UUID, list[ToolCall]] | None:
        return await self._read(conversations.step, step_id)

    async def messages_naming(self, names: Names) -> list[tuple[Message, UUID]]:
        return await self._read(conversations.messages_naming, names)

    async def steps_naming(self, names: Names) -> list[tuple[ReasoningStep, UUID]]:
        return await self._read(conversations.steps_naming, names)

    # Short-term memory

    async def add_message(self, message: Message, vector: "Vector | None") -> datetime:
        return await self._add(messages.append_one, message, vector)

    async def conversation(self, session_id: str, limit: int | None) -> TCKConversation | None:
        return await self._read(messages.conversation, session_id, limit)

    async def sessions(self, limit: int) -> list[TCKSessionInfo]:
        return await self._read(messages.sessions, limit)

    async def delete_message(self, message_id: UUID) -> bool:
        return await self.write(messages.delete, message_id)

    async def clear_session(self, session_id: str) -> None:
        await self.write(messages.clear_session, session_id)

    # Long-term memory

    async def add_entity(self, entity: Entity, vector: "Vector | None") -> TCKEntity:
        return reply(TCKEntity, await self._add(knowledge.add_entity, entity, vector))

    async def add_preference(self, preference: Preference, vector: "Vector | None") -> None:
        await self._add(knowledge.create_preferences, [(preference, vector)])

    async def add_fact(self, fact: Fact, vector: "Vector | None") -> None:
        await self._add(knowledge.create_facts, [(fact, vector)])

    async def entity_named(self, name: str) -> TCKEntity | None:
        entity = await self._read(knowledge.entity_named, name)
        return None if entity is None else reply(TCKEntity, entity)

    async def entity(self, entity_id: UUID) -> Entity | None:
        return await self._read(knowledge.standing_for, entity_id)

    async def edges_of(self, entity_id: UUID) -> list[tuple[Relationship, Entity]]:
        return await self._read(knowledge.edges_of, entity_id)

    async def change_entity(
        self, entity_id: UUID, change: Change, vector: "Vector | None" = None
    ) -> Entity:
        return await self.write(knowledge.change, entity_id, change, vector)

    async def related_entities(
        self, entity_id: UUID, relationship_type: str | None, depth: int
    ) -> list[TCKEntity]:
        found = await self._read(knowledge.related, entity_id, relationship_type, depth)
        return [reply(TCKEntity, entity) for entity in found]

    async def add_relationship(self, relationship: Relationship) -> UUID:
        return await self.write(knowledge.add_relationship, relationship)

    async def merge_entities(self, source_id: UUID, target_id: UUID, merge: Merge) -> TCKEntity:
        target = await self.write(knowledge.merge, source_id, target_id, merge)
        return reply(TCKEntity, target)

    # Reasoning memory

    async def add_trace(self, trace: Trace, vector: "Vector | None") -> None:
        await self._add(reasoning.create_traces, [(trace, vector)])

    async def add_step(self, step: ReasoningStep, vector: "Vector | None") -> int:
        return await self.write(reasoning.add_step, step, vector)

    async def add_tool_call(self, call: ToolCall) -> None:
        await self.write(reasoning.create_tool_calls, [(call, None)])

    async def add_lone_call(self, session_id: str, step: ReasoningStep, call: ToolCall) -> None:
        await self._add(reasoning.add_lone_call, session_id, step, call)

    async def complete_trace(
        self, trace_id: UUID, outcome: str | None, success: bool | None, at: datetime
    ) -> TCKReasoningTrace:
        return await self.write(reasoning.complete, trace_id, outcome, success, at)

    async def trace(self, trace_id: UUID) -> TCKReasoningTrace | None:
        return await self._read(reasoning.trace, trace_id)

    async def traces(self, session_id: str | None, limit: int) -> list[TCKReasoningTrace]:
        return await self._read(reasoning.traces, session_id, limit)

    async def tool_totals(self, tool_name: str | None) -> list[ToolTotals]:
        return await self._read(reasoning.tool_totals, tool_name)

    # Search

    async def search_messages(self, query: SearchQuery, session_id: str | None) -> list[TCKMessage]:
        found = await self._search(search.messages(session_id), query)
        return [reply(TCKMessage, message) for message in found]

    async def search_entities(self, query: SearchQuery, entity_type: str | None) -> list[TCKEntity]:
        found = await self._search(search.entities(entity_type), query)
        return [reply(TCKEntity, entity) for entity in found]

    async def search_preferences(
        self, query: SearchQuery, category: str | None
    ) -> list[TCKPreference]:
        found = await self._search(search.preferences(category), query)
        return [reply(TCKPreference, preference) for preference in found]

    async def search_traces(
        self, query: SearchQuery, success_only: bool
    ) -> list[TCKReasoningTrace]:
        found = await self._search(search.traces(success_only), query)
        return [reply(TCKReasoningTrace, trace) for trace in found]
