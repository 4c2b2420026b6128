"""`Graph` as a unit test would use it."""

import collections
import datetime
import enum
from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import pytest

from graphtck import engine
from graphtck.engine import CypherError, Graph, InvalidInputError, ResultShapeError
from graphtck.engine.catalogue import PROCEDURES
from graphtck.engine.catalogue.analyzers import ANALYZERS
from graphtck.engine.functions import AGGREGATES, FUNCTIONS
from tests.support.docs import blocks
from tests.support.tools import ROOT, need_extra


def test_the_public_names():
    assert engine.__all__ == [
        *("Counters", "CypherError", "Date", "DateTime", "Duration", "Graph", "InvalidInputError"),
        *("Limits", "LocalDateTime", "LocalTime", "Node", "Path", "Point", "Relationship"),
        *("Result", "ResultShapeError", "Time", "Transaction"),
    ]


def test_the_manuals_examples_run():
    page, namespace = "docs/applications/engine-api.md", {}
    for block in blocks(page, "python"):
        exec(block, namespace)
    assert str(namespace["failure"]) == blocks(page, "text")[0].rstrip("\n")


def test_the_manual_lists_every_function_procedure_and_analyzer():
    page = (ROOT / "docs/applications/engine.md").read_text(encoding="utf-8")
    names = {entry.name.split(".")[-1] for entry in (FUNCTIONS | AGGREGATES).values()}
    names |= {*PROCEDURES, *ANALYZERS}
    assert {name for name in names if f"{name}`" not in page} == set()


@pytest.mark.parametrize(
    "value",
    [
        datetime.date(2024, 2, 29),
        datetime.time(1, 2, 3, 4),
        datetime.time(1, 2, tzinfo=datetime.timezone(datetime.timedelta(hours=-3))),
        datetime.datetime(1, 1, 1, 23, 59, 59, 999999),
        datetime.datetime(2020, 10, 25, 2, 30, fold=1, tzinfo=ZoneInfo("Europe/Paris")),
        datetime.timedelta(days=2, seconds=3),
        datetime.timedelta(microseconds=-1),
    ],
    ids=repr,
)
def test_temporal_values_survive_a_round_trip(value):
    stored = Graph().run("CREATE (n {v: $v}) RETURN n.v", {"v": value}).value()
    assert str(stored.to_python()) == str(value)
    assert Graph().run("RETURN $v", {"v": stored}).value() == stored


def test_tuples_ranges_and_enums_are_accepted():
    colour = enum.StrEnum("Colour", ["red"])
    value = Graph().run("RETURN $v", {"v": {"a": (1, range(2)), "b": colour.red}}).value()
    assert value == {"a": [1, [0, 1]], "b": "red"} and type(value["b"]) is str


def test_the_drivers_values_are_converted():
    need_extra("neo4j", "neo4j")
    import pytz
    from neo4j import spatial, time

    moment = pytz.timezone("Europe/Paris").localize(time.DateTime(2020, 6, 1, 2, 3, 4, 5))
    given = {
        "duration('P1M1DT-0.5S')": time.Duration(months=1, days=1, nanoseconds=-(10**9) // 2),
        "date('2020-06-01')": time.Date(2020, 6, 1),
        "localtime('02:03:04.000000005')": time.Time(2, 3, 4, 5),
        "datetime('2020-06-01T02:03:04.000000005+02:00[Europe/Paris]')": moment,
        "datetime('2020-06-01T00:00Z')": time.DateTime(2020, 6, 1, tzinfo=pytz.UTC),
        "point({x: 1.0, y: 2.0, crs: 'wgs-84'})": spatial.WGS84Point((1, 2)),
    }
    values = Graph().run("RETURN $v", {"v": list(given.values())}).value()
    assert [repr(value) for value in values] == list(given)


def test_a_subclass_gives_what_it_holds_and_not_how_it_prints():
    disguise = {"__str__": lambda _: "?", "__int__": lambda _: 0, "__float__": lambda _: 0.0}
    text, whole, real = (type("Sub", (base,), disguise) for base in (str, int, float))
    pair = collections.namedtuple("Pair", "a b")
    given = collections.OrderedDict({text("k"): [text("a"), pair(whole(1), real(1.5))]})
    result = Graph().run("RETURN $v, valueType(keys($v)[0])", {"v": given})
    assert repr(result.rows) == "[({'k': ['a', [1, 1.5]]}, 'STRING NOT NULL')]"


class Span(tuple):
    pass


class Precise(datetime.datetime):
    def __ne__(self, other):
        return True


def test_a_returned_node_can_be_passed_back():
    graph = Graph()
    node = graph.run("CREATE (), (n {k: 1}) RETURN n").value()
    graph.run("WITH $node AS n SET n.k = 2", {"node": node})
    assert [dict(each) for each in graph.nodes()] == [{}, {"k": 2}]
    graph.run("MATCH (n) DELETE n")
    with pytest.raises(InvalidInputError, match="no such node"):
        graph.run("RETURN $node", {"node": node})


def circular():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"p": {"a": [0, {1}]}}, r"\$p\['a'\]\[1\]: Cypher has no value like set"),
        ({"p": 1j}, "like complex"),
        ({"p": Span((1, 2))}, "like Span"),
        ({"p": Precise(2020, 1, 1)}, "holds more than a datetime"),
        ({"p": 2**63}, "64 bits"),
        ({"p": {1: 2}}, "keys of a map must be strings"),
        ({"p": circular()}, "holds itself"),
        ({1: 2}, "names must be strings"),
        ([1], "must be a dict"),
    ],
)
def test_a_bad_parameter_is_named(parameters, message):
    with pytest.raises(InvalidInputError, match=message):
        Graph().run("RETURN $p", parameters)


def test_values_never_alias_the_graph():
    graph, given = Graph(), [1, 2]
    query = "MERGE (n) ON CREATE SET n.list = $given RETURN n, n.list, [3]"
    node, stored, literal = graph.run(query, {"given": given}).rows[0]
    for each in (given, node["list"], stored, literal, graph.nodes()[0]["list"]):
        each.append(0)

    assert graph.run(query, {"given": None}).rows[0][1:] == ([1, 2], [3])
    graph.run("MATCH (n) SET n.later = true")
    assert "later" not in node


def test_a_result_refuses_to_guess():
    result = Graph().run("UNWIND [1, 2] AS x RETURN x")
    assert len(result) == 2 and result[-1] == {"x": 2}
    with pytest.raises(ResultShapeError, match="2 row"):
        result.value()
    with pytest.raises(ResultShapeError, match="no column 'y'"):
        result.column("y")


def test_a_query_without_return_has_no_rows():
    result = Graph().run("UNWIND [1, 2] AS x CREATE ()")
    assert (result.columns, result.rows) == ([], [])


def test_a_runtime_error_points_at_its_operator():
    with pytest.raises(CypherError) as caught:
        Graph().run("UNWIND [1, 0] AS x\nRETURN 1 + 6 / x")
    error = caught.value
    assert (error.phase, error.detail) == ("runtime", "DivisionByZero")
    assert (error.line, error.column) == (2, 14)


def test_threads_take_turns():
    graph = Graph()
    query = "MERGE (c:Counter) WITH c UNWIND range(1, 50) AS i SET c.n = coalesce(c.n, 0) + $step"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda step: graph.run(query, {"step": step}), range(100)))
    assert graph.run("MATCH (c) RETURN c.n").value() == 50 * sum(range(100))
