"""Makes a pair smaller. Only the first query is cut, and the rewrite is then applied anew."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from graphtck.cypher.explorer.pairs import forms
from graphtck.cypher.explorer.pairs.graphs import VALUES, Graph
from graphtck.cypher.explorer.pairs.meaning import (
    fits,
    is_well_defined,
    passed,
    scope_after,
    spelled,
)
from graphtck.cypher.explorer.pairs.pair import Pair
from graphtck.cypher.explorer.pairs.rewrites.twins import Twin
from graphtck.cypher.explorer.pairs.tree import (
    Expression,
    Item,
    Key,
    Link,
    Literal,
    Match,
    Node,
    Pattern,
    Projection,
    Property,
    Query,
    T,
    Term,
    Unwind,
    Variable,
    Write,
    edits,
    find,
    spliced,
)
from graphtck.cypher.explorer.shrinking import descend

_TWINS_TRIED = 2
_COSTS: dict[type, int] = {
    Write: 9,
    Unwind: 3,
    Link: 5,
    Term: 4,
    Property: 3,
    Variable: 2,
    Literal: 1,
}


def shrink(pair: Pair, still_differs: Callable[[Pair], bool], deadline: float) -> Pair:
    tried: set[str] = set()

    def accepts(candidate: Pair, _: Pair) -> bool:
        key = repr((candidate.first, candidate.second))
        if key in tried:
            return False
        tried.add(key)
        return still_differs(candidate)

    phases = (_with_smaller_graph, _with_smaller_query, _with_smaller_change)
    return descend(pair, phases, accepts, deadline)


def _with_smaller_graph(pair: Pair) -> Iterator[Pair]:
    keep_ids = ".id" in pair.first.text
    for graph in pair.graph.smaller(keep_ids=keep_ids):
        if graph != pair.graph:
            yield replace(pair, graph=graph)


def _with_smaller_change(pair: Pair) -> Iterator[Pair]:
    if pair.change:
        yield replace(pair, change=())
        yield from (replace(pair, change=change) for change in _smaller(pair, pair.change))


def _with_smaller_query(pair: Pair) -> Iterator[Pair]:
    def likeness(twin: Twin) -> tuple[bool, float]:
        words = SequenceMatcher(None, twin.second.split(), pair.twin.second.split())
        return twin.schema_before_data == pair.twin.schema_before_data, words.ratio()

    # A plainer opening may need a node to match, where the present one needs none.
    graphs = [pair.graph] if pair.graph.nodes else [pair.graph, Graph((Node(),), ())]
    for query in _smaller(pair, pair.query):
        twins = sorted(pair.rewrite.twins(query), key=likeness, reverse=True)[:_TWINS_TRIED]
        for twin, graph in product(twins, graphs):
            yield replace(pair, graph=graph, query=query, twin=twin)


def _smaller(pair: Pair, query: Query) -> Iterator[Query]:
    size = _size(query)
    for new in (
        *_without_one(query),
        *_plainer_ends(query),
        spelled(query),
        *edits(query, _simpler),
    ):
        if _size(new) < size and is_well_defined(new) and pair.graph.can_bear(new):
            yield new


def _plainer_ends(query: Query) -> Iterator[Query]:
    """With the plainest ending or opening, so that findings of one cause come to look alike."""
    for cut in range(1, len(query)):
        scope = scope_after(query[:cut])
        values: list[Expression] = [Literal("1", "int"), Term(forms.COUNT_ROWS, ())]
        for item in (*(Item(value, "v") for value in values), *passed(scope)):
            yield *query[:cut], Projection((item,))
        for name, type in scope.items():
            if type == "int":
                yield Unwind(Literal(VALUES["ints"][0], "ints"), name), *query[cut:]
            elif fits(type, "node"):
                yield Match((Pattern((Node(name),)),)), *query[cut:]
        yield Match((Pattern((Node("n"),)),)), *query[cut:]


def _size(query: Query) -> tuple[int, int]:
    """What it holds, and then its length. A `*` counts for more than what it stands for."""
    stars = sum(clause.star for clause in find(query, Projection))
    cuts = sum((clause.skip or 0) + (clause.limit or 0) for clause in find(query, Projection))
    parts = sum(_COSTS.get(type(part), 0) for part in find(query, object))
    return 20 * (len(query) + stars) + parts, cuts + sum(len(str(clause)) for clause in query)


def _without_one(items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    return (spliced(items, index) for index in range(len(items)))


_PLAINEST: dict[type, dict[str, Any]] = {
    Match: {"where": None, "optional": False},
    Pattern: {"name": ""},
    Node: {"entries": (), "name": ""},
    Link: {"lengths": None, "entries": (), "types": (), "name": ""},
    Projection: {"where": None, "skip": None, "limit": None, "order": (), "distinct": False},
    Key: {"descending": False},
}
_LISTS: dict[type, str] = {Match: "patterns", Node: "labels", Link: "types", Projection: "order"}


def _simpler(part: Any) -> Iterator[Any]:
    for name, plainest in _PLAINEST.get(type(part), {}).items():
        if getattr(part, name) != plainest:
            yield replace(part, **{name: plainest})
    if name := _LISTS.get(type(part), ""):
        yield from (replace(part, **{name: rest}) for rest in _without_one(getattr(part, name)))
    match part:
        case Pattern() if part.links:
            yield Pattern(part.nodes[:-1], part.links[:-1], part.name)
            yield Pattern(part.nodes[1:], part.links[1:], part.name)
        case Projection():
            yield replace(part, skip=part.skip and 1, limit=part.limit and 1)
            for index, item in enumerate(part.items):
                names = (item.name, f"{item.name}.id", str(item.value))
                order = tuple(key for key in part.order if str(key.value) not in names)
                yield replace(part, items=spliced(part.items, index), order=order)
        case Item():
            yield from (replace(part, value=inner) for inner in _inner(part.value))
        case Term() | Property() | Variable():
            same = ("test", "bool") if part.type == "test" else (part.type,)
            yield from (inner for inner in _inner(part) if inner.type in same)
            yield from (Literal(text, same[-1]) for text in VALUES.get(same[-1], ())[:2])


def _inner(value: Expression) -> Iterator[Expression]:
    """Its operands at any depth, but for the fixed texts."""
    for inner in value.operands if isinstance(value, Term) else ():
        if inner.type not in forms.CONSTANTS:
            yield inner
            yield from _inner(inner)
