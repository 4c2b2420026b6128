"""What a Cypher case holds: the constructs of its queries, and the kind of its answer."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum

from graphtck.cypher.actions import Setup
from graphtck.cypher.adapter import Procedure
from graphtck.cypher.causes.constructs import constructs_in, shape_of
from graphtck.cypher.causes.symptoms import kind_of
from graphtck.cypher.reading.cases import Check, CypherCase, ExpectedError, ExpectedRows
from graphtck.cypher.values import Value
from graphtck.results.grouping import Trait


class Role(StrEnum):
    QUERY = "query"
    ANYWHERE = "anywhere"
    """In a query or in the setup."""
    ANSWER = "answer"
    ERROR = "error"
    PLACE = "place"
    SORT = "sort"


_COSTS = {
    Role.QUERY: 3.0,
    Role.ANYWHERE: 4.0,
    Role.ANSWER: 4.0,
    Role.ERROR: 3.0,
    Role.PLACE: 5.0,
    Role.SORT: 0.0,
}


class Traits:
    """Reads each distinct query once."""

    def __init__(self, cases: Iterable[CypherCase]) -> None:
        self._shapes: dict[str, frozenset[str]] = {}
        self._texts: dict[str, frozenset[str]] = {}
        self._made: dict[tuple[frozenset[str], Role], frozenset[Trait]] = {}
        setups = {a.text for case in cases for a in case.actions if isinstance(a, Setup)}
        self._in_setups = frozenset().union(*map(self._constructs, setups))

    def of_setup(self, case: CypherCase) -> frozenset[Trait]:
        parts = [self._as([case.area, case.id.partition(":")[0]], Role.PLACE)]
        for action in case.actions:
            if isinstance(action, Setup):
                parts.append(self._as(self._constructs(action.text), Role.ANYWHERE))
            elif isinstance(action, Procedure):
                parts.append(self._as(["a declared procedure"], Role.ANYWHERE))
        return frozenset().union(*parts)

    def of(self, case: CypherCase) -> frozenset[Trait]:
        parts = [self.of_setup(case)]
        for check in case.checks:
            names = self._constructs(check.query.text)
            parts.append(self._as(names, Role.QUERY))
            parts.append(self._as(names & self._in_setups, Role.ANYWHERE))
            if isinstance(error := check.answer, ExpectedError):
                parts.append(self._as([error.detail, error.type], Role.ERROR))
                parts.append(self._as(["an error"], Role.SORT))
            else:
                parts.append(self._as(_answer(check), Role.ANSWER))
                parts.append(self._as(["an answer"], Role.SORT))
        return frozenset().union(*parts)

    def _constructs(self, query: str) -> frozenset[str]:
        if query not in self._texts:
            if (shape := shape_of(query)) not in self._shapes:
                self._shapes[shape] = constructs_in(shape)
            self._texts[query] = self._shapes[shape]
        return self._texts[query]

    def _as(self, names: Iterable[str], role: Role) -> frozenset[Trait]:
        if (key := (frozenset(names), role)) not in self._made:
            self._made[key] = frozenset(Trait(name, role, _COSTS[role]) for name in key[0])
        return self._made[key]


def _answer(check: Check) -> Iterator[str]:
    for name, number in (check.effects or {}).items():
        if number:
            yield f"{name[1:]} {'added' if name[0] == '+' else 'removed'}"
    if isinstance(table := check.answer, ExpectedRows):
        rows = table.rows
        yield ("no rows", "one row", "several rows")[min(len(rows), 2)]
        if len(rows) > 2:
            yield "three rows or more"
        if len(rows) > 1 and table.ordered:
            yield "rows in order"
        if len(rows) > 1 and len(set(map(repr, rows))) < len(rows):
            yield "duplicate rows"
        for row in rows:
            for value in row:
                yield from _value(value)


def _value(value: Value) -> Iterator[str]:
    yield (kind := kind_of(value))
    if isinstance(value, list | Mapping):
        items = value.values() if isinstance(value, Mapping) else value
        yield from (f"{kind_of(item)} in {kind}" for item in items)
    elif isinstance(value, int | float) and value < 0:
        yield "a negative number"
