"""Give each new scenario the next id of its tier, and regenerate docs/stores/traceability.md.

A scenario that is already registered keeps its id, and so does one that has only moved to
another module or class. It keeps its `needs`, `cross_checks` and `server_defaults` too. The first
two are proposed for a new scenario by running it. What `@declared` says is copied each time.

With --check, write nothing and exit 1 if a file is out of date.
"""

import argparse
import asyncio
import importlib
import inspect
import json
import pkgutil
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from graphtck.errors import GraphTCKError
from graphtck.memory import scenarios
from graphtck.memory.audit.needs import propose_needs
from graphtck.memory.declarations import declarations_of
from graphtck.memory.parts import PARTS
from graphtck.memory.registry import REGISTRY_FORMAT, REGISTRY_PATH, load_clauses, read_row
from graphtck.memory.tiers import TIERS
from graphtck.memory.versions import NEWEST, SPEC_VERSIONS

ROOT = Path(__file__).resolve().parents[1]
TRACEABILITY = ROOT / "docs/stores/traceability.md"
PUBLISHED = ROOT / "tests" / "spec" / "published_ids.txt"
NOTE = "Stable scenario ids. To add one, run: python scripts/register_scenarios.py"
# In run order.
GROUPS = (*TIERS, *PARTS)
LETTERS = {tier: tier[0].upper() for tier in TIERS} | {n: p.letter for n, p in PARTS.items()}
DECLARED = ("since", "server_defaults", "needs", "cross_checks")

Row = dict[str, Any]


def discover() -> Iterator[Row]:
    """What the code says about each scenario."""
    for module_info in pkgutil.iter_modules(scenarios.__path__):
        if module_info.name.startswith("test_"):
            module = importlib.import_module(f"{scenarios.__name__}.{module_info.name}")
            for name, owner in vars(module).items():
                if name.startswith("Test") and inspect.isclass(owner):
                    methods = [method for method in vars(owner) if method.startswith("test_")]
                    yield from (describe(owner, method) for method in methods)


def describe(owner: type, method: str) -> Row:
    test_id = f"{owner.__module__}::{owner.__name__}::{method}"
    function = getattr(owner, method)
    cited = re.match(r"(SPEC-[\d.]+): (.+)", inspect.getdoc(function) or "")
    if not cited:
        raise GraphTCKError(f'{test_id}: start the docstring with "SPEC-x.y.z: what it proves".')
    clause = load_clauses().get(cited[1])
    if clause is None:
        raise GraphTCKError(f"{test_id} cites {cited[1]}, which is not in SPEC.md.")
    area = owner.__module__.rpartition(".test_")[2].replace("_", " ")
    return {
        "spec_clause": clause.id,
        "test_id": test_id,
        "part" if clause.group in PARTS else "tier": clause.group,
        "area": clause.group if clause.group in PARTS else area,
        "description": cited[2],
        **declarations_of(owner, method),
    }


def registered(known: dict[str, Row]) -> dict[str, Row]:
    """The registry, brought in line with the code."""
    ids = {identity(row): id_ for id_, row in known.items()}
    rows: dict[str, Row] = {}
    for row in discover():
        id_ = ids.get(identity(row)) or next_id(group_of(row), [*known, *rows])
        if id_ in rows:
            raise GraphTCKError(f"{row['test_id']}: another scenario has this name and clause.")
        rows[id_] = declared(id_, row, known.get(id_, {}))
    if lost := sorted(known.keys() - rows.keys()):
        raise GraphTCKError(
            f"No scenario is left for {', '.join(lost)}. A published id never goes away: "
            f"restore it, or after a rename correct its test_id in {REGISTRY_PATH.name}."
        )
    return dict(sorted(rows.items(), key=lambda item: (GROUPS.index(group_of(item[1])), item[0])))


