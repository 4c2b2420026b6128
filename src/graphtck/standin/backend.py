"""Joins a `Graph` to the Bolt server."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from graphtck import engine
from graphtck.bolt.backend import Answer, Options
from graphtck.bolt.errors import Failure
from graphtck.engine.schema import DATABASE
from graphtck.standin.values import to_bolt, to_engine


class EngineBackend:
    # Some drivers refuse a server whose name does not begin with Neo4j/.
    agent = "Neo4j/5.26.0 compatible - graphtck"
    databases = (DATABASE, "system")

    def __init__(self, graph: engine.Graph) -> None:
        # Programs ask the system database for its version and its databases. It stays empty.
        self._graphs = {DATABASE: graph, "system": engine.Graph()}

    def begin(self, options: Options) -> "_Transaction":
        with _as_failure():
            return _Transaction(
                self._graphs[options.database].begin(
                    read_only=options.read_only or options.database == "system",
                    implicit=options.auto_commit,
                    metadata=to_engine(options.metadata),
                )
            )


class _Transaction:
    def __init__(self, transaction: engine.Transaction) -> None:
        self._transaction = transaction

    def run(self, query: str, parameters: dict[str, Any]) -> Answer:
        with _as_failure():
            result = self._transaction.run(query, to_engine(parameters))
        return Answer(
            columns=result.columns,
            rows=map(to_bolt, result.rows),
            type=result.query_type,
            counters=result.counters._asdict(),
            plan=result.plan,
            profiled=result.profiled,
        )

    def commit(self) -> None:
        with _as_failure():
            self._transaction.commit()

    def rollback(self) -> None:
        self._transaction.rollback()

    def interrupt(self) -> None:
        self._transaction.cancel()


@contextmanager
def _as_failure() -> Iterator[None]:
    try:
        yield
    except engine.CypherError as error:
        raise Failure(error.code, _message(error), error.columns) from None
    except engine.InvalidInputError as error:
        raise Failure("Neo.ClientError.Statement.ArgumentError", str(error)) from None


def _message(error: engine.CypherError) -> str:
    """As in Neo4j, only an error of syntax shows its place."""
    if error.type != "SyntaxError" or error.position is None:
        return error.message
    place = f"(line {error.line}, column {error.column} (offset: {error.position}))"
    return f"{error.message} {place}{error.excerpt}"
