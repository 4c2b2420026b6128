"""Decides whether an engine's answer is one that the language allows.

The reference's own answer comes first. If that is not it, the reference runs the query in other
legal ways. One of those may be the engine's. If not, the engine is held to what they all share.
"""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from graphtck.cypher.judging.rows import compare_rows
from graphtck.cypher.notation import render
from graphtck.cypher.reading.cases import ExpectedRows
from graphtck.cypher.values import fingerprint
from graphtck.porting import graphs
from graphtck.porting.masks import Key, Lens, Mask, bag, learn
from graphtck.porting.report import Outcome, Verdict
from graphtck.porting.samples import MILLISECOND, Facts, Pool, Rows, Sample, Variation
from graphtck.results.text import clip, count, listed

FEW, USUAL, MOST = 4, 24, 240
"""How many other ways are tried: at first, before a difference counts, and at most."""
MOST_ORDERS = 720
"""Up to so many orders, every one is tried."""
_TRIES_A_CANDIDATE = 12
_CLOCK_SKEW = 61_234_567_891


@dataclass
class _Fit:
    """How some rows stand to the legal ones."""

    holds: bool
    masks: Sequence[Mask] = ()
    left_out: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)
    reason: str = ""


@dataclass
class Comparison:
    """`rows` are in the reference's order of columns. `began` is when the engine got the query."""

    facts: Facts
    main: Sample
    draw: Callable[[Variation], Sample]
    rows: Rows
    changes: Rows
    lens: Lens
    began: int
    seconds: float

    def __post_init__(self) -> None:
        self.chosen = self.main.variation
        """The way in which the reference should run the query for good."""
        self.likeness: Key = lambda element: fingerprint(self.lens(element))
        """Equal for elements of the graph that differ only in open values."""
        self._samples = [self._seen(self.main)]
        self._wide: list[Sample] = []
        self.rows, self.changes = self.lens(self.rows), self.lens(self.changes)
        self._deadline = time.monotonic() + self.seconds
        self._complete = True

    def verdict(self) -> Verdict:
        if self._is(self._samples[0]):
            return Verdict(Outcome.AGREES)
        if self._try(map(self._variation, range(1, FEW + 1))):
            return self._another_way()
        fit = self._fit(FEW)
        if fit.holds and (not fit.left_out or (self.facts.unsteady and not self._odds)):
            return self._in_part(fit)
        if self._can_try_all():
            if self._try_all():
                return self._another_way()
            if self._complete and self._can_try_all():
                return self._difference(self._fit(USUAL), sure=True)
        wanted = max(USUAL, math.ceil(_TRIES_A_CANDIDATE * self._odds))
        if self._try(
            map(self._variation, range(FEW + 1, 1 + (USUAL if wanted > MOST else wanted)))
        ):
            return self._another_way()
        fit = self._fit(USUAL)
        if fit.holds:
            return self._in_part(fit)
        return self._difference(fit, sure=bool(fit.reason) or (self._complete and wanted <= MOST))

    @property
    def exact(self) -> bool:
        """Whether the reference, run in the chosen way, gives just what the engine gave."""
        return (
            not self.facts.tolerance
            and self._is(self._samples[-1])
            and self._samples[-1].variation == self.chosen
        )

    @property
    def _odds(self) -> float:
        return max(sample.odds for sample in self._samples)

    def _variation(self, seed: int) -> Variation:
        own = self.main.variation
        clocks = self.began - self.began % MILLISECOND, own.now + _CLOCK_SKEW, own.now
        return replace(own, seed=seed, now=clocks[seed % len(clocks)])

    def _seen(self, sample: Sample) -> Sample:
        rows = () if self.facts.about_product else self.lens(sample.rows)
        ranks = sample.ranks[: len(rows)]
        return replace(sample, rows=rows, ranks=ranks, changes=self.lens(sample.changes))

    def _draw(self, variation: Variation) -> Sample | None:
        sample = self.draw(variation) if time.monotonic() < self._deadline else None
        if sample is None or sample.unable:
            self._complete &= variation.wide
            return None
        return self._seen(sample) if bool(sample.error) == bool(self.main.error) else None

    def _try(self, variations: Iterable[Variation]) -> bool:
        """Whether one of them gives just what the engine gave."""
        for sample in filter(None, map(self._draw, variations)):
            self._samples.append(sample)
            if self._is(sample) and not self.facts.picks_by_id:
                self.chosen = sample.variation
                return True
        return False

    def _can_try_all(self) -> bool:
        orders = max(sample.orders for sample in self._samples)
        varies = self._odds or not all(map(self._is_main, self._samples))
        return bool(varies) and orders <= MOST_ORDERS and not self.facts.unsteady

    def _try_all(self) -> bool:
        index = 0
        while index < max(sample.orders for sample in self._samples) <= MOST_ORDERS:
            if self._try([replace(self._variation(FEW + index), index=index)]):
                return True
            index += 1
        return False

    def _is_main(self, sample: Sample) -> bool:
        return self._is(sample, self._samples[0].rows, self._samples[0].changes)

    def _is(self, sample: Sample, rows: Rows | None = None, changes: Rows | None = None) -> bool:
        rows, changes = (
            self.rows if rows is None else rows,
            self.changes if changes is None else changes,
        )
        return (
            len(rows) == len(sample.rows)
            and _ranked(_keys(rows), sample.ranks) == _ranked(_keys(sample.rows), sample.ranks)
            and bag(_keys(changes)) == bag(_keys(sample.changes))
        )

    def _fit(self, wide_runs: int) -> _Fit:
        samples, columns = self._samples, self.main.columns
        rows = _shared([(s.rows, s.ranks) for s in samples], self.rows, columns, "rows")
        if self._odds and not self.facts.writes:
            rows = self._within_pool(rows, wide_runs)
        tables = [(s.changes, [0] * len(s.changes)) for s in samples]
        changes = _shared(tables, self.changes, ("", ""), "changes")
        self._fits = rows, changes
        self.likeness = lambda element: changes.masks[1].key(self.lens(element))
        return _Fit(
            rows.holds and changes.holds,
            left_out=list(dict.fromkeys([*rows.left_out, *changes.left_out])),
            orders=list(dict.fromkeys([*rows.orders, *changes.orders])),
            reason=rows.reason,
        )

    def _within_pool(self, shared: _Fit, runs: int) -> _Fit:
        """Where SKIP, LIMIT or a shortest path chose: could each row have been chosen?"""
        for seed in range(len(self._wide), runs + 1):
            wide = self._draw(replace(self._variation(seed), wide=True))
            if wide is None or wide.pool is Pool.NOTHING:
                return shared
            self._wide.append(wide)
        pool, tables = self._wide[0], [(s.rows, s.ranks) for s in self._wide]
        fit = _shared(tables, pool.rows, pool.columns, "rows")
        keyed = [(_keys(rows, fit.masks), ranks) for rows, ranks in tables]
        if len({bag(keys) for keys, _ in keyed}) > 1:
            return shared
        ordered = len({_ranked(*each) for each in keyed}) == 1
        exact = ordered and pool.pool is Pool.WINDOW
        ranks = pool.ranks if ordered else [0] * len(pool.rows)
        wanted = self.main.ranks if exact else None
        fit.reason = _outside(self.rows, fit.masks, zip(keyed[0][0], ranks, strict=True), wanted)
        fit.holds = not fit.reason
        if exact or fit.reason:
            return fit
        left_out = ["which of the possible rows came", *fit.left_out] if shared.left_out else []
        return replace(shared, left_out=left_out)

    def _another_way(self) -> Verdict:
        return Verdict(Outcome.AGREES, notes=[_ANOTHER_WAY])

    def _in_part(self, fit: _Fit) -> Verdict:
        sizes = {(len(sample.rows), len(sample.changes)) for sample in self._samples}
        if self.facts.picks_by_id and (len(sizes) > 1 or not self._is_self_contained()):
            return Verdict(Outcome.NOT_COMPARED, self.facts.doubt)
        unchecked = [f"the order within {listed(fit.orders)}"] if fit.orders else []
        if fit.left_out:
            causes = [*self.facts.unsteady, *["an order that is open"] * bool(self._odds)]
            why = listed(causes or ["an order that is open"], "or")
            unchecked.append(f"{listed(fit.left_out)} (from {why})")
        return Verdict(
            Outcome.AGREES, unchecked=unchecked, notes=[] if unchecked else [_ANOTHER_WAY]
        )

    def _is_self_contained(self) -> bool:
        """Whether other ids leave the answer as it is, as when the query made the id itself."""
        return all(map(self._is_main, self._samples))

    def _difference(self, fit: _Fit, *, sure: bool) -> Verdict:
        main, (rows, changes) = self._samples[0], self._fits
        if fit.holds:  # Only trying every order has shown it to be wrong.
            rows, changes = _Fit(self._is(main, self.rows, main.changes)), _Fit(False)
        if rows.holds:
            wanted, got = graphs.essential(main.changes), graphs.essential(self.changes)
            reason, diff = (
                "it leaves another graph",
                _diff(graphs.COLUMNS, wanted, (), got, changes)[1],
            )
        else:
            reason, diff = _diff(main.columns, main.rows, main.ranks, self.rows, rows)
        verdict = Verdict(Outcome.DIFFERS, fit.reason or reason, diff=diff)
        if not all(map(self._is_main, self._samples)):
            verdict.notes.append("The reference's answer is one of several that are legal.")
        doubt = self.facts.doubt or OPAQUE * main.opaque or _TOO_MANY * (not sure)
        return replace(verdict, outcome=Outcome.NOT_COMPARED, reason=doubt) if doubt else verdict


