"""The order of listed records, and the cursors that mark a place in it.

A cursor holds a record's time and id, and no number that the store counts. So it outlives its
record, and tells nothing of other workspaces.
"""

import base64
import hashlib
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from graphtck.errors import InvalidInputError
from graphtck.service import limits
from graphtck.service.records import Message

DEFAULT_LIMIT = 100
MAX_TIES = 1000
"""Of one conversation's messages, how many may be given the same time."""
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
TICK = timedelta(microseconds=1)
_PLACE = struct.Struct(">qI16s")


class Stamp(NamedTuple):
    """A time, and which one it is among the messages of a session that have that time."""

    time: datetime
    tie: int = 0


class Place(NamedTuple):
    stamp: Stamp
    id: UUID


@dataclass(frozen=True)
class Page:
    """Up to `limit` records that follow `after`. `listing` says whose cursors it takes."""

    listing: str
    limit: int
    newest_first: bool
    after: Place | None

    def cursor(self, stamp: Stamp, record_id: UUID) -> str:
        place = _PLACE.pack((stamp.time - EPOCH) // TICK, stamp.tie, record_id.bytes)
        return base64.urlsafe_b64encode(place + _seal(self.listing, place)).decode()


def _seal(listing: str, place: bytes) -> bytes:
    return hashlib.blake2b(place + listing.encode(), digest_size=5).digest()


def page(listing: str, limit: object, cursor: object, *, newest_first: bool = True) -> Page:
    """What a caller asks for. Raises `InvalidInputError`."""
    size = limits.optional(limits.limit, "limit", limit) or DEFAULT_LIMIT
    text = limits.optional(limits.text, "cursor", cursor)
    return Page(listing, size, newest_first, _place(listing, text) if text else None)


def _place(listing: str, cursor: str) -> Place:
    try:
        data = base64.urlsafe_b64decode(cursor)
        microseconds, tie, record_id = _PLACE.unpack_from(data)
        if data[_PLACE.size :] == _seal(listing, data[: _PLACE.size]):
            return Place(Stamp(EPOCH + microseconds * TICK, tie), UUID(bytes=record_id))
    except (ValueError, OverflowError, struct.error):
        pass
    raise InvalidInputError("cursor", "must be the `cursor` of a record that this list gave")


def following(last: Stamp | None, time: datetime) -> Stamp:
    """For a message that keeps its time, which is not before that of the last."""
    return Stamp(time) if last is None or time > last.time else Stamp(last.time, last.tie + 1)


def stamps(
    messages: Sequence[Message], own_time: Sequence[bool], last: Stamp | None, updated_at: datetime
) -> list[Stamp]:
    """Where a bulk add goes in a conversation. A time that the service set is moved forward."""
    found = []
    for place, (message, is_own) in enumerate(zip(messages, own_time, strict=True)):
        field, time = f"messages[{place}].timestamp", message.timestamp
        if not is_own:
            time = max(time, updated_at + TICK, last.time + TICK if last else time)
        elif last and time < last.time:
            raise InvalidInputError(
                field,
                f"is before that of the previous message, {last.time.isoformat()}. "
                "Load a conversation's history oldest first.",
            )
        last = following(last, time)
        if last.tie >= MAX_TIES:
            raise InvalidInputError(field, f"is that of {MAX_TIES:,} earlier messages, the limit")
        found.append(last)
    return found
