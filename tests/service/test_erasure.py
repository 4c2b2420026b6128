"""What a call removes or replaces is in none of the store's files once it returns."""

import asyncio
import random
import re
import sqlite3
from contextlib import closing

import pytest

from graphtck.service.sqlite import database
from tests.service.helpers import as_after_a_crash, cli, on_disk, say, unsynced


async def fill(memory):
    """Each erasing call, by the text that it must erase."""
    [message] = await say(memory, "deleted-text" * 1000)
    await say(memory, "cleared-text", session="cleared-session")
    a, b, twin = [await memory.add_entity(n, "X", description=f"{n}-about") for n in "abc"]
    await memory.add_relationship(a.id, b.id, "R", properties={"k": "replaced-property"})
    await memory.add_relationship(twin.id, b.id, "R", properties={"k": "merged-property"})
    await memory.add_fact("a", "b", "wiped-text")
    trace = await memory.start_trace("s", "task")
    await memory.complete_trace(trace.id, outcome="replaced-outcome")
    return {
        "deleted-text": lambda memory: memory.delete_message(message.id),
        "cleared-text": lambda memory: memory.clear_session("cleared-session"),
        "cleared-session": lambda memory: memory.clear_session("cleared-session"),
        "a-about": lambda memory: memory.add_entity("a", "X", description="new"),
        "c-about": lambda memory: memory.merge_duplicate_entities(twin.id, a.id),
        "merged-property": lambda memory: memory.merge_duplicate_entities(twin.id, a.id),
        "replaced-property": lambda memory: memory.add_relationship(a.id, b.id, "R"),
        "replaced-outcome": lambda memory: memory.complete_trace(trace.id),
        "wiped-text": lambda memory: memory.clear_all_data(),
    }


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("which", range(9))
async def test_each_erasing_call(path, which, restart):
    async with unsynced(path) as memory:
        text, erase = list((await fill(memory)).items())[which]
        if restart:
            await memory.teardown()
            await memory.setup()
        assert text.encode() in on_disk(path)
        await erase(memory)
        assert text.encode() not in on_disk(path)


async def test_compacting_removes_the_scraps_of_rows_that_were_moved(path, capfd):
    chance = random.Random(0)
    async with unsynced(path) as memory:
        kept = await say(memory, *(f"<{n}>" * chance.randint(1, 30) for n in range(300)))
        chance.shuffle(kept)
        while len(kept) > 50:
            await memory.delete_message(kept.pop().id)
        assert (await asyncio.to_thread(cli, capfd, "store", "compact", "--store", path))[0] == 0
        held = set(re.findall(rb"<\d+>", on_disk(path)))
        assert held == {re.match(rb"<\d+>", message.content.encode())[0] for message in kept}
        assert await memory.search_messages(kept[0].content, limit=1) == kept[:1]


async def test_an_older_read_puts_it_off_until_that_ends(path, monkeypatch):
    monkeypatch.setattr(database, "ERASE_WAIT_SECONDS", 0)
    async with unsynced(path) as memory:
        [message] = await say(memory, "forgetme")
        with closing(sqlite3.connect(path, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM messages").fetchall()
            assert await memory.delete_message(message.id)
            crashed = as_after_a_crash(path)
        async with asyncio.timeout(60):
            while b"forgetme" in on_disk(path):
                await asyncio.sleep(0.02)
    assert b"forgetme" in on_disk(crashed)
    async with unsynced(crashed):
        assert b"forgetme" not in on_disk(crashed)
