"""`graphtck site`: its files and badges. test_site_pages.py looks at them in a browser."""

import shutil
from itertools import permutations
from pathlib import Path
from xml.etree import ElementTree

import pytest

from graphtck.cli.main import main
from tests.results.samples import hostile_report, report, saved


def build(*reports):
    paths = [str(saved(Path(f"{n}.json"), result)) for n, result in enumerate(reports)]
    return main(["site", *paths])


def claims():
    badges = Path("site").glob("badges/*.svg")
    return {path.stem: ElementTree.parse(path).getroot().get("aria-label") for path in badges}


def memory(outcomes, **fields):
    return report(outcomes, suite="memory", **fields)


@pytest.mark.parametrize(
    ("result", "claim"),
    [
        (memory({"a": "pass"}, tier="silver", tiers={"1.0": "gold"}), "memory 1.1: Silver"),
        (memory({"a": "fail"}, tiers={"1.0": "bronze", "1.1": None}), "memory 1.0: Bronze"),
        (memory({"a": "pass", "b": "unsupported"}), "memory 1.1: no tier, 1 of 2"),
        (
            memory(
                {"a": "pass", "b": {"outcome": "not_run", "since": "1.1"}}, spec="1.0", tier="gold"
            ),
            "memory 1.0: Gold",
        ),
        (
            report({"a": "pass", "b": "missing", "c": "excluded"}),
            "TCK 2024.3: 50.0% of 2, 1 excluded",
        ),
        (
            report({"a": "pass", "b": {"outcome": "pass", "unchecked": ["phase"]}}),
            "TCK 2024.3: 100% of 2, 1 not checked in full",
        ),
    ],
)
def test_a_badge_claims_what_was_earned(result, claim):
    assert build(result) == 0
    [found] = claims().values()
    assert found.endswith(claim)


@pytest.mark.parametrize(
    "partial",
    [memory({"a": "pass", "b": "not_run"}, tier="gold"), memory({"a": "pass"}, stopped="Died.")],
)
def test_a_partial_run_gets_no_badge_and_loses_its_old_one(partial, capsys):
    build(memory({"a": "pass"}, tier="gold"))
    assert claims().keys() == {"memory-sample"}
    assert build(partial) == 0
    assert claims() == {}
    assert "no badge" in capsys.readouterr().out


def test_a_report_brings_its_own_tiers_and_words():
    ladder = [{"name": "tin", "colour": "#aabbcc"}, {"name": "jade", "colour": "#99ffaa"}]
    fields = {"suite": "maps", "standard": "Atlas", "area_word": "sheet", "ladder": ladder}
    build(
        *(
            report({"a": "pass"}, name=t, tier=t, tiers={"1": t}, spec="1", **fields)
            for t in ("tin", "jade")
        )
    )

    assert claims() == {"maps-tin": "graphtck maps 1: Tin", "maps-jade": "graphtck maps 1: Jade"}
    for name in ("badges/maps-jade.svg", "maps-jade.html"):
        assert "#99ffaa" in Path("site", name).read_text(encoding="utf-8")
    index = Path("site/index.html").read_text(encoding="utf-8")
    assert index.index("maps-jade.html") < index.index("maps-tin.html")
    assert "Atlas 1 by sheet" in index


def test_each_part_that_ran_whole_has_its_own_badge():
    parts = {
        "b": {"outcome": "pass", "part": "cypher5/combinations"},
        "c": {"outcome": "missing", "part": "cypher5/language"},
        "d": {"outcome": "pass", "part": "supplement"},
        "e": {"outcome": "not_run", "part": "supplement"},
    }
    halves = {
        "cypher-sample--cypher5-combinations": "graphtck cypher5/combinations: 100% of 1",
        "cypher-sample--cypher5-language": "graphtck cypher5/language: 0% of 1",
    }
    build(report({"a": "missing"} | parts))
    assert claims() == {"cypher-sample": "openCypher TCK 2024.3: 0% of 1", **halves}
    build(report({name: parts[name] for name in "bc"}))
    assert claims() == halves


