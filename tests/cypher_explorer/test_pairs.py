"""The explorer's pairs of queries that must agree."""

import os
import re
import shlex
from random import Random

import pytest

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher.explorer import Bench, Benches, PairSearch
from graphtck.cypher.explorer.pairs.graphs import random_graph
from graphtck.cypher.explorer.pairs.pair import DIFFERENCES, Ending, hear
from graphtck.cypher.explorer.pairs.rewrites import FAMILIES, REWRITES
from graphtck.cypher.explorer.pairs.shrinking import shrink
from graphtck.cypher.explorer.pairs.source import Source, draw
from graphtck.cypher.explorer.pairs.tree import (
    Match,
    Node,
    Pattern,
    Projection,
    Variable,
    Write,
    term,
)
from graphtck.engine import Graph
from graphtck.engine.constructs import constructs_in
from tests.cypher_explorer.planted import FAULTS, LARGE, Planted
from tests.cypher_explorer.test_explorer import FAULTY, explore, only_finding
from tests.support.tools import ROOT, graphtck, in_process

PLANTED = "tests.cypher_explorer.planted:"
# Like Neo4j 5, the reference engine has dropped this syntax.
NOT_IN_THE_REFERENCE = "add an index in the older syntax"


def benches(engine):
    return Benches(Bench(engine), Bench(BuiltinEngine()))


def pair_counts(done):
    found = re.search(r"([\d,]+) agree, ([\d,]+) differ, ([\d,]+) refused", done.stdout)
    assert found, done.stdout + done.stderr
    return tuple(int(number.replace(",", "")) for number in found.groups())


def one_pair(rewrite, seed):
    random = Random(f"{rewrite.name} {seed}")
    return draw(random, random_graph(Random(seed), large=False), rewrite)


def test_each_rewrite_changes_a_plain_query_but_not_its_answer():
    reference = benches(BuiltinEngine())
    for rewrite in REWRITES:
        pair = one_pair(rewrite, 0)

        assert pair.first != pair.second, rewrite.name
        assert all(each.open_cypher for each in constructs_in(pair.first.text)), pair.first.text
        ending = Ending.NO_SECOND if rewrite.name == NOT_IN_THE_REFERENCE else Ending.AGREE
        assert hear(reference, pair).ending is ending, pair.second


@pytest.mark.slow
def test_all_that_shrinking_tries_is_still_a_pair_that_agrees():
    reference, random, tried = benches(BuiltinEngine()), Random(0), []

    def accept_some(pair):
        # Mostly cuts of the query are taken, so that it keeps a graph on which it could differ.
        if pair.graph != first.graph:
            return False
        tried.append(pair)
        assert hear(reference, pair).ending is Ending.AGREE, (pair.first, pair.second)
        return random.random() < 0.3

    for rewrite in REWRITES[::4]:
        if rewrite.name != NOT_IN_THE_REFERENCE:
            first = one_pair(rewrite, 1)
            shrink(first, accept_some, float("inf"))
    assert len(tried) > 100


@pytest.mark.slow
def test_one_search_finds_each_kind_of_fault_that_real_engines_have():
    def names(query):
        return [each.name for each in constructs_in(query)]

    search = PairSearch(benches(Planted()), names, seed=0, ask_reference=False)
    for _ in search.run(pairs=900, seconds=None, shrinks=3):
        pass

    examples = [cause.example.hearing.pair for cause in search.causes.ranked()]
    shown = {
        fault: [p for p in examples if hear(benches(Planted(fault)), p).ending in DIFFERENCES]
        for fault in FAULTS
    }
    assert [fault for fault, pairs in shown.items() if not pairs] == []
    assert len(examples) <= 2 * len(FAULTS) < search.differences
    assert all(hear(benches(BuiltinEngine()), pair).ending is Ending.AGREE for pair in examples)
    for fault, pairs in shown.items():
        nodes = min(len(pair.graph.nodes) for pair in pairs)
        assert nodes == LARGE + 1 if fault == "a large graph loses its loops" else nodes <= 3


