"""The reference, as the process that checks sees it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from graphtck.cypher.adapter import CrashError, LimitError
from graphtck.cypher.connect import EngineSource
from graphtck.cypher.workers.isolation import launched
from graphtck.cypher.workers.worker import Limits, Worker
from graphtck.errors import UnavailableError
from graphtck.porting.reference.inputs import Statement, Transaction
from graphtck.porting.reference.session import Reference
from graphtck.porting.samples import MILLISECOND, Facts, Variation

_T = TypeVar("_T")
_SOURCE = EngineSource(f"{Reference.__module__}:{Reference.__name__}")
_LEAST_SECONDS = 30


class ReferenceRun:
    """Calls methods of `Reference`. That keeps its own limits, so a breakdown ends the check."""

    def __init__(self, worker: Worker, seconds: float, import_dir: Path | None) -> None:
        self._worker, self.seconds, self._import_dir = worker, seconds, import_dir
        self._salts = count()

    def __call__(self, method: Callable[..., _T], *arguments: Any) -> _T:
        try:
            return self._worker.call(method, *arguments)
        except (CrashError, LimitError) as error:
            raise UnavailableError(f"The reference engine broke down: {error}") from None

    def own_way(self) -> Variation:
        # Not every engine could be given a copy of a finer time.
        return Variation(0, time.time_ns() // MILLISECOND * MILLISECOND, next(self._salts))

    def set_up(self, setup: Sequence[Transaction]) -> list[tuple[Statement, Facts]]:
        """Begin anew with this script, which is known to run. Returns what it committed."""
        self(Reference.begin, self.seconds, self._import_dir)
        done = []
        for transaction in setup:
            self(Reference.begin_undoable)
            for each in transaction.statements:
                facts = self(Reference.describe, each.text, each.parameters)
                self(Reference.keep, each.text, each.parameters, self.own_way())
                done += [(each, facts)] * transaction.committed
            self(Reference.end_undoable, not transaction.committed)
        return done


@contextmanager
def open_reference(seconds: float, import_dir: Path | None) -> Iterator[ReferenceRun]:
    # A short limit is meant for the engines, and the reference is slower than most.
    seconds = max(seconds, _LEAST_SECONDS)
    with launched(_SOURCE, Limits(4 * seconds), wipe=False) as worker:
        yield ReferenceRun(worker, seconds, import_dir)
