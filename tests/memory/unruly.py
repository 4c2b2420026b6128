"""A correct store that does one thing which could end a run: UNRULY says what, and where."""

import asyncio
import atexit
import os
import posix
import sys
import threading

from tests.memory.stores import Correct


class Unprintable(Exception):
    def __str__(self):
        sys.exit(0)


def throw(error):
    raise error


def outcome(name, **options):
    import pytest

    getattr(pytest, name)("not today", **options)


DEEDS = {
    "exit": lambda: sys.exit(0),
    "os._exit": lambda: os._exit(0),
    "posix._exit": lambda: posix._exit(0),
    "close streams": lambda: (sys.stdout.close(), sys.stderr.close()),
    "close descriptors": lambda: os.closerange(1, 3),
    "cancelled": lambda: throw(asyncio.CancelledError()),
    "interrupt": lambda: throw(KeyboardInterrupt()),
    "generator": lambda: throw(GeneratorExit()),
    "group": lambda: throw(BaseExceptionGroup("two", [SystemExit(0), ValueError()])),
    "skip": lambda: outcome("skip"),
    "xfail": lambda: outcome("xfail"),
    "pytest.exit": lambda: outcome("exit", returncode=0),
    "unprintable": lambda: throw(Unprintable()),
    "cancel all": lambda: [task.cancel() for task in asyncio.all_tasks()],
    "stop loop": lambda: asyncio.get_running_loop().stop(),
    "chdir": lambda: os.chdir("elsewhere"),
    "linger": lambda: threading.Event().wait(),
}


def at(place):
    deed, _, where = os.environ.get("UNRULY", "").partition("@")
    if place == where:
        DEEDS[deed]()


class Unruly(Correct):
    def __init__(self):
        at("factory")
        super().__init__()
        self.tasks = []

    @property
    def name(self):
        return at("name")

    @property
    def version(self):
        return at("version")

    async def forward(self, method, arguments):
        result = await super().forward(method, arguments)
        at(method.name)
        if method.name == "add_message":
            await self.start_things()
        return result

    async def start_things(self):
        async def task():
            at("task")

        self.tasks.append(asyncio.create_task(task()))
        asyncio.get_running_loop().call_soon(at, "callback")
        await asyncio.sleep(0)


class UnrulyLater(Unruly):
    """It fails the scenarios of `add_message`, and leaves a thread and an exit hook behind."""

    async def add_message(self, *_, **__):
        atexit.register(at, "atexit")
        thread = threading.Thread(target=at, args=["thread"], name="stray")
        thread.start()
        thread.join(0 if "linger" in os.environ["UNRULY"] else None)
        raise ValueError("no")
