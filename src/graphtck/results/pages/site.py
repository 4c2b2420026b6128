"""Writes a static scoreboard: an index, and a page, data and badges for each report."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from graphtck.errors import UsageError
from graphtck.results import profiles, summary
from graphtck.results.jsonfile import load_report, render_json
from graphtck.results.pages.addresses import Owner
from graphtck.results.pages.badge import render_badge
from graphtck.results.pages.boards import boards_of
from graphtck.results.pages.entries import Entry, badge_path, entries_of
from graphtck.results.pages.html import render_html
from graphtck.results.pages.templating import render
from graphtck.results.report import Report
from graphtck.support.files import write_text

GENERATOR = "graphtck site"
"""Marks the files that a later build may replace or remove."""


@dataclass(frozen=True)
class Check:
    """The result of a `graphtck check`, ready for the site."""

    slug: str
    name: str
    report: object
    """What the macros of `check_engines.html` take."""
    html: str
    json: str


def build_site(
    reports: Sequence[Report],
    folder: Path,
    *,
    title: str,
    notes: Sequence[str] = (),
    checks: Sequence[Check] = (),
) -> list[Entry]:
    """Write the site, and remove what an earlier build left. Raises `UsageError`."""
    earlier = _earlier_files(folder)
    entries = entries_of(reports, dict(_owners(earlier)))
    contents = {folder / name: text for entry in entries for name, text in _files(entry)}
    for check in checks:
        contents[folder / f"{check.slug}.html"] = check.html
        contents[folder / f"data/{check.slug}.json"] = check.json
    contents[folder / "index.html"] = render(
        "index.html",
        title=title,
        boards=boards_of(entries),
        checks=checks,
        notes=notes,
        profiles=profiles,
        summary=summary,
        generator=GENERATOR,
    )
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
    page = render_html(entry.report, entry=entry, generator=GENERATOR)
    data = render_json(entry.report)
    for slug in entry.slugs:
        yield f"{slug}.html", page
        yield f"data/{slug}.json", data
    for ending, badge in entry.earned.items():
        image = render_badge(badge, entry.report, generator=GENERATOR)
        paths = [badge_path(slug, ending) for slug in entry.slugs]
        for path in filter(None, (*paths, entry.lent.get(ending))):
            yield path, image


def _earlier_files(folder: Path) -> set[Path]:
    pages = [path for path in folder.glob("*.html") if _is_ours(path)]
    badges = [path for path in folder.glob("badges/*.svg") if _is_ours(path)]
    return {*pages, *badges, *(folder / "data" / f"{page.stem}.json" for page in pages)}


def _owners(earlier: set[Path]) -> Iterator[tuple[str, Owner]]:
    for path in sorted(path for path in earlier if path.suffix == ".json"):
        with suppress(UsageError):  # The index has no data, and a check's is no report.
            yield path.stem, Owner.of(load_report(path))


def _is_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(4096).decode(errors="replace")
    except OSError:
        return False
    return f'"generator" content="{GENERATOR}"' in head or f"<metadata>{GENERATOR}<" in head
