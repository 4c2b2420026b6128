"""Traces, their steps, tool calls, and the counters on `Tool` nodes."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID

from graphtck.contract.models import TCKReasoningStep, TCKReasoningTrace, TCKToolCall
from graphtck.service.neo4j.database import Transaction
from graphtck.service.neo4j.nodes import STEP, TOOL_CALL, TRACE, reply
from graphtck.service.records import Batch, ReasoningStep, ToolCall, Trace, Vector
from graphtck.service.store import FAILED_STATUSES, ToolTotals, trace_for, unknown

_LARGEST_INTEGER = 2**63 - 1
# The counters are for the package, and follow its rule: `failure` is not among `failed_calls`.
_RECORD_CALLS = """
UNWIND $rows AS row
CALL (row) {
    MATCH (step:ReasoningStep {id: row.step})
    MERGE (tool:Tool {name: row.call.tool_name})
    ON CREATE SET tool.created_at = row.call.timestamp
    SET tool.last_used_at = row.call.timestamp
    CREATE (step)-[:USES_TOOL]->(c:ToolCall)-[:INSTANCE_OF]->(tool)
    SET c += row.call
    WITH step, tool, c, coalesce(c.duration_ms, 0) AS duration
    SET c.graphtck_order = COUNT { (step)-[:USES_TOOL]->() },
        tool.total_calls = coalesce(tool.total_calls, 0) + 1,
        tool.successful_calls = coalesce(tool.successful_calls, 0)
            + toInteger(c.status = 'success'),
        tool.failed_calls = coalesce(tool.failed_calls, 0)
            + toInteger(c.status IN ['error', 'timeout']),
        tool.total_duration_ms = CASE WHEN tool.total_duration_ms > $largest - duration
            THEN $largest ELSE coalesce(tool.total_duration_ms, 0) + duration END
    RETURN c.id AS id
}
RETURN id
"""
_BELOW = "UNWIND $ids AS id MATCH (:ReasoningTrace {id: id})-[:HAS_STEP]->(s)"
# A tool goes with its last call. Setting its counters has locked it by then.
_UNCOUNT_CALLS = f"""
{_BELOW} MATCH (s)-[:USES_TOOL]->(c)-[:INSTANCE_OF]->(tool)
WITH tool, count(c) AS calls, sum(toInteger(c.status = 'success')) AS successful,
     sum(toInteger(c.status IN ['error', 'timeout'])) AS failed, collect(c.duration_ms) AS durations
SET tool.total_calls = tool.total_calls - calls,
    tool.successful_calls = tool.successful_calls - successful,
    tool.failed_calls = tool.failed_calls - failed,
    tool.total_duration_ms = reduce(rest = tool.total_duration_ms, one IN durations |
        CASE WHEN rest > one THEN rest - one ELSE 0 END)
WITH tool WHERE COUNT {{ (tool)<-[:INSTANCE_OF]-() }} = calls
DETACH DELETE tool
"""
_DELETE_TRACES = """
UNWIND $ids AS id MATCH (n:ReasoningTrace {id: id}) WHERE NOT n:Entity
CALL (n) {
    MATCH (n)-[:HAS_STEP]->(s)
    CALL (s) { MATCH (s)-[:USES_TOOL]->(c) DETACH DELETE c }
    DETACH DELETE s
}
DETACH DELETE n
RETURN true
"""
_TOTALS = """
WITH c.tool_name AS name, c.status AS status, c.duration_ms AS duration WHERE name IS NOT NULL
RETURN name, count(*) AS calls, sum(toInteger(status = 'success')) AS successful_calls,
       sum(toInteger(status IN $failed)) AS failed_calls, count(duration) AS timed_calls,
       toFloat(sum(toFloat(duration))) AS duration_ms
