"""Generated Cypher as a tree that knows which of its parts may go, so that it can be shrunk."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

Part: TypeAlias = "str | Piece"


class Mark(Enum):
    """What a piece means for the comparison of results, as long as it stays in the query."""

    ORDERED_ROWS = auto()
    UNORDERED_LIST = auto()
    WRITES = auto()
    FAILS = auto()


@dataclass(frozen=True, slots=True)
class Piece:
    """Text and smaller pieces, joined by `separator`."""

    parts: tuple[Part, ...]
    separator: str = ""
    type: str = ""
    """The type of an expression. Any other expression of that type may take its place."""
    loose: bool = False
    """Whether it needs parentheses to be an operand."""
    optional: bool = False
    """Whether the query stays well defined without it."""
    name: str = ""
    needs: tuple[str, ...] = ()
    """Names of the pieces that take this one with them when they go."""
    shown: bool = False
    """Whether it is a column of the result, whose type nothing else depends on."""
    mark: Mark | None = None

    def __str__(self) -> str:
        texts = [str(part) for part in self.parts]
        for index, part in enumerate(self.parts):
            if isinstance(part, Piece) and part.loose and self._is_operand(index, texts):
                texts[index] = f"({texts[index]})"
        return self.separator.join(text for text in texts if text)

    def _is_operand(self, index: int, texts: list[str]) -> bool:
        before, after = "".join(texts[:index]), "".join(texts[index + 1 :])
        # Unbracketed, `[x IN list]` would read as a comprehension.
        return bool(self.type) and (
            self.loose or before.endswith("[") or after.startswith((".", "["))
        )

    def walk(self) -> Iterator["Piece"]:
        yield self
        for part in self.parts:
            if isinstance(part, Piece):
                yield from part.walk()

    def has(self, mark: Mark) -> bool:
        return any(piece.mark is mark for piece in self.walk())

    def swap(self, old: "Piece", new: "Piece") -> "Piece":
        if self is old:
            return new
        parts = (part if isinstance(part, str) else part.swap(old, new) for part in self.parts)
        return self._with(tuple(parts))

    def without(self, gone: "Piece") -> "Piece":
        return self._with(
            tuple(
                part if isinstance(part, str) else part.without(gone)
                for part in self.parts
                if isinstance(part, str) or not (part is gone or gone.name in part.needs)
            )
        )

    def _with(self, parts: tuple[Part, ...]) -> "Piece":
        # The shrinker finds pieces by identity, so an unchanged one must stay the same object.
        same = len(parts) == len(self.parts) and all(
            new is old for new, old in zip(parts, self.parts, strict=True)
        )
        return self if same else replace(self, parts=parts)


def fixed(*parts: Part, mark: Mark | None = None) -> Piece:
    return Piece(parts, mark=mark)


def optional(*parts: Part, mark: Mark | None = None) -> Piece:
    return Piece(parts, optional=True, mark=mark)


def joined(separator: str, parts: Iterable[Part]) -> Piece:
    return Piece(tuple(parts), separator)
