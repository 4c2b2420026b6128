"""The audit of the profiles, on stores that have only their methods."""

import asyncio
import json
import runpy
from fnmatch import fnmatchcase

import pytest

from graphtck.contract.store_traits import TRAIT_NAMES
from graphtck.memory.audit.bench import Bench
from graphtck.memory.audit.catchers import Catchers, InProfile, load_catchers
from graphtck.memory.audit.faults import FAULTS
from graphtck.memory.audit.harmless import HARMLESS
from graphtck.memory.audit.probe import Probe
from graphtck.memory.audit.profiles import Depth, ProfileAuditor
from graphtck.memory.audit.run import Auditor
from graphtck.memory.audit.settings import AUDITED, settings_of
from graphtck.memory.audit.variant import Catalogue
from graphtck.memory.connect import connect
from graphtck.memory.registry import load_scenarios
from tests.support.scenarios import VARIANTS, scenario_of
from tests.support.tools import ROOT, in_process

SETTINGS = {
    s.name: s for profile in AUDITED if profile != "concurrent" for s in settings_of(profile)
}


@pytest.fixture
async def store():
    async with connect() as connected:
        yield connected


def variant(methods, change):
    catalogue = Catalogue("test")
    catalogue.add("a variant", methods, change)
    return catalogue.variants[0]


async def findings(store, profile, clauses, faults=(), legal=(), *, known=None, depth=Depth.QUICK):
    """By the names of the settings, for a suite that has only a scenario of each clause."""
    suite = [scenario_of(clause) for clause in clauses]
    auditor = ProfileAuditor(Auditor(store, suite, known or Catchers()), suite, depth)
    audit = await auditor.audit(profile, faults, legal)
    return {setting.name: found for setting, found in audit.settings.items()}


async def test_a_setting_has_only_the_methods_of_its_profile(store):
    only_search = SETTINGS["search+clear_session/all"].around(store)
    await only_search.add_message("tck-a", "user", "walrus")
    await only_search.clear_session("tck-b")

    assert [hit.timestamp.year for hit in await only_search.search_messages("walrus")] == [1970]
    with pytest.raises(NotImplementedError):
        await only_search.get_conversation("tck-a")


def test_every_trait_is_audited_alone():
    alone = {name for s in SETTINGS.values() if not s.has_all_traits for name in s.declared}

    assert alone == set(TRAIT_NAMES)


TRIMS = VARIANTS["echoed/add_message-content-is-trimmed"]


async def test_a_fault_that_only_another_read_catches_is_missed(store):
    found = await findings(store, "search", ["SPEC-2.1.10", "SPEC-2.3.7"], [TRIMS])

    assert all(list(each.missed) == [TRIMS.id] for each in found.values())
    assert found["search"].missed[TRIMS.id].startswith("search_messages differs")


async def test_a_trait_hides_only_the_faults_in_what_it_takes_away(store):
    fault = VARIANTS["fields/get_conversation-makes-up-each-TCKMessage-id"]

    found = await findings(store, "sessions", ["SPEC-2.2.1"], [fault])

    hidden = [name for name, each in found.items() if each.hidden]
    assert hidden == ["sessions/message_ids", "sessions/all"]
    assert all(fault.id in found[name].caught for name in found.keys() - hidden)


async def test_a_fault_that_breaks_only_a_should_costs_no_profile(store):
    fault = VARIANTS["input/add_relationship-accepts-an-unknown-id"]

    found = await findings(store, "graph", ["SPEC-5.8.4", "SPEC-3.7.2"], [fault])

    assert all(each.hidden == [fault.id] for each in found.values())


@pytest.mark.parametrize("depth", list(Depth))
async def test_only_a_full_audit_doubts_that_a_fault_cannot_show(store, depth):
    known = Catchers(profiles={"sessions": {TRIMS.id: InProfile(hidden_in=["sessions/roles"])}})

    found = await findings(store, "sessions", ["SPEC-2.1.10"], [TRIMS], known=known, depth=depth)

    hidden = [name for name, each in found.items() if not each.caught]
    assert hidden == ([] if depth is Depth.FULL else ["sessions/roles", "sessions/all"])


@pytest.mark.parametrize(("depth", "settings"), [*zip(Depth, (1, 7, 7), strict=True)])
async def test_a_variation_that_loses_the_profile_is_a_false_alarm(store, depth, settings):
    found = await findings(store, "sessions", ["SPEC-2.1.10"], legal=[TRIMS], depth=depth)

    alarms = [case.clause for each in found.values() for case in each.legal.get(TRIMS.id, ())]
    assert alarms == ["SPEC-2.1.10"] * settings


