"""Opens an engine in a worker process, behind the wipe guard."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from graphtck.cypher.adapter import EngineAdapter, Procedure, Result, Snapshot
from graphtck.cypher.connect import EngineSource
from graphtck.cypher.values import Value
from graphtck.cypher.workers import script
from graphtck.cypher.workers.recovery import Recovery, patience
from graphtck.cypher.workers.worker import START_SECONDS, Limits, Worker
from graphtck.errors import GraphTCKError, UnavailableError, UsageError
from graphtck.support.interrupt import sigterm_as_sigint, uninterrupted

_ANY_NODE = "MATCH (n) RETURN 1 AS found LIMIT 1"
_WIPE_SECONDS = 600


class IsolatedEngine(EngineAdapter):
    """An engine in a worker. A hang raises `LimitError` and a crash `CrashError`: then `reset`."""

    def __init__(self, worker: Worker) -> None:
        self._worker, self._recovery = worker, Recovery()
        info = worker.start()
        self.name, self.version, self.language = info.name, info.version, info.language
        self.blind_spots, self.shared = info.blind_spots, info.shared

    def reset(self) -> None:
        self._recovery.revive(self._worker)
        self._worker.call(script.reset, seconds=START_SECONDS)

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        return self._worker.call(script.run, query, parameters)

    def snapshot(self) -> Snapshot:
        return self._worker.call(script.snapshot)

    def define_procedure(self, procedure: Procedure) -> None:
        self._worker.call(script.define_procedure, procedure)


@contextmanager
def open_engine(
    reference: str | EngineSource, *, timeout_seconds: float, wipe: bool = False
) -> Iterator[EngineAdapter]:
    """An engine whose every call has a time limit. See `claimed`."""
    source = EngineSource(reference) if isinstance(reference, str) else reference
    with launched(source, Limits(timeout_seconds), wipe=wipe) as worker, claimed(worker, wipe=wipe):
        yield IsolatedEngine(worker)


@contextmanager
def launched(source: EngineSource, limits: Limits, *, wipe: bool) -> Iterator[Worker]:
    """A worker whose engine is starting, and is not touched yet. It ends with the block."""
    source = replace(source, timeout_seconds=limits.timeout_seconds)
    worker = Worker(replace(source, kept_schema=frozenset()) if wipe else source, limits)
    with sigterm_as_sigint():
        try:
            worker.launch()
            yield worker
        finally:
            worker.close()


@contextmanager
def claimed(worker: Worker, *, wipe: bool) -> Iterator[None]:
    """The wipe guard: a shared engine must be empty unless `wipe`, and is left empty."""
    info = worker.start()
    if not info.shared:
        yield
        return
    _claim(worker, wipe)
    if info.kept_schema:
        print(
            "graphtck: the database has constraints or indexes of its own, which can make cases "
            "fail. They are kept unless you pass --wipe.",
            file=sys.stderr,
        )
    try:
        yield
    finally:
        _leave_empty(worker)


def _claim(worker: Worker, wipe: bool) -> None:
    try:
        if wipe:
            worker.call(script.reset, seconds=_WIPE_SECONDS)
            return
        found = worker.call(script.run, _ANY_NODE, {}, seconds=START_SECONDS).rows
    except GraphTCKError as error:
        failed = (
            "erase the graph" if wipe else "tell whether the graph is empty, so it is untouched"
        )
        raise UnavailableError(f"Cannot {failed}: {error}") from None
    if found:
        raise UsageError(
            "The engine's graph holds data, and a run erases all of it. "
            "Name an empty database, or pass --wipe to erase this one."
        )


def _leave_empty(worker: Worker) -> None:
    with uninterrupted():
        try:
            # An engine that is still busy may not answer for a long time.
            seconds = patience(worker) if worker.suspect else START_SECONDS
            worker.start(seconds)
            worker.call(script.reset, seconds=seconds)
        except GraphTCKError as error:
            # The results so far are still wanted, so this is not raised.
            print(f"graphtck: the graph may still hold test data: {error}", file=sys.stderr)
