"""Finds the cases that a fault can touch, and tries them.

A case is left out only where it must pass: no statement of it is rewritten, and on the correct
engine none calls a function that the fault replaces.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from math import sqrt
from typing import Any

from graphtck.cypher.adapter import Result
from graphtck.cypher.reading.cases import CypherCase
from graphtck.cypher.values import Value
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.replacing import Replacement, replaced
from graphtck.cypher_audit.trees import Edit, Key, read
from graphtck.cypher_audit.trials import Failure, Trial


class Survey(Trial):
    """The correct engine, noting for each statement of a case what the faults depend on: which of
    the functions that they replace it calls, and which of their conditions hold."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        faults = list(faults)
        targets = {each.target: each for fault in faults for each in fault.replacements}
        self._recorders = [
            Replacement(each.owner, each.name, partial(self._note, target))
            for target, each in targets.items()
        ]
        # A fault in the front end turns off the reuse of trees, which would hide calls.
        early = [each for each in self._recorders if each.in_front_end]
        super().__init__([Fault("survey/early", "", "", early)])
        self._conditions = {fault.given for fault in faults if fault.given}
        self._notes: list[set[Hashable]] = []
        self._by_case: dict[str, list[set[Hashable]]] = {}
        self.failures: dict[str, Failure] = {}
        """The cases that the correct engine fails, which can catch nothing."""

    def notes(self, case: CypherCase) -> list[set[Hashable]]:
        if case.id not in self._by_case:
            self._notes = self._by_case[case.id] = []
            with replaced(self._recorders):
                if failure := self.failure(case, case.queries, share=False):
                    self.failures[case.id] = failure
        return self._by_case[case.id]

    def passes(self, case: CypherCase) -> bool:
        self.notes(case)
        return case.id not in self.failures

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        self._notes.append({given for given in self._conditions if given(self.runtime)})
        return super().run(query, parameters)

    def _note(self, target: Hashable, real: Callable[..., Any], /, *args: Any, **named: Any) -> Any:
        if self._notes:
            self._notes[-1].add(target)
        return real(*args, **named)


class Part:
    """Cases that are scored together."""

    def __init__(self, cases: Iterable[CypherCase], survey: Survey) -> None:
        self.cases, self.survey = list(cases), survey
        self._numbers = {case.id: number for number, case in enumerate(self.cases)}
        self._queries = [case.queries for case in self.cases]
        # Faults that differ only in where they strike often do the same to a case.
        self._outcomes: dict[Hashable, Failure | None] = {}
        self._catchers: dict[Hashable, set[int]] = defaultdict(set)

    def failures(
        self, fault: Fault, likeliest: str = "", *, surveyed: bool = True
    ) -> Iterator[Failure]:
        """Lazily, so that the caller can stop at the first. If not `surveyed`, the fault is taken
        to act where its rewrites do or, if it has none, wherever it is present, and a read to leave
        nothing behind."""
        engine, edits_in = Trial([fault]), cache(partial(_edits, fault))
        share = not (surveyed and fault.replacements)
        catchers = self._catchers[(*(each.change for each in fault.rewrites), *fault.replacements)]
        for number in self._in_turn(fault, self._numbers.get(likeliest), catchers):
            case, edits = self.cases[number], tuple(map(edits_in, self._queries[number]))
            touched: Sequence[object] = edits
            if surveyed:
                touched = self._touched(case, fault, edits)
            elif not fault.rewrites:
                touched = [own is not None for own in edits]
            if not any(touched):
                continue
            key = number, edits, fault.given, *fault.replacements
            if key not in self._outcomes:
                self._outcomes[key] = engine.failure(case, touched, share=share)
            if (failure := self._outcomes[key]) and self.survey.passes(case):
                catchers.add(number)
                yield failure

    def _in_turn(self, fault: Fault, likeliest: int | None, catchers: set[int]) -> Iterator[int]:
        """The cases that hold what the fault needs, those most like its witness first."""
        if likeliest is not None:
            yield likeliest
        holding = self._holding
        if fault.replacements:
            found = set(range(len(self.cases)))
        else:
            found = set().union(*(holding[key] for each in fault.rewrites for key in each.keys))
        found = found.intersection(*(holding[name] for name in fault.needs)) - {likeliest}
        others = found - catchers
        yield from sorted(found & catchers)
        # A construct that few cases hold says more.
        likeness = dict.fromkeys(sorted(others), 0.0)
        for key in dict.fromkeys(key for each in fault.statements for key in read(each).by_key):
            for number in holding[key] & others:
                likeness[number] += 1 / sqrt(len(holding[key]))
        yield from sorted(likeness, key=likeness.__getitem__, reverse=True)

    @cached_property
    def _holding(self) -> dict[Key, set[int]]:
        holding = defaultdict(set)
        for number, queries in enumerate(self._queries):
            for key in {key for query in queries for key in read(query).by_key}:
                holding[key].add(number)
        return holding

    def _touched(
        self, case: CypherCase, fault: Fault, edits: Sequence[tuple[Edit, ...] | None]
    ) -> Sequence[object]:
        """For each statement, whether the fault can act in it if it has not acted before."""
        if not (fault.replacements or (fault.given and any(edits))):
            return edits
        if all(own is None for own in edits) or not self.survey.passes(case):
            return ()
        return [
            own is not None
            and (not fault.given or fault.given in notes)
            and (own or any(each.target in notes for each in fault.replacements))
            for own, notes in zip(edits, self.survey.notes(case), strict=True)
        ]


def _edits(fault: Fault, query: str) -> tuple[Edit, ...] | None:
    """None if the statement lacks a construct that the fault needs."""
    statement = read(query)
    return statement.edits(fault.rewrites) if statement.holds(fault.needs) else None
