"""Searches a table through indexes in memory, which catch up with the file before each use."""

import threading
import time
from collections.abc import Hashable
from contextlib import closing, suppress
from functools import partial
from itertools import compress
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from graphtck.service.ranking import NEAR_TURNS, SearchQuery
from graphtck.service.records import Kind
from graphtck.service.sqlite import entries, messages, rows
from graphtck.service.sqlite.database import NO_WORKSPACE, Connection, TooSlow, Work
from graphtck.service.sqlite.matching import Matching
from graphtck.service.sqlite.schema import TABLES
from graphtck.service.sqlite.scopes import Scopes
from graphtck.service.sqlite.word_index import Scan, WordIndex, plain_scan
from graphtck.support.loading import import_extra

if TYPE_CHECKING:
    from graphtck.service.sqlite.vector_index import VectorIndex

_LARGEST_ON_LOOP = 250_000
_TURN_SECONDS = 0.1
_READ_WHOLE_UP_TO = 8192
_COLUMNS = [itemgetter(place) for place in range(5)]
_AMONG = "AND seq IN (SELECT value FROM json_each(?)) ORDER BY seq"


class _TurnOver(Exception):
    """The search has kept the indexes from other searches for long enough."""


class TableSearch:
    """The search of one kind of record in one workspace. Records are known by their `seq`."""

    def __init__(self, kind: Kind, dimensions: int) -> None:
        self._kind = kind
        self._dimensions = dimensions
        self._vector_math: Any = None
        self._scan: Scan = plain_scan
        if dimensions:
            self._vector_math = import_extra("graphtck.service.sqlite.vector_index", "service")
            self._scan = import_extra("graphtck.service.sqlite.numpy_scan", "service").scan
        self._lock = threading.Lock()
        self._workspace = NO_WORKSPACE
        self._last_change = 0
        self._reset()

    def __len__(self) -> int:
        return len(self._text_hashes)

    def _reset(self) -> None:
        self._read_up_to = 0
        self._stale: set[int] = set()
        self._scopes = Scopes()
        self._text_hashes: dict[int, int] = {}
        self._words = WordIndex(self._scan)
        self._vectors: VectorIndex | None = None
        if self._dimensions:
            self._vectors = self._vector_math.VectorIndex(self._dimensions)

    def search(
        self, db: Connection, query: SearchQuery, scope: Hashable, vet: Work[None]
    ) -> list[int]:
        """The best records whose filter field is `scope`, or of all if that is `None`.

        It must make the transaction's first read, so that the snapshot is no older than the index.
        `vet` sees that snapshot before any vector is read from it, and enters the workspace.
        """
        # Python compares terms about ten times as slowly as numpy compares sketches.
        effort = len(self) * (10 if query.vector is None else 1)
        if db.on_loop and (effort > _LARGEST_ON_LOOP or query.is_large):
            raise TooSlow
        if not self._lock.acquire(blocking=not db.on_loop):
            raise TooSlow
        try:
            vet(db)
            self._catch_up(db)
            within = None if scope is None else entries.digest(scope)
            if within is not None:
                self._scopes.prepare(db.check_time)
                if not self._scopes.members(within):
                    return []
            matching = self._matching(db, query, within)
            if not query.is_large:
                with suppress(_TurnOver):
                    turn_ends = time.perf_counter() + _TURN_SECONDS
                    return matching.best(partial(_check_turn, db, turn_ends))
            matching = matching.detached()
        finally:
            self._lock.release()
        return matching.best(db.check_time)

    def _matching(self, db: Connection, query: SearchQuery, scope: int | None) -> Matching:
        terms = {entries.term_digest(term): term for term in query.terms}
        self._words.prepare(terms, db.check_time)
        within = None if scope is None else self._scopes.members(scope)
        nearest, cosines = {}, None
        if query.vector is not None and self._vectors is not None:
            self._vectors.prepare(partial(entries.codes, db, self._kind))
            direction = self._vector_math.unit(query.vector)
            nearest = self._vectors.nearest(direction, scope, query.limit, query.pool)
            cosines = partial(self._vectors.cosines, direction)
        near = partial(messages.near, db, turns=NEAR_TURNS) if self._kind is Kind.MESSAGE else None
        return Matching(
            query, terms, self._words, self._text_hashes, within, nearest, cosines, near
        )

    def _catch_up(self, db: Connection) -> None:
        """Safe to interrupt: every step leaves a state from which the next call goes on."""
        if db.workspace != self._workspace:  # It is new, or the one of this name was forgotten.
            self._reset()
            self._workspace, self._last_change = db.workspace, 0
        oldest, newest, last_seq = db.execute(
            "SELECT (SELECT min(number) FROM changes WHERE workspace = :here), "
            "(SELECT max(number) FROM changes WHERE workspace = :here), "
            f"(SELECT max(seq) FROM {TABLES[self._kind]} WHERE workspace = :here)",
            {"here": db.workspace},
        ).fetchone()
        if newest is not None and newest != self._last_change:
            if oldest > self._last_change + 1 or not len(self) or last_seq is None:
                self._reset()
            else:
                self._forget_changed(db)
            self._last_change = newest
        if self._stale:
            self._read(db, _AMONG, rows.to_json(sorted(self._stale)), code_bytes=None)
            self._stale.clear()
        if last_seq is not None and last_seq > self._read_up_to:
            self._read_new(db)

    def _read_new(self, db: Connection) -> None:
        code_bytes = None
        if self._vectors is not None:
            counting = f"SELECT count(*) FROM {TABLES[self._kind]} WHERE workspace = ? AND seq > ?"
            ((count,),) = db.execute(counting, (db.workspace, self._read_up_to))
            self._vectors.reserve(count)
            if count > _READ_WHOLE_UP_TO:
                code_bytes = self._vector_math.SKETCH_BYTES
        self._read(db, "AND seq > ? ORDER BY seq", self._read_up_to, code_bytes)

    def _forget_changed(self, db: Connection) -> None:
        changed = db.execute(
            "SELECT seq FROM changes WHERE workspace = ? AND number > ? AND kind = ?",
            (db.workspace, self._last_change, str(self._kind)),
        ).fetchall()
        for (seq,) in changed:
            if seq in self._text_hashes:
                self._scopes.prepare(db.check_time)
                self._remove(seq)
                self._stale.add(seq)
            db.check_time()
        # SQLite hands out again the numbers above its highest row, so those must be read anew.
        if self._read_up_to not in self._text_hashes:
            self._read_up_to = max(self._text_hashes, default=0)
            self._stale = {seq for seq in self._stale if seq < self._read_up_to}

    def _read(self, db: Connection, clause: str, value: object, code_bytes: int | None) -> None:
        batches = entries.read(db, self._kind, clause, value, code_bytes=code_bytes)
        with closing(batches):
            for batch in batches:
                self._add(batch)
                db.check_time()

    def _add(self, batch: list[entries.Entry]) -> None:
        seqs, scopes, wordings, terms, codes = (tuple(map(pick, batch)) for pick in _COLUMNS)
        self._words.add(seqs, terms)
        if self._stale:
            self._stale.difference_update(seqs)
        self._scopes.add(seqs, scopes)
        self._text_hashes.update(zip(seqs, wordings, strict=True))
        if self._vectors is not None and all(codes):
            self._vectors.add(seqs, scopes, codes)
        elif self._vectors is not None and any(codes):
            self._vectors.add(*([*compress(column, codes)] for column in (seqs, scopes, codes)))
        self._read_up_to = max(self._read_up_to, seqs[-1])

    def _remove(self, seq: int) -> None:
        self._scopes.remove(seq)
        del self._text_hashes[seq]
        self._words.remove(seq)
        if self._vectors is not None:
            self._vectors.remove(seq)


def _check_turn(db: Connection, turn_ends: float) -> None:
    db.check_time()
    if time.perf_counter() > turn_ends:
        raise _TurnOver
