"""What the report says of a profile: its claim, and what stands in its way."""

from collections.abc import Sequence

from graphtck.contract.methods import METHODS
from graphtck.memory.claims import JOBS, RULES, claims_at
from graphtck.memory.parts import TRAITS
from graphtck.memory.profiles import Standing, Status
from graphtck.memory.registry import load_scenarios
from graphtck.results.report import Case, Profile
from graphtck.results.text import listed

_IDS_NAMED = 5


def some_ids(cases: Sequence[Case]) -> str:
    more = f" and {len(cases) - _IDS_NAMED} more" if cases[_IDS_NAMED:] else ""
    return ", ".join(case.id for case in cases[:_IDS_NAMED]) + more


def describe(name: str, standing: Standing, spec: str, run: Sequence[Case] = ()) -> Profile:
    """`run` holds all the cases, which show the methods that the store has."""
    claim = claims_at(spec)[name]
    outside = sum(case.outcome == "unsupported" for case in standing.cases)
    shown = {case.part for case in standing.cases if case.part and case.outcome == "pass"}
    return Profile(
        about=claim.about,
        caveat="" if claim.caveat_unless in shown else claim.caveat,
        colour=claim.colour,
        passed=sum(case.outcome == "pass" for case in standing.cases),
        total=len(standing.cases) - outside,
        outside=outside,
        lacking=standing.lacking,
        obstacles=[case.id for case in standing.obstacles],
        why=_why(name, standing, run),
    )


def of_another_interface(name: str, spec: str) -> Profile:
    profile = describe(name, Standing(Status.UNSUPPORTED), spec)
    profile.why = f"It is for a store that is judged with --adapter {name}."
    return profile


def _why(name: str, standing: Standing, run: Sequence[Case]) -> str:
    match standing.status:
        case Status.EARNED:
            borne = [c for c in standing.cases if c.outcome in ("fail", "not_run")]
            return f"It does not rest on {some_ids(borne)}." if borne else ""
        case Status.FAILED:
            return f"Failed: {some_ids(standing.obstacles)}."
        case Status.NOT_RUN if any(c.judged and c.part != TRAITS for c in standing.cases):
            return f"Not run: {some_ids(standing.obstacles)}."
        case Status.NOT_RUN:
            return f"--profile {name} runs it."
    if standing.lacking:
        rest = _untried(name, standing, run)
        also = f" It also needs {listed(rest)}." if rest else ""
        return f"The store lacks {listed(standing.lacking)}.{also}"
    if name in RULES:
        return "None of its scenarios applies to the store."
    # What stopped them is then no method and no trait, but a subject that cannot be killed.
    for case in run:
        if case.part == name and case.outcome == "unsupported" and not case.cause:
            return case.message
    jobs = [job for job, rule in JOBS.items() if rule.methods]
    return f"It needs the methods of {listed(jobs, 'or')}."


def _untried(job: str, standing: Standing, run: Sequence[Case]) -> list[str]:
    """A scenario stops at the first method that it misses, so the store may lack these too."""
    passed = {case.id for case in run if case.outcome == "pass"}
    had = {name for s in load_scenarios() if s.id in passed for name in s.needs}
    return [name for name in METHODS if name in RULES[job].methods - had - set(standing.lacking)]
