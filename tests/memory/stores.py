"""The built-in subject, changed in one way each."""

import asyncio
import os
from pathlib import Path

from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.service.builtin import create


class Correct(ForwardingAdapter):
    def __init__(self):
        self.store = create()

    async def forward(self, method, arguments):
        return await method.call(self.store, arguments)


class WithoutGold(Correct):
    async def forward(self, method, arguments):
        if method.tier == "gold":
            raise NotImplementedError
        return await super().forward(method, arguments)


class KeepsDeleted(Correct):
    async def delete_message(self, message_id):
        return True


class LosesSteps(Correct):
    async def get_trace_with_steps(self, trace_id):
        trace = await self.store.get_trace_with_steps(trace_id)
        return trace and trace.model_copy(update={"steps": []})


class SearchesEverySession(Correct):
    async def search_messages(self, query, *, session_id=None, **options):
        return await self.store.search_messages(query, **options)


class ListsFiftySessions(Correct):
    async def list_sessions(self, *, limit=50):
        return await self.store.list_sessions(limit=limit)


class Dies(Correct):
    async def delete_message(self, message_id):
        print("out of cheese", flush=True)
        os._exit(3)


class Hangs(Correct):
    async def delete_message(self, message_id):
        if signal := os.environ.get("HANGING_FILE"):
            Path(signal).touch()
        await asyncio.Event().wait()
