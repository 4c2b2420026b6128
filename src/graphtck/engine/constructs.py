"""Names the constructs of a query in its writer's words. Internal.

    >>> [each.name for each in constructs_in("MATCH (n) RETURN DISTINCT toUpper(n.k)")]
    ['MATCH', 'RETURN', 'DISTINCT', 'function toUpper', 'property access']

`CONSTRUCTS` holds the language. A function or a procedure that the engine lacks still gets a name.
Variables, and literal numbers, strings and booleans, are in every query and have none.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from graphtck.engine import syntax as ast
from graphtck.engine.functions import AGGREGATES, FUNCTIONS
from graphtck.engine.lexer import resolve_escapes, tokenize
from graphtck.engine.limits import unmetered
from graphtck.engine.parser import parse
from graphtck.engine.semantics.expressions import aggregates_in


@dataclass(frozen=True)
class Construct:
    name: str
    kind: str
    """clause, modifier, pattern, expression, operator, function, aggregate, procedure or command"""
    open_cypher: bool
    """Whether plain openCypher has it. Otherwise it needs Cypher 5."""


# For each kind, what openCypher has and what Cypher 5 adds.
_LANGUAGE = {
    "clause": (
        "MATCH; OPTIONAL MATCH; UNWIND; WITH; RETURN; UNION; UNION ALL; CALL procedure; CREATE; "
        "MERGE; SET; REMOVE; DELETE; DETACH DELETE",
        "CALL { }; OPTIONAL CALL; FOREACH; FINISH; INSERT; LOAD CSV; NODETACH DELETE; USE; "
        "ORDER BY, SKIP or LIMIT as a clause",
    ),
    "modifier": (
        "WHERE; WITH *; RETURN *; DISTINCT; ORDER BY; DESC; several sort keys; SKIP; LIMIT; "
        "grouping key; DISTINCT in an aggregate; YIELD; YIELD *; ON CREATE; ON MATCH; "
        "SET property; SET =; SET +=; SET label; REMOVE property; REMOVE label",
        "OFFSET; CALL scope clause; CALL (*); importing WITH; IN TRANSACTIONS; OF n ROWS; "
        "CONCURRENT; ON ERROR CONTINUE; ON ERROR BREAK; REPORT STATUS; WITH HEADERS; "
        "FIELDTERMINATOR; USING hint; EXPLAIN; PROFILE; CYPHER prefix; dynamic property; "
        "IF NOT EXISTS; IF EXISTS",
    ),
    "pattern": (
        "label; several labels; relationship; relationship type; alternative types; "
        "incoming relationship; undirected relationship; variable-length relationship; "
        "properties in a pattern; named path; several patterns",
        "label expression &; label expression |; label expression !; label expression %; "
        "IS label; dynamic label; $any label; WHERE in a pattern; quantified path; "
        "quantified relationship; shortestPath; allShortestPaths; SHORTEST k; ALL SHORTEST; "
        "SHORTEST k GROUPS; ANY path",
    ),
    "expression": (
        "null; parameter; list literal; map literal; property access; subscript; slice; "
        "label predicate; simple CASE; searched CASE; list comprehension; all(); any(); none(); "
        "single(); pattern predicate; pattern comprehension; EXISTS { }; chained comparison",
        "NaN or Infinity; map projection; map projection .*; extended CASE; reduce; COUNT { }; "
        "COLLECT { }; optional argument",
    ),
    "operator": (
        "AND; OR; XOR; NOT; =; <>; <; <=; >; >=; +; -; *; /; %; ^; unary -; unary +; IN; "
        "STARTS WITH; ENDS WITH; CONTAINS; IS NULL; IS NOT NULL",
        "=~; ||; IS ::; IS NORMALIZED",
    ),
    "command": (
        "",
        "CREATE RANGE INDEX; CREATE TEXT INDEX; CREATE POINT INDEX; CREATE LOOKUP INDEX; "
        "CREATE VECTOR INDEX; CREATE FULLTEXT INDEX; CREATE CONSTRAINT; DROP INDEX; "
        "DROP CONSTRAINT; SHOW INDEXES; SHOW CONSTRAINTS; SHOW FUNCTIONS; SHOW PROCEDURES; "
        "SHOW SETTINGS; SHOW TRANSACTIONS; SHOW DATABASES; SHOW HOME DATABASE; SHOW USERS; "
        "TERMINATE TRANSACTIONS",
    ),
}
# A dotted name goes with its first word: date.truncate with date.
_OPEN_CYPHER_FUNCTIONS = frozenset(
    """abs acos asin atan atan2 ceil cos cot date datetime degrees duration e endnode exp
    floor head id keys labels last left length localdatetime localtime log log10 ltrim nodes pi
    properties radians rand range relationships replace reverse right round rtrim sign sin size
    split sqrt startnode substring tail tan time timestamp toboolean tofloat tointeger tolower
    tostring toupper trim type""".split()  # noqa: SIM905
)
# In openCypher these take one argument, and any more is an "optional argument".
_UNARY_IN_OPEN_CYPHER = ("round", "trim", "ltrim", "rtrim")

_CALLS = {
    # These two are in no table, since they do not evaluate their arguments first.
    "coalesce": Construct("function coalesce", "function", True),
    "exists": Construct("function exists", "function", False),
    **{
        key: Construct(
            f"function {each.name}", "function", key.split(".")[0] in _OPEN_CYPHER_FUNCTIONS
        )
        for key, each in FUNCTIONS.items()
    },
    **{
        key: Construct(f"aggregate {each.name}", "aggregate", True)
        for key, each in AGGREGATES.items()
    },
}
CONSTRUCTS = {
    name: Construct(name, kind, open_cypher)
    for kind, halves in _LANGUAGE.items()
    for open_cypher, names in zip((True, False), halves, strict=True)
    for name in names.split("; ")
    if name
} | {each.name: each for each in _CALLS.values()}


def constructs_in(query: str) -> list[Construct]:
    """Each once, outer before inner and left to right. Raises `CypherError` for bad syntax."""
    with unmetered():
        return list(dict.fromkeys(each for each, _ in occurrences(parse(query), query)))


def occurrences(tree: ast.Query, query: str) -> Iterator[tuple[Construct, ast.Tree]]:
    """Each use of a construct, with its node, in a tree that is fresh from `parse(query)`.

    The text is needed because the tree keeps one form for spellings that mean the same. Like the
    parser, this runs within a query or under `limits.unmetered()`.
    """
    text = _Text(query)
    pending: list[tuple[ast.Tree, ast.Tree | None]] = [(tree, None)]
    while pending:
        node, parent = pending.pop()
        for each in _RULES[type(node)](node, parent, text):
            if each:
                yield each if isinstance(each, Construct) else CONSTRUCTS[str(each)], node
        pending += [(child, node) for child in reversed(ast.children(node))]


class _Text:
    def __init__(self, query: str) -> None:
        tokens = tokenize(resolve_escapes(query))
        self.tags = [token.tag for token in tokens]
        self._index = {token.start: index for index, token in enumerate(tokens)}

    def word(self, node: ast.Tree, distance: int = 0) -> str:
        """The token at the node's position, or that far from it."""
        index = self._index[node.position] + distance
        return self.tags[index] if 0 <= index < len(self.tags) else ""

    def before(self, node: ast.Tree) -> str:
        """The token before all of the node, and before any parentheses around it."""
        index = self._index[min(each.position for each in ast.walk(node))] - 1
        while self.tags[index] == "(":
            index -= 1
        return self.tags[index]

    def prefix(self, node: ast.Tree) -> list[str]:
        return self.tags[: self._index[node.position]]


