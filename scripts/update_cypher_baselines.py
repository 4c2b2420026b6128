#!/usr/bin/env python3
"""Runs the Cypher suite on third-party engines, and rewrites what records the results.

    python scripts/update_cypher_baselines.py [ENGINE...] [--part PART]... [--reports DIR]

That is the engine's baseline for each part, its counts in baselines/engines.json, and the tables
in docs/engines.md. Run it with the Python that `scripts/engine_servers.py install` makes, or with
any that has the engine's extra. Every server is a temporary one of this script's own, and Neo4j's
needs Java and Maven.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import engine_scores
from measured_engines import ENGINES, Engine, add_engines_argument
from neo4j_server import ServerError

from graphtck.results.baseline import GENERATED
from graphtck.results.jsonfile import load_report

PARTS = {"kit": [], "supplement": ["--only", "supplement"], "cypher5": ["--only", "cypher5"]}
# Thousands of entries stay small. A run with --details tells the rest.
_LONG_REASON = re.compile(
    rf'(reason = "{GENERATED}(?:\\u....|\\[^u]|[^"\\]){{40}})(?:\\.|[^"\\])+"'
)


def update(engine: Engine, part: str, words: list[str], args: argparse.Namespace) -> bool:
    python = args.graphqlite_python if engine.name == "graphqlite" else sys.executable
    baseline, path = engine.baseline(part), args.reports / f"{engine.name}-{part}.json"
    baseline.parent.mkdir(exist_ok=True)
    command = [python, "-m", "graphtck", "cypher", "--no-config", *words, *PARTS[part]]
    command += ["--timeout", engine.timeout_seconds, "--json", path]
    command += ["--baseline", baseline, "--update-baseline"]
    command += ["--lanes", args.lanes] if args.lanes else []
    if subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL).returncode:
        return False
    text = baseline.read_text(encoding="utf-8")
    baseline.write_text(_LONG_REASON.sub(r'\1…"', text), encoding="utf-8")
    report = load_report(path)
    print(f"{engine.title}: {report.verdict}", flush=True)
    engine_scores.record(engine.name, report)
    return True


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_engines_argument(parser)
    parser.add_argument("--part", action="append", choices=PARTS, help="default: all of them")
    parser.add_argument("--reports", type=Path, metavar="DIR", help="keep the JSON reports here")
    parser.add_argument("--lanes", type=int, metavar="N")
    parser.add_argument("--graphqlite-python", default=sys.executable, metavar="PYTHON")
    args = parser.parse_args()
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        args.reports = args.reports or Path(folder)
        for engine in args.engines or ENGINES.values():
            try:
                with engine.running() as words:
                    parts = [p for p in args.part or PARTS if not update(engine, p, words, args)]
                failed += [f"{engine.name} ({part})" for part in parts]
            except ServerError as error:
                print(error, file=sys.stderr)
                failed.append(engine.name)
    if failed:
        print(f"Not updated: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
