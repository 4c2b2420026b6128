"""Which tier a set of results earns."""

from collections.abc import Sequence

from graphtck.contract.methods import METHODS
from graphtck.results.report import Case

TIERS = ("bronze", "silver", "gold")
VERSIONS = ("1.0", "1.1")
GOLD_PERCENT = 80


def rank(tier: str | None) -> int:
    return -1 if tier is None else TIERS.index(tier)


def within(version: str | None, spec: str) -> bool:
    """Whether what arrived in `version` is part of specification `spec`."""
    return VERSIONS.index(version or VERSIONS[0]) <= VERSIONS.index(spec)


def is_excused(case: Case) -> bool:
    """A Silver scenario does not cost Silver when all it lacks is a Gold method."""
    return (
        case.tier == "silver"
        and case.outcome == "unsupported"
        and case.cause in METHODS
        and METHODS[case.cause].tier == "gold"
    )


def obstacles(cases: Sequence[Case], tier: str, spec: str) -> list[Case]:
    """The cases of `tier` itself that keep it from being earned at `spec`."""
    own = [case for case in cases if case.tier == tier and within(case.since, spec)]
    unpassed = [case for case in own if case.outcome != "pass" and not is_excused(case)]
    if tier != "gold" or 100 * (len(own) - len(unpassed)) < GOLD_PERCENT * len(own):
        return unpassed
    if spec == VERSIONS[0]:
        return []
    # Leaving a MUST out must not be a way round failing it.
    musts = [c for c in unpassed if c.level == "MUST" and c.outcome != "unsupported"]
    return musts or obstacles(cases, tier, VERSIONS[VERSIONS.index(spec) - 1])


def earned(cases: Sequence[Case], spec: str) -> str | None:
    """The highest tier earned at `spec`. `cases` lists every scenario, run or not."""
    best = None
    for tier in TIERS:
        if obstacles(cases, tier, spec) or not any(case.tier == tier for case in cases):
            break
        best = tier
    return best
