"""The default store: one SQLite file, which several processes may share."""

from graphtck.service.sqlite.store import SQLiteStore

__all__ = ["SQLiteStore"]
