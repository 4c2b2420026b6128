"""The storage interface. The service checks input, makes ids and embeds; a store only keeps.

Each call is one transaction, durable when it returns, and safe beside calls from other processes.
A database that cannot be reached raises `UnavailableError`. Text is matched whole and by case.
"""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol
from uuid import NAMESPACE_URL, UUID, uuid5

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
from graphtck.errors import InvalidInputError, UnavailableError, UnknownIdError, UsageError
from graphtck.service.keys import Key
from graphtck.service.mentions import Names
from graphtck.service.paging import Page
from graphtck.service.ranking import SearchQuery
from graphtck.service.records import (
    Batch,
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
)

EmbedTexts = Callable[[Sequence[str]], Awaitable[list["Vector | None"]]]


@dataclass(frozen=True)
class EmbedderId:
    """Which embedder made a store's vectors. Keyword search has no dimensions and no vectors."""

    name: str
    dimensions: int

    def __str__(self) -> str:
        return f"{self.name} ({self.dimensions} dimensions)" if self.dimensions else self.name


class EmbedderMismatchError(UsageError):
    """A store was filled by another embedder than the one in use."""

    def __init__(self, recorded: EmbedderId, wanted: EmbedderId) -> None:
        super().__init__(
            f"The store was written with the embedder {recorded}, not {wanted}. Pass that one "
            "with --embedder, or convert the store with: graphtck store reembed"
        )


class UnfinishedImportError(UnavailableError):
    """A store holds only part of an export."""

    def __init__(self) -> None:
        super().__init__(
            "An import into this store has not finished. If it was cut short, run the same "
            "`graphtck store import` again."
        )


class ToolTotals(NamedTuple):
    """Sums over one tool's calls. `timed_calls` counts those that `duration_ms` adds up."""

    name: str
    calls: int
    successful_calls: int
    failed_calls: int
    timed_calls: int
    duration_ms: float


FAILED_STATUSES = ("failure", "error", "timeout")
SNIPPET_CHARACTERS = 120
Change = Callable[[Entity], Entity]
Merge = Callable[[Entity, Entity], Entity]
"""What the target becomes, given the source and the target."""


def unknown(noun: str, record_id: UUID, field: str = "") -> UnknownIdError:
    return UnknownIdError(field or f"{noun}_id", f"no {noun} has the id {record_id}")


def name_taken(other_id: UUID) -> InvalidInputError:
    return InvalidInputError(
        "name", f"the entity {other_id} has that name and type. Merge the two."
    )


def trace_for(step: ReasoningStep, session_id: str) -> Trace:
    """The trace, without a task, that holds a step for which no caller started one."""
    return Trace(id=step.trace_id, session_id=session_id, task="", started_at=step.timestamp)


def conversation_id(workspace: str, session_id: str) -> UUID:
    """The id of a session's conversation. Writers that race to open it agree on it."""
    within = NAMESPACE_URL
    if workspace != DEFAULT_WORKSPACE:
        within = uuid5(within, f"graphtck:workspace:{workspace}")
    return uuid5(within, f"graphtck:conversation:{session_id}")


class Snapshot(NamedTuple):
    """All that a store holds. Workspaces and keys come oldest first, and `default` before all.

    `records` gives one workspace's, kind by kind in the order of `Kind`, each in order of writing.
    `is_extended` says whether a record of `default` has a field that format 1 lacks.
    """

    workspaces: list[str]
    keys: list[Key]
    is_keyed: bool
    is_extended: bool
    records: Callable[[str], AsyncGenerator[Record, None]]


