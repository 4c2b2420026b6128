"""What the language leaves open is no difference, and nothing else hides behind it."""

import pytest

from graphtck.cypher import BlindSpot, Result
from tests.porting.engines import Backwards, Swapping, check, outcomes

ANN_TO_DI = "MATCH (a {name: 'Ann'}), (d {name: 'Di'}) "
NAMES = " RETURN [n IN nodes(p) | n.name] AS x"
MANY = "UNWIND range(1, 300) AS i CREATE (:N {i: i, g: i % 3})"


def rows(*values):
    return f"UNWIND {list(values)!r} AS x RETURN x"


def value(text):
    return f"RETURN {text} AS x"


# A query, what a right engine might run in its place, and what wrong engines might.
CASES = [
    (
        "MATCH (p:P) RETURN p.age AS x",
        rows(40, 30, 20, 30),
        rows(40, 30, 20),
        rows(40, 30.0, 20, 30),
    ),
    (
        "MATCH (p:P) RETURN p.name AS x ORDER BY p.age",
        rows("Bo", "Cy", "Ann", "Di"),
        rows("Ann", "Bo", "Cy", "Di"),
    ),
    (
        "MATCH (p:P) WITH p ORDER BY p.age DESC RETURN p.name AS x",
        rows("Di", "Cy", "Ann", "Bo"),
        rows("Bo", "Cy", "Ann", "Di"),
    ),
    (
        "MATCH (p:P) RETURN p.name AS x LIMIT 2",
        rows("Di", "Cy"),
        *(rows("Di"), rows("Di", "Cy", "Bo"), rows("Di", "Egg"), rows("Di", "Di")),
    ),
    (
        "MATCH (p:P) RETURN p.name AS x ORDER BY p.age LIMIT 2",
        rows("Bo", "Cy"),
        *(rows("Ann", "Cy"), rows("Cy", "Bo"), rows("Bo", "Di")),
    ),
    ("MATCH (p:P) RETURN p.name AS x ORDER BY p.age SKIP 2", rows("Ann", "Di"), rows("Bo", "Di")),
    (
        "MATCH (p:P) WITH p LIMIT 1 MATCH (p)-[:K]->(f) RETURN f.name AS x",
        rows("Cy", "Di"),
        *(rows("Ann"), rows("Bo", "Di")),
    ),
    ("MATCH (p:P) WITH p LIMIT 3 RETURN sum(p.age) AS x", value(100), value(120), value(81)),
    ("MATCH (p:P) RETURN collect(p.age) AS x", value([40, 30, 30, 20]), value([40, 30, 20])),
    (
        "MATCH (p:P) WITH p ORDER BY p.age RETURN collect(p.name) AS x",
        value(["Bo", "Cy", "Ann", "Di"]),
        value(["Di", "Cy", "Ann", "Bo"]),
    ),
    (
        "MATCH (p:P) RETURN {open: collect(p.age), fixed: [1, 2]} AS x",
        value("{open: [40, 30, 30, 20], fixed: [1, 2]}"),
        value("{open: [40, 30, 30, 20], fixed: [2, 1]}"),
    ),
    ("MATCH (p:P) RETURN head(collect(p.name)) AS x", value("'Cy'"), value("'Egg'")),
    (
        value("COLLECT { MATCH (p:P) RETURN p.name ORDER BY p.age }"),
        value(["Bo", "Cy", "Ann", "Di"]),
        value(["Cy", "Bo", "Ann", "Di"]),
    ),
    ("MATCH (p:Q) RETURN labels(p) AS x", value(["Q", "P"]), value(["Q"])),
    ("RETURN keys({a: 1, b: 2}) AS x", value(["b", "a"]), value(["b", "b"])),
    (ANN_TO_DI + value("[(a)-[:K]->(f) | f.name]"), value(["Cy", "Bo"]), value(["Cy", "Di"])),
    (
        ANN_TO_DI + "MATCH p = shortestPath((a)-[:K*]->(d))" + NAMES,
        value(["Ann", "Cy", "Di"]),
        *(value(["Ann", "Bo", "Cy", "Di"]), value(["Di", "Cy", "Ann"])),
        rows(["Ann", "Cy", "Di"], ["Ann", "Bo", "Di"]),
    ),
    (
        ANN_TO_DI + "WITH shortestPath((a)-[:K*]->(d)) AS p" + NAMES,
        value(["Ann", "Cy", "Di"]),
        value(["Ann", "Di"]),
    ),
    (
        ANN_TO_DI + "MATCH p = SHORTEST 2 (a)-->+(d)" + NAMES,
        rows(["Ann", "Cy", "Di"], ["Ann", "Di"]),
        rows(["Ann", "Cy", "Di"], ["Ann", "Bo", "Di"]),
    ),
    ("UNWIND [0.1, 0.2, 0.3] AS f RETURN sum(f) AS x", value(0.6), value(0.6001)),
    ("RETURN 0.1 + 0.2 AS x", value(0.30000000000000004), value(0.3)),
    ("RETURN rand() AS x, 2 AS y", "RETURN 0.5 AS x, 2 AS y", "RETURN 0.5 AS x, 3 AS y"),
    (value("randomUUID()"), value("'c0ffee'"), value("null"), value(7)),
    (value("size(randomUUID())"), value(36), value(32)),
    (value("datetime()"), value("datetime() + duration('PT2S')"), value("'now'")),
    (value("date()"), value("date() - duration('P1D')"), value("datetime()")),
    (value("date() > date('2020-01-01')"), value("true"), value("false")),
    ("MATCH (p:P) RETURN id(p) AS x", rows(7, 9, 11, 13), rows(7, 9, 11)),
    ("MATCH (a:P), (b:P) WHERE id(a) < id(b) RETURN count(*) AS x", value(6), value(12)),
    ("MATCH (p:P) RETURN p.name AS x ORDER BY rand() LIMIT 1", rows("Di"), rows("Egg")),
    ("MATCH (p:P) RETURN p.age AS x ORDER BY p", rows(40, 30, 30, 20), rows(40, 30, 20, 20)),
    ("RETURN 1 AS x, 2 AS y", "RETURN 2 AS y, 1 AS x", "RETURN 1 AS x, 2 AS z"),
    ("RETURN 1 / 0 AS x", value("2 / 0"), value("null")),
]
# Too many orders to try them all.
LARGE = [
    ("MATCH (n:N) RETURN n.i AS x LIMIT 2", rows(299, 150), rows(299, 301), rows(1, 2, 3)),
    ("MATCH (n:N) RETURN n.i AS x ORDER BY n.g LIMIT 2", rows(297, 150), rows(297, 151)),
    (
        "MATCH (n:N) WITH n LIMIT 30 WITH n WHERE n.g = 0 RETURN n.i AS x ORDER BY x",
        rows(150, 297),
        *(rows(297, 150), rows(151)),
    ),
    ("MATCH (n:N) WITH n LIMIT 100 RETURN count(*) AS x", value(100), value(300)),
    (
        "MATCH (n:N) WITH n ORDER BY n.g RETURN collect(n.i) AS x",
        "MATCH (n:N) WITH n ORDER BY n.g, n.i DESC RETURN collect(n.i) AS x",
        "MATCH (n:N) WITH n ORDER BY n.g DESC RETURN collect(n.i) AS x",
    ),
]


