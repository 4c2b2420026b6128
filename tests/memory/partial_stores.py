"""Stores with part of the contract, and reports on such stores that need no run."""

from typing import ClassVar

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.store_traits import StoreTraits
from graphtck.memory.claims import JOBS
from graphtck.memory.connect import Identity
from graphtck.memory.interfaces.adapter import NO_ID, NO_TIME
from graphtck.memory.judge import unrun
from graphtck.memory.parts import GRAPH, INTERFACES
from graphtck.memory.registry import load_scenarios
from graphtck.memory.summary import ask_for, build_report
from tests.memory.stores import Correct, LosesSteps


class Partial(ForwardingAdapter):
    """The methods of one job, from the store `whole`."""

    job: ClassVar[str]
    whole: ClassVar[type] = Correct

    def __init__(self):
        self.store = self.whole()

    async def forward(self, method, arguments):
        if not (method.is_lifecycle or method.name in {"clear_all_data", *JOBS[self.job].methods}):
            raise NotImplementedError
        return await method.call(self.store, arguments)


class Tracer(Partial):
    name, job = "Tracer", "traces"


class ForgetfulTracer(Tracer):
    whole = LosesSteps


class ChatLogWithTraits(Partial):
    name, job = "Chat log", "sessions"
    tck_traits = StoreTraits(metadata=False)

    async def add_message(self, session_id, role, content, *, metadata=None):
        return await self.store.add_message(session_id, role, content)


class ChatLogWithoutIds(Partial):
    job = "sessions"
    tck_traits = StoreTraits(message_ids=False, timestamps=False)

    async def forward(self, method, arguments):
        reply = await super().forward(method, arguments)
        if method.name == "add_message":
            return reply.model_copy(update={"id": NO_ID, "timestamp": NO_TIME})
        return reply


def outcome_without(scenario, lacking):
    """What the judge would find, if the store is otherwise correct."""
    if missed := sorted(scenario.needs & lacking):
        return {"outcome": "unsupported", "cause": missed[0]}
    return {"outcome": "pass", "unchecked": sorted(scenario.cross_checks & lacking)}


def predicted(
    *, lacking=(), traits=None, changes=None, asked=(), tier=None, interface="", name="Sample"
):
    """A report of the scenarios that apply, but for Volume 6. `changes` gives fields by id."""
    traits, cases = traits or StoreTraits(), []
    for scenario in (s for s in load_scenarios() if not s.on_request):
        if scenario.part == GRAPH or (scenario.part in INTERFACES and scenario.part != interface):
            continue
        if scenario.verifies and scenario.verifies not in traits.declared():
            continue
        fields = outcome_without(scenario, set(lacking))
        if assumed := scenario.assumes & traits.declared().keys():
            fields = {"outcome": "unsupported", "cause": min(assumed)}
        fields |= (changes or {}).get(scenario.id, {})
        cases.append(unrun(scenario).model_copy(update=fields))
    report = build_report(Identity(name, "1"), "1.2", cases, {}, traits=traits)
    report.gate.unearned = ask_for(report, tier, asked)
    return report
