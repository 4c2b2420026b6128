"""Faults in the clauses that write."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from graphtck.cypher_audit.changes import (
    preceded_by,
    setting,
    within,
)
from graphtck.cypher_audit.independent.common import (
    Real,
    adjacent,
    fault,
    on,
    staged,
)
from graphtck.cypher_audit.planting import Replacement, Rewrite
from graphtck.engine import operators
from graphtck.engine import syntax as ast
from graphtck.engine.executor import iteration, updates
from graphtck.engine.executor.runtime import Row
from graphtck.engine.records import NodeRecord, Record
from graphtck.engine.store import Store
from graphtck.engine.values import equivalence_key


def _row_by_row(run: Real, rows: Any, clause: Any) -> Iterator[Row]:
    for row in list(rows):
        yield from run([row])


def _draining(real: Real, clause: ast.Foreach, compiler: Any) -> Any:
    loop = iteration.compile_loop(clause.variable, clause.source, compiler)
    body = compiler.pipeline(clause.clauses)
    return lambda row: [list(body(inner)) for inner in loop(row) or ()]


def _lazy(kind: type, test: Real = bool) -> list[Replacement]:
    """The clause writes only as its rows are pulled, so FOREACH has to pull them."""
    return [staged(kind, test, _row_by_row), Replacement(updates, "_foreach", _draining)]


def _merge_blind(real: Real, clause: Any, compiler: Any) -> Any:
    merge, store = real(clause, compiler), compiler.runtime.store
    create = updates._creator(
        clause.match.patterns[0], set(clause.match.bound), compiler, merging=True
    )
    effects = [create, *updates._assignments(clause.on_create, compiler)]
    matches, made = compiler.matcher(clause.match), set[Any]()

    def blind(row: Row) -> Any:
        name = clause.match.patterns[0].links[0].variable
        found = list(matches(row))
        rows = (
            [updates._perform(effects, dict(row))]
            if found and all(each[name] in made for each in found)
            else merge(row)
        )
        made.update(
            each[name]
            for each in rows
            if each[name] in store.changes.before and store.changes.before[each[name]] is None
        )
        return rows

    links = clause.match.patterns[0].links
    return blind if links and getattr(links[0], "variable", None) and links[0].properties else merge


def _one_match(run: Real, rows: Any, clause: Any) -> list[Row]:
    return [found for row in list(rows) for found in run([row])[:1]]


def _reuse_ends(clause: ast.Merge) -> list[Any]:
    path, before = clause.match.patterns[0], []
    for place, node in enumerate(path.nodes):
        if node.variable and node.labels and node.properties:
            before.append(ast.Merge(0, ast.Match(0, [ast.PathPattern(0, [node], [])]), [], []))
            path.nodes[place] = ast.NodePattern(0, node.variable)
    return [*before, clause]


def _once_each(run: Real, rows: Any, clause: Any) -> list[Row]:
    rows, name = list(rows), clause.assignments[0].target.subject.name
    run(list({equivalence_key(row[name]): row for row in rows}.values()))
    return list(rows)


def _is_increment(clause: Any) -> bool:
    match clause.assignments:
        case [
            ast.Assignment(
                target=ast.Property(subject=ast.Variable()) as target,
                value=ast.Operation() as value,
            )
        ]:
            return target in ast.walk(value)
    return False


def _null_kept(real: Real, item: ast.Assignment, compiler: Any) -> Any:
    if item.operator != "+=" or isinstance(item.value, ast.MapLiteral):
        return real(item, compiler)
    get = compiler.expression(item.value)

    def change(record: Record, row: Row) -> None:
        given = operators.properties_of(get(row))
        updates.set_properties(
            compiler.runtime.store, record, {k: v for k, v in given.items() if v is not None}
        )

    return change


def _skip_equal(real: Real, store: Store, record: Record, properties: dict[str, Any]) -> None:
    old = record.properties
    real(
        store,
        record,
        {
            k: old[k] if k in old and equivalence_key(old[k]) == equivalence_key(v) else v
            for k, v in properties.items()
        },
    )


def _twins_deleted(real: Real, store: Store, record: Any) -> None:
    if record.entity != "NODE" and not record.deleted:
        for twin in list(record.start.outgoing.values()):
            if twin.end is record.end and twin.type == record.type:
                real(store, twin)
    real(store, record)


def _label_scan_stale(
    real: Real, store: Store, node: NodeRecord, label: str, present: bool
) -> None:
    fresh = store.changes.before.get(node, ()) is None and label not in node.labels
    real(store, node, label, present)
    if present and fresh and node.labels[1:]:
        store.nodes.by_label[label].by_id.pop(node.id, None)


def _split_foreach(loop: ast.Foreach) -> list[ast.Foreach]:
    return [replace(copy.deepcopy(loop), clauses=[each]) for each in loop.clauses]


def _drop_idle(run: Real, rows: Any, clause: Any) -> list[Row]:
    return [row for row in run(rows) if row[clause.source.name] != []]


def _last_batch_lost(run: Real, rows: Any, clause: Any) -> Any:
    rows, size = list(rows), getattr(clause.batching.size, "value", 0)
    if type(size) is int and size > 0 and len(rows) > size and (spare := len(rows) % size):
        return [*run(rows[:-spare]), *rows[-spare:]]
    return run(rows)


FAULTS = [
    fault(
        "limit-cuts-set-short",
        "A LIMIT after SET stops the writes once it has enough rows.",
        on("MATCH (n:B) SET n.x = 1 RETURN 1 LIMIT 1"),
        _lazy(ast.Set),
        needs={"LIMIT"},
    ),
    fault(
        "match-misses-later-creates",
        "A MATCH after CREATE and WITH sees only what the rows so far have created.",
        "UNWIND [1, 2] AS i CREATE (:A) WITH i MATCH (a:A) RETURN count(*)",
        _lazy(ast.Create),
        needs={"WITH", "MATCH", "UNWIND"},
    ),
    fault(
        "merge-results-read-early",
        "Rows leave MERGE before later rows have run ON MATCH, so they show old values.",
        "UNWIND [1, 2] AS i MERGE (a:A) ON CREATE SET a.n = 1 ON MATCH SET a.n = "
        "a.n + 1 RETURN a.n",
        _lazy(ast.Merge, lambda c: c.on_match),
    ),
    fault(
        "merge-misses-own-relationship",
        "MERGE of a named relationship with properties does not see one that an "
        "earlier row created.",
        on("MATCH (c:C) UNWIND [1, 1] AS i MERGE (c)-[r:V {i: i}]->(c)"),
        Replacement(updates, "_merge", _merge_blind),
    ),
    fault(
        "merge-relationship-first-match",
        "MERGE of a relationship passes on only the first of several matches.",
        [
            "CREATE (a:A)-[:T]->(b:B), (a)-[:T]->(b)",
            "MATCH (a:A), (b:B) MERGE (a)-[r:T]->(b) RETURN count(r)",
        ],
        staged(ast.Merge, lambda c: c.match.patterns[0].links, _one_match),
    ),
    fault(
        "merge-path-reuses-nodes",
        "MERGE of a path reuses existing nodes for its unbound ends instead of creating "
        "the whole path.",
        on("MERGE (a:A {k: 5})-[:T]->(c:C {k: 4})"),
        Rewrite("MERGE", _reuse_ends, lambda s: s.node.match.patterns[0].links),
    ),
    fault(
        "merge-undirected-with-action",
        "An undirected MERGE with ON CREATE or ON MATCH looks only from left to right.",
        on("MATCH (c:C), (b {k: 3}) MERGE (c)-[r:U]-(b) ON MATCH SET r.x = 1"),
        Rewrite(
            "undirected relationship",
            setting(direction="out"),
            lambda s: s.inside("ON CREATE", "ON MATCH"),
        ),
    ),
    fault(
        "on-match-labels-lost",
        "ON MATCH SET ignores labels when it also sets properties.",
        on("MERGE (c:C) ON MATCH SET c.x = 1, c:D"),
        Rewrite(
            "ON MATCH",
            lambda m: setattr(
                m, "on_match", [each for each in m.on_match if not each.labels] or m.on_match
            ),
        ),
    ),
    fault(
        "increment-lost-update",
        "A SET that computes a property from itself takes effect once for each element, "
        "however many rows have it.",
        on("MATCH (a:A)-->() SET a.k = a.k + 10"),
        staged(ast.Set, _is_increment, _once_each),
    ),
    fault(
        "computed-map-null-kept",
        "SET += with a map that is not a literal does not remove the keys that are null in it.",
        on("MATCH (c:C) WITH c, {k: null} AS m SET c += m"),
        Replacement(updates, "_map_change", _null_kept),
    ),
    fault(
        "merge-action-replace-adds",
        "In ON CREATE or ON MATCH, SET = keeps the other properties.",
        on("MERGE (c:C) ON MATCH SET c = {x: 1}"),
        Rewrite("SET =", setting(operator="+="), lambda s: s.inside("MERGE")),
    ),
    fault(
        "equal-write-skipped",
        "Writing a value equal to the stored one is skipped, so an integer does not "
        "become a float.",
        on("MATCH (c:C) SET c.k = 4.0 RETURN toString(c.k)"),
        Replacement(Store, "set_properties", _skip_equal),
    ),
    fault(
        "delete-takes-parallel",
        "Deleting a relationship also deletes those of its type between the same two nodes.",
        ["CREATE (a)-[:T {w: 1}]->(b), (a)-[:T {w: 2}]->(b)", "MATCH ()-[r {w: 1}]->() DELETE r"],
        Replacement(Store, "delete", _twins_deleted),
    ),
    fault(
        "label-scan-misses-new-node",
        "A further label that is set on a node in the statement that created it never reaches "
        "the label scan.",
        ["CREATE (a:A) SET a:B", "MATCH (b:B) RETURN count(b)"],
        Replacement(Store, "set_label", _label_scan_stale),
    ),
    fault(
        "set-after-remove-reordered",
        "A REMOVE and the SET that follows it are applied in the opposite order.",
        on("MATCH (c:C) REMOVE c.k SET c.k = 9"),
        adjacent(
            ast.Set,
            ast.Set,
            lambda a, b: (
                a.assignments
                and all(
                    each.operator == "remove labels" or each.value == ast.Literal(0, None)
                    for each in a.assignments
                )
            ),
            lambda a, b: b.assignments.extend(copy.deepcopy(a.assignments)),
        ),
    ),
    fault(
        "delete-collapses-rows",
        "DETACH DELETE passes on one row for each deleted node, not for each incoming row.",
        on("MATCH (a:A)-->(b) DETACH DELETE a RETURN count(*)"),
        staged(
            ast.Delete,
            lambda c: c.detach and isinstance(c.targets[0], ast.Variable),
            lambda run, rows, c: list(
                {equivalence_key(row[c.targets[0].name]): row for row in run(rows)}.values()
            ),
        ),
    ),
    fault(
        "foreach-empty-drops-row",
        "FOREACH over a variable that holds an empty list drops the row.",
        "WITH [] AS xs FOREACH (x IN xs | CREATE ()) RETURN 1",
        staged(ast.Foreach, lambda c: isinstance(c.source, ast.Variable), _drop_idle),
    ),
    fault(
        "foreach-clause-by-clause",
        "FOREACH runs each SET of its body for all items before the next SET.",
        on("MATCH (c:C) FOREACH (x IN [1, 2] | SET c.k = c.k + x SET c.k = c.k * 2)"),
        Rewrite(
            "FOREACH",
            _split_foreach,
            lambda s: s.node.clauses[1:] and all(isinstance(c, ast.Set) for c in s.node.clauses),
        ),
    ),
    fault(
        "foreach-merge-creates",
        "In a nested FOREACH, MERGE always creates.",
        "FOREACH (x IN [1, 2] | FOREACH (y IN [1] | MERGE (:A {y: y})))",
        Rewrite(
            "MERGE",
            lambda m: [ast.Create(0, m.match.patterns), ast.Set(0, m.on_create)],
            lambda s: sum("FOREACH" in each.constructs for each in s.outward()) > 1,
        ),
    ),
    fault(
        "foreach-skips-nulls",
        "FOREACH does not run its body for a null item.",
        "FOREACH (x IN [1, null] | CREATE (:A {x: x}))",
        Rewrite("FOREACH", within("source", "[_item IN $it WHERE _item IS NOT NULL]")),
    ),
    fault(
        "last-batch-not-run",
        "IN TRANSACTIONS never runs an incomplete last batch of a subquery that returns nothing.",
        "UNWIND range(1, 5) AS i CALL (i) { CREATE (:A {i: i}) } IN TRANSACTIONS OF 2 ROWS",
        staged(
            ast.SubqueryCall,
            lambda c: c.batching and not c.batching.status and not c.query.columns,
            _last_batch_lost,
        ),
    ),
    fault(
        "break-goes-on",
        "ON ERROR BREAK goes on with later batches unless the status is reported.",
        "UNWIND [1, 0, 2] AS i CALL (i) { CREATE (:A {i: 2 / i}) } IN TRANSACTIONS OF 1 "
        "ROW ON ERROR BREAK",
        Rewrite("ON ERROR BREAK", setting(on_error="CONTINUE"), lambda s: not s.node.status),
    ),
    fault(
        "failed-batch-partly-kept",
        "Under ON ERROR CONTINUE, the good rows of a failed batch are committed.",
        "UNWIND [1, 0] AS i CALL (i) { CREATE (:A {i: 2 / i}) } IN TRANSACTIONS OF 2 ROWS "
        "ON ERROR CONTINUE",
        Rewrite("ON ERROR CONTINUE", setting(size=ast.Literal(0, 1))),
    ),
    fault(
        "dynamic-labels-first-only",
        "SET or REMOVE with a dynamic list of labels uses only the first.",
        on("MATCH (c:C) SET c:$(['D', 'E'])"),
        Rewrite(
            "dynamic label",
            within("expression", "([] + $it)[..1]"),
            lambda s: s.inside("SET", "REMOVE"),
        ),
    ),
    fault(
        "finish-skips-subquery",
        "A CALL { } with a result that stands just before FINISH is pruned, with its writes.",
        "CALL () { CREATE (a:A) RETURN a } FINISH",
        Rewrite(
            "CALL { }",
            preceded_by("UNWIND [] AS _none"),
            lambda s: (
                s.later
                and isinstance(s.later[0], ast.Finish)
                and isinstance(s.node.query.branches[0][-1], ast.Projection)
            ),
        ),
    ),
]
