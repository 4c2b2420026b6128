"""The kinds of record that can be listed and deleted, as one table, and paging through them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Reply
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, SESSION
from graphtck.memory.scenarios.knowledge import entity, fact, preference
from graphtck.memory.scenarios.messages import say
from graphtck.memory.scenarios.traces import trace
from graphtck.memory.subject import Subject

ASSUMED = ("message_ids", "entity_ids")
"""A record without an id cannot be deleted."""
CATEGORY, SUBJECT, PREDICATE = "food", "Ada", "likes"


@dataclass(frozen=True)
class Listing:
    method: str
    add: Callable[[Subject, str], Awaitable[Any]]
    """Stores a record that has this text, and that the options let through."""
    deletion: str
    options: Mapping[str, Any] = field(default_factory=dict)

    def where(self, **options: Any) -> "Listing":
        return replace(self, options={**self.options, **options})

    def source(self, **more: Any) -> str:
        """The call in words."""
        given = {**self.options, **more}
        shown = (f"{k}={'...' if k == 'cursor' else repr(v)}" for k, v in given.items())
        return f"{self.method}({', '.join(shown)})"

    async def add_each(self, memory: Subject, texts: Sequence[str]) -> list[Any]:
        return [await self.add(memory, text) for text in texts]

    async def read(self, memory: Subject, **more: Any) -> list[Any]:
        listed: list[Any] = await memory.forward(METHODS[self.method], {**self.options, **more})
        return listed

    async def holds(self, memory: Subject, written: Sequence[Any]) -> list[Any]:
        """One page has exactly these records, whole. Returns them in its order."""
        listed = await self.read(memory, limit=ALL)
        expect.members(self.source(), listed, written)
        return listed

    async def after(self, memory: Subject, record: Any, limit: int) -> list[Any]:
        """The page that follows a listed record."""
        rule = f"{self.method} must give each record a `cursor`"
        expect.that(record.cursor, rule, expected="text", observed=record.cursor)
        return await self.read(memory, limit=limit, cursor=record.cursor)

    async def pages(self, memory: Subject, limit: int, most: int, start: Any = None) -> list[Any]:
        """The records after `start`, page by page. It gives up once there are over `most`."""
        found: list[Any] = []
        while len(found) <= most:
            last = found[-1] if found else start
            page = await (
                self.after(memory, last, limit) if last else self.read(memory, limit=limit)
            )
            rule = f"{self.source(limit=limit)} must not return more than its limit"
            expect.that(len(page) <= limit, rule, expected=limit, observed=len(page))
            found += page
            if len(page) < limit:
                break
        return found

    async def pages_are(
        self, memory: Subject, limit: int, ordered: Sequence[Any], start: Any = None
    ) -> None:
        found = await self.pages(memory, limit, len(ordered), start)
        expect.in_order(f"{self.source(limit=limit)}, page by page,", found, ordered, "one order")

    async def delete(self, memory: Subject, record: Any) -> None:
        method = METHODS[self.deletion]
        deleted = await memory.forward(method, {method.required[0]: record.id})
        if method.reply is Reply.DELETED:
            expect.equal(deleted, True, f"{self.deletion} must return true for a stored record")


MESSAGES = Listing("list_messages", say, "delete_message", {"session_id": SESSION})
NEWEST_MESSAGES = MESSAGES.where(newest_first=True)
ENTITIES = Listing("list_entities", entity, "delete_entity")
PREFERENCES = Listing(
    "list_preferences", lambda m, text: preference(m, CATEGORY, text), "delete_preference"
)
FACTS = Listing("list_facts", lambda m, text: fact(m, SUBJECT, PREDICATE, text), "delete_fact")
TRACES = Listing("list_traces", trace, "delete_trace")
PAGED = (MESSAGES, NEWEST_MESSAGES, ENTITIES, PREFERENCES, FACTS)
KINDS = (MESSAGES, ENTITIES, PREFERENCES, FACTS, TRACES)
