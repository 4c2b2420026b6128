"""Plays a scenario of `durable` without its kills, to tell a fault of durability from any other."""

from graphtck.memory.connect import Connection
from graphtck.memory.failures import Unsupported
from graphtck.memory.interfaces.adapter import InterfaceAdapter
from graphtck.memory.judge import Judge
from graphtck.memory.kills.script import lives_of
from graphtck.memory.kills.tool import Kills
from graphtck.memory.parts import DURABLE
from graphtck.memory.registry import Scenario
from graphtck.memory.subject import Subject


class Rehearser(Judge):
    """Judges every other scenario as usual."""

    can_kill = True

    def __init__(
        self, connection: Connection, timeout_seconds: float, spec: str, graph: object = None
    ) -> None:
        super().__init__(
            connection.adapter,
            timeout_seconds=timeout_seconds,
            spec=spec,
            traits=connection.traits,
            graph=graph,
            target=connection.target,
        )
        adapter = connection.adapter
        self._interface = adapter if isinstance(adapter, InterfaceAdapter) else None
        self.script: list[str] = []
        """For an interface, the last rehearsal's calls with the kills between them."""

    def _kills(self, memory: Subject) -> Kills:
        interface = self._interface
        return Kills(lambda: len(interface.transcript.lines if interface else memory.calls))

    async def _play(self, scenario: Scenario, memory: Subject) -> Exception | None:
        if not scenario.kills:
            return await super()._play(scenario, memory)
        kills = self._tools[DURABLE] = self._kills(memory)
        ending = await super()._play(scenario, memory)
        reads = [call for call in memory.calls if call.method.is_read]
        if ending is None and reads and all(call.result is None for call in reads):
            # Each read is a cross-check, and the store has none of them.
            return Unsupported(reads[0].method.name)
        if self._interface and ending is None:
            cleaner = Subject(self._adapter, self._timeout_seconds)
            self.script = await lives_of(self._interface, kills.fallen, cleaner)
        return ending
