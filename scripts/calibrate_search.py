"""Fits the cosine that scores the default threshold, and measures search on held-back pairs.

    python scripts/calibrate_search.py [--embedder NAME]

Each query is related to its own message, and taken to be unrelated to every other.
"""

import argparse
import asyncio
import math
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from graphtck.errors import GraphTCKError
from graphtck.service import Embedder, open_service
from graphtck.service.embedders import DEFAULT, Embedding, load_embedder

# In the fit, letting through 1 % of the unrelated pairs is as bad as missing 5 % of the related.
FALSE_MATCH_COST = 5

Pairs = list[tuple[str, ...]]


def read_pairs() -> tuple[Pairs, Pairs]:
    """The pairs to fit on, and those held back."""
    lines = Path(__file__).with_name("search_pairs.tsv").read_text(encoding="utf-8").splitlines()
    pairs = [tuple(line.split("\t")) for line in lines if not line.startswith("#")]
    return pairs[::2], pairs[1::2]


def cosine(a: Sequence[float], b: Sequence[float]) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True)) / math.hypot(*a) / math.hypot(*b)


async def fit(embedding: Embedding, pairs: Pairs) -> float:
    messages, queries = [await embedding.of_each(texts) for texts in zip(*pairs, strict=True)]
    related, unrelated = [], []
    for i, query in enumerate(queries):
        for j, message in enumerate(messages):
            (related if i == j else unrelated).append(cosine(query, message))

    def loss(cut: float) -> float:
        missed = sum(value < cut for value in related) / len(related)
        return missed + FALSE_MATCH_COST * sum(value >= cut for value in unrelated) / len(unrelated)

    return min((step / 100 for step in range(1, 100)), key=loss)


async def measure(embedder: Embedder | str, pairs: Pairs) -> dict[str, int]:
    """Counts from the service itself, at its default threshold."""
    found = first = unrelated = 0
    with tempfile.TemporaryDirectory() as folder:
        async with open_service(Path(folder, "memory.db"), embedder=embedder) as memory:
            for message, _ in pairs:
                await memory.add_message("calibration", "user", message)
            for message, query in pairs:
                hits = [hit.content for hit in await memory.search_messages(query, limit=1000)]
                found += message in hits
                first += hits[:1] == [message]
                unrelated += sum(hit != message for hit in hits)
    return {"found": found, "first": first, "unrelated": unrelated}


async def main(name: str) -> None:
    embedder = load_embedder(name)
    fitting, held_back = read_pairs()
    if embedder:
        embedding = Embedding(embedder)
        fitted = await fit(embedding, fitting)
        print(f"related_cosine: fitted {fitted}, in use {embedding.related_cosine}")
    for label, pairs in (("fitted on", fitting), ("held back", held_back)):
        counts, size = await measure(embedder or name, pairs), len(pairs)
        print(
            f"{label}: found {counts['found']} of {size}, first {counts['first']} of {size}, "
            f"unrelated returned {counts['unrelated']} of {size * (size - 1)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--embedder", default=DEFAULT)
    try:
        asyncio.run(main(parser.parse_args().embedder))
    except GraphTCKError as error:
        sys.exit(str(error))
