"""Keeps code that is judged inside this process from choosing the process's exit status."""

import atexit
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, NoReturn

from graphtck.support.errors_text import describe

CATCHING: ContextVar[bool] = ContextVar("catching", default=False)
"""True where the kit catches `SystemExit`, so that `os._exit` may become one."""

_BENEATH_OS: Any = sys.modules[os.name]
"""`posix` or `nt`, which has `_exit` too."""
_NO_VERDICT = 2
_LINGER_SECONDS = 3


class _Exit:
    """Stands in for `os._exit` for good, since exit hooks and threads outlive a run."""

    def __init__(self) -> None:
        self.really = os._exit
        self.pid = os.getpid()
        self.verdict: int | None = None

    def __call__(self, status: int) -> NoReturn:
        __tracebackhide__ = True
        if os.getpid() != self.pid:
            self.really(status)
        if CATCHING.get():
            raise SystemExit(status)
        if self.verdict is None:
            say(f"The run has no result: os._exit({status}) was called in its process.")
        self.leave(status % 256 or (_NO_VERDICT if self.verdict is None else self.verdict))

    def leave(self, status: int) -> NoReturn:
        with suppress(OSError, ValueError):
            sys.stdout.flush()
        self.really(status)


def hold() -> None:
    """From now on `os._exit(0)` cannot pass for success, and a thread's crash takes one line."""
    if not isinstance(os._exit, _Exit):
        os._exit = _BENEATH_OS._exit = _Exit()
    _shorten_tracebacks()


@contextmanager
def lent() -> Iterator[None]:
    """Undoes a `hold` in the block, for a process that has other work after the run."""
    before = os._exit, _BENEATH_OS._exit, threading.excepthook, sys.unraisablehook
    try:
        yield
    finally:
        os._exit, _BENEATH_OS._exit, threading.excepthook, sys.unraisablehook = before


def record(status: int) -> None:
    """The run is over, and a later `os._exit(0)` gives this status."""
    if isinstance(os._exit, _Exit):
        os._exit.verdict = status
        atexit.register(_shorten_tracebacks)  # pytest puts Python's own hooks back as it ends.


def settle(status: int) -> None:
    """The command is about to end with this status, even if threads would go on for ever."""

    def watch(exit_: _Exit) -> None:
        time.sleep(_LINGER_SECONDS)
        others = set(threading.enumerate()) - {threading.main_thread()}
        if names := sorted(thread.name for thread in others if not thread.daemon):
            say(f"Not waiting for threads that the subject left running: {names}")
            exit_.leave(status)

    record(status)
    if isinstance(os._exit, _Exit):
        threading.Thread(target=watch, args=(os._exit,), daemon=True).start()


def say(text: str) -> None:
    with suppress(OSError, ValueError):
        print(f"graphtck: {text}", file=sys.stderr, flush=True)


def say_raised(where: str, error: BaseException) -> None:
    line = describe(error)
    say(f"{where} raised {line if line.isprintable() else ascii(line)}")


def _shorten_tracebacks() -> None:
    if threading.excepthook is threading.__excepthook__:
        threading.excepthook = lambda crash: _crashed("A thread", crash)
    if sys.unraisablehook is sys.__unraisablehook__:
        sys.unraisablehook = lambda crash: _crashed("An exit hook or a finalizer", crash)


def _crashed(where: str, crash: Any) -> None:
    if crash.exc_value is not None:
        say_raised(where, crash.exc_value)
