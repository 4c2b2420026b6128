#!/usr/bin/env python3
"""Runs the whole openCypher TCK on third-party engines, and rewrites what records the results.

    python scripts/update_cypher_baselines.py [ENGINE...] [--reports DIR] [--lanes N]

That is baselines/ENGINE.toml and the engine's blocks in docs/engines.md. Each engine needs its
extra. Neo4j is a server of this script's own, which needs Java and Maven. graphqlite needs a
Python whose sqlite3 loads extensions: name one that has graphtck with --graphqlite-python.
"""

import argparse
import os
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

from neo4j_server import temporary_server

ROOT = Path(__file__).resolve().parents[1]
ENGINES = ("neo4j", "graphforge", "ocg", "arcadedb", "graphqlite")
# Far above the slowest case, so that a busy machine records no time-out.
TIMEOUT_SECONDS = 120


def update(engine: str, args: argparse.Namespace) -> bool:
    python = args.graphqlite_python if engine == "graphqlite" else sys.executable
    words = [python, "-m", "graphtck", "cypher", "--no-config", "--timeout", TIMEOUT_SECONDS]
    words += ["--baseline", ROOT / "baselines" / f"{engine}.toml", "--update-baseline"]
    words += ["--docs", ROOT / "docs" / "engines.md"]
    words += ["--json", args.reports / f"{engine}.json"] if args.reports else []
    words += ["--lanes", args.lanes] if args.lanes else []
    with temporary_server() if engine == "neo4j" else nullcontext({}) as variables:
        command = [*map(str, words), "--engine", variables.get("NEO4J_URI", engine)]
        return subprocess.run(command, env={**os.environ, **variables}).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("engines", nargs="*", metavar="ENGINE", help=f"of {', '.join(ENGINES)}")
    parser.add_argument("--reports", type=Path, metavar="DIR", help="keep the JSON reports here")
    parser.add_argument("--lanes", type=int, metavar="N")
    parser.add_argument("--graphqlite-python", default=sys.executable, metavar="PYTHON")
    args = parser.parse_args()
    if unknown := set(args.engines) - set(ENGINES):
        parser.error(f"there is no engine {min(unknown)}: choose from {', '.join(ENGINES)}")
    failed = [engine for engine in args.engines or ENGINES if not update(engine, args)]
    if failed:
        print(f"Not updated: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
