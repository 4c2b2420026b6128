"""The `Workspace` protocol on Neo4j. Its docstrings are there; each method is one transaction."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeAlias
from uuid import UUID

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.contract.models import TCKEntity, TCKMessage, TCKPreference, TCKReasoningTrace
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
from graphtck.service.neo4j.nodes import SHAPES, M, reply
from graphtck.service.ranking import SearchQuery
from graphtck.service.records import Kind, R, Record, Vector

Given = ParamSpec("Given")
_Work: TypeAlias = Callable[Concatenate[Transaction, Given], Awaitable[T]]
_Method: TypeAlias = Callable[Concatenate["Neo4jWorkspace", Given], Coroutine[Any, Any, T]]


def _reads(work: _Work[Given, T]) -> _Method[Given, T]:
    async def method(self: "Neo4jWorkspace", /, *args: Given.args, **more: Given.kwargs) -> T:
        return await self._read(lambda tx: work(tx, *args, **more))

    return method


def _writes(work: _Work[Given, T], *, creating: bool = False) -> _Method[Given, T]:
    """`creating` is for a write that may be the workspace's first."""

    async def method(self: "Neo4jWorkspace", /, *args: Given.args, **more: Given.kwargs) -> T:
        return await (self._add if creating else self.write)(lambda tx: work(tx, *args, **more))

    return method


async def _insert(tx: Transaction, record: Record, vector: "Vector | None" = None) -> None:
    await bulk.WRITERS[record.kind](tx, [(record, vector)])


async def _delete(tx: Transaction, kind: Kind, record_id: UUID) -> bool:
    if kind is Kind.TRACE:
        return await reasoning.delete_traces(tx, [str(record_id)])
    return await knowledge.delete(tx, SHAPES[kind], record_id)


class Neo4jWorkspace:
    def __init__(self, database: Database, name: str, key_id: UUID | None) -> None:
        self.name = name
        self._database = database
        self._key_id = key_id
        self._read: Transact = partial(self._transact, writing=False)
        self.write: Transact = partial(self._transact, writing=True)
        self._add: Transact = partial(self._transact, writing=True, creating=True)

    load = _writes(bulk.load, creating=True)
    delete = _writes(_delete)

    open_conversation = _writes(conversations.create, creating=True)
    conversation_head = _reads(conversations.head)
    add_messages = _writes(conversations.add_messages)
    delete_conversation = _writes(conversations.delete)
    add_conversation_step = _writes(conversations.add_step)
    conversation_steps = _reads(conversations.steps)
    step = _reads(conversations.step)
    messages_naming = _reads(conversations.messages_naming)
    steps_naming = _reads(conversations.steps_naming)

    add_message = _writes(messages.append_one, creating=True)
    conversation = _reads(messages.conversation)
    sessions = _reads(messages.sessions)
    delete_message = _writes(messages.delete)
    clear_session = _writes(messages.clear_session)

    add_entity = _writes(knowledge.add_entity, creating=True)
    add_preference = _writes(_insert, creating=True)
    add_fact = _writes(_insert, creating=True)
    entity_named = _reads(knowledge.entity_named)
    entity = _reads(knowledge.standing_for)
    edges_of = _reads(knowledge.edges_of)
    change_entity = _writes(knowledge.change)
    related_entities = _reads(knowledge.related)
    add_relationship = _writes(knowledge.add_relationship)
    merge_entities = _writes(knowledge.merge)

    add_trace = _writes(_insert, creating=True)
    add_step = _writes(reasoning.add_step)
    add_tool_call = _writes(_insert)
    add_lone_call = _writes(reasoning.add_lone_call, creating=True)
    complete_trace = _writes(reasoning.complete)
    trace = _reads(reasoning.trace)
    tool_totals = _reads(reasoning.tool_totals)

    list_conversations = _reads(conversations.heads)
    list_messages = _reads(pages.messages)
    list_entities = _reads(pages.entities)
    list_preferences = _reads(pages.preferences)
    list_facts = _reads(pages.facts)
    list_traces = _reads(reasoning.traces)

    async def clear(self) -> None:
        await bulk.erase(self.write)

    async def records(self, kinds: Sequence[Kind]) -> AsyncGenerator[Record, None]:
        async def number(tx: Transaction) -> int | None:
            return tx.number

        async with aclosing(bulk.export(self._database, await self._read(number), kinds)) as found:
            async for record in found:
                yield record

    async def search_messages(self, query: SearchQuery, session_id: str | None) -> list[TCKMessage]:
        return await self._search(TCKMessage, search.messages(session_id), query)

    async def search_entities(self, query: SearchQuery, entity_type: str | None) -> list[TCKEntity]:
        return await self._search(TCKEntity, search.entities(entity_type), query)

    async def search_preferences(
        self, query: SearchQuery, category: str | None
    ) -> list[TCKPreference]:
        return await self._search(TCKPreference, search.preferences(category), query)

    async def search_traces(
        self, query: SearchQuery, success_only: bool
    ) -> list[TCKReasoningTrace]:
        return await self._search(TCKReasoningTrace, search.traces(success_only), query)

    async def _search(
        self, model: type[M], scope: search.Selection[R], query: SearchQuery
    ) -> list[M]:
        is_shared = self.name == DEFAULT_WORKSPACE
        found = await search.search(self._read, scope, query, is_shared=is_shared)
        return [reply(model, record) for record in found]

    async def _transact(
        self, work: Callable[..., Awaitable[T]], *arguments: Any, **purpose: bool
    ) -> T:
        async def inside(tx: Transaction) -> T:
            return await work(
                await tenancy.enter(tx, self.name, self._key_id, **purpose), *arguments
            )

        return await self._database.transact(inside)
