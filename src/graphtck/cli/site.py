"""`graphtck site REPORTS...`."""

from collections.abc import Sequence
from pathlib import Path

import click

from graphtck.cli.parsing import PATH, command, option
from graphtck.errors import UsageError
from graphtck.porting import report as porting
from graphtck.porting.rendering import render_html
from graphtck.results.jsonfile import parse, report_from
from graphtck.results.pages.addresses import slug
from graphtck.results.pages.site import GENERATOR, Check, build_site
from graphtck.results.report import Report
from graphtck.results.terminal import Terminal

_PARTIAL = "no badge, as the run was partial. A run of the whole suite gets one."
_NO_PROFILE = "no badge, as the run earned no profile or stopped early."


@command("site")
@click.argument("files", nargs=-1, required=True, type=PATH, metavar="REPORT...")
@option("-o", "--out", "folder", type=PATH, default="site", metavar="DIR", help="what to write")
@option("--title", default="Conformance scoreboard", help="the site's heading")
@option("--note", "notes", multiple=True, help="a line for the site's foot")
def run(files: Sequence[Path], folder: Path, title: str, notes: Sequence[str]) -> int:
    """Build a scoreboard and badges from the JSON reports of the suites and of `check`."""
    reports, checks = _read(files)
    out = Terminal()
    for entry in build_site(reports, folder, title=title, notes=notes, checks=checks):
        badges = [f"{folder / path} ({badge})" for path, badge in entry.badges.items()]
        for line in badges or [_NO_PROFILE if entry.report.profiles_lead else _PARTIAL]:
            out.line((str(entry.report.subject), "bold"), f": {line}")
    out.line(f"Wrote {folder / 'index.html'}.")
    return 0


def _read(files: Sequence[Path]) -> tuple[list[Report], list[Check]]:
    reports: list[Report] = []
    checks: dict[str, Check] = {}
    for path in dict.fromkeys(files):
        data = parse(path)
        if not (isinstance(data, dict) and data.get("kind") == porting.KIND):
            reports.append(report_from(data, path))
            continue
        found, address = porting.from_json(data, path), f"check--{slug(path.stem)}"
        if address in checks:
            raise UsageError(f"Two checks would be published as {address}.html. Rename {path}.")
        page = render_html(found, generator=GENERATOR)
        checks[address] = Check(address, path.stem, found, page, found.to_json())
    return reports, list(checks.values())
