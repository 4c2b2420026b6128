"""The service and neo4j-agent-memory on one graph: each reads and searches what the other wrote."""

import pytest

from graphtck.memory.graph import open_graph
from graphtck.memory.scenarios import stored
from tests.support.tools import graphtck

DOG, PARAPHRASE = "My dog is afraid of thunderstorms", "the dog gets scared in a storm"


@pytest.fixture(params=["service to package", "package to service"])
def pair(request, semantic, adapter):
    """The writer and the reader."""
    return (semantic, adapter) if request.param.startswith("service") else (adapter, semantic)


def ids(records):
    return [record.id for record in records]


async def test_they_take_turns_in_one_conversation(pair, semantic, database):
    written = [
        await pair[turn % 2].add_message("s", "user", f"turn {turn}", metadata={"turn": [turn]})
        for turn in range(8)
    ]
    await semantic.delete_message(written.pop(3).id)
    written.append(await pair[0].add_message("s", "assistant", "last", metadata={"turn": [8]}))

    first, second = [await reader.get_conversation("s") for reader in pair]

    assert first.id == second.id
    for read in (first, second):
        assert [(m.id, m.role, m.content, m.metadata) for m in read.messages] == [
            (m.id, m.role, m.content, m.metadata) for m in written
        ]
    assert [m.timestamp for m in first.messages] == [m.timestamp for m in second.messages]
    assert [(await reader.list_sessions())[0].message_count for reader in pair] == [8, 8]
    async with open_graph(database.uri) as graph:
        stored.rising(stored.chain(await graph.snapshot(), "s", written))


async def test_searches_find_the_others_records_by_meaning(pair):
    writer, reader = pair
    await writer.add_message("s", "user", "Quarterly invoices arrive every Tuesday")
    message = await writer.add_message("s", "user", DOG)
    await writer.add_entity("Oxbow Regatta", "EVENT")
    entity = await writer.add_entity("Veterinary clinic", "LOCATION")
    await writer.add_preference("travel", "window seats")
    preference = await writer.add_preference("drink", "green tea", context="mornings")
    traces = [await writer.start_trace("s", task) for task in ("Book a flight", "Fix the printer")]
    for trace in traces:
        await writer.complete_trace(trace.id, success=True)

    assert ids(await reader.search_messages(PARAPHRASE)) == [message.id]
    assert ids(await reader.search_entities("animal hospital", limit=1)) == [entity.id]
    assert ids(await reader.search_preferences("hot beverage", limit=1)) == [preference.id]
    assert ids(await reader.get_similar_traces("buy plane tickets", limit=1)) == [traces[0].id]


async def test_they_extend_each_others_entities_and_traces(pair):
    writer, reader = pair
    ada = await writer.add_entity("Ada", "PERSON", description="a sample person")
    engine = await reader.add_entity("Engine", "OBJECT")
    edge = await writer.add_relationship(ada.id, engine.id, "BUILT")
    trace = await writer.start_trace("s", "plan")
    for side, status in zip(pair, ("success", "error"), strict=True):
        step = await side.add_step(trace.id, thought=status)
        await side.record_tool_call(
            step.id, "lookup", {"q": 1}, result="text", status=status, duration_ms=10
        )

    assert (await reader.add_entity("Ada", "PERSON")).id == ada.id
    assert (await reader.get_entity_by_name("Ada")).description == "a sample person"
    assert (await reader.add_relationship(ada.id, engine.id, "BUILT")).id == edge.id
    assert ids(await reader.get_related_entities(engine.id, relationship_type="BUILT")) == [ada.id]
    steps = (await reader.get_trace_with_steps(trace.id)).steps
    assert [(s.step_number, s.tool_calls[0].result) for s in steps] == [(1, "text"), (2, "text")]
    assert await reader.get_tool_stats() == await writer.get_tool_stats()
    assert (await reader.get_tool_stats())[0].success_rate == 0.5


async def test_the_package_reads_our_facts(semantic, package):
    fact = await semantic.add_fact("Ada", "likes", "green tea")

    assert ids(await package.long_term.search_facts("Ada likes green tea")) == [fact.id]


async def test_keyword_search_finds_what_the_package_wrote_or_changed(memory, adapter):
    message = await adapter.add_message("s", "user", "The kumquats are ripe")
    other = await adapter.add_message("t", "user", "One kumquat fell")
    entity = await memory.add_entity("Ada", "PERSON", description="plays the oboe")
    await adapter.add_entity("Ada", "PERSON", description="keeps bees")

    assert ids(await memory.search_messages("kumquat", session_id="s")) == [message.id]
    assert set(ids(await memory.search_messages("kumquat"))) == {message.id, other.id}
    assert ids(await memory.search_entities("bees")) == [entity.id]
    assert await memory.search_entities("oboe") == []


async def test_what_the_package_merged_away_stays_away(memory, adapter, database, tmp_path):
    source, target, friend = [await adapter.add_entity(n, "PERSON") for n in ("A.", "Ada", "Bo")]
    await adapter.add_relationship(friend.id, source.id, "KNOWS")
    await adapter.merge_duplicate_entities(source.id, target.id)

    assert (await memory.get_entity_by_name("A.")).id == target.id
    assert ids(await memory.get_related_entities(friend.id)) == [target.id]
    assert source.id not in ids(await memory.search_entities("A."))
    export = tmp_path / "memory.jsonl"
    assert graphtck("store", "export", export, "--store", database.uri).returncode == 0
    assert str(source.id) not in export.read_text(encoding="utf-8")
    copy = ("--store", tmp_path / "copy.db", "--embedder", "keyword")
    assert graphtck("store", "import", export, *copy).returncode == 0


async def test_our_merge_moves_the_packages_other_edges(memory, adapter, database):
    await adapter.add_message("s", "user", "A. was here")
    source, target = [await adapter.add_entity(name, "PERSON") for name in ("A.", "Ada")]
    database.query(
        "MATCH (m:Message), (e {name: 'A.'}) CREATE (m)-[:MENTIONS {confidence: .5}]->(e)"
    )

    await memory.merge_duplicate_entities(source.id, target.id)

    mentions = database.query("MATCH ()-[r:MENTIONS]->(e) RETURN e.name AS e, r.confidence AS c")
    assert mentions == [{"e": "Ada", "c": 0.5}]
    assert (await adapter.get_entity_by_name("A.")).id == target.id


async def test_odd_nodes_of_the_package_do_not_confuse_the_service(memory, adapter, database):
    lookalike = await adapter.add_entity("kumquat", "MESSAGE")
    database.query("CREATE (:Entity {id: 'kumquat:fruit', name: 'kumquat', type: 'FRUIT'})")
    older = await adapter.add_message("s", "user", "kumquat one")
    database.query("MATCH (c:Conversation) SET c.session_id = 'hidden'")
    newer = await adapter.add_message("s", "user", "kumquat two")
    database.query("MATCH (c:Conversation) SET c.session_id = 's'")

    assert ids(await memory.search_entities("kumquat")) == [lookalike.id]
    assert set(ids(await memory.search_messages("kumquat"))) == {older.id, newer.id}
    assert ids((await memory.get_conversation("s")).messages) == [older.id, newer.id]
    assert [session.message_count for session in await memory.list_sessions()] == [2]
