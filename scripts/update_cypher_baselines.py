#!/usr/bin/env python3
"""Runs the Cypher suite on third-party engines, and rewrites what records the results.

    python scripts/update_cypher_baselines.py [ENGINE...] [--part PART]... [--reports DIR [--new]]

That is the engine's baseline for each part, its counts in baselines/engines.json, and the tables
in docs/engines.md. Run it with the Python that `scripts/engine_servers.py install` makes, or with
any that has the engine's extra. Every server is a temporary one of this script's own, and Neo4j's
needs Java and Maven.
"""

import argparse
import hashlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Collection
from functools import cache
from pathlib import Path

import engine_scores
from measured_engines import ENGINES, Engine, add_engines_argument
from neo4j_server import ServerError

from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.errors import GraphTCKError, UnavailableError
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
    """By id, a digest of what a case does and expects. It outlives a change of the id."""
    shipped = [] if part == "kit" else [part]
    found = {}
    for case in load_catalogue(shipped=shipped, main=not shipped).cases:
        content = case.actions, [(check.answer, check.effects) for check in case.checks]
        found[case.id] = hashlib.sha256(ascii(content).encode()).hexdigest()
    return found


def run(engine: Engine, part: str, ids: Collection[str], args: argparse.Namespace) -> Report:
    """The report on those cases of the part."""
    python = args.graphqlite_python if engine.name == "graphqlite" else sys.executable
    path = args.reports / f"{engine.name}-{part}.new"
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
    path = args.reports / f"{engine.name}-{part}.json"
    beside = path.with_suffix(".digests")
    known: dict[str, Case] = {}
    if args.new and beside.exists():
        earlier = json.loads(beside.read_text())
        known = {earlier[case.id]: case for case in load_report(path).cases if case.judged}
    now = digests(part)
    # At least one case runs, for a report that lists them all.
    new = [case_id for case_id, digest in now.items() if digest not in known] or [min(now)]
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


def update(engine: Engine, part: str, args: argparse.Namespace) -> None:
    report = results(engine, part, args)
    for case in report.cases:
        case.message = (
            case.outcome if part == "cypher5" else one_line(case.message, REASON_CHARACTERS)
        )
    engine.baseline(part).parent.mkdir(exist_ok=True)
    apply_gate(report, baseline_path=engine.baseline(part), update=True)
    engine_scores.record(engine.name, report)
    print(f"{engine.title}, {part}:", *report.gate.notes, flush=True)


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
                    update(engine, part, args)
                except (GraphTCKError, ServerError) as error:
                    print(error, file=sys.stderr)
                    failed.append(f"{engine.name} ({part})")
    if failed:
        print(f"Not updated: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
