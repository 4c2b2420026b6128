"""The commonest faults again, each confined to where one other construct is.

A suite can catch a fault and still miss it here, as an engine has a plan for each combination.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from operator import methodcaller

from graphtck.cypher_audit.faults.area import CHAIN
from graphtck.cypher_audit.faults.shortcuts import is_large
from graphtck.cypher_audit.planting import Fault, Site
from graphtck.cypher_audit.trees import read

# Each fault of a clause, with the options that its witness gives that clause.
_OF_PROJECTIONS = {
    "projection/distinct-ignored": ["DISTINCT"],
    "projection/order-ignored": ["ORDER BY"],
    "projection/desc-ignored": ["ORDER BY", "DESC"],
    "projection/skip-ignored": ["SKIP"],
    "projection/skip-one-more": ["SKIP"],
    "projection/limit-ignored": ["LIMIT"],
    "projection/limit-one-more": ["LIMIT"],
    "projection/limit-one-less": ["LIMIT"],
    "projection/where-ignored": ["WHERE"],
}
_STAR = "variable-length relationship"
_OF_PATTERNS = {
    "match/label-ignored": ["label"],
    "match/type-ignored": ["relationship type"],
    "match/direction-ignored": [],
    "match/incoming-is-outgoing": ["incoming relationship"],
    "match/undirected-is-outgoing": ["undirected relationship"],
    "match/properties-ignored": ["properties in a pattern"],
    "match/where-ignored": ["WHERE"],
    "length/upper-one-more": [_STAR],
    "length/upper-one-less": [_STAR],
    "length/lower-one-more": [_STAR],
    "optional/is-match": ["OPTIONAL MATCH"],
}
_OF_STATEMENTS = (
    *_OF_PROJECTIONS,
    *_OF_PATTERNS,
    "projection/order-first-key-only",
    "projection/with-is-distinct",
    "optional/match-is-optional",
    "optional/where-drops-rows",
    "aggregate/distinct-ignored",
    "aggregate/count-counts-null",
    "union/keeps-duplicates",
    "union/all-drops-duplicates",
    "unwind/drops-last",
    "merge/is-create",
    "merge/on-create-ignored",
    "merge/on-match-ignored",
    "write/add-replaces",
    "write/replace-adds",
)
_OF_CYPHER_5 = (
    "call/runs-once",
    "call/first-row-only",
    "call/is-optional",
    "foreach/drops-last",
    "subquery/count-at-most-one",
    "shortest/all-is-one",
)
# For each construct, clauses that hold it and give one row, to put before a witness.
_OPENINGS = {
    "OPTIONAL MATCH": "OPTIONAL MATCH (z:Y)",
    "UNWIND": "UNWIND [0] AS z",
    "WHERE": "WITH 0 AS z WHERE true",
    "ORDER BY": "WITH 0 AS z ORDER BY z",
    "grouping key": "WITH 0 AS z, count(*) AS zs",
    "DISTINCT": "WITH DISTINCT 0 AS z",
    "SKIP": "WITH 0 AS z SKIP 0",
    "LIMIT": "WITH 0 AS z LIMIT 1",
    "WITH *": "WITH 0 AS z WITH *",
    "CREATE": "CREATE (z:Y) WITH z",
    "MERGE": "MERGE (z:Y) WITH z",
    "SET": "CREATE (z:Y) SET z.k = 0 WITH z",
    "DELETE": "CREATE (z:Y) DELETE z WITH 0 AS z",
    _STAR: "OPTIONAL MATCH (z:Y)-[*]->()",
    "named path": "OPTIONAL MATCH z = (:Y)",
    "EXISTS { }": "WITH EXISTS { (:Y) } AS z",
    "pattern comprehension": "WITH [(:Y)-->() | 0] AS z",
}
_PROJECTION_OPTIONS = (
    *("WITH", "RETURN", "WITH *", "RETURN *", "grouping key"),
    *("DISTINCT", "ORDER BY", "DESC", "SKIP", "LIMIT", "WHERE"),
)
_PATTERN_OPTIONS = (
    *("OPTIONAL MATCH", "WHERE", "label", "relationship type", "properties in a pattern", _STAR),
    *("incoming relationship", "undirected relationship", "named path", "several patterns"),
)
_APART = [
    # The rows of a grouping are distinct already.
    ("projection/distinct-ignored", "grouping key"),
    # RETURN has no WHERE.
    ("projection/where-ignored", "RETURN"),
    ("projection/where-ignored", "RETURN *"),
    # A relationship has one direction.
    ("match/direction-ignored", "undirected relationship"),
    ("match/incoming-is-outgoing", "undirected relationship"),
    ("match/undirected-is-outgoing", "incoming relationship"),
    # A pattern in an expression is not optional, and a predicate has no WHERE.
    *(("optional/is-match", place) for place in ("pattern predicate", "pattern comprehension")),
    ("match/where-ignored", "pattern predicate"),
]
_PATTERN_PLACES = {
    "pattern predicate": "{pattern}",
    "pattern comprehension": "size([{pattern}{where} | 0]) > 0",
    "EXISTS { }": "EXISTS {{ {match} {pattern}{where} }}",
    "COUNT { }": "COUNT {{ {match} {pattern}{where} }} > 0",
    "COLLECT { }": "size(COLLECT {{ {match} {pattern}{where} RETURN 0 }}) > 0",
}


def confined(faults: Iterable[Fault]) -> list[Fault]:
    by_id = {fault.id: fault for fault in faults}
    return [*_together(by_id), *_inside(by_id), *_beside(by_id), *_on_a_large_graph(by_id)]


def _together(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    for own, options, witness in (
        (_OF_PROJECTIONS, _PROJECTION_OPTIONS, _projection),
        (_OF_PATTERNS, _PATTERN_OPTIONS, _match),
    ):
        for id_, needed in own.items():
            for other in options:
                if other not in needed and (id_, other) not in _APART:
                    where, statements = f"in a clause with {other}", witness({*needed, other})
                    test = partial(shares_a_clause, other)
                    yield narrowed(faults[id_], "together", other, where, statements, test)


def _inside(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    def inside(id_: str, place: str, statements: list[str]) -> Fault:
        test = methodcaller("inside", place)
        return narrowed(faults[id_], "inside", place, f"inside {place}", statements, test)

    for id_, needed in _OF_PATTERNS.items():
        for place, form in _PATTERN_PLACES.items():
            if (id_, place) not in _APART:
                test = form.format(**_parts(set(needed)))
                yield inside(id_, place, [CHAIN, f"MATCH (a), (b) WHERE {test} RETURN a.id, b.id"])
        graph, query = _match(set(needed))
        yield inside(id_, "CALL { }", [graph, f"CALL {{ {query} }} RETURN *"])
    for id_, needed in _OF_PROJECTIONS.items():
        (query,) = _projection({*needed, "WITH"})
        yield inside(id_, "CALL { }", [f"CALL {{ {query} }} RETURN *"])
        yield inside(id_, "COLLECT { }", [f"RETURN COLLECT {{ {query} }} AS v"])
        if "ORDER BY" not in needed:
            counted = query.removesuffix(" RETURN collect(x) AS v")
            yield inside(id_, "COUNT { }", [f"RETURN COUNT {{ {counted} RETURN x }} AS v"])


def _beside(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    for ids, partners in ((_OF_STATEMENTS, list(_OPENINGS)), (_OF_CYPHER_5, list(_OPENINGS)[:5])):
        for fault in map(faults.__getitem__, ids):
            *setup, last = fault.statements
            own = {key for rewrite in fault.rewrites for key in rewrite.keys}
            for other in (name for name in partners if name not in own):
                query = last if read(last).holds([other]) else f"{_OPENINGS[other]} {last}"
                yield narrowed(fault, "beside", other, f"beside {other}", [*setup, query])
            if not own & {"UNION", "UNION ALL"} and ids is _OF_STATEMENTS:
                query = f"{last} UNION ALL {last}"
                yield narrowed(fault, "beside", "UNION ALL", "beside UNION ALL", [*setup, query])


def _on_a_large_graph(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    for fault in map(faults.__getitem__, (*_OF_PATTERNS, *_OF_PROJECTIONS)):
        yield replace(
            fault,
            id=f"size/{fault.id.replace('/', '-')}",
            summary=f"{fault.summary}, on over 30 nodes",
            witness=["UNWIND range(0, 30) AS i CREATE (:Y)", *fault.statements],
            given=is_large,
        )


def narrowed(
    fault: Fault,
    area: str,
    other: str,
    where: str,
    witness: list[str],
    test: Callable[[Site], bool] | None = None,
) -> Fault:
    """The fault, in a statement that holds `other`, and at the sites that `test` accepts."""
    slug = "-".join(re.findall(r"\w+", other.replace("*", "star"))).lower()
    rewrites = [replace(r, when=partial(_both, r.when, test)) for r in fault.rewrites]
    return replace(
        fault,
        id=f"{area}/{fault.id.replace('/', '-')}/{slug}",
        summary=f"{fault.summary}, {where}",
        witness=witness,
        how=[*rewrites, *fault.replacements],
        needs={*fault.needs, other},
    )


def _both(
    first: Callable[[Site], object] | None, second: Callable[[Site], object] | None, site: Site
) -> bool:
    return all(test(site) for test in (first, second) if test)


def shares_a_clause(other: str, site: Site) -> bool:
    return other in site.clause.holds


def _projection(options: set[str]) -> list[str]:
    def option(name: str, text: str) -> str:
        return text if name in options else ""

    returns = bool(options & {"RETURN", "RETURN *"})
    words = [
        "UNWIND [3, 3, 1, 4, 2, 5] AS x",
        "RETURN" if returns else "WITH",
        option("DISTINCT", "DISTINCT"),
        ("*" if options & {"WITH *", "RETURN *"} else "x")
        + option("grouping key", ", count(*) AS n"),
        "ORDER BY x" if options & {"ORDER BY", "DESC"} else "",
        option("DESC", "DESC"),
        option("SKIP", "SKIP 1"),
        option("LIMIT", "LIMIT 4"),
        option("WHERE", "WHERE x <> 1"),
        "" if returns else "RETURN collect(x) AS v",
    ]
    return [" ".join(filter(None, words))]


def _parts(options: set[str]) -> dict[str, str]:
    def option(name: str, text: str) -> str:
        return text if name in options else ""

    node = f"(a{option('label', ':A')}{option('properties in a pattern', ' {k: 1}')})"
    link = f"-[{option('relationship type', ':T')}{option(_STAR, '*1..2')}]-"
    if "undirected relationship" not in options:
        link = f"<{link}" if "incoming relationship" in options else f"{link}>"
    more = option("several patterns", ", (c {id: 1})")
    return {
        "match": f"{option('OPTIONAL MATCH', 'OPTIONAL ')}MATCH",
        "pattern": f"{option('named path', 'p = ')}{node}{link}(b){more}",
        "where": option("WHERE", " WHERE b.id <> 2"),
    }


def _match(options: set[str]) -> list[str]:
    clause = "{match} {pattern}{where}".format(**_parts(options))
    return [CHAIN, f"MATCH (a) {clause} RETURN a.id AS i, b.id AS j"]
