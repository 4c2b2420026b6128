"""The file: what is refused, what survives, and what those who share it see."""

import asyncio
import os
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from graphtck.errors import UnavailableError, UsageError
from graphtck.service import open_service
from graphtck.service.sqlite import database
from graphtck.service.sqlite.files import has_wal_race
from tests.service.helpers import as_after_a_crash, found, say, unsynced
from tests.service.imports import exported
from tests.support.tools import ROOT


def connect(path):
    return closing(sqlite3.connect(path, isolation_level=None))


async def refused(path, message):
    before = path.read_bytes() if path.is_file() else None
    with pytest.raises(UsageError, match=message):
        await open_service(path, embedder="keyword").setup()
    assert before is None or path.read_bytes() == before


async def test_what_is_not_a_store_is_refused_and_left_alone(path, tmp_path):
    await refused(tmp_path, "Cannot use the store")
    await refused(tmp_path / "absent" / "memory.db", "No such file")
    path.write_text("notes, not a database\n" * 20, encoding="utf-8")
    await refused(path, "not a database")
    with connect(tmp_path / "other.db") as db:
        db.execute("CREATE TABLE message (x)")
    await refused(tmp_path / "other.db", "another program's")


async def test_a_newer_schema_is_refused(path):
    async with open_service(path, embedder="keyword"):
        pass
    with connect(path) as db:
        db.execute("PRAGMA user_version = 3")
    await refused(path, "schema version 3")


@pytest.mark.parametrize("store", ["", ":memory:", "redis://localhost", "bolt://u:hush@localhost"])
def test_a_bad_location_is_refused(store):
    with pytest.raises(UsageError) as caught:
        open_service(store, embedder="keyword")
    assert "hush" not in str(caught.value)


async def test_the_file_is_private_and_forgets(tmp_path):
    path = tmp_path / "odd ?#%20 name.db"
    async with open_service(path, embedder="keyword") as memory:
        doomed, _ = await say(memory, "forgetme", "keepme")
        await memory.delete_message(doomed.id)
    assert list(tmp_path.iterdir()) == [path]
    assert os.name != "posix" or path.stat().st_mode & 0o777 == 0o600
    assert b"keepme" in path.read_bytes()
    assert b"forgetme" not in path.read_bytes()


@pytest.mark.parametrize("loop_seconds", [1e-4, 10])
async def test_each_index_follows_every_writer(path, monkeypatch, loop_seconds):
    # The short deadline interrupts calls at arbitrary points, and they start again in a thread.
    monkeypatch.setattr(database, "_LOOP_SECONDS", loop_seconds)
    chance, live = random.Random(0), []
    async with unsynced(path) as one, unsynced(path) as two:
        for number in range(600):
            memory, roll = chance.choice((one, two)), chance.random()
            if roll < 0.5:
                live += await say(memory, f"note {number}")
            elif roll < 0.8 and live:
                # Deleting the newest makes SQLite use its row number again.
                assert await memory.delete_message(live.pop(chance.choice((0, -1, -1))).id)
            elif roll < 0.81:
                await chance.choice((memory.clear_all_data, lambda: one.clear_session("s")))()
                live = []
            else:
                assert sorted(await found(memory, "note", limit=1000)) == sorted(
                    message.content for message in live
                )
                for message in live[-2:]:
                    assert await memory.search_messages(message.content, limit=1) == [message]


async def test_an_index_that_fell_behind_the_log_is_rebuilt(path, monkeypatch):
    monkeypatch.setattr("graphtck.service.sqlite.schema._CHANGES_KEPT", 3)
    async with unsynced(path) as one, unsynced(path) as two:
        messages = await say(one, *(f"note {number}" for number in range(10)))
        assert len(await found(two, "note")) == 10
        for message in messages[:-1]:
            await one.delete_message(message.id)
        with connect(path) as db:
            assert db.execute("SELECT count(*) FROM changes").fetchone() == (3,)
        assert await found(two, "note") == ["note 9"]


async def test_a_locked_file_holds_up_only_the_writers(memory, path, monkeypatch):
    await say(memory, "before")
    with connect(path) as db:
        db.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(say(memory, "after"))
        await asyncio.sleep(0.05)
        assert await found(memory, "before") == ["before"]
        assert not waiting.done()
        db.execute("COMMIT")
        await waiting
        monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
        db.execute("BEGIN IMMEDIATE")
        with pytest.raises(UnavailableError, match="locked"):
            await say(memory, "never")
    assert [m.content for m in (await memory.get_conversation("s")).messages] == ["before", "after"]


async def test_a_long_read_lets_the_event_loop_run(path):
    async with unsynced(path) as memory:
        for _ in range(300):
            await memory.add_message("s", "user", "x", metadata={"list": [[0.5]] * 500})
        reading = asyncio.create_task(memory.get_conversation("s"))
        await asyncio.sleep(0)
        assert not reading.done()
        assert len((await reading).messages) == 300


def test_which_releases_of_sqlite_have_the_race():
    assert all(map(has_wal_race, [(3, 40, 1), (3, 44, 5), (3, 45, 9), (3, 50, 6), (3, 51, 2)]))
    assert not any(map(has_wal_race, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 52, 0)]))


@pytest.mark.parametrize(("version", "warnings"), [((3, 51, 2), 1), ((3, 51, 3), 0)])
async def test_only_sharing_a_file_warns_of_the_race(path, monkeypatch, caplog, version, warnings):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    async with unsynced(path) as memory:
        await say(memory, "kept")
        async with unsynced(as_after_a_crash(path)):
            await exported(path)
            assert caplog.messages == []
        async with unsynced(path):
            assert ["3.51.3 or newer" in said for said in caplog.messages] == [True] * warnings


def test_no_statement_numbers_its_placeholders():
    """Python 3.12.0 to 3.12.3 take `?1` for a name, and warn."""
    for module in Path(database.__file__).parent.glob("*.py"):
        assert not re.search(r"\?\d", module.read_text(encoding="utf-8")), module


WRITER = """
import asyncio, sys
from graphtck.service import open_service

async def main(path, name):
    async with open_service(path, embedder="keyword") as memory:
        for number in range(40):
            await memory.add_message("s", "user", f"{name} {number}")
            await memory.add_entity(f"entity {number}", "OBJECT")

asyncio.run(main(*sys.argv[1:]))
"""


@pytest.mark.slow
async def test_processes_create_and_share_one_file(path):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, path, name]) for name in "xyz"]
    assert [writer.wait(300) for writer in writers] == [0, 0, 0]
    async with open_service(path, embedder="keyword") as memory:
        texts = [message.content for message in (await memory.get_conversation("s")).messages]
        assert [session.message_count for session in await memory.list_sessions()] == [120]
        assert len(await memory.search_entities("entity", limit=1000)) == 40
    for name in "xyz":
        assert [text for text in texts if name in text] == [f"{name} {n}" for n in range(40)]


@pytest.mark.slow
def test_a_kill_loses_no_acknowledged_write():
    command = [sys.executable, ROOT / "scripts/kill_service.py", "--rounds", "3"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.endswith(" 0 problems\n")
