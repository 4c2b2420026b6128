"""Probes for a corrupt file and a full disk. Each takes a connection that has nothing cached."""

import sqlite3

from graphtck.service.sqlite.schema import TABLES

ROOM_BYTES = 2**20
_CHECKED_WHOLE_BYTES = 8 * 2**20


def check_pages(db: sqlite3.Connection) -> None:
    """All of a small store, and both ends of each table of a large one."""
    (size,) = db.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    for table in TABLES.values():
        for end in ("min", "max"):
            db.execute(f"SELECT {end}(seq) FROM {table}").fetchall()
    if size <= _CHECKED_WHOLE_BYTES and db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("database disk image is malformed")


def check_room(db: sqlite3.Connection) -> None:
    """Write, and take it back. With so small a cache, the pages go to the disk before a commit."""
    db.execute("PRAGMA cache_size = 1")
    db.execute("BEGIN IMMEDIATE")
    db.execute(f"CREATE TABLE room AS SELECT zeroblob({ROOM_BYTES})")
    db.rollback()
