"""One run of the audit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from graphtck.cypher.reading.catalogue import Catalogue
from graphtck.cypher.reading.shipped import SHIPPED
from graphtck.cypher_audit.bench import Part, Survey
from graphtck.cypher_audit.gaps import Gaps, find_gaps
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.trials import Failure
from graphtck.cypher_audit.witnesses import Proof, UnrealError, prove

KIT = "kit"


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


def audit(
    catalogue: Catalogue,
    faults: Sequence[Fault],
    variations: Sequence[Fault],
    *,
    gaps: bool,
    tick: Callable[[], None] = lambda: None,
) -> Audit:
    """Calls `tick` for each fault and variation, and as `find_gaps` does."""
    cases, survey = catalogue.cases, Survey([*faults, *variations])
    names = [KIT, *SHIPPED] if catalogue.pinned else list(SHIPPED)
    parts = [Part(name, [c for c in cases if (c.part or KIT) == name], survey) for name in names]
    found = Audit({part.name: len(part.cases) for part in parts})
    for fault in faults:
        if proof := _proof(fault, found, any_order=True):
            found.findings.append(Finding(fault, proof, dict(_catchers(fault, parts, found))))
        tick()
    for variation in variations:
        if _proof(variation, found, any_order=False):
            shipped = (part for part in parts if part.name != KIT)
            found.alarms[variation.id] = [f for part in shipped for f in part.failures(variation)]
        tick()
    if gaps:
        found.gaps = find_gaps(cases, survey, tick)
    for failure in survey.failures.values():
        found.broken.append(f"{failure.case} fails on the correct engine: {failure.reason}")
    return found


def _proof(fault: Fault, found: Audit, *, any_order: bool) -> Proof | None:
    try:
        return prove(fault, any_order=any_order)
    except UnrealError as error:
        found.broken.append(str(error))
        return None


def _catchers(fault: Fault, parts: Iterable[Part], found: Audit) -> Iterable[tuple[str, str]]:
    for part in parts:
        for failure in part.failures(fault):
            if not failure.crashed:
                yield part.name, failure.case
                break
            found.crashes.setdefault(fault.id, failure)
