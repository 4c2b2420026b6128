"""Made-up words, which tell a run's records from the others in a workspace that is not emptied."""

import re
from random import Random

_CONSONANTS, _VOWELS = "bdfghjklmnprstvz", "aeiou"
_SYLLABLES = 5


class Coiner:
    """With no seed, its words are new in every run."""

    def __init__(self, seed: int | None = 0) -> None:
        self._random = Random(seed)
        self._coined: set[str] = set()

    def word(self) -> str:
        pick = self._random.choice
        # No stemmer takes the last letter for an ending.
        word = "".join(pick(_CONSONANTS) + pick(_VOWELS) for _ in range(_SYLLABLES)) + "k"
        self._coined.add(word)
        return word

    def name(self) -> str:
        return f"{self.word()} {self.word()}".title()

    def has_coined(self, text: object) -> bool:
        """Whether the text holds one of its words."""
        return not self._coined.isdisjoint(re.findall(r"[a-z]+", str(text).lower()))
