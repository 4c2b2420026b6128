"""Keeps the result of each run on disk, so that a change to the grouping repeats none."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


class Shelf:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder

    def get(self, key: str, make: Callable[[], T]) -> T:
        path = self._folder / hashlib.sha256(key.encode()).hexdigest()[:20]
        if not path.exists():
            path.with_suffix(".new").write_bytes(pickle.dumps(make()))
            path.with_suffix(".new").replace(path)
        found: T = pickle.loads(path.read_bytes())
        return found
