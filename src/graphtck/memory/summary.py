"""Builds the memory suite's report from its cases."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from graphtck.contract.identity import identify
from graphtck.contract.store_traits import TRAIT_NAMES, StoreTraits
from graphtck.memory.claims import Claim
from graphtck.memory.parts import PARTS
from graphtck.memory.profile_words import describe, of_another_interface, some_ids
from graphtck.memory.profiles import Status, standings
from graphtck.memory.tiers import (
    TIERS,
    as_a_tier_sees,
    earned,
    earned_without,
    first_needed_by,
    obstacles,
    own_cases,
    rank,
    tiers_at,
)
from graphtck.memory.versions import BEFORE_RECORDED, SPEC_VERSIONS, within
from graphtck.results import profiles
from graphtck.results.report import Case, Report, Rung, Section, SubjectInfo
from graphtck.results.text import listed
from graphtck.support.version import VERSION

_OUTCOMES = {"pass": "passed", "fail": "failed", "unsupported": "unsupported", "not_run": "not run"}
_COLUMNS = [*(word.capitalize() for word in _OUTCOMES.values()), "Total"]
_TRAITS_COST = "A store that declares a trait earns no tier."


def build_report(
    adapter: object,
    spec: str,
    cases: list[Case],
    choices: Mapping[str, str],
    stopped: str = "",
    traits: StoreTraits | None = None,
) -> Report:
    name, version = identify(adapter)
    limits = traits.words() if traits else {}
    tiers = {v: None if limits else earned(cases, v) for v in SPEC_VERSIONS if within(v, spec)}
    found = standings(cases, spec)
    report = Report(
        suite="memory",
        spec=spec,
        subject=SubjectInfo(name=name, version=version),
        standard="Memory specification",
        unrecorded_spec=BEFORE_RECORDED,
        parts={"": "The contract", **{name: part.title for name, part in PARTS.items()}},
        ladder=[Rung(name=tier.name, colour=tier.colour) for tier in tiers_at(spec)],
        tier=tiers[spec],
        tiers=tiers,
        profiles={name: standing.status.value for name, standing in found.items()},
        profiles_on={name: standing.on for name, standing in found.items() if standing.on},
        profile_details={name: describe(name, each, spec, cases) for name, each in found.items()},
        traits=limits,
        graphtck=VERSION,
        stopped=stopped,
        choices=dict(sorted(choices.items())),
        cases=cases,
    )
    return _summed_up(report)


def ask_for(report: Report, tier: str | None, names: Sequence[str]) -> list[str] | None:
    """Hold the run to a tier and to these profiles. Returns what `Gate.unearned` is to hold."""
    report.profiles_asked = list(dict.fromkeys(names))
    for name in [name for name in report.profiles_asked if name not in report.profiles]:
        report.profiles[name] = Status.UNSUPPORTED.value
        report.profile_details[name] = of_another_interface(name, report.spec)
    _summed_up(report, tier_asked=bool(tier))
    if tier and rank(report.tier) < rank(tier):
        why = f" {_TRAITS_COST}" if report.traits else ""
        return [f"{tier.capitalize()} is not earned at spec {report.spec}.{why}"]
    return [] if tier or names else None


def _summed_up(report: Report, *, tier_asked: bool = False) -> Report:
    cases = report.cases
    report.profiles_lead = not tier_asked and _profiles_lead(report)
    report.sections = [
        _tiers(report),
        _areas(cases),
        _lacking(cases, report.spec),
        _choices(report.choices),
    ]
    for section in report.sections:
        section.detail = report.profiles_lead
    report.verdict = _verdict(report)
    return report


def _profiles_lead(report: Report) -> bool:
    """If they were asked for, or if the store has a job and no tier is within its reach."""
    if any(report.tiers.values()):
        return False
    lowest = [case for case in report.cases if case.tier == TIERS[0]]
    out_of_reach = bool(report.traits) or any(case.outcome == "unsupported" for case in lowest)
    has_a_job = not {Status.EARNED, Status.FAILED}.isdisjoint(report.profiles.values())
    return bool(report.profiles_asked) or (out_of_reach and has_a_job)


def _counts(cases: Iterable[Case]) -> list[str]:
    counts = Counter(case.outcome for case in cases)
    return [*(str(counts[outcome]) for outcome in _OUTCOMES), str(counts.total())]


def _lacked(cases: Iterable[Case]) -> set[str]:
    """A method that is only ever unchecked may be there, and broken."""
    return {case.cause for case in cases if case.outcome == "unsupported"}


def _tally(cases: Sequence[Case]) -> str:
    lacked = _lacked(cases)
    counts = Counter(
        "unchecked" if case.outcome == "unsupported" and case.cause not in lacked else case.outcome
        for case in map(as_a_tier_sees, cases)
    )
    words = _OUTCOMES | {"unchecked": "unchecked"}
    rest = [f"{counts[o]} {word}" for o, word in words.items() if o != "pass" and counts[o]]
    return ", ".join([f"{counts['pass']} of {len(cases)} passed", *rest])


def _verdict(report: Report) -> str:
    cases, sentences = report.cases, profiles.sentences(report)
    if report.profiles_lead:
        sentences.append(f"No tier at spec {listed(list(report.tiers), 'or')}")
    else:
        sentences[:0] = [_claim(cases, tier, spec) for spec, tier in reversed(report.tiers.items())]
    for name, part in PARTS.items():
        own = [case for case in cases if case.part == name]
        # The other parts' results are those of profiles.
        if any(case.outcome != "not_run" and not case.profiles for case in own):
            sentences.append(f"{part.title}: {_tally(own)}")
    return ". ".join(sentences) + "."


def _claim(cases: Sequence[Case], tier: str | None, spec: str) -> str:
    detail = _tally([c for c in cases if c.tier and within(c.since, spec)])
    if tier and (lacking := earned_without(cases, tier, spec)):
        detail += f"; earned without {', '.join(lacking)}"
    return f"{(tier or 'no tier').capitalize()} at spec {spec} ({detail})"


def _tiers_in_play(cases: Sequence[Case], spec: str) -> list[Claim]:
    """Without Platinum, unless it was asked for."""
    listed = {case.tier for case in cases}
    return [tier for tier in tiers_at(spec) if tier.name in listed]


def _tiers(report: Report) -> Section:
    cases, tiers = report.cases, report.tiers
    rows = [
        [
            spec,
            tier.name.capitalize(),
            "yes" if rank(best) >= rank(tier.name) else "no",
            *_counts(own_cases(cases, tier.name, spec)),
        ]
        for spec, best in tiers.items()
        for tier in _tiers_in_play(cases, spec)
    ]
    spec, best = list(tiers.items())[-1]
    text = ""
    if report.traits:
        text = _TRAITS_COST
    elif above := _tiers_in_play(cases, spec)[rank(best) + 1 :]:
        goal = above[0].name
        ids = some_ids(obstacles(cases, goal, spec))
        text = f"In the way of {goal.capitalize()} at spec {spec}: {ids}."
    if any(case.outcome == "pass" and case.unchecked for case in cases):
        text += "\nTo a tier, a pass that left a second look unchecked is unsupported."
    columns = ["Spec", "Tier", "Earned", *_COLUMNS]
    return Section(
        key="tiers", title="Tiers", text=text.strip(), columns=columns, rows=rows, explains=True
    )


def _areas(cases: Sequence[Case]) -> Section:
    areas = dict.fromkeys(case.area for case in cases if case.outcome != "not_run")
    rows = [[area, *_counts(c for c in cases if c.area == area)] for area in areas]
    return Section(key="areas", title="Areas", columns=["Area", *_COLUMNS], rows=rows, by_area=True)


def _lacking(cases: Sequence[Case], spec: str) -> Section:
    # A subject that cannot be killed leaves the cause blank.
    methods = _lacked(cases) - {*TRAIT_NAMES, ""}
    stopped = (case for case in map(as_a_tier_sees, cases) if case.outcome == "unsupported")
    blocked = Counter(case.cause for case in stopped if case.cause in methods)
    tiers = first_needed_by(spec) if blocked else {}
    return Section(
        key="unsupported",
        title="Unsupported methods",
        text="A scenario stops at the first method that it misses." if blocked else "",
        columns=["Method", "Needed from", "Scenarios blocked"],
        rows=[
            [name, tiers.get(name, "").capitalize(), str(n)] for name, n in blocked.most_common()
        ],
    )


def _choices(choices: Mapping[str, str]) -> Section:
    return Section(
        key="choices",
        title="Open choices",
        text="The specification allows each of these." if choices else "",
        columns=["Topic", "This subject"],
        rows=[list(pair) for pair in sorted(choices.items())],
    )
