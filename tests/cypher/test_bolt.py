"""The Bolt adapter, on a real Neo4j."""

import json
import signal
import time

import pytest

from graphtck.cypher import LimitError, QueryError, Temporal
from graphtck.cypher.workers.isolation import open_engine
from graphtck.support.process import free_port
from tests.cypher.kits import (
    EMPTY,
    cypher,
    effects,
    launch,
    only,
    query,
    setup,
    table,
    wait_until,
    write_kit,
)
from tests.support.tools import ROOT, need_cypher_kit, need_extra

CREATES = query("CREATE (:Left)") + effects("+nodes 1", "+labels 1")
ENDLESS = "UNWIND range(1, 100000) AS a UNWIND range(1, 1000000) AS b RETURN sum(a % b) AS x"
SAMPLE = [
    "clauses/call/Call1:1",
    "clauses/call/Call1:13",
    "clauses/delete/Delete1",
    "clauses/match/Match6",
    "clauses/merge/Merge1:14",
    "clauses/return/Return2",
    "expressions/list/List11",
    "expressions/temporal/Temporal1:13",
    "expressions/temporal/Temporal4",
    "expressions/temporal/Temporal10:9",
    "useCases/triadicSelection/TriadicSelection1:1",
]


def nodes(server):
    return server.query("MATCH (n) RETURN count(n) AS n")[0]["n"]


def test_a_sample_agrees_with_the_baseline(empty_neo4j, tmp_path):
    need_cypher_kit()
    words = ["--baseline", ROOT / "baselines/neo4j.toml", "--lanes", 4, "--timeout", 120]
    run = cypher(tmp_path, "--engine", empty_neo4j.uri, *words, *only(*SAMPLE))
    assert (run.code, run.report["gate"]["changed"]) == (0, {}), run.out
    assert run.report["subject"]["name"] == "Neo4j"
    assert run.outcomes.count("pass") > 150
    assert not any(case["unchecked"] for case in run.cases.values())
    assert empty_neo4j.password not in json.dumps(run.report) + run.out + run.err


def test_data_is_erased_only_on_request(empty_neo4j, tmp_path):
    empty_neo4j.query("UNWIND range(1, 10001) AS n CREATE (:Precious)")
    words = ["--kit", write_kit(tmp_path, CREATES), "--engine", empty_neo4j.uri]
    refused = cypher(tmp_path, *words)
    assert (refused.code, nodes(empty_neo4j)) == (2, 10001)
    assert "--wipe" in refused.err
    assert cypher(tmp_path, *words, "--wipe").outcomes == ["pass"]
    assert nodes(empty_neo4j) == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_server_empty(empty_neo4j, tmp_path, stop):
    write_kit(tmp_path, setup("CREATE ()") + query(ENDLESS) + table("x", "1"), CREATES)
    with launch("--kit", ".", "--engine", empty_neo4j.uri, cwd=tmp_path) as command:
        wait_until(lambda: nodes(empty_neo4j))
        command.send_signal(stop)
        time.sleep(0.2)
        command.send_signal(stop)  # An impatient user must not spoil the clean-up.
    assert command.returncode in (130, -stop)
    assert nodes(empty_neo4j) == 0


def test_a_query_that_times_out_is_ended_on_the_server(empty_neo4j):
    with open_engine(empty_neo4j.uri, timeout_seconds=1) as engine:
        with pytest.raises(LimitError):
            engine.run(ENDLESS, {})
        wait_until(lambda: len(empty_neo4j.query("SHOW TRANSACTIONS")) == 1)


