"""Finds the vectors nearest to a query, approximately once there are many.

Beside each vector lies a sketch: one bit for each of some random hyperplanes, telling which side
the vector is on. The share of bits in which two sketches differ estimates the angle between the
vectors, with a known error. A search compares the first half of every sketch, then the second
half, then the vectors, each time only where that error still leaves a record a chance. There is
no graph to build or repair, so writes and removals cost little and filters are exact.
"""

import math
from collections.abc import Collection
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphtck.service.records import Vector

EXACT_UP_TO = 2000
_HALF_WORDS = 3
_BITS = 2 * 64 * _HALF_WORDS
# How far past its expected distance a near record is still looked for, in standard deviations.
_HALF_MARGIN, _FULL_MARGIN = 2.0, 1.5
_SKETCHED_AT_ONCE = 512
_GATHERED_AT_ONCE = 256

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]
Words = NDArray[np.uint64]


@cache
def _hyperplanes(dimensions: int) -> Floats:
    # Planes at right angles to each other estimate better than independent ones.
    random = np.random.default_rng(0)
    shape = (dimensions, min(dimensions, _BITS))
    blocks = [np.linalg.qr(random.normal(size=shape))[0].T for _ in range(0, _BITS, shape[1])]
    return np.ascontiguousarray(np.vstack(blocks)[:_BITS], np.float32)


class VectorIndex:
    """Unit vectors of records, which are known by number and each belong to a numbered scope."""

    def __init__(self, dimensions: int) -> None:
        self._planes = _hyperplanes(dimensions)
        self._rows: dict[int, int] = {}
        self._keys = np.empty(0, np.int64)
        self._scopes = np.empty(0, np.int64)
        self._vectors = np.empty((0, dimensions), np.float32)
        self._sketches = np.empty((0, 2 * _HALF_WORDS), np.uint64, order="F")
        self._sketched = 0

    def __len__(self) -> int:
        return len(self._rows)

    @staticmethod
    def unit(vector: "Vector | bytes") -> Floats:
        values = np.frombuffer(vector, np.float32)
        return values / np.float32(math.sqrt(values @ values))

    def add(self, key: int, scope: int, vector: bytes) -> None:
        row = len(self)
        if row == len(self._keys):
            self._keys, self._scopes = _grown(self._keys), _grown(self._scopes)
            self._vectors, self._sketches = _grown(self._vectors), _grown(self._sketches, "F")
        self._keys[row], self._scopes[row] = key, scope
        self._vectors[row] = self.unit(vector)
        self._rows[key] = row
        if row - self._sketched >= _SKETCHED_AT_ONCE:
            self._sketch_new_rows()

    def remove(self, key: int) -> None:
        self._sketch_new_rows()
        row = self._rows.pop(key, None)
        last = self._sketched = len(self)
        if row is not None and row != last:
            for column in (self._keys, self._scopes, self._vectors, self._sketches):
                column[row] = column[last]
            self._rows[int(self._keys[row])] = row

    def cosines(self, query: Floats, keys: Collection[int]) -> dict[int, float]:
        """The cosine of each record, or 0 for one without a vector."""
        known = [key for key in keys if key in self._rows]
        rows = np.array([self._rows[key] for key in known], np.intp)
        found = zip(known, self._cosines(query, rows).tolist(), strict=True)
        return dict.fromkeys(keys, 0.0) | dict(found)

    def nearest(self, query: Floats, scope: int | None, sure: int, most: int) -> dict[int, float]:
        """The cosines of `most` near records, which very likely include the `sure` nearest."""
        size = len(self)
        rows = None if scope is None else np.flatnonzero(self._scopes[:size] == scope)
        if (size if rows is None else len(rows)) > max(EXACT_UP_TO, 4 * most):
            rows = self._shortlist(query, rows, sure, most)
        elif rows is None:
            rows = np.arange(size)
        cosines = self._cosines(query, rows)
        if len(rows) > most:
            best = np.argpartition(cosines, -most)[-most:]
            rows, cosines = rows[best], cosines[best]
        return dict(zip(self._keys[rows].tolist(), cosines.tolist(), strict=True))

    def _shortlist(self, query: Floats, among: Rows | None, sure: int, most: int) -> Rows:
        self._sketch_new_rows()
        sketch = np.packbits(np.vecdot(self._planes, query) > 0).view(np.uint64)
        half = self._distances(sketch, 0, slice(len(self)) if among is None else among)
        # The minima of many slices bound the smallest distances, at a fraction of a full sort.
        slices = min(32 * most, len(half))
        minima = half[: len(half) // slices * slices].reshape(-1, slices).min(axis=0)
        likely = np.flatnonzero(half <= np.sort(minima, kind="stable")[4 * most - 1])
        likely = likely if among is None else among[likely]
        cosines = self._cosines(query, likely)
        best = np.argsort(cosines)[::-1]
        # A record nearer than the `sure`-th so far differs in about this share of bits, or fewer.
        share = math.acos(max(-1.0, min(1.0, cosines[best[sure - 1]]))) / math.pi
        places = np.flatnonzero(half <= _reach(share, _BITS // 2, _HALF_MARGIN))
        rows = places if among is None else among[places]
        full = half[places].astype(np.uint16) + self._distances(sketch, _HALF_WORDS, rows)
        rows = rows[full <= _reach(share, _BITS, _FULL_MARGIN)]
        untried = np.ones(len(self), bool)
        untried[likely] = False
        return np.concatenate((likely[best[:most]], rows[untried[rows]]))

    def _distances(self, sketch: Words, first: int, rows: slice | Rows) -> NDArray[np.uint8]:
        """How many bits of one half differ: at most 192, which a byte holds."""
        total: NDArray[np.uint8] = np.bitwise_count(self._sketches[:, first][rows] ^ sketch[first])
        for word in range(first + 1, first + _HALF_WORDS):
            total += np.bitwise_count(self._sketches[:, word][rows] ^ sketch[word])
        return total

    def _cosines(self, query: Floats, rows: Rows) -> Floats:
        # vecdot stays on one thread, where a matrix product would wake the BLAS thread pool.
        cosines = np.empty(len(rows), np.float32)
        for start in range(0, len(rows), _GATHERED_AT_ONCE):
            part = slice(start, start + _GATHERED_AT_ONCE)
            np.vecdot(self._vectors.take(rows[part], axis=0), query, out=cosines[part])
        return cosines

    def _sketch_new_rows(self) -> None:
        if self._sketched < len(self):
            new = slice(self._sketched, len(self))
            sides = self._vectors[new] @ self._planes.T > 0
            self._sketches[new] = np.packbits(sides, axis=1).view(np.uint64)
            self._sketched = len(self)


def _reach(share: float, bits: int, margin: float) -> int:
    return min(bits, int(bits * share + margin * math.sqrt(bits * share * (1 - share))))


def _grown(column: NDArray[Any], order: Any = "C") -> NDArray[Any]:
    larger = np.empty((max(4, 2 * len(column)), *column.shape[1:]), column.dtype, order)
    larger[: len(column)] = column
    return larger