_ANOTHER_WAY = "It is another legal answer than the reference's."
_TOO_MANY = "the answer is not the reference's, but there are too many legal ones to rule it out"
OPAQUE = "it holds points or bytes, for which adapters have no common form"


def _keys(rows: Rows, masks: Sequence[Mask] = ()) -> list[tuple[Hashable, ...]]:
    if not masks:
        return [tuple(map(fingerprint, row)) for row in rows]
    return [tuple(mask.key(value) for mask, value in zip(masks, row, strict=True)) for row in rows]


def _ranked(keys: Sequence[Hashable], ranks: Sequence[int]) -> Hashable:
    runs = groupby(zip(ranks, keys, strict=True), lambda pair: pair[0])
    return tuple(bag(key for _, key in run) for _, run in runs)


def _shared(
    tables: Sequence[tuple[Rows, Sequence[int]]], got: Rows, columns: Sequence[str], noun: str
) -> _Fit:
    """Holds `got` to the strictest view in which the legal tables are all equal."""
    masks = [
        learn([[row[index] for row in rows] for rows, _ in tables], name)
        for index, name in enumerate(columns)
    ]
    values = [f"`{name}`" if name else "what it wrote" for m in masks for name in m.values]
    orders = [f"`{name}`" for mask in masks for name in mask.orders]
    ranks = tables[0][1]
    views: list[tuple[Key, list[str]]] = [
        (lambda keys: len(keys) == len(ranks) and _ranked(keys, ranks), []),
        (bag, [f"the order of the {noun}"]),
        (lambda keys: tuple(map(bag, zip(*keys, strict=True))), ["which values share a row"]),
    ]
    legal = [_keys(rows, masks) for rows, _ in tables]
    for view, lost in views:
        if len(set(map(view, legal))) == 1:
            holds = view(_keys(got, masks)) == view(legal[0])
            return _Fit(holds, masks, list(dict.fromkeys([*values, *lost])), orders)
    return _Fit(True, masks, [f"the {noun} and their number"])


