"""The kit judges our own `/v1`, as the manual shows."""

import json

import pytest

from tests.service.helpers import serving
from tests.support.docs import blocks, run_shell
from tests.support.tools import need_extra


@pytest.mark.slow
def test_the_service_earns_hosted_and_keeps_two_workspaces_apart(tmp_path):
    need_extra("onnxruntime", "service")
    with serving(tmp_path / "memory.db", "--quiet", "--embedder", "minilm") as server:
        script = blocks("docs/stores/hosted.md", "sh")[0].replace(
            "http://localhost:8474", server.url
        )
        done = run_shell(f"{script.strip()} --json report.json", tmp_path)

    assert done.returncode == 0, done.stdout
    report = json.loads((tmp_path / "report.json").read_bytes())
    assert report["verdict"].startswith("Profiles earned: hosted.")
    outcomes = {c["outcome"] for c in report["cases"] if c["part"] in ("rest", "workspaces")}
    assert outcomes == {"pass"}
