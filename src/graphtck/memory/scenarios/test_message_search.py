"""Section 2.3: searching messages."""

from itertools import pairwise

from graphtck.contract.models import TCKMessage
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    AWKWARD_QUERY,
    KEYWORD,
    LOOKALIKE_SESSIONS,
    NESTED_METADATA,
    OTHER,
    QUERY,
    SESSION,
    THIRD,
    UNKNOWN_ID,
    UNKNOWN_SESSION,
    UNRELATED,
    WEAK_MATCHES,
)
from graphtck.memory.scenarios.fitting import allowed, allowed_ids, isolates_faults
from graphtck.memory.scenarios.messages import (
    delete,
    fill,
    interleave,
    say,
    say_each,
    search,
    store_holds,
)
from graphtck.memory.subject import Subject


async def _plant(memory: Subject) -> tuple[TCKMessage, list[TCKMessage], list[TCKMessage]]:
    """The best match for QUERY, with weak matches and unrelated messages on both sides of it."""
    unrelated = await say_each(memory, UNRELATED[:3])
    weak = await say_each(memory, WEAK_MATCHES[:2])
    best = await say(memory, QUERY)
    weak += await say_each(memory, WEAK_MATCHES[2:])
    unrelated += await say_each(memory, UNRELATED[3:])
    return best, weak, unrelated


async def _add_and_delete(memory: Subject) -> None:
    for message in await say_each(memory, [QUERY] * 5):
        await delete(memory, message)


async def _head_is(memory: Subject, kept: list[TCKMessage]) -> None:
    for session_id in (None, SESSION):
        hits = await search(memory, QUERY, session_id=session_id, limit=2)
        expect.found("search_messages(limit=2) after removals", hits, kept)


