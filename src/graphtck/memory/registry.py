"""The clauses of SPEC.md, and the stable ids of the scenarios that prove them."""

import importlib
import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from graphtck.errors import GraphTCKError
from graphtck.memory.parts import ERASURE, PARTS, REST, WORKSPACES
from graphtck.memory.versions import SPEC_VERSIONS as SPEC_VERSIONS

__all__ = ["PARTS", "Clause", "Scenario", "load_clauses", "load_scenarios", "spec_path"]

# It is written in the JSON subset of YAML, which loads many times faster.
REGISTRY_PATH = Path(__file__).with_name("registry.yaml")
REGISTRY_FORMAT = 1

# As text, since the pytest plugin loads this module and not the contract.
_ON_REQUEST = ("platinum", ERASURE, REST, WORKSPACES)

_CLAUSE = re.compile(
    r"^- \*\*(?P<id>SPEC-[\d.]+)\*\* "
    r"\((?P<group>[\w-]+), (?P<since>[\d.]+), (?P<level>MUST|SHOULD|MAY)\) (?P<text>.+(?:\n  .+)*)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Clause:
    """One numbered requirement. `group` is the name of its tier or of its part."""

    id: str
    level: str
    text: str
    group: str
    since: str


@dataclass(frozen=True)
class Scenario:
    """One test of one clause. It belongs to a tier or to a part."""

    id: str
    clause: Clause
    since: str
    area: str
    description: str
    test_id: str
    """`module::Class::method`."""
    needs: frozenset[str]
    """The methods that it cannot do without, beside `clear_all_data`."""
    cross_checks: frozenset[str]
    """The methods that it calls only to take a second look."""
    server_defaults: bool
    """Whether it tests a default, which the bridge's client must then not fill in."""
    assumes: frozenset[str] = frozenset()
    """The traits that it is about. It is left out for a store that declares one of them."""
    overlaps: bool = False
    """Whether its calls overlap, which puts it in the profile `concurrent`."""
    kills: bool = False
    """Whether it kills the subject, which puts it in the profile `durable`."""
    counts_for: frozenset[str] = frozenset()
    """The jobs that an interface's scenario is about, beside the interface's own profile."""
    verifies: str = ""
    """The trait that it verifies. It applies only to a store that declares it."""

    @property
    def tier(self) -> str | None:
        return None if self.part else self.clause.group

    @property
    def part(self) -> str:
        return self.clause.group if self.clause.group in PARTS else ""

    @property
    def on_request(self) -> bool:
        """Whether it is of Volume 6, and so runs only when its tier or profile is named."""
        return self.clause.group in _ON_REQUEST

    @property
    def needs_only_a_store(self) -> bool:
        """True of those of the tiers and of `erasure`. The other parts need more."""
        return self.part in ("", ERASURE)

    @property
    def methods(self) -> frozenset[str]:
        return self.needs | self.cross_checks

    def function(self) -> Callable[..., Awaitable[None]]:
        """The scenario itself, as a bound async method."""
        module, owner, method = self.test_id.split("::")
        instance = getattr(importlib.import_module(module), owner)()
        bound: Callable[..., Awaitable[None]] = getattr(instance, method)
        return bound


def spec_path() -> Path:
    """Where SPEC.md lies: beside this module in a wheel, at the root in a checkout."""
    packaged = Path(__file__).with_name("SPEC.md")
    return packaged if packaged.exists() else Path(__file__).parents[3] / "SPEC.md"


def spec_paths() -> list[Path]:
    """SPEC.md, and each interface's page, which holds the clauses of that interface."""
    spec = spec_path()
    packaged = spec.with_name("interface-pages")
    folder = packaged if packaged.exists() else spec.parent / "docs/stores/interfaces"
    return [spec, *(page for name in PARTS if (page := folder / f"{name}.md").exists())]


@cache
def load_clauses() -> Mapping[str, Clause]:
    """Every clause by its id, in the order of the specification."""
    clauses: dict[str, Clause] = {}
    pages = "\n".join(path.read_text(encoding="utf-8") for path in spec_paths())
    for match in _CLAUSE.finditer(pages):
        id_, text = match["id"], " ".join(match["text"].split())
        if id_ in clauses:
            raise GraphTCKError(f"{id_} appears twice in SPEC.md.")
        clauses[id_] = Clause(id_, match["level"], text, match["group"].lower(), match["since"])
    return clauses


@cache
def load_scenarios() -> Sequence[Scenario]:
    """Every scenario in run order: by tier or part, then by number."""
    registry = json.loads(REGISTRY_PATH.read_bytes())
    if registry["format"] != REGISTRY_FORMAT:
        raise GraphTCKError(
            f"{REGISTRY_PATH.name} has format {registry['format']}, and this release of graphtck "
            f"reads format {REGISTRY_FORMAT}. Reinstall graphtck."
        )
    return tuple(read_row(id_, row) for id_, row in registry["scenarios"].items())


def read_row(id_: str, row: Mapping[str, Any]) -> Scenario:
    clause = load_clauses().get(row["spec_clause"])
    if clause is None:
        raise GraphTCKError(f"{id_} cites {row['spec_clause']}, which is not in SPEC.md.")
    return Scenario(
        id_,
        clause,
        row["since"],
        row["area"],
        row["description"],
        row["test_id"],
        frozenset(row["needs"]),
        frozenset(row["cross_checks"]),
        row["server_defaults"],
        frozenset(row.get("assumes", ())),
        row.get("overlaps", False),
        row.get("kills", False),
        frozenset(row.get("counts_for", ())),
        row.get("verifies", ""),
    )