# A rule gives names, among which anything false stands for nothing.
_Names = Iterable[object]
_Rule = Callable[[Any, Any, _Text], _Names]


def _query(node: ast.Query, parent: ast.Tree | None, text: _Text) -> _Names:
    yield parent is None and "CYPHER" in text.prefix(node) and "CYPHER prefix"
    yield node.mode
    yield text.word(node) == "USE" and text.word(node, 1) != "=" and "USE"
    yield node.branches[1:] and ("UNION" if node.distinct else "UNION ALL")


def _match(node: ast.Match, parent: ast.Tree, text: _Text) -> _Names:
    if not isinstance(parent, ast.Merge | ast.PatternExpression):
        yield "OPTIONAL MATCH" if node.optional else "MATCH"
    yield node.patterns[1:] and "several patterns"
    yield node.where and "WHERE"


def aggregates(tree: ast.Tree) -> bool:
    """Whether an expression holds an aggregate, other than in a subquery."""
    return bool(aggregates_in(tree))


def _projection(node: ast.Projection, parent: ast.Query | ast.Foreach, text: _Text) -> _Names:
    if text.word(node) == node.keyword and (node.items or text.word(node, 1) in ("*", "DISTINCT")):
        yield node.keyword
        yield node.star and f"{node.keyword} *"
    elif not (isinstance(parent, ast.Query) and isinstance(parent.branches[0][0], ast.Command)):
        yield "ORDER BY, SKIP or LIMIT as a clause"
    yield node.distinct and "DISTINCT"
    grouped = [aggregates(item) for item in node.items]
    yield any(grouped) and (node.star or not all(grouped)) and "grouping key"
    yield node.order and "ORDER BY"
    yield node.order[1:] and "several sort keys"
    yield node.skip and ("OFFSET" if text.before(node.skip) == "OFFSET" else "SKIP")
    yield node.limit and "LIMIT"
    yield node.where and "WHERE"


