"""Runs a query as another correct engine might: in another order, with other ids and dice.

A row carries its rank under the last ORDER BY, for as long as the language promises that order.
Wherever order can show, rows of one rank are rearranged.
"""

import dataclasses
import math
import random
import uuid
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby, islice, pairwise
from typing import Any, TypeVar

from graphtck.engine import syntax as ast
from graphtck.engine.constructs import aggregates
from graphtck.engine.executor.projections import compile_filter
from graphtck.engine.executor.queries import QueryCompiler
from graphtck.engine.executor.runtime import Evaluator, Row, Runtime, Stage
from graphtck.engine.planner import hidden_name
from graphtck.engine.records import PathRecord, Record
from graphtck.engine.semantics.expressions import RANDOM
from graphtck.engine.semantics.projections import check_row_count
from graphtck.engine.values import equivalence_key, order_key
from graphtck.porting.reference.facts import IDS, INEXACT, calls
from graphtck.porting.samples import Pool, Variation

_T = TypeVar("_T")
_RANK = "\0rank"
_OTHER = "\0other "
_REVERSED, _LOWEST, _HIGHEST = 1, 2, 3
"""The seeds that take an extreme: of order, and of rand()."""
_COUNTLESS = 10**9
_PRIME = 2**31 - 1
_DISORDERING = (ast.Match, ast.Unwind, ast.LoadCsv, ast.ProcedureCall)


