"""Searches one table through indexes in memory, which catch up with the file before each use."""

import heapq
import math
import threading
from collections.abc import Hashable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from graphtck.service import words
from graphtck.service.ranking import Candidate, Query, rank, score, weigh
from graphtck.service.records import RECORDS, Kind, Record
from graphtck.service.sqlite import rows
from graphtck.service.sqlite.database import Connection, TooSlow, Work
from graphtck.service.sqlite.word_index import WordIndex
from graphtck.support.loading import import_extra

if TYPE_CHECKING:
    from graphtck.service.sqlite.vector_index import Floats, VectorIndex

_FILTER_FIELDS = {Kind.MESSAGE: "session_id", Kind.PREFERENCE: "category", Kind.TRACE: "success"}
# Beside a vector search, a term that more records hold still scores, but nominates none.
_WIDEST_TERM = 500
_LARGEST_ON_LOOP = 250_000
_LONGEST_ON_LOOP = 20_000


class TableSearch:
    """The search of one kind of record. Records are known by their `seq`."""

    def __init__(self, kind: Kind, dimensions: int) -> None:
        self._kind = kind
        self._dimensions = dimensions
        self._lock = threading.Lock()
        self._last_change = 0
        self._reset()

    def _reset(self) -> None:
        self._read_up_to = 0
        self._stale: set[int] = set()
        self._scope_of: dict[int, Hashable] = {}
        self._members: dict[Hashable, set[int]] = {}
        self._text_hashes: dict[int, int] = {}
        self._words = WordIndex()
        self._vectors: VectorIndex | None = None
        if self._dimensions:
            module = import_extra("graphtck.service.sqlite.vector_index", "service")
            self._vectors = module.VectorIndex(self._dimensions)

    def search(self, db: Connection, query: Query, scope: Hashable, vet: Work[None]) -> list[int]:
        """The best records whose filter field is `scope`, or of all if that is `None`.

        It must make the transaction's first read, so that the snapshot is no older than the index.
        `vet` sees that snapshot before any vector is read from it.
        """
        # Python compares terms about ten times as slowly as numpy compares sketches.
        effort = len(self._scope_of) * (10 if query.vector is None else 1)
        if db.on_loop and effort > _LARGEST_ON_LOOP:
            raise TooSlow
        if not self._lock.acquire(blocking=not db.on_loop):
            raise TooSlow
        try:
            vet(db)
            self._catch_up(db)
            if scope is not None and scope not in self._members:
                return []
            return self._best(db, query, scope)
        finally:
            self._lock.release()

    def _best(self, db: Connection, query: Query, scope: Hashable) -> list[int]:
        weights = weigh(query, self._words.counts(query.terms), len(self._scope_of))
        within = None if scope is None else self._members[scope]
        widest = math.inf if query.vector is None else _WIDEST_TERM
        groups = self._words.groups(weights, within, widest, db.check_time)
        if query.vector is None or self._vectors is None:
            cosines = dict.fromkeys(self._by_words(query, groups, weights), 0.0)
        else:
            direction = self._vectors.unit(query.vector)
            cosines = self._by_words_and_vector(query, groups, self._vectors, direction)
            number = None if within is None else id(within)
            cosines |= self._vectors.nearest(direction, number, query.limit, query.pool)
        db.check_time()
        text, terms, texts = hash(query.text), self._words.terms, self._text_hashes
        candidates = [
            Candidate(seq, terms[seq], cosines[seq], texts[seq] == text)
            for seq in sorted(cosines, reverse=True)
        ]
        return rank(query, candidates, weights)

    def _by_words(
        self, query: Query, groups: Iterator[set[int]], weights: dict[str, float]
    ) -> list[int]:
        """Among records with the same terms, an equal text wins, then a short one, then a new."""
        text, terms, texts = hash(query.text), self._words.terms, self._text_hashes
        found: list[int] = []
        to_beat = 0.0
        for group in groups:
            coverage = sum(weights.get(term, 0.0) for term in terms[next(iter(group))])
            if score(query, 0.0, coverage, focus=1.0) < to_beat:
                break
            found += heapq.nsmallest(
                query.limit, group, key=lambda seq: (texts[seq] != text, len(terms[seq]), -seq)
            )
            if len(found) >= query.limit and not to_beat:
                to_beat = score(query, 0.0, coverage, focus=0.0)
        return found

    @staticmethod
    def _by_words_and_vector(
        query: Query, groups: Iterator[set[int]], vectors: "VectorIndex", direction: "Floats"
    ) -> dict[int, float]:
        """Among records with the same terms, the nearest win."""
        found: list[int] = []
        for group in groups:
            room = query.pool - len(found)
            if len(group) >= room:
                cosines = vectors.cosines(direction, group)
                found += sorted(cosines, key=cosines.__getitem__)[-room:]
                break
            found += group
        return vectors.cosines(direction, found) if found else {}

    def _catch_up(self, db: Connection) -> None:
        """Safe to interrupt: every step leaves a state from which the next call goes on."""
        oldest, newest, last_seq = db.execute(
            "SELECT (SELECT min(number) FROM change), (SELECT max(number) FROM change), "
            f"(SELECT max(seq) FROM {self._kind})"
        ).fetchone()
        if newest is not None and newest != self._last_change:
            if oldest > self._last_change + 1 or not self._scope_of or last_seq is None:
                self._reset()
            else:
                self._forget_changed(db)
            self._last_change = newest
        for seq in list(self._stale):
            self._read(db, "WHERE seq = ?", seq)
            self._stale.discard(seq)
            db.check_time()
        if last_seq is not None and last_seq > self._read_up_to:
            self._read(db, "WHERE seq > ? ORDER BY seq", self._read_up_to)

    def _forget_changed(self, db: Connection) -> None:
        changed = db.execute(
            "SELECT seq FROM change WHERE number > ? AND kind = ?",
            (self._last_change, str(self._kind)),
        ).fetchall()
        for (seq,) in changed:
            if seq in self._scope_of:
                self._remove(seq)
                self._stale.add(seq)
            db.check_time()
        # SQLite hands out again the numbers above its highest row, so those must be read anew.
        if self._read_up_to not in self._scope_of:
            self._read_up_to = max(self._scope_of, default=0)
            self._stale = {seq for seq in self._stale if seq < self._read_up_to}

    def _read(self, db: Connection, clause: str, seq: int) -> None:
        found = rows.select_with(db, RECORDS[self._kind], self._kind, "vector", clause, seq)
        with closing(found):
            for record, seq, vector in found:
                if db.on_loop and len(record.keywords) > _LONGEST_ON_LOOP:
                    raise TooSlow
                self._add(seq, record, vector)
                db.check_time()

    def _add(self, seq: int, record: Record, vector: bytes | None) -> None:
        self._stale.discard(seq)
        field = _FILTER_FIELDS.get(self._kind)
        scope = self._scope_of[seq] = getattr(record, field) if field else None
        members = self._members.setdefault(scope, set())
        members.add(seq)
        self._text_hashes[seq] = hash(record.text)
        self._words.add(seq, words.terms(record.keywords))
        if vector is not None and self._vectors is not None:
            # A scope's set lives as long as any of its records, so its id can stand for it.
            self._vectors.add(seq, id(members), vector)
        self._read_up_to = max(self._read_up_to, seq)

    def _remove(self, seq: int) -> None:
        scope = self._scope_of.pop(seq)
        self._members[scope].remove(seq)
        if not self._members[scope]:
            del self._members[scope]
        del self._text_hashes[seq]
        self._words.remove(seq)
        if self._vectors is not None:
            self._vectors.remove(seq)
