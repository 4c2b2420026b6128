"""Scores the explorer's pairs on a random sample of the Cypher audit's planted faults.

    python scripts/pair_score.py [--faults 40] [--pairs 1000]

Each fault is put the first pairs of seed 0, less those whose queries it leaves alone. It counts as
found by pairs if one differs, and otherwise by the reference if a first query differs from that.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from random import Random

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher.explorer import Bench, Benches
from graphtck.cypher.explorer.pairs.pair import DIFFERENCES, Pair, hear
from graphtck.cypher.explorer.pairs.source import Source
from graphtck.cypher_audit.faults import FAULTS
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.trees import read

TIMEOUT_SECONDS = 30


def touches(fault: Fault, query: str) -> bool:
    statement = read(query)
    return statement.holds(fault.needs) and bool(
        fault.replacements or statement.edits(fault.rewrites)
    )


def finder(fault: Fault, pairs: Sequence[Pair]) -> str:
    benches = Benches(Bench(FaultyEngine([fault], TIMEOUT_SECONDS)), Bench(BuiltinEngine()))
    found = "missed"
    for pair in pairs:
        if touches(fault, pair.first.text) or touches(fault, pair.second.text):
            hearing = hear(benches, pair)
            if hearing.ending in DIFFERENCES:
                return "found by pairs"
            if found == "missed" and hearing.first and touches(fault, pair.first.text):
                right = pair.first.answers(benches.reference)
                found = "found by the reference" if pair.difference(right, hearing.first) else found
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=40)
    parser.add_argument("--pairs", type=int, default=1000)
    options = parser.parse_args()
    source, totals = Source(0), Counter[str]()
    pairs = [source.next() for _ in range(options.pairs)]
    for fault in Random(0).sample(FAULTS, options.faults):
        totals[found := finder(fault, pairs)] += 1
        print(f"{fault.id}: {found}", flush=True)
    print(f"Of {options.faults} of the {len(FAULTS)} faults: {dict(totals)}")


if __name__ == "__main__":
    main()
