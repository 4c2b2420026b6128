"""Kills the service with SIGKILL while it is being written to, and checks what survives.

    python scripts/kill_service.py [--rounds 50] [--writers 8] [--embedder keyword]

One SQLite file is used throughout. The exit code is 1 if an acknowledged write was lost.
"""

import argparse
import asyncio
import itertools
import random
import sqlite3
import sys
import tempfile
from collections.abc import AsyncIterator, Awaitable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from graphtck.bridge import HTTPBridgeAdapter
from graphtck.errors import BadReplyError, UnavailableError
from graphtck.support.process import Server, started

EVERY = 1_000_000

T = TypeVar("T")
Items = Iterable[tuple]
Counts = dict[str, int]
"""The messages of each session."""


class Writer:
    """One agent, and what the service has promised it."""

    def __init__(self, session: str) -> None:
        self.session = session
        self.kept, self.deleted, self.steps = {}, set(), []
        self.trace = None
        self.acknowledged = 0

    async def write_until_cut_off(self, memory: HTTPBridgeAdapter) -> None:
        with suppress(UnavailableError, BadReplyError):
            self.trace = await memory.start_trace(self.session, "survive")
            for number in itertools.count():
                await self._write(memory, number)
                self.acknowledged += 1

    async def _write(self, memory: HTTPBridgeAdapter, number: int) -> None:
        if number % 7 == 6:
            # Until it is acknowledged, the deletion may or may not have happened.
            doomed, _ = self.kept.popitem()
            await memory.delete_message(doomed)
            self.deleted.add(doomed)
        elif number % 7 == 3:
            self.steps.append((await memory.add_step(self.trace.id, thought=str(number))).id)
        else:
            text = f"{self.session}n{number} " + "padding " * (number * 37 % 900)
            self.kept[(await memory.add_message(self.session, "user", text)).id] = text

    async def problems(self, memory: HTTPBridgeAdapter, counts: Counts) -> AsyncIterator[str]:
        messages = (await memory.get_conversation(self.session)).messages
        survivors = [(m.id, m.content) for m in messages if m.id in self.kept]
        if survivors != list(self.kept.items()):
            yield "messages were lost, altered or reordered"
        if self.deleted & {message.id for message in messages}:
            yield "a deleted message came back"
        if len(messages) > len(self.kept) + 1 or counts.get(self.session, 0) != len(messages):
            yield "the message count is wrong"
        if self.trace:
            trace = await memory.get_trace_with_steps(self.trace.id)
            if not trace or [step.id for step in trace.steps[: len(self.steps)]] != self.steps:
                yield "steps were lost"
        for key, text in list(self.kept.items())[-1:]:
            hits = await memory.search_messages(text, session_id=self.session, limit=1)
            if [hit.id for hit in hits] != [key]:
                yield "the last message cannot be found"


