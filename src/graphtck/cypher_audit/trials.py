"""Puts one case to a faulty engine, in this process, before the suite's own judge.

Only what can go wrong is run. A statement that only reads is left out if the fault touches neither
it nor an earlier write, and cases that set one graph up share it while they only read it.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from graphtck.cypher.actions import Action, JudgedQuery, Setup
from graphtck.cypher.adapter import Procedure, Result
from graphtck.cypher.judging.judge import Outcome, judge
from graphtck.cypher.reading.cases import Check, CypherCase
from graphtck.cypher.values import Value
from graphtck.cypher.workers.script import perform
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.trees import read
from graphtck.engine import Graph
from graphtck.engine.functions import maths
from graphtck.support.errors_text import describe

_SECONDS = 20
"""What one statement may take. Running out of them is a crash, and catches nothing."""
_GRAPHS: dict[tuple[Action, ...], Graph] = {}


class Failure(NamedTuple):
    case: str
    reason: str
    crashed: bool = False


class Trial(FaultyEngine):
    def __init__(self, faults: Iterable[Fault] = ()) -> None:
        super().__init__(faults, _SECONDS)
        self._setup: tuple[Action, ...] = ()

    def failure(
        self, case: CypherCase, touched: Sequence[object], *, share: bool
    ) -> Failure | None:
        """`touched` has an item for each of the case's queries. To `share` a graph, the faults must
        leave nothing behind in it."""
        actions, checks, is_read_only = _trimmed(case, touched)
        self._setup = ()
        maths._RANDOM.seed(0)
        try:
            setup = tuple(takewhile(lambda action: isinstance(action, Setup), actions))
            reads = actions[len(setup) :]
            if setup and share and is_read_only and all(map(_only_reads, reads)):
                _prepare(setup)
                self._setup, actions = setup, reads
            verdict = judge(replace(case, checks=checks), perform(self, actions), ())
        except Exception as error:
            return Failure(case.id, describe(error), crashed=True)
        return None if verdict.outcome is Outcome.PASS else Failure(case.id, verdict.reason)

    def reset(self) -> None:
        if self._setup:
            self._graph = _GRAPHS[self._setup]
        else:
            super().reset()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        try:
            return super().run(query, parameters)
        finally:
            # A rewrite can make a statement write.
            if any(plan.writes for plan in self.runtime.plans.values()):
                _GRAPHS.pop(self._setup, None)


def _prepare(setup: tuple[Action, ...]) -> None:
    if setup not in _GRAPHS:
        engine = FaultyEngine()
        perform(engine, setup)
        _GRAPHS[setup] = engine._graph


def _only_reads(action: Action) -> bool:
    return isinstance(action, JudgedQuery) and not read(action.text).may_write


def _trimmed(case: CypherCase, touched: Sequence[object]) -> tuple[list[Action], list[Check], bool]:
    """The actions to run, their checks, and whether the fault touches only reads."""
    actions: list[Action] = []
    checks: list[Check] = []
    flags, waiting, is_read_only = iter(touched), iter(case.checks), True
    for action in case.actions:
        is_touched = not isinstance(action, Procedure) and next(flags)
        check = next(waiting) if isinstance(action, JudgedQuery) else None
        if not (check and _only_reads(action)):
            is_read_only = is_read_only and not is_touched
        elif is_touched or not is_read_only:
            # No snapshots are taken around a control query.
            action = replace(check.query, control=True)
            check = replace(check, effects=None)
        else:
            continue
        actions.append(action)
        checks += [check] if check else []
    return actions, checks, is_read_only
