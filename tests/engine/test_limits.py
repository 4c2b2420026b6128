"""Large queries get an answer or a clean error."""

import math

import pytest

from graphtck.engine import CypherError, Graph, InvalidInputError, Limits

NESTINGS = [
    ("(", ")"),
    ("[", "]"),
    ("abs(", ")"),
    ("{a: ", "}"),
    ("- ", ""),
    ("CASE WHEN true THEN ", " END"),
    ("COUNT { RETURN ", " AS x }"),
]
ENDLESS = "range(0, 9223372036854775807)"


def exceeded(query, graph=None, **limits):
    with pytest.raises(CypherError) as caught:
        (graph or Graph(limits=Limits(**limits))).run(query)
    assert caught.value.type == "LimitExceeded"
    return caught.value.detail


@pytest.mark.parametrize(("opener", "closer"), NESTINGS)
def test_nesting(opener, closer):
    assert len(Graph().run(f"RETURN {opener * 40}1{closer * 40}")) == 1
    assert exceeded(f"RETURN {opener * 2000}1{closer * 2000}") == "Depth"


@pytest.mark.parametrize("use", ["deep", "deep = deep", "count(DISTINCT deep)"])
def test_a_value_that_the_query_nests_too_deeply(use):
    assert (
        exceeded(f"WITH reduce(a = [], i IN range(1, 5000) | [a]) AS deep RETURN {use}") == "Depth"
    )


@pytest.mark.parametrize(
    "query",
    [
        "RETURN " + " + ".join(["1"] * 3000),
        "WITH 3000 AS x WHERE " + " OR ".join(f"x = {i + 1}" for i in range(3000)) + " RETURN x",
        "WITH 0 AS x " + "WITH x + 1 AS x " * 3000 + "RETURN x",
        "CREATE p = ()" + "-[:T]->()" * 3000 + " RETURN length(p)",
        f"UNWIND {ENDLESS} AS x RETURN x SKIP 3000 LIMIT 1",
        "RETURN size(range(1, 3000000000000)) / 1000000000",
    ],
    ids=["sum", "or", "clauses", "create", "stream", "size"],
)
def test_length_is_no_limit(query):
    assert Graph().run(query).value() == 3000


@pytest.mark.parametrize(
    "pattern",
    [
        "p = (:First)-[*]->(:Last)",
        "p = (:First)-->+(:Last)",
        "p = shortestPath((:First)-[*]-(:Last))",
        "p = (:First)" + "-->()" * 1200,
    ],
    ids=["star", "quantified", "shortest", "written out"],
)
def test_long_paths(pattern):
    graph = Graph(limits=Limits(timeout_seconds=math.inf))
    graph.run("CREATE (:First)" + "-[:T]->()" * 1199 + "-[:T]->(:Last)")
    assert graph.run(f"MATCH {pattern} RETURN length(p)").value() == 1200


@pytest.mark.parametrize(
    "query",
    [
        f"CREATE () WITH 1 AS one UNWIND {ENDLESS} AS x RETURN count(*)",
        f"RETURN any(x IN {ENDLESS} WHERE x < 0) OR true",
        "WITH reduce(a = [], i IN range(1, 90) | [a, a]) AS doubled RETURN doubled = doubled",
        "CREATE (n) FOREACH (i IN range(1, 30) | CREATE (n)-[:T]->(n)) "
        "WITH n MATCH (n)-[*]->() RETURN count(*)",
        f"RETURN '{'a' * 60}b' =~ '(a+)+'",
    ],
)
def test_a_runaway_query_stops(query):
    graph = Graph(limits=Limits(timeout_seconds=0.1))
    assert exceeded(query, graph) == "Timeout"
    assert graph.nodes() == []


@pytest.mark.parametrize(
    "expression",
    [
        ENDLESS,
        f"[x IN {ENDLESS} | x]",
        "reduce(a = [1], i IN range(1, 99) | a + a)",
        "reduce(s = 'x', i IN range(1, 99) | s + s)",
        "reduce(s = 'xx', i IN range(1, 99) | replace(s, 'x', s))",
    ],
)
def test_a_value_that_is_too_long(expression):
    assert exceeded(f"RETURN {expression}", list_length=1000, string_length=1000) == "Size"


def test_many_values_that_are_too_much_together():
    query = "RETURN [i IN range(1, 5000) | range(1000, 20000)][0][0]"
    assert exceeded(query, memory_bytes=20_000_000, timeout_seconds=math.inf) == "Memory"


@pytest.mark.parametrize("value", [0, -1, math.nan, "1", None, True])
def test_a_limit_must_be_a_positive_number(value):
    with pytest.raises(InvalidInputError, match="timeout_seconds"):
        Limits(timeout_seconds=value)
