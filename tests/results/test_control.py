"""`--name`, `--skip` and `--fail-fast`, which both suites share."""

import shlex
from pathlib import Path

import pytest

from graphtck.cli.finish import finish, watching
from graphtck.errors import UsageError
from graphtck.results.jsonfile import load_report
from graphtck.results.pages.badge import badge_for
from graphtck.results.selection import select
from tests.results.samples import FIXTURES, conclude, junit_failures, report, stand_in
from tests.support.tools import in_process

OUTCOMES = {"a": "pass", "b": "missing", "c": "panic", "d": "panic", "e": "pass"}
KIT = FIXTURES / "project" / "kit"


def judged(path="r.json"):
    return [case.id for case in load_report(path).cases if case.judged]


def play(outcomes, *words):
    """The exit code of a suite that has these outcomes, and stops when it is told to."""

    def work(run):
        ran = dict.fromkeys(outcomes, "not_run")
        with watching(run, len(outcomes)) as on_case:
            for case in report(outcomes).cases:
                ran[case.id] = case.outcome
                if on_case(case):
                    break
        return finish(report(ran), run)

    return stand_in(work, "--json", "r.json", *words)


def test_skip_takes_ids_folders_and_globs_out_of_only():
    ids = ["a/x:1", "a/x:2", "a/y:1", "ab/x:1", "b/x:1"]
    assert select(ids, None, ["a"]) == ["ab/x:1", "b/x:1"]
    assert select(ids, ["a"], ["*:2", "a/y:1", "b"]) == ["a/x:1"]
    with pytest.raises(UsageError, match="Did you mean a/y"):
        select(ids, None, ["a/yy"])


def test_fail_fast_stops_at_a_failure_and_not_at_what_is_unsupported():
    assert play(OUTCOMES, "--fail-fast", "--junit", "r.xml") == 1
    assert judged() == ["a", "b", "c"]
    assert junit_failures("r.xml")[1:] == ["c did not pass, and --fail-fast was given."]
    assert badge_for(load_report("r.json")) is None


@pytest.mark.parametrize(
    ("news", "ran", "code"),
    [({}, "abcde", 0), ({"d": "missing"}, "abcde", 0), ({"a": "setup"}, "a", 1)],
)
def test_fail_fast_passes_over_what_a_baseline_expects(news, ran, code):
    conclude(OUTCOMES, "--baseline", "b.toml", "--update-baseline")
    assert play(OUTCOMES | news, "--fail-fast", "--baseline", "b.toml") == code
    assert judged() == list(ran)


def test_a_failure_in_the_last_case_leaves_the_run_whole():
    assert play({"a": "pass", "b": "panic"}, "--fail-fast") == 1
    assert not load_report("r.json").partial


def test_an_update_is_never_cut_short():
    words = ["cypher", "--kit", KIT, "--lanes", 1, "--baseline", "b.toml", "--update-baseline"]
    assert "only one of" in in_process(*words, "--fail-fast").stderr
    Path("graphtck.toml").write_text("fail-fast = true")
    assert in_process(*words, "--json", "r.json").returncode == 0
    assert len(judged()) == 5


def test_only_the_line_for_the_whole_run_repeats_them():
    words = ["--skip", "b", "--fail-fast", "--name", "Our store"]
    conclude({"a": "panic", "b": "not_run"}, *words, "--json", "r.json")
    result = load_report("r.json")
    assert shlex.split(result.command)[2:] == words
    assert result.cases[0].rerun == "graphtck cypher --only a"


def test_all_three_are_settings_of_the_cypher_suite():
    Path("graphtck.toml").write_text(
        f"name = 'Ours'\nfail_fast = true\nskip = ['sums/Sums:1:2']\nlanes = 1\nkit = '{KIT}'"
    )
    done = in_process("cypher", "--json", "r.json")

    result = load_report("r.json")
    assert (done.returncode, result.subject.name) == (1, "Ours")
    assert "this is the built-in one" in result.gate.notes[0]
    assert judged() == ["sums/Sums:1:1", "sums/Sums:1:3"]
    assert result.cases[1].message == "Left out by --skip."


def test_a_skipped_scenario_earns_nothing_and_keeps_its_entry():
    entry = '[cases]\nSCN-B-002 = { class = "fail", reason = "Ours" }\n'
    Path("b.toml").write_text(entry)
    words = ["memory", "--only", "SCN-B-00[12]", "--skip", "SCN-B-002", "--json", "r.json"]

    done = in_process(*words, "--name", "Ours", "--baseline", "b.toml", "--update-baseline")

    result = load_report("r.json")
    assert (done.returncode, judged(), result.subject.name) == (0, ["SCN-B-001"], "Ours")
    assert (result.tier, badge_for(result)) == (None, None)
    assert Path("b.toml").read_text() == entry
