"""Shrunk pairs that differ, grouped by what they seem to have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TypeAlias

from graphtck.cypher.explorer.comparison import generated_case
from graphtck.cypher.explorer.pairs.pair import Answers, Hearing, Pair, Side
from graphtck.cypher.explorer.pairs.rewrites import ON_THE_REFERENCE, Rewrite
from graphtck.cypher.reading.cases import Check, CypherCase

Constructs: TypeAlias = Callable[[str], Iterable[str]]
"""Names the constructs of a query."""

_EVERYWHERE = {"MATCH", "RETURN", "property access", "list literal"}
_DETAILS = {"label", "relationship type", "incoming relationship", "undirected relationship"}


@dataclass(frozen=True, slots=True)
class Example:
    """A pair that differs, and the right answers."""

    number: int
    """The position of the pair that it is, or was shrunk from, counted from 1."""
    hearing: Hearing
    right: Answers
    """The reference engine's answers to the first query."""

    @property
    def size(self) -> int:
        return sum(len("".join([*side.setup, side.text])) for side in sides(self.hearing.pair))

    @property
    def wrong(self) -> list[Side]:
        """The queries that the engine does not answer as the reference engine does."""
        hearing, pair = self.hearing, self.hearing.pair
        if not hearing.first or not self.right:
            return [pair.first]
        answered = zip(sides(pair), (hearing.first, hearing.second), strict=False)
        wrong = (s for s, given in answered if not given or pair.difference(self.right, given))
        return list(wrong) or [pair.first]

    def cases(self) -> list[CypherCase]:
        """One for each query. They expect the same, so an engine that differs fails one."""
        pair, cases = self.hearing.pair, []
        for side in sides(pair):
            tables = zip_longest(side.queries, pair.expected(self.right))
            checks = [Check(query, 0, table) for query, table in tables]
            cases.append(generated_case(side.setup, checks))
        return cases


def sides(pair: Pair) -> list[Side]:
    """What the engine is asked."""
    return [pair.first] if pair.rewrite is ON_THE_REFERENCE else [pair.first, pair.second]


@dataclass(frozen=True, slots=True)
class Sign:
    """What findings of one cause are taken to share."""

    answered: bool
    """False for a hang or a crash."""
    rewrite: Rewrite | None
    """None if the query goes wrong before it is rewritten."""
    constructs: tuple[str, ...]
    """Those of the query that goes wrong."""

    @property
    def _telling(self) -> set[str]:
        return set(self.constructs) - _EVERYWHERE

    def is_within(self, other: "Sign") -> bool:
        alike = (self.answered, self.rewrite) == (other.answered, other.rewrite)
        return alike and self._telling <= other._telling

    def goes_with(self, other: "Sign") -> bool:
        # What a rewrite needs in order to apply cannot be shrunk away, so there it counts less.
        if self.rewrite and (self.answered, self.rewrite) == (other.answered, other.rewrite):
            mine, theirs = self._telling - _DETAILS, other._telling - _DETAILS
            return mine <= theirs or theirs <= mine
        return (self.answered, self._telling) == (other.answered, other._telling)


@dataclass(slots=True, eq=False)
class Cause:
    sign: Sign
    example: Example
    """The smallest."""
    pairs: int = 1


class Causes:
    def __init__(self) -> None:
        self._causes: list[Cause] = []

    def ranked(self) -> list[Cause]:
        return sorted(self._causes, key=lambda cause: -cause.pairs)

    def likely(self, sign: Sign) -> Cause | None:
        """The most particular known cause that a pair which is not yet shrunk holds all of."""
        held = (cause for cause in self._causes if cause.sign.is_within(sign))
        return max(held, key=lambda cause: len(cause.sign.constructs), default=None)

    def add(self, new: Cause) -> None:
        alike = [cause for cause in self._causes if cause.sign.goes_with(new.sign)]
        self._causes = [cause for cause in self._causes if cause not in alike]
        best = min([*alike, new], key=lambda c: (len(c.sign.constructs), c.example.size))
        self._causes.append(replace(best, pairs=sum(cause.pairs for cause in [*alike, new])))
