"""The same query, on a graph that has an index of a property that the query tests."""

from collections.abc import Iterator

from graphtck.cypher.explorer.pairs.rewrites.twins import Twin, Twins
from graphtck.cypher.explorer.pairs.tree import Link, Match, Node, Property, Query, find, text


def add(kind: type[Node | Link], *statements: str, keys: tuple[str, ...] = ()) -> Twins:
    """`{name}` is a label or a type, `{key}` the property, and `{other}` another one.

    If `keys` are given, no other property is indexed.
    """

    def twins(query: Query) -> Iterator[Twin]:
        for name, key in dict.fromkeys(_tested(query, kind)):
            if not keys or key in keys:
                words = {"name": name, "key": key, "other": "j" if key == "id" else "id"}
                schema = tuple(statement.format(**words) for statement in statements)
                for early in (False, True):
                    yield Twin(text(query), schema=schema, schema_before_data=early)

    return twins


def _tested(query: Query, kind: type[Node | Link]) -> Iterator[tuple[str, str]]:
    for match in find(query, Match):
        for element in find(match, kind):
            keys = [entry.key for entry in element.entries]
            keys += [p.key for p in find(match.where, Property) if p.owner.name == element.name]
            names = element.labels if isinstance(element, Node) else element.types
            yield from ((name, key) for name in names for key in keys)
