"""Runs scenarios on a subject and turns what happens into cases of the report."""

import time
from contextlib import nullcontext

from graphtck.contract.methods import METHODS
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import UnavailableError, UsageError
from graphtck.memory.contrast import record_failure
from graphtck.memory.controls import Controls
from graphtck.memory.cross_checks import SecondLooks, going_on
from graphtck.memory.curl import CurlTarget
from graphtck.memory.failures import (
    Crashed,
    NoAnswer,
    OutsideTraits,
    ScenarioFailure,
    Unkillable,
    Unsupported,
    kit_fault,
)
from graphtck.memory.interfaces.adapter import InterfaceAdapter
from graphtck.memory.interfaces.judging import InterfaceManner
from graphtck.memory.manner import Manner
from graphtck.memory.parts import DURABLE, GRAPH
from graphtck.memory.patience import Patience
from graphtck.memory.profiles import profiles_of
from graphtck.memory.registry import Scenario
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.memory.versions import NEWEST, WITH_PROFILES, within
from graphtck.results.report import Case
from graphtck.support.runner import stop_if_interrupted, take_exit

_PING_SECONDS = 3
_SILENCES_ALLOWED = 3
_NOT_STARTED_HERE = (
    "The kit kills only a subject that it has started. Name the server's command with --start, "
    "or an adapter or a store that another process can import, as module:attr."
)


def unrun(scenario: Scenario, spec: str = NEWEST) -> Case:
    return Case(
        id=scenario.id,
        outcome="not_run",
        title=scenario.description,
        area=scenario.area,
        part=scenario.part,
        tier=None if scenario.part else scenario.tier,
        clause=scenario.clause.id,
        level=scenario.clause.level,
        since=scenario.since,
        statement=scenario.clause.text,
        source=scenario.test_id,
        profiles=list(profiles_of(scenario, spec)),
    )


