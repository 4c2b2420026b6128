"""The score of a record for a query, from 0 to 1. Every store ranks with this."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from graphtck.service.records import Vector
from graphtck.service.words import COMMON

Key = TypeVar("Key", bound=Hashable)

DEFAULT_THRESHOLD = 0.7
NEAR_TURNS = 2
"""How far a message's neighbours reach: in a dialogue, to the same speaker's last and next turn."""
_MOST_LEADERS = 100
_WEAK_MATCH = 0.5
_COMMON_WEIGHT = 0.1
_BEST_BY_WORDS = 0.95
_BEST_INEXACT = 0.989


@dataclass(frozen=True)
class SearchQuery:
    """One search.

    With no `vector`, only records that share a term match. With no `threshold`, a record matches
    if it shares a term or is at least weakly related. `related_cosine` is the cosine that scores
    the default threshold.
    """

    text: str
    terms: frozenset[str]
    vector: "Vector | None"
    related_cosine: float
    limit: int
    threshold: float | None

    @property
    def pool(self) -> int:
        """How many candidates a store should take by vector, and how many by terms."""
        return self.limit + 10

    @property
    def is_large(self) -> bool:
        """Whether weighing its terms or scoring its pool is too long a job to do in one go."""
        return max(len(self.terms), self.limit) > 1000


class Candidate(NamedTuple, Generic[Key]):
    """A record that may match.

    Its `keywords` have `size` terms, and the query holds those that are `shared`. `cosine` runs
    from -1 to 1, and is 0 without vectors. `exact` says that its `wording` is the query.
    """

    key: Key
    shared: Collection[str]
    size: int
    cosine: float
    exact: bool


def weigh(query: SearchQuery, counts: Mapping[str, int], total: int) -> dict[str, float]:
    """Each query term's share of 1, given how many of `total` records hold it. Rare is heavy."""
    weights = {
        term: math.log(2 + total / max(counts.get(term, 0), 1))
        * (_COMMON_WEIGHT if term in COMMON else 1)
        for term in sorted(query.terms)
    }
    whole = sum(weights.values())
    return {term: weight / whole for term, weight in weights.items()}


class Ranking(Generic[Key]):
    """The matches among some candidates. Ties keep their order.

    Without `weights` from `weigh`, a term's rarity is judged among the candidates. For messages,
    pass each of the `leaders` to `lift` before asking for the `best`.
    """

    def __init__(
        self,
        query: SearchQuery,
        candidates: Collection[Candidate[Key]],
        weights: Mapping[str, float] | None = None,
    ) -> None:
        if weights is None:
            counts = Counter(term for candidate in candidates for term in candidate.shared)
            weights = weigh(query, counts, len(candidates))
        self.query = query
        self._weights = weights
        scores = ((candidate.key, self._score(candidate)) for candidate in candidates)
        self._own = {key: value for key, value in scores if value is not None}
        self._scores = dict(self._own)

    def best(self) -> list[Key]:
        least = self.query.threshold or 0
        passing = [key for key, value in self._scores.items() if value >= least]
        return sorted(passing, key=self._scores.__getitem__, reverse=True)[: self.query.limit]

    def leaders(self) -> list[Key]:
        """Those that could lift a neighbour among the best. An equal text asks for itself alone."""
        return [
            key for key in self.best()[:_MOST_LEADERS] if DEFAULT_THRESHOLD < self._own[key] < 1
        ]

    def lift(self, leader: Key, neighbours: Iterable[Candidate[Key]]) -> None:
        """An answer often lies a turn or two from the words that match, so draw those closer.

        A neighbour gains half the gap, in the logarithm of what it lacks to score 1. So it never
        passes the leader. One below the default threshold gains nothing, so no hit is added there.
        """
        lead = self._own[leader]
        for neighbour in neighbours:
            own = self._score(neighbour)
            if own is not None and DEFAULT_THRESHOLD <= own < lead:
                lifted = 1 - math.sqrt((1 - own) * (1 - lead))
                self._scores[neighbour.key] = max(lifted, self._scores.get(neighbour.key, 0))

    def _score(self, candidate: Candidate[Key]) -> float | None:
        """`None` for what is no match at any threshold, or too weak for a search without one."""
        query, (_, shared, size, cosine, exact) = self.query, candidate
        if exact:
            return 1.0
        if shared:
            coverage = math.fsum(map(self._weights.__getitem__, shared))
            return score(query, cosine, coverage, len(shared) / size)
        if query.vector is None:
            return None
        value = score(query, cosine, 0.0, 0.0)
        return None if query.threshold is None and value < _WEAK_MATCH else value


def score(query: SearchQuery, cosine: float, coverage: float, focus: float) -> float:
    """Blend meaning with words, so that either is enough and both are better.

    `coverage` is the weight of the query's terms that the record holds, and `focus` the share of
    the record's terms that the query holds. The score never falls when one of the three rises.
    """
    strength = _BEST_BY_WORDS * (0.9 + 0.1 * focus)
    if query.vector is None:
        return strength * math.sqrt(coverage)
    doubt = (1 - _by_meaning(cosine, query.related_cosine)) * (1 - strength * coverage)
    return _BEST_INEXACT * (1 - doubt)


def _by_meaning(cosine: float, related: float) -> float:
    """Rises from 0 to 1, through the default threshold at the cosine `related`."""
    knee = DEFAULT_THRESHOLD / _BEST_INEXACT
    if cosine >= related:
        return knee + (1 - knee) * (min(cosine, 1.0) - related) / (1 - related)
    return knee * math.exp(8 * (cosine - related))
