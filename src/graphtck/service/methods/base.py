"""What every part of the service works with."""

from datetime import UTC, datetime

from graphtck.contract.adapter import BaseAdapter
from graphtck.service.embedders import Embedding
from graphtck.service.records import Record, Vector
from graphtck.service.store import Store, Workspace


def now() -> datetime:
    return datetime.now(UTC)


class Part(BaseAdapter):
    store: Store
    _space: Workspace
    _embedding: Embedding

    async def _vector(self, record: Record) -> "Vector | None":
        wanted = record.kind in self.store.vector_kinds
        return await self._embedding.of(record.text) if wanted else None
