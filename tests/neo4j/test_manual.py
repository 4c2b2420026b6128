"""The examples of the two Neo4j pages run, and the server script refuses what it should."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from graphtck.service import open_service
from tests.support.docs import blocks
from tests.support.tools import ROOT, need_extra

SCRIPT = ROOT / "scripts" / "neo4j_server.py"


def run(*command, cwd=None, status=0):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr if status else done.stdout


def test_two_replicas(database):
    (example,) = blocks("docs/applications/neo4j.md", "python")
    assert run(sys.executable, "-c", example) == "['I prefer window seats']\n"


async def test_checking_a_graph_and_moving_from_sqlite(database, minilm, tmp_path):
    need_extra("neo4j_agent_memory", "neo4j-agent-memory")
    _, moving, checking = blocks("docs/applications/neo4j.md", "sh")
    async with open_service(tmp_path / "memory.db", embedder="keyword") as sqlite:
        await sqlite.add_message("s", "user", "moved")

    assert "1 scenario" in run("sh", "-ec", checking)
    run("sh", "-ec", moving, cwd=tmp_path)

    assert database.query("MATCH (m:Message) RETURN m.content AS text") == [{"text": "moved"}]


def test_sharing_with_the_package(database):
    need_extra("neo4j_agent_memory", "neo4j-agent-memory")
    (example,) = blocks("docs/stores/neo4j-agent-memory.md", "python")
    assert run(sys.executable, "-c", example) == "['My dog is afraid of thunder']\n2\n"


def test_the_script_prints_the_variables_of_a_running_server(neo4j):
    said = run(sys.executable, SCRIPT, "start", "--dir", neo4j.folder)
    assert said.splitlines() == [f"export {name}={value}" for name, value in neo4j.env.items()]


@pytest.mark.parametrize(
    ("name", "words"), [("notes.txt", "holds other files"), ("server.json", "newer version")]
)
def test_the_script_leaves_a_foreign_folder_alone(neo4j, tmp_path, name, words):
    (tmp_path / name).write_text('{"format": 2}', encoding="utf-8")

    assert words in run(sys.executable, SCRIPT, "start", "--dir", tmp_path, status=2)
    assert [path.name for path in tmp_path.iterdir()] == [name]
