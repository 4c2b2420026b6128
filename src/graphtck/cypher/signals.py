"""Lets a run clean up after Ctrl-C and SIGTERM alike, and keeps a second one from spoiling that."""

import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any


def sigterm_interrupts() -> AbstractContextManager[None]:
    return _handling([signal.SIGTERM], signal.default_int_handler)


def uninterrupted() -> AbstractContextManager[None]:
    """For a clean-up that has a time limit of its own."""
    return _handling([signal.SIGINT, signal.SIGTERM], lambda *_: None)


@contextmanager
def _handling(signals: list[signal.Signals], handler: Any) -> Iterator[None]:
    on_main_thread = threading.current_thread() is threading.main_thread()
    before = {number: signal.signal(number, handler) for number in signals if on_main_thread}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)
