"""The rules of the reference memory service, over any store."""

import asyncio
import copy
from functools import partial
from typing import Any, Self
from uuid import UUID, uuid4, uuid5

from graphtck.bridge.callers import DEFAULT_WORKSPACE, workspace_name
from graphtck.contract.models import (
    TCKConversation,
    TCKEntity,
    TCKFact,
    TCKMessage,
    TCKPreference,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKRelationship,
    TCKSessionInfo,
    TCKToolCall,
    TCKToolStats,
    ToolCallStatus,
)
from graphtck.errors import ForbiddenError
from graphtck.service import graph, limits, records, words
from graphtck.service.embedders import Embedder, Embedding
from graphtck.service.keys import Key
from graphtck.service.limits import optional
from graphtck.service.methods.base import now
from graphtck.service.methods.conversations import Conversations
from graphtck.service.methods.entities import distinct
from graphtck.service.methods.erasure import Erasure
from graphtck.service.methods.query import Query
from graphtck.service.methods.steps import Steps, dated_call
from graphtck.service.ranking import DEFAULT_THRESHOLD, SearchQuery
from graphtck.service.store import Store, ToolTotals, Workspace, conversation_id
from graphtck.support.version import VERSION

_LONG_QUERY_CHARACTERS = 20_000
LONE_CALLS_SESSION = "graphtck:tool-calls"