class Judge:
    """Judges one subject, scenario by scenario, until `stopped` says why it cannot go on."""

    can_kill = False

    def __init__(
        self,
        adapter: object,
        *,
        timeout_seconds: float = 30,
        graph: object = None,
        spec: str = NEWEST,
        traits: StoreTraits | None = None,
        target: CurlTarget | None = None,
        manner: Manner | None = None,
        patience: Patience | None = None,
    ) -> None:
        self._adapter = adapter
        self._timeout_seconds = timeout_seconds
        self._spec = spec
        self._traits = traits or StoreTraits()
        self._tools = {GRAPH: graph}
        """For a part, what its scenarios take after the subject."""
        self._target = target or CurlTarget()
        self._patience = patience or Patience(timeout_seconds)
        self._manner = manner or (
            InterfaceManner(adapter, timeout_seconds)
            if isinstance(adapter, InterfaceAdapter)
            else Manner(self._target)
        )
        self._silences = 0
        self._controls = Controls(self._run_once)
        self.choices: dict[str, str] = {}
        self.stopped = ""
        self.faults: list[str] = []
        """One line for each scenario whose own code raised. Its case is `not_run`."""

    async def run(self, scenario: Scenario) -> Case:
        """Empty the subject, and run one scenario on it."""
        return await self._controls.judge(scenario)

    def in_its_words(self, text: str) -> str:
        """With the names that the subject's own interface has for the contract's methods."""
        adapter = self._adapter
        return adapter.in_its_words(text) if isinstance(adapter, InterfaceAdapter) else text

    async def _run_once(self, scenario: Scenario) -> Case:
        if not scenario.server_defaults:
            return await self._run(scenario)
        from graphtck.bridge.wire import defaults_left_to_the_server

        # The bridge's client fills in defaults, which would pass such a clause for the server.
        with defaults_left_to_the_server():
            return await self._run(scenario)

    async def _run(self, scenario: Scenario) -> Case:
        case = unrun(scenario, self._spec)
        if known := self._known_lack(scenario):
            case.inherent = self._manner.is_inherent(known)
            return _unsupported(case, known)
        memory = Subject(
            self._adapter, self._timeout_seconds, self.choices, spec=self._spec, traits=self._traits
        )
        memory.patience = self._patience
        started = time.perf_counter()
        try:
            await memory.clear_all_data()
        except Unsupported as lack:
            return _unsupported(case, lack)
        except ScenarioFailure as failure:
            self.stopped = f"The subject could not be emptied before {scenario.id}. {failure}"
            return case
        self._tools |= self._manner.begin(memory)
        looks = SecondLooks(
            scenario.cross_checks, memory.calls, self._controls.broken_for(scenario)
        )
        with going_on(looks) if within(WITH_PROFILES, self._spec) else nullcontext():
            ending = await self._play(scenario, memory)
        case.unchecked, calls, last_asked = looks.unchecked, memory.calls, memory.last_asked
        case.choices = sorted(memory.topics)
        if looks.failure and (ending is None or isinstance(ending, Unsupported)):
            if isinstance(ending, Unsupported):
                case.unchecked.append(ending.method)  # A profile that needs it must still see that.
            ending, calls = looks.failure, calls[: looks.calls_to_failure]
            case.second_looks, last_asked = looks.failed, calls[-1].method.name
        match ending:
            case None:
                case.outcome = "pass"
            case Unsupported() as missing:
                case.inherent = self._manner.is_inherent(missing)
                _unsupported(case, missing)
            case ScenarioFailure() as broken:
                record_failure(case, broken, calls, last_asked)
                await self._explain(case, calls, broken)
                if isinstance(broken, NoAnswer):
                    await self._check_pulse(case)
            case UnavailableError() | UsageError() as error:
                self.stopped = f"{case.id} could not be judged. {error}"
            case error:
                case.message = f"{case.id} was not judged. {kit_fault(error)}"
                self.faults.append(case.message)
        case.seconds = round(time.perf_counter() - started, 4)
        return case

    def _known_lack(self, scenario: Scenario) -> Unsupported | None:
        """What rules the scenario out before it has made a call."""
        if scenario.kills and not self.can_kill:
            return Unkillable(_NOT_STARTED_HERE)
        for method in METHODS:
            if method in scenario.needs and self._manner.lacks(method):
                return Unsupported(method)
        for trait, words in self._traits.words().items():
            if trait in scenario.assumes:
                return OutsideTraits(trait, words)
        return None

    async def _explain(self, case: Case, calls: list[RecordedCall], why: ScenarioFailure) -> None:
        await self._manner.explain(case, calls, why)

    async def _play(self, scenario: Scenario, memory: Subject) -> Exception | None:
        """What ended the scenario, if it did not pass."""
        ending = None
        tools = [self._tools[scenario.part]] if scenario.part in self._tools else []
        if scenario.kills and scenario.part != DURABLE:
            tools.append(self._tools[DURABLE])
        try:
            await scenario.function()(memory, *tools)
        except Exception as error:
            ending = error
        await stop_if_interrupted()
        tried_to_exit = take_exit()
        return memory.crash or (Crashed(tried_to_exit) if tried_to_exit else ending)

    async def _check_pulse(self, case: Case) -> None:
        self._silences += 1
        try:
            await Subject(self._adapter, min(_PING_SECONDS, self._timeout_seconds)).list_sessions()
        except NoAnswer as silence:
            self.stopped = f"The subject stopped answering during {case.id}. {silence}"
        except (ScenarioFailure, Unsupported):
            pass
        if not self.stopped and self._silences >= _SILENCES_ALLOWED:
            self.stopped = (
                f"The subject gave no answer in {self._silences} scenarios. {case.message}"
            )


def _unsupported(case: Case, lack: Unsupported) -> Case:
    case.outcome, case.message, case.cause = "unsupported", str(lack), lack.method
    return case
