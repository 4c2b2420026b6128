"""Upgrades copies of a store of format 1, each in a process that dies at another point.

    python -m tests.service.migrating STORE FOLDER

It prints the copies' names. It forks, since starting Python would take most of the time.
"""

import asyncio
import itertools
import os
import resource
import shutil
import signal
import sys
from pathlib import Path

from graphtck.service.sqlite import SQLiteStore, database


def at_statement(number):
    """SIGKILL as that statement starts. The cache is so small that pages are on disk by then."""
    count, connect = itertools.count(1), database.Database._connect

    def connect_doomed(self):
        db = connect(self)
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(
            lambda _: next(count) == number and signal.raise_signal(signal.SIGKILL)
        )
        return db

    database.Database._connect = connect_doomed


def at_byte(number):
    """Death inside the write that would take a file past that size, as in a commit."""
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (number, number))


def was_killed(copy, doom, point):
    if not (child := os.fork()):
        doom(point)
        asyncio.run(SQLiteStore(copy, durable=False).open(None))
        os._exit(0)
    status = os.waitpid(child, 0)[1]
    assert os.WIFSIGNALED(status) or status == 0
    return os.WIFSIGNALED(status)


if __name__ == "__main__":
    store, folder = map(Path, sys.argv[1:])
    for doom, stride in [(at_statement, 13), (at_byte, 30_011)]:
        for point in itertools.count(stride, stride):
            copy = shutil.copy(store, folder / f"{doom.__name__}-{point}.db")
            if not was_killed(copy, doom, point):
                break
            print(copy, flush=True)
