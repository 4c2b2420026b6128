"""The sessions of the OpenAI Agents SDK, as a subject."""

import asyncio
import hashlib
import os
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import deepcopy
from typing import Any, ClassVar
from unittest.mock import patch

from graphtck.contract.models import TCKConversation, TCKMessage
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import BadReplyError, UsageError
from graphtck.memory.guard import OWN_PREFIX
from graphtck.memory.interfaces.adapter import NO_ID, NO_TIME, InterfaceAdapter
from graphtck.memory.interfaces.replies import of_type
from graphtck.memory.interfaces.written import Key
from graphtck.memory.scenarios.data import SESSION
from graphtck.support.errors_text import describe
from graphtck.support.loading import import_extra, refusing

Item = dict[str, Any]
_LONG_ID = 80
"""With a scope put in, a longer one might pass the 100 characters that a store has to take."""
_OPEN_SESSIONS = 16
_OPEN_FILES = (65_536, 10_240)
"""The second is the most that macOS may allow."""


class Sessions:
    """The four calls of `Session`. `copy` picks one of several objects for the same session id."""

    def __init__(self, adapter: InterfaceAdapter, objects: "Objects") -> None:
        self._adapter, self._objects = adapter, objects

    async def add_items(self, session_id: str, items: list[Item], copy: int = 0) -> None:
        scoped = _scoped(session_id, self._adapter.scope)
        with self._adapter.written.writing((scoped,)):
            await self._objects.call(scoped, copy, "add_items", deepcopy(items))

    async def get_items(
        self, session_id: str, limit: int | None = None, copy: int = 0
    ) -> list[Any]:
        given = {} if limit is None else {"limit": limit}
        return deepcopy(of_type(list, await self._call(session_id, copy, "get_items", **given)))

    async def pop_item(self, session_id: str, copy: int = 0) -> Any:
        return deepcopy(await self._call(session_id, copy, "pop_item"))

    async def clear_session(self, session_id: str, copy: int = 0) -> None:
        await self._call(session_id, copy, "clear_session")

    async def _call(self, session_id: str, copy: int, method: str, **options: object) -> Any:
        scoped = _scoped(session_id, self._adapter.scope)
        return await self._objects.call(scoped, copy, method, **options)


class Objects:
    """The objects that stand for sessions, each of which may hold a connection."""

    def __init__(self, adapter: InterfaceAdapter, make: Callable[[str], Awaitable[Any]]) -> None:
        self._transcript, self._make = adapter.transcript, make
        self.may_close = False
        """Whether the one that has been idle for longest is closed, to make room for another."""
        self._open: dict[tuple[str, int], Any] = {}
        self._busy: Counter[tuple[str, int]] = Counter()
        self._making = asyncio.Lock()

    async def get(self, session_id: str, copy: int = 0) -> Any:
        key = session_id, copy
        async with self._making:
            if key in self._open:
                self._open[key] = self._open.pop(key)
                return self._open[key]
            if self.may_close and len(self._open) >= _OPEN_SESSIONS:
                for idle in [each for each in self._open if not self._busy[each]][:1]:
                    await self.close(*idle)
            self._open[key] = await self._make(session_id)
            return self._open[key]

    async def call(
        self, session_id: str, copy: int, method: str, /, *args: object, **options: object
    ) -> Any:
        self._busy[session_id, copy] += 1
        try:
            session = await self.get(session_id, copy)
            return await self._transcript.call(session, method, *args, **options)
        finally:
            self._busy[session_id, copy] -= 1

    async def close(self, session_id: str, copy: int) -> None:
        await self._transcript.release(self._open.pop((session_id, copy)))


