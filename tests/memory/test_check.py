"""`graphtck.memory.check`, in a project's own tests."""

import asyncio
import os
import signal
import subprocess
import sys
import threading

import pytest

from graphtck import GraphTCKError, UsageError
from graphtck.memory import check
from tests.interfaces import sessions
from tests.memory import stores
from tests.memory.partial_stores import ChatLogWithTraits, ForgetfulTracer, Tracer
from tests.memory.running_pytest import run_apart
from tests.support.docs import blocks
from tests.support.tools import need_module

ONE = {"only": ["SCN-B-001"]}


def test_an_earned_profile_returns_the_report():
    report = check(Tracer, profiles=["traces"])
    assert (report.profiles["traces"], report.tier) == ("earned", None)


@pytest.mark.parametrize(
    "adapter",
    ["builtin", "tests.memory.stores:Correct", stores.Correct(), lambda: stores.Correct()],
    ids=["name", "reference", "instance", "factory"],
)
def test_every_way_to_give_an_adapter(adapter):
    report = check(adapter, **ONE)
    assert [case.outcome for case in report.cases if case.judged] == ["pass"]


@pytest.mark.parametrize(
    ("adapter", "options", "said"),
    [
        (ForgetfulTracer, {"only": "SCN-S-033"}, ["SCN-S-033: ", "expected: ", "curl -sS"]),
        (Tracer, {"profiles": "search"}, ["The profile search is not earned. The store lacks"]),
        (Tracer, ONE, ["No case passed."]),
        ("builtin", {"tier": "bronze", **ONE}, ["Bronze is not earned"]),
        ("builtin", {"profiles": ["sessions"], **ONE}, ["not earned. Not run: "]),
    ],
)
def test_what_the_command_exits_1_for_is_an_assertion_error(adapter, options, said):
    with pytest.raises(AssertionError) as raised:
        check(adapter, **options)
    assert all(part in str(raised.value) for part in said), raised.value


def test_a_failure_of_an_interface_brings_a_script_that_runs(monkeypatch):
    need_module("agents", 'pip install ".[openai-agents]"')
    monkeypatch.delenv("OPENAI_AGENTS_DISABLE_TRACING", raising=False)
    with pytest.raises(AssertionError) as raised:
        check("openai-agents", store=sessions.PopsEveryEqual, only=["SPEC-11.4"])
    assert "OPENAI_AGENTS_DISABLE_TRACING" not in os.environ

    script = str(raised.value).partition("Reproduce (Python script):\n")[2]
    script = "".join(script.partition("asyncio.run(main())")[:2])
    assert "graphtck" not in script
    assert "pop_item" in subprocess.check_output([sys.executable, "-c", script], text=True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"profiles": ["session"]}, "no profile 'session'. Choose from 'sessions'"),
        ({"tier": "Gold"}, "no tier 'Gold'"),
        ({"spec": 1.2}, "no spec 1.2"),
        ({"spec": "1.1", "profiles": ["sessions"]}, "has no profiles"),
        ({"timeout_seconds": 0}, "above 0"),
        ({"only": 5}, "only is 5"),
        ({"store": {}}, "store is a dict"),
        ({"store": dict}, "--store goes with"),
        ({"adapter": None}, "Name the adapter"),
        ({"adapter": object()}, "none of BaseAdapter's methods"),
    ],
)
def test_wrong_usage_is_no_assertion_error(options, said):
    with pytest.raises(UsageError, match=said):
        check(**{"adapter": "builtin"} | options)


def test_none_stands_for_no_names():
    assert check(Tracer, only=["SCN-S-033"], skip=None, profiles=None).verdict
    with pytest.raises(UsageError, match="--store goes with"):
        check("builtin", store=dict, only=None)


def test_a_store_that_holds_data_is_not_erased():
    class Used(stores.Correct):
        async def setup(self):
            await self.store.setup()
            await self.store.add_message("mine", "user", "Hello")

    with pytest.raises(GraphTCKError, match="Nothing was erased"):
        check(Used, **ONE)
    assert check(Used, wipe=True, **ONE).cases[0].outcome == "pass"


async def test_it_runs_inside_an_async_test():
    loop = asyncio.get_running_loop()
    assert check("builtin", **ONE).cases[0].outcome == "pass"
    assert asyncio.get_running_loop() is loop


def test_the_process_is_left_as_it_was(tmp_path, monkeypatch):
    def state():
        hooks = os._exit, threading.excepthook, sys.unraisablehook
        handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
        return hooks, handlers, os.getcwd(), [*sys.path], dict(os.environ)

    monkeypatch.setattr(os, "_exit", lambda status: pytest.fail("It ended the process."))
    monkeypatch.chdir(tmp_path)
    before = state()
    with pytest.raises(AssertionError, match="delete_message raised SystemExit"):
        check("tests.memory.stores:Dies", only=["SCN-B-071"])
    assert state() == before


def test_importing_it_loads_no_library():
    code = (
        "import sys; from graphtck.memory import check;"
        "print(*{'pydantic', 'asyncio', 'pytest', 'graphtck.contract'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


@pytest.mark.slow
def test_the_manual_s_test_passes_beside_xdist_and_pytest_asyncio(tmp_path):
    need_module("agents", 'pip install ".[openai-agents]"')
    (tmp_path / "my_sessions.py").write_text(
        "from tests.interfaces.sessions import Correct as make"
    )
    (tmp_path / "test_mine.py").write_text(blocks("docs/stores/memory.md", "python")[0])
    done = run_apart(tmp_path, "-n", "1", "--asyncio-mode=auto")
    assert (done.returncode, "1 passed" in done.stdout) == (0, True), done.stdout


def test_an_empty_store_is_not_taken_for_the_built_in_one():
    class Sized(stores.Correct):
        def __len__(self):
            return 0

    with pytest.raises(AssertionError, match="another process can import"):
        check(Sized(), profiles=["durable"])


@pytest.mark.parametrize("refuses", [False, True], ids=["answers", "refuses"])
def test_an_adapter_that_takes_any_name_for_a_method_declares_no_traits(refuses):
    class Proxy:
        name, version, store = "Proxy", "1", stores.Correct()

        def __getattr__(self, name):
            if refuses and not hasattr(self.store, name):
                raise NotImplementedError(name)
            return lambda *args, **kwargs: getattr(self.store, name)(*args, **kwargs)

    assert check(Proxy, **ONE).traits == {}


def test_traits_may_come_through_a_proxy_but_not_from_a_method():
    class Proxy:
        store = ChatLogWithTraits()

        def __getattr__(self, name):
            return getattr(self.store, name)

    class Mistaken(stores.Correct):
        def tck_traits(self):
            return {"metadata": False}

    assert list(check(Proxy, wipe=True, only=["SPEC-7.2.4"]).traits) == ["metadata"]
    with pytest.raises(UsageError, match="The subject's traits are"):
        check(Mistaken, **ONE)
