"""Writes and reads of reasoning memory that check their own replies.

A trace or step returned here is also the expectation: each write is added to its parent.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from graphtck.contract.models import (
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKToolCall,
    TCKToolStats,
    ToolCallStatus,
)
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, QUERY, SESSION
from graphtck.memory.scenarios.fitting import isolates_faults
from graphtck.memory.subject import Subject

_TOLERANCE = 0.01


async def trace(memory: Subject, task: str = QUERY, session_id: str = SESSION) -> TCKReasoningTrace:
    """Start a trace, which must come back open and empty."""
    started = await memory.start_trace(session_id, task)
    expect.given("start_trace", started, session_id=session_id, task=task)
    for field in ("outcome", "success", "completed_at"):
        expect.equal(getattr(started, field), None, f"a new trace must have no `{field}`")
    expect.found("start_trace, as its steps,", started.steps, [])
    return started.model_copy(update={"steps": []})


async def step(memory: Subject, parent: TCKReasoningTrace, **fields: str) -> TCKReasoningStep:
    """Add a step with any of `thought`, `action` and `observation`."""
    added = await memory.add_step(parent.id, **fields)
    texts = {name: fields.get(name) for name in ("thought", "action", "observation")}
    expect.given("add_step", added, trace_id=parent.id, **texts)
    expect.found("add_step, as its tool calls,", added.tool_calls, [])
    parent.steps.append(added.model_copy(update={"tool_calls": []}))
    return parent.steps[-1]


async def first_step(memory: Subject) -> tuple[TCKReasoningTrace, TCKReasoningStep]:
    """A new trace and its one step."""
    parent = await trace(memory)
    return parent, await step(memory, parent, action="use a tool")


async def call(
    memory: Subject,
    parent: TCKReasoningStep,
    tool_name: str = "search",
    arguments: dict[str, Any] | None = None,
    **fields: Any,
) -> TCKToolCall:
    """Record a tool call with any of `result`, `status`, `duration_ms` and `error`."""
    arguments = {"query": "kites"} if arguments is None else arguments
    added = await memory.record_tool_call(parent.id, tool_name, arguments, **fields)
    unset = {"result": None, "status": ToolCallStatus.SUCCESS, "duration_ms": None, "error": None}
    expect.given(
        "record_tool_call", added, tool_name=tool_name, arguments=arguments, **unset | fields
    )
    added.result = fields.get("result")
    parent.tool_calls.append(added)
    return added


async def complete(
    memory: Subject,
    opened: TCKReasoningTrace,
    outcome: str | None = None,
    success: bool | None = None,
) -> TCKReasoningTrace:
    """Complete a trace, and bring `opened` up to date."""
    start = expect.now()
    reply = await memory.complete_trace(opened.id, outcome=outcome, success=success)
    expect.recent("`completed_at` from complete_trace", reply.completed_at, start)
    opened.outcome, opened.success, opened.completed_at = outcome, success, reply.completed_at
    expect.same("complete_trace", reply, opened)
    _steps_if_given("complete_trace", reply, opened)
    return opened


async def finished(
    memory: Subject, task: str, session_id: str = SESSION, *, success: bool = True
) -> TCKReasoningTrace:
    return await complete(memory, await trace(memory, task, session_id), "done", success)


async def trace_is(memory: Subject, written: TCKReasoningTrace) -> TCKReasoningTrace:
    """The trace reads back whole: its fields, its steps in order, and each step's calls."""
    source = "get_trace_with_steps"
    read = await memory.get_trace_with_steps(written.id)
    read = expect.present(read, f"{source} must find a trace that was started")
    expect.same(source, read, written)
    expect.in_order(f"{source}, in `steps`,", read.steps, written.steps)
    for got, wanted in zip(read.steps, written.steps, strict=True):
        expect.members(f"{source}, in `tool_calls`,", got.tool_calls, wanted.tool_calls)
    return read


async def traces_are(
    memory: Subject,
    written: Sequence[TCKReasoningTrace],
    session_id: str | None = None,
    *,
    limit: int = ALL,
) -> list[TCKReasoningTrace]:
    """Exactly these traces are listed."""
    listed = await memory.list_traces(session_id=session_id, limit=limit)
    listing_is(f"list_traces(session_id={session_id!r})", listed, written)
    return listed


