"""The kit judges each client through its conformance server."""

import json
import shlex

import pytest

from tests.support.docs import blocks
from tests.support.tools import ROOT, TOP_TIERS, WITHOUT_THOUSANDS, graphtck, unskipped

NAMES = {"typescript": "TypeScript", "go": "Go", "csharp": "C#", "rlang": "R"}


@pytest.mark.slow
def test_conformance_server_earns_platinum_and_erasure_with_nothing_failed(
    client, service, tmp_path
):
    if client.language == "go":
        (_, name), (_, *words) = map(
            shlex.split, blocks("docs/applications/clients.md", "sh")[0].splitlines()
        )
        folder = ROOT / name
    else:
        words, folder = ["memory", "--start", client.server_command], client.server_folder
        words += ["--tier", "platinum", "--profile", "erasure", *WITHOUT_THOUSANDS]
    path = tmp_path / "report.json"

    run = graphtck(
        *(*words, "--timeout", 300, "--json", path),
        cwd=folder,
        env={**client.env, **service},
        timeout=1800,
    )

    whole = "--skip" not in words
    assert run.returncode == (0 if whole else 1), run.stdout + run.stderr
    report = json.loads(path.read_text(encoding="utf-8"))
    assert report["subject"]["name"] == f"graphtck {NAMES[client.language]} client"
    assert (report["tiers"]["1.0"], report["profiles"]["erasure"]) == ("gold", "earned")
    assert report["tiers"] == TOP_TIERS or not whole
    cases = report["cases"] if whole else unskipped(report["cases"])
    judged = [case for case in cases if not case.get("part")]
    assert {case["outcome"] for case in judged} == {"pass"}
