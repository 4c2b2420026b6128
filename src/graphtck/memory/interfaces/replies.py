"""Checks of the shape of what a framework's store gave."""

from typing import TypeVar

from pydantic import ValidationError

from graphtck.errors import BadReplyError

T = TypeVar("T")


def of_type(kind: type[T], reply: object) -> T:
    """The reply. Raises `BadReplyError` if it is of another type."""
    if not isinstance(reply, kind):
        raise BadReplyError(f"it gave the type {type(reply).__name__}, not {kind.__name__}")
    return reply


def malformed(error: ValidationError, reply: object) -> BadReplyError:
    """Names the first field that is wrong."""
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"])) or "the reply"
    return BadReplyError(f"{where}: {first['msg']}, in {reply!r:.200}")
