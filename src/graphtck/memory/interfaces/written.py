"""What a run has written to a store, and must therefore erase."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

Key = tuple[str, ...]


class Written:
    """An ordered set that outlives a kill of the process."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.touch()
        # A kill can leave the last line unfinished.
        lines = path.read_text(encoding="ascii").split("\n")[:-1]
        self._keys: dict[Key, None] = dict.fromkeys(tuple(json.loads(line)) for line in lines)
        self._refused: set[Key] = set()
        self._save()

    def add(self, *keys: Key) -> list[Key]:
        """Returns those that are new."""
        if new := [key for key in dict.fromkeys(keys) if key not in self._keys]:
            self._keys.update(dict.fromkeys(new))
            with self._path.open("a", encoding="ascii") as file:
                file.write(_lines(new))
        return new

    @contextmanager
    def writing(self, *keys: Key) -> Iterator[None]:
        """Adds the keys before the write in the block is made."""
        # Noted now, and not when it raises, by when an overlapping write may have been stored.
        self._refused.update(self.add(*keys))
        may_be_stored = True
        try:
            yield
        except Exception:
            may_be_stored = False
            raise
        finally:
            if may_be_stored:
                self._refused.difference_update(keys)

    def was_refused(self, key: Key) -> bool:
        """Whether each write under it raised. A store may then refuse to erase it, too."""
        return key in self._refused

    def keep_only(self, keys: Iterable[Key]) -> None:
        if self._keys:
            self._keys = dict.fromkeys(keys)
            self._refused &= self._keys.keys()
            self._save()

    def __iter__(self) -> Iterator[Key]:
        return iter(list(self._keys))

    def _save(self) -> None:
        self._path.write_text(_lines(self._keys), "ascii")


def _lines(keys: Iterable[Key]) -> str:
    return "".join(json.dumps(key) + "\n" for key in keys)
