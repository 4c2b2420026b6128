"""What the service's tests share."""

import shutil
import subprocess
import sys
from pathlib import Path
from uuid import UUID

from graphtck.cli.main import main
from graphtck.service import MemoryService
from graphtck.service.sqlite import SQLiteStore
from graphtck.support.process import started
from tests.support.tools import GRAPHTCK

NOBODY = UUID(int=1)
MINILM_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
VALUES = {
    "integers": [2**63 - 1, -(2**63), 2**53 + 1, 10**30, 0],
    "floats": [0.1, 1e-320, 1.7976931348623157e308, 1.0, -0.0],
    "empty": [{}, [], "", False, None, {"": {"null": None}}],
    "text": ["a\0b", "e\u0301 é", "\u2028\r\n", "🧑‍🚀", "007", "null", "2026-01-01T00:00:00Z"],
}


class Table:
    """An embedder that looks its vectors up."""

    def __init__(self, vectors, name="table"):
        self.vectors, self.name = vectors, name
        self.dimensions = len(next(iter(vectors.values())))

    async def embed(self, text):
        return self.vectors[text]


def unsynced(path, embedder=None):
    """A service for tests that write thousands of records."""
    return MemoryService(SQLiteStore(path, durable=False), embedder, allow_wipe=True)


def as_after_a_crash(path):
    """A copy of an open store and its log, in a folder of its own."""
    folder = path.with_name("crashed")
    folder.mkdir()
    shutil.copy(f"{path}-wal", folder)
    return Path(shutil.copy(path, folder))


def on_disk(path):
    """All of a store's files. Another process reads them, since closing one drops our locks."""
    files = map(str, path.parent.glob(f"{path.name}*"))
    code = "import sys\nfor f in sys.argv[1:]: sys.stdout.buffer.write(open(f, 'rb').read())"
    return subprocess.check_output([sys.executable, "-SI", "-c", code, *files])


def serving(path, *options, env=None):
    command = [*GRAPHTCK, "serve", "--store", str(path), "--embedder", "keyword", *options]
    return started(command, {"MEMORY_API_KEY": "", **(env or {})})


def cli(capfd, *words):
    """The exit code and the message of a command, run in this process."""
    code = main([str(word) for word in words])
    return code, capfd.readouterr().err


async def found(memory, query, **options):
    return [message.content for message in await memory.search_messages(query, **options)]


async def say(memory, *texts, session="s"):
    return [await memory.add_message(session, "user", text) for text in texts]
