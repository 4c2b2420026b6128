"""A shrunk difference, and the folder that keeps such findings as a kit."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from graphtck.cypher.explorer.scenario import scenario
from graphtck.cypher.judging.judge import Verdict
from graphtck.cypher.reading.cases import CypherCase
from graphtck.errors import UsageError


@dataclass(frozen=True, slots=True)
class Finding:
    """The case that the reference passes, and the engine's verdict on it."""

    number: int
    """The position of the query that it was shrunk from, counted from 1."""
    case: CypherCase
    verdict: Verdict


class FindingsFolder:
    """A kit with a feature file for each finding. It is created by the first `write`."""

    def __init__(self, folder: Path, seed: int) -> None:
        """Raises `UsageError` if the folder cannot be written, so that a typo costs no search."""
        self.written: list[Path] = []
        self.subject = ""
        """The engine that is searched, once it is known."""
        self._seed = seed
        self._features = folder / "features" / "explored"
        existing = next(p for p in (self._features, *self._features.parents) if os.path.lexists(p))
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise UsageError(
                f"Cannot write findings to {folder}: {existing} is no writable folder."
            )

    def write(self, title: str, origin: str, note: str, cases: Mapping[str, CypherCase]) -> Path:
        """A file is named for its queries, so later searches add to the kit and replace nothing."""
        queries = (query for case in cases.values() for query in case.queries)
        digest = hashlib.sha256("\n".join(queries).encode()).hexdigest()[:8]
        path = self._features / f"Found_{digest}.feature"
        text = (
            f"Feature: Found_{digest} - {title}\n\n"
            f"  # Shrunk from {origin} of seed {self._seed}, on {self.subject}.\n"
            f"  # {note}\n"
        ) + "\n".join(
            scenario(f"[{number}] {name}", case)
            for number, (name, case) in enumerate(cases.items(), 1)
        )
        try:
            self._features.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
        self.written.append(path)
        return path
