"""Measures and ends a child process together with those that it started."""

import signal
from contextlib import suppress
from subprocess import Popen

import psutil


def describe_exit(status: int | None) -> str:
    """How a process ended, as the rest of a sentence."""
    if status is None:
        return "closed its output"
    with suppress(ValueError):
        return f"was killed by {signal.Signals(-status).name}"
    return f"exited with status {status}"


def resident_bytes(process: Popen[bytes]) -> int:
    total = 0
    for member in _family(process):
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
