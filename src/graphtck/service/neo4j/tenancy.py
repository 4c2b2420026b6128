"""Workspaces and their keys as nodes. Each function runs inside one transaction.

Records bear a workspace's number, and never its name. So to forget one is a single small write,
which takes its name away. Its records are then out of every call's reach, and go in batches.
"""

import secrets
from datetime import datetime
from uuid import UUID

from graphtck.bridge.callers import DEFAULT_WORKSPACE, unknown_key
from graphtck.service.keys import Key
from graphtck.service.neo4j.apart import Confined
from graphtck.service.neo4j.database import Row, Transaction
from graphtck.service.neo4j.nodes import instant

_NO_WORKSPACE = -1
_LOCKED = "MERGE (lock:GraphtckLock {key: $lock}) DELETE lock WITH count(*) AS locked"
_ENTER = """
OPTIONAL MATCH (w:GraphtckWorkspace {name: $name})
OPTIONAL MATCH (k:GraphtckKey {id: $key}) WHERE k.revoked_at IS NULL
RETURN w.number AS number, k IS NOT NULL AS has_key
"""


async def enter(
    tx: Transaction, name: str, key_id: UUID | None, *, writing: bool, creating: bool = False
) -> Transaction:
    """The same transaction, inside a workspace. A write holds off `forget` until it ends."""
    if name == DEFAULT_WORKSPACE and key_id is None:
        return tx
    (found,) = await tx.rows(
        f"{_LOCKED} {_ENTER}" if writing else _ENTER,
        lock=tx.lock_key("workspace", name),
        name=name,
        key=str(key_id),
    )
    if key_id and not found["has_key"]:
        raise unknown_key()
    if name == DEFAULT_WORKSPACE:
        return tx
    number = found["number"]
    if number is None and creating:
        number = secrets.randbits(63)
        await tx.rows(
            "CREATE (:GraphtckWorkspace "
            "{name: $name, number: $number, created_at: datetime.realtime()})",
            name=name,
            number=number,
        )
    return Confined(tx, name, _NO_WORKSPACE if number is None else number)


async def numbers(tx: Transaction) -> dict[str, int]:
    """Of each workspace but `default`, oldest first."""
    rows = await tx.rows(
        "MATCH (w:GraphtckWorkspace) RETURN w.name AS name, w.number AS number "
        "ORDER BY w.created_at, name"
    )
    return {row["name"]: row["number"] for row in rows}


async def forget(tx: Transaction, name: str) -> None:
    await tx.lock("workspace", name)
    await tx.rows("MATCH (k:GraphtckKey {workspace: $name}) DELETE k", name=name)
    await tx.rows(
        "MATCH (w:GraphtckWorkspace {name: $name}) "
        "CREATE (:GraphtckForgotten {number: w.number}) DELETE w",
        name=name,
    )


async def forgotten(tx: Transaction) -> list[int]:
    """The numbers of forgotten workspaces that may have records left."""
    return await tx.values("MATCH (f:GraphtckForgotten) RETURN f.number")


async def note_erased(tx: Transaction, number: int) -> None:
    await tx.rows("MATCH (f:GraphtckForgotten {number: $number}) DELETE f", number=number)


async def add_key(tx: Transaction, key: Key) -> None:
    await enter(tx, key.workspace, None, writing=True, creating=True)
    await mark_keyed(tx)
    await tx.rows(
        "MERGE (k:GraphtckKey {id: $id}) ON CREATE SET k += $key",
        id=str(key.id),
        key={**dict(key), "scopes": list(map(str, key.scopes))},
    )


async def key(tx: Transaction, key_id: UUID) -> Key | None:
    found = await tx.values("MATCH (k:GraphtckKey {id: $id}) RETURN properties(k)", id=str(key_id))
    return _key(found[0]) if found and found[0] else None


async def keys(tx: Transaction) -> list[Key]:
    listing = "MATCH (k:GraphtckKey) RETURN properties(k) ORDER BY k.created_at, k.id"
    return [_key(found) for found in await tx.values(listing) if found]


def _key(stored: Row) -> Key:
    return Key.model_validate({name: instant(stored[name]) for name in stored.keys() - {"id"}})


async def revoke(tx: Transaction, key_id: UUID, at: datetime) -> bool:
    change = "MATCH (k:GraphtckKey {id: $id}) SET k.revoked_at = coalesce(k.revoked_at, $at)"
    return bool(await tx.values(f"{change} RETURN true", id=str(key_id), at=at))


async def is_keyed(tx: Transaction) -> bool:
    return any(await tx.values("MATCH (s:GraphtckStore) RETURN s.keyed"))


async def mark_keyed(tx: Transaction) -> None:
    await tx.rows("MATCH (s:GraphtckStore) SET s.keyed = true")
