"""Checks of workspaces that hold for any store."""

import asyncio
import itertools
import json
import re
from datetime import UTC, datetime
from uuid import UUID, uuid5

import pytest

from graphtck.bridge import BridgeError
from graphtck.bridge.callers import KeyScope
from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Effect
from graphtck.errors import GraphTCKError, UnknownIdError
from graphtck.service import keys
from tests.service import imports
from tests.service.helpers import found, say

ODD_NAMES = ["Ada", "ada", "a'b\"c`) --;", "../%2F {x}: $name", "Message", "~" * 200]
_UUID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TIME = re.compile(r"datetime\.datetime\([^()]*(\([^()]*\))?\)|cursor='[^']*'")

OWN = b"".join(imports.RELEASED.read_bytes().splitlines(keepends=True)[1:-1]).decode()
"""The lines of a workspace with every kind of record."""
FOREIGN = _UUID.sub(lambda id_: str(uuid5(UUID(id_[0]), "foreign")), OWN)
"""The same names, sessions, tools and words, under other ids."""

# A value for each parameter of the contract that is no id. Each matches what the neighbours hold.
VALUES = {
    "session_id": "trip",
    "role": "user",
    "content": "window",
    "metadata": {"k": 1},
    "query": "window tea engine Ada",
    "limit": 2,
    "threshold": 0.0,
    "depth": 3,
    "name": "Countess",
    "entity_type": "PERSON",
    "description": "new",
    "canonical_name": "Ada",
    "category": "drink",
    "preference": "green tea",
    "context": "at noon",
    "subject": "Ada",
    "predicate": "likes",
    "obj": "tea",
    "relationship_type": "KNOWS",
    "properties": {"k": 1},
    "task": "plan a trip",
    "thought": "t",
    "action": "a",
    "observation": "o",
    "tool_name": "lookup",
    "arguments": {},
    "result": "1",
    "status": "error",
    "error": "e",
    "duration_ms": 7,
    "outcome": "new",
    "success": False,
    "success_only": False,
    "user_id": "ada",
    "cursor": None,
    "newest_first": True,
    "messages": [{"role": "user", "content": "Ada's window"}],
    "type": "PERSON",
    "user_score": 0.5,
    "confirmed": True,
    "reasoning": "ask Ada",
    "action_taken": "a",
    "cypher": "MATCH (n) OPTIONAL MATCH (n)-->(m) RETURN n.id, n.name, count(m)",
    "params": {},
}
# For each parameter that is an id: the kind of record, and which of them.
IDS = {
    "message_id": ("message", 0),
    "entity_id": ("entity", 0),
    "source_id": ("entity", 0),
    "target_id": ("entity", 1),
    "trace_id": ("trace", 0),
    "step_id": ("step", 1),
    "conversation_id": ("conversation", 0),
    "preference_id": ("preference", 0),
    "fact_id": ("fact", 0),
}


def _id(lines, parameter):
    kind, place = IDS[parameter]
    records = [json.loads(line) for line in lines.split("\n") if line]
    return UUID([record["id"] for record in records if record["kind"] == kind][place])


def calls_of(method):
    """With and without its options, and with every mix of a neighbour's ids and its own."""
    parameters = method.signature.parameters
    lacking = parameters.keys() - VALUES.keys() - IDS.keys()
    assert not lacking, f"Give {method.name}'s {lacking} a place in VALUES or IDS"
    for names in dict.fromkeys((method.required, tuple(parameters))):
        choices = [[_id(FOREIGN, n), _id(OWN, n)] if n in IDS else [VALUES[n]] for n in names]
        for values in itertools.product(*choices):
            yield dict(zip(names, values, strict=True))


