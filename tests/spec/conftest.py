import asyncio
from dataclasses import dataclass
from datetime import datetime

import pytest

from graphtck.memory.connect import connect
from graphtck.memory.registry import load_scenarios
from graphtck.memory.scenarios import expect
from graphtck.memory.subject import Subject


@dataclass
class Recording:
    time: datetime
    calls: list
    called: set


@pytest.fixture(scope="package")
def recordings():
    """What each scenario that needs only a store calls on the built-in one, and is told."""

    async def record(scenario, store):
        await store.clear_all_data()
        memory, time = Subject(store), expect.now()
        await scenario.function()(memory)
        return Recording(time, memory.calls, memory.called)

    async def record_all():
        async with connect() as store:
            return {s: await record(s, store) for s in load_scenarios() if s.needs_only_a_store}

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(record_all())


@pytest.fixture
async def store():
    async with connect() as adapter:
        yield adapter
