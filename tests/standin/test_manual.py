"""The examples of docs/applications/testing.md."""

import shlex
from contextlib import closing

import pytest

from graphtck.bolt import packstream, structures, wire
from graphtck.bolt.connection import HANDSHAKE_SECONDS
from graphtck.bolt.server import MAX_CONNECTIONS
from graphtck.bolt.work import MAX_OPEN_RESULTS
from graphtck.engine import Limits
from graphtck.standin.backend import EngineBackend
from tests.bolt.peers import Client, pull, run
from tests.standin.programs import engine_command, project
from tests.support.docs import blocks
from tests.support.tools import ROOT, need_extra

PAGE = "docs/applications/testing.md"
CSV = """
def test_the_import_folder(graphtck_driver):
    query = "LOAD CSV FROM 'file:///a.csv' AS row RETURN row"
    assert graphtck_driver.execute_query(query).records[0][0] == ["1", "2"]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "people.cypher").write_text(blocks(PAGE, "cypher")[0])
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "a.csv").write_text("1,2\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_tests(folder):
    need_extra("neo4j", "neo4j")
    files = ["\n".join(blocks(PAGE, "python")), CSV]
    output = project(folder, files, "-ographtck_import_dir=data", plugins=["asyncio"])
    assert output.splitlines()[-1].startswith("3 passed in"), output


def test_the_command_and_its_recording(folder):
    (line,) = blocks(PAGE, "sh")
    with (
        engine_command(*shlex.split(line)[2:], "--import-dir", "data") as process,
        closing(Client(process.port).sign_in()) as client,
    ):
        client.ask(run("RETURN $day", {"day": structures.Date(1)}), pull())
        assert (folder / "queries.jsonl").read_text() == blocks(PAGE, "json")[0]

        query = "LOAD CSV FROM 'file:///a.csv' AS row MATCH ()-[k]->() RETURN row, k.since.year"
        assert client.ask(run(query), pull())[0] == [[["1", "2"], 2020]]


def test_the_stated_limits():
    page = (ROOT / PAGE).read_text(encoding="utf-8")
    for words in [
        f"{wire.MAX_MESSAGE_BYTES >> 20} MiB, {packstream.MAX_VALUES:,} values",
        f"{packstream.MAX_DEPTH} levels",
        f"transaction | {MAX_OPEN_RESULTS:,} |",
        f"Connections | {MAX_CONNECTIONS}.",
        f"silent for {HANDSHAKE_SECONDS} seconds",
        f"waits {Limits().wait_seconds:g} seconds",
        f"{Limits().timeout_seconds:g} seconds a query",
        f"5.0 to 5.{wire.NEWEST_MINOR}",
        EngineBackend.agent,
    ]:
        assert words in page
