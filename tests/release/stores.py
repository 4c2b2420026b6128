"""Records the stores that a release writes, and its replies to every read of them.

    RELEASED_PYTHON tests/release/stores.py FOLDER

It needs an empty Neo4j in NEO4J_URI, and uses only what the first release offers.
"""

import asyncio
import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

from graphtck.contract import models
from graphtck.service import open_service

ODD_TEXT = "a\0b e\u0301 é \u2028\r\n 🧑‍🚀 我喜欢咖啡 '\"\\"
ODD_VALUES = {
    "integers": [2**63 - 1, -(2**63), 2**53 + 1, 10**30],
    "floats": [0.1, 1e-320, 1.5e300, 1.0, -0.0],
    "empty": [{}, [], "", False, None, {"": {"null": None}}],
    "text": [ODD_TEXT, "007", "null"],
}
SESSIONS = ("trip", "Trip", ODD_TEXT, "emptied", "cleared")
NAMES = ("Ada", "A.", "Countess", "Ada L.", "Engine", "Babbage", ODD_TEXT, "Nobody")
QUERIES = ("window seats", "tea", "咖啡", "engine", "plan a trip", "forgotten", "seat windo")


class Trigrams:
    """An embedder that gives the same vectors everywhere."""

    name, dimensions, related_cosine = "trigrams", 32, 0.6

    async def embed(self, text):
        vector = [0.0] * self.dimensions
        for start in range(len(text)):
            vector[zlib.crc32(text[start : start + 3].encode()) % self.dimensions] += 1
        return vector


async def fill(memory):
    """Every kind of record, with merges, deletions and odd values."""
    gone = await memory.add_message("trip", "user", "forgotten first")
    await memory.add_message("trip", "user", "I prefer window seats", metadata=ODD_VALUES)
    await memory.add_message("Trip", "system", "")
    await memory.add_message(ODD_TEXT, "tool", ODD_TEXT)
    await memory.add_message("trip", "assistant", "Noted: a window, and green tea")
    await memory.delete_message(gone.id)
    await memory.delete_message((await memory.add_message("emptied", "user", "forgotten")).id)
    await memory.add_message("cleared", "user", "forgotten too")
    await memory.clear_session("cleared")

    ada = await memory.add_entity("Ada", "PERSON")
    twin = await memory.add_entity("A.", "person", description="Wrote notes on the engine")
    countess = await memory.add_entity("Countess", "PERSON")
    engine = await memory.add_entity("Engine", "TOOL", description="first")
    babbage = await memory.add_entity("Babbage", "PERSON", description="")
    odd = await memory.add_entity(ODD_TEXT, ODD_TEXT)
    await memory.add_entity("Engine", "TOOL", description="Analytical")
    for source, target, kind in [
        *((twin, engine, "KNOWS"), (ada, engine, "KNOWS"), (twin, ada, "SAME")),
        *((babbage, engine, "BUILT"), (odd, countess, ODD_TEXT), (odd, odd, "KNOWS")),
    ]:
        await memory.add_relationship(source.id, target.id, kind, properties=ODD_VALUES)
    await memory.add_relationship(babbage.id, engine.id, "BUILT")
    await memory.merge_duplicate_entities(countess.id, twin.id)
    await memory.merge_duplicate_entities(twin.id, ada.id, canonical_name="Ada L.")
    await memory.add_preference("drink", "green tea", context="")
    await memory.add_preference(ODD_TEXT, "window seats", context=ODD_TEXT)
    await memory.add_fact("Ada", "likes", ODD_TEXT)

    for session, task, success in [("trip", "plan a trip", True), ("cleared", "plan", False)]:
        trace = await memory.start_trace(session, task)
        await memory.add_step(trace.id)
        step = await memory.add_step(trace.id, thought=ODD_TEXT, action="", observation="seen")
        await memory.record_tool_call(step.id, "lookup", ODD_VALUES, result=[], duration_ms=5)
        await memory.record_tool_call(step.id, "lookup", {}, result="null", status="timeout")
        await memory.record_tool_call(step.id, ODD_TEXT, {}, status="failure", error=ODD_TEXT)
        await memory.complete_trace(trace.id, outcome="first", success=not success)
        await memory.complete_trace(trace.id, outcome=ODD_TEXT, success=success)
    await memory.start_trace("trip", "plan the trip back")


