"""The search: runs trials, counts what came of them, and shrinks those that differ."""

import re
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice

from graphtck.cypher.actions import Setup
from graphtck.cypher.adapter import QueryError, UnsupportedError
from graphtck.cypher.explorer.comparison import (
    Benches,
    Comparison,
    NoExpectationError,
    compare,
    expectation,
)
from graphtck.cypher.explorer.coverage import Coverage
from graphtck.cypher.explorer.findings import Finding
from graphtck.cypher.explorer.queries import Trial, trials
from graphtck.cypher.explorer.shrinking import SHRINK_SECONDS, shrink
from graphtck.cypher.judging.judge import Outcome, Verdict
from graphtck.cypher.reading.cases import CypherCase, ExpectedError, ExpectedRows


class Search:
    """One seeded search. Its counts are up to date whenever `run` yields or is interrupted."""

    def __init__(self, benches: Benches, *, seed: int, extensions: bool) -> None:
        self.outcomes: Counter[Outcome] = Counter()
        self.skipped: Counter[str] = Counter()
        """Queries that the engine was not given, by reason."""
        self.missing: Counter[str] = Counter()
        """Queries that the engine declared unsupported, by construct."""
        self.with_rows = 0
        self.not_repeated = 0
        """Shrunk differences that were gone on a fresh graph."""
        self.coverage = Coverage(extensions=extensions)
        self._trials = trials(seed, extensions=extensions)
        self._subject, self._reference = benches.subject, benches.reference
        self._deadline = float("inf")

    @property
    def differences(self) -> int:
        return self.outcomes.total() - self.outcomes[Outcome.PASS] - self.outcomes[Outcome.MISSING]

    def run(
        self, *, queries: int | None, seconds: float | None, shrinks: int
    ) -> Iterator[Finding | None]:
        """Yields once for each query: a finding if it led to a new one.

        The first `shrinks` differences are shrunk, and the rest only counted.
        """
        if seconds is not None:
            self._deadline = time.monotonic() + seconds
        seen: set[str] = set()
        for number, trial in enumerate(islice(self._trials, queries), 1):
            if time.monotonic() >= self._deadline:
                return
            finding = None
            if (different := self._count(trial)) and self.differences <= shrinks:
                small = self._shrink(different)
                if not self._repeats(small):
                    self.not_repeated += 1
                elif (shape := _shape(small)) not in seen:
                    seen.add(shape)
                    finding = Finding(number, _without_idle_controls(small), small.verdict)
            yield finding

    def _count(self, trial: Trial) -> Comparison | None:
        try:
            comparison = compare(self._subject, trial, expectation(self._reference, trial))
        except NoExpectationError as reason:
            self.skipped[str(reason)] += 1
            return None
        verdict, expected = comparison.verdict, comparison.expected
        self.with_rows += isinstance(expected, ExpectedRows) and bool(expected.rows)
        if isinstance(verdict.refusal, UnsupportedError):
            self.outcomes[Outcome.MISSING] += 1
            self.missing[verdict.cause] += 1
            return None
        self.outcomes[verdict.outcome] += 1
        self.coverage.add(trial.text)
        if verdict.outcome is Outcome.PASS:
            return None
        # Whatever went wrong may have damaged the graph that the next queries share.
        self._subject.forget()
        return comparison

    def _shrink(self, original: Comparison) -> Comparison:
        deadline = min(self._deadline, time.monotonic() + SHRINK_SECONDS)
        smallest = original

        def still_differs(trial: Trial) -> bool:
            nonlocal smallest
            try:
                case = expectation(self._reference, trial)
            except NoExpectationError:
                return False
            # A cut can leave a query invalid in some new way, which is another matter.
            if _expected_error(case) != _expected_error(original.case):
                return False
            comparison = compare(self._subject, trial, case)
            if _symptom(comparison.verdict) != _symptom(original.verdict):
                return False
            smallest = comparison
            self._subject.forget()
            return True

        shrink(original.trial, still_differs, deadline)
        return smallest

    def _repeats(self, found: Comparison) -> bool:
        self._subject.forget()
        again = compare(self._subject, found.trial, found.case)
        self._subject.forget()
        return _symptom(again.verdict) == _symptom(found.verdict)


def _without_idle_controls(comparison: Comparison) -> CypherCase:
    case, failed = comparison.case, comparison.verdict.check
    checks = [check for check in case.checks if check is failed or not check.query.control]
    setup = [action for action in case.actions if isinstance(action, Setup)]
    return replace(case, actions=[*setup, *(check.query for check in checks)], checks=checks)


def _expected_error(case: CypherCase) -> ExpectedError | None:
    answer = case.checks[0].answer
    return answer if isinstance(answer, ExpectedError) else None


def _symptom(verdict: Verdict) -> Hashable:
    error = verdict.refusal
    if isinstance(error, QueryError) and verdict.outcome is not Outcome.SETUP:
        return verdict.outcome, error.type, error.phase
    return verdict.outcome


def _shape(comparison: Comparison) -> str:
    """What two findings share if they differ only in names and literals."""
    if comparison.verdict.outcome is Outcome.SETUP:
        return comparison.trial.setup
    return re.sub(r"'(?:[^'\\]|\\.)*'|-?[\d.]*\d|:[A-Z]\b", "", comparison.trial.text)
