"""Faults in expressions and functions."""

from __future__ import annotations

import math
from typing import Any

from graphtck.cypher_audit.changes import (
    setting,
    within,
    wrapping,
)
from graphtck.cypher_audit.independent.common import (
    Real,
    fault,
    memoised,
    on,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, expression
from graphtck.engine import operators
from graphtck.engine import syntax as ast
from graphtck.engine.executor import iteration, projections
from graphtck.engine.functions import FUNCTIONS, aggregates
from graphtck.engine.values import equivalence_key


def _body(name: str, by: Real) -> Replacement:
    return Replacement(FUNCTIONS[name], "body", by)


def _hashed_in(real: Real, item: Any, items: Any) -> Any:
    if type(items) is list and len(items) > 8 and type(item) in (int, float):
        items = [each for each in items if type(each) is type(item) or each is None]
    return real(item, items)


def _negated(test: Any) -> ast.Tree:
    opposite = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
    return ast.Comparison(0, [opposite[test.operand.operators[0]]], test.operand.operands)


def _unordered_distinct(real: Real, items: Any, values_of: Real) -> Any:
    def blurred(value: Any) -> Any:
        return (
            sorted(value, key=lambda each: repr(equivalence_key(each)))
            if type(value) is list
            else value
        )

    return real(items, lambda item: [blurred(value) for value in values_of(item)])


def _right_first(node: ast.Operation) -> None:
    node.operands[-2:] = [ast.Operation(0, [node.operators.pop()], node.operands[-2:])]


def _in_where(site: Site) -> bool:
    where = getattr(site.clause.node, "where", None)
    return any(each.node is where for each in site.outward())


def _truncating_sum(real: Real, total: Any, value: Any, *more: Any) -> None:
    real(
        total,
        int(value)
        if type(total.total) is int and type(value) is float and math.isfinite(value)
        else value,
        *more,
    )


FAULTS = [
    fault(
        "not-in-ignores-null",
        "In a filter, NOT x IN list is an anti-join that ignores nulls in the list.",
        "UNWIND [1, 2] AS x WITH x WHERE NOT x IN [1, null] RETURN x",
        Rewrite(
            "IN",
            lambda n: n.operands.__setitem__(
                -1, expression("[_item IN $it WHERE _item IS NOT NULL]", it=n.operands[-1])
            ),
            lambda s: s.inside("NOT") and _in_where(s),
        ),
    ),
    fault(
        "long-in-list-by-type",
        "IN over more than eight items uses a hash set in which integers and floats differ.",
        "RETURN 2.0 IN range(1, 10)",
        Replacement(operators.BINARY, "IN", _hashed_in),
    ),
    fault(
        "negated-comparison-boundary",
        "In a filter, NOT of an inequality is turned round without changing its strictness.",
        on("MATCH (n) WHERE NOT n.k < 3 RETURN n.k"),
        Rewrite(
            "NOT",
            _negated,
            lambda s: (
                _in_where(s)
                and getattr(s.node.operand, "operators", None) in (["<"], [">"], ["<="], [">="])
            ),
        ),
    ),
    fault(
        "negated-or-two-valued",
        "Under NOT, an OR that is unknown counts as false.",
        on("MATCH (n:A) WHERE NOT (n.w = 1 OR n.k = 1) RETURN n.k"),
        Rewrite(
            "OR",
            wrapping("coalesce($it, false)"),
            lambda s: s.inside("NOT") and _in_where(s) and "property access" in s.holds,
        ),
    ),
    fault(
        "self-equality-folded",
        "A property compared with itself is folded to true, even where it is missing.",
        on("MATCH (n:A) WHERE n.w = n.w RETURN n.k"),
        Rewrite(
            ("=", "<=", ">="),
            lambda _: ast.Literal(0, True),
            lambda s: (
                len(s.node.operands) == 2
                and isinstance(s.node.operands[0], ast.Property)
                and s.node.operands[0] == s.node.operands[1]
            ),
        ),
    ),
    fault(
        "constants-folded-from-right",
        "Two literals at the end of a run of subtractions or divisions are folded together first.",
        "WITH 10 AS x RETURN x - 3 - 2",
        Rewrite(
            ast.Operation,
            _right_first,
            lambda s: (
                s.node.operators[1:]
                and s.node.operators[-2] in ("-", "/")
                and not isinstance(s.node.operands[0], ast.Literal)
                and all(isinstance(each, ast.Literal) for each in s.node.operands[-2:])
            ),
        ),
    ),
    fault(
        "distinct-lists-as-bags",
        "DISTINCT and UNION take lists with the same items in another order for duplicates.",
        "UNWIND [[1, 2], [2, 1]] AS x RETURN DISTINCT x",
        Replacement(projections, "distinct", _unordered_distinct),
    ),
    fault(
        "sum-typed-by-first-value",
        "A sum that starts with an integer truncates the floats that follow.",
        "UNWIND [1, 2.5] AS x RETURN sum(x)",
        Replacement(aggregates.Sum, "add", _truncating_sum),
    ),
    fault(
        "grouped-avg-counts-nulls",
        "A grouped avg of a property counts a missing value as zero.",
        "UNWIND [{v: 2}, {}] AS m RETURN 1 AS g, avg(m.v)",
        Rewrite(
            "aggregate avg",
            lambda c: setattr(c, "arguments", [expression("coalesce($it, 0)", it=c.arguments[0])]),
            lambda s: (
                "grouping key" in s.clause.constructs
                and isinstance(s.node.arguments[0], ast.Property)
            ),
        ),
    ),
    fault(
        "case-null-falls-to-else",
        "In an aggregate, a CASE branch that gives null falls through to ELSE.",
        "UNWIND [1, 2] AS x RETURN count(CASE WHEN x = 1 THEN null ELSE x END)",
        Rewrite(
            ast.Case,
            lambda c: expression("coalesce($it, $other)", it=c, other=c.default),
            lambda s: (
                s.node.default and s.inside("aggregate count", "aggregate collect", "aggregate sum")
            ),
        ),
    ),
    fault(
        "comprehension-drops-nulls",
        "A list comprehension with both a filter and a result leaves out null results.",
        "RETURN [m IN [{a: 1}, {a: 2, b: 3}] WHERE m.a > 0 | m.b]",
        Rewrite(
            "list comprehension",
            wrapping("[_item IN $it WHERE _item IS NOT NULL]"),
            lambda s: s.node.where and s.node.result,
        ),
    ),
    fault(
        "comprehension-hoisted",
        "A list comprehension over a literal list is computed once, though it reads "
        "outer variables.",
        "UNWIND [1, 2] AS x RETURN [y IN [10, 20] | x + y]",
        Replacement(
            iteration,
            "_comprehension",
            memoised(
                lambda n: (
                    n.kind == "list"
                    and isinstance(n.source, ast.ListLiteral)
                    and not ast.mentioned_names(n.source)
                ),
                lambda n, row: None,
            ),
        ),
    ),
    fault(
        "pattern-comprehension-deduplicates",
        "A pattern comprehension with a filter drops repeated results.",
        on("MATCH (a {k: 1}) RETURN [(a)-[r]->(b) WHERE b.k > 0 | type(r)]"),
        Rewrite(
            "pattern comprehension",
            wrapping(
                "reduce(_all = [], _item IN $it | CASE WHEN _item IN _all THEN _all ELSE "
                "_all + [_item] END)"
            ),
            lambda s: s.node.match.where,
        ),
    ),
    fault(
        "degree-shortcut-ignores-label",
        "The size of a pattern comprehension is read from the degree, without the "
        "far node's label.",
        on("MATCH (b:B) RETURN b.k, size([(b)-->(:C) | 1])"),
        Rewrite(
            "pattern comprehension",
            lambda p: setattr(p.match.patterns[0].nodes[-1], "labels", None),
            lambda s: (
                s.parent
                and "function size" in s.parent.constructs
                and len(s.node.match.patterns[0].links) == 1
                and not s.node.match.where
            ),
        ),
    ),
    fault(
        "pattern-predicate-under-or-undirected",
        "A pattern predicate under OR ignores the direction of its relationships.",
        on("MATCH (n) WHERE n.k = 5 OR (n)-[:U]->() RETURN n.k"),
        Rewrite(
            "relationship",
            setting(direction="both"),
            lambda s: s.inside("pattern predicate") and s.inside("OR"),
        ),
    ),
    fault(
        "negative-slice-wraps",
        "A slice that starts further back than the list is long wraps around.",
        "RETURN [1, 2, 3][-4..]",
        Replacement(
            operators,
            "get_slice",
            lambda real, items, start, stop: real(
                items,
                start + len(items)
                if type(items) is list and type(start) is int and start < -len(items)
                else start,
                stop,
            ),
        ),
    ),
    fault(
        "split-drops-trailing-empties",
        "split leaves out an empty last piece.",
        "RETURN split('a,b,', ',')",
        _body(
            "split",
            lambda real, *args: (
                parts[:-1] if (parts := real(*args)) and parts[1:] and parts[-1] == "" else parts
            ),
        ),
    ),
    fault(
        "map-projection-star-wins",
        "In a map projection, .* overrides the entries that are written out.",
        on("MATCH (n:C) RETURN n {.*, k: 0}"),
        Rewrite(
            "map projection .*",
            lambda p: setattr(
                p.entries,
                "values",
                [
                    expression(
                        "coalesce($old, $new)", old=ast.Property(0, p.subject, key), new=value
                    )
                    for key, value in zip(p.entries.keys, p.entries.values, strict=True)
                ],
            ),
        ),
    ),
    fault(
        "map-projection-of-null",
        "After OPTIONAL MATCH, a map projection of null is a map of nulls.",
        "OPTIONAL MATCH (n) RETURN n {.k}",
        Rewrite("map projection", lambda p: p.entries, lambda s: not s.node.all_properties),
        needs={"OPTIONAL MATCH"},
    ),
    fault(
        "reduce-skips-nulls",
        "reduce skips the null items of its list.",
        "RETURN reduce(n = 0, x IN [1, null] | n + 1)",
        Rewrite("reduce", within("source", "[_item IN $it WHERE _item IS NOT NULL]")),
    ),
    fault(
        "regex-alternatives-unanchored",
        "A regular expression is anchored without a group, so its alternatives match a "
        "prefix or a suffix.",
        "RETURN 'abc' =~ 'a|x'",
        Replacement(
            operators.BINARY,
            "=~",
            lambda real, text, regex: real(
                text,
                regex.replace("|", ".*|.*")
                if type(regex) is str and not set(regex) & set("([\\")
                else regex,
            ),
        ),
    ),
    fault(
        "list-type-by-first-item",
        "IS :: LIST<T> looks only at the first item of a list.",
        "RETURN [1, 'a'] IS :: LIST<INTEGER>",
        Rewrite(
            "IS ::",
            within(
                "subject",
                "CASE WHEN $it IS :: LIST<ANY> THEN [_item IN $it | _item][..1] ELSE $it END",
            ),
            lambda s: s.node.alternatives[0].element,
        ),
    ),
    fault(
        "case-list-first-two",
        "A WHEN with three or more alternatives tests only the first two.",
        "RETURN CASE 3 WHEN 1, 2, 3 THEN 'in' ELSE 'out' END",
        Rewrite(
            ast.Logical,
            lambda n: setattr(n, "operands", n.operands[:2]),
            lambda s: s.parent and "extended CASE" in s.parent.constructs and not s.constructs,
        ),
    ),
    fault(
        "conversion-list-drops-failures",
        "toIntegerList and toFloatList leave out what they cannot convert.",
        "RETURN toIntegerList(['1', 'x'])",
        Rewrite(
            ("function toIntegerList", "function toFloatList"),
            wrapping("[_item IN $it WHERE _item IS NOT NULL]"),
        ),
    ),
    fault(
        "round-precision-half-even",
        "round with a precision and no mode rounds ties to even.",
        "RETURN round(0.125, 2)",
        Rewrite(
            "function round",
            lambda c: c.arguments.append(ast.Literal(0, "HALF_EVEN")),
            lambda s: len(s.node.arguments) == 2,
        ),
    ),
]
