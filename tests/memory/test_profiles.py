"""When results earn a profile, and what profiles and traits do to a tier."""

import re

import pytest

from graphtck.contract.methods import CORE
from graphtck.contract.store_traits import StoreTraits
from graphtck.memory.claims import JOBS, jobs_of
from graphtck.memory.parts import INTERFACES, TRAITS
from graphtck.memory.profiles import profiles_of, standings
from graphtck.memory.registry import load_scenarios
from graphtck.memory.versions import SPEC_VERSIONS
from graphtck.results.report import Case
from tests.memory.partial_stores import predicted
from tests.support.tools import ROOT

PLAIN = [job for job in JOBS if job not in INTERFACES]
DATA = [name for name, method in CORE.items() if method.touches_data]
FAIL, NOT_RUN = {"outcome": "fail"}, {"outcome": "not_run"}


def own(profile, level="MUST"):
    return [
        s
        for s in load_scenarios()
        if s.tier and profile in profiles_of(s, "1.2") and s.clause.level == level
    ]


def all_but(job):
    return set(DATA) - JOBS[job].methods - {"clear_all_data"}


def status(name, *cases):
    """Of a profile, given these fields of cases that belong to it."""
    made = [
        Case(**{"id": str(n), "level": "MUST", "outcome": "pass", "profiles": [name]} | fields)
        for n, fields in enumerate(cases)
    ]
    return standings(made, "1.2")[name].status


def test_a_correct_store_earns_gold_and_every_job():
    report = predicted()
    assert report.tiers == dict.fromkeys(SPEC_VERSIONS, "gold")
    assert {report.profiles[name] for name in (*PLAIN, "concurrent")} == {"earned"}
    assert report.verdict.startswith("Gold at spec 1.2 (")
    assert "Gold at spec 1.0 (178 of 178 passed). Profiles earned: sessions, " in report.verdict


@pytest.mark.parametrize("job", PLAIN)
def test_a_store_with_one_job_earns_that_profile_and_no_tier(job):
    report = predicted(lacking=all_but(job))
    assert {name: report.profiles[name] for name in PLAIN} == {
        name: "earned" if name == job else "unsupported" for name in PLAIN
    }
    assert set(report.tiers.values()) == {None}
    assert all(jobs == [job] for jobs in report.profiles_on.values())
    assert report.verdict.startswith(f"Profiles earned: {job}")
    assert report.verdict.endswith("No tier at spec 1.0, 1.1 or 1.2.")


@pytest.mark.parametrize(
    ("job", "method"), [(j, m) for j in PLAIN for m in sorted(JOBS[j].methods)]
)
def test_a_job_needs_each_of_its_methods_and_says_which_it_lacks(job, method):
    report = predicted(lacking=[method])
    assert report.profiles[job] == "unsupported"
    assert report.profile_details[job].lacking == [method]
    assert report.profile_details[job].why.startswith(f"The store lacks {method}.")
    assert not any(job in jobs for jobs in report.profiles_on.values())


@pytest.mark.parametrize("profile", ["concurrent", "durable"])
@pytest.mark.parametrize("job", PLAIN)
def test_a_run_of_one_profile_claims_it_on_no_job_that_the_store_lacks(profile, job):
    others = {
        s.id: NOT_RUN | {"unchecked": []}
        for s in load_scenarios()
        if profile not in profiles_of(s, "1.2")
    }
    assert job in predicted(lacking=all_but(job), changes=others).profiles_on[profile]
    for method in sorted(JOBS[job].methods):
        report = predicted(lacking=[method], changes=others)
        assert job not in report.profiles_on[profile], method


