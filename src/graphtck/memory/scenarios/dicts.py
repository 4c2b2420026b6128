"""Checks of an interface's records, where those are the dicts of their fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from graphtck.memory.scenarios import expect

Json = dict[str, Any]
_SHOWN = 12


@dataclass(frozen=True)
class Records:
    key: str
    """The field that tells one from another."""
    label: Callable[[Json], str]
    """Names one in a failure."""
    sides: Callable[[Json, Json], tuple[Json, Json]]
    """Of a record that was read and the one that was written, the parts that must be equal."""

    def same(self, source: str, read: Json | None, written: Json) -> None:
        found = expect.present(read, f"{source} must find {self.label(written)}")
        message = f"{source} must give each field as it was last written"
        expect.equal(*self.sides(found, written), message)

    def members(self, source: str, read: Sequence[Json] | None, written: Sequence[Json]) -> None:
        """Exactly these, in any order, and intact."""
        read, key = read or [], self.key
        expect.that(
            sorted(each[key] for each in read) == sorted(each[key] for each in written),
            f"{source} gives other records than it must ({len(read)} for {len(written)})",
            expected=sorted(map(self.label, written))[:_SHOWN],
            observed=sorted(map(self.label, read))[:_SHOWN],
        )
        by_key = {each[key]: each for each in read}
        for each in written:
            self.same(source, by_key[each[key]], each)
