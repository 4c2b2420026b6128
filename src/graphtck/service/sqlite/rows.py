"""Converts between table rows, whose columns are named after fields, and models.

Everything here stays inside the connection's workspace. So a `clause` follows a `WHERE`, and starts
with `AND` or `ORDER BY`.
"""

import asyncio
import json
import sqlite3
from collections.abc import AsyncGenerator, Callable, Generator, Sequence
from contextlib import closing
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from graphtck.service.paging import EPOCH, TICK
from graphtck.service.records import RECORDS, Kind, Record, Vector
from graphtck.service.sqlite.database import Connection
from graphtck.service.sqlite.schema import TABLES

Model = TypeVar("Model", bound=BaseModel)

_READ_IN_ONE_TURN = 256
_TIMES = ("timestamp", "created_at", "updated_at", "started_at", "completed_at")
_JSON = ("metadata", "properties", "arguments", "result", "aliases", "merged_from")
_IDS = ("id", "source_id", "target_id", "trace_id", "step_id")

to_json = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=to_jsonable_python
).encode


def to_microseconds(moment: datetime) -> int:
    return (moment - EPOCH) // TICK


def from_microseconds(count: int) -> datetime:
    return EPOCH + count * TICK


_ENCODERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(_TIMES, lambda moment: moment and to_microseconds(moment)),
    **dict.fromkeys(_JSON, to_json),
    **dict.fromkeys((*_IDS, "status"), str),
}
_DECODERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(_TIMES, lambda count: None if count is None else from_microseconds(count)),
    **dict.fromkeys(_JSON, lambda text: {} if text == "{}" else json.loads(text)),
}


@cache
def _insertion(kind: Kind, with_vector: bool) -> str:
    names = ["workspace", *RECORDS[kind].model_fields, *(["vector"] if with_vector else [])]
    marks = ", ".join("?" * len(names))
    return f"INSERT INTO {TABLES[kind]} ({', '.join(names)}) VALUES ({marks})"


def insert(db: Connection, record: Record, vector: "Vector | None" = None) -> int:
    """Returns its `seq`. A record of a searched kind goes through `entries.insert` instead."""
    values = [
        _ENCODERS[name](value) if name in _ENCODERS else value
        for name, value in vars(record).items()
    ]
    if vector is not None:
        values.append(vector.tobytes())
    cursor = db.execute(_insertion(record.kind, vector is not None), (db.workspace, *values))
    return cursor.lastrowid or 0


def update(db: Connection, record: Record) -> None:
    """Write every field over the row with its id. For a searched kind, `entries.renew` follows."""
    fields = {n: _ENCODERS[n](v) if n in _ENCODERS else v for n, v in vars(record).items()}
    changes = ", ".join(f"{name} = :{name}" for name in fields if name != "id")
    statement = f"UPDATE {TABLES[record.kind]} SET {changes} WHERE workspace = :here AND id = :id"
    db.execute(statement, {**fields, "here": db.workspace})


def delete(db: Connection, kind: Kind, clause: str, *values: Any) -> bool:
    """Whether there were any such rows."""
    statement = f"DELETE FROM {TABLES[kind]} WHERE workspace = ? {clause}"
    any_gone = db.execute(statement, (db.workspace, *values)).rowcount > 0
    db.erased |= any_gone
    return any_gone


class _Reader:
    """Selects those fields of a model that a table has."""

    def __init__(self, model: type[BaseModel], kind: Kind) -> None:
        stored = {*RECORDS[kind].model_fields, "message_count"}
        self.names = [name for name in model.model_fields if name in stored]
        self.columns = ", ".join(self.names)
        self.decoders = [(name, _DECODERS[name]) for name in self.names if name in _DECODERS]
        self.validate = model.__pydantic_validator__.validate_python

    def read(self, row: Sequence[Any]) -> Any:
        fields = dict(zip(self.names, row, strict=False))
        for name, decode in self.decoders:
            fields[name] = decode(fields[name])
        return self.validate(fields)


_reader = cache(_Reader)


def _execute(
    db: Connection, columns: str, kind: Kind, clause: str, values: Sequence[Any]
) -> sqlite3.Cursor:
    statement = f"SELECT {columns} FROM {TABLES[kind]} WHERE workspace = ? {clause}"
    return db.execute(statement, (db.workspace, *values))


def select(
    db: Connection, model: type[Model], kind: Kind, clause: str, *values: Any
) -> list[Model]:
    """The rows of `kind` that the SQL `clause` picks, as `model`."""
    reader = _reader(model, kind)
    found = _execute(db, reader.columns, kind, clause, values)
    return [reader.read(row) for row in found]


def first(
    db: Connection, model: type[Model], kind: Kind, clause: str, *values: Any
) -> Model | None:
    found = select(db, model, kind, f"{clause} LIMIT 1", *values)
    return found[0] if found else None


def select_with(
    db: Connection, model: type[Model], kind: Kind, column: str, clause: str, *values: Any
) -> Generator[tuple[Model, int, Any], None, None]:
    """Like `select`, row by row, with each row's `seq` and one more `column`."""
    reader = _reader(model, kind)
    cursor = _execute(db, f"{reader.columns}, seq, {column}", kind, clause, values)
    try:
        for row in cursor:
            yield reader.read(row), row[-2], row[-1]
    finally:
        # A statement left open would pin its snapshot beyond the transaction.
        cursor.close()


def in_order(db: Connection, model: type[Model], kind: Kind, seqs: Sequence[int]) -> list[Model]:
    """The rows with those `seqs`, in that order."""
    clause = "AND seq IN (SELECT value FROM json_each(?))"
    found = {
        seq: row for row, seq, _ in select_with(db, model, kind, "NULL", clause, to_json(seqs))
    }
    return [found[seq] for seq in seqs]


def holds(db: Connection, kind: Kind, record_id: object) -> bool:
    return bool(_execute(db, "1", kind, "AND id = ?", [str(record_id)]).fetchone())


async def records(db: Connection, kinds: Sequence[Kind]) -> AsyncGenerator[Record, None]:
    """Every record of those kinds, in order of writing. Other calls get their turns meanwhile."""
    for kind in kinds:
        with closing(select_with(db, RECORDS[kind], kind, "NULL", "ORDER BY seq")) as found:
            for count, (record, _, _) in enumerate(found):
                yield record
                if count % _READ_IN_ONE_TURN == 0:
                    await asyncio.sleep(0)
