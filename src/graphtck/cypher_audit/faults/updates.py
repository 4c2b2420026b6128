"""Faults of the clauses that write, and of what the clauses around them see."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from graphtck.cypher_audit.changes import (
    dropped,
    first_of,
    followed_by,
    only_first,
    preceded_by,
    reversing,
    setting,
    to_nothing,
    within,
)
from graphtck.cypher_audit.faults.area import (
    EACH_ONCE,
    NEVER_EMPTY,
    NO_NULLS,
    Area,
    Real,
    first_row_only,
    staged,
)
from graphtck.cypher_audit.faults.patterns import matches, turned
from graphtck.cypher_audit.planting import Replacement, Rewrite, Site, clauses
from graphtck.engine import syntax as ast
from graphtck.engine.executor import updates
from graphtck.engine.executor.queries import QueryCompiler
from graphtck.engine.executor.runtime import Action, Compiler, Row, Stage
from graphtck.engine.records import NodeRecord, Record
from graphtck.engine.store import Store

WRITE, FOREACH, VISIBILITY = map(Area, ("write", "foreach", "visibility"))
MERGE = Area("merge", "MERGE")
_ONE = "CREATE (:A:B:C {k: 1, j: 2})"
_LINKED = "CREATE (:A)-[:T {w: 1}]->(:B)-[:T {w: 2}]->(:C)"
_How = Rewrite | Replacement


def _is_created(site: Site) -> bool:
    return isinstance(site.clause.node, ast.Create)


def _first_label(item: ast.Assignment) -> None:
    assert item.labels
    item.labels = item.labels.joined_by("&")[0]


def _replacing_labels(
    real: Real, store: Store, node: NodeRecord, label: str, present: bool
) -> None:
    for other in node.labels if present and label not in node.labels else ():
        real(store, node, other, False)
    real(store, node, label, present)


def _removing_all(real: Real, store: Store, node: NodeRecord, label: str, present: bool) -> None:
    for each in node.labels if not present and label in node.labels else [label]:
        real(store, node, each, present)


def _null_ignored(real: Real, store: Store, record: Record, properties: dict[str, Any]) -> None:
    real(store, record, {key: value for key, value in properties.items() if value is not None})


def _only_nodes(real: Real, store: Store, record: Record, properties: dict[str, Any]) -> None:
    real(store, record, properties if isinstance(record, NodeRecord) else {})


def _copies_nothing(real: Real, item: ast.Assignment, compiler: Compiler) -> Any:
    assert item.value
    right, source = real(item, compiler), compiler.expression(item.value)
    return lambda record, row: isinstance(source(row), Record) or right(record, row)


def _drops_null_rows(right: Stage, rows: Iterable[Row], start: Row, clause: Any) -> list[Row]:
    targets = getattr(clause, "targets", None) or [each.target for each in clause.assignments]
    names = {name for target in targets for name in ast.mentioned_names(target)}
    return [row for row in right(rows, start) if all(row.get(n, 0) is not None for n in names)]


def _path_keeps_nodes(real: Real, target: ast.Expression, detach: bool, compiler: Compiler) -> Any:
    right, get = real(target, detach, compiler), compiler.expression(target)

    def delete(row: Row) -> None:
        if hasattr(path := get(row), "relationships"):
            for link in path.relationships:
                compiler.runtime.store.delete(link)
        else:
            right(row)

    return delete


def _takes_orphans(real: Real, store: Store, record: Record) -> None:
    real(store, record)
    end = getattr(record, "end", None)
    if end and not (end.outgoing or end.incoming):
        real(store, end)


_WAYS: list[tuple[str, str, list[str], _How, set[str]]] = [
    (
        "create-once",
        "CREATE acts on its first row only",
        ["UNWIND [1, 2] AS i CREATE ()"],
        staged(ast.Create, first_row_only),
        {"CREATE", "UNWIND"},
    ),
    (
        "create-leftward",
        "CREATE takes <-- for -->",
        ["CREATE (:A)<-[:T]-(:B)"],
        Rewrite("incoming relationship", turned, _is_created),
        set(),
    ),
    (
        "create-first-label",
        "CREATE gives a node only its first label",
        ["CREATE (:A:B)"],
        Rewrite(("several labels", "label expression &"), first_of, _is_created),
        set(),
    ),
    (
        "create-from-nothing",
        "CREATE acts once when no row enters it",
        ["MATCH (:Absent) CREATE ()"],
        staged(
            ast.Create,
            lambda right, rows, start, _: (
                list(right(list(rows), start)) or list(right([{}], start))[:0]
            ),
            lambda clause: (
                not any(isinstance(p, ast.Variable) for p in ast.walk(clause)) and not clause.bound
            ),
        ),
        {"CREATE", "MATCH"},
    ),
    (
        "insert-ignored",
        "INSERT does nothing",
        ["INSERT (:A)"],
        Rewrite("INSERT", to_nothing),
        set(),
    ),
    (
        "set-ignored",
        "SET of a property does nothing",
        [_ONE, "MATCH (n:A) SET n.k = 2"],
        Rewrite("SET property", dropped),
        set(),
    ),
    (
        "set-once",
        "SET acts on its first row only",
        ["CREATE (:A), (:A)", "MATCH (n:A) SET n.k = 2"],
        staged(ast.Set, first_row_only),
        {"SET"},
    ),
    (
        "set-first-item",
        "SET makes only its first change",
        [_ONE, "MATCH (n:A) SET n.k = 2, n.j = 3"],
        Rewrite("SET", only_first("assignments"), lambda site: site.node.assignments[1:]),
        set(),
    ),
    (
        "set-backward",
        "SET makes its last change first",
        [_ONE, "MATCH (n:A) SET n = {}, n.j = 3"],
        Rewrite("SET", reversing("assignments"), lambda site: site.node.assignments[1:]),
        set(),
    ),
    (
        "set-null-ignored",
        "Setting a property to null keeps it",
        [_ONE, "MATCH (n:A) SET n.k = null"],
        Replacement(updates, "set_properties", _null_ignored),
        {"SET property"},
    ),
    (
        "add-null-ignored",
        "+= keeps a property that the map has as null",
        [_ONE, "MATCH (n:A) SET n += {k: null}"],
        Replacement(updates, "set_properties", _null_ignored),
        {"SET +="},
    ),
    (
        "set-only-nodes",
        "The properties of a relationship cannot be changed",
        [_LINKED, "MATCH ()-[r]->() SET r.w = 3"],
        Replacement(updates, "set_properties", _only_nodes),
        set(),
    ),
    (
        "add-replaces",
        "+= is taken for =",
        [_ONE, "MATCH (n:A) SET n += {k: 2}"],
        Rewrite("SET +=", setting(operator="=")),
        set(),
    ),
    (
        "replace-adds",
        "SET = is taken for +=",
        [_ONE, "MATCH (n:A) SET n = {k: 2}"],
        Rewrite("SET =", setting(operator="+=")),
        set(),
    ),
    (
        "copy-ignored",
        "SET = and += copy nothing from a node or a relationship",
        [_ONE, "MATCH (n:A) CREATE (m) SET m = n"],
        Replacement(updates, "_map_change", _copies_nothing),
        set(),
    ),
    (
        "label-ignored",
        "SET of a label does nothing",
        [_ONE, "MATCH (n:A) SET n:D"],
        Rewrite("SET label", dropped),
        set(),
    ),
    (
        "set-first-label",
        "SET adds only its first label",
        [_ONE, "MATCH (n:A) SET n:D:E"],
        Rewrite("SET label", _first_label),
        set(),
    ),
    (
        "label-replaces",
        "A new label replaces the others",
        [_ONE, "MATCH (n:A) SET n:D"],
        Replacement(Store, "set_label", _replacing_labels),
        set(),
    ),
    (
        "dynamic-label-ignored",
        "A dynamic label is not set or removed",
        [_ONE, "MATCH (n:A) SET n:$('D')"],
        Rewrite(("SET label", "REMOVE label"), dropped, lambda site: "dynamic label" in site.holds),
        set(),
    ),
    (
        "dynamic-property-ignored",
        "n[key] is not set or removed",
        [_ONE, "MATCH (n:A) SET n['k'] = 2"],
        Rewrite("dynamic property", dropped),
        set(),
    ),
    (
        "remove-ignored",
        "REMOVE of a property does nothing",
        [_ONE, "MATCH (n:A) REMOVE n.k"],
        Rewrite("REMOVE property", dropped),
        set(),
    ),
    (
        "remove-label-ignored",
        "REMOVE of a label does nothing",
        [_ONE, "MATCH (n:A) REMOVE n:B"],
        Rewrite("REMOVE label", dropped),
        set(),
    ),
    (
        "remove-first-item",
        "REMOVE makes only its first change",
        [_ONE, "MATCH (n:A) REMOVE n.k, n.j"],
        Rewrite("REMOVE", only_first("assignments"), lambda site: site.node.assignments[1:]),
        set(),
    ),
    (
        "remove-first-label",
        "REMOVE takes only its first label",
        [_ONE, "MATCH (n:A) REMOVE n:B:C"],
        Rewrite("REMOVE label", _first_label),
        set(),
    ),
    (
        "remove-all-labels",
        "Removing a label removes them all",
        [_ONE, "MATCH (n:A) REMOVE n:B"],
        Replacement(Store, "set_label", _removing_all),
        set(),
    ),
    (
        "delete-ignored",
        "DELETE does nothing",
        [_ONE, "MATCH (n:A) DELETE n"],
        Rewrite(("DELETE", "DETACH DELETE"), to_nothing),
        set(),
    ),
    (
        "delete-once",
        "DELETE acts on its first row only",
        [_LINKED, "MATCH ()-[r]->() DELETE r"],
        staged(ast.Delete, first_row_only),
        {"DELETE"},
    ),
    (
        "delete-first-target",
        "DELETE takes only its first expression",
        ["CREATE (:A), (:B)", "MATCH (a:A), (b:B) DELETE a, b"],
        Rewrite(ast.Delete, only_first("targets"), lambda site: site.node.targets[1:]),
        set(),
    ),
    (
        "delete-detaches",
        "DELETE is taken for DETACH DELETE",
        [_LINKED, "MATCH (n:A) DELETE n"],
        Rewrite("DELETE", setting(detach=True)),
        set(),
    ),
    (
        "nodetach-detaches",
        "NODETACH DELETE is taken for DETACH DELETE",
        [_LINKED, "MATCH (n:A) NODETACH DELETE n"],
        Rewrite("NODETACH DELETE", setting(detach=True)),
        set(),
    ),
    (
        "delete-path-keeps-nodes",
        "Deleting a path leaves its nodes",
        [_LINKED, "MATCH p = (:A)-->() DETACH DELETE p"],
        Replacement(updates, "_deletion", _path_keeps_nodes),
        set(),
    ),
    (
        "delete-takes-orphans",
        "Deleting a node's last relationship deletes the node",
        [_LINKED, "MATCH ()-[r]->(:C) DELETE r"],
        Replacement(Store, "delete", _takes_orphans),
        set(),
    ),
    *(
        (
            f"{word.lower()}-drops-null-row",
            f"{word} drops a row in which its variable is null",
            [f"OPTIONAL MATCH (n:Absent) {word} {item} RETURN count(*)"],
            staged(kind, _drops_null_rows),
            {word},
        )
        for word, item, kind in (
            ("SET", "n.k = 1", ast.Set),
            ("REMOVE", "n.k", ast.Set),
            ("DELETE", "n", ast.Delete),
        )
    ),
    *(
        (
            f"{word.lower()}-drops-duplicates",
            f"{word} drops duplicate rows",
            [_ONE, f"MATCH (n:A) UNWIND [1, 1] AS i {word} {item} RETURN count(*)"],
            Rewrite(word, preceded_by("WITH DISTINCT *"), lambda site: site.earlier),
            set[str](),
        )
        for word, item in (("SET", "n.k = 1"), ("DELETE", "n"), ("CREATE", "()"), ("MERGE", "(:Z)"))
    ),
    (
        "explain-runs",
        "EXPLAIN runs the statement",
        ["EXPLAIN CREATE ()"],
        Rewrite("EXPLAIN", setting(mode="")),
        set(),
    ),
    (
        "profile-does-not-run",
        "PROFILE is taken for EXPLAIN",
        ["PROFILE CREATE ()"],
        Rewrite("PROFILE", setting(mode="EXPLAIN")),
        set(),
    ),
    (
        "no-rollback",
        "A statement that fails keeps its writes",
        ["UNWIND [1, 0] AS i CREATE ({k: 1 / i})", "MATCH (n) RETURN count(*)"],
        Replacement(Store, "rollback", lambda real, store: store.changes.before.clear()),
        set(),
    ),
]
for _name, _summary, _witness, _how, _needs in _WAYS:
    WRITE.add(_name, _summary, _witness, _how, needs=_needs)


def _merging(find: Callable[[ast.Match], object]) -> Replacement:
    """MERGE looks for a pattern that `find` has altered, and creates the right one."""

    def merge(real: Real, clause: ast.Merge, compiler: Any) -> Action:
        sought = copy.deepcopy(clause.match)
        find(sought)
        other = copy.copy(compiler)
        other.matcher = lambda match: compiler.matcher(sought if match is clause.match else match)
        action: Action = real(clause, other)
        return action

    return Replacement(updates, "_merge", merge)


def _elements(kind: type, **fields: Any) -> Callable[[ast.Match], None]:
    def change(match: ast.Match) -> None:
        for path in match.patterns:
            for part in (*path.nodes, *path.links):
                if isinstance(part, kind):
                    vars(part).update(fields)

    return change


def _undirected_goes_out(match: ast.Match) -> None:
    for link in match.patterns[0].links:
        if isinstance(link, ast.RelationshipPattern) and link.direction == "both":
            link.direction = "out"


def _first_property(match: ast.Match) -> None:
    for part in ast.walk(match):
        if isinstance(part, ast.MapLiteral):
            del part.keys[1:], part.values[1:]


def _never(match: ast.Match) -> None:
    match.where = ast.Literal(0, False)


def _blind_to_itself(real: Real, clause: ast.Merge, compiler: Any) -> Action:
    right, store = compiler.matcher(clause.match), compiler.runtime.store
    made: set[Any] = set()
    other = copy.copy(compiler)
    other.matcher = lambda match: (
        (lambda row: (f for f in right(row) if made.isdisjoint(_records(f, row))))
        if match is clause.match
        else compiler.matcher(match)
    )
    action = real(clause, other)

    def merge(row: Row) -> Any:
        known = set(store.changes.before)
        rows = action(row)
        made.update(r for r, old in store.changes.before.items() if old is None and r not in known)
        return rows

    return merge


def _records(found: Row, row: Row) -> Iterator[Record]:
    return (value for name, value in found.items() if name not in row and isinstance(value, Record))


def _one_row(real: Real, *arguments: Any) -> Action:
    right = real(*arguments)
    return lambda row: right(row)[:1]


def _swapped(merge: ast.Merge) -> None:
    merge.on_create, merge.on_match = merge.on_match, merge.on_create


def _both(field: str) -> Callable[[ast.Merge], list[ast.Clause]]:
    def change(merge: ast.Merge) -> list[ast.Clause]:
        always = getattr(merge, field)
        setattr(merge, field, [])
        return [merge, ast.Set(0, always)]

    return change


_NODE, _LINK = ast.NodePattern, ast.RelationshipPattern
_PAIR = "MATCH (a:A), (b:B) MERGE"
_ON = "MERGE (n:{}) ON CREATE SET n.made = 1 ON MATCH SET n.seen = 1"
_MERGES: list[tuple[str, str, str, _How]] = [
    ("is-create", "MERGE always creates", "MERGE (:A)", _merging(_never)),
    (
        "is-match",
        "MERGE never creates",
        "MERGE (:Z)",
        Rewrite(
            "MERGE", lambda merge: [*clauses("WITH *"), merge.match, ast.Set(0, merge.on_match)]
        ),
    ),
    (
        "label-ignored",
        "MERGE ignores labels as it looks",
        "MERGE (:Z)",
        _merging(_elements(_NODE, labels=None)),
    ),
    (
        "properties-ignored",
        "MERGE ignores a node's properties as it looks",
        "MERGE (:A {k: 1})",
        _merging(_elements(_NODE, properties=None)),
    ),
    (
        "first-property-only",
        "MERGE looks by its first property only",
        f"{_PAIR} (a)-[:T {{w: 1, k: 1}}]->(b)",
        _merging(_first_property),
    ),
    (
        "type-ignored",
        "MERGE ignores the type as it looks",
        f"{_PAIR} (a)-[:U]->(b)",
        _merging(_elements(_LINK, labels=None)),
    ),
    (
        "relationship-properties-ignored",
        "MERGE ignores a relationship's properties as it looks",
        f"{_PAIR} (a)-[:T {{w: 9}}]->(b)",
        _merging(_elements(_LINK, properties=None)),
    ),
    (
        "direction-ignored",
        "MERGE ignores the direction as it looks",
        f"{_PAIR} (b)-[:T]->(a)",
        _merging(_elements(_LINK, direction="both")),
    ),
    (
        "undirected-is-outgoing",
        "MERGE without a direction looks only outward",
        f"{_PAIR} (b)-[:T]-(a)",
        _merging(_undirected_goes_out),
    ),
    (
        "first-match-only",
        "MERGE gives one row for several matches",
        "MERGE ()-[:T]->() RETURN count(*)",
        Replacement(updates, "_merge", _one_row),
    ),
    (
        "blind-to-earlier-rows",
        "MERGE does not see what it made for an earlier row",
        "UNWIND [1, 2] AS i MERGE (:Z)",
        Replacement(updates, "_merge", _blind_to_itself),
    ),
    (
        "on-create-ignored",
        "ON CREATE is ignored",
        _ON.format("Z"),
        Rewrite("ON CREATE", setting(on_create=[])),
    ),
    (
        "on-match-ignored",
        "ON MATCH is ignored",
        _ON.format("A"),
        Rewrite("ON MATCH", setting(on_match=[])),
    ),
    (
        "actions-swapped",
        "ON CREATE and ON MATCH change places",
        _ON.format("A"),
        Rewrite(("ON CREATE", "ON MATCH"), _swapped),
    ),
    (
        "on-create-always",
        "ON CREATE acts on a match too",
        _ON.format("A"),
        Rewrite("ON CREATE", _both("on_create")),
    ),
    (
        "on-match-always",
        "ON MATCH acts on a new record too",
        _ON.format("Z"),
        Rewrite("ON MATCH", _both("on_match")),
    ),
    *(
        (
            f"{field.replace('_', '-')}-first-item",
            f"{word} makes only its first change",
            f"MERGE (n:{label}) {word} SET n.k = 1, n.j = 2",
            Rewrite(word, only_first(field)),
        )
        for word, field, label in (("ON CREATE", "on_create", "Z"), ("ON MATCH", "on_match", "A"))
    ),
]
for _name, _summary, _statement, _how in _MERGES:
    MERGE.add(_name, _summary, [_LINKED, _statement], _how)


def _rows_by_items(count: Callable[[Any], int]) -> Replacement:
    """FOREACH gives `count(its list)` rows for each that enters it."""

    def update(real: Real, clause: ast.Update, compiler: Compiler) -> Any:
        right = real(clause, compiler)
        if not isinstance(clause, ast.Foreach):
            return right
        items = compiler.expression(clause.source)
        return lambda row: (lambda times: right(row) * times)(count(items(row)))

    return Replacement(updates, "compile_update", update)


for _name, _summary, _list, _template in (
    ("first-item-only", "stops after its first item", "[1, 2]", "$it[..1]"),
    ("drops-last", "leaves out its last item", "[1, 2]", "$it[..-1]"),
    ("backward", "takes its last item first", "[1, 2]", "reverse($it)"),
    ("drops-null", "passes over a null item", "[1, null]", NO_NULLS),
    ("empty-runs-once", "runs once for []", "[]", NEVER_EMPTY),
    ("null-runs-once", "runs once for null", "null", "coalesce($it, [null])"),
    (
        "drops-duplicates",
        "passes over a repeated item",
        "[1, 1]",
        EACH_ONCE,
    ),
):
    FOREACH.add(
        _name,
        f"FOREACH {_summary}",
        f"CREATE (n {{s: ''}}) FOREACH (i IN {_list} | SET n.s = n.s + coalesce(i, 0)) RETURN n.s",
        Rewrite("FOREACH", within("source", _template)),
    )
for _name, _summary, _list, _count in (
    ("empty-drops-row", "An empty FOREACH drops its row", "[]", lambda items: int(items != [])),
    ("null-drops-row", "FOREACH over null drops its row", "null", lambda x: int(x is not None)),
    (
        "row-for-each-item",
        "FOREACH gives a row for each item",
        "[1, 2]",
        lambda items: len(items) if type(items) is list and items else 1,
    ),
):
    FOREACH.add(
        _name,
        _summary,
        f"UNWIND [1, 2, 3] AS k FOREACH (i IN {_list} | CREATE ()) RETURN count(*)",
        _rows_by_items(_count),
        needs={"FOREACH"},
    )
FOREACH.add(
    "first-row-only",
    "FOREACH acts on its first row only",
    "UNWIND [1, 2] AS k FOREACH (i IN [1] | CREATE ())",
    staged(ast.Foreach, first_row_only),
    needs={"FOREACH"},
)
FOREACH.add(
    "first-clause-only",
    "FOREACH runs only its first clause",
    "FOREACH (i IN [1] | CREATE (n) SET n.k = i)",
    Rewrite("FOREACH", only_first("clauses"), lambda site: site.node.clauses[1:]),
)
FOREACH.add(
    "nested-ignored",
    "A FOREACH inside another does nothing",
    "FOREACH (i IN [1] | FOREACH (j IN [1] | CREATE ()))",
    Rewrite("FOREACH", to_nothing, lambda site: site.inside("FOREACH")),
)
FOREACH.add(
    "drops-duplicate-rows",
    "FOREACH drops duplicate rows",
    "UNWIND [1, 1] AS k FOREACH (i IN [] | CREATE ()) RETURN count(*)",
    Rewrite("FOREACH", preceded_by("WITH DISTINCT *"), lambda site: site.earlier),
)


def _reads_meet_writes(kind: type[ast.Clause]) -> list[Replacement]:
    """The clause takes its rows one by one, so a read before it meets what it wrote."""

    def eager(real: Real, compiler: QueryCompiler, action: Action, clause: ast.Clause) -> Any:
        if not isinstance(clause, kind):
            return real(compiler, action, clause)
        stream = compiler._streaming(action, clause)
        return lambda rows, start: list(stream(rows, start))

    at_once = matches(lambda right, row, _: list(right(row)))
    return [Replacement(QueryCompiler, "_eager", eager), at_once]


def _reads_come_early(kind: type[ast.Clause]) -> Replacement:
    """The clause hands each row on at once, so a read after it misses what later rows write."""

    def lazy(right: Stage, rows: Iterable[Row], start: Row, _: Any) -> Iterator[Row]:
        for row in list(rows):
            yield from right([row], start)

    return staged(kind, lazy)


def _limit_first(query: ast.Query) -> None:
    for branch in query.branches:
        for index in reversed(range(2, len(branch))):
            limit = getattr(branch[index], "limit", None)
            if limit and isinstance(branch[index - 1], ast.Update):
                branch[index - 1 : index - 1] = clauses("WITH * LIMIT $it", it=limit)


def _after_a_write(site: Site) -> bool:
    return any(map(ast.writes, site.earlier))


_TWO = "CREATE (:A {k: 1}), (:A {k: 2})"
for _word, _kind, _write, _later in (
    ("CREATE", ast.Create, "CREATE (:A {k: 1})", "MATCH (m:A)"),
    ("MERGE", ast.Merge, "MERGE (:A {k: 1, i: i})", "MATCH (m:A)"),
    ("SET", ast.Set, "SET n.k = 5", "MATCH (m:A {k: 5})"),
    ("REMOVE", ast.Set, "REMOVE n.k", "MATCH (m:A) WHERE m.k > 0"),
    ("DELETE", ast.Delete, "DELETE n", "MATCH (m:A)"),
    ("FOREACH", ast.Foreach, "FOREACH (j IN [1] | CREATE (:A {k: 1}))", "MATCH (m:A)"),
    ("CALL { }", ast.SubqueryCall, "CALL { CREATE (:A {k: 1}) }", "MATCH (m:A)"),
):
    _name = _word.split()[0].lower()
    VISIBILITY.add(
        f"read-meets-later-{_name}",
        f"A MATCH sees what a later {_word} wrote for an earlier row",
        [_TWO, f"UNWIND [1, 2] AS i MATCH (n:A {{k: 1}}) {_write} RETURN count(*)"],
        _reads_meet_writes(_kind),
        needs={_word, "MATCH"},
    )
    VISIBILITY.add(
        f"read-misses-{_name}",
        f"A MATCH misses what an earlier {_word} writes for a later row",
        [_TWO, f"MATCH (n:A) WITH n, n.k AS i {_write} WITH i {_later} RETURN count(*)"],
        [_reads_come_early(_kind), matches(lambda right, row, _: list(right(row)))],
        needs={_word, "MATCH", "WITH"},
    )
VISIBILITY.add(
    "limit-stops-writes",
    "A LIMIT after a write limits the write",
    "UNWIND [1, 2] AS i CREATE () RETURN 1 LIMIT 1",
    Rewrite(ast.Query, _limit_first, lambda site: "LIMIT" in site.holds),
)
_WRITTEN = "UNWIND [1, 1] AS i CREATE (:A)"
for _name, _summary, _identity, _at, _change in (
    (
        "with-star-drops-duplicates",
        "WITH * drops duplicates",
        "WITH *",
        "WITH *",
        setting(distinct=True),
    ),
    (
        "with-star-one-row",
        "WITH * keeps one row",
        "WITH *",
        "WITH *",
        followed_by("WITH * LIMIT 1"),
    ),
    (
        "call-drops-duplicates",
        "CALL { } drops duplicates",
        "WITH i CALL (i) { RETURN i AS j }",
        "CALL { }",
        preceded_by("WITH DISTINCT *"),
    ),
    (
        "unwind-first-item",
        "UNWIND gives one item",
        "WITH collect(i) AS all UNWIND all AS i",
        "UNWIND",
        within("source", "$it[..1]"),
    ),
):
    VISIBILITY.add(
        _name,
        f"After a write, {_summary}",
        f"{_WRITTEN} {_identity} RETURN count(*)",
        Rewrite(_at, _change, _after_a_write),
    )
