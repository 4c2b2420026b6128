"""The reference engine's speed, as ratios taken within one run.

    python benchmarks/engine.py kit        the whole kit, against graphforge and ArcadeDB
    python benchmarks/engine.py all-cases  the kit, the supplement and cypher5, against ArcadeDB
                                           on the kit alone
    python benchmarks/engine.py two-hop    one match on 10,000 and on 100,000 nodes

The first two need the kit and the extras of their engines. Contenders take turns.
"""

import argparse
import random
import statistics
import subprocess
import sys
import time

from graphtck.engine import Graph, Limits

CONTENDERS = {
    "kit": ("builtin", "graphforge", "arcadedb"),
    "all-cases": ("builtin --supplement --cypher5", "arcadedb"),
}
"""Each is an engine, with any more options."""
SIZES = (10_000, 100_000)
DEGREE = 3
QUERIES = 1_000
TWO_HOPS = "MATCH (:Person {id: $id})-[:KNOWS]->()-[:KNOWS]->(c) RETURN c.id"


def run_kit(engine: str, only: list[str]) -> float:
    command = [sys.executable, "-m", "graphtck", "cypher", "--no-config", "--lanes", "2"]
    command += ["--engine", *engine.split(), *(f"--only={pattern}" for pattern in only)]
    start = time.perf_counter()
    run = subprocess.run(command, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    # 1 only says that some cases failed.
    if run.returncode not in (0, 1):
        sys.exit(f"{engine} could not be judged: {run.stderr.strip()}")
    print(f"{engine}: {seconds:.1f} s; {run.stdout.splitlines()[-1]}", flush=True)
    return seconds


def compare(engines: tuple[str, ...], rounds: int, only: list[str]) -> None:
    times = [[run_kit(engine, only) for engine in engines] for _ in range(rounds)]
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    for engine, seconds in zip(engines, medians, strict=True):
        print(f"{engine:<32}{seconds:7.1f} s{seconds / medians[0]:7.1f}x")


def social_graph(size: int) -> Graph:
    graph, pick = Graph(limits=Limits(timeout_seconds=600)), random.Random(size)
    graph.run("UNWIND range(0, $size - 1) AS id CREATE (:Person {id: id})", {"size": size})
    graph.run(
        "MATCH (a:Person) UNWIND $friends[a.id] AS friend "
        "MATCH (b:Person {id: friend}) CREATE (a)-[:KNOWS]->(b)",
        {
            "friends": [
                [(a + d) % size for d in pick.sample(range(1, size), DEGREE)] for a in range(size)
            ]
        },
    )
    return graph


def microseconds_per_match(graph: Graph, ids: list[int]) -> float:
    start = time.process_time()
    rows = sum(len(graph.run(TWO_HOPS, {"id": id})) for id in ids)
    seconds = time.process_time() - start
    assert rows == len(ids) * DEGREE**2
    return seconds / len(ids) * 1e6


def two_hop(rounds: int) -> None:
    graphs, pick = {size: social_graph(size) for size in SIZES}, random.Random(0)
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    for _ in range(rounds):
        for size, graph in graphs.items():
            times[size].append(microseconds_per_match(graph, pick.sample(range(size), QUERIES)))
    medians = [statistics.median(times[size]) for size in SIZES]
    for size, micros in zip(SIZES, medians, strict=True):
        print(f"{size:>7,} nodes{micros:8.0f} µs a query{micros / medians[0]:7.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the reference engine.")
    parser.add_argument("benchmark", choices=[*CONTENDERS, "two-hop"])
    parser.add_argument("--rounds", type=int, help="default: 15 for two-hop, and otherwise 1")
    parser.add_argument("--only", action="append", default=[], help="some cases, for a quick try")
    args = parser.parse_args()
    if args.benchmark in CONTENDERS:
        compare(CONTENDERS[args.benchmark], args.rounds or 1, args.only)
    else:
        two_hop(args.rounds or 15)
