"""What it means to remove each construct from a statement."""

from __future__ import annotations

from graphtck.cypher_audit.changes import (
    any_labels,
    constant,
    dropped,
    first_operand,
    no_star,
    only_first,
    passed_over,
    setting,
    to_nothing,
)
from graphtck.cypher_audit.trees import Change, Rewrite, Site
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import CONSTRUCTS, aggregates

NEUTRAL = {
    "CYPHER prefix": "its options only steer the plan",
    "USING hint": "it only steers the plan",
    "PROFILE": "it only adds a plan to the answer",
    "CONCURRENT": "it only says when the batches run",
    "unary +": "it gives its operand",
}
"""Removing these can change no answer, so it is enough that a case holds them."""


def _without_keys(clause: ast.Projection) -> None:
    clause.star, clause.items = False, [item for item in clause.items if aggregates(item)]


def _without_imports(call: ast.SubqueryCall) -> None:
    call.star, call.imports = False, []


def _one_hop(link: ast.Repetition | ast.RelationshipPattern) -> None:
    link.length = (1, 1)


def _one_node(path: ast.PathPattern) -> None:
    path.nodes, path.links = path.nodes[:1], []


def _not_tolerant(command: ast.Command) -> None:
    assert command.arguments
    command.arguments[1] = ast.Literal(0, False)


def _first_comparison(chain: ast.Comparison) -> None:
    chain.operators, chain.operands = chain.operators[:1], chain.operands[:2]


def _fewer_labels(labels: ast.Labels) -> ast.Labels:
    return labels.operands[0] if labels.operands else any_labels(labels)


_CHANGES: list[tuple[Change, str]] = [
    (passed_over, "MATCH; UNWIND; WITH; FINISH; LOAD CSV; ORDER BY, SKIP or LIMIT as a clause"),
    (lambda _: ast.Finish(0), "RETURN"),
    (to_nothing, "CREATE; INSERT; MERGE; SET; REMOVE; DELETE; NODETACH DELETE; FOREACH"),
    (setting(optional=False), "OPTIONAL MATCH; OPTIONAL CALL"),
    (setting(detach=False), "DETACH DELETE"),
    (only_first("branches"), "UNION; UNION ALL"),
    (setting(where=None), "WHERE; WHERE in a pattern"),
    (no_star, "WITH *; RETURN *"),
    (setting(distinct=False), "DISTINCT; DISTINCT in an aggregate"),
    (setting(order=[]), "ORDER BY"),
    (setting(descending=False), "DESC"),
    (only_first("order"), "several sort keys"),
    (setting(skip=None), "SKIP; OFFSET"),
    (setting(limit=None), "LIMIT"),
    (_without_keys, "grouping key"),
    (setting(yields=None, star=False), "YIELD; YIELD *"),
    (setting(on_create=[]), "ON CREATE"),
    (setting(on_match=[]), "ON MATCH"),
    (
        dropped,
        "SET property; SET =; SET +=; SET label; REMOVE property; REMOVE label; dynamic property",
    ),
    (_without_imports, "CALL scope clause; CALL (*); importing WITH"),
    (setting(size=None), "OF n ROWS"),
    (setting(on_error="FAIL", status=None), "ON ERROR CONTINUE; ON ERROR BREAK"),
    (setting(status=None), "REPORT STATUS"),
    (setting(headers=False), "WITH HEADERS"),
    (setting(delimiter=","), "FIELDTERMINATOR"),
    (setting(mode=""), "EXPLAIN"),
    (_not_tolerant, "IF NOT EXISTS; IF EXISTS"),
    (setting(labels=None), "label; relationship type"),
    (
        _fewer_labels,
        "several labels; alternative types; label expression &; label expression |; IS label; "
        "label expression !; label expression %; dynamic label; $any label",
    ),
    (setting(direction="both"), "incoming relationship"),
    (setting(direction="out"), "undirected relationship"),
    (_one_hop, "variable-length relationship; quantified path; quantified relationship"),
    (setting(properties=None), "properties in a pattern"),
    (setting(variable=None), "named path"),
    (only_first("patterns"), "several patterns"),
    (
        setting(shortest=None),
        "shortestPath; allShortestPaths; SHORTEST k; ALL SHORTEST; SHORTEST k GROUPS; ANY path",
    ),
    (
        constant("true"),
        "label predicate; all(); any(); none(); single(); pattern predicate; EXISTS { }; =; <>; <; "
        "<=; >; >=; IN; STARTS WITH; ENDS WITH; CONTAINS; IS NULL; IS NOT NULL; =~; IS ::; "
        "IS NORMALIZED",
    ),
    (constant("0"), "null; NaN or Infinity; COUNT { }"),
    (constant("[]"), "pattern comprehension; COLLECT { }"),
    (constant("null"), "parameter; list literal; map literal; property access; subscript"),
    (lambda case: case.results[0], "simple CASE; searched CASE; extended CASE"),
    (setting(all_properties=False), "map projection .*"),
    (_first_comparison, "chained comparison"),
    (only_first("arguments"), "optional argument"),
]
_BY_NAME = {name: change for change, names in _CHANGES for name in names.split("; ")}
# These are named at a node that has to stay, so it is the node above that changes.
_FROM_ABOVE = {
    "relationship": Rewrite(ast.PathPattern, _one_node, lambda site: site.node.links, True),
    "IN TRANSACTIONS": Rewrite(
        ast.SubqueryCall, setting(batching=None), lambda site: site.node.batching, True
    ),
}


def _is_read(site: Site) -> bool:
    """`n.key` is no expression where it is set or removed."""
    above = site.parent.node if site.parent else None
    return not (isinstance(above, ast.Assignment) and above.target is site.node)


def removal(name: str) -> list[Rewrite]:
    """A clause goes, a modifier is ignored, a predicate is true, and any other operator, function
    or expression gives its first operand. What is left may be no valid statement."""
    if name in _FROM_ABOVE:
        return [_FROM_ABOVE[name]]
    kind = CONSTRUCTS[name].kind
    if kind == "command":
        return [Rewrite(name, to_nothing, may_refuse=True)]
    if name in ("CALL { }", "CALL procedure"):
        return [
            Rewrite(name, to_nothing, lambda site: not site.later, True),
            Rewrite(name, passed_over, lambda site: site.later, True),
        ]
    if kind in ("clause", "modifier", "pattern"):
        return [Rewrite(name, _BY_NAME[name], may_refuse=True)]
    return [Rewrite(name, _BY_NAME.get(name, first_operand), _is_read, True)]
