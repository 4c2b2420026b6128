"""A store file of format 1, as the first release wrote it, on its way to the newest."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from graphtck.errors import UnavailableError, UsageError
from graphtck.service import open_service
from graphtck.service.records import Kind
from graphtck.service.sqlite import SQLiteStore, migrations, schema
from graphtck.service.sqlite.opening import OpenFile
from graphtck.service.store import opened
from tests.service import imports
from tests.service.helpers import say, unsynced
from tests.support.tools import GRAPHTCK, ROOT, in_process

RELEASED = ROOT / "tests/release/b16d54f/service"


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(RELEASED / "keyword.sqlite", tmp_path / "old.db"))


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


ADDED_IN_2 = {
    **dict.fromkeys(("user_id", "user_score", "confirmed")),
    "workspace": 0,
    "tie": 0,
    "metadata": "{}",
    "merged_from": "[]",
}


def rows(path):
    """Every stored value, vectors and row numbers included, whichever the format."""
    is_old = version(path) == 1
    tables = [*Kind, "alias"] if is_old else [*schema.TABLES.values(), "aliases"]
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        found = [db.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall() for table in tables]
        embedder = tuple(db.execute("SELECT * FROM embedder").fetchone())
    return embedder, [[{**ADDED_IN_2, **row} for row in table] for table in found]


async def upgrade(path):
    async with opened(SQLiteStore(path, durable=False)):
        pass


async def test_every_value_is_kept_and_the_tables_are_those_of_a_new_store(tmp_path, monkeypatch):
    monkeypatch.setattr(migrations, "_MOVED_AT_ONCE", 2)
    old = shutil.copy(RELEASED / "vectors.sqlite", tmp_path)
    before = rows(old)
    await upgrade(old)
    await upgrade(tmp_path / "new.db")

    assert (version(old), rows(old)) == (schema.VERSION, before)
    assert all(before[1])
    listing = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert sql(old, listing) == sql(tmp_path / "new.db", listing)


def test_the_steps_reach_the_newest_format_and_each_older_one_can_be_read():
    assert list(migrations.STEPS) == list(range(2, schema.VERSION + 1))
    assert list(migrations.VIEWS) == list(range(1, schema.VERSION))


@pytest.mark.slow
async def test_a_kill_at_any_point_loses_nothing(tmp_path):
    pytest.importorskip("resource")
    store = RELEASED / "vectors.sqlite"
    command = [sys.executable, "-m", "tests.service.migrating", store, tmp_path]
    killed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    before, copies = rows(shutil.copy(store, tmp_path)), killed.stdout.splitlines()

    assert sum("at_statement" in copy for copy in copies) > 15
    assert sum("at_byte" in copy for copy in copies) > 5
    for copy in copies:
        assert rows(copy) == before
        await upgrade(copy)
        assert (rows(copy), sql(copy, "PRAGMA integrity_check")) == (before, [("ok",)])


@pytest.mark.slow
def test_processes_that_open_it_at_once_upgrade_it_once(old):
    command = [*GRAPHTCK, "keys", "create", "--store", old, "--workspace", "ada"]
    before = rows(old)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    runs = [subprocess.Popen(command, **pipes) for _ in range(3)]
    said = [run.communicate(timeout=300)[1] for run in runs]

    assert [run.returncode for run in runs] == [0, 0, 0], said
    assert "".join(said).count("from format 1 to 2") == 1
    assert (rows(old), sql(old, "SELECT count(*) FROM keys")) == (before, [(3,)])


async def test_those_who_waited_for_the_lock_find_it_upgraded(old, caplog, monkeypatch):
    vetted, real, loop = asyncio.Semaphore(0), OpenFile._upgrade, asyncio.get_running_loop()

    def announced(file):
        loop.call_soon_threadsafe(vetted.release)
        real(file)

    monkeypatch.setattr(OpenFile, "_upgrade", announced)
    before = rows(old)
    with closing(sqlite3.connect(old, isolation_level=None)) as lock:
        lock.execute("BEGIN IMMEDIATE")
        both = asyncio.gather(upgrade(old), upgrade(old))
        for _ in range(2):
            await vetted.acquire()
    await both

    assert (caplog.text.count("from format 1 to 2"), rows(old)) == (1, before)


async def test_a_full_disk_leaves_it_as_it_was(old):
    resource = pytest.importorskip("resource")
    limits, before = resource.getrlimit(resource.RLIMIT_FSIZE), old.read_bytes()
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), limits[1]))
    try:
        with pytest.raises(UnavailableError, match=r"not upgraded to format 2.* 1 MB free"):
            await upgrade(old)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert old.read_bytes() == before


async def test_what_only_reads_or_is_refused_leaves_it_as_it_was(old):
    class Another:
        dimensions, embed = 2, list

    before = old.read_bytes()
    assert await imports.exported(old) == imports.RELEASED.read_bytes()
    listed = await asyncio.to_thread(in_process, "keys", "list", "--store", old)
    assert (listed.returncode, listed.stdout) == (0, "")
    with pytest.raises(UsageError, match="written with the embedder keyword"):
        await open_service(old, embedder=Another()).setup()
    assert old.read_bytes() == before


async def test_a_half_imported_one_is_refused_until_the_import_is_run_again(old):
    sql(old, "CREATE TABLE unfinished_import (unused)")
    sql(old, "DELETE FROM tool_call")
    for use in (upgrade, imports.exported):
        with pytest.raises(UnavailableError, match=r"import .* has not finished"):
            await use(old)
    assert version(old) == 1

    await imports.load(old, imports.RELEASED.read_bytes())
    assert await imports.exported(old) == imports.RELEASED.read_bytes()


async def test_a_process_that_has_it_open_in_format_1_never_sees_another_workspace(old):
    reader = SQLiteStore(old)
    with closing(sqlite3.connect(old)) as released:
        async with opened(reader, reading=True), unsynced(old) as memory:
            await say(memory.workspace("ada"), "private")
            with pytest.raises(UnavailableError, match="upgraded the store's format"):
                await reader.workspace("default").sessions(10)
        for kind in Kind:
            with pytest.raises(sqlite3.OperationalError, match="no such table"):
                released.execute(f"SELECT * FROM {kind}")


async def test_messages_of_one_time_are_paged_after_an_upgrade(tmp_path):
    old = shutil.copy(RELEASED / "keyword.sqlite", tmp_path)
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("UPDATE message SET timestamp = 0")
    async with open_service(old, embedder="keyword") as memory:
        first, second = await memory.list_messages("trip")
        await memory.delete_message(first.id)
        assert await memory.list_messages("trip", cursor=first.cursor) == [second]
