"""What a store holds, one flat record at a time: the unit of writes, export and import."""

from array import array
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar, TypeAlias, TypeVar
from uuid import UUID, uuid5

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from graphtck.contract.models import ToolCallStatus

Vector: TypeAlias = "array[float]"
"""32-bit floats: finite, not all zero, and not necessarily of length one."""


class Kind(StrEnum):
    """The kinds of record, each after those that it refers to."""

    CONVERSATION = "conversation"
    MESSAGE = "message"
    ENTITY = "entity"
    RELATIONSHIP = "relationship"
    PREFERENCE = "preference"
    FACT = "fact"
    TRACE = "trace"
    STEP = "step"
    TOOL_CALL = "tool_call"


class Record(BaseModel):
    """The base of every record."""

    model_config = ConfigDict(extra="forbid", defer_build=True)
    kind: ClassVar[Kind]
    since_format_2: ClassVar[dict[str, object]] = {}
    """The fields that format 1 lacks, and what they are in its records."""

    id: UUID

    @property
    def text(self) -> str:
        """What is embedded, worded as neo4j-agent-memory words it so that vectors agree."""
        return ""

    @property
    def keywords(self) -> str:
        """What keyword search looks through."""
        return self.text

    @property
    def wording(self) -> str:
        """The query for which it is the best match there can be."""
        return self.text


R = TypeVar("R", bound=Record)
Batch = Sequence[tuple[R, "Vector | None"]]
"""Records to write, each with its vector."""


class Conversation(Record):
    kind = Kind.CONVERSATION
    since_format_2: ClassVar[dict[str, object]] = {"user_id": None, "metadata": {}}

    session_id: str
    title: str | None = None
    created_at: AwareDatetime
    updated_at: AwareDatetime
    user_id: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)


class Message(Record):
    kind = Kind.MESSAGE

    session_id: str
    role: str
    content: str
    metadata: dict[str, Any]
    timestamp: AwareDatetime

    @property
    def text(self) -> str:
        return self.content


class Merged(BaseModel):
    """What `merge_entities` leaves of its source."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: UUID
    name: str
    type: str
    created_at: AwareDatetime

    @property
    def edge_id(self) -> UUID:
        """Of its `SAME_AS`."""
        return uuid5(self.id, "SAME_AS")


def type_key(entity_type: str) -> str:
    """What a filter compares, and how neo4j-agent-memory writes a type."""
    return entity_type.upper() if entity_type.isascii() else entity_type


class Entity(Record):
    kind = Kind.ENTITY
    since_format_2: ClassVar[dict[str, object]] = {
        "user_score": None,
        "confirmed": None,
        "merged_from": (),
    }

    name: str
    type: str
    subtype: str | None = None
    description: str | None = None
    canonical_name: str | None = None
    aliases: tuple[str, ...] = ()
    created_at: AwareDatetime
    user_score: float | None = None
    confirmed: bool | None = None
    merged_from: tuple[Merged, ...] = ()

    @property
    def type_key(self) -> str:
        return type_key(self.type)

    def stands_for(self, entity_id: UUID) -> bool:
        return entity_id in (self.id, *(source.id for source in self.merged_from))

    @property
    def text(self) -> str:
        return self.name

    @property
    def keywords(self) -> str:
        return " ".join(filter(None, (self.name, self.canonical_name, self.description)))


class Relationship(Record):
    kind = Kind.RELATIONSHIP

    source_id: UUID
    target_id: UUID
    relationship_type: str
    properties: dict[str, Any]
    created_at: AwareDatetime


class Preference(Record):
    kind = Kind.PREFERENCE

    category: str
    preference: str
    context: str | None = None
    created_at: AwareDatetime

    @property
    def text(self) -> str:
        context = f" ({self.context})" if self.context else ""
        return f"{self.category}: {self.preference}{context}"

    @property
    def wording(self) -> str:
        return self.preference


class Fact(Record):
    kind = Kind.FACT

    subject: str
    predicate: str
    object: str
    created_at: AwareDatetime

    @property
    def text(self) -> str:
        return f"{self.subject} {self.predicate} {self.object}"


class Trace(Record):
    kind = Kind.TRACE

    session_id: str
    task: str
    outcome: str | None = None
    success: bool | None = None
    started_at: AwareDatetime
    completed_at: AwareDatetime | None = None

    @property
    def text(self) -> str:
        return self.task


class ReasoningStep(Record):
    kind = Kind.STEP

    trace_id: UUID
    step_number: int
    thought: str | None = None
    action: str | None = None
    observation: str | None = None
    timestamp: AwareDatetime

    @property
    def parts(self) -> tuple[str | None, ...]:
        return self.thought, self.action, self.observation

    @property
    def text(self) -> str:
        parts = {"Thought": self.thought, "Action": self.action, "Observation": self.observation}
        return " ".join(f"{label}: {value}" for label, value in parts.items() if value)


class ToolCall(Record):
    kind = Kind.TOOL_CALL

    step_id: UUID
    tool_name: str
    arguments: dict[str, Any]
    result: Any = None
    status: ToolCallStatus
    duration_ms: int | None = None
    error: str | None = None
    timestamp: AwareDatetime


RECORDS: dict[Kind, type[Record]] = {model.kind: model for model in Record.__subclasses__()}
