"""Reasoning memory in SQL. Each function runs inside one transaction."""

from datetime import datetime
from uuid import UUID

from graphtck.contract.models import TCKReasoningStep, TCKReasoningTrace, TCKToolCall
from graphtck.service.records import Kind, ReasoningStep, ToolCall, Trace, Vector
from graphtck.service.sqlite import entries, rows
from graphtck.service.sqlite.database import Connection
from graphtck.service.store import FAILED_STATUSES, ToolTotals, trace_for, unknown


def add_step(db: Connection, step: ReasoningStep, _vector: "Vector | None" = None) -> int:
    if not rows.holds(db, Kind.TRACE, step.trace_id):
        raise unknown("trace", step.trace_id)
    number: int = db.execute(
        "SELECT coalesce(max(step_number), 0) + 1 FROM steps WHERE workspace = ? AND trace_id = ?",
        (db.workspace, str(step.trace_id)),
    ).fetchone()[0]
    rows.insert(db, step.model_copy(update={"step_number": number}))
    return number


def add_tool_call(db: Connection, call: ToolCall) -> None:
    if not rows.holds(db, Kind.STEP, call.step_id):
        raise unknown("step", call.step_id)
    rows.insert(db, call)


def ensure(db: Connection, trace: Trace) -> None:
    if not rows.holds(db, Kind.TRACE, trace.id):
        entries.insert(db, trace, None)


def add_lone_call(db: Connection, session_id: str, step: ReasoningStep, call: ToolCall) -> None:
    if not rows.holds(db, Kind.STEP, step.id):
        ensure(db, trace_for(step, session_id))
        add_step(db, step)
    rows.insert(db, call)


def delete_where(db: Connection, column: str, value: str) -> bool:
    """Remove traces with their steps and calls, and say whether there were any."""
    of_traces = f"AND trace_id IN (SELECT id FROM traces WHERE workspace = ? AND {column} = ?)"
    of_steps = f"AND step_id IN (SELECT id FROM steps WHERE workspace = ? {of_traces})"
    rows.delete(db, Kind.TOOL_CALL, of_steps, db.workspace, db.workspace, value)
    rows.delete(db, Kind.STEP, of_traces, db.workspace, value)
    return rows.delete(db, Kind.TRACE, f"AND {column} = ?", value)


def complete(
    db: Connection, trace_id: UUID, outcome: str | None, success: bool | None, at: datetime
) -> TCKReasoningTrace:
    which, values = "WHERE workspace = ? AND id = ?", (db.workspace, str(trace_id))
    earlier = db.execute(f"SELECT outcome FROM traces {which}", values).fetchone()
    db.erased = earlier is not None and earlier[0] not in (None, outcome)
    db.execute(
        f"UPDATE traces SET outcome = ?, success = ?, completed_at = max(started_at, ?) {which}",
        (outcome, success, rows.to_microseconds(at), *values),
    )
    entries.renew(db, Kind.TRACE, "AND id = ?", str(trace_id))
    trace = with_steps(db, trace_id)
    if trace is None:
        raise unknown("trace", trace_id)
    return trace


def with_steps(db: Connection, trace_id: UUID) -> TCKReasoningTrace | None:
    key = str(trace_id)
    trace = rows.first(db, TCKReasoningTrace, Kind.TRACE, "AND id = ?", key)
    if trace:
        clause = "AND trace_id = ? ORDER BY step_number, seq"
        trace.steps = rows.select(db, TCKReasoningStep, Kind.STEP, clause, key)
        steps = {str(step.id): step for step in trace.steps}
        clause = "AND step_id IN (SELECT value FROM json_each(?)) ORDER BY seq"
        calls = rows.select_with(
            db, TCKToolCall, Kind.TOOL_CALL, "step_id", clause, rows.to_json(list(steps))
        )
        for call, _, step_id in calls:
            steps[step_id].tool_calls.append(call)
    return trace


def newest(db: Connection, session_id: str | None, limit: int) -> list[TCKReasoningTrace]:
    where, values = _filter("session_id", session_id)
    clause = f"{where} ORDER BY seq DESC LIMIT ?"
    return rows.select(db, TCKReasoningTrace, Kind.TRACE, clause, *values, limit)


def tool_totals(db: Connection, tool_name: str | None) -> list[ToolTotals]:
    where, values = _filter("tool_name", tool_name)
    found = db.execute(
        f"SELECT tool_name, count(*), sum(status = 'success'), sum(status IN {FAILED_STATUSES}), "
        f"count(duration_ms), total(duration_ms) FROM tool_calls "
        f"WHERE workspace = ? {where} GROUP BY tool_name",
        (db.workspace, *values),
    )
    return [ToolTotals(*row) for row in found]


def _filter(column: str, value: str | None) -> tuple[str, list[str]]:
    return ("", []) if value is None else (f"AND {column} = ?", [value])
