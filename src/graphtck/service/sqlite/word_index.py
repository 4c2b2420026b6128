"""Finds the records that hold most of a query's terms."""

import heapq
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress, count, repeat

from graphtck.service.sqlite.entries import pack, unpack

_MOST_TERMS = 64
_INVERTED_AT_ONCE_BELOW = 256
_INVERTED_PER_SEARCH = 4
_MOST_SCANS = 24

Scan = Callable[
    [Sequence[int], Sequence[bytes], Collection[int]], Iterable[tuple[int, Iterable[int]]]
]
"""Given records, the packed terms of each, and some terms: each term, and those that hold it."""


def plain_scan(
    keys: Sequence[int], held: Sequence[bytes], terms: Collection[int]
) -> Iterator[tuple[int, Iterator[int]]]:
    for term in terms:
        yield term, compress(keys, map(bytes.count, held, repeat(pack([term]))))


class WordIndex:
    """An inverted index over records, which are known by number, and terms, known by digest.

    `terms` has each record's, packed. To invert them all would take most of a first search's time.
    So large batches wait: a search scans them for its own terms, and each later one inverts a few.
    """

    def __init__(self, scan: Scan = plain_scan) -> None:
        self.terms: dict[int, bytes] = {}
        self._waiting: list[tuple[Sequence[int], Sequence[bytes]]] = []
        self._scan = scan
        self._scanned: set[int] = set()
        self._sets: dict[int, set[int]] = defaultdict(set)

    def add(self, keys: Sequence[int], terms: Sequence[bytes]) -> None:
        """`keys` rise."""
        self.terms.update(zip(keys, terms, strict=True))
        if len(keys) < _INVERTED_AT_ONCE_BELOW:
            self._invert(keys, terms)
        else:
            self._waiting.append((keys, terms))
            self._scanned.clear()

    def _invert(self, keys: Sequence[int], terms: Sequence[bytes]) -> None:
        owners = chain.from_iterable(map(repeat, keys, [len(packed) // 8 for packed in terms]))
        sets = map(self._sets.__getitem__, unpack(b"".join(terms)))
        deque(map(set.add, sets, owners), maxlen=0)  # The loop, at a third of the cost.

    def remove(self, key: int) -> None:
        for place in reversed(range(len(self._waiting))):
            keys, _ = self._waiting[place]
            if keys[0] <= key <= keys[-1]:
                self._invert(*self._waiting.pop(place))
        for term in unpack(self.terms.pop(key)):
            holders = self.holders(term)
            holders.remove(key)
            if not holders:
                del self._sets[term]

    def prepare(self, terms: Collection[int], check_time: Callable[[], None]) -> None:
        """Make `holders` whole for these terms. Safe to interrupt."""
        due = _INVERTED_PER_SEARCH if self._scanned else 0
        for _ in range(len(self._waiting))[: None if len(terms) > _MOST_SCANS else due]:
            check_time()
            self._invert(*self._waiting.pop())
        if not self._waiting:
            self._scanned.clear()
            return
        if new := set(terms) - self._scanned:
            for keys, held in self._waiting:
                check_time()
                for term, holders in self._scan(keys, held, new):
                    if found := set(holders):
                        self._sets[term] |= found
            self._scanned |= new

    def holders(self, term: int) -> set[int]:
        return self._sets.get(term) or set()

    def excerpt(self, terms: Iterable[int]) -> "WordIndex":
        """A copy that answers for those terms alone."""
        copy = WordIndex()
        copy.terms = self.terms.copy()
        copy._sets = {term: held.copy() for term in terms if (held := self.holders(term))}
        return copy

    def groups(
        self,
        weights: Mapping[int, float],
        within: set[int] | None,
        widest: float,
        check_time: Callable[[], None],
    ) -> Iterator[set[int]]:
        """Sets of records that hold the same query terms, from the heaviest set of terms down.

        A record is left out if more than `widest` records hold each term that it shares. Sets
        are split one term at a time, the most promising first, so that a caller who stops early
        never pays for the common terms.
        """
        lists = self._lists(weights, within)
        seen: set[int] = set()
        order = count()
        # Weight lost so far, minus the terms tried, a tie-break, and the records (None: all).
        heap: list[tuple[float, int, int, set[int] | None]] = [(0.0, 0, next(order), None)]
        while heap:
            check_time()
            lost, depth, _, records = heapq.heappop(heap)
            if -depth == len(lists):
                if records:
                    yield records
                continue
            weight, holders = lists[-depth]
            if records is not None:
                having = records & holders
                lacking = records - having if having else records
            elif min(len(holders), len(holders if within is None else within)) <= widest:
                having = (holders if within is None else holders & within) - seen
                seen |= having
                lacking = None
            else:
                continue
            if having:
                heapq.heappush(heap, (lost, depth - 1, next(order), having))
            if lacking is None or lacking:
                heapq.heappush(heap, (lost + weight, depth - 1, next(order), lacking))

    def _lists(
        self, weights: Mapping[int, float], within: set[int] | None
    ) -> list[tuple[float, set[int]]]:
        """The weight and the holders of the heaviest terms that occur at all."""
        lists = [(weights[term], held) for term in weights if (held := self.holders(term))]
        if within is not None and len(lists) > _MOST_TERMS:
            lists = [pair for pair in lists if not within.isdisjoint(pair[1])]
        return sorted(lists, key=lambda pair: -pair[0])[:_MOST_TERMS]