class Workspace(Protocol):
    """One memory in a store. Nothing here reads, changes or depends on another's records.

    It comes to exist with its first record or key, and until then it reads as empty.
    """

    name: str

    async def clear(self) -> None:
        """Erase every record. Its keys stay."""

    async def load(self, batch: Batch[Record]) -> None:
        """Write checked records of one kind as they are, skipping ids that are already there.

        Batches arrive in the order of a `Snapshot`. Even an empty one makes the workspace exist.
        """

    def records(self, kinds: Sequence[Kind]) -> AsyncGenerator[Record, None]:
        """As a `Snapshot` gives them. `kinds` includes those that these refer to."""

    async def delete(self, kind: Kind, record_id: UUID) -> bool:
        """Remove an entity, preference, fact or trace, with what hangs on it, if it is there."""

    # Pages: records in the order of their stamps and ids, each with its cursor.

    async def list_conversations(self, user_id: str | None, page: Page) -> list[TCKConversation]:
        """Each as `conversation_head` gives it."""

    async def list_messages(self, session_id: str, page: Page) -> list[TCKMessage]: ...

    async def list_entities(self, entity_type: str | None, page: Page) -> list[TCKEntity]:
        """Types are compared by `type_key`."""

    async def list_preferences(self, category: str | None, page: Page) -> list[TCKPreference]: ...

    async def list_facts(
        self, subject: str | None, predicate: str | None, page: Page
    ) -> list[TCKFact]: ...

    # Conversations by id. A session without one counts as having that of `conversation_id`.

    async def open_conversation(self, conversation: Conversation) -> None:
        """Its session is new."""

    async def conversation_head(self, conversation_id: UUID) -> TCKConversation | None:
        """Without messages, and with its user, workspace, metadata, count and snippet."""

    async def add_messages(
        self, conversation_id: UUID, batch: Batch[Message], own_time: Sequence[bool]
    ) -> list[datetime]:
        """Append as `paging.stamps` says, and return the times. Raises `UnknownIdError`."""

    async def delete_conversation(self, conversation_id: UUID) -> None:
        """Clear its session and remove that session's traces, also if it was cleared before."""

    async def add_conversation_step(
        self, conversation_id: UUID, step: ReasoningStep, vector: "Vector | None"
    ) -> None:
        """Append to `trace_for` the step, opening that if need be. Raises `UnknownIdError`."""

    async def conversation_steps(
        self, conversation_id: UUID
    ) -> tuple[list[ReasoningStep], list[ToolCall]]:
        """The steps of its session's traces and their calls, both oldest first."""

    async def step(self, step_id: UUID) -> tuple[ReasoningStep, UUID, list[ToolCall]] | None:
        """With its conversation's id and its calls."""

    async def messages_naming(self, names: Names) -> list[tuple[Message, UUID]]:
        """Oldest first, each with its conversation's id."""

    async def steps_naming(self, names: Names) -> list[tuple[ReasoningStep, UUID]]:
        """Oldest first, each with its conversation's id."""

    # Short-term memory

    async def add_message(self, message: Message, vector: "Vector | None") -> datetime:
        """Append, opening the conversation under `conversation_id` if need be.

        Returns the stored timestamp, moved forward if it would not follow the previous one.
        """

    async def conversation(self, session_id: str, limit: int | None) -> TCKConversation | None:
        """The newest `limit` messages, or all, oldest first."""

    async def sessions(self, limit: int) -> list[TCKSessionInfo]:
        """Most recently written first. A session whose messages were all deleted counts 0."""

    async def delete_message(self, message_id: UUID) -> bool:
        """Whether this call removed it."""

    async def clear_session(self, session_id: str) -> None:
        """Remove the conversation and its messages. Traces stay."""

    # Long-term memory

    async def add_entity(self, entity: Entity, vector: "Vector | None") -> TCKEntity:
        """Insert, or return the entity of that name and type, with any new description."""

    async def add_preference(self, preference: Preference, vector: "Vector | None") -> None:
        """Always a new record."""

    async def add_fact(self, fact: Fact, vector: "Vector | None") -> None:
        """Always a new record."""

    async def entity_named(self, name: str) -> TCKEntity | None:
        """The oldest with that name; failing that, with that canonical name or alias."""

    async def entity(self, entity_id: UUID) -> Entity | None:
        """The one that `stands_for` the id."""

    async def edges_of(self, entity_id: UUID) -> list[tuple[Relationship, Entity]]:
        """In both directions, oldest first, each once and with its other end."""

    async def change_entity(
        self, entity_id: UUID, change: Change, vector: "Vector | None"
    ) -> Entity:
        """`vector` is that of the new name, if any. Raises `UnknownIdError` or `name_taken`."""

    async def related_entities(
        self, entity_id: UUID, relationship_type: str | None, depth: int
    ) -> list[TCKEntity]:
        """Each once, nearest first, without the start. The type holds for every hop."""

    async def add_relationship(self, relationship: Relationship) -> UUID:
        """Insert, or replace the properties of the edge with those ends and type. Returns its id.

        Raises `UnknownIdError` for `source_id` or `target_id`.
        """

    async def merge_entities(self, source_id: UUID, target_id: UUID, merge: Merge) -> TCKEntity:
        """Remove the source, which is not the target, and return the target.

        `graph.inherited_edges` says which edges it takes. Raises `UnknownIdError`.
        """

    # Reasoning memory

    async def add_trace(self, trace: Trace, vector: "Vector | None") -> None:
        """Always a new record."""

    async def add_step(self, step: ReasoningStep, vector: "Vector | None") -> int:
        """Append under the next number, from 1, and return it. Raises `UnknownIdError`."""

    async def add_tool_call(self, call: ToolCall) -> None:
        """Raises `UnknownIdError` for `step_id`."""

    async def add_lone_call(self, session_id: str, step: ReasoningStep, call: ToolCall) -> None:
        """Under that step, which is stored with `trace_for` it unless it is there."""

    async def complete_trace(
        self, trace_id: UUID, outcome: str | None, success: bool | None, at: datetime
    ) -> TCKReasoningTrace:
        """Return it with its steps, ended no earlier than it began. Raises `UnknownIdError`."""

    async def trace(self, trace_id: UUID) -> TCKReasoningTrace | None:
        """With its steps and their calls, both in order of writing."""

    async def list_traces(self, session_id: str | None, limit: int) -> list[TCKReasoningTrace]:
        """Newest first, without steps."""

    async def tool_totals(self, tool_name: str | None) -> list[ToolTotals]:
        """In any order. Calls with one of `FAILED_STATUSES` are the failed ones."""

    # Search: gather candidates inside the filter, and let `ranking.rank` choose among them.

    async def search_messages(
        self, query: SearchQuery, session_id: str | None
    ) -> list[TCKMessage]: ...

    async def search_entities(
        self, query: SearchQuery, entity_type: str | None
    ) -> list[TCKEntity]: ...

    async def search_preferences(
        self, query: SearchQuery, category: str | None
    ) -> list[TCKPreference]: ...

    async def search_traces(
        self, query: SearchQuery, success_only: bool
    ) -> list[TCKReasoningTrace]: ...


