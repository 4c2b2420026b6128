"""The half cypher5/combinations, and the means by which its cases are chosen."""

from importlib import import_module
from itertools import combinations

import pytest

from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.engine.constructs import CONSTRUCTS, constructs_in
from tests.cypher.kits import cypher, only
from tests.support.docs import blocks, run_shell
from tests.support.tools import ROOT

HALF = "cypher5/combinations"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue(shipped=[HALF], main=False)


@pytest.mark.slow
def test_the_built_in_engine_passes_every_case(tmp_path):
    run = cypher(tmp_path, "--only", HALF, "--lanes", 1)
    assert set(run.outcomes) == {"pass"}, run.out
    page = (ROOT / "docs/engines/cypher5.md").read_text(encoding="utf-8")
    for area, _, _, total, *_ in run.section("cypher5-combinations-directories")["rows"]:
        folder = "All" if area == "all" else f"`{area.removeprefix(f'{HALF}/')}`"
        assert f"| {folder} | {int(total):,} |" in page


@pytest.mark.slow
def test_the_manuals_example_needs_no_kit(tmp_path):
    done = run_shell(
        blocks("docs/engines/cypher5.md", "sh")[0], tmp_path, GRAPHTCK_CYPHER_KIT="nowhere"
    )
    assert done.returncode == 0, done.stdout
    assert "Cypher5/combinations: " in done.stdout


def test_neo4j_confirms_a_sample_of_both_halves(empty_neo4j, tmp_path):
    listings = load_catalogue(shipped=["cypher5"], main=False).listings
    sample = only(*(case.id for case in listings[::80]))
    words = ("--engine", empty_neo4j.uri, "--baseline", ROOT / "baselines/neo4j.toml")
    run = cypher(tmp_path, *words, "--timeout", 120, *sample)
    assert run.code == 0, run.out
    assert run.outcomes.count("pass") > 70


@pytest.mark.slow
def test_it_is_plain_open_cypher_and_has_every_pair_of_clauses_and_modifiers(catalogue):
    wanted = {
        name
        for name, each in CONSTRUCTS.items()
        if each.open_cypher and each.kind in ("clause", "modifier", "pattern")
    } - {"CALL procedure", "YIELD", "YIELD *"}
    lacking = set(combinations(sorted(wanted), 2)) - {("UNION", "UNION ALL")}
    for statement in {case.statement for case in catalogue.listings}:
        used = constructs_in(statement)
        assert all(each.open_cypher for each in used), statement
        lacking -= set(combinations(sorted(each.name for each in used), 2))
    assert lacking == set()


@pytest.mark.slow
def test_a_sample_of_the_files_is_what_the_tables_give(script, monkeypatch):
    names = ["clauses/GroupsOfValues", "shapes/Folding", "updates/Deletes"]
    monkeypatch.setattr("sys.argv", ["make_combinations.py", "--check", *names])
    assert script("cypher5_cases").main("combinations", script("make_combinations").FEATURES) == 0


def test_of_several_drafts_the_one_whose_parts_all_matter_is_kept(script):
    trials = script("combinations.trials")
    ending = "AS x RETURN DISTINCT x ORDER BY x LIMIT 2"
    lists = iter(["[1, 2]", "[3, 2, 1]", "[3, null, 1, 1, 2]", "[2, 2, 1]"])
    (case,) = trials.best("", lambda _: trials.Draft.of("", f"UNWIND {next(lists)} {ending}"), 4)
    assert case.query == f"UNWIND [3, null, 1, 1, 2] {ending}"
    assert case.ordered


def test_a_pair_is_dropped_if_one_of_the_two_never_matters(script):
    trials = script("combinations.trials")
    query = "UNWIND [1, 1] AS x WITH DISTINCT x RETURN DISTINCT x"
    assert not list(trials.best("", lambda _: trials.Draft.of("", query, subjects=[[0], [2]])))


@pytest.mark.parametrize(
    "query",
    [
        "UNWIND [1, 2] AS x RETURN x LIMIT 1",
        "MATCH (n) RETURN n.k ORDER BY n.v",
        "MATCH (n) RETURN head(collect(n.k))",
        "MATCH (a)-->(b) SET b.v = a.k",
    ],
)
def test_a_case_that_depends_on_an_open_order_is_refused(script, query):
    draft = script("combinations.trials").Draft.of("", query, script("combinations.graphs").KNOT)
    with pytest.raises(script("cypher5_cases").CaseError, match="leaves the answer open"):
        draft.case()


def test_a_case_keeps_its_number_and_none_is_used_twice(script):
    cases = script("cypher5_cases")

    def written(before, *numbers):
        table = [cases.Case(f"Gives {n}", f"RETURN {n} AS x") for n in numbers]
        return cases.feature_text("Numbers", table, before, "make.py")

    text = written(written(written("", 10, 20, 30), 20, 10), 5, 20, 10)
    titles = [line.partition(": ")[2] for line in text.splitlines() if "Scenario" in line]
    assert titles == ["[1] Gives 10", "[2] Gives 20", "[4] Gives 5"]
    with pytest.raises(cases.CaseError, match="it does not raise Nothing"):
        cases.feature_text("Errors", [cases.Case("", "RETURN 1", error="Nothing")], "", "make.py")