def declared(id_: str, row: Row, known: Row) -> Row:
    """The row with its declarations, which are proposed where it has none."""
    blank = dict(zip(DECLARED, (NEWEST, False, [], []), strict=True))
    row = row | {key: known.get(key, blank[key]) for key in DECLARED if key not in row}
    # One that needs more than a store to run declares its needs.
    if "needs" not in known and read_row(id_, row).needs_only_a_store:
        row["needs"], row["cross_checks"] = asyncio.run(propose_needs(read_row(id_, row)))
    return row


def group_of(row: Row) -> str:
    return load_clauses()[row["spec_clause"]].group


def identity(row: Row) -> tuple[str, str]:
    return row["spec_clause"], row["test_id"].rpartition("::")[2]


def next_id(group: str, taken: list[str]) -> str:
    prefix = f"SCN-{LETTERS[group]}-"
    numbers = [int(id_.removeprefix(prefix)) for id_ in taken if id_.startswith(prefix)]
    return f"{prefix}{max(numbers, default=0) + 1:03}"


def registry(rows: dict[str, Row]) -> str:
    """One line for each scenario."""
    lines = ",\n".join(f'"{id_}": {json.dumps(row)}' for id_, row in rows.items())
    return f'{{"note": "{NOTE}", "format": {REGISTRY_FORMAT}, "scenarios": {{\n{lines}\n}}}}\n'


def published(rows: dict[str, Row]) -> str:
    """The ledger of ids. Lines are only ever added, so that the tests notice a changed one."""
    lines = PUBLISHED.read_text(encoding="utf-8").splitlines()
    listed = {line.split()[0] for line in lines}
    lines += [
        f"{id_} {row['spec_clause']} {row['since']}"
        for id_, row in rows.items()
        if id_ not in listed
    ]
    return "\n".join(lines) + "\n"


def traceability(rows: dict[str, Row]) -> str:
    counts = Counter((group_of(row), row["since"]) for row in rows.values())
    lines = [
        "# Traceability",
        "",
        "Every clause of [SPEC.md](../../SPEC.md), with the scenarios that prove it. "
        "`python scripts/register_scenarios.py` generates this page.",
        "",
        "| Tier or part | "
        + " | ".join(f"Added in {since}" for since in SPEC_VERSIONS)
        + " | Total |",
        "|---" * (len(SPEC_VERSIONS) + 2) + "|",
    ]
    for group in GROUPS:
        added = [counts[group, since] for since in SPEC_VERSIONS]
        lines.append(f"| {group.title()} | {' | '.join(map(str, added))} | {sum(added)} |")
    columns = ("Clause", "Level", "Tier or part", "Scenario", "Since", "What it proves")
    lines += ["", f"| {' | '.join(columns)} |", "|---" * len(columns) + "|"]
    for clause in load_clauses().values():
        lines += [
            f"| {clause.id} | {clause.level} | {clause.group.title()} "
            f"| [{id_}](../../src/{row['test_id'].partition('::')[0].replace('.', '/')}.py) "
            f"| {row['since']} | {row['description']} |"
            for id_, row in rows.items()
            if row["spec_clause"] == clause.id
        ]
    return "\n".join(lines) + "\n"


def generated() -> dict[Path, str]:
    """Each generated file, with the text that it should have."""
    rows = registered(json.loads(REGISTRY_PATH.read_bytes())["scenarios"])
    return {
        REGISTRY_PATH: registry(rows),
        PUBLISHED: published(rows),
        TRACEABILITY: traceability(rows),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report what is out of date")
    check = parser.parse_args().check
    try:
        files = generated()
    except GraphTCKError as error:
        print(error, file=sys.stderr)
        return 2
    stale = [
        path
        for path, text in files.items()
        if not path.exists() or path.read_text(encoding="utf-8") != text
    ]
    for path in stale:
        if not check:
            path.write_text(files[path], encoding="utf-8")
        print(f"{path.name}: {'out of date' if check else 'written'}")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