def _outside(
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
    for index, key in enumerate(_keys(rows, masks)):
        left = +free[key]
        places = [r for r in left if (r >= rank if wanted is None else r == wanted[index])]
        if not places:
            row = clip(" | ".join(map(render, rows[index])), 200)
            where = "is out of order" if left else "comes too often" if free[key] else ""
            return f"row {index + 1}, | {row} |, {where or 'is in no legal answer'}"
        rank = min(places)
        free[key][rank] -= 1
    return ""


def _diff(
    columns: Sequence[str], expected: Rows, ranks: Sequence[int], got: Rows, fit: _Fit
) -> tuple[str, list[str]]:
    """The reference's rows are first brought as near to the engine's as is legal."""
    places: dict[Hashable, list[int]] = defaultdict(list)
    for index, key in reversed(list(enumerate(_keys(got, fit.masks)))):
        places[key].append(index)
    near = []
    ranks = ranks or [0] * len(expected)
    for rank, key, row in zip(ranks, _keys(expected, fit.masks), expected, strict=True):
        place = places[key].pop() if places[key] else len(got)
        near.append((rank, place, got[place] if place < len(got) else row))
    rows = [row for *_, row in sorted(near, key=lambda each: each[:2])]
    table = ExpectedRows(columns, rows, True, False)
    found = compare_rows(table, rows, got) or compare_rows(table, expected, got)
    return (found.reason, found.diff) if found else ("", [])
