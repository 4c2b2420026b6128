"""One whole run of the memory suite: which scenarios, on which subject, with what result."""

import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    AsyncExitStack,
    asynccontextmanager,
    nullcontext,
)
from datetime import UTC, datetime
from typing import Any

from graphtck.errors import GraphTCKError
from graphtck.memory.causes import causes_of
from graphtck.memory.choosing import choose as choose
from graphtck.memory.choosing import for_subject, reported
from graphtck.memory.choosing import scenarios_of as scenarios_of
from graphtck.memory.connect import Connection, open_connection
from graphtck.memory.goals import goals_of
from graphtck.memory.guard import warn_and_ask, wiping
from graphtck.memory.judge import Judge, unrun
from graphtck.memory.registry import Scenario
from graphtck.memory.summary import build_report
from graphtck.memory.versions import NEWEST
from graphtck.results.report import Case, Report
from graphtck.support import streams
from graphtck.support.interrupt import run_interruptibly

OnCase = Callable[[Case], bool]
"""Is given each result, and returns whether to stop."""


def open_for(chosen: Sequence[Scenario], **subject: Any) -> AbstractAsyncContextManager[Connection]:
    """`open_connection`, with a subject that can be killed if one of the scenarios needs that."""
    if any(scenario.kills for scenario in chosen):
        from graphtck.memory.kills.opening import open_killable

        subject.pop("rest_url", None)  # No scenario that kills is run over REST.
        return open_killable(**subject)
    return open_connection(**subject)


@asynccontextmanager
async def judging(
    connection: Connection,
    *,
    wipe: bool,
    timeout_seconds: float,
    graph_uri: str | None,
    spec: str = NEWEST,
    consent: Callable[[str], bool] = warn_and_ask,
) -> AsyncIterator[Judge]:
    """A judge of the subject, which is emptied before the block and after it."""
    adapter = connection.adapter
    async with AsyncExitStack() as stack:
        graph = None
        if graph_uri:
            from graphtck.memory.graph import open_graph

            graph = await stack.enter_async_context(open_graph(graph_uri))
        wipe = wipe or connection.erases_only_its_own
        await stack.enter_async_context(
            wiping(adapter, wipe=wipe, timeout_seconds=timeout_seconds, consent=consent)
        )
        if graph:
            await graph.confirm(adapter, timeout_seconds)
        if connection.can_be_killed:
            from graphtck.memory.kills.judge import Killer

            yield Killer(connection, timeout_seconds, spec, graph)
            return
        manner = None
        if connection.workspaces:
            from graphtck.memory.rest.judging import RestManner

            manner = RestManner(adapter, timeout_seconds)
        yield Judge(
            adapter,
            timeout_seconds=timeout_seconds,
            spec=spec,
            traits=connection.traits,
            graph=graph,
            target=connection.target,
            manner=manner,
        )


class MemoryRun:
    """The results so far, which outlive an interruption or a subject that ends badly."""

    def __init__(
        self, connection: Connection, judge: Judge, spec: str, chosen: Sequence[Scenario] = ()
    ) -> None:
        self._connection, self._judge, self._spec = connection, judge, spec
        self._cases = {s.id: unrun(s, spec) for s in reported(chosen, connection, spec)}
        self._started_at, self._clock = datetime.now(UTC), time.perf_counter()
        self.running: list[str] = []
        self.reasons: list[str] = []
        """Why the run did not end well."""

    async def play(self, chosen: Sequence[Scenario], on_case: OnCase) -> None:
        """Judge the scenarios, until the judge stops or `on_case` returns true."""
        # A kill can leave the store unable to start, so those scenarios come last.
        for scenario in sorted(chosen, key=lambda each: each.kills):
            self.running = [scenario.id]
            case = self._cases[scenario.id] = await self._judge.run(scenario)
            self.running = []
            streams.mend()
            if on_case(case) or self._judge.stopped:
                break
        if self._judge.stopped:
            last_words = self._connection.server.obituary() if self._connection.server else ""
            self.reasons.append(f"{self._judge.stopped}\n{last_words}".strip())

    def report(self) -> Report:
        judge, cases = self._judge, list(self._cases.values())
        stopped = "\n".join([*judge.faults, *self.reasons])
        identity, traits = self._connection.identity, self._connection.traits
        report = build_report(identity, self._spec, cases, judge.choices, stopped, traits)
        report.causes = causes_of(cases, judge.in_its_words)
        report.goals = goals_of(report)
        report.kit_fault = bool(judge.faults)
        report.started_at = self._started_at
        report.seconds = round(time.perf_counter() - self._clock, 3)
        return report


def _unwatched(_due: int) -> AbstractContextManager[OnCase]:
    return nullcontext(lambda _: False)


def run_suite(
    chosen: Sequence[Scenario],
    spec: str,
    subject: Mapping[str, object],
    *,
    wipe: bool,
    timeout_seconds: float,
    graph_uri: str | None = None,
    announce: Callable[[Connection, int], None] = lambda *_: None,
    watching: Callable[[int], AbstractContextManager[OnCase]] = _unwatched,
) -> Report:
    """Open the subject and judge it. However the run ends once it has begun, there is a report.

    `announce` and `watching` are given the number of scenarios that apply.
    """
    results: MemoryRun | None = None

    async def play() -> MemoryRun:
        nonlocal results
        async with open_for(chosen, **subject, timeout_seconds=timeout_seconds) as connection:
            due = for_subject(chosen, connection, spec)
            announce(connection, len(due))
            async with judging(
                connection,
                wipe=wipe,
                timeout_seconds=timeout_seconds,
                graph_uri=graph_uri,
                spec=spec,
            ) as judge:
                results = MemoryRun(connection, judge, spec, due)
                with watching(len(due)) as on_case:
                    await results.play(due, on_case)
                return results

    try:
        return run_interruptibly(play()).report()
    except KeyboardInterrupt:
        if results is None:
            raise
        report = results.report()
        report.interrupt(results.running)
        return report
    except GraphTCKError as error:
        if results is None:
            raise
        results.reasons.append(str(error))
        return results.report()
