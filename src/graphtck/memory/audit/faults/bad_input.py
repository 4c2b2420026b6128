"""Bad input that is accepted, or refused only after something was stored."""

from typing import Any

from graphtck.memory.audit.records import echo
from graphtck.memory.audit.variant import Call, Catalogue

fault = Catalogue("input")


async def _pretends(call: Call) -> Any:
    try:
        return await call()
    except ValueError:
        return echo(call)


for _name in ("add_step", "record_tool_call", "add_relationship"):
    fault.add(f"{_name} accepts an unknown id", _name, _pretends)


@fault("complete_trace makes up an unknown trace", "complete_trace")
async def _invents_a_trace(call: Call) -> Any:
    if await call.store.get_trace_with_steps(call["trace_id"]):
        return await call()
    return await call(trace_id=(await call.store.start_trace("tck-unknown", "unknown")).id)


@fault("a merge from an unknown source succeeds", "merge_duplicate_entities")
async def _ignores_the_source(call: Call) -> Any:
    known = {write.result.id: write.result for write in call.past("add_entity")}
    return await call() if call["source_id"] in known else known[call["target_id"]]


@fault("a refused merge has already removed the source", "merge_duplicate_entities")
async def _half_a_merge(call: Call) -> Any:
    try:
        return await call()
    except ValueError:
        await call(target_id=(await call.store.add_entity("elsewhere", "OBJECT")).id)
        raise


@fault("a refused tool call is counted", "record_tool_call")
async def _counts_first(call: Call) -> Any:
    try:
        return await call()
    except ValueError:
        trace = await call.store.start_trace("tck-unknown", "unknown")
        await call(step_id=(await call.store.add_step(trace.id)).id)
        raise


async def _refuses(call: Call) -> Any:
    raise ValueError("refused")


for _name in (
    "add_step",
    "record_tool_call",
    "complete_trace",
    "add_relationship",
    "merge_duplicate_entities",
):
    fault.add(f"{_name} refuses everything", _name, _refuses)
