"""The table of rewrites. Each turns a query into another that must give the same answer."""

from collections.abc import Callable
from dataclasses import dataclass

from graphtck.cypher.explorer.pairs.forms import Way
from graphtck.cypher.explorer.pairs.generator import Generator
from graphtck.cypher.explorer.pairs.meaning import SCALARS
from graphtck.cypher.explorer.pairs.rewrites import clauses, indexes, patterns, projections
from graphtck.cypher.explorer.pairs.rewrites.clauses import SCOPE_CLAUSE, WITH_IMPORTS, idle
from graphtck.cypher.explorer.pairs.rewrites.projections import restate
from graphtck.cypher.explorer.pairs.rewrites.twins import Twin, Twins
from graphtck.cypher.explorer.pairs.tree import Link, Node, text

_Shapes = tuple[Callable[[Generator], None], ...]

READS: _Shapes = (Generator.read,)
WRITES: _Shapes = (Generator.write,)
MOSTLY_READS = READS * 7 + WRITES
EITHER = READS * 2 + WRITES
LOOKUPS: _Shapes = (Generator.lookup,)


@dataclass(frozen=True, slots=True, eq=False)
class Rewrite:
    name: str
    twins: Twins
    weight: float = 1
    """How often it is tried, beside the others."""
    shapes: _Shapes = MOSTLY_READS
    """The kinds of query that it starts from, each as often as it should be picked."""
    small_graphs_only: bool = False


_INDEX = "CREATE INDEX FOR (x:{name}) ON (x.{key})"

