"""Which clauses and functions a search has put to the engine."""

import re
from collections import Counter

from graphtck.cypher.explorer import forms, schema

_CLAUSES = (
    *("MATCH", "OPTIONAL MATCH", "WHERE", "WITH", "UNWIND", "RETURN", "DISTINCT", "ORDER BY"),
    *("SKIP", "LIMIT", "UNION", "UNION ALL", "CASE", "EXISTS", "CREATE", "MERGE", "ON CREATE"),
    *("ON MATCH", "SET", "REMOVE", "DELETE", "DETACH DELETE"),
)
_EXTENSION_CLAUSES = (
    *("CALL", "OPTIONAL CALL", "YIELD", "FOREACH", "COUNT", "COLLECT", "FINISH", "OFFSET"),
    *("NODETACH DELETE", "SHORTEST"),
)
_PATH_FUNCTIONS = ("shortestPath", "allShortestPaths")

_CLAUSE = re.compile(
    rf"\b(?:{'|'.join(sorted(_CLAUSES + _EXTENSION_CLAUSES, key=len, reverse=True))})\b"
)
_FUNCTION = re.compile(r"(?<![#\w.])([a-z][\w.]*)\(")


class Coverage:
    """How many of the compared queries held each clause, and each function."""

    def __init__(self, *, extensions: bool) -> None:
        tables = [forms.STANDARD, forms.AGGREGATES, *([forms.EXTENSIONS] if extensions else [])]
        text = " ".join(form for table in tables for shapes in table.values() for form in shapes)
        text += " ".join(schema.CONSTANTS["now"])
        functions = [*_FUNCTION.findall(text), *(_PATH_FUNCTIONS if extensions else ())]
        clauses = _CLAUSES + (_EXTENSION_CLAUSES if extensions else ())
        self.clauses = Counter(dict.fromkeys(clauses, 0))
        self.functions = Counter(dict.fromkeys(sorted(functions), 0))

    def add(self, query: str) -> None:
        self.clauses.update(set(_CLAUSE.findall(query)))
        self.functions.update(self.functions.keys() & _FUNCTION.findall(query))
