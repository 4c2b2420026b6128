"""A file of the transactions that a server ran: the backend that writes it, and its reader.

It is JSON Lines: a header, then one event a line, each written as it happens.
docs/applications/testing.md gives the format.
"""

import itertools
import json
import math
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from graphtck.bolt import structures
from graphtck.bolt.backend import Answer, Backend, Options, Transaction
from graphtck.bolt.errors import Failure
from graphtck.errors import UsageError
from graphtck.support.files import check_format, check_writable, decode

FORMAT = 1
_KIND = "graphtck-recording"
_HEADER_BYTES = 1000
# A name here is part of the format, whatever becomes of the class.
_STRUCTURES: dict[str, type[tuple[Any, ...]]] = {
    "date": structures.Date,
    "local_time": structures.LocalTime,
    "time": structures.Time,
    "local_datetime": structures.LocalDateTime,
    "datetime": structures.DateTime,
    "zoned_datetime": structures.ZonedDateTime,
    "duration": structures.Duration,
    "point_2d": structures.Point2D,
    "point_3d": structures.Point3D,
}
_NAMES: dict[type, str] = {kind: name for name, kind in _STRUCTURES.items()}


class Outcome(StrEnum):
    COMMITTED = "committed"
    ROLLED_BACK = "rolled_back"
    UNFINISHED = "unfinished"


@dataclass
class RecordedQuery:
    """`error` is the code with which it failed. `line` is its place in the file."""

    text: str
    parameters: dict[str, Any]
    line: int
    error: str | None = None


@dataclass
class RecordedTransaction:
    """`error` is the code with which a query or the commit failed."""

    options: Options
    queries: list[RecordedQuery] = field(default_factory=list)
    outcome: Outcome = Outcome.UNFINISHED
    error: str | None = None


class Recorder:
    """Passes everything on to a backend. It replaces an older recording, and no other file."""

    def __init__(self, backend: Backend, path: Path) -> None:
        check_writable(path)
        self.agent = backend.agent
        self.databases = backend.databases
        self.lock = threading.RLock()
        self._backend = backend
        self._path = path
        self._numbers = itertools.count(1)
        self._trouble: str | None = None
        try:
            if path.is_file() and path.stat().st_size and not is_recording(path):
                raise UsageError(f"{path} exists and is not a recording. Name another file.")
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("wb", buffering=0)
        except OSError as error:
            raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
        self.write(kind=_KIND, format=FORMAT)
        if self._trouble:
            self.close()

    def begin(self, options: Options) -> Transaction:
        return _Recorded(self, next(self._numbers), self._backend.begin(options), options)

    def write(self, **event: Any) -> None:
        """After one failure nothing more is written, so that the file has no gap."""
        line = memoryview(f"{json.dumps(event, ensure_ascii=False)}\n".encode())
        with self.lock:
            try:
                while line and not self._trouble and not self._file.closed:
                    line = line[self._file.write(line) :]
            except OSError as error:
                self._trouble = f"Cannot write {self._path}: {error.strerror}."

    def check(self) -> None:
        if self._trouble:
            raise Failure("Neo.DatabaseError.General.UnknownError", self._trouble)

    def close(self) -> None:
        """Raises `UsageError` if the recording is not complete."""
        with self.lock:
            self._file.close()
        if self._trouble:
            raise UsageError(self._trouble)


class _Recorded:
    def __init__(
        self, recorder: Recorder, number: int, transaction: Transaction, options: Options
    ) -> None:
        self.interrupt = transaction.interrupt
        self._recorder = recorder
        self._number = number
        self._transaction = transaction
        self._write(
            "begin",
            database=options.database,
            read_only=options.read_only,
            auto_commit=options.auto_commit,
        )

    def run(self, query: str, parameters: dict[str, Any]) -> Answer:
        self._write("run", query=query, parameters=_encode(parameters)["map"])
        self._recorder.check()
        try:
            return self._transaction.run(query, parameters)
        except Failure as failure:
            self._write("run_failed", code=failure.code)
            raise

    def commit(self) -> None:
        # The file must give commits in the order in which they took effect.
        with self._recorder.lock:
            self._recorder.check()
            try:
                self._transaction.commit()
            except Failure as failure:
                self._write("commit_failed", code=failure.code)
                raise
            self._write("commit")

    def rollback(self) -> None:
        self._write("rollback")
        self._transaction.rollback()

    def _write(self, event: str, **details: Any) -> None:
        self._recorder.write(transaction=self._number, event=event, **details)


def is_recording(path: Path) -> bool:
    """Whether the file begins as a recording does, of any format."""
    try:
        with path.open("rb") as file:
            header = json.loads(file.readline(_HEADER_BYTES))
    except (OSError, ValueError, RecursionError):
        return False
    return isinstance(header, dict) and header.get("kind") == _KIND


def read_recording(path: Path) -> list[RecordedTransaction]:
    """The transactions in the order in which they ended, then those that never did.

    Raises `UsageError`, with the line. A last line that a kill cut short is left out.
    """
    ended: list[RecordedTransaction] = []
    running: dict[int, RecordedTransaction] = {}
    for line, text in _lines(path):
        try:
            event = json.loads(text)
            if line == 1:
                check_format(event.get("format"), FORMAT, str(path))
            elif transaction := _apply(event, line, running):
                ended.append(transaction)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise UsageError(f"{path}:{line}: this line of the recording is damaged.") from None
    return [*ended, *running.values()]


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open("rb") as file:
            if not is_recording(path):
                raise UsageError(f"{path} is not a recording from `graphtck engine --record`.")
            for number, line in enumerate(file, 1):
                if line.strip() and (line.endswith(b"\n") or _is_whole(line)):
                    yield number, decode(line, f"{path}, in line {number}")
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None


def _is_whole(line: bytes) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _apply(
    event: dict[str, Any], line: int, running: dict[int, RecordedTransaction]
) -> RecordedTransaction | None:
    """Returns the transaction that the event ends, if any."""
    number = event["transaction"]
    match event:
        case {"event": "begin", "database": str(name), "read_only": bool(), "auto_commit": bool()}:
            flags = {flag: event[flag] for flag in ("read_only", "auto_commit")}
            running[number] = RecordedTransaction(Options(database=name, **flags))
        case {"event": "run", "query": str(text), "parameters": dict(parameters)}:
            running[number].queries.append(RecordedQuery(text, _decode({"map": parameters}), line))
        case {"event": "run_failed", "code": str(code)}:
            running[number].error = running[number].queries[-1].error = code
        case {"event": "commit_failed", "code": str(code)}:
            running[number].error = code
        case {"event": "commit" | "rollback" as end}:
            running[number].outcome = Outcome.COMMITTED if end == "commit" else Outcome.ROLLED_BACK
            return running.pop(number)
        case _:
            raise ValueError(event)
    return None


def _encode(value: Any) -> Any:
    kind = type(value)
    if kind is list:
        return [_encode(item) for item in value]
    if kind is dict:
        return {"map": {key: _encode(item) for key, item in value.items()}}
    if kind is bytes:
        return {"bytes": value.hex()}
    if kind is float and not math.isfinite(value):
        return {"float": repr(value)}
    return {_NAMES[kind]: _encode(list(value))} if kind in _NAMES else value


def _decode(value: Any) -> Any:
    if type(value) is list:
        return [_decode(item) for item in value]
    if type(value) is not dict:
        return value
    ((name, content),) = value.items()
    if name == "map":
        return {key: _decode(item) for key, item in content.items()}
    if name == "bytes":
        return bytes.fromhex(content)
    if name == "float":
        return float(content)
    return structures.build(_STRUCTURES[name], _decode(content))
