"""`graphtck site`: its files and badges. test_pages.py looks at them in a browser."""

import re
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
            report({"a": "missing", "b": {"outcome": "pass", "part": "supplement"}}),
            "TCK 2024.3: 0% of 1",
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


def test_names_that_clash_get_a_page_each():
    build(*(report({"a": "pass"}, name="Engine", version=version) for version in "122"))
    assert claims().keys() == {"cypher-engine-1", "cypher-engine-2", "cypher-engine-2-2"}


def test_a_name_cannot_leave_the_folder_or_break_the_badge(folder):
    build(hostile_report(), report({"a": "pass"}, name="../../index"))
    assert len(claims()) == 2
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


def test_engines_rank_by_what_was_checked_in_full_and_show_each_part_apart():
    blind = {"outcome": "pass", "unchecked": ["error_type"]}
    halves = {
        "x": {"outcome": "pass", "part": "cypher5/combinations"},
        "y": {"outcome": "pass", "part": "cypher5/combinations"},
        "z": {"outcome": "missing", "part": "cypher5/language"},
    }
    loose = report({"a": "pass", "b": blind, "c": blind} | halves, name="loose")
    strict = report({"a": "pass", "b": "pass", "c": "wrong_result"}, name="strict")
    assert build(loose, strict) == 0

    page = Path("site/index.html").read_text(encoding="utf-8")
    ranking = ElementTree.fromstring(re.search(r'(?s)<table class="claims">.*?</table>', page)[0])
    head, *rows = ([" ".join(cell.itertext()) for cell in row] for row in ranking.iter("tr"))
    assert head[2:] == ["cypher5/combinations", "cypher5/language"]
    assert rows == [
        ["strict", "2 / 3", "not run", "not run"],
        ["loose", "1 / 3 2 more not checked in full", "2 / 2", "0 / 1"],
    ]
