"""The kit judges each client through its conformance server."""

import json
import shlex

from tests.support.docs import blocks
from tests.support.scenarios import COUNTS, all_but_the_counts
from tests.support.tools import ROOT, graphtck

NAMES = {"typescript": "TypeScript", "go": "Go", "csharp": "C#", "rlang": "R"}


def test_conformance_server_earns_gold_with_nothing_failed(client, service, tmp_path):
    if client.language == "go":
        (_, name), (_, *words) = map(shlex.split, blocks("docs/clients.md", "sh")[0].splitlines())
        folder, left_out = ROOT / name, set()
    else:
        # The counts would take minutes more. scripts/scoreboard.py runs them on every client.
        words = ["memory", "--start", client.server_command, *all_but_the_counts()]
        folder, left_out = client.server_folder, COUNTS
    path = tmp_path / "report.json"

    run = graphtck(
        *(*words, "--timeout", 300, "--json", path),
        cwd=folder,
        env={**client.env, **service},
        timeout=1800,
    )

    assert run.returncode == 0, run.stdout + run.stderr
    report = json.loads(path.read_text(encoding="utf-8"))
    assert report["subject"]["name"] == f"graphtck {NAMES[client.language]} client"
    assert report["tiers"]["1.0"] == "gold"
    judged = [case for case in report["cases"] if not case.get("part")]
    assert {case["clause"] for case in judged if case["outcome"] != "pass"} == left_out
