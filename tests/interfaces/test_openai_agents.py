import resource
import tomllib

import pytest

from tests.interfaces import sessions
from tests.interfaces.running import earned, failures, judge, run_script
from tests.support.tools import ROOT, in_process, need_extra

PROFILES = {"sessions", "openai-agents", "concurrent"}


@pytest.fixture(autouse=True)
def no_rows():
    sessions.ROWS.clear()


def judged(folder, name, *words):
    return judge(folder, "openai-agents", f"{sessions.__name__}:{name}", *words)


@pytest.mark.parametrize("name", ["Correct", pytest.param("Private", marks=pytest.mark.slow)])
def test_a_correct_session_earns_its_profiles_and_no_tier(tmp_path, name):
    done, report = judged(tmp_path, name)

    assert (done.returncode, failures(report), report.tier) == (0, [], None)
    assert earned(report) == PROFILES
    assert report.profiles["search"] == "unsupported"


@pytest.mark.parametrize(
    ("name", "clause", "lost"),
    [
        ("TrimsIds", "2.2.4", "sessions"),
        ("ReadsByPrefix", "1.1.3", "sessions"),
        ("DropsSystem", "2.1.4", "sessions"),
        ("NoIdMeansAll", "5.8.12", "sessions"),
        ("DropsUnknownFields", "11.1", "sessions"),
        ("SwapsWithinAMillisecond", "11.2", "sessions"),
        ("KeepsTheOldest", "11.3", "sessions"),
        ("KeepsAThousand", "5.7.1", "sessions"),
        ("PopsEveryEqual", "11.4", "openai-agents"),
        ("CannotPop", "11.4", "openai-agents"),
        ("PopsTwice", "11.8", "concurrent"),
        ("SavedAsOneValue", "5.6.16", "concurrent"),
        ("LocksOnlyItself", "11.9", "concurrent"),
    ],
)
def test_a_fault_loses_its_profile(tmp_path, name, clause, lost):
    done, report = judged(tmp_path, name, "--only", f"SPEC-{clause}")

    assert (done.returncode, report.profiles[lost]) == (1, "failed")


def test_a_failure_names_the_interface_s_calls_and_its_script_repeats_it(tmp_path):
    _, report = judged(tmp_path, "DropsSystem", "--only", "SPEC-2.1.4")

    case = failures(report)[0]
    assert "get_items" in case.message and "get_conversation" not in case.message
    assert "'role': 'system'" in "\n".join(case.reproduce)
    replies, _, finding = run_script(tmp_path, case).partition(case.id)
    assert "get_items gave:" in replies and "'system'" not in replies
    assert case.message in finding


def test_the_script_of_a_race_overlaps_its_calls(tmp_path):
    _, report = judged(tmp_path, "PopsTwice", "--only", "SPEC-11.8")

    printed = run_script(tmp_path, *failures(report)).splitlines()

    popped = [line for line in printed if line.startswith("pop_item gave:")]
    assert len(popped) > len(set(popped))


def test_a_baseline_lists_a_store_s_faults_and_not_what_its_interface_lacks(tmp_path):
    baseline = tmp_path / "known.toml"
    words = ["--only", "SPEC-11.4", "--only", "SPEC-1.*", "--baseline", baseline]

    _, report = judged(tmp_path, "PopsEveryEqual", *words, "--update-baseline")

    assert [*tomllib.loads(baseline.read_text())["cases"]] == [c.id for c in failures(report)]


def test_a_shell_s_limit_on_open_files_is_no_fault_of_the_store(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        done, report = judged(tmp_path, "PrivateWithAFile", "--only", "SPEC-5.7.2")
        after = resource.getrlimit(resource.RLIMIT_NOFILE)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)

    assert (done.returncode, failures(report), after[0]) == (0, [], 256)


