"""Tries drafts of cases on the built-in engine, and keeps those whose every part matters."""

import heapq
import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations_with_replacement
from random import Random
from typing import Any, NamedTuple

from cypher5_cases import Case, CaseError, Graph

from combinations.choices import every
from combinations.graphs import CROWD, REORDERED
from combinations.weakenings import weakened
from graphtck import engine
from graphtck.engine.constructs import constructs_in

PARAMETERS = {
    "zero": 0,
    "one": 1,
    "two": 2,
    "three": 3,
    "float": 2.0,
    "nothing": None,
    "yes": True,
    "text": "b",
    "key": "v",
    "list": [3, 1],
    "empty": [],
    "map": {"v": 7, "s": None},
}
MOST_ROWS = 12

_WRITES = re.compile(r"\b(CREATE|MERGE|SET|REMOVE|DELETE)\b")
_OPEN_LISTS = re.compile(r"\b(collect|labels|keys)\(|\[(\w = )?\(")
_CLAUSE = re.compile(
    r"(?<!OPTIONAL)(?<! ON)(?<!STARTS)(?<!ENDS)(?<!DETACH)(?<!ON CREATE)(?<!ON MATCH)(?<!\{) "
    r"(?=(?:OPTIONAL|MATCH|WITH|RETURN|UNWIND|UNION|CREATE|MERGE|SET|REMOVE|DELETE|DETACH)\b)"
)
# After a scan by type, Neo4j starts these writes before the clause before them has ended, and its
# answer then depends on the order of its ids. Such a case could be neither confirmed nor excepted.
_VARIES_ON_NEO4J = re.compile(r"MATCH \(\w*\)-\[:\w\]->\(\w*\) (DETACH DELETE|SET [^A-Z]* SET) ")
_CONTROLS = ("MATCH (n) RETURN n", "MATCH (a)-[r]->(b) RETURN a.k, r, b.k")
_FAILS = "fails as it runs"


class Answer(NamedTuple):
    rows: Any
    left: list[Counter[Hashable]]
    """What the control queries give after a query that writes."""


def _key(value: Any, bags: bool) -> Hashable:
    match value:
        case list() | tuple():
            items = [_key(item, bags) for item in value]
            return tuple(sorted(items, key=repr) if bags else items)
        case dict():
            return "map", tuple((name, _key(value[name], bags)) for name in sorted(value))
        case engine.Node():
            return "node", tuple(sorted(value.labels)), _key(dict(value.properties), bags)
        case engine.Relationship():
            return "relationship", value.type, _key(dict(value.properties), bags)
        case engine.Path():
            return "path", _key(value.nodes, False), _key(value.relationships, False)
    return repr(value)


@cache
def _loaded(graph: Graph | None) -> engine.Graph:
    loaded = engine.Graph()
    if graph:
        loaded.run(graph.statement)
    return loaded


def _left(run: Callable[[str], engine.Result]) -> list[Counter[Hashable]]:
    return [Counter(_key(row, False) for row in run(query).rows) for query in _CONTROLS]


@dataclass(frozen=True)
class Draft:
    title: str
    clauses: Sequence[str]
    graph: Graph | None = None
    subjects: Sequence[Sequence[int]] = ()
    """The places of the clauses of each construct that the case is about. By default, all."""
    sorted_lists: bool = False
    """Whether it collects only rows that it has just sorted, which fixes the order of its lists."""

    @cached_property
    def query(self) -> str:
        return " ".join(self.clauses)

    @cached_property
    def ordered(self) -> bool:
        sorts = re.search(r"RETURN (?!.*RETURN).* ORDER BY ", self.query)
        return bool(sorts) and "UNION" not in self.query

    @cached_property
    def bags(self) -> bool:
        return not self.sorted_lists and bool(_OPEN_LISTS.search(self.query))

    @cached_property
    def answer(self) -> Answer | str | None:
        return self._run(self.query, self.graph)

    @classmethod
    def of(cls, title: str, query: str, graph: Graph | None = None, **more: Any) -> "Draft":
        """The graph is left out of a query that would not look at it."""
        used = graph if re.search(r"MATCH|MERGE", query) else None
        return cls(title, _CLAUSE.split(query), used, **more)

    def _run(self, query: str, graph: Graph | None, rival: Any = None) -> Answer | str | None:
        """None if the query does not compile. Rows unlike the `rival`'s end the work early."""
        transaction = _loaded(graph).begin()
        try:
            result = transaction.run(query, PARAMETERS)
            keys = [tuple(_key(value, self.bags) for value in row) for row in result.rows]
            rows = keys if self.ordered else Counter(keys)
            look = _WRITES.search(self.query) and (rival is None or rival.rows == rows)
            return Answer(rows, _left(transaction.run) if look else [])
        except engine.CypherError as error:
            return _FAILS if error.phase == "runtime" else None
        finally:
            transaction.rollback()

    def is_compact(self) -> bool:
        """Whether it gives some rows, and few enough to read."""
        if not isinstance(self.answer, Answer):
            return False
        rows, left = self.answer
        few = self.graph is CROWD or all(each.total() <= MOST_ROWS + 2 for each in left)
        return few and 0 < Counter(rows).total() <= MOST_ROWS

    def is_long(self) -> bool:
        return isinstance(self.answer, Answer) and Counter(self.answer.rows).total() > MOST_ROWS

    def is_empty(self) -> bool:
        return isinstance(self.answer, Answer) and not self.answer.rows

    def is_determined(self) -> bool:
        """Whether the answer stays when the graph and every unwound list come in other orders."""
        if _VARIES_ON_NEO4J.match(self.query):
            return False
        backwards = re.sub(r"UNWIND (.*?) AS (?=\w+\b)", r"UNWIND reverse(\1) AS ", self.query)
        others = zip((backwards, self.query), REORDERED.get(self.graph, [None]), strict=False)
        return all(self._run(query, graph) == self.answer for query, graph in others)

    def weakenings(self) -> list[tuple[int, str, str]]:
        """The subject, the name and the whole query of each weakening."""
        return [
            (subject, name, " ".join([*self.clauses[:place], text, *self.clauses[place + 1 :]]))
            for subject, places in enumerate(self.subjects or [range(len(self.clauses))])
            for place in places
            for name, text in weakened(self.clauses[place])
        ]

    def tells_apart(self, query: str) -> bool | None:
        """Whether that query gives another answer; None if it does not compile."""
        other = self._run(query, self.graph, self.answer)
        return None if other is None else other != self.answer

    def case(self, *spellings: "Draft") -> Case:
        """`spellings` are more reads on its graph. Raises `CaseError` if an answer is open."""
        for draft in (self, *spellings):
            if not isinstance(draft.answer, Answer):
                raise CaseError(f"This fails: {draft.query}")
            if not draft.is_determined():
                raise CaseError(f"The language leaves the answer open: {draft.query}")
        untouched = _left(_loaded(self.graph).run) if self.answer.left else []
        changes = zip(_CONTROLS, self.answer.left, untouched, strict=False)
        controls = [
            control
            for control, after, before in changes
            if after != before and after.total() <= 2 * MOST_ROWS
        ]
        controls += [draft.query for draft in spellings]
        names = re.findall(r"\$(\w+)", " ".join([self.query, *controls]))
        return Case(
            self.title,
            self.query,
            self.graph,
            parameters={name: PARAMETERS[name] for name in names},
            ordered=self.ordered,
            bags=any(draft.bags for draft in (self, *spellings)),
            controls=controls,
        )