class Store(Protocol):
    """Where the reference service keeps its workspaces and their keys."""

    vector_kinds: frozenset[Kind]
    """The kinds whose vectors this store keeps. Others are written with `None`."""

    async def open(
        self, embedder: EmbedderId | None, *, importing: bool = False, reading: bool = False
    ) -> None:
        """Connect, create what is missing, and upgrade an older format. A newer one is refused.

        Records `embedder` in a store that has none, and raises `EmbedderMismatchError` if it has
        another. `None` skips both. Raises `UnfinishedImportError` for a store that
        `mark_importing` has marked, unless it is opened for `importing`. A store keeps its
        format if it is refused, cannot be written, or is opened only for `reading`.
        """

    async def ping(self) -> None:
        """Raise `UnavailableError` unless the database answers."""

    async def is_writable(self) -> bool:
        """A closer look than `ping`. Raises `UnavailableError` if the store is full or corrupt."""

    async def close(self) -> None:
        """Disconnect. `open` may follow."""

    def workspace(self, name: str, key_id: UUID | None = None) -> Workspace:
        """A handle, which costs nothing to make or to drop.

        With `key_id`, each transaction raises `unknown_key()` unless that key is still valid. So a
        call that was under way cannot bring a forgotten workspace back.
        """

    async def forget(self, name: str) -> bool:
        """Erase a workspace and its keys, and finish any such erasure that was cut short.

        False if there was nothing to do. The store stays keyed.
        """

    # Keys

    async def add_key(self, key: Key) -> None:
        """Make its workspace exist, and the store keyed. A key that is there stays as it is."""

    async def key(self, key_id: UUID) -> Key | None:
        """Revoked or not."""

    async def keys(self) -> list[Key]:
        """Oldest first, revoked or not."""

    async def revoke_key(self, key_id: UUID, at: datetime) -> bool:
        """Whether there is such a key. One that is revoked already keeps its time."""

    async def is_keyed(self) -> bool:
        """Whether it has ever had a key. Nothing undoes that."""

    async def mark_keyed(self) -> None:
        """For the import of a store whose keys were all forgotten."""

    # Whole-store work

    def snapshot(self) -> AbstractAsyncContextManager[Snapshot]:
        """One consistent state, if the database can give one."""

    async def mark_importing(self, unfinished: bool) -> None:
        """Set or lift the mark that keeps everyone but an import out."""

    async def reembed(self, embedder: EmbedderId, embed: EmbedTexts) -> int:
        """Replace each vector with that of its record's `text`, and record the embedder.

        Returns how many records it visited. If cut short, it leaves the store as it was or
        refusing every embedder until it is run again.
        """


@asynccontextmanager
async def opened(
    store: Store,
    embedder: EmbedderId | None = None,
    *,
    importing: bool = False,
    reading: bool = False,
) -> AsyncIterator[None]:
    await store.open(embedder, importing=importing, reading=reading)
    try:
        yield
    finally:
        await store.close()
