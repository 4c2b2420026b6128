"""What differs between two reports: two runs of one subject, or two implementations."""

from collections.abc import Iterator
from dataclasses import dataclass

from graphtck.errors import UsageError
from graphtck.results import causes, profiles, summary
from graphtck.results.report import Case, Report, Section, Status
from graphtck.results.text import count, listed, one_line

_RUN_TITLES = {"regressed": "Regressed", "fixed": "Fixed", "changed": "Changed class"}
_SUBJECT_TITLES = {
    "regressed": "Only A passes",
    "fixed": "Only B passes",
    "changed": "Neither passes, in different ways",
}
_RUN_CAUSES = {"regressed": "Causes of what regressed", "fixed": "Causes of what was fixed"}
_SUBJECT_CAUSES = {"regressed": "Where B falls behind", "fixed": "Where A falls behind"}


@dataclass(frozen=True)
class Difference:
    sections: list[Section]
    verdict: str
    regressed: bool
    """Whether B was judged on a case that A passes, or a profile that A earns, and misses it."""
    has_causes: bool = False
    """Whether causes sum up the lists of cases, which can then be short."""


def diff_reports(a: Report, b: Report) -> Difference:
    """Only cases that both judged are compared. Raises `UsageError` if there is none."""
    if a.suite != b.suite:
        raise UsageError(f"A {a.suite} report cannot be compared with a {b.suite} report.")
    later = {case.id: case for case in b.cases if case.judged}
    pairs = [(case, later[case.id]) for case in a.cases if case.judged and case.id in later]
    if not pairs:
        raise UsageError("No case was judged in both reports, so there is nothing to compare.")
    titles = _RUN_TITLES if a.subject.name == b.subject.name else _SUBJECT_TITLES
    found = [_outcomes(key, title, pairs) for key, title in titles.items()]
    choices = _choices(a, b)
    counts = [f"{section.title}: {len(section.rows):,}." for section in found]
    if choices.rows:
        counts.append(f"Different choices: {len(choices.rows):,}.")
    lost, gained = _missed_by(b, a), _missed_by(a, b)
    words = ("lost", "gained") if titles is _RUN_TITLES else ("only A earns", "only B earns")
    for word, names in zip(words, (lost, gained), strict=True):
        if names:
            counts.append(f"Profiles {word}: {one_line(', '.join(names))}.")
    claims = [_profiles(a, b), _traits(a, b)]
    if a.traits != b.traits:
        counts.append("The traits differ.")
    compared = f"{count(len(pairs), 'case')} compared."
    if (one_sided := _one_sided(a, b)).rows:
        compared += f" Not compared: {count(len(one_sided.rows), 'case')} that only one judged."
    if not any(section.rows for section in (*claims, *found, choices)):
        counts = ["The reports agree where they overlap." if one_sided.rows else "No differences."]
    about = _RUN_CAUSES if titles is _RUN_TITLES else _SUBJECT_CAUSES
    why = [_causes(b, found[0], about), _causes(a, found[1], about)]
    sections = [_runs(a, b), *why, *claims, *found, choices, one_sided]
    return Difference(
        [section for section in sections if section.rows or section.text],
        " ".join([*counts, compared]),
        regressed=bool(found[0].rows or lost),
        has_causes=any(section.rows for section in why),
    )


def _kind(old: Case, new: Case) -> str:
    if old.outcome == new.outcome:
        return ""
    if old.status is Status.PASSED:
        return "regressed"
    return "fixed" if new.status is Status.PASSED else "changed"


def _outcomes(key: str, title: str, pairs: list[tuple[Case, Case]]) -> Section:
    rows = [
        [old.id, old.outcome, new.outcome, one_line((new if new.missed else old).message, 1000)]
        for old, new in pairs
        if _kind(old, new) == key
    ]
    return Section(key=key, title=title, columns=["Case", "A", "B", "Reason"], rows=rows)


