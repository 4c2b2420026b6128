#!/usr/bin/env python3
"""Writes the cases of cypher5/language from the tables in scripts/language_tables/.

Each `FOLDER/NAME.txt` there becomes one feature file, and `shared.txt` holds what several use.
A file is blocks. A block is one line at the margin and the indented lines below it; a line that
is indented further continues the one before, and one that starts with `#` is a comment.

    Feature: TITLE
    Graph: NAME             The lines are one statement.
    Table: NAME A B         Each line is a row, with `;` between the cells of columns A and B.
    Cases: TITLE            Each line is a query, and so a case, or else one of these:

        on GRAPH            The graph to start from.
        first STATEMENT     Runs before the graph is made.
        after STATEMENT     Runs after it.
        let NAME VALUE      A parameter, in the kit's notation.
        then QUERY          A control query, which reads what the case left.
        for TABLE           The block is repeated for each row, with its cell in place of `@A`.
        for A: x ; y        The same, for a table of one column.
        together            The queries make one case. All but the first are control queries.
        each ...            As `for`, but it repeats the queries within such a case.

Before a query may stand `ordered` if it fixes the order of its rows, `bags` if the order within
its lists is open, or `error DETAIL` if it must fail. A line that an empty cell leaves without a
statement is dropped.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from cypher5_cases import Case, Feature, Graph, main

from graphtck.cypher import notation

TABLES = Path(__file__).with_name("language_tables")
WORDS = ("on", "first", "after", "let", "then", "for", "each", "together")

_QUERY = re.compile(r"(ordered )?(bags )?(?:error (\w+) )?(.*)", re.DOTALL)
_COLUMN = re.compile(r"@([A-Z]+)")

Row = dict[str, str]


@dataclass
class Names:
    """The graphs and tables that a file can use."""

    graphs: dict[str, Graph] = field(default_factory=dict)
    tables: dict[str, list[Row]] = field(default_factory=dict)

    def rows(self, sources: list[str]) -> Iterator[Row]:
        """Each way to take one row from every table."""
        for rows in product(*map(self._table, sources)):
            yield {column: cell for row in rows for column, cell in row.items()}

    def _table(self, source: str) -> list[Row]:
        name, inline, cells = source.partition(":")
        return [{name: cell.strip()} for cell in cells.split(";")] if inline else self.tables[name]


def blocks(path: Path) -> Iterator[tuple[str, str, list[str]]]:
    """The kind, the rest of the heading, and the lines of each."""
    text = re.sub(r"(?m)^ *(#.*)?\n", "", path.read_text(encoding="utf-8"))
    for block in re.split(r"\n(?! )", re.sub(r"\n {3,}", " ", text).strip()):
        heading, *lines = block.split("\n")
        kind, _, rest = heading.partition(": ")
        yield kind, rest, [line.strip() for line in lines]


def filled(text: str, row: Row) -> str:
    """A cell may itself name a column."""
    return _COLUMN.sub(lambda column: filled(row[column[1]], row), text).strip()


def cases_of(title: str, lines: list[str], names: Names) -> Iterator[Case]:
    said: dict[str, list[str]] = {word: [] for word in (*WORDS, "query")}
    for line in lines:
        word, _, rest = line.partition(" ")
        said[word if word in WORDS else "query"].append(rest if word in WORDS else line)
    for row in names.rows(said["for"]):
        graph, first, after, parameters, controls = (
            [text for line in said[word] if (text := filled(line, row))]
            for word in ("on", "first", "after", "let", "then")
        )
        asked = product(said["query"], names.rows(said["each"]))
        queries = list(dict.fromkeys(filled(query, row | inner) for query, inner in asked))
        for query, *others in [queries] if said["together"] else zip(queries):
            ordered, bags, error, text = _QUERY.fullmatch(query).groups("")
            pairs = (parameter.split(" ", 1) for parameter in parameters)
            yield Case(
                filled(title, row),
                text,
                names.graphs[graph[0]] if graph else None,
                schema=first,
                setup=after,
                parameters={name: notation.parse(value) for name, value in pairs},
                ordered=bool(ordered),
                bags=bool(bags),
                error=error,
                any_time=True,
                controls=[*others, *controls],
            )


def read(path: Path, names: Names) -> Feature:
    """What the file defines is added to `names`."""
    title, cases = "", []
    for kind, heading, lines in blocks(path):
        if kind == "Feature":
            title = heading
        elif kind == "Graph":
            names.graphs[heading] = Graph(heading, "\n".join(lines))
        elif kind == "Table":
            name, *columns = heading.split()
            rows = ([cell.strip() for cell in line.split(";")] for line in lines)
            names.tables[name] = [
                dict(zip(columns, row + [""] * (len(columns) - len(row)), strict=True))
                for row in rows
            ]
        elif kind == "Cases":
            cases += cases_of(heading, lines, names)
        else:
            sys.exit(f"{path}: a block cannot begin with {kind!r}")
    # A query that names none of its block's columns comes out once for each row.
    once = {repr([case.actions]): case for case in reversed(cases)}
    return Feature(title, [case for case in cases if once[repr([case.actions])] is case])


def features() -> dict[str, Feature]:
    shared = Names()
    read(TABLES / "shared.txt", shared)
    return {
        f"{path.parent.name}/{path.stem}": read(path, Names({**shared.graphs}, {**shared.tables}))
        for path in sorted(TABLES.glob("*/*.txt"))
    }


if __name__ == "__main__":
    sys.exit(main("language", features()))
