"""What a store has acknowledged, by kind of record, and the reads that must still show it.

Each `check` can be made several times. It then also holds the store to the times that it gave.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from graphtck.contract.models import (
    TCKEntity,
    TCKMessage,
    TCKPreference,
    TCKReasoningStep,
    TCKReasoningTrace,
    added_fields,
)
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.scenarios import expect, knowledge, messages, traces
from graphtck.memory.scenarios.data import ALL, KEYWORD, OTHER, SESSION, THIRD, phrases
from graphtck.memory.scenarios.fitting import allowed
from graphtck.memory.subject import Subject


class Ledger:
    def __init__(self, memory: Subject) -> None:
        self.memory = memory
        self._texts: Iterator[str] = iter(phrases(ALL))
        self._times: dict[tuple[str, UUID, str], datetime] = {}

    def text(self) -> str:
        """One that no other record has."""
        return next(self._texts)

    async def grow(self) -> None:
        """Write a few records, beside those that are there."""
        raise NotImplementedError

    async def check(self) -> None:
        raise NotImplementedError

    async def check_erased(self) -> None:
        """No read shows any of it."""
        raise NotImplementedError

    def records(self) -> Sequence[Any]:
        """All that has been written, removed or not."""
        raise NotImplementedError

    def _steady(self, source: str, read: Sequence[expect.Record]) -> None:
        """A file may keep a time less precisely than the cache that gave it before the kill."""
        for record in read:
            for field, time in vars(record).items():
                if isinstance(time, datetime) and field not in added_fields(type(record)):
                    earlier = self._times.setdefault((source, record.id, field), time)
                    grain = timedelta(milliseconds=1) if time.microsecond else expect.PRECISION
                    expect.close(f"`{field}` from {source}", time, earlier, grain)


class Talk(Ledger):
    """Every read is a cross-check, since a store may have either of `sessions` and `search`."""

    def __init__(self, memory: Subject) -> None:
        super().__init__(memory)
        self.sessions: dict[str, list[TCKMessage]] = {SESSION: [], OTHER: [], THIRD: []}
        self._all: list[TCKMessage] = []

    async def say(self, session_id: str, role: str = "user") -> None:
        arguments = allowed(self.memory, role=role, metadata={"turn": len(self._all)})
        text = f"{self.text()} {KEYWORD}"
        self._all.append(await messages.say(self.memory, text, session_id, **arguments))
        self.sessions[session_id].append(self._all[-1])

    async def grow(self) -> None:
        for role in ("user", "assistant"):
            for session_id in self.sessions:
                await self.say(session_id, role)

    async def clear(self, session_id: str) -> None:
        await self.memory.clear_session(session_id)
        self.sessions[session_id] = []

    async def delete(self, session_id: str, place: int) -> None:
        await messages.delete(self.memory, self.sessions[session_id].pop(place))

    def records(self) -> Sequence[Any]:
        return self._all

    async def check(self) -> None:
        memory = self.memory
        with cross_check():
            for session_id, kept in self.sessions.items():
                read = await messages.conversation_is(memory, kept, session_id)
                self._steady(f"get_conversation({session_id!r})", read.messages)
        with cross_check():
            everything = [message for kept in self.sessions.values() for message in kept]
            # How a search is scoped has scenarios of its own, so any stored message may be a hit.
            for session_id, kept in self.sessions.items():
                hits = await messages.search(memory, session_id=session_id)
                expect.among("search_messages", hits, everything)
                expect.includes("search_messages", hits, kept)
                for message in kept:
                    expect.hit("search_messages", hits, message)
        await messages.cross_check_counts(memory, {k: len(v) for k, v in self.sessions.items()})

    async def check_erased(self) -> None:
        self.sessions = {session_id: [] for session_id in self.sessions}
        await self.check()


class Web(Ledger):
    """A chain of entities."""

    def __init__(self, memory: Subject) -> None:
        super().__init__(memory)
        self.entities: list[TCKEntity] = []
        self._links: list[tuple[TCKEntity, TCKEntity]] = []

    async def add(self) -> None:
        name = self.text()
        self.entities.append(await knowledge.entity(self.memory, name, "PERSON", f"about {name}"))

    async def grow(self) -> None:
        for _ in range(3):
            await self.add()
        with cross_check():
            for source, target in zip(self.entities[-4:], self.entities[-4:][1:], strict=False):
                await knowledge.link(self.memory, source, target)
                self._links.append((source, target))

    def records(self) -> Sequence[Any]:
        return self.entities

    async def check(self) -> None:
        with cross_check():
            read = [await knowledge.looked_up(self.memory, each) for each in self.entities]
            self._steady("get_entity_by_name", read)
        with cross_check():
            for each in self.entities if self._links else []:
                near = [b if a is each else a for a, b in self._links if each in (a, b)]
                await knowledge.neighbours_are(self.memory, each, near)
        with cross_check():
            for each in self.entities:
                hits = await self.memory.search_entities(each.name, limit=ALL)
                expect.hit("search_entities", hits, each)

    async def check_erased(self) -> None:
        with cross_check():
            for each in self.entities:
                await knowledge.name_is_unknown(self.memory, each.name)
        with cross_check():
            hits = await self.memory.search_entities(self.entities[0].name, limit=ALL)
            expect.found("search_entities", hits, [])


class Likes(Ledger):
    """Preferences. No method reads a fact, so only its id can be judged."""

    def __init__(self, memory: Subject) -> None:
        super().__init__(memory)
        self._preferences: list[TCKPreference] = []
        self._facts: list[Any] = []

    async def add(self) -> None:
        text = self.text()
        self._preferences.append(await knowledge.preference(self.memory, "food", text, "at lunch"))

    async def grow(self) -> None:
        with cross_check():
            self._facts.append(await knowledge.fact(self.memory, self.text(), "likes", KEYWORD))
        for _ in range(2):
            await self.add()

    def records(self) -> Sequence[Any]:
        return [*self._preferences, *self._facts]

    async def check(self) -> None:
        with cross_check():
            await knowledge.preferences_are_stored(self.memory, self._preferences)

    async def check_erased(self) -> None:
        with cross_check():
            hits = await self.memory.search_preferences(self._preferences[0].preference, limit=ALL)
            expect.found("search_preferences", hits, [])


class Work(Ledger):
    """Traces, with their steps and tool calls."""

    def __init__(self, memory: Subject) -> None:
        super().__init__(memory)
        self.traces: list[TCKReasoningTrace] = []

    async def start(self) -> None:
        self.traces.append(await traces.trace(self.memory, self.text()))

    async def step(self, parent: TCKReasoningTrace) -> TCKReasoningStep:
        return await traces.step(self.memory, parent, thought=self.text(), action="look it up")

    async def grow(self) -> None:
        """A new trace, and one more step with a tool call in each."""
        await self.start()
        for parent in self.traces:
            step = await self.step(parent)
            await traces.call(self.memory, step, result=self.text(), duration_ms=5)

    def records(self) -> Sequence[Any]:
        steps = [step for each in self.traces for step in each.steps]
        return [*self.traces, *steps, *(call for step in steps for call in step.tool_calls)]

    async def check(self) -> None:
        with cross_check():
            read = [await traces.trace_is(self.memory, each) for each in self.traces]
            self._steady("get_trace_with_steps", read)
            for each in read:
                numbers = [step.step_number for step in each.steps]
                expect.equal(numbers, sorted(set(numbers)), "a trace's step numbers must rise")
        with cross_check():
            await traces.traces_are(self.memory, self.traces)
        with cross_check():
            calls = sum(len(step.tool_calls) for each in self.traces for step in each.steps)
            await traces.totals_are(self.memory, {"search": calls} if calls else {})

    async def check_erased(self) -> None:
        erased, self.traces = self.traces, []
        with cross_check():
            read = [await self.memory.get_trace_with_steps(each.id) for each in erased]
            expect.found("get_trace_with_steps", [each for each in read if each], [])
        await self.check()
