"""Writes and reads of short-term memory that check their own replies."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphtck.contract.models import TCKConversation, TCKMessage, TCKSessionInfo
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, KEYWORD, OTHER, SESSION, UNRELATED, phrases
from graphtck.memory.scenarios.fitting import allowed, isolates_faults, role_or_usual
from graphtck.memory.subject import Subject


async def say(
    memory: Subject,
    content: str,
    session_id: str = SESSION,
    *,
    role: str | None = None,
    metadata: dict[str, Any] | None = None,
) -> TCKMessage:
    """Add a message, which must come back as it was given. Its role is `user` by default."""
    role = role_or_usual(memory) if role is None else role
    message = await memory.add_message(session_id, role, content, metadata=metadata)
    expect.given("add_message", message, role=role, content=content, metadata=metadata or {})
    return message


async def say_aside(
    memory: Subject, content: str, session_id: str = SESSION, **arguments: Any
) -> TCKMessage:
    """Add a message that the scenario is not about. From spec 1.2, its reply is not judged."""
    if not isolates_faults(memory):
        return await say(memory, content, session_id, **arguments)
    plain: dict[str, Any] = {"role": role_or_usual(memory), "metadata": None}
    return await memory.add_message(session_id, content=content, **plain | arguments)


async def say_each(
    memory: Subject, contents: Sequence[str], session_id: str = SESSION
) -> list[TCKMessage]:
    return [await say(memory, content, session_id) for content in contents]


async def say_with(memory: Subject, field: str, values: Sequence[Any]) -> list[TCKMessage]:
    """Add a message for each value of one field. Any other content has KEYWORD in it."""
    written = []
    for text, value in zip(phrases(len(values)), values, strict=True):
        arguments: dict[str, Any] = {"content": f"{KEYWORD} {text}", field: value}
        written.append(await say(memory, **arguments))
    return written


async def fill(memory: Subject, count: int, session_id: str = SESSION) -> list[TCKMessage]:
    """Add different messages, all of which a search for KEYWORD finds."""
    return await say_each(memory, [f"{text} {KEYWORD}" for text in phrases(count)], session_id)


async def interleave(memory: Subject, counts: Mapping[str, int]) -> dict[str, list[TCKMessage]]:
    """Like `fill`, for several sessions that take turns."""
    written: dict[str, list[TCKMessage]] = {session_id: [] for session_id in counts}
    texts = iter(phrases(sum(counts.values())))
    for turn in range(max(counts.values())):
        for session_id, count in counts.items():
            if turn < count:
                message = await say(memory, f"{next(texts)} {KEYWORD}", session_id)
                written[session_id].append(message)
    return written


async def conversation_is(
    memory: Subject, written: Sequence[TCKMessage], session_id: str = SESSION
) -> TCKConversation:
    """The session holds exactly these messages, in this order."""
    conversation = await memory.get_conversation(session_id)
    expect.given("get_conversation", conversation, session_id=session_id)
    expect.in_order(f"get_conversation({session_id!r})", conversation.messages, written)
    return conversation


async def conversations_are(memory: Subject, written: Mapping[str, Sequence[TCKMessage]]) -> None:
    for session_id, messages in written.items():
        await conversation_is(memory, messages, session_id)


async def limited_read(memory: Subject, written: Sequence[TCKMessage], limit: int) -> str:
    """A limit keeps the oldest messages or the newest. Returns which."""
    kept = (await memory.get_conversation(SESSION, limit=limit)).messages
    source = f"get_conversation(limit={limit})"
    expect.some_of(source, kept, written, limit)
    end = "oldest" if any(message.id == written[0].id for message in kept) else "newest"
    expect.in_order(source, kept, written[:limit] if end == "oldest" else written[-limit:])
    if limit < len(written):
        memory.note_choice("get_conversation(limit)", f"keeps the {end}")
    return end


async def sessions_are(
    memory: Subject, counts: Mapping[str, int], *, limit: int = ALL
) -> dict[str, TCKSessionInfo]:
    """Exactly these sessions are listed. One whose count is 0 may be left out."""
    listed = await memory.list_sessions(limit=limit)
    by_id = {session.session_id: session for session in listed}
    expect.equal(len(listed), len(by_id), "list_sessions must list each session once (entries)")
    expect.equal(
        {session_id: session.message_count for session_id, session in by_id.items()},
        {session_id: n for session_id, n in counts.items() if n or session_id in by_id},
        "list_sessions must give each session with the number of its messages",
    )
    return by_id


async def cross_check_counts(memory: Subject, counts: Mapping[str, int]) -> None:
    with cross_check():
        await sessions_are(memory, counts)


async def search(
    memory: Subject, query: str = KEYWORD, *, session_id: str | None = None, limit: int = ALL
) -> list[TCKMessage]:
    """Search at threshold 0, where any scoring finds a shared word."""
    return await memory.search_messages(query, session_id=session_id, limit=limit, threshold=0.0)


async def store_holds(memory: Subject, written: Mapping[str, Sequence[TCKMessage]]) -> None:
    """The sessions hold exactly these messages, each of which has KEYWORD in it.

    The counts and a search are cross-checks.
    """
    await conversations_are(memory, written)
    await cross_check_counts(memory, {key: len(kept) for key, kept in written.items()})
    with cross_check():
        everything = [message for messages in written.values() for message in messages]
        expect.found("search_messages", await search(memory), everything)


async def delete(memory: Subject, message: TCKMessage) -> None:
    deleted = await memory.delete_message(message.id)
    expect.equal(deleted, True, "delete_message must return true for a stored message")


async def round_trip(memory: Subject, field: str, *values: Any) -> None:
    """Write a message for each value of one field, between decoys, and read it back.

    A search is the cross-check.
    """

    def decoy(number: int, role: str) -> dict[str, Any]:
        """From spec 1.2, it differs from a plain message only in the field under test."""
        if not isolates_faults(memory):
            return {"role": role, "metadata": {"decoy": number}}
        other = "user" if role == "system" else role
        arguments = allowed(memory, role=other, metadata={"decoy": number})
        return {field: arguments[field]} if field in arguments else {}

    await say_aside(memory, UNRELATED[0], OTHER, **decoy(0, "system"))
    first = await say_aside(memory, UNRELATED[1], **decoy(1, "assistant"))
    written = await say_with(memory, field, values)
    last = await say_aside(memory, UNRELATED[2], **decoy(2, "user"))

    await conversation_is(memory, [first, *written, last])
    with cross_check():
        hits = await search(memory)
        for message in written:
            if KEYWORD in message.content.split() or any(hit.id == message.id for hit in hits):
                expect.hit("search_messages", hits, message, [field])
