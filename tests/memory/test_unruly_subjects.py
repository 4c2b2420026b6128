"""Nothing that a subject raises or does ends a command with an unearned 0, or a traceback."""

import json

import pytest

from graphtck.memory.interop import matrix
from graphtck.memory.registry import Scenario
from tests.support.servers import HEALTHY, scripted
from tests.support.tools import ROOT, graphtck, in_process

ERRORS = ["pytest.exit", "unprintable"]
ENDINGS = ["exit", "cancelled", "interrupt", "generator", "group", "skip", "xfail"]
UNRULY = ["--adapter", "tests.memory.unruly:Unruly"]
ONE = ["--only", "SCN-B-001"]


def judge(tmp_path, unruly, *words):
    report = tmp_path / "r.json"
    done = in_process("memory", *UNRULY, *(words or ONE), "--json", report, env={"UNRULY": unruly})
    assert "Traceback" not in done.stdout + done.stderr
    return done, json.loads(report.read_text(encoding="utf-8")) if report.exists() else None


def outcomes(report):
    return {case["id"]: case["outcome"] for case in report["cases"] if case["outcome"] != "not_run"}


def test_left_alone_it_passes(tmp_path):
    assert judge(tmp_path, "")[0].returncode == 0


@pytest.mark.parametrize("deed", ENDINGS + ERRORS)
@pytest.mark.parametrize("place", ["factory", "setup", "name", "list_sessions", "clear_all_data"])
def test_before_the_first_scenario_nothing_is_judged(tmp_path, deed, place):
    done, report = judge(tmp_path, f"{deed}@{place}")
    assert (done.returncode, report) == (2, None)
    assert "(unruly.py:" in done.stderr


@pytest.mark.parametrize("deed", ENDINGS + ERRORS)
def test_at_import_nothing_is_judged(tmp_path, deed):
    (tmp_path / "mine.py").write_text(f"from tests.memory.unruly import DEEDS\nDEEDS[{deed!r}]()")
    done = in_process("memory", "--adapter", "mine:Store", cwd=tmp_path)
    assert done.returncode == 2
    assert "Cannot load mine:Store" in done.stderr


@pytest.mark.parametrize(
    "unruly",
    [f"{deed}@add_message" for deed in ENDINGS + ERRORS]
    + [f"{deed}@{place}" for deed in ("exit", "interrupt") for place in ("task", "callback")],
)
def test_in_a_scenario_it_fails_and_the_run_goes_on(tmp_path, unruly):
    done, report = judge(tmp_path, unruly, *ONE, "--only", "SCN-S-001")
    assert done.returncode == 1
    assert outcomes(report) == {"SCN-B-001": "fail", "SCN-S-001": "pass"}


def test_a_change_of_directory_moves_neither_the_baseline_nor_the_reports(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "b.toml").write_text('cases.SCN-B-001 = { class = "fail", reason = "Stale" }')
    words = [*UNRULY, *ONE, "--baseline", "b.toml", "--json", "r.json"]
    done = in_process("memory", *words, cwd=tmp_path, env={"UNRULY": "chdir@factory"})
    assert (done.returncode, (tmp_path / "r.json").exists()) == (1, True)
    assert "passes now" in done.stdout


@pytest.mark.parametrize(("adapter", "code"), [("Correct", 0), ("ExitsInsteadOfRefusing", 1)])
def test_an_exit_is_no_legal_refusal(adapter, code):
    words = ["--adapter", f"tests.memory.stores:{adapter}", "--only", "SPEC-5.8.13"]
    assert in_process("memory", *words).returncode == code


@pytest.mark.parametrize("deed", [*ENDINGS, "cancel all"])
def test_in_teardown_the_run_fails_and_keeps_its_results(tmp_path, deed):
    done, report = judge(tmp_path, f"{deed}@teardown")
    assert (done.returncode, outcomes(report)) == (1, {"SCN-B-001": "pass"})
    assert report["stopped"]


@pytest.mark.parametrize("unruly", ["unprintable@teardown", "stop loop@add_message"])
def test_what_harms_nothing_changes_no_verdict(tmp_path, unruly):
    assert judge(tmp_path, unruly)[0].returncode == 0


def test_cancelling_the_kit_s_task_ends_the_run(tmp_path):
    done, report = judge(tmp_path, "cancel all@add_message")
    assert done.returncode == 2
    assert "cancelled a task of the kit" in report["stopped"]


@pytest.mark.parametrize(
    ("unruly", "code", "told"),
    [
        ("os._exit@factory", 2, "os._exit(0) was called"),
        ("os._exit@clear_all_data", 2, "clear_all_data raised SystemExit"),
        ("posix._exit@factory", 2, "os._exit(0) was called"),
        ("os._exit@thread", 2, "os._exit(0) was called"),
        ("os._exit@atexit", 1, ""),
        ("exit@atexit", 1, ""),
        ("group@thread", 1, "A thread raised BaseExceptionGroup"),
        pytest.param("linger@thread", 1, "left running: ['stray']", marks=pytest.mark.slow),
    ],
)
def test_the_process_keeps_its_own_exit_status(unruly, code, told):
    words = ["memory", "--adapter", "tests.memory.unruly:UnrulyLater", *ONE]
    done = graphtck(*words, cwd=ROOT, env={"UNRULY": unruly})
    assert done.returncode == code
    assert told in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "unruly", ["close streams@factory", "close descriptors@add_message", "close streams@teardown"]
)
def test_the_verdict_is_printed_although_the_output_was_closed(unruly):
    done = graphtck("memory", *UNRULY, *ONE, cwd=ROOT, env={"UNRULY": unruly})
    assert (done.returncode, done.stderr) == (0, "")
    assert "No tier at spec" in done.stdout


@pytest.mark.parametrize(
    ("unruly", "code"), [("exit@add_message", 1), ("skip@setup", 2), ("exit@clear_all_data", 2)]
)
def test_the_explorer_is_not_ended_either(unruly, code):
    assert in_process("explore", *UNRULY, env={"UNRULY": unruly}).returncode == code


def test_a_fault_in_a_scenario_is_the_kit_s_and_costs_no_other_result(tmp_path, monkeypatch):
    async def faulty(memory):
        return {}["typo"]

    sound = Scenario.function
    monkeypatch.setattr(Scenario, "function", lambda s: faulty if s.id[-1] == "2" else sound(s))
    baseline = tmp_path / "b.toml"
    words = ["--only", "SCN-B-00[123]", "--baseline", baseline, "--update-baseline"]
    done, report = judge(tmp_path, "", *words)
    assert done.returncode == 2
    assert outcomes(report) == {"SCN-B-001": "pass", "SCN-B-003": "pass"}
    said = " ".join(done.stdout.split())
    assert "SCN-B-002 was not judged. This is a fault of graphtck" in said
    assert "KeyError: 'typo'" in said
    assert not baseline.exists()


def test_a_fault_in_a_probe_is_the_kit_s(monkeypatch):
    monkeypatch.setattr(matrix, "PROBES", [None])
    with scripted(HEALTHY) as server:
        done = in_process("interop", "--bridge-url", server.url, "--bridge-url", server.url)
    assert done.returncode == 2
    assert "a fault of graphtck" in done.stderr
