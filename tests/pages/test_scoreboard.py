"""scripts/scoreboard.py, on the cheapest subject."""

import os
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from tests.support.tools import ROOT


def scoreboard(*words, **env):
    command = [sys.executable, ROOT / "scripts/scoreboard.py", *words]
    return subprocess.run(
        command, env=os.environ | env, capture_output=True, text=True, timeout=600
    )


@pytest.mark.slow
def test_a_subject_without_its_tool_chain_is_left_out_and_named():
    done = scoreboard("memory", "go", "--out", "board", PATH="")

    assert done.returncode == 0, done.stdout + done.stderr
    page = Path("board/index.html").read_text(encoding="utf-8")
    for text in (done.stdout, page):
        assert "Left out go, for lack of the go tool chain." in text
    [badge] = (path for path in Path("board/badges").iterdir() if "--" not in path.name)
    assert "Gold" in badge.read_text()
    assert "graphtck memory --no-config --adapter builtin" in page


def test_every_shipped_adapter_and_client_is_a_subject():
    groups = ("graphtck.adapters", "graphtck.engines")
    points = [point for group in groups for point in entry_points(group=group)]
    shipped = {point.name for point in points if point.module.startswith("graphtck.")}
    shipped |= {path.parent.name for path in ROOT.glob("clients/*/conformance")}
    offered = scoreboard("--help", COLUMNS="500").stdout.replace(",", " ").split()
    assert shipped - {"builtin"} <= set(offered)
