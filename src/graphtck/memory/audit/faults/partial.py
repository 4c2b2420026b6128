"""Faults of the stores that frameworks bundle, which have only the methods of a profile or two.

Each write answers as if all were well.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from graphtck.contract import TCKConversation
from graphtck.memory.audit.faults.echoed import stored_as
from graphtck.memory.audit.records import BY_SESSION, Stored, echo
from graphtck.memory.audit.variant import Catalogue, Intercepted

fault = Catalogue("partial")
race = Catalogue("partial", sequential=False, variants=fault.variants)

_OWN_KEYS = ("id", "role", "data", "hash")


@fault("system messages are answered and dropped", "add_message")
async def _drops_a_role(call: Intercepted) -> Any:
    return echo(call) if call["role"] == "system" else await call()


fault.add(
    "metadata loses the keys that the store uses itself",
    "add_message",
    stored_as(
        Stored("add_message", "metadata"),
        lambda metadata: {key: value for key, value in metadata.items() if key not in _OWN_KEYS},
    ),
)


def _keyed_by(description: str, key: Callable[[str], str]) -> None:
    @fault(description, BY_SESSION)
    async def change(call: Intercepted) -> Any:
        given = call["session_id"]
        if not isinstance(given, str):
            return await call()
        reply = await call(session_id=key(given))
        for record in reply if isinstance(reply, list) else [reply]:
            if hasattr(record, "session_id"):
                record.session_id = given
        return reply


_keyed_by("session ids are trimmed", str.strip)
_keyed_by("session ids are cut to 255 characters", lambda id_: id_[:255])


@fault("messages of one millisecond swap", "get_conversation")
async def _ties_swap(call: Intercepted) -> Any:
    conversation: TCKConversation = await call()
    # Every 16th write falls into the tick of the one before it, whatever the machine's speed.
    ticks = {w.result.id: n - (n % 16 == 15) for n, w in enumerate(call.past("add_message"))}
    conversation.messages = sorted(conversation.messages, key=lambda m: -ticks[m.id])[::-1]
    return conversation


@fault("a name's second type is answered and dropped", "add_entity")
async def _drops_a_second_type(call: Intercepted) -> Any:
    for first in call.past("add_entity", name=call["name"])[:1]:
        if first["entity_type"] != call["entity_type"]:
            given = {"type": call["entity_type"], "description": call["description"]}
            return first.result.model_copy(update=given)
    return await call()


@fault(
    "a dangling edge gives an unknown entity neighbours", "add_relationship get_related_entities"
)
async def _keeps_dangling_edges(call: Intercepted) -> Any:
    known = {write.result.id: write.result for write in call.past("add_entity")}
    if call.method.name == "add_relationship":
        return (
            await call() if {call["source_id"], call["target_id"]} <= known.keys() else echo(call)
        )
    if call["entity_id"] in known:
        return await call()
    edges = [{write["source_id"], write["target_id"]} for write in call.past("add_relationship")]
    return [entity for id_, entity in known.items() if {id_, call["entity_id"]} in edges]


@fault("only the newest 1000 sessions are kept", "get_conversation")
async def _evicts_sessions(call: Intercepted) -> Any:
    conversation = await call()
    sessions = list(dict.fromkeys(write["session_id"] for write in call.past("add_message")))
    if call["session_id"] in sessions[:-1000]:
        conversation.messages = []
    return conversation


@fault("cleared messages use up the limit of a search", "search_messages")
async def _cleared_messages_count(call: Intercepted) -> Any:
    cleared = {write["session_id"] for write in call.past("clear_session")}
    taken = sum(write["session_id"] in cleared for write in call.past("add_message"))
    return (await call())[: max(call["limit"] - taken, 0)]


@race("a session saved as one value loses overlapping appends", "add_message")
async def _saves_the_whole_session(call: Intercepted) -> Any:
    loaded = {m.id for m in (await call.store.get_conversation(call["session_id"])).messages}
    await asyncio.sleep(0)
    for message in (await call.store.get_conversation(call["session_id"])).messages:
        if message.id not in loaded:
            await call.store.delete_message(message.id)
    return await call()


@race("a graph saved as one file loses overlapping entities", "add_entity")
async def _saves_the_whole_graph(call: Intercepted) -> Any:
    loaded = call.state.get("version", 0)
    await asyncio.sleep(0)
    is_stale = call.state.get("version", 0) != loaded
    call.state["version"] = call.state.get("version", 0) + 1
    return echo(call) if is_stale else await call()