@pytest.mark.parametrize("name", ["sessions", "search/all", "graph", "graph/all", "traces"])
async def test_the_probe_takes_no_id_or_time_for_a_difference(store, name):
    async def asks_twice(call):
        await call()
        return await call()

    reads = "get_conversation search_messages get_related_entities list_traces"
    sources = [scenario_of(f"SPEC-{clause}") for clause in ("2.6.4", "3.7.1", "4.4.1")]

    assert not await Probe(Bench(store)).evidence(
        variant(reads, asks_twice), SETTINGS[name], sources
    )


async def passes_on(call):
    return await call()


async def waits(call):
    await asyncio.sleep(0)
    return await call()


async def refuses(call):
    raise ValueError("refused")


async def answers_alone(call):
    return call.past("add_message")[-1].result if call.earlier else await call()


async def sends_a_float(call):
    return await call(metadata=json.loads(json.dumps(call["metadata"]), parse_int=float))


async def changes_the_reply_in_place(call):
    reply = await call()
    reply.metadata.clear()
    return reply


@pytest.mark.parametrize(
    ("change", "in_turn", "overlapping"),
    [
        (passes_on, False, False),
        (waits, False, True),
        (refuses, True, True),
        (answers_alone, True, True),
        (sends_a_float, True, None),
        (changes_the_reply_in_place, True, None),
    ],
)
async def test_a_tape_shows_whether_a_variant_changes_anything(store, change, in_turn, overlapping):
    bench, changed = Bench(store), variant("add_message", change)

    assert await bench.disturbs(changed, scenario_of("SPEC-2.1.5")) == in_turn
    assert overlapping in (None, await bench.disturbs(changed, scenario_of("SPEC-5.6.2")))


@pytest.mark.parametrize(
    ("fault", "profile", "settings"),
    [
        ("partial/system-messages-are-answered-and-dropped", "sessions", "*/message_ids"),
        ("partial/system-messages-are-answered-and-dropped", "search", "*/message_ids"),
        ("partial/metadata-loses-the-keys-that-the-store-uses-itself", "sessions", "*/message_ids"),
        ("partial/metadata-loses-the-keys-that-the-store-uses-itself", "search", "*/message_ids"),
        ("partial/session-ids-are-trimmed", "sessions", "*/message_ids"),
        ("partial/session-ids-are-trimmed", "search", "*/message_ids"),
        ("isolation/get_conversation-matches-session_id-by-prefix", "sessions", "*"),
        ("isolation/search_messages-matches-session_id-as-a-LIKE-pattern", "search", "*"),
        ("partial/messages-of-one-millisecond-swap", "sessions", "*"),
        ("partial/a-name-s-second-type-is-answered-and-dropped", "graph", "*/entity_ids"),
        ("partial/a-dangling-edge-gives-an-unknown-entity-neighbours", "graph", "*"),
        ("partial/a-session-saved-as-one-value-loses-overlapping-appends", "concurrent", "se*"),
        ("partial/a-graph-saved-as-one-file-loses-overlapping-entities", "concurrent", "graph*"),
        ("races/a-message-is-indexed-after-its-clearing", "concurrent", "whole"),
    ],
)
def test_a_fault_of_a_real_store_s_kind_loses_its_profile(tmp_path, fault, profile, settings):
    file = tmp_path / "audit.json"

    done = in_process("audit", "--profile", profile, "--only", fault, "--json", str(file))

    assert done.returncode == 0, done.stdout
    assert "1 of the 1 faults that can show lose the profile" in done.stdout
    found = json.loads(file.read_text(encoding="utf-8"))["profiles"][profile]
    named = [each for name, each in found.items() if fnmatchcase(name, settings)]
    assert named
    assert all(each["faults"].get(fault) for each in named)


def test_a_spec_without_profiles_refuses_the_option():
    done = in_process("audit", "--spec", "1.1", "--profile", "search")

    assert done.returncode == 2
    assert "Spec 1.1 has no profiles" in done.stderr


def test_each_harmless_fault_exists_and_says_why():
    for faults, settings, why in HARMLESS:
        assert any(fnmatchcase(fault.id, faults) for fault in FAULTS), faults
        assert any(fnmatchcase(name, settings) for name in SETTINGS), settings
        assert why


def test_the_record_names_only_what_exists():
    scenarios = {scenario.id for scenario in load_scenarios()}
    recorded = load_catchers().profiles

    assert recorded.keys() == set(AUDITED)
    for rows in recorded.values():
        for fault, row in rows.items():
            assert fault in VARIANTS, "run scripts/record_catchers.py"
            assert set(row.catchers) <= scenarios, fault
            assert set(row.hidden_in) <= SETTINGS.keys(), fault


def test_repeats_name_each_result_that_differs():
    differences = runpy.run_path(str(ROOT / "scripts/repeat.py"))["differences"]
    earned = {"profile concurrent": "earned", "SCN-B-001": "pass"}

    assert differences([earned, earned]) == []
    assert differences([earned, earned | {"profile concurrent": "failed"}, earned]) == [
        "profile concurrent: earned in 2; failed in 1"
    ]
