"""Runs a script of Cypher on a graph."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from graphtck import engine
from graphtck.errors import UsageError
from graphtck.support.cypher_script import Kind, Step, read_script


def load(graph: engine.Graph, path: Path) -> None:
    """Raises `UsageError`, with the file and the line, at the first step that fails."""
    with closing(_Run(graph)) as run:
        for step in read_script(path):
            with located(path, step):
                run.take(step)


@contextmanager
def located(path: Path, step: Step) -> Iterator[None]:
    """Turns the step's failure into a `UsageError` with the file and the line."""
    try:
        yield
    except engine.CypherError as error:
        line = step.line + error.line - 1
        raise UsageError(f"{path}:{line}: {error.message}{error.excerpt}") from None
    except (engine.InvalidInputError, engine.ResultShapeError) as error:
        raise UsageError(f"{path}:{step.line}: {error}.") from None


def parameters_of(
    step: Step, target: engine.Graph | engine.Transaction, earlier: dict[str, Any]
) -> dict[str, Any]:
    """What a `:param` sets."""
    result = target.run(step.text, earlier)
    if step.name:
        return {step.name: list(result)}
    if not isinstance(given := result.value(), dict):
        raise engine.InvalidInputError(":param", "it takes a map")
    return given


class _Run:
    def __init__(self, graph: engine.Graph) -> None:
        self._graph = graph
        self._transaction: engine.Transaction | None = None
        self._parameters: dict[str, Any] = {}

    def take(self, step: Step) -> None:
        target = self._transaction or self._graph
        if step.kind is Kind.QUERY:
            target.run(step.text, self._parameters)
        elif step.kind is Kind.PARAMETERS:
            self._parameters.update(parameters_of(step, target, self._parameters))
        elif step.kind is Kind.CLEAR_PARAMETERS:
            self._parameters.clear()
        elif self._transaction:
            ending, self._transaction = self._transaction, None
            (ending.commit if step.kind is Kind.COMMIT else ending.rollback)()
        else:
            self._transaction = self._graph.begin()

    def close(self) -> None:
        if self._transaction:
            self._transaction.rollback()
