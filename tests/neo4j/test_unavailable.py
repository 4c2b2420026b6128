"""A database that is down, foreign, newer or locked is reported, and one that returns is used."""

import asyncio

import pytest

from graphtck.errors import GraphTCKError, UnavailableError, UsageError
from graphtck.service import open_service
from graphtck.support.process import free_port
from tests.support.tools import graphtck, need_extra


class Tiny:
    dimensions = 3

    async def embed(self, text):
        return [1.0, 2.0, 3.0]


async def test_another_embedder_is_refused(memory, database):
    with pytest.raises(UsageError, match="written with the embedder keyword"):
        await open_service(database.uri, embedder=Tiny()).setup()


async def test_vector_indexes_of_another_size_are_refused(semantic, database):
    database.query("MATCH (s:GraphtckStore) DELETE s")

    with pytest.raises(UsageError, match=r"another program \(384 dimensions\)"):
        await open_service(database.uri, embedder=Tiny()).setup()

    assert database.query("MATCH (n) RETURN n") == []


async def test_a_newer_schema_is_refused(memory, database):
    database.query("MATCH (s:GraphtckStore) SET s.version = 3")
    with pytest.raises(UsageError, match="schema version 3"):
        await open_service(database.uri, embedder="keyword").setup()


async def test_a_malformed_node_is_named(memory, database):
    trace = await memory.start_trace("s", "task")
    database.query("MATCH (t:ReasoningTrace) SET t.started_at = 'last week'")
    with pytest.raises(GraphTCKError, match=f"{trace.id} in Neo4j has a bad `started_at`"):
        await memory.list_traces()


@pytest.mark.parametrize(
    ("variable", "words"), [("NEO4J_PASSWORD", "refuses the login"), ("NEO4J_DATABASE", "absent")]
)
async def test_a_wrong_login_or_database_is_named(database, monkeypatch, variable, words):
    monkeypatch.setenv(variable, "absent")
    with pytest.raises(UsageError, match=words):
        await open_service(database.uri, embedder="keyword").setup()


def test_an_address_where_nothing_listens(tmp_path):
    need_extra("neo4j", "neo4j")
    uri = f"neo4j://127.0.0.1:{free_port()}"

    done = graphtck("store", "export", tmp_path / "out.jsonl", "--store", uri)

    assert done.returncode == 2
    assert f"Neo4j at {uri} is unavailable" in done.stderr
    assert "Traceback" not in done.stderr


async def test_replicas_start_together_and_outlive_a_crash_of_neo4j(database):
    database.reset()
    routed = database.uri.replace("bolt", "neo4j")
    replicas = [open_service(uri, embedder="keyword") for uri in (database.uri, routed)]
    await asyncio.gather(*(replica.setup() for replica in replicas))
    try:
        assert database.query("MATCH (s:GraphtckStore) RETURN s.version AS v") == [{"v": 2}]
        written = [await replica.add_message("s", "user", "before") for replica in replicas]

        database.stop(kill=True)
        try:
            calls = [replicas[0].setup(), replicas[1].add_message("s", "user", "during")]
            errors = await asyncio.gather(*calls, return_exceptions=True)
        finally:
            database.start()

        assert [type(error) for error in errors] == [UnavailableError] * 2
        written += [await replica.add_message("s", "user", "after") for replica in replicas]
        assert (await replicas[0].get_conversation("s")).messages == written
        assert len(await replicas[1].search_messages("before")) == 2
    finally:
        for replica in replicas:
            await replica.teardown()
