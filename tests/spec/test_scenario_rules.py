"""What the scenarios call, as recorded on the built-in subject, obeys the rules of the tiers."""

from collections import Counter
from contextlib import suppress

import pytest

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import METHODS
from graphtck.memory.audit.needs import Without
from graphtck.memory.cross_checks import SecondLooks, going_on
from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.registry import load_scenarios
from graphtck.memory.subject import Subject
from graphtck.service.builtin import create
from tests.support.docs import blocks


class Forgetful(ForwardingAdapter):
    """Answers each write properly, and each read from an empty store."""

    def __init__(self, store, empty):
        self.store, self.empty = store, empty

    async def forward(self, method, arguments):
        return await method.call(self.empty if method.is_read else self.store, arguments)


async def calls_of(function, adapter):
    memory = Subject(adapter)
    await memory.clear_all_data()
    await function(memory)
    return memory.calls


@pytest.fixture(scope="module")
def recorded(recordings):
    return {scenario: recording.calls for scenario, recording in recordings.items()}


def beyond(calls, *tiers):
    return {call.method.name for call in calls if call.method.tier not in tiers}


def test_bronze_needs_three_more_methods_for_twelve_schema_scenarios_only(recorded):
    extra = {s.id: beyond(calls, "bronze") for s, calls in recorded.items() if s.tier == "bronze"}

    assert [id_ for id_ in extra if extra[id_]] == [f"SCN-B-{n:03}" for n in range(15, 27)]
    assert set().union(*extra.values()) == {"add_entity", "add_preference", "add_fact"}


def test_silver_uses_a_gold_method_for_traversal_only(recorded):
    for scenario, calls in recorded.items():
        if scenario.tier == "silver":
            allowed = {"add_relationship"} if scenario.clause.id.startswith("SPEC-3.7.") else set()
            assert beyond(calls, "bronze", "silver") <= allowed, scenario.id


def test_session_ids_pass_the_wipe_guard(recorded):
    # A hosted conversation's session id is the store's own.
    own = [calls for scenario, calls in recorded.items() if scenario.tier != "platinum"]
    named = [c for calls in own for c in calls if c.method.name != "clear_session"]
    used = {call.arguments.get("session_id") for call in named}

    # The empty id is only ever a read's filter.
    assert not [c for c in named if c.arguments.get("session_id") == "" and not c.method.is_read]
    assert [id_ for id_ in used - {None, ""} if not id_.startswith("tck-")] == []


def test_only_capacity_scenarios_pass_a_limit_that_may_be_refused(recorded):
    for scenario, calls in recorded.items():
        if not scenario.area.endswith("capacity"):
            assert all((call.arguments.get("limit") or 0) <= 100 for call in calls), scenario.id


def test_no_scenario_crowds_an_index_with_one_text(recorded):
    """Hundreds of equal vectors trap an approximate index, which a correct store may have."""
    for scenario, calls in recorded.items():
        keys = ("content", "task", "preference", "name")
        writes = [call.arguments for call in calls if not call.method.is_read]
        texts = Counter(str(given[key]) for given in writes for key in keys if key in given)
        assert max(texts.values(), default=0) <= 128, scenario.id


def test_version_1_1_makes_at_most_five_times_the_calls_of_1_0(recorded):
    made = Counter()
    for scenario, calls in recorded.items():
        made[scenario.since] += 1 + len(calls)  # The judge empties the store first.

    assert made["1.0"] + made["1.1"] <= 5 * made["1.0"]


async def test_no_scenario_that_reads_passes_a_store_that_returns_nothing(recorded, store):
    empty = create()
    await empty.setup()
    passed = []
    for scenario, calls in recorded.items():
        is_long = scenario.area.endswith("capacity") or len(calls) > 1_000
        reads_records = scenario.needs != {"cypher_query"}
        if not is_long and reads_records and any(call.method.is_read for call in calls):
            try:
                await calls_of(scenario.function(), Forgetful(store, empty))
            except ScenarioFailure:
                continue
            passed.append(scenario)
    await empty.teardown()

    assert [scenario.id for scenario in passed if scenario.clause.level != "MAY"] == []


async def test_no_scenario_without_its_cross_checks_passes_a_store_that_returns_nothing(store):
    passed = []
    async with create() as empty:
        for scenario in load_scenarios():
            if (
                scenario.cross_checks
                and scenario.needs_only_a_store
                and not scenario.area.endswith("capacity")
            ):
                partial = Without(Forgetful(store, empty), scenario.cross_checks)
                with suppress(ScenarioFailure), going_on(SecondLooks(scenario.cross_checks)):
                    await calls_of(scenario.function(), partial)
                    passed.append(scenario)

    reading = [s.clause.id for s in passed if any(METHODS[name].is_read for name in s.needs)]
    # Without add_relationship, no store can show a neighbour.
    assert reading == ["SPEC-3.7.2"]


async def test_the_example_of_the_manual_passes(store):
    (example,) = blocks("docs/writing-scenarios.md", "python")
    namespace = {}
    exec(example, namespace)

    calls = await calls_of(namespace["TestEqualMessages"]().test_twins_are_spared, store)

    assert "delete_message" in {call.method.name for call in calls}
