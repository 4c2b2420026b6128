"""Whole random queries, and the trial that puts one to an engine on a graph."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from graphtck.cypher import notation
from graphtck.cypher.explorer import forms, schema
from graphtck.cypher.explorer.expressions import Expressions
from graphtck.cypher.explorer.graphs import creation, random_graph
from graphtck.cypher.explorer.pieces import Mark, Part, Piece, fixed, joined, optional
from graphtck.cypher.explorer.reads import Reads, column
from graphtck.cypher.explorer.writes import Writes
from graphtck.cypher.values import Value

QUERIES_PER_GRAPH = 50

_PARAMETER = re.compile(r"\$([a-z]+)(\d+)")


@dataclass(frozen=True, slots=True)
class Trial:
    """One query on one graph."""

    graph: Piece
    query: Piece

    @property
    def setup(self) -> str:
        return creation(self.graph)

    @property
    def text(self) -> str:
        return str(self.query).replace("-[]-", "--")

    @property
    def parameters(self) -> dict[str, Value]:
        return {
            type + index: notation.parse(schema.PLAIN_VALUES[type][int(index)])
            for type, index in _PARAMETER.findall(self.text)
        }


def trials(seed: int, *, extensions: bool = False) -> Iterator[Trial]:
    """An endless series that depends on the arguments alone."""
    for number in count():
        if number % QUERIES_PER_GRAPH == 0:
            graph = random_graph(Random(f"graph {seed} {number}"))
        make = Expressions(Random(f"query {seed} {number}"), extensions=extensions)
        yield Trial(graph, _union(make) if make.chance(0.05) else _single(make))


def _single(make: Expressions) -> Piece:
    reads = Reads(make)
    clauses: list[Part] = [*_opening(reads, make.random.choice([0, 0, 1, 1, 1, 2, 3]))]
    if make.chance(0.25):
        writes = Writes(reads)
        clauses += [writes.clause() for _ in range(make.random.choice([1, 1, 1, 2]))]
        if make.chance(0.3):
            clauses.append(optional("WITH *\n", reads.clause()))
        elif make.chance(0.2) and "DELETE" not in str(clauses[-1]):
            return joined("\n", clauses)
    if make.chance(0.04):
        ending = make.random.choice(forms.RUNTIME_FAILURES + forms.COMPILE_TIME_FAILURES)
        clauses.append(fixed(f"WITH count(*) AS n\n{ending}", mark=Mark.FAILS))
    elif make.extensions and make.chance(0.01):
        clauses.append(fixed("FINISH"))
    else:
        clauses.append(optional(reads.return_()))
    return joined("\n", clauses)


def _opening(reads: Reads, more: int) -> list[Piece]:
    first = reads.random.choice([reads.match] * 8 + [reads.unwind, reads.optional_match])
    return [first(), *(reads.clause() for _ in range(more))]


def _union(make: Expressions) -> Piece:
    types = make.random.choices(["int", "str", "mixed", "bool", "ints"], k=2)
    columns = {make.name(type): type for type in types}
    branches = []
    for _ in range(make.random.choice([2, 2, 3])):
        reads = Reads(make)
        clauses = _opening(reads, make.random.randint(0, 1))
        items = [
            column(name, type, fixed(make.expression(type, reads.scope, 1), f" AS {name}"), True)
            for name, type in columns.items()
        ]
        branches.append(optional(joined("\n", [*clauses, fixed("RETURN ", joined(", ", items))])))
    return joined(make.random.choice(["\nUNION\n", "\nUNION ALL\n"]), branches)
