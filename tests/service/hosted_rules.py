"""What the service makes of the hosted and `erasure` methods, on any store."""

import asyncio
from datetime import UTC, datetime, timedelta, timezone
from unittest.mock import patch

import pytest

from graphtck.contract import TCKBulkMessageInput
from graphtck.errors import InvalidInputError, UnknownIdError
from graphtck.service import open_service
from tests.service import imports
from tests.service.helpers import NOBODY, VALUES, found, say

LONG_AGO = datetime(2020, 5, 1, 9, 30, tzinfo=timezone(timedelta(hours=2)))
CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


def turns(*texts, at=None):
    return [TCKBulkMessageInput(role="user", content=text, timestamp=at) for text in texts]


def ids(records):
    return [record.id for record in records]


async def rows(memory, cypher, **params):
    return (await memory.cypher_query(cypher, params)).rows


async def paged(listing, between=None, **filters):
    """All that pages of two give. `between` gets each page before the next is asked for."""
    every, cursor = [], None
    while page := await listing(limit=2, cursor=cursor, **filters):
        every, cursor = every + page, page[-1].cursor
        if between:
            await between(page)
    return every


@check
async def conversations_are_described(memory):
    made = await memory.create_conversation("ada", metadata={"title": "Trip", **VALUES})
    await memory.bulk_add_messages(made.id, turns("é\0" + "𝔘" * 200, "second"))
    await say(memory, "", session="plain")
    nobody = await memory.create_conversation(None)

    newest, plain, first = await paged(memory.list_conversations)
    assert (newest.id, newest.user_id, newest.first_message_snippet) == (nobody.id, None, None)
    assert (plain.session_id, plain.message_count, plain.first_message_snippet) == ("plain", 1, "")
    assert (first.title, first.metadata, first.message_count) == ("Trip", made.metadata, 2)
    assert first.first_message_snippet == "é\0" + "𝔘" * 118
    assert first.workspace_id == made.workspace_id is not None
    assert ids(await memory.list_conversations(user_id="ada")) == [made.id]
    assert (await memory.get_conversation_metadata(plain.id)).session_id == "plain"
    [hit] = await memory.search_messages("second")
    assert hit.session_id == str(made.id)


@check
async def old_history_keeps_its_times_and_order(memory):
    made = await memory.create_conversation("ada")
    texts = [f"turn {n}" for n in range(9)]
    for part in (texts[:5], texts[5:]):
        await memory.bulk_add_messages(made.id, turns(*part, at=LONG_AGO))
    [latest] = await memory.bulk_add_messages(made.id, [{"role": "tool", "content": "now"}])

    read = (await memory.get_conversation(made.session_id)).messages
    assert [(m.content, m.timestamp) for m in read[:-1]] == [(text, LONG_AGO) for text in texts]
    assert read == [*read[:-1], latest] == (await memory.get_context(made.id)).recent_messages
    assert latest.timestamp > made.created_at

    async def delete(page):
        await memory.delete_message(page[-1].id)

    session = {"session_id": made.session_id}
    assert ids(await paged(memory.list_messages, delete, **session)) == ids(read)
    backwards = await paged(memory.list_messages, delete, newest_first=True, **session)
    assert ids(backwards) == ids(read[-2::-2])


@check
async def a_bulk_add_is_whole_or_absent(memory):
    made = await memory.create_conversation("ada")
    future = datetime.now(UTC) + timedelta(hours=1)
    for messages, field in [
        (turns(*["x"] * 101), "messages"),
        ([*turns("x"), {"role": "robot", "content": "x"}], "messages[1].role"),
        ([*turns("x"), {"role": "user"}], "messages[1].content"),
        (turns("x") + turns("x", at=LONG_AGO), "messages[1].timestamp"),
        (turns("x", at=future), "messages[0].timestamp"),
    ]:
        with pytest.raises(InvalidInputError) as raised:
            await memory.bulk_add_messages(made.id, messages)
        assert raised.value.field == field
    with pytest.raises(UnknownIdError):
        await memory.bulk_add_messages(NOBODY, turns("x"))
    assert await memory.list_messages(made.session_id) == await found(memory, "x") == []

    batches = [[f"{writer} {n}" for n in range(4)] for writer in "abc"]
    await asyncio.gather(*(memory.bulk_add_messages(made.id, turns(*b)) for b in batches))
    said = [message.content for message in await memory.list_messages(made.session_id)]
    assert sorted(said[start : start + 4] for start in (0, 4, 8)) == batches


