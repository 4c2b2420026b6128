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
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENGINES = ("neo4j", "graphforge", "ocg", "arcadedb", "graphqlite")
# Far above the slowest case, so that a busy machine records no time-out.
TIMEOUT_SECONDS = 120


@contextmanager
def reached(engine: str) -> Iterator[tuple[str, dict[str, str]]]:
    """What `--engine` calls it, and the variables that it needs."""
    if engine != "neo4j":
        yield engine, {}
        return
    from neo4j_server import Server

    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            yield server.uri, {**server.env, "NEO4J_DATABASE": ""}
        finally:
            server.stop(kill=True)


def update(engine: str, args: argparse.Namespace) -> bool:
    python = args.graphqlite_python if engine == "graphqlite" else sys.executable
    words = [python, "-m", "graphtck", "cypher", "--no-config", "--timeout", TIMEOUT_SECONDS]
    words += ["--baseline", ROOT / "baselines" / f"{engine}.toml", "--update-baseline"]
    words += ["--docs", ROOT / "docs" / "engines.md"]
    words += ["--json", args.reports / f"{engine}.json"] if args.reports else []
    words += ["--lanes", args.lanes] if args.lanes else []
    with reached(engine) as (reference, variables):
        command = [*map(str, words), "--engine", reference]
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
