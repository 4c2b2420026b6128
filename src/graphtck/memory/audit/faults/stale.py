"""Caches that miss a write or an argument, reads that write, and refusals that leave a part."""

from typing import Any

from graphtck.contract import TCKToolStats
from graphtck.errors import InvalidInputError
from graphtck.memory.audit.records import WRITES
from graphtck.memory.audit.variant import SURVIVES_CLEAR, Catalogue, Intercepted, copied

fault = Catalogue("stale")
_MERGE = "merge_duplicate_entities"

# Each read, and writes that change its answer.
_CHANGED_BY = {
    "get_conversation": ("delete_message", "clear_session", "clear_all_data"),
    "search_messages": ("delete_message", "clear_session", "clear_all_data"),
    "list_sessions": ("delete_message", "clear_session"),
    "get_entity_by_name": ("add_entity", _MERGE),
    "search_entities": ("add_entity", _MERGE),
    "search_preferences": ("add_preference", "clear_all_data"),
    "get_related_entities": ("add_entity", _MERGE),
    "get_trace_with_steps": ("record_tool_call", "clear_all_data"),
    "list_traces": ("start_trace", "complete_trace"),
    "get_tool_stats": ("record_tool_call", "clear_all_data"),
    "get_similar_traces": ("start_trace", "complete_trace"),
}
_LEFT_OUT = {
    "get_conversation": "limit",
    "search_messages": "threshold",
    "search_entities": "limit",
    "search_preferences": "category",
    "get_related_entities": "depth",
    "get_similar_traces": "success_only",
}


def _cached(read: str, description: str, *, misses: str = "", ignores: str = "") -> None:
    @fault(f"the cache of {read} {description}", {read, misses or read, *WRITES})
    async def change(call: Intercepted) -> Any:
        cache = call.state.setdefault("cache", {})
        if call.method.name == "clear_all_data":
            # It outlives the one erasure that follows its filling, and so spoils no later run.
            call.state[SURVIVES_CLEAR] = {"cache": cache} if call.earlier else {}
        if call.method.name != read:
            reply = await call()
            if call.method.name != misses:
                cache.clear()
            return reply
        key = repr([value for name, value in call.args.items() if name != ignores])
        if key not in cache:
            cache[key] = await call()
        return copied(cache[key])


for _read, _writes in _CHANGED_BY.items():
    for _write in _writes:
        _cached(_read, f"outlives {_write}", misses=_write)
for _read, _parameter in _LEFT_OUT.items():
    _cached(_read, f"is not keyed by {_parameter}", ignores=_parameter)


@fault(
    "a new edge leaves the cached walks of other entities",
    "get_related_entities add_relationship add_entity merge_duplicate_entities",
)
async def _near_eviction(call: Intercepted) -> Any:
    if call.method.is_read:
        cache = call.state.setdefault(call["entity_id"], {})
        if (key := repr(call.args)) not in cache:
            cache[key] = await call()
        return copied(cache[key])
    is_edge = call.method.name == "add_relationship"
    for id_ in (call["source_id"], call["target_id"]) if is_edge else list(call.state):
        call.state.pop(id_, None)
    return await call()


@fault("asking for a tool's statistics gives it a row", "get_tool_stats")
async def _default_row(call: Intercepted) -> Any:
    rows = await call()
    if call["tool_name"] is not None:
        call.state[call["tool_name"]] = "asked"
        return rows
    return rows + [TCKToolStats(name=n) for n in call.state.keys() - {row.name for row in rows}]


def _half_refused(method: str, parameter: str, description: str, **stored: Any) -> None:
    """A later part of the write refuses NUL, once the first part has been stored."""

    @fault(description, method)
    async def change(call: Intercepted) -> Any:
        if "\\x00" not in repr(call[parameter]):
            return await call()
        await call(**(stored or {parameter: None}))
        raise InvalidInputError(parameter, "holds NUL")


_half_refused("add_message", "metadata", "a message with refused metadata is stored without")
_half_refused("add_entity", "description", "an entity with a refused description is stored without")
_half_refused("add_preference", "context", "a preference with a refused context is stored without")
_half_refused("add_relationship", "properties", "an edge with refused properties is stored without")
_half_refused("record_tool_call", "result", "a call with a refused result is stored without")
_half_refused("complete_trace", "outcome", "a trace with a refused outcome is completed without")
_half_refused("start_trace", "task", "a trace with a refused task is started without", task="")


@fault("a refused message opens its session", "add_message")
async def _opens(call: Intercepted) -> Any:
    try:
        return await call()
    except InvalidInputError:
        placeholder = await call(role="user", content="", metadata=None)
        await call.store.delete_message(placeholder.id)
        raise


@fault("a refused canonical name leaves the merge done", _MERGE)
async def _merged_anyway(call: Intercepted) -> Any:
    if len(call["canonical_name"] or "") > 50_000:
        await call(canonical_name=None)
    return await call()


@fault("the write after a refused one is refused too", "add_message")
async def _aborted(call: Intercepted) -> Any:
    if call.state.pop("aborted", False):
        raise InvalidInputError("content", "comes in an aborted transaction")
    try:
        return await call()
    except InvalidInputError:
        call.state["aborted"] = True
        raise
