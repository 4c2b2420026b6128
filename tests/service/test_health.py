"""Stores that are full, corrupt, read-only or locked."""

import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from urllib.request import urlopen

import pytest

from graphtck.errors import UnavailableError
from graphtck.service.sqlite import database, health
from graphtck.support.process import started
from tests.service.helpers import as_after_a_crash, found, say, unsynced
from tests.service.imports import RELEASED, exported
from tests.support.servers import post
from tests.support.tools import GRAPHTCK, missing, need_program


async def test_a_full_store_is_unhealthy_until_there_is_room(memory):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, before[1]))
    try:
        with pytest.raises(UnavailableError):
            await say(memory, *["x" * 50_000] * 100)
        with pytest.raises(UnavailableError):
            await memory.health()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert await memory.health() == {}
    await say(memory, "room again")
    assert await found(memory, "room") == ["room again"]


@pytest.mark.parametrize(("place", "is_small"), [(0, False), (0.5, True)])
async def test_a_corrupt_store_is_unhealthy_before_any_call_fails(
    path, monkeypatch, place, is_small
):
    monkeypatch.setattr(health, "_CHECKED_WHOLE_BYTES", 2**30 * is_small)
    async with unsynced(path) as memory:
        await say(memory, *["x" * 3000] * 100)
    async with unsynced(path) as memory:
        assert await memory.health() == {}
        with path.open("r+b") as file:
            file.seek(int(path.stat().st_size * place) // 4096 * 4096)
            file.write(b"\xff" * 4096)
        with pytest.raises(UnavailableError, match=r"malformed|not a database"):
            await memory.health()


async def test_an_export_needs_no_write_lock(memory, path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    await say(memory, "committed")
    before = await exported(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("DELETE FROM messages")
        assert await exported(path) == before
        assert await memory.health() == {}


@pytest.fixture
def read_only():
    """Makes a folder read-only, and gives a command for which that holds, even under root."""
    if os.name != "posix":
        missing("POSIX permissions", "run on Linux or macOS")
    folders = []

    def protect(folder):
        folders.append(folder)
        for file in folder.iterdir():
            file.chmod(0o400)
        folder.chmod(0o500)
        if os.getuid():
            return GRAPHTCK
        setpriv = need_program("setpriv", "install util-linux")
        plain = [setpriv, "--bounding-set=-dac_override", "--inh-caps=-all"]
        if not subprocess.run([*plain, "touch", folder / "x"], capture_output=True).returncode:
            missing("A way to drop root's rights", "run as another user")
        return [*plain, *GRAPHTCK]

    yield protect
    for folder in folders:
        folder.chmod(0o700)


@pytest.mark.parametrize("left", ["nothing", "the log", "both files"])
async def test_an_export_from_a_read_only_folder_is_whole(path, read_only, left):
    async with unsynced(path) as memory:
        await say(memory, "only in the log")
        expected, copy = await exported(path), as_after_a_crash(path)
        if left == "both files":
            shutil.copy(f"{path}-shm", copy.parent)
    store = path if left == "nothing" else copy
    command = [*read_only(store.parent), "store", "export", "--store", store]
    done = subprocess.run(command, capture_output=True)
    assert done.stdout == expected, done.stderr


def test_a_read_only_store_of_format_1_is_exported(path, read_only):
    shutil.copy(RELEASED.with_suffix(".sqlite"), path)
    command = [*read_only(path.parent), "store", "export", "--store", path]
    done = subprocess.run(command, capture_output=True)
    assert done.stdout == RELEASED.read_bytes(), done.stderr


@pytest.mark.parametrize("is_old", [False, True])
async def test_a_read_only_store_is_served_and_says_so(path, read_only, is_old):
    shutil.copy(RELEASED.with_suffix(".sqlite"), path)
    if not is_old:
        async with unsynced(path):
            pass
    command = [*read_only(path.parent), "serve", "--store", str(path), "--embedder", "keyword"]
    with started(command, {"MEMORY_API_KEY": ""}) as server, urlopen(f"{server.url}/health") as got:
        assert json.load(got) == {"ok": True, "read_only": True}
        assert len(post(f"{server.url}/search_messages", {"query": "window"})[1]) == 2
        status, reply = post(f"{server.url}/start_trace", {"session_id": "s", "task": "t"})
        assert (status, "readonly" in reply["error"].replace("-", "")) == (503, True)
