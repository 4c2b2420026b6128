"""What the registry declares of each scenario is what it does."""

import ast
import inspect

import pytest

from graphtck.contract.methods import METHODS
from graphtck.memory.audit.needs import Without, methods_called
from graphtck.memory.cross_checks import SecondLooks, cross_check, going_on
from graphtck.memory.failures import ScenarioFailure, Unsupported
from graphtck.memory.registry import load_scenarios
from tests.support.scenarios import COUNTS, VARIANTS, scenario_of

ALWAYS = {"clear_all_data"}


def only_what_it_needs(scenario, store):
    return Without(store, METHODS.keys() - scenario.needs - ALWAYS)


def test_a_scenario_calls_the_methods_that_it_declares(recordings):
    for scenario, recording in recordings.items():
        assert scenario.methods == recording.called - ALWAYS, (
            f"correct {scenario.id} in the registry"
        )
        assert scenario.needs.isdisjoint(scenario.cross_checks), scenario.id


def test_a_graph_scenario_names_the_methods_that_it_declares():
    """These need a Neo4j to run, so their source is read, with the helpers of its module."""

    def named(function, functions):
        for node in ast.walk(functions[function]):
            match node:
                case ast.Attribute(value=ast.Name(id="memory"), attr=method):
                    yield method
                case ast.Name(id=helper) if helper in functions:
                    yield from named(helper, functions)

    for scenario in (s for s in load_scenarios() if s.part == "graph"):
        function = scenario.function()
        nodes = ast.walk(ast.parse(inspect.getsource(inspect.getmodule(function))))
        functions = {node.name: node for node in nodes if isinstance(node, ast.AsyncFunctionDef)}

        assert scenario.needs == set(named(function.__name__, functions)) - ALWAYS, scenario.id


async def test_a_scenario_passes_a_store_that_has_only_what_it_needs(store):
    for scenario in (s for s in load_scenarios() if s.cross_checks and s.needs_only_a_store):
        # A store that refuses records ends the long scenarios early.
        limited = VARIANTS["legal/every-limit-of-section-5-7-at-once"].around(store)
        subject = limited if scenario.clause.id in COUNTS else store

        with going_on(SecondLooks(scenario.cross_checks)):
            called = await methods_called(scenario, only_what_it_needs(scenario, subject))

        assert scenario.needs <= called, scenario.id


def test_the_scenarios_of_add_message_need_only_one_read():
    own = [s for s in load_scenarios() if s.clause.id.startswith("SPEC-2.1.")]

    assert {s.needs - {"add_message"} for s in own} == {
        frozenset({"get_conversation"}),
        frozenset({"search_messages"}),
    }


async def test_a_cross_check_is_binding_unless_it_is_left_out(store):
    scenario = scenario_of("SPEC-2.1.6")
    partial = only_what_it_needs(scenario, store)

    with going_on(SecondLooks(scenario.cross_checks)) as looks:
        await methods_called(scenario, partial)
    with pytest.raises(Unsupported, match="list_sessions"):
        await methods_called(scenario, partial)

    assert looks.unchecked == ["list_sessions", "search_messages"]


@pytest.mark.parametrize("error", [Unsupported("add_message"), ScenarioFailure("wrong")])
def test_going_on_hides_neither_a_failure_nor_the_lack_of_a_need(error):
    with pytest.raises(type(error)), going_on(SecondLooks(["search_messages"])), cross_check():
        raise error


def test_server_defaults_are_declared_where_a_clause_gives_one_that_the_scenario_uses(recordings):
    def leaves_a_default(call):
        parameters = call.method.signature.parameters.values()
        return any(p.default is not None and p.name not in call.arguments for p in parameters)

    for scenario, recording in recordings.items():
        if scenario.server_defaults:
            assert any(map(leaves_a_default, recording.calls)), scenario.id
        else:
            assert "default" not in scenario.clause.text, f"declare it for {scenario.id}"
