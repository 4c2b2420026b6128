"""Reads scripts and recordings into transactions of statements, each with its parameters."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graphtck import engine
from graphtck.bolt.recording import Outcome, is_recording, read_recording
from graphtck.engine.schema import DATABASE
from graphtck.errors import UsageError
from graphtck.standin.scripts import load, located, parameters_of
from graphtck.standin.values import to_engine
from graphtck.support.cypher_script import Kind, read_script

SUFFIXES = (".cypher", ".cql", ".cyp")
_READ_ONLY = "Neo.ClientError.Statement.AccessMode"


@dataclass(frozen=True)
class Statement:
    file: str
    line: int
    text: str
    parameters: Mapping[str, Any]
    failed: bool = False
    """Whether it failed when it was recorded."""
    withheld: str = ""
    """Why no engine can be given it."""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass
class Transaction:
    statements: list[Statement] = field(default_factory=list)
    committed: bool = True
    explicit: bool = False


def read_inputs(paths: Sequence[Path], *, without: Path | None = None) -> list[Transaction]:
    """Parameters last from one script to the next. Raises `UsageError`.

    `without` is a file to leave out of folders.
    """
    parameters: dict[str, Any] = {}
    return [
        transaction
        for path in paths
        for file in _files(path, without)
        for transaction in _read(file, parameters)
        if transaction.statements
    ]


def read_setup(path: Path, import_dir: Path | None) -> list[Transaction]:
    """Raises `UsageError` unless the script runs, just as `graphtck engine` does."""
    load(engine.Graph(import_dir=import_dir), path)
    return list(_script(path, {}))


def _read(path: Path, parameters: dict[str, Any]) -> Iterator[Transaction]:
    # A look at its first line would use up a pipe.
    return _recording(path) if path.is_file() and is_recording(path) else _script(path, parameters)


def _script(path: Path, parameters: dict[str, Any]) -> Iterator[Transaction]:
    begun: Transaction | None = None
    for step in read_script(path):
        if step.kind is Kind.QUERY:
            statement = Statement(str(path), step.line, step.text, dict(parameters))
            if begun:
                begun.statements.append(statement)
            else:
                yield Transaction([statement])
        elif step.kind is Kind.PARAMETERS:
            with located(path, step):
                parameters.update(parameters_of(step, engine.Graph(), parameters))
        elif step.kind is Kind.CLEAR_PARAMETERS:
            parameters.clear()
        elif begun:
            begun.committed = step.kind is Kind.COMMIT
            yield begun
            begun = None
        else:
            begun = Transaction(explicit=True)


def _files(path: Path, without: Path | None) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = []
    for folder, folders, names in os.walk(path, onerror=_unreadable):
        folders[:] = [name for name in folders if not name.startswith(".")]
        scripts = (n for n in names if n.lower().endswith(SUFFIXES) and not n.startswith("."))
        found += [Path(folder, name) for name in scripts]
    if not found:
        raise UsageError(f"{path} holds no file that ends in {', '.join(SUFFIXES)}.")
    return sorted(file for file in found if not without or file.resolve() != without.resolve())


def _unreadable(error: OSError) -> None:
    raise UsageError(f"Cannot read {error.filename}: {error.strerror}.")


def _recording(path: Path) -> Iterator[Transaction]:
    for recorded in read_recording(path):
        committed = recorded.outcome is Outcome.COMMITTED
        transaction = Transaction([], committed, explicit=not recorded.options.auto_commit)
        for query in recorded.queries:
            withheld, parameters = "", {}
            try:
                parameters = to_engine(query.parameters)
            except engine.InvalidInputError as error:
                withheld = f"a parameter is no Cypher value: {error}"
            if recorded.options.database != DATABASE:
                withheld = f"it was put to the database {recorded.options.database}"
            elif query.error == _READ_ONLY:
                withheld = "it writes in a read-only transaction, which an adapter cannot open"
            transaction.statements.append(
                Statement(
                    str(path), query.line, query.text, parameters, bool(query.error), withheld
                )
            )
        yield transaction
