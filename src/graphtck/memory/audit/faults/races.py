"""Races: each fault shows only if another call falls into a short window of its own."""

import asyncio
import time
from copy import deepcopy
from typing import Any
from uuid import uuid4

from graphtck.memory.audit.records import WRITES, echo
from graphtck.memory.audit.variant import Catalogue, Intercepted

_UNDONE = (
    ("a session is saved as one value", "add_message", "add_message"),
    ("a message brings back what was cleared", "add_message", "clear_session"),
    ("a message brings back what was deleted", "add_message", "delete_message"),
    ("a deletion writes back the rest of its session", "delete_message", "add_message"),
    ("a deletion brings back what was cleared", "delete_message", "clear_session"),
    ("the entities are saved as one value", "add_entity", "add_entity"),
    ("an entity's edges are saved as one value", "add_relationship", "add_relationship"),
    ("a repeated entity writes back its edges", "add_entity", "add_relationship"),
    ("a merge drops the source's newest edge", "merge_duplicate_entities", "add_relationship"),
    ("a category is saved as one value", "add_preference", "add_preference"),
    ("a session's traces are saved as one value", "start_trace", "start_trace"),
    ("a step erases a completion", "add_step", "complete_trace"),
    ("a tool call erases a completion", "record_tool_call", "complete_trace"),
    ("a completion erases a tool call", "complete_trace", "record_tool_call"),
    ("a tool call erases a step", "record_tool_call", "add_step"),
)
_CACHED = (
    "get_conversation",
    "search_messages",
    "list_sessions",
    "get_entity_by_name",
    "get_related_entities",
    "search_preferences",
    "get_trace_with_steps",
    "list_traces",
    "get_tool_stats",
)


async def _unsaved(call: Intercepted) -> Any:
    """The reply of a write that is about to be overwritten."""
    match call.method.name:
        case "clear_session":
            return None
        case "delete_message":
            return True
        case "complete_trace":
            trace = await call.store.get_trace_with_steps(call["trace_id"])
            return trace and trace.model_copy(update=call.args | {"completed_at": trace.started_at})
    return echo(call)


class Races:
    """The faults, with windows of `seconds`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.fault = fault = Catalogue("races", sequential=False)
        for description, slow, undone in _UNDONE:
            self._writes_back(description, slow, undone)
        for read in _CACHED:
            fault.add(f"{read} caches what a write has outdated", [read, *WRITES], self._late_fill)
        for read in ("get_conversation", "get_entity_by_name", "get_trace_with_steps"):
            description = f"the cache of {read} is emptied before the write"
            fault.add(description, [read, *WRITES], self._early_eviction)
        searched = "add_message search_messages"
        fault.add("the search index is late", searched, self._late_index)
        fault.add(
            "a message is indexed after its clearing", f"{searched} clear_session", self._ghost
        )
        read = "get_conversation"
        fault.add(
            "a message gets its place before it shows", f"add_message {read}", self._overtaken
        )
        fault.add("a session is cleared in two steps", "clear_session", self._half_cleared)
        fault.add("a deletion checks, and then deletes", "delete_message", self._deleted_twice)
        fault.add("an entity is looked for, and then created", "add_entity", self._created_twice)
        fault.add("steps are counted, and then numbered", "add_step", self._numbered_twice)
        fault.add("an outcome is stored before its success", "complete_trace", self._half_complete)

    async def _window(self) -> None:
        await asyncio.sleep(self._seconds)

    def _writes_back(self, description: str, slow: str, undone: str) -> None:
        """`slow` reads, and then writes back what it read, which undoes a call in between."""

        async def change(call: Intercepted) -> Any:
            if call.method.name == undone and call.state.get("open"):
                return await _unsaved(call)
            if call.method.name != slow:
                return await call()
            call.state["open"] = call.state.get("open", 0) + 1
            try:
                await self._window()
                return await call()
            finally:
                call.state["open"] -= 1

        self.fault.add(description, [slow, undone], change)

    async def _late_fill(self, call: Intercepted) -> Any:
        if not call.method.is_read:
            reply = await call()
            call.state.clear()
            return reply
        if (key := repr(call.args)) not in call.state:
            fetched = await call()
            await self._window()
            call.state[key] = fetched
        return deepcopy(call.state[key])

    async def _early_eviction(self, call: Intercepted) -> Any:
        if not call.method.is_read:
            call.state.clear()
            await self._window()
            return await call()
        if (key := repr(call.args)) not in call.state:
            call.state[key] = await call()
        return deepcopy(call.state[key])

    async def _late_index(self, call: Intercepted) -> Any:
        now, reply = time.monotonic(), await call()
        if call.method.is_read:
            return [hit for hit in reply if call.state.get(hit.id, 0) <= now]
        call.state[reply.id] = time.monotonic() + self._seconds
        return reply

    async def _ghost(self, call: Intercepted) -> Any:
        index = call.state.setdefault(call["session_id"], {"cleared": 0, "ghosts": []})
        if call.method.name == "clear_session":
            index.update(cleared=index["cleared"] + 1, ghosts=[])
            return await call()
        reply = await call()
        if call.method.is_read:
            return reply + deepcopy(index["ghosts"])
        cleared = index["cleared"]
        await self._window()
        index["ghosts"] += [reply] * (index["cleared"] != cleared)
        return reply

    async def _overtaken(self, call: Intercepted) -> Any:
        """As with a serial column, whose number is drawn before the commit."""
        reply = await call()
        if call.method.is_read:
            reply.messages = [message for message in reply.messages if message.id not in call.state]
        elif not call.state:
            call.state[reply.id] = "uncommitted"
            await self._window()
            call.state.clear()
        return reply

    async def _half_cleared(self, call: Intercepted) -> Any:
        for message in (await call.store.get_conversation(call["session_id"])).messages[:1]:
            await call.store.delete_message(message.id)
            await self._window()
        return await call()

    async def _deleted_twice(self, call: Intercepted) -> Any:
        was_there = call["message_id"] not in call.state
        await self._window()
        call.state[call["message_id"]] = deleted = await call() or call.state.get(
            call["message_id"]
        )
        return bool(deleted and was_there)

    async def _created_twice(self, call: Intercepted) -> Any:
        key = call["name"], call["entity_type"]
        if key in call.state:
            return await call()
        await self._window()
        is_twin, call.state[key] = key in call.state, True
        entity = await call()
        return entity.model_copy(update={"id": uuid4()}) if is_twin else entity

    async def _numbered_twice(self, call: Intercepted) -> Any:
        counted = len(call.past("add_step", trace_id=call["trace_id"]))
        await self._window()
        return (await call()).model_copy(update={"step_number": counted + 1})

    async def _half_complete(self, call: Intercepted) -> Any:
        await call(success=None)
        await self._window()
        return await call()


fault = Races(0.001).fault
