"""Decides whether an engine's answer is one that the language allows.

The reference's own answer comes first. If that is not it, the reference runs the query in other
legal ways. One of those may be the engine's. If not, the engine is held to what they all share.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

from graphtck.cypher.values import Node, Path, Value, fingerprint
from graphtck.porting import graphs
from graphtck.porting.masks import Key, Lens, Mask, bag
from graphtck.porting.report import Outcome, Verdict
from graphtck.porting.samples import CLOCK, MILLISECOND, Facts, Pool, Rows, Sample, Variation
from graphtck.porting.tables import Fit, diff_of, fit_to, keys_of, outside, ranked
from graphtck.results.text import listed

FEW, USUAL, MOST = 4, 24, 240
"""How many other ways are tried: at first, before a difference counts, and at most."""
MOST_ORDERS = 720
"""Up to so many orders, every one is tried."""
_TRIES_A_CANDIDATE = 12
_MINUTE_AHEAD = 61_234_567_891
_DAY_AHEAD = _MINUTE_AHEAD + 25 * 3600 * 10**9
_ORDERINGS = {"<", "<=", ">", ">="}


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
        # Another time zone has another date. But to be a day off would excuse a wrong filter.
        skew = _MINUTE_AHEAD if _ORDERINGS.intersection(self.facts.constructs) else _DAY_AHEAD
        clocks = self.began - self.began % MILLISECOND, own.now + skew, own.now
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
            early = sample.variation.now > self.main.variation.now and CLOCK in self.facts.unsteady
            if self._is(sample) and not (self.facts.picks_by_id or early):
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
            and ranked(keys_of(rows), sample.ranks) == ranked(keys_of(sample.rows), sample.ranks)
            and bag(keys_of(changes)) == bag(keys_of(sample.changes))
        )

    def _fit(self, wide_runs: int) -> Fit:
        samples, columns = self._samples, self.main.columns
        rows = fit_to([(s.rows, s.ranks) for s in samples], self.rows, columns, "rows")
        if self._odds and not self.facts.writes:
            rows = self._within_pool(rows, wide_runs)
        # How many relationships change may depend on a choice where the number of nodes does not.
        nodes, links = self._fit_changes(Node, "nodes"), self._fit_changes(Path, "relationships")

        def key(element: Value) -> Hashable:
            return (nodes if isinstance(element, Node) else links).masks[1].key(element)

        self._fits = rows, Fit(nodes.holds and links.holds, [Mask(), Mask(key)])
        self.likeness = lambda element: key(self.lens(element))
        return Fit(
            rows.holds and nodes.holds and links.holds,
            left_out=list(dict.fromkeys([*rows.left_out, *nodes.left_out, *links.left_out])),
            orders=list(dict.fromkeys([*rows.orders, *nodes.orders, *links.orders])),
            reason=rows.reason,
        )

    def _fit_changes(self, kind: type, noun: str) -> Fit:
        got, *legal = (
            [row for row in changes if isinstance(row[1], kind)]
            for changes in (self.changes, *(sample.changes for sample in self._samples))
        )
        return fit_to([(each, [0] * len(each)) for each in legal], got, ("", ""), f"changed {noun}")

    def _within_pool(self, shared: Fit, runs: int) -> Fit:
        """Where SKIP, LIMIT or a shortest path chose: could each row have been chosen?"""
        for seed in range(len(self._wide), runs + 1):
            wide = self._draw(replace(self._variation(seed), wide=True))
            if wide is None or wide.pool is Pool.NOTHING:
                return shared
            self._wide.append(wide)
        pool, tables = self._wide[0], [(s.rows, s.ranks) for s in self._wide]
        fit = fit_to(tables, pool.rows, pool.columns, "rows")
        keyed = [(keys_of(rows, fit.masks), ranks) for rows, ranks in tables]
        if len({bag(keys) for keys, _ in keyed}) > 1:
            return shared
        ordered = len({ranked(*each) for each in keyed}) == 1
        exact = ordered and pool.pool is Pool.WINDOW
        ranks = pool.ranks if ordered else [0] * len(pool.rows)
        wanted = self.main.ranks if exact else None
        fit.reason = outside(self.rows, fit.masks, zip(keyed[0][0], ranks, strict=True), wanted)
        fit.holds = not fit.reason
        if exact or fit.reason:
            return fit
        left_out = ["which of the possible rows came", *fit.left_out] if shared.left_out else []
        return replace(shared, left_out=left_out)

    def _another_way(self) -> Verdict:
        return Verdict(Outcome.AGREES, notes=[_ANOTHER_WAY])

    def _in_part(self, fit: Fit) -> Verdict:
        if self.facts.picks_by_id and fit.left_out:
            return Verdict(Outcome.NOT_COMPARED, self.facts.doubt)
        unchecked = [f"the order within {listed(fit.orders)}"] if fit.orders else []
        if fit.left_out:
            causes = [*self.facts.unsteady, *["an order that is open"] * bool(self._odds)]
            why = listed(causes or ["an order that is open"], "or")
            unchecked.append(f"{listed(fit.left_out)} (from {why})")
        return Verdict(
            Outcome.AGREES, unchecked=unchecked, notes=[] if unchecked else [_ANOTHER_WAY]
        )

    def _difference(self, fit: Fit, *, sure: bool) -> Verdict:
        main, (rows, changes) = self._samples[0], self._fits
        if fit.holds:  # Only trying every order has shown it to be wrong.
            rows, changes = Fit(self._is(main, self.rows, main.changes)), Fit(False)
        if rows.holds:
            wanted, got = graphs.essential(main.changes), graphs.essential(self.changes)
            reason, diff = (
                "it leaves another graph",
                diff_of(graphs.COLUMNS, wanted, (), got, changes)[1],
            )
        else:
            reason, diff = diff_of(main.columns, main.rows, main.ranks, self.rows, rows)
        verdict = Verdict(Outcome.DIFFERS, fit.reason or reason, diff=diff)
        if not all(map(self._is_main, self._samples)):
            verdict.notes.append("The reference's answer is one of several that are legal.")
        doubt = self.facts.doubt or OPAQUE * main.opaque or _TOO_MANY * (not sure)
        return replace(verdict, outcome=Outcome.NOT_COMPARED, reason=doubt) if doubt else verdict


_ANOTHER_WAY = "It is another legal answer than the reference's."
_TOO_MANY = "the answer is not the reference's, but there are too many legal ones to rule it out"
OPAQUE = "it holds points or bytes, for which adapters have no common form"
