"""What a rewrite gives, and the steps that several of them share."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from graphtck.cypher.explorer.pairs.meaning import Scope, scope_after
from graphtck.cypher.explorer.pairs.tree import Clause, Query, T, Write, text
from graphtck.cypher.values import Value

_READING = ("MATCH", "OPTIONAL", "UNWIND", "CALL")
"""The clauses that may not follow a write without a WITH between."""


@dataclass(frozen=True, slots=True)
class Twin:
    """A query that must agree with the one that it was made from."""

    second: str
    first: str = ""
    """What it must agree with instead, if that too is rewritten."""
    keeps_order: bool = True
    parameters: Mapping[str, Value] = field(default_factory=dict)
    schema: tuple[str, ...] = ()
    """Statements that only the second query's graph gets."""
    schema_before_data: bool = False


Twins: TypeAlias = Callable[[Query], Iterator[Twin]]
"""A rewrite: one twin for each place in a query where it applies."""


def instead(query: Query, index: int, *clauses: Clause | str) -> Twin:
    """With these clauses in place of the one at `index`."""
    after_write = index and isinstance(query[index - 1], Write)
    link = "WITH *" if after_write and str(clauses[0]).startswith(_READING) else ""
    return Twin(text([*query[:index], link, *clauses, *query[index + 1 :]]))


def union(query: Query, index: int, branches: Iterable[Iterable[Clause | str]]) -> Twin:
    """The rows of each branch, which takes the place of the clause at `index`."""
    return Twin("\nUNION ALL\n".join(instead(query, index, *each).second for each in branches))


def unordered(twin: Twin) -> Twin:
    return replace(twin, keeps_order=False)


def clauses_of(query: Query, kind: type[T]) -> Iterator[tuple[int, T]]:
    return ((index, clause) for index, clause in enumerate(query) if isinstance(clause, kind))


def gaps(query: Query) -> Iterator[tuple[int, Scope]]:
    """Each clause but the first, by index, with the variables that reach it, if any do."""
    for index in range(1, len(query)):
        if scope := {n: t for n, t in scope_after(query[:index]).items() if t != "gone"}:
            yield index, scope


def packed(names: Iterable[str]) -> str:
    """A row as one value."""
    return "{" + ", ".join(f"{name}: {name}" for name in names) + "}"


def unpacked(names: Iterable[str], kept: Iterable[str] = (), part: str = "") -> str:
    """Clauses that make rows again of the list `rows`, or of a `part` such as `[1..]`."""
    items = [*kept, *(f"row.{name} AS {name}" for name in names)]
    return f"UNWIND rows{part} AS row\nWITH {', '.join(items)}"
