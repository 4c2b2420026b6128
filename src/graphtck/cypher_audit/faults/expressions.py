"""Faults of operators and of the other forms of expression."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from graphtck.cypher_audit.changes import only_first, reversing, setting, within, wrapping
from graphtck.cypher_audit.faults.area import NO_NULLS, Area, Real
from graphtck.cypher_audit.planting import Replacement, Rewrite, expression
from graphtck.cypher_audit.trees import Change
from graphtck.engine import operators
from graphtck.engine import syntax as ast
from graphtck.engine.executor import expressions, iteration
from graphtck.engine.executor.runtime import Row

OPERATOR, EXPRESSION = Area("operator"), Area("expression")

OPERATOR.mistakes(
    ("less-or-equal", "a < b", "a <= b", "1 < 1"),
    ("strictly-less", "a <= b", "a < b", "1 <= 1"),
    ("greater-or-equal", "a > b", "a >= b", "1 > 1"),
    ("strictly-greater", "a >= b", "a > b", "1 >= 1"),
    ("at-least-by-negation", "a >= b", "NOT a < b", "0.0 / 0.0 >= 1"),
    ("unequal-is-ordered", "a <> b", "a < b OR a > b", "1 <> 'a'"),
    ("equal-by-type", "a = b", "a = b AND valueType(a) = valueType(b)", "1 = 1.0"),
    ("equal-by-text", "a = b", "a = b OR coalesce(toStringOrNull(a) = b, false)", "1 = '1'"),
    ("null-equals-null", "a = b", "a = b OR (a IS NULL AND b IS NULL)", "null = null"),
    ("null-is-unequal", "a <> b", "coalesce(a <> b, true)", "null <> 1"),
    *(
        (
            f"{name}-never-null",
            f"a {sign} b",
            f"coalesce(a {sign} b, false)",
            f"null {sign} {value}",
        )
        for name, sign, value in (
            ("equal", "=", "1"),
            ("less", "<", "1"),
            ("at-most", "<=", "1"),
            ("greater", ">", "1"),
            ("at-least", ">=", "1"),
            ("and", "AND", "true"),
            ("or", "OR", "false"),
            ("xor", "XOR", "true"),
            ("in", "IN", "[1]"),
            ("starts", "STARTS WITH", "'a'"),
            ("ends", "ENDS WITH", "'a'"),
            ("contains", "CONTAINS", "'a'"),
            ("regex", "=~", "'a'"),
        )
    ),
    ("and-is-or", "a AND b", "a OR b", "true AND false"),
    ("or-is-xor", "a OR b", "a XOR b", "true OR true"),
    ("xor-is-or", "a XOR b", "a OR b", "true XOR true"),
    ("and-meets-null", "a AND b", "CASE WHEN a IS NOT NULL THEN a AND b END", "null AND false"),
    ("or-meets-null", "a OR b", "CASE WHEN a IS NOT NULL THEN a OR b END", "null OR true"),
    ("not-null-is-true", "NOT a", "coalesce(NOT a, true)", "NOT null"),
    ("not-and", "NOT (a AND b)", "NOT a AND NOT b", "NOT (true AND false)"),
    ("not-or", "NOT (a OR b)", "NOT a OR NOT b", "NOT (true OR false)"),
    ("empty-is-null", "a IS NULL", "coalesce(a IN ['', []], true)", "'' IS NULL"),
    ("in-first-only", "a IN b", "a IN b[..1]", "2 IN [1, 2]"),
    ("in-drops-null", "a IN b", "a IN [_x IN b WHERE _x IS NOT NULL]", "2 IN [1, null]"),
    ("null-in-nothing", "a IN b", "CASE WHEN a IS NOT NULL THEN a IN b END", "null IN []"),
    ("starts-is-contains", "a STARTS WITH b", "a CONTAINS b", "'ab' STARTS WITH 'b'"),
    ("ends-is-contains", "a ENDS WITH b", "a CONTAINS b", "'ab' ENDS WITH 'a'"),
    ("contains-is-starts", "a CONTAINS b", "a STARTS WITH b", "'ab' CONTAINS 'b'"),
    ("minus-backward", "a - b", "b - a", "3 - 1"),
    ("minus-from-the-right", "a - b - c", "a - (b - c)", "5 - 2 - 1"),
    ("division-from-the-right", "a / b / c", "a / (b / c)", "8 / 4 / 2"),
    ("power-from-the-right", "a ^ b ^ c", "a ^ (b ^ c)", "2 ^ 3 ^ 2"),
    ("division-is-float", "a / b", "a * 1.0 / b", "3 / 2"),
    ("remainder-never-negative", "a % b", "(a % b + b) % b", "-1 % 3"),
    ("power-backward", "a ^ b", "b ^ a", "2 ^ 3"),
    ("plus-backward", "a + b", "b + a", "'a' + 'b'"),
    ("plus-passes-null", "a + b", "coalesce(a + b, a, b)", "1 + null"),
    ("times-passes-null", "a * b", "coalesce(a * b, a, b)", "2 * null"),
    ("concatenation-backward", "a || b", "b || a", "'a' || 'b'"),
    ("concatenation-passes-null", "a || b", "coalesce(a || b, a, b)", "'a' || null"),
    ("minus-is-negative", "-a", "-abs(a)", "-(1 - 2)"),
    ("regex-finds", "a =~ b", "a =~ '(?s:.*)(?:' + b + ')(?s:.*)'", "'abc' =~ 'b'"),
    ("regex-is-a-prefix", "a =~ b", "a =~ '(?:' + b + ')(?s:.*)'", "'abc' =~ 'a'"),
    ("regex-ignores-case", "a =~ b", "a =~ '(?i)' + b", "'A' =~ 'a'"),
    ("regex-ignores-flag", "a =~ b", "a =~ replace(b, '(?i)', '')", "'A' =~ '(?i)a'"),
    ("regex-dot-takes-line-ends", "a =~ b", "a =~ '(?s)' + b", "'\\n' =~ '.'"),
    ("normal-form-ignored", "a IS NFD NORMALIZED", "a IS NFC NORMALIZED", "'é' IS NFD NORMALIZED"),
)


def _on(kind: type, wrong: Callable[[Any, Any], Any]) -> Real:
    """An operator is wrong where both its operands are of one type."""
    return lambda real, a, b: wrong(a, b) if type(a) is type(b) is kind else real(a, b)


def _folded(real: Real, *operands: Any) -> Any:
    return real(*(each.lower() if type(each) is str else each for each in operands))


def _never_empty(real: Real, text: Any, part: Any) -> Any:
    return real(text, part) and part != ""


def _wrapping_round(real: Real, a: Any, b: Any) -> Any:
    return (a + b + 2**63) % 2**64 - 2**63 if type(a) is type(b) is int else real(a, b)


def _as_floats(real: Real, *operands: Any) -> Any:
    return real(*(float(each) if type(each) is int else each for each in operands))


for _name, _summary, _operator, _by, _shown in (
    *(
        (f"{name}-ignores-case", "ignores case", sign, _folded, f"'A' {sign} 'a'")
        for name, sign in (
            ("equal", "="),
            ("less", "<"),
            ("starts", "STARTS WITH"),
            ("ends", "ENDS WITH"),
            ("contains", "CONTAINS"),
        )
    ),
    *(
        (
            f"{sign.split()[0].lower()}-never-empty",
            "is false for ''",
            sign,
            _never_empty,
            f"'a' {sign} ''",
        )
        for sign in ("STARTS WITH", "ENDS WITH", "CONTAINS")
    ),
    (
        "division-rounds-down",
        "rounds down",
        "/",
        _on(int, lambda a, b: a // b if b else None),
        "-3 / 2",
    ),
    ("plus-wraps", "wraps round", "+", _wrapping_round, "9223372036854775807 + 1"),
    (
        "equal-as-floats",
        "compares integers as floats",
        "=",
        _as_floats,
        "9007199254740993 = 9007199254740992",
    ),
    (
        "equal-lists-by-size",
        "takes lists of one size as equal",
        "=",
        _on(list, lambda a, b: len(a) == len(b)),
        "[1] = [2]",
    ),
    (
        "equal-maps-by-keys",
        "takes maps with the same keys as equal",
        "=",
        _on(dict, lambda a, b: a.keys() == b.keys()),
        "{k: 1} = {k: 2}",
    ),
    (
        "less-by-size",
        "compares strings by size first",
        "<",
        _on(str, lambda a, b: (len(a), a) < (len(b), b)),
        "'aa' < 'b'",
    ),
    ("plus-nests", "appends a list as one item", "+", _on(list, lambda a, b: [*a, b]), "[1] + [2]"),
):
    OPERATOR.add(
        _name,
        f"{_operator} {_summary}",
        f"RETURN {_shown} AS v",
        Replacement(operators.BINARY, _operator, _by),
        needs={_operator},
    )

EXPRESSION.mistakes(
    ("index-from-one", "a[b]", "CASE WHEN b > 0 THEN a[b - 1] ELSE a[b] END", "[1, 2][1]"),
    ("negative-index-is-null", "a[b]", "CASE WHEN b < 0 THEN null ELSE a[b] END", "[1, 2][-1]"),
    (
        "index-stops-at-the-end",
        "a[b]",
        "CASE WHEN b > 0 THEN coalesce(a[b], a[-1]) ELSE a[b] END",
        "[1][5]",
    ),
    ("slice-takes-its-end", "a[b..c]", "a[b..c + 1]", "[1, 2, 3][0..1]"),
    ("slice-drops-its-start", "a[b..c]", "a[b + 1..c]", "[1, 2, 3][0..2]"),
    ("slice-takes-a-size", "a[b..c]", "a[b..b + c]", "[1, 2, 3][1..2]"),
    ("open-slice-drops-last", "a[b..]", "a[b..-1]", "[1, 2, 3][1..]"),
    ("slice-from-null", "a[b..c]", "a[coalesce(b, 0)..c]", "[1, 2][null..1]"),
    ("empty-slice-is-null", "a[b..c]", "nullIf(a[b..c], [])", "[1, 2][1..1]"),
    ("chain-first-only", "a < b < c", "a < b", "1 < 2 < 0"),
    ("chain-compares-the-ends", "a < b <= c", "a < b AND a <= c", "1 < 3 <= 2"),
    ("coalesce-last", "coalesce(a, b)", "coalesce(b, a)", "coalesce(1, 2)"),
    ("coalesce-of-two", "coalesce(a, b, c)", "coalesce(a, b)", "coalesce(null, null, 1)"),
    (
        "coalesce-passes-false",
        "coalesce(a, b)",
        "CASE WHEN a IN [false, 0, ''] THEN b ELSE coalesce(a, b) END",
        "coalesce(0, 1)",
    ),
)


def _each(field: str, template: str) -> Change:
    def change(node: Any) -> None:
        setattr(node, field, [expression(template, it=part) for part in getattr(node, field)])

    return change


def _null_matches_null(case: ast.Case) -> None:
    subject = ast.Variable(0, ast.CASE_SUBJECT)
    case.conditions = [
        expression("$it OR ($a IS NULL AND $b IS NULL)", it=test, a=subject, b=test.operands[1])
        if isinstance(test, ast.Comparison)
        else test
        for test in case.conditions
    ]


def _first_of_each_when(case: ast.Case) -> None:
    case.conditions = [t.operands[0] if isinstance(t, ast.Logical) else t for t in case.conditions]


def _only_equality(case: ast.Case) -> None:
    for test in case.conditions:
        if isinstance(test, ast.Comparison):
            test.operators = ["="] * len(test.operators)


def _filter_after_mapping(node: ast.Comprehension) -> None:
    node.source = ast.Comprehension(0, "list", node.variable, node.source, None, node.result)
    node.result = None


def _from_first_item(node: ast.Reduce) -> None:
    node.initial = expression("coalesce($source[0], $it)", source=node.source, it=node.initial)
    node.source = expression("$it[1..]", it=node.source)


def _star_wins(node: ast.MapProjection) -> None:
    entries = node.entries
    entries.values = [
        expression("coalesce($own, $it)", own=ast.Property(0, node.subject, key), it=value)
        for key, value in zip(entries.keys, entries.values, strict=True)
    ]


def _on_empty(value: str) -> Change:
    template = f"CASE WHEN $source = [] THEN {value} ELSE $it END"
    return lambda node: expression(template, source=node.source, it=node)


def _on_null(value: str) -> Change:
    template = f"CASE WHEN $source IS NULL THEN {value} ELSE $it END"
    return lambda node: expression(template, source=node.source, it=node)


_CASES = ("simple CASE", "searched CASE")
_LIST = "list comprehension"
_WAYS: list[tuple[str, str, str, Rewrite]] = [
    *(
        (
            f"{at.split()[0]}-case-{name}",
            f"A {at} {summary}",
            f"CASE {'true ' * (at == _CASES[0])}{whens} END",
            Rewrite(at, change),
        )
        for at in _CASES
        for name, summary, whens, change in (
            (
                "takes-last",
                "takes its last branch that fits",
                "WHEN true THEN 1 WHEN true THEN 2",
                reversing("conditions", "results"),
            ),
            ("ignores-else", "ignores ELSE", "WHEN false THEN 1 ELSE 2", setting(default=None)),
        )
    ),
    (
        "case-takes-null",
        "WHEN null is taken for WHEN true",
        "CASE WHEN null THEN 1 END",
        Rewrite("searched CASE", _each("conditions", "coalesce($it, true)")),
    ),
    (
        "case-null-matches-null",
        "In a simple CASE null matches null",
        "CASE null WHEN null THEN 1 END",
        Rewrite("simple CASE", _null_matches_null),
    ),
    (
        "case-null-falls-through",
        "A branch of CASE that gives null falls through to ELSE",
        "CASE WHEN true THEN null ELSE 1 END",
        Rewrite(
            _CASES,
            lambda case: expression("coalesce($it, $other)", it=case, other=case.default),
            lambda site: site.node.default,
        ),
    ),
    (
        "case-first-alternative",
        "WHEN a, b tests only a",
        "CASE 2 WHEN 1, 2 THEN 1 END",
        Rewrite("extended CASE", _first_of_each_when),
    ),
    (
        "case-only-equality",
        "WHEN > a is taken for WHEN a",
        "CASE 2 WHEN > 1 THEN 1 END",
        Rewrite("extended CASE", _only_equality),
    ),
    (
        "comprehension-ignores-where",
        "A list comprehension ignores its WHERE",
        "[x IN [1, 2] WHERE x > 1]",
        Rewrite(_LIST, setting(where=None), lambda site: site.node.where),
    ),
    (
        "comprehension-keeps-unknown",
        "A list comprehension keeps an item for which its WHERE is null",
        "[x IN [null] WHERE x > 1]",
        Rewrite(_LIST, within("where", "coalesce($it, true)"), lambda site: site.node.where),
    ),
    (
        "comprehension-ignores-result",
        "A list comprehension with WHERE ignores what follows |",
        "[x IN [1] WHERE x > 0 | -x]",
        Rewrite(_LIST, setting(result=None), lambda site: site.node.where and site.node.result),
    ),
    (
        "comprehension-filters-last",
        "A list comprehension filters what it has made",
        "[x IN [1] WHERE x > 0 | -x]",
        Rewrite(_LIST, _filter_after_mapping, lambda site: site.node.where and site.node.result),
    ),
    (
        "comprehension-drops-null",
        "A list comprehension drops null",
        "[x IN [1] | null]",
        Rewrite(_LIST, wrapping(NO_NULLS)),
    ),
    (
        "comprehension-of-null",
        "A list comprehension over null is []",
        "[x IN null | x]",
        Rewrite(_LIST, _on_null("[]")),
    ),
    *(
        (
            f"{kind}-is-{other}",
            f"{kind}() is taken for {other}()",
            f"{kind}(x IN [0, 1, 2] WHERE x > 0)",
            Rewrite(f"{kind}()", setting(kind=other)),
        )
        for kind, other in (("all", "any"), ("any", "all"), ("any", "single"), ("single", "any"))
    ),
    *(
        (f"{kind}-{name}", f"{kind}() {summary}", f"{kind}(x IN {items} WHERE x > 0)", rewrite)
        for kind, opposite in (
            ("all", "false"),
            ("any", "true"),
            ("none", "false"),
            ("single", "true"),
        )
        for name, summary, items, rewrite in (
            ("of-nothing", f"of [] is {opposite}", "[]", Rewrite(f"{kind}()", _on_empty(opposite))),
            ("of-null", "of null is false", "null", Rewrite(f"{kind}()", _on_null("false"))),
            (
                "never-unknown",
                "takes null for false",
                "[null]",
                Rewrite(f"{kind}()", within("where", "coalesce($it, false)")),
            ),
        )
    ),
    *(
        (
            f"reduce-{name}",
            f"reduce {summary}",
            f"reduce(s = 'a', x IN {items} | s + x)",
            Rewrite("reduce", change),
        )
        for name, summary, items, change in (
            (
                "backward",
                "takes its last item first",
                "['b', 'c']",
                within("source", "reverse($it)"),
            ),
            ("drops-last", "leaves out its last item", "['b']", within("source", "$it[..-1]")),
            ("starts-at-first", "starts from its first item", "['b']", _from_first_item),
            ("of-nothing", "of [] is null", "[]", _on_empty("null")),
            ("of-null", "takes null for []", "null", within("source", "coalesce($it, [])")),
            (
                "drops-null",
                "passes over null",
                "[null]",
                within("source", NO_NULLS),
            ),
        )
    ),
    (
        "list-drops-null",
        "A list literal drops null",
        "[1, null]",
        Rewrite(
            "list literal",
            lambda node: setattr(
                node, "items", [i for i in node.items if i != ast.Literal(0, None)]
            ),
            lambda site: "null" in site.holds,
        ),
    ),
    (
        "type-ignores-not-null",
        "IS :: ignores NOT NULL",
        "null IS :: INTEGER NOT NULL",
        Rewrite(ast.TypeName, setting(nullable=True), lambda site: not site.node.nullable),
    ),
    (
        "type-refuses-null",
        "IS :: is false for null",
        "null IS :: INTEGER",
        Rewrite(ast.TypeName, setting(nullable=False)),
    ),
    (
        "type-first-alternative",
        "IS :: tests only the first type of a union",
        "1 IS :: STRING | INTEGER",
        Rewrite("IS ::", only_first("alternatives")),
    ),
    (
        "type-ignores-items",
        "IS :: LIST<T> ignores T",
        "[1] IS :: LIST<STRING>",
        Rewrite(ast.TypeName, setting(element=[]), lambda site: site.node.element),
    ),
    (
        "integer-is-a-float",
        "An integer IS :: FLOAT",
        "1 IS :: FLOAT",
        Rewrite(
            ast.TypeName,
            lambda name: [name, ast.TypeName(0, "INTEGER", name.nullable)],
            lambda site: site.node.name == "FLOAT",
        ),
    ),
    (
        "label-of-null",
        "A label predicate on null is false",
        "null:A",
        Rewrite("label predicate", wrapping("coalesce($it, false)")),
    ),
]
for _name, _summary, _shown, _rewrite in _WAYS:
    EXPRESSION.add(_name, _summary, f"RETURN {_shown} AS v", _rewrite)


def _without_null(real: Real, *arguments: Any) -> Any:
    right = real(*arguments)
    return lambda row: (made := right(row)) and {k: v for k, v in made.items() if v is not None}


def _outer_wins(loop: Real, name: str, row: Row) -> Any:
    rows = loop(row)
    return (inner | {name: row[name]} for inner in rows) if rows and name in row else rows


_PROJECTIONS: list[tuple[str, str, str, Rewrite | Replacement]] = [
    (
        "star-ignored",
        "ignores .*",
        "m {.*}",
        Rewrite("map projection .*", setting(all_properties=False)),
    ),
    (
        "star-always",
        "always has .*",
        "m {j: 1}",
        Rewrite("map projection", setting(all_properties=True)),
    ),
    (
        "star-wins",
        "lets .* override an entry",
        "m {.*, k: 2}",
        Rewrite("map projection .*", _star_wins),
    ),
    (
        "of-null",
        "of null is a map",
        "n {.k}",
        Rewrite(
            "map projection", lambda node: expression("coalesce($it, $m)", it=node, m=node.entries)
        ),
    ),
    (
        "drops-null",
        "drops a key whose value is null",
        "m {.j}",
        Replacement(expressions, "_map_projection", _without_null),
    ),
]
for _name, _summary, _shown, _how in _PROJECTIONS:
    _witness = f"WITH {{k: 1}} AS m, null AS n RETURN {_shown} AS v"
    EXPRESSION.add(f"projection-{_name}", f"A map projection {_summary}", _witness, _how)
EXPRESSION.add(
    "map-drops-null",
    "A map literal drops a key whose value is null",
    "RETURN {k: null} AS v",
    Replacement(expressions, "_map", _without_null),
    needs={"map literal"},
)
EXPRESSION.add(
    "local-hides-nothing",
    "The variable of a comprehension does not hide an outer one",
    "WITH 1 AS x RETURN [x IN [2] | x] AS v",
    Replacement(
        iteration,
        "compile_loop",
        lambda real, name, *more: partial(_outer_wins, real(name, *more), name),
    ),
)
