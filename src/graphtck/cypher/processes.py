"""Measures and ends a child process together with those that it started."""

import signal
import time
from contextlib import suppress
from subprocess import Popen

import psutil

_CENSUS_SECONDS = 1.0


def describe_exit(status: int | None) -> str:
    """How a process ended, as the rest of a sentence."""
    if status is None:
        return "closed its output"
    with suppress(ValueError):
        return f"was killed by {signal.Signals(-status).name}"
    return f"exited with status {status}"


class MemoryGauge:
    """The resident memory of a process and its descendants, cheap enough to read often."""

    def __init__(self, process: Popen[bytes]) -> None:
        self._process = process
        self._members: list[psutil.Process] = []
        self._census_due = 0.0

    def read_bytes(self) -> int:
        # Finding descendants reads the entry of every process on the machine.
        if time.monotonic() > self._census_due:
            self._members = _family(self._process)
            self._census_due = time.monotonic() + _CENSUS_SECONDS
        total = 0
        for member in self._members:
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total


def kill_family(process: Popen[bytes]) -> None:
    for member in _family(process):
        with suppress(psutil.Error):
            member.kill()


def _family(process: Popen[bytes]) -> list[psutil.Process]:
    # The id of a process that has been waited for may be another's by now.
    if process.poll() is None:
        with suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            return [parent, *parent.children(recursive=True)]
    return []
