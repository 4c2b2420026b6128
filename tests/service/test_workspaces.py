"""Workspaces in a SQLite file, from Python."""

import asyncio
import random
import re
import sqlite3
import tracemalloc
from contextlib import closing

import pytest

from graphtck.errors import ForbiddenError, InvalidInputError, UnavailableError, UsageError
from graphtck.service import open_service
from graphtck.service.embedders import Embedding
from graphtck.service.sqlite import SQLiteStore, database, indexes, search
from graphtck.service.transfer import reembed_store
from tests.release.stores import Trigrams
from tests.service import imports, isolation
from tests.service.helpers import cli, found, on_disk, say, unsynced
from tests.service.isolation import OWN, export_of
from tests.support.tools import need_extra


@pytest.fixture
async def memory(path):
    async with unsynced(path) as service:
        yield service


@pytest.mark.parametrize(
    "names", [("default", "ada", "bob"), ("ada", "default", "bob"), ("ada", "bob", "default")]
)
async def test_no_method_crosses(memory, path, names):
    await isolation.check_no_method_crosses(memory, path, *names)


async def test_no_method_crosses_with_vectors(path):
    need_extra("numpy", "service")
    async with unsynced(path, Trigrams()) as memory:
        names = ("ada", "bob", "default")
        await isolation.check_no_method_crosses(memory, path, *names, Embedding(Trigrams()))


@pytest.mark.parametrize("names", [("default", "ada"), ("ada", "bob")])
async def test_ranks_ignore_neighbours(memory, names):
    await isolation.check_ranks_ignore_neighbours(memory, *names)


async def test_neighbouring_turns_are_lifted(memory):
    await isolation.check_neighbouring_turns_are_lifted(memory.workspace("ada"))


async def test_only_adding_creates_a_workspace(memory):
    await isolation.check_only_adding_creates(memory)


async def test_names_are_text(memory):
    await isolation.check_names_are_text(memory)


@pytest.mark.parametrize("name", ["", " a", "a ", "a\n", "a\0", "é", "x" * 201, None, 7])
def test_a_bad_name_is_refused(path, name):
    with pytest.raises(InvalidInputError, match="workspace: must be 1 to 200 printable ASCII"):
        unsynced(path).workspace(name)


async def test_a_workspace_is_open_as_long_as_its_service(memory):
    async with memory.workspace("ada") as ada:
        await say(ada, "hello")
    assert await found(ada.workspace("default"), "hello") == []
    assert await found(ada, "hello") == ["hello"]
    await memory.teardown()
    with pytest.raises(UnavailableError, match="not open"):
        await ada.list_sessions()


async def steps_of_a_transcript(path, monkeypatch, neighbours):
    """How many instructions SQLite runs for every call of the contract in one workspace."""
    await imports.load(path, export_of({"ada": OWN} | dict.fromkeys(neighbours, OWN)))
    steps, transact = [], database.Database._transact

    def counting(self, db, begin, work):
        def counted(db):
            db.set_progress_handler(lambda: steps.append(1), 1)
            return work(db)

        return transact(self, db, begin, counted)

    async with unsynced(path) as memory:
        with monkeypatch.context() as patch:
            patch.setattr(database, "_LOOP_SECONDS", 60)
            patch.setattr(database.Database, "_transact", counting)
            await isolation.transcript(memory.workspace("ada"))
    return len(steps)


async def test_no_call_reads_a_neighbour_s_rows(tmp_path, monkeypatch):
    few = await steps_of_a_transcript(tmp_path / "few.db", monkeypatch, ["default", "z"])
    crowd = ["default", *map(str, range(8))]
    many = await steps_of_a_transcript(tmp_path / "many.db", monkeypatch, crowd)
    assert many == few > 1000


async def test_a_neighbour_s_deletions_rebuild_no_index(path, monkeypatch):
    monkeypatch.setattr("graphtck.service.sqlite.schema._CHANGES_KEPT", 3)
    async with unsynced(path) as memory:
        ada, bob = memory.workspace("ada"), memory.workspace("bob")
        await say(ada, "note")
        await found(ada, "note")
        await say(bob, *"abcdefgh")
        await bob.clear_all_data()
        monkeypatch.setattr(search.TableSearch, "_reset", None)
        assert await found(ada, "note") == ["note"]


async def test_memory_stays_bounded_however_many_are_searched(memory, monkeypatch):
    monkeypatch.setattr(indexes, "KEPT_RECORDS", 200)
    await say(memory.workspace("0"), "first")

    async def search_in(numbers):
        for number in numbers:
            await found(memory.workspace(str(number)), "first")
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        early, late = await search_in(range(100)), await search_in(range(100, 600))
    finally:
        tracemalloc.stop()
    assert late - early < 100_000
    assert await found(memory.workspace("0"), "first") == ["first"]


