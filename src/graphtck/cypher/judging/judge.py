"""The verdict on one case: a pure function of what it expects and what the engine did."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from graphtck.cypher.actions import EFFECTS, Observation, Refusal, Transcript
from graphtck.cypher.adapter import (
    BlindSpot,
    QueryError,
    Result,
    UnsupportedError,
    UnsupportedParameterError,
)
from graphtck.cypher.judging.rows import Difference, Rows, compare_rows
from graphtck.cypher.judging.temporal_typing import Reading, as_temporals, readings
from graphtck.cypher.reading.cases import Check, CypherCase, ExpectedError, ExpectedRows
from graphtck.results.text import one_line, visible


class Outcome(StrEnum):
    """The class of a case."""

    PASS = "pass"
    MISSING = "missing"
    SETUP = "setup"
    EXCLUDED = "excluded"
    NOT_RUN = "not_run"
    WRONG_RESULT = "wrong_result"
    WRONG_COLUMNS = "wrong_columns"
    WRONG_SIDE_EFFECTS = "wrong_side_effects"
    WRONG_ERROR = "wrong_error"
    UNEXPECTED_ERROR = "unexpected_error"
    TIMEOUT = "timeout"
    PANIC = "panic"


@dataclass(slots=True)
class Verdict:
    outcome: Outcome
    reason: str = ""
    expected: str = ""
    observed: str = ""
    diff: Sequence[str] = ()
    cause: str = ""
    """The missing construct, or why the setup failed."""
    unchecked: Sequence[BlindSpot] = ()
    check: Check | None = None
    """The query that failed, if one did."""
    refusal: Refusal | None = None
    """The engine's error that decided the class, if one did."""
    rows: Difference | None = None
    effects: Mapping[str, int] | None = None
    """By how much each count of side effects is off, if that decided the class."""

    def __post_init__(self) -> None:
        self.reason, self.cause = one_line(self.reason), one_line(self.cause)
        self.expected, self.observed = visible(self.expected), visible(self.observed)
        self.diff = [visible(line) for line in self.diff]


def judge(case: CypherCase, transcript: Transcript, blind_spots: Collection[BlindSpot]) -> Verdict:
    """The first expectation that does not hold decides the class."""
    hearing = _Hearing(case, blind_spots)
    for check, observation in zip(case.checks, transcript.observations, strict=False):
        if verdict := hearing.fault(check, observation):
            verdict.check = check
            return verdict
    if refusal := transcript.setup_refusal:
        cause = f"unsupported: {refusal}" if isinstance(refusal, UnsupportedError) else str(refusal)
        return Verdict(Outcome.SETUP, f"the setup failed: {cause}", cause=cause, refusal=refusal)
    return Verdict(Outcome.PASS, unchecked=sorted(hearing.unchecked))


