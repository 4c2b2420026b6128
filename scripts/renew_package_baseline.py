#!/usr/bin/env python3
"""Judges neo4j-agent-memory on a Neo4j of this script's own, and renews its baseline.

Entries that still hold keep their reasons. A new one starts with `auto:`, and the script exits 1
until its reason names a fault that tests/neo4j/test_package_faults.py shows by a direct call.
Further arguments go to `graphtck memory`, such as --only, or --html to keep the report.
"""

import os
import subprocess
import sys
from pathlib import Path

from neo4j_server import ServerError, temporary_server

from graphtck.results.baseline import GENERATED, load_baseline

ROOT = Path(__file__).resolve().parents[1]
BASELINE = ROOT / "baselines" / "neo4j-agent-memory.toml"


def judge(variables: dict[str, str], more: list[str]) -> int:
    command = [sys.executable, "-m", "graphtck", "memory", "--adapter", "neo4j-agent-memory"]
    command += ["--graph", variables["NEO4J_URI"], "--timeout", "300"]
    command += ["--baseline", str(BASELINE), "--update-baseline", *more]
    return subprocess.call(command, env=os.environ | variables)


def main() -> int:
    if {"-h", "--help"} & set(sys.argv):
        print(__doc__)
        return 0
    try:
        with temporary_server() as variables:
            status = judge(variables, sys.argv[1:])
    except ServerError as error:
        print(error, file=sys.stderr)
        return 2
    if status:
        return status
    entries = load_baseline(BASELINE, "memory").entries
    unexplained = [id_ for id_, entry in entries.items() if entry.reason.startswith(GENERATED)]
    if unexplained:
        print(f"Give these a reason in {BASELINE.name}: {', '.join(unexplained)}", file=sys.stderr)
    return 1 if unexplained else 0


if __name__ == "__main__":
    sys.exit(main())
