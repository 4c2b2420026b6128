"""The examples in the manual's Cypher pages run, and its tables match the product."""

import shlex

import graphtck.cypher
from graphtck.cypher import BlindSpot
from graphtck.cypher.judging.judge import Outcome
from graphtck.cypher.reading.kit import COMMIT
from tests.cypher.kits import cypher
from tests.support.docs import blocks
from tests.support.tools import ROOT, need_cypher_kit, need_extra

SUITE, ADAPTERS = "docs/engines/cypher.md", "docs/engines/engine-adapters.md"


def run_lines(folder, block):
    return [cypher(folder, *shlex.split(line, comments=True)[2:]) for line in block.splitlines()]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def test_the_first_commands(tmp_path):
    need_cypher_kit()
    need_extra("ocg", "ocg")
    runs = run_lines(tmp_path, blocks(SUITE, "sh")[0])
    assert [run.outcomes for run in runs] == [["pass"] * 12, ["pass"]]


def test_a_kit_of_ones_own(tmp_path):
    (tmp_path / "mykit/features").mkdir(parents=True)
    (tmp_path / "mykit/features/Counters.feature").write_text(blocks(SUITE, "gherkin")[0])
    (run,) = run_lines(tmp_path, blocks(SUITE, "sh")[1])
    assert (run.code, run.outcomes) == (0, ["pass"])


def test_the_pinned_commit_is_named():
    assert COMMIT in text(SUITE)


def test_a_python_adapter(tmp_path):
    need_cypher_kit()
    (tmp_path / "my_engine.py").write_text(blocks(ADAPTERS, "python")[0])
    (run,) = run_lines(tmp_path, blocks(ADAPTERS, "sh")[0])
    assert run.outcomes == ["pass"] * 10 + ["missing"] * 2
    assert run.code == 0


def test_every_class_and_every_public_name_is_documented():
    assert [name for name in Outcome if f"\n| `{name}` |" not in text(SUITE)] == []
    assert [spot for spot in BlindSpot if f"| `{spot.name}` |" not in text(ADAPTERS)] == []
    assert [name for name in graphtck.cypher.__all__ if name not in text(ADAPTERS)] == []
