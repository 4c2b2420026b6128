"""`graphtck audit --cypher`, mostly on a few cases of the tests' own."""

import json
import re
from dataclasses import replace

import pytest

from graphtck.cli import audit_cypher
from graphtck.cypher.judging.judge import Outcome, judge
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.reading.shipped import SHIPPED
from graphtck.cypher.workers.script import perform
from graphtck.cypher_audit import gaps, independent
from graphtck.cypher_audit.bench import Part, Survey
from graphtck.cypher_audit.catchers import load_catchers
from graphtck.cypher_audit.engines import BY_ID
from graphtck.cypher_audit.faults import FAULTS
from graphtck.cypher_audit.faulty import FaultyEngine
from graphtck.cypher_audit.legal import VARIATIONS
from graphtck.cypher_audit.planting import Fault, Replacement
from graphtck.cypher_audit.removals import NEUTRAL, removal
from graphtck.cypher_audit.witnesses import answer, difference, is_ordered
from graphtck.engine import operators
from graphtck.engine.constructs import CONSTRUCTS
from tests.cypher.kits import NO_EFFECTS, effects, query, setup, table, write_kit
from tests.support.docs import blocks, run_shell
from tests.support.tools import in_process, need_cypher_kit

PAGE = "docs/engines/cypher-audit.md"
ENGINES = "graphtck.cypher_audit.engines"


def reads(text, *rows, **how):
    return f"{query(text)}{table(*rows, **how)}{NO_EFFECTS}\n"


DISTINCT = reads("UNWIND [1, 1, 2] AS x RETURN DISTINCT x LIMIT 5", "x", 1, 2)
SCANNED = setup("CREATE ({k: 1}), ({k: 2})") + reads("MATCH (n) RETURN n.k AS k LIMIT 1", "k", 1)


@pytest.fixture
def audit(tmp_path, monkeypatch):
    """Runs the command with these scenarios as the whole supplement, and no other part."""

    def run(scenarios, *only, recorded=None):
        cases = load_catalogue([write_kit(tmp_path, *scenarios)]).cases
        own = replace(load_catalogue([tmp_path]), note="The kit is missing.")
        own = replace(own, listings=[replace(case, part="supplement") for case in cases])
        monkeypatch.setattr(audit_cypher, "load_catalogue", lambda shipped: own)
        monkeypatch.setattr(audit_cypher, "load_catchers", lambda: recorded or {})
        words = [word for pattern in only for word in ("--only", pattern)]
        done = in_process("audit", "--cypher", "--json", str(tmp_path / "out.json"), *words)
        return done, json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))

    return run


def test_a_caught_fault_names_its_case(audit):
    done, found = audit([DISTINCT], "projection/distinct-ignored")
    assert done.returncode == 0
    assert found["faults"]["projection/distinct-ignored"]["caught_by"] == {"supplement": "Own:1"}
    assert "goes on without the kit" in done.stdout
    assert done.stdout.splitlines()[-1] == "The cases catch 1 of 1 faults (100 %)."


def test_a_missed_fault_is_shown_with_its_witness(audit):
    done, _ = audit(
        [DISTINCT], "beside/projection-distinct-ignored/*limit", "beside/*distinct-ig*/skip"
    )
    missed = done.stdout.partition("Missed faults")[2]
    assert done.returncode == 1
    assert "beside/projection-distinct-ignored/limit" not in missed
    assert "DISTINCT is ignored, beside SKIP" in missed
    assert re.search(r"SKIP 0 UNWIND .*;\n +right: \{`count\(\*\)`: 4\}\n +wrong: .*5", missed)


@pytest.mark.parametrize("catchers", [{"supplement": "Own:1"}, {"supplement": "Gone:1"}, {}])
def test_a_recorded_catcher_is_run_again_and_a_recorded_miss_is_sought(audit, catchers):
    id_ = "projection/distinct-ignored"
    _, found = audit([SCANNED, DISTINCT], id_, recorded={id_: catchers})
    assert found["faults"][id_]["caught_by"] == {"supplement": "Own:2"}


def test_the_record_of_catchers_names_each_fault():
    assert {fault.id for fault in FAULTS} <= load_catchers().keys() <= BY_ID.keys()


def test_a_case_that_rests_on_an_open_choice_is_a_false_alarm(audit):
    in_order = reads("UNWIND [1, 2] AS x RETURN x", "x", 1, 2, how=", in order")
    tied = reads("UNWIND [1, 2] AS x RETURN x ORDER BY x > 0 LIMIT 1", "x", 1)
    done, found = audit([DISTINCT, SCANNED, in_order, tied], "legal")
    assert done.returncode == 1
    assert {id_: cases for id_, cases in found["legal"].items() if cases} == {
        "legal/other-ids": ["Own:2"],
        "legal/result-backward": ["Own:3"],
        "legal/ties-backward": ["Own:4"],
    }


def test_a_case_that_the_correct_engine_fails_catches_nothing(audit):
    wrong = reads("UNWIND [1, 1] AS x RETURN DISTINCT x", "x", 7)
    done, found = audit([wrong], "projection/distinct-ignored")
    assert done.returncode == 2
    assert not found["faults"]["projection/distinct-ignored"]["caught_by"]
    assert "Own:1 fails on the correct engine" in done.stdout


