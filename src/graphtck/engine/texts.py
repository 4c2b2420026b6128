"""Work on strings that one call into Python could spend hours on, done in metered steps."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import Any

from graphtck.engine.errors import limit_error
from graphtck.engine.limits import reserve_string, spend

NORMAL_FORMS = ("NFC", "NFD", "NFKC", "NFKD")
LONG = 10_000
_STRETCH = 500
_MOST_MARKS = 1_000


class LongText:
    """Stands for a long string in a sort or a set, and pays for each comparison."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __hash__(self) -> int:
        return hash(self.text)

    def __eq__(self, other: object) -> bool:
        spend(LONG)
        return isinstance(other, LongText) and self.text == other.text

    def __lt__(self, other: LongText) -> bool:
        return self.text < other.text


def normalize(text: str, form: Any) -> str:
    """Sorting marks takes quadratic time, so the text is cut where nothing can combine."""
    if text.isascii():
        return text
    parts, start, length = [], 0, 0
    while start < len(text):
        end = start + _STRETCH
        while end < len(text) and _joins_what_precedes(text[end]):
            end += 1
            if end - start > _STRETCH + _MOST_MARKS:
                raise limit_error("Size", f"A letter has over {_MOST_MARKS:,} combining marks")
        parts.append(unicodedata.normalize(form, text[start:end]))
        start, length = end, length + len(parts[-1])
        reserve_string(length, work=_STRETCH)
    return "".join(parts)


def _joins_what_precedes(character: str) -> bool:
    first = unicodedata.normalize("NFKD", character)[0]
    is_hangul_vowel_or_final = "\u1160" <= first <= "\u11ff"
    return is_hangul_vowel_or_final or unicodedata.category(first).startswith("M")


def trim(text: str, characters: str, *, left: bool, right: bool) -> str:
    if len(text) * len(characters) < 100 * LONG:
        text = text.lstrip(characters) if left else text
        return text.rstrip(characters) if right else text
    unwanted: set[str] = set()
    for start in range(0, len(characters), LONG):
        spend(LONG)
        unwanted.update(characters[start : start + LONG])
    text = text[_run(text, unwanted) :] if left else text
    return text[: len(text) - _run(reversed(text), unwanted)] if right else text


def _run(characters: Iterable[str], members: set[str]) -> int:
    length = 0
    for character in characters:
        if character not in members:
            break
        length += 1
        if length % LONG == 0:
            spend(LONG)
    return length


def split(text: str, delimiters: list[str]) -> list[str]:
    """Where two delimiters start at one place, the earlier in the list wins."""
    if len(delimiters) == 1:
        return text.split(delimiters[0])
    parts, start, places = [], 0, dict.fromkeys(delimiters, -1)
    while True:
        for delimiter, place in places.items():
            spend()
            if place < start:
                found = text.find(delimiter, start)
                places[delimiter] = len(text) if found < 0 else found
        first = min(places, key=places.__getitem__, default="")
        end = places.get(first, len(text))
        parts.append(text[start:end])
        if end == len(text):
            return parts
        start = end + len(first)
