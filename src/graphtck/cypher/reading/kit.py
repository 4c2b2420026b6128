"""A kit: a folder of feature files and named graphs, and whether it is the pinned release."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from graphtck.errors import UsageError
from graphtck.support.files import read_text

RELEASE = "2024.3"
COMMIT = "677cbafabb8c3c5eed458fd3b1ec0daec8d67d23"
DIGEST = "83ab7daba1e08ecc3768a1bbd4df4e1e05002861bb4d61a6fb8795a50cb53505"
TOP_FOLDERS = ("clauses", "expressions", "useCases")

MAX_FILE_BYTES = 10 * 2**20

_SUFFIX = ".feature"
_MISNAMED = re.compile(r".*\.(gherkin|feature(\s+|\.txt|\.md))")
_SCRIPT = re.compile(r"[^.].*\.cypher", re.IGNORECASE)


@dataclass(frozen=True)
class Kit:
    folder: Path
    features: Mapping[str, str]
    """The text of each feature file, by its path from the folder."""
    graphs: Mapping[str, str]
    """The statement that creates each named graph."""
    prefix: str = ""
    """What its ids start with."""

    def stem(self, file: str) -> str:
        """What the ids of one file's cases share."""
        return self.prefix + file[len("features/") : -len(_SUFFIX)]

    def mistake(self, file: str, line: int, problem: str) -> UsageError:
        return UsageError(f"{self.folder / file}:{line}: {problem}")

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of everything that a run reads, whatever the line ends."""
        digest = hashlib.sha256()
        for name, text in [*sorted(self.features.items()), *sorted(self.graphs.items())]:
            content = text.encode()
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        return digest.hexdigest()

    @property
    def pinned(self) -> bool:
        return self.digest == DIGEST


def read_kit(folder: Path, prefix: str = "") -> Kit:
    """Raises `UsageError` unless `folder`, or its `tck/`, holds feature files under `features/`.

    These names are found in any letter case, as they are on Windows and macOS.
    """
    if not folder.is_dir():
        raise UsageError(f"There is no kit at {folder}: it is not a folder.")
    folder = next(
        (f for f in [folder, *_folders(folder, "tck")] if _folders(f, "features")), folder
    )
    paths = [path for root in _folders(folder, "features") for path in _feature_files(root)]
    if not paths:
        hint = " Name the folder above it." if folder.resolve().name.lower() == "features" else ""
        raise UsageError(f"There is no kit at {folder}: it has no features/**/*.feature.{hint}")
    for path in _entries(folder):
        if path.suffix.lower() == _SUFFIX and not path.name.startswith("."):
            raise UsageError(f"{path} would not run. Move it into {folder / 'features'}.")
    features = {path.relative_to(folder).as_posix(): _read(path) for path in paths}
    return Kit(folder, dict(sorted(features.items())), dict(_graphs(folder)), prefix)


def pinned_kit(folder: Path) -> Kit | None:
    """The pinned release, if that is what `folder` holds."""
    with suppress(UsageError):
        kit = read_kit(folder)
        return kit if kit.pinned else None
    return None


def _feature_files(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Follows links, except those that lead back to a folder `above`."""
    if (real := folder.resolve()) in above:
        return
    for path in _entries(folder):
        if path.is_dir():
            yield from _feature_files(path, above | {real})
        elif path.name.startswith("."):
            continue  # macOS leaves a binary `._name` beside each file, and editors leave locks.
        elif path.suffix.lower() == _SUFFIX:
            yield path
        elif _MISNAMED.fullmatch(path.name.lower()) or _is_close(path.suffix.lower()):
            raise UsageError(f"{path} would not run. End its name with {_SUFFIX}, or move it away.")


def _is_close(suffix: str) -> bool:
    return suffix[1:].isalpha() and bool(get_close_matches(suffix, [_SUFFIX], cutoff=0.8))


def _graphs(folder: Path) -> Iterator[tuple[str, str]]:
    homes = [home for root in _folders(folder, "graphs") for home in _entries(root)]
    for home in filter(Path.is_dir, homes):
        scripts = [path for path in _entries(home) if _SCRIPT.fullmatch(path.name)]
        named = next((path for path in scripts if path.stem.lower() == home.name.lower()), None)
        if named is None:
            continue  # A step that names this graph is refused.
        if other := next((path for path in scripts if path != named), None):
            raise UsageError(f"{other} would not run: a graph is one file, here {named.name}.")
        yield home.name, _read(named).strip().removesuffix(";")


def _folders(parent: Path, name: str) -> list[Path]:
    return [path for path in _entries(parent) if path.name.lower() == name and path.is_dir()]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise UsageError(f"Cannot read {folder}: {error.strerror}.") from None


def _read(path: Path) -> str:
    if not path.is_file():
        raise UsageError(f"Cannot read {path}: it is a broken link, or no regular file.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UsageError(f"{path} is larger than {MAX_FILE_BYTES >> 20} MiB. Split it.")
    return read_text(path).replace("\r", "\n")
