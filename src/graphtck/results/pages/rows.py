"""A report's cases as the data that its page lists, filters and searches."""

from collections.abc import Sequence

from graphtck.results import summary
from graphtck.results.causes import Ranked
from graphtck.results.evidence import exhibits
from graphtck.results.pages.scores import Part, is_unchecked, scored
from graphtck.results.report import Case, Report, Status
from graphtck.results.text import one_line

_LONGEST_STEPS = 500_000
"""Characters of one reproduction: enough for a scenario of a thousand calls."""


def rows_of(
    report: Report, parts: Sequence[Part], causes: Sequence[Ranked]
) -> list[dict[str, object]]:
    """Regressions first, then failures. Where profiles lead, what is unsupported comes late."""
    order = [Status.FAILED, Status.UNSUPPORTED, Status.PASSED, Status.EXCLUDED, Status.NOT_RUN]
    if report.profiles_lead:
        order[1:3] = Status.PASSED, Status.UNSUPPORTED
    regressions, counted = set(report.gate.regressions), scored(parts)
    part_of = {case.id: part.key for part in parts for case in part.cases}
    cause_of = {case.id: one_line(cause.id) for cause in causes for case in cause.cases}
    rows = []
    for case in sorted(
        report.cases, key=lambda case: (case.id not in regressions, order.index(case.status))
    ):
        facets: dict[str, Sequence[str | None]] = {
            "outcome": _labels(case, case.id in counted, case.id in regressions),
            "cause": [cause_of.get(case.id)],
            "part": [part_of[case.id]],
            "area": [summary.area_of(case)],
            "tier": [one_line(case.tier or "", 40)],
            "profile": [one_line(name, 40) for name in case.profiles],
        }
        kept = {name: values for name, values in facets.items() if any(values)}
        rows.append(_row(case) | {"facets": kept})
    return rows


def _labels(case: Case, counted: bool, regression: bool) -> list[str]:
    """The values of the outcome filter that list the case."""
    status = case.status
    labels = {
        "not passing": counted and status not in (Status.PASSED, Status.EXCLUDED),
        "regression": regression,
        status.replace("_", " "): True,
        "checked in full": status is Status.PASSED and not case.unchecked,
        "not checked in full": is_unchecked(case),
        "in baseline": bool(case.known),
    }
    own = [] if case.outcome in ("pass", "fail", status) else [one_line(case.outcome, 40)]
    return [label for label, holds in labels.items() if holds] + own


def _row(case: Case) -> dict[str, object]:
    about = summary.clause_of(case)
    in_steps = case.reproduce_language == "shell"
    fits = in_steps and sum(map(len, case.reproduce)) <= _LONGEST_STEPS
    titles = {"clause": about, "diff": "Diff (− expected but missing, + observed but wrong)"}
    facts = {
        "Clause": "" if case.statement else about,
        "The baseline's reason": case.known,
        "Excluded as" if case.status is Status.EXCLUDED else "Missing": case.cause,
        "Not checked, as the subject cannot tell it": ", ".join(case.unchecked),
        "Only a second look failed, through": ", ".join(case.second_looks),
    }
    return {
        "id": one_line(case.id, 1000),
        "outcome": one_line(case.outcome, 40),
        "status": case.status.value,
        "title": one_line(case.title),
        "message": one_line(case.message, 2000),
        "clause": one_line(case.clause or ""),
        "facts": [[title, one_line(text, 2000)] for title, text in facts.items() if text],
        "exhibits": [
            [
                exhibit.label,
                one_line(titles.get(exhibit.label, exhibit.heading)),
                "\n".join(exhibit.lines),
                exhibit.pasteable,
            ]
            for exhibit in exhibits(case, lines=200, width=4000, any_script=fits)
        ],
    }
