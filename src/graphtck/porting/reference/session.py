"""The reference in its worker process: tries a query in many ways, and keeps one of them."""

import time
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path
from typing import Any

from graphtck import engine
from graphtck.adapters.engines.builtin import to_kit
from graphtck.cypher.adapter import EngineAdapter, QueryError, Result, Snapshot
from graphtck.cypher.values import Temporal, Value
from graphtck.cypher.workers.replies import MAX_ROWS
from graphtck.engine.boundary import copy_record, from_python, to_python
from graphtck.engine.errors import limit_error
from graphtck.engine.executor import Runtime
from graphtck.engine.functions import FUNCTIONS
from graphtck.engine.limits import METER, Meter
from graphtck.engine.parser import parse
from graphtck.engine.records import NodeRecord, Record, RelationshipRecord
from graphtck.engine.semantics import analyse
from graphtck.engine.store import Store
from graphtck.engine.transactions import Database, Transaction
from graphtck.porting.graphs import Graph
from graphtck.porting.reference import literals
from graphtck.porting.reference.facts import describe
from graphtck.porting.reference.freedoms import FreeCompiler
from graphtck.porting.samples import Facts, Sample, Variation

_OWN_LIMITS = ("LimitExceeded", "ExternalResourceFailed")


class _Store(Store):
    """Can undo what was committed since a mark."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: list[tuple[dict[Record, Any], Any]] = []

    def mark(self) -> None:
        self.marks.append(({}, self.schema))

    def commit(self) -> None:
        before = self.changes.before
        super().commit()
        for states, _ in self.marks:
            for record, state in before.items():
                states.setdefault(record, state)

    def rewind(self) -> None:
        self.rollback()
        self._restore(*self.marks.pop())

    @contextmanager
    def on_trial(self) -> Iterator[Collection[Record]]:
        """Gives the records that the block changes, and then leaves no trace, even in the ids."""
        ids = next(self._node_ids), next(self._relationship_ids)
        self._node_ids, self._relationship_ids = map(count, ids)
        self.mark()
        try:
            yield self.marks[-1][0]
        finally:
            self.rewind()
            self._node_ids, self._relationship_ids = map(count, ids)


class Reference(EngineAdapter):
    name = "the reference"

    def __init__(self) -> None:
        self.begin(engine.Limits().timeout_seconds, None)

    def begin(self, seconds: float, import_dir: Path | None) -> None:
        """An empty graph, whose queries may each take so long."""
        self._limits = engine.Limits(timeout_seconds=seconds)
        self._import_dir = import_dir and import_dir.resolve()
        self.reset()

    def reset(self) -> None:
        self._store = _Store()
        self._runtime = Runtime(self._store, Meter(self._limits), import_dir=self._import_dir)
        database = Database(self._runtime, self._limits)
        self._runtime.transaction = Transaction(database, implicit=True)

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        sample = self.keep(query, parameters, Variation(0, time.time_ns(), 0))
        if sample.error:
            raise QueryError(sample.error, sample.error_type)
        return Result(sample.columns, sample.rows)

    def snapshot(self) -> Snapshot:
        return _snapshot(self._records())

    def describe(self, text: str, parameters: Mapping[str, Any]) -> Facts:
        with self._metered():
            return describe(text, parameters, self._runtime.procedures)

    def sample(self, text: str, parameters: Mapping[str, Any], variation: Variation) -> Sample:
        """What the query would do. The graph stays as it is."""
        with self._store.on_trial() as changed:
            sample = self.keep(text, parameters, variation)
            around = _around(changed)
            after = _snapshot(around)
            sample.opaque |= _is_opaque([r.properties for r in around if not r.deleted])
        sample.changes = Graph(after).changes_since(Graph(_snapshot(around)))
        return sample

    def keep(self, text: str, parameters: Mapping[str, Any], variation: Variation) -> Sample:
        """Run the query for good."""
        sample = Sample(variation)
        try:
            with self._metered():
                self._execute(text, parameters, sample)
        except (engine.CypherError, engine.InvalidInputError, RecursionError) as error:
            self._store.rollback()
            sample.error = getattr(error, "message", str(error))
            sample.error_type = getattr(error, "type", _OWN_LIMITS[0])
            sample.unable = sample.error_type in _OWN_LIMITS
        return sample

    def begin_undoable(self) -> None:
        self._store.mark()

    def end_undoable(self, undo: bool) -> None:
        if undo:
            self._store.rewind()
        else:
            self._store.marks.pop()

    def creation(self) -> list[str]:
        return literals.creation(self._store)

    def adopt(self, values: Sequence[tuple[str, Any, str, Value]]) -> None:
        """Store an engine's values, each as (entity, id, key, value), where they can be read."""
        for entity, number, key, value in values:
            record = self._store.table(entity).all.by_id[number]
            with suppress(engine.CypherError, TypeError), self._metered():
                own = _like(record.properties[key], value)
                self._store.set_properties(record, {key: own})
        self._store.commit()

    def awkward_keys(self) -> list[list[str]]:
        """The keys that hold points or bytes; then those, and the keys that hold times."""
        held = [pair for record in self._records() for pair in record.properties.items()]
        opaque = sorted({key for key, value in held if _is_opaque(value)})
        others = sorted({key for key, value in held if not literals.is_plain(value)})
        return [keys for keys in (opaque, others * (others != opaque)) if keys]

    def drop_properties(self, keys: Collection[str]) -> dict[tuple[str, Hashable], str]:
        """Returns a key that each element has lost, by its entity and id."""
        holders: dict[tuple[str, Hashable], str] = {}
        for record in self._records():
            for key in record.properties.keys() & set(keys):
                holders[record.entity, record.id] = key
                with self._metered():
                    self._store.set_properties(record, {key: None})
        self._store.commit()
        return holders

    def _records(self) -> list[Record]:
        return [*self._store.nodes.all, *self._store.relationships.all]

    def _execute(self, text: str, parameters: Mapping[str, Any], sample: Sample) -> None:
        runtime, tree = self._runtime, parse(text)
        used, _ = analyse(tree, runtime.procedures)
        sample.columns = tree.columns
        if tree.mode == "EXPLAIN":
            return
        runtime.now = runtime.transaction.began = sample.variation.now
        runtime.parameters = {n: from_python(parameters[n], f"${n}", self._store) for n in used}
        runtime.searches = {}
        compiler = FreeCompiler(runtime, tree, sample.variation)
        found = compiler.query(tree)({})
        kept = list(islice((row for row in found if tree.columns), MAX_ROWS + 1))
        if len(kept) > MAX_ROWS:
            raise limit_error("Size", f"The result has more than {MAX_ROWS:,} rows")
        rows = [to_python(list(row)) for row in kept]
        self._store.commit()
        sample.rows, sample.opaque = to_kit(rows), _is_opaque(rows)
        sample.ranks = compiler.ranks[: len(rows)] or [0] * len(rows)
        sample.orders, sample.odds, sample.pool = compiler.orders, compiler.odds, compiler.pool

    @contextmanager
    def _metered(self) -> Iterator[None]:
        self._runtime.meter = Meter(self._limits)
        token = METER.set(self._runtime.meter)
        try:
            yield
        finally:
            METER.reset(token)


