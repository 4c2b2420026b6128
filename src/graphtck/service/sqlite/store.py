"""The storage interface on SQLite."""

import asyncio
import os
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from uuid import UUID

from graphtck.errors import UnavailableError
from graphtck.service.keys import Key
from graphtck.service.records import RECORDS, Kind, Record
from graphtck.service.sqlite import entries, rows, schema, tenancy
from graphtck.service.sqlite.database import Connection
from graphtck.service.sqlite.opening import OpenFile
from graphtck.service.sqlite.workspace import SQLiteWorkspace
from graphtck.service.store import EmbedderId, EmbedTexts, Snapshot

_BATCH = 256
_IS_EXTENDED = f"""
SELECT 1 FROM conversations WHERE workspace = {schema.DEFAULT_NUMBER}
    AND (user_id IS NOT NULL OR metadata <> '{{}}')
UNION ALL SELECT 1 FROM entities WHERE workspace = {schema.DEFAULT_NUMBER}
    AND (coalesce(user_score, confirmed) IS NOT NULL OR merged_from <> '[]')
LIMIT 1
"""


class SQLiteStore:
    """A store in one file. Without `durable`, a power cut may lose acknowledged writes."""

    vector_kinds = frozenset(schema.SEARCHED)

    def __init__(self, path: str | os.PathLike[str], *, durable: bool = True) -> None:
        self.path = Path(path).expanduser().absolute()
        self._durable = durable
        self._opened: OpenFile | None = None

    async def open(
        self, embedder: EmbedderId | None, *, importing: bool = False, reading: bool = False
    ) -> None:
        file = OpenFile(self.path, embedder, durable=self._durable, importing=importing)
        await asyncio.to_thread(file.prepare, reading=reading)
        self._opened = file

    async def ping(self) -> None:
        await self._file().database.read(self._file().check_usable)

    async def is_writable(self) -> bool:
        return await self._file().database.is_writable()

    async def close(self) -> None:
        file, self._opened = self._opened, None
        if file:
            await asyncio.to_thread(file.database.close)

    def workspace(self, name: str, key_id: UUID | None = None) -> SQLiteWorkspace:
        return SQLiteWorkspace(self._file, name, key_id)

    async def forget(self, name: str) -> bool:
        file = self._file()
        forgotten = await file.write(lambda db: tenancy.forget(db, name))
        file.indexes.drop(name)
        if forgotten:
            try:
                await file.database.compact()
            except UnavailableError as error:
                raise UnavailableError(
                    "The workspace is gone, but the store's files may still hold its text until "
                    f"it is forgotten once more. {error}"
                ) from None
            await file.write(lambda db: tenancy.note_compacted(db, forgotten))
        return bool(forgotten)

    async def add_key(self, key: Key) -> None:
        await self._file().write(lambda db: tenancy.add_key(db, key))

    async def key(self, key_id: UUID) -> Key | None:
        return await self._file().read(lambda db: tenancy.key(db, key_id))

    async def keys(self) -> list[Key]:
        return await self._file().read(tenancy.keys)

    async def revoke_key(self, key_id: UUID, at: datetime) -> bool:
        return await self._file().write(lambda db: tenancy.revoke(db, key_id, at))

    async def is_keyed(self) -> bool:
        return await self._file().read(tenancy.is_keyed)

    async def mark_keyed(self) -> None:
        await self._file().write(tenancy.mark_keyed)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Snapshot]:
        with self._file().database.connection() as db:
            db.execute("BEGIN")
            self._file().check_whole(db)
            yield Snapshot(
                tenancy.names(db),
                tenancy.keys(db),
                tenancy.is_keyed(db),
                bool(db.execute(_IS_EXTENDED).fetchall()),
                partial(_records, db),
            )

    async def mark_importing(self, unfinished: bool) -> None:
        await self._file().write(
            lambda db: db.execute("UPDATE state SET importing = ?", (unfinished,))
        )

    async def reembed(self, embedder: EmbedderId, embed: EmbedTexts) -> int:
        database, visited = self._file().database, 0
        with database.connection() as db:
            database.patiently(lambda: db.execute("BEGIN IMMEDIATE"))
            for name in tenancy.names(db):
                tenancy.enter(db, name)
                visited += sum([await _reembed(db, kind, embed) for kind in schema.SEARCHED])
            schema.record_embedder(db, embedder)
            db.execute("COMMIT")
        await database.erase_copies()
        return visited

    async def compact(self) -> None:
        await self._file().database.compact()

    def _file(self) -> OpenFile:
        if self._opened is None:
            raise UnavailableError(f"The store {self.path} is not open: await setup() first.")
        return self._opened


def _records(db: Connection, workspace: str) -> AsyncGenerator[Record, None]:
    tenancy.enter(db, workspace)
    return rows.records(db, list(Kind))


async def _reembed(db: Connection, kind: Kind, embed: EmbedTexts) -> int:
    visited = last = 0
    clause = f"AND seq > ? ORDER BY seq LIMIT {_BATCH}"
    while batch := list(rows.select_with(db, RECORDS[kind], kind, "NULL", clause, last)):
        vectors = await embed([record.text for record, _, _ in batch])
        for (_, last, _), vector in zip(batch, vectors, strict=True):
            blob = None if vector is None else vector.tobytes()
            db.execute(f"UPDATE {schema.TABLES[kind]} SET vector = ? WHERE seq = ?", (blob, last))
        visited += len(batch)
    entries.renew(db, kind)
    return visited
