"""The records that a memory store returns."""

from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator


def _or_null(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


ADDED = WrapValidator(_or_null)
"""Marks a field that Volume 6 adds to an earlier record, where a store may have one of its own
by that name. So a value of another type reads as null, and null is left off the wire."""


class MessageRole(StrEnum):
    """The roles that every store must accept."""

    USER = "user"
    ASSISTANT = "assistant"
    SYSTEM = "system"


class ToolCallStatus(StrEnum):
    """How a tool call ended, or that it has not."""

    PENDING = "pending"
    SUCCESS = "success"
    FAILURE = "failure"
    ERROR = "error"
    TIMEOUT = "timeout"
    CANCELLED = "cancelled"


class TCKMessage(BaseModel):
    """One turn of a conversation."""

    id: UUID
    role: str
    content: str
    timestamp: datetime
    embedding: list[float] | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)
    session_id: Annotated[str | None, ADDED] = None
    cursor: Annotated[str | None, ADDED] = None


class TCKConversation(BaseModel):
    """The messages of one session, oldest first."""

    id: UUID
    session_id: str
    messages: list[TCKMessage] = Field(default_factory=list)
    title: str | None = None
    created_at: datetime
    updated_at: datetime | None = None
    user_id: Annotated[str | None, ADDED] = None
    workspace_id: Annotated[str | None, ADDED] = None
    metadata: Annotated[dict[str, Any] | None, ADDED] = None
    message_count: Annotated[int | None, ADDED] = None
    first_message_snippet: Annotated[str | None, ADDED] = None
    cursor: Annotated[str | None, ADDED] = None


class TCKSessionInfo(BaseModel):
    """A session, without its messages."""

    session_id: str
    message_count: int = 0
    created_at: datetime
    updated_at: datetime | None = None


class TCKEntity(BaseModel):
    """A named thing that every session can see."""

    id: UUID
    name: str
    type: str
    subtype: str | None = None
    description: str | None = None
    embedding: list[float] | None = None
    canonical_name: str | None = None
    created_at: datetime
    cursor: Annotated[str | None, ADDED] = None


class TCKPreference(BaseModel):
    """Something that a user likes or wants, filed under a category."""

    id: UUID
    category: str
    preference: str
    context: str | None = None
    embedding: list[float] | None = None
    cursor: Annotated[str | None, ADDED] = None


class TCKFact(BaseModel):
    """A subject, predicate and object."""

    id: UUID
    subject: str
    predicate: str
    object: str
    embedding: list[float] | None = None
    cursor: Annotated[str | None, ADDED] = None


class TCKRelationship(BaseModel):
    """A typed edge from one entity to another."""

    id: UUID
    source_id: UUID
    target_id: UUID
    relationship_type: str
    properties: dict[str, Any] = Field(default_factory=dict)


class TCKToolCall(BaseModel):
    """One use of a tool within a step."""

    id: UUID
    tool_name: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    result: Any = None
    status: ToolCallStatus = ToolCallStatus.PENDING
    duration_ms: int | None = None
    error: str | None = None
    step_id: Annotated[UUID | None, ADDED] = None
    created_at: Annotated[datetime | None, ADDED] = None


class TCKReasoningStep(BaseModel):
    """One step of a trace."""

    id: UUID
    trace_id: UUID
    step_number: int
    thought: str | None = None
    action: str | None = None
    observation: str | None = None
    tool_calls: list[TCKToolCall] = Field(default_factory=list)


class TCKReasoningTrace(BaseModel):
    """An agent's work on one task."""

    id: UUID
    session_id: str
    task: str
    steps: list[TCKReasoningStep] = Field(default_factory=list)
    outcome: str | None = None
    success: bool | None = None
    started_at: datetime
    completed_at: datetime | None = None


class TCKToolStats(BaseModel):
    """Totals over every recorded call of one tool."""

    name: str
    total_calls: int = 0
    successful_calls: int = 0
    failed_calls: int = 0
    success_rate: float = 0.0
    avg_duration_ms: float | None = None


class TCKBulkMessageInput(BaseModel):
    """One message of a bulk add. Without a `timestamp`, it gets the time of the write."""

    role: str
    content: str
    metadata: dict[str, Any] | None = None
    timestamp: datetime | None = None


