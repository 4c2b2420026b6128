"""The variables that a part of a query can see."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

from graphtck.engine.errors import syntax_error
from graphtck.engine.types import Type


@dataclass
class Scope:
    variables: dict[str, Type] = field(default_factory=dict)
    imported: frozenset[str] = frozenset()
    """Variables of an enclosing query, which stay visible past a WITH."""
    allows_aggregation: bool = False

    def child(self, local: dict[str, Type] | None = None, *, aggregation: bool = False) -> Scope:
        return Scope(self.variables | (local or {}), self.imported, aggregation)

    def importing(self, names: Iterable[str]) -> Scope:
        """The scope that a subquery starts in."""
        variables = {name: self.variables[name] for name in names}
        return Scope(variables, frozenset(variables))

    def lookup(self, name: str, position: int) -> Type:
        if name not in self.variables:
            message = f"The variable `{name}` is not defined{suggestion(name, self.variables)}"
            raise syntax_error("UndefinedVariable", message, position)
        return self.variables[name]

    def declare(self, name: str, type: Type, position: int) -> None:
        if name in self.variables:
            message = f"The variable `{name}` is already bound"
            raise syntax_error("VariableAlreadyBound", message, position)
        self.variables[name] = type

    def declare_or_reuse(self, name: str, type: Type, position: int) -> None:
        known = self.variables.setdefault(name, type)
        if not known.may_be(type):
            message = f"The variable `{name}` is {known}, and cannot be used as {type}"
            raise syntax_error("VariableTypeConflict", message, position)


def suggestion(name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name[:100], known, n=1, cutoff=0.7)
    return f"; did you mean `{close[0]}`?" if close else ""