"""


async def create_traces(tx: Transaction, batch: Batch[Trace]) -> None:
    await tx.rows(
        "UNWIND $rows AS row CREATE (n:ReasoningTrace) SET n += row",
        rows=[TRACE.properties(*pair) for pair in batch],
    )


async def ensure(tx: Transaction, new: Trace) -> None:
    """The caller holds a lock that keeps others from doing the same."""
    if await TRACE.by_id(tx, new.id) is None:
        await create_traces(tx, [(new, None)])


async def add_lone_call(
    tx: Transaction, session_id: str, step: ReasoningStep, call: ToolCall
) -> None:
    await tx.lock("session", session_id)
    await tx.lock_nodes("ReasoningTrace", [step.trace_id])
    if await STEP.by_id(tx, step.id) is None:
        await ensure(tx, trace_for(step, session_id))
        await add_step(tx, step, None)
    await create_tool_calls(tx, [(call, None)])


async def delete_traces(tx: Transaction, ids: list[str]) -> bool:
    """With their steps and calls. Says whether there were any."""
    if not ids:
        return False
    await tx.lock_nodes("ReasoningTrace", ids)
    await tx.lock_nodes("ReasoningStep", await tx.values(f"{_BELOW} RETURN s.id", ids=ids))
    await tx.rows(_UNCOUNT_CALLS, ids=ids)
    return bool(await tx.rows(_DELETE_TRACES, ids=ids))


async def add_step(tx: Transaction, step: ReasoningStep, vector: "Vector | None") -> int:
    numbers: list[int] = await tx.values(
        "MATCH (t:ReasoningTrace {id: $id}) SET t.graphtck_lock = true REMOVE t.graphtck_lock "
        "WITH t OPTIONAL MATCH (t)-[:HAS_STEP]->(s) "
        "RETURN coalesce(max(s.step_number), 0) + 1, t.id",
        id=str(step.trace_id),
    )
    if not numbers:
        raise unknown("trace", step.trace_id)
    await create_steps(tx, [(step.model_copy(update={"step_number": numbers[0]}), vector)])
    return numbers[0]


async def create_steps(tx: Transaction, batch: Batch[ReasoningStep]) -> None:
    await tx.rows(
        "UNWIND $rows AS row MATCH (t:ReasoningTrace {id: row.trace}) "
        "CREATE (t)-[:HAS_STEP {order: row.step.step_number}]->(s:ReasoningStep) SET s += row.step",
        rows=[{"trace": str(s.trace_id), "step": STEP.properties(s, v)} for s, v in batch],
    )


async def create_tool_calls(tx: Transaction, batch: Batch[ToolCall]) -> None:
    calls = [call for call, _ in batch]
    rows = [{"step": str(call.step_id), "call": TOOL_CALL.properties(call)} for call in calls]
    written = set(await tx.values(_RECORD_CALLS, rows=rows, largest=_LARGEST_INTEGER))
    for call in calls:
        if str(call.id) not in written:
            raise unknown("step", call.step_id)


async def complete(
    tx: Transaction, trace_id: UUID, outcome: str | None, success: bool | None, at: datetime
) -> TCKReasoningTrace:
    await tx.rows(
        "MATCH (n:ReasoningTrace {id: $id}) "
        "SET n.outcome = $outcome, n.success = $success, "
        "n.completed_at = CASE WHEN n.started_at > $at THEN n.started_at ELSE $at END",
        id=str(trace_id),
        outcome=outcome,
        success=success,
        at=at,
    )
    if completed := await trace(tx, trace_id):
        return completed
    raise unknown("trace", trace_id)


async def trace(tx: Transaction, trace_id: UUID) -> TCKReasoningTrace | None:
    if (head := await TRACE.by_id(tx, trace_id)) is None:
        return None
    below = "MATCH (:ReasoningTrace {id: $id})-[:HAS_STEP]->"
    calls = defaultdict(list)
    match = f"{below}()-[:USES_TOOL]->(n) WITH n ORDER BY n.timestamp, n.graphtck_order"
    for call in await TOOL_CALL.fetch(tx, match, id=str(trace_id)):
        calls[call.step_id].append(reply(TCKToolCall, call))
    match = f"{below}(n) WITH n ORDER BY n.step_number, n.timestamp"
    steps = [
        reply(TCKReasoningStep, step, tool_calls=calls[step.id])
        for step in await STEP.fetch(tx, match, id=str(trace_id))
    ]
    return reply(TCKReasoningTrace, head, steps=steps)


async def traces(tx: Transaction, session_id: str | None, limit: int) -> list[TCKReasoningTrace]:
    within = "" if session_id is None else " {session_id: $session}"
    match = (
        f"MATCH (n:ReasoningTrace{within}) WHERE {TRACE.visible} "
        "WITH n ORDER BY n.started_at DESC LIMIT $limit"
    )
    found = await TRACE.fetch(tx, match, session=session_id, limit=limit)
    return [reply(TCKReasoningTrace, head) for head in found]


async def tool_totals(tx: Transaction, tool_name: str | None) -> list[ToolTotals]:
    """From the calls, as the counters know neither `failure` nor which calls had a duration."""
    within = "" if tool_name is None else "-[:INSTANCE_OF]->(:Tool {name: $name})"
    cypher = f"MATCH (c:ToolCall){within} {_TOTALS}"
    rows = await tx.rows(cypher, name=tool_name, failed=list(FAILED_STATUSES))
    return [ToolTotals(**row) for row in rows]
