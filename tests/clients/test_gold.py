"""The kit judges each client through its conformance server."""

import json
import shlex

from tests.support.docs import blocks
from tests.support.tools import ROOT, graphtck

NAMES = {"typescript": "TypeScript", "go": "Go", "csharp": "C#", "rlang": "R"}


def test_conformance_server_earns_gold_with_nothing_failed(client, service, tmp_path):
    folder, words = client.server_folder, ["memory", "--tier", "gold", "--start"]
    words.append(client.server_command)
    if client.language == "go":
        (_, name), (_, *words) = map(shlex.split, blocks("docs/clients.md", "sh")[0].splitlines())
        folder = ROOT / name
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
    assert report["tiers"] == {"1.0": "gold", "1.1": "gold"}
    judged = [case for case in report["cases"] if case["tier"] in ("bronze", "silver", "gold")]
    assert [case for case in judged if case["outcome"] != "pass"] == []