def listing_is(
    source: str, listed: Sequence[TCKReasoningTrace], written: Sequence[TCKReasoningTrace]
) -> None:
    """A list holds exactly these traces. It may leave out their steps, but not get them wrong."""
    expect.members(source, listed, written)
    by_id = {wanted.id: wanted for wanted in written}
    for got in listed:
        _steps_if_given(source, got, by_id[got.id])


async def _decoy_call(
    memory: Subject, parent: TCKReasoningStep, name: str, arguments: dict[str, Any], **fields: Any
) -> None:
    """From spec 1.2, reads need only agree with its reply, which is not judged."""
    if isolates_faults(memory):
        added = await memory.record_tool_call(parent.id, name, arguments, **fields)
        parent.tool_calls.append(added)
    else:
        await call(memory, parent, name, arguments, **fields)


async def call_round_trip(memory: Subject, *calls: Mapping[str, Any]) -> None:
    """Record calls between decoys, each with these arguments of `call`, and read them back."""
    parent, only = await first_step(memory)
    await _decoy_call(memory, only, "before", {"n": 1}, result="first", duration_ms=11)
    for fields in calls:
        await call(memory, only, **fields)
    await _decoy_call(memory, only, "after", {"n": 2}, status=ToolCallStatus.FAILURE, error="last")
    await trace_is(memory, parent)


async def stats_of(memory: Subject, tool_name: str) -> TCKToolStats:
    """The statistics of one tool, which must be the same when asked for by name and among all."""
    named = await memory.get_tool_stats(tool_name)
    source = f"get_tool_stats({tool_name!r})"
    expect.equal([row.name for row in named], [tool_name], f"{source} must give that tool alone")
    among_all = [row for row in await memory.get_tool_stats() if row.name == tool_name]
    expect.equal(
        [row.model_dump() for row in among_all],
        [row.model_dump() for row in named],
        f"get_tool_stats() must have the same row for the tool as {source}",
    )
    return named[0]


async def counts_are(
    memory: Subject, tool_name: str, *, total: int, successful: int, failed: int
) -> TCKToolStats:
    stats = await stats_of(memory, tool_name)
    expect.equal(
        stats.model_dump(include={"total_calls", "successful_calls", "failed_calls"}),
        {"total_calls": total, "successful_calls": successful, "failed_calls": failed},
        f"get_tool_stats must count each call of {tool_name!r} once",
    )
    figure_is("`success_rate`, successes over total,", stats.success_rate, successful / total)
    return stats


async def totals_are(memory: Subject, totals: Mapping[str, int]) -> None:
    """Exactly these tools have statistics, with these numbers of calls."""
    rows = await memory.get_tool_stats()
    observed = {row.name: row.total_calls for row in rows}
    expect.equal(observed, dict(totals), "get_tool_stats must give each tool with its total calls")
    expect.equal(len(rows), len(totals), "get_tool_stats must list each tool once (entries)")


async def each_tool_ran_once(memory: Subject, names: Sequence[str]) -> None:
    """Exactly these tools have statistics, and each name selects its own."""
    await totals_are(memory, dict.fromkeys(names, 1))
    for name in names:
        rows = [(row.name, row.total_calls) for row in await memory.get_tool_stats(name)]
        expect.equal(rows, [(name, 1)], f"get_tool_stats({name!r}) must give that tool alone")


def is_near(observed: float | None, expected: float) -> bool:
    return observed is not None and abs(observed - expected) <= _TOLERANCE


def figure_is(what: str, observed: float | None, expected: float) -> None:
    message = f"{what} must be right to within {_TOLERANCE}"
    expect.that(is_near(observed, expected), message, expected=expected, observed=observed)


def _steps_if_given(source: str, got: TCKReasoningTrace, wanted: TCKReasoningTrace) -> None:
    if got.steps:
        expect.in_order(f"{source}, in `steps`,", got.steps, wanted.steps)
        for read, written in zip(got.steps, wanted.steps, strict=True):
            if read.tool_calls:
                expect.members(f"{source}, in `tool_calls`,", read.tool_calls, written.tool_calls)
