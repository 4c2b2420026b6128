"""The report as Markdown, for a job summary, a pull request or a project's own page."""

import re
from collections.abc import Iterator

from graphtck.results import summary
from graphtck.results.evidence import exhibits
from graphtck.results.report import Case, Report, Section
from graphtck.results.text import count, first, one_line

FAILURES_IN_FULL = 25

# An underscore inside a word is plain text, and outcomes and method names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]|(?<=\d)[.)](?!\S)")


def escape(text: str) -> str:
    """The text on one line, with nothing left that Markdown would interpret."""
    line = one_line(text, 100_000)

    def escaped(found: re.Match[str]) -> str:
        starts_no_list = found[0] in ".)" and not line[: found.start()].isdigit()
        return found[0] if starts_no_list else f"\\{found[0]}"

    return _MARKUP.sub(escaped, line)


def section_body(section: Section) -> str:
    """A section without its title."""
    blocks = [escape(line) for line in section.text.split("\n") if line.strip()]
    if section.rows:
        width = max(len(section.columns), *map(len, section.rows))
        numeric = section.numeric_columns()
        rule = ["--:" if column in numeric else "---" for column in range(width)]
        head, *rows = (
            [*map(escape, row), *[""] * (width - len(row))]
            for row in (section.columns, *section.rows)
        )
        blocks.append("\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *rows)))
    return "\n\n".join(blocks) or "None."


def render_markdown(report: Report) -> str:
    blocks = [*_head(report), *_gate(report), *_failures(report)]
    return "\n\n".join([*blocks, *_sections(summary.sections(report))]) + "\n"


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
    elif report.partial:
        yield "This was a partial run."
    judge = f" Judged by graphtck {escape(report.graphtck)}." if report.graphtck else ""
    yield f"{summary.main_tally(report)}.{judge}"
    if report.command:
        yield fenced([one_line(report.command, 10_000)], "sh")


def _gate(report: Report) -> Iterator[str]:
    if sentence := summary.gate_verdict(report):
        yield f"**{escape(sentence)}**"
    yield from map(escape, report.gate.notes)
    for heading, lines in summary.gate_lists(report.gate).items():
        yield f"## {heading}"
        yield "\n".join(f"- {escape(line)}" for line in first(lines, 1000))


def _failures(report: Report) -> Iterator[str]:
    cases = summary.needing_attention(report)
    if cases:
        yield "## Regressions" if report.gate.baseline else "## Failures"
    for case in cases[:FAILURES_IN_FULL]:
        yield from _failure(case)
    if rest := cases[FAILURES_IN_FULL:]:
        yield f"### {count(len(rest), 'more case')}"
        lines = [f"{case.id} ({case.outcome}): {one_line(case.message, 160)}" for case in rest]
        yield "\n".join(f"- {escape(line)}" for line in first(lines, 500))


def _failure(case: Case) -> Iterator[str]:
    yield f"### {escape(f'{case.id} {case.title}')}"
    about = ", ".join(filter(None, (case.outcome, summary.clause_of(case))))
    yield f"{escape(one_line(case.message, 1000))} ({escape(about)})"
    for exhibit in exhibits(case, lines=20, width=400):
        yield f"{exhibit.label.title()}:"
        yield fenced(exhibit.lines, "diff" if exhibit.label == "diff" else "text")
