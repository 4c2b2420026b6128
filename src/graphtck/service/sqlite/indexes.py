"""The search indexes that a process keeps in memory, for the workspaces searched most lately."""

import threading
from collections import OrderedDict

from graphtck.service.records import Kind
from graphtck.service.sqlite.search import TableSearch

KEPT_RECORDS = 150_000
"""Beside those of the largest workspace, and of the one that was searched last."""
_EMPTY_INDEX_RECORDS = 10


class Indexes:
    """One index for each workspace and kind, so that no word's rarity depends on a neighbour."""

    def __init__(self, dimensions: int) -> None:
        self._dimensions = dimensions
        self._lock = threading.Lock()
        self._searches: dict[str, dict[Kind, TableSearch]] = {}
        self._sizes: OrderedDict[str, int] = OrderedDict()
        self._total = 0
        self._largest = ""

    def prepare(self) -> None:
        """Load what every index needs, so that the first call does not, and a lack shows now."""
        TableSearch(Kind.MESSAGE, self._dimensions)

    def of(self, workspace: str, kind: Kind) -> TableSearch:
        """Call `used` after the search, however it ends."""
        with self._lock:
            searches = self._searches.setdefault(workspace, {})
            if kind not in searches:
                searches[kind] = TableSearch(kind, self._dimensions)
            return searches[kind]

    def used(self, workspace: str) -> None:
        """Note its size, and drop the indexes that have lain idle longest until the rest fit."""
        with self._lock:
            searches = self._searches.get(workspace, {}).values()
            size = sum(len(search) + _EMPTY_INDEX_RECORDS for search in searches)
            self._total += size - self._sizes.pop(workspace, 0)
            self._sizes[workspace] = size
            if size > self._sizes.get(self._largest, 0):
                self._largest = workspace
            while self._total - self._sizes.get(self._largest, 0) > KEPT_RECORDS:
                idle = (name for name in self._sizes if name not in (workspace, self._largest))
                if (name := next(idle, None)) is None:
                    return
                self._drop(name)

    def drop(self, workspace: str) -> None:
        with self._lock:
            self._drop(workspace)

    def _drop(self, workspace: str) -> None:
        self._searches.pop(workspace, None)
        self._total -= self._sizes.pop(workspace, 0)
