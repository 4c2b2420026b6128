"""Section 5.4: finding traces of similar tasks."""

from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    AWKWARD_QUERY,
    CLOSE_MATCH,
    OTHER,
    QUERY,
    SESSION,
    THIRD,
    UNRELATED,
    WEAK_MATCHES,
)
from graphtck.memory.scenarios.traces import complete, finished, listing_is, step, trace
from graphtck.memory.subject import Subject


class TestSimilarTraces:
    async def test_finds_similar_tasks(self, memory: Subject) -> None:
        """SPEC-5.4.1: Similar tasks are found, best first, and by default only successful ones."""
        others = [await finished(memory, QUERY, success=False)]
        hits = await memory.get_similar_traces(QUERY)
        expect.found("get_similar_traces, when no trace has succeeded,", hits, [])
        won = [await finished(memory, task, OTHER) for task in (UNRELATED[0], WEAK_MATCHES[0])]
        best = await finished(memory, QUERY)
        others += [await trace(memory), await complete(memory, await trace(memory), "no verdict")]
        won += [await finished(memory, task, THIRD) for task in (WEAK_MATCHES[1], UNRELATED[1])]

        for limit in (ALL, 1):
            hits = await memory.get_similar_traces(QUERY, limit=limit)
            expect.among("get_similar_traces, for successful traces,", hits, [best, *won])
            expect.best_first("get_similar_traces", hits, best)
        close = await memory.get_similar_traces(CLOSE_MATCH)
        expect.hit("get_similar_traces", close, best)
        expect.steady("get_similar_traces", close, hits)
        hits = await memory.get_similar_traces(UNRELATED[0])
        expect.best_first("get_similar_traces", hits, won[0])
        hits = await memory.get_similar_traces(QUERY, limit=ALL, success_only=False)
        expect.includes("get_similar_traces(success_only=False)", hits, [best, others[0]])
        twin = await finished(memory, QUERY, OTHER)
        head = (await memory.get_similar_traces(QUERY))[:2]
        expect.found("the head of get_similar_traces, for two equal tasks,", head, [best, twin])
        awkward = await finished(memory, AWKWARD_QUERY)
        hits = await memory.get_similar_traces(AWKWARD_QUERY)
        expect.best_first("get_similar_traces", hits, awkward)

    async def test_limit(self, memory: Subject) -> None:
        """SPEC-5.4.2: `limit` gives exactly that many traces, the best ones, and defaults to 5."""
        await finished(memory, UNRELATED[0])
        equals = [await finished(memory, QUERY) for _ in range(7)]
        await finished(memory, UNRELATED[1])

        for limit in (1, 3, 6, 7):
            hits = await memory.get_similar_traces(QUERY, limit=limit)
            expect.some_of(f"get_similar_traces(limit={limit})", hits, equals, limit)
        hits = await memory.get_similar_traces(QUERY)
        expect.some_of("get_similar_traces with the default limit", hits, equals, 5)

    async def test_empty_store(self, memory: Subject) -> None:
        """SPEC-5.4.3: An empty store gives `[]`."""
        hits = await memory.get_similar_traces(QUERY)
        expect.found("get_similar_traces on an empty store", hits, [])
        written = await finished(memory, QUERY)
        expect.found("get_similar_traces", await memory.get_similar_traces(QUERY), [written])

        await memory.clear_all_data()

        hits = await memory.get_similar_traces(QUERY, success_only=False)
        expect.found("get_similar_traces after clear_all_data", hits, [])

    async def test_success_only(self, memory: Subject) -> None:
        """SPEC-5.4.5: `success_only` keeps the successful traces; without it, all are searched."""
        written = [
            await finished(memory, QUERY, success=False),
            await finished(memory, QUERY, OTHER),
            await trace(memory, QUERY, THIRD),
            await complete(memory, await trace(memory), "no verdict"),
        ]

        hits = await memory.get_similar_traces(QUERY, success_only=True)
        listing_is("get_similar_traces(success_only=True)", hits, [written[1]])
        hits = await memory.get_similar_traces(QUERY, success_only=False)
        listing_is("get_similar_traces(success_only=False)", hits, written)
        hits = await memory.get_similar_traces(QUERY, limit=2, success_only=False)
        expect.some_of("get_similar_traces(limit=2, success_only=False)", hits, written, 2)

    async def test_filter_under_many_better_matches(self, memory: Subject) -> None:
        """SPEC-5.4.6: A successful trace is found under 120 better matches that are not."""
        for _ in range(10):
            await finished(memory, QUERY, success=False)
        won = await finished(memory, CLOSE_MATCH)
        for _ in range(110):
            await trace(memory)

        hits = await memory.get_similar_traces(QUERY, limit=1)
        expect.found("get_similar_traces(limit=1, success_only=True)", hits, [won])

    async def test_hits_are_current(self, memory: Subject) -> None:
        """SPEC-5.4.7: A hit shows the trace as it is now."""
        written = await trace(memory, QUERY, SESSION)
        expect.found("get_similar_traces", await memory.get_similar_traces(QUERY), [])
        hits = await memory.get_similar_traces(QUERY, success_only=False)
        listing_is("get_similar_traces(success_only=False)", hits, [written])

        await step(memory, written, thought="ponder")
        await complete(memory, written, "baked", True)

        hits = await memory.get_similar_traces(QUERY)
        listing_is("get_similar_traces after complete_trace", hits, [written])

    async def test_any_task_is_found(self, memory: Subject) -> None:
        """SPEC-5.4.8: A task in any script, or with punctuation, is found by equal text."""
        tasks = (
            UNRELATED[0],
            "预订去上海的火车票",
            "купить свежий хлеб",
            'fix "parse(*',
            UNRELATED[1],
        )
        written = [await finished(memory, task) for task in tasks]

        for won in written:
            hits = await memory.get_similar_traces(won.task)
            expect.best_first(f"get_similar_traces({won.task!r})", hits, won)
