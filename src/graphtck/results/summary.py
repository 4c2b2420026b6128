"""Counts and sentences that every rendering of a report shares."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from graphtck.results import profiles
from graphtck.results.report import Case, Gate, Report, Section, Status
from graphtck.results.text import count, listed, one_line


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    failed: int = 0
    unsupported: int = 0
    excluded: int = 0
    not_run: int = 0

    @classmethod
    def of(cls, cases: Iterable[Case]) -> "Tally":
        return cls(**Counter(case.status.value for case in cases))

    @property
    def judged(self) -> int:
        return self.passed + self.failed + self.unsupported

    @property
    def total(self) -> int:
        """The cases in scope, run or not."""
        return self.judged + self.not_run

    @property
    def share(self) -> str:
        """The share that passed. Only all of them round to 100 %, and only none to 0 %."""
        if not self.total:
            return "–"
        if self.passed in (0, self.total):
            return "100%" if self.passed else "0%"
        return f"{min(max(100 * self.passed / self.total, 0.1), 99.9):.1f}%"

    def __str__(self) -> str:
        numbers = {status: getattr(self, status.value) for status in Status}
        return ", ".join(
            f"{number:,} {status.value.replace('_', ' ')}"
            for status, number in numbers.items()
            if number or status is Status.PASSED
        )


def main_tally(report: Report) -> Tally:
    return Tally.of(leading_cases(report))


def leading_cases(report: Report) -> list[Case]:
    """The main set. Where profiles lead, what lies outside the subject's reach is no result."""
    if not report.profiles_lead:
        return report.main_cases
    costly = in_the_way(report)
    decided = (Status.PASSED, Status.FAILED)
    return [case for case in report.cases if case.status in decided or case.id in costly]


def in_the_way(report: Report) -> set[str]:
    """The ids of the cases that cost a profile which was asked for."""
    asked = (profiles.details(report, name) for name in report.profiles_asked)
    return {case_id for profile in asked for case_id in profile.obstacles}


def left_aside(report: Report) -> str:
    """A sentence on the cases that `leading_cases` does not count, if profiles lead."""
    rest = len(report.cases) - len(leading_cases(report))
    if not (report.profiles_lead and rest):
        return ""
    return f"Not counted: {count(rest, 'case')} that the subject cannot take or the run left out."


def area_of(case: Case) -> str:
    """The case's area; in a report without areas, its directory or its tier."""
    area = case.area or case.id.rpartition("/")[0] or case.tier or "all"
    named = f"{case.part}: {area}" if case.part and not area.startswith(case.part) else area
    return one_line(named)


def by_area(report: Report) -> dict[str, Tally]:
    """The count of each area, without the parts that were not asked for."""
    main = report.main_cases
    parts = {case.part for case in report.cases if case.judged} - {case.part for case in main}
    areas: dict[str, list[Case]] = {}
    for case in (*main, *(case for case in report.cases if case.part in parts)):
        areas.setdefault(area_of(case), []).append(case)
    return {area: Tally.of(cases) for area, cases in areas.items()}


def areas_section(report: Report) -> Section:
    rows = [
        [area, tally.share, *map(str, (tally.passed, tally.total, tally.unsupported, tally.failed))]
        for area, tally in by_area(report).items()
    ]
    columns = ["Area", "Share", "Passed", "Total", "Unsupported", "Failed"]
    return Section(key="areas", title="By area", columns=columns, rows=rows, by_area=True)


def sections(report: Report) -> list[Section]:
    """The suite's own sections, and those that can be made for a report that lacks them."""
    found = list(report.sections) or [areas_section(report)]
    if report.choices and all(section.key != "choices" for section in found):
        rows = [list(choice) for choice in report.choices.items()]
        columns = ["Topic", "Choice"]
        found.append(Section(key="choices", title="Open choices", columns=columns, rows=rows))
    return found


def verdict(report: Report) -> str:
    """The suite's own verdict, or one made from the counts for a report that has none."""
    if report.verdict:
        return report.verdict
    tally = main_tally(report)
    counted = f"{tally.passed:,} of {tally.total:,} passed"
    return f"{report.tier.title()}: {counted}" if report.tier else counted


def specification(report: Report) -> str:
    """What the subject was judged against. Only a release goes by the name of its standard."""
    if report.standard and report.spec[:1].isdigit():
        return one_line(f"{report.standard} {report.spec}")
    return one_line(f"{report.suite.title()} cases, {report.spec}")


def clause_of(case: Case) -> str:
    """Such as `SPEC-2.3.2, MUST, bronze`."""
    return ", ".join(filter(None, (case.clause, case.level, case.tier)))


def second_looks(case: Case) -> str:
    """A sentence for a failure that some profiles bear."""
    if not (case.second_looks and case.profiles):
        return ""
    return f"Only a second look failed, through {listed(case.second_looks)}."


def needing_attention(report: Report) -> list[Case]:
    """With a baseline, the regressions; without one, the failures.

    Those that cost a profile which was asked for come first, even if the baseline expects them.
    """
    regressions, costly = set(report.gate.regressions), in_the_way(report)
    found = [
        case
        for case in report.cases
        if case.id in regressions
        or (case.status is Status.FAILED and (case.id in costly or not case.known))
    ]
    return sorted(found, key=lambda case: case.id not in costly)


def gate_verdict(report: Report) -> str:
    """One sentence; nothing if there was no gate, or if it held only because the run broke off."""
    gate = report.gate
    if gate.holds:
        tested = gate.baseline and exit_code(report) == 0
        return f"The gate holds against {gate.baseline}." if tested else ""
    counts = (
        (len(gate.regressions), "regression", ""),
        (len(gate.stale), "stale entry", "stale entries"),
        (len(gate.problems), "problem", ""),
    )
    return f"The gate fails: {', '.join(count(*found) for found in counts if found[0])}."


def gate_lists(gate: Gate) -> dict[str, list[str]]:
    """What the gate found besides regressions, by heading."""
    lists = {
        "Class changes": [f"{key}: {old} -> {new}" for key, (old, new) in gate.changed.items()],
        "Stale baseline entries": [f"{key} {why}" for key, why in gate.stale.items()],
        "Problems": gate.problems,
    }
    return {heading: lines for heading, lines in lists.items() if lines}


def shortfalls(report: Report) -> list[str]:
    """What fails the run although no case and no part of the gate does."""
    tally = Tally.of(report.cases)
    if not tally.judged:
        return ["No case was judged."]
    if report.gate.baseline:
        return profiles.missed(report)
    if report.gate.unearned is not None:
        return [*report.gate.unearned, *profiles.missed(report)]
    return [] if tally.passed or tally.failed else ["No case passed."]


def exit_code(report: Report) -> int:
    if report.interrupted:
        return 130
    tally, gate = Tally.of(report.cases), report.gate
    if report.kit_fault or not tally.judged:
        return 2
    if report.stopped or not gate.holds or shortfalls(report):
        return 1
    # A baseline, or a claim that was asked for, says which failures can be borne.
    return 1 if tally.failed and not gate.baseline and gate.unearned is None else 0
