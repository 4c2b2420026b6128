"""Answering a full-text query. Terms score by BM25, and patterns and ranges score 1."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from graphtck.engine import regex
from graphtck.engine.catalogue.analyzers import Analyzer
from graphtck.engine.catalogue.lucene import Part
from graphtck.engine.errors import unhandled
from graphtck.engine.limits import metered, spend
from graphtck.engine.records import Record

Scores = dict[Record, float]
_Places = dict[str, list[int]]
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75
_LONGEST_CACHED_TEXT = 2_000


def _places(analyzer: Analyzer, texts: tuple[str, ...]) -> tuple[_Places, int]:
    """Where each term stands, and how many there are."""
    places: _Places = {}
    length = start = 0
    for text in texts:
        terms = analyzer.terms(text)
        for place, term in terms:
            places.setdefault(term, []).append(start + place)
        length, start = length + len(terms), start + (terms[-1][0] + 1 if terms else 0)
    return places, length


_remembered_places = lru_cache(maxsize=5_000)(_places)


class Field:
    """One key of an index, across its records."""

    def __init__(self, records: list[Record], key: str, analyzer: Analyzer) -> None:
        self.places: dict[Record, _Places] = {}
        self._lengths: dict[Record, int] = {}
        for record in metered(records):
            value = record.properties.get(key)
            texts = tuple(t for t in (value if type(value) is list else [value]) if type(t) is str)
            short = sum(map(len, texts)) <= _LONGEST_CACHED_TEXT
            places, length = (_remembered_places if short else _places)(analyzer, texts)
            if length:
                self.places[record], self._lengths[record] = places, length
        self._mean_length = sum(self._lengths.values()) / (len(self._lengths) or 1)

    def holding(self, term: str) -> list[Record]:
        spend(len(self.places))
        return [record for record, places in self.places.items() if term in places]

    def vocabulary(self) -> Iterable[str]:
        return metered({term for places in metered(self.places.values()) for term in places})

    def phrase(self, terms: list[tuple[int, str]], slack: int = 0) -> Scores:
        holders = [self.holding(term) for _, term in terms]
        total = len(self.places)
        rarity = sum(math.log(1 + (total - len(h) + 0.5) / (len(h) + 0.5)) for h in holders)
        scores = {}
        for record in min(holders, key=len):
            if count := _occurrences(self.places[record], terms, slack):
                size = self._lengths[record] / self._mean_length
                damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * size)
                scores[record] = rarity * count / (count + damping)
        return scores


def _occurrences(places: _Places, terms: list[tuple[int, str]], slack: int) -> float:
    """How often the terms stand together, a looser fit counting for less."""
    starts = [[place - offset for place in places.get(term, ())] for offset, term in terms]
    if not all(starts):
        return 0
    count = 0.0
    for anchor in starts[0]:
        spend(sum(map(len, starts[1:])))
        chosen = [anchor, *(min(each, key=lambda s: abs(s - anchor)) for each in starts[1:])]
        if (spread := max(chosen) - min(chosen)) <= slack:
            count += 1 / (1 + spread)
    return count


Corpus = dict[str, Field]
"""By key."""


def search(query: Part, corpus: Corpus, analyzer: Analyzer) -> Scores:
    return _scores(query, corpus, analyzer) or {}


def _scores(part: Part, corpus: Corpus, analyzer: Analyzer) -> Scores | None:
    """None for a part that holds no term, such as a stop word, and so counts for nothing."""
    if part.kind == "group":
        found = [(each.occurs, _scores(each, corpus, analyzer)) for each in metered(part.parts)]
        scores = _combined([(occurs, each) for occurs, each in found if each is not None])
    elif part.kind in ("term", "phrase") and not analyzer.terms(part.text):
        return None
    else:
        fields = [each for key, each in corpus.items() if part.field in (None, "*", key)]
        scores = _summed(_in_field(part, field, analyzer) for field in fields)
    return scores and {record: score * part.boost for record, score in scores.items()}


def _combined(parts: list[tuple[str, Scores]]) -> Scores | None:
    if not parts:
        return None
    total = _summed(scores for occurs, scores in parts if occurs != "never")
    for occurs, scores in parts:
        if occurs != "should":
            wanted = occurs == "must"
            total = {r: score for r, score in metered(total.items()) if (r in scores) == wanted}
    return total


def _summed(parts: Iterable[Scores]) -> Scores:
    total: Scores = {}
    for scores in parts:
        for record, score in metered(scores.items()):
            total[record] = total.get(record, 0.0) + score
    return total


def _in_field(part: Part, field: Field, analyzer: Analyzer) -> Scores:
    if part.kind == "phrase":
        return field.phrase(analyzer.terms(part.text), part.distance)
    if part.kind == "term":
        return _summed(field.phrase([term]) for term in analyzer.terms(part.text))
    if part.kind == "fuzzy":
        word = analyzer.spell(part.text)
        near = {t: n for t in field.vocabulary() if (n := _edits(word, t)) <= part.distance}
        return _summed(
            {r: score / (1 + edits) for r, score in field.phrase([(0, term)]).items()}
            for term, edits in sorted(near.items())
        )
    accepted = set(filter(_test(part, analyzer), field.vocabulary()))
    return {
        r: 1.0 for r, places in metered(field.places.items()) if not accepted.isdisjoint(places)
    }


def _test(part: Part, analyzer: Analyzer) -> Callable[[str], bool]:
    if part.kind == "pattern":
        pattern = f"(?s){part.text}" if analyzer.spell is str else f"(?siu){part.text}"
        return lambda term: regex.matches(term, pattern)
    if part.kind != "range":
        raise unhandled(part.kind)
    low, high, (opener, closer) = *map(analyzer.spell, part.bounds[:2]), tuple(part.bounds[2])
    return lambda term: (
        (low == "*" or term > low or (term == low and opener == "["))
        and (high == "*" or term < high or (term == high and closer == "]"))
    )


def _edits(first: str, second: str) -> int:
    """Insertions, deletions, changes and swaps of neighbours. A count over 2 may come as 3."""
    if abs(len(first) - len(second)) > 2 or (Counter(first) - Counter(second)).total() > 2:
        return 3
    before, last = [0], list(range(len(second) + 1))
    for i, mine in enumerate(first):
        spend(len(second))
        row = [i + 1]
        for j, theirs in enumerate(second):
            row.append(min(last[j + 1] + 1, row[j] + 1, last[j] + (mine != theirs)))
            if i and j and mine == second[j - 1] and first[i - 1] == theirs:
                row[-1] = min(row[-1], before[j - 1] + 1)
        before, last = last, row
    return last[-1]
