"""The steps from each older format of a store file to the next, and how to read one as it is.

All steps run in one transaction, so a kill or a full disk leaves the file as it was.
"""

from collections.abc import Callable

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.service.migrations import pending
from graphtck.service.sqlite import entries, schema
from graphtck.service.sqlite.database import Connection

_MOVED_AT_ONCE = 500
# Every table gets a new name, so that a service of format 1 that was left running fails, where it
# would otherwise serve all workspaces as one.
_RENAMED = {str(kind): table for kind, table in schema.TABLES.items()} | {"alias": "aliases"}
_WAS_IMPORTING = "EXISTS (SELECT 1 FROM main.sqlite_master WHERE name = 'unfinished_import')"
_NUMBER_TIES = """
UPDATE messages SET tie = earlier FROM (
    SELECT seq, row_number() OVER (PARTITION BY session_id, timestamp ORDER BY seq) - 1 AS earlier
    FROM messages
) AS numbered WHERE earlier > 0 AND numbered.seq = messages.seq
"""


def _add_workspaces(db: Connection) -> None:
    """All records go to `default`. SQLite cannot alter a UNIQUE column, so they are moved."""
    schema.create(db)
    db.execute(f"UPDATE state SET importing = {_WAS_IMPORTING}")
    for (name,) in db.execute(
        "SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name IN (?, ?, ?, ?)",
        schema.SEARCHED,
    ).fetchall():
        db.execute(f"DROP TRIGGER {name}")
    for old, new in _RENAMED.items():
        _move(db, old, new)
    db.execute(_NUMBER_TIES)
    db.workspace = schema.DEFAULT_NUMBER
    for kind in schema.SEARCHED:
        entries.renew(db, kind)
    db.execute("DROP TABLE change")
    db.execute("DROP TABLE IF EXISTS unfinished_import")


def _move(db: Connection, old: str, new: str) -> None:
    """A little at a time, so that new rows take the old ones' pages and the file stays small."""
    columns = ", ".join(name for _, name, *_ in db.execute(f"PRAGMA table_info({old})"))
    first = f"FROM {old} ORDER BY rowid LIMIT {_MOVED_AT_ONCE}"
    copy = f"INSERT INTO {new} (workspace, {columns}) SELECT ?, {columns} {first}"
    while db.execute(copy, (schema.DEFAULT_NUMBER,)).rowcount:
        db.execute(f"DELETE FROM {old} WHERE rowid IN (SELECT rowid {first})")
    db.execute(f"DROP TABLE {old}")


STEPS: dict[int, Callable[[Connection], None]] = {2: _add_workspaces}


def is_importing(db: Connection, version: int) -> bool:
    mark = _WAS_IMPORTING if version == 1 else "importing FROM state"
    return bool(db.execute(f"SELECT {mark}").fetchall()[0][0])


def upgrade(db: Connection, version: int) -> None:
    """Bring a file of that format, or with 0 an empty one, to the newest. Needs the write lock."""
    if not version:
        schema.create(db)
    for target, step in pending(STEPS, version or 2):
        step(db)
        db.execute(f"PRAGMA user_version = {target}")
        db.execute("UPDATE state SET format = ?", (target,))


_LACKING = {
    "conversations": ", NULL AS user_id, '{}' AS metadata",
    "messages": ", 0 AS tie",
    "entities": ", NULL AS user_score, NULL AS confirmed, '[]' AS merged_from",
}
_FORMAT_1 = {
    **{
        new: f"SELECT {schema.DEFAULT_NUMBER} AS workspace, *{_LACKING.get(new, '')} FROM {old}"
        for old, new in {**_RENAMED, "change": "changes"}.items()
    },
    "workspaces": f"SELECT {schema.DEFAULT_NUMBER} AS number, '{DEFAULT_WORKSPACE}' AS name",
    "keys": "SELECT 0 AS seq, 0 AS workspace, 0 AS id, 0 AS sha256, 0 AS scopes, 0 AS label, "
    "0 AS created_at, 0 AS revoked_at WHERE false",
    "state": f"SELECT (SELECT {schema.VERSION} FROM main.sqlite_master WHERE name = 'change') "
    f"AS format, {_WAS_IMPORTING} AS importing, false AS keyed",
}
VIEWS = {
    1: "PRAGMA temp_store = MEMORY;"
    + "".join(
        f"CREATE TEMP VIEW IF NOT EXISTS {name} AS {select};" for name, select in _FORMAT_1.items()
    )
}
"""By format: the script after which a connection reads such a file as if it were upgraded."""
