"""The parts that come with graphtck: how they are chosen, scored, explained and gated."""

from dataclasses import fields
from operator import attrgetter

import pytest

from graphtck.cypher.reading import catalogue
from graphtck.cypher.reading.cases import Listing
from graphtck.cypher.reading.features import read_cases
from graphtck.cypher.reading.shipped import parts_named
from tests.cypher.kits import cypher, only, query, table, write_kit
from tests.support.tools import in_process

HALVES = ["cypher5/combinations", "cypher5/language"]


@pytest.fixture(scope="module")
def shipped():
    return catalogue.load_catalogue(shipped=["supplement", "cypher5"], main=False)


@pytest.fixture(scope="module")
def firsts(shipped):
    """The id of each part's first case."""
    return {case.part: case.id for case in reversed(shipped.listings)}


@pytest.mark.parametrize(
    ("pattern", "parts"),
    [
        ("cypher5", HALVES),
        ("cypher5/*/Call*", HALVES),
        ("cypher5/language", HALVES[1:]),
        ("cypher5/combinations/pairs/Any:1", HALVES[:1]),
        ("supplement/values", ["supplement"]),
        ("cypher50/Own:1", []),
        ("*", []),
    ],
)
def test_a_pattern_names_its_parts(pattern, parts):
    assert parts_named(pattern) == parts


@pytest.mark.slow
def test_the_listing_agrees_with_the_parser(shipped):
    parsed = [
        case
        for part, kit in shipped.shipped.items()
        for file in kit.features
        for case in read_cases(kit, file, part)
    ]
    listed = attrgetter(*(field.name for field in fields(Listing)))
    assert list(map(listed, shipped.listings)) == list(map(listed, parsed))


def test_one_case_needs_no_kit_and_parses_one_file(tmp_path, firsts, monkeypatch):
    parsed = []

    def noting(kit, file, part):
        parsed.append(file)
        return read_cases(kit, file, part)

    monkeypatch.setattr(catalogue, "read_cases", noting)
    case_id = firsts[HALVES[0]]
    run = cypher(tmp_path, "--only", case_id, env={"GRAPHTCK_CYPHER_KIT": "nowhere"})
    assert (run.code, run.outcomes, run.report["spec"]) == (0, ["pass"], "cypher5")
    assert {case["part"] for case in run.cases.values()} == {HALVES[0]}
    assert len(parsed) == 1
    last_line = run.cases[case_id]["statement"].splitlines()[-1]
    assert last_line in in_process("explain", case_id).stdout


def test_each_part_is_scored_apart(tmp_path, firsts):
    write_kit(tmp_path, query("RETURN 1 AS x") + table("x", "2"))
    run = cypher(tmp_path, "--kit", tmp_path, "--lanes", 1, *only("Own", *firsts.values()))
    assert run.report["verdict"].startswith("0 of 1 passed")
    for part in firsts:
        assert f"{part.capitalize()}: 1 of 1 passed" in run.report["verdict"]
        headline = run.section(f"{part.replace('/', '-')}-headline")
        assert headline["rows"][0] == ["Passed", "1 / 1", "100%"]


def test_entries_of_a_part_count_only_in_a_run_with_it(tmp_path, firsts):
    write_kit(tmp_path, query("RETURN 1 AS x") + table("x", "1"))
    case_id, baseline = firsts[HALVES[0]], tmp_path / "known.toml"
    text = f'format = 1\n[cases]\n"{case_id}" = {{ class = "panic", reason = "It dies." }}\n'
    baseline.write_text(text)
    (tmp_path / "graphtck.toml").write_text('[cypher]\nskip = ["cypher5/language"]\n')
    words = ("--kit", tmp_path, "--baseline", baseline)
    assert cypher(tmp_path, *words, "--update-baseline").code == 0
    assert baseline.read_text() == text

    (tmp_path / "graphtck.toml").write_text("[cypher]\ncypher5 = true\n")
    assert case_id in cypher(tmp_path, *words, "--only", "Own").cases
    run = cypher(tmp_path, *words, "--only", case_id)
    assert (run.code, run.report["gate"]["stale"]) == (1, {case_id: "passes now"})
