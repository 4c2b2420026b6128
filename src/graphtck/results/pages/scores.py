"""A report's cases, counted part by part and area by area."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from graphtck.results import summary
from graphtck.results.report import Case, Report, Status
from graphtck.results.text import one_line

MAIN, UNCOUNTED = "main", "uncounted"
"""The keys of the part without a name, and of the cases that are in no part's total."""


@dataclass(frozen=True)
class Score(summary.Tally):
    unchecked: int = 0
    """Those of the passes that were not checked in full."""

    @classmethod
    def over(cls, cases: Sequence[Case]) -> "Score":
        return cls(**vars(summary.Tally.of(cases)), unchecked=sum(map(is_unchecked, cases)))

    @property
    def in_full(self) -> int:
        return self.passed - self.unchecked

    @property
    def short(self) -> int:
        """How many of the total did not pass."""
        return self.total - self.passed


@dataclass(frozen=True)
class Part:
    """A set of cases that is scored apart."""

    key: str
    title: str
    cases: list[Case]

    @cached_property
    def score(self) -> Score:
        return Score.over(self.cases)

    @property
    def ran(self) -> bool:
        """Whether it has a result."""
        return self.key != UNCOUNTED and bool(self.score.judged or self.score.excluded)


def is_unchecked(case: Case) -> bool:
    return case.status is Status.PASSED and bool(case.unchecked)


def parts_of(report: Report) -> list[Part]:
    """Each case is in exactly one. The main set comes first, and what is not counted last."""
    leading = {case.id for case in summary.leading_cases(report)}
    groups: dict[str, list[Case]] = {}
    for case in report.cases:
        counts = case.id in leading or (case.part and not report.profiles_lead)
        groups.setdefault((case.part or MAIN) if counts else UNCOUNTED, []).append(case)
    titles = {
        **report.parts,
        MAIN: report.parts.get("") or summary.specification(report),
        UNCOUNTED: "Not counted",
    }
    keys = sorted(groups, key=lambda key: (key != MAIN, key == UNCOUNTED))
    return [Part(one_line(key), one_line(titles.get(key, key)), groups[key]) for key in keys]


def scored(parts: Iterable[Part]) -> set[str]:
    """The ids of the cases that were judged, or that cost a part by not running."""
    return {case.id for part in parts for case in part.cases if part.ran or case.judged}


def areas_of(report: Report, parts: Sequence[Part]) -> dict[str, Score]:
    """In the report's order. An area's score covers its cases in every part that ran."""
    counted = scored(parts)
    areas: dict[str, list[Case]] = {}
    for case in report.cases:
        if case.id in counted:
            areas.setdefault(summary.area_of(case), []).append(case)
    return {area: Score.over(cases) for area, cases in areas.items()}
