"""The `Store` protocol on Neo4j. Its docstrings are there."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from neo4j.exceptions import Neo4jError

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.errors import UsageError
from graphtck.service.keys import Key
from graphtck.service.neo4j import bulk, schema, tenancy
from graphtck.service.neo4j.apart import Confined
from graphtck.service.neo4j.database import Database, T
from graphtck.service.neo4j.nodes import EMBEDDED
from graphtck.service.neo4j.workspace import Neo4jWorkspace
from graphtck.service.records import Kind
from graphtck.service.store import EmbedderId, EmbedTexts, Snapshot, Workspace

_UNFINISHED = EmbedderId("of an unfinished re-embedding", 0)


class Neo4jStore:
    """Memory in the Neo4j at `uri`, under NEO4J_USERNAME, NEO4J_PASSWORD and NEO4J_DATABASE."""

    vector_kinds: frozenset[Kind] = frozenset(shape.model.kind for shape in EMBEDDED)

    def __init__(self, uri: str) -> None:
        self._database = Database(uri)
        self._transact = self._database.transact

    async def open(
        self, embedder: EmbedderId | None, *, importing: bool = False, reading: bool = False
    ) -> None:
        self._database.connect()
        try:
            await schema.prepare(self._database, embedder, importing=importing, reading=reading)
        except BaseException as error:
            await self.close()
            if isinstance(error, Neo4jError | ValueError):
                cause = error.message if isinstance(error, Neo4jError) else error
                raise UsageError(f"Cannot use Neo4j at {self._database.uri}: {cause}") from None
            raise

    async def ping(self) -> None:
        await self._transact(schema.check_whole)

    async def is_writable(self) -> bool:
        return await self._database.is_writable()

    async def close(self) -> None:
        await self._database.close()

    def workspace(self, name: str, key_id: UUID | None = None) -> Workspace:
        return Neo4jWorkspace(self._database, name, key_id)

    async def forget(self, name: str) -> bool:
        await self._transact(tenancy.forget, name)
        if name == DEFAULT_WORKSPACE:
            await self.workspace(name).clear()
        numbers = await self._transact(tenancy.forgotten)
        for number in numbers:
            await bulk.erase(partial(self._in_forgotten, number))
            await self._transact(tenancy.note_erased, number)
        return name == DEFAULT_WORKSPACE or bool(numbers)

    async def _in_forgotten(
        self, number: int, work: Callable[..., Awaitable[T]], *arguments: Any
    ) -> T:
        return await self._transact(lambda tx: work(Confined(tx, "", number), *arguments))

    async def add_key(self, key: Key) -> None:
        await self._transact(tenancy.add_key, key)

    async def key(self, key_id: UUID) -> Key | None:
        return await self._transact(tenancy.key, key_id)

    async def keys(self) -> list[Key]:
        return await self._transact(tenancy.keys)

    async def revoke_key(self, key_id: UUID, at: datetime) -> bool:
        return await self._transact(tenancy.revoke, key_id, at)

    async def is_keyed(self) -> bool:
        return await self._transact(tenancy.is_keyed)

    async def mark_keyed(self) -> None:
        await self._transact(tenancy.mark_keyed)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Snapshot]:
        numbers = {DEFAULT_WORKSPACE: None, **await self._transact(tenancy.numbers)}
        keys = [key for key in await self.keys() if key.workspace in numbers]
        yield Snapshot(
            list(numbers),
            keys,
            await self.is_keyed(),
            await self._transact(bulk.is_extended),
            lambda name: bulk.export(self._database, numbers[name]),
        )

    async def mark_importing(self, unfinished: bool) -> None:
        await self._transact(schema.mark_importing, unfinished)

    async def reembed(self, embedder: EmbedderId, embed: EmbedTexts) -> int:
        await self._transact(schema.stamp, _UNFINISHED)
        await self._transact(schema.drop_vector_indexes)
        visited = 0
        for name in (DEFAULT_WORKSPACE, *await self._transact(tenancy.numbers)):
            visited += await bulk.reembed(Neo4jWorkspace(self._database, name, None).write, embed)
        await self._database.rows(
            "MATCH (n:Entity) WHERE n.merged_into IS NOT NULL REMOVE n.embedding"
        )
        await schema.create_vector_indexes(self._database, embedder.dimensions)
        await self._transact(schema.stamp, embedder)
        return visited
