"""Runs the scenarios on each fault and each legal variation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from graphtck.contract.adapter import BaseAdapter
from graphtck.memory.audit.bench import LONG, Bench
from graphtck.memory.audit.catchers import Catchers, load_catchers
from graphtck.memory.audit.variant import Variant
from graphtck.memory.registry import Scenario
from graphtck.memory.versions import NEWEST
from graphtck.results.report import Case


@dataclass
class Audit:
    """What an audit found. Each variant's id maps to the cases that it failed."""

    scenarios: Sequence[Scenario]
    faults: dict[str, list[Case]] = field(default_factory=dict)
    legal: dict[str, list[Case]] = field(default_factory=dict)

    @property
    def missed(self) -> list[str]:
        return [fault for fault, failures in self.faults.items() if not failures]

    @property
    def false_alarms(self) -> dict[str, list[Case]]:
        return {variation: failures for variation, failures in self.legal.items() if failures}

    @property
    def idle_scenarios(self) -> list[Scenario]:
        """Those that no fault fails."""
        failed = {case.id for failures in self.faults.values() for case in failures}
        return [scenario for scenario in self.scenarios if scenario.id not in failed]

    @property
    def untested_clauses(self) -> list[str]:
        """The MUST clauses of which no fault fails any scenario."""
        failed = {case.clause for failures in self.faults.values() for case in failures}
        musts = dict.fromkeys(s.clause.id for s in self.scenarios if s.clause.level == "MUST")
        return [clause for clause in musts if clause not in failed]

    def catchers(self) -> Catchers:
        failed = {fault: cases for fault, cases in self.faults.items() if cases}
        return Catchers(
            {fault: cases[0].id for fault, cases in failed.items()},
            {case.id: fault for fault, cases in failed.items() for case in cases[1:]},
        )


class Auditor:
    """Audits the scenarios on a store that has the whole contract."""

    def __init__(
        self,
        store: BaseAdapter,
        scenarios: Sequence[Scenario],
        known: Catchers | None = None,
        spec: str = NEWEST,
    ) -> None:
        """The scenarios that need more than a plain store are left out."""
        self.bench = Bench(store, spec)
        self.scenarios = [scenario for scenario in scenarios if scenario.needs_only_a_store]
        self.known = load_catchers() if known is None else known

    def scenarios_for(self, variant: Variant) -> list[Scenario]:
        return [s for s in self.scenarios if s.on_request == variant.on_request]

    async def _first(
        self, trials: Sequence[tuple[Variant, Scenario]]
    ) -> tuple[Variant, Case] | None:
        """Those whose tape shows an effect go first, since the others hardly ever fail."""
        for is_screened in (True, False):
            for fault, scenario in trials:
                if not is_screened or await self.bench.disturbs(fault, scenario):
                    case = await self.bench.case(fault, scenario)
                    if case.outcome == "fail":
                        return fault, case
        return None

    async def all_failures(self, variant: Variant, *, screened: bool = False) -> list[Case]:
        """With `screened`, a scenario runs only if its tape shows that the variant disturbs it."""
        cases = [
            await self.bench.case(variant, scenario)
            for scenario in await self.bench.in_search_order(self.scenarios_for(variant))
            if not screened or await self._is_worth_running(variant, scenario)
        ]
        return [case for case in cases if case.outcome == "fail"]

    async def _is_worth_running(self, variant: Variant, scenario: Scenario) -> bool:
        if scenario.on_request and await self.bench.cost(scenario) >= LONG:
            return False
        return await self.bench.disturbs(variant, scenario)

    async def first_failure(self, variant: Variant) -> list[Case]:
        """Replay the recorded catcher, and search only if it misses."""
        recorded = self.known.faults.get(variant.id)
        for scenario in (s for s in self.scenarios if s.id == recorded):
            if (case := await self.bench.case(variant, scenario)).outcome == "fail":
                return [case]
        ordered = await self.bench.in_search_order(self.scenarios_for(variant))
        found = await self._first([(variant, scenario) for scenario in ordered])
        return [found[1]] if found else []

    async def breaks_only_shoulds(self, fault: Variant) -> bool:
        if [case.level for case in await self.first_failure(fault)] != ["SHOULD"]:
            return False
        return all(case.level == "SHOULD" for case in await self.all_failures(fault, screened=True))

    async def audit(
        self,
        faults: Sequence[Variant],
        legal: Sequence[Variant],
        *,
        full: bool,
        advance: Callable[[], None],
    ) -> Audit:
        audit = Audit(self.scenarios)
        for fault in faults:
            audit.faults[fault.id] = await (self.all_failures if full else self.first_failure)(
                fault
            )
            advance()
        for variation in legal:
            failures = await self.all_failures(variation, screened=not full)
            audit.legal[variation.id] = [c for c in failures if c.clause not in variation.declines]
            advance()
        return audit

    async def challenge_idle(self, audit: Audit, faults: Sequence[Variant]) -> None:
        """Look for a fault that fails each scenario which first failures alone did not reach."""
        candidates = list(faults)
        for scenario in audit.idle_scenarios:
            recorded = [
                (f, scenario) for f in faults if f.id == self.known.scenarios.get(scenario.id)
            ]
            found = await self._first(recorded) or await self._first(
                [
                    (fault, scenario)
                    for fault in candidates
                    if fault.on_request == scenario.on_request
                ]
            )
            if found:
                fault, case = found
                audit.faults[fault.id].append(case)
                # What fails one scenario is likely to fail its neighbours.
                candidates.remove(fault)
                candidates.insert(0, fault)
