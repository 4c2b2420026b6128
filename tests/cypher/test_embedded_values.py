"""How the adapters of embedded engines convert values and errors, and what a reset leaves."""

import datetime
from contextlib import closing
from types import SimpleNamespace

import pytest

from graphtck.adapters.engines import grafeo, graphforge, ladybug, ocg
from graphtck.cypher import (
    BlindSpot,
    Node,
    Path,
    Phase,
    QueryError,
    Relationship,
    Temporal,
    UnsupportedError,
)
from graphtck.cypher.values import fingerprint
from graphtck.errors import UsageError
from tests.cypher.kits import UNFIT_PARAMETERS, cypher, write_kit
from tests.support.tools import need_extra


@pytest.fixture
def bug():
    need_extra("ladybug", "ladybug")
    with closing(ladybug.LadybugEngine()) as engine:
        yield engine


def test_ladybugs_values(bug):
    bug.run("CREATE (:A:B {k: 1, s: 'x'})-[:T {w: 1.5}]->()", {})
    ends, link = [Node(), Node(["A", "B"], {"k": 1, "s": "x"})], Relationship("T", {"w": 1.5})
    for query, row in {
        "MATCH p = ()<--() RETURN p": [Path(ends, [link], [False])],
        "MATCH ()-[r*1..2]->() RETURN r": [[link]],
        "MATCH (n:A) RETURN n.k, n.s, '1', [n.k]": [1, "x", "1", [1]],
        "MATCH (n:A) RETURN {a: {b: n.k, c: '1'}, n: n}": [{"a": {"b": 1, "c": "1"}, "n": ends[1]}],
        "UNWIND [1, 2] AS x RETURN sum(x)": [3],
        "RETURN date('2020-01-02')": [Temporal("2020-01-02")],
    }.items():
        assert fingerprint(bug.run(query, {}).rows) == fingerprint([row]), query


def test_ladybugs_reset_drops_its_schema(bug):
    for _ in range(2):
        bug.run("CREATE MACRO twice(x) AS 2 * x", {})
        bug.run("CREATE ()", {})
        bug.reset()
    assert not bug.snapshot().nodes


@pytest.mark.parametrize(
    ("name", "adapter"),
    [
        ("ladybug", ladybug.LadybugEngine),
        ("graphforge", graphforge.GraphForgeEngine),
        ("ocg", ocg.OcgEngine),
    ],
)
def test_an_error_in_prose_gets_no_type(name, adapter):
    need_extra(name, name)
    untyped = "WITH true AS x DELETE x" if name == "ocg" else "RETURN 1 / 0"
    kinds = []
    with closing(adapter()) as engine:
        for query in ("RETURN (", untyped):
            with pytest.raises(QueryError) as refusal:
                engine.run(query, {})
            kinds.append(refusal.value.type)
    assert kinds == ["SyntaxError", None]
    assert BlindSpot.ERROR_TYPE in adapter.blind_spots


@pytest.mark.parametrize("name", ["graphforge", "ladybug", "ocg"])
def test_a_parameter_that_no_binding_takes_is_not_the_engines_fault(tmp_path, name):
    need_extra(name, name)
    write_kit(tmp_path, *UNFIT_PARAMETERS)
    assert cypher(tmp_path, "--kit", ".", "--engine", name, "--lanes", 1).outcomes == ["setup"] * 3


def test_grafeos_values():
    nodes = [
        {"_id": 0, "_labels": ["A"], "d": datetime.date(2020, 1, 2)},
        {"_id": 1, "_labels": []},
    ]
    edge = {"_id": 0, "_source": 1, "_target": 0, "_type": "T", "w": 2}
    given = [{"nodes": nodes, "edges": [edge]}, {"months": 1, "days": 2, "nanos": 5}, {"_id": 1}]
    ends = [Node(["A"], {"d": Temporal("2020-01-02")}), Node()]
    path = Path(ends, [Relationship("T", {"w": 2})], [False])
    wanted = [path, Temporal("P1M2DT0.000000005S"), {"_id": 1}]
    assert fingerprint(grafeo.convert(given)) == fingerprint(wanted)


def test_grafeos_errors_go_by_their_codes():
    def refusal(code, status):
        return grafeo.refusal(SimpleNamespace(error_code=f"GRAFEO-{code}", gql_status=status))

    syntax, invalid = refusal("Q001", "42001"), refusal("V001", "G1001")
    assert (syntax.type, syntax.phase) == ("SyntaxError", Phase.COMPILE_TIME)
    assert (invalid.type, invalid.phase) == (None, None)
    assert isinstance(refusal("Q004", "42000"), UnsupportedError)


def test_grafeo_names_the_python_that_it_needs(monkeypatch):
    monkeypatch.setattr(grafeo, "sys", SimpleNamespace(version_info=(3, 11)))
    with pytest.raises(UsageError, match=r"Python 3\.12"):
        grafeo.GrafeoEngine()
