"""One workspace of a store file. Each method is one transaction, which enters it first."""

from collections.abc import AsyncGenerator, Callable, Coroutine, Hashable, Sequence
from contextlib import aclosing
from typing import Any, Concatenate, ParamSpec, TypeAlias
from uuid import UUID

from graphtck.bridge.callers import unknown_key
from graphtck.contract.models import TCKEntity, TCKMessage, TCKPreference, TCKReasoningTrace
from graphtck.service.ranking import SearchQuery
from graphtck.service.records import Batch, Kind, Record, Vector, type_key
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

Given = ParamSpec("Given")
_Work: TypeAlias = Callable[Concatenate[Connection, Given], Result]
_Method: TypeAlias = Callable[Concatenate["SQLiteWorkspace", Given], Coroutine[Any, Any, Result]]

_INSERTS: dict[Kind, Callable[..., object]] = {
    Kind.MESSAGE: messages.load,
    Kind.ENTITY: entities.insert,
    Kind.PREFERENCE: entries.insert,
    Kind.TRACE: entries.insert,
}


def _reads(work: _Work[Given, Result]) -> _Method[Given, Result]:
    async def method(self: "SQLiteWorkspace", /, *args: Given.args, **more: Given.kwargs) -> Result:
        return await self._file().read(lambda db: work(self._enter(db), *args, **more), self.name)

    return method


def _writes(work: _Work[Given, Result], *, creating: bool = False) -> _Method[Given, Result]:
    """`creating` is for a write that may be the workspace's first."""

    async def method(self: "SQLiteWorkspace", /, *args: Given.args, **more: Given.kwargs) -> Result:
        return await self._file().write(lambda db: work(self._enter(db, creating), *args, **more))

    return method


def _insert(db: Connection, record: Record, vector: "Vector | None" = None) -> None:
    _INSERTS.get(record.kind, rows.insert)(db, record, vector)


def _load(db: Connection, batch: Batch[Record]) -> None:
    for record, vector in batch:
        if not rows.holds(db, record.kind, record.id):
            _insert(db, record, vector)


def _delete(db: Connection, kind: Kind, record_id: UUID) -> bool:
    if kind is Kind.ENTITY:
        return entities.delete(db, record_id)
    if kind is Kind.TRACE:
        return traces.delete_where(db, "id", str(record_id))
    return rows.delete(db, kind, "AND id = ?", str(record_id))


class SQLiteWorkspace:
    """The `Workspace` protocol, whose docstrings hold here. `file` gives the store, once open."""

    def __init__(self, file: Callable[[], OpenFile], name: str, key_id: UUID | None) -> None:
        self.name = name
        self._file = file
        self._key_id = key_id

    clear = _writes(tenancy.clear)
    load = _writes(_load, creating=True)
    delete = _writes(_delete)

    open_conversation = _writes(_insert, creating=True)
    conversation_head = _reads(conversations.head)
    add_messages = _writes(conversations.add_messages)
    delete_conversation = _writes(conversations.delete)
    add_conversation_step = _writes(conversations.add_step)
    conversation_steps = _reads(conversations.steps)
    step = _reads(conversations.step)
    messages_naming = _reads(conversations.messages_naming)
    steps_naming = _reads(conversations.steps_naming)

    add_message = _writes(messages.append, creating=True)
    conversation = _reads(messages.conversation)
    sessions = _reads(messages.sessions)
    delete_message = _writes(messages.delete)
    clear_session = _writes(messages.clear_session)

    add_entity = _writes(entities.add, creating=True)
    add_preference = _writes(_insert, creating=True)
    add_fact = _writes(_insert, creating=True)
    entity_named = _reads(entities.named)
    entity = _reads(entities.standing_for)
    edges_of = _reads(entities.edges_of)
    change_entity = _writes(entities.change)
    related_entities = _reads(entities.related)
    add_relationship = _writes(entities.link)
    merge_entities = _writes(entities.merge)

    add_trace = _writes(_insert, creating=True)
    add_step = _writes(traces.add_step)
    add_tool_call = _writes(traces.add_tool_call)
    add_lone_call = _writes(traces.add_lone_call, creating=True)
    complete_trace = _writes(traces.complete)
    trace = _reads(traces.with_steps)
    tool_totals = _reads(traces.tool_totals)

    list_conversations = _reads(conversations.heads)
    list_messages = _reads(pages.messages)
    list_entities = _reads(pages.entities)
    list_preferences = _reads(pages.preferences)
    list_facts = _reads(pages.facts)
    list_traces = _reads(traces.newest)

    async def records(self, kinds: Sequence[Kind]) -> AsyncGenerator[Record, None]:
        file = self._file()
        with file.database.connection() as db:
            db.execute("BEGIN")
            file.database.patiently(lambda: file.check_whole(db))
            async with aclosing(rows.records(self._enter(db), kinds)) as found:
                async for record in found:
                    yield record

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

    def _enter(self, db: Connection, creating: bool = False) -> Connection:
        if self._key_id and not tenancy.is_valid(db, self._key_id):
            raise unknown_key()
        tenancy.enter(db, self.name)
        if creating:
            tenancy.create(db, self.name)
        return db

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
