"""`graphtck diff`."""

import re
from pathlib import Path

from graphtck.cli.main import main
from tests.results.samples import FIXTURES, report, saved

BEFORE = {"same": "pass", "broke": "pass", "mended": "panic", "moved": "missing", "left": "pass"}
AFTER = {"same": "pass", "broke": "setup", "mended": "pass", "moved": "timeout", "left": "not_run"}


def diff(a, b, *words):
    return main(["diff", str(saved(Path("a.json"), a)), str(saved(Path("b.json"), b)), *words])


def listed(printed):
    """The first word of each row, by heading."""
    blocks = [block.strip().splitlines() for block in printed.split("\n\n")]
    return {lines[0]: [row.split()[0] for row in lines[2:]] for lines in blocks[1:-1]}


def test_two_runs(capsys):
    assert diff(report(BEFORE), report(AFTER | {"new": "panic"}, version="2")) == 1
    assert listed(capsys.readouterr().out) == {
        "Regressed": ["broke"],
        "Fixed": ["mended"],
        "Changed class": ["moved"],
        "Judged in one report only, and not compared": ["left", "new"],
    }


def test_two_implementations_differ_in_open_choices_too(capsys):
    a = report({"x": "panic"}, name="one", choices={"limit": "oldest", "ids": "lower", "a": "1"})
    b = report({"x": "pass"}, name="two", choices={"limit": "newest", "ids": "lower"})
    assert diff(a, b, "--markdown", "d.md") == 0
    assert listed(capsys.readouterr().out) == {
        "Only B passes": ["x"],
        "Open choices that differ (each is allowed)": ["limit"],
    }
    assert "| limit | oldest | newest |" in Path("d.md").read_text()


def test_a_report_with_only_the_fixed_fields(capsys):
    path = str(FIXTURES / "report-format-1-minimal.json")
    assert main(["diff", path, path]) == 0
    assert "No differences. 3 cases compared." in capsys.readouterr().out


def test_a_partial_run_is_not_called_the_same(capsys):
    assert diff(report({"x": "pass", "y": "pass"}), report({"x": "pass", "y": "not_run"})) == 0
    said = capsys.readouterr().out
    assert "Not compared: 1 case that only one judged." in said and "No differences" not in said


def test_long_lists_are_cut_unless_details_are_asked_for(capsys):
    ids = [str(number) for number in range(120)]
    for words, rows in (((), 50), (("--details",), 120)):
        diff(report(dict.fromkeys(ids, "pass")), report(dict.fromkeys(ids, "panic")), *words)
        assert len(re.findall("it is panic", capsys.readouterr().out)) == rows


def test_reports_that_do_not_compare_are_refused(capsys):
    assert diff(report(BEFORE), report(BEFORE, suite="memory")) == 2
    assert diff(report(BEFORE), report({"other": "pass"})) == 2
    assert diff(report(BEFORE), report(AFTER), "--markdown", "a.json") == 2
    assert len(capsys.readouterr().err.splitlines()) == 3
