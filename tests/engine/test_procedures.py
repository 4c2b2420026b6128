"""Registering procedures and calling them."""

import pytest

from graphtck.engine import CypherError, Graph, InvalidInputError


def test_rows_may_be_tuples_or_dicts_and_integers_become_floats():
    graph = Graph()
    graph.register_procedure(
        "pair(x :: FLOAT) :: (a :: ANY, b :: FLOAT)", lambda x: [(x, 1), {"b": 2, "a": None}]
    )
    assert repr(graph.run("CALL pair(3)").rows) == "[(3.0, 1.0), (None, 2.0)]"


def test_a_procedure_without_outputs_runs_for_every_row():
    graph, seen = Graph(), []
    graph.register_procedure("note(x :: INTEGER)", seen.append)
    assert graph.run("UNWIND [1, 2] AS x CALL note(x) RETURN x LIMIT 1").rows == [(1,)]
    assert seen == [1, 2]


def test_registering_again_replaces_a_cached_plan():
    graph = Graph()
    for number in (1, 2):
        graph.register_procedure("f() :: (n :: INTEGER)", lambda number=number: [(number,)])
        assert graph.run("CALL f()").value() == number


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (lambda graph: 1 / 0, "ZeroDivisionError"),
        (lambda graph: [1], "each row must be a tuple"),
        (lambda graph: [("one",)], "must be INTEGER, not STRING"),
        (lambda graph: graph.run("CREATE ()"), "cannot query"),
    ],
)
def test_a_faulty_procedure_fails_the_query(body, message):
    graph = Graph()
    graph.register_procedure("f() :: (n :: INTEGER)", lambda: body(graph))
    with pytest.raises(CypherError, match=message):
        graph.run("CREATE () WITH 1 AS one CALL f() YIELD n RETURN n")
    assert graph.nodes() == []


@pytest.mark.parametrize("signature", ["f", "f(x)", "f(x :: WHOLE)", "f(x :: ANY, x :: ANY)", None])
def test_a_bad_signature_is_refused(signature):
    with pytest.raises(InvalidInputError, match="signature"):
        Graph().register_procedure(signature, print)