class Curator:
    """An agent that corrects and erases, by the hosted and `erasure` methods.

    `held` is all that it has been promised. After a kill the store must hold exactly that, or
    `intended`, which is that with the whole of the call that was under way.
    """

    def __init__(self, session: str) -> None:
        self.session = session
        self.held = self.intended = frozenset()
        self.acknowledged = 0

    async def write_until_cut_off(self, memory: HTTPBridgeAdapter) -> None:
        with suppress(UnavailableError, BadReplyError):
            for number in itertools.count():
                await self._converse(memory, f"{self.session}n{number}", erase=number % 2 == 1)
                await self._learn(memory, f"{self.session}n{number}", erase=number % 2 == 1)

    async def _do(self, call: Awaitable[T], adds: Items = (), removes: Items = ()) -> T:
        self.intended = self.held.difference(removes).union(adds)
        reply = await call
        self.held, self.acknowledged = self.intended, self.acknowledged + 1
        return reply

    async def _converse(self, memory: HTTPBridgeAdapter, name: str, erase: bool) -> None:
        before, own = self.held, self.session
        made = await self._do(memory.create_conversation(own, metadata={"n": name}), [(name,)])
        texts = [f"{n} " + "padding " * 40 for n in range(30)]
        batch = [{"role": "user", "content": text} for text in texts]
        await self._do(memory.bulk_add_messages(made.id, batch), [(name, *texts)])
        step = memory.record_step(conversation_id=made.id, reasoning=name, action_taken="")
        step = await self._do(step, [("step", name, 0)])
        call = memory.record_tool_call(step.id, own, {})
        await self._do(call, [("step", name, 1)], [("step", name, 0)])
        if erase:
            await self._do(memory.delete_conversation(made.id), removes=self.held - before)

    async def _learn(self, memory: HTTPBridgeAdapter, name: str, erase: bool) -> None:
        own, first, second = self.session, f"{name}a", f"{name}b"
        fact = await self._do(memory.add_fact(own, "has", name), [("fact", name)])
        liking = await self._do(memory.add_preference(own, name), [("preference", name)])
        trace = await self._do(memory.start_trace(own, name), [("trace", name)])
        source = await self._do(memory.add_entity(first, own), [("entity", first, None)])
        states = [("entity", second, None), ("entity", name, None), ("entity", name, 0.5)]
        target = await self._do(memory.add_entity(second, own), states[:1])
        await self._do(memory.update_entity(target.id, name=name), states[1:2], states[:1])
        feedback = memory.set_entity_feedback(target.id, user_score=0.5, confirmed=True)
        await self._do(feedback, states[2:], states[1:2])
        merged = ("entity", name, 0.5, first)
        gone = [states[2], ("entity", first, None)]
        await self._do(memory.merge_entities(source.id, target.id), [merged], gone)
        if erase:
            await self._do(memory.delete_fact(fact.id), removes=[("fact", name)])
            await self._do(memory.delete_preference(liking.id), removes=[("preference", name)])
            await self._do(memory.delete_trace(trace.id), removes=[("trace", name)])
            await self._do(memory.delete_entity(target.id), removes=[merged])

    async def _found(self, memory: HTTPBridgeAdapter) -> set[tuple]:
        own, found = self.session, set()
        for made in await memory.list_conversations(user_id=own, limit=EVERY):
            name = made.metadata["n"]
            said = await memory.list_messages(made.session_id, limit=EVERY)
            trace = await memory.get_trace_by_conversation(made.id)
            found |= {(name,), (name, *(message.content for message in said))}
            found |= {("step", step.reasoning, len(trace.tool_calls)) for step in trace.steps}
        for listed in await memory.list_entities(type=own, limit=EVERY):
            entity = await memory.get_entity(listed.id)
            sources = (link.target_name for link in entity.relationships)
            found.add(("entity", entity.name, entity.confidence, *sources))
        found |= {("fact", f.object) for f in await memory.list_facts(subject=own, limit=EVERY)}
        likings = await memory.list_preferences(category=own, limit=EVERY)
        found |= {("preference", liking.preference) for liking in likings}
        traces = await memory.list_traces(session_id=own, limit=EVERY)
        return found | {("trace", trace.task) for trace in traces}

    async def problems(self, memory: HTTPBridgeAdapter, _: Counts) -> AsyncIterator[str]:
        found = await self._found(memory)
        if found not in (self.held, self.intended):
            yield f"a write is lost or partial: {sorted(item[:2] for item in found ^ self.held)}"
        calls = sum(stats.total_calls for stats in await memory.get_tool_stats(self.session))
        if calls != sum(item[2] for item in found if item[0] == "step"):
            yield "the statistics count calls that no conversation has"


Agents = list[Writer | Curator]


async def check(memory: HTTPBridgeAdapter, writers: Agents) -> list[str]:
    sessions = await memory.list_sessions(limit=EVERY)
    counts = {session.session_id: session.message_count for session in sessions}
    return [f"{w.session}: {text}" for w in writers async for text in w.problems(memory, counts)]


async def one_life(server: Server, earlier: Agents, writers: Agents, seconds: float) -> list[str]:
    """Check on the earlier writers, then let the new ones write until the kill."""
    memory = HTTPBridgeAdapter(server.url)
    try:
        problems = await check(memory, earlier)
        tasks = [asyncio.create_task(writer.write_until_cut_off(memory)) for writer in writers]
        while not all(w.acknowledged or t.done() for w, t in zip(writers, tasks, strict=True)):
            await asyncio.sleep(0.01)
        await asyncio.sleep(seconds)
        server.tree().kill()
        await asyncio.gather(*tasks)
    finally:
        await memory.teardown()
    return problems


def run(path: Path, rounds: int, width: int, embedder: str) -> tuple[int, list[str]]:
    command = [sys.executable, "-m", "graphtck", "serve", "--quiet", "--store", str(path)]
    delays = random.Random(0)
    everyone, problems = [], []
    for number in range(rounds + 1):
        last = number == rounds
        writers = [] if last else [(Writer, Curator)[n % 2](f"r{number}w{n}") for n in range(width)]
        earlier = everyone if last else everyone[-width:]
        with started([*command, "--embedder", embedder]) as server:
            problems += asyncio.run(one_life(server, earlier, writers, delays.uniform(0.05, 0.5)))
        everyone += writers
    with closing(sqlite3.connect(path)) as db:
        problems += [row for (row,) in db.execute("PRAGMA integrity_check") if row != "ok"]
    return sum(writer.acknowledged for writer in everyone), problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--writers", type=int, default=8)
    parser.add_argument("--embedder", default="keyword")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        writes, problems = run(Path(folder, "memory.db"), args.rounds, args.writers, args.embedder)
    summary = f"{args.rounds} kills, {writes} acknowledged writes, {len(problems)} problems"
    print(*problems, summary, sep="\n")
    return int(bool(problems) or not writes)


if __name__ == "__main__":
    sys.exit(main())
