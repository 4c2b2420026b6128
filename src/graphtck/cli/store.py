"""`graphtck store`: export, import, re-embed or compact a memory, or forget a workspace."""

import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from graphtck.cli.parsing import Command
from graphtck.cli.store_options import embedder_option, store_option, workspace_option
from graphtck.errors import UsageError
from graphtck.service import archive, transfer
from graphtck.service.embedders import Embedding, load_embedder
from graphtck.service.opening import store_at
from graphtck.service.records import Kind
from graphtck.service.sqlite import SQLiteStore
from graphtck.service.sqlite.files import Files
from graphtck.support.interrupt import run_interruptibly


@click.group("store", no_args_is_help=False)
def run() -> None:
    """Export, import, re-embed or compact a store, or forget a workspace."""


@run.command("export", cls=Command)
@store_option
@click.argument("name", default="-", metavar="[FILE]")
def _export(store: str, name: str) -> int:
    """Write every record as JSON Lines, to FILE or to standard output."""
    with _using(name):
        source = store_at(store, must_exist=True)
        # The log is often empty, and a file in its place would lose the service's next writes.
        if isinstance(source, SQLiteStore) and Path(name).resolve() == Files(source.path).log:
            raise UsageError(f"{name} is part of the store. Name a different file.")
        with _output(name) as file:
            counts = run_interruptibly(transfer.export_store(source, file))
    return _done(f"Exported {_tally(counts)}.")


@run.command("import", cls=Command)
@store_option
@embedder_option
@click.argument("name", default="-", metavar="[FILE]")
def _import(store: str, embedder: str, name: str) -> int:
    """Fill an empty store from an export, in FILE or on standard input."""
    shown = "Standard input" if name == "-" else name
    with _using(name):
        target = store_at(store)
        with _input(name) as file:
            embedding = Embedding(load_embedder(embedder))
            counts = run_interruptibly(transfer.import_store(target, embedding, file, shown))
    return _done(f"Imported {_tally(counts)}.")


@run.command("reembed", cls=Command)
@store_option
@embedder_option
def _reembed(store: str, embedder: str) -> int:
    """Convert a store to another embedder."""
    with _using("the store"):
        target = store_at(store, must_exist=True)
        embedding = Embedding(load_embedder(embedder))
        count = run_interruptibly(transfer.reembed_store(target, embedding))
    return _done(f"The store now uses {embedding.id}. Records converted: {count}.")


@run.command("compact", cls=Command)
@store_option
def _compact(store: str) -> int:
    """Rewrite a SQLite store, so that no trace of erased text is left in it."""
    target = store_at(store, must_exist=True)
    if not isinstance(target, SQLiteStore):
        raise UsageError("Only a SQLite store can be compacted. Neo4j looks after its own files.")
    run_interruptibly(transfer.compact_store(target))
    return _done(f"Compacted {store}.")


@run.command("forget", cls=Command)
@store_option
@workspace_option("the workspace to erase", required=True)
def _forget(store: str, workspace: str) -> int:
    """Erase a workspace and its keys for good. Services may stay up."""
    target = store_at(store, must_exist=True)
    if not run_interruptibly(transfer.forget_workspace(target, workspace)):
        raise UsageError(f"{store} has no workspace {workspace!r}. Nothing was erased.")
    return _done(f"Forgot the workspace {workspace!r}.")


@contextmanager
def _using(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot use {name}: {error.strerror}.") from None


def _done(summary: str) -> int:
    print(summary, file=sys.stderr)
    return 0


def _tally(counts: Counter[Kind]) -> str:
    kinds = ", ".join(f"{kind} {counts[kind]}" for kind in Kind if counts[kind])
    return f"{counts.total()} record{'s' * (counts.total() != 1)}" + (kinds and f" ({kinds})")


@contextmanager
def _input(name: str) -> Iterator[IO[bytes]]:
    """An import reads twice, so a pipe is copied to a file first."""
    with open(sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-") as file:
        if name != "-" and file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy


@contextmanager
def _output(name: str) -> Iterator[IO[bytes]]:
    """A file is replaced only by a whole export, and only if it was an export itself."""
    path = Path(name)
    if name == "-" or (path.exists() and not path.is_file()):
        with open(sys.stdout.fileno() if name == "-" else name, "wb", closefd=name != "-") as file:
            yield file
        return
    if path.exists() and path.stat().st_size:
        with path.open("rb") as old:
            if not archive.is_export(old):
                raise UsageError(f"{name} exists and is not an export. Name a different file.")
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".graphtck-") as folder:
        draft = Path(folder, "export")
        draft.touch(0o600)
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
