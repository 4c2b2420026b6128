"""A write is judged by the graph that it leaves, and a bad one costs one query."""

import pytest

from graphtck.bolt import structures
from graphtck.bolt.backend import Options
from graphtck.bolt.errors import Failure
from graphtck.bolt.recording import Recorder
from graphtck.engine import Graph
from graphtck.standin.backend import EngineBackend
from tests.porting.engines import PEOPLE, Backwards, Swapping, check, outcomes

ALL = "MATCH (n) OPTIONAL MATCH (n)-[r]->(m) RETURN n, r, m"
TWINS = "CREATE (:A {k: 1})-[:T]->(:B), (:A {k: 2})-[:T]->(:B)"


@pytest.mark.parametrize(
    ("write", "wrong"),
    [
        ("MATCH (p:Q) SET p.age = 31", "MATCH (p:Q) SET p.age = 32"),
        ("MATCH (p:Q) SET p.age = 30.0", "MATCH (p:Q) SET p.age = 30"),
        ("MATCH (p:Q) REMOVE p:Q", "MATCH (p:Q) REMOVE p:P"),
        (
            "MATCH (p:Q), (t:Thing) CREATE (p)-[:H]->(t)",
            "MATCH (p:Q), (t:Thing) CREATE (p)<-[:H]-(t)",
        ),
        ("MATCH (p:Q) DETACH DELETE p", "MATCH (:Q)-[r]-() DELETE r"),
        ("MERGE (:Thing {name: 'Egg'})", "CREATE (:Thing {name: 'Egg'})"),
        ("CREATE (:S {id: randomUUID(), k: 1})", "CREATE (:S {id: randomUUID(), k: 2})"),
        ("CREATE (:S {at: datetime()})", "CREATE (:S)"),
        ("MATCH (p:P) WITH p LIMIT 1 SET p.k = 1", "MATCH (p:P) SET p.k = 1"),
        ("MATCH (p:P) WITH p LIMIT 1 SET p.k = 1", "MATCH (p:Thing) SET p.k = 1"),
    ],
)
def test_a_botched_write_costs_one_query(tmp_path, write, wrong):
    found = check(tmp_path, Swapping({write: wrong}), write, ALL, "CREATE ()", ALL)
    assert outcomes(found) == ["differs", "agrees", "agrees", "agrees"]
    assert found.results[0].reason == "it leaves another graph"
    assert any(line[0] in "+-" for line in found.results[0].diff)


def test_a_write_to_the_wrong_one_of_two_equal_nodes(tmp_path):
    write = "MATCH ({k: 1})-->(b) CREATE (b)-[:U]->(:C)"
    found = check(tmp_path, Swapping({write: write.replace("1", "2")}), write, ALL, setup=TWINS)
    assert outcomes(found) == ["differs", "agrees"]


def test_open_values_that_were_stored_are_compared_in_full_later(tmp_path):
    write = "MATCH (p:P) CREATE (p)-[:H {at: datetime()}]->(:S {id: randomUUID(), of: id(p)})"
    read = "MATCH (p)-[h:H]->(s) RETURN p.name, h.at, s ORDER BY s.id"
    engine = Backwards()
    found = check(tmp_path, engine, write, read)
    assert outcomes(found) == ["agrees", "agrees"]
    assert [bool(each.unchecked) for each in found.results] == [True, False]
    engine = Swapping({read: read + " DESC"})
    assert outcomes(check(tmp_path, engine, write, read)) == ["agrees", "differs"]
    assert engine.asked == [PEOPLE.strip(), write, read]  # It needed no copy.


def test_a_write_that_chooses_may_choose_otherwise(tmp_path):
    write = "MATCH (p:P) WITH p LIMIT 1 DETACH DELETE p"
    assert outcomes(check(tmp_path, Backwards(), write, ALL)) == ["agrees", "agrees"]


def test_a_wrong_count_under_limit_shows_though_the_choice_is_open(tmp_path):
    setup = "UNWIND range(1, 12) AS i CREATE (n:N {i: i}) "
    setup += "FOREACH (j IN range(1, i % 3) | CREATE (n)-[:T]->())"
    write = "MATCH (n:N) WITH n LIMIT 5 SET n.seen = true"
    for swap, outcome in (("ORDER BY n.i % 5 LIMIT 5", "agrees"), ("LIMIT 6", "differs")):
        engine = Swapping({write: write.replace("LIMIT 5", swap)})
        assert outcomes(check(tmp_path, engine, write, ALL, setup=setup)) == [outcome, "agrees"]


def test_a_graph_of_many_joined_nodes_is_copied(tmp_path):
    chain = (
        "UNWIND range(1, 450) AS i CREATE (n:`a b` {i: i, t: time('10:00Z'), s: 'it\\'s\\n'}) "
        "WITH collect(n) AS ns UNWIND range(1, 449) AS i WITH ns[i - 1] AS a, ns[i] AS b "
        "CREATE (a)-[:T {f: 0.0 / 0.0}]->(b)"
    )
    found = check(tmp_path, Swapping(refuses="UNWIND"), ALL, setup=chain)
    assert outcomes(found) == ["agrees"]
    assert "did not run" in found.notes[0]


