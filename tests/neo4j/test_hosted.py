"""The hosted and `erasure` methods on Neo4j."""

import pytest

from graphtck.service import open_service
from tests.service import hosted_rules


@pytest.mark.parametrize("name", ["default", "ada"])
@pytest.mark.parametrize("check", hosted_rules.CHECKS)
async def test_rule(memory, check, name):
    await check(memory.workspace(name))


async def test_an_export_carries_everything_out(memory, database, tmp_path):
    await hosted_rules.check_an_export_carries_everything(memory, database.uri, tmp_path / "a.db")


async def test_an_export_carries_everything_in(database, tmp_path):
    async with open_service(path := tmp_path / "a.db", embedder="keyword") as memory:
        await hosted_rules.check_an_export_carries_everything(memory, path, database.uri)


async def test_a_deleted_trace_leaves_the_package_s_counters(memory, database):
    traces = [await memory.start_trace("s", task) for task in ("gone", "kept")]
    for trace, calls in zip(traces, (["both", "both", "only"], ["both"]), strict=True):
        step = await memory.add_step(trace.id)
        for tool, status in zip(calls, ("success", "error", "success"), strict=False):
            await memory.record_tool_call(step.id, tool, {}, status=status, duration_ms=7)
    await memory.delete_trace(traces[0].id)

    counters = "[t.name, t.total_calls, t.successful_calls, t.failed_calls, t.total_duration_ms]"
    found = database.query(f"MATCH (t:Tool) RETURN {counters} AS tool")
    assert [row["tool"] for row in found] == [["both", 1, 1, 0, 7]]