FAMILIES = {
    "Patterns": [
        Rewrite("reverse a pattern", patterns.reverse, 4),
        Rewrite("reorder the patterns", patterns.reorder),
        Rewrite("split a pattern in two", patterns.split_pattern, 2),
        Rewrite("split a MATCH in two", patterns.split_clause, 3),
        Rewrite("expand a range of lengths", patterns.expand_range, 3, READS),
        Rewrite("write hops as a length", patterns.count_hops, 2),
        Rewrite("match each direction apart", patterns.both_directions, 2, READS),
        Rewrite("move a label or type to WHERE", patterns.labels_to_where, 3),
        Rewrite("move properties to WHERE", patterns.properties_to_where, 2),
        Rewrite("name what is anonymous", patterns.name_elements),
        Rewrite("join by equality", patterns.join_by_equality, 4, small_graphs_only=True),
        Rewrite("trade MATCH for OPTIONAL MATCH", patterns.toggle_optional, 3),
        Rewrite("move WHERE into the pattern", patterns.where_into_pattern),
        Rewrite("quantify a relationship", patterns.quantify),
        Rewrite("match by a label expression", patterns.label_logic),
        Rewrite(
            "find the shortest by function",
            patterns.shortest("shortestPath({})", "allShortestPaths({})"),
            shapes=READS,
        ),
        Rewrite(
            "find the shortest by selector",
            patterns.shortest("ANY SHORTEST {}", "ALL SHORTEST {}"),
            shapes=READS,
        ),
    ],
    "Clauses that change nothing": [
        Rewrite("insert WITH *", idle("WITH *", "WITH {all}", "WITH * WHERE true"), 4, EITHER),
        Rewrite(
            "rename and rename back",
            idle("WITH {others}{one} AS x1\nWITH {others}x1 AS {one}"),
            shapes=EITHER,
        ),
        Rewrite(
            "insert SKIP 0 or a huge LIMIT",
            idle("WITH {all} SKIP 0", "WITH {all} LIMIT 1000000000"),
            2,
            EITHER,
        ),
        Rewrite("insert a sort", idle("WITH {all} ORDER BY {one}", types=SCALARS), 1, EITHER),
        Rewrite(
            "collect and unwind", idle("WITH collect({packed}) AS rows\n{unpacked}"), 3, EITHER
        ),
        Rewrite("unwind one item", idle("UNWIND [1] AS x1\nWITH {all}"), 1, EITHER),
        Rewrite(
            "match a bound node again",
            idle("MATCH ({one})", "OPTIONAL MATCH ({one})", types=("anchor",)),
            shapes=EITHER,
        ),
        Rewrite(
            "optionally match nothing",
            idle("OPTIONAL MATCH (:Absent)"),
            shapes=EITHER,
        ),
        Rewrite(
            "insert an identity CALL",
            idle(
                "CALL {{ WITH {one} RETURN {one} AS x1 }}\nWITH {others}x1 AS {one}",
                "CALL {{ RETURN 1 AS x1 }}\nWITH {all}",
            ),
            3,
            EITHER,
        ),
        Rewrite("insert an empty FOREACH", clauses.empty_foreach, 3, EITHER),
    ],
    "Filters": [
        Rewrite("split a predicate three ways", clauses.three_ways, 5, READS * 2 + LOOKUPS),
        Rewrite("filter in a later WITH", clauses.filter_later, 4, MOSTLY_READS + LOOKUPS),
    ],
    "Subqueries": [
        Rewrite("move a clause into CALL", clauses.clause_in_call(WITH_IMPORTS), 2),
        Rewrite("move a clause into CALL ( )", clauses.clause_in_call(SCOPE_CLAUSE)),
        Rewrite("trade OPTIONAL MATCH for OPTIONAL CALL", clauses.optional_call),
        Rewrite("move the opening into CALL", clauses.opening_in_call, 1, EITHER),
        Rewrite("call the query twice", clauses.call_twice, 4, READS),
        Rewrite("compute a value in CALL", projections.value_in_call),
        Rewrite("move a MATCH into an expression", clauses.match_in_expression, 2),
        Rewrite("move a write into FOREACH", clauses.write_in_foreach, 1, WRITES),
        Rewrite("move a write into CALL", clauses.write_in_call(WITH_IMPORTS), 1, WRITES),
    ],
    "Projections": [
        Rewrite("spell out *", projections.spell_star, 2),
        Rewrite("project, then sort and cut", projections.in_stages, 3),
        Rewrite("trade DISTINCT for grouping", projections.distinct_as_grouping, 4),
        Rewrite("trade DISTINCT for UNION", projections.distinct_as_union, 1, READS),
        Rewrite("slice a full sort", projections.slice_of_sorted, 4),
        Rewrite("count what an unsorted cut keeps", projections.count_a_cut, 5),
        Rewrite("sort backwards", projections.sort_backwards, 2, READS),
        Rewrite("compute a value in WITH", projections.value_in_with, 2),
        Rewrite(Way.UNFOLD, restate(Way.UNFOLD), 4),
    ],
    "Expressions and writes": [
        Rewrite(Way.SWAP, restate(Way.SWAP), 2, READS + LOOKUPS),
        Rewrite(Way.NEGATE, restate(Way.NEGATE), 2, READS + LOOKUPS),
        Rewrite(Way.DEFINE, restate(Way.DEFINE), 3, READS),
        Rewrite(Way.RESTATE, restate(Way.RESTATE), 2, WRITES),
        Rewrite("pass a literal as a parameter", projections.parameter),
        *(Rewrite(way, restate(way), 1, READS) for way in (Way.COMPREHEND, Way.REDUCE)),
        *(Rewrite(way, restate(way), 2, READS) for way in (Way.EXISTS, Way.COUNT, Way.COLLECT)),
        Rewrite(Way.REGEX, restate(Way.REGEX), 0.5, LOOKUPS),
        Rewrite(Way.LABEL_LOGIC, restate(Way.LABEL_LOGIC), 0.5, READS),
        Rewrite(Way.MAP_PROJECTION, restate(Way.MAP_PROJECTION), 0.5, READS),
    ],
    "Indexes": [
        Rewrite("add an index", indexes.add(Node, _INDEX), 7, LOOKUPS),
        Rewrite(
            "add an index in the older syntax",
            indexes.add(Node, "CREATE INDEX ON :{name}({key})"),
            3,
            LOOKUPS,
        ),
        Rewrite(
            "add an index of two properties",
            indexes.add(Node, "CREATE INDEX FOR (x:{name}) ON (x.{key}, x.{other})"),
            shapes=LOOKUPS,
        ),
        Rewrite(
            "add a text index",
            indexes.add(Node, "CREATE TEXT INDEX FOR (x:{name}) ON (x.{key})", keys=("s", "m")),
            shapes=LOOKUPS,
        ),
        Rewrite(
            "add an index of relationships",
            indexes.add(Link, "CREATE INDEX FOR ()-[x:{name}]-() ON (x.{key})"),
            shapes=LOOKUPS,
        ),
        Rewrite(
            "add a uniqueness constraint",
            indexes.add(
                Node, "CREATE CONSTRAINT FOR (x:{name}) REQUIRE x.id IS UNIQUE", keys=("id",)
            ),
            shapes=LOOKUPS,
        ),
    ],
}
REWRITES = [rewrite for family in FAMILIES.values() for rewrite in family]

ON_THE_REFERENCE = Rewrite("ask the reference engine", lambda query: iter([Twin(text(query))]))
"""No rewrite: the second query is the first, and the reference engine answers it."""
