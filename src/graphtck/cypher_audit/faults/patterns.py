"""Faults of MATCH and OPTIONAL MATCH, in plain openCypher."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from graphtck.cypher_audit.changes import first_of, setting, within
from graphtck.cypher_audit.faults.area import CHAIN, Area, Real, staged
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses, expression
from graphtck.cypher_audit.trees import Change
from graphtck.engine import planner
from graphtck.engine import syntax as ast
from graphtck.engine.executor import hops, matching, queries, search
from graphtck.engine.executor.runtime import Action, Compiler, Row, Stage
from graphtck.engine.executor.search import OPPOSITE
from graphtck.engine.records import NodeRecord, PathRecord

MATCH, OPTIONAL, LENGTH = Area("match"), Area("optional"), Area("length")
_STAR = "variable-length relationship"
_LOOP = "CREATE (a)-[:T]->(a)"
_TWICE = "CREATE (a:A)-[:T]->(b), (a)-[:T]->(b)"
_RING = "CREATE (a:A)-[:T]->()-[:T]->(a)"


def is_matched(site: Site) -> bool:
    """Whether it is in a pattern that is only looked for."""
    clause = site.clause
    merged = clause.parent is not None and isinstance(clause.parent.node, ast.Merge)
    return isinstance(clause.node, ast.Match) and not merged


def matched(*tests: Callable[[Site], object]) -> Callable[[Site], bool]:
    return lambda site: is_matched(site) and all(test(site) for test in tests)


def is_node(site: Site) -> bool:
    return isinstance(site.node, ast.NodePattern)


def is_directed(site: Site) -> bool:
    return bool(site.node.direction != "both")


def turned(link: ast.RelationshipPattern) -> None:
    link.direction = OPPOSITE[link.direction]


def bounds(new: Callable[[int, float], tuple[int, float]]) -> Change:
    return lambda link: setattr(link, "length", new(*link.length))


def _place(*places: int) -> Callable[[Site], bool]:
    """Whether a node pattern stands there, of 0 for the first, 1 for between, 2 for the last."""

    def test(site: Site) -> bool:
        assert site.parent
        nodes = site.parent.node.nodes
        return (0 if site.node is nodes[0] else 2 if site.node is nodes[-1] else 1) in places

    return test


def _first_entry(element: ast.NodePattern) -> None:
    if isinstance(element.properties, ast.MapLiteral):
        del element.properties.keys[1:], element.properties.values[1:]


def _each_pattern_alone(clause: ast.Match) -> list[ast.Clause]:
    *others, last = clause.patterns
    clause.patterns = [last]
    return [*(ast.Match(0, [path], optional=clause.optional) for path in others), clause]


def _joined_with_next(query: ast.Query) -> None:
    for branch in query.branches:
        for index in reversed(range(1, len(branch))):
            first, second = branch[index - 1 : index + 1]
            if not (isinstance(first, ast.Match) and isinstance(second, ast.Match)):
                continue
            if not (first.optional or second.optional or first.where):
                second.patterns[:0] = first.patterns
                del branch[index - 1]


def _no_cycle(path: ast.PathPattern) -> None:
    path.nodes[-1].variable = None


def where_afterwards(clause: ast.Match) -> list[ast.Clause]:
    after = clauses("WITH * WHERE $test", test=clause.where)
    clause.where = None
    return [clause, *after]


def _null_is_absent(real: Real, name: str, element: Any, labels: Any) -> list[ast.Expression]:
    either = "$it OR ($left IS NULL AND $right IS NULL)"
    return [
        expression(either, it=test, left=test.operands[0], right=test.operands[1])
        if isinstance(test, ast.Comparison) and test.position == element.position
        else test
        for test in real(name, element, labels)
    ]


def neighbours(wrong: Callable[[list[Any], NodeRecord, str], Iterable[Any]]) -> Replacement:
    """`wrong(right, node, direction)` gives the relationships at a node, each with its far end."""

    def made(real: Real, direction: str, types: Any) -> Any:
        around = real(direction, types)
        return lambda node: iter(wrong(list(around(node)), node, direction))

    return Replacement(search, "neighbours", made)


def matches(wrong: Callable[[Action, Row, ast.Match], Iterable[Row]]) -> Replacement:
    """`wrong(right, row, clause)` gives the matches for a row."""

    def made(real: Real, clause: ast.Match, compiler: Compiler) -> Any:
        right = real(clause, compiler)
        return lambda row: iter(wrong(right, row, clause))

    return Replacement(matching, "compile_match", made)


def _nodes_of(clause: ast.Match) -> list[str]:
    nodes = (node for path in clause.patterns for node in path.nodes)
    return list(dict.fromkeys(node.variable or planner.hidden_name(node) for node in nodes))


def _all_nodes_differ(right: Action, row: Row, clause: ast.Match) -> Iterator[Row]:
    names = _nodes_of(clause)
    return (found for found in right(row) if len({found[name] for name in names}) == len(names))


def once_for_its_nodes(right: Action, row: Row, clause: ast.Match) -> Iterable[Row]:
    names = _nodes_of(clause)
    return {tuple(found[name] for name in names): found for found in right(row)}.values()


def _null_is_unbound(real: Real, clause: ast.Match, compiler: Compiler) -> Any:
    right, names = real(clause, compiler), clause.bound.intersection(_nodes_of(clause))

    def find(row: Row) -> Any:
        nulls = {name for name in names if row[name] is None}
        if not nulls:
            return right(row)
        freed = ast.Match(0, clause.patterns, clause.where, bound=clause.bound - nulls)
        return real(freed, compiler)(row)

    return find


def _unbound_relationship(real: Real, hop: planner.Hop, known: set[str]) -> Any:
    step = real(hop, known)
    step.name_bound = False
    return step


def _reusing(real: Real, *arguments: Any) -> Any:
    bind = real(*arguments)
    return lambda row, used: bind(row, set())


def _backward_path(real: Real, step: planner.BuildPath) -> Any:
    right = real(step)

    def bind(row: Row, used: Any) -> Iterator[None]:
        for _ in right(row, used):
            path = row[step.name]
            row[step.name] = PathRecord(path.nodes()[-1], path.relationships[::-1])
            yield

    return bind


_LABELS_AS_ANY = setting(operator="|")
for _name, _summary, _pattern, _rewrite in (
    (
        "label-ignored",
        "A label is ignored",
        "(a:B)",
        Rewrite("label", setting(labels=None), is_matched),
    ),
    (
        "last-label-ignored",
        "The label of a path's last node is ignored",
        "(a)-->(:B)",
        Rewrite("label", setting(labels=None), matched(_place(2))),
    ),
    (
        "middle-label-ignored",
        "The label of a node inside a path is ignored",
        "(a)-->(:B)-->()",
        Rewrite("label", setting(labels=None), matched(_place(1))),
    ),
    (
        "first-label-only",
        "Of several labels only the first counts",
        "(a:A:B)",
        Rewrite("several labels", first_of, is_matched),
    ),
    (
        "any-label",
        "Of several labels any one will do",
        "(a:A:B)",
        Rewrite("several labels", _LABELS_AS_ANY, is_matched),
    ),
    (
        "type-ignored",
        "A relationship's type is ignored",
        "(a)-[:U]->()",
        Rewrite("relationship type", setting(labels=None), is_matched),
    ),
    (
        "first-type-only",
        "Of alternative types only the first counts",
        "(a)-[:U|T]->()",
        Rewrite("alternative types", first_of, is_matched),
    ),
    (
        "direction-ignored",
        "A direction is ignored",
        "(a)-[:U]->()",
        Rewrite("relationship", setting(direction="both"), matched(is_directed)),
    ),
    (
        "incoming-is-outgoing",
        "<-- is taken for -->",
        "(a)<-[:U]-()",
        Rewrite("incoming relationship", turned, is_matched),
    ),
    (
        "undirected-is-outgoing",
        "-- is taken for -->",
        "(a)-[:U]-()",
        Rewrite("undirected relationship", setting(direction="out"), is_matched),
    ),
    (
        "properties-ignored",
        "The properties of a node pattern are ignored",
        "(a {k: 2})",
        Rewrite("properties in a pattern", setting(properties=None), matched(is_node)),
    ),
    (
        "relationship-properties-ignored",
        "The properties of a relationship pattern are ignored",
        "(a)-[{w: 2}]->()",
        Rewrite(
            "properties in a pattern", setting(properties=None), matched(lambda s: not is_node(s))
        ),
    ),
    (
        "first-property-only",
        "Of a pattern's properties only the first counts",
        "(a {k: 1, id: 2})",
        Rewrite(
            "properties in a pattern",
            _first_entry,
            matched(lambda site: getattr(site.node.properties, "keys", [])[1:]),
        ),
    ),
    (
        "where-ignored",
        "The WHERE of a pattern is ignored",
        "(a) WHERE a.k = 2",
        Rewrite("WHERE", setting(where=None), is_matched),
    ),
    (
        "where-keeps-null",
        "The WHERE of a pattern keeps a match for which it is null",
        "(a) WHERE a.absent = 2",
        Rewrite("WHERE", within("where", "coalesce($it, true)"), is_matched),
    ),
    (
        "last-pattern-ignored",
        "A pattern whose variables are not used is ignored",
        "(a:B), (:A)",
        Rewrite("several patterns", lambda m: setattr(m, "patterns", m.patterns[:-1]), is_matched),
    ),
    (
        "patterns-share-relationships",
        "Two patterns of one MATCH may use one relationship",
        "(a)-[:U]->(), ()-[:U]->()",
        Rewrite("MATCH", _each_pattern_alone, lambda site: site.node.patterns[1:]),
    ),
    (
        "clauses-share-nothing",
        "Two MATCH clauses may not use one relationship",
        "(a)-[:U]->() MATCH ()-[:U]->()",
        Rewrite(ast.Query, _joined_with_next, lambda site: "relationship" in site.holds),
    ),
    (
        "cycle-not-closed",
        "A path need not end at its first node when it names it again",
        "(a)-->()-->(a)",
        Rewrite(
            ast.PathPattern,
            _no_cycle,
            matched(
                lambda site: site.node.links and site.node.nodes[0].variable,
                lambda site: site.node.nodes[0].variable == site.node.nodes[-1].variable,
            ),
        ),
    ),
):
    MATCH.add(_name, _summary, [CHAIN, f"MATCH {_pattern} RETURN a.id, count(*)"], _rewrite)

MATCH.add(
    "null-matches-absent",
    "{key: null} matches a record without the key",
    ["CREATE ()", "MATCH (n {k: null}) RETURN count(*)"],
    Replacement(planner, "_element_tests", _null_is_absent),
    needs={"properties in a pattern", "MATCH"},
)
MATCH.add(
    "relationship-used-twice",
    "A path may use one relationship twice",
    [CHAIN, "MATCH ()-[:U]-()-[:U]-() RETURN count(*)"],
    Replacement(hops, "single", _reusing),
)
MATCH.add(
    "nodes-must-differ",
    "Two node patterns never match one node",
    ["CREATE ()", "MATCH (a), (b) RETURN count(*)"],
    matches(_all_nodes_differ),
    needs={"several patterns", "MATCH"},
)
MATCH.add(
    "parallel-relationships-once",
    "Relationships between the same nodes match once",
    [_TWICE, "MATCH ()-->() RETURN count(*)"],
    neighbours(lambda right, *_: {other: (link, other) for link, other in right}.values()),
)
MATCH.add(
    "loop-twice",
    "A loop matches twice without a direction",
    [_LOOP, "MATCH ()--() RETURN count(*)"],
    neighbours(
        lambda right, node, way: (
            right + [each for each in right if each[1] is node and way == "both"]
        )
    ),
    needs={"undirected relationship"},
)
MATCH.add(
    "loop-missed",
    "A loop never matches",
    [_LOOP, "MATCH ()-->() RETURN count(*)"],
    neighbours(lambda right, node, _: [each for each in right if each[1] is not node]),
)
MATCH.add(
    "bound-relationship-free",
    "A relationship from an earlier clause is matched anew",
    [_TWICE, "MATCH ()-[r]->() MATCH ()-[r]->() RETURN count(*)"],
    Replacement(planner, "_oriented", _unbound_relationship),
)
MATCH.add(
    "null-is-unbound",
    "A node variable that is null matches any node",
    ["CREATE (), ()", "OPTIONAL MATCH (x:Absent) OPTIONAL MATCH (x), (y) RETURN count(*)"],
    Replacement(matching, "compile_match", _null_is_unbound),
    needs={"OPTIONAL MATCH"},
)
MATCH.add(
    "path-backward",
    "A named path runs from its last node to its first",
    [CHAIN, "MATCH p = ()-[:U]->() RETURN p"],
    Replacement(matching, "_build_path", _backward_path),
)
MATCH.add(
    "first-match-for-a-row",
    "A MATCH that starts from a bound node gives one match",
    [_TWICE, "MATCH (a:A) MATCH (a)-->() RETURN count(*)"],
    matches(
        lambda right, row, clause: islice(
            right(row), 1 if clause.bound.intersection(_nodes_of(clause)) else None
        )
    ),
    needs={"MATCH", "relationship"},
)


def _null_only_if_all_fail(right: Stage, rows: Iterable[Row], start: Row, clause: Any) -> list[Row]:
    names = {name for path in clause.patterns for name in ast.declared_names(path)} - clause.bound
    found = list(right(rows, start))
    return [row for row in found if any(row[name] is not None for name in names)] or found


def _nulls(wrong: Callable[[list[Row], Row], list[Row]]) -> Replacement:
    """`wrong(matches, row of nulls)` gives the rows of an OPTIONAL clause."""

    def made(real: Real, action: Action, names: Iterable[str]) -> Action:
        nulls = dict.fromkeys(names)
        return lambda row: wrong(list(action(row)), row | nulls)

    return Replacement(queries, "_or_nulls", made)


_U_OR_NOT = "MATCH (a:A) OPTIONAL MATCH (a)-[:U]->(b)"
_WAYS: list[tuple[str, str, str, Rewrite | Replacement]] = [
    (
        "is-match",
        "OPTIONAL MATCH is taken for MATCH",
        _U_OR_NOT,
        Rewrite("OPTIONAL MATCH", setting(optional=False)),
    ),
    (
        "match-is-optional",
        "A later MATCH is taken for OPTIONAL MATCH",
        "MATCH (a:A) MATCH (a)-[:U]->(b)",
        Rewrite("MATCH", setting(optional=True), lambda site: site.earlier),
    ),
    (
        "where-drops-rows",
        "The WHERE of an OPTIONAL MATCH drops rows",
        f"{_U_OR_NOT} WHERE b.k = 1",
        Rewrite("OPTIONAL MATCH", where_afterwards, lambda site: site.node.where),
    ),
    (
        "each-pattern-alone",
        "Each pattern of an OPTIONAL MATCH is optional by itself",
        f"{_U_OR_NOT}, (:Absent)",
        Rewrite("OPTIONAL MATCH", _each_pattern_alone, lambda site: site.node.patterns[1:]),
    ),
    (
        "always-a-null-row",
        "OPTIONAL MATCH gives its row of nulls even when it matches",
        _U_OR_NOT,
        _nulls(lambda found, nulls: [*found, nulls]),
    ),
    (
        "first-match-only",
        "OPTIONAL MATCH gives one match for a row",
        "MATCH (a:A) OPTIONAL MATCH (a)-->(b)",
        _nulls(lambda found, nulls: found[:1] or [nulls]),
    ),
    (
        "nulls-only-if-all-fail",
        "OPTIONAL MATCH keeps rows without a match only if no row has one",
        _U_OR_NOT,
        staged(ast.Match, _null_only_if_all_fail, lambda clause: clause.optional),
    ),
    (
        "row-from-nothing",
        "OPTIONAL MATCH gives a row when none enters it",
        "MATCH (a:Absent) OPTIONAL MATCH (b)",
        staged(
            ast.Match,
            lambda right, rows, start, clause: right(
                list(rows) or [dict.fromkeys(clause.bound) | start], start
            ),
            lambda clause: clause.optional,
        ),
    ),
]
for _name, _summary, _clauses, _how in _WAYS:
    OPTIONAL.add(
        _name,
        _summary,
        [CHAIN, f"{_clauses} RETURN a.id, b.id"],
        _how,
        needs={"OPTIONAL MATCH"} if isinstance(_how, Replacement) else (),
    )


def _trails(wrong: Callable[[Iterator[Any], NodeRecord], Iterable[Any]]) -> Replacement:
    return Replacement(vars(hops), "trails", lambda real, at, *more: wrong(real(at, *more), at))


def _no_node_twice(trails: Iterator[Any], start: NodeRecord) -> Iterator[Any]:
    for trail, end in trails:
        links = tuple(move for move in trail if not isinstance(move, dict))
        if len(nodes := PathRecord(start, links).nodes()) == len(set(nodes)):
            yield trail, end


def _each_end_once(trails: Iterator[Any], _: NodeRecord) -> Iterator[Any]:
    seen = set()
    for trail, end in trails:
        if end not in seen:
            seen.add(end)
            yield trail, end


def _list_backward(real: Real, step: planner.Hop, compiler: Compiler) -> Any:
    right, leftward = real(step, compiler), getattr(step.link, "direction", "") == "in"

    def bind(row: Row, used: Any) -> Iterator[None]:
        for _ in right(row, used):
            if leftward and step.name_needed and not step.path:
                row[step.name] = row[step.name][::-1]
            yield

    return bind


def _first_hop_only(field: str) -> Change:
    def change(path: ast.PathPattern) -> None:
        for index, link in reversed(list(enumerate(path.links))):
            if isinstance(link, ast.RelationshipPattern) and link.length and not link.variable:
                low, high = link.length
                if low:
                    rest = replace(link, length=(low - 1, high - 1))
                    setattr(rest, field, None)
                    link.length = None
                    path.links.insert(index + 1, rest)
                    path.nodes.insert(index + 1, ast.NodePattern(0))

    return change


for _name, _summary, _length, _new in (
    ("is-one", "A variable length is taken for one", "*1..2", lambda low, high: (1, 1)),
    (
        "upper-one-more",
        "An upper bound is one too high",
        "*1..2",
        lambda low, high: (low, high + 1),
    ),
    ("upper-one-less", "An upper bound is one too low", "*1..2", lambda low, high: (low, high - 1)),
    ("upper-ignored", "An upper bound is ignored", "*1..2", lambda low, high: (low, math.inf)),
    ("lower-one-more", "A lower bound is one too high", "*1..2", lambda low, high: (low + 1, high)),
    (
        "lower-one-less",
        "A lower bound is one too low",
        "*2..3",
        lambda low, high: (max(low - 1, 0), high),
    ),
    (
        "lower-ignored",
        "A lower bound is taken for 1",
        "*2..3",
        lambda low, high: (min(low, 1), high),
    ),
    (
        "zero-is-one",
        "A lower bound of 0 is taken for 1",
        "*0..1",
        lambda low, high: (low or 1, high),
    ),
    (
        "exact-is-upper",
        "An exact length is taken for an upper bound",
        "*2",
        lambda low, high: (min(low, 1) if low == high else low, high),
    ),
    (
        "exact-is-lower",
        "An exact length is taken for a lower bound",
        "*2",
        lambda low, high: (low, math.inf if low == high else high),
    ),
    (
        "unbounded-is-three",
        "No upper bound is taken for 3",
        "*",
        lambda low, high: (low, 3 if high == math.inf else high),
    ),
):
    LENGTH.add(
        _name,
        _summary,
        [CHAIN, f"MATCH ({{id: 1}})-[:T{_length}]->(b) RETURN b.id"],
        Rewrite(_STAR, bounds(_new)),
    )
for _name, _summary, _link, _rewrite in (
    ("type-ignored", "ignores its type", "[:U*]->", Rewrite(_STAR, setting(labels=None))),
    (
        "properties-ignored",
        "ignores its properties",
        "[* {w: 1}]->",
        Rewrite(_STAR, setting(properties=None), lambda site: site.node.properties),
    ),
    (
        "direction-ignored",
        "ignores its direction",
        "[*1..2]->",
        Rewrite(_STAR, setting(direction="both"), is_directed),
    ),
    (
        "undirected-is-outgoing",
        "without a direction only goes out",
        "[*1..2]-",
        Rewrite(_STAR, setting(direction="out"), lambda site: not is_directed(site)),
    ),
    *(
        (
            f"{word}-of-first-hop",
            f"tests its {word} only on the first hop",
            link,
            Rewrite(
                ast.PathPattern,
                _first_hop_only(field),
                lambda site: _STAR in site.holds and not site.node.shortest,
            ),
        )
        for word, field, link in (
            ("type", "labels", "[:T*]->"),
            ("properties", "properties", "[* {w: 1}]->"),
        )
    ),
):
    LENGTH.add(
        _name,
        f"A variable length {_summary}",
        [CHAIN, f"MATCH (:A {{k: 1}})-{_link}() RETURN count(*)"],
        _rewrite,
    )
for _name, _summary, _graph, _query, _how in (
    (
        "no-node-twice",
        "never comes back to a node",
        _RING,
        "MATCH (:A)-[*]->() RETURN count(*)",
        _trails(_no_node_twice),
    ),
    (
        "each-end-once",
        "reaches each node once",
        _TWICE,
        "MATCH (:A)-[*]->() RETURN count(*)",
        _trails(_each_end_once),
    ),
    (
        "reuses-a-relationship",
        "may use a relationship that another part of its pattern has",
        _TWICE,
        "MATCH (:A)-->()<-[*]-() RETURN count(*)",
        Replacement(hops, "variable_length", _reusing),
    ),
    (
        "list-backward",
        "that points left lists its relationships backward",
        CHAIN,
        "MATCH ({id: 3})<-[r*2]-() RETURN r",
        Replacement(hops, "variable_length", _list_backward),
    ),
):
    LENGTH.add(_name, f"A variable length {_summary}", [_graph, _query], _how, needs={_STAR})
