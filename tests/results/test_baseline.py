"""The baseline gate, and what an update keeps."""

import re
import tomllib
from pathlib import Path

import pytest

from graphtck.errors import UsageError
from graphtck.results.jsonfile import load_report
from tests.results.samples import FIXTURES, as_windows_saves, conclude, hostile_report, report

FILE = Path("baseline.toml")
GATE = ("--baseline", FILE)
UPDATE = (*GATE, "--update-baseline")
KNOWN = {"a": "pass", "b": "wrong_result", "c": "missing"}
WRITTEN = """\
# Our known gaps.
format = 1
suite = "cypher"

[cases]
# Waits for the new planner.
b = { class = "wrong_result", reason = "Our own words" }  # and a remark
c = { class = "missing", reason = "auto: it is missing" }
"""


@pytest.fixture(autouse=True)
def baseline(folder):
    FILE.write_text(WRITTEN)


def entries():
    return tomllib.loads(FILE.read_text(encoding="utf-8-sig"))["cases"]


def test_known_failures_pass_the_gate_quietly(capsys):
    assert conclude(KNOWN, *GATE) == 0
    printed = capsys.readouterr().out
    assert "The gate holds" in printed
    assert "wrong_result" not in printed


@pytest.mark.parametrize(
    ("outcomes", "said"),
    [
        (KNOWN | {"a": "wrong_error"}, "REGRESSION a"),
        (KNOWN | {"a": "missing"}, "REGRESSION a"),
        (KNOWN | {"new": "setup"}, "REGRESSION new"),
        (KNOWN | {"b": "pass"}, "b passes now"),
        (KNOWN | {"b": "excluded"}, "b is excluded now"),
        ({"a": "pass", "bb": "pass", "c": "missing"}, "(baseline.toml:7). Did you mean bb?"),
    ],
)
def test_the_gate_fails_until_the_baseline_is_updated(outcomes, said, capsys):
    assert conclude(outcomes, *GATE) == 1
    assert said in capsys.readouterr().out
    assert FILE.read_text() == WRITTEN
    assert conclude(outcomes, *UPDATE) == 0
    assert conclude(outcomes, *GATE) == 0


def test_a_class_change_is_reported_and_fails_nothing(capsys):
    assert conclude(KNOWN | {"c": "panic"}, *GATE) == 0
    assert "c: missing -> panic" in capsys.readouterr().out


def test_an_update_keeps_what_people_wrote():
    conclude({"a": "setup", "b": "timeout", "c": "panic"}, *UPDATE)

    assert entries() == {
        "a": {"class": "setup", "reason": "auto: it is setup"},
        "b": {"class": "timeout", "reason": "Our own words"},
        "c": {"class": "panic", "reason": "auto: it is panic"},
    }
    assert re.findall("#.*", FILE.read_text()) == re.findall("#.*", WRITTEN)


def test_an_update_with_nothing_new_changes_no_byte():
    conclude(KNOWN | {"c": {"outcome": "missing", "message": "worded anew"}}, *UPDATE)
    assert FILE.read_text() == WRITTEN


@pytest.mark.parametrize(
    "text",
    [
        '[cases.b]\nclass = "wrong_result"\nreason = "r"\n[cases.c]\nclass = "fail"\nreason = "r"',
        '[cases]\nc = { class = "fail", reason = "r" }\n[cases.b]\nclass = "panic"\nreason = "r"',
        'cases.b = { class = "panic", reason = "r" }\ncases.c = { class = "setup", reason = "r" }',
        'cases = { b = { class = "panic", reason = "r" }, c = { class = "setup", reason = "r" } }',
        '[cases]\nb.class = "panic"\nb.reason = "r"\nc.class = "setup"\nc.reason = "r"',
    ],
)
def test_any_toml_spelling_can_be_updated(text):
    FILE.write_text(text)
    outcomes = dict.fromkeys(["a", "a.2", "a 3"], "setup") | {"b": "wrong_result", "c": "pass"}
    assert conclude(outcomes, *UPDATE) == 0
    assert entries().keys() == {"a", "a.2", "a 3", "b"}
    assert entries()["b"] == {"class": "wrong_result", "reason": "r"}


@pytest.mark.parametrize("text", ["", "# Ours.", "format = 1", "[cases]", "cases = {}"])
def test_a_baseline_without_entries_gets_them(text):
    FILE.write_text(text)
    assert conclude(KNOWN, *UPDATE) == 0
    assert entries().keys() == {"b", "c"}


def test_a_new_baseline_is_laid_out_as_the_released_one():
    FILE.unlink()
    conclude(load_report(FIXTURES / "project/memory.json"), *UPDATE)
    assert FILE.read_bytes() == (FIXTURES / "project/memory-baseline.toml").read_bytes()


