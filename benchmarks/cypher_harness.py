"""Measures what `graphtck cypher` itself costs, and what a second lane gains.

    python benchmarks/cypher_harness.py [--rounds N]

Every figure is a whole command on the whole kit: start-up, loading the kit, the run, the summary
and the JSON report. Needs the graphforge extra, and two idle cores.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from graphtck.cypher import EngineAdapter, Result, Snapshot, Value

SLOW_CASE_SECONDS = 0.010


class InstantEngine(EngineAdapter):
    """Answers at once, and wrongly, so that every case also pays for describing a failure."""

    def reset(self) -> None:
        pass

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        return Result(["result"], [["instant"]])

    def snapshot(self) -> Snapshot:
        return Snapshot()


class SlowEngine(InstantEngine):
    """Keeps a core busy for a fixed time in each case. Sleeping would scale without cores."""

    def reset(self) -> None:
        done = time.thread_time() + SLOW_CASE_SECONDS
        while time.thread_time() < done:
            pass


def timed(engine: str, lanes: int) -> tuple[float, float, int]:
    """Seconds on the clock, seconds of processor time, and the number of cases."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        words = ["--no-config", "--engine", engine, "--lanes", str(lanes), "--json", str(report)]
        used, started = _processor_seconds(), time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "graphtck", "cypher", *words],
            cwd=Path(__file__).parent,
            stdout=subprocess.DEVNULL,
        )
        seconds = time.perf_counter() - started
        if done.returncode not in (0, 1):
            sys.exit(f"{engine} could not be judged.")
        cases = json.loads(report.read_text(encoding="utf-8"))["cases"]
        return seconds, _processor_seconds() - used, len(cases)


def _processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    instant, slow = (f"cypher_harness:{engine.__name__}" for engine in (InstantEngine, SlowEngine))
    # The short run stands between the long ones, so that a change of load reaches both sides.
    order = [(instant, 2), ("graphforge", 2), (instant, 2), (slow, 1), (slow, 2), (instant, 2)]
    runs: dict[tuple[str, int], list[tuple[float, float, int]]] = {}
    for contender in order * parser.parse_args().rounds:
        runs.setdefault(contender, []).append(timed(*contender))
    clock = {}
    for (engine, lanes), figures in runs.items():
        seconds, processor, cases = map(statistics.median, zip(*figures, strict=True))
        clock[engine, lanes] = seconds
        print(
            f"{engine:30} {lanes} lanes: {seconds:6.1f} s, "
            f"{1000 * seconds / cases:5.2f} ms a case, {processor:6.1f} s of processor time"
        )
    share, gain = clock[instant, 2] / clock["graphforge", 2], clock[slow, 1] / clock[slow, 2]
    print(f"Harness against graphforge: {share:.3f} (target: under 0.2)")
    print(f"Two lanes against one: {gain:.2f}x (target: at least 1.7x)")


if __name__ == "__main__":
    main()
