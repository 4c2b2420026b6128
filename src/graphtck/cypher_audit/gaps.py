"""Finds the constructs, and the pairs of them, on which no case's answer depends.

A pair counts in each order. `DISTINCT beside LIMIT` is covered by a case in which one judged
statement holds both, and which fails once DISTINCT is removed from that statement.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from graphtck.cypher.adapter import Result
from graphtck.cypher.reading.cases import CypherCase, ExpectedError
from graphtck.cypher.values import Value
from graphtck.cypher_audit.bench import Survey
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.removals import NEUTRAL, removal
from graphtck.cypher_audit.trees import read
from graphtck.cypher_audit.trials import Trial
from graphtck.engine.constructs import CONSTRUCTS

_NO_FILE = "a case cannot give the engine a file"
NO_CASE_CAN_HOLD = dict.fromkeys(("LOAD CSV", "WITH HEADERS", "FIELDTERMINATOR"), _NO_FILE) | {
    **dict.fromkeys(("USE", "SHOW USERS"), "it names a database or a user of one server"),
    "function apoc.any.property": "it belongs to a plug-in",
}
_NO_PROCEDURE = "openCypher has no procedure that every engine must have"
MEETS_NOTHING = dict.fromkeys(("CALL procedure", "YIELD", "YIELD *"), _NO_PROCEDURE)
CANNOT_MEET = {frozenset(("UNION", "UNION ALL")): "one query cannot mix them"}

PAIRED: dict[str, tuple[str, ...]] = {
    **{
        name: (name,)
        for name, each in CONSTRUCTS.items()
        if each.open_cypher and each.kind in ("clause", "modifier", "pattern")
        if name not in MEETS_NOTHING
    },
    **{
        name: (name,)
        for name in (
            *("parameter", "label predicate", "list comprehension"),
            *("pattern predicate", "pattern comprehension", "EXISTS { }"),
        )
    },
    "CASE": ("simple CASE", "searched CASE"),
    "a quantifier": ("all()", "any()", "none()", "single()"),
    "an aggregate": tuple(name for name, each in CONSTRUCTS.items() if each.kind == "aggregate"),
}
"""What plain openCypher builds a plan from. Other operators and functions see only values."""
PAIRS = [pair for pair in permutations(PAIRED, 2) if frozenset(pair) not in CANNOT_MEET]
SINGLES = [name for name in CONSTRUCTS if name not in NO_CASE_CAN_HOLD]


@dataclass
class Gaps:
    """Each with whether any case holds it at all."""

    constructs: dict[str, bool] = field(default_factory=dict)
    pairs: dict[tuple[str, str], bool] = field(default_factory=dict)


class _Use(NamedTuple):
    case: CypherCase
    query: str
    paired: frozenset[str]


def find_gaps(cases: Iterable[CypherCase], survey: Survey, tick: Callable[[], None]) -> Gaps:
    """Calls `tick` for each of `SINGLES` and `PAIRED`."""
    uses, gaps = _uses(cases), Gaps()
    for name in SINGLES:
        if name in NEUTRAL:
            covered = bool(uses[name])
        else:
            engine = _Removing([name], survey)
            covered = any(map(engine.changes, uses[name]))
        if not covered:
            gaps.constructs[name] = bool(uses[name])
        tick()
    for name, members in PAIRED.items():
        engine = _Removing(members, survey)
        partners = [other for one, other in PAIRS if one == name]
        left, held = set(partners), set[str]()
        own = [use for member in members for use in uses[member]]
        for use in sorted(own, key=lambda use: -len(use.paired)):
            held |= use.paired
            if not left.isdisjoint(use.paired) and engine.changes(use):
                left -= use.paired
        gaps.pairs.update(((name, other), other in held) for other in partners if other in left)
        tick()
    return gaps


def _uses(cases: Iterable[CypherCase]) -> dict[str, list[_Use]]:
    """A command counts in a case's setup too. A statement that should fail counts only alone."""
    uses = defaultdict(list)
    for case in cases:
        judged = {check.query.text: check.answer for check in case.checks}
        for query in dict.fromkeys(case.queries):
            held = CONSTRUCTS.keys() & read(query).by_key.keys()
            answered = query in judged and not isinstance(judged[query], ExpectedError)
            paired = frozenset(
                name for name, members in PAIRED.items() if answered and held.intersection(members)
            )
            for name in held:
                if query in judged or CONSTRUCTS[name].kind == "command":
                    uses[name].append(_Use(case, query, paired))
    return uses


class _Removing(Trial):
    """Removes constructs from one statement of a case, and runs the others as they are."""

    def __init__(self, names: Sequence[str], survey: Survey) -> None:
        super().__init__()
        rewrites = [rewrite for name in names for rewrite in removal(name)]
        self._removal, self._survey = Fault("removal/any", "", "", rewrites), survey
        self._query = ""

    def changes(self, use: _Use) -> bool:
        self._query = use.query
        touched = [query == use.query for query in use.case.queries]
        failure = self.failure(use.case, touched, share=True)
        return failure is not None and not failure.crashed and self._survey.passes(use.case)

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        self.faults = [self._removal] if query == self._query else []
        return super().run(query, parameters)
