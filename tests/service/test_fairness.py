"""No call holds up the others. A search is stopped half-way, so that no test needs a clock."""

import asyncio
import threading
import tracemalloc
from contextlib import asynccontextmanager

import pytest

from graphtck.errors import InvalidInputError
from graphtck.service.sqlite import database, search
from graphtck.service.sqlite.entries import term_digest, unpack
from graphtck.service.sqlite.word_index import WordIndex
from tests.service.helpers import found, say

SLOW = term_digest("slow")


@asynccontextmanager
async def stopped_in(monkeypatch, method, when, calls):
    """Runs `calls`, and the block while one of them is inside that method of the word index."""
    reached, go_on, real = threading.Event(), threading.Event(), getattr(WordIndex, method)

    def stopping(index, *arguments):
        if when(*arguments):
            reached.set()
            go_on.wait()
        return real(index, *arguments)

    monkeypatch.setattr(WordIndex, method, stopping)
    monkeypatch.setattr(database.Database, "_on_loop", leave_the_loop)
    running = asyncio.gather(*calls)
    try:
        assert await asyncio.to_thread(reached.wait, 60)
        async with asyncio.timeout(60):
            yield running
    finally:
        go_on.set()
        await running


def leave_the_loop(*_):
    raise database.TooSlow


async def test_searches_that_wait_for_an_index_hold_up_nothing_else(memory, monkeypatch):
    await say(memory, "slow")
    ada = await memory.add_entity("Ada", "PERSON")
    searches = [found(memory, "slow") for _ in range(50)]
    async with stopped_in(
        monkeypatch, "add", lambda _, terms: SLOW in unpack(terms[0]), searches
    ) as held:
        assert await memory.health() == {}
        await say(memory, "written meanwhile")
        assert len((await memory.get_conversation("s")).messages) == 2
        assert await memory.search_entities("Ada") == [ada]
    assert held.result() == [["slow"]] * 50


async def test_a_long_search_lets_others_search_and_write(memory, monkeypatch):
    monkeypatch.setattr(search, "_TURN_SECONDS", -1)
    monkeypatch.setattr(database, "ERASE_WAIT_SECONDS", 0)
    doomed, _ = await say(memory, "slow", "quick")
    turns = iter([False, True])

    def on_its_second_turn(weights, *_):
        return SLOW in weights and next(turns)

    async with stopped_in(
        monkeypatch, "groups", on_its_second_turn, [found(memory, "slow")]
    ) as held:
        await memory.delete_message(doomed.id)
        await say(memory, "quick too")
        assert await found(memory, "quick") == ["quick", "quick too"]
    assert held.result() == [["slow"]]


@pytest.mark.parametrize(("lists", "each"), [(1, 5_500_000), (2000, 2750)])
async def test_too_many_values_are_refused_without_being_copied(memory, lists, each):
    metadata = {"k": [[{}] * each] * lists}
    tracemalloc.start()
    try:
        with pytest.raises(InvalidInputError, match="more than 1,000,000 values"):
            await memory.add_message("s", "user", "x", metadata=metadata)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
