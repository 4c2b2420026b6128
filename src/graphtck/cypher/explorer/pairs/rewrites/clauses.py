"""Clauses that change nothing, filters said another way, and clauses moved into subqueries."""

import re
from collections.abc import Iterator
from dataclasses import replace

from graphtck.cypher.explorer.pairs import forms
from graphtck.cypher.explorer.pairs.meaning import (
    imports,
    is_row_by_row,
    new_names,
    scope_after,
    spelled,
    writes,
)
from graphtck.cypher.explorer.pairs.rewrites.twins import (
    Twin,
    Twins,
    clauses_of,
    gaps,
    instead,
    packed,
    union,
    unpacked,
)
from graphtck.cypher.explorer.pairs.tree import (
    MADE,
    Expression,
    Match,
    Projection,
    Query,
    Term,
    Unwind,
    Write,
    find,
    term,
    text,
)

WITH_IMPORTS = "CALL {{ {with_}{body} }}"
SCOPE_CLAUSE = "CALL ({names}) {{ {body} }}"


def call(style: str, names: list[str], body: str) -> str:
    listed = ", ".join(names)
    return style.format(names=listed, with_=f"WITH {listed} " * bool(names), body=body)


def idle(*templates: str, types: tuple[str, ...] = ()) -> Twins:
    """Inserts clauses that change nothing.

    `{all}` is the variables, `{one}` one of them, of one of the `types` if any are given, and
    `{others}` the rest, each with a comma after it.
    """

    def twins(query: Query) -> Iterator[Twin]:
        full = spelled(query)
        for index, scope in gaps(query):
            for one in [name for name in scope if not types or scope[name] in types][-1:]:
                words = {
                    "all": ", ".join(scope),
                    "one": one,
                    "others": "".join(f"{name}, " for name in scope if name != one),
                    "packed": packed(scope),
                    "unpacked": unpacked(scope),
                }
                # A deleted variable is dropped here, where a later * would pass it on.
                if len(scope) == len(scope_after(query[:index])) or full[index:] == query[index:]:
                    for template in templates:
                        yield instead(query, index, template.format(**words), query[index])

    return twins


def empty_foreach(query: Query) -> Iterator[Twin]:
    nothing = "FOREACH (x IN [] | CREATE ())"
    for index, _ in gaps(query):
        link = "WITH *" * isinstance(query[index], Match | Unwind)
        yield instead(query, index, nothing, link, query[index])


def _filters(query: Query) -> Iterator[tuple[int, Match | Projection, Expression]]:
    """Each WHERE that drops rows. That of an OPTIONAL MATCH does not."""
    for index, clause in enumerate(query):
        match clause:
            case Projection(where=test) | Match(where=test, optional=False) if test:
                yield index, clause, test


def three_ways(query: Query) -> Iterator[Twin]:
    for index, clause, test in _filters(query):
        # Whether a pattern may stand before IS NULL is open.
        patterns = any(t.type == "test" and t.form not in forms.LOGIC for t in find(test, Term))
        if is_row_by_row(query, index + 1) and not patterns:
            parts = (test, term("NOT #0", test), term("#0 IS NULL", test))
            whole = instead(query, index, replace(clause, where=None))
            split = union(query, index, ([replace(clause, where=part)] for part in parts))
            yield Twin(split.second, whole.second)


def filter_later(query: Query) -> Iterator[Twin]:
    full = spelled(query)
    for index, clause, test in _filters(full):
        if names := ", ".join(scope_after(full[: index + 1])):
            column = f"WITH {names}, CASE WHEN {test} THEN 1 ELSE 0 END AS x1 WHERE x1 = 1"
            for later in (f"WITH * WHERE {test}", column):
                yield instead(full, index, replace(clause, where=None), later)


def clause_in_call(style: str) -> Twins:
    def twins(query: Query) -> Iterator[Twin]:
        for index, clause in enumerate(query):
            names, used = new_names(query, index), imports(query, index)
            if isinstance(clause, Match | Unwind) and names:
                yield instead(
                    query, index, call(style, used, f"{clause} RETURN {', '.join(names)}")
                )
                gathered = call(style, used, f"{clause} RETURN collect({packed(names)}) AS rows")
                yield instead(query, index, gathered, unpacked(names, scope_after(query[:index])))

    return twins


def optional_call(query: Query) -> Iterator[Twin]:
    for index, match in clauses_of(query, Match):
        if match.optional and (names := new_names(query, index)):
            body = f"{replace(match, optional=False)} RETURN {', '.join(names)}"
            yield instead(
                query, index, "OPTIONAL " + call(SCOPE_CLAUSE, imports(query, index), body)
            )


def opening_in_call(query: Query) -> Iterator[Twin]:
    for index, scope in gaps(query):
        if len(scope) == len(scope_after(query[:index])):
            body = text([*query[:index], f"RETURN {', '.join(scope)}"], " ")
            yield Twin(text([f"CALL {{ {body} }}", *query[index:]]))


def call_twice(query: Query) -> Iterator[Twin]:
    """What a subquery counts, sorts or has seen must start anew for each row."""
    if not writes(query):
        body, columns = text(spelled(query), " "), ", ".join(scope_after(query))
        twice = f"UNWIND [1, 2] AS x1\nCALL {{ WITH x1 {body} }}\nRETURN {columns}"
        yield Twin(twice, f"{text(query)}\nUNION ALL\n{text(query)}", keeps_order=False)


def match_in_expression(query: Query) -> Iterator[Twin]:
    full = spelled(query)
    for index, match in clauses_of(full, Match):
        names = new_names(full, index)
        if match.optional:
            continue
        if scope_after(full[:index]):
            yield instead(full, index, f"WITH * WHERE EXISTS {{ {match} }}", match)
        if len(names) == 1:
            yield instead(
                full, index, f"UNWIND COLLECT {{ {match} RETURN {names[0]} }} AS {names[0]}"
            )
        if set(re.findall(r"\w+", text(full[index + 1 :]))).isdisjoint(names):
            yield instead(full, index, f"UNWIND range(1, COUNT {{ {match} }}) AS x1")


def _adds_rows(query: Query, index: int) -> bool:
    """A MERGE passes on a row for each match, which a later clause would miss."""
    return str(query[index]).startswith("MERGE") and index + 1 < len(query)


def write_in_foreach(query: Query) -> Iterator[Twin]:
    for index, write in clauses_of(query, Write):
        later = text([*spelled(query)[index + 1 :], " "])
        needed = write.action.type == "make" and MADE in re.findall(r"\w+", later)
        if not needed and not _adds_rows(query, index):
            yield instead(query, index, f"FOREACH (x IN [1] | {write})")


def write_in_call(style: str) -> Twins:
    def twins(query: Query) -> Iterator[Twin]:
        for index, write in clauses_of(query, Write):
            returns = write.action.type == "make" and index + 1 < len(query)
            if returns or not _adds_rows(query, index):
                body = f"{write}{f' RETURN {MADE}' * returns}"
                yield instead(query, index, call(style, imports(query, index), body))

    return twins
