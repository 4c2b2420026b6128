"""Faults of aggregates and of grouping."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any

from graphtck.cypher_audit.changes import setting
from graphtck.cypher_audit.faults.area import Area, Real
from graphtck.cypher_audit.faults.projections import EQUIVALENCES, TWO_NODES, by_properties, groups
from graphtck.cypher_audit.planting import Replacement, Rewrite, expression
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import aggregates
from graphtck.engine.executor import projections
from graphtck.engine.executor.runtime import Compiler, Row, Stage
from graphtck.engine.functions import AGGREGATES
from graphtck.engine.values import equivalence_key

AGGREGATE = Area("aggregate")
_add = AGGREGATE.add

AGGREGATE.mistakes(
    ("count-counts-null", "count(a)", "count(*)", "count(x)"),
    ("count-is-distinct", "count(a)", "count(DISTINCT a)", "count(x)"),
    ("distinct-counts-null", "count(DISTINCT a)", "count(DISTINCT [a])", "count(DISTINCT x)"),
    ("count-star-is-one", "count(*)", "sign(count(*))", "count(*)"),
    ("collect-keeps-null", "collect(a)", "[_x IN collect([a]) | _x[0]]", "collect(x)"),
    ("collect-is-distinct", "collect(a)", "collect(DISTINCT a)", "collect(x)"),
    (
        "collect-distinct-keeps-null",
        "collect(DISTINCT a)",
        "[_x IN collect(DISTINCT [a]) | _x[0]]",
        "collect(DISTINCT x)",
    ),
    ("collect-backward", "collect(a)", "reverse(collect(a))", "collect(x)"),
    (
        "collect-flattens",
        "collect(a)",
        "reduce(_s = [], _x IN collect(a) | _s + _x)",
        "collect([x])",
    ),
    ("sum-is-distinct", "sum(a)", "sum(DISTINCT a)", "sum(x)"),
    ("sum-is-float", "sum(a)", "sum(a) * 1.0", "sum(x)"),
    ("sum-truncates", "sum(a)", "sum(toInteger(a))", "sum(x + 0.5)"),
    ("sum-meets-null", "sum(a)", "CASE count(a) WHEN count(*) THEN sum(a) END", "sum(x)"),
    ("avg-counts-null", "avg(a)", "avg(coalesce(a, 0))", "avg(x)"),
    ("avg-truncates", "avg(a)", "floor(avg(a))", "avg(x)"),
    ("avg-is-distinct", "avg(a)", "avg(DISTINCT a)", "avg(x)"),
    ("min-is-max", "min(a)", "max(a)", "min(x)"),
    ("max-is-min", "max(a)", "min(a)", "max(x)"),
    ("min-is-first", "min(a)", "head(collect(a))", "min(x)"),
    ("max-is-last", "max(a)", "last(collect(a))", "max(x)"),
    ("max-meets-null", "max(a)", "max([a])[0]", "max(x)"),
    ("min-meets-null", "min(a)", "CASE count(a) WHEN count(*) THEN min(a) END", "min(x)"),
    ("max-starts-at-zero", "max(a)", "CASE WHEN max(a) < 0 THEN 0 ELSE max(a) END", "max(-x)"),
    ("stdev-of-population", "stdev(a)", "stdevp(a)", "stdev(x)"),
    ("stdevp-of-sample", "stdevp(a)", "stdev(a)", "stdevp(x)"),
    ("stdev-counts-null", "stdev(a)", "stdev(coalesce(a, 0))", "stdev(x)"),
    ("disc-is-cont", "percentileDisc(a, b)", "percentileCont(a, b)", "percentileDisc(x, 0.6)"),
    (
        "cont-is-disc",
        "percentileCont(a, b)",
        "1.0 * percentileDisc(a, b)",
        "percentileCont(x, 0.9)",
    ),
    (
        "disc-from-the-top",
        "percentileDisc(a, b)",
        "-percentileDisc(-a, b)",
        "percentileDisc(x, 0.1)",
    ),
    over="UNWIND [2, 8, null, 1, 2] AS x",
)
AGGREGATE.mistakes(
    ("count-of-nothing", "count(a)", "nullIf(count(a), 0)", "count(x)"),
    ("count-star-of-nothing", "count(*)", "nullIf(count(*), 0)", "count(*)"),
    ("collect-of-nothing", "collect(a)", "nullIf(collect(a), [])", "collect(x)"),
    ("sum-of-nothing", "sum(a)", "CASE WHEN count(a) > 0 THEN sum(a) END", "sum(x)"),
    ("avg-of-nothing", "avg(a)", "coalesce(avg(a), 0.0)", "avg(x)"),
    ("min-of-nothing", "min(a)", "coalesce(min(a), 0)", "min(x)"),
    ("max-of-nothing", "max(a)", "coalesce(max(a), 0)", "max(x)"),
    over="UNWIND [] AS x",
)
_IGNORE_DISTINCT = setting(distinct=False)
_add(
    "distinct-ignored",
    "DISTINCT is ignored in an aggregate",
    "UNWIND [1, 1] AS x RETURN count(DISTINCT x)",
    Rewrite("DISTINCT in an aggregate", _IGNORE_DISTINCT),
)
for _name in ("count", "collect", "sum", "avg", "stdev", "percentileDisc", "percentileCont"):
    _more = ", 0.5" * (len(AGGREGATES[_name.lower()].parameters) - 1)
    _add(
        f"{_name.lower()}-ignores-distinct",
        f"{_name} ignores DISTINCT",
        f"UNWIND [1, 1, 1, 2, 6] AS x RETURN {_name}(DISTINCT x{_more})",
        Rewrite(f"aggregate {_name}", _IGNORE_DISTINCT, lambda site: site.node.distinct),
    )


def _calls(clause: ast.Projection) -> list[ast.Call]:
    found = (part for item in clause.items for part in ast.walk(item))
    return [each for each in found if isinstance(each, ast.Call) and each.name in AGGREGATES]


def _distinct_spreads(clause: ast.Projection) -> None:
    calls = [call for call in _calls(clause) if call.arguments]
    for call in calls:
        call.distinct = any(each.distinct for each in calls)


def _one_of_each_name(clause: ast.Projection) -> None:
    first: dict[str, ast.Call] = {}
    for call in _calls(clause):
        call.arguments = first.setdefault(call.name, call).arguments


def _one_key(clause: ast.Projection) -> None:
    for item in [item for item in clause.items if not aggregates(item)][1:]:
        item.expression = expression("head(collect($it))", it=item.expression)


_Keys = Callable[[Row], list[Any]]
_Wrong = Callable[[Stage, list[Row], Row, _Keys, ast.Projection], Iterable[Row]]


def grouping(wrong: _Wrong, *, keyed: bool = True) -> Replacement:
    """`wrong(right, rows, start, keys_of, clause)` groups, for clauses with keys or without."""

    def group(real: Real, clause: ast.Projection, compiler: Compiler) -> Any:
        right = real(clause, compiler)
        keys = [compiler.expression(i.expression) for i in clause.items if not aggregates(i)]
        if bool(keys) != keyed:
            return right
        return lambda rows, start: wrong(
            right, list(rows), start, lambda row: [key(row) for key in keys], clause
        )

    return Replacement(projections, "_group", group)


def _runs(right: Stage, rows: list[Row], start: Row, keys_of: _Keys, _: Any) -> Iterator[Row]:
    for _, run in groupby(rows, lambda row: equivalence_key(keys_of(row))):
        yield from right(run, start)


def _by_view(view: Callable[[Any], Any]) -> Replacement:
    def key(real: Real, value: Any) -> Any:
        return real([view(each) for each in value] if type(value) is list else value)

    return Replacement(vars(projections), "equivalence_key", key)


def _seen_by_all_groups(real: Real, aggregate: Any) -> Any:
    return real(aggregate)[0], vars(aggregate).setdefault("seen", set())


def _distinct_by(view: Callable[[Any], Any]) -> Replacement:
    def feed(real: Real, aggregate: Any, row: Row, accumulator: Any, seen: set[Any]) -> None:
        if aggregate.call.distinct:
            key = equivalence_key(view(aggregate.arguments[0](row)))
            if key in seen:
                return
            seen.add(key)
        real(aggregate, row, accumulator, set())

    return Replacement(projections._Aggregate, "feed", feed)


_add(
    "distinct-spreads",
    "DISTINCT in one aggregate holds for the others of its clause",
    "UNWIND [1, 1] AS x RETURN count(DISTINCT x), sum(x)",
    Rewrite(ast.Projection, _distinct_spreads, lambda s: "DISTINCT in an aggregate" in s.holds),
)
_add(
    "distinct-across-groups",
    "DISTINCT in an aggregate remembers the values of other groups",
    "UNWIND [1, 2] AS k RETURN k, count(DISTINCT 7)",
    Replacement(projections._Aggregate, "begin", _seen_by_all_groups),
    needs={"DISTINCT in an aggregate"},
)
_add(
    "one-of-each-name",
    "Two calls of one aggregate in a clause share the first's argument",
    "UNWIND [1] AS x RETURN sum(x), sum(-x)",
    Rewrite(ast.Projection, _one_of_each_name, lambda s: s.node.items[1:] and groups(s)),
)
_add(
    "first-key-only",
    "Rows are grouped by the first key alone",
    "UNWIND [1, 2] AS x RETURN 0 AS k, x, count(*)",
    Rewrite("grouping key", _one_key, lambda site: site.node.items[2:]),
)
_add(
    "runs-only",
    "Only neighbouring rows form a group",
    "UNWIND [1, 2, 1] AS x RETURN x, count(*)",
    grouping(_runs),
)
_add(
    "null-key-dropped",
    "A group whose key is null is dropped",
    "UNWIND [1, null] AS x RETURN x, count(*)",
    grouping(
        lambda right, rows, start, keys, _: right([r for r in rows if None not in keys(r)], start)
    ),
)
_add(
    "no-row-for-nothing",
    "Without a key, no rows give no row",
    "UNWIND [] AS x RETURN count(*)",
    grouping(lambda right, rows, start, *_: rows and right(rows, start), keyed=False),
)
_add(
    "row-for-nothing",
    "With a key, no rows give a row of nulls",
    "UNWIND [] AS x RETURN x, count(*)",
    grouping(
        lambda right, rows, start, _, clause: (
            right(rows, start) if rows else [start | {item.name: None for item in clause.items}]
        )
    ),
)
for _name, _summary, _values, _view in EQUIVALENCES:
    _rows = f"{TWO_NODES if _view is by_properties else ''} UNWIND [{_values}] AS x".strip()
    _add(
        f"key-{_name}",
        f"Grouping {_summary}",
        f"{_rows} WITH x, count(*) AS n RETURN n",
        _by_view(_view),
        needs={"grouping key"},
    )
    if "null" not in _values:
        _add(
            f"distinct-{_name}",
            f"DISTINCT in an aggregate {_summary}",
            f"{_rows} RETURN count(DISTINCT x)",
            _distinct_by(_view),
            needs={"DISTINCT in an aggregate"},
        )
