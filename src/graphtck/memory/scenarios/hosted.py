"""Writes and reads of a hosted service that check their own replies.

The workspace may hold other data, so every name is made up, and lists are judged by `own`.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle
from typing import Any, TypeVar

from graphtck.contract.models import (
    TCKAgentStep,
    TCKBulkMessageInput,
    TCKConversation,
    TCKEntity,
    TCKEntityDetail,
    TCKMessage,
    TCKToolCall,
    ToolCallStatus,
)
from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ROLES
from graphtck.memory.scenarios.fitting import role_or_usual
from graphtck.memory.scenarios.messages import conversation_is
from graphtck.memory.subject import Subject

T = TypeVar("T")
R = TypeVar("R", bound=expect.Record)

ASSUMED = ("message_ids", "entity_ids", "timestamps", "metadata")
"""The traits that a hosted service cannot have."""
# Past the 50 and the 100 at which lists stop, and within the 128 records that a store has to take.
PAST_A_PAGE = 104
_FOLDS_BORNE = 3


async def eventually(
    memory: Subject, ask: Callable[[], Awaitable[T]], check: Callable[[T], object]
) -> T:
    """Repeat a read that may lag until its reply passes the check. Only the last one is kept."""
    before = len(memory.calls)
    reply = await ask()
    seconds = memory.patience.seconds_for(memory.last_asked)
    pauses = memory.patience.pauses(memory.last_asked)
    while True:
        try:
            check(reply)
        except ScenarioFailure as failure:
            if (pause := next(pauses, None)) is None:
                failure.reword(f"{failure.message}, even after a wait of {seconds:g} s")
                raise
        else:
            return reply
        await asyncio.sleep(pause)
        del memory.calls[before:]
        reply = await ask()


async def found_or_nothing(read: Awaitable[Sequence[T]]) -> Sequence[T]:
    return await expect.unless_refused(read) or []


def own(memory: Subject, listed: Sequence[R], written: Sequence[expect.Record]) -> list[R]:
    """The list without what others have put in a shared workspace."""
    ids = {record.id for record in written}
    return [record for record in listed if record.id in ids or not memory.is_shared]


def user(memory: Subject) -> str:
    return f"tck-{memory.coiner.word()}"


async def conversation(
    memory: Subject, user_id: str | None = None, metadata: dict[str, Any] | None = None
) -> TCKConversation:
    user_id = user_id or user(memory)
    created = await memory.create_conversation(user_id, metadata=metadata)
    expect.given("create_conversation", created, user_id=user_id)
    return created


def batch(memory: Subject, contents: Sequence[str]) -> list[TCKBulkMessageInput]:
    """Messages whose roles take turns."""
    return [
        TCKBulkMessageInput(role=role_or_usual(memory, role), content=content)
        for content, role in zip(contents, cycle(ROLES))
    ]


async def bulk(memory: Subject, home: TCKConversation, *contents: str) -> list[TCKMessage]:
    return await bulk_of(memory, home, batch(memory, contents))


async def bulk_of(
    memory: Subject, home: TCKConversation, messages: list[TCKBulkMessageInput]
) -> list[TCKMessage]:
    added = await memory.bulk_add_messages(home.id, messages)
    returned_as_given(added, messages)
    return added


def returned_as_given(added: Sequence[TCKMessage], messages: Sequence[TCKBulkMessageInput]) -> None:
    source = "bulk_add_messages"
    expect.equal(len(added), len(messages), f"{source} must return each message (their number)")
    for got, sent in zip(added, messages, strict=True):
        expect.given(
            source, got, content=sent.content, role=sent.role, metadata=sent.metadata or {}
        )
    expect.fresh_ids(source, added)


async def messages_are(
    memory: Subject, home: TCKConversation, written: Sequence[TCKMessage]
) -> TCKConversation:
    return await conversation_is(memory, written, str(home.id))


async def named(
    memory: Subject, entity_type: str = "person", description: str | None = None, ending: str = ""
) -> TCKEntity:
    """Add an entity under a new name. One that is folded into a near match is left alone."""
    for _ in range(_FOLDS_BORNE):
        name = memory.coiner.name() + ending
        added = await memory.add_entity(name, entity_type, description=description)
        if added.name == name:
            break
    expect.given("add_entity", added, name=name, type=entity_type, description=description)
    return added


async def entity_is(memory: Subject, written: TCKEntity) -> TCKEntityDetail:
    read = await memory.get_entity(written.id)
    expect.same("get_entity", read, written)
    return read


async def step(
    memory: Subject,
    home: TCKConversation,
    reasoning: str = "the answer needs a source",
    action_taken: str = "look it up",
    result: str = "one was found",
) -> TCKAgentStep:
    fields: dict[str, Any] = {
        "conversation_id": home.id,
        "reasoning": reasoning,
        "action_taken": action_taken,
        "result": result,
    }
    added = await memory.record_step(**fields)
    expect.given("record_step", added, **fields)
    return added


async def tool_call(
    memory: Subject,
    parent: TCKAgentStep,
    tool_name: str = "search",
    arguments: dict[str, Any] | None = None,
    **fields: Any,
) -> TCKToolCall:
    """Returns the call as reads must show it, since the reply need not."""
    arguments = {"query": "kites"} if arguments is None else arguments
    added = await memory.record_tool_call(parent.id, tool_name, arguments, **fields)
    fields = {"status": ToolCallStatus.SUCCESS} | fields
    return TCKToolCall(
        id=added.id, step_id=parent.id, tool_name=tool_name, arguments=arguments, **fields
    )
