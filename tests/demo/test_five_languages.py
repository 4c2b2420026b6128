"""Every client reads what every other wrote, on both stores."""

import json
from contextlib import ExitStack

import pytest

from scripts.toolchains import scratch_service
from tests.support import clients
from tests.support.docs import blocks, run_shell
from tests.support.tools import ROOT, graphtck

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("store", ["sqlite", "neo4j"])
def test_the_five_by_five_matrix(request, tmp_path, store):
    address, env = None, {}
    if store == "neo4j":
        neo4j = request.getfixturevalue("neo4j")
        neo4j.reset()
        address, env = neo4j.uri, neo4j.env
    with ExitStack() as stack:
        endpoint = stack.enter_context(scratch_service(address, env=env))
        words = ["--bridge-url", f"python={endpoint}"]
        for language in clients.LANGUAGES:
            server = stack.enter_context(clients.client(language).serving(endpoint))
            words += ["--bridge-url", f"{language}={server.url}"]
        done = graphtck("interop", *words, "--timeout", 300, "--json", tmp_path / "m.json")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "25 of 25 pairs agree" in done.stdout
    cells = json.loads((tmp_path / "m.json").read_text(encoding="utf-8"))["cells"]
    refused_nul = {(cell["writer"], cell["reader"]) for cell in cells if "NUL" in cell["refused"]}
    assert len(refused_nul) == 9
    assert all("rlang" in pair for pair in refused_nul)


def test_the_manual_s_matrix():
    env = clients.client("go").env
    with scratch_service() as url:
        done = run_shell(
            blocks("docs/applications/interop.md", "sh")[0], ROOT, MEMORY_ENDPOINT=url, **env
        )
    assert done.returncode == 0, done.stdout
    assert "4 of 4 pairs agree" in done.stdout
