"""Every two things that one pattern can have, and patterns that have many at once."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from random import Random

from cypher5_cases import Case, Feature

from combinations.choices import pick
from combinations.graphs import SMALL
from combinations.trials import Draft, best, cover, unique

# Each slot of a pattern, and what it may hold.
_SLOTS = {
    "place": {
        "OPTIONAL MATCH": "OPTIONAL MATCH {match} RETURN {columns}",
        "a predicate": "WITH * WHERE «;NOT »{predicate} RETURN {bound}",
        "EXISTS": "RETURN {bound}, EXISTS {{ «{match};MATCH {match} RETURN b» }} AS found",
        "a comprehension": "RETURN {bound}, [{match} | b.k] AS ks",
        "MERGE": "MERGE {match} RETURN {columns}",
    },
    "bound": {
        "a bound start": "MATCH (a)",
        "a bound end": "MATCH (b)",
        "two bound ends": "MATCH «(a:A), (b:B);(a)-->(b);(a:B), (b)»",
        "a bound relationship": "MATCH ()-[r«:T; {w: 1};»]->()",
    },
    "direction": {"an incoming hop": "<-[{}]-", "an undirected hop": "-[{}]-"},
    "type": {"a type": ":«T;T;U»", "two types": ":«T|U;U|V;V|T»"},
    "length": {
        "any length": "*",
        "an exact length": "*«1;2;3»",
        "length zero": "*0..«1;2»",
        "a least length": "*«2;3»..",
        "a greatest length": "*..«2;3»",
        "a range of lengths": "*«1..2;2..3;2..2»",
    },
    "properties": {"properties on the hop": " {w: «1;1;2»}"},
    "start": {"a label at the start": ":«A;B»", "properties at the start": " {v: «1;2;3»}"},
    "end": {
        "a label at the end": ":«A;B»",
        "two labels": ":«A:B;B:A»",
        "properties at the end": " {v: «1;2;3»}",
        "two properties": " «{v: 2, s: 'ba'};{s: 'ba', v: 3};{v: 1, s: 'aba'};{s: 'ab', v: 2}»",
    },
    "name": {"a named path": "p = "},
    "more": {
        "a second hop": "«-->;<--;-[:T]-»(c)",
        "a way back": "«-->;--;-[*..2]->»(a)",
        "a second pattern": ", «(b)-->(c);(c)-[:T]->(b);(a)-->(c);(c:A)-[:U]->()»",
    },
    "where": {"WHERE": " WHERE «b.v > 1;a.v <> b.v;a.v <= 2;a.v < b.v;b:A»"},
}
_OPTIONS = [(slot, name) for slot, options in _SLOTS.items() for name in options]


def _draft(chosen: dict[str, str], random: Random) -> Draft:
    parts = {slot: pick(_SLOTS[slot].get(chosen.get(slot), ""), random) for slot in _SLOTS}
    place, before = parts["place"] or "MATCH {match} RETURN {columns}", parts["bound"]
    if chosen.get("place") and not before:
        before = "MATCH (a)"
    if chosen.get("place") == "MERGE":
        parts["type"] = parts["type"] or ":T"
    link = "r" * ("[r" in before) + parts["type"] + parts["length"] + parts["properties"]
    hop = (parts["direction"] or "-[{}]->").format(link.strip()).replace("[]", "")
    pattern = f"{parts['name']}(a{parts['start']}){hop}(b{parts['end']}){parts['more']}"
    columns = ["a.k", "b.k", *["c.k"] * ("(c" in pattern), *["length(p)"] * bool(parts["name"])]
    if random.random() < 0.4:
        columns = ["a.k", "count(*)", *(f"sum({column})" for column in columns[1:])]
    # A predicate may not introduce a variable.
    predicate = pattern
    for name in "abc":
        if f"({name}" not in before:
            predicate = predicate.replace(f"({name}", "(").replace("( ", "(")
    bound = ", ".join(f"{name}.k" for name in "ab" if f"({name}" in before) or "r.w"
    match = pattern + parts["where"]
    text = place.format(
        match=match, predicate=predicate + parts["where"], bound=bound, columns=", ".join(columns)
    )
    draft = Draft.of("", f"{before} {text}".strip(), random.choice(SMALL))
    return Draft(", ".join(chosen.values()), draft.clauses, draft.graph, [[int(bool(before))]])


def _pairs() -> Iterator[Case]:
    for (slot, first), (other, second) in combinations(_OPTIONS, 2):
        if slot != other:
            title = f"A pattern with {first} and {second}"
            yield from best(title, partial(_draft, {slot: first, other: second}))


def _crowded(random: Random) -> Draft:
    slots = random.sample(list(_SLOTS), random.randint(3, 6))
    return _draft({s: random.choice(list(_SLOTS[s])) for s in _SLOTS if s in slots}, random)


FEATURES = {
    "patterns/Pairs": Feature("Two things in one pattern", unique(_pairs())),
    "patterns/Several": Feature("Several things in one", cover("patterns", _crowded, 500, 110)),
}
