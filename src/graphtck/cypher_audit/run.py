"""One run of the audit."""

from __future__ import annotations

import gc
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from graphtck.cypher.reading.cases import CypherCase, ExpectedRows
from graphtck.cypher.reading.catalogue import Catalogue
from graphtck.cypher.reading.shipped import SHIPPED
from graphtck.cypher_audit.bench import Part, Survey
from graphtck.cypher_audit.catchers import Catchers
from graphtck.cypher_audit.gaps import Gaps, find_gaps
from graphtck.cypher_audit.legal import RESULT_BACKWARD
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.trials import Failure
from graphtck.cypher_audit.witnesses import Proof, UnrealError, prove

KIT = "kit"
PARTS = (KIT, *SHIPPED)


@dataclass
class Finding:
    fault: Fault
    proof: Proof
    catchers: dict[str, str] = field(default_factory=dict)
    """For each part that catches the fault, a case that does."""


@dataclass
class Audit:
    cases: dict[str, int]
    """The size of each part."""
    findings: list[Finding] = field(default_factory=list)
    alarms: dict[str, list[Failure]] = field(default_factory=dict)
    """For each legal variation, the shipped cases that fail it."""
    gaps: Gaps | None = None
    crashes: dict[str, Failure] = field(default_factory=dict)
    """For a fault, a case on which it broke the engine instead of misleading it."""
    broken: list[str] = field(default_factory=list)
    """Faults that their witness does not show, and cases that the correct engine fails."""


class Auditor:
    """`faults` are all those that it will be asked about. In the `doubted`
    parts a fault is sought even if `recorded` says that they miss it."""

    def __init__(
        self,
        catalogue: Catalogue,
        faults: Iterable[Fault],
        recorded: Catchers,
        doubted: Collection[str] = (),
    ) -> None:
        # The trees of the cases stay to the end, so looking for garbage among them is in vain.
        gc.set_threshold(1_000_000)
        self._cases, self._survey = catalogue.cases, Survey(faults)
        self._recorded, self._doubted = recorded, doubted
        self._parts = {
            name: Part([case for case in self._cases if (case.part or KIT) == name], self._survey)
            for name in PARTS
            if name != KIT or catalogue.pinned
        }
        self._found = Audit({name: len(part.cases) for name, part in self._parts.items()})

    def audit(
        self,
        faults: Iterable[Fault],
        variations: Iterable[Fault],
        *,
        gaps: bool,
        tick: Callable[[], None],
    ) -> Audit:
        """Calls `tick` for each fault and variation, and as `find_gaps` does."""
        found = self._found
        for fault in faults:
            if proof := self._proof(fault, any_order=True):
                found.findings.append(Finding(fault, proof, self.catchers(fault)))
            tick()
        for variation in variations:
            if self._proof(variation, any_order=False):
                found.alarms[variation.id] = self._alarms(variation)
            tick()
        if gaps:
            found.gaps = find_gaps(self._cases, self._survey, tick)
        for failure in self._survey.failures.values():
            found.broken.append(f"{failure.case} fails on the correct engine: {failure.reason}")
        return found

    def catchers(self, fault: Fault) -> dict[str, str]:
        """For each part that catches the fault, a case that does."""
        recorded = self._recorded.get(fault.id)
        first = PARTS if recorded is None else [*recorded, *self._doubted]
        catchers = dict(self._search(fault, first, recorded or {}))
        return catchers or dict(self._search(fault, SHIPPED.keys() - first, {}))

    def _alarms(self, variation: Fault) -> list[Failure]:
        cases = [
            case
            for case in self._cases
            if case.part in SHIPPED and (variation is not RESULT_BACKWARD or _expects_order(case))
        ]
        return list(Part(cases, self._survey).failures(variation, surveyed=False))

    def _search(
        self, fault: Fault, names: Collection[str], hints: Mapping[str, str]
    ) -> Iterator[tuple[str, str]]:
        for name, part in self._parts.items():
            for failure in part.failures(fault, hints.get(name, "")) if name in names else ():
                if not failure.crashed:
                    yield name, failure.case
                    break
                self._found.crashes.setdefault(fault.id, failure)

    def _proof(self, fault: Fault, *, any_order: bool) -> Proof | None:
        try:
            return prove(fault, any_order=any_order)
        except UnrealError as error:
            self._found.broken.append(str(error))
            return None


def _expects_order(case: CypherCase) -> bool:
    return any(isinstance(c.answer, ExpectedRows) and c.answer.ordered for c in case.checks)
