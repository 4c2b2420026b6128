"""Makes SIGTERM, like Ctrl-C, leave time to clean up."""

import asyncio
import signal
import threading
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


@contextmanager
def sigterm_as_sigint() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def run_interruptibly(coroutine: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, where either signal cancels the coroutine and raises `KeyboardInterrupt`."""
    with sigterm_as_sigint():
        return asyncio.run(coroutine)
