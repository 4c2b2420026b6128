"""Bad input that is accepted, or refused only after something was stored."""

from typing import Any

from graphtck.contract import MessageRole, ToolCallStatus
from graphtck.memory.audit.records import EVERYTHING, echo
from graphtck.memory.audit.variant import Catalogue, Intercepted

fault = Catalogue("input")


async def _pretends(call: Intercepted) -> Any:
    try:
        return await call()
    except ValueError:
        return echo(call)


for _name in ("add_step", "record_tool_call", "add_relationship"):
    fault.add(f"{_name} accepts an unknown id", _name, _pretends)


@fault("complete_trace makes up an unknown trace", "complete_trace")
async def _invents_a_trace(call: Intercepted) -> Any:
    if await call.store.get_trace_with_steps(call["trace_id"]):
        return await call()
    return await call(trace_id=(await call.store.start_trace("tck-unknown", "unknown")).id)


@fault("a merge from an unknown source succeeds", "merge_duplicate_entities")
async def _ignores_the_source(call: Intercepted) -> Any:
    known = {write.result.id: write.result for write in call.past("add_entity")}
    return await call() if call["source_id"] in known else known[call["target_id"]]


@fault("a refused merge has already removed the source", "merge_duplicate_entities")
async def _half_a_merge(call: Intercepted) -> Any:
    try:
        return await call()
    except ValueError:
        await call(target_id=(await call.store.add_entity("elsewhere", "OBJECT")).id)
        raise


@fault("a refused tool call is counted", "record_tool_call")
async def _counts_first(call: Intercepted) -> Any:
    try:
        return await call()
    except ValueError:
        trace = await call.store.start_trace("tck-unknown", "unknown")
        await call(step_id=(await call.store.add_step(trace.id)).id)
        raise


for _name in (
    "add_step",
    "record_tool_call",
    "complete_trace",
    "add_relationship",
    "merge_duplicate_entities",
):
    fault.refusal(f"{_name} refuses everything", _name, lambda _: True)

fault.argument(
    "another role is stored as user",
    "add_message",
    "role",
    lambda role: role if role in tuple(MessageRole) else "user",
)
fault.argument(
    "another entity type is stored as OBJECT",
    "add_entity",
    "entity_type",
    lambda type_: type_ if type_ in ("PERSON", "ORGANIZATION", "LOCATION", "EVENT") else "OBJECT",
)
fault.argument(
    "another status is stored as success",
    "record_tool_call",
    "status",
    lambda status: status if status in tuple(ToolCallStatus) else ToolCallStatus.SUCCESS,
)


@fault("a merge into itself removes the entity", "merge_duplicate_entities")
async def _merges_itself_away(call: Intercepted) -> Any:
    if call["source_id"] != call["target_id"]:
        return await call()
    await call(target_id=(await call.store.add_entity("elsewhere", "OBJECT")).id)
    return next(w.result for w in call.past("add_entity") if w.result.id == call["target_id"])


@fault("clear_session without an id clears every session", "clear_session")
async def _no_id_is_no_filter(call: Intercepted) -> None:
    if call["session_id"]:
        await call()
        return
    for session in await call.store.list_sessions(limit=EVERYTHING):
        await call(session_id=session.session_id)


@fault("delete_message takes the start of an id", "delete_message")
async def _matches_by_prefix(call: Intercepted) -> Any:
    ids = [write.result.id for write in call.past("add_message")]
    matching = [id_ for id_ in ids if str(id_).startswith(str(call["message_id"]))]
    return await (call(message_id=matching[0]) if matching else call())
