"""A failed query changes nothing, and the automatic index never changes an answer."""

import random

import pytest

from graphtck.engine import CypherError, Graph
from graphtck.engine.limits import Meter

WRITES = [
    "CREATE (:A {k: $v})-[:T {k: $w}]->(:B {k: $w})",
    "MERGE (:A:B {k: $v})",
    "MATCH (n {k: $v}) SET n.k = $w",
    "MATCH (n:A {k: $v}) SET n = {other: $w}",
    "MATCH (n:B) WHERE n.k = $v SET n:A REMOVE n:B",
    "MATCH (n:A {k: $v}) REMOVE n:A SET n += {k: $w}",
    "MATCH (n {k: $v}) DETACH DELETE n",
    "MATCH ()-[r {k: $v}]->() SET r.k = $w DELETE r",
]
VALUES = [0, 1, 1.0, True, "1", [1], [1.0], [True], 2**53 + 1, float(2**53)]


def state(graph):
    adjacency = graph.run("MATCH (a:A)-[r]-(b) RETURN id(a), id(r), id(b)").rows
    return repr((graph.nodes(), graph.relationships(), sorted(adjacency)))


@pytest.mark.parametrize("seed", range(3))
def test_random_writes_and_failures(seed):
    graph, choose = Graph(), random.Random(seed).choice
    for _ in range(150):
        write, values = choose(WRITES), {"v": choose(VALUES), "w": choose(VALUES)}
        if choose([False, False, True]):
            before = state(graph)
            with pytest.raises(CypherError, match="DivisionByZero"):
                graph.run(f"{write} WITH count(*) AS rows RETURN rows / 0", values)
            assert state(graph) == before
        else:
            graph.run(write, values)
        for label in ("", ":A", ":B"):
            sought = graph.run(f"MATCH (n{label} {{k: $v}}) RETURN n ORDER BY n", values)
            scanned = f"MATCH (n) WITH n WHERE n.k = $v AND {f'n{label}' if label else 'true'}"
            assert sought == graph.run(f"{scanned} RETURN n ORDER BY n", values)


def test_deleting_a_connected_node_undoes_the_query():
    graph = Graph()
    graph.run("CREATE (:A)-[:T]->(), ()")
    before = state(graph)
    with pytest.raises(CypherError, match="DeleteConnectedNode"):
        graph.run("MATCH (n) DELETE n")
    assert state(graph) == before


def test_an_interrupt_undoes_the_query():
    def interrupt():
        raise KeyboardInterrupt

    graph = Graph()
    graph.register_procedure("interrupt()", interrupt)
    with pytest.raises(KeyboardInterrupt):
        graph.run("CREATE () WITH 1 AS one CALL interrupt()")
    assert graph.run("MATCH (n) RETURN count(n)").value() == 0


def test_a_match_starts_at_the_most_selective_node(monkeypatch):
    graph, work = Graph(), []
    query = "MATCH (:P)-->()-->(c:P {id: 7}) RETURN count(*)"
    assert graph.run(query).value() == 0
    graph.run("UNWIND range(1, 500) AS i CREATE (:P)-[:T]->(:P)-[:T]->(:P {id: i})")
    graph.run(query)
    monkeypatch.setattr(Meter, "spend", lambda self, units=1: work.append(units))

    assert graph.run(query).value() == 1
    assert sum(work) < 100
