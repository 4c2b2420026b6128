"""What a run may claim in public, as SVG badges."""

import textwrap
from dataclasses import dataclass

from graphtck.results import profiles
from graphtck.results.report import Report
from graphtck.results.summary import Tally, specification
from graphtck.results.templating import render
from graphtck.results.text import one_line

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
    """None for a partial run, which can claim nothing."""
    tally = Tally.of(report.main_cases)
    if report.partial or not tally.judged:
        return None
    if report.ladder:
        return _tier_badge(report, tally)
    # Excluding cases raises the share, so the badge says how many were.
    excluded = f", {tally.excluded:,} excluded" if tally.excluded else ""
    fill = next(fill for least, fill in _SHARE_FILLS if tally.passed / tally.total >= least)
    label = one_line(specification(report), 40)
    return Badge(label, f"{tally.share} of {tally.total:,}{excluded}", fill)


def profile_badges(report: Report) -> dict[str, Badge]:
    """One for each earned profile. All its cases ran, so the run may have left out others."""
    badges = {}
    for name in profiles.awarded(report):
        notes = [*profiles.bounds(report, name), profiles.traits(report)]
        badges[name] = Badge(
            _label(report, report.spec),
            one_line(name, 40),
            profiles.details(report, name).colour,
            tuple(one_line(note[:1].upper() + note[1:], 1000) for note in notes if note),
        )
    return badges


def _label(report: Report, spec: str) -> str:
    return f"graphtck {report.suite} {one_line(spec, 20)}"


def _tier_badge(report: Report, tally: Tally) -> Badge:
    """The tier of the newest specification at which one is earned."""
    tiers = ((report.spec, report.tier), *sorted(report.tiers.items(), reverse=True))
    spec, tier = next(((s, t) for s, t in tiers if report.rung(t)), (report.spec, None))
    label = _label(report, spec)
    if rung := report.rung(tier):
        return Badge(label, one_line(rung.name, 20).title(), rung.colour)
    return Badge(label, f"no tier, {tally.passed} of {tally.total}", _SHARE_FILLS[-1][1])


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
