"""The SQLite store beside Chroma, LangGraph's SqliteStore, mem0 and a bare durable insert.

    python benchmarks/service.py --rivals PYTHON [--sizes 10000 100000]

PYTHON has chromadb, langgraph, langgraph-checkpoint-sqlite and mem0ai, and can load SQLite
extensions. Each store runs in its own process, with the same precomputed vectors, and they take
turns. The exit code is 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median

import numpy as np

WORKER = Path(__file__).with_name("service_contenders.py")
RIVALS = ("chroma", "langgraph", "mem0")
FULL_SCANS = ("langgraph", "mem0")
DIMENSIONS, TOPICS, VOCABULARY = 384, 200, 30_000
ROUNDS, TURN = 20, 10
CALLS = ROUNDS * TURN
NO_TELEMETRY = {"MEM0_TELEMETRY": "False", "ANONYMIZED_TELEMETRY": "False"}


def write_corpus(folder, size):
    """Messages, then texts to add, queries that share no word with them, and queries that do."""
    random = np.random.default_rng(0)
    count = size + 3 * CALLS
    topics = random.standard_normal((TOPICS, DIMENSIONS), np.float32)
    vectors = topics[random.integers(TOPICS, size=count)]
    vectors += random.standard_normal(vectors.shape, np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors.tofile(folder / "vectors.f32")
    zipf = 1 / np.arange(1, VOCABULARY + 1)
    words = random.choice(VOCABULARY, (count, 15), p=zipf / zipf.sum())
    texts = [" ".join(f"w{word}" for word in row) for row in words[: size + CALLS]]
    texts += [f"query{number}" for number in range(CALLS)]
    texts += [" ".join(f"w{word}" for word in row[:6]) for row in words[-CALLS:]]
    (folder / "texts.json").write_text(json.dumps(texts), encoding="utf-8")
    return vectors


class Worker:
    def __init__(self, stack, python, name, size, folder):
        self.name, self.size = name, size
        self.seconds, self.asked, self.hits = (defaultdict(list) for _ in range(3))
        self.home = home = folder / f"{name}-{size}"
        home.mkdir()
        process = subprocess.Popen(
            [python, WORKER, name, home],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **NO_TELEMETRY},
            text=True,
        )
        self._process = stack.enter_context(process)

    def ask(self, operation, start, count):
        print(json.dumps([operation, start, start + count]), file=self._process.stdin, flush=True)

    def run(self, label, operation, start, count):
        self.ask(operation, start, count)
        self.asked[label] += range(start, start + count)
        self.collect(label)

    def collect(self, label):
        reply = json.loads(self._process.stdout.readline() or sys.exit(f"{self.name} stopped"))
        self.seconds[label] += reply["seconds"]
        self.hits[label] += reply["hits"]
        self.peak_bytes = reply["peak_bytes"]

    def warm(self):
        """A system may evict the files of a store that loaded early, and then lay idle."""
        for path in filter(Path.is_file, self.home.rglob("*")):
            with path.open("rb") as file:
                while file.read(1 << 20):
                    pass

    def ms(self, label):
        return 1000 * median(self.seconds[label]) if self.seconds[label] else None


def measure(workers, largest):
    searchers = [worker for worker in workers if worker.name != "bare"]
    ours = [worker for worker in workers if worker.name == "graphtck"]
    print("Loading", file=sys.stderr)
    for worker in workers:
        worker.ask("load", 0, worker.size)
    for worker in workers:
        worker.collect("load")
    for worker in searchers:
        worker.run("first search", "search", largest + CALLS, 1)
    os.sync()
    print("Measuring", file=sys.stderr)
    for label, operation, offset, takers in (
        ("search", "search", CALLS, searchers),
        ("with words", "search", 2 * CALLS, searchers),
        ("last 20", "recent", 0, ours),
        ("add", "add", 0, workers),
    ):
        for worker in takers:
            worker.warm()
        for start in range(largest + offset, largest + offset + CALLS, TURN):
            for worker in takers:
                is_slow = operation == "search" and worker.name in FULL_SCANS
                worker.run(label, operation, start, 1 if is_slow else TURN)


def recall(worker, vectors):
    if not worker.hits["search"]:
        return None
    queries = vectors[worker.asked["search"]]
    nearest = np.argpartition(queries @ vectors[: worker.size].T, -10)[:, -10:].tolist()
    pairs = zip(nearest, worker.hits["search"], strict=True)
    return mean(len({*true} & {*found}) / 10 for true, found in pairs)


def print_table(workers):
    labels = ("add", "search", "with words", "last 20", "first search")
    columns = ("store", "messages", *(f"{label}, ms" for label in labels), "recall@10", "peak MB")
    print(f"| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for worker in workers:
        figures = [*map(worker.ms, labels), worker.recall]
        cells = " | ".join("" if figure is None else f"{figure:.3f}" for figure in figures)
        print(f"| {worker.name} | {worker.size:,} | {cells} | {worker.peak_bytes / 1e6:.0f} |")


def targets(workers):
    """Each target's wording, its figure, and the figure that it must not pass."""
    ours = {worker.size: worker for worker in workers if worker.name == "graphtck"}
    small, large = ours[min(ours)], ours[max(ours)]
    for other in workers:
        own = ours[other.size]
        if other.name == "bare":
            for own in ours.values():
                yield f"add at {own.size:,} / bare insert", own.ms("add") / other.ms("add"), 2
        elif other is own:
            yield f"1 - recall@10 at {own.size:,}", 1 - own.recall, 0.05
        else:
            for label in ("add", "search", "with words"):
                yield f"{label} at {own.size:,} / {other.name}", own.ms(label) / other.ms(label), 1
    for label in ("add", "last 20"):
        yield (
            f"{label} at {large.size:,} / at {small.size:,}",
            large.ms(label) / small.ms(label),
            1.5,
        )
    yield "peak memory, GB", large.peak_bytes / 1e9, 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rivals", metavar="PYTHON", help="without it, only the floor is run")
    parser.add_argument("--only", nargs="+", choices=RIVALS, default=RIVALS)
    parser.add_argument("--sizes", nargs="+", type=int, default=[10_000, 100_000])
    args = parser.parse_args()
    smallest, largest = min(args.sizes), max(args.sizes)
    entries = [(sys.executable, "bare", smallest)]
    for size in sorted(args.sizes):
        rivals = [name for name in args.only if args.rivals and (name != "mem0" or size <= 10_000)]
        entries += [(sys.executable, "graphtck", size), *((args.rivals, n, size) for n in rivals)]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        vectors = write_corpus(folder, largest)
        workers = [Worker(stack, *entry, folder) for entry in entries]
        measure(workers, largest)
    for worker in workers:
        worker.recall = recall(worker, vectors)
    print_table(workers)
    print()
    results = list(targets(workers))
    for wording, figure, most in results:
        print(
            f"{'met   ' if figure <= most else 'MISSED'} {wording}: {figure:.3f} (at most {most})"
        )
    return int(any(figure > most for _, figure, most in results))


if __name__ == "__main__":
    sys.exit(main())
