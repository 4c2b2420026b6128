"""The judge of a subject that can be killed."""

from graphtck.errors import UnavailableError
from graphtck.memory.connect import Connection, load_adapter
from graphtck.memory.contrast import record_failure
from graphtck.memory.failures import NoAnswer, ScenarioFailure
from graphtck.memory.judge import unrun
from graphtck.memory.kills import remote
from graphtck.memory.kills.files import Files
from graphtck.memory.kills.lives import Lives
from graphtck.memory.kills.native import RemoteNative
from graphtck.memory.kills.real import RealKills
from graphtck.memory.kills.rehearsal import Rehearser
from graphtck.memory.kills.script import whole_script
from graphtck.memory.kills.shell import shell_lines
from graphtck.memory.kills.tool import Kill, Kills
from graphtck.memory.parts import GRAPH, INTERFACES
from graphtck.memory.registry import Scenario
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.results.report import Case


class Killer(Rehearser):
    """Kills only in a scenario whose rehearsal shows that the store can do what it asks."""

    def __init__(
        self, connection: Connection, timeout_seconds: float, spec: str, graph: object = None
    ) -> None:
        super().__init__(connection, timeout_seconds, spec, graph)
        self._lives: Lives = connection.adapter
        self._speaker = load_adapter(connection.interface) if connection.interface else None
        self._files = Files(self._lives.scratch)
        self._real: RealKills | None = None
        self._is_in_earnest = False
        self._own_calls: list[str] = []
        """The names of those that an interface's own scenario has made."""

    async def run(self, scenario: Scenario) -> Case:
        try:
            await self._lives.bridge()
        except UnavailableError as error:
            self.stopped = (
                f"The subject has not started since it was killed, so it was not emptied. {error}"
            )
            return unrun(scenario, self._spec)
        case = await self._without_kills(scenario)
        if scenario.kills and not self.stopped:
            case = await self._with_kills(scenario, case)
        if self.stopped:
            self.stopped = f"{self.stopped}\n{self._lives.last_words()}".strip()
        return case

    def in_its_words(self, text: str) -> str:
        return self._speaker.in_its_words(text) if self._speaker else text

    async def _without_kills(self, scenario: Scenario) -> Case:
        if not self._lives.is_an_adapter or scenario.part == GRAPH:
            return await super().run(scenario)
        try:
            reply = await remote.ask(
                self._lives, remote.JUDGE, scenario=scenario.id, spec=self._spec
            )
        except UnavailableError:
            case = unrun(scenario, self._spec)
            record_failure(case, NoAnswer("The adapter's process ended."))
            self.stopped = f"The subject stopped answering during {case.id}."
            return case
        judged = remote.Judged.model_validate(reply)
        self.choices.update(judged.choices)
        self.faults += judged.faults
        self.stopped, self.script = judged.stopped, judged.script
        return judged.case

    async def _with_kills(self, scenario: Scenario, rehearsed: Case) -> Case:
        if rehearsed.outcome == "fail":
            rehearsed.message = f"Even without a kill: {rehearsed.message}"
        if rehearsed.outcome != "pass" and not rehearsed.second_looks:
            return rehearsed
        script, self._is_in_earnest = self.script, True
        try:
            case = await self._run_once(scenario)
        finally:
            self._is_in_earnest = False
        case.seconds = round(case.seconds + rehearsed.seconds, 4)
        if case.outcome != "fail":
            return rehearsed if case.outcome == "pass" and rehearsed.second_looks else case
        broken = {*rehearsed.second_looks, *rehearsed.unchecked}
        if case.second_looks and broken.issuperset(case.second_looks):
            return rehearsed
        # The kill is the cause, so it counts through whichever read it was seen.
        case.second_looks = []
        if self._speaker:
            case.message, case.title = map(self._speaker.in_its_words, (case.message, case.title))
            case.reproduce, case.reproduce_language = whole_script(script, case), "python"
        return case

    async def _play(self, scenario: Scenario, memory: Subject) -> Exception | None:
        self._own_calls = []
        if scenario.part in INTERFACES:
            self._tools[scenario.part] = await RemoteNative.begun(
                self._lives, self._own_calls.append
            )
        return await super()._play(scenario, memory)

    def _kills(self, memory: Subject) -> Kills:
        if not self._is_in_earnest:
            return super()._kills(memory)
        self._real = RealKills(
            lambda: len(self._own_calls or memory.calls), self._lives, self._files
        )
        return self._real

    async def _explain(self, case: Case, calls: list[RecordedCall], why: ScenarioFailure) -> None:
        fallen = self._real.fallen if self._real and self._is_in_earnest else []
        # A read that failed lies after the kills that count. A failed restart follows the last.
        names = self._own_calls or [call.method.name for call in calls]
        fallen = [kill for kill in fallen if kill.calls <= len(names)]
        if not fallen:
            return await super()._explain(case, calls, why)
        case.message = f"{_where(fallen[-1], names)}: {case.message}"
        if not self._own_calls:
            case.reproduce = shell_lines(calls, fallen, self._target)
        return None


def _where(kill: Kill, names: list[str]) -> str:
    name = names[kill.calls - 1]
    if kill.seconds_into is None:
        return f"Killed as soon as {name} had answered"
    return f"Killed while {name} was under way"
