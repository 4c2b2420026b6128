"""The supplement and the reference engine, held to a real Neo4j."""

import json

from tests.cypher_explorer.test_explorer import counts, explore
from tests.cypher_explorer.test_pairs import pair_counts
from tests.support.tools import graphtck


def test_neo4j_confirms_every_scenario_of_the_supplement(empty_neo4j, tmp_path):
    report = tmp_path / "report.json"

    done = graphtck(
        "cypher", "--engine", empty_neo4j.uri, "--only", "supplement/*", "--json", report
    )

    assert done.returncode == 0, done.stdout + done.stderr
    cases = json.loads(report.read_text(encoding="utf-8"))["cases"]
    outcomes = [case["outcome"] for case in cases if case["id"].startswith("supplement/")]
    assert len(outcomes) >= 200
    assert set(outcomes) == {"pass"}


def test_the_reference_agrees_with_neo4j_and_leaves_it_empty(empty_neo4j, tmp_path):
    done = explore(empty_neo4j.uri, tmp_path, "--queries", 60, "--extensions", "--timeout", 120)

    assert counts(done) == (60, 0, 0), done.stdout
    assert not empty_neo4j.query("MATCH (n) RETURN n")


def test_a_graph_with_data_is_erased_only_with_wipe(empty_neo4j, tmp_path):
    empty_neo4j.query("CREATE (:Precious)")

    refused = explore(empty_neo4j.uri, tmp_path, "--queries", 1)

    assert refused.returncode == 2
    assert "--wipe" in refused.stderr
    assert empty_neo4j.query("MATCH (n:Precious) RETURN n")
    assert explore(empty_neo4j.uri, tmp_path, "--queries", 1, "--wipe").returncode == 0
    assert not empty_neo4j.query("MATCH (n) RETURN n")


def test_neo4j_agrees_with_itself_and_keeps_no_index_of_the_pairs(empty_neo4j, tmp_path):
    done = explore(empty_neo4j.uri, tmp_path, "--pairs", 40, "--queries", 1, "--timeout", 120)

    assert done.returncode == 0, done.stdout
    assert pair_counts(done)[0] > 35
    assert not empty_neo4j.query("MATCH (n) RETURN n")
    assert not empty_neo4j.query("SHOW INDEXES WHERE type <> 'LOOKUP'")
