"""`graphtck diff A.json B.json`."""

from pathlib import Path

import click

from graphtck.cli.parsing import PATH, command, option
from graphtck.errors import UsageError
from graphtck.results.causes import LEADING
from graphtck.results.diff import diff_reports
from graphtck.results.jsonfile import load_report
from graphtck.results.markdown import render_sections
from graphtck.results.terminal import ROWS, Terminal
from graphtck.support.files import write_text

_UNCOMPARED_ROWS = 5


@command("diff")
@click.argument("a", type=PATH, metavar="A.json")
@click.argument("b", type=PATH, metavar="B.json")
@option("--details", is_flag=True, help="list every difference")
@option("--markdown", type=PATH, metavar="FILE", help="also write Markdown")
def run(a: Path, b: Path, details: bool, markdown: Path | None) -> int:
    """Compare two reports: an earlier run and a later one, or two subjects.

    Exits 1 if a case passes in A and does not pass in B, or if B misses a profile that A earns.
    """
    difference = diff_reports(load_report(a), load_report(b))
    if markdown:
        if markdown.resolve() in (a.resolve(), b.resolve()):
            raise UsageError(f"--markdown would overwrite the report {markdown}.")
        write_text(markdown, render_sections(difference.verdict, difference.sections))
    out = Terminal()
    rows = LEADING if difference.has_causes else ROWS
    for section in difference.sections:
        limit = _UNCOMPARED_ROWS if section.detail else rows
        out.section(section, None if details else limit)
    out.heading(difference.verdict, "bold red" if difference.regressed else "bold green")
    return int(difference.regressed)