def _procedure(node: ast.ProcedureCall, parent: ast.Tree, text: _Text) -> _Names:
    if isinstance(node, ast.Command):
        given = [getattr(each, "value", None) for each in node.arguments or ()]
        yield f"CREATE {given[2]} INDEX" if node.name == "CREATE INDEX" else node.name
        if tolerance := _TOLERANCES.get(node.name):
            yield given[1] and tolerance
    else:
        yield "CALL procedure"
        yield Construct(f"procedure {node.name}", "procedure", False)
    yield node.optional and "OPTIONAL CALL"
    yield "YIELD *" if node.star else node.yields and "YIELD"
    yield node.where and "WHERE"


_TOLERANCES = {
    **dict.fromkeys(("CREATE INDEX", "CREATE CONSTRAINT"), "IF NOT EXISTS"),
    **dict.fromkeys(("DROP INDEX", "DROP CONSTRAINT"), "IF EXISTS"),
}


def _subquery_call(node: ast.SubqueryCall, parent: ast.Tree, text: _Text) -> _Names:
    yield "CALL { }"
    yield node.optional and "OPTIONAL CALL"
    if node.star or node.imports is not None:
        yield "CALL (*)" if node.star else "CALL scope clause"
        return
    for first, *_ in node.query.branches:
        if isinstance(first, ast.Projection) and first.keyword == "WITH":
            named = any(isinstance(item.expression, ast.Variable) for item in first.items)
            yield (first.star or named) and "importing WITH"


def _batching(node: ast.Batching, parent: ast.Tree, text: _Text) -> _Names:
    yield "IN TRANSACTIONS"
    yield (node.concurrency or text.word(node, 1) == "CONCURRENT") and "CONCURRENT"
    yield node.size and "OF n ROWS"
    yield node.on_error != "FAIL" and f"ON ERROR {node.on_error}"
    yield node.status and "REPORT STATUS"


def _assignment(node: ast.Assignment, parent: ast.Tree, text: _Text) -> _Names:
    verb = "REMOVE" if text.word(parent) == "REMOVE" else "SET"
    yield f"{verb} {'label' if node.labels else node.operator}"
    yield isinstance(node.target, ast.Index) and "dynamic property"


def _path(node: ast.PathPattern, parent: ast.Tree, text: _Text) -> _Names:
    yield node.variable and "named path"
    if not node.shortest:
        return
    if not node.shortest.is_selector:
        yield "allShortestPaths" if node.shortest.ties else "shortestPath"
        return
    named = 2 * (text.word(node, 1) == "=")
    first, second = text.word(node, named), text.word(node, named + 1)
    if node.shortest.ties:
        yield "ALL SHORTEST" if first == "ALL" else "SHORTEST k GROUPS"
    else:
        yield "SHORTEST k" if "SHORTEST" in (first, second) else "ANY path"


def _element(node: ast.NodePattern | ast.RelationshipPattern, parent: Any, text: _Text) -> _Names:
    if isinstance(node, ast.RelationshipPattern):
        yield "relationship"
        yield {"in": "incoming relationship", "both": "undirected relationship"}.get(node.direction)
        if node.length:
            # Under a selector the parser makes `-->+` into `-[*]->`.
            ends = zip(parent.links, parent.nodes[1:], strict=True)
            end = next(end for link, end in ends if link is node)
            quantified = text.word(end, -1) in ("+", "*", "}")
            yield "quantified relationship" if quantified else "variable-length relationship"
        yield node.labels and "relationship type"
    else:
        yield node.labels and "label"
    yield node.properties and "properties in a pattern"
    yield node.where and "WHERE in a pattern"


def _repetition(node: ast.Repetition, parent: ast.Tree, text: _Text) -> _Names:
    yield "quantified path" if text.word(node) == "(" else "quantified relationship"
    yield node.where and "WHERE in a pattern"


def _labels(node: ast.Labels, parent: ast.Tree, text: _Text) -> _Names:
    yield text.word(node, -1) == "IS" and "IS label"
    if node.operator == "|" and isinstance(parent, ast.RelationshipPattern):
        yield "alternative types"
    elif node.operator == "&" and text.word(node.operands[1], -1) == ":":
        yield "several labels"
    elif node.operator != "name":
        dynamic = {"dynamic": "dynamic label", "any": "$any label"}
        yield dynamic.get(node.operator, f"label expression {node.operator}")


def _literal(node: ast.Literal, parent: ast.Tree, text: _Text) -> _Names:
    yield node.value is None and text.word(node) == "NULL" and "null"
    special = isinstance(node.value, float) and text.word(node) in ("NAN", "INF", "INFINITY")
    yield special and "NaN or Infinity"


