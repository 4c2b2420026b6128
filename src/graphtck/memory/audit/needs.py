"""Finds out by running a scenario which methods it calls, and which it can do without."""

from collections.abc import Collection
from typing import Any

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import Method
from graphtck.memory.connect import connect
from graphtck.memory.cross_checks import SecondLooks, going_on
from graphtck.memory.failures import Unsupported
from graphtck.memory.registry import Scenario
from graphtck.memory.subject import Subject


class Without(ForwardingAdapter):
    """A store that lacks some methods."""

    def __init__(self, store: object, lacking: Collection[str]) -> None:
        self._store, self._lacking = store, lacking

    async def forward(self, method: Method, arguments: dict[str, Any]) -> Any:
        if method.name in self._lacking:
            raise NotImplementedError
        return await method.call(self._store, arguments)


async def methods_called(scenario: Scenario, store: object, *others: object) -> set[str]:
    """Run the scenario on the emptied store. `clear_all_data`, which all need, is left out."""
    memory = Subject(store)
    await memory.clear_all_data()
    await scenario.function()(memory, *others)
    return memory.called - {"clear_all_data"}


async def propose_needs(scenario: Scenario) -> tuple[list[str], list[str]]:
    """The scenario's needs and its cross-checks, as they show on the built-in store."""
    needs, cross_checks = [], []
    async with connect() as store:
        for method in sorted(await methods_called(scenario, store)):
            try:
                with going_on(SecondLooks([method])):
                    await methods_called(scenario, Without(store, [method]))
            except Unsupported:
                needs.append(method)
            else:
                cross_checks.append(method)
    return needs, cross_checks
