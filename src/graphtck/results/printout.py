"""The report in a terminal: examples and tables, and on the last screen causes and the verdict."""

import shlex

from graphtck.results import causes, profiles, summary
from graphtck.results.causes import Ranked
from graphtck.results.evidence import Exhibit, exhibits
from graphtck.results.report import Case, Report
from graphtck.results.terminal import Terminal
from graphtck.results.text import count, message, one_line, shorten

FAILURES_IN_FULL = 5
FAILURES_IN_BRIEF = 25
GATE_LINES = 25
SHORT_TABLE = 12
"""Rows. A longer table is printed only on request."""

_DIFF_STYLES = {"-": "red", "+": "green"}
_MARGIN = 12
_PROSPECTS = 3
_SCRIPT_CHARACTERS = 8_000
"""Among several failures, the shortest script is shown up to this length."""


def print_report(
    report: Report, *, code: int, details: bool = False, wrote: str = "", json_file: str = ""
) -> None:
    """`code` is the run's exit code, which colours the verdict."""
    out = Terminal()
    pressing = causes.pressing(report)
    _examples(out, report, pressing)
    if details:
        for cause in causes.ranked(report):
            out.items(_caption(cause), list(map(_brief, cause.cases)), None)
    if any(case.judged for case in report.cases):
        _tables(out, report, details)
    for heading, lines in summary.gate_lists(report.gate).items():
        out.items(heading, lines, None if details else GATE_LINES)
    out.line()
    for note in filter(None, (*report.gate.notes, wrote)):
        out.line(note)
    if pressing:
        _causes(out, report, pressing, json_file)
    _verdict(out, report, code)


def _tables(out: Terminal, report: Report, details: bool) -> None:
    hidden = 0
    for section in report.sections:
        if details or not (section.detail or len(section.rows) > SHORT_TABLE):
            out.section(section)
        else:
            hidden += bool(section.rows)
    if table := profiles.section(report):
        out.section(table)
    if hidden:
        out.heading(f"--details prints {count(hidden, 'more table')}.", "dim")


def _examples(out: Terminal, report: Report, pressing: list[Ranked]) -> None:
    """The smallest failure of each of the first causes, in full."""
    cases = summary.needing_attention(report)
    costly = summary.in_the_way(report)
    wanted = [case for case in cases if case.id in costly] or cases
    shown = causes.examples(pressing, wanted)[:FAILURES_IN_FULL]
    shortest = min((case for _, case in shown), key=_steps_length, default=None)
    for cause, case in shown:
        if len(cases) > 1:
            out.heading(_caption(cause))
            if cause.evidence:
                out.line("  ", cause.evidence)
        word = "REGRESSION" if report.gate.baseline and not case.known else "FAILED"
        whole = len(cases) == 1 or (case is shortest and _steps_length(case) <= _SCRIPT_CHARACTERS)
        _failure(out, case, word, any_script=whole)
    if 1 < len(cases) <= FAILURES_IN_BRIEF or report.gate.regressions:
        seen = {case.id for _, case in shown}
        rest = [_brief(case) for case in cases if case.id not in seen]
        out.items(count(len(rest), "more case"), rest, FAILURES_IN_BRIEF, "bold red")


def _caption(cause: Ranked) -> str:
    return f"Cause {cause.number}, {count(len(cause.cases), 'case')}: {cause.title}"


def _causes(out: Terminal, report: Report, pressing: list[Ranked], json_file: str) -> None:
    table = causes.section(pressing, "causes", causes.heading(report), causes.LEADING)
    out.heading(f"{table.title}. {table.text}" if table.text else table.title)
    # One line each, without padding after the title, so that they fit a narrow screen.
    widths = [max(len(row[column]) for row in table.rows) for column in (0, 1)]
    for (number, size, title, example), cause in zip(table.rows, pressing, strict=False):
        out.line(
            f"  {number:>{widths[0]}}. {size:>{widths[1]}} {'case ' if size == '1' else 'cases'}  ",
            (shorten(title, 160), "yellow" if cause.unsupported else "red"),
            (f"  [{one_line(example, 100)}]", "dim"),
        )
    for sentence in causes.prospects(report)[:_PROSPECTS]:
        out.line((sentence, "bold"))
    if len(pressing) > 1 or len(pressing[0].cases) > 1:
        out.line((_next_step(json_file), "dim"))


def _next_step(json_file: str) -> str:
    if json_file:
        rerun = f"--only {shlex.quote(f'{json_file}#1')} reruns a cause"
    else:
        rerun = "After --json FILE, --only 'FILE#1' reruns a cause"
    return one_line(f"{rerun}; --details lists its cases.", 1000)


def _steps_length(case: Case) -> int:
    return sum(map(len, case.reproduce))


def _brief(case: Case) -> str:
    return f"{one_line(case.id)}  {one_line(case.outcome)}  {shorten(case.message, 160)}"


def _failure(out: Terminal, case: Case, word: str, *, any_script: bool) -> None:
    about = summary.clause_of(case) if case.outcome == "fail" else case.outcome
    out.line()
    out.line(
        (f"{word} {one_line(case.id)}", "bold red"),
        f" ({one_line(about)}) " if about else " ",
        (one_line(case.title), "bold"),
    )
    if case.message:
        out.line("  ", one_line(case.message, 1000))
    if note := summary.second_looks(case):
        out.line("  ", one_line(note))
    for exhibit in exhibits(case, lines=12, width=500, any_script=any_script):
        _exhibit(out, exhibit)


def _exhibit(out: Terminal, exhibit: Exhibit) -> None:
    label = f"  {exhibit.title}:"
    if exhibit.language or (exhibit.pasteable and len(exhibit.lines) > 1):
        out.line((label, "dim"))
        for line in exhibit.lines:
            out.line("" if exhibit.language else "    ", line)
        return
    for line in exhibit.lines:
        style = _DIFF_STYLES.get(line[:1], "") if exhibit.label == "diff" else ""
        out.line((label.ljust(_MARGIN), "dim"), " ", (line, style))
        label = ""


def _verdict(out: Terminal, report: Report, code: int) -> None:
    style = "bold green" if code == 0 else "bold red"
    gate = report.gate
    out.rule(style)
    if report.stopped:
        out.line((f"The run stopped early: {message(report.stopped)}", style))
    elif shortfalls := summary.shortfalls(report):
        first, *rest = shortfalls
        for sentence in (f"{summary.gate_verdict(report)} {first}".strip(), *rest):
            out.line((one_line(sentence, 1000), style))
    elif sentence := summary.gate_verdict(report):
        known = sum(bool(case.known) for case in report.cases)
        expected = f" It expects {count(known, 'case')} not to pass." if known else ""
        hint = " If that is intended, rerun with --update-baseline."
        out.line((sentence, style), hint if gate.regressions or gate.stale else expected)
    out.line((one_line(summary.verdict(report), 1000), style))
