"""Faults that show only when a declared index or constraint serves a MATCH."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from graphtck.cypher_audit.independent.common import (
    Real,
    both,
    conjuncts,
    fault,
    on,
)
from graphtck.cypher_audit.planting import Replacement, expression
from graphtck.engine import syntax as ast
from graphtck.engine.executor import matching, queries
from graphtck.engine.records import Record
from graphtck.engine.schema import Index
from graphtck.engine.store import Store

_RANGE = "CREATE INDEX FOR (n:A) ON (n.k)"
_PAIR = "CREATE INDEX FOR (n:A) ON (n.k, n.j)"
_TEXT = "CREATE TEXT INDEX FOR (n:A) ON (n.k)"
_UNIQUE = "CREATE CONSTRAINT FOR (n:A) REQUIRE n.k IS UNIQUE"


def _served(clause: ast.Match, store: Store) -> Iterator[tuple[Any, Index]]:
    """Each element of the patterns that has a single label, with each index on that label."""
    for path in clause.patterns:
        for part in (*path.nodes, *path.links):
            if isinstance(part, ast.Repetition) or getattr(part, "length", None):
                continue
            entity = "NODE" if isinstance(part, ast.NodePattern) else "RELATIONSHIP"
            for index in store.schema.values():
                if (
                    part.labels
                    and part.variable not in clause.bound
                    and (index.entity, index.labels) == (entity, (part.labels.name,))
                ):
                    yield part, index


def _tests(test: Any, part: Any, index: Index) -> bool:
    subject = next(iter(ast.children(test)), None)
    return any(
        subject == ast.Property(0, ast.Variable(0, part.variable), key) for key in index.keys
    )


def _seeking(
    symbols: str, template: str, kind: str = "RANGE", entity: str = "NODE", keys: int = 1
) -> Replacement:
    """An indexed property `$key` that is compared with `$value` is tested by the template."""

    def by(real: Real, clause: ast.Match, compiler: Any) -> Any:
        served = [
            (part, index)
            for part, index in _served(clause, compiler.runtime.store)
            if (index.kind, index.entity, len(index.keys)) == (kind, entity, keys)
        ]

        def changed(test: Any) -> Any:
            if getattr(test, "operators", None) in [[each] for each in symbols.split(",")] and any(
                _tests(test, *each) for each in served
            ):
                return expression(template, it=test, key=test.operands[0], value=test.operands[1])
            return test

        return real(
            replace(clause, where=both(*map(changed, conjuncts(clause.where))))
            if served
            else clause,
            compiler,
        )

    return Replacement(matching, "compile_match", by)


def _holding(has: Real) -> Replacement:
    """A seek finds a record only if `has(store, record, index)`."""

    def by(real: Real, clause: ast.Match, compiler: Any) -> Any:
        matches, store = real(clause, compiler), compiler.runtime.store
        seeks = [
            (part.variable, index)
            for part, index in _served(clause, store)
            if part.variable
            and index.kind in ("RANGE", "TEXT")
            and (
                index.keys[0] in getattr(part.properties, "keys", ())
                or any(
                    _tests(test, part, index) and not isinstance(test, ast.Unary)
                    for test in conjuncts(clause.where)
                )
            )
        ]
        return lambda row: (
            found
            for found in matches(row)
            if all(has(store, found[name], index) for name, index in seeks)
        )

    return Replacement(matching, "compile_match", by)


def _unfiled(store: Store) -> set[tuple[Record, str]]:
    missing: set[tuple[Record, str]] = vars(store).setdefault("unfiled", set())
    return missing


def _stale(method: str, misses: Real) -> list[Replacement]:
    """A write leaves its record out of each index for which `misses(index, record, ...)`."""

    def write(real: Real, store: Store, record: Record, *rest: Any) -> None:
        lost = {
            (record, name)
            for name, index in store.schema.items()
            if index.keys and misses(index, record, *rest)
        }
        real(store, record, *rest)
        _unfiled(store).update(lost)

    return [Replacement(Store, method, write), _FILED]


def _partly_built(real: Real, store: Store, schema: Any) -> None:
    new = [index for name, index in schema.items() if name not in store.schema and index.labels]
    real(store, schema)
    for index in new:
        late = list(store.table(index.entity).with_label(index.labels[0]))[64:]
        _unfiled(store).update((record, index.name) for record in late)


def _unique_single(real: Real, clause: ast.Match, compiler: Any) -> Any:
    matches = real(clause, compiler)
    unique = any(
        index.unique
        and index.keys[1:]
        and list(index.keys[:1]) == getattr(part.properties, "keys", None)
        for part, index in _served(clause, compiler.runtime.store)
    )
    return (
        (lambda row: islice(matches(row), 1))
        if unique and not clause.patterns[1:] and not clause.patterns[0].links
        else matches
    )


def _seek_each(real: Real, clause: ast.Match, compiler: Any) -> Any:
    matches = real(clause, compiler)
    for test in conjuncts(clause.where):
        if getattr(test, "operators", None) == ["IN"] and any(
            _tests(test, *each)
            for each in _served(clause, compiler.runtime.store)
            if each[1].kind in ("RANGE", "TEXT")
        ):
            times = compiler.expression(
                expression(
                    "size([_item IN $items WHERE _item = $key])",
                    key=test.operands[0],
                    items=test.operands[1],
                )
            )
            return lambda row: (found for found in matches(row) for _ in range(times(found)))
    return matches


def _ordered_scan(real: Real, compiler: Any, row_of_clauses: list[Any]) -> Any:
    match row_of_clauses:
        case [ast.Match(optional=False) as first, ast.Projection(order=[key]) as second, *rest]:
            sorted_by = next(
                (
                    item.expression
                    for item in second.items
                    if key.expression == ast.Variable(0, item.name)
                ),
                key.expression,
            )
            present = ast.Unary(0, "NOT", ast.Unary(0, "IS NULL", sorted_by))
            if any(
                index.kind == "RANGE" and _tests(present.operand, part, index)
                for part, index in _served(first, compiler.runtime.store)
            ):
                row_of_clauses = [replace(first, where=both(first.where, present)), second, *rest]
    return real(compiler, row_of_clauses)


_FILED = _holding(lambda store, record, index: (record, index.name) not in _unfiled(store))

FAULTS = [
    fault(
        "index-upper-bound-exclusive",
        "A range seek leaves out the value at an inclusive upper bound.",
        [_RANGE, *on("MATCH (n:A) WHERE n.k <= 5 RETURN n.k")],
        _seeking("<=", "$key < $value"),
    ),
    fault(
        "index-float-bound-truncated",
        "A range seek truncates a float lower bound when it compares it with integers.",
        [_RANGE, *on("MATCH (n:A) WHERE n.k >= 1.5 RETURN n.k")],
        _seeking(
            ">=",
            "CASE WHEN $key IS :: INTEGER AND $value IS :: FLOAT THEN $key >= "
            "floor($value) ELSE $it END",
        ),
    ),
    fault(
        "index-range-crosses-types",
        "A range seek with only a numeric upper bound also finds strings.",
        [_RANGE, "CREATE (:A {k: 1}), (:A {k: 'x'})", "MATCH (n:A) WHERE n.k < 5 RETURN n.k"],
        _seeking(
            "<",
            "$it OR ($key IS :: STRING NOT NULL AND $value IS :: INTEGER NOT NULL | "
            "FLOAT NOT NULL)",
        ),
    ),
    fault(
        "index-number-types-apart",
        "An equality seek does not find an integer by the equal float, or the reverse.",
        [_RANGE, *on("MATCH (n:A) WHERE n.k = 1.0 RETURN n.k")],
        _seeking("=", "$it AND ($key IS :: FLOAT) = ($value IS :: FLOAT)"),
    ),
    fault(
        "index-prefix-misses-whole",
        "A prefix seek misses the string that equals the prefix.",
        [_RANGE, "CREATE (:A {k: 'ab'})", "MATCH (n:A) WHERE n.k STARTS WITH 'ab' RETURN n.k"],
        _seeking("STARTS WITH", "$it AND $key <> $value"),
    ),
    fault(
        "text-index-short-needle",
        "A text index finds nothing for CONTAINS or ENDS WITH with fewer than three characters.",
        [_TEXT, "CREATE (:A {k: 'abcd'})", "MATCH (n:A) WHERE n.k CONTAINS 'bc' RETURN n.k"],
        _seeking("CONTAINS,ENDS WITH", "$it AND size(toStringOrNull($value)) > 2", "TEXT"),
    ),
    fault(
        "text-index-serves-any-type",
        "A text index is used for values that are not strings, and finds none of them.",
        [_TEXT, *on("MATCH (n:A {k: 1}) RETURN n.k")],
        _holding(
            lambda _, record, index: (
                index.kind != "TEXT" or type(record.properties.get(index.keys[0])) is str
            )
        ),
    ),
    fault(
        "relationship-index-bound-inclusive",
        "A seek in a relationship index includes an exclusive lower bound.",
        [
            "CREATE INDEX FOR ()-[r:T]-() ON (r.w)",
            *on("MATCH ()-[r:T]->() WHERE r.w > 2 RETURN r.w"),
        ],
        _seeking(">", "$key >= $value", entity="RELATIONSHIP"),
    ),
    fault(
        "composite-index-serves-prefix",
        "A composite index serves a test of its first key, and misses records that "
        "lack another key.",
        [_PAIR, *on("MATCH (n:A {k: 1}) RETURN n.k")],
        _holding(lambda _, record, index: all(key in record.properties for key in index.keys)),
    ),
    fault(
        "index-misses-added-label",
        "A node that gains a label is not added to that label's indexes.",
        [_RANGE, *on("MATCH (c:C) SET c:A"), "MATCH (n:A {k: 4}) RETURN n.k"],
        _stale(
            "set_label",
            lambda index, node, label, present: (
                present and label in index.labels and label not in node.labels
            ),
        ),
    ),
    fault(
        "index-loses-node-with-other-label",
        "Removing one label takes a node out of the indexes of its other labels.",
        [_RANGE, "CREATE (:A:B {k: 1})", "MATCH (n:B) REMOVE n:B", "MATCH (n:A {k: 1}) RETURN n.k"],
        _stale(
            "set_label",
            lambda index, node, label, present: (
                not present and label in node.labels and label not in index.labels
            ),
        ),
    ),
    fault(
        "composite-index-stale-on-later-key",
        "Changing only a later key of a composite index drops the record from it.",
        [
            _PAIR,
            "CREATE (:A {k: 1, j: 1})",
            "MATCH (n:A) SET n.j = 2",
            "MATCH (n:A {k: 1, j: 2}) RETURN n.j",
        ],
        _stale(
            "set_properties",
            lambda index, _, given: index.keys[0] not in given and given.keys() & set(index.keys),
        ),
    ),
    fault(
        "constraint-misses-late-key",
        "A key that is first set after a node was created is missing from the constraint's index.",
        [_UNIQUE, "CREATE (:A)", "MATCH (n:A) SET n.k = 1", "MATCH (n:A {k: 1}) RETURN n.k"],
        _stale(
            "set_properties",
            lambda index, record, given: (
                index.unique and index.keys[0] in given and index.keys[0] not in record.properties
            ),
        ),
    ),
    fault(
        "index-population-one-batch",
        "An index that is built on existing data takes in only the first 64 records.",
        [
            "UNWIND range(1, 70) AS i CREATE (:A {k: i})",
            _RANGE,
            "MATCH (n:A) WHERE n.k > 0 RETURN count(n)",
        ],
        [Replacement(Store, "set_schema", _partly_built), _FILED],
    ),
    fault(
        "composite-constraint-prefix-unique",
        "A seek on the first key of a composite constraint stops at one node.",
        [
            "CREATE CONSTRAINT FOR (n:A) REQUIRE (n.k, n.j) IS UNIQUE",
            "CREATE (:A {k: 1, j: 1}), (:A {k: 1, j: 2})",
            "MATCH (n:A {k: 1}) RETURN count(n)",
        ],
        Replacement(matching, "compile_match", _unique_single),
    ),
    fault(
        "index-in-list-duplicates",
        "An indexed IN seeks once for each item, so a repeated item repeats its rows.",
        [_RANGE, *on("MATCH (n:A) WHERE n.k IN [1, 1] RETURN n.k")],
        Replacement(matching, "compile_match", _seek_each),
    ),
    fault(
        "index-order-loses-missing",
        "ORDER BY an indexed property scans the index, and loses the records that "
        "lack the property.",
        [_RANGE, "CREATE (:A {k: 1}), (:A)", "MATCH (n:A) RETURN n.k ORDER BY n.k"],
        Replacement(queries.QueryCompiler, "pipeline", _ordered_scan),
    ),
]
