"""What the service accepts, refuses and chooses, beyond what the memory suite asks."""

import asyncio
import gc
import tempfile
from datetime import UTC, datetime

import pytest

from graphtck.errors import ForbiddenError, InvalidInputError, UnknownIdError
from graphtck.service import builtin, open_service
from tests.service.helpers import NOBODY, VALUES, found, say, unsynced


def nested(levels):
    value = {}
    for _ in range(levels - 1):
        value = {"a": value}
    return value


async def test_values_come_back_exactly_after_a_restart(path):
    async with open_service(path, embedder="keyword") as memory:
        await memory.add_message("s\0x", "tool", "a\0b", metadata=VALUES)
        await memory.add_message("s\0y", "user", "decoy")
        trace = await memory.start_trace("s", "")
        step = await memory.add_step(trace.id, thought="")
        for result in (VALUES, *VALUES["empty"], 0, "0"):
            await memory.record_tool_call(step.id, "t", VALUES, result=result, duration_ms=0)
    async with open_service(path, embedder="keyword") as memory:
        [message] = (await memory.get_conversation("s\0x")).messages
        [step] = (await memory.get_trace_with_steps(trace.id)).steps
    assert (message.content, repr(message.metadata)) == ("a\0b", repr(VALUES))
    assert (step.thought, step.action) == ("", None)
    assert repr([call.result for call in step.tool_calls]) == repr(
        [VALUES, *VALUES["empty"], 0, "0"]
    )


MESSAGE = {"session_id": "s", "role": "user", "content": "text"}
CALL = {"step_id": NOBODY, "tool_name": "t", "arguments": {}}
BAD = [
    ("add_message", MESSAGE, "session_id", ["", "x" * 2001, 5, None]),
    ("add_message", MESSAGE, "role", ["USER", "", ["user"]]),
    ("add_message", MESSAGE, "content", [None, b"x", "\ud800", "x" * 4_000_001]),
    ("add_message", MESSAGE, "metadata", [[], {1: 2}, {"\udfff": 1}, nested(129)]),
    ("add_message", MESSAGE, "metadata", [{"a": v} for v in (float("nan"), {1}, 2**5000)]),
    ("get_conversation", {"session_id": "s"}, "limit", [0, -1, 1.5, True, "1", 1_000_001]),
    ("search_messages", {"query": "q"}, "threshold", [-0.1, 1.1, float("nan"), "0", None]),
    ("search_messages", {"query": "q"}, "session_id", [""]),
    ("delete_message", {}, "message_id", ["nope", 5]),
    ("add_fact", {"subject": "s", "predicate": "p"}, "obj", [None]),
    ("get_related_entities", {"entity_id": NOBODY}, "depth", [0, 101]),
    ("merge_duplicate_entities", {"source_id": NOBODY}, "target_id", [NOBODY]),
    ("record_tool_call", CALL, "status", ["done", None]),
    ("record_tool_call", CALL, "duration_ms", [-1, 2**63, 0.5]),
    ("complete_trace", {"trace_id": NOBODY}, "success", [1, "true"]),
]


async def test_bad_input_names_its_field_and_stores_nothing(memory):
    for method, good, field, values in BAD:
        for value in values:
            with pytest.raises(InvalidInputError) as caught:
                await getattr(memory, method)(**{**good, field: value})
            assert (type(caught.value), caught.value.field) == (InvalidInputError, field)
    assert await memory.list_sessions() == []


async def test_input_at_the_limits_is_kept(memory):
    session, text = "é" * 2000, "word " * 800_000
    await memory.add_message(session, "user", text, metadata=nested(128))
    [message] = (await memory.get_conversation(session, limit=1_000_000)).messages
    assert (message.content, message.metadata) == (text, nested(128))