def test_the_manual_lists_what_each_profile_needs():
    page = (ROOT / "docs/stores/tiers.md").read_text(encoding="utf-8")
    for job in PLAIN:
        (row,) = re.findall(rf"^\| `{job}` \|(.*?)\|", page, re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", row)) == JOBS[job].methods
    traits = StoreTraits(message_ids=False, timestamps=False)
    unkilled = {s.id: NOT_RUN for s in load_scenarios() if s.kills}
    assert predicted(lacking=all_but("sessions"), traits=traits, changes=unkilled).verdict in page


def test_methods_that_no_scenario_reached_are_named_too():
    why = predicted(lacking=all_but("sessions")).profile_details["graph"].why
    assert all(method in why for method in JOBS["graph"].methods)


@pytest.mark.parametrize("profile", [*PLAIN, "concurrent"])
def test_one_must_that_fails_or_does_not_run_costs_the_profile(profile):
    for scenario in (own(profile)[0], own(profile)[-1]):
        for change, expected in ((FAIL, "failed"), (NOT_RUN, "not_run")):
            report = predicted(changes={scenario.id: change})
            assert report.profiles[profile] == expected
            assert report.profile_details[profile].obstacles == [scenario.id]
            assert scenario.id in report.profile_details[profile].why


def test_a_fault_costs_only_the_profiles_that_it_is_about():
    report = predicted(changes={own("traces")[0].id: FAIL})
    assert [name for name, found in report.profiles.items() if found == "failed"] == ["traces"]


def test_a_race_in_one_job_costs_concurrent_and_not_the_job():
    scenario = own("concurrent")[0]
    report = predicted(changes={scenario.id: FAIL})
    assert report.profiles["concurrent"] == "failed"
    assert {report.profiles[job] for job in jobs_of(scenario)} == {"earned"}


@pytest.mark.parametrize(
    ("profile", "through", "expected"),
    [
        ("concurrent", "list_sessions", "failed"),
        ("durable", "get_conversation", "failed"),
        ("durable", "list_sessions", "earned"),
    ],
)
def test_which_second_looks_count_on_each_job(profile, through, expected):
    scenario = next(s for s in load_scenarios() if profile in profiles_of(s, "1.2") and jobs_of(s))
    report = predicted(changes={scenario.id: FAIL | {"second_looks": [through]}})
    assert report.profiles[profile] == expected
    assert scenario.id in report.profile_details[profile].why


@pytest.mark.parametrize(
    "scenario",
    [s for s in load_scenarios() if s.overlaps and s.tier and s.clause.level == "MUST"],
    ids=lambda scenario: scenario.id,
)
def test_every_race_that_a_store_has_the_methods_for_costs_concurrent(scenario):
    lacking = all_but("traces") - scenario.needs
    report = predicted(lacking=lacking, changes={scenario.id: FAIL})
    assert report.profile_details["concurrent"].obstacles == [scenario.id]
    assert report.profiles["concurrent"] == "failed"


UNSUPPORTED = {"outcome": "unsupported"}
LOOKED = {"outcome": "fail", "second_looks": ["list_sessions"]}
TRAIT = {"part": TRAITS}


@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        ([], "not_run"),
        ([{}, FAIL | {"level": "SHOULD"}], "earned"),
        ([{}, FAIL | {"level": "MAY"}], "failed"),
        ([{"level": "SHOULD"}], "unsupported"),
        ([{}, FAIL, NOT_RUN], "failed"),
        ([{}, {"unchecked": ["list_sessions"]}], "earned"),
        ([{}, {"unchecked": ["clear_session"]}], "unsupported"),
        ([{}, LOOKED], "earned"),
        ([{}, LOOKED | {"second_looks": ["list_sessions", "get_conversation"]}], "failed"),
        ([{}, LOOKED | {"unchecked": ["clear_session"]}], "unsupported"),
        ([{}, UNSUPPORTED | {"cause": "metadata"}], "earned"),
        ([{}, UNSUPPORTED | {"cause": "clear_all_data"}], "unsupported"),
        ([UNSUPPORTED | {"cause": "roles"}], "unsupported"),
        ([TRAIT], "not_run"),
        ([{}, TRAIT | FAIL], "failed"),
        ([{}, TRAIT | LOOKED], "failed"),
        ([{}, TRAIT | NOT_RUN], "not_run"),
    ],
)
def test_the_rule_of_a_job(cases, expected):
    assert status("sessions", *cases) == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, "earned"),
        (UNSUPPORTED | {"cause": "clear_session"}, "unsupported"),
        (UNSUPPORTED | {"cause": "clear_session", "inherent": True}, "earned"),
        (UNSUPPORTED | {"cause": "an_optional_feature"}, "earned"),
        (UNSUPPORTED | {"cause": "timestamps"}, "earned"),
        (LOOKED, "failed"),
    ],
)
def test_an_interface_s_profile_bears_only_the_limits_that_its_adapter_knows(fields, expected):
    part = {"part": INTERFACES[0]}
    assert status(INTERFACES[0], part, part | fields) == expected


