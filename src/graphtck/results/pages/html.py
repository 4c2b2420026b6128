"""The report as one self-contained HTML page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from graphtck.results import causes, profiles, summary
from graphtck.results.causes import Ranked
from graphtck.results.pages.rows import rows_of
from graphtck.results.pages.scores import MAIN, Part, Score, areas_of, parts_of
from graphtck.results.pages.templating import render
from graphtck.results.report import Report, Status
from graphtck.results.text import LONGEST, one_line, visible


def render_html(report: Report, *, entry: object = None, generator: str = "graphtck") -> str:
    """`entry` is the report's place on a scoreboard, if it has one."""
    parts, ranked = parts_of(report), causes.ranked(report)
    leading = ranked[: min(len(causes.pressing(report)), causes.LEADING)]
    sections = summary.sections(report)
    return render(
        "report.html",
        report=report,
        summary=summary,
        profiles=profiles,
        ids={case.id for case in report.cases},
        headline=_headline(report, parts),
        tone=_tone(report),
        prospects=causes.prospects(report),
        reasons=[section.text for section in sections if section.explains],
        parts=parts,
        leading=leading,
        trailing=ranked[len(leading) :],
        gain=partial(_gain, [(part, {case.id for case in part.cases}) for part in parts]),
        areas=_charted(report, parts),
        sections=[s for s in sections if not s.by_area and (s.text or s.rows)],
        data={
            "cases": rows_of(report, parts, ranked),
            "parts": [[part.key, part.title] for part in parts],
            "causes": list(map(_cause, ranked)),
        },
        entry=entry,
        generator=generator,
    )


def _headline(report: Report, parts: Sequence[Part]) -> tuple[str, str]:
    """The main result, and what the bars under it would leave unsaid."""
    if report.profiles_lead:
        lead, *rest = profiles.sentences(report)
        return lead, " ".join(f"{sentence}." for sentence in rest)
    if report.ladder:
        tier = (report.tier or "no tier").capitalize()
        return f"{tier} at spec {report.spec}", summary.verdict(report)
    for part in parts:
        if part.ran and part.score.judged:
            score = replace(part.score, not_run=0)
            name = "" if part.key == MAIN else f"{part.key.capitalize()}: "
            return f"{name}{score.passed:,} of {score.total:,} passed ({score.share})", ""
    return summary.verdict(report), ""


def _tone(report: Report) -> Status:
    tally = summary.main_tally(report)
    if tally.failed or report.stopped or not report.gate.holds:
        return Status.FAILED
    if profiles.missed(report):
        return Status.UNSUPPORTED
    return Status.PASSED if 0 < tally.passed == tally.total else Status.UNSUPPORTED


def _gain(parts: Sequence[tuple[Part, set[str]]], cause: Ranked) -> tuple[Part, str] | None:
    """The first part that the cause costs, and its share if all of the cause's cases passed."""
    for part, ids in parts:
        if part.ran and (won := sum(case.id in ids for case in cause.cases)):
            mended = Score(passed=part.score.passed + won, failed=part.score.short - won)
            return part, mended.share
    return None


def _charted(report: Report, parts: Sequence[Part]) -> list[tuple[str, Score]]:
    """The worst first. Where profiles lead, without the areas in which nothing was decided."""
    areas = areas_of(report, parts).items()
    shown = [(a, s) for a, s in areas if s.passed or s.failed or not report.profiles_lead]
    if report.profiles_lead:
        return sorted(shown, key=lambda item: (-item[1].failed, -item[1].short))
    return sorted(shown, key=lambda item: (item[1].not_run - item[1].short, -item[1].not_run))


def _cause(cause: Ranked) -> dict[str, object]:
    rerun = visible(cause.rerun)
    return {
        "id": one_line(cause.id),
        "number": cause.number,
        "title": cause.title,
        "evidence": cause.evidence,
        "example": one_line(cause.example.id, 1000),
        # Half a command would not run.
        "rerun": rerun if len(rerun) <= LONGEST else "",
    }
