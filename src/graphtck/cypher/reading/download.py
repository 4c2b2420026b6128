"""Finds the pinned kit when the user names none: in the environment, the cache, or upstream."""

import os
import sys
from pathlib import Path

from graphtck.cypher.reading.kit import COMMIT, RELEASE, Kit, pinned_kit, read_kit
from graphtck.errors import UsageError

FOLDER_VARIABLE = "GRAPHTCK_CYPHER_KIT"
URL_VARIABLE = "GRAPHTCK_CYPHER_KIT_URL"
ARCHIVE_URL = f"https://github.com/opencypher/openCypher/archive/{COMMIT}.tar.gz"


class KitMissingError(UsageError):
    """The openCypher TCK cannot be had."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause}\nThe openCypher TCK {RELEASE} is the tck/ folder of the openCypher "
            f"repository at commit {COMMIT}. Name a copy with --kit DIR or {FOLDER_VARIABLE}.\n"
            "Without it, graphtck cypher --supplement still runs graphtck's own scenarios."
        )
        self.cause = cause


def default_kit() -> Kit:
    """Raises `KitMissingError`. A download is kept only if it is the pinned release."""
    if named := os.environ.get(FOLDER_VARIABLE):
        try:
            return read_kit(Path(named).expanduser())
        except UsageError as error:
            raise KitMissingError(f"{FOLDER_VARIABLE}: {error}") from None
    from platformdirs import user_cache_path

    name = f"opencypher-tck-{RELEASE}"
    folder = user_cache_path("graphtck", appauthor=False) / name
    # Version 0.1 kept the kit here on every system.
    first_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "graphtck")
    if kit := pinned_kit(folder) or pinned_kit(first_cache / name):
        return kit
    from graphtck.cypher.reading.archive import download

    print(f"Downloading the openCypher TCK {RELEASE} into {folder}", file=sys.stderr)
    try:
        download(os.environ.get(URL_VARIABLE) or ARCHIVE_URL, folder)
    except UsageError as error:
        raise KitMissingError(f"Cannot download the kit: {error}") from None
    return read_kit(folder)
