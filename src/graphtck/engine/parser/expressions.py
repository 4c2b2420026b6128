"""The grammar of operators, by precedence climbing."""

from __future__ import annotations

from graphtck.engine import syntax as ast
from graphtck.engine.parser.type_names import TypeParser
from graphtck.engine.texts import NORMAL_FORMS

OR, XOR, AND, NOT, COMPARE, TEST, ADD, MULTIPLY, POWER, SIGN = range(10)
_PRECEDENCE: dict[str, int] = {
    "OR": OR,
    "XOR": XOR,
    "AND": AND,
    **dict.fromkeys(("=", "<>", "<", "<=", ">", ">="), COMPARE),
    **dict.fromkeys(("IN", "STARTS", "ENDS", "CONTAINS", "=~", "IS", "::"), TEST),
    **dict.fromkeys(("+", "-", "||"), ADD),
    **dict.fromkeys(("*", "/", "%"), MULTIPLY),
    "^": POWER,
}


class ExpressionParser(TypeParser):
    def expression(self, lowest: int = OR) -> ast.Expression:
        """An expression whose operators all have at least the given precedence."""
        outer_depth = self.depth
        self.descend()
        left = self._prefixed(lowest)
        while (level := _PRECEDENCE.get(self.token.tag, -1)) >= lowest:
            left = self._test(left) if level == TEST else self._run(left, level)
        self.depth = outer_depth
        return left

    def _run(self, first: ast.Expression, level: int) -> ast.Expression:
        start = self.token.start
        operators, operands = [], [first]
        while _PRECEDENCE.get(self.token.tag) == level:
            operators.append(self._operator())
            operands.append(self.expression(level + 1))
        if level < NOT:
            return ast.Logical(start, operators[0], operands)
        if level == COMPARE:
            return ast.Comparison(start, operators, operands)
        return ast.Operation(start, operators, operands)

    def _operator(self) -> str:
        if self.token.kind == "arrow":
            raise self.unexpected(f"the ASCII '{self.token.tag}'", "InvalidUnicodeCharacter")
        return self.advance().tag

    def _prefixed(self, lowest: int) -> ast.Expression:
        tag, start = self.token.tag, self.token.start
        if tag == "NOT" and not self.is_variable():
            if lowest > NOT:
                raise self.unexpected("parentheses around NOT")
            self.advance()
            return ast.Unary(start, tag, self.expression(NOT))
        if tag not in ("-", "+"):
            return self.postfixed(self.atom())
        self._operator()
        if tag == "-" and self.token.kind in ("integer", "float"):
            return self.postfixed(self.number(-1, start))
        return ast.Unary(start, tag, self.expression(SIGN))

    def postfixed(self, subject: ast.Expression) -> ast.Expression:
        outer_depth = self.depth
        while self.token.tag in (".", "[", ":"):
            self.descend()
            token = self.advance()
            if token.tag == ".":
                subject = ast.Property(token.start, subject, self.name("a key"))
            elif token.tag == "[":
                subject = self._subscript(subject, token.start)
            else:
                subject = ast.HasLabels(token.start, subject, self.labels())
        self.depth = outer_depth
        return subject

    def _subscript(self, subject: ast.Expression, start: int) -> ast.Expression:
        first = None if self.token.tag == ".." else self.expression()
        if first is not None and self.accept("]"):
            return ast.Index(start, subject, first)
        if not self.accept(".."):
            raise self.unexpected("']'")
        last = None if self.token.tag == "]" else self.expression()
        self.expect("]")
        return ast.Slice(start, subject, first, last)

    def _test(self, subject: ast.Expression) -> ast.Expression:
        self.descend()
        token = self.advance()
        operator, start = token.tag, token.start
        if operator == "::":
            return ast.HasType(start, subject, self.type_union())
        if operator == "IS":
            negated = self.accept("NOT")
            test = self._is(subject, start)
            return ast.Unary(start, "NOT", test) if negated else test
        if operator in ("STARTS", "ENDS"):
            self.expect("WITH")
            operator += " WITH"
        return ast.Operation(start, [operator], [subject, self.expression(ADD)])

    def _is(self, subject: ast.Expression, start: int) -> ast.Expression:
        if self.accept("NULL"):
            return ast.Unary(start, "IS NULL", subject)
        if self.accept("::") or self.accept("TYPED"):
            return ast.HasType(start, subject, self.type_union())
        form = self.advance().tag if self.token.tag in NORMAL_FORMS else "NFC"
        if self.accept("NORMALIZED"):
            return ast.Operation(start, ["IS NORMALIZED"], [subject, ast.Literal(start, form)])
        if self.peek(-1).tag == "NOT":
            raise self.unexpected("NULL, NORMALIZED or '::'")
        return ast.HasLabels(start, subject, self.labels())

    def case_test(self, subject: ast.Expression) -> ast.Expression:
        """What follows WHEN in a CASE with a subject: a value, or the rest of a comparison."""
        level = _PRECEDENCE.get(self.token.tag)
        if level == COMPARE:
            return self._run(subject, level)
        if level == TEST:
            outer_depth = self.depth
            test = self._test(subject)
            self.depth = outer_depth
            return test
        return ast.Comparison(subject.position, ["="], [subject, self.expression()])
