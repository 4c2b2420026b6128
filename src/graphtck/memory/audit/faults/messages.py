"""Faults of conversations, sessions and their removal."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from graphtck.contract import TCKConversation, TCKMessage, TCKSessionInfo
from graphtck.memory.audit.records import EVERYTHING, echo
from graphtck.memory.audit.variant import SURVIVES_CLEAR, Catalogue, Intercepted

fault = Catalogue("messages")
_READ = "get_conversation"
_FIXED_ID = uuid4()


def _now(_: object) -> datetime:
    return datetime.now(UTC)


fault.records(
    "messages come newest first", _READ, TCKConversation, messages=lambda c: c.messages[::-1]
)
fault.records(
    "messages are sorted by content",
    _READ,
    TCKConversation,
    messages=lambda c: sorted(c.messages, key=lambda m: m.content),
)
fault.records(
    "messages are sorted by id",
    _READ,
    TCKConversation,
    messages=lambda c: sorted(c.messages, key=lambda m: m.id),
)
fault.records(
    "messages are sorted by position as text",
    _READ,
    TCKConversation,
    messages=lambda c: [c.messages[n] for n in sorted(range(len(c.messages)), key=str)],
)
fault.records(
    "system messages come first",
    _READ,
    TCKConversation,
    messages=lambda c: sorted(c.messages, key=lambda m: m.role != "system"),
)
fault.records(
    "system messages are hidden",
    _READ,
    TCKConversation,
    messages=lambda c: [m for m in c.messages if m.role != "system"],
)
fault.records(
    "empty messages are hidden",
    _READ,
    TCKConversation,
    messages=lambda c: [m for m in c.messages if m.content],
)
fault.records("each read gives a new conversation id", _READ, TCKConversation, id=lambda _: uuid4())
fault.records("all conversations have one id", _READ, TCKConversation, id=lambda _: _FIXED_ID)
fault.records(
    "a conversation's created_at is the time of reading", _READ, TCKConversation, created_at=_now
)
fault.records(
    "a conversation's created_at follows its last message",
    _READ,
    TCKConversation,
    created_at=lambda c: c.updated_at or c.created_at,
)
fault.records(
    "a session's created_at is the time of reading",
    "list_sessions",
    TCKSessionInfo,
    created_at=_now,
)
fault.records("a message's timestamp is the time of reading", _READ, TCKMessage, timestamp=_now)
fault.records(
    "timestamps are read back as seconds since 1970 taken for milliseconds",
    _READ,
    TCKMessage,
    timestamp=lambda m: datetime.fromtimestamp(m.timestamp.timestamp() / 1000, UTC),
)
fault.records(
    "roles come back in upper case",
    f"add_message {_READ}",
    TCKMessage,
    role=lambda m: m.role.upper(),
)
fault.records(
    "message counts are one too high",
    "list_sessions",
    TCKSessionInfo,
    message_count=lambda s: s.message_count + 1,
)
fault.records("message counts are 0", "list_sessions", TCKSessionInfo, message_count=lambda _: 0)
fault.result(
    "sessions are listed once per message",
    "list_sessions",
    lambda found: [s for s in found for _ in range(s.message_count)],
)
fault.result(
    "sessions of one message are not listed",
    "list_sessions",
    lambda found: [s for s in found if s.message_count > 1],
)
fault.result("an unknown session gives null", _READ, lambda c: c if c.messages else None)
fault.result("delete_message always says true", "delete_message", lambda _: True)
fault.result("delete_message always says false", "delete_message", lambda _: False)
fault.argument(
    "a system message is stored as the user's",
    "add_message",
    "role",
    lambda r: "user" if r == "system" else r,
)
fault.argument("get_conversation gives one over the limit", _READ, "limit", lambda n: n + 1)


@fault("timestamps fall within a conversation", _READ)
async def _falling_times(call: Intercepted) -> Any:
    conversation = await call()
    for number, message in enumerate(conversation.messages):
        message.timestamp = conversation.created_at - timedelta(milliseconds=number)
    return conversation


@fault("a limit gives the newest messages in reverse", _READ)
async def _limit_reverses(call: Intercepted) -> Any:
    conversation = await call()
    if call["limit"]:
        conversation.messages.reverse()
    return conversation


@fault("a limit gives messages from the middle", _READ)
async def _limit_takes_the_middle(call: Intercepted) -> Any:
    conversation = await call(limit=None)
    if call["limit"] and len(conversation.messages) > call["limit"] + 1:
        conversation.messages = conversation.messages[1:]
    conversation.messages = conversation.messages[: call["limit"]]
    return conversation


@fault("a limit counts deleted messages", _READ)
async def _limit_counts_deleted(call: Intercepted) -> Any:
    conversation = await call(limit=None)
    slots = [c.result.id for c in call.past("add_message", session_id=call["session_id"])]
    conversation.messages = [m for m in conversation.messages if m.id in slots[: call["limit"]]]
    return conversation


@fault("a conversation holds every session's messages", _READ)
async def _no_sessions(call: Intercepted) -> Any:
    conversation = await call()
    conversation.messages = [c.result for c in call.past("add_message")][: call["limit"]]
    return conversation


@fault("reading an unknown session creates it", f"{_READ} list_sessions")
async def _read_creates(call: Intercepted) -> Any:
    found = await call()
    if call.method.name == _READ:
        call.state[found.session_id] = TCKSessionInfo(
            session_id=found.session_id, created_at=found.created_at
        )
        return found
    written = {c["session_id"] for c in call.past("add_message")}
    return found + [info for id_, info in call.state.items() if id_ not in written]


@fault("a conversation is cached and goes stale", _READ)
async def _stale_cache(call: Intercepted) -> Any:
    return call.state.setdefault((call["session_id"], call["limit"]), await call())


@fault("an unknown session is an error", _READ)
async def _unknown_session_raises(call: Intercepted) -> Any:
    if not call.past("add_message", session_id=call["session_id"]):
        raise KeyError(call["session_id"])
    return await call()


@fault("equal content in a session is stored once", "add_message")
async def _folds_content(call: Intercepted) -> Any:
    same = call.past("add_message", session_id=call["session_id"], content=call["content"])
    return same[0].result if same else await call()


fault.refusal("empty content is refused", "add_message", lambda call: not call["content"])


@fault("a message without metadata inherits the last one's", "add_message")
async def _shared_default(call: Intercepted) -> Any:
    call.state["last"] = call["metadata"] or call.state.get("last")
    return await call(metadata=call.state["last"])


@fault("every tenth message is stored twice", "add_message")
async def _retries_writes(call: Intercepted) -> Any:
    if len(call.earlier) % 10 == 9:
        await call()
    return await call()


@fault("message counts take in every session", "list_sessions")
async def _global_count(call: Intercepted) -> Any:
    total = sum(session.message_count for session in await call(limit=EVERYTHING))
    return [session.model_copy(update={"message_count": total}) for session in await call()]


@fault("message counts never fall", "list_sessions")
async def _counter_only_rises(call: Intercepted) -> Any:
    sessions = await call()
    for session in sessions:
        session.message_count = len(call.past("add_message", session_id=session.session_id))
    return sessions


@fault("message counts survive clear_session", "list_sessions")
async def _counter_survives_clear(call: Intercepted) -> Any:
    listed = {session.session_id: session for session in await call()}
    for id_ in {c["session_id"] for c in call.past("clear_session")}:
        if added := call.past("add_message", session_id=id_):
            start = added[0].result.timestamp
            listed[id_] = TCKSessionInfo(session_id=id_, message_count=len(added), created_at=start)
    return list(listed.values())[: call["limit"]]


async def _siblings(call: Intercepted) -> tuple[list[TCKMessage], int]:
    """The conversation that holds the message to be deleted, and its place there."""
    for added in call.past("add_message"):
        if added.result.id == call["message_id"]:
            messages = (await call.store.get_conversation(added["session_id"])).messages
            ids = [message.id for message in messages]
            if call["message_id"] in ids:
                return messages, ids.index(call["message_id"])
    return [], 0


@fault("delete_message says true and deletes nothing", "delete_message")
async def _pretends_to_delete(call: Intercepted) -> Any:
    return bool((await _siblings(call))[0])


@fault("a deletion breaks the chain and loses what follows", "delete_message")
async def _breaks_the_chain(call: Intercepted) -> Any:
    messages, place = await _siblings(call)
    for later in messages[place + 1 :] if place else ():
        await call(message_id=later.id)
    return await call()


@fault("deleting the first message loses the conversation", "delete_message")
async def _loses_the_head(call: Intercepted) -> Any:
    messages, place = await _siblings(call)
    for later in () if place else messages[1:]:
        await call(message_id=later.id)
    return await call()


@fault("a message added after deleting the last one is lost", "delete_message add_message")
async def _stale_tail(call: Intercepted) -> Any:
    if call.method.name == "add_message":
        return echo(call) if call.state.pop("tail deleted", False) else await call()
    messages, place = await _siblings(call)
    call.state["tail deleted"] = 0 < place == len(messages) - 1
    return await call()


@fault("a deletion takes equal messages with it", "delete_message")
async def _deletes_by_content(call: Intercepted) -> Any:
    messages, place = await _siblings(call)
    for other in messages:
        if other is not messages[place] and other.content == messages[place].content:
            await call(message_id=other.id)
    return await call()


@fault("a new message takes a deleted one's position", _READ)
async def _position_from_count(call: Intercepted) -> Any:
    conversation = await call()
    positions, count = {}, 0
    for write in call.earlier:
        if (
            write.args.get("session_id") == call["session_id"]
            and write.method.name == "add_message"
        ):
            positions[write.result.id] = count
            count += 1
        elif write.method.name == "delete_message" and write.result:
            count -= write["message_id"] in positions
    conversation.messages.sort(key=lambda message: positions[message.id])
    return conversation


@fault("a repeated delete says true", "delete_message")
async def _soft_delete(call: Intercepted) -> Any:
    return await call() or any(c.result for c in call.past("delete_message", **call.args))


@fault("deleting an unknown message is an error", "delete_message")
async def _unknown_message_raises(call: Intercepted) -> Any:
    if not await call():
        raise KeyError(call["message_id"])
    return True


@fault("a cleared message can still be deleted", "delete_message")
async def _orphans_after_clear(call: Intercepted) -> Any:
    known = any(c.result.id == call["message_id"] for c in call.past("add_message"))
    return await call() or (known and not call.past("delete_message", **call.args))


@fault("clear_session does nothing", "clear_session")
async def _clears_nothing(call: Intercepted) -> None:
    pass


@fault("clear_session clears every session", "clear_session")
async def _clears_all_sessions(call: Intercepted) -> None:
    for session in await call.store.list_sessions(limit=EVERYTHING):
        await call(session_id=session.session_id)


@fault("clear_session removes long-term memory too", "search_entities search_preferences")
async def _clears_knowledge(call: Intercepted) -> Any:
    return [] if call.past("clear_session") else await call()


@fault("clear_session removes other sessions' traces", "list_traces")
async def _clears_all_traces(call: Intercepted) -> Any:
    return [] if call.past("clear_session") else await call()


@fault("clear_session keeps system messages", "clear_session")
async def _keeps_the_prompt(call: Intercepted) -> None:
    for message in (await call.store.get_conversation(call["session_id"])).messages:
        if message.role != "system":
            await call.store.delete_message(message.id)


@fault("clearing an empty session is an error", "clear_session")
async def _empty_session_raises(call: Intercepted) -> None:
    if not (await call.store.get_conversation(call["session_id"])).messages:
        raise KeyError(call["session_id"])
    await call()


@fault("a cleared session takes no new messages", "add_message")
async def _tombstone(call: Intercepted) -> Any:
    return echo(call) if call.past("clear_session", session_id=call["session_id"]) else await call()


def _survives_clear_all(read: str, **everything: Any) -> None:
    async def change(call: Intercepted) -> Any:
        if call.method.name == read:
            return await call() or call.state.get("kept", [])
        call.state[SURVIVES_CLEAR] = {"kept": await getattr(call.store, read)(**everything)}
        return await call()

    fault.add(f"what {read} finds survives clear_all_data", ["clear_all_data", read], change)


for _name in ("list_sessions", "list_traces", "get_tool_stats"):
    _survives_clear_all(_name)
