"""Holds a table of rows to what several legal tables share, and shows how it differs."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from graphtck.cypher.judging.rows import compare_rows
from graphtck.cypher.notation import render
from graphtck.cypher.reading.cases import ExpectedRows
from graphtck.cypher.values import fingerprint
from graphtck.porting.masks import Key, Mask, bag, learn
from graphtck.porting.samples import Rows
from graphtck.results.text import clip, count


@dataclass
class Fit:
    """How some rows stand to the legal ones."""

    holds: bool
    masks: Sequence[Mask] = ()
    left_out: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)
    reason: str = ""


def keys_of(rows: Rows, masks: Sequence[Mask] = ()) -> list[tuple[Hashable, ...]]:
    if not masks:
        return [tuple(map(fingerprint, row)) for row in rows]
    return [tuple(mask.key(value) for mask, value in zip(masks, row, strict=True)) for row in rows]


def ranked(keys: Sequence[Hashable], ranks: Sequence[int]) -> Hashable:
    runs = groupby(zip(ranks, keys, strict=True), lambda pair: pair[0])
    return tuple(bag(key for _, key in run) for _, run in runs)


def fit_to(
    tables: Sequence[tuple[Rows, Sequence[int]]], got: Rows, columns: Sequence[str], noun: str
) -> Fit:
    """Holds `got` to the strictest view in which the legal tables are all equal."""
    masks = [
        learn([[row[index] for row in rows] for rows, _ in tables], name)
        for index, name in enumerate(columns)
    ]
    values = [f"`{name}`" if name else "what it wrote" for m in masks for name in m.values]
    orders = [f"`{name}`" for mask in masks for name in mask.orders]
    ranks = tables[0][1]
    views: list[tuple[Key, list[str]]] = [
        (lambda keys: len(keys) == len(ranks) and ranked(keys, ranks), []),
        (bag, [f"the order of the {noun}"]),
        (lambda keys: tuple(map(bag, zip(*keys, strict=True))), ["which values share a row"]),
    ]
    legal = [keys_of(rows, masks) for rows, _ in tables]
    for view, lost in views:
        if len(set(map(view, legal))) == 1:
            holds = view(keys_of(got, masks)) == view(legal[0])
            return Fit(holds, masks, list(dict.fromkeys([*values, *lost])), orders)
    return Fit(True, masks, [f"the {noun} and their number"])


def outside(
    rows: Rows,
    masks: Sequence[Mask],
    pool: Iterable[tuple[Hashable, int]],
    wanted: Sequence[int] | None,
) -> str:
    """Why the rows cannot have been taken from the pool in order, with these ranks if given."""
    if wanted is not None and len(wanted) != len(rows):
        return f"expected {count(len(wanted), 'row')}, got {len(rows):,}"
    free: dict[Hashable, Counter[int]] = defaultdict(Counter)
    for key, rank in pool:
        free[key][rank] += 1
    rank = 0
    for index, key in enumerate(keys_of(rows, masks)):
        left = +free[key]
        places = [r for r in left if (r >= rank if wanted is None else r == wanted[index])]
        if not places:
            row = clip(" | ".join(map(render, rows[index])), 200)
            where = "is out of order" if left else "comes too often" if free[key] else ""
            return f"row {index + 1}, | {row} |, {where or 'is in no legal answer'}"
        rank = min(places)
        free[key][rank] -= 1
    return ""


def diff_of(
    columns: Sequence[str], expected: Rows, ranks: Sequence[int], got: Rows, fit: Fit
) -> tuple[str, list[str]]:
    """The reference's rows are first brought as near to the engine's as is legal."""
    places: dict[Hashable, list[int]] = defaultdict(list)
    for index, key in reversed(list(enumerate(keys_of(got, fit.masks)))):
        places[key].append(index)
    near = []
    ranks = ranks or [0] * len(expected)
    for rank, key, row in zip(ranks, keys_of(expected, fit.masks), expected, strict=True):
        place = places[key].pop() if places[key] else len(got)
        near.append((rank, place, got[place] if place < len(got) else row))
    rows = [row for *_, row in sorted(near, key=lambda each: each[:2])]
    table = ExpectedRows(columns, rows, True, False)
    found = compare_rows(table, rows, got) or compare_rows(table, expected, got)
    return (found.reason, found.diff) if found else ("", [])
