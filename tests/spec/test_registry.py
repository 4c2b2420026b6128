"""SPEC.md, the registry and the scenarios agree, and published ids stay as they are."""

import ast
import importlib.util
import inspect
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from graphtck.errors import GraphTCKError
from graphtck.memory import registry, scenarios
from graphtck.memory.parts import INTERFACES
from graphtck.memory.registry import load_clauses, load_scenarios, spec_path, spec_paths
from graphtck.memory.versions import SPEC_VERSIONS
from tests.support.tools import ROOT


@pytest.fixture(scope="module")
def script():
    spec = importlib.util.spec_from_file_location("script", ROOT / "scripts/register_scenarios.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def rows():
    return yaml.safe_load(registry.REGISTRY_PATH.read_text(encoding="utf-8"))["scenarios"]


def test_registry_and_traceability_match_the_code(script):
    for path, text in script.generated().items():
        assert path.read_text(encoding="utf-8") == text, "run scripts/register_scenarios.py"


def test_every_clause_has_a_scenario():
    assert {scenario.clause.id for scenario in load_scenarios()} == set(load_clauses())


def test_no_clause_escapes_the_parser():
    pages = "".join(path.read_text(encoding="utf-8") for path in spec_paths())
    written = re.findall(r"\*\*(SPEC-[^*]+)\*\*", pages)

    assert written == list(load_clauses())


def test_the_specification_is_in_the_order_of_its_numbers():
    written = re.findall(r"\*\*SPEC-([^*]+)\*\*", spec_path().read_text(encoding="utf-8"))

    assert written == sorted(written, key=lambda number: list(map(int, number.split("."))))


def test_a_clause_is_scored_at_the_level_of_its_strongest_keyword():
    for clause in load_clauses().values():
        keywords = [word for word in ("MUST", "SHOULD", "MAY") if word in clause.text]

        assert clause.level == keywords[0], clause.id


def test_published_ids_keep_their_clause_and_version():
    ledger = Path(__file__).with_name("published_ids.txt").read_text(encoding="utf-8")

    current = [f"{s.id} {s.clause.id} {s.since}" for s in load_scenarios()]
    assert sorted(ledger.splitlines()) == sorted(current)


def test_version_1_0_is_closed():
    first = [scenario for scenario in load_scenarios() if scenario.since == "1.0"]

    assert Counter(s.tier for s in first) == {"bronze": 93, "silver": 67, "gold": 18}
    assert sorted(s.clause.id for s in first) == sorted(
        clause.id for clause in load_clauses().values() if clause.since == "1.0"
    )
    assert [s.clause.id for s in first if s.clause.level != "MUST"] == ["SPEC-1.1.7"]


def test_ids_run_without_gaps_and_later_versions_follow(script):
    for group, letter in script.LETTERS.items():
        of_tier = [scenario for scenario in load_scenarios() if scenario.clause.group == group]

        assert [s.id for s in of_tier] == [f"SCN-{letter}-{n + 1:03}" for n in range(len(of_tier))]
        versions = [SPEC_VERSIONS.index(s.since) for s in of_tier]
        assert versions == sorted(versions)


def test_should_clauses_are_not_bronze_or_silver():
    tiers = {clause.group for clause in load_clauses().values() if clause.level == "SHOULD"}

    assert tiers <= {"gold", "graph", *INTERFACES}


def test_scenarios_take_no_fixtures():
    for scenario in load_scenarios():
        function = scenario.function()

        assert inspect.iscoroutinefunction(function), scenario.id
        subject, *tools = inspect.signature(function).parameters
        assert subject == "memory", scenario.id
        assert bool(tools) == (scenario.part not in ("", "traits", "erasure")), scenario.id


def test_scenarios_have_no_bare_assert():
    for path in Path(scenarios.__file__).parent.glob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))

        assert not [node.lineno for node in ast.walk(tree) if isinstance(node, ast.Assert)], path


def test_a_new_scenario_gets_the_next_id_of_its_tier_and_its_needs(script, rows):
    last = max(id_ for id_ in rows if id_.startswith("SCN-B-"))

    found = script.registered({id_: row for id_, row in rows.items() if id_ != last})

    assert found == rows | {last: rows[last] | {"since": SPEC_VERSIONS[-1]}}


def test_needs_and_cross_checks_are_proposed_by_a_run(script, rows):
    first = rows["SCN-B-001"]
    bare = {key: first[key] for key in first.keys() - {"needs", "cross_checks"}}

    assert script.declared("SCN-B-001", bare, bare) == first
    assert first["needs"] and first["cross_checks"]


def test_an_id_cannot_lose_its_scenario(script, rows):
    rows["SCN-B-999"] = {**rows["SCN-B-001"], "test_id": "gone::TestGone::test_gone"}

    with pytest.raises(GraphTCKError, match="No scenario is left for SCN-B-999"):
        script.registered(rows)


@pytest.mark.parametrize(
    ("docstring", "complaint"),
    [
        ("Cites nothing.", "start the docstring"),
        ("SPEC-9.9.9: Cites a stranger.", "not in SPEC.md"),
    ],
)
def test_a_scenario_that_disagrees_with_its_clause_is_refused(script, docstring, complaint):
    class Wrong:
        async def test_it(self, memory): ...

    Wrong.test_it.__doc__ = docstring

    with pytest.raises(GraphTCKError, match=complaint):
        script.describe(Wrong, "test_it")


def test_a_newer_registry_is_refused(tmp_path, monkeypatch):
    newer = tmp_path / "registry.yaml"
    newer.write_text('{"format": 2, "scenarios": {}}', encoding="utf-8")
    monkeypatch.setattr(registry, "REGISTRY_PATH", newer)

    with pytest.raises(GraphTCKError, match="has format 2"):
        load_scenarios.__wrapped__()
