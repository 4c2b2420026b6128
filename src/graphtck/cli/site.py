"""`graphtck site REPORTS...`."""

import argparse
from pathlib import Path

from graphtck.results.jsonfile import load_report
from graphtck.results.site import build_site
from graphtck.results.terminal import Terminal
from graphtck.results.text import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reports", nargs="+", type=Path, metavar="REPORT", help="a JSON report")
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        default=Path("site"),
        metavar="DIR",
        help="the folder to write (default: %(default)s)",
    )
    parser.add_argument("--title", default="Conformance scoreboard", help="the site's heading")
    parser.add_argument(
        "--note", action="append", default=[], metavar="TEXT", help="a line for the site's foot"
    )


def run(args: argparse.Namespace) -> int:
    reports = [load_report(path) for path in dict.fromkeys(args.reports)]
    out = Terminal()
    for entry in build_site(reports, args.out, title=args.title, notes=args.note):
        badge = (
            f"{args.out / entry.badge} ({entry.claim})"
            if entry.claim
            else "no badge, as the run was partial. A run of the whole suite gets one."
        )
        out.line((one_line(str(entry.report.subject)), "bold"), f": {badge}")
    out.line(f"Wrote {args.out / 'index.html'}.")
    return 0
