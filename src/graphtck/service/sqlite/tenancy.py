"""Workspaces and their keys in SQL. Each function runs inside one transaction."""

from datetime import datetime
from uuid import UUID

from graphtck.service.keys import Key
from graphtck.service.sqlite import rows, schema
from graphtck.service.sqlite.database import NO_WORKSPACE, Connection

_KEYS = (
    "SELECT name, sha256, scopes, label, created_at, revoked_at "
    "FROM keys JOIN workspaces ON number = workspace"
)


def names(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM workspaces ORDER BY number")]


def enter(db: Connection, name: str) -> None:
    """Point the connection at a workspace, which need not exist."""
    found = db.execute("SELECT number FROM workspaces WHERE name = ?", (name,)).fetchone()
    db.workspace, db.workspace_name = found[0] if found else NO_WORKSPACE, name


def create(db: Connection, name: str) -> None:
    """Make the workspace that was entered, if it does not exist."""
    if db.workspace == NO_WORKSPACE:
        db.execute("INSERT INTO workspaces (name) VALUES (?)", (name,))
        enter(db, name)


def clear(db: Connection) -> None:
    for table in (*schema.TABLES.values(), "aliases"):
        gone = db.execute(f"DELETE FROM {table} WHERE workspace = ?", (db.workspace,))
        db.erased |= gone.rowcount > 0


def forget(db: Connection, name: str) -> int:
    """Returns what to tell `note_compacted` once the file is rewritten, or 0 if it need not be."""
    enter(db, name)
    if db.workspace != NO_WORKSPACE:
        clear(db)
        db.execute("DELETE FROM keys WHERE workspace = ?", (db.workspace,))
        db.execute("UPDATE state SET forgotten = forgotten + 1")
    if db.workspace not in (NO_WORKSPACE, schema.DEFAULT_NUMBER):
        db.execute("DELETE FROM changes WHERE workspace = ?", (db.workspace,))
        db.execute("DELETE FROM workspaces WHERE number = ?", (db.workspace,))
    forgotten, compacted = db.execute("SELECT forgotten, compacted FROM state").fetchone()
    return int(forgotten) if forgotten > compacted else 0


def note_compacted(db: Connection, forgotten: int) -> None:
    db.execute("UPDATE state SET compacted = max(compacted, ?)", (forgotten,))


def add_key(db: Connection, key: Key) -> None:
    enter(db, key.workspace)
    create(db, key.workspace)
    mark_keyed(db)
    times = [at and rows.to_microseconds(at) for at in (key.created_at, key.revoked_at)]
    db.execute(
        "INSERT OR IGNORE INTO keys (workspace, id, sha256, scopes, label, created_at, revoked_at) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        (db.workspace, str(key.id), key.sha256, ",".join(key.scopes), key.label, *times),
    )


def key(db: Connection, key_id: UUID) -> Key | None:
    return next(iter(_keys(db, "WHERE id = ?", str(key_id))), None)


def keys(db: Connection) -> list[Key]:
    return _keys(db, "ORDER BY created_at, id")


def _keys(db: Connection, clause: str, *values: str) -> list[Key]:
    return [
        Key(
            workspace=name,
            sha256=sha256,
            scopes=scopes.split(","),
            label=label,
            created_at=rows.from_microseconds(created),
            revoked_at=None if revoked is None else rows.from_microseconds(revoked),
        )
        for name, sha256, scopes, label, created, revoked in db.execute(f"{_KEYS} {clause}", values)
    ]


def is_valid(db: Connection, key_id: UUID) -> bool:
    found = db.execute("SELECT 1 FROM keys WHERE id = ? AND revoked_at IS NULL", (str(key_id),))
    return bool(found.fetchall())


def revoke(db: Connection, key_id: UUID, at: datetime) -> bool:
    change = "UPDATE keys SET revoked_at = coalesce(revoked_at, ?) WHERE id = ?"
    return db.execute(change, (rows.to_microseconds(at), str(key_id))).rowcount > 0


def is_keyed(db: Connection) -> bool:
    return bool(db.execute("SELECT keyed FROM state").fetchall()[0][0])


def mark_keyed(db: Connection) -> None:
    db.execute("UPDATE state SET keyed = true")