@pytest.mark.slow
def test_nothing_is_found_in_a_correct_engine_whose_rows_come_in_another_order(tmp_path):
    done = explore(PLANTED + "Upturned", tmp_path / "none", "--pairs", 250, "--queries", 1)

    assert done.returncode == 0, done.stdout + done.stderr
    assert pair_counts(done)[0] > 240
    assert int(re.findall(r"(\d+)% returned rows", done.stdout)[-1]) >= 66
    assert "Of 250 first queries that were also put to the reference engine, 0" in done.stdout
    assert not (tmp_path / "none").exists()


def test_a_cause_is_shown_once_as_cypher_that_repeats_it_and_saved_as_scenarios(tmp_path):
    engine = PLANTED + "distinct_star_keeps_one_row"

    done = explore(engine, tmp_path, "--pairs", 25)

    assert done.returncode == 1, done.stderr
    assert re.findall(r"^Cause \d+", done.stdout, re.M) == ["Cause 1"]
    script = "\n".join(re.findall(r"^  (?!//)(.*)", done.stdout, re.M))
    assert len(script) < 160
    *setup, first, second = script.removesuffix(";").split(";\n")
    faulty, correct = Planted("DISTINCT * keeps one row"), Graph()
    for statement in setup:
        faulty.run(statement, {})
        correct.run(statement)
    assert [len(faulty.run(query, {}).rows) for query in (first, second)] == [1, 2]
    assert [len(correct.run(query).rows) for query in (first, second)] == [2, 2]
    assert re.search(r"RETURN DISTINCT \*;\n  // Wrong: ", done.stdout)

    assert only_finding(tmp_path).count("Scenario:") == 2
    assert in_process("cypher", "--kit", tmp_path).returncode == 0
    again = in_process(*shlex.split(done.stdout.rpartition("graphtck ")[2]), cwd=ROOT)
    assert (again.returncode, "wrong_result 1" in again.stdout) == (1, True)


@pytest.mark.parametrize("mode", ["--pairs", "--queries"])
def test_what_does_not_repeat_is_counted_and_not_reported(tmp_path, mode):
    done = explore(PLANTED + "WrongOnce", tmp_path / "none", mode, 5)

    assert done.returncode == 1
    assert "Did not repeat on a fresh graph: 1." in done.stdout
    assert not (tmp_path / "none").exists()


def test_an_engine_without_cypher_5_is_not_wrong(tmp_path):
    done = explore(PLANTED + "PlainOpenCypher", tmp_path, "--pairs", 40)

    agree, differ, refused = pair_counts(done)
    assert (done.returncode, differ) == (0, 0)
    assert agree > refused > 0
    assert re.search(r"Always refused: .*add an index", done.stdout)


def test_a_rewrite_that_is_always_refused_is_soon_left_alone():
    source, indexes, drawn = Source(0), set(FAMILIES["Indexes"]), []
    for rewrite in indexes:
        source.refused[rewrite] = 10
    for _ in range(100):
        drawn.append(source.next().rewrite)

    assert not indexes.intersection(drawn)
    source.compared.update(indexes)
    assert indexes.intersection(source.next().rewrite for _ in range(50))


def test_no_sort_by_id_follows_a_change_that_makes_elements_without_one():
    graph, index = random_graph(Random(0), large=False), FAMILIES["Indexes"][0]
    firsts = [draw(Random(seed), graph, index).first for seed in range(400)]

    changed = [side for side in firsts if re.search("CREATE|MERGE", " ".join(side.setup[1:]))]
    assert len(changed) > 20
    assert not [side for side in changed if re.search(r"ORDER BY .*\.id\b(?! AS)", side.text)]


