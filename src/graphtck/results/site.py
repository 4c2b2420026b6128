"""A static scoreboard: a matrix of implementations by area, and a page and badges for each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from graphtck.errors import UsageError
from graphtck.results import profiles, summary
from graphtck.results.badge import Badge, badge_for, profile_badges, render_badge
from graphtck.results.html import render_html
from graphtck.results.jsonfile import render_json
from graphtck.results.report import Report, Section, Status
from graphtck.results.templating import render
from graphtck.support.files import write_text

GENERATOR = "graphtck site"
"""Marks the files that a later build may replace or remove."""


@dataclass(frozen=True)
class Score:
    """How one part of a suite went, for the ranking."""

    in_full: int = 0
    """The passes with nothing left unchecked."""
    unchecked: int = 0
    tally: summary.Tally = field(default_factory=summary.Tally)


@dataclass(frozen=True)
class Entry:
    """One report's place on the scoreboard. Its paths are relative to the site."""

    report: Report
    slug: str
    claim: Badge | None
    tally: summary.Tally
    areas: dict[str, summary.Tally]

    @cached_property
    def scores(self) -> dict[str, Score]:
        """Of each part in which a case was judged. The main set is the part without a name."""
        scores = {}
        for part in {case.part for case in self.report.cases if case.judged}:
            cases = [case for case in self.report.cases if case.part == part]
            tally = summary.Tally.of(cases)
            unchecked = sum(c.status is Status.PASSED and bool(c.unchecked) for c in cases)
            scores[part] = Score(tally.passed - unchecked, unchecked, tally)
        return scores

    @property
    def page(self) -> str:
        return f"{self.slug}.html"

    @property
    def data(self) -> str:
        return f"data/{self.slug}.json"

    @property
    def badge(self) -> str:
        return f"badges/{self.slug}.svg" if self.claim else ""

    @property
    def badges(self) -> dict[str, Badge]:
        """All of them, by path. No subject's slug holds two hyphens before a letter."""
        found = {self.badge: self.claim} if self.claim else {}
        for name, badge in profile_badges(self.report).items():
            found[f"badges/{self.slug}--{_slug(name)}.svg"] = badge
        return found

    @property
    def shown_badges(self) -> dict[str, Badge]:
        """Where profiles lead, without the one that says there is no tier."""
        hidden = self.badge if self.report.profiles_lead else ""
        return {path: badge for path, badge in self.badges.items() if path != hidden}


def build_site(
    reports: Sequence[Report], folder: Path, *, title: str, notes: Sequence[str] = ()
) -> list[Entry]:
    """Write the site, and remove what an earlier build left. Raises `UsageError`."""
    entries = [
        Entry(report, slug, badge_for(report), summary.main_tally(report), summary.by_area(report))
        for report, slug in zip(reports, _slugs(reports), strict=True)
    ]
    contents = {folder / name: text for entry in entries for name, text in _files(entry)}
    contents[folder / "index.html"] = render(
        "index.html",
        title=title,
        boards=list(_boards(entries)),
        notes=notes,
        profiles=profiles,
        summary=summary,
        generator=GENERATOR,
    )
    earlier = _earlier_files(folder)
    for path in contents:
        if path.exists() and path not in earlier:
            raise UsageError(f"{path} was not written by {GENERATOR}. Name another --out folder.")
    for path, text in contents.items():
        write_text(path, text)
    # A badge that is no longer earned must not stay published.
    for path in earlier - contents.keys():
        path.unlink(missing_ok=True)
    return entries


def _files(entry: Entry) -> Iterator[tuple[str, str]]:
    yield entry.page, render_html(entry.report, entry=entry, generator=GENERATOR)
    yield entry.data, render_json(entry.report)
    for path, badge in entry.badges.items():
        yield path, render_badge(badge, entry.report, generator=GENERATOR)


def _earlier_files(folder: Path) -> set[Path]:
    pages = [path for path in folder.glob("*.html") if _is_ours(path)]
    badges = [path for path in folder.glob("badges/*.svg") if _is_ours(path)]
    return {*pages, *badges, *(folder / "data" / f"{page.stem}.json" for page in pages)}


def _is_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(4096).decode(errors="replace")
    except OSError:
        return False
    return f'"generator" content="{GENERATOR}"' in head or f"<metadata>{GENERATOR}<" in head


def _slugs(reports: Sequence[Report]) -> list[str]:
    """A version is added only where names clash, so that a badge keeps its address."""
    plain = [_slug(f"{report.suite} {report.subject.name}") for report in reports]
    uses = Counter(plain)
    slugs: list[str] = []
    for slug, report in zip(plain, reports, strict=True):
        stem = slug if uses[slug] == 1 else _slug(f"{report.suite} {report.subject}")
        candidates = (stem, *(f"{stem}-{number}" for number in range(2, len(reports) + 1)))
        slugs.append(next(candidate for candidate in candidates if candidate not in slugs))
    return slugs


def _slug(text: str) -> str:
    spelled = re.sub(r"\b([cf])#", r"\1sharp", text.lower())
    return "-".join(re.findall(r"[a-z0-9]+(?:\.[0-9]+)*", spelled))[:100]


def _boards(entries: list[Entry]) -> Iterator[dict[str, object]]:
    """One for each version of each suite: results under different ones do not compare."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(summary.specification(entry.report), []).append(entry)
    for title, group in groups.items():
        # Where there are tiers or profiles, those rank. Otherwise each part does, in this order.
        claims = any(entry.report.ladder or entry.report.profiles for entry in group)
        parts = [] if claims else sorted({part for entry in group for part in entry.scores})
        group.sort(key=partial(_standing, parts))
        holders = Counter(name for entry in group for name in entry.report.profiles)
        judged = sum(bool(entry.report.profiles) for entry in group)
        yield {
            "title": title,
            "entries": group,
            "parts": parts,
            "profiles": [name for name, n in holders.items() if n == judged],
            "has_others": any(n < judged for n in holders.values()),
            "area_word": group[0].report.area_word,
            "areas": list(dict.fromkeys(area for entry in group for area in entry.areas)),
            "choices": _choices([entry.report for entry in group]),
        }


def _standing(parts: list[str], entry: Entry) -> tuple[int, ...]:
    rung = entry.report.rung(entry.report.tier)
    height = entry.report.ladder.index(rung) if rung else -1
    earned = len(profiles.standing(entry.report, profiles.EARNED))
    decided = entry.claim or (entry.report.profiles_lead and not entry.report.stopped)
    in_full = (-entry.scores.get(part, Score()).in_full for part in parts)
    return not decided, -height, -earned, *in_full, -entry.tally.passed


def _choices(reports: list[Report]) -> Section:
    topics = sorted({topic for report in reports for topic in report.choices})
    return Section(
        key="choices",
        title="Open choices",
        columns=["Topic", *(str(report.subject) for report in reports)],
        rows=[[topic, *(report.choices.get(topic, "–") for report in reports)] for topic in topics],
    )
