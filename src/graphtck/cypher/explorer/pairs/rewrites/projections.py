"""Projections and expressions against their unfolded forms."""

from collections.abc import Iterator
from dataclasses import replace

from graphtck.cypher import notation
from graphtck.cypher.explorer.pairs.forms import Way
from graphtck.cypher.explorer.pairs.graphs import VALUES
from graphtck.cypher.explorer.pairs.meaning import (
    column_keys,
    is_sorted,
    passed,
    scope_after,
    spelled,
    writes,
)
from graphtck.cypher.explorer.pairs.rewrites.clauses import WITH_IMPORTS, call
from graphtck.cypher.explorer.pairs.rewrites.twins import (
    Twin,
    Twins,
    clauses_of,
    instead,
    packed,
    unordered,
    unpacked,
)
from graphtck.cypher.explorer.pairs.tree import (
    Expression,
    Item,
    Literal,
    Projection,
    Property,
    Query,
    Term,
    Variable,
    edits,
    find,
    spliced,
    swapped,
    text,
)


def restate(way: Way) -> Twins:
    """Says one expression or write as its form declares under that name."""

    def other(part: object) -> Iterator[Term]:
        if isinstance(part, Term) and way in part.form.twins:
            yield replace(part, form=replace(part.form, text=part.form.twins[way]))

    def twins(query: Query) -> Iterator[Twin]:
        texts = map(text, edits(query, other))
        # One clause may not hold both spellings of labels.
        return (Twin(new) for new in texts if way is not Way.LABEL_LOGIC or ":A:B" not in new)

    return twins


def parameter(query: Query) -> Iterator[Twin]:
    for literal in find(query, Literal):
        if literal.type in VALUES:
            new = swapped(query, literal, Literal("$x", ""))
            yield Twin(text(new), parameters={"x": notation.parse(literal.text)})


def spell_star(query: Query) -> Iterator[Twin]:
    if (full := spelled(query)) != query:
        yield Twin(text(full))


def _stages(query: Query) -> Iterator[tuple[Query, int, Projection, Projection]]:
    """Each projection as two: one that makes its columns, and one that sorts, cuts and filters."""
    full = spelled(query)
    for index, clause in clauses_of(full, Projection):
        if (keys := column_keys(clause)) is not None:
            columns = passed(scope_after(full[: index + 1]))
            rest = replace(clause, items=columns, distinct=False, order=keys)
            yield full, index, Projection(clause.items, distinct=clause.distinct), rest


def in_stages(query: Query) -> Iterator[Twin]:
    for full, index, columns, rest in _stages(query):
        yield instead(full, index, columns, rest)


def distinct_as_grouping(query: Query) -> Iterator[Twin]:
    for full, index, columns, rest in _stages(query):
        if columns.distinct and not columns.aggregates:
            yield instead(full, index, f"{Projection(columns.items)}, count(*) AS x1", rest)
        elif sum(item.aggregates for item in columns.items) == 1:
            *keys, last = columns.items
            if isinstance(value := last.value, Term) and "(DISTINCT #" in value.form.text:
                once = Projection((*keys, Item(value.operands[0], "x1")), distinct=True)
                form = replace(value.form, text=value.form.text.replace("DISTINCT ", ""))
                total = Item(Term(form, (Variable("x1", ""),)), last.name)
                yield instead(full, index, once, replace(rest, items=(*rest.items[:-1], total)))


def distinct_as_union(query: Query) -> Iterator[Twin]:
    last = query[-1]
    if isinstance(last, Projection) and last.distinct and not last.order and not writes(query):
        every = text([*query[:-1], replace(last, distinct=False)])
        yield Twin(f"{every}\nUNION\n{every}")


def slice_of_sorted(query: Query) -> Iterator[Twin]:
    for index, clause in clauses_of(query, Projection):
        if clause.cuts:
            scope, start = scope_after(query[: index + 1]), clause.skip or 0
            end = "" if clause.limit is None else start + clause.limit
            everything = replace(clause, skip=None, limit=None, where=None)
            rows = unpacked(scope, part=f"[{start}..{end}]")
            cut = f"WITH collect({packed(scope)}) AS rows\n{rows}"
            rest = Projection(passed(scope), where=clause.where)
            yield unordered(instead(query, index, everything, cut, rest))


def count_a_cut(query: Query) -> Iterator[Twin]:
    """Without a sort it is open which rows SKIP and LIMIT keep, but not how many."""
    *opening, last = query
    if not isinstance(last, Projection):
        return
    for skip, limit in ((None, 1), (None, 3), (1, 2), (2, None)):
        start = skip or 0
        most = f" WHEN x1 > {start + limit} THEN {limit}" if limit else ""
        kept = f"CASE WHEN x1 < {start} THEN 0{most} ELSE x1 - {start} END"
        whole = replace(last, order=(), skip=None, limit=None)
        yield Twin(
            text([*opening, whole, "WITH count(*) AS x1", f"RETURN {kept} AS v"]),
            text([*opening, replace(whole, skip=skip, limit=limit), "RETURN count(*) AS v"]),
            keeps_order=False,
        )
        ones = Projection((Item(Literal("1", "int"), "v"),))
        yield Twin(
            text([*opening, "WITH count(*) AS x1", f"UNWIND range(1, {kept}) AS x2", ones]),
            text([*opening, replace(ones, skip=skip, limit=limit)]),
            keeps_order=False,
        )


def sort_backwards(query: Query) -> Iterator[Twin]:
    last = query[-1]
    if isinstance(last, Projection) and is_sorted(query):
        forwards = replace(last, skip=None, limit=None)
        keys = tuple(replace(key, descending=not key.descending) for key in last.order)
        rows = f"collect([{', '.join(scope_after(query))}])"
        yield Twin(
            text([*query[:-1], replace(forwards, order=keys), f"RETURN reverse({rows}) AS rows"]),
            text([*query[:-1], forwards, f"RETURN {rows} AS rows"]),
        )


def _computed_earlier(query: Query) -> Iterator[tuple[Query, int, Expression, Projection]]:
    """Each value of a projection, with the projection that reads it from `x1` instead."""
    full = spelled(query)
    for index, clause in clauses_of(full, Projection):
        keys = column_keys(clause)
        for place, item in enumerate(clause.items if scope_after(full[:index]) else ()):
            value, new = item.value, Variable("x1", "")
            if item.aggregates and isinstance(value, Term) and value.operands:
                moved = Item(replace(value, operands=(new,)), item.name)
                value = value.operands[0]
            elif isinstance(value, Property | Term) and not item.aggregates:
                moved = Item(new, item.name)
            else:
                continue
            items = spliced(clause.items, place, moved)
            yield full, index, value, replace(clause, items=items, order=keys or clause.order)


def value_in_with(query: Query) -> Iterator[Twin]:
    for full, index, value, rest in _computed_earlier(query):
        items = (*passed(scope_after(full[:index])), Item(value, "x1"))
        yield instead(full, index, Projection(items), rest)


def value_in_call(query: Query) -> Iterator[Twin]:
    for full, index, value, rest in _computed_earlier(query):
        names = list(dict.fromkeys(variable.name for variable in find(value, Variable)))
        yield instead(full, index, call(WITH_IMPORTS, names, f"RETURN {value} AS x1"), rest)
