"""What the judge does differently for a framework's interface."""

import functools
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from graphtck.contract.methods import METHODS
from graphtck.memory.failures import (
    CallFailed,
    NoAnswer,
    NoOrder,
    OutsideTraits,
    ScenarioFailure,
    Unkillable,
    Unsupported,
)
from graphtck.memory.interfaces.adapter import InterfaceAdapter
from graphtck.memory.interfaces.script import script
from graphtck.memory.manner import Manner
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.results.report import Case


class Native:
    """An adapter's `native`, whose calls fail as those of the contract do."""

    def __init__(self, adapter: InterfaceAdapter, memory: Subject) -> None:
        self._native, self._transcript, self._memory = adapter.native, adapter.transcript, memory

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._native, name)
        return functools.partial(self._call, name, found) if callable(found) else found

    async def _call(
        self, name: str, method: Callable[..., Awaitable[Any]], /, *args: Any, **kwargs: Any
    ) -> Any:
        before = len(self._transcript.lines)
        try:
            return await self._memory.attempt(name, lambda: method(*args, **kwargs))
        except Unsupported:
            # An adapter may know of a limit, but a store cannot leave out what it has promised.
            if any(line.raised for line in self._transcript.lines[before:]):
                raise CallFailed(f"{name} is not implemented.") from None
            raise


class InterfaceManner(Manner):
    def __init__(self, adapter: InterfaceAdapter, timeout_seconds: float) -> None:
        self._adapter, self._timeout_seconds = adapter, timeout_seconds

    def lacks(self, method: str) -> bool:
        return method in METHODS and self._adapter.lacks(method)

    def is_inherent(self, lack: Unsupported) -> bool:
        return isinstance(lack, OutsideTraits | Unkillable) or self.lacks(lack.method)

    def begin(self, memory: Subject) -> dict[str, object]:
        self._adapter.begin_scenario()
        memory.on_start_over = self._adapter.transcript.restart
        return {self._adapter.interface: Native(self._adapter, memory)}

    async def explain(self, case: Case, calls: list[RecordedCall], why: ScenarioFailure) -> None:
        """In the interface's words, with a script that ends by emptying the store."""
        words, transcript = self._adapter.in_its_words, self._adapter.transcript
        case.message, case.title = words(case.message), words(case.title)
        if isinstance(why, NoOrder):
            case.expected, case.observed = words(case.expected), words(case.observed)
        made = list(transcript.lines)
        if not isinstance(why, NoAnswer):
            with suppress(ScenarioFailure):
                await Subject(self._adapter, self._timeout_seconds).clear_all_data()
        case.reproduce = script(made, transcript.lines[len(made) :], findings(case))
        case.reproduce_language = "python"


def findings(case: Case) -> list[str]:
    """What a failure's script prints at its end."""
    sides = [f"Expected: {case.expected}", f"Observed in that run: {case.observed}"]
    return [f"{case.id}: {case.message}", *(sides if case.expected or case.observed else [])]
