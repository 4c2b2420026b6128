"""Section 5.7: no silent cap on a count or a length.

Large counts are what makes a run slow, so each of these scenarios spends one on several reads.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    KEYWORD,
    OTHER,
    QUERY,
    SESSION,
    UNRELATED,
    UNRELATED_NAMES,
    long_text,
    phrases,
)
from graphtck.memory.scenarios.fitting import isolates_faults
from graphtck.memory.scenarios.hits import needles_are_found
from graphtck.memory.scenarios.knowledge import (
    entities,
    entity,
    fact,
    link,
    looked_up,
    merge,
    neighbours_are,
    preference,
)
from graphtck.memory.scenarios.messages import (
    conversation_is,
    conversations_are,
    cross_check_counts,
    delete,
    fill,
    limited_read,
    say,
    search,
)
from graphtck.memory.scenarios.sizes import (
    LENGTHS,
    ORDINARY_LENGTH,
    at_each_length,
    huge_text,
    large_objects,
    limit_is_honoured,
    nested,
    under_largest_limit,
    write_many,
)
from graphtck.memory.scenarios.traces import (
    call,
    complete,
    counts_are,
    finished,
    first_step,
    step,
    totals_are,
    trace,
    trace_is,
    traces_are,
)
from graphtck.memory.subject import Subject

T = TypeVar("T")

# Each is a little past a round number. More at MANY would not fit the time that a run may take.
STEPS = 515
NEIGHBOURS = 515
PREFERENCES = 515
TOOLS = 105


async def _similar_traces_honour_the_limit(memory: Subject, pool: Sequence[Any]) -> None:
    """One shared word need not make a task similar, so only equal tasks can prove a cap.

    They are the second try, because a crowd of equal vectors can trap an approximate index.
    """

    def similar(task: str) -> Callable[[int], Awaitable[Sequence[expect.Record]]]:
        return lambda n: memory.get_similar_traces(task, limit=n, success_only=False)

    limit, hits = await under_largest_limit(similar(KEYWORD), len(pool) - 2)
    expect.some_of(f"get_similar_traces(limit={limit})", hits, pool, min(len(hits), limit))
    if len(hits) < limit:
        await memory.clear_all_data()
        equal = await write_many(lambda _: trace(memory, QUERY))
        await limit_is_honoured("get_similar_traces", similar(QUERY), equal)


async def _accepted(writing: Awaitable[T]) -> T | None:
    return await writing


class TestCounts:
    async def test_messages(self, memory: Subject) -> None:
        """SPEC-5.7.1: A session of over 1,024 messages is read, searched and cleared whole."""
        needles = [await say(memory, UNRELATED[0], OTHER), await say(memory, UNRELATED[1])]
        written = needles[1:] + await write_many(lambda word: say(memory, f"{KEYWORD} {word}"))
        await conversation_is(memory, written)
        if not isolates_faults(memory):
            await delete(memory, written.pop())
        if last := await expect.unless_refused(say(memory, UNRELATED[2])):
            needles.append(last)
            written.append(last)

        await conversation_is(memory, written)
        await cross_check_counts(memory, {SESSION: len(written), OTHER: 1})
        await limited_read(memory, written, 3)
        await under_largest_limit(lambda n: limited_read(memory, written, n), len(written))
        with cross_check():
            await limit_is_honoured(
                "search_messages", lambda n: search(memory, limit=n), [needles[0], *written]
            )
            await needles_are_found(memory, needles)
        if isolates_faults(memory):
            # Last, so that nothing else depends on a method that the scenario can do without.
            with cross_check():
                await delete(memory, written.pop())
                if again := await expect.unless_refused(say(memory, UNRELATED[3])):
                    written.append(again)
                await conversation_is(memory, written)

        await memory.clear_session(SESSION)

        await conversation_is(memory, [])
        with cross_check():
            expect.among("search_messages after clear_session", await search(memory), needles[:1])

    async def test_sessions(self, memory: Subject) -> None:
        """SPEC-5.7.2: Over 1,024 sessions are kept, listed and erased."""
        written = await write_many(lambda word: say(memory, word, f"tck-{word}"))
        by_session = {f"tck-{message.content}": [message] for message in written}

        with cross_check():
            limit, listed = await under_largest_limit(
                lambda n: memory.list_sessions(limit=n), len(written)
            )
            known = {session.session_id for session in listed if session.message_count == 1}
            rule = f"list_sessions(limit={limit}) must give that many sessions, with their counts"
            expect.equal([len(listed), len(known & by_session.keys())], [limit, limit], rule)
        ends = dict([*by_session.items()][:: len(written) - 1])
        await conversations_are(memory, ends)

        await memory.clear_all_data()

        await cross_check_counts(memory, {})
        if isolates_faults(memory):
            await conversations_are(memory, {session_id: [] for session_id in ends})

    async def test_entities_and_neighbours(self, memory: Subject) -> None:
        """SPEC-5.7.3: Over 1,024 entities are found, and 512 neighbours are moved by a merge."""
        hub, heir = await entities(memory, *UNRELATED_NAMES[:2])

        written = await write_many(lambda word: entity(memory, f"Zephyr {word}"))
        last = await expect.unless_refused(entity(memory, UNRELATED_NAMES[2]))
        unlinked = iter(written)
        count = min(NEIGHBOURS, len(written))
        edges = await write_many(lambda _: link(memory, hub, next(unlinked)), count)
        spokes = written[: len(edges)]

        await neighbours_are(memory, hub, spokes)
        for added in (hub, written[0], written[-1]):
            await looked_up(memory, added)
        with cross_check():
            for added in filter(None, (heir, last)):
                expect.best_first(
                    "search_entities", await memory.search_entities(added.name), added
                )
            await limit_is_honoured(
                "search_entities",
                lambda n: memory.search_entities("Zephyr", limit=n),
                [hub, heir, *written, *filter(None, [last])],
            )
        with cross_check():
            await neighbours_are(memory, await merge(memory, hub, heir), spokes)

    async def test_preferences(self, memory: Subject) -> None:
        """SPEC-5.7.4: Over 512 preferences of one category are kept and searched."""
        first = await preference(memory, "food", UNRELATED[0])
        written = await write_many(
            lambda word: preference(memory, "food", f"{KEYWORD} {word}"), PREFERENCES
        )
        last = await expect.unless_refused(preference(memory, "gifts", UNRELATED[1]))

        await limit_is_honoured(
            "search_preferences",
            lambda n: memory.search_preferences(KEYWORD, category="food", limit=n),
            [first, *written],
        )
        for needle in filter(None, (first, last)):
            hits = await memory.search_preferences(needle.preference, limit=1)
            expect.best_first("search_preferences, among hundreds,", hits, needle)

    async def test_traces(self, memory: Subject) -> None:
        """SPEC-5.7.5: Over 1,024 traces are kept, listed and searched."""
        first = await finished(memory, UNRELATED[0], OTHER)
        written = await write_many(lambda word: trace(memory, f"{KEYWORD} {word}"))
        last = await expect.unless_refused(finished(memory, UNRELATED[1], OTHER))

        needles = [first, last] if last else [first]
        everything = [*needles, *written]
        await limit_is_honoured("list_traces", lambda n: memory.list_traces(limit=n), everything)
        await traces_are(memory, needles, OTHER)
        await trace_is(memory, written[0])
        with cross_check():
            for needle in needles:
                hits = await memory.get_similar_traces(needle.task, limit=1)
                expect.best_first("get_similar_traces, among over a thousand,", hits, needle)
            await _similar_traces_honour_the_limit(memory, everything)

    async def test_steps(self, memory: Subject) -> None:
        """SPEC-5.7.6: A trace of over 512 steps reads whole, with rising numbers."""
        parent = await trace(memory)

        steps = await write_many(lambda word: step(memory, parent, thought=word), STEPS)
        await call(memory, steps[-1])

        numbers = [added.step_number for added in (await trace_is(memory, parent)).steps]
        expect.equal(numbers, sorted(set(numbers)), "`step_number` must rise strictly")

    async def test_tool_calls(self, memory: Subject) -> None:
        """SPEC-5.7.7: Over 1,024 calls in one step, and over 100 tools, are kept and counted."""
        parent, only = await first_step(memory)
        another = await step(memory, parent, action="try every tool")

        others = await write_many(lambda word: call(memory, another, f"try_{word}"), TOOLS)
        calls = await write_many(
            lambda word: call(memory, only, arguments={"word": word}), beside=TOOLS
        )

        await trace_is(memory, parent)
        await counts_are(memory, "search", total=len(calls), successful=len(calls), failed=0)
        await totals_are(memory, {"search": len(calls), **{c.tool_name: 1 for c in others}})

    @declared(assumes=["traversal"])
    async def test_depth(self, memory: Subject) -> None:
        """SPEC-5.7.8: A large `depth` is followed to its end, or refused."""
        chain = await entities(memory, *phrases(14))
        for index in range(1, len(chain)):
            await link(memory, chain[index - 1], chain[index])

        await neighbours_are(memory, chain[0], chain[1:4], depth=3)
        for depth in (4, 6, 12):
            reach = chain[1 : depth + 1]
            await expect.unless_refused(neighbours_are(memory, chain[0], reach, depth=depth))


class TestLengths:
    async def test_content(self, memory: Subject) -> None:
        """SPEC-5.7.9: Very long content is kept whole and searched to its end, or refused."""
        written = [await say(memory, f"{long_text(9_990)} saffron")]
        for content in (long_text(70_000), huge_text(), f"{KEYWORD} {'🎉' * 17_000}"):
            if message := await expect.unless_too_large(say(memory, content)):
                written.append(message)

        await conversation_is(memory, written)
        with cross_check():
            expect.members("search_messages", await search(memory), written)
            expect.hit(
                "search_messages, for the last word,", await search(memory, "saffron"), written[0]
            )
        memory.note_choice("Very long content", "kept" if len(written) == 4 else "refused")

    @declared(assumes=["metadata"])
    async def test_metadata(self, memory: Subject) -> None:
        """SPEC-5.7.10: Large or deep metadata is kept whole, or refused."""
        written = [await say(memory, KEYWORD, metadata=nested(4))]
        for metadata in large_objects():
            if message := await expect.unless_too_large(say(memory, KEYWORD, metadata=metadata)):
                written.append(message)

        await conversation_is(memory, written)
        with cross_check():
            expect.members("search_messages", await search(memory), written)

    async def test_ids_and_names(self, memory: Subject) -> None:
        """SPEC-5.7.11: Long ids and names that differ at the end stay apart, or are refused."""

        parent, only = await first_step(memory)
        for length in (60, 300, 1_100):
            ids = [f"tck-{'x' * length}{ending}" for ending in "ab"]
            attempt = expect.unless_too_large if length > ORDINARY_LENGTH else _accepted
            said = {key: await attempt(fill(memory, 1, key)) for key in ids}
            named = [await attempt(entity(memory, key)) for key in ids]
            liked = [await attempt(preference(memory, key, KEYWORD)) for key in ids]
            started = [await attempt(trace(memory, KEYWORD, key)) for key in ids]
            for key in ids:
                await attempt(call(memory, only, key))

            await conversations_are(memory, {key: kept for key, kept in said.items() if kept})
            for added in filter(None, named):
                await looked_up(memory, added)
            for stored in filter(None, liked):
                hits = await memory.search_preferences(KEYWORD, category=stored.category)
                expect.members("search_preferences in a long category", hits, [stored])
            for opened in filter(None, started):
                await traces_are(memory, [opened], opened.session_id)
        await trace_is(memory, parent)
        await totals_are(memory, {used.tool_name: 1 for used in only.tool_calls})

    async def test_long_term_text(self, memory: Subject) -> None:
        """SPEC-5.7.12: Long descriptions, preferences and facts are kept whole, or refused."""
        names = iter(phrases(2 * (len(LENGTHS) + 1)))

        for added in await at_each_length(lambda text: entity(memory, next(names), "EVENT", text)):
            await looked_up(memory, added)
        with cross_check():
            await at_each_length(lambda text: fact(memory, text, text, text))
        with cross_check():
            for liked in await at_each_length(lambda t: preference(memory, next(names), t, t)):
                find = partial(memory.search_preferences, category=liked.category)
                # The start of a long text may be too weak a match, and the whole too long a query.
                hits = await find(liked.preference[:2_000]) or await expect.unless_too_large(
                    find(liked.preference)
                )
                if hits is not None:
                    expect.members("search_preferences", hits, [liked])

    @declared(assumes=["metadata", "traversal"])
    async def test_relationships_and_merges(self, memory: Subject) -> None:
        """SPEC-5.7.14: Large properties, types and canonical names are kept whole, or refused."""
        ada, *others = await entities(memory, *phrases(10))
        await link(memory, ada, others[0], "KNOWS", nested(4))

        linked = others[:1]
        for other, properties in zip(others[1:], large_objects(), strict=False):
            if await expect.unless_too_large(link(memory, ada, other, "KNOWS", properties)):
                linked.append(other)
        await neighbours_are(memory, ada, linked)
        long_type = "KNOWS_" * 50
        if await expect.unless_too_large(link(memory, ada, others[0], long_type)):
            await neighbours_are(memory, ada, others[:1], relationship_type=long_type)
        if isolates_faults(memory):
            await looked_up(memory, ada)
        name = long_text(LENGTHS[0])
        with cross_check():
            if await expect.unless_too_large(merge(memory, others[-1], ada, name)):
                read = await looked_up(memory, ada)
                expect.given("get_entity_by_name", read, canonical_name=name)

    async def test_reasoning_text(self, memory: Subject) -> None:
        """SPEC-5.7.13: Long tasks, steps, outcomes and tool calls are kept whole, or refused."""
        parent, only = await first_step(memory)

        written = await at_each_length(lambda text: trace(memory, text))
        await at_each_length(lambda t: step(memory, parent, thought=t, action=t, observation=t))
        await at_each_length(lambda text: call(memory, only, result=text, error=text))
        for value in large_objects():
            await expect.unless_too_large(call(memory, only, arguments=value, result=value))
        await expect.unless_too_large(call(memory, only, result=huge_text()))
        for started in written:
            await expect.unless_too_large(complete(memory, started, started.task, True))

        for started in (parent, *written):
            await trace_is(memory, started)
        with cross_check():
            await traces_are(memory, [parent, *written])
