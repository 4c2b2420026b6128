#!/usr/bin/env python3
"""Runs the Cypher suite on third-party engines, and rewrites what records the results.

    python scripts/update_cypher_baselines.py [ENGINE...] [--part PART]... [--reports DIR [--new]]

That is the engine's baselines, its counts in baselines/engines.json, and the tables in
docs/engines/engines.md. Run it with the Python that `scripts/engine_servers.py install` makes, or
with any that has the engine's extra. Every server is a temporary one of this script's own.

Neo4j needs Java and Maven. It does not run cypher5 here: its counts are read from its baseline,
which confirm_cypher5.py holds to the server.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Collection
from functools import cache
from pathlib import Path

import engine_scores
from case_digest import digest
from measured_engines import ENGINES, Engine, add_engines_argument
from neo4j_server import ServerError, version

from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.errors import GraphTCKError, UnavailableError
from graphtck.results.baseline import load_baseline
from graphtck.results.gate import apply_gate
from graphtck.results.jsonfile import load_report, render_json
from graphtck.results.report import Case, Report
from graphtck.results.text import one_line

SHORT_SECONDS = 20
PARTS = ("kit", "supplement", "cypher5")
# Baselines of thousands of entries stay small. A run with --details tells the rest.
REASON_CHARACTERS = 44


@cache
def digests(part: str) -> dict[str, str]:
    shipped = [] if part == "kit" else [part]
    cases = load_catalogue(shipped=shipped, main=not shipped).cases
    return {case.id: digest(case) for case in cases}


def run(engine: Engine, part: str, ids: Collection[str], args: argparse.Namespace) -> Report:
    """The report on those cases of the part."""
    python = args.graphqlite_python if engine.name == "graphqlite" else sys.executable
    path = engine.report(args.reports, part).with_suffix(".new")
    path.unlink(missing_ok=True)
    command = [python, "-m", "graphtck", "cypher", "--no-config", "--json", path]
    command += ["--timeout", engine.timeout_seconds if part == "kit" else SHORT_SECONDS]
    command += ["--lanes", args.lanes] if args.lanes else []
    whole = [] if part == "kit" else [part]
    command += [f"--only={name}" for name in (whole if len(ids) == len(digests(part)) else ids)]
    with engine.running() as words:
        subprocess.run([*map(str, command), *words], stdout=subprocess.DEVNULL)
    report = load_report(path)
    path.unlink()
    return report


def results(engine: Engine, part: str, args: argparse.Namespace) -> Report:
    """The report on the whole part. With --new, a case that has a result already keeps it."""
    path = engine.report(args.reports, part)
    beside = path.with_suffix(".digests")
    known: dict[str, Case] = {}
    if args.new and beside.exists():
        earlier = json.loads(beside.read_text())
        known = {earlier[case.id]: case for case in load_report(path).cases if case.judged}
    now = digests(part)
    # At least one case runs, for a report that lists them all.
    new = [case_id for case_id in now if now[case_id] not in known] or [min(now)]
    report = run(engine, part, new, args)
    for index, case in enumerate(report.cases):
        if not case.judged and (old := known.get(now[case.id])):
            report.cases[index] = old.model_copy(update={"id": case.id, "part": case.part})
    if known:
        report.verdict, report.sections = "", []  # They were those of the new cases alone.
    path.write_text(render_json(report), encoding="utf-8")
    beside.write_text(json.dumps(now))
    if report.stopped:
        raise UnavailableError(report.stopped)
    return report


def confirmed(baseline: Path) -> list[Case]:
    """The cases of cypher5, each a pass unless the baseline lists it."""
    outcomes = {i: entry.outcome for i, entry in load_baseline(baseline, "cypher").entries.items()}
    listings = load_catalogue(shipped=["cypher5"], main=False).listings
    return [Case(id=c.id, part=c.part, outcome=outcomes.get(c.id, "pass")) for c in listings]


def update(engine: Engine, part: str, args: argparse.Namespace) -> str:
    """Returns what it did."""
    baseline = engine.baseline(part)
    if baseline and part == "cypher5":
        engine_scores.record(engine.name, engine_scores.counts(confirmed(baseline)), version())
        return f"Counted from {baseline.name}."
    report = results(engine, part, args)
    engine_scores.record(engine.name, engine_scores.counts(report.cases), report.subject.version)
    if not baseline:
        return "Counted."
    for case in report.cases:
        case.message = one_line(case.message, REASON_CHARACTERS)
    apply_gate(report, baseline_path=baseline, update=True)
    return " ".join(report.gate.notes)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_engines_argument(parser)
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all of them")
    parser.add_argument("--reports", type=Path, metavar="DIR", help="keep the JSON reports here")
    parser.add_argument(
        "--new", action="store_true", help="run only the cases that those reports lack"
    )
    parser.add_argument("--lanes", type=int, metavar="N")
    parser.add_argument("--graphqlite-python", default=sys.executable, metavar="PYTHON")
    args = parser.parse_args()
    if args.new and not args.reports:
        parser.error("--new needs the --reports of an earlier run")
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        args.reports = args.reports or Path(folder)
        args.reports.mkdir(parents=True, exist_ok=True)
        for engine in args.engines or ENGINES.values():
            for part in args.part or PARTS:
                try:
                    print(f"{engine.title}, {part}: {update(engine, part, args)}", flush=True)
                except (GraphTCKError, ServerError) as error:
                    print(error, file=sys.stderr)
                    failed.append(f"{engine.name} ({part})")
    if failed:
        print(f"Not updated: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
