"""Keeps the command's output open, although code that is judged in this process may close it."""

import os
import sys
from contextlib import suppress

_SPARES: dict[str, tuple[int, str]] = {}


def keep() -> None:
    """Set aside a copy of each standard stream. Only for a process that is the kit's own."""
    for name in ("stdout", "stderr"):
        with suppress(AttributeError, OSError, ValueError):
            stream = getattr(sys, name)
            _SPARES[name] = os.dup(stream.fileno()), stream.encoding


def mend() -> None:
    """Put the copy in the place of a stream that is closed, or that now leads elsewhere."""
    for name, (spare, encoding) in _SPARES.items():
        with suppress(AttributeError, OSError, ValueError):
            if os.path.sameopenfile(getattr(sys, name).fileno(), spare):
                continue
        stream = os.fdopen(os.dup(spare), "w", 1, encoding, "backslashreplace")
        setattr(sys, name, stream)
