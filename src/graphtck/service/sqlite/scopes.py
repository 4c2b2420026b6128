"""Which records share a value of the field that a search can filter by."""

from collections import defaultdict
from collections.abc import Callable, Sequence


class Scopes:
    """Records and scopes are known by number. New ones wait, since many searches have no filter."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Sequence[int], Sequence[int]]] = []
        self._scope_of: dict[int, int] = {}
        self._members: dict[int, set[int]] = defaultdict(set)

    def add(self, keys: Sequence[int], scopes: Sequence[int]) -> None:
        self._waiting.append((keys, scopes))

    def prepare(self, check_time: Callable[[], None]) -> None:
        """Call it before `members` or `remove`. Safe to interrupt."""
        while self._waiting:
            check_time()
            for key, scope in zip(*self._waiting.pop(), strict=True):
                self._scope_of[key] = scope
                self._members[scope].add(key)

    def members(self, scope: int) -> set[int]:
        return self._members.get(scope) or set()

    def remove(self, key: int) -> None:
        scope = self._scope_of.pop(key)
        self._members[scope].remove(key)
        if not self._members[scope]:
            del self._members[scope]