async def test_writes_to_unknown_ids_are_refused(memory):
    known = (await memory.add_entity("Known", "OBJECT")).id
    for field, call in [
        ("trace_id", lambda: memory.add_step(NOBODY)),
        ("trace_id", lambda: memory.complete_trace(NOBODY)),
        ("step_id", lambda: memory.record_tool_call(NOBODY, "t", {})),
        ("source_id", lambda: memory.add_relationship(NOBODY, known, "X")),
        ("target_id", lambda: memory.add_relationship(known, NOBODY, "X")),
        ("source_id", lambda: memory.merge_duplicate_entities(NOBODY, known)),
        ("target_id", lambda: memory.merge_duplicate_entities(known, NOBODY)),
    ]:
        with pytest.raises(UnknownIdError, match=f"^{field}: "):
            await call()
    assert await memory.get_tool_stats() == []
    assert (await memory.get_entity_by_name("Known")).id == known


async def test_wiping_is_off_by_default(path):
    async with open_service(path, embedder="keyword") as memory:
        await say(memory, "precious")
        with pytest.raises(ForbiddenError, match="--allow-wipe"):
            await memory.clear_all_data()
        assert await found(memory, "precious") == ["precious"]


async def test_a_conversation_is_whole_and_a_limit_keeps_the_newest(path):
    texts = [str(number) for number in range(2500)]
    async with unsynced(path) as memory:
        await say(memory, *texts)
        whole, end = await asyncio.gather(
            memory.get_conversation("s"), memory.get_conversation("s", limit=3)
        )
    assert [message.content for message in whole.messages] == texts
    assert end.messages == whole.messages[-3:]


async def test_timestamps_rise_when_the_clock_falls(memory, monkeypatch):
    written = await say(memory, "first")
    monkeypatch.setattr("graphtck.service.memory.now", lambda: datetime(2001, 1, 1, tzinfo=UTC))
    written += await say(memory, "second")
    assert written[0].timestamp < written[1].timestamp
    assert (await memory.get_conversation("s")).messages == written


async def test_repeats_update_an_entity_and_an_edge(memory):
    first = await memory.add_entity("Acme", "ORGANIZATION", description="anvils")
    assert await memory.search_entities("anvils") == [first]
    assert await memory.add_entity("Acme", "ORGANIZATION") == first
    second = await memory.add_entity("Acme", "ORGANIZATION", description="rockets")
    assert second.id == first.id
    assert await memory.search_entities("anvils") == []
    assert await memory.search_entities("rockets") == [second]
    edges = [await memory.add_relationship(first.id, first.id, "OWNS") for _ in range(2)]
    assert edges[0] == edges[1]


async def test_merges_chain_names_and_edges(memory):
    a, b, c, other = [(await memory.add_entity(name, "OBJECT")).id for name in "ABCX"]
    for source, target in ((a, b), (a, other), (b, other), (other, a), (a, a)):
        await memory.add_relationship(source, target, "NEAR")
    await memory.merge_duplicate_entities(a, b)
    merged = await memory.merge_duplicate_entities(b, c, canonical_name="Sea")
    assert [await memory.get_entity_by_name(name) for name in ("A", "B", "C", "Sea")] == [
        merged
    ] * 4
    assert await memory.get_related_entities(other, depth=5) == [merged]
    assert await memory.get_related_entities(a) == []


async def test_statistics_leave_out_what_is_unknown(memory):
    step = await memory.add_step((await memory.start_trace("s", "task")).id)
    for status, duration in (("success", 10), ("timeout", 20), ("pending", None)):
        await memory.record_tool_call(step.id, "t", {}, status=status, duration_ms=duration)
    [stats] = await memory.get_tool_stats()
    assert (stats.total_calls, stats.successful_calls, stats.failed_calls) == (3, 1, 1)
    assert stats.avg_duration_ms == 15


async def test_the_builtin_subject_keeps_data_until_it_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    async with builtin.create() as memory:
        await say(memory, "kept")
    async with memory:
        assert await found(memory, "kept") == ["kept"]
    del memory
    await asyncio.sleep(0)
    gc.collect()
    assert list(tmp_path.iterdir()) == []
