"""The tables of a store file, and its version.

Every record bears the number of its workspace, and every index of records starts with that.
"""

import sqlite3
from collections.abc import Iterator

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.errors import UsageError
from graphtck.service.records import Kind
from graphtck.service.store import EmbedderId

VERSION = 2
SEARCHED = (Kind.MESSAGE, Kind.ENTITY, Kind.PREFERENCE, Kind.TRACE)
TABLES = {kind: f"{kind}s" for kind in Kind} | {Kind.ENTITY: "entities"}
DEFAULT_NUMBER = 0
_APPLICATION_ID = int.from_bytes(b"GTCK")
_CHANGES_KEPT = 10_000

# `seq` is the order of writing. Times are microseconds since 1970, UTC. A workspace's number is
# never used again, so no process can take a new workspace for one that it has indexed.
# A message's `tie` is that of `paging.Stamp`.
_ROW = "seq INTEGER PRIMARY KEY, workspace INTEGER NOT NULL, id TEXT NOT NULL"
_TABLES = f"""
CREATE TABLE IF NOT EXISTS embedder (name TEXT NOT NULL, dimensions INTEGER NOT NULL);
CREATE TABLE state (format INTEGER NOT NULL, importing INTEGER NOT NULL DEFAULT 0,
    keyed INTEGER NOT NULL DEFAULT 0, forgotten INTEGER NOT NULL DEFAULT 0,
    compacted INTEGER NOT NULL DEFAULT 0);
CREATE TABLE workspaces (number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE);
CREATE TABLE keys ({_ROW} UNIQUE, sha256 TEXT NOT NULL, scopes TEXT NOT NULL, label TEXT,
    created_at INTEGER NOT NULL, revoked_at INTEGER);
CREATE INDEX keys_order ON keys (workspace);
CREATE TABLE changes (workspace INTEGER NOT NULL, number INTEGER NOT NULL, kind TEXT NOT NULL,
    seq INTEGER NOT NULL, PRIMARY KEY (workspace, number)) WITHOUT ROWID;
CREATE TABLE conversations ({_ROW}, session_id TEXT NOT NULL, title TEXT,
    created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    message_count INTEGER NOT NULL DEFAULT 0, user_id TEXT, metadata TEXT NOT NULL DEFAULT '{{}}');
CREATE UNIQUE INDEX conversations_session ON conversations (workspace, session_id);
CREATE TABLE messages ({_ROW}, session_id TEXT NOT NULL, role TEXT NOT NULL, content TEXT NOT NULL,
    metadata TEXT NOT NULL, timestamp INTEGER NOT NULL, tie INTEGER NOT NULL DEFAULT 0,
    vector BLOB);
CREATE INDEX messages_session ON messages (workspace, session_id);
CREATE TABLE entities ({_ROW}, name TEXT NOT NULL, type TEXT NOT NULL, subtype TEXT,
    description TEXT, canonical_name TEXT, aliases TEXT NOT NULL, created_at INTEGER NOT NULL,
    user_score REAL, confirmed INTEGER, merged_from TEXT NOT NULL DEFAULT '[]', vector BLOB);
CREATE INDEX entities_name ON entities (workspace, name, type);
CREATE INDEX entities_canonical_name ON entities (workspace, canonical_name);
CREATE TABLE aliases (workspace INTEGER NOT NULL, name TEXT NOT NULL, entity_id TEXT NOT NULL);
CREATE UNIQUE INDEX aliases_name ON aliases (workspace, name, entity_id);
CREATE INDEX aliases_entity ON aliases (workspace, entity_id);
CREATE TABLE relationships ({_ROW}, source_id TEXT NOT NULL, target_id TEXT NOT NULL,
    relationship_type TEXT NOT NULL, properties TEXT NOT NULL, created_at INTEGER NOT NULL);
CREATE UNIQUE INDEX relationships_source
    ON relationships (workspace, source_id, target_id, relationship_type);
CREATE INDEX relationships_target ON relationships (workspace, target_id);
CREATE TABLE preferences ({_ROW}, category TEXT NOT NULL, preference TEXT NOT NULL, context TEXT,
    created_at INTEGER NOT NULL, vector BLOB);
CREATE TABLE facts ({_ROW}, subject TEXT NOT NULL, predicate TEXT NOT NULL, object TEXT NOT NULL,
    created_at INTEGER NOT NULL);
CREATE TABLE traces ({_ROW}, session_id TEXT NOT NULL, task TEXT NOT NULL, outcome TEXT,
    success INTEGER, started_at INTEGER NOT NULL, completed_at INTEGER, vector BLOB);
CREATE INDEX traces_session ON traces (workspace, session_id);
CREATE TABLE steps ({_ROW}, trace_id TEXT NOT NULL, step_number INTEGER NOT NULL, thought TEXT,
    action TEXT, observation TEXT, timestamp INTEGER NOT NULL);
CREATE INDEX steps_trace ON steps (workspace, trace_id, step_number);
CREATE TABLE tool_calls ({_ROW}, step_id TEXT NOT NULL, tool_name TEXT NOT NULL,
    arguments TEXT NOT NULL, result TEXT NOT NULL, status TEXT NOT NULL, duration_ms INTEGER,
    error TEXT, timestamp INTEGER NOT NULL);
CREATE INDEX tool_calls_step ON tool_calls (workspace, step_id);
CREATE INDEX tool_calls_totals ON tool_calls (workspace, tool_name, status, duration_ms);
INSERT INTO state (format) VALUES (2);
INSERT INTO workspaces VALUES ({DEFAULT_NUMBER}, '{DEFAULT_WORKSPACE}')
"""
# Rows in a table, and for each value of an index's first column, its first two, and so on.
_ASSUMED_ROWS = (10_000_000, 10_000, 10, 2, 1)


