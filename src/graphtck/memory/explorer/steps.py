"""A sequence of calls as data, and its replay against the model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from graphtck.contract.methods import METHODS
from graphtck.memory.explorer.model import Model
from graphtck.memory.failures import CallFailed, ScenarioFailure, Unsupported
from graphtck.memory.subject import RecordedCall, Subject

# For each parameter that takes an id, the method that makes one.
MAKERS = {
    "message_id": "add_message",
    "entity_id": "add_entity",
    "source_id": "add_entity",
    "target_id": "add_entity",
    "trace_id": "start_trace",
    "step_id": "add_step",
}


@dataclass(frozen=True)
class IdOf:
    """Stands for the id that an earlier step returned."""

    label: int


@dataclass(frozen=True)
class PlannedCall:
    label: int
    method: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Difference:
    """The steps that were made, of which the last got a wrong reply."""

    steps: list[PlannedCall]
    calls: list[RecordedCall]
    failure: ScenarioFailure


class Replayer:
    """In a scenario, the subject keeps the calls of every replay, and must have each method."""

    def __init__(self, subject: Subject, *, in_scenario: bool = False) -> None:
        self._subject = subject
        self._in_scenario = in_scenario
        self.unsupported: set[str] = set()
        self.calls_checked = 0

    async def __call__(self, steps: Sequence[PlannedCall]) -> Difference | None:
        """Make the steps on an emptied subject, leaving out those that have lost their meaning."""
        subject = self._subject
        model = Model(subject)
        made: list[PlannedCall] = []
        ids: dict[IdOf, UUID] = {}
        await (subject.clear_all_data() if self._in_scenario else subject.start_over())
        start = len(subject.calls) - 1
        for step in steps:
            if step.method in self.unsupported or any(
                isinstance(value, IdOf) and value not in ids for value in step.arguments.values()
            ):
                continue
            arguments = {k: ids[v] if isinstance(v, IdOf) else v for k, v in step.arguments.items()}
            if not model.settles(step.method, arguments):
                continue
            try:
                reply = await model.forward(METHODS[step.method], arguments)
            except Unsupported:
                if self._in_scenario:
                    raise
                self.unsupported.add(step.method)
            except ScenarioFailure as failure:
                refused = isinstance(failure, CallFailed)
                if not (refused and model.allows_refusal(step.method, arguments)):
                    failure.method = failure.method or step.method
                    return Difference([*made, step], subject.calls[start:], failure)
            else:
                self.calls_checked += 1
                made.append(step)
                if hasattr(reply, "id"):
                    ids[IdOf(step.label)] = reply.id
        return None
