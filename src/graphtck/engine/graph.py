"""`Graph`, the way in to the engine."""

from __future__ import annotations

import os
import pathlib
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from graphtck.engine.boundary import copy_record
from graphtck.engine.executor import Runtime
from graphtck.engine.limits import Limits, Meter, require_positive
from graphtck.engine.procedures import Procedure
from graphtck.engine.results import Node, Relationship, Result
from graphtck.engine.store import Store
from graphtck.engine.transactions import Database, Transaction, alone, run_and_commit
from graphtck.errors import InvalidInputError


class Graph:
    """A property graph in memory that answers Cypher. Nothing is saved.

    Threads may share one; their statements run one at a time. `LOAD CSV` reads the files under
    `import_dir`, and is refused without one.
    """

    def __init__(
        self, *, limits: Limits | None = None, import_dir: str | os.PathLike[str] | None = None
    ) -> None:
        if not isinstance(limits, Limits | None):
            raise InvalidInputError("limits", f"must be a Limits, not {type(limits).__name__}")
        limits = limits or Limits()
        runtime = Runtime(Store(), Meter(limits))
        if import_dir is not None:
            if not isinstance(import_dir, str | os.PathLike) or not os.path.isdir(import_dir):
                raise InvalidInputError("import_dir", f"{import_dir} is not a directory")
            runtime.import_dir = pathlib.Path(import_dir).resolve()
        self._database = Database(runtime, limits)

    def run(
        self, query: str, parameters: Mapping[str, Any] | None = None, *, read_only: bool = False
    ) -> Result:
        """Run one statement to its end, as a transaction of its own.

        Raises `CypherError` if the query fails, and `InvalidInputError` for a parameter that is
        no Cypher value. Either way only the batches that `IN TRANSACTIONS` has committed remain.
        """
        return run_and_commit(self._database, query, parameters, read_only)

    def begin(
        self,
        *,
        read_only: bool = False,
        implicit: bool = False,
        timeout_seconds: float | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Transaction:
        """Open a transaction. This never waits.

        Only an `implicit` one, such as `run` opens, may commit in batches with `IN TRANSACTIONS`.
        `timeout_seconds` bounds its whole life. `SHOW TRANSACTIONS` lists `metadata`.
        """
        if timeout_seconds is not None:
            require_positive("timeout_seconds", timeout_seconds)
        return Transaction(
            self._database,
            read_only=read_only,
            implicit=implicit,
            timeout_seconds=timeout_seconds,
            metadata=metadata,
        )

    def clear(self) -> None:
        """Cancel every open transaction, and drop all data and schema. Procedures stay."""
        runtime = self._database.runtime

        def cancel_all() -> None:
            for transaction in runtime.transactions.copy().values():
                transaction.cancel()

        def empty() -> None:
            # One may have begun, and written, while this waited for its turn.
            cancel_all()
            runtime.store.clear()

        cancel_all()
        alone(self._database, empty)

    def register_procedure(
        self, signature: str, function: Callable[..., Iterable[Any] | None]
    ) -> None:
        """Make a function callable by a signature such as `f(n :: INTEGER) :: (s :: STRING)`.

        The function takes the inputs in order, and returns or yields rows: tuples of the outputs,
        or dicts of them. It replaces any procedure of the same name.
        """
        procedure = Procedure.declare(signature, function)

        def register() -> None:
            self._database.runtime.procedures.registered[procedure.name] = procedure
            self._database.runtime.plans.clear()

        alone(self._database, register)

    def nodes(self) -> list[Node]:
        """A copy of every committed node, oldest first."""
        return self._copies("NODE")

    def relationships(self) -> list[Relationship]:
        """A copy of every committed relationship, oldest first."""
        return self._copies("RELATIONSHIP")

    def _copies(self, entity: str) -> list[Any]:
        def copy() -> list[Any]:
            return [copy_record(each) for each in self._database.runtime.store.table(entity).all]

        called_by_a_procedure = self._database.thread == threading.get_ident()
        return copy() if called_by_a_procedure else alone(self._database, copy)