class MemoryService(Conversations, Steps, Erasure, Query):
    """Every method of the contract. Without an embedder, search goes by keywords alone.

    Bad input raises `InvalidInputError`, and a write to an unknown id `UnknownIdError`; neither
    stores anything. A database or embedder that fails raises `UnavailableError`.
    """

    name = "graphtck reference service"
    version = VERSION

    def __init__(
        self, store: Store, embedder: Embedder | None = None, *, allow_wipe: bool = False
    ) -> None:
        self.store = store
        self._space = store.workspace(DEFAULT_WORKSPACE)
        self._owner: MemoryService | None = None
        self._embedding = Embedding(embedder)
        self._allow_wipe = allow_wipe
        self._is_open = False
        self._opening = asyncio.Lock()

    async def __aenter__(self) -> Self:
        await self.setup()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.teardown()

    @property
    def has_embedder(self) -> bool:
        """Whether search goes by meaning too."""
        return self._embedding.id.dimensions > 0

    def workspace(self, name: str) -> Self:
        """The separate memory of that name, in the same store. Its first write creates it.

        It is open for as long as this service is, so it needs no `setup` or `teardown`.
        """
        return self._within(self.store.workspace(workspace_name("workspace", name)))

    def behind(self, key: Key) -> Self:
        """The workspace of `key`, for as long as that is valid. The caller checks its scopes."""
        return self._within(self.store.workspace(key.workspace, key.id))

    def _within(self, space: Workspace) -> Self:
        view = copy.copy(self)
        view._space, view._owner = space, self._owner or self
        return view

    async def forget_workspace(self, name: str) -> bool:
        """Erase that workspace and its keys from the store. False if there is none."""
        if workspace_name("workspace", name) == DEFAULT_WORKSPACE:
            self._check_wipe_allowed()
        return await self.store.forget(name)

    async def setup(self) -> None:
        owner = self._owner or self
        if owner._is_open:
            await self.store.ping()
            return
        async with self._opening:
            if not owner._is_open:
                await self.store.open(self._embedding.id)
                owner._is_open = True

    async def health(self) -> dict[str, bool]:
        """`{}`, or `{"read_only": True}`. Raises `UnavailableError` if full or corrupt."""
        await self.setup()
        return {} if await self.store.is_writable() else {"read_only": True}

    async def teardown(self) -> None:
        if self._owner is None:
            self._is_open = False
            await self.store.close()

    async def clear_all_data(self) -> None:
        self._check_wipe_allowed()
        await self._space.clear()

    def _check_wipe_allowed(self) -> None:
        if not self._allow_wipe:
            raise ForbiddenError(
                "This service does not let callers erase everything. "
                "To allow it, start the service with --allow-wipe."
            )

    # Short-term memory

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        message = records.Message(
            id=uuid4(),
            session_id=limits.name("session_id", session_id),
            role=limits.role("role", role),
            content=limits.text("content", content),
            metadata=optional(limits.json_object, "metadata", metadata) or {},
            timestamp=now(),
        )
        stored_at = await self._space.add_message(message, await self._vector(message))
        return TCKMessage(**{**vars(message), "timestamp": stored_at})

    async def get_conversation(
        self, session_id: str, *, limit: int | None = None
    ) -> TCKConversation:
        found = await self._space.conversation(
            limits.name("session_id", session_id), optional(limits.limit, "limit", limit)
        )
        return found or TCKConversation(
            id=conversation_id(self._space.name, session_id),
            session_id=session_id,
            created_at=now(),
        )

    async def search_messages(
        self,
        query: str,
        *,
        session_id: str | None = None,
        limit: int = 10,
        threshold: float = DEFAULT_THRESHOLD,
    ) -> list[TCKMessage]:
        session_id = optional(limits.name, "session_id", session_id)
        search = await self._query("query", query, limit, limits.threshold("threshold", threshold))
        return await self._space.search_messages(search, session_id)

    async def list_sessions(self, *, limit: int = 100) -> list[TCKSessionInfo]:
        return await self._space.sessions(limits.limit("limit", limit))

    async def delete_message(self, message_id: UUID) -> bool:
        return await self._space.delete_message(limits.uuid("message_id", message_id))

    async def clear_session(self, session_id: str) -> None:
        await self._space.clear_session(limits.name("session_id", session_id))

    # Long-term memory

    async def add_entity(
        self, name: str, entity_type: str, *, description: str | None = None
    ) -> TCKEntity:
        entity = records.Entity(
            id=uuid4(),
            name=limits.name("name", name),
            type=limits.name("entity_type", entity_type),
            description=optional(limits.text, "description", description),
            canonical_name=name,
            created_at=now(),
        )
        return await self._space.add_entity(entity, await self._vector(entity))

    async def add_preference(
        self, category: str, preference: str, *, context: str | None = None
    ) -> TCKPreference:
        record = records.Preference(
            id=uuid4(),
            category=limits.name("category", category),
            preference=limits.text("preference", preference),
            context=optional(limits.text, "context", context),
            created_at=now(),
        )
        await self._space.add_preference(record, await self._vector(record))
        return TCKPreference(**vars(record))

    async def add_fact(self, subject: str, predicate: str, obj: str) -> TCKFact:
        fact = records.Fact(
            id=uuid4(),
            subject=limits.text("subject", subject),
            predicate=limits.text("predicate", predicate),
            object=limits.text("obj", obj),
            created_at=now(),
        )
        await self._space.add_fact(fact, await self._vector(fact))
        return TCKFact(**vars(fact))

    async def search_entities(
        self, query: str, *, limit: int = 10, entity_type: str | None = None
    ) -> list[TCKEntity]:
        entity_type = optional(limits.name, "entity_type", entity_type)
        search = await self._query("query", query, limit)
        return await self._space.search_entities(search, entity_type)

    async def search_preferences(
        self, query: str, *, category: str | None = None, limit: int = 10
    ) -> list[TCKPreference]:
        category = optional(limits.name, "category", category)
        search = await self._query("query", query, limit)
        return await self._space.search_preferences(search, category)

    async def get_entity_by_name(self, name: str) -> TCKEntity | None:
        return await self._space.entity_named(limits.text("name", name))

    async def get_related_entities(
        self, entity_id: UUID, *, relationship_type: str | None = None, depth: int = 1
    ) -> list[TCKEntity]:
        return await self._space.related_entities(
            limits.uuid("entity_id", entity_id),
            optional(limits.name, "relationship_type", relationship_type),
            limits.whole("depth", depth, 1, limits.MAX_DEPTH),
        )

    async def add_relationship(
        self,
        source_id: UUID,
        target_id: UUID,
        relationship_type: str,
        *,
        properties: dict[str, Any] | None = None,
    ) -> TCKRelationship:
        edge = records.Relationship(
            id=uuid4(),
            source_id=limits.uuid("source_id", source_id),
            target_id=limits.uuid("target_id", target_id),
            relationship_type=limits.name("relationship_type", relationship_type),
            properties=optional(limits.json_object, "properties", properties) or {},
            created_at=now(),
        )
        return TCKRelationship(**{**vars(edge), "id": await self._space.add_relationship(edge)})

    async def merge_duplicate_entities(
        self, source_id: UUID, target_id: UUID, *, canonical_name: str | None = None
    ) -> TCKEntity:
        source, target = distinct(source_id, target_id)
        canonical_name = optional(limits.name, "canonical_name", canonical_name)
        merge = partial(graph.merged, canonical_name=canonical_name)
        return await self._space.merge_entities(source, target, merge)

    # Reasoning memory

    async def start_trace(self, session_id: str, task: str) -> TCKReasoningTrace:
        trace = records.Trace(
            id=uuid4(),
            session_id=limits.name("session_id", session_id),
            task=limits.text("task", task),
            started_at=now(),
        )
        await self._space.add_trace(trace, await self._vector(trace))
        return TCKReasoningTrace(**vars(trace))

    async def add_step(
        self,
        trace_id: UUID,
        *,
        thought: str | None = None,
        action: str | None = None,
        observation: str | None = None,
    ) -> TCKReasoningStep:
        step = records.ReasoningStep(
            id=uuid4(),
            trace_id=limits.uuid("trace_id", trace_id),
            step_number=0,
            thought=optional(limits.text, "thought", thought),
            action=optional(limits.text, "action", action),
            observation=optional(limits.text, "observation", observation),
            timestamp=now(),
        )
        number = await self._space.add_step(step, await self._vector(step))
        return TCKReasoningStep(**{**vars(step), "step_number": number})

    async def record_tool_call(
        self,
        step_id: UUID,
        tool_name: str,
        arguments: dict[str, Any],
        *,
        result: Any = None,
        status: ToolCallStatus = ToolCallStatus.SUCCESS,
        duration_ms: int | None = None,
        error: str | None = None,
    ) -> TCKToolCall:
        call = _tool_call(step_id, tool_name, arguments, result, status, duration_ms, error)
        await self._space.add_tool_call(call)
        return TCKToolCall(**vars(call))

    async def record_lone_tool_call(
        self,
        tool_name: str,
        arguments: dict[str, Any],
        *,
        result: Any = None,
        status: ToolCallStatus = ToolCallStatus.SUCCESS,
        duration_ms: int | None = None,
        error: str | None = None,
    ) -> TCKToolCall:
        """Record a call that has no step, as the hosted API allows.

        All such calls lie under one step, in a trace of the session `graphtck:tool-calls`.
        """
        within = conversation_id(self._space.name, LONE_CALLS_SESSION)
        step = records.ReasoningStep(
            id=uuid5(within, "step"),
            trace_id=uuid5(within, "trace"),
            step_number=1,
            timestamp=now(),
        )
        call = _tool_call(step.id, tool_name, arguments, result, status, duration_ms, error)
        await self._space.add_lone_call(LONE_CALLS_SESSION, step, call)
        return dated_call(call)

    async def record_dated_tool_call(
        self, step_id: UUID | None, tool_name: str, arguments: dict[str, Any], **outcome: Any
    ) -> TCKToolCall:
        """As the hosted API records a call: with or without a step, and giving its time."""
        if step_id is None:
            return await self.record_lone_tool_call(tool_name, arguments, **outcome)
        call = _tool_call(step_id, tool_name, arguments, **outcome)
        await self._space.add_tool_call(call)
        return dated_call(call)

    async def complete_trace(
        self, trace_id: UUID, *, outcome: str | None = None, success: bool | None = None
    ) -> TCKReasoningTrace:
        return await self._space.complete_trace(
            limits.uuid("trace_id", trace_id),
            optional(limits.text, "outcome", outcome),
            optional(limits.flag, "success", success),
            now(),
        )

    async def get_trace_with_steps(self, trace_id: UUID) -> TCKReasoningTrace | None:
        return await self._space.trace(limits.uuid("trace_id", trace_id))

    async def list_traces(
        self, *, session_id: str | None = None, limit: int = 100
    ) -> list[TCKReasoningTrace]:
        return await self._space.list_traces(
            optional(limits.name, "session_id", session_id), limits.limit("limit", limit)
        )

    async def get_tool_stats(self, tool_name: str | None = None) -> list[TCKToolStats]:
        totals = await self._space.tool_totals(optional(limits.name, "tool_name", tool_name))
        return [_stats(tool) for tool in sorted(totals, key=lambda t: (-t.calls, t.name))]

    async def get_similar_traces(
        self, task: str, *, limit: int = 5, success_only: bool = True
    ) -> list[TCKReasoningTrace]:
        success_only = limits.flag("success_only", success_only)
        return await self._space.search_traces(await self._query("task", task, limit), success_only)

    async def _query(
        self, field: str, text: str, limit: int, threshold: float | None = None
    ) -> SearchQuery:
        text, limit = limits.text(field, text), limits.limit("limit", limit)
        is_long = len(text) > _LONG_QUERY_CHARACTERS
        terms = await asyncio.to_thread(words.terms, text) if is_long else words.terms(text)
        vector = await self._embedding.of_query(text)
        return SearchQuery(text, terms, vector, self._embedding.related_cosine, limit, threshold)


def _tool_call(
    step_id: object,
    tool_name: object,
    arguments: object,
    result: object,
    status: object,
    duration_ms: object,
    error: object = None,
) -> records.ToolCall:
    return records.ToolCall(
        id=uuid4(),
        step_id=limits.uuid("step_id", step_id),
        tool_name=limits.name("tool_name", tool_name),
        arguments=limits.json_object("arguments", arguments),
        result=limits.json_value("result", result),
        status=limits.status("status", status),
        duration_ms=optional(limits.duration, "duration_ms", duration_ms),
        error=optional(limits.text, "error", error),
        timestamp=now(),
    )


def _stats(tool: ToolTotals) -> TCKToolStats:
    return TCKToolStats(
        name=tool.name,
        total_calls=tool.calls,
        successful_calls=tool.successful_calls,
        failed_calls=tool.failed_calls,
        success_rate=tool.successful_calls / tool.calls if tool.calls else 0.0,
        avg_duration_ms=tool.duration_ms / tool.timed_calls if tool.timed_calls else None,
    )
