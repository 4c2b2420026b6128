"""How each profile stands, given a set of results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from graphtck.memory.claims import JOBS, PROFILES, RULES, claims_at, jobs_of
from graphtck.memory.parts import INTERFACES, TRAITS
from graphtck.memory.registry import Scenario, load_scenarios
from graphtck.memory.rules import OnEachJob
from graphtck.results.report import Case


class Status(StrEnum):
    EARNED = "earned"
    FAILED = "failed"
    UNSUPPORTED = "unsupported"
    NOT_RUN = "not_run"


@dataclass(frozen=True)
class Standing:
    status: Status
    obstacles: list[Case] = field(default_factory=list)
    """The cases that failed or, if none did, those that did not run."""
    lacking: list[str] = field(default_factory=list)
    """The methods for want of which it is unsupported."""
    on: list[str] = field(default_factory=list)
    """The jobs on which `concurrent` or `durable` was judged."""
    cases: Sequence[Case] = ()
    """Those that it was judged by, run or not."""


@cache
def profiles_of(scenario: Scenario, spec: str) -> tuple[str, ...]:
    claims = claims_at(spec)
    return tuple(name for name in PROFILES if name in claims and claims[name].covers(scenario))


def standings(cases: Sequence[Case], spec: str) -> dict[str, Standing]:
    """`cases` lists every scenario, run or not, but no other interface's than the subject's."""
    parts = {case.part for case in cases}
    found: dict[str, Standing] = {}
    for name, claim in claims_at(spec).items():
        own = [case for case in cases if name in case.profiles]
        if name in RULES and (name in parts or name not in INTERFACES):
            found[name] = _of_job(name, own)
        elif isinstance(claim.rule, OnEachJob):
            found[name] = _on_each_job(claim.rule, own, found)
    return found


def _on_each_job(rule: OnEachJob, cases: Sequence[Case], plain: Mapping[str, Standing]) -> Standing:
    """`plain` is how the jobs themselves stand, which may show a lack that these cases do not."""
    listed = {case.id for case in cases}
    jobs = {s.id: jobs_of(s) for s in load_scenarios() if s.id in listed}
    found = {
        job: plain[job]
        if plain[job].lacking
        else _of_job(job, [c for c in cases if c.part == TRAITS or job in jobs[c.id]])
        for job in JOBS
        if any(job in jobs[case.id] for case in cases)
    }
    had = {job: each for job, each in found.items() if each.status is not Status.UNSUPPORTED}
    if found and not had:
        return Standing(Status.UNSUPPORTED)
    on = [job for job, each in had.items() if each.status is not Status.NOT_RUN]
    of_jobs = {case.id for each in had.values() for case in each.cases}
    counted = [case for case in cases if case.id in of_jobs or case.outcome != "unsupported"]
    obstacles = rule.obstacles(cases, (JOBS[job] for job in on))
    failed = [case for case in obstacles if case.outcome == "fail"]
    if failed and (on or any(case.part != TRAITS for case in failed)):
        return Standing(Status.FAILED, failed, on=on, cases=counted)
    if rule.could_not_be_tried(cases):
        return Standing(Status.UNSUPPORTED)
    status = Status.NOT_RUN if obstacles or not on or len(on) < len(had) else Status.EARNED
    return Standing(status, obstacles, on=on, cases=counted)


def _of_job(job: str, cases: Sequence[Case]) -> Standing:
    rule = RULES[job]
    own = [case for case in cases if case.part != TRAITS]
    if lacking := rule.lacking(own):
        return Standing(Status.UNSUPPORTED, lacking=lacking, cases=cases)
    obstacles = rule.obstacles(cases)
    if all(case.outcome == "not_run" for case in own):
        return Standing(Status.NOT_RUN, obstacles, cases=cases)
    # A SHOULD proves nothing, since failing it would have cost nothing.
    if all(case.outcome == "unsupported" or case.level == "SHOULD" for case in own):
        return Standing(Status.UNSUPPORTED)
    if failed := [case for case in obstacles if case.outcome == "fail"]:
        return Standing(Status.FAILED, failed, cases=cases)
    return Standing(Status.NOT_RUN if obstacles else Status.EARNED, obstacles, cases=cases)
