"""What a run may claim in public, as SVG badges."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from graphtck.results import profiles
from graphtck.results.pages.scores import MAIN, UNCOUNTED, Part, Score
from graphtck.results.pages.templating import render
from graphtck.results.report import Report
from graphtck.results.summary import specification
from graphtck.results.text import capitalised, one_line

_SHARE_FILLS = ((0.95, "#6fdc9f"), (0.75, "#c5dd6b"), (0.5, "#f2c46d"), (0.0, "#f5a39c"))
_PADDING = 7
_NOTE_CHARACTER = 5.6  # Pixels, at the notes' smaller size.


@dataclass(frozen=True)
class Badge:
    label: str
    value: str
    fill: str
    notes: tuple[str, ...] = ()
    """What bounds the claim. It is drawn below, so that the claim is never shown without it."""

    def __str__(self) -> str:
        return ". ".join([f"{self.label}: {self.value}", *self.notes])


def badge_for(report: Report) -> Badge | None:
    """None for a partial run, which can claim nothing, and for parts without a main set."""
    cases = report.main_cases
    score = Score.over(cases)
    if report.partial or not score.judged or len({case.part for case in cases}) > 1:
        return None
    if report.ladder:
        return _tier_badge(report, score)
    return _share_badge(specification(report), score)


def part_badges(report: Report, parts: Sequence[Part]) -> dict[str, Badge]:
    """In a suite without tiers, one for each other part that ran whole."""
    if report.ladder or report.stopped:
        return {}
    return {
        part.key: _share_badge(f"graphtck {part.key}", part.score)
        for part in parts
        if part.key not in (MAIN, UNCOUNTED) and part.score.judged and not part.score.not_run
    }


def _share_badge(label: str, score: Score) -> Badge:
    # Exclusions and blind spots raise the share, so the badge counts both.
    value = f"{score.share} of {score.total:,}"
    value += f", {score.excluded:,} excluded" if score.excluded else ""
    value += f", {score.unchecked:,} not checked in full" if score.unchecked else ""
    fill = next(fill for least, fill in _SHARE_FILLS if score.in_full / score.total >= least)
    return Badge(one_line(label, 40), value, fill)


def profile_badges(report: Report) -> dict[str, Badge]:
    """One for each earned profile. All its cases ran, so the run may have left out others."""
    badges = {}
    for name in profiles.awarded(report):
        notes = [*profiles.bounds(report, name), profiles.traits(report)]
        badges[name] = Badge(
            _label(report, report.spec),
            one_line(name, 40),
            profiles.details(report, name).colour,
            tuple(one_line(capitalised(note), 1000) for note in notes if note),
        )
    return badges


def _label(report: Report, spec: str) -> str:
    return f"graphtck {report.suite} {one_line(spec, 20)}"


def _tier_badge(report: Report, score: Score) -> Badge:
    """The tier of the newest specification at which one is earned."""
    tiers = ((report.spec, report.tier), *sorted(report.tiers.items(), reverse=True))
    spec, tier = next(((s, t) for s, t in tiers if report.rung(t)), (report.spec, None))
    label = _label(report, spec)
    if rung := report.rung(tier):
        return Badge(label, one_line(rung.name, 20).title(), rung.colour)
    return Badge(label, f"no tier, {score.in_full} of {score.total}", _SHARE_FILLS[-1][1])


def render_badge(badge: Badge, report: Report, *, generator: str) -> str:
    left, right = _width(badge.label), _width(badge.value)
    columns = int((left + right - 2 * _PADDING) / _NOTE_CHARACTER)
    lines = [line for note in badge.notes for line in textwrap.wrap(note, columns)]
    return render(
        "badge.svg",
        badge=badge,
        about=f"{report.subject}, judged by graphtck {report.graphtck}".strip(),
        left=left,
        right=right,
        notes=[(line, round(len(line) * _NOTE_CHARACTER)) for line in lines],
        height=20 + (13 * len(lines) + 5 if lines else 0),
        padding=_PADDING,
        generator=generator,
    )


def _width(text: str) -> int:
    """Near enough for 11-pixel Verdana; the template stretches the text to fit."""
    narrow, wide = " .,:;fijlrt()", "mwMW%"
    pixels = sum(3.9 if c in narrow else 10.8 if c in wide else 7.0 for c in text)
    return round(pixels) + 2 * _PADDING
