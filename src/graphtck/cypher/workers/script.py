"""The half of a case that runs beside the engine: its actions, without what they should give."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import assert_never

from graphtck.cypher.actions import Action, JudgedQuery, Observation, Setup, Transcript
from graphtck.cypher.adapter import (
    EngineAdapter,
    Phase,
    Procedure,
    QueryError,
    Result,
    Snapshot,
    UnsupportedError,
    UnsupportedParameterError,
)
from graphtck.cypher.judging.effects import relabelled, side_effects
from graphtck.cypher.values import Value
from graphtck.cypher.workers.replies import checked_result, checked_snapshot


def perform(engine: EngineAdapter, actions: Sequence[Action]) -> Transcript:
    """Run the actions on a fresh graph. Anything but a refusal is raised."""
    transcript = Transcript()
    try:
        reset(engine)
        untouched = True
        for action in actions:
            match action:
                case Procedure():
                    define_procedure(engine, action)
                    continue
                case Setup():
                    run(engine, action.text, {})
                case JudgedQuery():
                    before = None if action.control else _graph_before(engine, untouched)
                    transcript.observations.append(observe(engine, action, before))
                case _:
                    assert_never(action)
            untouched = False
    except (QueryError, UnsupportedError) as refusal:
        transcript.setup_refusal = refusal
    return transcript


def _graph_before(engine: EngineAdapter, untouched: bool) -> Snapshot:
    # Taking a fresh graph to be empty saves a snapshot, and shows up a reset that left data.
    return Snapshot() if untouched else snapshot(engine)


def observe(engine: EngineAdapter, query: JudgedQuery, before: Snapshot | None) -> Observation:
    """Run the query, and take its side effects if the graph `before` it is given."""
    try:
        observation = Observation(run(engine, query.text, query.parameters))
    except (QueryError, UnsupportedError) as refusal:
        observation = Observation(refusal)
    if before is not None:
        try:
            after = snapshot(engine)
            observation.effects = side_effects(before, after)
            observation.relabelled = relabelled(before, after)
        except (QueryError, UnsupportedError) as refusal:
            observation.effects = refusal
    return observation


def probe(engine: EngineAdapter) -> None:
    """Returns if the engine answers at all. A refusal is an answer."""
    perform(engine, [JudgedQuery("RETURN 1")])


def reset(engine: EngineAdapter) -> None:
    with _plain_refusals():
        engine.reset()


def run(engine: EngineAdapter, query: str, parameters: Mapping[str, Value]) -> Result:
    with _plain_refusals():
        return checked_result(engine.run(query, parameters))


def snapshot(engine: EngineAdapter) -> Snapshot:
    with _plain_refusals():
        return checked_snapshot(engine.snapshot())


def define_procedure(engine: EngineAdapter, procedure: Procedure) -> None:
    with _plain_refusals():
        engine.define_procedure(procedure)


@contextmanager
def _plain_refusals() -> Iterator[None]:
    """Replace an adapter's own subclasses, which the judge's process may not be able to load."""
    try:
        yield
    except QueryError as error:
        kind = None if error.type is None else str(error.type)
        phase = None if error.phase is None else Phase(error.phase)
        raise QueryError(str(error), kind, phase) from None
    except UnsupportedParameterError as error:
        raise UnsupportedParameterError(str(error)) from None
    except (UnsupportedError, NotImplementedError) as error:
        raise UnsupportedError(str(error) or "an unnamed construct") from None
