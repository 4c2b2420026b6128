"""Ids for records that have none, so that a scenario can still tell which record a read shows."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any
from uuid import NAMESPACE_OID, UUID, uuid5

from graphtck.contract.models import TCKEntity, TCKMessage


class StandInId(UUID):
    """An id that the kit made up. The store has never seen it, so no failure shows it."""

    @classmethod
    def of(cls, *parts: object) -> "StandInId":
        return cls(int=uuid5(NAMESPACE_OID, ascii(parts)).int)


class NoTime(datetime):
    """Takes the place of a time that the store does not have. Every check of a time passes it."""


@dataclass(eq=False)
class Write:
    """One message that a scenario wrote, or that a read showed although none did."""

    id: StandInId
    session_id: object
    fields: tuple[str, str, str]
    returned: bool = False
    stored: bool = True


class Messages:
    """Pairs each message that a read shows with one write, by its content, role and metadata.

    Of equal messages, a read is credited with those that it should show. One too many is paired
    with a write that was removed or lies in another session, or gets an id that no write had.
    """

    def __init__(self) -> None:
        self._by_content: dict[str, list[Write]] = defaultdict(list)
        self._writes: list[Write] = []

    def write(self, session_id: object, content: object, role: object, metadata: object) -> Write:
        """Call it before the store is called, since an overlapping read may show the message."""
        fields = _fields(content, role, metadata)
        equals = self._by_content[fields[0]]
        write = Write(StandInId.of("message", fields[0], len(equals)), session_id, fields)
        equals.append(write)
        self._writes.append(write)
        return write

    def of_session(self, session_id: object) -> list[Write]:
        return [write for write in self.stored() if write.session_id == session_id]

    def stored(self) -> list[Write]:
        return [write for write in self._writes if write.stored]

    def name_conversation(self, read: Sequence[TCKMessage], session_id: object) -> None:
        own = self.of_session(session_id)
        newest = own[max(0, len(own) - len(read)) :]
        if [write.fields for write in newest] == [_fields_of(message) for message in read]:
            self._name(read, newest, session_id)
            return
        paired = self._pair(read, session_id)
        if len(read) == len(own):
            # Text that nobody wrote, in the place of a message that is missing, is that message.
            taken = set(paired)
            paired = [p or (None if w in taken else w) for p, w in zip(paired, own, strict=True)]
        self._name(read, paired, session_id)

    def name_hits(self, read: Sequence[TCKMessage], session_id: object) -> None:
        self._name(read, self._pair(read, session_id), session_id)

    def _pair(self, read: Sequence[TCKMessage], session_id: object) -> list[Write | None]:
        paired: list[Write | None] = []
        taken: set[Write | None] = set()
        for fields in map(_fields_of, read):
            free = [write for write in self._by_content[fields[0]] if write not in taken]
            ranks = [
                (w.fields != fields, session_id not in (None, w.session_id), not w.stored)
                for w in free
            ]
            paired.append(free[ranks.index(min(ranks))] if free else None)
            taken.add(paired[-1])
        return paired

    def _name(
        self, read: Sequence[TCKMessage], paired: Sequence[Write | None], session_id: object
    ) -> None:
        for message, write in zip(read, paired, strict=True):
            known = write or self.write(session_id, message.content, message.role, message.metadata)
            known.returned |= write is None
            message.id = known.id


class Entities:
    """Knows an entity by its name and type, and keeps the placeholder that its write returned.

    That placeholder is what the adapter gets back, wherever a method takes an entity's id.
    """

    def __init__(self) -> None:
        self._types: dict[str, list[str]] = defaultdict(list)
        self._handles: dict[UUID, UUID] = {}
        self._stored: set[UUID] = set()

    def written(self, name: object, entity_type: object, reply: TCKEntity) -> None:
        self._types[ascii(name)].append(ascii(entity_type))
        id_ = StandInId.of("entity", ascii(name), ascii(entity_type))
        if id_ not in self._stored:
            self._stored.add(id_)
            self._handles[id_] = reply.id
        reply.id = id_

    def name(self, read: TCKEntity) -> None:
        types, type_ = self._types[ascii(read.name)], ascii(read.type)
        # Under a type that nobody gave it, it is still the entity of that name.
        type_ = type_ if type_ in types or not types else types[-1]
        id_ = StandInId.of("entity", ascii(read.name), type_)
        self._handles.setdefault(id_, read.id)
        read.id = id_

    def handle(self, argument: Any) -> Any:
        return self._handles.get(argument, argument) if isinstance(argument, UUID) else argument

    def erased(self) -> None:
        self._stored.clear()


def _fields_of(message: TCKMessage) -> tuple[str, str, str]:
    return _fields(message.content, message.role, message.metadata)


def _fields(content: object, role: object, metadata: object) -> tuple[str, str, str]:
    """As texts that are equal however a number is written, and in any order of keys."""
    said = json.dumps(content, default=str), json.dumps(role, default=str)
    if not metadata:
        return *said, ""
    text = json.dumps(metadata, default=_as_json, skipkeys=True)
    plain = json.loads(text, parse_int=_number, parse_float=_number)
    return *said, json.dumps(plain, sort_keys=True)


def _as_json(value: object) -> object:
    return float(value) if isinstance(value, Decimal) else repr(value)


def _number(text: str) -> list[str]:
    return ["number", str(Decimal(text).normalize() + 0)]