@pytest.mark.parametrize("name", ["default", "ada"])
async def test_forgetting(memory, path, name):
    async with unsynced(path) as other:
        await isolation.check_forgetting(memory, other, path, name)


async def test_forgetting_default_is_a_wipe(path):
    async with open_service(path, embedder="keyword") as memory:
        with pytest.raises(ForbiddenError, match="--allow-wipe"):
            await memory.forget_workspace("default")


async def test_no_file_keeps_a_byte_of_a_forgotten_workspace(memory, path, capfd):
    """Deleting from interleaved rows makes SQLite move them, which leaves scraps."""
    chance, said = random.Random(0), []
    gone, kept = memory.workspace("gone-name"), memory.workspace("kept")
    _, key = await isolation.add_key(memory, "gone-name")
    for number in range(400):
        space, word = chance.choice([(gone, "gone"), (kept, "kept")])
        text = f"{word}-text{number} " * chance.randint(1, 20)
        said += [(space, m) for m in await say(space, text, session=f"{word}-session")]
        await space.add_entity(f"{word}-entity{number}", "X")
    for space, message in chance.sample(said, 100):
        await space.delete_message(message.id)
    assert await found(gone, "gone", threshold=0)
    before = await kept.get_conversation("kept-session")

    words = ("store", "forget", "--store", path, "--workspace", "gone-name")
    assert (await asyncio.to_thread(cli, capfd, *words))[0] == 0

    assert re.findall(b"gone-|%s" % key.sha256.encode(), on_disk(path)) == []
    assert await kept.get_conversation("kept-session") == before
    assert await found(gone, "gone", threshold=0) == []
    code, message = await asyncio.to_thread(cli, capfd, *words)
    assert (code, "has no workspace 'gone-name'" in message) == (2, True)


async def test_forgetting_that_could_not_finish_says_so_and_can_be_repeated(
    memory, path, monkeypatch
):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(database, "ERASE_WAIT_SECONDS", 0)
    await say(memory.workspace("ada"), "forgetme")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM messages").fetchall()
        with pytest.raises(UnavailableError, match=r"may still hold its text.*still reading"):
            await memory.forget_workspace("ada")
    monkeypatch.undo()
    assert await memory.forget_workspace("ada")
    assert b"forgetme" not in on_disk(path)
    assert not await memory.forget_workspace("ada")


async def test_workspaces_and_keys_travel_in_an_export(memory, path):
    await isolation.check_keys_travel(memory, path, path.with_name("copy.db"))


async def test_a_copy_of_a_store_that_once_had_a_key_is_not_open(memory, path):
    await isolation.add_key(memory, "ada")
    await memory.forget_workspace("ada")
    await imports.load(path.with_name("copy.db"), await imports.exported(path))
    async with unsynced(path.with_name("copy.db")) as copy:
        assert (await copy.store.is_keyed(), await copy.store.keys()) == (True, [])


KEY = (
    f'{{"kind":"key","sha256":"{"a" * 64}","scopes":["read"],'
    '"created_at":"2026-01-05T09:00:00+00:00"}\n'
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (export_of({"a": "", "b": ""}).replace(b'"b"', b'"a"'), "line 3: name: an earlier"),
        (export_of({"a ": ""}), "line 2: name: must be 1 to 200"),
        (export_of({"a": KEY, "b": KEY}), "line 5: sha256: an earlier key"),
        (export_of({"a": KEY.replace("read", "admin")}), "line 3: scopes"),
        (export_of({"a": KEY.replace("{", '{"workspace":"b",')}), "line 3: workspace"),
        (export_of({"a": OWN, "b": OWN.split("\n")[-2] + "\n"}), "no earlier step"),
        (export_of({"a": ""}).replace(b"keyed", b"Keyed"), 'must have "keyed"'),
        (export_of({"a": ""}).replace(b'"version":2', b'"version":1'), "line 2: kind"),
    ],
    ids=range(8),
)
async def test_a_bad_export_of_workspaces_is_refused(path, content, message):
    with pytest.raises(UsageError, match=message):
        await imports.load(path, content)
    assert not path.exists()


async def test_every_workspace_is_re_embedded(path):
    need_extra("numpy", "service")
    await imports.load(path, export_of({"ada": OWN, "bob": OWN}))
    await reembed_store(SQLiteStore(path), Embedding(Trigrams()))
    async with unsynced(path, Trigrams()) as memory:
        for name in ("ada", "bob"):
            assert await found(memory.workspace(name), "Iprefer windowseats")


async def test_no_removal_crosses(memory, path):
    await isolation.check_no_removal_crosses(memory, path, "default", "ada")
