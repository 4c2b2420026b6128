"""What compiled closures share while a query runs, and the shapes that they have."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from graphtck.engine import syntax as ast
from graphtck.engine.limits import Meter
from graphtck.engine.procedures import Procedure
from graphtck.engine.store import Store

Row = dict[str, Any]
"""Values by variable. A stage copies a row before adding to it, and may leave stale names in it."""

Evaluator = Callable[[Row], Any]

Stage = Callable[[Iterable[Row], Row], Iterable[Row]]
"""A clause: takes the rows so far, and the row that the query or subquery started from."""

Source = Callable[[Row], Iterator[tuple[Any, ...]]]
"""A query: takes the row to start from, and gives the values of its columns."""


@dataclass(slots=True)
class Runtime:
    store: Store
    procedures: dict[str, Procedure]
    meter: Meter
    parameters: dict[str, Any] = field(default_factory=dict)
    now: int = 0


class Compiler(Protocol):
    """The parts of the executor call each other through this, as the grammar's rules do."""

    runtime: Runtime

    def expression(self, node: ast.Expression) -> Evaluator: ...

    def matcher(self, clause: ast.Match) -> Callable[[Row], Iterator[Row]]: ...

    def pipeline(self, clauses: list[ast.Clause]) -> Callable[[Row], Iterable[Row]]: ...

    def query(self, query: ast.Query) -> Source: ...
