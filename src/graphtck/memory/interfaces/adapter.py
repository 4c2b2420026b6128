"""The base of the adapters that come with graphtck for frameworks' interfaces."""

import os
import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager, ExitStack, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar
from uuid import UUID, uuid4

from graphtck.contract.adapter import BaseAdapter
from graphtck.errors import UnavailableError, UsageError
from graphtck.memory.interfaces.sources import Source, imported
from graphtck.memory.interfaces.transcript import Transcript
from graphtck.memory.interfaces.written import Key, Written
from graphtck.results.text import visible
from graphtck.support.errors_text import describe
from graphtck.support.exits import say
from graphtck.support.loading import load

SCRATCH_VARIABLE = "GRAPHTCK_SCRATCH"
"""Names the adapter's folder, where that has to outlive its process."""
NO_ID, NO_TIME = UUID(int=0), datetime.fromtimestamp(0, UTC)
"""Placeholders, for the fields that a trait takes away."""

Store = str | Callable[..., Any]
"""What `--store` gave or, from Python, the function itself."""


class InterfaceAdapter(BaseAdapter):
    """Reaches a store through `self.transcript` alone, and erases only what is in `self.written`.

    A subclass has the contract's methods that its interface promises. It never sorts, filters,
    counts or traverses for the store.
    """

    interface: ClassVar[str]
    """The name of its part, its profile and its extra."""
    package: ClassVar[str]
    """The distribution that defines the interface."""
    speaks: ClassVar[Mapping[str, str]]
    """What the interface calls each method of the contract, where that differs."""
    native: Any
    """The interface's own calls, as async methods. Its own scenarios take this as their tool."""

    folder: Path
    written: Written
    scope: str
    """A name that is new for each scenario, so that no other data lies under it."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store
        self.transcript = Transcript()
        self.name, self.version = self.interface, "unknown"
        self._scratch: ExitStack | None = None
        self._left_behind = ""

    async def open(self) -> None:
        """Import the framework, make the store, and set `native` and `name`."""
        raise NotImplementedError

    async def remove(self, key: Key) -> None:
        """Remove from the store what was written under one key of `written`."""
        raise NotImplementedError

    async def holds(self, key: Key) -> bool:
        """False if a read shows that nothing is under the key. Asked only if `remove` raised."""
        return True

    async def erase(self) -> None:
        """Try each key. Those that may still hold data stay in `written`, and are an error."""
        errors: dict[Key, Exception] = {}
        for key in self.written:
            try:
                await self.remove(key)
            except Exception as error:
                if not self.written.was_refused(key) and await self._may_hold(key):
                    errors[key] = error
        self.written.keep_only(errors)
        if errors:
            key, raised = next(iter(errors.items()))
            more = f" and {len(errors) - 1:,} more" if len(errors) > 1 else ""
            raise UnavailableError(
                f"What the run wrote under {key!r:.200}{more} is still in the store, "
                f"since erasing it raised {describe(raised)}"
            )

    async def _may_hold(self, key: Key) -> bool:
        with suppress(Exception):
            return await self.holds(key)
        return True

    async def setup(self) -> None:
        if self._scratch:
            return
        self._scratch = ExitStack()
        self.folder = Path(
            os.environ.get(SCRATCH_VARIABLE)
            or self._scratch.enter_context(tempfile.TemporaryDirectory(prefix="graphtck-"))
        )
        statement = "folder = stack.enter_context(tempfile.TemporaryDirectory())"
        source = Source("folder", header=["import tempfile"], statement=statement)
        self.transcript.sources.note(self.folder, source)
        self.written = Written(self.folder / "written.jsonl")
        kept = self.folder / "scope"
        self._enter_scope(kept.read_text("ascii") if kept.exists() else "")
        await self.open()
        if self.store is None:
            self.version = version(self.package)

    async def teardown(self) -> None:
        if self._left_behind:  # No report tells of the last erasure.
            say(visible(self._left_behind))
        with self._scratch or ExitStack():
            self._scratch = None
            await self.transcript.exits.aclose()

    async def clear_all_data(self) -> None:
        try:
            await self.erase()
        except UnavailableError as error:
            self._left_behind = str(error)
            raise
        self._left_behind = ""

    def begin_scenario(self) -> None:
        self.transcript.restart()
        self._enter_scope()

    def _enter_scope(self, name: str = "") -> None:
        self.scope = name or f"tck-{uuid4().hex[:12]}"
        (self.folder / "scope").write_text(self.scope, "ascii")

    def path(self, name: str) -> str:
        """Where a default store keeps a file or a folder."""
        return self.transcript.spelled(str(self.folder / name), f"{{}} + '/{name}'", self.folder)

    def factory(self) -> Callable[..., Any]:
        """The function that `--store` names. Raises `UsageError` if it is none."""
        if callable(self.store):
            return self.store
        module, _, path = (reference := str(self.store)).partition(":")
        if not (module and path):
            raise UsageError(f"--store is {reference!r}. Give it as module:attr.")
        found = load(reference, "")
        if not callable(found):
            raise UsageError(
                f"--store {reference} is a {type(found).__name__}. "
                "Name a function or a class that builds the store."
            )
        source = imported(module, path)
        source.header = ["import sys", "sys.path.insert(0, '')", *source.header]
        function: Callable[..., Any] = self.transcript.sources.note(found, source)
        return function

    def require(self, made: object, *methods: str) -> None:
        """Raises `UsageError` unless what the factory made has these methods."""
        if lacking := [name for name in methods if not callable(getattr(made, name, None))]:
            if isinstance(made, AbstractContextManager | AbstractAsyncContextManager):
                hint = "If it only manages the store, have it yield the store."
            else:
                hint = f"Is it meant for --adapter {self.interface}?"
            raise UsageError(
                f"--store gave a {type(made).__name__}, which lacks {', '.join(lacking)}. {hint}"
            )

    def lacks(self, method: str) -> bool:
        return getattr(type(self), method) is getattr(BaseAdapter, method)

    def in_its_words(self, text: str) -> str:
        """A sentence of the kit's, with the interface's names for the contract's methods."""
        return re.sub(rf"\b({'|'.join(self.speaks)})\b", lambda name: self.speaks[name[0]], text)


def other_ends(own: str, edges: Iterable[tuple[str, str]]) -> list[str]:
    """Where the edges that a store gave for one entity lead, each once."""
    return list(dict.fromkeys(end for edge in edges for end in edge if end != own))
