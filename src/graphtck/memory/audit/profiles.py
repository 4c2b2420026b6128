"""Audits each profile on stores that have only its methods: a fault must cost them the profile."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

from graphtck.memory.audit.bench import LONG
from graphtck.memory.audit.catchers import InProfile
from graphtck.memory.audit.harmless import is_harmless
from graphtck.memory.audit.probe import Probe
from graphtck.memory.audit.records import WRITES
from graphtck.memory.audit.run import Auditor
from graphtck.memory.audit.settings import WHOLE, Setting, settings_of
from graphtck.memory.audit.variant import Variant
from graphtck.memory.claims import CONCURRENT, ON_REQUEST, jobs_of
from graphtck.memory.parts import TRAITS
from graphtck.memory.profiles import Status, profiles_of, standings
from graphtck.memory.registry import Scenario
from graphtck.memory.versions import WITH_PROFILES
from graphtck.results.report import Case

# A scenario that costs less is run on a fault even if its tape shows no effect.
_SHORT = 30


@dataclass
class Findings:
    """What an audit found in one setting, by the ids of variants."""

    caught: dict[str, Case] = field(default_factory=dict)
    missed: dict[str, str] = field(default_factory=dict)
    """The faults that keep the profile, each with the evidence that it can show."""
    hidden: list[str] = field(default_factory=list)
    """The faults that change one of the store's methods, and cannot show."""
    legal: dict[str, list[Case]] = field(default_factory=dict)
    """The legal variations that ran, each with the cases that cost it the profile."""


@dataclass
class ProfileAudit:
    settings: dict[Setting, Findings]

    @property
    def showing(self) -> set[str]:
        """The faults that can show in some setting."""
        return {id_ for found in self.settings.values() for id_ in (*found.caught, *found.missed)}

    @property
    def missed(self) -> set[str]:
        return {id_ for found in self.settings.values() for id_ in found.missed}

    @property
    def false_alarms(self) -> set[str]:
        return {id_ for f in self.settings.values() for id_, cases in f.legal.items() if cases}

    def catchers(self) -> dict[str, InProfile]:
        caught: dict[str, set[str]] = defaultdict(set)
        hidden: dict[str, list[Setting]] = defaultdict(list)
        for setting, found in self.settings.items():
            for id_, case in found.caught.items():
                caught[id_].add(case.id)
            for id_ in found.hidden:
                if not any(map(setting.narrows, hidden[id_])):
                    hidden[id_].append(setting)
        return {
            id_: InProfile(sorted(caught[id_]), [setting.name for setting in hidden[id_]])
            for id_ in sorted({*caught, *hidden})
        }


class Depth(IntEnum):
    QUICK = 0
    """What holds with all traits is taken to hold with each."""
    EACH_SETTING = 1
    FULL = 2
    """No record of where a fault cannot show is believed, and no tape spares a variation a run."""