def _unary(node: ast.Unary, parent: ast.Tree, text: _Text) -> _Names:
    if node.operator == "IS NULL":
        yield "IS NOT NULL" if text.word(node, 1) == "NOT" else "IS NULL"
    elif node.operator == "NOT":
        yield text.word(node) == "NOT" and "NOT"
    else:
        yield f"unary {node.operator}"


def _tests_a_case(node: ast.Tree) -> bool:
    """Whether this is what the parser makes of `WHEN 1` or `WHEN 1, 2`."""
    if isinstance(node, ast.Logical):
        return any(map(_tests_a_case, ast.children(node)[:1]))
    return ast.Variable(0, ast.CASE_SUBJECT) in ast.children(node)[:1] or (
        isinstance(node, ast.Unary) and _tests_a_case(node.operand)
    )


def _comparison(node: ast.Comparison, parent: ast.Tree, text: _Text) -> _Names:
    if not _tests_a_case(node) or text.word(node) == node.operators[0]:
        yield from node.operators
    yield node.operators[1:] and "chained comparison"


def _case(node: ast.Case, parent: ast.Tree, text: _Text) -> _Names:
    yield "simple CASE" if node.subject else "searched CASE"
    if node.subject:
        for each in node.conditions:
            plain = isinstance(each, ast.Comparison) and text.word(each) != each.operators[0]
            yield not plain and "extended CASE"


def _call(node: ast.Call, parent: ast.Tree, text: _Text) -> _Names:
    yield _CALLS.get(node.name) or Construct(f"function {node.name}", "function", False)
    yield node.distinct and "DISTINCT in an aggregate"
    yield node.name in _UNARY_IN_OPEN_CYPHER and node.arguments[1:] and "optional argument"


def _pattern_expression(node: ast.PatternExpression, parent: ast.Tree, text: _Text) -> _Names:
    if node.result:
        yield "pattern comprehension"
    elif not node.match.patterns[0].shortest:
        yield "pattern predicate"


def _always(*names: str) -> _Rule:
    return lambda *_: names


_NOT_A_VALUE = (ast.NodePattern, ast.RelationshipPattern, ast.MapProjection, ast.Command)
_RULES: dict[type[ast.Tree], _Rule] = {
    ast.Query: _query,
    ast.Match: _match,
    ast.Hint: _always("USING hint"),
    ast.Unwind: _always("UNWIND"),
    ast.LoadCsv: lambda node, *_: (
        "LOAD CSV",
        node.headers and "WITH HEADERS",
        node.delimiter != "," and "FIELDTERMINATOR",
    ),
    ast.Projection: _projection,
    ast.Item: _always(),
    ast.SortKey: lambda node, *_: [node.descending and "DESC"],
    ast.Finish: _always("FINISH"),
    ast.ProcedureCall: _procedure,
    ast.Command: _procedure,
    ast.SubqueryCall: _subquery_call,
    ast.Batching: _batching,
    ast.Create: lambda node, _, text: (text.word(node), node.patterns[1:] and "several patterns"),
    ast.Merge: lambda node, *_: (
        "MERGE",
        node.on_create and "ON CREATE",
        node.on_match and "ON MATCH",
    ),
    ast.Set: lambda node, _, text: [text.word(node)],
    ast.Assignment: _assignment,
    ast.Delete: lambda node, _, text: [
        "DELETE" if text.word(node) == "DELETE" else f"{text.word(node)} DELETE"
    ],
    ast.Foreach: _always("FOREACH"),
    ast.PathPattern: _path,
    ast.NodePattern: _element,
    ast.RelationshipPattern: _element,
    ast.Repetition: _repetition,
    ast.Labels: _labels,
    ast.Literal: _literal,
    ast.Variable: _always(),
    ast.Parameter: _always("parameter"),
    ast.ListLiteral: lambda _, parent, __: [not isinstance(parent, ast.Command) and "list literal"],
    ast.MapLiteral: lambda _, parent, __: [not isinstance(parent, _NOT_A_VALUE) and "map literal"],
    ast.MapProjection: lambda node, *_: (
        "map projection",
        node.all_properties and "map projection .*",
    ),
    ast.Property: _always("property access"),
    ast.Index: _always("subscript"),
    ast.Slice: _always("slice"),
    ast.Unary: _unary,
    ast.Logical: lambda node, *_: [not _tests_a_case(node) and node.operator],
    ast.Comparison: _comparison,
    ast.Operation: lambda node, *_: node.operators,
    ast.HasLabels: _always("label predicate"),
    ast.HasType: _always("IS ::"),
    ast.TypeName: _always(),
    ast.Call: _call,
    ast.Case: _case,
    ast.Comprehension: lambda node, *_: [
        "list comprehension" if node.kind == "list" else f"{node.kind}()"
    ],
    ast.Reduce: _always("reduce"),
    ast.Subquery: lambda node, *_: [f"{node.kind} {{ }}"],
    ast.PatternExpression: _pattern_expression,
}