def test_without_a_copy_later_queries_are_not_compared(tmp_path):
    found = check(tmp_path, Swapping(refuses="CREATE"), "CREATE (:A)", ALL, "RETURN 1", setup="")
    assert outcomes(found) == ["refused", "not_compared", "agrees"]
    assert "q.cypher:1" in found.results[1].reason


def test_a_value_that_the_engine_cannot_hold_costs_only_its_readers(tmp_path):
    found = check(
        tmp_path,
        Swapping(refuses="point"),
        "CREATE (:Shop {at: point({x: 1, y: 2})})",
        *("MATCH (s:Shop) RETURN s.at", "MATCH (s:Shop) RETURN s", "MATCH (p:P) RETURN p"),
    )
    assert outcomes(found) == ["refused", "not_compared", "not_compared", "agrees"]


def test_a_lost_value_may_be_read_by_a_key_that_is_a_value(tmp_path):
    found = check(
        tmp_path,
        Swapping(refuses="point"),
        "CREATE (:Shop {at: point({x: 1, y: 2})})",
        "MATCH (s:Shop) RETURN s['at']",
        ":param keys => ['at']\nMATCH (s:Shop) RETURN [k IN $keys | s[k]]",
        "MATCH (s:Shop) RETURN apoc.any.property(s, 'at')",
        *("MATCH (p:P) RETURN p['name']", "MATCH (p:P) RETURN p.name, 'at'"),
    )
    assert outcomes(found) == ["refused", *["not_compared"] * 3, *["agrees"] * 2]


def test_the_schema_outlives_a_copy_and_its_lack_is_blamed_once(tmp_path):
    unique = "CREATE CONSTRAINT FOR (p:P) REQUIRE p.name IS UNIQUE"
    queries = unique, "FOREACH (i IN [1] | CREATE ())", "CREATE (:P {name: 'Ann'})", ALL
    found = check(tmp_path, Swapping(refuses="FOREACH"), *queries)
    assert outcomes(found) == ["agrees", "refused", "agrees", "agrees"]
    found = check(tmp_path, Swapping(refuses="CONSTRAINT"), *queries)
    assert outcomes(found) == ["refused", "agrees", "not_compared", "agrees"]
    found = check(tmp_path, Swapping({unique: "CREATE INDEX FOR (p:P) ON p.name"}), *queries)
    assert outcomes(found) == ["agrees", "agrees", "differs", "agrees"]


def test_a_rollback_and_a_failed_transaction_are_undone_on_both(tmp_path):
    count = "MATCH (n) RETURN count(*) AS x"
    script = f":begin\nCREATE ();\n:rollback\n:begin\nCREATE ();\nRETURN 1 / 0;\n:commit\n{count}"
    engine = Swapping({count: "MATCH (n) WITH count(*) AS x WHERE x = 5 RETURN x"})
    found = check(tmp_path, engine, script)
    assert set(outcomes(found)) == {"agrees"}
    assert found.results[0].unchecked == ["the engine's own rollback"]


def test_a_recording(tmp_path):
    path = tmp_path / "queries.jsonl"
    recorder = Recorder(EngineBackend(Graph()), path)

    def run(query, parameters=(), end="commit", **options):
        transaction = recorder.begin(Options(**{"database": "neo4j", **options}))
        try:
            transaction.run(query, dict(parameters))
        except Failure:
            end = "rollback"
        getattr(transaction, end)()

    read = "MATCH (n) RETURN n"
    run("CREATE (n $map) RETURN $day", {"map": {"k": [1]}, "day": structures.Date(1)})
    run("CREATE (:Undone)", end="rollback")
    run("RETURN nothing()")
    run("CREATE (:Refused)", read_only=True)
    run("SHOW DATABASES", database="system")
    run(read)
    recorder.close()
    engine = Swapping({read: "MATCH (n {k: [1]}) RETURN n"})
    found = check(tmp_path, engine, setup="", file=path)
    assert outcomes(found) == [*["agrees"] * 3, *["not_compared"] * 2, "agrees"]
    assert engine.asked[0] == "CREATE (n $map) RETURN date('1970-01-02')"
    assert not found.results[-1].empty


def test_nothing_that_could_reach_another_database_goes_to_a_server(tmp_path):
    engine = Swapping()
    engine.shared = True
    queries = "USE other MATCH (n) DELETE n", "USE neo4j CREATE ()", "DROP DATABASE other"
    assert set(outcomes(check(tmp_path, engine, *queries, setup=""))) == {"not_compared"}
    assert not set(queries) & set(engine.asked)
