"""Two queries that must agree, on their graphs, and what an engine makes of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from graphtck.cypher.actions import JudgedQuery
from graphtck.cypher.adapter import CrashError, LimitError, QueryError, Result, UnsupportedError
from graphtck.cypher.explorer.comparison import CONTROLS, Bench, Benches
from graphtck.cypher.explorer.pairs.graphs import Graph
from graphtck.cypher.explorer.pairs.meaning import is_sorted, scope_after, writes
from graphtck.cypher.explorer.pairs.rewrites import ON_THE_REFERENCE, Rewrite
from graphtck.cypher.explorer.pairs.rewrites.twins import Twin
from graphtck.cypher.explorer.pairs.tree import Query, text
from graphtck.cypher.judging.rows import Difference, compare_rows
from graphtck.cypher.reading.cases import ExpectedRows
from graphtck.cypher.values import Value
from graphtck.cypher.workers import script
from graphtck.errors import BadReplyError

Answers = Sequence[Result]
"""The rows of a query and, if it writes, of those that then read the whole graph."""


@dataclass(frozen=True, slots=True)
class Side:
    """One query of a pair, and the statements that prepare its graph."""

    setup: tuple[str, ...]
    text: str
    writes: bool
    parameters: Mapping[str, Value] = field(default_factory=dict)

    @property
    def queries(self) -> list[JudgedQuery]:
        return [JudgedQuery(self.text, self.parameters), *(CONTROLS if self.writes else ())]

    def answers(self, bench: Bench) -> Answers:
        """Raises whatever the engine does."""
        bench.load(*self.setup)
        if self.writes:
            bench.forget()
        return [script.run(bench.engine, each.text, each.parameters) for each in self.queries]


@dataclass(frozen=True, slots=True)
class Pair:
    graph: Graph
    query: Query
    rewrite: Rewrite
    twin: Twin
    change: Query = ()
    """A write that both graphs undergo first, and that an index has to follow."""

    @property
    def first(self) -> Side:
        setup = self._setup(self.graph.creation)
        return Side(setup, self.twin.first or text(self.query), writes(self.query))

    @property
    def second(self) -> Side:
        twin, data = self.twin, self.graph.creation
        steps = (*twin.schema, data) if twin.schema_before_data else (data, *twin.schema)
        return Side(self._setup(*steps), twin.second, writes(self.query), twin.parameters)

    def _setup(self, *statements: str) -> tuple[str, ...]:
        return tuple(filter(None, [*statements, text(self.change) if self.change else ""]))

    def expected(self, answers: Answers) -> list[ExpectedRows]:
        """These answers, with what the language leaves open about each."""
        ordered = self.twin.keeps_order and is_sorted(self.query)
        bags = "bag" in scope_after(self.query).values()
        return [
            ExpectedRows(each.columns or None, each.rows, ordered and not n, bags and not n)
            for n, each in enumerate(answers)
        ]

    def difference(self, one: Answers, other: Answers) -> tuple[int, Difference] | None:
        """The first of the answers that differs, by index."""
        for index, (table, result) in enumerate(zip(self.expected(one), other, strict=True)):
            if found := _difference(table, result):
                return index, found
        return None


def _difference(table: ExpectedRows, result: Result) -> Difference | None:
    rows = result.rows
    # An engine may name no columns when it has no rows.
    if table.rows and rows:
        wanted, got = list(table.columns or ()), list(result.columns or ())
        if sorted(wanted) != sorted(got):
            return Difference(f"the columns {got} should be {wanted}", [])
        rows = [[row[got.index(name)] for name in wanted] for row in rows]
    return compare_rows(table, table.rows, rows)


class Ending(StrEnum):
    """What came of a pair."""

    AGREE = "agree"
    ROWS = "different rows"
    GRAPHS = "different graphs"
    TIMEOUT = "timeout"
    PANIC = "panic"
    NO_GRAPH = "the graph"
    NO_FIRST = "the first query"
    NO_SECOND = "the rewritten query"


REFUSALS = (Ending.NO_GRAPH, Ending.NO_FIRST, Ending.NO_SECOND)
DIFFERENCES = (Ending.ROWS, Ending.GRAPHS, Ending.TIMEOUT, Ending.PANIC)


@dataclass(frozen=True, slots=True)
class Hearing:
    pair: Pair
    ending: Ending
    reason: str = ""
    first: Answers = ()
    second: Answers = ()


def hear(benches: Benches, pair: Pair, *, first: Answers = (), afresh: bool = False) -> Hearing:
    """`first` is its answers, if they are known. `afresh` gives each query a new graph."""
    subject = benches.subject
    other = benches.reference if pair.rewrite is ON_THE_REFERENCE else subject
    refused = Ending.NO_GRAPH
    try:
        if afresh:
            subject.forget()
        if not first:
            subject.load(pair.graph.creation)
            refused = Ending.NO_FIRST
            first = pair.first.answers(subject)
        refused = Ending.NO_SECOND
        if afresh:
            other.forget()
        second = pair.second.answers(other)
    except (QueryError, UnsupportedError) as refusal:
        return Hearing(pair, refused, str(refusal), first)
    except (LimitError, CrashError, BadReplyError) as error:
        subject.forget()
        other.forget()
        ending = Ending.TIMEOUT if isinstance(error, LimitError) else Ending.PANIC
        # The engine is not to blame for what befalls the reference.
        blamed = other is subject or refused is not Ending.NO_SECOND
        return Hearing(pair, ending if blamed else refused, str(error), first)
    if not (found := pair.difference(first, second)):
        return Hearing(pair, Ending.AGREE, "", first, second)
    # Whatever went wrong may have damaged the graph that the next queries share.
    subject.forget()
    return Hearing(pair, Ending.GRAPHS if found[0] else Ending.ROWS, "", first, second)
