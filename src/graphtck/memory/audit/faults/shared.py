"""Objects that a store in the caller's process shares with the caller."""

from collections.abc import Callable
from copy import copy
from typing import Any

from graphtck.contract.methods import CORE
from graphtck.memory.audit.records import DOCUMENTS, READS, TEXTS, WRITES, Stored
from graphtck.memory.audit.variant import Catalogue, Intercepted, copied, records_in

fault = Catalogue("shared")


def _keeps(stored: Stored, description: str, kept: Callable[[Any, Any], Any]) -> None:
    """Reads show, as a copy, the object that `kept` takes from a write's argument or reply."""

    @fault(description, (stored.method, *READS[stored.model]))
    async def change(call: Intercepted) -> Any:
        reply = await call()
        if call.method.name == stored.method:
            call.state[reply.id] = kept(call[stored.parameter], getattr(reply, stored.field))
            return reply
        for record in records_in(reply, stored.model):
            if (value := call.state.get(vars(record)["id"])) is not None:
                setattr(record, stored.field, copied(value))
        return reply


def _two_levels(value: Any) -> Any:
    return {k: copy(v) for k, v in value.items()} if isinstance(value, dict) else copy(value)


def _changes_argument(stored: Stored) -> None:
    @fault(f"{stored} gets a key of the store's", stored.method)
    async def change(call: Intercepted) -> Any:
        reply = await call()
        if isinstance(given := call[stored.parameter], dict):
            given["_id"] = str(reply.id)
        return reply


def _one_empty_object(stored: Stored) -> None:
    @fault(f"{stored} is one object wherever it is empty", stored.method)
    async def change(call: Intercepted) -> Any:
        reply = await call()
        if not call[stored.parameter]:
            setattr(reply, stored.field, call.state.setdefault("empty", {}))
        return reply


for _stored in DOCUMENTS:
    _changes_argument(_stored)
    if _stored.parameter in ("metadata", "properties"):
        _one_empty_object(_stored)
    if READS[_stored.model]:
        _keeps(_stored, f"{_stored} is stored without a copy", lambda given, _: given)
        _keeps(_stored, f"{_stored} is copied two levels deep", lambda given, _: _two_levels(given))
        _keeps(_stored, f"{_stored} is the reply's own", lambda _, replied: replied)


def _returns_the_record(stored: Stored) -> None:
    @fault(f"{stored.method} returns the stored record", (stored.method, *READS[stored.model]))
    async def change(call: Intercepted) -> Any:
        reply = await call()
        if call.method.name == stored.method:
            call.state[reply.id] = reply
            return reply
        for record in records_in(reply, stored.model):
            if live := call.state.get(vars(record)["id"]):
                setattr(record, stored.field, getattr(live, stored.field))
        return reply


# One field of each write that no later write changes.
for _stored in {each.method: each for each in reversed(TEXTS)}.values():
    if READS[_stored.model] and _stored.method != "complete_trace":
        field = "name" if _stored.parameter == "canonical_name" else _stored.parameter
        _returns_the_record(Stored(_stored.method, field))


async def _hands_out_its_cache(call: Intercepted) -> Any:
    if not call.method.is_read:
        call.state.clear()
        return await call()
    if (key := repr(call.args)) not in call.state:
        call.state[key] = await call()
    return call.state[key]


for _name in (name for name, method in CORE.items() if method.is_read):
    fault.add(f"{_name} returns what it has cached", (_name, *WRITES), _hands_out_its_cache)


@fault("an earlier conversation grows with new messages", "get_conversation add_message")
async def _grows(call: Intercepted) -> Any:
    reply = await call()
    if call.method.is_read:
        call.state[call["session_id"]] = reply
    elif earlier := call.state.get(call["session_id"]):
        earlier.messages.append(copied(reply))
    return reply


@fault("an earlier trace shows a later completion", "start_trace complete_trace")
async def _completes_in_place(call: Intercepted) -> Any:
    reply = await call()
    call.state.setdefault(reply.id, reply).completed_at = reply.completed_at
    return reply
