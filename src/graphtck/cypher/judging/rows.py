"""Compares the rows that a query gave with those that its case expects."""

import difflib
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from graphtck.cypher.notation import render
from graphtck.cypher.reading.cases import ExpectedRows
from graphtck.cypher.values import Value, fingerprint

Rows = Sequence[Sequence[Value]]

_MAX_DIFF_ROWS = 50
_MAX_CELL_CHARACTERS = 500


@dataclass(frozen=True, slots=True)
class Difference:
    reason: str
    diff: list[str]
    lacking: Rows = ()
    """The expected rows that did not come. With no surplus either, only the order is wrong."""
    surplus: Rows = ()
    """The rows that should not have come, up to one more than are lacking."""


def compare_rows(table: ExpectedRows, expected: Rows, observed: Rows) -> Difference | None:
    """How the rows differ under the rules of `table`. Both sides have its order of columns."""
    wanted, got = (
        [_fingerprints(row, table.lists_as_bags) for row in rows] for rows in (expected, observed)
    )
    if wanted == got:
        return None
    same_bag = Counter(wanted) == Counter(got)
    if same_bag and not table.ordered:
        return None
    # Mark temporal values only where the rows would otherwise read the same.
    mark = not same_bag and _read_alike(expected, observed)
    left, right = ([_line(row, mark) for row in rows] for rows in (expected, observed))
    header = f"  | {' | '.join(table.columns)} |" if table.columns else "  (no columns)"
    if same_bag:
        first = next(
            n for n, pair in enumerate(zip(wanted, got, strict=True)) if pair[0] != pair[1]
        )
        reason = f"wrong order: row {first + 1} should be {left[first]}"
        return Difference(reason, [header, *_capped(_ordered_diff(left, right))])
    absent, unwanted = _unmatched(wanted, got), _unmatched(got, wanted)
    # Sorted, to be stable.
    shared = sorted(line for n, line in enumerate(left) if n not in absent)
    lacking, surplus = sorted(left[n] for n in absent), sorted(right[n] for n in unwanted)
    lines = [
        *_capped([f"  {line}" for line in shared]),
        *_capped([f"- {line}" for line in lacking]),
        *_capped([f"+ {line}" for line in surplus]),
    ]
    return Difference(
        _reason(lacking, surplus, len(wanted), len(got)),
        [header, *lines],
        [expected[n] for n in sorted(absent)],
        [observed[n] for n in sorted(unwanted)[: len(absent) + 1]],
    )


def _fingerprints(row: Sequence[Value], lists_as_bags: bool) -> Hashable:
    return tuple(fingerprint(value, lists_as_bags=lists_as_bags) for value in row)


def _line(row: Sequence[Value], mark_temporals: bool = False) -> str:
    cells = (render(value, mark_temporals=mark_temporals) for value in row)
    return f"| {' | '.join(_shorten(cell, _MAX_CELL_CHARACTERS) for cell in cells)} |"


def _shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 3]}..."


def _read_alike(expected: Rows, observed: Rows) -> bool:
    """Whether some cell differs from a cell of the other side in nothing but temporal types."""
    left, right = (
        {(render(value), render(value, mark_temporals=True)) for row in rows for value in row}
        for rows in (expected, observed[: 10 * _MAX_DIFF_ROWS])
    )
    return bool({plain for plain, _ in left - right} & {plain for plain, _ in right - left})


def _unmatched(keys: list[Hashable], others: list[Hashable]) -> set[int]:
    """The places of the rows that the other side does not have too."""
    available, alone = Counter(others), set()
    for place, key in enumerate(keys):
        available[key] -= 1
        if available[key] < 0:
            alone.add(place)
    return alone


def _ordered_diff(left: list[str], right: list[str]) -> list[str]:
    lines = []
    for change, a, b, c, d in difflib.SequenceMatcher(None, left, right).get_opcodes():
        if change == "equal":
            lines += [f"  {line}" for line in left[a:b]]
        else:
            lines += [f"- {line}" for line in left[a:b]] + [f"+ {line}" for line in right[c:d]]
    return lines


def _capped(lines: list[str]) -> list[str]:
    hidden = len(lines) - _MAX_DIFF_ROWS
    return lines if hidden <= 0 else [*lines[:_MAX_DIFF_ROWS], f"  ... and {hidden} more"]


def _reason(lacking: list[str], surplus: list[str], wanted: int, got: int) -> str:
    counts = "" if wanted == got else f"expected {wanted} row{'s' * (wanted != 1)}, got {got}: "
    if lacking and surplus:
        return f"{counts}{_shorten(surplus[0], 90)} should be {_shorten(lacking[0], 90)}"
    return f"{counts}{lacking[0]} is missing" if lacking else f"{counts}{surplus[0]} is extra"
