"""Puts one trial to both engines. The reference's answer becomes a case for the suite's judge."""

from collections.abc import Sequence
from dataclasses import dataclass

from graphtck.cypher.actions import Action, JudgedQuery, Observation, Setup, Transcript
from graphtck.cypher.adapter import (
    CrashError,
    EngineAdapter,
    LimitError,
    Phase,
    QueryError,
    Result,
    UnsupportedError,
)
from graphtck.cypher.explorer.pieces import Mark
from graphtck.cypher.explorer.queries import Trial
from graphtck.cypher.judging.judge import Outcome, Verdict, judge
from graphtck.cypher.reading.cases import Check, CypherCase, ExpectedError, ExpectedRows
from graphtck.cypher.workers import script
from graphtck.errors import BadReplyError

MAX_ROWS = 2000

# Counts of side effects do not show which value was written where.
CONTROLS = (
    JudgedQuery("MATCH (n)\nRETURN n", control=True),
    JudgedQuery("MATCH (a)-[r]->(b)\nRETURN a, r, b", control=True),
)


class NoExpectationError(Exception):
    """The reference gives no answer that another engine can be held to. The text says why."""


@dataclass(frozen=True, slots=True)
class Comparison:
    trial: Trial
    case: CypherCase
    verdict: Verdict

    @property
    def expected(self) -> ExpectedRows | ExpectedError | None:
        return self.case.checks[0].answer


class Bench:
    """An engine that keeps its graph for as long as the queries only read it."""

    def __init__(self, engine: EngineAdapter) -> None:
        self.engine = engine
        self._loaded: tuple[str, ...] | None = None

    def forget(self) -> None:
        self._loaded = None

    def load(self, *setup: str) -> None:
        """Make the graph what these statements make of an empty one. Raises a refusal."""
        wanted = tuple(filter(None, setup))
        done, self._loaded = self._loaded, None
        if done is None or wanted[: len(done)] != done:
            script.reset(self.engine)
            done = ()
        for statement in wanted[len(done) :]:
            script.run(self.engine, statement, {})
        self._loaded = wanted

    def perform(self, setup: str, queries: Sequence[JudgedQuery], *, watch: bool) -> Transcript:
        """Run the queries on the graph that `setup` creates. `watch` takes their side effects."""
        try:
            self.load(setup)
            loaded, self._loaded = self._loaded, None
            before = script.snapshot(self.engine) if watch else None
        except (QueryError, UnsupportedError) as refusal:
            return Transcript(setup_refusal=refusal)
        first, *controls = queries
        observations = [script.observe(self.engine, first, before)]
        observations += [script.observe(self.engine, control, None) for control in controls]
        if not watch:
            self._loaded = loaded
        return Transcript(observations)


@dataclass(frozen=True, slots=True)
class Benches:
    subject: Bench
    reference: Bench


def expectation(reference: Bench, trial: Trial) -> CypherCase:
    """What the reference does with `trial`, as a case. Raises `NoExpectationError`."""
    writes = trial.query.has(Mark.WRITES)
    queries = [JudgedQuery(trial.text, trial.parameters), *(CONTROLS if writes else ())]
    try:
        transcript = reference.perform(trial.setup, queries, watch=_may_write(trial))
    except LimitError:
        raise NoExpectationError("too large") from None
    except (CrashError, BadReplyError) as error:
        raise NoExpectationError(f"the reference failed: {error}") from None
    if transcript.setup_refusal:
        raise NoExpectationError(f"the reference failed: {transcript.setup_refusal}")
    checks = [
        _check(trial, query, observation)
        for query, observation in zip(queries, transcript.observations, strict=True)
    ]
    return generated_case([trial.setup] if trial.setup else [], checks)


def generated_case(setup: Sequence[str], checks: Sequence[Check]) -> CypherCase:
    """A case that is in no kit, and so has neither an id nor a place."""
    actions: list[Action] = [*map(Setup, setup), *(check.query for check in checks)]
    return CypherCase("", "", "", 0, "", False, checks[0].query.text, actions, checks)


def compare(subject: Bench, trial: Trial, case: CypherCase) -> Comparison:
    queries = [check.query for check in case.checks]
    try:
        transcript = subject.perform(trial.setup, queries, watch=_may_write(trial))
        verdict = judge(case, transcript, subject.engine.blind_spots)
    except LimitError as error:
        verdict = Verdict(Outcome.TIMEOUT, str(error))
    except (CrashError, BadReplyError) as error:
        verdict = Verdict(Outcome.PANIC, str(error))
    return Comparison(trial, case, verdict)


def _may_write(trial: Trial) -> bool:
    return trial.query.has(Mark.WRITES) or trial.query.has(Mark.FAILS)


def _check(trial: Trial, query: JudgedQuery, observation: Observation) -> Check:
    answer, effects = observation.answer, observation.effects
    if isinstance(answer, UnsupportedError) or isinstance(effects, Exception):
        raise NoExpectationError("the reference lacks a construct")
    if isinstance(answer, Result):
        if len(answer.rows) > MAX_ROWS:
            raise NoExpectationError("too large")
        ordered = not query.control and trial.query.has(Mark.ORDERED_ROWS)
        bags = not query.control and trial.query.has(Mark.UNORDERED_LIST)
        table = ExpectedRows(answer.columns or None, answer.rows, ordered, bags)
        return Check(query, 0, table, None if query.control else effects)
    # An engine may skip an expression whose value it does not need, and its error with it.
    if not trial.query.has(Mark.FAILS):
        raise NoExpectationError(f"the reference raised an unplanned {answer.type}")
    # An engine may also fold constants, and so meet a runtime error early.
    early = answer.phase is Phase.COMPILE_TIME and answer.type == "SyntaxError"
    error = ExpectedError(answer.type or "", Phase.COMPILE_TIME if early else None, "*")
    return Check(query, 0, error, {})
