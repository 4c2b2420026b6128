"""Faults in the patterns of Cypher 5: shortest paths, quantifiers and label expressions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import Any

from graphtck.cypher_audit.changes import any_labels, first_of, setting
from graphtck.cypher_audit.faults.area import CHAIN, Area, Real
from graphtck.cypher_audit.faults.patterns import (
    bounds,
    is_directed,
    is_matched,
    is_node,
    matches,
    where_afterwards,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site
from graphtck.cypher_audit.trees import Change
from graphtck.engine import syntax as ast
from graphtck.engine.executor import hops, shortest
from graphtck.engine.executor.runtime import Action, Row

SHORTEST, QUANTIFIED, LABELS = Area("shortest"), Area("quantified"), Area("labels")
_ROUTES = (
    "CREATE (a:A)-[:T]->({k: 1})-[:T]->(b:B), (a)-[:T]->({k: 2})-[:T]->(b), "
    "(a)-[:U]->({k: 3})-[:U]->({k: 4})-[:U]->(b), (b)-[:T]->(a)"
)
_FUNCTIONS = ("shortestPath", "allShortestPaths")
_SELECTORS = ("SHORTEST k", "ALL SHORTEST", "SHORTEST k GROUPS", "ANY path")
_QUANTIFIERS = ("quantified path", "quantified relationship")


def _choosing(new: Callable[[ast.Shortest], ast.Shortest | None]) -> Change:
    return lambda path: setattr(path, "shortest", new(path.shortest))


def _where_first(clause: ast.Match) -> None:
    path = clause.patterns[0]
    assert path.shortest
    path.shortest = replace(path.shortest, is_selector=False)


def _for_all_ends(right: Action, row: Row, clause: ast.Match) -> Iterable[Row]:
    path = clause.patterns[0]
    return islice(
        right(row), path.shortest.paths if path.shortest and not path.shortest.ties else None
    )


def _second_length(real: Real, *arguments: Any) -> Any:
    lengths = ([(list(trail), end) for trail, end in paths] for paths in real(*arguments))
    return map(iter, list(islice(filter(None, lengths), 2))[::-1])


def _in(*names: str) -> Callable[[Site], bool]:
    return lambda site: site.inside(*names)


def _link_in(*names: str) -> Callable[[Site], bool]:
    return lambda site: bool(site.node.length) and site.inside(*names)


_ONE, _ALL = "shortestPath((:A)-[*]->(:B))", "allShortestPaths((:A)-[*]->(:B))"
_WAYS: list[tuple[str, str, str, Rewrite | Replacement]] = [
    (
        "one-is-all",
        "shortestPath gives every shortest path",
        _ONE,
        Rewrite("shortestPath", _choosing(lambda old: replace(old, ties=True))),
    ),
    (
        "all-is-one",
        "allShortestPaths gives one path",
        _ALL,
        Rewrite("allShortestPaths", _choosing(lambda old: replace(old, ties=False))),
    ),
    (
        "all-takes-two-lengths",
        "allShortestPaths also gives the next longer paths",
        _ALL,
        Rewrite("allShortestPaths", _choosing(lambda old: replace(old, paths=2))),
    ),
    (
        "not-the-shortest",
        "A search finds a longer path first",
        _ONE,
        Replacement(shortest, "_by_length", _second_length),
    ),
    (
        "where-afterwards",
        "WHERE filters the shortest paths, where it should steer the search",
        f"{_ONE} WHERE length(p) > 2",
        Rewrite(
            "MATCH", where_afterwards, lambda s: s.node.where and s.holds.intersection(_FUNCTIONS)
        ),
    ),
    (
        "selector-after-where",
        "A selector chooses among the paths that the WHERE of its MATCH keeps",
        "SHORTEST 1 (:A)-->+(:B) WHERE length(p) > 2",
        Rewrite(
            ast.Match, _where_first, lambda s: s.node.where and s.holds.intersection(_SELECTORS)
        ),
    ),
    (
        "k-is-one",
        "SHORTEST k gives one path",
        "SHORTEST 2 (:A)-->+(:B)",
        Rewrite("SHORTEST k", _choosing(lambda old: replace(old, paths=1))),
    ),
    (
        "k-one-more",
        "SHORTEST k gives one path too many",
        "SHORTEST 2 (:A)-->+(:B)",
        Rewrite("SHORTEST k", _choosing(lambda old: replace(old, paths=old.paths + 1))),
    ),
    (
        "k-is-groups",
        "SHORTEST k is taken for SHORTEST k GROUPS",
        "SHORTEST 2 (:A)-->+(:B)",
        Rewrite("SHORTEST k", _choosing(lambda old: replace(old, ties=True))),
    ),
    (
        "groups-ignored",
        "GROUPS is ignored",
        "SHORTEST 2 GROUPS (:A)-->+(:B)",
        Rewrite("SHORTEST k GROUPS", _choosing(lambda old: replace(old, ties=False))),
    ),
    (
        "one-group",
        "SHORTEST k GROUPS gives one group",
        "SHORTEST 2 GROUPS (:A)-->+(:B)",
        Rewrite("SHORTEST k GROUPS", _choosing(lambda old: replace(old, paths=1))),
    ),
    (
        "all-shortest-is-one",
        "ALL SHORTEST gives one path",
        "ALL SHORTEST (:A)-->+(:B)",
        Rewrite("ALL SHORTEST", _choosing(lambda old: replace(old, ties=False))),
    ),
    (
        "any-is-all",
        "ANY is ignored",
        "ANY (:A)-->{1,3}(:B)",
        Rewrite("ANY path", _choosing(lambda old: None)),
    ),
    (
        "any-k-is-one",
        "ANY k gives one path",
        "ANY 2 (:A)-->{1,3}(:B)",
        Rewrite("ANY path", _choosing(lambda old: replace(old, paths=1))),
    ),
]
for _name, _summary, _pattern, _how in _WAYS:
    _witness = [_ROUTES, f"MATCH p = {_pattern} RETURN length(p), count(*)"]
    SHORTEST.add(_name, _summary, _witness, _how)
for _construct, _pattern in (
    ("shortestPath", "shortestPath((:A)-[*]->(n)) WHERE n.k > 0"),
    ("SHORTEST k", "SHORTEST 1 (:A)-->+()"),
):
    SHORTEST.add(
        f"{_construct.split()[0].lower()}-for-all-ends",
        f"{_construct} chooses among all paths, and not for each two ends",
        [_ROUTES, f"MATCH p = {_pattern} RETURN count(*)"],
        matches(_for_all_ends),
        needs={_construct},
    )
for _word, _under, _form in (
    ("function", _FUNCTIONS, "allShortestPaths((:A)-[{}]->(:B))"),
    ("selector", _SELECTORS, "ALL SHORTEST (:A)-[{}]->(:B)"),
):
    for _name, _summary, _link, _change in (
        ("type-ignored", "ignores the type", ":U*", setting(labels=None)),
        ("direction-ignored", "ignores the direction", "*", setting(direction="both")),
        ("upper-ignored", "ignores the upper bound", "*..1", bounds(lambda a, _: (a, math.inf))),
        (
            "upper-one-less",
            "stops short of the upper bound",
            "*..2",
            bounds(lambda a, b: (a, b - 1)),
        ),
    ):
        SHORTEST.add(
            f"{_word}-{_name}",
            f"A shortest path by a {_word} {_summary}",
            [_ROUTES, f"MATCH p = {_form.format(_link)} RETURN length(p)"],
            Rewrite(ast.RelationshipPattern, _change, _link_in(*_under)),
        )
SHORTEST.add(
    "zero-missed",
    "A shortest path of length 0 is missed",
    [_ROUTES, "MATCH (a:A) MATCH p = shortestPath((a)-[*0..]->(a)) RETURN length(p)"],
    Replacement(
        vars(shortest),
        "trails",
        lambda real, start, moves, length, *more: (
            real(start, moves, length, *more) if length[0] else ()
        ),
    ),
)
SHORTEST.add(
    "inner-where-ignored",
    "A selector ignores a WHERE inside its pattern",
    [_ROUTES, "MATCH p = SHORTEST 1 (:A)-[r WHERE r:U]->+(:B) RETURN length(p)"],
    Rewrite("WHERE in a pattern", setting(where=None), _in(*_SELECTORS)),
)


def _lists_backward(real: Real, step: Any, *more: Any) -> Any:
    right, names = real(step, *more), ast.declared_names(step.link.path)

    def bind(row: Row, used: Any) -> Any:
        for _ in right(row, used):
            row.update({name: row[name][::-1] for name in names})
            yield

    return bind


for _construct in _QUANTIFIERS:
    _kind = _construct.split()[1]
    _repeated = "((x)-[:T]->(y))" if _kind == "path" else "-[:T]->"
    for _name, _summary, _quantifier, _new in (
        ("upper-one-more", "repeats once too often", "{1,2}", lambda a, b: (a, b + 1)),
        ("upper-one-less", "stops one short", "{1,2}", lambda a, b: (a, b - 1)),
        ("lower-ignored", "ignores its lower bound", "{2,3}", lambda a, b: (min(a, 1), b)),
        ("zero-is-one", "never repeats zero times", "*", lambda a, b: (a or 1, b)),
        (
            "plus-is-star",
            "takes + for *",
            "+",
            lambda a, b: (0, b) if (a, b) == (1, math.inf) else (a, b),
        ),
        (
            "exact-is-lower",
            "takes {n} for {n,}",
            "{2}",
            lambda a, b: (a, math.inf if a == b else b),
        ),
    ):
        QUANTIFIED.add(
            f"{_kind}-{_name}",
            f"A {_construct} {_summary}",
            [CHAIN, f"MATCH ({{id: 1}}){_repeated}{_quantifier}(b) RETURN b.id"],
            Rewrite(_construct, bounds(_new)),
        )
_INSIDE = _in(*_QUANTIFIERS)
_WAYS = [
    (
        "where-ignored",
        "ignores its WHERE",
        "((x)-->(y) WHERE y.k = 1)+",
        Rewrite("quantified path", setting(where=None), lambda site: site.node.where),
    ),
    (
        "relationship-where-ignored",
        "ignores the WHERE of its relationship",
        "-[r WHERE r.w = 1]->+",
        Rewrite("WHERE in a pattern", setting(where=None), _INSIDE),
    ),
    (
        "label-ignored",
        "ignores a label inside it",
        "((x)-->(y:A))+",
        Rewrite("label", setting(labels=None), _INSIDE),
    ),
    (
        "type-ignored",
        "ignores a type inside it",
        "-[:T]->+",
        Rewrite("relationship type", setting(labels=None), _INSIDE),
    ),
    (
        "properties-ignored",
        "ignores properties inside it",
        "-[{w: 1}]->+",
        Rewrite("properties in a pattern", setting(properties=None), _INSIDE),
    ),
    (
        "direction-ignored",
        "ignores a direction",
        "-->{2}",
        Rewrite("relationship", setting(direction="both"), lambda s: _INSIDE(s) and is_directed(s)),
    ),
]
for _name, _summary, _pattern, _how in _WAYS:
    _witness = [CHAIN, f"MATCH (:A){_pattern}() RETURN count(*)"]
    QUANTIFIED.add(_name, f"A quantified pattern {_summary}", _witness, _how)
QUANTIFIED.add(
    "lists-backward",
    "A variable inside a quantified pattern lists the last repeat first",
    [CHAIN, "MATCH ({id: 1})((x)-[:T]->()){2} RETURN [n IN x | n.id]"],
    Replacement(hops, "repetition", _lists_backward),
)
QUANTIFIED.add(
    "repeats-share-relationships",
    "Two repeats of a bounded pattern may use one relationship",
    [CHAIN, "MATCH ()-[:U]-{2}() RETURN count(*)"],
    Replacement(
        hops,
        "repetition",
        lambda real, step, body, *more: real(
            step,
            [each._replace(bind=lambda row, _, b=each.bind: b(row, set())) for each in body]
            if step.link.length[1] <= 4
            else body,
            *more,
        ),
    ),
)


def _in_a_predicate(site: Site) -> bool:
    return site.inside("label predicate")


def _of_a_node(site: Site) -> bool:
    owner = next(s for s in site.outward() if not isinstance(s.node, ast.Labels))
    return is_node(owner) and is_matched(site)


def _of_a_relationship(site: Site) -> bool:
    return is_matched(site) and not _of_a_node(site) and not _in_a_predicate(site)


for _name, _summary, _at, _labels, _change in (
    ("and-is-or", "& is taken for |", "label expression &", "A&B", setting(operator="|")),
    ("or-is-and", "| is taken for &", "label expression |", "A|B", setting(operator="&")),
    ("or-is-first", "| takes its first name", "label expression |", "A|B", first_of),
    ("not-ignored", "! is ignored", "label expression !", "!A", first_of),
    (
        "not-needs-a-label",
        "! misses a node without labels",
        "label expression !",
        "!A",
        lambda labels: ast.Labels(0, "&", [labels, ast.Labels(0, "%")]),
    ),
    ("wildcard-always", "% holds for a node without labels", "label expression %", "%", any_labels),
):
    for _place, _when, _form in (
        ("pattern", _of_a_node, "(n:{})"),
        ("predicate", _in_a_predicate, "(n) WHERE n:{}"),
    ):
        LABELS.add(
            f"{_name}-in-{_place}",
            f"In a {_place}, {_summary}",
            [CHAIN, f"MATCH {_form.format(_labels)} RETURN n.id"],
            Rewrite(_at, _change, _when),
        )
for _name, _summary, _pattern, _rewrite in (
    (
        "not-ignored-in-type",
        "! is ignored before a type",
        "(n)-[:!T]->()",
        Rewrite("label expression !", first_of, _of_a_relationship),
    ),
    (
        "dynamic-ignored",
        "A dynamic label is ignored",
        "(n:$('A'))",
        Rewrite("dynamic label", any_labels, _of_a_node),
    ),
    (
        "dynamic-type-ignored",
        "A dynamic type is ignored",
        "(n)-[:$('U')]->()",
        Rewrite("dynamic label", any_labels, _of_a_relationship),
    ),
    (
        "all-is-any",
        "A dynamic list of labels is taken for $any",
        "(n:$(['A', 'B']))",
        Rewrite("dynamic label", setting(operator="any"), is_matched),
    ),
    (
        "any-is-all",
        "$any is taken for $all",
        "(n:$any(['A', 'B']))",
        Rewrite("$any label", setting(operator="dynamic")),
    ),
    (
        "predicate-first-only",
        "The predicate n:A:B tests only A",
        "(n) WHERE n:A:B",
        Rewrite("several labels", first_of, _in_a_predicate),
    ),
    (
        "node-where-ignored",
        "A WHERE inside a node pattern is ignored",
        "(n WHERE n.k = 2)",
        Rewrite("WHERE in a pattern", setting(where=None), is_node),
    ),
    (
        "relationship-where-ignored",
        "A WHERE inside a relationship pattern is ignored",
        "(n)-[r WHERE r.w = 2]->()",
        Rewrite(ast.RelationshipPattern, setting(where=None), lambda site: site.node.where),
    ),
):
    LABELS.add(_name, _summary, [CHAIN, f"MATCH {_pattern} RETURN n.id"], _rewrite)