async def replies(memory):
    """The reply to every kind of read, as JSON text by the call."""
    said = {}

    async def ask(method, *arguments, **options):
        reply = await getattr(memory, method)(*arguments, **options)
        said[ascii([method, *arguments, options])] = json.dumps(reply, default=_plain)
        return reply

    await ask("list_sessions")
    for session in SESSIONS:
        if session != "cleared":  # An absent conversation is dated when it is asked for.
            await ask("get_conversation", session)
            await ask("get_conversation", session, limit=1)
        await ask("list_traces", session_id=session)
    for name in NAMES:
        if entity := await ask("get_entity_by_name", name):
            await ask("get_related_entities", entity.id, depth=3)
            await ask("get_related_entities", entity.id, relationship_type="KNOWS")
    for trace in await ask("list_traces"):
        await ask("get_trace_with_steps", trace.id)
    await ask("get_tool_stats")
    await ask("get_tool_stats", "lookup")
    for query in QUERIES:
        await ask("search_messages", query)
        await ask("search_messages", query, session_id="trip", threshold=0.0)
        await ask("search_entities", query)
        await ask("search_preferences", query)
        await ask("search_preferences", query, category="drink")
        await ask("get_similar_traces", query)
        await ask("get_similar_traces", query, success_only=False)
    return said


def _plain(value):
    """Without the fields that records have gained since."""
    if not hasattr(value, "model_dump"):
        return str(value)
    added = getattr(models, "added_fields", lambda _: ())(type(value))
    return {name: item for name, item in value if name not in added}


def dump_graph(driver):
    """The schema's statements, and every node and edge. A time is `{"time": TEXT}`."""

    def rows(cypher):
        return [dict(record) for record in driver.execute_query(cypher).records]

    schema = rows("SHOW CONSTRAINTS YIELD createStatement") + rows(
        "SHOW INDEXES YIELD createStatement, type, owningConstraint "
        "WHERE type <> 'LOOKUP' AND owningConstraint IS NULL RETURN createStatement"
    )
    graph = {
        "schema": [row["createStatement"] for row in schema],
        "nodes": rows("MATCH (n) RETURN id(n) AS key, labels(n) AS labels, n {.*} AS properties"),
        "edges": rows(
            "MATCH (a)-[r]->(b) "
            "RETURN id(a) AS start, id(b) AS end, type(r) AS type, r {.*} AS properties"
        ),
    }
    return json.dumps(graph, indent=0, default=lambda time: {"time": time.to_native().isoformat()})


async def record(folder, name, store, embedder):
    async with open_service(store, embedder=embedder) as memory:
        await fill(memory)
    async with open_service(store, embedder=embedder) as memory:
        said = json.dumps(await replies(memory), indent=0)
    (folder / f"{name}.replies.json").write_text(said + "\n", encoding="utf-8")
    export = ["store", "export", "--store", store, folder / f"{name}.jsonl"]
    subprocess.run([sys.executable, "-m", "graphtck", *export], check=True)


async def main(folder):
    from neo4j import GraphDatabase

    for name, embedder in [("keyword", "keyword"), ("vectors", Trigrams())]:
        await record(folder, name, folder / f"{name}.sqlite", embedder)
    uri, login = os.environ["NEO4J_URI"], ("neo4j", os.environ["NEO4J_PASSWORD"])
    await record(folder, "neo4j", uri, Trigrams())
    with GraphDatabase.driver(
        uri, auth=login, telemetry_disabled=True, notifications_min_severity="OFF"
    ) as driver:
        (folder / "neo4j.graph.json").write_text(dump_graph(driver) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
