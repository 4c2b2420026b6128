"""Fetches the archive of the openCypher repository, and keeps the kit that is in it."""

import http.client
import io
import shutil
import tarfile
import tempfile
import urllib.request
import zlib
from pathlib import Path, PurePosixPath

from graphtck.cypher.reading.kit import RELEASE, pinned_kit
from graphtck.errors import UsageError

_MAX_BYTES = 100 * 2**20
_TIMEOUT_SECONDS = 20
_TRANSFER_ERRORS = (
    OSError,
    EOFError,
    ValueError,
    http.client.HTTPException,
    tarfile.TarError,
    zlib.error,
)


def download(url: str, folder: Path) -> None:
    """Raises `UsageError`, and leaves `folder` alone, unless `url` gives the pinned release."""
    try:
        _download(url, folder)
    except _TRANSFER_ERRORS as error:
        raise UsageError(str(error)) from None


def _download(url: str, folder: Path) -> None:
    with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
        archive = response.read(_MAX_BYTES + 1)
    if len(archive) > _MAX_BYTES:
        raise ValueError(f"the archive is larger than {_MAX_BYTES >> 20} MiB")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        unpacked = Path(scratch, "kit")
        _unpack(archive, unpacked)
        if not pinned_kit(unpacked):
            raise ValueError(f"its contents are not those of release {RELEASE}")
        # Another run may have finished the same download meanwhile.
        if not pinned_kit(folder):
            shutil.rmtree(folder, ignore_errors=True)
            unpacked.rename(folder)


def _unpack(archive: bytes, folder: Path) -> None:
    room = _MAX_BYTES
    with tarfile.open(fileobj=io.BytesIO(archive)) as members:
        for member in members:
            target = _place(member.name)
            if target and member.isfile() and (content := members.extractfile(member)):
                room -= member.size
                if room < 0:
                    raise ValueError(f"the archive unpacks to more than {_MAX_BYTES >> 20} MiB")
                (folder / target).parent.mkdir(parents=True, exist_ok=True)
                (folder / target).write_bytes(content.read())


def _place(name: str) -> Path | None:
    """Where a file of the repository's archive goes in the kit, if it belongs there."""
    parts = PurePosixPath(name).parts[1:]
    if any(part == ".." or "\\" in part or ":" in part for part in parts):
        return None
    if parts[:2] in (("tck", "features"), ("tck", "graphs")):
        return Path(*parts[1:])
    return Path(*parts) if parts in (("LICENSE",), ("NOTICE",)) else None
