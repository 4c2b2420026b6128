"""A pytest session that holds scenarios: its subject, its one event loop and its verdict."""

from collections.abc import Generator
from contextlib import AsyncExitStack, ExitStack
from typing import Any

import pytest

from graphtck.errors import GraphTCKError
from graphtck.memory.choosing import applies, for_subject, reported, scenarios_of
from graphtck.memory.connect import Connection, connection_to
from graphtck.memory.curl import CurlTarget
from graphtck.memory.guard import warn_and_ask
from graphtck.memory.judge import Judge, unrun
from graphtck.memory.plain_text import explanation, standing
from graphtck.memory.pytest_choice import Choice
from graphtck.memory.pytest_loop import SharedLoop
from graphtck.memory.pytest_options import NOT_IN_PARALLEL, SCENARIOS, bridge_url
from graphtck.memory.registry import Scenario, load_scenarios
from graphtck.memory.run import judging, open_for
from graphtck.memory.summary import ask_for, build_report
from graphtck.results.profiles import missed
from graphtck.results.report import Case, Report
from graphtck.results.secrets import redact_report
from graphtck.results.text import for_log, visible
from graphtck.support import exits
from graphtck.support.errors_text import describe
from graphtck.support.interrupt import sigterm_as_sigint

_NO_SUBJECT = (
    "graphtck has no subject to judge. Pass --bridge-url URL, or --tck-adapter module:attr, "
    "or define an `adapter` fixture in the conftest.py of pytest's root directory."
)
_NO_SCENARIO = f"No scenario ran, so no profile is earned. Add: --pyargs {SCENARIOS}"
_UNFAILED = (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
_ONLY_LOOKING = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")


def _key(test_id: str) -> tuple[str, ...]:
    return tuple(test_id.split("::")[-2:])


class PytestRun:
    """Registered as a plugin when a profile is named, or the first scenario is collected.

    Scenarios become plain test functions that drive this run's loop, so they behave the same
    with or without pytest-asyncio.
    """

    def __init__(self, config: pytest.Config) -> None:
        self._config, self._options = config, config.option
        self._scenarios = {_key(s.test_id): s for s in load_scenarios()}
        self._items: dict[pytest.Item, Scenario] = {}
        self._choice = Choice(config, self._items)
        self._cases: dict[str, Case] = {}
        self._loop = SharedLoop(config)
        self._fixture: pytest.FixtureDef[Any] | None = None
        self._resolving = False
        self._choices: dict[str, str] = {}
        self._judge: Judge | None = None
        self._connection: Connection | None = None
        self._exits = AsyncExitStack()
        self._url = bridge_url(config)
        self._names_subject = any(
            name is not None
            for name in (self._url, self._options.tck_rest_url, self._options.tck_adapter)
        )
        self._signals = ExitStack()
        self._attempted = self._cut_short = self._faulty = False
        self._trouble = ""
        """Why the run cannot count, whatever pytest and its plugins make of the tests."""

    # Collection

    def make_item(self, collector: pytest.Class, name: str, function: Any) -> pytest.Item | None:
        scenario = self._scenarios.get(_key(function.__qualname__.replace(".", "::")))
        if scenario is None:
            return None

        def test(_self: object = None, /, *, request: pytest.FixtureRequest) -> None:
            self._run(scenario, request)

        test.__doc__, test.__name__ = function.__doc__, name
        # Not the function's own marks: a plugin for async tests may have added its fixtures.
        vars(test).update(place_as=function, pytestmark=self._choice.marks(scenario))
        item = pytest.Function.from_parent(collector, name=name, callobj=test)
        item.extra_keyword_matches.update({scenario.id, scenario.clause.id})
        self._items[item] = scenario
        return item

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        self._choice.narrow(items)

    # Running

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> Generator[None, Any, Any]:
        if fixturedef.argname == "adapter":
            self._fixture = fixturedef
        if not self._resolving:
            return (yield)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(fixturedef, "func", self._loop.synchronous(fixturedef.func))
            return (yield)

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        if item in self._items and not self._config.getoption("setuponly", False):
            self._attempted = True

    def _run(self, scenario: Scenario, request: pytest.FixtureRequest) -> None:
        case = self._cases.get(scenario.id)
        # What did not pass once is not tried again, whichever plugin repeats the test.
        if (case is None or case.outcome == "pass") and not self._trouble:
            case = self._judge_one(scenario, request)
        if self._trouble:
            request.session.shouldfail = "graphtck cannot go on."
        if case is None or (self._trouble and case.outcome != "fail"):
            pytest.fail(visible(self._trouble), pytrace=False)
        if case.outcome == "unsupported":
            pytest.skip(case.message)
        if case.outcome == "fail" and self._choice.bears(case) and not self._trouble:
            pytest.xfail(visible(f"{case.id} costs no --tck-profile: {case.message}"))
        if case.outcome != "pass":
            pytest.fail(_explanation(case), pytrace=False)

    def _judge_one(self, scenario: Scenario, request: pytest.FixtureRequest) -> Case | None:
        judge = self._judge or self._begin(request)
        if judge is None or self._connection is None:
            return None
        if not applies(scenario, self._connection):
            pytest.skip("It is for another kind of subject, or for a trait that is not declared.")
        self._cases[scenario.id] = unrun(scenario, self._options.tck_spec)
        try:
            case = self._cases[scenario.id] = self._loop.run(judge.run(scenario))
        except GraphTCKError as error:
            self._trouble = str(error)
            return None
        self._choices.update(judge.choices)
        self._trouble, self._faulty = judge.stopped, self._faulty or bool(judge.faults)
        return case

    def _begin(self, request: pytest.FixtureRequest) -> Judge | None:
        if hasattr(request.config, "workerinput"):
            self._trouble = NOT_IN_PARALLEL
            return None
        exits.hold()
        self._loop.adopt(request)
        fixture = None if self._names_subject else self._resolve_fixture(request)
        if self._trouble:
            return None
        # Finalizers run last first, so the store is emptied before the fixture tears it down.
        (self._fixture if self._fixture and fixture is not None else request.session).addfinalizer(
            self._end
        )
        self._signals.enter_context(sigterm_as_sigint())
        try:
            self._judge = self._loop.run(self._open(fixture, request.session.items))
        except GraphTCKError as error:
            pytest.exit(visible(str(error)), pytest.ExitCode.INTERRUPTED)
        assert self._connection
        self._choice.narrow_to(self._connection, request)
        return self._judge

    def _resolve_fixture(self, request: pytest.FixtureRequest) -> Any:
        self._resolving = True
        try:
            return request.getfixturevalue("adapter")
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if not isinstance(error, pytest.FixtureLookupError):
                self._trouble = f"The `adapter` fixture raised {describe(error)}"
            elif error.argname != "adapter":
                self._trouble = f"The `adapter` fixture needs the unknown fixture {error.argname}."
            else:
                pytest.exit(_NO_SUBJECT, pytest.ExitCode.USAGE_ERROR)
            return None
        finally:
            self._resolving = False

    async def _open(self, fixture: object, due: list[pytest.Item]) -> Judge:
        options, enter = self._options, self._exits.enter_async_context
        seconds = options.tck_timeout
        if self._names_subject:
            subject = {
                "bridge_url": self._url,
                "rest_url": options.tck_rest_url,
                "adapter": options.tck_adapter,
                "store": options.tck_store,
            }
            chosen = [self._items[item] for item in due if item in self._items]
            connection = await enter(open_for(chosen, **subject, timeout_seconds=seconds))
        else:
            target = CurlTarget(hint="First serve the adapter, with graphtck bridge --adapter.")
            connection = connection_to(fixture, target)
        for_subject(scenarios_of(options.tck_spec), connection, options.tck_spec)
        self._connection = connection
        return await enter(
            judging(
                connection,
                wipe=options.tck_wipe,
                timeout_seconds=seconds,
                graph_uri=options.tck_graph,
                spec=options.tck_spec,
                consent=self._ask,
            )
        )

    def _ask(self, blindness: str) -> bool:
        capture: Any = self._config.pluginmanager.get_plugin("capturemanager")
        with ExitStack() as stack:
            if capture:
                capture.suspend(in_=True)
                stack.callback(capture.resume)
            return warn_and_ask(blindness)

    def _end(self) -> None:
        self._judge = None
        with self._signals:
            try:
                self._loop.run(self._exits.aclose())
            except GraphTCKError as error:
                self._trouble = self._trouble or str(error)

    # The exit status

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if item in self._items and call.when == "teardown" and call.excinfo:
            self._trouble = self._trouble or f"A teardown raised {describe(call.excinfo.value)}"

    def pytest_keyboard_interrupt(self) -> None:
        self._cut_short = True

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, None, None]:
        """After an early stop, fixtures are torn down here, where pytest catches nothing."""
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if not self._attempted:
                raise
            self._trouble = self._trouble or f"A teardown raised {describe(error)}"
        if self._faulty:
            session.exitstatus = pytest.ExitCode.INTERRUPTED
        elif self._attempted and session.exitstatus == pytest.ExitCode.OK:
            if self._cut_short or not any(c.outcome == "pass" for c in self._cases.values()):
                self._trouble = self._trouble or "No scenario passed, or the run was cut short."
            if self._trouble:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
        if session.exitstatus in _UNFAILED and not self._earned_what_was_named():
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        exits.record(session.exitstatus)

    def _earned_what_was_named(self) -> bool:
        looking = any(self._config.getoption(name, False) for name in _ONLY_LOOKING)
        if looking or not self._options.tck_profile:
            return True
        if report := self._report():
            return not missed(report)
        self._trouble = self._trouble or _NO_SCENARIO
        return False

    # Reporting

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(self, terminalreporter: Any) -> Generator[None, None, None]:
        yield
        if self._trouble:
            terminalreporter.write_line(f"graphtck: {visible(self._trouble)}", red=True)
        if report := self._report():
            terminalreporter.write_sep("=", "graphtck")
            for line in standing(report):
                terminalreporter.write_line(for_log(line))
            for sentence in missed(report):
                terminalreporter.write_line(for_log(sentence), red=True)
            terminalreporter.write_line(for_log(report.verdict), bold=True)

    def _report(self) -> Report | None:
        if not (self._cases and self._connection):
            return None
        spec, subject = self._options.tck_spec, self._connection
        listed = reported((s for s in load_scenarios() if s.id in self._cases), subject, spec)
        cases = [self._cases.get(scenario.id) or unrun(scenario, spec) for scenario in listed]
        report = build_report(subject.identity, spec, cases, self._choices, traits=subject.traits)
        ask_for(report, None, self._options.tck_profile)
        return redact_report(report)


def _explanation(case: Case) -> str:
    if not case.judged:
        return case.message
    comment = "" if case.reproduce_language == "shell" else "# "
    hint = f"{comment}To run only this scenario, add: -k {case.id}"
    return visible("\n".join([*explanation(case), hint]))