class _Hearing:
    """Looks for faults in one case, and notes what the engine's blind spots hid."""

    def __init__(self, case: CypherCase, blind_spots: Collection[BlindSpot]) -> None:
        self.unchecked: set[BlindSpot] = set()
        self._case = case
        self._blind_spots = blind_spots

    def fault(self, check: Check, observation: Observation) -> Verdict | None:
        answer, expected = observation.answer, check.answer
        if isinstance(answer, UnsupportedParameterError):
            cause = f"unsupported parameter: {answer}"
            return Verdict(Outcome.SETUP, f"the setup failed: {cause}", cause=cause, refusal=answer)
        if isinstance(answer, UnsupportedError):
            return Verdict(
                Outcome.MISSING, f"unsupported: {answer}", cause=str(answer), refusal=answer
            )
        if isinstance(expected, ExpectedError):
            return self._error(expected, answer) or _effects(check.effects or {}, observation)
        if isinstance(answer, QueryError):
            error = _describe(answer)
            return Verdict(Outcome.UNEXPECTED_ERROR, error, "no error", error, refusal=answer)
        verdict = self._result(check, expected, answer) if expected else None
        return verdict or _effects(check.effects, observation)

    def _excused(self, spot: BlindSpot) -> bool:
        if spot in self._blind_spots:
            self.unchecked.add(spot)
        return spot in self._blind_spots

    def _error(self, expected: ExpectedError, answer: Result | QueryError) -> Verdict | None:
        refusal = answer if isinstance(answer, QueryError) else None
        if refusal and self._is_expected(expected, refusal):
            return None
        observed = _describe(refusal) if refusal else "no error"
        reason = f"expected {expected}, got {observed}"
        return Verdict(Outcome.WRONG_ERROR, reason, str(expected), observed, refusal=refusal)

    def _is_expected(self, expected: ExpectedError, error: QueryError) -> bool:
        if error.type != expected.type and (error.type or not self._excused(BlindSpot.ERROR_TYPE)):
            return False
        return expected.phase in (None, error.phase) or (
            error.phase is None and self._excused(BlindSpot.PHASE)
        )

    def _result(self, check: Check, table: ExpectedRows, result: Result) -> Verdict | None:
        if table.columns is None:
            table = ExpectedRows(result.columns)
            expected, observed = table.rows, result.rows
        elif result.columns is None and self._excused(BlindSpot.EMPTY_COLUMNS):
            expected, observed = self._typed(check, table, [])
        elif result.columns is None or sorted(result.columns) != sorted(table.columns):
            wanted, got = _names(table.columns), _names(result.columns or ())
            return Verdict(Outcome.WRONG_COLUMNS, f"expected {wanted}, got {got}", wanted, got)
        else:
            places = {name: index for index, name in enumerate(result.columns)}
            order = [places[name] for name in table.columns]
            paired = [[row[index] for index in order] for row in result.rows]
            expected, observed = self._typed(check, table, paired)
        if difference := compare_rows(table, expected, observed):
            reason, diff = difference.reason, difference.diff
            return Verdict(Outcome.WRONG_RESULT, reason, diff=diff, rows=difference)
        return None

    def _typed(self, check: Check, table: ExpectedRows, observed: Rows) -> tuple[Rows, Rows]:
        """Both sides, with the quoted values that stand for temporal values read as such."""
        kinds = readings(self._case, check.query.text, table.columns or ())
        typed = {n for n, kind in enumerate(kinds) if kind is not Reading.STRING}
        if not typed:
            return table.rows, observed
        expected, converted = _with_temporals(table.rows, typed), _with_temporals(observed, typed)
        if converted == observed or self._excused(BlindSpot.TEMPORAL_TYPES):
            return expected, converted
        return expected, _with_temporals(observed, {n for n in typed if kinds[n] is Reading.EITHER})


def _with_temporals(rows: Rows, columns: Collection[int]) -> Rows:
    return [[as_temporals(v) if n in columns else v for n, v in enumerate(row)] for row in rows]


def _effects(expected: Mapping[str, int] | None, observation: Observation) -> Verdict | None:
    observed = observation.effects
    if expected is None:
        return None
    if isinstance(observed, UnsupportedError):
        reason = f"unsupported, and needed to see side effects: {observed}"
        return Verdict(Outcome.MISSING, reason, cause=str(observed), refusal=observed)
    if isinstance(observed, QueryError):
        return Verdict(Outcome.WRONG_SIDE_EFFECTS, f"the graph cannot be read: {observed}")
    failed = isinstance(observation.answer, QueryError)
    # Counts of label names can stay the same while nodes gain or lose labels. The kit calls that
    # "no side effects", but a query that failed must have changed nothing at all.
    if observed == expected and not (failed and not expected and observation.relabelled):
        return None
    wanted, got = _counts(expected), _counts(observed)
    if failed and not expected:
        reason = f"the query failed, but changed the graph: {got if observed else 'labels moved'}"
    else:
        reason = f"expected {wanted}, got {got}{_id_hint(expected, observed)}"
    off = {name: by for name in EFFECTS if (by := observed.get(name, 0) - expected.get(name, 0))}
    return Verdict(Outcome.WRONG_SIDE_EFFECTS, reason, wanted, got, effects=off)


def _id_hint(expected: Mapping[str, int], observed: Mapping[str, int]) -> str:
    for kind in ("nodes", "relationships"):
        added, removed = (observed.get(s + kind, 0) - expected.get(s + kind, 0) for s in "+-")
        if added == removed != 0:
            return " (did an id change?)" if added > 0 else " (was a deleted id reused?)"
    return ""


def _counts(effects: Mapping[str, int]) -> str:
    listed = ", ".join(f"{name} {effects[name]}" for name in EFFECTS if name in effects)
    return listed or "no side effects"


def _names(columns: Sequence[str]) -> str:
    return f"the columns | {' | '.join(columns)} |" if columns else "no column names"


def _describe(error: QueryError) -> str:
    kind = error.type or "an error of unknown type"
    return one_line(f"{kind} at {error.phase or 'an unknown phase'}: {error}")
