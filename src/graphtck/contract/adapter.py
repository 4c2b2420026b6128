"""The methods of a memory store. The bridge, MCP, starters and clients' routes derive from them."""

from typing import Any
from uuid import UUID

from graphtck.contract.models import (
    TCKAgentStep,
    TCKAgentStepExplanation,
    TCKBulkMessageInput,
    TCKConversation,
    TCKConversationContext,
    TCKConversationTrace,
    TCKCypherResult,
    TCKEntity,
    TCKEntityDetail,
    TCKEntityFeedbackResult,
    TCKEntityGraph,
    TCKEntityHistory,
    TCKEntityMergeResult,
    TCKEntityProvenance,
    TCKFact,
    TCKMessage,
    TCKObservation,
    TCKPreference,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKReflection,
    TCKRelationship,
    TCKSessionInfo,
    TCKToolCall,
    TCKToolStats,
    ToolCallStatus,
)
from graphtck.contract.traits import Area, Effect, Reply, Tier, declare


class BaseAdapter:
    """A memory store, as the kit sees it.

    Override the methods that the store has. The rest raise `NotImplementedError`, which the kit
    reports as unsupported. Subclassing is optional: any object with these methods will do. Its
    `name` and `version` attributes, if it has them, label the report.
    """

    @declare(Tier.BRONZE, Area.LIFECYCLE, Effect.NONE, Reply.GREETING, mcp=False)
    async def setup(self) -> None:
        """Get ready for calls. Harmless and repeatable, because clients use it as a ping."""

    @declare(Tier.BRONZE, Area.LIFECYCLE, Effect.RELEASES, Reply.NOTHING, mcp=False)
    async def teardown(self) -> None:
        """Release what `setup` acquired. Stored data stays."""

    @declare(Tier.BRONZE, Area.LIFECYCLE, Effect.WIPES, Reply.NOTHING, mcp=True)
    async def clear_all_data(self) -> None:
        """Erase everything in the store, tool statistics included."""
        raise NotImplementedError

    @declare(Tier.BRONZE, Area.SHORT_TERM, Effect.ADDS, Reply.RESULT, mcp=True)
    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        """Append a message to a session's conversation, which the first message opens."""
        raise NotImplementedError

    @declare(Tier.BRONZE, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def get_conversation(
        self, session_id: str, *, limit: int | None = None
    ) -> TCKConversation:
        """Read a session's messages in insertion order. An unknown session has none."""
        raise NotImplementedError

    @declare(Tier.BRONZE, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def search_messages(
        self, query: str, *, session_id: str | None = None, limit: int = 10, threshold: float = 0.7
    ) -> list[TCKMessage]:
        """Find messages that score at least `threshold` (0 to 1), best match first."""
        raise NotImplementedError

    @declare(Tier.BRONZE, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def list_sessions(self, *, limit: int = 100) -> list[TCKSessionInfo]:
        """List sessions with their message counts."""
        raise NotImplementedError

    @declare(Tier.BRONZE, Area.SHORT_TERM, Effect.DESTROYS, Reply.DELETED, mcp=True)
    async def delete_message(self, message_id: UUID) -> bool:
        """Remove one message, and say whether it existed."""
        raise NotImplementedError

    @declare(Tier.BRONZE, Area.SHORT_TERM, Effect.DESTROYS, Reply.NOTHING, mcp=True)
    async def clear_session(self, session_id: str) -> None:
        """Remove every message of a session. An unknown session is no error."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.REPLACES, Reply.RESULT, mcp=True)
    async def add_entity(
        self, name: str, entity_type: str, *, description: str | None = None
    ) -> TCKEntity:
        """Store an entity, such as a PERSON, ORGANIZATION, LOCATION, EVENT or OBJECT."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.ADDS, Reply.RESULT, mcp=True)
    async def add_preference(
        self, category: str, preference: str, *, context: str | None = None
    ) -> TCKPreference:
        """Store a preference under a category."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.ADDS, Reply.RESULT, mcp=True)
    async def add_fact(self, subject: str, predicate: str, obj: str) -> TCKFact:
        """Store a subject, predicate and object."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def search_entities(self, query: str, *, limit: int = 10) -> list[TCKEntity]:
        """Find entities, best match first."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def search_preferences(
        self, query: str, *, category: str | None = None, limit: int = 10
    ) -> list[TCKPreference]:
        """Find preferences, best match first, in one category or in all."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def get_entity_by_name(self, name: str) -> TCKEntity | None:
        """Look up an entity by its exact name. An unknown name gives null."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def get_related_entities(
        self, entity_id: UUID, *, relationship_type: str | None = None, depth: int = 1
    ) -> list[TCKEntity]:
        """List the entities within `depth` hops, in either direction, without the start."""
        raise NotImplementedError

    @declare(Tier.GOLD, Area.LONG_TERM, Effect.REPLACES, Reply.RESULT, mcp=True)
    async def add_relationship(
        self,
        source_id: UUID,
        target_id: UUID,
        relationship_type: str,
        *,
        properties: dict[str, Any] | None = None,
    ) -> TCKRelationship:
        """Link two entities with a typed edge."""
        raise NotImplementedError

    @declare(Tier.GOLD, Area.LONG_TERM, Effect.DESTROYS, Reply.RESULT, mcp=True)
    async def merge_duplicate_entities(
        self, source_id: UUID, target_id: UUID, *, canonical_name: str | None = None
    ) -> TCKEntity:
        """Fold the source into the target, which takes its relationships. Returns the target."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.ADDS, Reply.RESULT, mcp=True)
    async def start_trace(self, session_id: str, task: str) -> TCKReasoningTrace:
        """Open a reasoning trace for a task."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.ADDS, Reply.RESULT, mcp=True)
    async def add_step(
        self,
        trace_id: UUID,
        *,
        thought: str | None = None,
        action: str | None = None,
        observation: str | None = None,
    ) -> TCKReasoningStep:
        """Append a step to a trace."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.ADDS, Reply.RESULT, mcp=True)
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
        """Record a use of a tool within a step."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.REPLACES, Reply.RESULT, mcp=True)
    async def complete_trace(
        self, trace_id: UUID, *, outcome: str | None = None, success: bool | None = None
    ) -> TCKReasoningTrace:
        """Close a trace with its outcome."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.READS, Reply.RESULT, mcp=True)
    async def get_trace_with_steps(self, trace_id: UUID) -> TCKReasoningTrace | None:
        """Read a trace with its steps and their tool calls. An unknown id gives null."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.READS, Reply.RESULT, mcp=True)
    async def list_traces(
        self, *, session_id: str | None = None, limit: int = 100
    ) -> list[TCKReasoningTrace]:
        """List the traces of one session, or of all."""
        raise NotImplementedError

    @declare(Tier.SILVER, Area.REASONING, Effect.READS, Reply.RESULT, mcp=True)
    async def get_tool_stats(self, tool_name: str | None = None) -> list[TCKToolStats]:
        """Total the recorded calls of one tool, or of each."""
        raise NotImplementedError

    @declare(Tier.GOLD, Area.REASONING, Effect.READS, Reply.RESULT, mcp=True)
    async def get_similar_traces(
        self, task: str, *, limit: int = 5, success_only: bool = True
    ) -> list[TCKReasoningTrace]:
        """Find traces of similar tasks, best match first."""
        raise NotImplementedError

    # Hosted services

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.ADDS, Reply.RESULT, mcp=False)
    async def create_conversation(
        self, user_id: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKConversation:
        """Open an empty conversation for a user. Its id, as text, is its session id."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def list_conversations(
        self, *, user_id: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> list[TCKConversation]:
        """List conversations, newest first, without their messages."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_conversation_metadata(self, conversation_id: UUID) -> TCKConversation:
        """Read a conversation without its messages. An unknown id is refused."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.DESTROYS, Reply.NOTHING, mcp=False)
    async def delete_conversation(self, conversation_id: UUID) -> None:
        """Remove a conversation with its messages. An unknown id is no error."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.ADDS, Reply.RESULT, mcp=False)
    async def bulk_add_messages(
        self, conversation_id: UUID, messages: list[TCKBulkMessageInput]
    ) -> list[TCKMessage]:
        """Append up to 100 messages to a conversation, in order: all of them or none."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_context(self, conversation_id: UUID) -> TCKConversationContext:
        """Read a conversation's reflections, observations and recent messages."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_observations(
        self, conversation_id: UUID, *, limit: int | None = None
    ) -> list[TCKObservation]:
        """List the observations that the service has made of a conversation, if it makes any."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_reflections(self, conversation_id: UUID) -> list[TCKReflection]:
        """List the reflections that the service has made on a conversation, if it makes any."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def list_entities(
        self, *, type: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> list[TCKEntity]:
        """List entities, newest first. For the next page, pass the last one's `cursor`."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_entity(self, entity_id: UUID) -> TCKEntityDetail:
        """Read an entity with its relationships in both directions. An unknown id is refused."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.REPLACES, Reply.RESULT, mcp=False)
    async def update_entity(
        self, entity_id: UUID, *, name: str | None = None, description: str | None = None
    ) -> TCKEntity:
        """Change an entity's name or description. What is not given stays."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.DESTROYS, Reply.NOTHING, mcp=True)
    async def delete_entity(self, entity_id: UUID) -> None:
        """Remove an entity with its relationships."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.REPLACES, Reply.RESULT, mcp=False)
    async def set_entity_feedback(
        self, entity_id: UUID, *, user_score: float, confirmed: bool
    ) -> TCKEntityFeedbackResult:
        """Record how far a user trusts an entity, from 0 to 1, and whether they confirm it."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_entity_history(self, entity_id: UUID) -> TCKEntityHistory:
        """List the messages that mention an entity, in every conversation."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.DESTROYS, Reply.RESULT, mcp=False)
    async def merge_entities(self, source_id: UUID, target_id: UUID) -> TCKEntityMergeResult:
        """Move the source's relationships to the target, and leave `SAME_AS` between them."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=False)
    async def get_entity_graph(self) -> TCKEntityGraph:
        """Read the entities and their relationships as nodes and edges."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.REASONING, Effect.ADDS, Reply.RESULT, mcp=False)
    async def record_step(
        self, *, conversation_id: UUID, reasoning: str, action_taken: str, result: str | None = None
    ) -> TCKAgentStep:
        """Record a step of reasoning under a conversation. `record_tool_call` takes its id."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.REASONING, Effect.READS, Reply.RESULT, mcp=False)
    async def list_steps(self, conversation_id: UUID) -> list[TCKAgentStep]:
        """List the steps of a conversation."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.REASONING, Effect.READS, Reply.RESULT, mcp=False)
    async def explain_step(self, step_id: UUID) -> TCKAgentStepExplanation:
        """Read a step with its tool calls and the entities that it influenced."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.REASONING, Effect.READS, Reply.RESULT, mcp=False)
    async def get_trace_by_conversation(self, conversation_id: UUID) -> TCKConversationTrace:
        """Read the steps of a conversation and their tool calls, oldest first."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.REASONING, Effect.READS, Reply.RESULT, mcp=False)
    async def get_entity_provenance(self, entity_id: UUID) -> TCKEntityProvenance:
        """List the steps that influenced an entity."""
        raise NotImplementedError

    @declare(Tier.PLATINUM, Area.QUERY, Effect.READS, Reply.RESULT, mcp=False)
    async def cypher_query(
        self, cypher: str, params: dict[str, Any] | None = None
    ) -> TCKCypherResult:
        """Run Cypher that only reads. A query that would write is refused."""
        raise NotImplementedError

    # The profile `erasure`, with `list_entities` and `delete_entity`

    @declare(None, Area.SHORT_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def list_messages(
        self,
        session_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        newest_first: bool = False,
    ) -> list[TCKMessage]:
        """Read a page of a session's messages. For the next, pass the last one's `cursor`."""
        raise NotImplementedError

    @declare(None, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def list_preferences(
        self, *, category: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> list[TCKPreference]:
        """List preferences, newest first. For the next page, pass the last one's `cursor`."""
        raise NotImplementedError

    @declare(None, Area.LONG_TERM, Effect.DESTROYS, Reply.DELETED, mcp=True)
    async def delete_preference(self, preference_id: UUID) -> bool:
        """Remove one preference, and say whether it existed."""
        raise NotImplementedError

    @declare(None, Area.LONG_TERM, Effect.READS, Reply.RESULT, mcp=True)
    async def list_facts(
        self,
        *,
        subject: str | None = None,
        predicate: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> list[TCKFact]:
        """List facts, newest first. For the next page, pass the last one's `cursor`."""
        raise NotImplementedError

    @declare(None, Area.LONG_TERM, Effect.DESTROYS, Reply.DELETED, mcp=True)
    async def delete_fact(self, fact_id: UUID) -> bool:
        """Remove one fact, and say whether it existed. To correct it, add the right one."""
        raise NotImplementedError

    @declare(None, Area.REASONING, Effect.DESTROYS, Reply.DELETED, mcp=True)
    async def delete_trace(self, trace_id: UUID) -> bool:
        """Remove a trace with its steps and their tool calls, and say whether it existed."""
        raise NotImplementedError