@check
async def a_history_is_followed_as_it_grows(memory):
    await say(memory, "one", "two")
    *_, last = await memory.list_messages("s")
    await memory.delete_message(last.id)
    later = await say(memory, "three", "four")
    assert ids(await memory.list_messages("s", cursor=last.cursor)) == ids(later)
    for wrong in (
        memory.list_messages("other", cursor=last.cursor),
        memory.list_facts(cursor=last.cursor),
        memory.list_messages("s", cursor=last.cursor[1:]),
        memory.list_messages("s", cursor="é"),
    ):
        with pytest.raises(InvalidInputError, match="cursor: must be"):
            await wrong


@check
async def facts_are_paged_while_they_are_deleted(memory):
    facts = [await memory.add_fact(name, "likes", "tea") for name in ["Ada", "ada"] * 3]
    await memory.add_fact("Ada", "hates", "rain")
    assert ids(await paged(memory.list_facts, subject="Ada", predicate="likes")) == ids(
        facts[4::-2]
    )

    async def delete(page):
        assert [await memory.delete_fact(fact.id) for fact in page] == [True, True]

    assert not await memory.delete_preference(facts[0].id)
    assert ids(await paged(memory.list_facts, delete, predicate="likes")) == ids(facts[::-1])
    assert await rows(memory, "MATCH (f:Fact) RETURN f.object") == [["rain"]]


@check
async def an_entity_is_corrected(memory):
    ada = await memory.add_entity("Adda", "PERSON", description="counts")
    await memory.add_entity("Grace", "PERSON")
    ship = await memory.add_entity("Ada", "Ship")
    await memory.set_entity_feedback(ada.id, user_score=0, confirmed=False)
    await memory.set_entity_feedback(ada.id, confirmed=True)
    await memory.update_entity(ada.id, name="Ada")
    with pytest.raises(InvalidInputError, match="has that name and type"):
        await memory.update_entity(ada.id, name="Grace", description="lost")

    read = await memory.get_entity(ada.id)
    assert (read.name, read.canonical_name, read.description) == ("Ada", "Ada", "counts")
    assert (read.confidence, read.confirmed) == (0, True)
    assert await memory.get_entity_by_name("Adda") is None
    assert ids(await memory.search_entities("Ada", limit=1, entity_type="person")) == [ada.id]
    assert ids(await memory.search_entities("Ada", limit=1, entity_type="SHIP")) == [ship.id]
    assert ids(await memory.list_entities(type="ship")) == [ship.id]


@check
async def a_merge_leaves_same_as_until_that_is_deleted(memory):
    a, b, c, d = [await memory.add_entity(name, "PERSON") for name in ("Al", "Bo", "Cy", "Di")]
    edge = await memory.add_relationship(d.id, a.id, "KNOWS", properties={"since": 1})
    await memory.merge_entities(a.id, b.id)
    await memory.merge_entities(b.id, c.id)

    async def links(entity):
        return [
            (r.type, r.target_id, r.outgoing)
            for r in (await memory.get_entity(entity.id)).relationships
        ]

    assert await links(a) == [("SAME_AS", c.id, True)]
    assert await links(c) == [
        ("KNOWS", d.id, False),
        ("SAME_AS", a.id, False),
        ("SAME_AS", b.id, False),
    ]
    whole = await memory.get_entity_graph()
    assert ids(whole.nodes) == [c.id, d.id]
    assert [(e.id, e.source, e.target) for e in whole.edges] == [(edge.id, d.id, c.id)]

    await memory.delete_entity(a.id)
    assert await memory.get_entity_by_name("Al") is None
    assert await rows(memory, "MATCH (s)-[:SAME_AS]->(t) RETURN s.name, t.name") == [["Bo", "Cy"]]
    await memory.delete_entity(c.id)
    assert (await links(d), await memory.get_entity_by_name("Bo")) == ([], None)
    assert await rows(memory, "MATCH (n) RETURN n.name") == [["Di"]]