@pytest.mark.parametrize("method", DATA)
def test_gold_at_1_2_needs_every_method(method):
    if method == "clear_all_data":
        changes = {s.id: UNSUPPORTED | {"cause": method} for s in load_scenarios()}
        assert predicted(changes=changes).tier is None
    else:
        assert predicted(lacking=[method]).tier != "gold"


def test_a_store_keeps_the_gold_that_it_had_without_a_method():
    tiers = predicted(lacking=["get_similar_traces"]).tiers
    assert tiers == {"1.0": "gold", "1.1": "gold", "1.2": "silver"}


def test_what_silver_excuses_still_costs_gold_at_1_2():
    scenario = next(s for s in load_scenarios() if s.tier == "silver")
    report = predicted(changes={scenario.id: UNSUPPORTED | {"cause": "add_relationship"}})
    assert (report.tiers["1.1"], report.tier) == ("gold", "silver")
    assert scenario.id in report.sections[0].text


@pytest.mark.parametrize(
    ("tier", "left"), [("bronze", None), ("silver", "bronze"), ("gold", "silver")]
)
def test_a_pass_with_an_unchecked_look_counts_for_no_tier(tier, left):
    scenario = next(s for s in load_scenarios() if s.tier == tier)
    report = predicted(changes={scenario.id: {"unchecked": ["list_sessions"]}})
    assert report.tier == left
    assert {report.profiles[job] for job in PLAIN} == {"earned"}


def test_a_read_that_is_broken_is_not_called_unsupported():
    first, second = own("sessions")[:2]
    report = predicted(changes={first.id: FAIL, second.id: {"unchecked": ["list_sessions"]}})

    assert report.verdict.startswith("No tier at spec 1.2 (")
    assert "1 failed, 1 unchecked)" in report.verdict
    assert [section.rows for section in report.sections if section.key == "unsupported"] == [[]]


def test_a_failed_second_look_costs_the_tier():
    report = predicted(changes={own("sessions")[0].id: LOOKED})
    assert (report.tier, report.profiles["sessions"]) == (None, "earned")


@pytest.mark.parametrize(
    "traits", [StoreTraits(threshold=False), StoreTraits(id_alphabet="[a-z0-9-]")], ids=str
)
def test_a_trait_costs_every_tier_even_if_every_scenario_passes(traits):
    passing = {scenario.id: {"outcome": "pass"} for scenario in load_scenarios()}
    report = predicted(traits=traits, changes=passing, tier="bronze")

    assert set(report.tiers.values()) == {None}
    assert all(words in report.verdict for words in traits.words().values())
    assert "trait" in report.gate.unearned[0]


def test_a_subject_that_cannot_be_killed_lacks_no_method():
    unkilled = {s.id: {"outcome": "unsupported"} for s in load_scenarios() if s.kills}
    report = predicted(changes=unkilled)
    assert report.profiles["durable"] == "unsupported"
    assert [section.rows for section in report.sections if section.key == "unsupported"] == [[]]


def test_durable_is_not_earned_by_the_kills_before_the_server_got_out_of_reach():
    lost = {"outcome": "unsupported", "message": "Out of reach."}
    later = [s.id for s in load_scenarios() if s.kills][1:]
    report = predicted(changes=dict.fromkeys(later, lost))
    assert report.profiles["durable"] == "unsupported"
    assert report.profile_details["durable"].why == "Out of reach."