def version_of(db: sqlite3.Connection, path: object) -> int:
    """The format of the store in the file, or 0 if it holds nothing. Else raises `UsageError`."""
    application, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (application or tables):
        return 0
    if application != _APPLICATION_ID or version < 1:
        raise UsageError(f"{path} is another program's SQLite database. Name a different file.")
    if version > VERSION:
        raise UsageError(
            f"{path} has schema version {version}, and this graphtck reads up to {VERSION}. "
            "Upgrade graphtck."
        )
    return int(version)


def create(db: sqlite3.Connection) -> None:
    """An empty store of format 2. Later formats are steps in `migrations`."""
    for statement in (*_TABLES.split(";"), *_indexes(), *_entries(), *_triggers()):
        db.execute(statement)
    _steer_the_planner(db)
    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    db.execute("PRAGMA user_version = 2")


def _indexes() -> Iterator[str]:
    for table in TABLES.values():
        yield f"CREATE UNIQUE INDEX {table}_id ON {table} (workspace, id)"
        yield f"CREATE INDEX {table}_order ON {table} (workspace)"
    for kind in (Kind.CONVERSATION, Kind.ENTITY, Kind.PREFERENCE, Kind.FACT):
        yield f"CREATE INDEX {TABLES[kind]}_age ON {TABLES[kind]} (workspace, created_at, id)"


def _entries() -> Iterator[str]:
    """The tables of the module `entries`. An entry has its record's `seq`, and goes with it."""
    for kind in SEARCHED:
        yield (
            f"CREATE TABLE {kind}_entries (workspace INTEGER NOT NULL, seq INTEGER PRIMARY KEY, "
            "scope INTEGER NOT NULL, wording INTEGER NOT NULL, terms BLOB NOT NULL, code BLOB)"
        )
        yield f"CREATE INDEX {kind}_entries_order ON {kind}_entries (workspace)"
        yield (
            f"CREATE TRIGGER {kind}_entries_delete AFTER DELETE ON {TABLES[kind]} "
            f"BEGIN DELETE FROM {kind}_entries WHERE seq = old.seq; END"
        )


def _triggers() -> Iterator[str]:
    """Each process searches an index in its own memory. These log the rows to read again."""
    for kind in SEARCHED:
        for event in ("update", "delete"):
            yield (
                f"CREATE TRIGGER {TABLES[kind]}_{event} AFTER {event} ON {TABLES[kind]} BEGIN "
                "INSERT INTO changes VALUES (old.workspace, (SELECT coalesce(max(number), 0) + 1 "
                f"FROM changes WHERE workspace = old.workspace), '{kind}', old.seq); END"
            )
    yield (
        "CREATE TRIGGER changes_insert AFTER INSERT ON changes BEGIN DELETE FROM changes "
        f"WHERE workspace = new.workspace AND number <= new.number - {_CHANGES_KEPT}; END"
    )


def _steer_the_planner(db: sqlite3.Connection) -> None:
    """Unless told, SQLite takes a workspace to have ten rows, and would rather read them all."""
    db.execute("ANALYZE sqlite_master")
    indexes = db.execute(
        'SELECT t.name, i.name, i."unique", count(*) FROM sqlite_master t, '
        "pragma_index_list(t.name) i, pragma_index_info(i.name) "
        "WHERE t.type = 'table' AND i.origin = 'c' GROUP BY i.name"
    ).fetchall()
    for table, index, is_unique, columns in indexes:
        rows = [*_ASSUMED_ROWS[:columns], 1 if is_unique else _ASSUMED_ROWS[columns]]
        stat = " ".join(map(str, rows))
        db.execute("INSERT INTO sqlite_stat1 VALUES (?, ?, ?)", (table, index, stat))
    db.execute("ANALYZE sqlite_master")


def recorded_embedder(db: sqlite3.Connection) -> EmbedderId | None:
    row = db.execute("SELECT name, dimensions FROM embedder").fetchone()
    return EmbedderId(*row) if row else None


def record_embedder(db: sqlite3.Connection, embedder: EmbedderId) -> None:
    db.execute("DELETE FROM embedder")
    db.execute("INSERT INTO embedder VALUES (?, ?)", (embedder.name, embedder.dimensions))
