"""When results are good enough for a claim."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Tier
from graphtck.memory.parts import INTERFACES, TRAITS
from graphtck.results.report import Case


@dataclass(frozen=True)
class Rule:
    """A tier's."""

    percent: int = 100
    """The share of the scenarios that must pass."""
    every_must: bool = False
    """Whether a MUST that failed or did not run is fatal even within that share."""
    excuses: Tier | None = None
    """A scenario counts as passed if all that stopped it is the lack of a method of this tier."""
    every_method: bool = False
    """Whether an unsupported scenario is fatal even within that share."""

    def excuses_method(self, name: str) -> bool:
        return name in METHODS and METHODS[name].tier == self.excuses

    def obstacles(self, cases: Sequence[Case]) -> list[Case]:
        unpassed = [case for case in cases if not self._counts(case)]
        if 100 * (len(cases) - len(unpassed)) < self.percent * len(cases):
            return unpassed
        return [case for case in unpassed if self._is_fatal(case)]

    def _counts(self, case: Case) -> bool:
        if case.outcome == "unsupported":
            return self.excuses_method(case.cause)
        return case.outcome == "pass"

    def _is_fatal(self, case: Case) -> bool:
        if case.outcome == "unsupported":
            return self.every_method
        return self.every_must and case.level == "MUST"


@dataclass(frozen=True)
class JobRule:
    """A profile's: every MUST passes that the job's methods and the store's traits allow."""

    methods: frozenset[str]
    """What a store needs for the job, beside `clear_all_data`."""
    also: frozenset[str] = frozenset()
    """Methods that the claim extends to, if the store has them."""

    def is_enough_for(self, needs: frozenset[str]) -> bool:
        """A scenario that needs one of `also` belongs only if it is about the whole job."""
        return bool(needs) and (
            needs <= self.methods or self.methods <= needs <= self.methods | self.also
        )

    def lacking(self, cases: Sequence[Case]) -> list[str]:
        """The methods that the store turned out not to have, and that the job cannot do without."""
        missed = {case.cause for case in cases if case.outcome == "unsupported"}
        missed.update(name for case in cases for name in case.unchecked)
        # An interface's job lists no methods: it needs those that its adapter has.
        needed = self.methods or {c.cause for c in cases if c.level == "MUST" and not c.inherent}
        return [name for name in METHODS if name in missed & {*needed, "clear_all_data"}]

    def obstacles(self, cases: Sequence[Case]) -> list[Case]:
        return [case for case in cases if case.level != "SHOULD" and not self._counts(case)]

    def _counts(self, case: Case) -> bool:
        # An untrue trait, or a broken promise of an interface, counts however it was seen.
        if case.outcome == "fail" and case.second_looks and self.methods and case.part != TRAITS:
            return (self.methods | self.also).isdisjoint(case.second_looks)
        return case.outcome in ("pass", "unsupported")


@dataclass(frozen=True)
class OnEachJob:
    """A profile's that is claimed on each job whose methods the store has.

    Every scenario that the store can run counts, also one whose methods belong to no such job.
    """

    every_look: bool = False
    """Whether a second look counts even through a method outside the jobs that are claimed."""

    def obstacles(self, cases: Sequence[Case], claimed: Iterable[JobRule]) -> list[Case]:
        methods = {name for job in claimed for name in job.methods | job.also}
        return [c for c in cases if c.level != "SHOULD" and not self._counts(c, methods)]

    def could_not_be_tried(self, cases: Sequence[Case]) -> bool:
        """No method and no trait stopped a scenario, but a subject that cannot be killed."""
        return any(case.outcome == "unsupported" and not case.cause for case in cases)

    def _counts(self, case: Case, methods: set[str]) -> bool:
        is_binding = self.every_look or case.part in (TRAITS, *INTERFACES)
        if case.outcome == "fail" and case.second_looks and not is_binding:
            return methods.isdisjoint(case.second_looks)
        return case.outcome in ("pass", "unsupported")
