import pytest

from tests.interfaces.running import earned, failures, judge, judge_example, run_script
from tests.support.tools import ROOT, in_process, need_extra

SERVICES = "tests.interfaces.session_services"
PROFILES = {"sessions", "google-adk", "concurrent"}


@pytest.fixture(autouse=True)
def services():
    need_extra("google.adk.sessions", "google-adk")
    from tests.interfaces import session_services

    return session_services


def judged(folder, name, *words):
    return judge(folder, "google-adk", f"{SERVICES}:{name}", *words)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "declined"), [("managed", []), ("Buffering", []), ("Strict", ["SPEC-13.20"])]
)
def test_a_correct_service_earns_its_profiles_and_no_tier(tmp_path, name, declined):
    _, report = judged(tmp_path, name)

    assert ([case.clause for case in failures(report)], report.tier) == (declined, None)
    assert earned(report) == PROFILES


@pytest.mark.parametrize(
    ("name", "clause", "lost"),
    [
        ("TrimsIds", "2.2.4", "sessions"),
        ("DropsSystem", "2.1.4", "sessions"),
        ("DropsItsOwnWords", "2.9.4", "sessions"),
        ("IgnoresTheUser", "13.3", "sessions"),
        ("JoinsWithColons", "13.3", "sessions"),
        ("KeepsStateOnDelete", "13.6", "sessions"),
        ("DropsTheBranch", "13.8", "sessions"),
        ("SwapsEqualTimes", "13.9", "sessions"),
        ("KeepsTheOldest", "13.11", "sessions"),
        ("TakesZeroForAll", "13.11", "sessions"),
        ("SavesTheCallersEvents", "13.13", "sessions"),
        ("OverwritesATakenId", "13.2", "google-adk"),
        ("ListsBySharedPrefix", "13.3", "google-adk"),
        ("ListsAHundred", "13.4", "google-adk"),
        ("ListsNewestFirst", "13.5", "google-adk"),
        ("LeavesTheObjectAlone", "13.7", "google-adk"),
        ("StoresPartials", "13.10", "google-adk"),
        ("LeavesOutTheBound", "13.12", "google-adk"),
        ("MergesDeeply", "13.15", "google-adk"),
        ("SharesUserStateAcrossApps", "13.16", "google-adk"),
        ("KeepsAppStateToItself", "13.16", "google-adk"),
        ("StoresTemp", "13.18", "google-adk"),
        ("SavedAsOneValue", "5.6.1", "concurrent"),
        ("SavesTheCallersEvents", "5.6.1", "concurrent"),
        ("SavesTheCallersState", "13.19", "concurrent"),
        ("RewritesUserState", "13.19", "concurrent"),
    ],
)
def test_a_fault_loses_its_profile(tmp_path, name, clause, lost):
    done, report = judged(tmp_path, name, "--only", f"SPEC-{clause}")

    assert (done.returncode, report.profiles[lost]) == (1, "failed")


@pytest.mark.slow
def test_a_failure_names_the_service_s_calls_and_its_script_repeats_it(tmp_path):
    _, report = judged(tmp_path, "DropsSystem", "--only", "SPEC-2.1.4")

    (case,) = failures(report)
    assert "get_session" in case.message and "get_conversation" not in case.message
    assert "author='system'" in "\n".join(case.reproduce)
    replies, _, finding = run_script(tmp_path, case).partition(case.id)
    session = replies.rpartition("get_session gave:")[2]
    assert "author='user'" in session and "author='system'" not in session
    assert case.message in finding


def test_only_what_the_run_wrote_is_erased(tmp_path, services, monkeypatch):
    service = services.Correct()
    place = ("shop", "tck-ann", "tck-main")
    service.rows[place] = {"place": place, "events": [], "time": 1.0}
    monkeypatch.setattr(services, "in_use", lambda: service, raising=False)

    done, _ = judged(tmp_path, "in_use", "--profile", "google-adk", "--profile", "concurrent")

    assert (done.returncode, [*service.rows]) == (0, [place])


@pytest.mark.slow
def test_the_time_limit_is_for_each_deletion_and_not_for_all(tmp_path):
    only = ["--only", "SPEC-13.4", "--only", "SPEC-13.6"]

    _, report = judged(tmp_path, "SlowToDelete", "--timeout", "1", *only)

    assert [case.outcome for case in report.cases if case.judged] == ["pass", "pass"]


@pytest.mark.parametrize(
    ("store", "cause"),
    [
        (f"{SERVICES}:broken", "no such database"),
        (f"{SERVICES}:BaseSessionService", "abstract"),
        ("builtins:list", "gave a list, which lacks create_session"),
    ],
)
def test_a_bad_store_is_refused_with_its_cause(store, cause):
    done = in_process("memory", "--adapter", "google-adk", "--store", store)

    assert done.returncode == 2
    assert cause in done.stderr and "Traceback" not in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "outcomes"), [("OnAFile", ["pass", "pass"]), ("KeepsSharedStateInMemory", ["fail"])]
)
def test_state_must_survive_a_kill(tmp_path, name, outcomes):
    _, report = judged(
        tmp_path, name, "--profile", "durable", "--only", "SPEC-13.25", "--fail-fast"
    )

    assert [case.outcome for case in report.cases if case.judged] == outcomes


@pytest.mark.slow
def test_the_page_s_example_is_judged(tmp_path):
    assert judge_example(tmp_path, "google-adk", "my_service", "SPEC-13.16") == (0, {"pass"})


@pytest.mark.slow
def test_the_framework_s_own_service_holds_its_baseline():
    baseline = ROOT / "baselines" / "google-adk.toml"

    done = in_process("memory", "--adapter", "google-adk", "--baseline", baseline)

    assert done.returncode == 0, done.stdout


def test_an_error_in_erasing_is_told(tmp_path):
    done, report = judged(tmp_path, "CannotDelete", "--only", "SPEC-2.1.*")

    assert (done.returncode, "no right to delete" in report.stopped) == (1, True)
