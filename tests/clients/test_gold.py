"""The kit judges each client through its conformance server."""

import json

from tests.support.tools import graphtck

NAMES = {"typescript": "TypeScript", "go": "Go", "csharp": "C#", "rlang": "R"}


def test_conformance_server_earns_gold_with_nothing_failed(client, service, tmp_path):
    path = tmp_path / "report.json"
    run = graphtck(
        *("memory", "--start", client.server_command, "--tier", "gold", "--timeout", 300),
        *("--json", path),
        cwd=client.server_folder,
        env={**client.env, **service},
        timeout=1800,
    )

    assert run.returncode == 0, run.stdout + run.stderr
    report = json.loads(path.read_text(encoding="utf-8"))
    assert report["subject"]["name"] == f"graphtck {NAMES[client.language]} client"
    assert report["tiers"] == {"1.0": "gold", "1.1": "gold"}
    judged = [case for case in report["cases"] if case["tier"] in ("bronze", "silver", "gold")]
    assert [case for case in judged if case["outcome"] != "pass"] == []
