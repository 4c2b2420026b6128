import re
from dataclasses import replace

import pytest

from graphtck.contract.methods import CORE
from graphtck.memory import claims
from graphtck.memory.judge import unrun
from graphtck.memory.registry import load_scenarios
from graphtck.memory.rules import Rule
from graphtck.memory.summary import build_report
from graphtck.memory.tiers import earned, first_needed_by, holds
from graphtck.results.report import Case
from tests.support.tools import ROOT


def results(**changes):
    """B0-1, S0-1 and G0-9 at 1.0; B2, S2, ten Gold MUSTs M0-9 and ten SHOULDs H0-9 at 1.1."""
    rows = [(f"{t[0].upper()}{n}", t, "1.0", "MUST") for t in ("bronze", "silver") for n in (0, 1)]
    rows += [(f"G{n}", "gold", "1.0", "MUST") for n in range(10)]
    rows += [("B2", "bronze", "1.1", "MUST"), ("S2", "silver", "1.1", "MUST")]
    rows += [(f"M{n}", "gold", "1.1", "MUST") for n in range(10)]
    rows += [(f"H{n}", "gold", "1.1", "SHOULD") for n in range(10)]
    rows += [("N0", None, "1.1", "MUST")]
    cases = []
    for id_, tier, since, level in rows:
        outcome, _, cause = changes.get(id_, "pass").partition(" ")
        cases.append(
            Case(id=id_, tier=tier, since=since, level=level, outcome=outcome, cause=cause)
        )
    return cases


def each(prefix, count, outcome):
    return {f"{prefix}{n}": outcome for n in range(count)}


@pytest.mark.parametrize(
    ("changes", "at_1_0", "at_1_1"),
    [
        ({}, "gold", "gold"),
        ({"N0": "fail"}, "gold", "gold"),
        ({"B0": "fail"}, None, None),
        ({"B0": "not_run"}, None, None),
        ({"B0": "unsupported add_fact"}, None, None),
        ({"B2": "fail"}, "gold", None),
        ({"S0": "fail"}, "bronze", "bronze"),
        ({"S2": "not_run"}, "gold", "bronze"),
        ({"S0": "unsupported start_trace"}, "bronze", "bronze"),
        ({"S0": "unsupported add_relationship"}, "gold", "gold"),
        (each("G", 2, "fail"), "gold", "silver"),
        (each("G", 3, "fail"), "silver", "silver"),
        (each("G", 2, "unsupported get_similar_traces"), "gold", "gold"),
        (each("G", 3, "unsupported get_similar_traces"), "silver", "silver"),
        (each("G", 3, "not_run"), "silver", "silver"),
        ({"M0": "fail"}, "gold", "silver"),
        ({"M0": "not_run"}, "gold", "silver"),
        (each("H", 6, "fail"), "gold", "gold"),
        (each("H", 7, "fail"), "gold", "silver"),
    ],
)
def test_earned(changes, at_1_0, at_1_1):
    cases = results(**changes)
    assert (earned(cases, "1.0"), earned(cases, "1.1")) == (at_1_0, at_1_1)


def test_no_cases_earn_nothing():
    assert earned([], "1.0") is None


def report_without(*methods):
    """The report on a correct store that lacks these methods."""

    def case(scenario):
        lacking = [method for method in methods if method in scenario.methods]
        result = {"outcome": "unsupported", "cause": lacking[0]} if lacking else {"outcome": "pass"}
        return unrun(scenario).model_copy(update={} if scenario.part else result)

    return build_report(object(), "1.1", [case(s) for s in load_scenarios()], {})


@pytest.mark.parametrize(
    ("method", "tier"),
    [
        ("merge_duplicate_entities", "Gold"),
        ("get_similar_traces", "Gold"),
        ("add_relationship", "Silver"),
    ],
)
def test_the_verdict_names_a_method_that_the_tier_was_earned_without(method, tier):
    sentence = rf"{tier} at spec 1\.\d \([^)]*; earned without {method}\)\."

    assert re.fullmatch(f"{sentence} {sentence}", report_without(method).verdict)


@pytest.mark.parametrize("lacking", [(), ("start_trace",), ("add_message",)])
def test_the_verdict_names_no_method_that_its_tier_does_not_use(lacking):
    assert "without" not in report_without(*lacking).verdict


def test_the_report_says_from_which_tier_a_missing_method_is_needed():
    report = report_without("add_fact", "list_traces", "add_relationship")

    (section,) = (section for section in report.sections if section.key == "unsupported")
    assert {method: tier for method, tier, _ in section.rows} == {
        "add_fact": "Bronze",
        "list_traces": "Silver",
        "add_relationship": "Gold",
    }
    assert report.tier is None


def test_the_manual_lists_what_each_tier_needs():
    page = (ROOT / "docs/stores/tiers.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\w+) \|(.*)", page.partition("\n## ")[0], re.MULTILINE)

    listed = {name: tier.lower() for tier, row in rows for name in re.findall(r"`(\w+)`", row)}
    assert listed == first_needed_by("1.1")
    assert listed.keys() == CORE.keys()
    assert report_without("get_similar_traces").verdict in page


def test_a_new_rule_is_one_more_row(monkeypatch):
    lenient = replace(claims.claims_at("1.1")["silver"], since="1.1", rule=Rule(percent=1))
    monkeypatch.setattr(claims, "CLAIMS", (*claims.CLAIMS, lenient))

    assert holds(results(S1="fail"), "silver", "1.1")
    assert not holds(results(S1="fail"), "silver", "1.0")
    assert not holds(results(B0="fail"), "silver", "1.1")
