"""The SQL around a query for Apache AGE, which must be told the columns of the result."""

import re
from itertools import count

from graphtck.engine import CypherError, syntax
from graphtck.engine.limits import unmetered
from graphtck.engine.parser import parse

_INNER_COLUMNS = re.compile(r":aliasname _ :colnames \(((?:\\.|[^\\)])*)\)")
_NAME = re.compile(r'"((?:\\.|[^\\ ])*)"')


def statement(graph: str, query: str, width: int, *, has_parameters: bool) -> str:
    """`graph` is a plain name. The query stands between quotes that it does not hold."""
    quote = next(quote for n in count() if (quote := f"$q{n}$") not in query)
    columns = ", ".join(f"c{n} agtype" for n in range(width or 1))
    arguments = f"'{graph}', {quote}{query}\n{quote}{', $1' if has_parameters else ''}"
    return f"SELECT * FROM cypher({arguments}) AS ({columns})"


def written_columns(query: str) -> tuple[list[str], bool]:
    """The columns that the query's text names, and whether AGE may put others before them."""
    try:
        with unmetered():
            last = parse(query).branches[0][-1]
    except CypherError:
        return [], True
    if isinstance(last, syntax.Projection):
        return [item.name for item in last.items], last.star
    return [], isinstance(last, syntax.ProcedureCall)


def analysed_columns(tree: str) -> list[str]:
    """AGE's own names for the columns, from PostgreSQL's dump of the statement's parse tree."""
    found = _INNER_COLUMNS.search(tree.replace("\n", " "))
    return [re.sub(r"\\(.)", r"\1", name) for name in _NAME.findall(found[1])] if found else []
