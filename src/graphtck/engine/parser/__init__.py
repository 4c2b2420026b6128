"""Stage 2: tokens to a syntax tree, by recursive descent with no backtracking."""

from graphtck.engine.parser.clauses import ClauseParser
from graphtck.engine.syntax import Query

__all__ = ["parse"]


def parse(query: str) -> Query:
    return ClauseParser(query).statement()
