"""The search index as the file keeps it: beside each searched record, all that a search needs.

An entry is written, renewed and erased in its record's transaction, and loads many times faster
than the record can be split into words. FTS5 would not serve: it counts words across the whole
table, and keeps those of deleted rows until it merges. A change to `words.terms` or to anything
encoded here needs a new format.
"""

import hashlib
import struct
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import islice

from graphtck.service import words
from graphtck.service.records import RECORDS, Kind, Record, Vector
from graphtck.service.sqlite import rows
from graphtck.service.sqlite.database import Connection, TooSlow
from graphtck.support.loading import import_extra

FILTER_FIELDS = {
    Kind.MESSAGE: "session_id",
    Kind.ENTITY: "type_key",
    Kind.PREFERENCE: "category",
    Kind.TRACE: "success",
}
_LONGEST_ON_LOOP = 20_000
_READ_AT_ONCE, _READ_AT_ONCE_ON_LOOP = 1024, 64

Entry = tuple[int, int, int, bytes, bytes | None]
"""A record's `seq`; digests of its filter field, its wording and each term; its vector's code."""


def digest(value: object) -> int:
    data = str(value).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.blake2b(data, digest_size=8).digest(), signed=True)


_short_digest = lru_cache(maxsize=1 << 16)(digest)


def term_digest(term: str) -> int:
    return _short_digest(term) if len(term) <= 24 else digest(term)


def pack(terms: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(terms)}q", *terms)


def unpack(terms: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(terms) // 8}q", terms)


def _entry(db: Connection, seq: int, record: Record, vector: "Vector | bytes | None") -> Entry:
    if db.on_loop and len(record.keywords) > _LONGEST_ON_LOOP:
        raise TooSlow
    terms = sorted(map(term_digest, words.terms(record.keywords)))
    code = None
    if vector is not None:
        code = import_extra("graphtck.service.sqlite.vector_index", "service").encode(vector)
    scope = digest(getattr(record, FILTER_FIELDS[record.kind]))
    return seq, scope, digest(record.wording), pack(terms), code


def insert(db: Connection, record: Record, vector: "Vector | None") -> None:
    """Store a record of a searched kind, and its entry."""
    _write(db, record.kind, [_entry(db, rows.insert(db, record, vector), record, vector)])


def renew(db: Connection, kind: Kind, clause: str = "", *values: object) -> None:
    """Call it after any update to records of a searched kind. `clause` picks them, as in `rows`."""
    with closing(_from_records(db, kind, clause, *values)) as renewed:
        _write(db, kind, renewed)


def _write(db: Connection, kind: Kind, entries: Iterable[Entry]) -> None:
    statement = f"INSERT OR REPLACE INTO {kind}_entries VALUES (?, ?, ?, ?, ?, ?)"
    db.executemany(statement, ((db.workspace, *entry) for entry in entries))


def _from_records(
    db: Connection, kind: Kind, clause: str, *values: object
) -> Generator[Entry, None, None]:
    with closing(rows.select_with(db, RECORDS[kind], kind, "vector", clause, *values)) as found:
        for record, seq, vector in found:
            yield _entry(db, seq, record, vector)


def read(
    db: Connection, kind: Kind, clause: str, *values: object, code_bytes: int | None = None
) -> Generator[list[Entry], None, None]:
    """Entries in batches. Close it, or it pins its snapshot.

    With `code_bytes`, each code that the file keeps is cut to that length.
    """
    code = f"substr(code, 1, {code_bytes})" if code_bytes else "code"
    columns = f"seq, scope, wording, terms, {code}"
    select = f"SELECT {columns} FROM {kind}_entries WHERE workspace = ? {clause}"
    with closing(
        _from_records(db, kind, clause, *values)
        if db.is_old_format
        else db.execute(select, (db.workspace, *values))
    ) as found:
        while batch := list(islice(found, _READ_AT_ONCE_ON_LOOP if db.on_loop else _READ_AT_ONCE)):
            if db.on_loop and sum(len(entry[3]) for entry in batch) > 4 * _LONGEST_ON_LOOP:
                raise TooSlow
            yield batch


def codes(db: Connection, kind: Kind, seqs: Sequence[int]) -> list[bytes]:
    """Those of records that have one, in the order given."""
    select = f"SELECT code FROM json_each(?) CROSS JOIN {kind}_entries ON seq = value ORDER BY key"
    return [code for (code,) in db.execute(select, (rows.to_json(seqs),))]
