"""Changes to a tree that many rewrites make."""

from __future__ import annotations

import copy
from typing import Any

from graphtck.cypher_audit.trees import Change, clauses, expression
from graphtck.engine import syntax as ast


def setting(**fields: Any) -> Change:
    return lambda node: node.__dict__.update(copy.deepcopy(fields))


def only_first(field: str) -> Change:
    return lambda node: setattr(node, field, getattr(node, field)[:1])


def reversing(*fields: str) -> Change:
    return lambda node: node.__dict__.update({name: getattr(node, name)[::-1] for name in fields})


def constant(text: str) -> Change:
    return lambda _: expression(text)


def wrapping(template: str) -> Change:
    """The expression stands for `$it` in the template."""
    return lambda node: expression(template, it=node)


def within(field: str, template: str) -> Change:
    """As `wrapping`, for the expression in a field of the node."""
    return lambda node: setattr(node, field, expression(template, it=getattr(node, field)))


def followed_by(text: str) -> Change:
    return lambda clause: [clause, *clauses(text)]


def preceded_by(text: str) -> Change:
    return lambda clause: [*clauses(text), clause]


def first_operand(node: ast.Tree) -> ast.Tree:
    operands = [each for each in ast.children(node) if isinstance(each, ast.Expression)]
    return operands[0] if operands else ast.Literal(0, None)


def dropped(_: ast.Tree) -> list[ast.Tree]:
    """For a node that stands in a list."""
    return []


def passed_over(_: ast.Tree) -> list[ast.Tree]:
    """A clause that may stand wherever one that reads does, and hands its rows on."""
    return clauses("WITH *")


def to_nothing(_: ast.Tree) -> ast.Tree:
    """A clause that may stand wherever one that writes does, and does nothing."""
    return ast.Set(0, [])


def no_star(clause: ast.Projection) -> None:
    clause.star = False
    clause.items = clause.items or [ast.Item(0, ast.Literal(0, None), "\0nothing", True)]


def first_of(labels: ast.Labels) -> ast.Labels:
    return labels.operands[0]


def any_labels(_: ast.Labels) -> ast.Labels:
    """A label expression that always holds."""
    return ast.Labels(0, "|", [ast.Labels(0, "%"), ast.Labels(0, "!", [ast.Labels(0, "%")])])
