"""The counts of the measured engines, in baselines/engines.json, and their tables in the manual."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from measured_engines import ENGINES, ROOT

from graphtck.results.report import Case

SCORES = ROOT / "baselines" / "engines.json"
PAGE = ROOT / "docs/engines/engines.md"
KIT = "kit"
BEYOND = {
    "supplement": "Supplement",
    "cypher5/combinations": "Combinations",
    "cypher5/language": "Cypher 5",
}
UNCHECKED = {
    "error_type": "The error's type",
    "phase": "The error's phase",
    "empty_columns": "Columns without rows",
    "temporal_types": "Temporal or string",
}
CLASSES = {
    "Unsupported": ("missing", "setup"),
    "Refused": ("unexpected_error",),
    "Wrong error, or none": ("wrong_error",),
    "Wrong column names": ("wrong_columns",),
    "Wrong rows or writes": ("wrong_result", "wrong_side_effects"),
    "Crash or hang": ("panic", "timeout"),
}


def load() -> dict[str, Any]:
    return json.loads(SCORES.read_text())["engines"] if SCORES.exists() else {}


def counts(cases: Iterable[Case]) -> dict[str, dict[str, int]]:
    """For each part that ran: its cases, those of each class, and the passes by what they hid."""
    parts: dict[str, Counter[str]] = {}
    for case in cases:
        if case.judged:
            in_full = ["in_full"] if case.outcome == "pass" and not case.unchecked else []
            names = ["cases", case.outcome, *case.unchecked, *in_full]
            parts.setdefault(case.part or KIT, Counter()).update(names)
    return {part: dict(sorted(found.items())) for part, found in parts.items()}


def record(engine: str, parts: Mapping[str, Mapping[str, int]], version: str | None) -> None:
    scores = load()
    scores.setdefault(engine, {}).update(parts, version=version)
    SCORES.write_text(json.dumps({"format": 1, "engines": scores}, indent=1, sort_keys=True) + "\n")
    PAGE.write_text(with_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8")


def with_tables(page: str) -> str:
    """The page, with each table between its `<!-- NAME -->` and `<!-- end -->`."""
    tables = _tables(load())
    return re.sub(
        r"(?s)<!-- (\w+) -->\n.*?<!-- end -->",
        lambda found: f"<!-- {found[1]} -->\n\n{tables[found[1]]}\n\n<!-- end -->",
        page,
    )


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> str:
    """In Markdown. All but the first `left` columns are set to the right."""
    cells = [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    head, *lines = (f"| {' | '.join(row)} |" for row in [columns, *cells])
    return "\n".join([head, "|" + "---|" * left + "--:|" * (len(columns) - left), *lines])


def _tables(scores: dict[str, Any]) -> dict[str, str]:
    ranked = sorted(scores, key=lambda name: -scores[name].get(KIT, {}).get("in_full", 0))
    engines = {ENGINES[name].title: scores[name] for name in ranked}
    kits = {title: Counter(parts.get(KIT)) for title, parts in engines.items()}
    return {
        "ranking": table(
            ["Engine", "Version", "The kit", *BEYOND.values()],
            (
                [title, parts["version"], *(_score(parts.get(part)) for part in (KIT, *BEYOND))]
                for title, parts in engines.items()
            ),
            left=2,
        ),
        "classes": table(
            ["Engine", *CLASSES],
            ([t, *(sum(kit[c] for c in cs) for cs in CLASSES.values())] for t, kit in kits.items()),
        ),
        "unchecked": table(
            ["Engine", *UNCHECKED.values()],
            ([title, *(kit[spot] for spot in UNCHECKED)] for title, kit in kits.items()),
        ),
    }


def _score(part: dict[str, int] | None) -> str:
    if not part:
        return "not run"
    in_full, passed = part.get("in_full", 0), part.get("pass", 0)
    more = f" (+{passed - in_full:,})" if passed > in_full else ""
    return f"{in_full:,}{more} / {part['cases']:,}"
