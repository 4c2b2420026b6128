"""One workspace of a store file. Each method is one transaction, which enters it first."""

from collections.abc import AsyncGenerator, Callable, Hashable, Sequence
from contextlib import aclosing
from datetime import datetime
from typing import Concatenate, ParamSpec
from uuid import UUID

from graphtck.bridge.callers import unknown_key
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
from graphtck.service.sqlite import (
    conversations,
    entities,
    entries,
    messages,
    pages,
    rows,
    tenancy,
    traces,
)
from graphtck.service.sqlite.database import Connection, Result
from graphtck.service.sqlite.opening import OpenFile
from graphtck.service.store import Change, Merge, ToolTotals

Arguments = ParamSpec("Arguments")


class SQLiteWorkspace:
    """The `Workspace` protocol, whose docstrings hold here. `file` gives the store, once open."""

    def __init__(self, file: Callable[[], OpenFile], name: str, key_id: UUID | None) -> None:
        self.name = name
        self._file = file
        self._key_id = key_id

    async def clear(self) -> None:
        await self._write(tenancy.clear)

    async def load(self, batch: Sequence[tuple[Record, "Vector | None"]]) -> None:
        inserts: dict[Kind, Callable[..., object]] = {
            Kind.MESSAGE: messages.load,
            Kind.ENTITY: entities.insert,
            Kind.PREFERENCE: entries.insert,
            Kind.TRACE: entries.insert,
        }

        def insert_new(db: Connection) -> None:
            for record, vector in batch:
                if not rows.holds(db, record.kind, record.id):
                    inserts.get(record.kind, rows.insert)(db, record, vector)

        await self._add(insert_new)

    async def records(self, kinds: Sequence[Kind]) -> AsyncGenerator[Record, None]:
        file = self._file()
        with file.database.connection() as db:
            db.execute("BEGIN")
            file.database.patiently(lambda: file.check_whole(db))
            self._enter(db)
            async with aclosing(rows.records(db, kinds)) as found:
                async for record in found:
                    yield record

    async def delete(self, kind: Kind, record_id: UUID) -> bool:
        if kind is Kind.ENTITY:
            return await self._write(entities.delete, record_id)
        if kind is Kind.TRACE:
            return await self._write(traces.delete_where, "id", str(record_id))
        return await self._write(rows.delete, kind, "AND id = ?", str(record_id))

    async def conversations(self, user_id: str | None, page: Page) -> list[TCKConversation]:
        return await self._read(conversations.heads, self.name, user_id, page)

    async def messages(self, session_id: str, page: Page) -> list[TCKMessage]:
        return await self._read(pages.messages, session_id, page)

    async def entities(self, entity_type: str | None, page: Page) -> list[TCKEntity]:
        test = "type = ? COLLATE NOCASE" if (entity_type or "").isascii() else "type = ?"
        return await self._read(pages.newest, TCKEntity, Kind.ENTITY, page, {test: entity_type})

    async def preferences(self, category: str | None, page: Page) -> list[TCKPreference]:
        tests = {"category = ?": category}
        return await self._read(pages.newest, TCKPreference, Kind.PREFERENCE, page, tests)

    async def facts(self, subject: str | None, predicate: str | None, page: Page) -> list[TCKFact]:
        tests = {"subject = ?": subject, "predicate = ?": predicate}
        return await self._read(pages.newest, TCKFact, Kind.FACT, page, tests)

    async def open_conversation(self, conversation: Conversation) -> None:
        await self._add(rows.insert, conversation)

    async def conversation_head(self, conversation_id: UUID) -> TCKConversation | None:
        return await self._read(conversations.head, self.name, conversation_id)

    async def add_messages(
        self,
        conversation_id: UUID,
        batch: Sequence[tuple[Message, "Vector | None"]],
        own_time: Sequence[bool],
    ) -> list[datetime]:
        return await self._write(conversations.add_messages, conversation_id, batch, own_time)

    async def delete_conversation(self, conversation_id: UUID) -> None:
        await self._write(conversations.delete, conversation_id)

    async def add_conversation_step(
        self, conversation_id: UUID, step: ReasoningStep, vector: "Vector | None"
    ) -> None:
        await self._write(conversations.add_step, conversation_id, step)

    async def conversation_steps(
        self, conversation_id: UUID
    ) -> tuple[list[ReasoningStep], list[ToolCall]]:
        return await self._read(conversations.steps, conversation_id)

    async def step(self, step_id: UUID) -> tuple[ReasoningStep, UUID, list[ToolCall]] | None:
        return await self._read(conversations.step, self.name, step_id)

    async def messages_naming(self, names: Names) -> list[tuple[Message, UUID]]:
        return await self._read(conversations.messages_naming, self.name, names)

    async def steps_naming(self, names: Names) -> list[tuple[ReasoningStep, UUID]]:
        return await self._read(conversations.steps_naming, self.name, names)

    async def add_message(self, message: Message, vector: "Vector | None") -> datetime:
        return await self._add(messages.append, self.name, message, vector)

    async def conversation(self, session_id: str, limit: int | None) -> TCKConversation | None:
        return await self._read(messages.conversation, session_id, limit)

    async def sessions(self, limit: int) -> list[TCKSessionInfo]:
        return await self._read(messages.sessions, limit)

    async def delete_message(self, message_id: UUID) -> bool:
        return await self._write(messages.delete, message_id)

    async def clear_session(self, session_id: str) -> None:
        await self._write(messages.clear_session, session_id)

    async def add_entity(self, entity: Entity, vector: "Vector | None") -> TCKEntity:
        return await self._add(entities.add, entity, vector)

    async def add_preference(self, preference: Preference, vector: "Vector | None") -> None:
        await self._add(entries.insert, preference, vector)

    async def add_fact(self, fact: Fact, vector: "Vector | None") -> None:
        await self._add(rows.insert, fact)

    async def entity_named(self, name: str) -> TCKEntity | None:
        return await self._read(entities.named, name)

    async def entity(self, entity_id: UUID) -> Entity | None:
        return await self._read(entities.standing_for, entity_id)

    async def edges_of(self, entity_id: UUID) -> list[tuple[Relationship, Entity]]:
        return await self._read(entities.edges_of, entity_id)

    async def change_entity(
        self, entity_id: UUID, change: Change, vector: "Vector | None" = None
    ) -> Entity:
        return await self._write(entities.change, entity_id, change, vector)

    async def related_entities(
        self, entity_id: UUID, relationship_type: str | None, depth: int
    ) -> list[TCKEntity]:
        return await self._read(entities.related, entity_id, relationship_type, depth)

    async def add_relationship(self, relationship: Relationship) -> UUID:
        return await self._write(entities.link, relationship)

    async def merge_entities(self, source_id: UUID, target_id: UUID, merge: Merge) -> TCKEntity:
        return await self._write(entities.merge, source_id, target_id, merge)

    async def add_trace(self, trace: Trace, vector: "Vector | None") -> None:
        await self._add(entries.insert, trace, vector)

    async def add_step(self, step: ReasoningStep, vector: "Vector | None") -> int:
        return await self._write(traces.add_step, step)

    async def add_tool_call(self, call: ToolCall) -> None:
        await self._write(traces.add_tool_call, call)

    async def add_lone_call(self, session_id: str, step: ReasoningStep, call: ToolCall) -> None:
        await self._add(traces.add_lone_call, session_id, step, call)

    async def complete_trace(
        self, trace_id: UUID, outcome: str | None, success: bool | None, at: datetime
    ) -> TCKReasoningTrace:
        return await self._write(traces.complete, trace_id, outcome, success, at)

    async def trace(self, trace_id: UUID) -> TCKReasoningTrace | None:
        return await self._read(traces.with_steps, trace_id)

    async def traces(self, session_id: str | None, limit: int) -> list[TCKReasoningTrace]:
        return await self._read(traces.newest, session_id, limit)

    async def tool_totals(self, tool_name: str | None) -> list[ToolTotals]:
        return await self._read(traces.tool_totals, tool_name)

    async def search_messages(self, query: SearchQuery, session_id: str | None) -> list[TCKMessage]:
        return await self._search(TCKMessage, Kind.MESSAGE, query, session_id)

    async def search_entities(self, query: SearchQuery, entity_type: str | None) -> list[TCKEntity]:
        scope = entity_type and type_key(entity_type)
        return await self._search(TCKEntity, Kind.ENTITY, query, scope)

    async def search_preferences(
        self, query: SearchQuery, category: str | None
    ) -> list[TCKPreference]:
        return await self._search(TCKPreference, Kind.PREFERENCE, query, category)

    async def search_traces(
        self, query: SearchQuery, success_only: bool
    ) -> list[TCKReasoningTrace]:
        return await self._search(TCKReasoningTrace, Kind.TRACE, query, success_only or None)

    def _enter(self, db: Connection) -> None:
        if self._key_id and not tenancy.is_valid(db, self._key_id):
            raise unknown_key()
        tenancy.enter(db, self.name)

    async def _read(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        def inside(db: Connection) -> Result:
            self._enter(db)
            return work(db, *args, **kwargs)

        return await self._file().read(inside, self.name)

    async def _write(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """A write to what is there already, or that adds only below such a record."""

        def inside(db: Connection) -> Result:
            self._enter(db)
            return work(db, *args, **kwargs)

        return await self._file().write(inside)

    async def _add(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """A write that may be the workspace's first."""

        def creating(db: Connection) -> Result:
            tenancy.create(db, self.name)
            return work(db, *args, **kwargs)

        return await self._write(creating)

    async def _search(
        self, model: type[rows.Model], kind: Kind, query: SearchQuery, scope: Hashable
    ) -> list[rows.Model]:
        file = self._file()
        index = file.indexes.of(self.name, kind)

        def vet(db: Connection) -> None:
            file.check_usable(db)
            self._enter(db)

        def find(db: Connection) -> list[rows.Model]:
            return rows.in_order(db, model, kind, index.search(db, query, scope, vet))

        try:
            return await file.database.read(find, kind, self.name)
        finally:
            file.indexes.used(self.name)