class TCKObservation(BaseModel):
    """A summary that a service made of some of a conversation's messages."""

    id: UUID
    conversation_id: UUID
    content: str
    window_start: datetime | None = None
    window_end: datetime | None = None
    created_at: datetime | None = None


class TCKReflection(BaseModel):
    """A conclusion that a service drew from a conversation's observations."""

    id: UUID
    conversation_id: UUID
    content: str
    created_at: datetime | None = None


class TCKConversationContext(BaseModel):
    """What an agent needs to take up a conversation."""

    reflections: list[TCKReflection] = Field(default_factory=list)
    observations: list[TCKObservation] = Field(default_factory=list)
    recent_messages: list[TCKMessage] = Field(default_factory=list)


class TCKEntityLink(BaseModel):
    """A relationship, seen from one end. The target is the other end, whichever way it points."""

    id: UUID | None = None
    type: str
    target_id: UUID
    target_name: str | None = None
    target_type: str | None = None
    outgoing: bool | None = None
    properties: dict[str, Any] | None = None


class TCKEntityDetail(TCKEntity):
    """An entity with its other names, the feedback on it, and its relationships."""

    aliases: list[str] | None = None
    confidence: float | None = None
    confirmed: bool | None = None
    relationships: list[TCKEntityLink] | None = None


class TCKEntityFeedbackResult(BaseModel):
    """That feedback on an entity was taken."""

    id: UUID
    updated: bool


class TCKEntityMention(BaseModel):
    """A message that speaks of an entity."""

    conversation_id: UUID
    message_id: UUID | None = None
    content: str
    timestamp: datetime | None = None


class TCKEntityHistory(BaseModel):
    """The mentions of an entity, in every conversation."""

    entity_id: UUID
    mentions: list[TCKEntityMention] = Field(default_factory=list)


class TCKEntityMergeResult(BaseModel):
    """That one entity was merged into another."""

    source_id: UUID
    target_id: UUID
    status: str


class TCKEntityGraphNode(BaseModel):
    """An entity, as a node."""

    id: UUID
    name: str
    type: str


class TCKEntityGraphEdge(BaseModel):
    """A relationship, as an edge."""

    id: UUID
    source: UUID
    target: UUID
    type: str


class TCKEntityGraph(BaseModel):
    """The entities, and the relationships between them."""

    nodes: list[TCKEntityGraphNode] = Field(default_factory=list)
    edges: list[TCKEntityGraphEdge] = Field(default_factory=list)


class TCKAgentStep(BaseModel):
    """One step of reasoning within a conversation."""

    id: UUID
    conversation_id: UUID
    reasoning: str
    action_taken: str
    result: str | None = None
    created_at: datetime | None = None


class TCKAgentStepExplanation(TCKAgentStep):
    """A step with its tool calls and the entities that it influenced."""

    tool_calls: list[TCKToolCall] = Field(default_factory=list)
    influenced_entities: list[TCKEntity] = Field(default_factory=list)


class TCKConversationTrace(BaseModel):
    """The steps of a conversation, and the tool calls of them all."""

    conversation_id: UUID
    steps: list[TCKAgentStep] = Field(default_factory=list)
    tool_calls: list[TCKToolCall] = Field(default_factory=list)


class TCKEntityProvenance(BaseModel):
    """The steps that influenced an entity."""

    entity_id: UUID
    steps: list[TCKAgentStep] = Field(default_factory=list)


class TCKCypherResult(BaseModel):
    """The answer to a query. Each row has its values in the order of `columns`."""

    columns: list[str] = Field(default_factory=list)
    rows: list[list[Any]] = Field(default_factory=list)
    stats: dict[str, Any] | None = None


RECORDS: dict[str, type[BaseModel]] = {
    name: value
    for name, value in list(globals().items())
    if isinstance(value, type) and issubclass(value, BaseModel) and value is not BaseModel
}
"""Every model above, by name."""


@cache
def added_fields(model: type[BaseModel]) -> frozenset[str]:
    """The names of the fields that are marked `ADDED`."""
    return frozenset(name for name, field in model.model_fields.items() if ADDED in field.metadata)
