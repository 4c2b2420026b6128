"""`graphtck explore --engine`: queries held to the reference engine, and pairs that must agree."""

import shlex
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from graphtck.cli import explore_pairs
from graphtck.cli.parsing import PATH, option, together, whole_number
from graphtck.cypher.explorer import Bench, Benches, Finding, FindingsFolder, PairSearch, Search
from graphtck.cypher.explorer.pairs.pair import Ending
from graphtck.cypher.judging.judge import Outcome
from graphtck.cypher.workers.isolation import open_engine
from graphtck.errors import UsageError
from graphtck.results.terminal import Terminal
from graphtck.results.text import one_line

DEFAULT_QUERIES = 1000
DEFAULT_PAIRS = 2000
_REFERENCE_TIMEOUT_SECONDS = 30
_QUERIES_SHARE = 1 / 3
"""Of the time, when pairs follow."""
_LISTED = 5

T = TypeVar("T")


_count = whole_number(0, 10**12, "a count")

options: Callable[[Any], Any] = together(
    option(
        "--queries",
        type=_count,
        metavar="N",
        help="with --engine: compare N queries with the reference engine (default: "
        f"{DEFAULT_QUERIES} and then pairs, or as many of both as fit in --seconds)",
    ),
    option(
        "--pairs",
        type=_count,
        metavar="N",
        help="with --engine: put N pairs of queries that must agree to the engine itself "
        f"(default: {DEFAULT_PAIRS}, or none with --queries)",
    ),
    option(
        "--extensions",
        is_flag=True,
        help="with --engine: go beyond openCypher 9, to what Neo4j 5 adds",
    ),
    option(
        "--shrink",
        type=_count,
        default=10,
        metavar="N",
        help="with --engine: shrink the first N differences, or of pairs N for each rewrite",
    ),
    option(
        "--findings",
        type=PATH,
        default="cypher-findings",
        metavar="DIR",
        help="with --engine: the kit that differences are written to, as scenarios",
    ),
)


def explore(
    engine_name: str,
    *,
    seed: int,
    seconds: float | None,
    timeout: float,
    wipe: bool,
    queries: int | None,
    pairs: int | None,
    extensions: bool,
    shrink: int,
    findings: Path,
) -> int:
    folder = FindingsFolder(findings, seed)
    if queries is None and pairs is None:
        both = True
        queries, pairs = (DEFAULT_QUERIES, DEFAULT_PAIRS) if seconds is None else (None, None)
    else:
        both = bool(queries and pairs)
        queries, pairs = queries or 0, pairs or 0
    with (
        open_engine(engine_name, timeout_seconds=timeout, wipe=wipe) as engine,
        open_engine("builtin", timeout_seconds=_REFERENCE_TIMEOUT_SECONDS) as reference,
    ):
        folder.subject = subject = one_line(f"{engine.name} {engine.version}")
        benches, began = Benches(Bench(engine), Bench(reference)), time.monotonic()
        search = Search(benches, seed=seed, extensions=extensions)
        pair_search = PairSearch(benches, _constructs, seed=seed, ask_reference=both)
        if queries != 0:
            Terminal().line(f"Comparing {subject} with the reference engine, seed {seed}.")
            share = seconds and seconds * (_QUERIES_SHARE if both else 1)
            _compare(search, search.run(queries=queries, seconds=share, shrinks=shrink), folder)
        if pairs != 0:
            if both:
                print()
            Terminal().line(f"Comparing {subject} with itself, seed {seed}.")
            left = seconds and seconds - (time.monotonic() - began)
            _pair(pair_search, pair_search.run(pairs=pairs, seconds=left, shrinks=shrink), folder)
    if folder.written:
        words = ["graphtck", "cypher", "--engine", engine_name, "--kit", str(findings)]
        print(f"\nTo run the {len(folder.written)} written as scenarios: {shlex.join(words)}")
    if search.differences or pair_search.differences:
        return 1
    if not search.outcomes[Outcome.PASS] and not pair_search.endings[Ending.AGREE]:
        advice = "Allow more --queries, --pairs or --seconds."
        why = "The engine refused every pair." if pair_search.endings else advice
        raise UsageError(f"No query could be compared. {why}")
    return 0


def _constructs(query: str) -> list[str]:
    from graphtck.engine.constructs import constructs_in

    return [each.name for each in constructs_in(query)]


def _counted(steps: Iterator[T]) -> Iterator[T]:
    for number, step in enumerate(steps, 1):
        yield step
        if sys.stderr.isatty():
            print(f"{number:,}\r", end="", file=sys.stderr)


def _compare(search: Search, steps: Iterator[Finding | None], folder: FindingsFolder) -> None:
    try:
        for finding in filter(None, _counted(steps)):
            _show(finding, folder)
    finally:
        if search.outcomes:
            _summarise(search)


def _pair(search: PairSearch, steps: Iterator[None], folder: FindingsFolder) -> None:
    try:
        for _ in _counted(steps):
            pass
    finally:
        # Until now a cause could still have found a smaller example.
        for number, cause in enumerate(search.causes.ranked(), 1):
            explore_pairs.show(number, cause, explore_pairs.save(cause, folder))
        if search.endings:
            for line in ("", *explore_pairs.summary(search)):
                Terminal().line(line)


def _show(finding: Finding, folder: FindingsFolder) -> None:
    verdict, case = finding.verdict, finding.case
    path = folder.write(
        "A difference from the reference engine",
        f"query {finding.number}",
        f"{verdict.outcome}: {verdict.reason}",
        {"The engine agrees with the reference": case},
    )
    out = Terminal()
    out.line("")
    out.line(f"Query {finding.number}: {verdict.outcome}: {verdict.reason}")
    lines = [f"{query};" for query in case.queries]
    for line in "\n".join([*lines, *verdict.diff, f"written to {path}"]).split("\n"):
        out.line(f"  {line}")


def _summarise(search: Search) -> None:
    total = search.outcomes.total()
    print(
        f"\n{total:,} queries: {search.outcomes[Outcome.PASS]:,} agree, "
        f"{search.differences:,} differ, {search.outcomes[Outcome.MISSING]:,} unsupported. "
        f"{search.with_rows / total:.0%} returned rows."
    )
    agreed = (Outcome.PASS, Outcome.MISSING)
    _rank(
        "Differences", Counter({str(k): n for k, n in search.outcomes.items() if k not in agreed})
    )
    if search.not_repeated:
        print(f"Did not repeat on a fresh graph: {search.not_repeated:,}.")
    _rank("Unsupported", search.missing)
    _rank("Left out", search.skipped)
    coverage = {"Clauses": search.coverage.clauses, "Functions": search.coverage.functions}
    for name, counts in coverage.items():
        unseen = [feature for feature, count in counts.items() if not count]
        gaps = f" Not compared: {', '.join(unseen)}." if unseen else ""
        print(f"{name}: {len(counts) - len(unseen)} of {len(counts)}.{gaps}")


def _rank(heading: str, counts: Counter[str]) -> None:
    if counts:
        listed = "; ".join(f"{name} ({count:,})" for name, count in counts.most_common(_LISTED))
        more = f"; and {len(counts) - _LISTED} more" if len(counts) > _LISTED else ""
        Terminal().line(f"{heading}: {listed}{more}.")
