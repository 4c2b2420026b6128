"""Checks of what is stored, for a store whose only read is a search."""

from collections.abc import Mapping, Sequence
from typing import Any

from graphtck.contract.models import TCKMessage
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import KEYWORD, OTHER
from graphtck.memory.scenarios.messages import say_with, search
from graphtck.memory.subject import Subject


async def hits_are(
    memory: Subject, written: Sequence[TCKMessage], session_id: str | None = None
) -> None:
    """A search for KEYWORD finds exactly these messages, intact."""
    source = f"search_messages(session_id={session_id and session_id[:80]!r})"
    expect.members(source, await search(memory, session_id=session_id), written)


async def hits_by_session_are(memory: Subject, written: Mapping[str, Sequence[TCKMessage]]) -> None:
    """In each session, and in all of them at once."""
    for session_id, messages in written.items():
        await hits_are(memory, messages, session_id)
    await hits_are(memory, [message for messages in written.values() for message in messages])


async def found_as_written(memory: Subject, field: str, *values: Any) -> None:
    """Write a message for each value of one field. Each hit shows the value that it was given."""
    written = await say_with(memory, field, values)
    hits = await search(memory)
    for message in written:
        expect.hit("search_messages", hits, message, [field])


async def needles_are_found(memory: Subject, needles: Sequence[TCKMessage]) -> None:
    """Among a crowd that holds KEYWORD. The first is about volcanoes, and alone in OTHER."""
    for needle in needles:
        hits = await search(memory, needle.content, limit=1)
        expect.best_first("search_messages, among over a thousand messages,", hits, needle)
    # A thousand messages elsewhere match this query better than the one in OTHER does.
    hits = await search(memory, f"{KEYWORD} volcanoes", session_id=OTHER, limit=1)
    expect.found(f"search_messages(session_id={OTHER!r})", hits, needles[:1])
