"""A memory moves from SQLite to Neo4j and back, and changes its embedder."""

from graphtck.service import open_service
from tests.support.tools import graphtck

VALUES = {"big": 2**70, "float": 1.0, "nul": "\x00", "nested": [[], {}, None, [1, "1", True]]}


async def fill(memory):
    for number in range(6):
        await memory.add_message(f"s{number % 2}", "user", f"turn {number}", metadata=VALUES)
    await memory.add_message("s0", "user", "My dog is afraid of thunderstorms")
    await memory.delete_message((await memory.add_message("emptied", "user", "gone")).id)
    ada, twin, engine = [await memory.add_entity(name, "thing") for name in ("Ada", "A.", "Engine")]
    await memory.add_relationship(twin.id, engine.id, "built", properties=VALUES)
    await memory.merge_duplicate_entities(twin.id, ada.id, canonical_name="Ada L.")
    await memory.add_preference("drink", "tea", context="")
    await memory.add_fact("Ada", "likes", "tea")
    trace = await memory.start_trace("s0", "plan a trip")
    for step in [await memory.add_step(trace.id, thought=text) for text in ("look", "book")]:
        for result in ({}, "text", None, 0):
            await memory.record_tool_call(step.id, "lookup", VALUES, result=result, duration_ms=3)
    await memory.complete_trace(trace.id, outcome="done", success=True)
    return trace.id


async def reads(memory, trace_id):
    ada = await memory.get_entity_by_name("A.")
    return [
        [await memory.get_conversation(session) for session in ("s0", "s1", "emptied")],
        await memory.list_sessions(),
        (ada, await memory.get_related_entities(ada.id, relationship_type="built")),
        await memory.search_preferences("tea"),
        await memory.get_trace_with_steps(trace_id),
        await memory.get_tool_stats(),
    ]


def store(*words):
    done = graphtck("store", *words)
    assert done.returncode == 0, done.stderr


async def test_sqlite_to_neo4j_and_back_then_another_embedder(database, minilm, tmp_path):
    file, there, back = (tmp_path / name for name in ("memory.db", "there.jsonl", "back.jsonl"))
    async with open_service(file, embedder="keyword") as sqlite:
        trace_id = await fill(sqlite)
        expected = await reads(sqlite, trace_id)

    store("export", there, "--store", file)
    for _ in range(2):
        store("import", there, "--store", database.uri, "--embedder", "keyword")
    store("export", back, "--store", database.uri)

    assert back.read_text(encoding="utf-8") == there.read_text(encoding="utf-8")
    async with open_service(database.uri, embedder="keyword") as neo4j:
        assert await reads(neo4j, trace_id) == expected
        assert await neo4j.search_messages("puppy scared by lightning") == []
    assert database.query("MATCH (t:Tool) RETURN t.total_calls AS n") == [{"n": 8}]

    store("reembed", "--store", database.uri, "--embedder", "minilm")

    async with open_service(database.uri, embedder=minilm) as neo4j:
        (hit,) = await neo4j.search_messages("puppy scared by lightning")
    assert hit.content == "My dog is afraid of thunderstorms"
