"""Plays a caller who goes on using, and changing, the objects that it passed and was given."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from graphtck.contract.models import RECORDS
from graphtck.contract.shapes import ShapeError, conform
from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.scenarios import expect
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.memory.symptoms import Kind

_MARK = "changed by the caller"
_FIELDS = sorted({name for record in RECORDS.values() for name in record.model_fields})
_ATOMS = (str, bytes, int, float, UUID, datetime, Enum, type(None))


@dataclass
class _Exchange:
    call: RecordedCall
    sent: dict[str, Any]
    reply: Any
    reply_then: Any


async def shares_nothing(
    memory: Subject, write: Callable[[], Awaitable[None]], read: Callable[[], Awaitable[None]]
) -> None:
    """`write` stores more each time, and `read` checks all that it has stored so far."""
    exchanges: list[_Exchange] = []

    def keep(call: RecordedCall, sent: dict[str, Any], reply: Any) -> None:
        exchanges.append(_Exchange(call, sent, reply, _as_json(call, reply)))

    usual, memory.on_reply = memory.on_reply, keep
    # Every change is undone, or an object that the store shares for good would spoil later runs.
    with ExitStack() as undo:
        undo.callback(setattr, memory, "on_reply", usual)
        await write()
        await read()
        await write()
        for each in exchanges:
            name = each.call.method.name
            how = {"kind": Kind.SHARED, "method": name}
            rule = f"{name} must not change its arguments"
            expect.equal(each.sent, each.call.arguments, rule, **how)
            rule = f"A later call must not change what {name} has returned: return a copy"
            expect.equal(_as_json(each.call, each.reply), each.reply_then, rule, **how)
        # No read has come since the last write, which a store might not have copied out yet.
        given = [v for each in exchanges for v in each.sent.values() if isinstance(v, dict | list)]
        advice = "the objects that it had passed. Store a deep copy of an argument"
        with _blaming(advice) if given else nullcontext():
            _spoil(given, undo)
            await read()
        _spoil([each.reply for each in exchanges], undo)
        with _blaming("the replies that it was given. Return a deep copy of what is stored"):
            await read()
            await write()
            await read()


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        yield
    except ScenarioFailure as failure:
        failure.reword(f"{failure.message.rstrip('.')}, after the caller changed {what}")
        failure.kind = Kind.SHARED
        raise


def _as_json(call: RecordedCall, reply: Any) -> Any:
    def plain(value: Any) -> Any:
        if isinstance(value, BaseModel):
            return {name: plain(item) for name, item in vars(value).items() if name != "embedding"}
        return [plain(item) for item in value] if isinstance(value, list) else value

    try:
        return plain(conform(call.method.returns, reply))
    except ShapeError as error:
        return str(error)


def _spoil(values: list[Any], undo: ExitStack) -> None:
    """Change every object in these, at any depth. What cannot be changed is left alone."""
    seen: dict[int, object] = {}
    while values:
        value = values.pop()
        if not isinstance(value, _ATOMS) and id(value) not in seen:
            seen[id(value)] = value
            values += _parts(value)
    for value in seen.values():
        with suppress(Exception):
            _change(value, undo)


def _parts(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, dict):
        return list(value.values())
    return [getattr(value, name, None) for name in _FIELDS]


def _change(value: Any, undo: ExitStack) -> None:
    if isinstance(value, dict):
        before = dict(value)
        value.update({key: _MARK for key, item in before.items() if _is_text(item)})
        value[_MARK] = True
        undo.callback(value.update, before)
        undo.callback(value.clear)
    elif isinstance(value, list):
        items = list(value)
        value[:] = items[1:] if items else [_MARK]
        undo.callback(value.__setitem__, slice(None), items)
    else:
        for name in _FIELDS:
            if _is_text(old := getattr(value, name, None)) or type(old) is int:
                setattr(value, name, old + 1 if type(old) is int else _MARK)
                undo.callback(setattr, value, name, old)


def _is_text(value: object) -> bool:
    return type(value) is str
