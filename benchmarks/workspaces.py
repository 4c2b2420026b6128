"""The first search after a start, beside a release's, and a search in one of many workspaces.

    python benchmarks/workspaces.py [--release COMMIT] [--messages N] [--workspaces N] [--cpu]

The texts and vectors are those of benchmarks/service.py. The release and this checkout start in
turn, each on its own copy of one store. It needs git. With --cpu it counts processor time, for a
busy machine. The exit code is 1 if a target is missed.
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

from service import CALLS, write_corpus
from service_contenders import DIMENSIONS, Corpus

from graphtck.service import MemoryService
from graphtck.service.sqlite import SQLiteStore

ROOT = Path(__file__).resolve().parents[1]
EACH, ROUNDS = 100, 7


class Bench(Corpus):
    """The corpus, as an embedder too. It uses only what the release has, but for `crowd`."""

    dimensions = DIMENSIONS

    def __init__(self, folder: Path, cpu: bool) -> None:
        super().__init__(folder)
        self.folder, self.clock = folder, time.process_time if cpu else time.perf_counter

    async def embed(self, text: str) -> object:
        return self.vector(text)

    def service(self, name: str) -> MemoryService:
        return MemoryService(SQLiteStore(self.folder / name, durable=False), self)

    async def seconds(self, call: Awaitable[object]) -> float:
        start = self.clock()
        await call
        return self.clock() - start

    async def fill(self) -> list[float]:
        async with self.service("large.db") as memory:
            for text in self.texts[: -3 * CALLS]:
                await memory.add_message(self.session(text), "user", text)
        return []

    async def start(self) -> list[float]:
        """Opening, the first search, and the median of later ones without and with shared words."""
        memory = self.service("large.db")
        times = [await self.seconds(memory.setup())]
        times.append(await self.seconds(memory.search_messages(self.texts[-1])))
        for queries in (self.texts[-2 * CALLS : -CALLS], self.texts[-CALLS:]):
            times.append(median([await self.seconds(memory.search_messages(q)) for q in queries]))
        await memory.teardown()
        return times

    async def crowd(self, size: int) -> list[float]:
        """The first and the median search of one workspace: alone, and written among others."""
        async with self.service("alone.db") as alone, self.service("crowd.db") as crowd:
            spaces = [crowd.workspace(f"user {number}") for number in range(size)]
            pair = (alone.workspace("user 0"), spaces[0])
            for text in self.texts[:EACH]:
                for space in (pair[0], *spaces):
                    await space.add_message("s", "user", text)
            for space in (alone, *spaces[1:]):
                await space.search_messages(self.texts[-1])
            rounds = [
                [await self.seconds(space.search_messages(query)) for space in pair]
                for query in self.texts[-CALLS:]
            ]
        return [*rounds[0], *map(median, zip(*rounds, strict=True))]


def in_a_process(source: Path, folder: Path, step: str, cpu: bool) -> list[float]:
    command = [sys.executable, __file__, "--step", step, "--folder", folder, *["--cpu"] * cpu]
    said = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(source / "src")})
    return [1000 * float(word) for word in said.split()]


def main(release: str, messages: int, workspaces: int, cpu: bool) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        old = folder / "release"
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, old], check=True)
        subprocess.run(["git", "checkout", "--quiet", release, "--", "src"], cwd=old, check=True)
        before, after = folder / "before", folder / "after"
        before.mkdir()
        write_corpus(before, messages)
        in_a_process(old, before, "fill", cpu)
        shutil.copytree(before, after)
        upgrading = in_a_process(ROOT, after, "start", cpu)
        turns = [(old, before), (ROOT, after)] * ROUNDS
        starts = [in_a_process(source, home, "start", cpu) for source, home in turns]
        was, now = ([*map(median, zip(*starts[first::2], strict=True))] for first in (0, 1))
        print(f"{messages:,} messages, in ms. The upgrade took {upgrading[0]:.0f}.")
        labels = ("open", "first search", "search", "with words")
        for label, then, today in zip(labels, was, now, strict=True):
            print(
                f"{label:14}{release} {then:9.2f}, now {today:9.2f}: {today / then:.3f}x",
                flush=True,
            )
        times = [1000 * t for t in asyncio.run(Bench(after, cpu).crowd(workspaces))]
    print(f"A workspace of {EACH} messages, in ms.")
    for label, alone, among in (("first search", *times[:2]), ("search", *times[2:])):
        print(
            f"{label:14}alone {alone:.2f}, among {workspaces:,} {among:.2f}: {among / alone:.2f}x"
        )
    return int(now[1] > was[1] / 10 or times[3] > 1.5 * times[2])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--release", default="b16d54f", metavar="COMMIT")
    parser.add_argument("--messages", type=int, default=100_000, metavar="N")
    parser.add_argument("--workspaces", type=int, default=1000, metavar="N")
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--step", help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    given = vars(parser.parse_args())
    step, place = given.pop("step"), given.pop("folder")
    if step:
        print(*asyncio.run(getattr(Bench(place, given["cpu"]), step)()))
    else:
        sys.exit(main(**given))
