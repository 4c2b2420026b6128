"""The scenarios under plain pytest, alone and beside other plugins and conftest files."""

from functools import partial

import pytest

from graphtck.memory.registry import Scenario, load_scenarios
from graphtck.memory.versions import NEWEST
from graphtck.support.process import free_port
from tests.memory import stores
from tests.memory.running_pytest import run_apart, run_here
from tests.support.servers import post
from tests.support.tools import ROOT, need_module

pytest_plugins = ["pytester"]

SCENARIOS = ["--pyargs", load_scenarios()[0].test_id.partition("::")[0]]
ONE = [*SCENARIOS, "-k", "SCN-B-001"]
FEW = [*SCENARIOS, "-k", "SCN-B-001 or SCN-B-002"]
ASYNCIO = ["-p", "asyncio", "-o", "asyncio_default_fixture_loop_scope=session"]

LOOP_BOUND = """
import asyncio, pathlib, pytest
{imports}
from tests.memory.stores import Correct

class LoopBound(Correct):
    async def forward(self, method, arguments):
        assert asyncio.get_running_loop() is self.loop
        return await super().forward(method, arguments)

@{decorator}
async def adapter():
    store = LoopBound()
    store.loop = asyncio.get_running_loop()
    await store.setup()
    yield store
    pathlib.Path("left").write_text(str(await store.list_sessions()))
    await store.teardown()
"""

UNRULY_FIXTURE = """
import pytest
from tests.memory.unruly import Unruly, at

at("import")

@pytest.fixture(scope="session")
async def adapter():
    store = Unruly()
    try:
        await store.setup()
        yield store
    finally:
        await store.teardown()
"""

ANOTHER_KIT = """
def pytest_addoption(parser):
    parser.addoption("--bridge-url", default=None)
    parser.addoption("--wipe", action="store_true")

def pytest_configure(config):
    for name in ("bronze", "platinum"):
        config.addinivalue_line("markers", name + ": theirs")
"""
THEIR_TESTS = """
import os, pytest

@pytest.mark.bronze
def test_theirs(request):
    assert request.config.getoption("--bridge-url") == os.environ.get("EXPECTED_URL")

@pytest.mark.platinum
def test_hosted():
    assert False
"""


@pytest.fixture
def run(pytester):
    return partial(run_here, pytester)


@pytest.mark.slow
def test_a_bridge_earns_bronze_from_the_repository_root(server):
    done = run_apart(ROOT, "-m", "bronze", "--bridge-url", server.url)
    assert done.returncode == 0, done.stdout
    assert f"Bronze at spec {NEWEST}" in done.stdout
    assert "Bronze at spec 1.0 (93 of 178 passed, 85 not run)" in done.stdout


def test_the_wipe_guard(run, server):
    post(f"{server.url}/add_message", {"session_id": "mine", "role": "user", "content": "x"})
    done = run(*ONE, "--bridge-url", server.url)
    assert (done.ret, "'mine'" in done.text) == (2, True)
    assert run(*ONE, "--bridge-url", server.url, "--wipe").ret == 0
    assert post(f"{server.url}/list_sessions")[1] == []


def test_a_guard_that_cannot_look_is_heard_through_the_capture(run):
    done = run(*ONE, "--tck-adapter", "tests.memory.stores:CannotListTraces")
    assert (done.ret, "lacks list_traces" in done.text) == (0, True)


@pytest.mark.parametrize(
    ("imports", "decorator", "words"),
    [
        ("", "pytest.fixture(scope='session')", []),
        ("", "pytest.fixture(scope='session')", [*ASYNCIO, "--asyncio-mode=auto"]),
        ("", "pytest.fixture", ASYNCIO),
        ("import pytest_asyncio", "pytest_asyncio.fixture(scope='session')", ASYNCIO),
        ("", "pytest.fixture(scope='session')", ["-p", "anyio", "-o", "anyio_mode=auto"]),
    ],
)
def test_an_implementer_s_fixture_runs_on_the_scenarios_loop(
    run, pytester, imports, decorator, words
):
    pytester.makeconftest(LOOP_BOUND.format(imports=imports, decorator=decorator))
    done = run(*FEW, *words, "-W", "ignore:Unknown config option")
    assert done.ret == 0, done.text
    assert "No tier at spec 1.0 (2 of 178 passed" in done.text
    assert (pytester.path / "left").read_text() == "[]"