def best(title: str, draw: Callable[[Random], Draft], tries: int = 6) -> Iterator[Case]:
    """The draft that the fewest weakenings get past, if in one of them each subject matters."""
    random, chosen, fewest = Random(title), None, 99
    suspects: set[tuple[int, str]] = set()
    for _ in range(8 * tries):
        draft = draw(random)
        if not draft.is_compact():
            continue
        missed, matter = 0, set()
        weakenings = sorted(draft.weakenings(), key=lambda each: each[:2] not in suspects)
        for subject, name, query in weakenings:
            if (told := draft.tells_apart(query)) is False:
                suspects.add((subject, name))
                if (missed := missed + 1) == fewest:
                    break
            elif told:
                matter.add(subject)
        all_matter = matter == {subject for subject, _, _ in weakenings}
        if missed < fewest and all_matter and draft.is_determined():
            chosen, fewest = draft, missed
        tries -= bool(chosen)
        if not (fewest and tries):
            break
    if chosen:
        yield replace(chosen, title=title).case()


def cover(name: str, draw: Callable[[Random], Draft], pool: int, keep: int) -> Iterator[Case]:
    """Of a pool of drafts, those that catch the most weakenings beside two more constructs."""
    random = Random(name)
    bits: dict[tuple[str, str], int] = {}
    drafts: dict[str, tuple[Draft, int, set[str]]] = {}
    while len(drafts) < pool:
        draft = draw(random)
        if not (draft.is_compact() and draft.is_determined()):
            continue
        names = sorted(construct.name for construct in constructs_in(draft.query))
        pairs = combinations_with_replacement(names, 2)
        beside = sum(1 << bits.setdefault(pair, len(bits)) for pair in pairs)
        caught: set[str] = set()
        for _, weakening, query in draft.weakenings():
            if weakening not in caught and draft.tells_apart(query):
                caught.add(weakening)
        drafts[draft.query] = draft, beside, caught
    covered: Counter[str] = Counter()

    def gain(query: str) -> int:
        _, beside, caught = drafts[query]
        return sum((beside & ~covered[weakening]).bit_count() for weakening in caught)

    # A draft's gain only ever falls, so one that is worked out anew and still leads is the best.
    queue = sorted((-gain(query), query) for query in drafts)
    for _ in range(keep):
        while -queue[0][0] != (now := gain(queue[0][1])):
            heapq.heapreplace(queue, (-now, queue[0][1]))
        draft, beside, caught = drafts[heapq.heappop(queue)[1]]
        for weakening in caught:
            covered[weakening] |= beside
        yield draft.case()


def listed(rows: Iterable[tuple[str, str]], graph: Graph | None, **more: Any) -> Iterator[Case]:
    """A case for each text of each template. Choices in `‹ ›` are spellings, and share a case."""
    problems, cases = [], []
    for title, template in rows:
        for text in every(template):
            first, *others = (Draft.of(title, q, graph, **more) for q in every(text, "‹›"))
            try:
                cases.append(first.case(*others))
            except CaseError as error:
                problems.append(str(error))
    if problems:
        raise CaseError("\n".join(problems))
    yield from unique(cases)


def unique(cases: Iterable[Case]) -> Iterator[Case]:
    """Two rows of a table can come to the same query."""
    yield from {(case.query, case.graph): case for case in cases}.values()
