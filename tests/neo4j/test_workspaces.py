"""Workspaces, keys and the upgrade from format 1, on Neo4j."""

import asyncio
import itertools
import json

import pytest

from graphtck.errors import UnavailableError
from graphtck.memory.judge import Judge
from graphtck.memory.registry import load_scenarios
from graphtck.service import open_service
from graphtck.service.embedders import Embedding
from graphtck.service.opening import store_at
from graphtck.service.transfer import reembed_store
from tests.release.stores import fill
from tests.service import imports, isolation
from tests.service.helpers import found, say
from tests.service.isolation import OWN, export_of
from tests.support.tools import in_process


@pytest.mark.parametrize("names", [("default", "ada", "bob"), ("ada", "bob", "default")])
async def test_no_method_crosses(memory, database, names):
    await isolation.check_no_method_crosses(memory, database.uri, *names)


async def test_no_removal_crosses(memory, database):
    await isolation.check_no_removal_crosses(memory, database.uri, "ada", "bob")


@pytest.mark.parametrize("names", [("default", "ada"), ("ada", "bob")])
async def test_ranks_ignore_neighbours(memory, names):
    await isolation.check_ranks_ignore_neighbours(memory, *names)


@pytest.mark.parametrize("name", ["default", "ada"])
async def test_neighbouring_turns_are_lifted(memory, name):
    await isolation.check_neighbouring_turns_are_lifted(memory.workspace(name))


async def test_only_adding_creates_a_workspace(memory):
    await isolation.check_only_adding_creates(memory)


async def test_names_are_text(memory):
    await isolation.check_names_are_text(memory)


async def test_another_workspace_stays_out_of_the_shared_graph(memory, database):
    await fill(memory.workspace("ada"))
    name = "𝔘" * 2000
    await memory.workspace("ada").add_entity(name, name)
    await memory.workspace("ada").add_message(name, "user", name)

    (row,) = database.query(
        "MATCH (n) OPTIONAL MATCH (n)-[r]->() UNWIND labels(n) AS label "
        "RETURN collect(DISTINCT label) + collect(DISTINCT type(r)) AS names"
    )
    assert len(row["names"]) > 15
    assert [name for name in row["names"] if not name.lower().startswith("graphtck")] == []


def test_a_statement_that_cannot_be_confined_is_never_run(database):
    from graphtck.service.neo4j.apart import confined

    for cypher in ("MATCH (n:Fact|Message) DELETE n", "MATCH (n) WHERE n:Entity RETURN n"):
        with pytest.raises(AssertionError, match="must stand alone"):
            confined(cypher)


@pytest.mark.parametrize("name", ["default", "ada"])
async def test_forgetting(memory, database, name):
    async with open_service(database.uri, embedder="keyword") as other:
        await isolation.check_forgetting(memory, other, database.uri, name)


async def test_forgetting_that_was_cut_short_hides_all_and_is_finished_later(
    memory, database, monkeypatch
):
    async def fail(_):
        raise UnavailableError("Neo4j went away.")

    await imports.load(database.uri, export_of({"ada": OWN}))
    with monkeypatch.context() as patch:
        patch.setattr("graphtck.service.neo4j.bulk.erase", fail)
        with pytest.raises(UnavailableError):
            await memory.forget_workspace("ada")
    assert await memory.workspace("ada").list_sessions() == []

    monkeypatch.setattr("graphtck.service.neo4j.bulk._ERASE_BATCH", 7)
    words = ("store", "forget", "--store", database.uri, "--workspace", "ada")
    assert (await asyncio.to_thread(in_process, *words)).returncode == 0
    assert database.query("MATCH (n) RETURN labels(n) AS labels") == [{"labels": ["GraphtckStore"]}]


async def test_workspaces_and_keys_travel_both_ways(memory, database, tmp_path):
    await isolation.check_keys_travel(memory, database.uri, tmp_path / "copy.db")
    export = await imports.exported(tmp_path / "copy.db")
    database.query("MATCH (n) DETACH DELETE n")
    await imports.load(database.uri, export)
    assert await imports.exported(database.uri) == export


async def test_a_key_may_come_before_the_first_start_and_outlasts_re_embedding(database, minilm):
    words = ("keys", "create", "--store", database.uri, "--workspace", "ada")
    assert (await asyncio.to_thread(in_process, *words)).returncode == 0
    async with open_service(database.uri, embedder="keyword") as memory:
        await say(memory.workspace("ada"), "My dog is afraid of thunderstorms")
    await reembed_store(store_at(database.uri), Embedding(minilm))

    async with open_service(database.uri, embedder=minilm) as memory:
        assert await memory.store.is_keyed()
        assert await found(memory.workspace("ada"), "puppy scared by lightning")
        assert await found(memory, "puppy scared by lightning") == []


async def test_a_sample_of_the_suite_passes_beside_a_busy_neighbour(memory):
    judge = Judge(memory.workspace("ada"), timeout_seconds=120)
    light = [
        s for s in load_scenarios() if s.clause.id.startswith(("SPEC-2.", "SPEC-3.", "SPEC-4."))
    ]

    async def sample():
        return [await judge.run(scenario) for scenario in light[::8]]

    cases = await isolation.beside_a_busy(memory.workspace("bob"), sample())
    assert len(cases) > 15
    assert {case.id: case.message for case in cases if case.outcome != "pass"} == {}


async def test_an_upgrade_may_be_cut_short_anywhere_and_run_twice_at_once(
    database, monkeypatch, caplog
):
    from graphtck.service.neo4j.database import Database

    def version():
        return database.query("MATCH (s:GraphtckStore) RETURN s.version AS v")[0]["v"]

    await imports.load(database.uri, imports.RELEASED.read_bytes())
    before = await imports.exported(database.uri)
    database.query("MATCH (s:GraphtckStore) SET s.version = 1")
    database.query("DROP CONSTRAINT graphtck_own_fact")
    assert (await imports.exported(database.uri), version()) == (before, 1)

    transact = Database.transact
    for allowed in itertools.count(3):
        left = iter(range(allowed))

        async def until_cut_off(self, *work, left=left):
            if next(left, None) is None:
                raise UnavailableError("Cut off.")
            return await transact(self, *work)

        with monkeypatch.context() as patch, pytest.raises(UnavailableError):
            patch.setattr(Database, "transact", until_cut_off)
            await open_service(database.uri, embedder="keyword").setup()
        if version() == 2:
            break
    assert "graphtck_own_fact" in json.dumps(database.query("SHOW CONSTRAINTS YIELD name"))

    database.query("MATCH (s:GraphtckStore) SET s.version = 1")
    caplog.clear()
    both = [open_service(database.uri, embedder="keyword") for _ in range(2)]
    await asyncio.gather(*(service.setup() for service in both))
    await asyncio.gather(*(service.teardown() for service in both))
    assert (version(), caplog.text.count("from format 1 to 2")) == (2, 1)
    assert await imports.exported(database.uri) == before
