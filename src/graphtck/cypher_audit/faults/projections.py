"""Faults of WITH, RETURN, UNION and UNWIND."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import count, groupby
from typing import Any

from graphtck.cypher_audit.changes import dropped, only_first, reversing, setting, within
from graphtck.cypher_audit.faults.area import EACH_ONCE, NEVER_EMPTY, NO_NULLS, Area, Real
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses, expression
from graphtck.cypher_audit.trees import Change
from graphtck.engine import syntax as ast
from graphtck.engine.constructs import aggregates
from graphtck.engine.executor import projections, queries
from graphtck.engine.records import Record
from graphtck.engine.values import equivalence_key

PROJECTION, UNION, UNWIND = Area("projection", "DISTINCT"), Area("union", "UNION"), Area("unwind")
_FIVE = "UNWIND [3, 1, 1, 2, 4] AS x"
_PAIRS = "UNWIND [[1, 2], [2, 2], [1, 1], [2, 1]] AS p"
_UNIQUE = count()


def _never_null(value: Any) -> Any:
    return f"\0{next(_UNIQUE)}" if value is None else value


def _typed(value: Any) -> Any:
    return [value, type(value) is float]


def _as_text(value: Any) -> Any:
    return str(value) if type(value) in (int, float) else value


def by_properties(value: Any) -> Any:
    return value.properties if isinstance(value, Record) else value


def _as_set(value: Any) -> Any:
    return sorted(map(repr, value)) if type(value) is list else value


def _lower(value: Any) -> Any:
    return value.lower() if type(value) is str else value


def _neighbours_only(real: Real, items: Iterable[Any], values_of: Real) -> Iterator[Any]:
    return (next(run) for _, run in groupby(items, lambda item: equivalence_key(values_of(item))))


def _first_column(real: Real, items: Iterable[Any], values_of: Real) -> Any:
    return real(items, lambda item: values_of(item)[:1])


def _without_nulls(real: Real, items: Iterable[Any], values_of: Real) -> Any:
    return real((item for item in items if None not in values_of(item)), values_of)


def _sooner(*fields: str) -> Change:
    """These modifiers act on the rows that enter the clause."""

    def change(clause: ast.Projection) -> list[ast.Clause]:
        (before,) = clauses("WITH *")
        for name in fields:
            setattr(before, name, getattr(clause, name))
            setattr(clause, name, None)
        return [before, clause]

    return change


def _where_before_paging(clause: ast.Projection) -> list[ast.Clause]:
    (after,) = clauses("WITH *")
    after.skip, after.limit, clause.skip, clause.limit = clause.skip, clause.limit, None, None
    return [clause, after]


def _limit_counts_skipped(clause: ast.Projection) -> None:
    left = "CASE WHEN $limit > $skip THEN $limit - $skip ELSE 0 END"
    clause.limit = expression(left, limit=clause.limit, skip=clause.skip)


def _one_direction(place: int) -> Change:
    def change(clause: ast.Projection) -> None:
        descending = clause.order[place].descending
        for key in clause.order:
            key.descending = descending

    return change


def _nulls_by(template: str) -> Change:
    return lambda key: [ast.SortKey(0, expression(template, it=key.expression), False), key]


def _items_in_turn(clause: ast.Projection) -> list[ast.Clause]:
    steps = [ast.Projection(0, "WITH", [item], star=True) for item in clause.items]
    clause.items = [ast.Item(0, ast.Variable(0, i.name), i.name, True) for i in clause.items]
    return [*steps, clause]


def _order_before_aliases(clause: ast.Projection) -> list[ast.Clause]:
    before = ast.Projection(0, "WITH", [], star=True, order=clause.order)
    clause.order = []
    return [before, clause]


def _has(name: str) -> Callable[[Site], bool]:
    return lambda site: name in site.constructs


def groups(site: Site) -> bool:
    return any(map(aggregates, site.node.items))


def _is_plain(site: Site) -> bool:
    return not groups(site) and not site.node.distinct


def _is_projection(site: Site) -> bool:
    return isinstance(site.node, ast.Projection)


_LESS_ONE = "CASE WHEN $it > 0 THEN $it - 1 ELSE 0 END"
_add = PROJECTION.add
_add(
    "distinct-ignored",
    "DISTINCT is ignored",
    f"{_FIVE} WITH DISTINCT x RETURN count(*)",
    Rewrite("DISTINCT", setting(distinct=False)),
)
_add(
    "distinct-star-one-row",
    "DISTINCT * gives one row",
    "UNWIND [1, 2, 2] AS x RETURN DISTINCT *",
    Rewrite("DISTINCT", setting(limit=ast.Literal(0, 1)), lambda site: site.node.star),
)
for _name, _summary, _values, _by in (
    ("neighbours-only", "drops only a row like the one before it", "1, 2, 1", _neighbours_only),
    ("drops-null", "drops a row that holds null", "1, null", _without_nulls),
    ("first-column", "compares only the first column", "1, 2", _first_column),
):
    _how = Replacement(vars(projections), "distinct", _by)
    _add(
        f"distinct-{_name}",
        f"DISTINCT {_summary}",
        f"UNWIND [{_values}] AS x WITH DISTINCT 0 AS k, x RETURN count(*)",
        _how,
    )
    UNION.add(
        _name,
        f"UNION {_summary}",
        f"UNWIND [{_values}] AS x RETURN 0 AS k, x UNION RETURN 7 AS k, 7 AS x",
        Replacement(vars(queries), "distinct", _by),
    )

EQUIVALENCES = (
    ("nulls-differ", "takes no two nulls as the same", "null, null", _never_null),
    ("floats-differ", "tells 1 from 1.0", "1, 1.0", _typed),
    ("by-text", "takes 1 and '1' as the same", "1, '1'", _as_text),
    ("by-lower-case", "takes 'a' and 'A' as the same", "'a', 'A'", _lower),
    ("lists-as-sets", "ignores the order of a list", "[1, 2], [2, 1]", _as_set),
    ("by-properties", "takes two nodes with equal properties as the same", "a, b", by_properties),
)
"""Ways to get sameness wrong, each with two values that show it after `CREATE (a), (b)`."""
TWO_NODES = "CREATE (a), (b) WITH *"


def _comparing(view: Callable[[Any], Any]) -> Real:
    return lambda real, items, values_of: real(items, lambda it: list(map(view, values_of(it))))


for _name, _summary, _values, _view in EQUIVALENCES:
    _rows = f"{TWO_NODES if _view is by_properties else ''} UNWIND [{_values}] AS x".strip()
    _add(
        f"distinct-{_name}",
        f"DISTINCT {_summary}",
        f"{_rows} WITH DISTINCT x RETURN count(*)",
        Replacement(vars(projections), "distinct", _comparing(_view)),
    )
    UNION.add(
        _name,
        f"UNION {_summary}",
        f"{_rows} RETURN x UNION RETURN 7 AS x",
        Replacement(vars(queries), "distinct", _comparing(_view)),
    )

for _name, _summary, _clause, _rewrite in (
    ("order-ignored", "ORDER BY is ignored", "ORDER BY x", Rewrite("ORDER BY", setting(order=[]))),
    (
        "desc-ignored",
        "DESC is ignored",
        "ORDER BY x DESC",
        Rewrite("DESC", setting(descending=False)),
    ),
    (
        "ascending-reversed",
        "An ascending sort descends",
        "ORDER BY x",
        Rewrite(ast.SortKey, setting(descending=True), lambda site: not site.node.descending),
    ),
    ("skip-ignored", "SKIP is ignored", "ORDER BY x SKIP 2", Rewrite("SKIP", setting(skip=None))),
    (
        "skip-one-more",
        "SKIP drops one row too many",
        "ORDER BY x SKIP 2",
        Rewrite("SKIP", within("skip", "$it + 1")),
    ),
    (
        "skip-one-less",
        "SKIP drops one row too few",
        "ORDER BY x SKIP 2",
        Rewrite("SKIP", within("skip", _LESS_ONE)),
    ),
    (
        "offset-ignored",
        "OFFSET is ignored",
        "ORDER BY x OFFSET 2",
        Rewrite("OFFSET", setting(skip=None)),
    ),
    (
        "limit-ignored",
        "LIMIT is ignored",
        "ORDER BY x LIMIT 2",
        Rewrite("LIMIT", setting(limit=None)),
    ),
    (
        "limit-one-more",
        "LIMIT keeps one row too many",
        "ORDER BY x LIMIT 2",
        Rewrite("LIMIT", within("limit", "$it + 1")),
    ),
    (
        "limit-one-less",
        "LIMIT keeps one row too few",
        "ORDER BY x LIMIT 2",
        Rewrite("LIMIT", within("limit", _LESS_ONE)),
    ),
    (
        "limit-zero-is-none",
        "LIMIT 0 is no limit",
        "LIMIT 0",
        Rewrite("LIMIT", within("limit", "CASE $it WHEN 0 THEN 1000000 ELSE $it END")),
    ),
    (
        "limit-counts-skipped",
        "LIMIT counts the rows that SKIP drops",
        "ORDER BY x SKIP 1 LIMIT 2",
        Rewrite("LIMIT", _limit_counts_skipped, lambda site: site.node.skip),
    ),
    (
        "limit-before-order",
        "LIMIT acts before ORDER BY",
        "ORDER BY x DESC LIMIT 2",
        Rewrite("LIMIT", _sooner("skip", "limit"), lambda s: s.node.order and _is_plain(s)),
    ),
    (
        "skip-before-order",
        "SKIP acts before ORDER BY",
        "ORDER BY x SKIP 1",
        Rewrite("SKIP", _sooner("skip"), lambda site: site.node.order and _is_plain(site)),
    ),
    (
        "where-ignored",
        "The WHERE of a WITH is ignored",
        "WHERE x > 2",
        Rewrite("WHERE", setting(where=None), _is_projection),
    ),
    (
        "where-keeps-null",
        "The WHERE of a WITH keeps a row for which it is null",
        "WHERE x > null",
        Rewrite("WHERE", within("where", "coalesce($it, true)"), _is_projection),
    ),
    (
        "where-before-limit",
        "WHERE acts before LIMIT",
        "ORDER BY x LIMIT 2 WHERE x > 1",
        Rewrite("LIMIT", _where_before_paging, _has("WHERE")),
    ),
    (
        "where-before-skip",
        "WHERE acts before SKIP",
        "ORDER BY x SKIP 1 WHERE x > 1",
        Rewrite("SKIP", _where_before_paging, _has("WHERE")),
    ),
    (
        "with-is-distinct",
        "WITH drops duplicates",
        "",
        Rewrite("WITH", setting(distinct=True), _is_plain),
    ),
):
    _add(
        _name, _summary, f"{_FIVE} WITH x {_clause} RETURN collect(x)".replace("  ", " "), _rewrite
    )

_add(
    "return-is-distinct",
    "RETURN drops duplicates",
    "UNWIND [1, 1] AS x RETURN x",
    Rewrite("RETURN", setting(distinct=True), _is_plain),
)
for _word in ("limit", "skip"):
    _key, _change = _word.upper(), _sooner(*dict.fromkeys(("skip", _word)))
    _add(
        f"{_word}-before-distinct",
        f"{_key} acts before DISTINCT",
        f"UNWIND [1, 1, 2] AS x RETURN DISTINCT x ORDER BY x {_key} {1 + (_word == 'limit')}",
        Rewrite(_key, _change, _has("DISTINCT")),
    )
    _add(
        f"{_word}-before-grouping",
        f"{_key} acts before an aggregate",
        f"UNWIND [1, 2] AS x RETURN count(*) {_key} 1",
        Rewrite(_key, _change, groups),
    )
for _name, _summary, _change in (
    ("first-key-only", "ORDER BY uses only its first key", only_first("order")),
    ("keys-backward", "ORDER BY takes its last key first", reversing("order")),
    ("first-direction", "Every sort key has the direction of the first", _one_direction(0)),
    ("last-direction", "Every sort key has the direction of the last", _one_direction(-1)),
):
    _add(
        f"order-{_name}",
        _summary,
        f"{_PAIRS} WITH p ORDER BY p[0] DESC, p[1] RETURN collect(p)",
        Rewrite("several sort keys", _change),
    )
for _name, _summary, _direction, _template in (
    ("null-first", "Null sorts first", "", "$it IS NOT NULL"),
    ("null-last-in-desc", "Null sorts last under DESC", " DESC", "$it IS NULL"),
):
    _add(
        f"order-{_name}",
        _summary,
        f"UNWIND [1, null] AS x RETURN x ORDER BY x{_direction}",
        Rewrite(ast.SortKey, _nulls_by(_template)),
    )
for _name, _summary, _values, _view in (
    ("ignores-case", "ignores case", "'a', 'B'", _lower),
    ("numbers-as-text", "sorts numbers as text", "9, 10", _as_text),
    ("floats-last", "puts integers before floats", "1.5, 2", lambda v: [type(v) is float, v]),
    (
        "lists-by-size",
        "puts a shorter list first",
        "[2], [1, 1]",
        lambda value: [len(value), *value] if type(value) is list else value,
    ),
    (
        "true-first",
        "puts true before false",
        "true, false",
        lambda v: not v if type(v) is bool else v,
    ),
    (
        "by-magnitude",
        "ignores the sign of a number",
        "1, -2",
        lambda value: abs(value) if type(value) in (int, float) else value,
    ),
):
    _add(
        f"order-{_name}",
        f"ORDER BY {_summary}",
        f"UNWIND [{_values}] AS x RETURN x ORDER BY x",
        Replacement(vars(projections), "order_key", lambda real, v, view=_view: real(view(v))),
        needs={"ORDER BY"},
    )
_add(
    "order-reads-old-variable",
    "ORDER BY reads the variable that an alias hides",
    "UNWIND [1, 2] AS x RETURN -x AS x ORDER BY x",
    Rewrite("ORDER BY", _order_before_aliases, _is_plain),
)
_add(
    "items-see-aliases",
    "An item reads the alias of the item before it",
    "WITH 1 AS a, 2 AS b WITH b AS a, a AS b RETURN a, b",
    Rewrite("WITH", _items_in_turn, lambda site: site.node.items[1:] and _is_plain(site)),
)
_add(
    "star-drops-items",
    "RETURN * drops the items beside it",
    "WITH 1 AS a RETURN *, 2 AS b",
    Rewrite("RETURN *", setting(items=[]), lambda site: site.node.items),
)
_add(
    "star-is-no-key",
    "Beside an aggregate, * is ignored",
    "UNWIND [1, 2] AS x WITH *, count(*) AS n RETURN n",
    Rewrite(("WITH *", "RETURN *"), setting(star=False), groups),
)
_add(
    "with-keeps-scope",
    "WITH keeps the variables that it should drop",
    ["CREATE (), ()", "MATCH (n) WITH 1 AS k MATCH (n) RETURN count(*)"],
    Rewrite("WITH", setting(star=True), lambda site: not site.node.star and _is_plain(site)),
)
_add(
    "bare-limit-ignored",
    "ORDER BY, SKIP and LIMIT are ignored as a clause of their own",
    "UNWIND [1, 2] AS x LIMIT 1 RETURN count(*)",
    Rewrite("ORDER BY, SKIP or LIMIT as a clause", dropped),
)
_add(
    "finish-returns",
    "FINISH returns its rows",
    "UNWIND [1] AS x FINISH",
    Rewrite("FINISH", lambda _: clauses("RETURN *"), lambda site: site.earlier),
)


def _distinct_in_each(query: ast.Query) -> None:
    query.distinct = False
    for *_, last in query.branches:
        if isinstance(last, ast.Projection):
            last.distinct = True


def _distinct_only_across(real: Real, compiler: Any, query: ast.Query) -> Any:
    if not (query.distinct and query.columns):
        return real(compiler, query)
    branches = [real(compiler, ast.Query(0, [b], columns=query.columns)) for b in query.branches]

    def run(start: Any) -> Iterator[Any]:
        seen: set[Any] = set()
        for branch in branches:
            rows = [row for row in branch(start) if equivalence_key(list(row)) not in seen]
            seen.update(equivalence_key(list(row)) for row in rows)
            yield from rows

    return run


def _limit_over_all(query: ast.Query) -> ast.Query:
    last = query.branches[-1][-1]
    assert isinstance(last, ast.Projection)
    (whole,) = clauses("RETURN * LIMIT $limit", limit=last.limit)
    last.limit = None
    return ast.Query(0, [[ast.SubqueryCall(0, query, None, False, False), whole]])


def _columns_by_place(query: ast.Query) -> None:
    first, *others = (getattr(branch[-1], "items", []) for branch in query.branches)
    for items in others:
        for item, model in zip(items, first, strict=False):
            item.name = model.name


_UNIONS = ("UNION", "UNION ALL")
UNION.add(
    "keeps-duplicates",
    "UNION is taken for UNION ALL",
    "RETURN 1 AS x UNION RETURN 1 AS x",
    Rewrite("UNION", setting(distinct=False)),
)
UNION.add(
    "all-drops-duplicates",
    "UNION ALL is taken for UNION",
    "RETURN 1 AS x UNION ALL RETURN 1 AS x",
    Rewrite("UNION ALL", setting(distinct=True)),
)
UNION.add(
    "distinct-in-each-branch",
    "UNION drops duplicates only within a branch",
    "RETURN 1 AS x UNION RETURN 1 AS x",
    Rewrite("UNION", _distinct_in_each),
)
UNION.add(
    "distinct-across-branches",
    "UNION keeps duplicates within a branch",
    "UNWIND [1, 1] AS x RETURN x UNION RETURN 2 AS x",
    Replacement(queries.QueryCompiler, "query", _distinct_only_across),
    needs={"UNION"},
)
for _word in _UNIONS:
    UNION.add(
        f"{_word.lower().replace(' ', '-')}-of-two",
        f"{_word} drops its third branch",
        f" {_word} ".join(f"RETURN {n} AS x" for n in (1, 2, 3)),
        Rewrite(_word, lambda query: setattr(query, "branches", query.branches[:2])),
    )
UNION.add(
    "limit-over-all",
    "The LIMIT of the last branch limits the whole union",
    "RETURN 1 AS x UNION ALL RETURN 2 AS x LIMIT 1",
    Rewrite(_UNIONS, _limit_over_all, lambda s: getattr(s.node.branches[-1][-1], "limit", None)),
)
UNION.add(
    "columns-by-place",
    "A union pairs columns by their place",
    "RETURN 1 AS a, 2 AS b UNION ALL RETURN 3 AS b, 4 AS a",
    Rewrite(_UNIONS, _columns_by_place),
)

for _name, _summary, _list, _template in (
    ("drops-null", "drops null items", "[1, null]", NO_NULLS),
    ("drops-last", "drops the last item", "[1, 2]", "$it[..-1]"),
    ("null-gives-row", "gives a row for null", "null", "coalesce($it, [null])"),
    ("empty-gives-row", "gives a row for []", "[]", NEVER_EMPTY),
    (
        "flattens",
        "opens nested lists",
        "[[1, 2]]",
        "reduce(_s = [], _x IN $it | _s + coalesce(_x, [null]))",
    ),
    (
        "drops-duplicates",
        "drops repeated items",
        "[1, 1]",
        EACH_ONCE,
    ),
    (
        "scalar-gives-nothing",
        "gives no row for a scalar",
        "1",
        "CASE WHEN $it IS :: LIST<ANY> THEN $it END",
    ),
):
    UNWIND.add(
        _name,
        f"UNWIND {_summary}",
        f"UNWIND {_list} AS x RETURN count(*)",
        Rewrite("UNWIND", within("source", _template)),
    )
