"""How to plant a fault in the reference engine, whose own code knows nothing of faults.

A fault rewrites the tree of `graphtck.engine.syntax` between parsing and analysis:

    def forget(call: ast.Call) -> None:
        call.distinct = False

    Fault(
        "example/sum-keeps-duplicates",
        "sum ignores DISTINCT in a statement that has LIMIT",
        "UNWIND [2, 2] AS x RETURN sum(DISTINCT x) LIMIT 1",
        Rewrite("aggregate sum", forget),
        needs={"LIMIT"},
    )

or it replaces functions of the engine, or both:

    Fault(
        "example/labels-stay",
        "In a graph of over two nodes, REMOVE leaves a label",
        ["CREATE (:A), (), ()", "MATCH (n:A) REMOVE n:A"],
        Replacement(Store, "set_label", lambda real, *args: real(*args) if args[-1] else None),
        given=lambda runtime: len(runtime.store.nodes.all) > 2,
    )

`graphtck.cypher_audit.witnesses.prove(fault)` shows that it is real, and
`graphtck.cypher_audit.faulty.FaultyEngine([fault])` is an engine that has it. A fault sees every
statement alike, those that set a graph up included. It must go by the kind of query or of data,
and never by a particular name or value.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any

from graphtck.cypher.values import Value
from graphtck.cypher_audit.replacing import Replacement
from graphtck.cypher_audit.trees import Key, Rewrite, Site, clauses, expression, require_known
from graphtck.engine.executor import Runtime

__all__ = ["Fault", "Replacement", "Rewrite", "Site", "clauses", "expression"]


@dataclass(frozen=True, eq=False)
class Fault:
    id: str
    """`area/name`, without `.`, `+` or `:`."""
    summary: str
    """What goes wrong, in one line."""
    witness: str | Sequence[str]
    """Statements for an empty graph. The last gives other rows, or leaves another graph, than on
    the correct engine, and does not fail. An earlier one fails on both engines, or on neither."""
    how: Rewrite | Replacement | Sequence[Rewrite | Replacement]
    _: KW_ONLY
    needs: Collection[str] = ()
    """The fault is there only while a statement runs that holds all of these constructs, which are
    keys of `graphtck.engine.constructs.CONSTRUCTS`."""
    given: Callable[[Runtime], object] | None = None
    """The fault is there only if this is true as the statement begins. It changes nothing, and can
    look at the data and the indexes in `runtime.store`."""
    parameters: Mapping[str, Value] = field(default_factory=dict)
    """For the witness."""

    def __post_init__(self) -> None:
        if "/" not in self.id or set(self.id) & set(".+: "):
            raise ValueError(f"{self.id!r} must be area/name, without '.', '+', ':' or a space")
        keys: list[Key] = [*self.needs, *(key for each in self.rewrites for key in each.keys)]
        require_known(keys)

    @property
    def statements(self) -> Sequence[str]:
        return [self.witness] if isinstance(self.witness, str) else self.witness

    @cached_property
    def rewrites(self) -> list[Rewrite]:
        return self._of_kind(Rewrite)

    @cached_property
    def replacements(self) -> list[Replacement]:
        return self._of_kind(Replacement)

    def _of_kind(self, kind: type) -> list[Any]:
        parts = self.how if isinstance(self.how, Sequence) else [self.how]
        return [part for part in parts if isinstance(part, kind)]
