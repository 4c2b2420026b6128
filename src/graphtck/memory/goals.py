"""Which causes stand between a store and each tier or profile, found by mending them on paper."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from graphtck.contract.methods import METHODS
from graphtck.memory.claims import with_prerequisites
from graphtck.memory.profiles import Status, standings
from graphtck.memory.registry import load_scenarios
from graphtck.memory.tiers import obstacles, rank, tiers_at
from graphtck.results.report import Case, Goal, Report

InTheWay = Callable[[Sequence[Case]], list[Case] | None]
"""The cases that keep a claim from being earned. None if it is not earned for another reason."""


def goals_of(report: Report) -> list[Goal]:
    """Those that mending would earn, as far as this run can tell."""
    if not report.causes:
        return []
    claims: dict[str, InTheWay] = {
        tier.name: partial(_of_tier, tier.name, report.spec)
        for tier in tiers_at(report.spec)
        if rank(tier.name) > rank(report.tier) and not report.traits
    }
    for name, status in report.profiles.items():
        if status == Status.FAILED or report.profile_details[name].lacking:
            claims[name] = partial(_of_profile, name, report.spec)
    paper = _Paper(report)
    found = {name: paper.needed(in_the_way) for name, in_the_way in claims.items()}
    return [Goal(name=name, causes=needed) for name, needed in found.items() if needed]


def _of_tier(name: str, spec: str, cases: Sequence[Case]) -> list[Case]:
    tiers = with_prerequisites(name, spec)
    return next(filter(None, (obstacles(cases, tier.name, spec) for tier in tiers)), [])


def _of_profile(name: str, spec: str, cases: Sequence[Case]) -> list[Case] | None:
    standing = standings(cases, spec)[name]
    if standing.status is Status.EARNED:
        return []
    lacking = set(standing.lacking)
    stopped = [c for c in standing.cases if lacking.intersection((c.cause, *c.unchecked))]
    return stopped or standing.obstacles or None


class _Paper:
    def __init__(self, report: Report) -> None:
        self._cases, self._order = report.cases, [cause.id for cause in report.causes]
        self._cause = {case_id: cause.id for cause in report.causes for case_id in cause.cases}
        self._scenarios = {scenario.id: scenario for scenario in load_scenarios()}
        stopped = [case for case in report.cases if case.outcome == "unsupported"]
        self._lacks = {case.cause: self._cause[case.id] for case in stopped}
        self._mendable = {c.cause for c in stopped if c.cause in METHODS and not c.inherent}
        tried = [case for case in report.cases if case.outcome in ("pass", "fail")]
        self._present = {name for case in tried for name in self._scenarios[case.id].needs}

    def needed(self, in_the_way: InTheWay) -> list[str]:
        """The ids of the causes to mend, or none if that would not be enough."""
        mended: set[str] = set()
        while blocking := in_the_way(self._after(mended)):
            more = {cause for case in blocking for cause in self._behind(case)}
            if None in more or more <= mended:
                return []
            mended.update(filter(None, more))
        return [] if blocking is None else [cause for cause in self._order if cause in mended]

    def _behind(self, case: Case) -> Iterator[str | None]:
        """None for what cannot be mended, or for a method of which the run knows nothing."""
        if case.outcome == "fail":
            yield self._cause[case.id]
        elif case.outcome == "not_run":
            yield None
        else:
            unknown = self._scenarios[case.id].needs - self._present
            for name in filter(None, {case.cause, *case.unchecked, *unknown}):
                yield self._lacks[name] if name in self._mendable else None

    def _after(self, mended: set[str]) -> list[Case]:
        added = {name for name, cause in self._lacks.items() if cause in mended}
        return [self._mended(case, mended, added) for case in self._cases]

    def _mended(self, case: Case, mended: set[str], added: set[str]) -> Case:
        if self._cause.get(case.id) not in mended and added.isdisjoint(case.unchecked):
            return case
        changes: dict[str, object] = {"unchecked": [n for n in case.unchecked if n not in added]}
        if self._cause.get(case.id) in mended:
            # It may go on to miss another method.
            missed = sorted(self._scenarios[case.id].needs - self._present - added)
            changes |= {"outcome": "pass", "cause": ""}
            if missed:
                changes |= {"outcome": "unsupported", "cause": missed[0]}
        return case.model_copy(update=changes)
