"""Reads off a query's tree what it needs, and what its answer may depend on."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from graphtck.engine import CypherError
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import constructs_in
from graphtck.engine.functions import FUNCTIONS
from graphtck.engine.lexer import resolve_escapes, tokenize
from graphtck.engine.limits import MAX_QUERY_LENGTH
from graphtck.engine.parser import parse
from graphtck.engine.procedures import Procedures
from graphtck.engine.semantics import analyse
from graphtck.engine.semantics.expressions import RANDOM
from graphtck.porting.reference.literals import is_plain, leaves, literal
from graphtck.porting.samples import CLOCK, Facts

IDS = frozenset({"id", "elementid"})
_SUMS = "sum avg stdev stdevp percentilecont"
_CURVES = "exp log log10 sin cos tan cot asin acos atan atan2 haversin degrees radians"
INEXACT = {
    **dict.fromkeys(f"{_SUMS} {_CURVES} point.distance".split(), 1e-9),
    # These may be computed in 32 bits.
    **dict.fromkeys(("vector.similarity.cosine", "vector.similarity.euclidean"), 1e-5),
}
"""The functions whose last digits are open, with the relative difference that is allowed."""
_SEARCHES = ("db.index.vector.query", "db.index.fulltext.query")
_ABOUT_THE_PRODUCT = ("db.info", "db.schema.", "db.propertyKeys", "apoc.meta.")


def calls(tree: ast.Tree) -> set[str]:
    return {node.name for node in ast.walk(tree) if isinstance(node, ast.Call)}


def describe(text: str, given: Mapping[str, Any], procedures: Procedures) -> Facts:
    """Runs under a meter, as the parser does."""
    if len(text) > MAX_QUERY_LENGTH:
        return Facts(text, refusal=f"It has over {MAX_QUERY_LENGTH:,} characters", writes=True)
    try:
        tree = parse(text)
        used, kind = analyse(tree, procedures)
        constructs = [each.name for each in constructs_in(text)]
    except (CypherError, RecursionError) as error:
        refusal = error.message if isinstance(error, CypherError) else "It is nested too deeply"
        plain = {name: value for name, value in given.items() if is_plain(value)}
        return Facts(text, plain, refusal=refusal, writes=True)
    nodes, called = list(ast.walk(tree)), calls(tree)
    values = {name: given[name] for name in used if name in given}
    inlined = {name: literal(value) for name, value in values.items() if not is_plain(value)}
    by_id = any(map(_picks_by_id, nodes))
    unsteady = {
        CLOCK: any(map(_reads_clock, nodes)),
        "random values": called & RANDOM,
        "element ids": called & IDS,
    }
    doubts = {
        "it picks elements by id, and ids differ between engines": by_id,
        "ANY may choose a path of any length": "ANY path" in constructs,
    }
    return Facts(
        _inline(text, inlined),
        {name: value for name, value in values.items() if name not in inlined},
        inlined,
        constructs,
        missing=[name for name in used if name not in given and tree.mode != "EXPLAIN"],
        writes=kind != "r",
        schema=kind == "s",
        reads_graph=any(isinstance(node, ast.NodePattern | ast.ProcedureCall) for node in nodes),
        keys_read=set(_keys_read(nodes, values)),
        about_product=any(map(_is_about_the_product, nodes)),
        unsteady=[name for name, found in unsteady.items() if found],
        tolerance=max(_tolerances(nodes), default=0),
        picks_by_id=by_id,
        doubt=next((doubt for doubt, found in doubts.items() if found), ""),
    )


def _inline(text: str, literals: Mapping[str, str]) -> str:
    if not literals:
        return text
    text = resolve_escapes(text)
    for token in reversed(tokenize(text)):
        if token.kind == "parameter" and token.value in literals:
            text = f"{text[: token.start]}{literals[token.value]}{text[token.end :]}"
    return text


def _keys_read(nodes: list[ast.Tree], parameters: dict[str, Any]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Property):
            yield node.key
        elif isinstance(node, ast.Match):
            for part in ast.walk(node):
                if isinstance(wanted := getattr(part, "properties", None), ast.MapLiteral):
                    yield from wanted.keys
    if any(map(_takes_a_key, nodes)):
        literals = [node.value for node in nodes if isinstance(node, ast.Literal)]
        yield from (each for each in leaves([literals, parameters]) if isinstance(each, str))


def _takes_a_key(node: ast.Tree) -> bool:
    """Whether it reads a property by a value, which may be any string that the query holds."""
    return isinstance(node, ast.Index) or (
        isinstance(node, ast.Call) and node.name == "apoc.any.property"
    )


def _reads_clock(node: ast.Tree) -> bool:
    if not isinstance(node, ast.Call) or node.name not in FUNCTIONS:
        return False
    if node.name.endswith(".truncate"):
        return len(node.arguments) == 1
    if node.name.endswith((".statement", ".transaction", ".realtime")):
        return True
    zoned = all(isinstance(a, ast.MapLiteral) and a.keys == ["timezone"] for a in node.arguments)
    return bool(FUNCTIONS[node.name].clock) and zoned


def _picks_by_id(node: ast.Tree) -> bool:
    """Whether an id is compared with something that is not an id."""
    if not (
        isinstance(node, ast.Comparison)
        or (isinstance(node, ast.Operation) and "IN" in node.operators)
    ):
        return False
    ids = [isinstance(each, ast.Call) and each.name in IDS for each in node.operands]
    return any(left != right for left, right in pairwise(ids))


def _is_about_the_product(node: ast.Tree) -> bool:
    if isinstance(node, ast.Batching):
        return bool(node.status)
    return isinstance(node, ast.ProcedureCall) and (
        isinstance(node, ast.Command)
        or node.mode == "DBMS"
        or node.name.startswith(_ABOUT_THE_PRODUCT)
    )


def _tolerances(nodes: list[ast.Tree]) -> Iterator[float]:
    for node in nodes:
        if isinstance(node, ast.Call):
            yield INEXACT.get(node.name, 0)
        elif isinstance(node, ast.ProcedureCall) and node.name.startswith(_SEARCHES):
            yield INEXACT["vector.similarity.cosine"]
        elif isinstance(node, ast.Reduce) or "^" in getattr(node, "operators", ()):
            yield INEXACT["sum"]
