"""`cypher_query`: whose turn it is, and how much of a workspace may be copied for it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from typing import Any
from weakref import WeakValueDictionary

from graphtck.contract.models import TCKCypherResult
from graphtck.errors import InvalidInputError
from graphtck.service import limits
from graphtck.service.methods.base import Part
from graphtck.service.records import Kind, Record

MAX_QUERY_CHARACTERS = 100_000
MAX_RECORDS = 200_000
MAX_RECORD_CHARACTERS = 200_000_000
_AT_ONCE = 2
_THREADS = ThreadPoolExecutor(_AT_ONCE, "graphtck-cypher")
_TURNS: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()


class Query(Part):
    async def cypher_query(
        self, cypher: str, params: dict[str, Any] | None = None
    ) -> TCKCypherResult:
        """Run on the reference engine, over a copy of this workspace's records."""
        from graphtck.service import cypher as engine  # Most services never need to load it.

        query = limits.text("cypher", cypher, MAX_QUERY_CHARACTERS)
        given = limits.optional(limits.json_object, "params", params) or {}
        loop = asyncio.get_running_loop()
        # A workspace runs one at a time, so that it cannot take every turn.
        async with (
            _TURNS.setdefault((loop, self.store, self._space.name), asyncio.Semaphore()),
            _TURNS.setdefault(loop, asyncio.Semaphore(_AT_ONCE)),
        ):
            records = await self._all_records()
            return await loop.run_in_executor(_THREADS, engine.run, records, query, given)

    async def _all_records(self) -> list[Record]:
        found, characters = [], 0
        async with aclosing(self._space.records(list(Kind))) as records:
            async for record in records:
                found.append(record)
                for value in vars(record).values():
                    characters += len(str(value)) if isinstance(value, str | dict | list) else 0
                if len(found) > MAX_RECORDS or characters > MAX_RECORD_CHARACTERS:
                    raise InvalidInputError(
                        "cypher",
                        f"cannot run in a workspace of more than {MAX_RECORDS:,} records or "
                        f"{MAX_RECORD_CHARACTERS:,} characters",
                    )
        return found
