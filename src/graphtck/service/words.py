"""Turns text in any script into the terms that keyword search compares."""

import re
import unicodedata
from functools import lru_cache

# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Han and Hangul: words are not set off by spaces.
UNSPACED = re.compile(
    "([\u0e00-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
    "\uf900-\ufaff\U00020000-\U000323af]+)"
)
_SUFFIX = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|(?<![su])s|e|y)$")
_DOUBLED = re.compile(r"([^\Waeiou\d])\1$")
_COMMON_WORDS = """
    a about all also am an and any are as at be been but by can could d did do does for from had
    has have he her him his how i if in into is it its just ll m me my no not of on or our re s
    she should so some t than that the their them then there these they this those to up us ve was
    we were what when where which who whom why will with would you your
"""
COMMON = frozenset(_COMMON_WORDS.split())
"""English words that say little. They match like any other, and weigh less."""


class _Folding(dict[int, str]):
    """For `str.translate`: drops accents, sets symbols apart, and blanks out punctuation."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if 0x300 <= code <= 0x36F or 0xFE00 <= code <= 0xFE0F:
            folded = ""
        elif category[0] in "LMN":
            folded = character
        else:
            folded = f" {character} " if category == "So" else " "
        self[code] = folded
        return folded


_FOLDING = _Folding()


def terms(text: str) -> frozenset[str]:
    """The words of `text`, without case, accents or English endings.

    A run in a script without spaces gives its characters and each pair of neighbours. Text with
    no word at all, such as `?!`, is its own term.
    """
    if text.isascii():
        found = set(map(_stem, text.lower().translate(_FOLDING).split()))
    else:
        bare = unicodedata.normalize("NFKD", text).casefold().translate(_FOLDING)
        parts = UNSPACED.split(unicodedata.normalize("NFC", bare))
        found = set(map(_stem, " ".join(parts[::2]).split()))
        for run in parts[1::2]:
            found.update(run, map(str.__add__, run, run[1:]))
    return frozenset(found or ([text.strip()] if text else []))


def _stem(word: str) -> str:
    return _short_stem(word) if len(word) <= 24 else word


@lru_cache(maxsize=1 << 16)
def _short_stem(word: str) -> str:
    if word in COMMON or not word.isascii() or not word.isalpha():
        return word
    stem = _DOUBLED.sub(r"\1", _SUFFIX.sub("", _SUFFIX.sub("", word)))
    return word if stem in COMMON else stem
