#!/usr/bin/env python3
"""Confirms every expected result of the part `cypher5` on a real Neo4j, and lists the exceptions.

    python scripts/confirm_cypher5.py [ID_OR_GLOB...] [--dir DIR] [--cache FILE]

An exception needs an entry in baselines/neo4j.toml with a reason that is not generated. The exit
code is 1 for a case that fails without one, and for an entry whose case passes. The server is this
script's own, which needs Java and Maven.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from case_digest import digest
from neo4j_server import Server, ServerError, temporary_server, version

from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.errors import UsageError
from graphtck.results.baseline import GENERATED, load_baseline
from graphtck.results.jsonfile import load_report
from graphtck.results.report import Case, Status
from graphtck.results.selection import select

BASELINE = Path(__file__).resolve().parents[1] / "baselines" / "neo4j.toml"
# Far above the slowest case, so that a busy machine records no time-out.
TIMEOUT_SECONDS = 120


@contextmanager
def server(folder: Path | None) -> Iterator[dict[str, str]]:
    if folder is None:
        with temporary_server() as variables:
            yield variables
    else:
        kept = Server(folder)
        kept.start()
        yield kept.env


def judged(ids: Sequence[str], folder: Path | None) -> list[Case]:
    """What became of those that ran. The first Ctrl-C ends the run, and keeps its results."""
    with server(folder) as variables, tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        words = [sys.executable, "-m", "graphtck", "cypher", "--no-config", "--wipe"]
        words += ["--engine", variables["NEO4J_URI"], "--timeout", str(TIMEOUT_SECONDS)]
        words += ["--json", str(report), *(f"--only={case_id}" for case_id in ids)]
        with subprocess.Popen(words, env=os.environ | variables, stdout=subprocess.DEVNULL) as run:
            try:
                run.wait()
            except KeyboardInterrupt:
                run.wait()
        return [case for case in load_report(report).cases if case.judged]


def confirm(patterns: Sequence[str], folder: Path | None, cache: Path | None) -> bool:
    catalogue = load_catalogue(shipped=["cypher5"], main=False)
    chosen = set(select((case.id for case in catalogue.listings), patterns))
    cases = catalogue.load([case for case in catalogue.listings if case.id in chosen])
    digests = {case.id: digest(case, version()) for case in cases}
    known = set(cache.read_text("ascii").split()) if cache and cache.exists() else set()
    pending = [case_id for case_id in digests if digests[case_id] not in known]
    print(f"Running {len(pending):,} of {len(cases):,} cases on Neo4j {version()}.", flush=True)
    results = judged(pending, folder) if pending else []
    passed = {case.id for case in results if case.status is Status.PASSED}
    if cache:
        with cache.open("a", encoding="ascii") as file:
            file.writelines(f"{digests[case_id]}\n" for case_id in passed)
    confirmed = (chosen - set(pending)) | passed
    entries = load_baseline(BASELINE, "cypher").entries
    reasons = {i: e.reason for i, e in entries.items() if not e.reason.startswith(GENERATED)}
    failed = [case for case in results if case.id not in passed]
    for case in failed:
        if case.id in reasons:
            print(f"\nException: {case.id}: {reasons[case.id]}")
        else:
            print(f"\nNOT CONFIRMED: {case.id} ({case.outcome})", case.statement, sep="\n")
            print(case.message, *case.diff, sep="\n")
    stale = sorted(confirmed & set(entries))
    for case_id in stale:
        print(f"\nSTALE: {case_id} passes. Take it out of {BASELINE.name}.")
    excepted = sum(case.id in reasons for case in failed)
    rest = len(cases) - len(confirmed) - excepted
    print(f"\nConfirmed {len(confirmed):,}; exceptions {excepted:,}; not confirmed {rest:,}.")
    return not (rest or stale)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("only", nargs="*", metavar="ID_OR_GLOB", help="only these cases")
    parser.add_argument(
        "--dir",
        type=Path,
        help="erase and use the server of neo4j_server.py in this folder, and leave it running",
    )
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="FILE",
        help="note each confirmed case here, and pass over it until it changes",
    )
    args = parser.parse_args()
    try:
        return 0 if confirm(args.only, args.dir, args.cache) else 1
    except (UsageError, ServerError, OSError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
