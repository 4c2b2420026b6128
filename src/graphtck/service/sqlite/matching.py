"""Picks the best records for one query from a table's indexes."""

import heapq
import math
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from graphtck.service.ranking import Candidate, Ranking, SearchQuery, score, weigh
from graphtck.service.sqlite.entries import digest, term_digest, unpack
from graphtck.service.sqlite.word_index import WordIndex

# Beside a vector search, a term that more records hold still scores, but nominates none.
_WIDEST_TERM = 500

Cosines = Callable[[Collection[int]], dict[int, float]]


@dataclass(frozen=True)
class Matching:
    """A query, and all that it reads of the indexes. Records are known by their `seq`."""

    query: SearchQuery
    terms: dict[int, str]
    """The query's, by digest."""
    words: WordIndex
    text_hashes: dict[int, int]
    within: set[int] | None
    nearest: dict[int, float]
    cosines: Cosines | None
    near: Callable[[int], list[int]] | None
    """A record's neighbours, if its kind has any."""

    def detached(self) -> "Matching":
        """The same over copies, so that it can go on while the indexes change."""
        words = self.words.excerpt(self.terms)
        known = self.cosines(self.within or words.terms.keys()) if self.cosines else {}
        return replace(
            self,
            words=words,
            text_hashes=self.text_hashes.copy(),
            within=None if self.within is None else self.within.copy(),
            cosines=(lambda seqs: {seq: known[seq] for seq in seqs}) if self.cosines else None,
        )

    def best(self, check_time: Callable[[], None]) -> list[int]:
        query = self.query
        counts = {term: len(self.words.holders(known)) for known, term in self.terms.items()}
        by_term = weigh(query, counts, len(self.words.terms))
        weights = {term_digest(term): weight for term, weight in by_term.items()}
        widest = _WIDEST_TERM if self.cosines else math.inf
        groups = self.words.groups(weights, self.within, widest, check_time)
        if self.cosines:
            cosines = self._by_words_and_vector(groups, self.cosines) | self.nearest
        else:
            cosines = dict.fromkeys(self._by_words(groups, weights), 0.0)
        check_time()
        ranking = Ranking(query, self._candidates(cosines), by_term)
        if self.near:
            near = {seq: self.near(seq) for seq in ranking.leaders()}
            seqs = {seq for seqs in near.values() for seq in seqs}
            cosines = self.cosines(seqs) if self.cosines else dict.fromkeys(seqs, 0.0)
            candidates = {candidate.key: candidate for candidate in self._candidates(cosines)}
            for leader, neighbours in near.items():
                ranking.lift(leader, map(candidates.__getitem__, neighbours))
        return ranking.best()

    def _candidates(self, cosines: dict[int, float]) -> list[Candidate[int]]:
        """Newest first."""
        text, texts, own = digest(self.query.text), self.text_hashes, self.words.terms
        seqs = set(cosines)
        shared: dict[int, list[str]] = {seq: [] for seq in sorted(seqs, reverse=True)}
        for known, term in self.terms.items():
            for seq in seqs & self.words.holders(known):
                shared[seq].append(term)
        return [
            Candidate(seq, terms, len(own[seq]) // 8, cosines[seq], texts[seq] == text)
            for seq, terms in shared.items()
        ]

    def _by_words(self, groups: Iterator[set[int]], weights: dict[int, float]) -> list[int]:
        """Among records with the same terms, an equal text wins, then a short one, then a new."""
        query, terms, texts = self.query, self.words.terms, self.text_hashes
        text = digest(query.text)
        found: list[int] = []
        to_beat = 0.0
        for group in groups:
            coverage = sum(weights.get(term, 0.0) for term in unpack(terms[next(iter(group))]))
            if score(query, 0.0, coverage, focus=1.0) < to_beat:
                break
            found += heapq.nsmallest(
                query.limit, group, key=lambda seq: (texts[seq] != text, len(terms[seq]), -seq)
            )
            if len(found) >= query.limit and not to_beat:
                to_beat = score(query, 0.0, coverage, focus=0.0)
        return found

    def _by_words_and_vector(self, groups: Iterator[set[int]], of: Cosines) -> dict[int, float]:
        """Among records with the same terms, an equal text wins, then the nearest."""
        texts, text = self.text_hashes, digest(self.query.text)
        found: list[int] = []
        for group in groups:
            room = self.query.pool - len(found)
            if len(group) >= room:
                cosines = of(group)
                found += sorted(cosines, key=lambda seq: (texts[seq] == text, cosines[seq]))[-room:]
                break
            found += group
        return of(found) if found else {}
