"""Bolt servers that cannot be had here, as mocks that the real driver talks to."""

import pytest

from graphtck.cypher.protocols.bolt_products import identify
from tests.cypher.bolt_mock import bolt_mock
from tests.cypher.kits import UNFIT_PARAMETERS, cypher, error, query, table, write_kit
from tests.support.tools import need_extra

MEMGRAPH = "Neo4j/v5.11.0 compatible graph database server - Memgraph"
MEMGRAPH_CODE = "Memgraph.ClientError.MemgraphError.MemgraphError"
SYNTAX = "Neo.ClientError.Statement.SyntaxError"
ONE = query("RETURN 1 AS x") + table("x", "1")
REFUSED = query("NONSENSE") + error("TypeError", "runtime")


def judged(folder, server, *words, cases=(ONE, REFUSED, ONE)):
    need_extra("neo4j", "neo4j")
    write_kit(folder, *cases)
    env = {"NEO4J_PASSWORD": "", "NEO4J_DATABASE": ""}
    return cypher(folder, "--kit", ".", "--engine", server.uri, *words, env=env)


@pytest.mark.parametrize(
    ("agent", "code", "expected"),
    [
        ("Neo4j/5.26.30", SYNTAX, ("Neo4j", "5.26.30")),
        ("Neo4j/5.26.0 compatible - graphtck", SYNTAX, ("graphtck", "unknown")),
        (MEMGRAPH, "", ("Memgraph", "unknown")),
        ("Neo4j/5.11.0", MEMGRAPH_CODE, ("Memgraph", "unknown")),
        (None, "", ("Bolt server", "unknown")),
    ],
)
def test_a_server_is_named_for_what_it_is(agent, code, expected):
    assert identify(agent, code) == expected


def test_memgraph_has_errors_of_unknown_type(tmp_path):
    answers = {"SHOW VERSION": [["3.6.0"]], "SHOW INDEX INFO": [["label"]], "DROP ALL": []}
    with bolt_mock(MEMGRAPH, MEMGRAPH_CODE, answers) as server:
        run = judged(tmp_path, server, "--wipe")
    assert run.report["subject"] == {"name": "Memgraph", "version": "3.6.0"}
    assert run.outcomes == ["pass"] * 3
    assert run.cases["Own:2"]["unchecked"] == ["error_type", "phase"]
    assert sum(b"DROP ALL INDEXES" in message for message in server.asked) == 1


def test_a_parameter_that_the_driver_cannot_send_is_not_the_servers_fault(tmp_path):
    with bolt_mock("Neo4j/5.26.30", SYNTAX, {}) as server:
        assert judged(tmp_path, server, cases=UNFIT_PARAMETERS).outcomes == ["setup"] * 3


def test_the_language_of_a_later_neo4j_is_recorded(tmp_path):
    with bolt_mock("Neo4j/2026.02.0", SYNTAX, {"defaultLanguage": [["CYPHER 25"]]}) as server:
        run = judged(tmp_path, server)
    assert run.report["choices"] == {"language": "Cypher 25"}
    assert "Cypher 25" in run.out
    assert run.outcomes == ["pass", "wrong_error", "pass"]
    listings = sum(b"SHOW CONSTRAINTS" in message for message in server.asked)
    assert listings == 2, "once on connecting and once to begin, and not for each case"
