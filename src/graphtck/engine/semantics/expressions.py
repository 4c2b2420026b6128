"""Checks an expression and infers its type. Only what can never work is refused."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from functools import reduce

from graphtck.engine import syntax as ast
from graphtck.engine import types
from graphtck.engine.errors import suggestion, syntax_error, type_error, unhandled
from graphtck.engine.functions import AGGREGATES, FUNCTIONS, Function
from graphtck.engine.limits import spend
from graphtck.engine.semantics.operators import result_type
from graphtck.engine.semantics.scope import Scope
from graphtck.engine.types import ANY, BOOLEAN, LIST, MAP, Type

RANDOM = frozenset({"rand", "randomuuid"})
_KEYED = MAP | types.ENTITY | types.INSTANT | types.DURATION | types.POINT


class ExpressionChecker(ABC):
    def __init__(self) -> None:
        self.parameters: dict[str, int] = {}

    @abstractmethod
    def match(self, clause: ast.Match, scope: Scope) -> None: ...

    @abstractmethod
    def subquery_expression(self, node: ast.Subquery, scope: Scope) -> Type: ...

    def expect(self, node: ast.Expression | None, scope: Scope, expected: Type) -> Type:
        if node is None:
            return expected
        if expected is BOOLEAN and _is_bare_pattern(node):
            self._pattern_predicate(node, scope)
            return BOOLEAN
        found = self.infer(node, scope)
        if not found.may_be(expected):
            message = f"Expected {expected} but found {found}"
            raise syntax_error("InvalidArgumentType", message, node.position)
        return found

    def infer(self, node: ast.Expression, scope: Scope) -> Type:
        spend()
        match node:
            case ast.Literal():
                return ANY if node.value is None else types.of(type(node.value))
            case ast.Variable():
                return scope.lookup(node.name, node.position)
            case ast.Parameter():
                self.parameters.setdefault(node.name, node.position)
                return ANY
            case ast.Property():
                return self._property(node, scope)
            case ast.Call():
                return self._call(node, scope)
            case ast.ListLiteral():
                return types.list_of(_union([self.infer(item, scope) for item in node.items]))
            case ast.MapLiteral():
                for value in node.values:
                    self.infer(value, scope)
                return MAP
            case ast.MapProjection():
                self.expect(node.subject, scope, _KEYED)
                return self.infer(node.entries, scope)
            case ast.Index():
                self.infer(node.index, scope)
                self.infer(node.subject, scope)
                return ANY
            case ast.Slice():
                self.expect(node.start, scope, types.INTEGER)
                self.expect(node.stop, scope, types.INTEGER)
                return Type(LIST.kinds, self.expect(node.subject, scope, LIST).element)
            case ast.Operation():
                return self._operation(node, scope)
            case ast.Unary(operator="-" | "+"):
                found = self.expect(node.operand, scope, types.NUMBER)
                return Type(found.kinds & types.NUMBER.kinds)
            case ast.Case():
                return self._case(node, scope)
            case ast.Comprehension():
                return self._comprehension(node, scope)
            case ast.Reduce():
                return self._reduce(node, scope)
            case ast.Subquery():
                return self.subquery_expression(node, scope)
            case ast.PatternExpression():
                return self._pattern_expression(node, scope)
            case ast.Unary() | ast.Logical() | ast.Comparison() | ast.HasLabels() | ast.HasType():
                self._predicate(node, scope)
                return BOOLEAN
        raise unhandled(node)

    def labels(self, labels: ast.Labels | None, scope: Scope) -> None:
        if labels is not None:
            self.expect(labels.expression, scope, types.STRING | LIST)
            for operand in labels.operands:
                self.labels(operand, scope)

    def _predicate(self, node: ast.Expression, scope: Scope) -> None:
        if isinstance(node, ast.HasLabels):
            self.expect(node.subject, scope, types.ENTITY)
            self.labels(node.labels, scope)
            return
        negation = isinstance(node, ast.Unary) and node.operator == "NOT"
        expected = BOOLEAN if negation or isinstance(node, ast.Logical) else ANY
        for operand in ast.children(node):
            if isinstance(operand, ast.Expression):
                self.expect(operand, scope, expected)

    def _property(self, node: ast.Property, scope: Scope) -> Type:
        subject = self.infer(node.subject, scope)
        if subject.may_be(_KEYED):
            return ANY
        message = f"{subject} has no properties, so {node.key!r} cannot be read"
        # The TCK classes the mistake as one of syntax for a path, and of type for the rest.
        if subject == types.PATH:
            raise syntax_error("InvalidArgumentType", message, node.position)
        raise type_error(message).at(node.position)

    def _operation(self, node: ast.Operation, scope: Scope) -> Type:
        left = self.infer(node.operands[0], scope)
        for symbol, operand in zip(node.operators, node.operands[1:], strict=True):
            right = self.infer(operand, scope)
            result = result_type(symbol, left, right)
            if result is None:
                first, second = ("a value" if each == ANY else each for each in (left, right))
                message = f"Cannot apply {symbol} to {first} and {second}"
                raise syntax_error("InvalidArgumentType", message, operand.position)
            left = result
        return left

    def _call(self, node: ast.Call, scope: Scope) -> Type:
        if node.name in AGGREGATES:
            return self._aggregate(node, scope)
        if node.distinct:
            message = f"{node.name}() does not aggregate, so it cannot take DISTINCT"
            raise syntax_error("InvalidAggregation", message, node.position)
        if node.name == "coalesce":
            count_arguments(node, 1, len(node.arguments) or 1)
            return _union([self.infer(argument, scope) for argument in node.arguments])
        if node.name in ("file", "linenumber"):
            count_arguments(node, 0, 0)
            return types.STRING if node.name == "file" else types.INTEGER
        if node.name == "exists":
            if len(node.arguments) != 1 or not _is_bare_pattern(node.arguments[0]):
                message = "exists() takes one pattern; test a property with IS NOT NULL"
                raise syntax_error("InvalidArgumentType", message, node.position)
            return self.expect(node.arguments[0], scope, BOOLEAN)
        if node.name not in FUNCTIONS:
            known = [entry.name for entry in (FUNCTIONS | AGGREGATES).values()]
            message = f"There is no function {node.name}().{suggestion(node.name, known)}"
            raise syntax_error("UnknownFunction", message, node.position)
        return self._apply(FUNCTIONS[node.name], node, scope)

    def _apply(self, function: Function, node: ast.Call, scope: Scope) -> Type:
        most = len(function.parameters)
        count_arguments(node, most - function.optional, most)
        for argument, expected in zip(node.arguments, function.parameters, strict=False):
            self.expect(argument, scope, expected)
        return function.returns

    def _aggregate(self, node: ast.Call, scope: Scope) -> Type:
        for argument in node.arguments:
            if nested := aggregates_in(argument):
                message = "An aggregating function cannot stand inside another"
                raise syntax_error("NestedAggregation", message, nested[0].position)
            if any(map(is_random, ast.walk(argument))):
                message = "An aggregating function cannot take a random value"
                raise syntax_error("NonConstantExpression", message, argument.position)
        result = self._apply(AGGREGATES[node.name], node, scope)
        if not scope.allows_aggregation:
            message = "Aggregation belongs in the items of WITH or RETURN"
            raise syntax_error("InvalidAggregation", message, node.position)
        return result

    def _case(self, node: ast.Case, scope: Scope) -> Type:
        inner = scope
        if node.subject is not None:
            subject = {ast.CASE_SUBJECT: self.infer(node.subject, scope)}
            inner = scope.child(subject, aggregation=scope.allows_aggregation)
        for condition in node.conditions:
            self.expect(condition, inner, BOOLEAN)
        results = [*node.results, node.default] if node.default else node.results
        return _union([self.infer(result, scope) for result in results])

    def _comprehension(self, node: ast.Comprehension, scope: Scope) -> Type:
        item = self.expect(node.source, scope, LIST).item()
        inner = scope.child({node.variable: item})
        self.expect(node.where, inner, BOOLEAN)
        if node.kind != "list":
            return BOOLEAN
        return types.list_of(self.infer(node.result, inner) if node.result else item)

    def _reduce(self, node: ast.Reduce, scope: Scope) -> Type:
        if node.accumulator == node.variable:
            message = f"reduce() needs two variables, but both are named `{node.variable}`"
            raise syntax_error("VariableAlreadyBound", message, node.position)
        initial = self.infer(node.initial, scope)
        item = self.expect(node.source, scope, LIST).item()
        return initial | self.infer(
            node.step, scope.child({node.accumulator: ANY, node.variable: item})
        )

    def _pattern_expression(self, node: ast.PatternExpression, scope: Scope) -> Type:
        if node.result is None and (shortest := node.match.patterns[0].shortest):
            self._pattern_predicate(node, scope)
            return types.list_of(types.PATH) if shortest.ties else types.PATH
        if node.result is None:
            message = "A bare pattern is only a predicate; use COUNT { } or [pattern | value]"
            raise syntax_error("UnexpectedSyntax", message, node.position)
        inner = scope.child()
        self.match(node.match, inner)
        return types.list_of(self.infer(node.result, inner))

    def _pattern_predicate(self, node: ast.Expression, scope: Scope) -> None:
        assert isinstance(node, ast.PatternExpression)
        for name in ast.declared_names(node.match.patterns[0]):
            scope.lookup(name, node.position)
        self.match(node.match, scope.child())


def aggregates_in(tree: ast.Tree) -> list[ast.Call]:
    """The outermost aggregating calls, apart from those that belong to a subquery."""
    if isinstance(tree, ast.Call) and tree.name in AGGREGATES:
        return [tree]
    if isinstance(tree, ast.Subquery | ast.Variable | ast.Literal):
        return []
    return [call for child in ast.children(tree) for call in aggregates_in(child)]


def is_random(tree: ast.Tree) -> bool:
    return isinstance(tree, ast.Call) and tree.name in RANDOM


def _is_bare_pattern(node: ast.Expression) -> bool:
    if not isinstance(node, ast.PatternExpression):
        return False
    return node.result is None and not node.match.patterns[0].shortest


def _union(alternatives: list[Type]) -> Type:
    return reduce(operator.or_, set(alternatives)) if alternatives else ANY


def count_arguments(node: ast.Call | ast.ProcedureCall, fewest: int, most: int) -> None:
    given = len(node.arguments or ())
    if not fewest <= given <= most:
        wanted = str(most) if fewest == most else f"{fewest} to {most}"
        message = f"{node.name}() takes {wanted} argument(s), not {given}"
        raise syntax_error("InvalidNumberOfArguments", message, node.position)
