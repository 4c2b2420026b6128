"""Stage 3: scopes, static types and the rules of composition, checked before any row exists."""

from collections.abc import Mapping

from graphtck.engine.procedures import Procedure
from graphtck.engine.semantics.clauses import ClauseChecker
from graphtck.engine.syntax import Query

__all__ = ["analyse"]


def analyse(query: Query, procedures: Mapping[str, Procedure]) -> dict[str, int]:
    """Check the query and resolve it in place. Returns its parameters, each with its position."""
    checker = ClauseChecker(procedures)
    checker.statement(query)
    return checker.parameters