def test_an_update_keeps_the_byte_order_mark_and_line_ends():
    FILE.write_bytes(as_windows_saves(WRITTEN))
    conclude(KNOWN | {"d": "setup"}, *UPDATE)
    added = '"d" = { class = "setup", reason = "auto: it is setup" }\n'
    assert FILE.read_bytes() == as_windows_saves(WRITTEN + added)


@pytest.mark.parametrize("words", [GATE, UPDATE])
@pytest.mark.parametrize("others", [{"b": "not_run"}, {"b": "excluded", "c": "not_run"}])
def test_a_partial_run_leaves_alone_what_it_did_not_run(words, others):
    assert conclude({"a": "pass"} | others, *words) == 0
    assert FILE.read_text() == WRITTEN


@pytest.mark.parametrize("words", [GATE, UPDATE])
def test_a_case_that_exists_outside_the_report_keeps_its_entry(words):
    assert conclude({"a": "pass", "c": "missing"}, *words, other_ids=["b"]) == 0
    assert FILE.read_text() == WRITTEN


def test_a_partial_run_updates_what_it_ran():
    conclude({"a": "not_run", "b": "not_run", "c": "pass"}, *UPDATE)
    assert entries().keys() == {"b"}


def test_a_stopped_run_updates_nothing():
    stopped = report({"a": "panic", "b": "pass", "c": "not_run"}, stopped="The server died.")
    assert conclude(stopped, *UPDATE) == 1
    assert FILE.read_text() == WRITTEN


def test_a_stopped_run_never_claims_that_the_gate_holds():
    stopped = report({"a": "pass", "b": "not_run"}, stopped="The server died.")
    assert conclude(stopped, *GATE, "--markdown", "r.md") == 1
    assert "gate holds" not in Path("r.md").read_text()


def test_entries_of_a_part_that_was_not_asked_for_stay():
    conclude(KNOWN | {"x": {"outcome": "panic", "part": "supplement"}}, *UPDATE)
    assert conclude(KNOWN, *UPDATE) == 0
    assert "x" in entries()
    assert conclude(KNOWN | {"y": {"outcome": "pass", "part": "supplement"}}, *GATE) == 1


def test_a_new_baseline_holds_any_message():
    FILE.unlink()
    result = hostile_report()
    result.cases[0].id = 'odd "id" \\ é'
    assert conclude(result, *UPDATE) == 0
    assert entries().keys() == {'odd "id" \\ é'}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"cypher"', '"memory"', ":3: this baseline is for the 'memory' suite"),
        ("format = 1", "format = 2", ":2: this is format 2"),
        ("[cases]", "[case]", ":5: unknown key 'case'. Did you mean cases?"),
        ('reason = "auto', 'reasn = "auto', ":8: unknown key 'reasn'. Did you mean reason?"),
        ('"missing"', '"mising"', ":8: 'mising' is not a class of an entry. Did you mean missing?"),
        ('"Our own words"', '" "', ":7: give 'b' a reason"),
        (', reason = "Our own words"', "", ":7: b lacks the key 'reason'"),
        ('"Our own words"', "3", ":7: reason must be text"),
        ("c = {", "b = {", ":8: not valid TOML"),
        ("[cases]", "<<<<<<< HEAD", ":5: not valid TOML"),
    ],
)
def test_a_mistake_names_its_line_and_loses_nothing(old, new, said):
    content = as_windows_saves(WRITTEN.replace(old, new))
    FILE.write_bytes(content)
    with pytest.raises(UsageError, match=re.escape(f"baseline.toml{said}")):
        conclude(KNOWN, *UPDATE)
    assert FILE.read_bytes() == content


def test_a_missing_baseline_is_not_an_empty_one():
    with pytest.raises(UsageError, match="--update-baseline creates it"):
        conclude({"a": "pass"}, "--baseline", "typo.toml")


def test_a_format_1_baseline_still_opens():
    result = load_report(FIXTURES / "report-format-1.json")
    assert conclude(result, "--baseline", FIXTURES / "baseline-format-1.toml") == 0


def test_an_unchecked_error_type_leaves_an_entry_until_an_update():
    assert conclude({"b": "wrong_error", "c": "wrong_result"}, *UPDATE) == 0
    untyped = {"outcome": "pass", "unchecked": ["error_type"]}
    assert conclude({"b": untyped, "c": "wrong_result"}, *GATE) == 0
    assert conclude({"b": untyped, "c": untyped}, *GATE) == 1
    assert conclude({"b": untyped | {"unchecked": ["phase"]}, "c": "wrong_result"}, *GATE) == 1
    assert conclude({"b": untyped, "c": "wrong_result"}, *UPDATE) == 0
    assert list(entries()) == ["c"]
