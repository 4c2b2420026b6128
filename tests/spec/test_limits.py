"""A store that has the limits of section 5.7 earns Gold."""

import pytest

from graphtck.contract.methods import CORE
from graphtck.contract.traits import Effect
from graphtck.memory.audit.variant import Catalogue
from graphtck.memory.judge import Judge
from graphtck.memory.limits import SIZE_LIMITS, is_oversized
from graphtck.memory.registry import load_scenarios
from tests.support.scenarios import VARIANTS, is_core, scenario_of

SCENARIOS = [scenario for scenario in load_scenarios() if is_core(scenario)]
ALL_AT_ONCE = VARIANTS["legal/every-limit-of-section-5-7-at-once"]


@pytest.mark.parametrize(
    ("name", "at_the_limit", "past_it"),
    [
        ("limit", 100, 101),
        ("depth", 3, 4),
        ("session_id", "🎉" * 100, "x" * 101),
        ("content", "🎉" * 10_000, "x" * 10_001),
        ("query", "x" * 2_500, "x" * 2_501),
        ("metadata", {"a": ["x" * 2_500]}, {"a": ["x" * 2_501]}),
        ("metadata", {"a": [0] * 98}, {"a": [0] * 99}),
        ("result", {"a": [[{"b": [1]}]]}, {"a": [[{"b": [[]]}]]}),
    ],
    ids=["limit", "depth", "id", "content", "text", "inner text", "values", "levels"],
)
def test_where_each_limit_lies(name, at_the_limit, past_it):
    assert not is_oversized({name: at_the_limit})
    assert is_oversized({name: past_it})


async def test_the_variation_refuses_the_129th_record_of_the_store(store):
    limited = ALL_AT_ONCE.around(store)
    for number in range(128):
        await limited.add_message(f"tck-{number}", "user", "hello")

    with pytest.raises(ValueError, match="is not welcome"):
        await limited.add_message("tck-0", "user", "hello")


async def unpassed(variant, store, scenarios):
    judge = Judge(variant.around(store))
    cases = [await judge.run(scenario) for scenario in scenarios]
    return {case.id: case.message for case in cases if case.outcome != "pass"}


async def test_a_store_with_every_limit_passes_the_scenarios_of_tool_calls_and_nesting(store):
    scenarios = map(scenario_of, ("SPEC-5.7.7", "SPEC-2.1.12", "SPEC-4.3.2", "SPEC-5.2.1"))

    assert await unpassed(ALL_AT_ONCE, store, scenarios) == {}


@pytest.mark.slow
async def test_a_store_with_every_limit_passes_every_scenario(store):
    assert await unpassed(ALL_AT_ONCE, store, SCENARIOS) == {}


def size(limit):
    return CORE, lambda call: any(SIZE_LIMITS[limit](*pair) for pair in call.args.items())


def records(method):
    return [method], lambda call: len(call.past(method)) >= 128


def distinct(method, key):
    return [method], lambda call: len({c[key] for c in (*call.past(method), call)}) > 128


SINGLE_LIMITS = {
    **{limit: size(limit) for limit in SIZE_LIMITS},
    **{m.name: records(m.name) for m in CORE.values() if m.effect is Effect.ADDS},
    "add_entity": records("add_entity"),
    "sessions": distinct("add_message", "session_id"),
    "tools": distinct("record_tool_call", "tool_name"),
}


@pytest.mark.slow
@pytest.mark.parametrize("limit", SINGLE_LIMITS)
async def test_a_store_with_one_limit_passes_where_scenarios_press_on_it(store, recordings, limit):
    methods, is_past = SINGLE_LIMITS[limit]
    catalogue = Catalogue("legal")

    @catalogue(limit, methods)
    async def refuse(call):
        if is_past(call):
            raise ValueError(limit)
        return await call()

    def presses(calls):
        if limit in SIZE_LIMITS:
            return any(SIZE_LIMITS[limit](*pair) for c in calls for pair in c.arguments.items())
        return sum(call.method.name in methods for call in calls) > 128

    pressing = [scenario for scenario in SCENARIOS if presses(recordings[scenario].calls)]
    assert await unpassed(catalogue.variants[0], store, pressing) == {}