@pytest.mark.parametrize("name", ["move a write into FOREACH", "move a write into CALL"])
def test_a_merge_is_not_moved_to_where_its_further_matches_give_no_rows(name):
    (rewrite,) = [each for each in REWRITES if each.name == name]
    match = Match((Pattern((Node("a"),)),))
    merge = Write(term("MERGE (#0)-[:R]->(#0)", Variable("a", "anchor"), type="link"))

    assert list(rewrite.twins((match, merge)))
    assert not list(rewrite.twins((match, merge, Projection(star=True))))


def test_an_engine_that_refuses_everything_passes_nothing(tmp_path):
    done = explore(FAULTY + "RefusesWithWords", tmp_path, "--pairs", 3)

    assert (done.returncode, pair_counts(done)) == (2, (0, 0, 3))
    assert "Refused: the graph (3)" in done.stdout
    assert "refused" in done.stderr


def test_with_both_searches_a_pair_that_is_wrong_twice_is_found_too(tmp_path):
    words = "--pairs", 3, "--shrink", 1
    alone = explore(PLANTED + "DoublesRows", tmp_path, *words)
    both = explore(PLANTED + "DoublesRows", tmp_path, *words, "--queries", 1)

    assert (alone.returncode, both.returncode) == (0, 1)
    assert "ask the reference engine: different rows" in both.stdout
    assert "// The reference engine gives: " in both.stdout


@pytest.mark.parametrize(
    ("words", "searches"),
    [
        (["--queries", 2], ["the reference engine"]),
        (["--queries", 2, "--seconds", 60], ["the reference engine"]),
        (["--pairs", 2], ["itself"]),
        (["--seconds", 0.5], ["the reference engine", "itself"]),
    ],
)
def test_the_options_choose_the_searches(tmp_path, words, searches):
    done = explore("builtin", tmp_path, *words)

    assert re.findall(r"^Comparing .* with (.*), seed", done.stdout, re.M) == searches


@pytest.mark.slow
@pytest.mark.parametrize(("engine", "ending"), [("Crashes", "panic"), ("Hangs", "timeout")])
def test_a_crash_or_a_hang_costs_one_pair(tmp_path, engine, ending):
    source, unions = Source(0), []
    while not any(unions[:-1]):
        pair = source.next()
        unions.append("UNION" in pair.first.text + pair.second.text)
    pairs = len(unions)
    words = "--pairs", pairs, "--shrink", 0, "--timeout", 4

    done = explore(f"{FAULTY}{engine}OnUnion", tmp_path, *words)

    assert done.returncode == 1
    assert f"Differences: {ending} ({sum(unions)})." in done.stdout
    assert f"{pairs} pairs: " in done.stdout


@pytest.mark.slow
def test_an_interrupted_search_keeps_what_it_has_found(tmp_path, monkeypatch):
    monkeypatch.setenv("EXPLORER", str(os.getpid()))

    done = explore(PLANTED + "InterruptsOnALargeGraph", tmp_path, "--pairs", 100)

    assert done.returncode == 130
    assert "DISTINCT *" in only_finding(tmp_path)
    assert "60 pairs: " in done.stdout


@pytest.mark.slow
def test_a_seed_repeats_its_search(tmp_path):
    def search(seed, hash_seed):
        engine = PLANTED + "distinct_star_keeps_one_row"
        words = "--engine", engine, "--findings", tmp_path, "--pairs", 12, "--seed", seed
        done = graphtck("explore", *words, cwd=ROOT, env={"PYTHONHASHSEED": hash_seed})
        return done.stdout.partition("\n")[2]

    assert search(0, "1") == search(0, "2") != search(1, "1")


def test_the_manual_lists_every_rewrite_under_its_family():
    page = (ROOT / "docs/engines/cypher-beyond-the-kit.md").read_text(encoding="utf-8")
    for family, rewrites in FAMILIES.items():
        names = "; ".join(rewrite.name for rewrite in rewrites).replace("*", "\\*")
        assert f"| {family} | {names} |" in page
