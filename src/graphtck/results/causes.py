"""A report's causes, and the words for them that every rendering shares."""

import hashlib
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace

from graphtck.errors import UsageError
from graphtck.results import summary
from graphtck.results.report import Case, Cause, Report, Section, Status
from graphtck.results.selection import Patterns
from graphtck.results.text import count, listed, one_line, shorten

LEADING = 10
"""How many causes a summary lists."""
_PROJECTED = 3
_NUMBERED = 6
"""A goal that is behind more causes than this only counts them."""


@dataclass(frozen=True)
class Ranked:
    """A cause as it is shown. Its texts may quote the subject."""

    number: int
    """Its place among all the report's causes, from 1."""
    id: str
    title: str
    evidence: str
    rerun: str
    cases: list[Case]
    example: Case
    blocks: list[str]
    """The tiers and profiles that it stands in the way of."""

    @property
    def unsupported(self) -> bool:
        return all(case.status is Status.UNSUPPORTED for case in self.cases)


def settled(causes: Iterable[Cause]) -> list[Cause]:
    """Largest first, each with an id. Causes of one title become one, as no reader could tell."""
    by_title: dict[str, Cause] = {}
    for cause in sorted(causes, key=_largest_first):
        if (kept := by_title.setdefault(cause.title, cause)) is not cause:
            kept.cases += cause.cases
    for cause in by_title.values():
        cause.id = f"c{hashlib.sha256(ascii(cause.title).encode()).hexdigest()[:8]}"
    return sorted(by_title.values(), key=_largest_first)


def _largest_first(cause: Cause) -> tuple[int, str]:
    return -len(cause.cases), cause.title


def ranked(report: Report) -> list[Ranked]:
    """Every cause, the `pressing` ones first, and otherwise the largest.

    Cases that the report gives none, as an older one does, are grouped by label.
    """
    counting, costly = _counting(report), summary.in_the_way(report)

    def urgency(cases: Sequence[Case]) -> tuple[bool, int, int]:
        ids = [case.id for case in cases if case.id in counting]
        return costly.isdisjoint(ids), -len(ids), -len(cases)

    missed = {case.id: case for case in report.cases if case.missed}
    found = [(cause, _taken(cause.cases, missed)) for cause in report.causes]
    found += [(cause, _taken(cause.cases, missed)) for cause in _by_label(list(missed.values()))]
    found = sorted((pair for pair in found if pair[1]), key=lambda pair: urgency(pair[1]))
    return [
        Ranked(
            number,
            cause.id or f"c{number}",
            shorten(cause.title),
            one_line(cause.evidence, 1000),
            cause.rerun,
            cases,
            next((case for case in cases if case.id == cause.example), None) or smallest(cases),
            [_goals(report, [goal.name]) for goal in report.goals if cause.id in goal.causes],
        )
        for number, (cause, cases) in enumerate(found, 1)
    ]


def _taken(ids: Iterable[str], left: dict[str, Case]) -> list[Case]:
    return [left.pop(case_id) for case_id in ids if case_id in left]


def smallest(cases: Iterable[Case]) -> Case:
    return min(cases, key=lambda case: len(case.statement) + sum(map(len, case.reproduce)))


def _by_label(cases: Sequence[Case]) -> list[Cause]:
    groups: dict[str, list[str]] = {}
    for case in cases:
        if case.status is Status.UNSUPPORTED:
            title = f"Unsupported: {case.cause or case.message or summary.area_of(case)}"
        else:
            kind = "failure" if case.outcome == "fail" else case.outcome.replace("_", " ")
            title = f"{kind.capitalize()} in {summary.area_of(case)}"
        groups.setdefault(title, []).append(case.id)
    evidence = "The report records no cause for these, so they are grouped by their labels alone."
    return settled(Cause(title=t, cases=ids, evidence=evidence) for t, ids in groups.items())


def pressing(report: Report) -> list[Ranked]:
    """The causes that a summary leads with, each cut down to the cases that count.

    With a baseline those are the regressions. Where profiles lead, what the subject cannot take
    is left out. Causes that cost a profile which was asked for come first.
    """
    return among(ranked(report), _counting(report))


def _counting(report: Report) -> set[str]:
    if report.gate.baseline:
        cases = summary.needing_attention(report)
    else:
        cases = summary.leading_cases(report) if report.profiles_lead else report.cases
    return {case.id for case in cases}