@pytest.mark.parametrize(
    "case",
    [*CASES, *(pytest.param(c, marks=pytest.mark.slow) for c in LARGE)],
    ids=lambda case: case[0],
)
def test_a_legal_answer_agrees_and_any_other_differs(tmp_path, case):
    query, *others = case
    setup = {"setup": MANY} if case in LARGE else {}
    found = [outcomes(check(tmp_path, Swapping({query: o}), query, **setup))[0] for o in others]
    assert found == ["agrees", *["differs"] * len(others[1:])]


def test_an_engine_with_another_order_and_other_ids_agrees(tmp_path):
    found = check(tmp_path, Backwards(), *(case[0] for case in CASES))
    assert set(outcomes(found)) == {"agrees"}
    assert found.notes == []
    assert sum(bool(each.notes or each.unchecked) for each in found.results) > len(CASES) / 2


def only(folder, engine, query, **options):
    (result,) = check(folder, engine, query, **options).results
    return result


def test_a_difference_shows_the_rows_and_not_what_is_open(tmp_path):
    query = "MATCH (p:P) WHERE p.age > 20 RETURN p.name AS x, rand() AS r"
    result = only(tmp_path, Swapping({query: query.replace("> 20", "< 40")}), query)
    assert [line[:8] for line in result.diff if line[0] in "+-"] == ["- | 'Di'", "+ | 'Bo'"]


def test_it_says_what_was_not_compared(tmp_path):
    result = only(tmp_path, Swapping(), "RETURN {at: timestamp() + rand(), k: 1} AS x")
    assert result.unchecked == ["`x.at` (from the clock or random values)"]


def test_an_answer_that_cannot_be_ruled_out_is_not_blamed(tmp_path):
    query = "MATCH (n:N) WITH n LIMIT 1 WITH n WHERE n.i = 150 RETURN count(*) AS x"
    assert only(tmp_path, Swapping({query: value(1)}), query, setup=MANY).outcome == "not_compared"


def test_a_lookup_by_id_is_not_compared(tmp_path):
    for number in (0, 4):
        query = f"MATCH (p:P) WHERE id(p) = {number} RETURN p.name"
        assert only(tmp_path, Backwards(), query).outcome == "not_compared"


def test_no_row_on_either_side_is_said(tmp_path):
    found = check(
        tmp_path, Swapping(), "MATCH (n:No) RETURN n", "MATCH (n:No) SET n.k = 1", "CREATE ()"
    )
    assert [each.empty for each in found.results] == [True, True, False]


def test_what_the_reference_cannot_answer_never_agrees(tmp_path):
    engine = Swapping({"RETURN mine()": "RETURN 1"})
    found = check(tmp_path, engine, "RETURN mine()", "RETRUN 1", "RETURN $who")
    assert set(outcomes(found)) == {"not_compared"}
    mine, typo, missing = found.results
    assert mine.notes == ["The engine runs it."]
    assert typo.reason.startswith("both refuse it")
    assert "$who" in missing.reason


def test_a_query_too_deep_for_the_parser_costs_only_itself(tmp_path):
    deep = f"WITH {{}} AS m RETURN {'m {a: ' * 99}1{'}' * 99} AS x"
    found = check(tmp_path, Swapping({deep: "RETURN 1"}), deep, "RETURN 1")
    assert outcomes(found) == ["not_compared", "agrees"]
    assert "nested too deeply" in found.results[0].reason


class Vague(Swapping):
    def run(self, query, parameters):
        result = super().run(query.replace("date('2020-01-02')", "'2020-01-02'"), parameters)
        return result if result.rows else Result(None)


@pytest.mark.parametrize(
    ("query", "spot"),
    [
        (value("date('2020-01-02')"), BlindSpot.TEMPORAL_TYPES),
        ("MATCH (n:No) RETURN n", BlindSpot.EMPTY_COLUMNS),
    ],
)
def test_only_a_declared_blind_spot_is_honoured(tmp_path, query, spot):
    engine = Vague()
    assert only(tmp_path, engine, query).outcome == "differs"
    engine.blind_spots = [spot]
    result = only(tmp_path, engine, query)
    assert (result.outcome, len(result.unchecked)) == ("agrees", 1)