def engine(name, version="1", outcome="pass"):
    return report({"a": outcome}, name=name, version=version)


def owners():
    """Whose result each badge shows."""
    titles = {
        path.stem: ElementTree.parse(path).findtext("{*}title")
        for path in Path("site").glob("badges/*.svg")
    }
    return {stem: title.partition("(")[2].partition(",")[0] for stem, title in titles.items()}


def afresh(*reports):
    shutil.rmtree("site", ignore_errors=True)
    build(*reports)
    return owners()


def test_a_name_s_badge_follows_its_newest_whole_run_and_each_version_has_its_own():
    versions = [engine("E", version) for version in ("1.9", "1.10", "1.10rc1")]
    assert afresh(*versions, engine("E", "2", "not_run")) == {
        "cypher-e": "E 1.10",
        "cypher-e-1.9": "E 1.9",
        "cypher-e-1.10": "E 1.10",
        "cypher-e-1.10-rc1": "E 1.10rc1",
    }
    build(versions[1])
    assert owners() == {"cypher-e": "E 1.10", "cypher-e-1.10": "E 1.10"}


@pytest.mark.parametrize("names", [("C store", "C++ store"), ("图", "表"), ("a b", "A-B")])
def test_names_that_look_alike_get_the_same_badges_in_any_order(names):
    first, second = (afresh(*map(engine, order)) for order in permutations(names))
    assert first == second
    assert set(first.values()) == {f"{name} 1" for name in names}


def test_the_address_to_publish_does_not_depend_on_what_else_is_on_the_site(capsys):
    afresh(engine("C++ store"))
    published = Path(capsys.readouterr().out.split(": ")[1].split()[0]).stem
    assert afresh(engine("C store"), engine("C++ store"))[published] == "C++ store 1"


def test_a_rebuild_never_hands_an_address_to_another_subject():
    before = afresh(engine("C++ store"), engine("my-store"))
    assert before["cypher-c-store"] == "C++ store 1"  # As graphtck 0.1.0 published it.
    build(*map(engine, ("C store", "My Store", "C++ store", "my-store")))
    assert before.items() <= owners().items()
    assert len(set(owners().values())) == 4


def test_the_addresses_of_the_first_release_are_still_made():
    found = afresh(*(engine("Engine", version) for version in "122"))
    assert {"cypher-engine-1", "cypher-engine-2", "cypher-engine-2-2"} <= found.keys()


def test_one_version_gathers_its_badges_from_several_runs():
    kills = memory({"a": "pass", "b": "not_run"}, profiles={"durable": "earned"})
    found = afresh(kills, memory({"a": "pass"}, tier="gold"))
    assert {"memory-sample", "memory-sample--durable"} <= found.keys()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('"format": 2', "this is format 2"),
        ('"format": 1, "queries": 3', "queries"),
        ('"format": 1, "queries": []', "each query on each engine"),
    ],
)
def test_a_broken_check_is_refused(content, said, capsys):
    Path("c.json").write_text(f'{{"kind": "graphtck-check", {content}}}')
    assert main(["site", "c.json"]) == 2
    assert said in capsys.readouterr().err


def test_a_name_cannot_leave_the_folder_or_break_the_badge(folder):
    build(hostile_report(), report({"a": "pass"}, name="../../index"))
    assert len(set(owners().values())) == 2
    assert {path.name for path in folder.iterdir()} == {"0.json", "1.json", "site"}


def test_a_rebuild_removes_only_its_own_files():
    build(report({"a": "pass"}, name="old"))
    Path("site/about.html").write_text("Ours.")
    build(report({"a": "pass"}, name="new"))
    assert {path.stem for path in Path("site").rglob("*.*")} == {"about", "index", "cypher-new"}


def test_a_page_of_the_users_is_never_replaced(capsys):
    Path("site").mkdir()
    Path("site/index.html").write_text("Ours.")
    assert build(report({"a": "pass"})) == 2
    assert [path.read_text() for path in Path("site").iterdir()] == ["Ours."]
    assert "--out" in capsys.readouterr().err