@check
async def names_are_found_as_whole_words(memory):
    ann = await memory.add_entity("Ann Lee", "PERSON")
    for alias in ("C++", "東京", "Straße"):
        await memory.merge_entities((await memory.add_entity(alias, "PERSON")).id, ann.id)
    naming = ["ANN\n lee's", "Joann Lee, and Ann Lee", "in c++17", "私は東京に", "STRASSE 1"]
    await say(memory, *naming, "Joann Lee", "Ann Leeds", "Ann Leé", "Ann, Lee", "abc++")
    made = await memory.create_conversation("ada")
    steps = [
        await memory.record_step(conversation_id=made.id, reasoning=why, action_taken=what)
        for why, what in [("ask Ann", "Lee knows"), ("", "call ann lee")]
    ]

    mentions = (await memory.get_entity_history(ann.id)).mentions
    assert [mention.content for mention in mentions] == naming
    assert {m.conversation_id for m in mentions} == {(await memory.get_conversation("s")).id}
    assert (await memory.get_entity_provenance(ann.id)).steps == steps[1:]
    influenced = [(await memory.explain_step(step.id)).influenced_entities for step in steps]
    assert list(map(ids, influenced)) == [[], [ann.id]]


@check
async def a_conversation_takes_its_reasoning_with_it(memory):
    gone, kept = [await memory.create_conversation(name) for name in ("ada", "bob")]
    for made, tools in ((gone, ["both", "only"]), (kept, ["both"])):
        await say(memory, "secret", session=made.session_id)
        step = {"conversation_id": made.id, "reasoning": "r", "action_taken": "a"}
        for one in await asyncio.gather(*(memory.record_step(**step) for _ in range(2))):
            for tool in tools:
                await memory.record_tool_call(one.id, tool, {}, duration_ms=5)
    lone = await asyncio.gather(*(memory.record_lone_tool_call("lone", {}) for _ in range(2)))
    trace = await memory.get_trace_by_conversation(kept.id)
    assert {call.step_id for call in trace.tool_calls} == set(ids(trace.steps))

    await memory.delete_conversation(gone.id)
    assert await memory.get_trace_by_conversation(kept.id) == trace
    assert await found(memory, "secret") == ["secret"]
    [holder] = await memory.list_traces(session_id="graphtck:tool-calls")
    assert len((await memory.explain_step(lone[0].step_id)).tool_calls) == 2
    assert [await memory.delete_trace(holder.id) for _ in range(2)] == [True, False]
    assert [(s.name, s.total_calls) for s in await memory.get_tool_stats()] == [("both", 2)]
    counts = await rows(memory, "MATCH (n) RETURN labels(n)[0] AS kind, count(*) ORDER BY kind")
    assert counts == [
        *(["Conversation", 1], ["Message", 1], ["ReasoningStep", 2]),
        *(["ReasoningTrace", 1], ["ToolCall", 2]),
    ]


@check
async def a_trace_ends_no_earlier_than_it_began_when_the_clock_falls(memory):
    trace = await memory.start_trace("s", "task")
    with patch("graphtck.service.memory.now", lambda: LONG_AGO.astimezone(UTC)):
        assert (await memory.complete_trace(trace.id)).completed_at == trace.started_at


async def fill(memory):
    """A record with each field that format 1 lacks."""
    made = await memory.create_conversation("ada", metadata=VALUES)
    await memory.bulk_add_messages(made.id, turns("one", "two", "three", at=LONG_AGO))
    await memory.record_step(conversation_id=made.id, reasoning="r", action_taken="a")
    source, target = [await memory.add_entity(name, "person") for name in ("Al", "Bo")]
    await memory.merge_entities(source.id, target.id)
    await memory.set_entity_feedback(target.id, user_score=0.25, confirmed=False)
    return made, source, target


async def check_an_export_carries_everything(memory, location, copy_location):
    made, source, target = await fill(memory)
    export = await imports.exported(location)
    assert b'"version":2' in export.splitlines()[0]
    for _ in range(2):
        await imports.load(copy_location, export)
    assert await imports.exported(copy_location) == export

    async with open_service(copy_location, embedder="keyword") as copy:
        for method, *arguments in [
            ("list_conversations",),
            ("list_messages", made.session_id),
            ("list_steps", made.id),
            ("get_entity", source.id),
            ("get_entity", target.id),
        ]:
            there, here = [await getattr(m, method)(*arguments) for m in (copy, memory)]
            assert there == here, method