def test_an_implementer_s_own_tests_share_that_loop(run, pytester):
    decorator = "pytest_asyncio.fixture(scope='session', loop_scope='session')"
    pytester.makeconftest(LOOP_BOUND.format(imports="import pytest_asyncio", decorator=decorator))
    pytester.makepyfile(
        test_mine="import pytest\n"
        "@pytest.mark.asyncio(loop_scope='session')\n"
        "async def test_mine(adapter):\n    await adapter.list_sessions()\n"
    )
    for order in ([SCENARIOS[1], "test_mine.py"], ["test_mine.py", SCENARIOS[1]]):
        run("--pyargs", *order, *ASYNCIO, "-k", "SCN-B-001 or test_mine").assert_outcomes(passed=2)


def test_failures_explain_themselves(run):
    done = run("--tck-adapter", "tests.memory.stores:KeepsDeleted", "-k", "B-071")
    assert done.ret == 1
    for part in ("SPEC-2.5.2: ", "expected: ", "observed: ", "curl -sS", "-k SCN-B-071"):
        assert part in done.text


def test_unsupported_is_skipped_but_something_must_pass(run):
    done = run(*ONE, "--tck-adapter", "tests.memory.stores:HasNoMessages")
    done.assert_outcomes(skipped=1)
    assert (done.ret, "No scenario passed" in done.text) == (1, True)


RARER = ["xfail", "pytest.exit", "interrupt", "cancelled"]


@pytest.mark.parametrize(
    "deed", ["exit", "skip", *(pytest.param(deed, marks=pytest.mark.slow) for deed in RARER)]
)
@pytest.mark.parametrize("place", ["import", "setup", "name", "add_message", "teardown"])
def test_an_unruly_subject_never_gets_0(run, pytester, monkeypatch, deed, place):
    monkeypatch.setenv("UNRULY", f"{deed}@{place}")
    pytester.makeconftest(UNRULY_FIXTURE)
    done = run(*ONE)
    assert done.ret in (1, 2, 4), done.text
    assert "INTERNALERROR" not in done.text


@pytest.mark.parametrize("what", ["exit@task", "exit@teardown", "skip@factory", "group@version"])
def test_nor_does_one_that_is_named(run, monkeypatch, what):
    monkeypatch.setenv("UNRULY", what)
    done = run(*ONE, "--tck-adapter", "tests.memory.unruly:Unruly")
    assert done.ret in (1, 2)
    assert " raised " in done.text or "Cannot " in done.text


