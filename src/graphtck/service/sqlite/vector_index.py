"""Finds the vectors nearest to a query, approximately once there are many.

Beside each vector lies a sketch: one bit for each of some random hyperplanes, telling which side
the vector is on. The share of bits in which two sketches differ estimates the angle between the
vectors, with a known error. A search compares the first half of every sketch, then the second
half, then the vectors, each time only where that error still leaves a record a chance. There is
no graph to build or repair, so writes and removals cost little and filters are exact.

A vector's code, which the file keeps, is its sketch and then its direction in 16-bit integers.
Those give a cosine to within 0.0001. To copy every direction would hold up a first search, so a
record may come with its sketch alone. A search then reads from the file those that it compares,
and each later one loads some for good.
"""

import hashlib
import math
from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphtck.service.records import Vector

EXACT_UP_TO = 2000
_HALF_WORDS = 3
_BITS = 2 * 64 * _HALF_WORDS
SKETCH_BYTES = _BITS // 8
# How far past its expected distance a near record is still looked for, in standard deviations.
_HALF_MARGIN, _FULL_MARGIN = 2.0, 1.5
_LENGTH = 2**15 - 1
_GATHERED_AT_ONCE = 256
_LOADED_PER_SEARCH = 4096

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]
Words = NDArray[np.uint64]
ReadCodes = Callable[[Sequence[int]], Sequence[bytes]]


@cache
def _hyperplanes(dimensions: int) -> Floats:
    # Planes at right angles to each other estimate better than independent ones.
    # Stored sketches depend on them, so they come from a hash, and not from numpy's generator.
    shape = (-(-_BITS // dimensions), dimensions, min(dimensions, _BITS))
    noise = np.frombuffer(hashlib.shake_128(b"graphtck").digest(4 * math.prod(shape)), "<i4")
    planes, triangles = np.linalg.qr(noise.reshape(shape).astype(np.float64))
    planes *= np.sign(triangles.diagonal(axis1=1, axis2=2))[:, np.newaxis]  # Now they are unique.
    return np.ascontiguousarray(np.vstack(tuple(planes.mT))[:_BITS], np.float32)


def unit(vector: "Vector | bytes") -> Floats:
    values = np.frombuffer(vector, np.float32)
    return values / np.float32(math.sqrt(values @ values))


def _sketch(direction: Floats) -> NDArray[np.uint8]:
    return np.packbits(np.vecdot(_hyperplanes(len(direction)), direction) > 0)


def encode(vector: "Vector | bytes") -> bytes:
    direction = unit(vector)
    return _sketch(direction).tobytes() + np.rint(direction * _LENGTH).astype("<i2").tobytes()


def _decode(codes: Sequence[bytes]) -> tuple[Words, NDArray[np.int16]]:
    table = np.frombuffer(b"".join(codes), np.uint8).reshape(len(codes), -1)
    return table[:, :SKETCH_BYTES].view(np.uint64), table[:, SKETCH_BYTES:].view("<i2")


class VectorIndex:
    """Unit vectors of records, which are known by number and each belong to a numbered scope."""

    def __init__(self, dimensions: int) -> None:
        _hyperplanes(dimensions)
        self._rows: dict[int, int] = {}
        self._keys = np.empty(0, np.int64)
        self._scopes = np.empty(0, np.int64)
        self._vectors = np.empty((0, dimensions), np.int16)
        self._sketches = np.empty((0, 2 * _HALF_WORDS), np.uint64, order="F")
        self._is_loaded = np.empty(0, bool)
        self._lacks_any = False
        self._read: ReadCodes | None = None

    def __len__(self) -> int:
        return len(self._rows)

    def reserve(self, more: int) -> None:
        if (wanted := len(self) + more) > len(self._keys):
            size = max(wanted + wanted // 8, 2 * len(self._keys))
            self._keys, self._scopes = _grown(self._keys, size), _grown(self._scopes, size)
            self._vectors = _grown(self._vectors[: len(self)], size)
            self._is_loaded = _grown(self._is_loaded, size)
            self._sketches = _grown(self._sketches, size, "F")

    def add(self, keys: Sequence[int], scopes: Sequence[int], codes: Sequence[bytes]) -> None:
        """The codes are all whole, or all cut to `SKETCH_BYTES`."""
        self.reserve(len(keys))
        new = slice(len(self), len(self) + len(keys))
        self._keys[new], self._scopes[new] = keys, scopes
        self._sketches[new], vectors = _decode(codes)
        self._is_loaded[new] = vectors.size > 0
        if vectors.size:
            self._vectors[new] = vectors
        else:
            self._lacks_any = True
        self._rows.update(zip(keys, range(new.start, new.stop), strict=True))

    def remove(self, key: int) -> None:
        row = self._rows.pop(key, None)
        last = len(self)
        if row is not None and row != last:
            for column in (
                self._keys,
                self._scopes,
                self._vectors,
                self._sketches,
                self._is_loaded,
            ):
                column[row] = column[last]
            self._rows[int(self._keys[row])] = row

    def prepare(self, read: ReadCodes) -> None:
        """Call it before each search. `read` gives records' whole codes. Safe to interrupt."""
        is_first, self._read = self._read is None, read
        if self._lacks_any and not is_first:
            rows = np.flatnonzero(~self._is_loaded[: len(self)])[:_LOADED_PER_SEARCH]
            self._vectors[rows] = self._directions(rows)
            self._is_loaded[rows] = True
            self._lacks_any = len(rows) == _LOADED_PER_SEARCH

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
        sketch = _sketch(query).view(np.uint64)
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
            np.vecdot(self._directions(rows[part]).astype(np.float32), query, out=cosines[part])
        return cosines / np.float32(_LENGTH)

    def _directions(self, rows: Rows) -> NDArray[np.int16]:
        if self._lacks_any and self._read and not self._is_loaded[rows].all():
            return _decode(self._read(self._keys[rows].tolist()))[1]
        return self._vectors.take(rows, axis=0)


def _reach(share: float, bits: int, margin: float) -> int:
    return min(bits, int(bits * share + margin * math.sqrt(bits * share * (1 - share))))


def _grown(column: NDArray[Any], size: int, order: Any = "C") -> NDArray[Any]:
    larger = np.empty((size, *column.shape[1:]), column.dtype, order)
    larger[: len(column)] = column
    return larger
