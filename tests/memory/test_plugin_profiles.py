"""Profiles, traits and interfaces under plain pytest."""

import re
from functools import partial

import pytest

from graphtck.memory.parts import INTERFACES
from graphtck.memory.profiles import profiles_of
from graphtck.memory.registry import load_scenarios
from tests.memory.running_pytest import run_here
from tests.support.tools import need_module

pytest_plugins = ["pytester"]

STORES = "tests.memory.partial_stores"
TRACES = ["--tck-profile", "traces"]


@pytest.fixture
def judge(session):
    return lambda store, *words: session("--tck-adapter", f"{STORES}:{store}", *words)


@pytest.fixture
def session(pytester):
    return partial(run_here, pytester)


def members(profile):
    return [s for s in load_scenarios() if profile in profiles_of(s, "1.2") and not s.part]


@pytest.mark.slow
def test_a_profile_runs_its_own_scenarios_and_passes_when_earned(judge):
    done = judge("Tracer", *TRACES)
    assert (done.ret, "Profiles earned: traces." in done.text) == (0, True), done.text
    outcomes = done.parseoutcomes()
    assert (outcomes["passed"], "skipped" in outcomes) == (len(members("traces")), False)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--tck-profile", "search"], "The profile search is not earned. The store lacks"),
        ([*TRACES, "-k", members("traces")[0].id], "The profile traces is not earned. Not run"),
        ([*TRACES, "-k", "nothing"], "No scenario ran"),
    ],
)
def test_a_session_in_which_no_test_fails_still_needs_its_profiles(judge, words, said):
    done = judge("Tracer", *words)
    assert "failed" not in done.parseoutcomes()
    assert (done.ret, said in done.text) == (1, True), done.text


def test_other_tests_earn_no_profile(session, pytester):
    pytester.makepyfile(test_mine="def test_it():\n    pass\n")
    done = session("test_mine.py", *TRACES)
    assert (done.ret, "No scenario ran" in done.text) == (1, True)
    assert session("test_mine.py", *TRACES, "--collect-only").ret == 0


def test_an_expected_failure_earns_no_profile(judge, pytester):
    pytester.makeconftest(
        "def pytest_collection_modifyitems(items):\n"
        "    for item in items:\n        item.add_marker('xfail')\n"
    )
    done = judge("ForgetfulTracer", *TRACES, "-k", "SCN-S-033")
    assert (done.ret, "The profile traces is not earned. Failed" in done.text) == (1, True)


def test_a_failure_that_the_profile_bears_is_expected(session):
    scenario = next(s for s in members("sessions") if s.clause.id == "SPEC-1.1.3")
    words = ["--tck-adapter", "tests.memory.stores:SearchesEverySession", "-k", scenario.id]
    assert session(*words).parseoutcomes()["failed"] == 1
    assert session(*words, "--tck-profile", "sessions").parseoutcomes()["xfailed"] == 1


def test_only_the_declared_traits_are_verified(session, pytester):
    pytester.makeconftest(
        f"import pytest\nfrom {STORES} import ChatLogWithTraits\n"
        "@pytest.fixture\nasync def adapter():\n"
        "    await (store := ChatLogWithTraits()).setup()\n    yield store\n"
        "    await store.teardown()\n"
    )
    done = session("--tck-profile", "sessions", "--tck-wipe", "-v", "-k", "SCN-B-00 or SCN-T-")

    verifiers = {s.test_id.rpartition("::")[2]: s.verifies for s in load_scenarios() if s.verifies}
    assert {trait for name, trait in verifiers.items() if f"::{name} " in done.text} == {"metadata"}
    assert "Traits: no metadata" in done.text


def test_a_marker_selects_a_profile_s_scenarios(judge):
    done = judge("Tracer", "-m", "profile_traces and not traits", "--collect-only", "-q")
    own = [s for s in load_scenarios() if "traces" in profiles_of(s, "1.2") and not s.verifies]
    assert done.text.count("::test_") == len(own)


@pytest.mark.parametrize(
    ("marks", "count"), [("profile_durable", 1), ("not profile_durable", 0), ("durable", 0)]
)
def test_only_the_marker_of_durable_selects_its_kills(judge, marks, count):
    done = judge("Tracer", "-m", marks, "-k", "SCN-D-001", "--collect-only", "-q")
    assert done.text.count("::test_") == count


def test_an_interface_runs_its_own_part_on_the_named_store(session):
    need_module("agents", 'pip install ".[openai-agents]"')
    store = ["--tck-store", "tests.interfaces.sessions:CannotPop"]
    chosen = " or ".join(["SPEC-11.3", "SPEC-11.4", *(f"SPEC-{n}." for n in range(12, 17))])
    done = session(
        "--tck-adapter", INTERFACES[0], *store, "-k", f"SCN-B-001 or SCN-B-002 or {chosen}"
    )

    assert (done.ret, "skipped" in done.parseoutcomes()) == (1, False), done.text
    assert "Reproduce (Python script):\nimport asyncio" in done.text
    assert re.search("Profiles failed: [^.]*openai-agents", done.text)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--tck-profile", "session"], "There is no profile 'session'"),
        ([*TRACES, "--tck-spec", "1.1"], "Pass --tck-spec 1.2"),
        (["--tck-store", "a:b"], "needs --tck-adapter"),
        ([*TRACES, "-p", "xdist", "-n", "2"], "Leave out -n"),
    ],
)
def test_wrong_usage(session, words, said):
    done = session(*words)
    assert (done.ret, said in done.text) == (pytest.ExitCode.USAGE_ERROR, True), done.text


@pytest.mark.slow
def test_durable_kills_a_named_adapter_and_no_fixture(session, pytester):
    first = next(s for s in load_scenarios() if s.part == "durable")
    words = ["--tck-profile", "durable", "-k", first.id]
    session("--tck-adapter", "builtin", *words).assert_outcomes(passed=1)

    pytester.makeconftest(
        f"import pytest\nfrom {STORES} import Tracer\n"
        "@pytest.fixture\nasync def adapter():\n"
        "    await (store := Tracer()).setup()\n    yield store\n    await store.teardown()\n"
    )
    done = session("--tck-profile", "durable")
    assert (done.ret, "kills only a subject that it has started" in done.text) == (1, True)
