"""Implementations of the Agents SDK's `Session`, as its users might write them."""

import asyncio
import json
import os
import time
from collections import defaultdict

ROWS = defaultdict(list)


class Correct:
    def __init__(self, session_id):
        self.session_id = session_id

    @property
    def rows(self):
        return ROWS[self.session_id]

    async def get_items(self, limit=None):
        await asyncio.sleep(0)
        rows = self.rows if limit is None else self.rows[max(len(self.rows) - limit, 0) :]
        return [json.loads(row) for row in rows]

    async def add_items(self, items):
        await asyncio.sleep(0)
        self.rows.extend(map(json.dumps, items))

    async def pop_item(self):
        await asyncio.sleep(0)
        return json.loads(self.rows.pop()) if self.rows else None

    async def clear_session(self):
        self.rows.clear()


class Private(Correct):
    """Correct too: each object has a history of its own."""

    rows = None

    def __init__(self, session_id):
        self.session_id, self.rows = session_id, []


class HoldsAConnection(Correct):
    """Correct too, on a server that takes a hundred connections."""

    held = 0

    def __enter__(self):
        if HoldsAConnection.held == 100:
            raise ConnectionError("too many clients")
        HoldsAConnection.held += 1

    def __exit__(self, *_):
        HoldsAConnection.held -= 1


class PrivateWithAFile(Private):
    def __init__(self, session_id):
        super().__init__(session_id)
        self.file = os.open(os.devnull, os.O_RDONLY)

    def close(self):
        os.close(self.file)


class ClosesItsPool(Correct):
    pool = ROWS

    @property
    def rows(self):
        return self.pool[self.session_id]

    def close(self):
        ClosesItsPool.pool = None


class NeverErased(Correct):
    """As after a run that was killed."""

    async def clear_session(self):
        pass


class CannotClearTheOther(Correct):
    async def clear_session(self):
        if self.session_id.endswith("-other"):
            raise OSError("the row is locked")
        await super().clear_session()


class RefusesCapitals(Correct):
    @property
    def rows(self):
        if self.session_id != self.session_id.lower():
            raise ValueError("no capitals")
        return super().rows


class TakesIdsAsText(Correct):
    """Correct too, like a session whose id is kept in a column of text."""

    def __init__(self, session_id):
        self.session_id = str(session_id)


class NoIdMeansAll(Correct):
    async def get_items(self, limit=None):
        keys = [self.session_id] if self.session_id else list(ROWS)
        return [json.loads(row) for key in keys for row in ROWS[key]]

    async def clear_session(self):
        (self.rows if self.session_id else ROWS).clear()


class TrimsIds(Correct):
    def __init__(self, session_id):
        self.session_id = session_id.strip()


class ReadsByPrefix(Correct):
    async def get_items(self, limit=None):
        rows = [row for key in ROWS if key.startswith(self.session_id) for row in ROWS[key]]
        return [json.loads(row) for row in rows[-(limit or 0) :]]


class DropsSystem(Correct):
    async def add_items(self, items):
        await super().add_items([item for item in items if item.get("role") != "system"])


class DropsUnknownFields(Correct):
    async def add_items(self, items):
        await super().add_items([{k: i[k] for k in i if k != "provider_data"} for i in items])


class SwapsWithinAMillisecond(Correct):
    async def add_items(self, items):
        now = time.time_ns() // 1_000_000
        rows = sorted((now, json.dumps(item)) for item in items)
        self.rows.extend(row for _, row in rows)


class KeepsTheOldest(Correct):
    async def get_items(self, limit=None):
        return (await super().get_items())[:limit]


class KeepsAThousand(Correct):
    async def add_items(self, items):
        await super().add_items(items)
        del self.rows[:-1000]


class PopsEveryEqual(Correct):
    async def pop_item(self):
        item = await super().pop_item()
        self.rows[:] = [row for row in self.rows if json.loads(row) != item]
        return item


class CannotPop(Correct):
    async def pop_item(self):
        raise NotImplementedError


class PopsTwice(Correct):
    async def pop_item(self):
        newest = await self.get_items(1)
        await super().pop_item()
        return newest[0] if newest else None


class SavedAsOneValue(Correct):
    async def add_items(self, items):
        rows = [*self.rows, *map(json.dumps, items)]
        await asyncio.sleep(0.001)
        self.rows[:] = rows


class LocksOnlyItself(SavedAsOneValue):
    def __init__(self, session_id):
        self.session_id, self.lock = session_id, asyncio.Lock()

    async def add_items(self, items):
        async with self.lock:
            await super().add_items(items)

    async def pop_item(self):
        async with self.lock:
            return await super().pop_item()

    async def clear_session(self):
        async with self.lock:
            await super().clear_session()


def broken(session_id):
    raise OSError("no such database")


def something_else(session_id):
    return [session_id]
