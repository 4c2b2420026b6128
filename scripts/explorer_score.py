"""Scores the memory explorer alone on the audit's sequential faults and legal variations.

    python scripts/explorer_score.py [--seconds 30] [--only GLOB]...

Each variant gets a search of its own, with seed 0. Exits 1 under 80 %, or on a false alarm.
"""

import argparse
import asyncio
import statistics
import time

from graphtck.memory.audit.faults import FAULTS
from graphtck.memory.audit.legal import VARIATIONS
from graphtck.memory.audit.variant import Variant
from graphtck.memory.connect import BUILTIN, load_adapter
from graphtck.memory.explorer.search import search
from graphtck.memory.explorer.steps import Replayer
from graphtck.results.selection import select

TARGET = 0.8


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--only", action="append")
    args = parser.parse_args()
    chosen = set(select([variant.id for variant in (*FAULTS, *VARIATIONS)], args.only))
    faults = [fault for fault in FAULTS if fault.sequential and fault.id in chosen]
    variations = [variation for variation in VARIATIONS if variation.id in chosen]
    store = load_adapter(BUILTIN)
    with asyncio.Runner() as runner:

        def seconds_to_find(variant: Variant) -> float | None:
            runner.run(store.clear_all_data())
            start = time.monotonic()
            replay = Replayer(variant.around(store), timeout_seconds=30)
            outcome = search(runner, replay, seed_value=0, seconds=args.seconds)
            seconds = time.monotonic() - start
            found = outcome.found and outcome.found.failure.message
            print(f"{variant.id} [{outcome.sequences}]: {found or 'nothing found'}", flush=True)
            return seconds if found else None

        runner.run(store.setup())
        times = [t for t in map(seconds_to_find, faults) if t is not None and t <= args.seconds]
        alarms = sum(seconds_to_find(variation) is not None for variation in variations)
        runner.run(store.teardown())
    median = statistics.median(times or [0])
    print(
        f"Found {len(times)} of {len(faults)} faults in {args.seconds:g} s (median {median:.2f} s)."
    )
    print(f"False alarms on {alarms} of {len(variations)} legal variations.")
    return int(len(times) < TARGET * len(faults) or alarms > 0)


if __name__ == "__main__":
    raise SystemExit(main())
