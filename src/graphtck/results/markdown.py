"""The report as Markdown, for a job summary, a pull request or a project's own page."""

import re
from collections.abc import Iterator

from graphtck.results import causes, profiles, summary
from graphtck.results.causes import Ranked
from graphtck.results.evidence import exhibits
from graphtck.results.report import Case, Report, Section
from graphtck.results.text import LONG, LONGEST, count, first, one_line, paragraphs, shorten

FAILURES_IN_FULL = 25

# An underscore inside a word is plain text, and outcomes and method names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
_BEFORE_BLOCK_MARK = re.compile(r"^(?=[#+=-])|^\d+(?=[.)](?!\S))")
# A word, or one of the characters that are safer escaped than inside a code span.
_PIECE = re.compile(r"[^\s\\`|<>\[\]]+|\S")
# A mention or a mail address, a link, an issue's number, or an emoji's name.
_LIVE = re.compile(r"@|://|www\.|#\d|\bgh-\d|(?<!\w):[\w+-]+:", re.IGNORECASE)


def escape(text: str, limit: int = LONG) -> str:
    """The text on one line, with nothing left that Markdown, or GitHub, would interpret."""
    return _BEFORE_BLOCK_MARK.sub(r"\g<0>\\", _PIECE.sub(_inert, one_line(text, limit)))


def _inert(piece: re.Match[str]) -> str:
    # Backslashes do not stop GitHub from making links and mentions. A code span does.
    return f"`{piece[0]}`" if _LIVE.search(piece[0]) else _MARKUP.sub(r"\\\g<0>", piece[0])


def section_body(section: Section, limit: int = LONG) -> str:
    """A section without its title. `limit` bounds each line and cell."""
    blocks = [escape(line, limit) for line in paragraphs(section.text)]
    if section.rows:
        width = max(len(section.columns), *map(len, section.rows))
        numeric = section.numeric_columns()
        rule = ["--:" if column in numeric else "---" for column in range(width)]
        head, *rows = (
            [*(escape(cell, limit) for cell in row), *[""] * (width - len(row))]
            for row in (section.columns, *section.rows)
        )
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows)))
    return "\n\n".join(blocks) or "None."


def render_markdown(report: Report) -> str:
    table, pressing = profiles.section(report), causes.pressing(report)
    blocks = [*_head(report), *_gate(report), *_causes(report, pressing), *_gate_lists(report)]
    blocks += [*_sections([table] if table else []), *_failures(report, pressing)]
    rest = list(_sections(summary.sections(report)))
    if report.profiles_lead:
        rest = ["<details><summary>The other tables</summary>", *rest, "</details>"]
    return "\n\n".join([*blocks, *rest]) + "\n"


def render_sections(title: str, sections: list[Section]) -> str:
    return "\n\n".join([f"# {escape(title)}", *_sections(sections)]) + "\n"


def _sections(sections: list[Section]) -> Iterator[str]:
    for section in sections:
        yield f"## {escape(section.title)}"
        yield section_body(section)


def fenced(lines: list[str], language: str = "text") -> str:
    body = "\n".join(lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}"


def _head(report: Report) -> Iterator[str]:
    yield f"# {escape(str(report.subject))}: {escape(summary.specification(report))}"
    yield f"**{escape(summary.verdict(report))}**"
    if report.stopped:
        yield f"**The run stopped early.** {escape(report.stopped)}"
    elif report.partial and not report.profiles_lead:
        yield "This was a partial run."
    judge = f" Judged by graphtck {escape(report.graphtck)}." if report.graphtck else ""
    yield f"{summary.main_tally(report)}. {summary.left_aside(report)}".strip() + judge
    if report.command:
        yield fenced([one_line(report.command, LONGEST)], "sh")


def _gate(report: Report) -> Iterator[str]:
    if sentence := summary.gate_verdict(report):
        yield f"**{escape(sentence)}**"
    yield from (f"**{escape(sentence)}**" for sentence in summary.shortfalls(report))
    yield from map(escape, report.gate.notes)


def _gate_lists(report: Report) -> Iterator[str]:
    for heading, lines in summary.gate_lists(report.gate).items():
        yield f"## {heading}"
        yield "\n".join(f"- {escape(line, 1000)}" for line in first(lines, 1000))


def _causes(report: Report, pressing: list[Ranked]) -> Iterator[str]:
    if pressing:
        table = causes.section(pressing, "causes", causes.heading(report), FAILURES_IN_FULL)
        yield from _sections([table])
        yield from (f"**{escape(sentence)}**" for sentence in causes.prospects(report))


def _failures(report: Report, pressing: list[Ranked]) -> Iterator[str]:
    """The smallest failure of each cause in full, and the others by id."""
    cases = summary.needing_attention(report)
    if cases:
        all_news = report.gate.baseline and not any(case.known for case in cases)
        yield "## Regressions" if all_news else "## Failures"
    shown = causes.examples(pressing, cases)[:FAILURES_IN_FULL]
    for cause, case in shown:
        yield f"### Cause {cause.number}: {escape(cause.title)}"
        yield f"{count(len(cause.cases), 'case')}. {escape(cause.evidence)}".strip()
        if len(cause.cases) > 1 and 0 < len(cause.rerun) <= LONG:
            yield fenced([one_line(cause.rerun, LONG)], "sh")
        yield from _failure(case)
    left = {case.id for case in cases} - {case.id for _, case in shown}
    lines = [
        f"{case.id} (cause {cause.number}, {case.outcome}): {shorten(case.message, 160)}"
        for cause in pressing
        for case in cause.cases
        if case.id in left
    ]
    if lines:
        yield f"### {count(len(lines), 'more case')}"
        yield "\n".join(f"- {escape(line)}" for line in first(lines, 500))


def _failure(case: Case) -> Iterator[str]:
    yield f"#### {escape(f'{case.id} {case.title}', 500)}"
    about = ", ".join(filter(None, (case.outcome, summary.clause_of(case))))
    yield f"{escape(one_line(case.message, 1000))} ({escape(about)})"
    if note := summary.second_looks(case):
        yield escape(note)
    for exhibit in exhibits(case, lines=20, width=400):
        yield f"{exhibit.heading}:"
        yield fenced(
            exhibit.lines, "diff" if exhibit.label == "diff" else exhibit.language or "text"
        )
