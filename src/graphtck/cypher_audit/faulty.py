"""The reference engine with faults planted in it, as an ordinary adapter."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher.adapter import Result
from graphtck.cypher.values import Value
from graphtck.cypher_audit.planting import Fault
from graphtck.cypher_audit.replacing import Replacement, replaced
from graphtck.cypher_audit.trees import Edit, Statement, read
from graphtck.engine import CypherError, Graph, Limits, statements
from graphtck.engine import syntax as ast
from graphtck.engine.executor import Runtime
from graphtck.engine.limits import unmetered
from graphtck.engine.semantics import analyse


class FaultyEngine(BuiltinEngine):
    """With no fault it is the correct engine. Use one thread for all the engines of a process."""

    def __init__(self, faults: Iterable[Fault] = (), timeout_seconds: float = math.inf) -> None:
        super().__init__()
        self.faults = list(faults)
        self.name = "+".join(fault.id for fault in self.faults) or self.name
        self._limits = Limits(timeout_seconds=timeout_seconds)

    @property
    def runtime(self) -> Runtime:
        return self._graph._database.runtime

    def reset(self) -> None:
        """A new graph, so that nothing is left of what a fault kept in the old one."""
        self._graph = Graph()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        statement, runtime = read(query), self.runtime
        present = [
            fault
            for fault in self.faults
            if statement.holds(fault.needs) and (not fault.given or fault.given(runtime))
        ]
        rewrites = [each for fault in present for each in fault.rewrites]
        replacements = [each for fault in present for each in fault.replacements]
        edits = statement.edits(rewrites)
        if edits or not any(each.in_front_end for each in replacements):
            may_refuse = any(each.may_refuse for each in rewrites)
            replacements[:0] = _front_end(query, edits, may_refuse, runtime)
        self._graph._database.limits = self._limits
        runtime.plans.clear()
        with replaced(replacements):
            return super().run(query, parameters)


class _Analysed(NamedTuple):
    tree: ast.Query
    findings: tuple[dict[str, int], str]


def _front_end(
    query: str, edits: Sequence[Edit], may_refuse: bool, runtime: Runtime
) -> list[Replacement]:
    """Hands the engine the tree to run. Without one, it is left to refuse the statement itself."""
    statement = read(query)
    with unmetered():
        chosen = statement.analysed or _analysed(statement, runtime)
        if chosen and "CALL procedure" not in statement.by_key:
            statement.analysed = chosen
        if chosen and edits:
            tree = statement.tree(edits)
            if may_refuse:
                return [Replacement(vars(statements), "parse", lambda *_: tree)]
            with suppress(CypherError):
                chosen = _Analysed(tree, analyse(tree, runtime.procedures))
    if not chosen:
        return []
    tree, findings = chosen
    return [
        Replacement(vars(statements), "parse", lambda real, q: tree if q == query else real(q)),
        Replacement(
            vars(statements), "analyse", lambda real, t, p: findings if t is tree else real(t, p)
        ),
    ]


def _analysed(statement: Statement, runtime: Runtime) -> _Analysed | None:
    with suppress(CypherError):
        if statement.sites:
            tree = statement.tree()
            return _Analysed(tree, analyse(tree, runtime.procedures))
    return None
