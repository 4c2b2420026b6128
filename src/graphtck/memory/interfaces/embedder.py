"""An embedder for stores that need one. It has no model, so every run gives the same vectors."""

import hashlib
import math
import re
from collections.abc import Callable

Embed = Callable[[list[str]], list[list[float]]]
IMPORTS = ("import hashlib", "import math", "import re")
"""What a script needs beside a copy of `embed`."""


def embed(texts: list[str]) -> list[list[float]]:
    """Unit vectors of 512 numbers, which are close when their texts share words."""
    vectors = []
    for text in texts:
        vector = [0.0] * 512
        for word in set(re.findall(r"\w+", text.lower())) or {text}:
            digest = hashlib.sha256(word.encode(errors="replace")).digest()
            for at in range(0, 8, 2):
                vector[int.from_bytes(digest[at : at + 2]) % len(vector)] += 1
        length = math.hypot(*vector)
        vectors.append([number / length for number in vector])
    return vectors


DIMENSIONS = len(embed([""])[0])
