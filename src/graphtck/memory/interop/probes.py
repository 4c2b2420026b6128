"""What is written through one bridge, and how its reading through another is checked."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from graphtck.contract.adapter import BaseAdapter
from graphtck.contract.models import ToolCallStatus
from graphtck.memory.scenarios import data, expect

Check = Callable[[BaseAdapter], Awaitable[None]]

_SESSION = "tck-interop/ü '%_"
_TEXTS = {
    "an empty text": "",
    "Unicode": data.UNICODE,
    "special characters": data.SPECIAL,
    "invisible characters": " ".join(data.BENT_UNICODE),
    "text that looks like a number": "007",
    "a long text": data.long_text(10_000),
}
_DOCUMENTS: dict[str, dict[str, Any]] = {
    "false, 0, null and empty text": data.FLAT_METADATA,
    "nested values": data.NESTED_METADATA,
    "64-bit integers and full floats": data.BENT_NUMBERS,
    "empty and one-element containers": data.BENT_SHAPES,
    "unusual keys": data.BENT_KEYS,
    "text that looks like other types": {"texts": list(data.BENT_TEXTS)},
}
_RESULTS: tuple[Any, ...] = (False, 0, "", {}, [], [1], [None], 2**63 - 1, 0.1 + 0.2, "[1]", None)


@dataclass(frozen=True)
class Probe:
    name: str
    write: Callable[[BaseAdapter], Awaitable[Check]]
    """Writes to an empty store, and returns the check that each reader gets."""
    may_refuse: bool = False
    """Whether a language that cannot hold the value may refuse it. None may alter it."""


async def _conversation(writer: BaseAdapter) -> Check:
    texts = (data.QUERY, *data.UNRELATED[:2], "to be deleted")
    *kept, deleted = [
        await writer.add_message(_SESSION, data.ROLES[n % 3], text) for n, text in enumerate(texts)
    ]
    await writer.add_message(data.OTHER, "user", data.QUERY)
    await writer.delete_message(deleted.id)
    await writer.clear_session(data.OTHER)
    own = await writer.get_conversation(_SESSION)

    async def check(reader: BaseAdapter) -> None:
        conversation = await reader.get_conversation(_SESSION)
        expect.in_order("get_conversation", conversation.messages, kept)
        expect.given("get_conversation", conversation, id=own.id, session_id=_SESSION)
        expect.close("`created_at`", conversation.created_at, own.created_at, expect.PRECISION)
        hits = await reader.search_messages(data.KEYWORD, session_id=_SESSION, threshold=0)
        expect.hit("search_messages", hits, kept[0])
        sessions = await reader.list_sessions()
        counts = {s.session_id: s.message_count for s in sessions if s.message_count}
        expect.equal(counts, {_SESSION: 3}, "list_sessions must count the writer's messages")

    return check


async def _taking_turns(writer: BaseAdapter) -> Check:
    messages = [await writer.add_message(_SESSION, "user", "who is there?")]
    trace = await writer.start_trace(_SESSION, "take turns")
    steps = [await writer.add_step(trace.id, thought="first")]

    async def check(reader: BaseAdapter) -> None:
        messages.append(await reader.add_message(_SESSION, "assistant", f"turn {len(messages)}"))
        steps.append(await reader.add_step(trace.id, action=f"turn {len(steps)}"))
        for who, memory in (("reader", reader), ("writer", writer)):
            conversation = await memory.get_conversation(_SESSION)
            expect.in_order(f"the {who}'s get_conversation", conversation.messages, messages)
            found = expect.present(await memory.get_trace_with_steps(trace.id), "The trace is gone")
            expect.in_order(f"the {who}'s get_trace_with_steps", found.steps, steps)

    return check


async def _knowledge(writer: BaseAdapter) -> Check:
    names = zip(data.UNRELATED_NAMES, ("PERSON", "ORGANIZATION", "LOCATION", "PERSON"), strict=True)
    person, firm, place, twin = [
        await writer.add_entity(*name, description=data.UNICODE) for name in names
    ]
    await writer.add_relationship(twin.id, firm.id, "WORKS_AT")
    await writer.add_relationship(firm.id, place.id, "LOCATED_AT")
    await writer.merge_duplicate_entities(twin.id, person.id, canonical_name="Q. Feather")
    await writer.add_preference("drink", data.QUERY)
    preference = await writer.add_preference("food", data.QUERY, context=data.SPECIAL)
    fact = await writer.add_fact(person.name, "LIKES", data.UNICODE)
    expect.given("add_fact", fact, subject=person.name, predicate="LIKES", object=data.UNICODE)

    async def check(reader: BaseAdapter) -> None:
        found = expect.present(
            await reader.get_entity_by_name(person.name), "The entity is missing"
        )
        expect.same("get_entity_by_name", found, person)
        expect.given("get_entity_by_name", found, canonical_name="Q. Feather")
        expect.hit("search_entities", await reader.search_entities(firm.name), firm)
        related = "get_related_entities"
        expect.members(
            related, await reader.get_related_entities(person.id, depth=2), [firm, place]
        )
        employed = await reader.get_related_entities(firm.id, relationship_type="WORKS_AT")
        expect.members(related, employed, [person])
        hits = await reader.search_preferences(data.QUERY, category="food")
        expect.members("search_preferences", hits, [preference])

    return check


async def _reasoning(writer: BaseAdapter) -> Check:
    opened = await writer.start_trace(_SESSION, data.QUERY)
    step = await writer.add_step(opened.id, thought="look", action="", observation=data.SPECIAL)
    calls = [
        await writer.record_tool_call(step.id, "oven", {}, duration_ms=0),
        await writer.record_tool_call(
            step.id, "oven", {}, status=ToolCallStatus.FAILURE, duration_ms=5, error="cold"
        ),
    ]
    for call, duration in zip(calls, (0, 5), strict=True):
        expect.given("record_tool_call", call, duration_ms=duration)
    expect.given("add_step", step, thought="look", action="", observation=data.SPECIAL)
    trace = await writer.complete_trace(opened.id, outcome="", success=False)
    expect.given("complete_trace", trace, outcome="", success=False)

    async def check(reader: BaseAdapter) -> None:
        source = "get_trace_with_steps"
        found = expect.present(await reader.get_trace_with_steps(trace.id), "The trace is missing")
        expect.same(source, found, trace)
        expect.in_order(source, found.steps, [step])
        expect.members(source, found.steps[0].tool_calls, calls)
        expect.members("list_traces", await reader.list_traces(session_id=_SESSION), [trace])
        similar = await reader.get_similar_traces(data.QUERY, success_only=False)
        expect.members("get_similar_traces", similar, [trace])
        figures = [vars(stats) for stats in await reader.get_tool_stats("oven")]
        counts = {"total_calls": 2, "successful_calls": 1, "failed_calls": 1}
        wanted = {"name": "oven", **counts, "success_rate": 0.5, "avg_duration_ms": 2.5}
        expect.equal(figures, [wanted], "get_tool_stats must total the writer's calls")

    return check


async def _values(writer: BaseAdapter, text: str, document: dict[str, Any]) -> Check:
    """One text and one JSON document, in each of the three memories.

    Reads are compared with what was sent: a client may bend a value one way, and back again.
    """
    await writer.add_message(_SESSION, "user", text, metadata=document)
    entity = await writer.add_entity("Holder", "OBJECT", description=text)
    other = await writer.add_entity("Shelf", "LOCATION")
    edge = await writer.add_relationship(entity.id, other.id, "LOCATED_AT", properties=document)
    expect.given("add_relationship", edge, properties=document)
    trace = await writer.start_trace(_SESSION, "hold a value")
    step = await writer.add_step(trace.id, thought=text)
    await writer.record_tool_call(step.id, "hold", document, result=document)

    async def check(reader: BaseAdapter) -> None:
        messages = (await reader.get_conversation(_SESSION)).messages
        expect.equal(len(messages), 1, "get_conversation must give the writer's one message")
        expect.given("get_conversation", messages[0], content=text, metadata=document)
        found = expect.present(await reader.get_entity_by_name("Holder"), "The entity is missing")
        expect.given("get_entity_by_name", found, description=text)
        read = expect.present(await reader.get_trace_with_steps(trace.id), "The trace is missing")
        steps = [[s.thought, [[c.arguments, c.result] for c in s.tool_calls]] for s in read.steps]
        wanted = [[text, [[document, document]]]]
        expect.equal(
            steps, wanted, "get_trace_with_steps must give the thought, arguments and result"
        )

    return check


async def _results(writer: BaseAdapter) -> Check:
    trace = await writer.start_trace(_SESSION, "return each kind of value")
    step = await writer.add_step(trace.id)
    for result in _RESULTS:
        await writer.record_tool_call(step.id, f"gives {result!r}", {}, result=result)

    async def check(reader: BaseAdapter) -> None:
        found = expect.present(await reader.get_trace_with_steps(trace.id), "The trace is missing")
        results = {call.tool_name: call.result for s in found.steps for call in s.tool_calls}
        wanted = {f"gives {result!r}": result for result in _RESULTS}
        expect.equal(
            results, wanted, "get_trace_with_steps must give each result as it was written"
        )

    return check


PROBES = (
    Probe("a conversation", _conversation),
    Probe("entities and preferences", _knowledge),
    Probe("a trace", _reasoning),
    Probe("taking turns", _taking_turns),
    *(Probe(name, partial(_values, text=text, document={})) for name, text in _TEXTS.items()),
    *(Probe(name, partial(_values, text="plain", document=d)) for name, d in _DOCUMENTS.items()),
    Probe("bare results", _results),
    Probe("NUL", partial(_values, text="a\0b", document={"a": "\0"}), may_refuse=True),
    Probe("a lone surrogate", partial(_values, text="a\ud83db", document={}), may_refuse=True),
)