def test_the_independent_set_is_scored_apart_and_a_crash_is_no_catch(audit, monkeypatch):
    def add(real, left, right):
        return left / (right - 1)

    fault = Fault("independent/plus", "", "RETURN 2 + 3", Replacement(operators, "add", add))
    monkeypatch.setattr(independent, "FAULTS", (fault,))
    cases = [DISTINCT, reads("RETURN 1 + 1 AS v", "v", 2)]
    done, _ = audit(cases, "independent", "projection/distinct-ignored")
    assert done.returncode == 2
    assert "independent/plus crashes on Own:2" in done.stdout
    assert done.stdout.splitlines()[-2:] == [
        "The cases catch 1 of 1 faults (100 %).",
        "The cases catch 0 of 1 independent faults (0 %).",
    ]


def test_constructs_and_pairs_that_no_answer_depends_on_are_reported(audit):
    written = f"{query('CREATE (n) SET n.k = null')}Then the result should be empty\n"
    done, found = audit([DISTINCT, written + effects("+nodes 1")], "constructs")
    assert done.returncode == 1
    singles = {each["removed"]: each["held"] for each in found["idle_constructs"]}
    assert {name for name, held in singles.items() if held} >= {"LIMIT", "SET", "SET property"}
    assert singles["SKIP"] is False
    assert not {"DISTINCT", "CREATE", "LOAD CSV"} & singles.keys()
    pairs = {(each["removed"], each["beside"]): each["held"] for each in found["idle_pairs"]}
    assert ("DISTINCT", "LIMIT") not in pairs
    assert pairs["LIMIT", "DISTINCT"] is True
    assert pairs["DISTINCT", "CREATE"] is False
    assert ("UNION", "UNION ALL") not in pairs


def test_every_construct_can_be_removed_or_says_why_not():
    assert all(removal(name) for name in gaps.SINGLES if name not in NEUTRAL)
    declared = {*NEUTRAL, *gaps.NO_CASE_CAN_HOLD, *gaps.MEETS_NOTHING}.union(*gaps.CANNOT_MEET)
    assert declared <= CONSTRUCTS.keys()


@pytest.mark.parametrize("option", [["--spec", "1.0"], ["--profile", "search"]])
def test_the_options_of_the_memory_audit_are_refused(option):
    done = in_process("audit", "--cypher", *option)
    assert done.returncode == 2
    assert f"{option[0]} is for the memory suite" in done.stderr


def test_ids_are_unique_and_enough_faults_are_not_confined_copies():
    assert len(BY_ID) == len(FAULTS) + len(independent.FAULTS) + len(VARIATIONS)
    copies = ("together/", "inside/", "beside/", "size/")
    assert len({fault.summary for fault in FAULTS if not fault.id.startswith(copies)}) >= 300


def test_faults_are_an_engine_for_any_command(tmp_path):
    kit = write_kit(tmp_path, DISTINCT, reads("RETURN 1 < 1 AS v", "v", "false"), SCANNED)
    words = ["cypher", "--no-config", "--lanes", "1", "--kit", str(kit), "--engine"]
    both = f"{ENGINES}:projection/distinct-ignored+operator/less-or-equal"
    in_process(*words, both, "--json", str(tmp_path / "out.json"))
    cases = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))["cases"]
    assert [case["outcome"] for case in cases] == ["wrong_result", "wrong_result", "pass"]
    done = in_process(*words, f"{ENGINES}:projection/distinct-ignore")
    assert done.returncode == 2
    assert "Did you mean projection/distinct-ignored?" in done.stderr


@pytest.mark.slow
def test_no_witness_rests_on_an_open_choice():
    for fault in FAULTS:
        if not fault.id.startswith(("together/", "inside/", "beside/")):
            legal, wrong = answer(fault, [BY_ID["legal/other-ids"]]), answer(fault, [fault])
            assert difference(legal, wrong, is_ordered(fault)), fault.id


@pytest.mark.slow
def test_the_short_cuts_find_just_what_whole_cases_find():
    catalogue = load_catalogue(shipped=SHIPPED, main=False)
    cases = catalogue.load(catalogue.listings[::97])
    faults = [*FAULTS[::61], BY_ID["index/stale-new-node"], BY_ID["match/loop-missed"]]
    part, caught = Part(cases, Survey(faults)), 0
    for fault in faults:
        engine = FaultyEngine([fault])
        verdicts = {case.id: judge(case, perform(engine, case.actions), ()) for case in cases}
        failed = {id_ for id_, verdict in verdicts.items() if verdict.outcome is not Outcome.PASS}
        assert {failure.case for failure in part.failures(fault)} == failed, fault.id
        caught += bool(failed)
    assert caught >= 5


@pytest.mark.slow
def test_the_manual_has_the_figures_of_the_whole_audit(tmp_path):
    need_cypher_kit()
    done = run_shell(blocks(PAGE, "sh")[0], tmp_path)
    assert done.returncode == 0, done.stdout
    printed = [line.split() for line in done.stdout.splitlines()]
    for line in blocks(PAGE, "text")[0].splitlines():
        assert line.split() in printed, done.stdout