def _causes(report: Report, cases: Section, titles: dict[str, str]) -> Section:
    """The report's causes of the cases that a section lists, under its own numbers."""
    found = causes.among(causes.ranked(report), {row[0] for row in cases.rows})
    found.sort(key=lambda cause: -len(cause.cases))
    # Grouped by their labels alone, they would only repeat the list.
    return causes.section(found if report.causes else [], f"{cases.key}-causes", titles[cases.key])


def _runs(a: Report, b: Report) -> Section:
    lines = [
        f"{letter}: {report.subject}, {summary.specification(report)}. "
        + one_line(summary.verdict(report), 1000)
        for letter, report in (("A", a), ("B", b))
    ]
    if a.spec != b.spec:
        lines.append("The versions of the specification differ.")
    return Section(key="runs", title="Reports", text="\n".join(lines))


def _compared_profiles(a: Report, b: Report) -> list[str]:
    def judged(report: Report, name: str) -> bool:
        return report.profiles.get(name, profiles.NOT_RUN) != profiles.NOT_RUN

    return [name for name in a.profiles if judged(a, name) and judged(b, name)]


def _missed_by(report: Report, other: Report) -> list[str]:
    """The profiles that the other earns, and this one does not, or not on all the same jobs."""
    found = []
    for name in _compared_profiles(other, report):
        if other.profiles[name] != profiles.EARNED:
            continue
        ours = report.profiles_on.get(name, [])
        if report.profiles[name] != profiles.EARNED:
            found.append(name)
        elif jobs := [job for job in other.profiles_on.get(name, []) if job not in ours]:
            found.append(f"{name} (on {listed(jobs)})")
    return found


def _profiles(a: Report, b: Report) -> Section:
    def state(report: Report, name: str) -> str:
        on = profiles.judged_on(report, name) if report.profiles[name] == profiles.EARNED else ""
        return one_line(f"{report.profiles[name]} {on}")

    rows = [
        [one_line(name), state(a, name), state(b, name), one_line(_why(a, b, name))]
        for name in _compared_profiles(a, b)
        if state(a, name) != state(b, name)
    ]
    columns = ["Profile", "A", "B", "Reason"]
    return Section(key="profiles", title="Profiles that differ", columns=columns, rows=rows)


def _why(a: Report, b: Report, name: str) -> str:
    missing = [report for report in (b, a) if report.profiles[name] != profiles.EARNED]
    return profiles.details(missing[0], name).why if missing else ""


def _traits(a: Report, b: Report) -> Section:
    rows = [
        [one_line(text) for text in (name, a.traits.get(name, "–"), b.traits.get(name, "–"))]
        for name in a.traits | b.traits
        if a.traits.get(name) != b.traits.get(name)
    ]
    return Section(key="traits", title="Traits that differ", columns=["Trait", "A", "B"], rows=rows)


def _choices(a: Report, b: Report) -> Section:
    rows = [
        [one_line(text) for text in (topic, choice, b.choices[topic])]
        for topic, choice in a.choices.items()
        if b.choices.get(topic, choice) != choice
    ]
    title = "Open choices that differ (each is allowed)"
    return Section(key="choices", title=title, columns=["Topic", "A", "B"], rows=rows)


def _one_sided(a: Report, b: Report) -> Section:
    rows = [[case_id, ours, theirs] for case_id, ours, theirs in _unmatched(a, b)]
    rows += [[case_id, theirs, ours] for case_id, ours, theirs in _unmatched(b, a)]
    title = "Judged in one report only, and not compared"
    return Section(
        key="uncompared", title=title, columns=["Case", "A", "B"], rows=rows, detail=True
    )


def _unmatched(report: Report, other: Report) -> Iterator[tuple[str, str, str]]:
    theirs = {case.id: case for case in other.cases}
    for case in report.cases:
        twin = theirs.get(case.id)
        if case.judged and not (twin and twin.judged):
            yield case.id, case.outcome, twin.outcome if twin else "absent"