class OpenAIAgentsAdapter(InterfaceAdapter):
    """`store` takes a session id, and gives a `Session`. The default is `SQLiteSession`."""

    interface = package = "openai-agents"
    speaks: ClassVar = {"add_message": "add_items", "get_conversation": "get_items"}
    tck_traits = StoreTraits(message_ids=False, timestamps=False, metadata=False)
    native: Sessions

    async def open(self) -> None:
        quiet = patch.dict(os.environ, OPENAI_AGENTS_DISABLE_TRACING="1")
        self.transcript.exits.enter_context(quiet)
        self.transcript.exits.enter_context(_many_open_files())
        if self.store is None:
            import_extra("agents", self.interface)
            factory = self.transcript.imported("agents:SQLiteSession")
            rest = [self.path("sessions.db")]
        else:
            factory, rest = self.factory(), []

        async def make(session_id: str) -> Any:
            session = await self.transcript.open("session", factory, session_id, *rest)
            if hasattr(session, "close"):
                self.transcript.close_with(session, "close")
            return session

        self._objects = Objects(self, make)
        self.native = Sessions(self, self._objects)
        self._said: list[Item] = []
        probe = _scoped(SESSION, f"{self.scope}-probe")
        with refusing(f"--store cannot make the session {probe!r}"):
            first = await self._objects.get(probe)
        self.require(first, "add_items", "get_items", "pop_item", "clear_session")
        self.name = f"{type(first).__name__} ({self.interface})"
        # Asked once, so that nothing is written between a kill and the reads that follow it.
        if not (answer := self.folder / "may-close").exists():
            answer.write_text("yes" if await self._outlives_its_objects(probe) else "")
        self._objects.may_close = bool(answer.read_text())

    async def _outlives_its_objects(self, session_id: str) -> bool:
        """Whether a new object finds a session's items, once the others are closed."""
        objects, items = self._objects, [{"role": "user", "content": "probe"}]
        try:
            with self.written.writing((session_id,)):
                await objects.call(session_id, 0, "add_items", deepcopy(items))
            is_one = await objects.get(session_id, 0) is await objects.get(session_id, 1)
            if is_one or await objects.call(session_id, 1, "get_items") != items:
                return False
        except Exception:
            return False  # The scenarios will say what is wrong.
        try:
            for copy in (0, 1):
                await objects.close(session_id, copy)
            return bool(await objects.call(session_id, 0, "get_items") == items)
        except Exception as error:
            raise UsageError(
                f"Closing a session, and reading through a new one, raised {describe(error)}\n"
                "The kit closes sessions as it goes, so close must leave open what they share."
            ) from None

    async def erase(self) -> None:
        self._said.clear()
        await super().erase()

    async def remove(self, key: Key) -> None:
        await self._objects.call(key[0], 0, "clear_session")

    async def holds(self, key: Key) -> bool:
        return bool(await self._objects.call(key[0], 0, "get_items"))

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        item = {"role": role, "content": content}
        self._said.append(item)
        await self.native.add_items(session_id, [item])
        return _message(item)

    async def get_conversation(
        self, session_id: str, *, limit: int | None = None
    ) -> TCKConversation:
        messages = [_message(item) for item in await self.native.get_items(session_id, limit)]
        return TCKConversation(
            id=NO_ID, session_id=session_id, messages=messages, created_at=NO_TIME
        )

    async def clear_session(self, session_id: str) -> None:
        # A malformed id, such as 0 or "", can name a session of the user's: "0", or a default one.
        if not str(session_id).startswith(OWN_PREFIX):
            held = await self.native.get_items(session_id)
            if any(item not in self._said for item in held):
                raise ValueError("the session holds items that this run did not write")
        await self.native.clear_session(session_id)


def _scoped(session_id: str, scope: str) -> str:
    """The id that the store gets, under which no earlier run has left anything."""
    if not (isinstance(session_id, str) and session_id.startswith(OWN_PREFIX)):
        return session_id
    if len(session_id) <= _LONG_ID:
        return f"{scope}-{session_id.removeprefix(OWN_PREFIX)}"
    # It keeps its length and its end, and ids that began alike still do.
    start = hashlib.sha256(ascii((scope, session_id[: len(scope)])).encode()).hexdigest()
    return (OWN_PREFIX + start)[: len(scope)] + session_id[len(scope) :]


@contextmanager
def _many_open_files() -> Iterator[None]:
    """Thousands of sessions may have to stay open, with files, and a shell often allows 1,024."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            from resource import RLIM_INFINITY, RLIMIT_NOFILE, getrlimit, setrlimit

            soft, hard = getrlimit(RLIMIT_NOFILE)
            for most in _OPEN_FILES:
                wanted = most if hard == RLIM_INFINITY else min(most, hard)
                with suppress(ValueError, OSError):
                    if 0 <= soft < wanted:
                        setrlimit(RLIMIT_NOFILE, (wanted, hard))
                        stack.callback(setrlimit, RLIMIT_NOFILE, (soft, hard))
                    break
        yield


def _message(item: object) -> TCKMessage:
    match item:
        case {"role": str(role), "content": str(content)}:
            return TCKMessage(id=NO_ID, role=role, content=content, timestamp=NO_TIME)
    raise BadReplyError(f"it gave the item {item!r:.200}, which lacks its role or its text")