def test_sessions_are_closed_as_the_run_goes(tmp_path):
    done, _ = judged(tmp_path, "HoldsAConnection", "--only", "SPEC-5.7.2")

    assert (done.returncode, sessions.HoldsAConnection.held) == (0, 0)
    assert len(sessions.ROWS) > 1_030


def test_a_close_that_breaks_other_sessions_is_named_and_fails_no_scenario():
    store = f"{sessions.__name__}:ClosesItsPool"

    done = in_process("memory", "--adapter", "openai-agents", "--store", store)

    assert (done.returncode, "close must leave open" in done.stderr) == (2, True)


def test_what_an_earlier_run_left_behind_fails_no_scenario(tmp_path):
    words = ["--only", "SPEC-11.2", "--only", "SPEC-5.7.11"]
    judged(tmp_path, "NeverErased", *words)
    assert any(sessions.ROWS.values())

    done, report = judged(tmp_path, "Correct", *words)

    assert (done.returncode, failures(report)) == (0, [])


def test_an_id_keeps_to_the_length_that_a_store_has_to_take(tmp_path):
    judged(tmp_path, "Correct", "--only", "SPEC-5.7.11")

    assert {len(id_) for id_ in sessions.ROWS if len(id_) > 80} == {100, 300, 1_100}


def test_erasing_goes_on_past_an_error_and_names_what_is_left(tmp_path):
    done, report = judged(tmp_path, "CannotClearTheOther", "--only", "SPEC-11.[45]")

    (left,) = [key for key, rows in sessions.ROWS.items() if rows]
    assert done.returncode == 1
    assert all(left in said and "row is locked" in said for said in (report.stopped, done.stderr))


def test_an_id_that_was_refused_need_not_be_erased(tmp_path):
    _, report = judged(tmp_path, "RefusesCapitals", "--only", "SPEC-11.[56]")

    assert ([case.clause for case in failures(report)], report.stopped) == (["SPEC-11.5"], "")


def test_only_what_the_run_wrote_is_erased(tmp_path, monkeypatch):
    monkeypatch.setitem(sessions.ROWS, "a customer", ['{"role": "user", "content": "Hello"}'])

    judged(tmp_path, "Correct", "--only", "SPEC-11.*", "--only", "SPEC-2.*")

    assert [key for key, rows in sessions.ROWS.items() if rows] == ["a customer"]


def test_a_malformed_id_erases_no_session_of_the_user_s(tmp_path, monkeypatch):
    row = '{"role": "user", "content": "Hello"}'
    monkeypatch.setitem(sessions.ROWS, "0", [row])

    done, _ = judged(tmp_path, "TakesIdsAsText", "--only", "SPEC-5.8.12")

    assert (done.returncode, sessions.ROWS["0"]) == (0, [row])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--adapter", "openai-agents", "--store", "make"], "Give it as module:attr"),
        (["--adapter", "openai-agents", "--store", "nowhere:make"], "No module named 'nowhere'"),
        (["--adapter", "openai-agents", "--store", f"{sessions.__name__}:ROWS"], "defaultdict"),
        (["--adapter", "openai-agents", "--store", f"{sessions.__name__}:broken"], "no such data"),
        (
            ["--adapter", "openai-agents", "--store", f"{sessions.__name__}:something_else"],
            "gave a list, which lacks add_items",
        ),
        (["--adapter", "builtin", "--store", "a:b"], "--store goes with"),
        (["--store", "a:b"], "--store goes with"),
    ],
)
def test_a_bad_store_is_refused_with_its_cause(words, cause):
    done = in_process("memory", *words)

    assert done.returncode == 2
    assert cause in done.stderr


@pytest.mark.slow
def test_the_sdk_s_own_session_holds_its_baseline():
    need_extra("agents", "openai-agents")
    baseline = ROOT / "baselines" / "openai-agents.toml"

    done = in_process("memory", "--adapter", "openai-agents", "--baseline", baseline)

    assert done.returncode == 0, done.stdout
