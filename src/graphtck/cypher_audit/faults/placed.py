"""Faults of expressions, aggregates and newer patterns again, each confined to one place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from operator import methodcaller

from graphtck.cypher_audit.faults.area import CHAIN
from graphtck.cypher_audit.faults.confined import narrowed, shares_a_clause
from graphtck.cypher_audit.planting import Fault
from graphtck.engine.executor import Runtime

# Each fault that mistakes null, with a test that it turns from true to false.
_OF_NULL = {
    "operator/equal-never-null": "(null = 1) IS NULL",
    "operator/less-never-null": "(null < 1) IS NULL",
    "operator/in-never-null": "(null IN [1]) IS NULL",
    "operator/contains-never-null": "(null CONTAINS 'a') IS NULL",
    "operator/not-null-is-true": "(NOT null) IS NULL",
    "expression/case-takes-null": "CASE WHEN null THEN 1 END IS NULL",
    "expression/case-null-falls-through": "CASE WHEN true THEN null ELSE 1 END IS NULL",
    "expression/comprehension-drops-null": "size([x IN [1] | null]) > 0",
    "expression/any-never-unknown": "any(x IN [null] WHERE x > 0) IS NULL",
    "expression/all-never-unknown": "all(x IN [null] WHERE x > 0) IS NULL",
}
_PLACES_OF_A_TEST = {
    "aggregate count": "RETURN count(nullIf({}, false))",
    "aggregate sum": "RETURN sum(toInteger({}))",
    "OPTIONAL MATCH": "OPTIONAL MATCH (n:B) WHERE {} RETURN n.id",
    "UNWIND": "UNWIND [{}] AS v RETURN v",
    "NOT": "RETURN NOT ({})",
    "list comprehension": "RETURN [i IN [1] WHERE {}]",
    "pattern comprehension": "RETURN [()-[:U]->() WHERE {} | 1]",
    "EXISTS { }": "RETURN EXISTS {{ () WHERE {} }}",
}
_OF_GROUPS = (
    *("count-counts-null", "distinct-counts-null", "collect-keeps-null", "sum-meets-null"),
    *("collect-distinct-keeps-null", "sum-truncates", "avg-counts-null", "avg-truncates"),
    *("max-meets-null", "min-meets-null", "stdev-counts-null"),
)
_OF_NOTHING = ("count", "count-star", "collect", "sum", "avg", "min", "max")
_OF_NEWER_PATTERNS = (
    *("labels/or-is-first-in-pattern", "labels/not-needs-a-label-in-pattern"),
    "labels/not-ignored-in-type",
    *("labels/node-where-ignored", "labels/relationship-where-ignored", "quantified/where-ignored"),
    *("quantified/path-zero-is-one", "quantified/path-lower-ignored", "quantified/label-ignored"),
    *("quantified/relationship-upper-one-more", "quantified/relationship-where-ignored"),
)
_PLACES_OF_A_MATCH = {
    "OPTIONAL MATCH": "OPTIONAL {} RETURN count(*)",
    "CALL { }": "CALL {{ {} RETURN count(*) AS c }} RETURN c",
    "COUNT { }": "RETURN COUNT {{ {} }}",
    "EXISTS { }": "RETURN [i IN range(0, 30) WHERE EXISTS {{ {} WITH count(*) AS c WHERE c = i }}]",
}
_AT_A_HUB = (
    *("match/type-ignored", "match/first-type-only", "match/direction-ignored"),
    *("match/incoming-is-outgoing", "match/undirected-is-outgoing", "match/loop-twice"),
    *("match/loop-missed", "match/relationship-properties-ignored", "length/type-ignored"),
    *("merge/type-ignored", "merge/direction-ignored", "labels/not-ignored-in-type"),
)
_HUB_DEGREE = 64


def placed(faults: Iterable[Fault]) -> list[Fault]:
    by_id = {fault.id: fault for fault in faults}
    return [*_nulls(by_id), *_aggregates(by_id), *_patterns(by_id), *_at_a_hub(by_id)]


def _inside(fault: Fault, place: str, witness: list[str]) -> Fault:
    test = methodcaller("inside", place)
    return narrowed(fault, "inside", place, f"inside {place}", witness, test)


def _nulls(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    for id_, test in _OF_NULL.items():
        for place, form in _PLACES_OF_A_TEST.items():
            yield _inside(faults[id_], place, [CHAIN, form.format(test)])


def _aggregates(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    key = "grouping key"
    for fault in (faults[f"aggregate/{name}"] for name in _OF_GROUPS):
        witness, test = [f"{fault.statements[-1]}, 0 AS g"], partial(shares_a_clause, key)
        yield narrowed(fault, "together", key, f"in a clause with a {key}", witness, test)
    for name in (*_OF_GROUPS, *(f"{name}-of-nothing" for name in _OF_NOTHING)):
        fault = faults[f"aggregate/{name}"]
        yield _inside(fault, "CALL { }", [f"CALL {{ {fault.statements[-1]} }} RETURN v"])


def _patterns(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    for fault in map(faults.__getitem__, _OF_NEWER_PATTERNS):
        *setup, query = fault.statements
        for place, form in _PLACES_OF_A_MATCH.items():
            yield _inside(fault, place, [*setup, form.format(query.partition(" RETURN ")[0])])


def _has_a_hub(runtime: Runtime) -> bool:
    links = runtime.store.relationships.all
    if len(links) <= _HUB_DEGREE:
        return False
    return max(Counter(link.start.id for link in links).values()) > _HUB_DEGREE


def _at_a_hub(faults: Mapping[str, Fault]) -> Iterator[Fault]:
    hub = f"CREATE (h:Y) WITH h UNWIND range(0, {_HUB_DEGREE}) AS i CREATE (h)-[:Y]->(:Y)"
    for fault in map(faults.__getitem__, _AT_A_HUB):
        yield replace(
            fault,
            id=f"size/{fault.id.replace('/', '-')}/hub",
            summary=f"{fault.summary}, once over {_HUB_DEGREE} relationships leave one node",
            witness=[*fault.statements[:-1], hub, fault.statements[-1]],
            given=_has_a_hub,
        )