class FreeCompiler(QueryCompiler):
    """Compiles one tree, which it may change, for one run."""

    def __init__(self, runtime: Runtime, tree: ast.Query, variation: Variation) -> None:
        super().__init__(runtime)
        self.ranks: list[int] = []
        self.orders, self.odds = 1, 0.0
        self._seed, self._index, self._wide = variation.seed, variation.index, variation.wide
        self._order = random.Random(variation.seed)
        self._dice = random.Random(f"{variation.salt} {variation.seed}")
        self._stride = -1 if self._seed == _REVERSED else self._order.randrange(1, _PRIME)
        self._inexact = bool(calls(tree) & INEXACT.keys())
        self._widened: list[int] = []
        self._spoiled = ast.writes(tree)
        self._collected: set[int] = set()
        self._tail = [] if tree.branches[1:] else _tail(tree.branches[0])
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                node.name = node.name.replace(".realtime", ".statement")
                if self._seed and node.name in IDS:
                    node.name = _OTHER + node.name  # Or the planner would seek by the real id.

    @property
    def pool(self) -> Pool:
        if self._spoiled or not self._widened:
            return Pool.NOTHING
        windows = [id(clause) for clause in self._tail if isinstance(clause, ast.Projection)]
        return Pool.WINDOW if set(self._widened) <= set(windows) else Pool.SUPERSET

    def expression(self, node: ast.Expression) -> Evaluator:
        match node:
            case ast.Call(name="rand"):
                return lambda _: self._rand()
            case ast.Call(name="randomuuid"):
                return lambda _: str(uuid.UUID(int=self._dice.getrandbits(128), version=4))
            case ast.Call(name=name, arguments=[argument]) if name.startswith(_OTHER):
                element = self.expression(argument)
                return lambda row: self._id(element(row), as_text=name != f"{_OTHER}id")
            case ast.Subquery(kind="COLLECT"):
                self._collected.update(id(branch[-1]) for branch in node.query.branches)
        value = super().expression(node)
        if isinstance(node, ast.Subquery | ast.PatternExpression):
            value = self._spoiling(value)
        listing = isinstance(node, ast.Call) and node.name in ("labels", "keys")
        if listing or isinstance(node, ast.PatternExpression):
            return lambda row: self._arranged(v) if type(v := value(row)) is list else v
        return value

    def matcher(self, clause: ast.Match) -> Callable[[Row], Iterator[Row]]:
        """Finds all the shortest paths where only some are asked for, and then chooses."""
        choosing = [path for path in clause.patterns if path.shortest and not path.shortest.ties]
        if not choosing or not (self._seed or self._wide):
            return super().matcher(clause)
        patterns, wanted = [], []
        for path in clause.patterns:
            if path.shortest and not path.shortest.ties:
                name, ties = path.variable or hidden_name(path), path.shortest
                others = [p for p in clause.patterns if p is not path]
                wanted.append(
                    (name, ties.paths, [n for p in others for n in ast.declared_names(p)])
                )
                ties = dataclasses.replace(ties, ties=True)
                path = dataclasses.replace(path, variable=name, shortest=ties)
            patterns.append(path)
        # A selector chooses before WHERE filters, and a function after.
        late = (
            clause.where if any(p.shortest and p.shortest.is_selector for p in choosing) else None
        )
        where = None if late else clause.where
        search = super().matcher(dataclasses.replace(clause, patterns=patterns, where=where))
        keep = compile_filter(late, self) if late else lambda rows, _: rows

        def matches(row: Row) -> Iterator[Row]:
            found = list(search(row))
            for name, count, others in wanted:
                found = list(self._shortest(found, name, count, others))
            self._spoiled |= bool(late and clause.optional and self._widened)
            return iter(keep(found, row))

        return matches

    def stages(self, clause: ast.Clause) -> list[Stage]:
        stages: list[Stage]
        if isinstance(clause, ast.Projection):
            stages = self._projection(clause)
        elif isinstance(clause, _DISORDERING):
            stages = [_unranked, *super().stages(clause)]
        elif ast.writes(clause):
            stages = [self._rearranging(), *super().stages(clause), _unranked]
        else:
            stages = super().stages(clause)
        if isinstance(clause, ast.SubqueryCall) and clause.optional:
            stages.append(self._spoil_pool)
        if id(clause) in self._collected:
            stages.append(self._rearranging())
        if self._tail and clause is self._tail[0]:
            stages.append(self._note_ranks)
        return stages

    def _projection(self, clause: ast.Projection) -> list[Stage]:
        # With a WHERE the engine keeps the rows' other variables: for sort keys, and the rank.
        always = ast.Literal(clause.position, True)
        bare = dataclasses.replace(clause, order=[], skip=None, limit=None, where=always)
        stages = super().stages(bare)
        if called := set[str]().union(*(calls(item) for item in clause.items if aggregates(item))):
            if "collect" in called or called & INEXACT.keys():
                stages.insert(0, self._rearranging(counted="collect" in called))
            stages.append(self._spoil_pool)
        if clause.distinct:
            stages.append(_unranked)
        if clause.order:
            stages.append(self._sorting(clause.order))
        if clause.skip or clause.limit:
            stages.append(self._paging(clause))
        return [*stages, compile_filter(clause.where, self)] if clause.where else stages

    def _sorting(self, order: list[ast.SortKey]) -> Stage:
        getters = [self.expression(key.expression) for key in order]
        unsteady = {*RANDOM, *IDS, *(_OTHER + name for name in IDS)}
        steady = [not calls(key) & unsteady for key in order]

        def tie(values: list[Any]) -> list[Any]:
            """The keys up to the first that sorts by chance or by an id."""
            keys = []
            for value, fixed in zip(values, steady, strict=True):
                if not fixed or isinstance(value, Record | PathRecord):
                    break
                rounds = self._inexact and type(value) is float
                keys.append(order_key(float(f"{value:.11e}") if rounds else value))
            return keys

        def stage(rows: Iterable[Row], start: Row) -> Iterator[Row]:
            keyed = [([get(row) for get in getters], row) for row in rows]
            for index in reversed(range(len(order))):
                keyed.sort(key=lambda k: order_key(k[0][index]), reverse=order[index].descending)
            for rank, (_, tied) in enumerate(groupby(keyed, lambda k: tie(k[0]))):
                yield from (row | {_RANK: rank} for _, row in tied)

        return stage

    def _paging(self, clause: ast.Projection) -> Stage:
        def count(node: ast.Expression | None, keyword: str) -> Callable[[], int | None]:
            if node is None:
                return lambda: None
            get = self.expression(node)
            return lambda: check_row_count(get({}), keyword, node.position)

        get_skip, get_limit = count(clause.skip, "SKIP"), count(clause.limit, "LIMIT")

        def stage(rows: Iterable[Row], start: Row) -> Iterable[Row]:
            skip, limit = get_skip() or 0, get_limit()
            if not (self._seed or self._wide):
                return islice(islice(rows, skip, None), limit)
            groups = _by_rank(rows)
            if set(self._widened) - {id(clause)}:
                self._widened.append(id(clause))  # Rows that may not be there take up no place.
                return [row for group in groups for row in group]
            return self._window(groups, skip, math.inf if limit is None else limit, id(clause))

        return stage

    def _window(self, groups: list[list[_T]], skip: int, limit: float, place: int) -> list[_T]:
        kept: list[_T] = []
        first = 0
        for group in groups:
            low, high = max(skip - first, 0), int(min(skip + limit - first, len(group)))
            first += len(group)
            if 0 < high - low < len(group):
                self.odds = max(self.odds, len(group) / min(high - low, len(group) - high + low))
                self._widened += [place] * self._wide
                kept += group if self._wide else self._arranged(group)[low:high]
            elif high > low:
                kept += group
        return kept

    def _shortest(self, rows: list[Row], name: str, count: int, others: list[str]) -> Iterator[Row]:
        searches: dict[Hashable, list[Row]] = defaultdict(list)
        for row in rows:
            ends = [row[name].start, row[name].nodes()[-1]]
            searches[equivalence_key([*ends, *(row[other] for other in others)])].append(row)
        for found in searches.values():
            paths = sorted(dict.fromkeys(row[name] for row in found), key=_length)
            groups = [list(tied) for _, tied in groupby(paths, _length)]
            chosen = set(self._window(groups, 0, count, 0))
            yield from (row for row in found if row[name] in chosen)

    def _rearranging(self, *, counted: bool = True) -> Stage:
        return lambda rows, _: [
            row for group in _by_rank(rows) for row in self._arranged(group, counted=counted)
        ]

    def _arranged(self, items: list[_T], *, counted: bool = True) -> list[_T]:
        if counted:
            self.orders = min(self.orders * math.factorial(min(len(items), 13)), _COUNTLESS)
        if not self._seed:
            return items
        if counted and self._index is not None:
            rest, arranged = list(items), []
            while rest:
                self._index, position = divmod(self._index, len(rest))
                arranged.append(rest.pop(position))
            return arranged
        return items[::-1] if self._seed == _REVERSED else self._order.sample(items, len(items))

    def _rand(self) -> float:
        value = self._dice.random()
        return {_LOWEST: value / 2**30, _HIGHEST: 1 - (1 + value) / 2**30}.get(self._seed, value)

    def _id(self, element: Any, *, as_text: bool) -> int | str | None:
        if not isinstance(element, Record):
            return None
        number = _PRIME + (element.id + 1) * self._stride % _PRIME
        return f"{element.entity}:{number}" if as_text else number

    def _spoiling(self, value: Evaluator) -> Evaluator:
        """More rows inside an expression make another value, not more rows."""

        def evaluate(row: Row) -> Any:
            before, result = len(self._widened), value(row)
            self._spoiled |= len(self._widened) > before
            return result

        return evaluate

    def _spoil_pool(self, rows: Iterable[Row], start: Row) -> list[Row]:
        rows = list(rows)
        self._spoiled |= bool(self._widened)
        return rows

    def _note_ranks(self, rows: Iterable[Row], start: Row) -> Iterator[Row]:
        for row in rows:
            self.ranks.append(row.get(_RANK) or 0)
            yield row


def _tail(clauses: list[ast.Clause]) -> list[ast.Clause]:
    """From the last backwards, the clauses whose rows reach the result one for one."""
    tail = clauses[-1:]
    for clause, earlier in pairwise(reversed(clauses)):
        if not isinstance(clause, ast.Projection) or any(map(aggregates, clause.items)):
            break
        if clause.distinct or clause.order or clause.skip or clause.limit:
            break
        if getattr(earlier, "where", None):
            break
        tail.append(earlier)
    return tail


def _unranked(rows: Iterable[Row], start: Row) -> Iterator[Row]:
    return (row | {_RANK: None} if _RANK in row else row for row in rows)


def _by_rank(rows: Iterable[Row]) -> list[list[Row]]:
    return [list(tied) for _, tied in groupby(rows, lambda row: row.get(_RANK))]


def _length(path: PathRecord) -> int:
    return len(path.relationships)