def test_a_cases_schema_is_dropped_and_the_users_own_only_on_request(empty_neo4j, tmp_path):
    def indexes():
        found = empty_neo4j.query("SHOW INDEXES YIELD name, type")
        return sorted(row["name"] if row["type"] != "LOOKUP" else "lookup" for row in found)

    empty_neo4j.query("CREATE CONSTRAINT mine FOR (n:Mine) REQUIRE n.k IS UNIQUE")
    unique = setup("CREATE CONSTRAINT `a``b` FOR (n:A) REQUIRE n.k IS UNIQUE")
    index = setup("CREATE INDEX FOR (n:B) ON (n.k)")
    twins = query("CREATE (:A {k: 1}), (:A {k: 1})") + "Then the result should be empty"
    write_kit(tmp_path, unique + index + twins, twins, index + twins)
    words = ["--kit", ".", "--engine", empty_neo4j.uri]
    run = cypher(tmp_path, *words)
    assert run.outcomes == ["unexpected_error", "pass", "pass"]
    assert (indexes(), "--wipe" in run.err) == (["lookup", "lookup", "mine"], True)
    cypher(tmp_path, *words, "--wipe")
    assert indexes() == ["lookup", "lookup"]


def test_an_index_is_filled_before_the_next_query(empty_neo4j):
    with open_engine(empty_neo4j.uri, timeout_seconds=60) as engine:
        engine.run("UNWIND range(1, 5000) AS i CREATE (:A {k: toString(i)})", {})
        engine.run("CREATE TEXT INDEX late FOR (n:A) ON (n.k)", {})
        assert engine.run("SHOW TEXT INDEXES YIELD state", {}).rows == [["ONLINE"]]


@pytest.mark.parametrize("reference", ["builtin", "neo4j"])
def test_points_and_errors_of_the_schema_read_alike_on_both_references(empty_neo4j, reference):
    def refusal(statement):
        with pytest.raises(QueryError) as caught:
            engine.run(statement, {})
        return caught.value.type

    unique = "CREATE CONSTRAINT one FOR (n:A) REQUIRE n.k IS UNIQUE"
    address = empty_neo4j.uri if reference == "neo4j" else reference
    with open_engine(address, timeout_seconds=60) as engine:
        engine.run(unique, {})
        assert refusal(unique) == refusal("DROP INDEX absent") == "SchemaError"
        assert refusal("CREATE (:A {k: 1}), (:A {k: 1})") == "ConstraintValidationFailed"
        place = engine.run("RETURN point({longitude: 1, latitude: 2, height: 3})", {}).rows
        assert place == [["point({x: 1.0, y: 2.0, z: 3.0, crs: 'wgs-84-3d'})"]]
        engine.reset()
        assert engine.run("SHOW CONSTRAINTS YIELD name", {}).rows == []


def test_temporal_values_are_exact(empty_neo4j):
    values = {
        "date({year: -999999999})": "-999999999-01-01",
        "time({hour: 12, timezone: '-02:05:07'})": "12:00-02:05:07",
        "localtime('12:00:00.000000001')": "12:00:00.000000001",
        "datetime({year: 20000, month: 7, timezone: 'Europe/Oslo'})": (
            "+20000-07-01T00:00+02:00[Europe/Oslo]"
        ),
        "duration({months: -1, days: 2, nanoseconds: -1})": "P-1M2DT-0.000000001S",
    }
    calls = ", ".join(values)
    with open_engine(empty_neo4j.uri, timeout_seconds=60) as engine:
        assert engine.run(f"RETURN {calls}", {}).rows == [list(map(Temporal, values.values()))]


def test_a_wrong_password_is_named_and_not_shown(empty_neo4j, tmp_path):
    words = ["--kit", write_kit(tmp_path, CREATES), "--engine", empty_neo4j.uri]
    run = cypher(tmp_path, *words, env={"NEO4J_PASSWORD": "not-the-password"})
    assert run.code == 2
    assert "Set NEO4J_USERNAME and NEO4J_PASSWORD" in run.err
    assert "not-the-password" not in run.err


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("bolt://127.0.0.1:{port}", "Cannot use the Bolt server at bolt://127.0.0.1"),
        ("bolt://me:hunter2@127.0.0.1:{port}", "Leave the user and password out"),
        ("http://127.0.0.1:{port}", "not of the form bolt://HOST[:PORT]"),
    ],
)
def test_a_wrong_address(tmp_path, address, message):
    need_extra("neo4j", "neo4j")
    write_kit(tmp_path, query("RETURN 1") + EMPTY)
    run = cypher(tmp_path, "--kit", ".", "--engine", address.format(port=free_port()))
    assert run.code == 2
    assert message in run.err
    assert "hunter2" not in run.out + run.err
