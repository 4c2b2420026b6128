"""Faults that come with an index or a constraint, which should change no answer."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from graphtck.cypher_audit.changes import to_nothing
from graphtck.cypher_audit.faults.area import Area, Mistake, Real
from graphtck.cypher_audit.planting import Replacement, Rewrite, expression
from graphtck.engine import planner
from graphtck.engine import syntax as ast
from graphtck.engine.catalogue import PROCEDURES, definitions
from graphtck.engine.executor import matching
from graphtck.engine.executor.runtime import Compiler, Row, Runtime
from graphtck.engine.records import Record
from graphtck.engine.schema import Index
from graphtck.engine.store import Store

INDEX, SCHEMA = Area("index"), Area("schema")
_DATA = (
    "CREATE (:A {k: 1, j: 1}), (:A {k: 2, j: 1}), (:A {k: 2.0, j: 2}), (:A {k: 3}), "
    "(:A {k: 'ab'}), (:A {k: 'Abc'}), (:A {k: [1]}), (:A), ()-[:T {k: 1}]->()-[:T {k: 2}]->()"
)
_RANGE = "CREATE INDEX i FOR (n:A) ON (n.k)"
_TEXT = "CREATE TEXT INDEX i FOR (n:A) ON (n.k)"
_COMPOSITE = "CREATE INDEX i FOR (n:A) ON (n.k, n.j)"
_OF_TYPE = "CREATE INDEX i FOR ()-[r:T]-() ON (r.k)"
_UNIQUE = "CREATE CONSTRAINT c FOR (n:A) REQUIRE n.k IS UNIQUE"


def has_index(runtime: Runtime) -> bool:
    return any(index.keys for index in runtime.store.schema.values())


@dataclass(frozen=True)
class _Use:
    """An index that covers a variable of a MATCH."""

    index: Index
    name: str
    element: ast.NodePattern | ast.RelationshipPattern

    def is_key(self, tree: Any) -> bool:
        return any(tree == ast.Property(0, ast.Variable(0, self.name), k) for k in self.index.keys)

    def is_sought(self, clause: ast.Match) -> bool:
        listed = getattr(self.element.properties, "keys", ())
        tests = planner._conjuncts(clause.where)
        return self.index.keys[0] in listed or any(
            self.is_key(p) for t in tests for p in ast.walk(t)
        )


def _uses(clause: ast.Match, store: Store) -> Iterator[_Use]:
    for element in (part for path in clause.patterns for part in (*path.nodes, *path.links)):
        if isinstance(element, ast.Repetition) or getattr(element, "length", None):
            continue
        labels = [each.name for each in element.labels.joined_by("&")] if element.labels else []
        entity = "NODE" if isinstance(element, ast.NodePattern) else "RELATIONSHIP"
        for index in store.schema.values():
            covers = index.entity == entity and index.labels[:1] and index.labels[0] in labels
            if covers and index.kind in ("RANGE", "TEXT") and element.variable not in clause.bound:
                yield _Use(index, element.variable or planner.hidden_name(element), element)


_Plan = Callable[[Real, ast.Match, _Use, Compiler], Any]


def _planning(wrong: _Plan, serves: Callable[[Index], bool] = lambda _: True) -> Replacement:
    """`wrong(compile, clause, use, compiler)` compiles a MATCH that an index covers."""

    def made(real: Real, clause: ast.Match, compiler: Compiler) -> Any:
        uses = (use for use in _uses(clause, compiler.runtime.store) if serves(use.index))
        use = max(uses, key=lambda use: use.is_sought(clause), default=None)
        compile_match = partial(real, compiler=compiler)
        return wrong(compile_match, clause, use, compiler) if use else compile_match(clause)

    return Replacement(matching, "compile_match", made)


def _with_tests(clause: ast.Match, tests: Iterable[ast.Expression]) -> ast.Match:
    changed = copy.copy(clause)
    changed.where = ast.Logical(0, "AND", list(tests))
    return changed


def _seeking(form: str, wrong: str) -> _Plan:
    """A predicate of this form, in which `a` is an indexed key, is taken for another."""
    mistake = Mistake(form, wrong)

    def plan(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
        def misread(test: ast.Expression) -> Any:
            return (
                mistake.change(test) if use.is_key((mistake.parts(test) or {}).get("a")) else test
            )

        return compile_match(_with_tests(clause, map(misread, planner._conjuncts(clause.where))))

    return plan


def _is(kind: str) -> Callable[[Index], bool]:
    return lambda index: index.kind == kind


def _is_composite(index: Index) -> bool:
    return len(index.keys) > 1


def _of_relationships(index: Index) -> bool:
    return index.entity == "RELATIONSHIP"


def _add(name: str, summary: str, index: str, match: str, how: Replacement) -> None:
    witness = [_DATA, index, f"MATCH {match} RETURN count(*)"]
    INDEX.add(name, summary, witness, how, given=has_index)


for _name, _form, _wrong, _test in (
    ("less-or-equal", "a < b", "a <= b", "n.k < 2"),
    ("strictly-less", "a <= b", "a < b", "n.k <= 2"),
    ("greater-or-equal", "a > b", "a >= b", "n.k > 2"),
    ("strictly-greater", "a >= b", "a > b", "n.k >= 2"),
    ("less-not-turned", "b < a", "a < b", "1 < n.k"),
    ("at-most-not-turned", "b <= a", "a <= b", "1 <= n.k"),
    ("greater-not-turned", "b > a", "a > b", "1 > n.k"),
    ("at-least-not-turned", "b >= a", "a >= b", "1 >= n.k"),
    ("range-loses-its-end", "b < a < c", "b < a", "1 < n.k < 3"),
    ("range-crosses-types", "a > b", "coalesce(a > b, a IS NOT NULL AND b IS NOT NULL)", "n.k > 2"),
    ("range-from-null", "a > b", "coalesce(a > b, a IS NOT NULL AND b IS NULL)", "n.k > null"),
    (
        "bound-truncated",
        "a >= b",
        "a >= CASE WHEN b IS :: FLOAT THEN toInteger(b) ELSE b END",
        "n.k >= 1.5",
    ),
    *(
        (
            f"{name}-rounded-{way}",
            f"a {sign} b",
            f"a {sign} CASE WHEN a IS :: INTEGER AND b IS :: FLOAT THEN {rounding}(b) ELSE b END",
            f"n.k {sign} 1.5",
        )
        for name, sign, way, rounding in (
            ("at-least", ">=", "down", "floor"),
            ("greater", ">", "up", "ceil"),
            ("at-most", "<=", "up", "ceil"),
            ("less", "<", "down", "floor"),
            ("equal", "=", "down", "floor"),
        )
    ),
    ("equal-by-type", "a = b", "a = b AND valueType(a) = valueType(b)", "n.k = 2"),
    ("null-finds-absent", "a = b", "a = b OR (a IS NULL AND b IS NULL)", "n.k = null"),
    ("lists-not-filed", "a = b", "a = b AND NOT a IS :: LIST<ANY>", "n.k = [1]"),
    ("unequal-is-ordered", "a <> b", "a < b OR a > b", "n.k <> 1"),
    ("in-first-only", "a IN b", "a IN b[..1]", "n.k IN [1, 3]"),
    ("in-meets-null", "a IN b", "a IN b AND all(_x IN b WHERE _x IS NOT NULL)", "n.k IN [1, null]"),
    ("in-nothing-is-all", "a IN b", "a IN b OR b = []", "n.k IN []"),
    ("absent-not-found", "a IS NULL", "false", "n.k IS NULL"),
    ("scan-takes-absent", "a IS NOT NULL", "true", "n.k IS NOT NULL"),
    ("prefix-is-a-bound", "a STARTS WITH b", "a >= b", "n.k STARTS WITH 'Ab'"),
    (
        "prefix-misses-itself",
        "a STARTS WITH b",
        "a STARTS WITH b AND a <> b",
        "n.k STARTS WITH 'ab'",
    ),
    ("or-takes-its-first", "a = b OR c", "a = b", "n.k = 1 OR n.j = 2"),
    ("not-takes-absent", "NOT a = b", "coalesce(a <> b, true)", "NOT n.k = 1"),
):
    _how = _planning(_seeking(_form, _wrong), _is("RANGE"))
    _summary = f"With an index on a, {_form} is taken for {_wrong}"
    _add(_name, _summary, _RANGE, f"(n:A) WHERE {_test}", _how)
for _name, _form, _wrong, _test in (
    (
        "contains-ignores-case",
        "a CONTAINS b",
        "toLower(toStringOrNull(a)) CONTAINS toLower(b)",
        "n.k CONTAINS 'ab'",
    ),
    ("contains-is-starts", "a CONTAINS b", "a STARTS WITH b", "n.k CONTAINS 'b'"),
    ("ends-is-contains", "a ENDS WITH b", "a CONTAINS b", "n.k ENDS WITH 'b'"),
    ("starts-is-contains", "a STARTS WITH b", "a CONTAINS b", "n.k STARTS WITH 'b'"),
    ("short-parts-missed", "a CONTAINS b", "a CONTAINS b AND size(b) > 2", "n.k CONTAINS 'b'"),
    ("scan-only-strings", "a IS NOT NULL", "a IS :: STRING NOT NULL", "n.k IS NOT NULL"),
    ("equal-only-strings", "a = b", "a = b AND a IS :: STRING", "n.k = 1"),
):
    _how = _planning(_seeking(_form, _wrong), _is("TEXT"))
    _summary = f"With a text index on a, {_form} is taken for {_wrong}"
    _add(f"text-{_name}", _summary, _TEXT, f"(n:A) WHERE {_test}", _how)
for _name, _form, _wrong, _test in (
    ("strictly-greater", "a >= b", "a > b", "r.k >= 2"),
    ("equal-ignored", "a = b", "a IS NOT NULL", "r.k = 2"),
):
    _how = _planning(_seeking(_form, _wrong), _of_relationships)
    _summary = f"With an index on a relationship's key a, {_form} is taken for {_wrong}"
    _add(f"relationship-{_name}", _summary, _OF_TYPE, f"()-[r:T]->() WHERE {_test}", _how)


def _filtered(keep: Callable[[Record, _Use], bool], *, sought: bool = True) -> _Plan:
    def plan(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
        right = compile_match(clause)
        if use.is_sought(clause) != sought:
            return right
        return lambda row: (found for found in right(row) if keep(found[use.name], use))

    return plan


def _has_every_key(record: Record, use: _Use) -> bool:
    return all(key in record.properties for key in use.index.keys)


def _only_its_tests(keys: slice) -> _Plan:
    """If the index is sought, predicates that name none of these keys of it are dropped."""

    def plan(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
        narrow = replace(use, index=use.index._replace(keys=use.index.keys[keys]))
        tests = list(planner._conjuncts(clause.where))
        own = [test for test in tests if any(map(narrow.is_key, ast.walk(test)))]
        return compile_match(_with_tests(clause, own or tests))

    return plan


def _first_bound_only(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
    tests = list(planner._conjuncts(clause.where))
    own = [t for t in tests if isinstance(t, ast.Comparison) and any(map(use.is_key, t.operands))]
    return compile_match(_with_tests(clause, (t for t in tests if t not in own[1:])))


def _row_for_each_way(ways: Callable[[ast.Expression, _Use], Any]) -> _Plan:
    """`ways(test, use)` is an expression for how often the index finds a match, or None."""

    def plan(compile_match: Real, clause: ast.Match, use: _Use, compiler: Compiler) -> Any:
        right = compile_match(clause)
        counts = (ways(test, use) for test in planner._conjuncts(clause.where))
        times = compiler.expression(next(filter(None, counts), ast.Literal(0, 1)))
        return lambda row: (found for found in right(row) for _ in range(times(found)))

    return plan


def _equal_items(test: ast.Expression, use: _Use) -> Any:
    if (
        isinstance(test, ast.Operation)
        and test.operators == ["IN"]
        and use.is_key(test.operands[0])
    ):
        return expression("size([_x IN $b WHERE _x = $a])", a=test.operands[0], b=test.operands[1])
    return None


def _true_operands(test: ast.Expression, use: _Use) -> Any:
    if isinstance(test, ast.Logical) and any(map(use.is_key, ast.walk(test))):
        return expression("size([_x IN $all WHERE _x])", all=ast.ListLiteral(0, test.operands))
    return None


def _one_way(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
    right = compile_match(clause)
    if getattr(use.element, "direction", "") != "both" or not use.is_sought(clause):
        return right
    return lambda row: iter({found[use.name]: found for found in right(row)}.values())


def _seeking_once(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
    right, first = compile_match(clause), list[Row]()

    def find(row: Row) -> Iterator[Row]:
        first[:] = first or [row]
        return (found | row for found in right(first[0]))

    return find if use.is_sought(clause) else right


def _one_for_a_value(compile_match: Real, clause: ast.Match, use: _Use, _: Compiler) -> Any:
    right = compile_match(clause)

    def find(row: Row) -> Iterator[Row]:
        first: dict[str, Record] = {}
        for found in right(row):
            record = found[use.name]
            if first.setdefault(repr(record.properties.get(use.index.keys[0])), record) is record:
                yield found

    return find if use.is_sought(clause) else right


for _name, _summary, _index, _match, _how in (
    (
        "scan-misses-absent",
        "A label is scanned by its index, which lacks the nodes without the key",
        _RANGE,
        "(n:A)",
        _planning(_filtered(_has_every_key, sought=False)),
    ),
    (
        "composite-misses-absent",
        "A composite index serves its first key, and lacks the nodes without the second",
        _COMPOSITE,
        "(n:A) WHERE n.k = 3",
        _planning(_filtered(_has_every_key), _is_composite),
    ),
    (
        "composite-first-key-only",
        "A composite index tests only its first key",
        _COMPOSITE,
        "(n:A) WHERE n.k = 2 AND n.j = 1",
        _planning(_only_its_tests(slice(1)), _is_composite),
    ),
    (
        "other-predicates-lost",
        "A seek drops the predicates on other keys",
        _RANGE,
        "(n:A) WHERE n.k = 2 AND n.j = 1",
        _planning(_only_its_tests(slice(None))),
    ),
    (
        "second-bound-lost",
        "Of two comparisons on an indexed key, the second is dropped",
        _RANGE,
        "(n:A) WHERE n.k > 1 AND n.k < 3",
        _planning(_first_bound_only),
    ),
    (
        "in-repeats-rows",
        "IN on an indexed key gives a row for each equal item",
        _RANGE,
        "(n:A) WHERE n.k IN [1, 1]",
        _planning(_row_for_each_way(_equal_items)),
    ),
    (
        "or-repeats-rows",
        "OR on an indexed key gives a row for each operand that holds",
        _RANGE,
        "(n:A) WHERE n.k = 1 OR n.k < 2",
        _planning(_row_for_each_way(_true_operands)),
    ),
    (
        "undirected-once",
        "A relationship that an index finds matches in one direction",
        _OF_TYPE,
        "()-[r:T {k: 1}]-()",
        _planning(_one_way, _of_relationships),
    ),
    (
        "seeks-once",
        "An index is sought with the first row's value for every row",
        _RANGE,
        "(m:A {j: 1}) WITH m.k AS k MATCH (n:A) WHERE n.k = k",
        _planning(_seeking_once),
    ),
    (
        "one-for-a-value",
        "An index keeps one record for each value",
        "CREATE INDEX i FOR (n:A) ON (n.j)",
        "(n:A {j: 1})",
        _planning(_one_for_a_value),
    ),
):
    _add(_name, _summary, _index, _match, _how)


# A stale index: `vars(store)["stale"]` has the labels and properties that it believes a record has.
def _believed(store: Store) -> dict[Record, tuple[tuple[str, ...], dict[str, Any]]]:
    believed: dict[Record, Any] = vars(store).setdefault("stale", {})
    return believed


def _believing(compile_match: Real, clause: ast.Match, use: _Use, compiler: Compiler) -> Any:
    right, store = compile_match(clause), compiler.runtime.store

    def swap() -> None:
        for record, (labels, properties) in _believed(store).items():
            if not record.deleted:
                _believed(store)[record] = record.labels, dict(record.properties)
                table = store.table(record.entity)
                table.set_labels(record, labels)
                table.set_properties(record, dict.fromkeys(record.properties) | properties)

    def find(row: Row) -> Iterator[Row]:
        swap()
        try:
            return iter(list(right(row)))
        finally:
            swap()

    return find if use.is_sought(clause) else right


def _misses(method: str, when: Callable[..., bool]) -> Replacement:
    """The index misses a change to a record, if `when` of the record and the change."""

    def change(real: Real, store: Store, record: Record, *what: Any) -> None:
        if when(record, *what):
            _believed(store).setdefault(record, (record.labels, dict(record.properties)))
        real(store, record, *what)

    return Replacement(Store, method, change)


def _new_ones_missed(real: Real, store: Store, record: Record) -> None:
    _believed(store)[record] = record.labels, {}
    real(store, record)


def _old_ones_missed(real: Real, store: Store, index: Index, *more: Any) -> None:
    real(store, index, *more)
    for record in store.table(index.entity).all:
        unfiled = {k: v for k, v in record.properties.items() if k not in index.keys}
        _believed(store)[record] = record.labels, unfiled


def _changes(had: bool, has: bool) -> Callable[[Record, dict[str, Any]], bool]:
    return lambda record, new: any(
        (key in record.properties, value is not None) == (had, has) for key, value in new.items()
    )


for _name, _summary, _change, _how in (
    (
        "new-node",
        "a new record",
        "CREATE (:A {k: 1})",
        Replacement(Store, "_create", _new_ones_missed),
    ),
    (
        "new-value",
        "a change of value",
        "MATCH (n:A) WHERE n.j = 2 SET n.k = 1",
        _misses("set_properties", _changes(True, True)),
    ),
    (
        "new-key",
        "a new property",
        "MATCH (n:A) WHERE keys(n) = [] SET n.k = 1",
        _misses("set_properties", _changes(False, True)),
    ),
    (
        "removed-key",
        "a removed property",
        "MATCH (n:A) REMOVE n.k",
        _misses("set_properties", _changes(True, False)),
    ),
    (
        "new-label",
        "a new label",
        "CREATE (n {k: 1}) SET n:A",
        _misses("set_label", lambda node, label, present: present),
    ),
    (
        "removed-label",
        "a removed label",
        "MATCH (n:A) REMOVE n:A",
        _misses("set_label", lambda node, label, present: not present),
    ),
):
    INDEX.add(
        f"stale-{_name}",
        f"An index misses {_summary}",
        [_DATA, _RANGE, _change, "MATCH (n:A {k: 1}) RETURN count(*)"],
        [_how, _planning(_believing)],
        given=has_index,
    )
INDEX.add(
    "not-populated",
    "An index misses what was there before it",
    [_DATA, _RANGE, "MATCH (n:A {k: 1}) RETURN count(*)"],
    [Replacement(definitions, "_create", _old_ones_missed), _planning(_believing)],
    given=lambda runtime: len(runtime.store.nodes.all),
)


def _unchecked(method: str) -> Replacement:
    def change(real: Real, store: Store, *arguments: Any) -> Any:
        constraints, store._constraints = store._constraints, {}
        try:
            return real(store, *arguments)
        finally:
            store._constraints = constraints

    return Replacement(Store, method, change)


def _rival_if(test: Callable[[Record, Record, Index], bool]) -> Replacement:
    def rival(real: Real, store: Store, record: Record, constraint: Index) -> Any:
        other = real(store, record, constraint)
        return other if other and test(record, other, constraint) else None

    return Replacement(Store, "rival", rival)


_TAKEN = ["CREATE (:A {k: 1, j: 1}), (:A {k: 2}), ({k: 1})-[:T {k: 1}]->()", _UNIQUE]
for _name, _summary, _statements, _how in (
    ("create-unchecked", "a new node", [*_TAKEN, "CREATE (:A {k: 1})"], _unchecked("create_node")),
    (
        "set-unchecked",
        "a new value",
        [*_TAKEN, "MATCH (n:A) SET n.k = 1"],
        _unchecked("set_properties"),
    ),
    (
        "label-unchecked",
        "a new label",
        [*_TAKEN, "MATCH (n {k: 1}) SET n:A"],
        _unchecked("set_label"),
    ),
    (
        "relationship-unchecked",
        "a new relationship",
        [
            _TAKEN[0],
            "CREATE CONSTRAINT FOR ()-[r:T]-() REQUIRE r.k IS UNIQUE",
            "CREATE ()-[:T {k: 1}]->()",
        ],
        _unchecked("create_relationship"),
    ),
    (
        "composite-unchecked",
        "several keys",
        [
            _TAKEN[0],
            "CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE",
            "CREATE (:A {k: 1, j: 1})",
        ],
        _rival_if(lambda record, other, constraint: not constraint.keys[1:]),
    ),
    (
        "old-data-unchecked",
        "what was there before it",
        ["CREATE (:A {k: 1}), (:A {k: 1})", _UNIQUE],
        Replacement(definitions, "_refuse_duplicates", lambda *_: None),
    ),
):
    SCHEMA.add(_name, f"A uniqueness constraint does not check {_summary}", _statements, _how)


def _argument(place: int, value: Any) -> Callable[[ast.Command], None]:
    def change(command: ast.Command) -> None:
        assert command.arguments
        command.arguments[place] = ast.Literal(0, value)

    return change


_NAMES = "YIELD name WHERE name IN ['i', 'c'] RETURN name"
for _name, _summary, _statements, _rewrite in (
    (
        "drop-index-ignored",
        "DROP INDEX does nothing",
        [_RANGE, "DROP INDEX i", f"SHOW INDEXES {_NAMES}"],
        Rewrite("DROP INDEX", to_nothing),
    ),
    (
        "drop-constraint-ignored",
        "DROP CONSTRAINT does nothing",
        [_UNIQUE, "DROP CONSTRAINT c", f"SHOW CONSTRAINTS {_NAMES}"],
        Rewrite("DROP CONSTRAINT", to_nothing),
    ),
    (
        "if-not-exists-never-creates",
        "With IF NOT EXISTS nothing is created",
        [_RANGE.replace(" FOR", " IF NOT EXISTS FOR"), f"SHOW INDEXES {_NAMES}"],
        Rewrite("IF NOT EXISTS", to_nothing),
    ),
    (
        "if-exists-never-drops",
        "With IF EXISTS nothing is dropped",
        [_RANGE, "DROP INDEX i IF EXISTS", f"SHOW INDEXES {_NAMES}"],
        Rewrite("IF EXISTS", to_nothing),
    ),
    (
        "second-index-accepted",
        "Creating an index twice is no error",
        [_RANGE, _RANGE],
        Rewrite("CREATE RANGE INDEX", _argument(1, True)),
    ),
    (
        "unknown-index-dropped",
        "Dropping an unknown index is no error",
        ["DROP INDEX i"],
        Rewrite("DROP INDEX", _argument(1, True)),
    ),
    (
        "show-ignores-kind",
        "SHOW TEXT INDEXES lists every kind",
        [_RANGE, f"SHOW TEXT INDEXES {_NAMES}"],
        Rewrite("SHOW INDEXES", _argument(0, "ALL")),
    ),
    (
        "text-index-is-range",
        "A text index is created as a range index",
        [_TEXT, f"SHOW TEXT INDEXES {_NAMES}"],
        Rewrite("CREATE TEXT INDEX", _argument(2, "RANGE")),
    ),
):
    SCHEMA.add(_name, _summary, _statements, _rewrite)

_VECTORS = [
    "CREATE (:A {v: [1.0, 0.0], s: 'red fox'}), (:A {v: [0.0, 1.0], s: 'red hen'})",
    "CREATE VECTOR INDEX i FOR (n:A) ON n.v",
    "CREATE FULLTEXT INDEX t FOR (n:A) ON EACH [n.s]",
]
_NEAREST, _TEXTS = "db.index.vector.queryNodes", "db.index.fulltext.queryNodes"
for _name, _summary, _procedure, _arguments, _by in (
    (
        "nearest-one-more",
        "A vector search gives one node too many",
        _NEAREST,
        "'i', 1, [1.0, 0.0]",
        lambda real, runtime, name, k, vector: real(runtime, name, k + (k > 0), vector),
    ),
    (
        "nearest-is-farthest",
        "A vector search gives the least similar nodes",
        _NEAREST,
        "'i', 1, [1.0, 0.0]",
        lambda real, runtime, name, k, vector: real(runtime, name, k and 10**6, vector)[::-1][:k],
    ),
    (
        "text-first-hit-only",
        "A full-text search gives one node",
        _TEXTS,
        "'t', 'red'",
        lambda real, *arguments: real(*arguments)[:1],
    ),
    (
        "text-options-ignored",
        "A full-text search ignores its options",
        _TEXTS,
        "'t', 'red', {limit: 1}",
        lambda real, *arguments: real(*arguments[:-1], {}),
    ),
):
    SCHEMA.add(
        _name,
        _summary,
        [*_VECTORS, f"CALL {_procedure}({_arguments}) YIELD node RETURN node.s"],
        Replacement(PROCEDURES[_procedure], "body", _by),
    )
