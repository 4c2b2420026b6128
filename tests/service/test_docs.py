"""The examples in the pages about the service."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from graphtck.service import open_service
from tests.service import imports
from tests.service.helpers import cli, found, serving
from tests.support.docs import blocks
from tests.support.tools import need_extra, need_program

SERVICE = "docs/applications/service.md"
SEARCH = "docs/applications/search.md"
WORKSPACES = "docs/applications/workspaces.md"
MCP = "docs/applications/mcp.md"
METHODS = "docs/applications/service-methods.md"


@pytest.fixture
def run(tmp_path):
    def run(*command):
        search_path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = {**os.environ, "PATH": search_path}
        result = subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=300
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


def search(path, embedder, query):
    async def ask():
        async with open_service(path, embedder=embedder) as memory:
            return await found(memory, query)

    return asyncio.run(ask())


def test_curl(run, path):
    need_program("curl", "install curl")
    with serving(path) as server:
        lines = blocks(SERVICE, "sh")[1].replace("8474", str(server.port))
        assert run("sh", "-ec", lines).count("two espressos") == 2


def test_python_then_export_and_import(run, tmp_path):
    said = run(sys.executable, "-c", blocks(SERVICE, "python")[0]).strip()
    run("sh", "-ec", blocks(SERVICE, "sh")[2])
    assert search(tmp_path / "copy.db", "keyword", "espresso") == [said]


def test_the_export_format_and_an_embedder_of_one_s_own(run, path, capfd):
    need_extra("numpy", "service")
    sample, source = (path.with_name("sample.jsonl"), blocks(SEARCH, "python")[0])
    sample.write_text(blocks(SERVICE, "jsonl")[0], encoding="utf-8")
    assert cli(capfd, "store", "import", "--store", path, "--embedder", "keyword", sample)[0] == 0
    path.with_name("my_embedder.py").write_text(source, encoding="utf-8")
    run("sh", "-ec", blocks(SEARCH, "sh")[0])
    exec(source, defined := {})
    assert search(path, defined["Letters"](), "txet elpmas") == ["Sample text"]


@pytest.mark.slow
def test_workspaces_over_http(run, path, monkeypatch):
    need_program("curl", "install curl")
    monkeypatch.setenv("MEMORY_API_KEY", "sample-key")
    with serving(path, env={"MEMORY_API_KEY": "sample-key"}) as server:
        lines = "".join(blocks(WORKSPACES, "sh")).replace("8474", str(server.port))
        said = run("sh", "-ec", lines)
    assert (said.count("Leeds"), said.endswith('}null{"forgotten":true}')) == (1, True)


def test_workspaces_in_python(run):
    said = run(sys.executable, "-c", blocks(WORKSPACES, "python")[0])
    assert said == "Lives in Leeds\nNone\n"


async def test_an_export_of_workspaces(path):
    sample = blocks(WORKSPACES, "jsonl")[0].encode()
    await imports.load(path, sample)
    assert await imports.exported(path) == sample


@pytest.mark.slow
def test_mcp(run):
    need_extra("mcp", "service")
    assert run(sys.executable, "-c", blocks(MCP, "python")[0]) == "green tea\n"
    [host] = json.loads(blocks(MCP, "json")[0])["mcpServers"].values()
    assert "--store" in run(host["command"], *host["args"], "--help")


def test_paging_erasure_and_cypher(run):
    said = run(sys.executable, "-c", blocks(METHODS, "python")[0])
    assert said.strip() == blocks(METHODS, "text")[0].strip()
