"""One workspace of a store file. Each method is one transaction, which enters it first."""

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime
from typing import Concatenate, ParamSpec
from uuid import UUID

from graphtck.bridge.callers import unknown_key
from graphtck.contract.models import (
    TCKConversation,
    TCKEntity,
    TCKMessage,
    TCKPreference,
    TCKReasoningTrace,
    TCKSessionInfo,
)
from graphtck.service import records
from graphtck.service.ranking import SearchQuery
from graphtck.service.records import Kind, Record, Vector
from graphtck.service.sqlite import entities, entries, messages, rows, tenancy, traces
from graphtck.service.sqlite.database import Connection, Result
from graphtck.service.sqlite.opening import OpenFile
from graphtck.service.store import ToolTotals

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
            Kind.MESSAGE: messages.insert,
            Kind.ENTITY: entities.insert,
            Kind.PREFERENCE: entries.insert,
            Kind.TRACE: entries.insert,
        }

        def insert_new(db: Connection) -> None:
            for record, vector in batch:
                if not rows.holds(db, record.kind, record.id):
                    inserts.get(record.kind, rows.insert)(db, record, vector)

        await self._add(insert_new)

    async def add_message(self, message: records.Message, vector: "Vector | None") -> datetime:
        return await self._add(messages.append, self.name, message, vector)

    async def conversation(self, session_id: str, limit: int | None) -> TCKConversation | None:
        return await self._read(messages.conversation, session_id, limit)

    async def sessions(self, limit: int) -> list[TCKSessionInfo]:
        return await self._read(messages.sessions, limit)

    async def delete_message(self, message_id: UUID) -> bool:
        return await self._write(messages.delete, message_id)

    async def clear_session(self, session_id: str) -> None:
        await self._write(messages.clear_session, session_id)

    async def add_entity(self, entity: records.Entity, vector: "Vector | None") -> TCKEntity:
        return await self._add(entities.add, entity, vector)

    async def add_preference(self, preference: records.Preference, vector: "Vector | None") -> None:
        await self._add(entries.insert, preference, vector)

    async def add_fact(self, fact: records.Fact, vector: "Vector | None") -> None:
        await self._add(rows.insert, fact)

    async def entity_named(self, name: str) -> TCKEntity | None:
        return await self._read(entities.named, name)

    async def related_entities(
        self, entity_id: UUID, relationship_type: str | None, depth: int
    ) -> list[TCKEntity]:
        return await self._read(entities.related, entity_id, relationship_type, depth)

    async def add_relationship(self, relationship: records.Relationship) -> UUID:
        return await self._write(entities.link, relationship)

    async def merge_entities(
        self, source_id: UUID, target_id: UUID, canonical_name: str | None
    ) -> TCKEntity:
        return await self._write(entities.merge, source_id, target_id, canonical_name)

    async def add_trace(self, trace: records.Trace, vector: "Vector | None") -> None:
        await self._add(entries.insert, trace, vector)

    async def add_step(self, step: records.ReasoningStep, vector: "Vector | None") -> int:
        return await self._write(traces.add_step, step)

    async def add_tool_call(self, call: records.ToolCall) -> None:
        await self._write(traces.add_tool_call, call)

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

    async def search_entities(self, query: SearchQuery) -> list[TCKEntity]:
        return await self._search(TCKEntity, Kind.ENTITY, query, None)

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
