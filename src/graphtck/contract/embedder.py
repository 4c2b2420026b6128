"""An embedder for adapters that need one only to start."""

import hashlib


class MockEmbedder:
    """Makes a repeatable vector from a text's SHA-256. It carries no meaning, so ranks nothing."""

    def __init__(self, dimensions: int = 1536) -> None:
        self.dimensions = dimensions

    async def embed(self, text: str) -> list[float]:
        padded = hashlib.sha256(text.encode()).digest().ljust(self.dimensions, b"\0")
        return [byte / 255 for byte in padded[: self.dimensions]]

    async def embed_batch(self, texts: list[str]) -> list[list[float]]:
        return [await self.embed(text) for text in texts]
