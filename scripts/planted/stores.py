"""The built-in store with faults of the memory audit, on the scenarios up to Gold."""

from collections.abc import Iterable, Sequence
from functools import cache

from graphtck.memory.audit.bench import Bench
from graphtck.memory.audit.faults import FAULTS
from graphtck.memory.causes import causes_of
from graphtck.memory.choosing import choose
from graphtck.memory.connect import BUILTIN, load_adapter
from graphtck.memory.judge import Judge, unrun
from graphtck.memory.versions import NEWEST
from graphtck.results.report import Case, Cause
from graphtck.support.runner import Runner
from planted.shelf import Shelf

# Those of a thousand records cost more than all the others, in a store that wraps a fault.
_LEFT_OUT = ("test_capacity", "test_profile_capacity")


class Stores:
    at_once = 3

    def __init__(self, shelf: Shelf, runner: Runner) -> None:
        self._shelf, self._runner = shelf, runner
        self._faults = {fault.id: fault for fault in FAULTS if fault.sequential}
        self._scenarios = {
            each.id: each
            for each in choose(NEWEST, "gold", None, graph=False)
            if each.test_id.partition("::")[0].rpartition(".")[2] not in _LEFT_OUT
        }
        self._store = load_adapter(BUILTIN)
        runner.run(self._store.setup())
        self._bench = Bench(self._store)
        self.alone = cache(self._alone)

    def kinds(self) -> dict[str, list[str]]:
        return {"store": list(self._faults)}

    def _alone(self, name: str) -> set[str]:
        """The scenarios that the fault fails alone."""
        run = self._runner.run
        return set(self._shelf.get(name, lambda: run(self._run([name], run(self._touched(name))))))

    def causes(self, names: Sequence[str]) -> list[Cause]:
        """Only the scenarios that one of the faults fails alone are run again."""
        ids = sorted(set().union(*map(self.alone, names)))
        failed = self._shelf.get("+".join(names), lambda: self._runner.run(self._run(names, ids)))
        cases = [unrun(each) for each in self._scenarios.values()]
        for case in cases:
            case.outcome = "pass"
        return causes_of([failed.get(case.id, case) for case in cases])

    async def _touched(self, name: str) -> list[str]:
        fault = self._faults[name]
        # A tape does not show an object that is shared with the caller.
        return [
            each.id
            for each in self._scenarios.values()
            if not fault.methods.isdisjoint({*each.methods, "clear_all_data"})
            and (fault.area == "shared" or await self._bench.disturbs(fault, each))
        ]

    async def _run(self, names: Sequence[str], ids: Iterable[str]) -> dict[str, Case]:
        failed = {}
        for scenario in map(self._scenarios.__getitem__, ids):
            store = self._store
            await store.clear_all_data()
            for name in names:
                store = self._faults[name].around(store)
            if (case := await Judge(store).run(scenario)).missed:
                failed[case.id] = case
        return failed
