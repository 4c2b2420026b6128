"""The grammar of clauses and whole queries."""

from __future__ import annotations

from collections.abc import Callable

from graphtck.engine import syntax as ast
from graphtck.engine.errors import syntax_error
from graphtck.engine.parser.expressions import ExpressionParser

_DIRECTIONS = {"ASC": False, "ASCENDING": False, "DESC": True, "DESCENDING": True}
_SCHEMA_WORDS = ("INDEX", "CONSTRAINT", "DATABASE")


class ClauseParser(ExpressionParser):
    def statement(self) -> ast.Query:
        self._refuse_administration()
        query = self._query()
        if self.accept(";") and self.token.kind != "end":
            raise self.unexpected("one statement, and nothing after its semicolon,")
        if self.token.kind != "end":
            raise self.unexpected("a clause or the end of the query")
        return query

    def _refuse_administration(self) -> None:
        names_schema = self.peek().tag in _SCHEMA_WORDS and self.peek(2).tag != "="
        if self.token.tag in ("SHOW", "DROP") or (self.token.tag == "CREATE" and names_schema):
            message = "This engine has no schema commands; it indexes properties by itself"
            raise syntax_error("UnexpectedSyntax", message, self.token.start)

    def _query(self) -> ast.Query:
        query = ast.Query(self.token.start, [self._clauses()])
        while self.token.tag == "UNION":
            start = self.advance().start
            distinct = self.accept("DISTINCT") or not self.accept("ALL")
            if len(query.branches) > 1 and distinct != query.distinct:
                message = "UNION and UNION ALL cannot be mixed in one query"
                raise syntax_error("InvalidClauseComposition", message, start)
            query.distinct = distinct
            query.branches.append(self._clauses())
        return query

    def subquery_body(self) -> ast.Query:
        """A query in braces, or the short form that is only patterns and a WHERE."""
        self.descend()
        self.expect("{")
        outer, self.last_bar = self.last_bar, None
        start = self.token.start
        if self.token.tag in _CLAUSES and self.peek().tag != "=":
            query = self._query()
        else:
            match = ast.Match(start, self.separated(self.path_pattern), self.where())
            query = ast.Query(start, [[match]])
        self.last_bar = outer
        self.expect("}")
        self.depth -= 1
        return query

    def _clauses(self) -> list[ast.Clause]:
        clauses = []
        while rule := _CLAUSES.get(self.token.tag):
            clauses.append(rule(self))
        if not clauses:
            raise self.unexpected("a clause such as MATCH, CREATE or RETURN")
        return clauses

    def _optional(self) -> ast.Clause:
        self.advance()
        if self.token.tag not in ("MATCH", "CALL"):
            raise self.unexpected("MATCH or CALL")
        clause = self._match() if self.token.tag == "MATCH" else self._call_clause()
        clause.optional = True
        return clause

    def _match(self) -> ast.Match:
        return ast.Match(self.advance().start, self.separated(self.path_pattern), self.where())

    def _unwind(self) -> ast.Unwind:
        start = self.advance().start
        source = self.expression()
        self.expect("AS")
        return ast.Unwind(start, source, self.name("a variable"))

    def _projection(self) -> ast.Projection:
        token = self.advance()
        clause = ast.Projection(token.start, token.tag, [], distinct=self.accept("DISTINCT"))
        clause.star = self.accept("*")
        if not clause.star or self.accept(","):
            clause.items = self.separated(self._item)
        self._order_and_page(clause)
        if clause.keyword == "WITH":
            clause.where = self.where()
        return clause

    def _bare_order_and_page(self) -> ast.Projection:
        return self._order_and_page(ast.Projection(self.token.start, "WITH", [], star=True))

    def _order_and_page(self, clause: ast.Projection) -> ast.Projection:
        if self.accept("ORDER"):
            self.expect("BY")
            clause.order = self.separated(self._sort_key)
        if self.accept("SKIP") or self.accept("OFFSET"):
            clause.skip = self.expression()
        if self.accept("LIMIT"):
            clause.limit = self.expression()
        return clause

    def _item(self) -> ast.Item:
        start = self.token.start
        expression = self.expression()
        if self.accept("AS"):
            return ast.Item(start, expression, self.name("an alias"), True)
        if isinstance(expression, ast.Variable):
            return ast.Item(start, expression, expression.name, True)
        if isinstance(expression, ast.MapProjection):
            return ast.Item(start, expression, expression.subject.name, True)
        return ast.Item(start, expression, self.text[start : self.peek(-1).end], False)

    def _sort_key(self) -> ast.SortKey:
        start = self.token.start
        expression = self.expression()
        descending = self.token.tag in _DIRECTIONS and _DIRECTIONS[self.advance().tag]
        return ast.SortKey(start, expression, descending)

    def _finish(self) -> ast.Finish:
        return ast.Finish(self.advance().start)

    def _call_clause(self) -> ast.ProcedureCall | ast.SubqueryCall:
        start = self.advance().start
        if self.token.tag in ("{", "("):
            return self._subquery_call(start)
        name = self.dotted_name()
        arguments = self.until(")", self.expression) if self.accept("(") else None
        star = self.accept("YIELD", "*")
        yields = self.separated(self._yielded) if not star and self.accept("YIELD") else None
        where = self.where() if yields else None
        return ast.ProcedureCall(start, name, arguments, yields, star, where, False)

    def _yielded(self) -> tuple[str, str]:
        output = self.name("an output of the procedure")
        return output, self.name("an alias") if self.accept("AS") else output

    def _subquery_call(self, start: int) -> ast.SubqueryCall:
        star = self.accept("(", "*", ")")
        imports = self.until(")", self._variable) if not star and self.accept("(") else None
        query = self.subquery_body()
        if self.token.tag == "IN":
            message = "This engine runs each query as one transaction, and has no IN TRANSACTIONS"
            raise syntax_error("UnexpectedSyntax", message, self.token.start)
        return ast.SubqueryCall(start, query, imports, star, False)

    def _variable(self) -> ast.Variable:
        return ast.Variable(self.token.start, self.name("a variable"))

    def _create(self) -> ast.Create:
        return ast.Create(self.advance().start, self.separated(self.path_pattern))

    def _merge(self) -> ast.Merge:
        start = self.advance().start
        merge = ast.Merge(start, ast.Match(start, [self.path_pattern()]), [], [])
        while self.accept("ON"):
            if self.token.tag not in ("CREATE", "MATCH"):
                raise self.unexpected("CREATE or MATCH")
            actions = merge.on_create if self.advance().tag == "CREATE" else merge.on_match
            self.expect("SET")
            actions += self.separated(self._set_item)
        return merge

    def _set(self) -> ast.Set:
        return ast.Set(self.advance().start, self.separated(self._set_item))

    def _set_item(self) -> ast.Assignment:
        start = self.token.start
        target = self.postfixed(self.atom())
        if isinstance(target, ast.HasLabels):
            return ast.Assignment(start, "add labels", target.subject, labels=target.labels)
        if isinstance(target, ast.Property | ast.Index):
            self.expect("=")
            return ast.Assignment(start, "property", target, self.expression())
        if not isinstance(target, ast.Variable) or self.token.tag not in ("=", "+="):
            raise self.unexpected("a property, labels, '=' or '+='")
        return ast.Assignment(start, self.advance().tag, target, self.expression())

    def _remove(self) -> ast.Set:
        return ast.Set(self.advance().start, self.separated(self._remove_item))

    def _remove_item(self) -> ast.Assignment:
        start = self.token.start
        target = self.postfixed(self.atom())
        if isinstance(target, ast.HasLabels):
            return ast.Assignment(start, "remove labels", target.subject, labels=target.labels)
        if not isinstance(target, ast.Property | ast.Index):
            raise self.unexpected("a property or labels")
        return ast.Assignment(start, "property", target, ast.Literal(start, None))

    def _delete(self) -> ast.Delete:
        token = self.advance()
        if token.tag != "DELETE":
            self.expect("DELETE")
        return ast.Delete(token.start, self.separated(self.expression), token.tag == "DETACH")

    def _foreach(self) -> ast.Foreach:
        self.descend()
        start = self.advance().start
        self.expect("(")
        variable = self.name("a variable")
        self.expect("IN")
        source = self.expression()
        self.expect("|")
        clauses = self._clauses()
        self.expect(")")
        self.depth -= 1
        return ast.Foreach(start, variable, source, clauses)


_CLAUSES: dict[str, Callable[[ClauseParser], ast.Clause]] = {
    "MATCH": ClauseParser._match,
    "OPTIONAL": ClauseParser._optional,
    "UNWIND": ClauseParser._unwind,
    "WITH": ClauseParser._projection,
    "RETURN": ClauseParser._projection,
    "FINISH": ClauseParser._finish,
    "CALL": ClauseParser._call_clause,
    "CREATE": ClauseParser._create,
    "MERGE": ClauseParser._merge,
    "SET": ClauseParser._set,
    "REMOVE": ClauseParser._remove,
    "FOREACH": ClauseParser._foreach,
    **dict.fromkeys(("DELETE", "DETACH", "NODETACH"), ClauseParser._delete),
    **dict.fromkeys(("ORDER", "SKIP", "OFFSET", "LIMIT"), ClauseParser._bare_order_and_page),
}
