"""Whole-store work: export, import, re-embedding, compacting and forgetting."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import aclosing
from datetime import UTC, datetime
from itertools import groupby, islice
from typing import IO
from uuid import UUID

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.errors import UsageError
from graphtck.service import archive
from graphtck.service.embedders import Embedding
from graphtck.service.keys import Key
from graphtck.service.records import Kind, Record
from graphtck.service.sqlite import SQLiteStore
from graphtck.service.store import Store, opened

Table = tuple[str, Kind]
"""One kind of record in one workspace."""

_BATCH = 256
# A store may move these forward as it loads, to keep a session's messages in order.
_ADJUSTED = {Kind.CONVERSATION: "updated_at", Kind.MESSAGE: "timestamp"}


async def export_store(store: Store, file: IO[bytes]) -> Counter[Kind]:
    """Write every record, without vectors, in the oldest version that can hold the store."""
    counts: Counter[Kind] = Counter()
    async with opened(store, reading=True), store.snapshot() as snapshot:
        has_more = snapshot.is_keyed or snapshot.is_extended
        version = 2 if has_more or snapshot.workspaces != [DEFAULT_WORKSPACE] else 1
        file.write(archive.encode(archive.Header(version, snapshot.is_keyed)))
        keys = defaultdict(list)
        for key in snapshot.keys:
            keys[key.workspace].append(key)
        for workspace in snapshot.workspaces:
            if version > 1:
                file.write(archive.encode(archive.Section(name=workspace)))
            file.writelines(map(archive.encode, keys[workspace]))
            async with aclosing(snapshot.records(workspace)) as records:
                async for record in records:
                    file.write(archive.encode(record))
                    counts[record.kind] += 1
        file.write(archive.END)
    return counts


async def import_store(
    store: Store, embedding: Embedding, file: IO[bytes], name: str
) -> Counter[Kind]:
    """Fill an empty store from a seekable export, or finish an import that was cut short.

    The whole file is checked before the store is touched.
    """
    incoming: dict[Table, dict[UUID, int]] = defaultdict(dict)
    counts: Counter[Kind] = Counter()
    for workspace, entry in _placed(file, name):
        if isinstance(entry, Record):
            incoming[workspace, entry.kind][entry.id] = _fingerprint(entry)
            counts[entry.kind] += 1
    async with opened(store, embedding.id, importing=True):
        held = await _held_start(store, incoming, name)
        await store.mark_importing(True)
        for (workspace, _), alike in groupby(_placed(file, name), lambda p: (p[0], type(p[1]))):
            lacking = (
                entry
                for _, entry in alike
                if not (isinstance(entry, Record) and entry.id in held[workspace, entry.kind])
            )
            while batch := list(islice(lacking, _BATCH)):
                await _load(store, embedding, workspace, batch)
        await store.mark_importing(False)
    return counts


def _placed(file: IO[bytes], name: str) -> Iterator[tuple[str, archive.Entry]]:
    """Each entry from the file's start, with its workspace."""
    file.seek(0)
    workspace = DEFAULT_WORKSPACE
    for entry in archive.read(file, name):
        if isinstance(entry, archive.Section):
            workspace = entry.name
        yield workspace, entry


async def _load(
    store: Store, embedding: Embedding, workspace: str, batch: Iterable[archive.Entry]
) -> None:
    """The entries are of one kind."""
    records = []
    for entry in batch:
        if isinstance(entry, Record):
            records.append(entry)
        elif isinstance(entry, archive.Section):
            await store.workspace(workspace).load([])
        elif isinstance(entry, Key):
            await store.add_key(entry)
            if entry.revoked_at:  # The store may hold it from before that.
                await store.revoke_key(entry.id, entry.revoked_at)
        elif entry.is_keyed:
            await store.mark_keyed()
    if records:
        wanted = records[0].kind in store.vector_kinds
        vectors = await embedding.of_each([record.text if wanted else "" for record in records])
        await store.workspace(workspace).load(list(zip(records, vectors, strict=True)))


async def _held_start(
    store: Store, incoming: dict[Table, dict[UUID, int]], name: str
) -> dict[Table, set[UUID]]:
    """The ids in the store, which must be the first of their kinds in the file, and unchanged.

    A store only appends, so a record that is missing further up could not get its place back.
    """
    held: dict[Table, set[UUID]] = defaultdict(set)
    advice = "Import into an empty store."
    async with store.snapshot() as snapshot:
        for workspace in snapshot.workspaces:
            async with aclosing(snapshot.records(workspace)) as present:
                async for record in present:
                    if incoming[workspace, record.kind].get(record.id) != _fingerprint(record):
                        what = f"{record.kind} {record.id}"
                        raise UsageError(
                            f"{name} does not hold the store's {what} as it is. {advice}"
                        )
                    held[workspace, record.kind].add(record.id)
    for (workspace, kind), ids in held.items():
        if not ids.issuperset(islice(incoming[workspace, kind], len(ids))):
            raise UsageError(
                f"The store lacks one {kind} of {name} and holds a later one. {advice}"
            )
    return held


def _fingerprint(record: Record) -> int:
    values = [
        value.astimezone(UTC) if isinstance(value, datetime) else value
        for field, value in vars(record).items()
        if field != _ADJUSTED.get(record.kind)
    ]
    return hash(repr(values))


async def reembed_store(store: Store, embedding: Embedding) -> int:
    async with opened(store):
        return await store.reembed(embedding.id, embedding.of_each)


async def compact_store(store: SQLiteStore) -> None:
    async with opened(store):
        await store.compact()


async def forget_workspace(store: Store, name: str) -> bool:
    async with opened(store):
        return await store.forget(name)
