"""The package neo4j-agent-memory as a subject: on Bolt, with a local embedder and no LLM.

Each method is one call to the package and a renaming of fields. Nothing here makes up for a fault.
"""

import logging
import os
from importlib.metadata import version
from typing import Any, TypeVar
from uuid import UUID

from pydantic import BaseModel, ValidationError

from graphtck.contract.adapter import BaseAdapter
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
    added_fields,
)
from graphtck.errors import UnavailableError, UnknownIdError, UsageError
from graphtck.memory.graph import LABELS
from graphtck.service.embedders import DEFAULT, Embedder, load_embedder
from graphtck.support import neo4j as login
from graphtck.support.loading import import_extra

__all__ = ["ReferenceAdapter"]

M = TypeVar("M", bound=BaseModel)

_PACKAGE = "neo4j-agent-memory"
# For searches to which the contract gives no threshold. The package's own default is 0.7.
_ANY_SCORE = 0.0


class ReferenceAdapter(BaseAdapter):
    """neo4j-agent-memory on a Neo4j database, which `clear_all_data` erases.

    Arguments that are left out come from NEO4J_URI, NEO4J_USERNAME and NEO4J_PASSWORD, and the
    database from NEO4J_DATABASE. There is no default address. `embedder` also needs an
    `embed_batch`, and defaults to the reference service's model, so that both can share a graph.
    """

    name = _PACKAGE

    def __init__(
        self,
        neo4j_uri: str | None = None,
        neo4j_username: str | None = None,
        neo4j_password: str | None = None,
        *,
        embedder: Embedder | None = None,
    ) -> None:
        self._connection = {
            "uri": neo4j_uri or os.environ.get("NEO4J_URI"),
            "username": neo4j_username or login.username(),
            "password": neo4j_password or login.password(),
            "database": login.database() or "neo4j",
        }
        self._embedder = embedder
        self._client: Any = None
        self.version = ""

    @property
    def client(self) -> Any:
        """The package's connected `MemoryClient`."""
        if self._client is None:
            raise UnavailableError(f"{_PACKAGE} is not connected. Await setup() first.")
        return self._client

    async def setup(self) -> None:
        if self._client is not None:
            return
        package = import_extra("neo4j_agent_memory", _PACKAGE)
        settings = self._settings(package)
        # The driver logs each retry of a racing write, which Python would print among the results.
        logging.getLogger("neo4j").addHandler(logging.NullHandler())
        self._embedder = self._embedder or load_embedder(DEFAULT)
        client = package.MemoryClient(settings, embedder=self._embedder)
        try:
            await client.connect()
        except Exception as error:
            await client.close()
            cause = str(error).partition("\n")[0]
            raise UnavailableError(
                f"{_PACKAGE} cannot use Neo4j at {self._connection['uri']}: {cause}"
            ) from None
        self._client, self.version = client, version(_PACKAGE)

    def _settings(self, package: Any) -> Any:
        if not (self._connection["uri"] and self._connection["password"]):
            raise UsageError(
                f"{_PACKAGE} needs a Neo4j that may be erased. Set NEO4J_URI and NEO4J_PASSWORD, "
                "and NEO4J_USERNAME unless it is neo4j."
            )
        login.check_address(self._connection["uri"])
        try:
            # With the backend left open, a MEMORY_API_KEY would select the hosted service.
            return package.MemorySettings(
                backend="bolt",
                neo4j=self._connection,
                llm=None,
                extraction={"extractor_type": "none"},
                resolution={"strategy": "none"},
            )
        except ValidationError as error:
            # Its own text quotes the input, which holds the password.
            faults = "; ".join(f"{fault['loc']}: {fault['msg']}" for fault in error.errors())
            raise UsageError(f"{_PACKAGE} refuses its settings: {faults}") from None

    async def teardown(self) -> None:
        if self._client is not None:
            client, self._client = self._client, None
            await client.close()

    async def clear_all_data(self) -> None:
        # The one method for which the package has no call.
        await self.client.graph.execute_write(f"MATCH (n:{'|'.join(LABELS)}) DETACH DELETE n")

    # Short-term memory

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        message = await self.client.short_term.add_message(
            session_id, role, content, metadata=metadata, extract_entities=False
        )
        return _message(message)

    async def get_conversation(
        self, session_id: str, *, limit: int | None = None
    ) -> TCKConversation:
        found = await self.client.short_term.get_conversation(session_id, limit=limit)
        return _as(TCKConversation, found, messages=list(map(_message, found.messages)))

    async def search_messages(
        self, query: str, *, session_id: str | None = None, limit: int = 10, threshold: float = 0.7
    ) -> list[TCKMessage]:
        hits = await self.client.short_term.search_messages(
            query, session_id=session_id, limit=limit, threshold=threshold
        )
        return list(map(_message, hits))

    async def list_sessions(self, *, limit: int = 100) -> list[TCKSessionInfo]:
        sessions = await self.client.short_term.list_sessions(limit=limit)
        return [_as(TCKSessionInfo, session) for session in sessions]

    async def delete_message(self, message_id: UUID) -> bool:
        deleted: bool = await self.client.short_term.delete_message(message_id)
        return deleted

    async def clear_session(self, session_id: str) -> None:
        await self.client.short_term.clear_session(session_id)

    # Long-term memory

    async def add_entity(
        self, name: str, entity_type: str, *, description: str | None = None
    ) -> TCKEntity:
        entity, _ = await self.client.long_term.add_entity(
            name,
            entity_type,
            description=description,
            resolve=False,
            deduplicate=False,
            geocode=False,
            enrich=False,
        )
        return _as(TCKEntity, entity)

    async def add_preference(
        self, category: str, preference: str, *, context: str | None = None
    ) -> TCKPreference:
        added = await self.client.long_term.add_preference(category, preference, context=context)
        return _as(TCKPreference, added)

    async def add_fact(self, subject: str, predicate: str, obj: str) -> TCKFact:
        return _as(TCKFact, await self.client.long_term.add_fact(subject, predicate, obj))

    async def search_entities(self, query: str, *, limit: int = 10) -> list[TCKEntity]:
        hits = await self.client.long_term.search_entities(query, limit=limit, threshold=_ANY_SCORE)
        return [_as(TCKEntity, hit) for hit in hits]

    async def search_preferences(
        self, query: str, *, category: str | None = None, limit: int = 10
    ) -> list[TCKPreference]:
        hits = await self.client.long_term.search_preferences(
            query, category=category, limit=limit, threshold=_ANY_SCORE
        )
        return [_as(TCKPreference, hit) for hit in hits]

    async def get_entity_by_name(self, name: str) -> TCKEntity | None:
        entity = await self.client.long_term.get_entity_by_name(name)
        return None if entity is None else _as(TCKEntity, entity)

    async def get_related_entities(
        self, entity_id: UUID, *, relationship_type: str | None = None, depth: int = 1
    ) -> list[TCKEntity]:
        types = None if relationship_type is None else [relationship_type]
        pairs = await self.client.long_term.get_related_entities(
            entity_id, relationship_types=types, depth=depth
        )
        return [_as(TCKEntity, entity) for entity, _ in pairs]

    async def add_relationship(
        self,
        source_id: UUID,
        target_id: UUID,
        relationship_type: str,
        *,
        properties: dict[str, Any] | None = None,
    ) -> TCKRelationship:
        edge = await self.client.long_term.add_relationship(
            source_id, target_id, relationship_type, attributes=properties
        )
        return _as(TCKRelationship, edge, relationship_type=edge.type, properties=edge.attributes)

    async def merge_duplicate_entities(
        self, source_id: UUID, target_id: UUID, *, canonical_name: str | None = None
    ) -> TCKEntity:
        # The package has no parameter for `canonical_name`.
        pair = await self.client.long_term.merge_duplicate_entities(source_id, target_id)
        if pair is None:
            raise UnknownIdError("source_id", "it, or target_id, names no entity")
        return _as(TCKEntity, pair[1])

    # Reasoning memory

    async def start_trace(self, session_id: str, task: str) -> TCKReasoningTrace:
        return _trace(await self.client.reasoning.start_trace(session_id, task))

    async def add_step(
        self,
        trace_id: UUID,
        *,
        thought: str | None = None,
        action: str | None = None,
        observation: str | None = None,
    ) -> TCKReasoningStep:
        step = await self.client.reasoning.add_step(
            trace_id, thought=thought, action=action, observation=observation
        )
        return _step(step)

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
        call = await self.client.reasoning.record_tool_call(
            step_id,
            tool_name,
            arguments,
            result=result,
            status=str(status),
            duration_ms=duration_ms,
            error=error,
        )
        return _call(call)

    async def complete_trace(
        self, trace_id: UUID, *, outcome: str | None = None, success: bool | None = None
    ) -> TCKReasoningTrace:
        reasoning = self.client.reasoning
        return _trace(await reasoning.complete_trace(trace_id, outcome=outcome, success=success))

    async def get_trace_with_steps(self, trace_id: UUID) -> TCKReasoningTrace | None:
        trace = await self.client.reasoning.get_trace_with_steps(trace_id)
        return None if trace is None else _trace(trace)

    async def list_traces(
        self, *, session_id: str | None = None, limit: int = 100
    ) -> list[TCKReasoningTrace]:
        traces = await self.client.reasoning.list_traces(session_id=session_id, limit=limit)
        return list(map(_trace, traces))

    async def get_tool_stats(self, tool_name: str | None = None) -> list[TCKToolStats]:
        tools = await self.client.reasoning.get_tool_stats(tool_name)
        return [_as(TCKToolStats, tool) for tool in tools]

    async def get_similar_traces(
        self, task: str, *, limit: int = 5, success_only: bool = True
    ) -> list[TCKReasoningTrace]:
        hits = await self.client.reasoning.get_similar_traces(
            task, limit=limit, success_only=success_only, threshold=_ANY_SCORE
        )
        return list(map(_trace, hits))


def _as(model: type[M], source: Any, **renamed: object) -> M:
    """The contract's model, from the package's attributes of the same names."""
    left_out = {*renamed, *added_fields(model)}
    same = {name: getattr(source, name) for name in model.model_fields if name not in left_out}
    return model(**same, **renamed)


def _message(message: Any) -> TCKMessage:
    return _as(TCKMessage, message, role=message.role.value, timestamp=message.created_at)


def _trace(trace: Any) -> TCKReasoningTrace:
    return _as(TCKReasoningTrace, trace, steps=list(map(_step, trace.steps)))


def _step(step: Any) -> TCKReasoningStep:
    return _as(TCKReasoningStep, step, tool_calls=list(map(_call, step.tool_calls)))


def _call(call: Any) -> TCKToolCall:
    return _as(TCKToolCall, call, status=call.status.value)
