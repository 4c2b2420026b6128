"""The examples of the pages in docs/results, run on the built-in subjects."""

import json
import re
import shlex
from pathlib import Path

import pytest

from graphtck.cli.main import main
from graphtck.results.baseline import load_baseline
from graphtck.results.jsonfile import load_report
from graphtck.results.report import OUTCOMES
from tests.support.docs import blocks, run_shell
from tests.support.tools import ROOT, need_cypher_kit

REPORTS, CI, CAUSES = "docs/results/reports.md", "docs/results/ci.md", "docs/results/causes.md"
SETTINGS, PYPROJECT, BASELINE, SCOPE = blocks(CI, "toml")
QUICK = 'spec = "1.0"\n'  # A whole run, without the large scenarios of later versions.


def run_commands(page):
    for line in "".join(blocks(page, "sh")).splitlines():
        assert main(shlex.split(line)[1:]) == 0, line


def quoted_words(page):
    return set(re.findall(r"`([\w-]+)`", (ROOT / page).read_text(encoding="utf-8")))


def test_the_reports_page():
    need_cypher_kit()
    Path("graphtck.toml").write_text(QUICK)
    run_commands(REPORTS)
    assert len(list(Path("site/badges").iterdir())) == 1

    Path("example.json").write_text(blocks(REPORTS, "json")[0])
    assert load_report("example.json").cases[0].outcome == "fail"
    example, real = (json.loads(Path(n).read_bytes()) for n in ("example.json", "report.json"))
    described = quoted_words(REPORTS) | {*example, *example["cases"][0]}
    assert {*real, *real["cases"][0], *real["gate"], *OUTCOMES} <= described


def test_the_ci_pages_memory_examples():
    Path("graphtck.toml").write_text(QUICK + SETTINGS)
    Path("STATUS.md").write_text(blocks(CI, "markdown")[0])
    Path("memory-baseline.toml").touch()
    run_commands(CI)
    assert "Gold" in Path("STATUS.md").read_text()
    assert Path("reports/memory.html").exists()

    Path("pyproject.toml").write_text(PYPROJECT)
    words = ["--config", "pyproject.toml", "--only", "SCN-B-001", "--json", "r.json"]
    assert main(["memory", *words]) == 0
    assert {section.key for section in load_report("r.json").sections} <= quoted_words(CI)


def test_the_ci_pages_cypher_examples():
    need_cypher_kit()
    Path("graphtck.toml").write_text(SETTINGS)
    Path("scope.toml").write_text(SCOPE)
    Path("baseline.toml").write_text(BASELINE)
    words = ["--scope", "scope.toml", "--baseline", "baseline.toml", "--json", "r.json"]
    assert main(["cypher", *words]) == 0

    report = load_report("r.json")
    assert load_baseline(Path("baseline.toml"), "cypher").entries.keys() < {
        case.id for case in report.cases
    }
    assert {section.key for section in report.sections} <= quoted_words(CI)


@pytest.mark.slow
def test_the_causes_page(tmp_path):
    need_cypher_kit()
    grouped, rerun = (run_shell(script, tmp_path) for script in blocks(CAUSES, "sh"))
    assert grouped.returncode == 1
    assert blocks(CAUSES, "text")[0] in grouped.stdout
    assert (rerun.returncode, "238 of 238" in rerun.stdout) == (0, True), rerun.stdout
