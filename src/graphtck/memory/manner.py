"""What the judge does that depends on the kind of adapter. This is the contract's own kind."""

from graphtck.memory.curl import ONE_AT_A_TIME, CurlTarget, curl_lines
from graphtck.memory.failures import NoOrder, ScenarioFailure, Unsupported
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.results.report import Case


class Manner:
    def __init__(self, target: CurlTarget) -> None:
        self._target = target

    def lacks(self, method: str) -> bool:
        """Whether that is known without a call."""
        return False

    def is_inherent(self, lack: Unsupported) -> bool:
        """Whether no store behind this adapter could do otherwise."""
        return False

    def begin(self, memory: Subject) -> dict[str, object]:
        """Start a scenario. Returns the tools that the adapter brings, by their parts."""
        return {}

    async def explain(self, case: Case, calls: list[RecordedCall], why: ScenarioFailure) -> None:
        """Say in the case how to repeat its failure."""
        if isinstance(why, NoOrder):
            last_round = [calls[0], *calls[-why.calls :]]
            case.reproduce = [*curl_lines(last_round, self._target), ONE_AT_A_TIME]
        else:
            case.reproduce = curl_lines(calls, self._target)
