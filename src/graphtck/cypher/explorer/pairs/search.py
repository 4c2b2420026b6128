"""The search: puts pairs to the engine, counts what came of them, and shrinks those that differ."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from graphtck.cypher.adapter import CrashError, LimitError, QueryError, UnsupportedError
from graphtck.cypher.explorer.comparison import Benches
from graphtck.cypher.explorer.pairs.causes import Cause, Causes, Constructs, Example, Sign
from graphtck.cypher.explorer.pairs.pair import DIFFERENCES, Ending, Hearing, Pair, hear
from graphtck.cypher.explorer.pairs.rewrites import ON_THE_REFERENCE, Rewrite
from graphtck.cypher.explorer.pairs.shrinking import shrink
from graphtck.cypher.explorer.pairs.source import Source
from graphtck.cypher.explorer.shrinking import SHRINK_SECONDS
from graphtck.errors import BadReplyError


class PairSearch:
    """One seeded search. Its counts are up to date whenever `run` yields or is interrupted."""

    def __init__(
        self, benches: Benches, constructs: Constructs, *, seed: int, ask_reference: bool
    ) -> None:
        """With `ask_reference`, a pair that does not differ is also held to the reference."""
        self.endings: Counter[Ending] = Counter()
        self.on_the_reference: Counter[Ending] = Counter()
        self.with_rows = 0
        self.not_repeated = 0
        self.source = Source(seed)
        self.causes = Causes()
        self._benches, self._constructs, self._ask_reference = benches, constructs, ask_reference
        self._shrunk: Counter[Rewrite] = Counter()
        self._deadline = float("inf")

    @property
    def differences(self) -> int:
        return sum(self.endings[each] + self.on_the_reference[each] for each in DIFFERENCES)

    def run(self, *, pairs: int | None, seconds: float | None, shrinks: int) -> Iterator[None]:
        """Yields once for each pair. Of each rewrite, at most `shrinks` differences are shrunk."""
        if seconds is not None:
            self._deadline = time.monotonic() + seconds
        for number in islice(count(1), pairs):
            if time.monotonic() >= self._deadline:
                return
            if hearing := self._count(self.source.next()):
                self._look_into(number, hearing, shrinks)
            yield

    def _count(self, pair: Pair) -> Hearing | None:
        hearing = hear(self._benches, pair)
        self.source.note(pair, hearing.ending)
        self.endings[hearing.ending] += 1
        self.with_rows += bool(hearing.first and hearing.first[0].rows)
        if self._ask_reference and hearing.first and hearing.ending not in DIFFERENCES:
            known = () if pair.twin.first else hearing.first
            hearing = hear(self._benches, _on_the_reference(pair), first=known)
            self.on_the_reference[hearing.ending] += 1
        return hearing if hearing.ending in DIFFERENCES else None

    def _look_into(self, number: int, hearing: Hearing, shrinks: int) -> None:
        rewrite = hearing.pair.rewrite
        may_shrink = self._shrunk[rewrite] < shrinks
        likely = self.causes.likely(self._sign(self._example(number, hearing)))
        # A pair may hold a known cause and have another, so ever fewer are still shrunk.
        if likely and not (may_shrink and likely.pairs.bit_count() == 1):
            likely.pairs += 1
        elif may_shrink:
            self._shrunk[rewrite] += 1
            deadline = min(self._deadline, time.monotonic() + SHRINK_SECONDS)
            again = hear(self._benches, self._shrink(hearing, deadline), afresh=True)
            if again.ending is hearing.ending:
                example = self._example(number, again)
                self.causes.add(Cause(self._sign(self._essence(example, deadline)), example))
            else:
                self.not_repeated += 1

    def _shrink(self, hearing: Hearing, deadline: float) -> Pair:
        return shrink(
            hearing.pair, lambda p: hear(self._benches, p).ending is hearing.ending, deadline
        )

    def _essence(self, example: Example, deadline: float) -> Example:
        """If the first query goes wrong as it is, that without what only the rewrite needs."""
        pair = example.hearing.pair
        if pair.rewrite is ON_THE_REFERENCE or not _is_wrong_as_it_is(example):
            return example
        alone = replace(example.hearing, pair=_on_the_reference(pair))
        return replace(example, hearing=Hearing(self._shrink(alone, deadline), alone.ending))

    def _sign(self, example: Example) -> Sign:
        hearing = example.hearing
        answered = hearing.ending in (Ending.ROWS, Ending.GRAPHS)
        rewrite = None if _is_wrong_as_it_is(example) else hearing.pair.rewrite
        return Sign(answered, rewrite, tuple(self._constructs(example.wrong[0].text)))

    def _example(self, number: int, hearing: Hearing) -> Example:
        """The reference engine is not needed to find it, but says which query went wrong."""
        try:
            right = hearing.pair.first.answers(self._benches.reference)
        except (QueryError, UnsupportedError, LimitError, CrashError, BadReplyError):
            self._benches.reference.forget()
            right = hearing.first
        return Example(number, hearing, right)


def _on_the_reference(pair: Pair) -> Pair:
    (twin,) = ON_THE_REFERENCE.twins(pair.query)
    return replace(pair, rewrite=ON_THE_REFERENCE, twin=twin)


def _is_wrong_as_it_is(example: Example) -> bool:
    pair = example.hearing.pair
    return not pair.twin.first and example.wrong[0] == pair.first
