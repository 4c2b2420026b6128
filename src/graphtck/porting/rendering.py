"""A check's report for people: in the terminal, and as a page."""

from graphtck.porting.report import Engine, Outcome, Query, Report, Verdict
from graphtck.results.pages.templating import render
from graphtck.results.terminal import Terminal
from graphtck.results.text import LONG, clip, count, first, one_line, paragraphs

_BLOCKERS = 10
_DIFF_LINES = 20
_MESSAGE_LINES = 8
_WIDTH = 160
_COLOURS = {
    Outcome.AGREES: "green",
    Outcome.DIFFERS: "red",
    Outcome.REFUSED: "yellow",
    Outcome.FAILED: "red",
    Outcome.NOT_COMPARED: "yellow",
}


def print_report(report: Report) -> None:
    out = Terminal()
    for engine in report.engines:
        out.line((one_line(engine.title), "bold"))
        for query, result in zip(report.queries, engine.results, strict=True):
            _print_result(out, query, result)
        out.line()
    for engine in report.engines:
        _print_summary(out, engine)
    if report.engines[1:]:
        out.line((f"{report.verdict}.", "bold"))


def _print_result(out: Terminal, query: Query, result: Verdict) -> None:
    outcome = result.outcome.words, _COLOURS[result.outcome]
    reason = f": {one_line(result.reason, LONG)}" if result.reason else ""
    out.line(f"  {one_line(query.place)}: ", outcome, reason)
    shown = [] if result.outcome is Outcome.AGREES else [one_line(query.text, _WIDTH)]
    shown += [clip(line, LONG) for line in _essence(result.diff)]
    said = first(paragraphs(result.message), _MESSAGE_LINES)
    if said[1:]:
        shown += ["The engine says:", *(f"  {clip(line, _WIDTH)}" for line in said)]
    else:
        shown += [f"The engine says: {one_line(line)}" for line in said]
    for line in (*shown, *(one_line(each, LONG) for each in result.remarks)):
        out.line(f"      {line}")


def _essence(diff: list[str]) -> list[str]:
    """A long one loses the rows that both sides have."""
    if len(diff) <= _DIFF_LINES:
        return diff
    return first([diff[0], *(line for line in diff if line.startswith(("-", "+")))], _DIFF_LINES)


def _print_summary(out: Terminal, engine: Engine) -> None:
    out.line((f"{one_line(engine.title)}: ", "bold"), f"{engine.summary}.")
    if engine.lost:
        out.line((f"  The check stopped early. {one_line(engine.lost, LONG)}", "red"))
    for note in first(engine.notes, _BLOCKERS):
        out.line(f"  {one_line(note)}")
    lines = [f"{name} blocks {count(n, 'query', 'queries')}" for name, n in engine.blockers]
    for line in first(lines, _BLOCKERS):
        out.line(f"  {one_line(line)}")


def render_html(report: Report, *, generator: str = "") -> str:
    """`generator` marks the page as one of a site's."""
    rows = []
    for query, *found in zip(report.queries, *(e.results for e in report.engines), strict=True):
        results = list(zip(report.engines, found, strict=True))
        rows.append((query, results, [_facets(*result) for result in results]))
    rows.sort(key=lambda row: all(result.outcome is Outcome.AGREES for _, result in row[1]))
    return render(
        "check.html",
        report=report,
        rows=rows,
        on_site=bool(generator),
        generator=generator or "graphtck",
    )


def _facets(engine: Engine, result: Verdict) -> dict[str, list[str]]:
    """The values of the page's filters that list the result."""
    wanting = [] if result.outcome is Outcome.AGREES else ["does not agree"]
    return {
        "outcome": [*wanting, result.outcome.words],
        "engine": [one_line(engine.title)],
        "construct": list(map(one_line, result.constructs)),
    }
