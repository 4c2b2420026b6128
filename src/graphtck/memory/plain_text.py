"""Failures and verdicts as the plain text that a test runner shows."""

from graphtck.results import profiles
from graphtck.results.evidence import reproduction, side_by_side
from graphtck.results.report import Case, Report
from graphtck.results.summary import in_the_way, needing_attention, second_looks, shortfalls
from graphtck.results.terminal import section_lines
from graphtck.results.text import first, for_log, message, one_line

_ROOM_FOR_CALLS = 150, 4_000
"""Lines, and characters in one."""
_FAILURES_IN_FULL = 3
_FAILURES_IN_BRIEF = 25


def explanation(case: Case) -> list[str]:
    """Of a failure."""
    lines = [f"{case.id}: {case.message}", f"{case.clause}: {case.statement}"]
    lines += side_by_side(case.expected, case.observed)
    lines += filter(None, [second_looks(case)])
    if case.reproduce_language != "shell" and (script := reproduction(case)).lines:
        return [*lines, f"{script.heading}:", *script.lines]
    return [*lines, "Calls that led here:", *reproduction(case, _ROOM_FOR_CALLS).lines]


def standing(report: Report) -> list[str]:
    """The subject, and how each profile stands."""
    table = profiles.section(report)
    return [f"Subject: {one_line(report.subject.name)}", *(section_lines(table) if table else [])]


def shortcomings(report: Report) -> str:
    """Why the run did not pass. The verdict comes first, which is all that a summary shows."""
    stopped = [f"The run stopped early: {message(report.stopped)}"] if report.stopped else []
    lines = [*stopped, *shortfalls(report), report.verdict, "", *standing(report)]
    failures, costly = needing_attention(report), in_the_way(report)
    # The shortest are the easiest to act on.
    failures.sort(key=lambda case: (case.id not in costly, sum(map(len, case.reproduce))))
    for case in failures[:_FAILURES_IN_FULL]:
        lines += ["", *explanation(case)]
    if rest := failures[_FAILURES_IN_FULL:]:
        brief = [f"{case.id}: {one_line(case.message, 160)}" for case in rest]
        lines += ["", "These failed too. only=[ID] shows one in full."]
        lines += first(brief, _FAILURES_IN_BRIEF)
    return for_log("\n".join(lines))