class TestSearchMessages:
    async def test_finds_matches(self, memory: Subject) -> None:
        """SPEC-2.3.1: A shared word is found at threshold 0, and the best match comes first."""
        best, weak, unrelated = await _plant(memory)

        hits = await search(memory, QUERY)
        expect.best_first("search_messages", hits, best)
        expect.includes("search_messages(threshold=0)", hits, [best, *weak])
        expect.among("search_messages", hits, [best, *weak, *unrelated])
        expect.hit("search_messages", hits, best)
        expect.includes("search_messages(threshold=0)", await search(memory), [best, *weak])
        for message in (unrelated[0], unrelated[-1]):
            expect.best_first("search_messages", await search(memory, message.content), message)
        twin = await say(memory, QUERY, OTHER)
        head = (await search(memory, QUERY))[:2]
        expect.found("the head of search_messages, for two equal texts,", head, [best, twin])
        awkward = await say(memory, AWKWARD_QUERY)
        expect.best_first("search_messages", await search(memory, AWKWARD_QUERY), awkward)
        choice = "returned" if len(hits) > 1 + len(weak) else "left out"
        memory.note_choice("Unrelated messages at threshold 0", choice)

    async def test_session_filter(self, memory: Subject) -> None:
        """SPEC-2.3.2: `session_id` keeps out every other session, and applies before `limit`."""
        for session_id in allowed_ids(memory, LOOKALIKE_SESSIONS):
            await say(memory, QUERY, session_id)
        extras = allowed(memory, role="assistant", metadata={"turn": 1})
        own = [await say(memory, WEAK_MATCHES[0], **extras)]
        own.append(await say(memory, WEAK_MATCHES[1]))
        await say_each(memory, [QUERY] * 6, OTHER)

        source = f"search_messages(session_id={SESSION!r})"
        for limit in (ALL, 2):
            expect.found(source, await search(memory, QUERY, session_id=SESSION, limit=limit), own)
        expect.some_of(source, await search(memory, QUERY, session_id=SESSION, limit=1), own, 1)
        hits = await search(memory, QUERY, session_id=SESSION)
        expect.hit(source, hits, own[0], ["content", "role", "metadata"])
        for threshold in (0.3, 0.7) if memory.traits.threshold else ():
            hits = await memory.search_messages(QUERY, session_id=SESSION, threshold=threshold)
            expect.among(f"{source} at threshold {threshold}", hits, own)
        hits = await search(memory, QUERY, session_id=UNKNOWN_SESSION)
        expect.found("search_messages in an unknown session", hits, [])

    async def test_limit(self, memory: Subject) -> None:
        """SPEC-2.3.3: `limit` gives exactly that many hits, and defaults to 10."""
        written = await interleave(memory, {SESSION: 7, OTHER: 6})
        both = written[SESSION] + written[OTHER]

        for limit in (2, 5, 12, 13):
            hits = await search(memory, limit=limit)
            expect.some_of(f"search_messages(limit={limit})", hits, both, limit)
        hits = await search(memory, session_id=SESSION, limit=3)
        expect.some_of("search_messages(limit=3) in one session", hits, written[SESSION], 3)
        hits = await memory.search_messages(KEYWORD, threshold=0.0)
        expect.some_of("search_messages with the default limit", hits, both, 10)
        if memory.traits.threshold:
            passing = await memory.search_messages(KEYWORD, limit=ALL, threshold=0.1)
            hits = await memory.search_messages(KEYWORD, limit=2, threshold=0.1)
            source = "search_messages(limit=2, threshold=0.1)"
            expect.some_of(source, hits, passing, min(2, len(passing)))

    @declared(assumes=["threshold"])
    async def test_no_match_at_a_high_threshold(self, memory: Subject) -> None:
        """SPEC-2.3.4: Raising `threshold` gives a subset; at 0.99 unrelated messages give `[]`."""
        unrelated = await say_each(memory, UNRELATED[:4])
        await say_each(memory, UNRELATED[4:], OTHER)
        expect.best_first("search_messages", await search(memory, UNRELATED[1]), unrelated[1])

        for session_id in (None, SESSION):
            hits = await memory.search_messages(QUERY, session_id=session_id, threshold=0.99)
            expect.found("search_messages(threshold=0.99) among unrelated messages", hits, [])

        await say_each(memory, [WEAK_MATCHES[0], QUERY, WEAK_MATCHES[1]])
        results = [
            (threshold, await memory.search_messages(QUERY, limit=ALL, threshold=threshold))
            for threshold in (0.0, 0.2, 0.4, 0.6, 0.8, 0.99)
        ]
        for (low, wider), (high, narrower) in pairwise(results):
            source = f"search_messages at threshold {high}, compared with {low},"
            expect.among(source, narrower, wider)

    async def test_limit_of_one(self, memory: Subject) -> None:
        """SPEC-2.3.5: A limit of 1 gives the best match alone."""
        best, _, _ = await _plant(memory)

        for session_id in (None, SESSION):
            hits = await search(memory, QUERY, session_id=session_id, limit=1)
            expect.best_first("search_messages(limit=1)", hits, best)
            expect.found("search_messages(limit=1)", hits, [best])

    async def test_empty_store(self, memory: Subject) -> None:
        """SPEC-2.3.6: An empty store gives `[]`."""
        expect.found("search_messages on an empty store", await search(memory), [])
        written = await fill(memory, 2)
        expect.found("search_messages", await search(memory), written)

        await memory.clear_all_data()

        expect.found("search_messages after clear_all_data", await search(memory), [])

    async def test_every_session_is_searched(self, memory: Subject) -> None:
        """SPEC-2.3.7: Without `session_id`, all sessions are searched and ranked together."""
        first = await say(memory, WEAK_MATCHES[0], OTHER)
        best = await say(memory, QUERY)
        last = await say(memory, WEAK_MATCHES[1], THIRD)
        await search(memory, QUERY, session_id=THIRD)

        hits = await search(memory, QUERY)
        expect.found("search_messages without a session", hits, [first, best, last])
        expect.best_first("search_messages without a session", hits, best)

    @declared(assumes=["threshold"])
    async def test_threshold_drops_the_worst_first(self, memory: Subject) -> None:
        """SPEC-2.3.8: A threshold removes the worst hits, never the best."""
        best, _, _ = await _plant(memory)
        await say(memory, WEAK_MATCHES[0], OTHER)
        expect.best_first("search_messages", await search(memory, QUERY), best)

        for threshold in (0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1.0):
            hits = await memory.search_messages(QUERY, limit=ALL, threshold=threshold)
            source = f"search_messages(threshold={threshold})"
            if hits:
                expect.best_first(source, hits, best)
            if threshold >= 0.99:
                expect.among(source, hits, [best])

    @declared(assumes=["threshold"])
    async def test_default_threshold(self, memory: Subject) -> None:
        """SPEC-2.3.9: `threshold` defaults to 0.7."""
        best, _, _ = await _plant(memory)
        expect.best_first("search_messages", await search(memory, QUERY), best)

        for query in (QUERY, KEYWORD, "homemade marzipan needs"):
            explicit = await memory.search_messages(query, limit=ALL, threshold=0.7)
            default = await memory.search_messages(query, limit=ALL)
            expect.found("search_messages with the default threshold of 0.7", default, explicit)

    async def test_filter_under_many_better_matches(self, memory: Subject) -> None:
        """SPEC-2.3.10: A session's weak match is found under 120 better ones elsewhere."""
        await say_each(memory, [QUERY] * 60, OTHER)
        own = await say(memory, WEAK_MATCHES[0])
        await say_each(memory, [QUERY] * 60, THIRD)

        hits = await search(memory, QUERY, session_id=SESSION, limit=1)
        expect.found(f"search_messages(session_id={SESSION!r}, limit=1)", hits, [own])

    async def test_removed_messages_take_no_place(self, memory: Subject) -> None:
        """SPEC-2.3.11: Removed messages use up none of the limit."""
        if not isolates_faults(memory):
            await say_each(memory, [QUERY] * 5, OTHER)
            kept = await say_each(memory, WEAK_MATCHES[:2])
            await _add_and_delete(memory)
            await memory.clear_session(OTHER)
            await _head_is(memory, kept)
            return

        # A store may have either way to remove, so each is tried before anything depends on it.
        kept = await say_each(memory, WEAK_MATCHES[:2])
        await _head_is(memory, kept)
        with cross_check():
            await memory.clear_session(OTHER)
            await say_each(memory, [QUERY] * 5, OTHER)
            await memory.clear_session(OTHER)
            await _head_is(memory, kept)
        with cross_check():
            await expect.unless_refused(memory.delete_message(UNKNOWN_ID))
            await _add_and_delete(memory)
            await _head_is(memory, kept)

    async def test_limit_keeps_the_best(self, memory: Subject) -> None:
        """SPEC-2.3.12: Every hit is ranked, not only the first, and a limit cuts off the worst."""
        best = []
        for weak, unrelated in zip(WEAK_MATCHES, UNRELATED, strict=False):
            await say_each(memory, [unrelated, weak])
            best.append(await say(memory, QUERY))
        await say(memory, UNRELATED[-1])

        for limit in (len(best), len(best) + 2, ALL):
            hits = await search(memory, QUERY, limit=limit)
            expect.found(f"the head of search_messages(limit={limit})", hits[: len(best)], best)

    async def test_query_is_plain_text(self, memory: Subject) -> None:
        """SPEC-2.3.13: Quotes, operators and wildcards in a query are plain text."""
        message = await say(memory, QUERY)

        for syntax in ('"', "it's", "(", "[a-", "*", "%", "\\", "NOT", "AND", "a:b", "-x ^ ~ ? /"):
            query = f"{KEYWORD} {syntax}"
            expect.found(f"search_messages({query!r})", await search(memory, query), [message])

    async def test_other_scripts(self, memory: Subject) -> None:
        """SPEC-2.3.14: Text in any script, with spaces or without, is found by equal text."""
        texts = [
            "我喜欢喝绿茶",
            "завтра будет дождь",
            "ねこがすきです",
            "ผมชอบกินข้าวผัด",
            "مرحبا بالعالم",
        ]
        await say(memory, UNRELATED[0])
        written = await say_each(memory, texts)
        await say(memory, UNRELATED[1])

        for message in written:
            hits = await search(memory, message.content)
            expect.best_first(f"search_messages({message.content!r})", hits, message)

    async def test_search_changes_nothing(self, memory: Subject) -> None:
        """SPEC-2.3.15: A search shows every write before it, and changes nothing."""
        first = await say(memory, WEAK_MATCHES[0], **allowed(memory, metadata=NESTED_METADATA))
        expect.found("search_messages", await search(memory, QUERY), [first])
        scored = allowed(memory, metadata={"similarity": "high", "score": 7})
        best = await say(memory, QUERY, **scored)

        for _ in range(2):
            hits = await search(memory, QUERY)
            expect.members("search_messages, repeated after a write,", hits, [first, best])
        with cross_check():
            await store_holds(memory, {SESSION: [first, best]})