async def transcript(memory):
    """The outcome of every call of the contract: reads come after each kind of write."""
    known, said = set(_UUID.findall(OWN + FOREIGN)), []
    reads = [method for method in METHODS.values() if method.is_read]
    methods = list(reads)
    for effect in (Effect.ADDS, Effect.REPLACES, Effect.DESTROYS, Effect.WIPES):
        methods += [method for method in METHODS.values() if method.effect is effect] + reads
    assert {m.name for m in methods} == {m.name for m in METHODS.values() if m.touches_data}
    for method in methods:
        for arguments in calls_of(method):
            try:
                outcome = await method.call(memory, arguments)
            except GraphTCKError as error:
                outcome = error
            text = _UUID.sub(lambda id_: id_[0] if id_[0] in known else "NEW", repr(outcome))
            said.append((method.name, arguments, _TIME.sub("TIME", text)))
    return said


def export_of(workspaces):
    sections = (
        json.dumps({"kind": "workspace", "name": name}, separators=(",", ":")) + "\n" + lines
        for name, lines in workspaces.items()
    )
    header = '{"format":"graphtck-memory","version":2,"keyed":false}\n'
    return "".join([header, *sections, '{"kind":"end"}\n']).encode()


async def contents(memory):
    """Each workspace's records, by its name."""
    async with memory.store.snapshot() as snapshot:
        return {name: [r async for r in snapshot.records(name)] for name in snapshot.workspaces}


async def check_no_method_crosses(memory, location, own, twin, stranger, embedding=None):
    """A workspace answers as it does alone, beside one with the same ids and one with others."""
    await imports.load(location, export_of({own: OWN}), embedding)
    alone = await transcript(memory.workspace(own))
    assert any("UnknownIdError" in outcome for _, _, outcome in alone)

    await imports.load(location, export_of({twin: OWN, own: OWN, stranger: FOREIGN}), embedding)
    before = await contents(memory)
    for name in (twin, stranger):
        assert await found(memory.workspace(name), "window seats")

    assert await transcript(memory.workspace(own)) == alone
    assert await contents(memory) == before | {own: []}


async def check_no_removal_crosses(memory, location, own, twin):
    """Each starts from whole records, since in a transcript one may take what the next is after."""
    for method in METHODS.values():
        if method.effect is Effect.DESTROYS:
            for name in (own, twin):
                await memory.workspace(name).clear_all_data()
            await imports.load(location, export_of({own: OWN, twin: OWN}))
            before = await contents(memory)
            *_, arguments = calls_of(method)
            await method.call(memory.workspace(own), arguments)
            after = await contents(memory)
            assert (after[twin] == before[twin], after[own] != before[own]) == (True, True), method


async def check_ranks_ignore_neighbours(memory, own, neighbour):
    """The rarer word decides, and next door it is by far the commoner."""
    mine, theirs = memory.workspace(own), memory.workspace(neighbour)
    await say(mine, "okapi", "zebra one", "zebra two", "zebra six")
    alone = await found(mine, "okapi zebra", threshold=0, limit=2)
    await say(theirs, *(f"okapi {number}" for number in range(60)))
    await say(theirs, "zebra")

    assert alone == ["okapi", "zebra six"]
    assert await found(mine, "okapi zebra", threshold=0, limit=2) == alone
    assert await found(theirs, "okapi zebra", threshold=0, limit=1) == ["zebra"]


async def check_neighbouring_turns_are_lifted(memory):
    """Equal matches come newest first, unless one lies within two turns of a better one."""
    weak = [f"alpha beta gamma {word}" for word in ("far", "near", "apart", "newest")]
    best = "alpha beta gamma delta and more"
    await say(memory, weak[0], "filler", "filler", "alpha")
    await say(memory, weak[1], "filler", best)
    await say(memory, weak[2], session="other")
    await say(memory, "delta", "delta", weak[3])

    query = "alpha beta gamma delta"
    assert await found(memory, query) == [best, weak[1], weak[3], weak[2], weak[0]]
    assert await found(memory, query, limit=2) == [best, weak[1]]
    assert await found(memory, query, threshold=0.83) == [best, weak[1]]
    [equal] = await say(memory, query, session="other")
    assert await found(memory, query) == [equal.content, best, weak[1], weak[3], weak[2], weak[0]]


