"""A run inside a process that is not the kit's, which it leaves as it found it."""

import asyncio
import math
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from graphtck.errors import GraphTCKError, UsageError
from graphtck.memory.choosing import choose
from graphtck.memory.claims import PROFILES, TIERS, require_known
from graphtck.memory.run import run_suite
from graphtck.memory.summary import ask_for
from graphtck.memory.versions import NEWEST, SPEC_VERSIONS
from graphtck.results.report import Report
from graphtck.results.secrets import redact_report
from graphtck.support import exits


@dataclass
class Request:
    """The arguments of `check`. Raises `UsageError` for one that the command would refuse."""

    adapter: object
    store: str | Callable[..., Any] | None
    profiles: Sequence[str]
    tier: str | None
    spec: str | None
    only: Sequence[str]
    skip: Sequence[str]
    timeout_seconds: float
    wipe: bool

    def __post_init__(self) -> None:
        if self.adapter is None or (isinstance(self.adapter, str) and not self.adapter):
            raise UsageError("Name the adapter. The built-in one is 'builtin'.")
        if not (self.store is None or isinstance(self.store, str) or callable(self.store)):
            kind = type(self.store).__name__
            raise UsageError(f"store is a {kind}. Give the function or the class that builds it.")
        self.profiles = _words("profiles", self.profiles)
        self.only, self.skip = _words("only", self.only), _words("skip", self.skip)
        require_known("profile", self.profiles, PROFILES)
        require_known("tier", [] if self.tier is None else [self.tier], TIERS)
        require_known("spec", [] if self.spec is None else [self.spec], SPEC_VERSIONS)
        seconds = self.timeout_seconds
        if not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
            raise UsageError(f"timeout_seconds is {seconds!r}. Give a number above 0.")


def _words(name: str, given: object) -> list[str]:
    if isinstance(given, str):
        return [given]
    if not isinstance(given, Iterable):
        raise UsageError(f"{name} is {given!r:.60}. Give a list of names.")
    return [str(word) for word in given]


def judge_here(request: Request) -> Report:
    """Raises `GraphTCKError` if nothing could be judged, or if the kit itself is at fault."""
    spec = request.spec or NEWEST
    chosen = choose(spec, request.tier, request.only, False, request.skip, request.profiles)
    subject = {"adapter": request.adapter, "store": request.store}
    run = partial(run_suite, wipe=request.wipe, timeout_seconds=request.timeout_seconds)
    with _leaving_no_trace():
        report = _on_a_free_thread(lambda: run(chosen, spec, subject))
    if report.interrupted:
        raise KeyboardInterrupt
    report.gate.unearned = ask_for(report, request.tier, request.profiles)
    report = redact_report(report)
    if report.kit_fault or not any(case.judged for case in report.cases):
        raise GraphTCKError(report.stopped)
    return report


def _on_a_free_thread(run: Callable[[], Report]) -> Report:
    """This one, to which a store's connections may be bound, unless it is running an event loop."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1, "graphtck") as pool:
            return pool.submit(run).result()
    return run()


@contextmanager
def _leaving_no_trace() -> Iterator[None]:
    folder = os.getcwd()
    was_searched = folder in sys.path
    try:
        with exits.lent():
            yield
    finally:
        if folder in sys.path and not was_searched:
            sys.path.remove(folder)
