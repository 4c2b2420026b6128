"""Small random graphs, with loops, parallel relationships and missing properties."""

from random import Random

from graphtck.cypher.explorer import schema
from graphtck.cypher.explorer.pieces import Part, Piece, fixed, joined, optional

IDS = Piece((), name="id")
"""Removing this piece removes every `id` property."""


def random_graph(random: Random) -> Piece:
    """The patterns of one CREATE clause."""
    # Most graphs hold no date, so that an engine without dates can still be explored.
    keys = [key for key in schema.PROPERTIES if key != "d" or random.random() < 0.25]
    names = [f"n{number}" for number in range(random.randint(4, 6))]
    patterns = []
    for number, name in enumerate(names):
        labels = [optional(f":{label}") for label in schema.LABELS if random.random() < 0.5]
        parts: tuple[Part, ...] = (
            f"({name}",
            *labels,
            _properties(random, number, keys, 0.75),
            ")",
        )
        patterns.append(Piece(parts, optional=True, name=name))
    for number in range(random.randint(5, 8)):
        start, end = random.choice(names), random.choice(names)
        opening = f"({start})-[:{random.choice(schema.RELATIONSHIP_TYPES)}"
        parts = (opening, _properties(random, number, keys, 0.5), f"]->({end})")
        patterns.append(Piece(parts, optional=True, needs=(start, end)))
    return joined(",\n       ", patterns)


def creation(graph: Piece) -> str:
    """The query that creates `graph`, or no text for an empty one."""
    patterns = str(graph).replace(" {})", ")").replace(" {}]", "]")
    return f"CREATE {patterns}" if patterns else ""


def _properties(random: Random, id: int, keys: list[str], share: float) -> Piece:
    entries = [Piece((f"id: {id}",), needs=(IDS.name,))]
    for key in keys:
        if random.random() < share:
            value = random.choice(schema.LITERALS[schema.PROPERTIES[key]])
            entries.append(optional(f"{key}: {value}"))
    return fixed(" {", joined(", ", entries), "}")
