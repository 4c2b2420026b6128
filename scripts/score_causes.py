"""Scores the grouping into causes on subjects with several planted faults.

    python scripts/score_causes.py cypher|memory --keep DIR [--tuning] [--faults N] [--sets N]

Each failing case is attributed by running each fault alone. The faults are split in two halves:
change the grouping's weights on `--tuning`, and publish the other. `--keep` holds the runs, so
empty it when a fault, a case or a scenario's symptom changes.
"""

import argparse
import random
import statistics
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from planted.engines import Engines
from planted.shelf import Shelf
from planted.stores import Stores

from graphtck.results.causes import LEADING
from graphtck.results.report import Cause
from graphtck.support.runner import Runner

COVERAGE, PURITY = 0.85, 0.9


class Score(NamedTuple):
    coverage: float
    """The share of the failures that the first causes hold."""
    purity: float
    """The share of those causes' cases that belong to their cause's main fault."""
    each_has_its_own: bool
    """Whether each fault is the main fault of one of them."""
    causes: int

    @property
    def meets_all(self) -> bool:
        return self.coverage >= COVERAGE and self.purity >= PURITY and self.each_has_its_own


def score(causes: Sequence[Cause], alone: Mapping[str, Set[str]]) -> Score:
    """`alone` has, for each fault, the cases that it fails alone."""
    leading = [set(cause.cases) for cause in causes[:LEADING]]
    mains = [max(alone, key=lambda f: (len(alone[f] & c), -len(alone[f]))) for c in leading]
    held = sum(map(len, leading))
    pure = sum(len(cases & alone[main]) for cases, main in zip(leading, mains, strict=True))
    total = sum(len(cause.cases) for cause in causes)
    return Score(held / total, pure / held, set(mains) == set(alone), len(causes))


def half(ids: Sequence[str], seed: str, *, tuning: bool) -> list[str]:
    """In an order that takes one fault of each area in turn, so that no large area swamps it."""
    rng, areas = random.Random(seed), dict[str, list[str]]()
    for each in sorted(ids):
        areas.setdefault(area(each), []).append(each)
    for members in areas.values():
        rng.shuffle(members)
    order: list[str] = []
    for row in zip_longest(*areas.values()):
        turn = list(filter(None, row))
        rng.shuffle(turn)
        order += turn
    return order[0 if tuning else 1 :: 2]


def area(fault: str) -> str:
    return fault.partition("/")[0]


def unrelated_sets(alone: Mapping[str, Set[str]], size: int) -> Iterator[list[str]]:
    """Of different areas, and each with at least half of its failures to itself."""
    rng, seen = random.Random(0), set[frozenset[str]]()
    for _ in range(100_000):
        names = rng.sample(list(alone), size)
        others = {a: set().union(*(alone[b] for b in names if b != a)) for a in names}
        apart = all(2 * len(alone[name] & others[name]) <= len(alone[name]) for name in names)
        if apart and len(set(map(area, names))) == size and frozenset(names) not in seen:
            seen.add(frozenset(names))
            yield names


def measure(subject: Engines | Stores, options: argparse.Namespace) -> None:
    pool = [
        name
        for kind, ids in subject.kinds().items()
        for name in half(ids, kind, tuning=options.tuning)[: options.faults]
    ]
    alone = {name: failed for name in pool if (failed := subject.alone(name))}
    scores = []
    for _, names in zip(range(options.sets), unrelated_sets(alone, subject.at_once), strict=False):
        found = score(subject.causes(names), {name: alone[name] for name in names})
        scores.append(found)
        sizes = ", ".join(f"{name} ({len(alone[name])})" for name in names)
        print(
            "ok  " if found.meets_all else "MISS", *(f"{x:.3g}" for x in found), sizes, flush=True
        )
    met = {
        "coverage": sum(each.coverage >= COVERAGE for each in scores),
        "purity": sum(each.purity >= PURITY for each in scores),
        "a cause for each fault": sum(each.each_has_its_own for each in scores),
        "all three": sum(each.meets_all for each in scores),
    }
    print(f"\n{len(scores)} sets of {subject.at_once}, from {len(alone)} faults. Sets that meet:")
    for condition, number in met.items():
        print(f"  {condition}: {number} ({number / len(scores):.0%})")
    print(f"Mean coverage {statistics.mean(each.coverage for each in scores):.1%},", end=" ")
    print(f"mean purity {statistics.mean(each.purity for each in scores):.1%},", end=" ")
    print(f"median number of causes {statistics.median(each.causes for each in scores):g}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("suite", choices=("cypher", "memory"))
    parser.add_argument("--keep", type=Path, required=True, help="a folder for the runs")
    parser.add_argument("--tuning", action="store_true", help="use the half meant for tuning")
    parser.add_argument("--faults", type=int, default=30, help="of each way of planting")
    parser.add_argument("--sets", type=int, default=40)
    options = parser.parse_args()
    shelf = Shelf(options.keep / options.suite)
    with Runner() as runner:
        measure(Engines(shelf) if options.suite == "cypher" else Stores(shelf, runner), options)


if __name__ == "__main__":
    main()
