"""Runs a coroutine so that SIGTERM, like Ctrl-C, lets it clean up."""

import asyncio
import signal
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def run_interruptibly(coroutine: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, where either signal cancels the coroutine and raises `KeyboardInterrupt`."""
    if threading.current_thread() is not threading.main_thread():
        return asyncio.run(coroutine)
    before = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        return asyncio.run(coroutine)
    finally:
        signal.signal(signal.SIGTERM, before)
