"""The word index's `Scan` for a store with vectors, which has numpy and more to load."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np


def scan(
    keys: Sequence[int], held: Sequence[bytes], terms: Collection[int]
) -> Iterator[tuple[int, Iterator[int]]]:
    ends = np.fromiter(map(len, held), np.intp, len(held)).cumsum() // 8
    every = np.frombuffer(b"".join(held), "<i8")
    for term in terms:
        owners = ends.searchsorted(np.flatnonzero(every == term), "right")
        yield term, map(keys.__getitem__, owners.tolist())
