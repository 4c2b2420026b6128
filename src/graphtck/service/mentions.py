"""Whether a text holds one of an entity's names as whole words, whatever the case."""

import unicodedata
from collections.abc import Iterable

from graphtck.service.records import Entity
from graphtck.service.words import UNSPACED


def folded(text: str) -> str:
    """Without case, and with one space for any run of white space."""
    return " ".join(unicodedata.normalize("NFC", text.casefold()).split())


class Names:
    """An entity's name, canonical name and aliases."""

    def __init__(self, entity: Entity) -> None:
        given = (entity.name, entity.canonical_name or "", *entity.aliases)
        self._names = {name for name in map(folded, given) if name}

    @property
    def clues(self) -> list[str]:
        """An ASCII text that holds a name has one of these in it, once it is in lower case."""
        return [max(name.split(), key=len) for name in self._names if name.isascii()]

    def are_in(self, texts: Iterable[str | None]) -> bool:
        return any(self.are_in_folded(folded(text)) for text in texts if text)

    def are_in_folded(self, text: str) -> bool:
        return any(_stands_in(text, name) for name in self._names)


def _stands_in(text: str, name: str) -> bool:
    start = text.find(name)
    while start >= 0:
        end = start + len(name)
        if not (
            _joined(text[start - 1 : start], name[0]) or _joined(name[-1], text[end : end + 1])
        ):
            return True
        start = text.find(name, start + 1)
    return False


def _joined(left: str, right: str) -> bool:
    """Are they of one word? In a script without spaces, any place may lie between two words."""
    return all(
        character and unicodedata.category(character)[0] in "LMN" and not UNSPACED.match(character)
        for character in (left, right)
    )