def _around(changed: Collection[Record]) -> list[Record]:
    """The records, the relationships of the nodes among them, and the ends of all those."""
    found = dict.fromkeys(changed)
    for node in changed:
        if isinstance(node, NodeRecord):
            found.update(dict.fromkeys([*node.outgoing.values(), *node.incoming.values()]))
    ends = [(r.start, r.end) for r in found if isinstance(r, RelationshipRecord)]
    return list(found | {node: None for pair in ends for node in pair})


def _snapshot(records: list[Record]) -> Snapshot:
    nodes, links = (
        to_kit([copy_record(r) for r in records if r.entity == entity and not r.deleted])
        for entity in ("NODE", "RELATIONSHIP")
    )
    return Snapshot(nodes, links)


def _is_opaque(value: Any) -> bool:
    return any(isinstance(leaf, engine.Point | bytes) for leaf in literals.leaves(value))


def _like(own: Any, value: Value) -> Any:
    """An adapter's value as one of the reference, of the type that `own` has."""
    if isinstance(own, list) and isinstance(value, list) and own:
        return [_like(own[0], item) for item in value]
    if type(own) in literals.CONSTRUCTORS and isinstance(value, Temporal | str):
        function = FUNCTIONS[literals.CONSTRUCTORS[type(own)]]
        text = value.text if isinstance(value, Temporal) else value
        return function.body(0, text) if function.clock else function.body(text)
    if type(own) is not type(value):
        raise TypeError(value)
    return value
