"""What a query's variables hold, and whether the language fixes its answer.

Beside the types of values there are `anchor`, a node that is never null, `bag`, a list whose order
is open, and `gone`, an element that may have been deleted.
"""

from collections.abc import Iterator
from dataclasses import replace

from graphtck.cypher.explorer.pairs.tree import (
    MADE,
    Clause,
    Item,
    Key,
    Match,
    Projection,
    Property,
    Query,
    Unwind,
    Variable,
    Write,
    find,
)

Scope = dict[str, str]
"""The type of each variable."""

SCALARS = ("int", "str", "float", "bool")
ELEMENTS = ("anchor", "node", "rel")
_NO_KEYS = {"bag", "gone", "mixed"}
"""Types that nothing may be grouped by. Which of `1` and `1.0` stands for both is open."""


def fits(actual: str | None, wanted: str) -> bool:
    return actual == wanted or (actual, wanted) == ("anchor", "node")


def scope_after(clauses: Query) -> Scope:
    scope: Scope = {}
    for clause in clauses:
        scope = _next_scope(scope, clause)
    return scope


def _next_scope(scope: Scope, clause: Clause) -> Scope:
    match clause:
        case Match():
            return scope | {name: type for name, type in _declared(clause) if name not in scope}
        case Unwind():
            return scope | {clause.name: "int"}
        case Projection():
            kept = scope if clause.star else {}
            return kept | {i.name: scope.get(str(i.value), i.value.type) for i in clause.items}
        case Write() if clause.action.type == "delete":
            return {n: "gone" if t in (*ELEMENTS, "path") else t for n, t in scope.items()}
        case Write():
            return scope | ({MADE: "anchor"} if clause.action.type == "make" else {})


def _declared(clause: Match) -> Iterator[tuple[str, str]]:
    for pattern in clause.patterns:
        names = [
            *((node.name, "node" if clause.optional else "anchor") for node in pattern.nodes),
            *((link.name, "rel") for link in pattern.links),
            (pattern.name, "path"),
        ]
        yield from (pair for pair in names if pair[0])


def new_names(query: Query, index: int) -> list[str]:
    """The variables that the clause at `index` brings into scope."""
    before = scope_after(query[:index])
    return [name for name in _next_scope(before, query[index]) if name not in before]


def imports(query: Query, index: int) -> list[str]:
    """The earlier variables that the clause at `index` reads."""
    clause = query[index]
    used = {variable.name for variable in find(clause, Variable)}
    used.update(dict(_declared(clause)) if isinstance(clause, Match) else ())
    return [name for name in scope_after(query[:index]) if name in used]


def passed(scope: Scope) -> tuple[Item, ...]:
    return tuple(Item(Variable(name, type), name) for name, type in scope.items())


def spelled(query: Query) -> Query:
    """With each `*` written out, so that a variable which a rewrite adds changes nothing."""
    return tuple(
        replace(clause, star=False, items=passed(scope_after(query[:index])) + clause.items)
        if isinstance(clause, Projection) and clause.star
        else clause
        for index, clause in enumerate(query)
    )


def writes(query: Query) -> bool:
    return any(isinstance(clause, Write) for clause in query)


def makes(clause: Clause) -> bool:
    """Whether it may add elements to the graph. Those have no `id`."""
    return isinstance(clause, Write) and clause.action.type in ("make", "link")


def is_row_by_row(query: Query, start: int) -> bool:
    """Whether it only reads, and from `start` on treats each row without regard to the others."""
    return not writes(query) and not any(
        isinstance(c, Projection) and (c.distinct or c.aggregates or c.cuts or c.order)
        for c in query[start:]
    )


def is_sorted(query: Query) -> bool:
    """Whether it ends in a sort under which only equal rows tie."""
    last = query[-1]
    if not isinstance(last, Projection) or not last.order:
        return False
    keys = {str(key.value) for key in last.order}
    keys |= {item.name for item in last.items if str(item.value) in keys}
    # What a query makes has no `id`.
    by_id = () if writes(query) else ELEMENTS
    return all(
        f"{name}.id" in keys if type in by_id else type in SCALARS and name in keys
        for name, type in scope_after(query).items()
    )


def column_keys(projection: Projection) -> tuple[Key, ...] | None:
    """Its sort keys, as read from its own columns. None if one is not among them."""
    columns = {str(item.value): Variable(item.name, item.value.type) for item in projection.items}
    keys = tuple(replace(k, value=columns.get(str(k.value), k.value)) for k in projection.order)
    names = {item.name for item in projection.items}
    return keys if all(variable.name in names for variable in find(keys, Variable)) else None


def is_well_defined(query: Query) -> bool:
    """Whether it is valid, and has one right answer. Shrinking keeps only such queries."""
    scope: Scope = {}
    for index, clause in enumerate(query):
        after = _next_scope(scope, clause)
        follows_write = index > 0 and isinstance(query[index - 1], Write)
        match clause:
            case Match():
                valid = not follows_write and _is_valid_match(clause, scope, after)
            case Unwind():
                valid = not follows_write and _reads(clause.source, scope)
            case Projection():
                valid = _is_valid_projection(query[: index + 1], clause, scope, after)
            case Write():
                remakes = clause.action.type == "make" and MADE in scope
                valid = _reads(clause, scope) and not remakes
        if not valid:
            return False
        scope = after
    last = query[-1] if query else None
    if isinstance(last, Projection):
        return last.where is None and "gone" not in scope.values()
    return isinstance(last, Write)


def _reads(tree: object, scope: Scope) -> bool:
    return all(fits(scope.get(v.name), v.type) for v in find(tree, Variable))


def _is_valid_match(clause: Match, before: Scope, after: Scope) -> bool:
    links = [link.name for pattern in clause.patterns for link in pattern.links if link.name]
    return (
        bool(clause.patterns)
        and len(links) == len(set(links))
        and all(pattern.links or not pattern.name for pattern in clause.patterns)
        and all(before.get(name) != "gone" for name, _ in _declared(clause))
        and _reads(clause.patterns, before)
        and _reads(clause.where, after)
    )


def _is_valid_projection(query: Query, clause: Projection, before: Scope, after: Scope) -> bool:
    groups = clause.distinct or clause.aggregates
    keys = [after[item.name] for item in clause.items if clause.distinct or not item.aggregates]
    keys += before.values() if clause.star else []
    order = column_keys(replace(clause, items=passed(before) * clause.star + clause.items))
    return (
        bool(before if clause.star else clause.items)
        and not (groups and _NO_KEYS.intersection(keys))
        and not (clause.star and clause.aggregates)
        and all(isinstance(key.value, Variable | Property) for key in clause.order)
        and (order is not None or not groups)
        and _reads(clause.order, before | after)
        and _reads(clause.items, before)
        and _reads(clause.where, after)
        and (not clause.cuts or is_sorted(query))
    )
