"""Section 5.7, for a store that has only the methods of one profile."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from graphtck.contract.models import TCKMessage
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import KEYWORD, OTHER, SESSION, UNRELATED, long_text, phrases
from graphtck.memory.scenarios.hits import hits_are, hits_by_session_are, needles_are_found
from graphtck.memory.scenarios.knowledge import entities, entity, link, looked_up, neighbours_are
from graphtck.memory.scenarios.messages import conversations_are, say, search
from graphtck.memory.scenarios.sizes import (
    ORDINARY_LENGTH,
    at_each_length,
    huge_text,
    large_objects,
    limit_is_honoured,
    write_many,
)
from graphtck.memory.scenarios.traces import call, first_step, totals_are, trace, traces_are
from graphtck.memory.subject import Subject

T = TypeVar("T")


async def _under_long_keys(write: Callable[[str], Awaitable[T]]) -> dict[str, T]:
    """What the store accepted under ever longer pairs of keys, which differ only at the end."""
    written = {}
    for length in (ORDINARY_LENGTH, 300, 1_100):
        for key in ("tck-".ljust(length - 1, "x") + ending for ending in "ab"):
            is_owed = length <= ORDINARY_LENGTH
            if record := await (write(key) if is_owed else expect.unless_too_large(write(key))):
                written[key] = record
    return written


async def _one_message_each(memory: Subject) -> dict[str, list[TCKMessage]]:
    texts = iter(phrases(6))
    said = await _under_long_keys(lambda key: say(memory, f"{KEYWORD} {next(texts)}", key))
    return {key: [message] for key, message in said.items()}


class TestCapacityOfSessions:
    async def test_long_session_ids(self, memory: Subject) -> None:
        """SPEC-5.7.11: Sessions with long ids are read and cleared apart, or refused."""
        written = await _one_message_each(memory)
        await conversations_are(memory, written)

        for session_id in list(written)[::2]:
            await memory.clear_session(session_id)
            written[session_id] = []

        await conversations_are(memory, written)


class TestCapacityOfSearches:
    async def test_many_hits(self, memory: Subject) -> None:
        """SPEC-5.7.1: Over 1,024 messages are searched to the oldest, and cleared from the hits."""
        needles = [await say(memory, UNRELATED[0], OTHER), await say(memory, UNRELATED[1])]
        crowd = await write_many(lambda word: say(memory, f"{KEYWORD} {word}"))
        needles += filter(None, [await expect.unless_refused(say(memory, UNRELATED[2]))])

        everything = [*needles, *crowd]
        await limit_is_honoured("search_messages", lambda n: search(memory, limit=n), everything)
        await needles_are_found(memory, needles)
        with cross_check():
            await memory.clear_session(SESSION)
            expect.among("search_messages after clear_session", await search(memory), needles[:1])

    async def test_long_hits(self, memory: Subject) -> None:
        """SPEC-5.7.9: A very long message is found whole and by its last word, or refused."""
        written = [await say(memory, f"{long_text(9_990)} saffron")]
        for content in (long_text(70_000), huge_text(), f"{KEYWORD} {'🎉' * 17_000}"):
            written += filter(None, [await expect.unless_too_large(say(memory, content))])

        await hits_are(memory, written)
        hits = await search(memory, "saffron")
        expect.hit("search_messages, for the last word,", hits, written[0])

    @declared(assumes=["metadata"])
    async def test_large_metadata_of_hits(self, memory: Subject) -> None:
        """SPEC-5.7.10: A hit's large or deep metadata is whole, or was refused."""
        written = [await say(memory, KEYWORD, metadata={"text": long_text(2_500)})]
        for metadata in large_objects():
            if message := await expect.unless_too_large(say(memory, KEYWORD, metadata=metadata)):
                written.append(message)

        await hits_are(memory, written)

    async def test_long_session_ids_of_hits(self, memory: Subject) -> None:
        """SPEC-5.7.11: Sessions with long ids are searched apart, or refused."""
        await hits_by_session_are(memory, await _one_message_each(memory))


class TestCapacityOfGraphs:
    async def test_long_names(self, memory: Subject) -> None:
        """SPEC-5.7.11: Long names that differ at the end are looked up apart, or refused."""
        written = await _under_long_keys(lambda name: entity(memory, name))

        expect.distinct(list(written.values()), "add_entity must keep long names apart")
        for added in written.values():
            await looked_up(memory, added)

    async def test_long_descriptions(self, memory: Subject) -> None:
        """SPEC-5.7.12: A long description is whole in a lookup and a traversal, or refused."""
        names = iter(phrases(8))
        hub = await entity(memory, next(names))

        written = await at_each_length(lambda text: entity(memory, next(names), "EVENT", text))

        for added in written:
            await looked_up(memory, added)
            await link(memory, hub, added)
        await neighbours_are(memory, hub, written)

    @declared(assumes=["metadata"])
    async def test_large_properties(self, memory: Subject) -> None:
        """SPEC-5.7.14: Large properties are kept whole, or refused with no edge stored."""
        ada, friend, *others = await entities(memory, *phrases(2 + len(large_objects())))
        await link(memory, ada, friend, "KNOWS", {"text": long_text(2_500)})

        linked = [
            other
            for other, properties in zip(others, large_objects(), strict=True)
            if await expect.unless_too_large(link(memory, ada, other, "KNOWS", properties))
        ]

        await neighbours_are(memory, ada, [friend, *linked])


class TestCapacityOfTraces:
    async def test_long_keys_of_traces(self, memory: Subject) -> None:
        """SPEC-5.7.11: Long session ids and tool names of traces stay apart, or are refused."""
        _, only = await first_step(memory)

        started = await _under_long_keys(lambda key: trace(memory, KEYWORD, key))
        used = await _under_long_keys(lambda key: call(memory, only, key))

        for session_id, opened in started.items():
            await traces_are(memory, [opened], session_id)
        await totals_are(memory, dict.fromkeys(used, 1))
