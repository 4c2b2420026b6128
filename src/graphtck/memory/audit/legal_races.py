"""Legal ways to handle calls that overlap."""

import asyncio
from random import Random
from typing import Any

from graphtck.contract.methods import CORE
from graphtck.memory.audit.variant import Catalogue, Intercepted

legal = Catalogue("legal")
_CALLS = [name for name, method in CORE.items() if not method.is_lifecycle]
_LONGEST_PAUSE = 0.002


async def _pause(call: Intercepted) -> None:
    """Takes time only once calls have overlapped, so that other scenarios stay quick."""
    state = call.state
    state["overlapped"] = state.get("overlapped") or state.get("pausing")
    seconds = state.setdefault("random", Random(0)).uniform(0, _LONGEST_PAUSE)
    state["pausing"] = True
    await asyncio.sleep(seconds if state["overlapped"] else 0)
    state["pausing"] = False


@legal("calls wait their turn", _CALLS)
async def _serial(call: Intercepted) -> Any:
    async with call.state.setdefault("lock", asyncio.Lock()):
        await asyncio.sleep(0)
        return await call()


@legal("calls take effect at a random instant of their time", _CALLS)
async def _delayed(call: Intercepted) -> Any:
    await _pause(call)
    reply = await call()
    await _pause(call)
    return reply


@legal("a trace is read by three queries", "get_trace_with_steps add_step complete_trace")
async def _three_queries(call: Intercepted) -> Any:
    await _pause(call)
    trace = await call()
    if call.method.name == "get_trace_with_steps" and trace:
        await _pause(call)
        trace.steps = (await call()).steps
        await _pause(call)
        for step, later in zip(trace.steps, (await call()).steps, strict=False):
            step.tool_calls = later.tool_calls
    return trace


@legal("a search asks its index, and then fetches the hits", "add_message search_messages")
async def _index_then_fetch(call: Intercepted) -> Any:
    await _pause(call)
    reply = await call()
    if not call.method.is_read:
        return reply
    await _pause(call)
    left = {hit.id for hit in await call()}
    return [hit for hit in reply if hit.id in left]


@legal("a message is searchable only as its write returns", "add_message search_messages")
async def _indexed_last(call: Intercepted) -> Any:
    if call.method.is_read:
        unindexed = call.state.get("unindexed", ())
        return [hit for hit in await call() if hit.id not in unindexed]
    message = await call()
    call.state.setdefault("unindexed", set()).add(message.id)
    await _pause(call)
    call.state["unindexed"].remove(message.id)
    return message


@legal(
    "a message is refused while its session is cleared, stored or not", "add_message clear_session"
)
async def _refuses(call: Intercepted) -> Any:
    key = "clearing", call["session_id"]
    if call.method.name == "clear_session":
        call.state[key] = True
        try:
            await asyncio.sleep(0)
            return await call()
        finally:
            call.state[key] = False
    if not call.state.get(key):
        return await call()
    if len(call.earlier) % 2:
        await call()
    raise RuntimeError("The session is busy. Try again.")