def among(causes: Iterable[Ranked], ids: Container[str]) -> list[Ranked]:
    """The causes of the cases with these ids, without their other cases."""
    found = []
    for cause in causes:
        if kept := [case for case in cause.cases if case.id in ids]:
            example = cause.example if cause.example.id in ids else smallest(kept)
            found.append(replace(cause, cases=kept, example=example))
    return found


def prospects(report: Report) -> list[str]:
    """Sentences such as `Causes 1 and 3 stand between you and Bronze.`"""
    every = ranked(report)
    if not report.ladder:
        return _better_share(report, every[:_PROJECTED])
    numbers = {cause.id: cause.number for cause in every}
    behind: dict[tuple[int, ...], list[str]] = {}
    for goal in report.goals:
        if found := tuple(sorted({numbers[each] for each in goal.causes if each in numbers})):
            behind.setdefault(found, []).append(goal.name)
    return [
        f"{_which(found)} between you and {_goals(report, names)}."
        for found, names in sorted(behind.items(), key=lambda item: len(item[0]))
    ]


def _better_share(report: Report, first: Sequence[Ranked]) -> list[str]:
    """For a suite that awards no tier. Another fault may hide behind one, so it is a bound."""
    main = {case.id for case in report.main_cases}
    now = summary.main_tally(report)
    gain = sum(case.id in main for cause in first for case in cause.cases)
    if report.partial or not (gain and report.causes):
        return []
    then = summary.Tally(passed=now.passed + gain, failed=now.total - now.passed - gain)
    which = f"causes {_numbers(range(1, len(first) + 1))}" if first[1:] else "cause 1"
    return [f"Mending {which} could take the share of passes from {now.share} to {then.share}."]


def _numbers(numbers: Iterable[int]) -> str:
    return listed([str(number) for number in numbers])


def _which(numbers: Sequence[int]) -> str:
    if len(numbers) > _NUMBERED:
        return f"{count(len(numbers), 'cause')} stand"
    if len(numbers) == 1:
        return f"Cause {numbers[0]} stands"
    return f"Causes {_numbers(numbers)} stand"


def _goals(report: Report, names: Sequence[str]) -> str:
    """Such as `Silver and the profiles search and graph`. A tier stands for those below it."""
    tiers = [rung.name.capitalize() for rung in report.ladder if rung.name in names][-1:]
    if others := [name for name in names if not report.rung(name)]:
        tiers.append(f"the profile{'s' * (len(others) > 1)} {listed(others)}")
    return one_line(", and ".join(tiers))


def section(causes: Sequence[Ranked], key: str, title: str, limit: int | None = None) -> Section:
    """A table of the first `limit` causes, with a line on the rest."""
    rows = [
        [str(cause.number), f"{len(cause.cases):,}", cause.title, cause.example.id]
        for cause in causes[:limit]
    ]
    sizes = [len(cause.cases) for cause in causes]
    text = ""
    if len(rows) < len(causes):
        text = (
            f"The first {len(rows)} of {count(len(causes), 'cause')} hold "
            f"{sum(sizes[:limit]):,} of {count(sum(sizes), 'case')}."
        )
    columns = ["No.", "Cases", "Likely cause", "Smallest example"]
    return Section(key=key, title=title, text=text, columns=columns, rows=rows)


def heading(report: Report) -> str:
    return "Causes of the regressions" if report.gate.regressions else "What to fix first"


def examples(causes: Sequence[Ranked], cases: Sequence[Case]) -> list[tuple[Ranked, Case]]:
    """For each cause that has one of these cases, the smallest of them."""
    found = {cause.number: cause for cause in among(causes, {case.id for case in cases})}
    return [(cause, found[cause.number].example) for cause in causes if cause.number in found]


def patterns_of(report: Report, name: str) -> list[str]:
    """What `--only` needs to run the cause with this number or id. Raises `UsageError`."""
    every = ranked(report)
    for cause in every:
        if name in (str(cause.number), cause.id):
            patterns = Patterns(case.id for case in report.cases)
            return patterns.naming([case.id for case in cause.cases])
    has = f"Give a number from 1 to {len(every)}, or a cause's id." if every else "It has none."
    raise UsageError(f"The report has no cause {name!r:.60}. {has}")
