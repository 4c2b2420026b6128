"""Runs one scenario on one variant in one setting, and never the same run twice."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from graphtck.contract.adapter import BaseAdapter
from graphtck.errors import GraphTCKError, UsageError
from graphtck.memory.audit.settings import WHOLE, Setting
from graphtck.memory.audit.tape import Tape
from graphtck.memory.audit.variant import Variant
from graphtck.memory.judge import Judge
from graphtck.memory.patience import Patience
from graphtck.memory.registry import Scenario
from graphtck.memory.versions import NEWEST, OLDEST
from graphtck.results.report import Case

LONG = 400
"""The cost from which a scenario is spared where a short cut allows it."""


@dataclass(frozen=True)
class Rehearsal:
    """A scenario's run on the correct store."""

    case: Case
    tape: Tape


class Bench:
    """Wraps variants, and then settings, around one correct store."""

    def __init__(self, store: BaseAdapter, spec: str = NEWEST) -> None:
        self.store, self.spec = store, spec
        self._rehearsals: dict[Hashable, Rehearsal] = {}
        self._cases: dict[Hashable, Case] = {}
        self._disturbed: dict[Hashable, bool] = {}
        self.runs = 0
        """How often a scenario has run on a variant."""

    async def rehearsal(self, scenario: Scenario, setting: Setting = WHOLE) -> Rehearsal:
        """Raises `UsageError` if the correct store fails, since no failure would then count."""
        key = _key(scenario, setting)
        if key not in self._rehearsals:
            tape = Tape(self.store)
            case = await self._judged(tape, scenario, setting)
            if case.outcome in ("fail", "not_run"):
                where = f" as {setting.name}" if setting.job else ""
                raise UsageError(f"The correct store fails {scenario.id}{where}: {case.message}")
            self._rehearsals[key] = Rehearsal(case, tape)
        return self._rehearsals[key]

    async def case(self, variant: Variant, scenario: Scenario, setting: Setting = WHOLE) -> Case:
        rehearsal = await self.rehearsal(scenario, setting)
        if variant.methods.isdisjoint(rehearsal.tape.methods):
            return rehearsal.case
        key = variant.id, _key(scenario, setting)
        if key not in self._cases:
            self.runs += 1
            case = await self._judged(await self.emptied(variant), scenario, setting)
            if case.outcome == "not_run":
                raise GraphTCKError(f"{scenario.id} could not judge {variant.id}. {case.message}")
            case.reproduce = []
            self._cases[key] = case
        return self._cases[key]

    async def emptied(self, variant: Variant) -> BaseAdapter:
        """The variant, on a store that its own `clear_all_data` is enough to empty."""
        if "clear_all_data" in variant.methods:
            await self.store.clear_all_data()
        return variant.around(self.store)

    async def disturbs(
        self, variant: Variant, scenario: Scenario, setting: Setting = WHOLE
    ) -> bool:
        """False if the scenario's tape shows that the variant changes none of its calls."""
        tape = (await self.rehearsal(scenario, setting)).tape
        if variant.methods.isdisjoint(tape.methods):
            return False
        key = variant.id, _key(scenario, setting)
        if key not in self._disturbed:
            self._disturbed[key] = await tape.is_disturbed_by(variant, overlaps=scenario.overlaps)
        return self._disturbed[key]

    async def cost(self, scenario: Scenario, setting: Setting = WHOLE) -> int:
        return (await self.rehearsal(scenario, setting)).tape.cost

    async def in_search_order(
        self, scenarios: Iterable[Scenario], setting: Setting = WHOLE
    ) -> list[Scenario]:
        """The first failure should be of spec 1.0 if any is, then a MUST, and cheap to reach."""
        costs = {s: await self.cost(s, setting) for s in scenarios}
        return sorted(costs, key=lambda s: (s.since != OLDEST, s.clause.level != "MUST", costs[s]))

    async def _judged(self, store: object, scenario: Scenario, setting: Setting) -> Case:
        judge = Judge(
            setting.around(store), spec=self.spec, traits=setting.traits, patience=Patience()
        )
        case = await judge.run(scenario)
        case.message = case.message or judge.stopped
        return case


def _key(scenario: Scenario, setting: Setting) -> Hashable:
    """Settings that differ only in methods which the scenario never calls give the same run."""
    return scenario.id, scenario.methods & setting.lacking, setting.traits
