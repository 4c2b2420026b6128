"""The faults in the baseline of neo4j-agent-memory, each shown by direct calls to the package.

A reason in the baseline starts with the name of a test here. Our adapter only connects.
"""

import asyncio
import inspect
from uuid import uuid4

import pytest

PLAIN = {"resolve": False, "deduplicate": False, "geocode": False, "enrich": False}


async def say(package, session_id, text, **options):
    short_term = package.short_term
    return await short_term.add_message(session_id, "user", text, extract_entities=False, **options)


async def entities(package, *names):
    return [(await package.long_term.add_entity(name, "PERSON", **PLAIN))[0] for name in names]


async def neighbours(package, entity, **options):
    pairs = await package.long_term.get_related_entities(entity.id, **options)
    return sorted(other.name for other, _ in pairs)


async def a_step(package):
    trace = await package.reasoning.start_trace("s", "task")
    return await package.reasoning.add_step(trace.id, thought="think")


async def test_delete_fails(package):
    message = await say(package, "s", "hello")
    with pytest.raises(Exception, match="still has relationships"):
        await package.short_term.delete_message(message.id)


async def test_session_ignored(package):
    elsewhere = await say(package, "other", "marzipan")
    hits = await package.short_term.search_messages("marzipan", session_id="mine")
    assert [hit.id for hit in hits] == [elsewhere.id]


async def test_metadata_altered(package):
    await say(package, "s", "marzipan", metadata={"similarity": "mine"})
    (hit,) = await package.short_term.search_messages("marzipan")
    assert isinstance(hit.metadata["similarity"], float)


async def test_filter_after_limit(package):
    await package.long_term.add_preference("colour", "green tea")
    await package.long_term.add_preference("drink", "espresso")
    search = package.long_term.search_preferences
    assert await search("colour: green tea", category="drink", limit=1, threshold=0) == []

    for task, success in (("book a flight", False), ("book a hotel", True)):
        trace = await package.reasoning.start_trace("s", task)
        await package.reasoning.complete_trace(trace.id, success=success)
    assert await package.reasoning.get_similar_traces("book a flight", limit=1, threshold=0) == []


async def test_near_duplicates_dropped(package):
    long_term = package.long_term
    seats = "always book the {} seat rather than the {} seat on long flights"
    first = await long_term.add_preference("travel", seats.format("window", "aisle"))
    second = await long_term.add_preference("travel", seats.format("aisle", "window"))
    assert second.preference == first.preference

    for day in (14, 15):
        fact = await long_term.add_fact(
            "The summit", "is held on", f"the {day}th of April in Geneva"
        )
    assert "14th" in fact.object


async def test_depth_ignored(package):
    a, b, c = await entities(package, "A", "B", "C")
    for source, target in ((a, b), (b, c)):
        await package.long_term.add_relationship(source.id, target.id, "KNOWS")
    assert await neighbours(package, a, depth=2) == ["B"]


async def test_merged_source_stays(package):
    source, target, friend = await entities(package, "Source", "Target", "Friend")
    await package.long_term.add_relationship(friend.id, source.id, "KNOWS")
    await package.long_term.merge_duplicate_entities(source.id, target.id)
    assert await neighbours(package, friend) == ["Source", "Target"]
    assert (await package.long_term.search_entities("Source"))[0].id == source.id


async def test_no_canonical_name(package):
    merge = package.long_term.merge_duplicate_entities
    assert list(inspect.signature(merge).parameters) == ["source_id", "target_id"]


async def test_empty_result_lost(package):
    step = await a_step(package)
    for result in ({}, []):
        await package.reasoning.record_tool_call(step.id, "lookup", {}, result=result)
    (read,) = (await package.reasoning.get_trace_with_steps(step.trace_id)).steps
    assert [call.result for call in read.tool_calls] == [None, None]


async def test_successes_rounded_down(package):
    step = await a_step(package)
    for status in ["success"] * 15 + ["failure"] * 7:
        await package.reasoning.record_tool_call(step.id, "lookup", {}, status=status)
    assert (await package.reasoning.get_tool_stats("lookup"))[0].successful_calls == 14


async def test_unknown_parent_accepted(package):
    assert (await package.reasoning.add_step(uuid4(), thought="lost")).thought == "lost"
    assert (await package.reasoning.record_tool_call(uuid4(), "lost", {})).tool_name == "lost"
    assert await package.reasoning.get_tool_stats() == []


async def test_start_returned(package):
    (alone,) = await entities(package, "Alone")
    await package.long_term.add_relationship(alone.id, alone.id, "KNOWS")
    assert await neighbours(package, alone) == ["Alone"]


async def test_conversation_capped(package):
    batch = [{"role": "user", "content": "hello"}] * 1001
    await package.short_term.add_messages_batch("s", batch, generate_embeddings=False)
    assert len((await package.short_term.get_conversation("s")).messages) == 1000


async def test_first_messages_race(package):
    async def kept(session_id):
        await asyncio.gather(*(say(package, session_id, "hello") for _ in range(8)))
        return len((await package.short_term.get_conversation(session_id)).messages)

    assert min([await kept(f"race {number}") for number in range(10)]) < 8


async def test_step_numbers_race(package):
    async def numbers():
        trace = await package.reasoning.start_trace("s", "task")
        steps = await asyncio.gather(*(package.reasoning.add_step(trace.id) for _ in range(8)))
        return len({step.step_number for step in steps})

    assert min([await numbers() for _ in range(5)]) < 8


async def test_entities_race(package):
    async def copies(name):
        added = await asyncio.gather(*(entities(package, name) for _ in range(8)))
        return len({entity.id for (entity,) in added})

    assert max([await copies(f"Twin {number}") for number in range(10)]) > 1
