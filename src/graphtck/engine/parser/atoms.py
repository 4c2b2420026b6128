"""The grammar of the expressions that hold no operator at their top: literals, calls and so on."""

from __future__ import annotations

import math
from abc import abstractmethod

from graphtck.engine import syntax as ast
from graphtck.engine.errors import syntax_error
from graphtck.engine.limits import spend
from graphtck.engine.parser.patterns import SHORTEST, PatternParser
from graphtck.engine.texts import NORMAL_FORMS
from graphtck.engine.values import MAX_INTEGER, MIN_INTEGER

_CONSTANTS = {
    "NULL": None,
    "TRUE": True,
    "FALSE": False,
    "NAN": math.nan,
    "INF": math.inf,
    "INFINITY": math.inf,
}
_QUANTIFIERS = ("ALL", "ANY", "NONE", "SINGLE")
_INFIX = ("AND", "OR", "XOR", "IN", "IS", "STARTS", "ENDS", "CONTAINS")
_TRIMS = {"BOTH": "btrim", "LEADING": "ltrim", "TRAILING": "rtrim"}


class AtomParser(PatternParser):
    @abstractmethod
    def subquery_body(self) -> ast.Query: ...

    @abstractmethod
    def case_test(self, subject: ast.Expression) -> ast.Expression: ...

    def atom(self) -> ast.Expression:
        token = self.token
        if token.kind in ("integer", "float"):
            return self.number(1, token.start)
        if token.kind == "string":
            return ast.Literal(token.start, self.advance().value)
        if token.kind == "parameter":
            return ast.Parameter(token.start, self.advance().value)
        if token.kind == "name":
            return self._word()
        if token.kind == "bad number":
            raise self.unexpected("a number", "InvalidNumberLiteral")
        if token.tag == "{":
            return self.map_literal()
        if token.tag == "[":
            return self._brackets()
        if self.starts_pattern():
            return self._bare_pattern()
        if not self.accept("("):
            raise self.unexpected("an expression")
        outer, self.last_bar = self.last_bar, None
        inner = self.expression()
        self.last_bar = outer
        self.expect(")")
        return inner

    def number(self, sign: int, start: int) -> ast.Literal:
        value = sign * self.advance().value
        if isinstance(value, int) and not MIN_INTEGER <= value <= MAX_INTEGER:
            raise syntax_error("IntegerOverflow", f"{value} does not fit in 64 bits", start)
        return ast.Literal(start, value)

    def map_literal(self) -> ast.MapLiteral:
        start = self.advance().start
        entries = self.until("}", self._map_entry)
        return ast.MapLiteral(start, [key for key, _ in entries], [value for _, value in entries])

    def _map_entry(self) -> tuple[str, ast.Expression]:
        if self.token.kind != "name":
            raise self.unexpected("a key")
        key = self.advance().value
        self.expect(":")
        return key, self.expression()

    def _word(self) -> ast.Expression:
        word, start, following = self.token.tag, self.token.start, self.peek().tag
        if word in _CONSTANTS:
            self.advance()
            return ast.Literal(start, _CONSTANTS[word])
        if word == "CASE" and not self.is_variable():
            return self._case()
        if (
            following == "{"
            and word in ("EXISTS", "COUNT", "COLLECT")
            and not self.at(".", distance=2)
        ):
            self.advance()
            return ast.Subquery(start, word, self.subquery_body())
        if following == "(" and word in SHORTEST:
            return self._bare_pattern()
        if self._starts_call():
            return self._call()
        variable = ast.Variable(start, self.name())
        return self._map_projection(variable) if following == "{" else variable

    def _bare_pattern(self) -> ast.PatternExpression:
        start = self.token.start
        return ast.PatternExpression(start, ast.Match(start, [self.path_pattern()]), None)

    def _starts_call(self) -> bool:
        distance = 1
        while self.peek(distance).tag == "." and self.peek(distance + 1).kind == "name":
            spend()
            distance += 2
        return self.peek(distance).tag == "("

    def _call(self) -> ast.Expression:
        start, word = self.token.start, self.token.tag
        name = self.dotted_name().lower()
        self.advance()
        if word in _QUANTIFIERS and self.peek().tag == "IN":
            return self._comprehension(name, start, ")")
        if name == "reduce":
            return self._reduce(start)
        if name == "trim":
            return self._trim(start)
        if name == "count" and self.accept("*", ")"):
            return ast.Call(start, "count(*)", [])
        distinct = self.modifier("DISTINCT")
        if not distinct and self._says_all():
            self.advance()
        rule = self._normalize_argument if name == "normalize" else self.expression
        return ast.Call(start, name, self.until(")", rule), distinct)

    def _says_all(self) -> bool:
        """`count(ALL x)`, and not a variable or a quantifier of that name."""
        following = self.peek()
        return (
            self.token.tag == "ALL" and following.kind != "symbol" and following.tag not in _INFIX
        )

    def _normalize_argument(self) -> ast.Expression:
        if self.token.tag in NORMAL_FORMS and self.peek().tag == ")":
            return ast.Literal(self.token.start, self.advance().tag)
        return self.expression()

    def _trim(self, start: int) -> ast.Call:
        has_side = self.token.tag in _TRIMS and self.peek().tag not in (")", ".", "+", "||", "[")
        name = _TRIMS[self.advance().tag] if has_side else "trim"
        arguments = [] if self.token.tag == "FROM" else self.separated(self.expression)
        if self.accept("FROM"):
            arguments.insert(0, self.expression())
            name = name if has_side else "btrim"
        self.expect(")")
        return ast.Call(start, name, arguments)

    def _reduce(self, start: int) -> ast.Reduce:
        accumulator = self.name("a variable")
        self.expect("=")
        initial = self.expression()
        self.expect(",")
        variable = self.name("a variable")
        self.expect("IN")
        source = self.expression()
        self.expect("|")
        step = self.expression()
        self.expect(")")
        return ast.Reduce(start, accumulator, initial, variable, source, step)

    def _brackets(self) -> ast.Expression:
        named = self.peek().kind == "name"
        iterates = named and self.peek(2).tag == "IN" and self.peek().tag not in _CONSTANTS
        matches = self.starts_pattern(3 if named and self.peek(2).tag == "=" else 1)
        bar, comma = self._last_separators() if iterates or matches else (None, None)
        start = self.advance().start
        outer, self.last_bar = self.last_bar, bar
        found: ast.Expression
        if iterates and comma is None:
            found = self._comprehension("list", start, "]")
        elif matches and bar is not None:
            found = self._pattern_comprehension(start)
        else:
            self.last_bar = None
            found = ast.ListLiteral(start, self.until("]", self.expression))
        self.last_bar = outer
        return found

    def _last_separators(self) -> tuple[int | None, int | None]:
        """The token indexes of the last `|` and the last `,` directly inside these brackets."""
        last: dict[str, int] = {}
        distance, end, open_whens = 1, self.past_bracket(), 0
        while distance < end:
            spend()
            tag = self.peek(distance).tag
            # A comma between WHEN and THEN belongs to its CASE.
            if "CASE" in last and self.peek(distance - 1).tag != ".":
                open_whens += (tag == "WHEN") - (tag == "THEN")
            if open_whens <= 0:
                last[tag] = self.index + distance
            distance = self.past_bracket(distance) if tag in ("(", "[", "{") else distance + 1
        return last.get("|"), last.get(",")

    def _comprehension(self, kind: str, start: int, closer: str) -> ast.Comprehension:
        variable = self.name("a variable")
        self.expect("IN")
        source = self.expression()
        if kind != "list" and self.token.tag != "WHERE":
            raise self.unexpected("WHERE")
        where = self.where()
        result = self._after_bar() if kind == "list" and self.token.tag == "|" else None
        self.expect(closer)
        return ast.Comprehension(start, kind, variable, source, where, result)

    def _pattern_comprehension(self, start: int) -> ast.PatternExpression:
        match = ast.Match(start, [self.path_pattern()], self.where())
        result = self._after_bar()
        self.expect("]")
        return ast.PatternExpression(start, match, result)

    def _after_bar(self) -> ast.Expression:
        self.expect("|")
        self.last_bar = None
        return self.expression()

    def _map_projection(self, subject: ast.Variable) -> ast.MapProjection:
        start = self.advance().start
        selected = self.until("}", lambda: self._selector(subject))
        pairs = [pair for pair in selected if pair]
        entries = ast.MapLiteral(start, [key for key, _ in pairs], [value for _, value in pairs])
        return ast.MapProjection(subject.position, subject, None in selected, entries)

    def _selector(self, subject: ast.Variable) -> tuple[str, ast.Expression] | None:
        """One entry of a map projection, or None for `.*`."""
        start = self.token.start
        if self.accept(".", "*"):
            return None
        if self.accept("."):
            key = self.name("a key")
            return key, ast.Property(start, subject, key)
        if self.peek().tag == ":":
            return self._map_entry()
        name = self.name("a key")
        return name, ast.Variable(start, name)

    def _case(self) -> ast.Case:
        start = self.advance().start
        subject = None if self.token.tag == "WHEN" else self.expression()
        conditions, results = [], []
        if self.token.tag != "WHEN":
            raise self.unexpected("WHEN")
        while self.accept("WHEN"):
            conditions.append(self.expression() if subject is None else self._case_tests())
            self.expect("THEN")
            results.append(self.expression())
        default = self.expression() if self.accept("ELSE") else None
        self.expect("END")
        return ast.Case(start, subject, conditions, results, default)

    def _case_tests(self) -> ast.Expression:
        subject = ast.Variable(self.token.start, ast.CASE_SUBJECT)
        tests = self.separated(lambda: self.case_test(subject))
        return ast.Logical(subject.position, "OR", tests) if tests[1:] else tests[0]
