"""The profile `durable`: what loses it, whom the kit can kill, and what it leaves behind."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from graphtck.memory import check
from graphtck.memory.registry import load_scenarios
from graphtck.results.jsonfile import load_report
from graphtck.support.process import free_port, started
from tests.support.docs import blocks, run_shell
from tests.support.tools import GRAPHTCK, ROOT, in_process, need_program

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the planted stores use flock")
STORES = "tests.memory.lasting_stores"
IDS = {s.test_id.rpartition("::test_")[2]: s.id for s in load_scenarios() if s.part == "durable"}
ADDED = IDS["a_message_survives"]


def server(name):
    return shlex.join([sys.executable, "-S", str(ROOT / "tests/memory/lasting_stores.py"), name])


def judge(folder, *words):
    file = folder / "report.json"
    done = in_process("memory", *words, "--json", file, env={"GRAPHTCK_SCRATCH": str(folder)})
    return done, load_report(file) if file.exists() else None


def judge_one(folder, line, id_=ADDED):
    done, report = judge(folder, "--start", line, "--only", id_)
    assert report, done.stderr
    return next(case for case in report.cases if case.id == id_)


def lives(folder):
    return [int(pid) for pid in (folder / "lock").read_text().split()]


def nothing_is_left(folder):
    for pid in lives(folder):
        with suppress(psutil.NoSuchProcess):
            assert psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return not any(json.loads((folder / "store.json").read_text()).values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "jobs"),
    [
        ("Wider", ["sessions", "graph", "traces"]),
        ("OnlySearches", ["search"]),
    ],
)
def test_a_store_that_keeps_what_it_acknowledges_earns_it(tmp_path, name, jobs):
    done, report = judge(tmp_path, "--start", server(name), "--profile", "durable")

    assert (done.returncode, report.profiles_on["durable"]) == (0, jobs), done.stdout
    assert "no test of power loss" in report.verdict
    assert nothing_is_left(tmp_path)


@pytest.mark.slow
def test_the_manual_s_command_earns_the_service_durable_beside_concurrent(tmp_path):
    (line,) = blocks("docs/stores/durability.md", "sh")

    done = run_shell(f"{line.strip()} --profile concurrent --json report.json", tmp_path)

    assert done.returncode == 0, done.stdout
    report = load_report(tmp_path / "report.json")
    assert report.profiles_on["durable"] == ["sessions", "search", "graph", "traces"]
    assert {case.outcome for case in report.cases if case.id in IDS.values()} == {"pass"}


@pytest.mark.slow
def test_the_built_in_subject_keeps_its_file_across_a_kill(tmp_path):
    done, _ = judge(tmp_path, "--only", ADDED)

    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    ("name", "scenario", "words"),
    [
        ("InMemory", "a_message_survives", "as soon as add_message had answered"),
        # Which earlier state a late save has left depends on the machine's speed.
        ("WritesBehind", "a_message_survives", "as soon as add_message had answered"),
        ("SavesInAChild", "a_message_survives", "as soon as add_message had answered"),
        ("SavesAtExit", "an_entity_survives", "must find the entity"),
        ("CountsUnsaved", "a_message_survives", "list_sessions"),
        ("RestampsAtStart", "a_message_survives", "`timestamp`"),
        ("UpdateUnsaved", "a_new_description_survives", "`description`"),
        ("PreferenceUnsaved", "a_preference_survives", "search_preferences"),
        ("TraceUnsaved", "a_trace_survives", "must find a trace"),
        ("StepUnsaved", "a_step_survives", "in `steps`"),
        ("OutcomeUnsaved", "an_outcome_survives", "`outcome`"),
        ("DeletionUnsaved", "a_deleted_message_stays_so", "delete_message had answered"),
        ("ClearingUnsaved", "a_cleared_session_stays_so", "does not belong"),
        ("HitsComeBack", "a_cleared_session_stays_so", "search_messages returns"),
        ("EmptyingUnsaved", "an_emptied_store_stays_so", "clear_all_data had answered"),
        ("LinkUnsaved", "a_relationship", "has lost the last"),
        ("CounterStartsOver", "new_records_join_the_old", "an earlier one's id"),
        ("LeavesItsPidFile", "a_message_survives", "another server seems to be running"),
        *(
            pytest.param(*row, marks=pytest.mark.slow)
            for row in [
                ("RewritesInPlace", "a_long_message", "must start again"),
                ("CountsLater", "a_long_message", "shows it and list_sessions does not"),
                ("ClearsOneByOne", "clearing_a_session", "while clear_session was under way"),
                ("SavesMidway", "a_merge", "whole or absent"),
                ("SavesMidway", "a_tool_call", "get_tool_stats shows it"),
                ("LinksEachEnd", "a_relationship", "of the target does not"),
            ]
        ),
    ],
)
def test_a_fault_fails_the_scenario_about_it(tmp_path, name, scenario, words):
    case = judge_one(tmp_path, server(name), IDS[scenario])

    assert (case.outcome, case.second_looks) == ("fail", [])
    assert case.message.startswith("Killed ") and words in case.message


def test_a_time_may_be_kept_less_precisely_than_it_was_first_read(tmp_path):
    assert judge_one(tmp_path, server("KeepsWholeSeconds")).outcome == "pass"


def test_a_fault_that_needs_no_kill_is_not_put_down_to_one(tmp_path):
    case = judge_one(tmp_path, server("CountsWrongly"))

    assert "list_sessions" in case.unchecked + case.second_looks
    assert not case.message.startswith("Killed")


def test_a_loss_in_a_method_of_no_job_costs_the_profile(tmp_path):
    only = ["--only", IDS["a_deleted_message_stays_so"], "--only", ADDED]

    done, report = judge(tmp_path, "--start", server("DeletionUnsaved"), *only)

    assert (done.returncode, report.profiles["durable"]) == (1, "failed")


def test_a_store_is_not_killed_for_what_it_cannot_show(tmp_path):
    done, report = judge(tmp_path, "--start", server("OnlyWrites"), "--profile", "durable")

    assert (report.profiles["durable"], len(lives(tmp_path))) == ("unsupported", 1)
    assert not any(case.outcome == "pass" for case in report.cases)
    assert done.returncode == 1


def test_nothing_is_killed_unless_it_is_named(tmp_path):
    _, report = judge(
        tmp_path, "--start", server("Correct"), "--only", "SPEC-7.3.*", "--only", "SCN-B-001"
    )

    assert (report.profiles["durable"], len(lives(tmp_path))) == ("not_run", 1)


@pytest.mark.slow
def test_a_store_that_cannot_start_again_has_its_other_scenarios_judged_first(tmp_path):
    only = [f"--only={id_}" for id_ in (ADDED, IDS["an_entity_survives"], "SCN-B-001")]

    done, report = judge(tmp_path, "--adapter", f"{STORES}:LeavesItsPidFile", *only)

    assert [case.outcome for case in report.cases if case.judged] == ["pass", "fail"]
    assert "it was not emptied" in report.stopped and "seems to be running" in report.stopped
    assert done.returncode == 1


@pytest.mark.parametrize(
    "line",
    [
        "sh -c {quoted} & wait",
        "setsid {plain}",
        "(setsid {plain} >/dev/null 2>&1 &); sleep 600",
    ],
    ids=["grandchild", "daemon", "orphan"],
)
def test_the_server_is_killed_wherever_its_start_line_has_put_it(tmp_path, line):
    """One that outlived the kill would keep the lock, and one that was warned would save."""
    need_program("setsid", "install util-linux")
    plain = server("SavesAtExit")

    case = judge_one(tmp_path, line.format(plain=plain, quoted=shlex.quote(f"{plain}; true")))

    assert "leaves out 3 of the 3" in case.message
    assert len(lives(tmp_path)) == 2 and nothing_is_left(tmp_path)


def test_a_server_outside_the_tree_is_not_taken_for_killed(tmp_path, monkeypatch):
    port = free_port()
    monkeypatch.setattr("graphtck.support.process.free_port", lambda: port)
    with started(server("InMemory"), {"GRAPHTCK_SCRATCH": str(tmp_path)}):
        case = judge_one(tmp_path, "sleep 600")

    assert case.outcome == "unsupported" and "cannot kill it" in case.message


def test_a_server_that_the_kit_did_not_start_is_unsupported(tmp_path):
    with started(server("Correct"), {"GRAPHTCK_SCRATCH": str(tmp_path)}) as running:
        done, report = judge(tmp_path, "--bridge-url", running.url, "--profile", "durable")

    assert (done.returncode, report.profiles["durable"]) == (1, "unsupported")
    assert "--start" in report.profile_details["durable"].why


def test_an_adapter_that_holds_a_lock_is_never_open_twice(tmp_path):
    only = ["--only", ADDED, "--only", "SCN-B-001"]

    done, report = judge(tmp_path, "--adapter", f"{STORES}:Correct", *only)

    assert [case.outcome for case in report.cases if case.judged] == ["pass", "pass"], done.stdout
    assert os.getpid() not in lives(tmp_path) and nothing_is_left(tmp_path)


def test_an_adapter_that_cannot_be_loaded_is_a_usage_error(tmp_path):
    done, report = judge(tmp_path, "--adapter", f"{STORES}:Missing", "--profile", "durable")

    assert (done.returncode, report) == (2, None)
    assert f"Cannot load {STORES}:Missing" in done.stderr and "Traceback" not in done.stderr


def test_the_guard_keeps_other_data_from_a_run_with_kills(tmp_path):
    theirs = json.dumps({"messages": {}, "counts": {"alice": 1}, "entities": {}, "edges": []})
    (tmp_path / "store.json").write_text(theirs)

    done, _ = judge(tmp_path, "--start", server("Correct"), "--profile", "durable")

    assert done.returncode == 2 and "'alice'" in done.stderr
    assert (tmp_path / "store.json").read_text() == theirs


def interrupted_when(folder, sign, *words):
    env = os.environ | {"GRAPHTCK_SCRATCH": str(folder)}
    command = [*GRAPHTCK, "memory", *words, "--json", folder / "report.json"]
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL) as run:
        try:
            while not (folder / sign).exists():
                assert run.poll() is None
                time.sleep(0.02)
            run.send_signal(signal.SIGINT)
            assert run.wait(timeout=60) == 130
        finally:
            run.terminate()
    return load_report(folder / "report.json")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "sign", "id_"),
    [("SlowToRestart", "restarting", ADDED), ("Hangs", "hanging", "SCN-B-001")],
)
def test_ctrl_c_empties_the_store_and_leaves_no_process(tmp_path, name, sign, id_):
    words = ["--adapter", f"{STORES}:{name}", "--only", ADDED, "--only", id_]

    report = interrupted_when(tmp_path, sign, *words)

    assert report.stopped == f"Interrupted while running {id_}."
    assert nothing_is_left(tmp_path)


@pytest.mark.slow
def test_the_lines_of_a_failure_start_and_kill_the_server(tmp_path):
    need_program("curl", "install curl")
    case = judge_one(tmp_path, server("DeletionUnsaved"), IDS["a_deleted_message_stays_so"])
    lines = "\n".join(case.reproduce).replace("3001", str(free_port()))

    env = os.environ | {"TMPDIR": str(tmp_path)}
    done = subprocess.run(["sh", "-c", lines], env=env, capture_output=True, text=True, timeout=60)

    before, _, after = done.stdout.rpartition('{"deleted": true}')
    gone = case.message.partition("returns '")[2].partition("'")[0]
    assert gone in before and gone in after


@pytest.mark.slow
def test_check_and_the_plugin_kill_a_store_that_can_be_imported(tmp_path, monkeypatch):
    from tests.memory.lasting_stores import InMemory

    monkeypatch.setenv("GRAPHTCK_SCRATCH", str(tmp_path))
    with pytest.raises(AssertionError, match="Killed as soon as add_message had answered"):
        check(InMemory, only=[ADDED])
    with pytest.raises(AssertionError, match="another process can import"):
        check(lambda: InMemory(), profiles=["durable"])

    words = ["--pyargs", "graphtck.memory.scenarios.test_durability", "-k", ADDED]
    words += ["--tck-adapter", "lasting_stores:InMemory", "--tck-profile", "durable"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *words],
        cwd=tmp_path,
        env=os.environ | {"GRAPHTCK_SCRATCH": "", "PYTHONPATH": str(ROOT / "tests/memory")},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "Killed as soon as add_message had answered" in done.stdout
