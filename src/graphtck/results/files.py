"""Reads files as people save them, and writes files whole or not at all."""

import os
import shutil
import uuid
from pathlib import Path

from graphtck.contract.errors import UsageError

BOM = "\ufeff"
MAX_BYTES = 256 * 2**20


def read_text(path: Path) -> str:
    """The text with `\\n` line ends and no byte-order mark. Raises `UsageError`."""
    return _read_raw(path).removeprefix(BOM).replace("\r\n", "\n")


def rewrite_text(path: Path, text: str) -> None:
    """Write a file that people edit, keeping its byte-order mark and its kind of line end."""
    old = _read_raw(path) if path.exists() else ""
    if old.count("\r\n") * 2 > old.count("\n"):
        text = text.replace("\n", "\r\n")
    if old.startswith(BOM):
        text = BOM + text
    if text != old:
        write_text(path, text)


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, making its folder if needed. Raises `UsageError`."""
    content = text.encode("utf-8", "backslashreplace")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device cannot be replaced.
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None


def check_writable(path: Path) -> None:
    """Raise `UsageError` now if `write_text` would fail later."""
    if os.path.isdir(path):
        raise UsageError(f"Cannot write {path}: it is a folder. Name a file.")
    if os.path.exists(path) and not path.is_file():
        return
    folder = next(parent for parent in path.resolve().parents if os.path.exists(parent))
    if not folder.is_dir():
        raise UsageError(f"Cannot write {path}: {folder} is not a folder.")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise UsageError(f"Cannot write {path}: no permission to write in {folder}.")


def check_format(found: object, newest: int, where: str) -> None:
    """Refuse a stored format that this release cannot read."""
    if type(found) is not int or found < 1:
        raise UsageError(f"{where}: format must be a whole number, such as {newest}.")
    if found > newest:
        raise UsageError(
            f"{where}: this is format {found}, and this graphtck reads up to format {newest}. "
            "Upgrade graphtck."
        )


def _read_raw(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise UsageError(f"Cannot read {path}: it is larger than {MAX_BYTES >> 20} MiB.")
    # Windows PowerShell redirects into UTF-16.
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{path}:{line}: this is not UTF-8 text. Save it as UTF-8.") from None


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".graphtck-{uuid.uuid4().hex}.tmp")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