async def check_only_adding_creates(memory):
    nobody = memory.workspace("nobody")
    for method in METHODS.values():
        if method.touches_data and method.effect not in (Effect.ADDS, Effect.REPLACES):
            for arguments in calls_of(method):
                try:
                    await method.call(nobody, arguments)
                except GraphTCKError as error:
                    assert isinstance(error, UnknownIdError)
    with pytest.raises(GraphTCKError, match="no trace"):
        await nobody.add_step(UUID(int=1))
    assert await contents(memory) == {"default": []}

    await asyncio.gather(*(nobody.add_fact("a", "b", "c") for _ in range(8)))
    held = await contents(memory)
    assert {name: len(records) for name, records in held.items()} == {"default": 0, "nobody": 8}


async def check_names_are_text(memory):
    for name in ODD_NAMES:
        await say(memory.workspace(name), f"of {name}")
    conversations = [await memory.workspace(name).get_conversation("s") for name in ODD_NAMES]

    assert [[m.content for m in c.messages] for c in conversations] == [
        [f"of {name}"] for name in ODD_NAMES
    ]
    assert len({c.id for c in [*conversations, await memory.get_conversation("s")]}) == 7


async def add_key(memory, workspace, *scopes):
    secret, key = keys.new_key(workspace, scopes or KeyScope, "a label")
    await memory.store.add_key(key)
    return secret, key


async def check_forgetting(memory, other_process, location, name):
    """It goes with its keys, though a writer is busy in it and another service has searched it."""
    await imports.load(location, export_of({name: OWN, "kept": OWN}))
    (_, doomed), (_, kept) = await add_key(memory, name), await add_key(memory, "kept")
    before = await contents(memory)
    assert await found(other_process.workspace(name), "window seats")

    async def keep_writing():
        with pytest.raises(BridgeError, match="401"):
            while True:
                await say(other_process.behind(doomed), "window seats")
                await asyncio.sleep(0)

    writing = asyncio.create_task(keep_writing())
    await asyncio.sleep(0)
    assert await memory.forget_workspace(name)
    await writing

    del before[name]
    assert await contents(memory) == {"default": []} | before
    assert await memory.store.keys() == [kept]
    assert not await memory.forget_workspace("never-was")
    await say(memory.workspace(name), "a new window")
    assert await found(other_process.workspace(name), "window", threshold=0) == ["a new window"]
    with pytest.raises(BridgeError, match="401"):
        await other_process.behind(doomed).list_sessions()


async def check_keys_travel(memory, location, copy):
    await say(memory.workspace("ada"), "hello")
    _, revoked = await add_key(memory, "ada", KeyScope.READ)
    secret, _ = await add_key(memory, "bob")
    await memory.store.revoke_key(revoked.id, datetime.now(UTC))
    export = await imports.exported(location)
    assert secret.encode() not in export
    assert export.count(b'"kind":"key"') == 2

    for _ in range(2):
        await imports.load(copy, export)
    assert await imports.exported(copy) == export


async def beside_a_busy(neighbour, work):
    """The result of `work`, while the neighbour writes, searches and wipes, and loses nothing."""
    working, kept = asyncio.ensure_future(work), []
    while not working.done():
        kept += await say(neighbour, "Hello, I prefer dark mode and green tea", session="tck-1")
        await neighbour.add_entity("Alice", "PERSON", description=f"number {len(kept)}")
        step = await neighbour.add_step((await neighbour.start_trace("tck-1", "Find a flight")).id)
        await neighbour.record_tool_call(step.id, "search", {})
        assert len(await found(neighbour, "green tea", limit=100)) == len(kept)
        if len(kept) == 20:
            await neighbour.clear_all_data()
            kept = []
        await asyncio.sleep(0.05)
    return working.result()