class ProfileAuditor:
    def __init__(self, auditor: Auditor, scenarios: Sequence[Scenario], depth: Depth) -> None:
        """A profile runs its share of `scenarios`. The probe makes the calls of the auditor's."""
        self._auditor, self._bench, self._depth = auditor, auditor.bench, depth
        self._probe = Probe(auditor.bench)
        self._scenarios_in = cache(
            lambda setting: {s.id: s for s in scenarios if _is_run_in(s, setting)}
        )

    async def audit(
        self,
        profile: str,
        faults: Sequence[Variant],
        legal: Sequence[Variant],
        advance: Callable[[], None] = lambda: None,
    ) -> ProfileAudit:
        audit = ProfileAudit({setting: Findings() for setting in settings_of(profile)})
        on_request = profile in ON_REQUEST
        for fault in faults:
            is_of_its_kind = fault.area == profile if on_request else not fault.on_request
            if is_of_its_kind and fault.sequential == (profile != CONCURRENT):
                await self._audit_fault(fault, profile, audit)
            advance()
        for variation in legal:
            for setting, found in audit.settings.items():
                is_due = self._depth > Depth.QUICK or setting.has_all_traits or on_request
                if is_due and variation.on_request == on_request:
                    found.legal[variation.id] = await self._obstacles(variation, setting)
            advance()
        return audit

    async def _audit_fault(self, fault: Variant, profile: str, audit: ProfileAudit) -> None:
        known = self._auditor.known.profiles.get(profile, {}).get(fault.id, InProfile())
        likely = [*known.catchers, self._auditor.known.faults.get(fault.id, "")]
        believed = () if self._depth is Depth.FULL else known.hidden_in
        hidden = [setting for setting in audit.settings if setting.name in believed]
        changed = fault.methods - {"clear_all_data"} or fault.methods
        touched = [setting for setting in audit.settings if not changed <= setting.lacking]
        stand_ins = [
            setting
            for setting in (reversed(touched) if self._depth is Depth.QUICK else ())
            if setting.has_all_traits and not any(map(setting.narrows, hidden))
        ]
        for setting in touched:
            found = audit.settings[setting]
            if any(map(setting.narrows, hidden)):
                found.hidden.append(fault.id)
                continue
            narrower = [s for s in stand_ins if setting.declared and s.narrows(setting)]
            match await self._replay(fault, [*narrower, setting], likely) or (
                await self._investigate(fault, setting)
            ):
                case Case() as case:
                    found.caught[fault.id] = case
                    likely += {case.id} - {*likely}
                case "":
                    found.hidden.append(fault.id)
                    hidden.append(setting)
                case str(evidence):
                    found.missed[fault.id] = evidence

    async def _replay(
        self, fault: Variant, settings: Sequence[Setting], likely: Sequence[str]
    ) -> Case | None:
        for setting in settings:
            own = self._scenarios_in(setting)
            if case := await self._first_loss(fault, setting, [own[i] for i in likely if i in own]):
                return case
        return None

    async def _investigate(self, fault: Variant, setting: Setting) -> Case | str:
        """A case that catches the fault, or else why it can show, or else ""."""
        if fault.on_request and not fault.needs.isdisjoint(setting.lacking):
            return ""
        if evidence := await self._evidence(fault, setting):
            every = self._scenarios_in(setting).values()
            found = await self._search(fault, setting)
            return found or await self._first_loss(fault, setting, every) or evidence
        # The probe is blind to some faults, so it has the last word only under a trait.
        if self._depth is Depth.FULL or (fault.sequential and not setting.declared):
            return await self._search(fault, setting) or ""
        return ""

    async def _search(self, fault: Variant, setting: Setting) -> Case | None:
        bench, passed_over = self._bench, []
        own = self._scenarios_in(setting).values()
        for scenario in await self._worth_trying(fault, own, setting):
            if await bench.disturbs(fault, scenario, setting):
                if case := await self._first_loss(fault, setting, [scenario]):
                    return case
            elif await bench.cost(scenario, setting) < _SHORT:
                passed_over.append(scenario)
        return await self._first_loss(fault, setting, passed_over)

    async def _worth_trying(
        self, fault: Variant, scenarios: Iterable[Scenario], setting: Setting
    ) -> list[Scenario]:
        """A long one is tried only for a fault that the whole suite catches with such a one."""
        bench, first = self._bench, {case.id for case in await self._auditor.first_failure(fault)}
        costs = [await bench.cost(s) for s in self._auditor.scenarios if s.id in first]
        if costs and costs[0] < LONG:
            scenarios = [s for s in scenarios if s.part or await bench.cost(s) < LONG]
        return await bench.in_search_order(scenarios, setting)

    async def _first_loss(
        self, fault: Variant, setting: Setting, scenarios: Iterable[Scenario]
    ) -> Case | None:
        """The first case that fails, and costs the profile even if all the others pass."""
        for scenario in scenarios:
            case = await self._bench.case(fault, scenario, setting)
            if case.outcome == "fail":
                standing = standings([case], self._bench.spec)[setting.profile]
                if standing.status is Status.FAILED:
                    return case
        return None

    async def _evidence(self, fault: Variant, setting: Setting) -> str:
        """Why the fault can show in the setting, or "" if it cannot."""
        if is_harmless(fault, setting) or await self._auditor.breaks_only_shoulds(fault):
            return ""
        if fault.on_request:
            return "the store has each method that it needs"
        if fault.sequential:
            sources = await self._worth_trying(fault, self._auditor.scenarios_for(fault), WHOLE)
            return await self._probe.evidence(fault, setting, sources)
        # One that acts on every write needs any of them, and any other needs all that it names.
        needed = fault.methods - WRITES if fault.methods >= WRITES else fault.methods
        return "" if needed & setting.lacking else "the store has each method that races"

    async def _obstacles(self, variation: Variant, setting: Setting) -> list[Case]:
        bench, cases = self._bench, []
        for scenario in self._scenarios_in(setting).values():
            rehearsal = await bench.rehearsal(scenario, setting)
            is_spared = self._depth is Depth.QUICK and rehearsal.tape.cost >= LONG
            is_run = self._depth is Depth.FULL or (
                not is_spared and await bench.disturbs(variation, scenario, setting)
            )
            cases.append(
                await bench.case(variation, scenario, setting) if is_run else rehearsal.case
            )
        standing = standings(cases, bench.spec)[setting.profile]
        if standing.status is Status.EARNED:
            return []
        return standing.obstacles or [case for case in cases if case.outcome != "pass"]


def _is_run_in(scenario: Scenario, setting: Setting) -> bool:
    if setting.profile not in profiles_of(scenario, WITH_PROFILES):
        return False
    if scenario.part == TRAITS:
        return scenario.verifies in setting.declared
    if scenario.on_request:
        return scenario.needs_only_a_store
    return not scenario.part and (not setting.job or setting.job in jobs_of(scenario))
