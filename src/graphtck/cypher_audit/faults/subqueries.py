"""Faults of CALL, of subquery expressions and of patterns in expressions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from graphtck.cypher_audit.changes import (
    followed_by,
    preceded_by,
    setting,
    to_nothing,
    within,
    wrapping,
)
from graphtck.cypher_audit.faults.area import (
    CHAIN,
    EACH_ONCE,
    NO_NULLS,
    Area,
    Real,
    first_row_only,
    staged,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses, expression
from graphtck.engine import syntax as ast
from graphtck.engine.executor import batches, iteration, projections
from graphtck.engine.executor.projections import distinct
from graphtck.engine.executor.queries import QueryCompiler
from graphtck.engine.executor.runtime import Action, Compiler, Row, Stage

CALL = Area("call", "CALL { }")
SUBQUERY, BATCH, PROCEDURE = map(Area, ("subquery", "batch", "procedure"))
_How = Rewrite | Replacement


def _calling(
    wrong: Callable[[Action, Row, ast.SubqueryCall], Iterable[Row]], *, unit: bool = False
) -> Replacement:
    """`wrong(right, row, clause)` is a CALL { } that returns columns, or one that does not."""

    def made(real: Real, compiler: QueryCompiler, clause: ast.SubqueryCall) -> Action:
        right: Action = real(compiler, clause)
        return right if bool(clause.query.columns) == unit else lambda r: wrong(right, r, clause)

    return Replacement(QueryCompiler, "_subquery", made)


def _losing(kept: int) -> Callable[[Action, Row, ast.SubqueryCall], Iterator[Row]]:
    """All but so many of the outer variables that the subquery names are null in it."""

    def wrong(right: Action, row: Row, clause: ast.SubqueryCall) -> Iterator[Row]:
        named = [part.name for part in ast.walk(clause) if isinstance(part, ast.Variable)]
        first = [name for name in dict.fromkeys(named) if name in row][:kept]
        inner = {name: value if name in first else None for name, value in row.items()}
        columns = clause.query.columns
        return (row | {name: found[name] for name in columns} for found in right(inner))

    return wrong


def _once(right: Stage, rows: Iterable[Row], start: Row, clause: ast.SubqueryCall) -> list[Row]:
    rows = list(rows)
    first = list(right(rows[:1], start))
    return [row | {n: found[n] for n in clause.query.columns} for row in rows for found in first]


def _unit_rows(count: Callable[[int], int]) -> Replacement:
    """A subquery without RETURN gives `count(the rows at its end)` rows."""

    def made(real: Real, compiler: QueryCompiler, clause: ast.SubqueryCall) -> Any:
        if clause.query.columns:
            return real(compiler, clause)
        run = compiler.query(clause.query)
        return lambda row: [row] * count(len(list(run(row))))

    return Replacement(QueryCompiler, "_subquery", made)


def _imports_end_at(builder: str) -> Replacement:
    def made(real: Real, clause: ast.Projection, compiler: Compiler) -> Any:
        right = real(clause, compiler)
        lost = dict.fromkeys(clause.imported.difference(item.name for item in clause.items))
        if clause.keyword == "RETURN":
            return right
        return lambda rows, start: (row | lost for row in right(rows, start))

    return Replacement(projections, builder, made)


def _later_branches_lose_imports(real: Real, compiler: QueryCompiler, query: ast.Query) -> Any:
    branches = [
        real(compiler, ast.Query(0, [branch], columns=query.columns)) for branch in query.branches
    ]

    def run(start: Row) -> Iterator[Any]:
        for number, branch in enumerate(branches):
            yield from branch(dict.fromkeys(start) if number else start)

    return (lambda start: distinct(run(start), list)) if query.distinct and query.columns else run


def _last(call: ast.SubqueryCall) -> Any:
    return call.query.branches[-1][-1]


def _limit_outside(call: ast.SubqueryCall) -> list[ast.Clause]:
    limit, _last(call).limit = _last(call).limit, None
    return [call, *clauses("WITH * LIMIT $it", it=limit)]


_KS = "UNWIND [4, 5] AS k"
_DOUBLE = "{ WITH k RETURN k * 2 AS d } RETURN d"
_NOTHING = "{ UNWIND [] AS d RETURN d } RETURN k, d"
_WAYS: list[tuple[str, str, str, _How, set[str]]] = [
    *(
        (
            f"{name}-loses-imports",
            f"{summary} imports null",
            f"{_KS} CALL {scope}{_DOUBLE}",
            _calling(_losing(0)),
            {construct},
        )
        for name, summary, scope, construct in (
            ("with", "An importing WITH", "", "importing WITH"),
            ("scope", "A scope clause", "(k) ", "CALL scope clause"),
            ("star", "CALL (*)", "(*) ", "CALL (*)"),
        )
    ),
    (
        "second-import-lost",
        "Only the first variable is imported",
        "WITH 1 AS a, 2 AS b CALL (a, b) { RETURN a + b AS d } RETURN d",
        _calling(_losing(1)),
        set(),
    ),
    (
        "unit-loses-imports",
        "A subquery without RETURN imports null",
        f"{_KS} CALL (k) {{ CREATE ({{k: k}}) }}",
        _calling(_losing(0), unit=True),
        set(),
    ),
    (
        "with-ends-imports",
        "An import is null after a WITH inside the subquery",
        f"{_KS} CALL (k) {{ WITH 1 AS one RETURN k AS d }} RETURN d",
        _imports_end_at("_project"),
        {"CALL { }"},
    ),
    (
        "aggregate-ends-imports",
        "An import is null after an aggregate inside the subquery",
        f"{_KS} CALL (k) {{ WITH count(*) AS n RETURN k AS d }} RETURN d",
        _imports_end_at("_group"),
        {"CALL { }"},
    ),
    *(
        (
            f"{word.lower().replace(' ', '-')}-loses-imports",
            f"A later branch of {word} imports null",
            f"{_KS} CALL (k) {{ RETURN 0 AS d {word} RETURN k AS d }} RETURN d",
            Replacement(QueryCompiler, "query", _later_branches_lose_imports),
            {"CALL { }", word},
        )
        for word in ("UNION", "UNION ALL")
    ),
    (
        "runs-once",
        "A subquery runs for the first row, and the others reuse its result",
        f"{_KS} CALL {_DOUBLE}",
        staged(ast.SubqueryCall, _once, lambda call: call.query.columns),
        {"CALL { }"},
    ),
    (
        "uncorrelated-runs-once",
        "A subquery that imports nothing runs once, though it writes",
        f"{_KS} CALL () {{ CREATE (n) RETURN n }} RETURN count(*)",
        staged(
            ast.SubqueryCall,
            _once,
            lambda call: (
                not (
                    call.imports
                    or call.star
                    or isinstance(call.query.branches[0][0], ast.Projection)
                )
            ),
        ),
        {"CALL { }"},
    ),
    (
        "unit-runs-once",
        "A subquery without RETURN runs for the first row only",
        f"{_KS} CALL {{ CREATE () }}",
        staged(ast.SubqueryCall, first_row_only, lambda call: not call.query.columns),
        {"CALL { }"},
    ),
    (
        "first-row-only",
        "A subquery gives one row",
        "CALL { UNWIND [1, 2] AS d RETURN d } RETURN count(*)",
        _calling(lambda right, row, _: list(right(row))[:1]),
        set(),
    ),
    (
        "drops-duplicate-results",
        "A subquery's rows are made distinct",
        "CALL { UNWIND [1, 1] AS d RETURN d } RETURN count(*)",
        _calling(
            lambda right, row, call: distinct(
                right(row), lambda found: [found[name] for name in call.query.columns]
            )
        ),
        set(),
    ),
    (
        "drops-duplicate-rows",
        "The rows that enter a subquery are made distinct",
        f"UNWIND [4, 4] AS k CALL {_DOUBLE}",
        Rewrite("CALL { }", preceded_by("WITH DISTINCT *"), lambda site: site.earlier),
        set(),
    ),
    (
        "drops-null-rows",
        "A subquery drops a row whose import is null",
        f"UNWIND [4, null] AS k CALL {_DOUBLE}",
        _calling(
            lambda right, row, call: (
                []
                if any(row.get(name, 0) is None for name in ast.mentioned_names(call))
                else right(row)
            )
        ),
        set(),
    ),
    (
        "is-optional",
        "CALL { } is taken for OPTIONAL CALL",
        f"{_KS} CALL {_NOTHING}",
        Rewrite("CALL { }", setting(optional=True), lambda site: not site.node.optional),
        set(),
    ),
    (
        "optional-ignored",
        "OPTIONAL CALL { } is taken for CALL { }",
        f"{_KS} OPTIONAL CALL {_NOTHING}",
        Rewrite("CALL { }", setting(optional=False), lambda site: site.node.optional),
        set(),
    ),
    (
        "limit-for-all-rows",
        "The LIMIT of a subquery holds for all its calls together",
        f"{_KS} CALL {{ RETURN 1 AS d LIMIT 1 }} RETURN count(*)",
        Rewrite("CALL { }", _limit_outside, lambda site: getattr(_last(site.node), "limit", None)),
        set(),
    ),
    (
        "unit-multiplies-rows",
        "A subquery without RETURN gives a row for each of its own",
        "CALL { UNWIND [1, 2] AS i CREATE () } RETURN count(*)",
        _unit_rows(lambda rows: rows or 1),
        set(),
    ),
    (
        "unit-drops-row",
        "A subquery without RETURN drops its row if it has none of its own",
        "CALL { UNWIND [] AS i CREATE () } RETURN count(*)",
        _unit_rows(lambda rows: min(rows, 1)),
        set(),
    ),
    (
        "unit-ignored",
        "A subquery without RETURN does nothing",
        "CALL { CREATE () }",
        Rewrite("CALL { }", to_nothing, lambda site: isinstance(_last(site.node), ast.Update)),
        set(),
    ),
    (
        "nested-runs-for-nothing",
        "A subquery inside another gives no rows",
        "CALL { CALL { RETURN 1 AS d } RETURN d } RETURN d",
        Rewrite("CALL { }", followed_by("WITH * LIMIT 0"), lambda site: site.inside("CALL { }")),
        set(),
    ),
]
for _name, _summary, _witness, _how, _needs in _WAYS:
    CALL.add(_name, _summary, _witness, _how, needs=_needs)


def _evaluating(rule: str, wrong: Callable[..., Any], kind: Callable[[Any], bool]) -> Replacement:
    """`wrong(right, memory, row)` is the value of a subquery or a pattern of some kind."""

    def made(real: Real, node: ast.Expression, compiler: Compiler) -> Any:
        right = real(node, compiler)
        return partial(wrong, right, []) if kind(node) else right

    return Replacement(iteration, rule, made)


def _remembered(right: Real, memory: list[Any], row: Row) -> Any:
    if not memory:
        memory.append(right(row))
    return memory[0]


def _scalars_are_null(right: Real, _: list[Any], row: Row) -> Any:
    return right({k: None if type(v) in (int, str) else v for k, v in row.items()})


def _opens(construct: str, site: Site) -> bool:
    above = site.parent.constructs if site.parent else set()
    return construct in above or (_is_clause_of(construct, site) and not site.earlier)


def _uncorrelated(match: ast.Match) -> None:
    for path in match.patterns:
        path.nodes[0].variable = None


_FORMS = {
    "EXISTS { }": "EXISTS {{ {} }}",
    "COUNT { }": "COUNT {{ {} }}",
    "COLLECT { }": "COLLECT {{ MATCH {} RETURN 1 }}",
    "pattern comprehension": "[{} | 1]",
}
for _construct, _form in _FORMS.items():
    _name = _construct.removesuffix(" { }").removeprefix("pattern ").lower()
    _rule = "_pattern" if _construct == "pattern comprehension" else "_subquery"
    _is_one = partial(
        lambda word, node: getattr(node, "kind", None) == word or bool(getattr(node, "result", 0)),
        _name.upper(),
    )
    _shown = _form.format("(n)-[:U]->()")
    SUBQUERY.add(
        f"{_name}-runs-once",
        f"{_construct} keeps the value that it had for the first row",
        [CHAIN, f"MATCH (n:A) RETURN n.id, {_shown}"],
        _evaluating(_rule, _remembered, _is_one),
        needs={_construct},
    )
    SUBQUERY.add(
        f"{_name}-loses-scalars",
        f"{_construct} sees an outer number or string as null",
        [CHAIN, f"WITH 2 AS k RETURN {_form.format('(n)-->() WHERE n.k = k')}"],
        _evaluating(_rule, _scalars_are_null, _is_one),
        needs={_construct},
    )
    SUBQUERY.add(
        f"{_name}-uncorrelated",
        f"{_construct} does not join its first node to the outer row",
        [CHAIN, f"MATCH (n:A) RETURN n.id, {_shown}"],
        Rewrite(
            ast.Match,
            _uncorrelated,
            partial(_opens, _construct),
        ),
    )


def _is_clause_of(construct: str, site: Site) -> bool:
    return any(construct in each.constructs for each in islice(site.outward(), 2, 3))


def _is_negated(site: Site) -> bool:
    return site.parent is not None and "NOT" in site.parent.constructs


for _name, _summary, _at, _template, _shown in (
    ("exists-null", "is null, not false", "EXISTS { }", "nullIf($it, false)", "EXISTS { (:Z) }"),
    ("count-null", "is null, not 0", "COUNT { }", "nullIf($it, 0)", "COUNT { (:Z) }"),
    ("count-at-most-one", "stops at 1", "COUNT { }", "sign($it)", "COUNT { (:A) }"),
    (
        "collect-null",
        "is null, not []",
        "COLLECT { }",
        "nullIf($it, [])",
        "COLLECT { MATCH (n:Z) RETURN n }",
    ),
    ("collect-drops-null", "drops null", "COLLECT { }", NO_NULLS, "COLLECT { RETURN null }"),
    (
        "collect-drops-duplicates",
        "drops duplicates",
        "COLLECT { }",
        EACH_ONCE,
        "COLLECT { MATCH (:A) RETURN 1 }",
    ),
    (
        "collect-backward",
        "lists its rows backward",
        "COLLECT { }",
        "reverse($it)",
        "COLLECT { MATCH (n:A) RETURN n.id ORDER BY n.id }",
    ),
    (
        "comprehension-null",
        "is null, not []",
        "pattern comprehension",
        "nullIf($it, [])",
        "[(:Z)-->() | 1]",
    ),
    (
        "comprehension-drops-null",
        "drops null",
        "pattern comprehension",
        NO_NULLS,
        "[()-[:U]->() | null]",
    ),
    (
        "comprehension-drops-duplicates",
        "drops duplicates",
        "pattern comprehension",
        EACH_ONCE,
        "[()-[:T]->() | 1]",
    ),
):
    _witness_of_value = [CHAIN, f"RETURN {_shown} AS v"]
    SUBQUERY.add(_name, f"{_at} {_summary}", _witness_of_value, Rewrite(_at, wrapping(_template)))
for _name, _at, _test in (
    ("exists", "EXISTS { }", "EXISTS { (n)-[:U]->() }"),
    ("predicate", "pattern predicate", "(n)-[:U]->()"),
):
    SUBQUERY.add(
        f"{_name}-not-ignored",
        f"NOT is ignored before {_at}",
        [CHAIN, f"MATCH (n:A) WHERE NOT {_test} RETURN n.id"],
        Rewrite(_at, wrapping("NOT $it"), _is_negated),
    )
    SUBQUERY.add(
        f"{_name}-false-under-or",
        f"{_at} is false as an operand of OR",
        [CHAIN, f"MATCH (n:A) WHERE n.id = 1 OR {_test} RETURN n.id"],
        Rewrite(_at, lambda _: expression("false"), lambda site: site.inside("OR")),
    )
for _construct, _shown in (("EXISTS { }", "EXISTS"), ("COUNT { }", "COUNT")):
    SUBQUERY.add(
        f"{_shown.lower()}-ignores-return",
        f"{_construct} ignores its RETURN, though that aggregates or pages",
        f"RETURN {_shown} {{ MATCH (n:Z) RETURN count(n) }} AS v",
        Rewrite("RETURN", lambda _: clauses("RETURN 1 AS one"), partial(_is_clause_of, _construct)),
    )


def _in_batches(wrong: Callable[[Stage, list[Row], Row], Iterable[Row]]) -> Replacement:
    """`wrong(right, batch, start)` runs the subquery for one batch."""

    def made(real: Real, clause: ast.SubqueryCall, call: Stage, compiler: Compiler) -> Any:
        return real(clause, lambda batch, start: wrong(call, batch, start), compiler)

    return Replacement(batches, "compile_batches", made)


def _whole_batches(right: Stage, rows: Iterable[Row], start: Row, call: Any) -> Iterable[Row]:
    rows, size = list(rows), getattr(call.batching.size, "value", 1)
    return right(islice(rows, len(rows) // size * size), start)


_BATCHED = "UNWIND [1, 2, 0, 4, 5] AS i CALL (i) { CREATE ({k: 20 / i}) } IN TRANSACTIONS OF 2 ROWS"
_CONTINUE, _BREAK = f"{_BATCHED} ON ERROR CONTINUE", f"{_BATCHED} ON ERROR BREAK"
_BATCHES: list[tuple[str, str, list[str], _How]] = [
    (
        "continue-breaks",
        "ON ERROR CONTINUE is taken for BREAK",
        [_CONTINUE],
        Rewrite("ON ERROR CONTINUE", setting(on_error="BREAK")),
    ),
    (
        "break-continues",
        "ON ERROR BREAK is taken for CONTINUE",
        [_BREAK],
        Rewrite("ON ERROR BREAK", setting(on_error="CONTINUE")),
    ),
    ("size-ignored", "OF n ROWS is ignored", [_CONTINUE], Rewrite("OF n ROWS", setting(size=None))),
    (
        "size-one-more",
        "A batch has one row too many",
        [_CONTINUE],
        Rewrite("OF n ROWS", within("size", "$it + 1")),
    ),
    (
        "size-is-one",
        "Each row is a batch",
        [_CONTINUE],
        Rewrite("OF n ROWS", setting(size=ast.Literal(0, 1))),
    ),
    (
        "last-batch-lost",
        "A last batch that is not full is dropped",
        [_CONTINUE],
        staged(ast.SubqueryCall, _whole_batches, lambda call: call.batching),
    ),
    (
        "first-row-of-batch",
        "Only the first row of a batch runs",
        [_CONTINUE],
        _in_batches(lambda right, batch, start: right(batch[:1], start)),
    ),
    (
        "failed-rows-dropped",
        "The rows of a batch that failed are dropped",
        [f"{_CONTINUE} REPORT STATUS AS s RETURN count(*)"],
        Rewrite(
            "CALL { }",
            lambda call: [call, *clauses(f"WITH * WHERE `{call.batching.status}`.committed")],
            lambda site: site.node.batching and site.node.batching.status,
        ),
    ),
]
for _name, _summary, _statements, _how in _BATCHES:
    BATCH.add(_name, _summary, _statements, _how, needs={"IN TRANSACTIONS"})

_LABELS = "CALL db.labels() YIELD label"
PROCEDURE.add(
    "where-ignored",
    "The WHERE after YIELD is ignored",
    [CHAIN, f"{_LABELS} WHERE label = 'A' RETURN label"],
    Rewrite("CALL procedure", setting(where=None), lambda site: site.node.where),
)
PROCEDURE.add(
    "optional-ignored",
    "OPTIONAL CALL of a procedure is taken for CALL",
    f"OPTIONAL {_LABELS} RETURN label",
    Rewrite("CALL procedure", setting(optional=False), lambda site: site.node.optional),
)
PROCEDURE.add(
    "first-row-only",
    "A procedure is called for the first row only",
    [CHAIN, f"UNWIND [1, 2] AS i {_LABELS} RETURN count(*)"],
    staged(ast.ProcedureCall, lambda right, rows, start, _: right(islice(rows, 1), start)),
    needs={"CALL procedure"},
)