def test_an_exit_hook_cannot_turn_a_failure_into_0(tmp_path):
    words = ["-p", "graphtck", *ONE, "--tck-adapter", "tests.memory.unruly:UnrulyLater"]
    done = run_apart(tmp_path, *words, UNRULY="os._exit@atexit", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert (done.returncode, "1 failed" in done.stdout) == (1, True)


@pytest.mark.parametrize("repeat", ["reruns", "duplicates"])
def test_a_scenario_that_failed_once_earns_nothing(run, monkeypatch, repeat):
    monkeypatch.setattr(stores.FailsOnce, "failed", False)
    words = ["--keep-duplicates", "--pyargs", SCENARIOS[1], SCENARIOS[1], "-k", "SCN-B-001"]
    if repeat == "reruns":
        need_module("pytest_rerunfailures", "pip install pytest-rerunfailures")
        words = [*ONE, "-p", "rerunfailures", "--reruns", "2"]
    done = run(*words, "--tck-adapter", "tests.memory.stores:FailsOnce")
    assert done.ret == 1
    assert "(0 of 178 passed, 1 failed" in done.text


def test_an_expected_failure_earns_nothing(run, pytester, monkeypatch):
    monkeypatch.setattr(stores.FailsOnce, "failed", False)
    pytester.makeconftest(
        "def pytest_collection_modifyitems(items):\n    items[0].add_marker('xfail')\n"
    )
    done = run(*FEW, "--tck-adapter", "tests.memory.stores:FailsOnce")
    done.assert_outcomes(passed=1, xfailed=1)
    assert "(1 of 178 passed, 1 failed" in done.text


@pytest.mark.parametrize("words", [SCENARIOS, ["--tck-adapter", "builtin"]])
def test_scenarios_refuse_to_run_in_parallel(run, words):
    done = run(*words, "-p", "xdist", "-n", "2")
    assert (done.ret, "Leave out -n" in done.text) == (4, True)


def test_a_fault_in_a_scenario_is_the_kit_s(run, monkeypatch):
    sound = Scenario.function
    monkeypatch.setattr(Scenario, "function", lambda s: None if s.id[-1] == "1" else sound(s))
    done = run(*FEW, "--tck-adapter", "builtin")
    assert (done.ret, "a fault of graphtck" in done.text) == (2, True)
    assert "(1 of 178 passed, 177 not run)" in done.text


@pytest.mark.parametrize("typed", ["0", "nan", "soon"])
def test_a_timeout_that_is_no_positive_number_is_a_usage_error(run, typed):
    done = run(*ONE, "--tck-adapter", "builtin", "--tck-timeout", typed)

    assert done.ret == pytest.ExitCode.USAGE_ERROR
    assert "--tck-timeout" in done.text and f"'{typed}'" in done.text


def test_no_subject_is_a_usage_error(run):
    done = run(*SCENARIOS)
    assert done.ret == pytest.ExitCode.USAGE_ERROR
    assert "--bridge-url" in done.text
    assert "skipped" not in done.text


@pytest.mark.slow
def test_a_tier_s_marker_alone_is_a_usage_error_in_the_repository():
    done = run_apart(ROOT, "-m", "bronze", "tests/contract")
    assert (done.returncode, "--bridge-url" in done.stdout) == (4, True)


def test_a_server_that_is_down_takes_a_few_lines(run):
    done = run(*SCENARIOS, "--bridge-url", f"http://localhost:{free_port()}")
    assert (done.ret, "connection refused.\nStart it" in done.text) == (2, True)
    assert len(done.text.splitlines()) < 20


@pytest.mark.parametrize("folder", [".", "tests", "kit/checks"])
def test_a_conftest_may_have_its_own_bridge_url(run, pytester, monkeypatch, server, folder):
    pytester.makepyfile(**{f"{folder}/conftest": ANOTHER_KIT, f"{folder}/test_it": THEIR_TESTS})
    run("-m", "bronze").assert_outcomes(passed=1, deselected=1)

    monkeypatch.setenv("EXPECTED_URL", server.url)
    paths = [folder] if "/" in folder else []
    done = run(*paths, "-m", "bronze", "--bridge-url", server.url, "--wipe")
    done.assert_outcomes(passed=1, deselected=1)
    assert "Subject:" not in done.text

    done = run(*ONE, f"--bridge-url={server.url}")
    assert (done.ret, "(1 of 178 passed" in done.text) == (0, True)


def test_a_fixture_may_read_the_option_that_was_not_typed(run, pytester):
    pytester.makeconftest(
        "import pytest\nfrom tests.memory.stores import Correct\n"
        "@pytest.fixture\nasync def adapter(pytestconfig):\n"
        "    assert pytestconfig.getoption('--bridge-url') is None\n"
        "    assert pytestconfig.option.bridge_url is None\n"
        "    await (store := Correct()).setup()\n    yield store\n    await store.teardown()\n"
    )
    assert run(*ONE).ret == 0


def test_the_help_has_the_option(run):
    assert "--bridge-url" in run("--help").text


def test_it_is_inert_in_another_project(tmp_path):
    (tmp_path / "test_other.py").write_text(
        "import os, sys, pytest\n"
        "@pytest.fixture\n"
        "def adapter():\n    return 7\n"
        "@pytest.mark.gold\n"
        "def test_it(adapter):\n"
        "    assert adapter == 7\n"
        "    assert not {'graphtck.contract', 'graphtck.support', 'pydantic'} & set(sys.modules)\n"
    )
    words = ["-q", "-p", "graphtck", "--strict-markers"]
    done = run_apart(tmp_path, *words, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert done.returncode == 0, done.stdout
    assert "graphtck" not in done.stdout
