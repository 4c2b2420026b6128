"""Sections 2.1, 2.2, 2.7 and 2.8: adding messages, and reading them back in order."""

from datetime import datetime
from itertools import cycle, pairwise

from graphtck.contract.models import TCKConversation, TCKMessage, TCKSessionInfo
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    DEEP_METADATA,
    FLAT_METADATA,
    KEYWORD,
    LOOKALIKE_SESSIONS,
    NESTED_METADATA,
    OTHER,
    QUERY,
    ROLES,
    SESSION,
    SPECIAL,
    THIRD,
    UNICODE,
    UNKNOWN_SESSION,
    long_text,
    phrases,
)
from graphtck.memory.scenarios.fitting import (
    allowed_ids,
    incidental,
    isolates_faults,
    role_or_usual,
)
from graphtck.memory.scenarios.messages import (
    conversation_is,
    conversations_are,
    cross_check_counts,
    delete,
    fill,
    interleave,
    limited_read,
    round_trip,
    say,
    say_each,
    search,
    sessions_are,
    store_holds,
)
from graphtck.memory.subject import Subject


def _is_up_to_date(source: str, record: TCKConversation | TCKSessionInfo, since: datetime) -> None:
    if record.updated_at is not None:
        what = f"`updated_at` from {source}"
        expect.recent(what, record.updated_at, since)
        rule = f"{what} must not precede `created_at`"
        expect.not_before(rule, record.updated_at, record.created_at)


async def _limits_keep_one_end(memory: Subject, written: list[TCKMessage]) -> None:
    ends = [await limited_read(memory, written, limit) for limit in (1, 2, 3)]
    expect.equal(ends, ends[:1] * 3, "limits 1, 2 and 3 must keep the same end")


class TestAddMessage:
    async def test_returns_the_message(self, memory: Subject) -> None:
        """SPEC-2.1.1: `add_message` returns the message that it stored."""
        start = expect.now()
        first = await say(memory, "hello")
        extras = incidental(memory, role="assistant", metadata={"turn": 2})
        second = await say(memory, "good morning", **extras)

        expect.recent("`timestamp` from add_message", second.timestamp, start)
        await conversation_is(memory, [first, second])

    async def test_user_role(self, memory: Subject) -> None:
        """SPEC-2.1.2: The role `user` is stored."""
        await round_trip(memory, "role", "user")

    async def test_assistant_role(self, memory: Subject) -> None:
        """SPEC-2.1.3: The role `assistant` is stored."""
        await round_trip(memory, "role", "assistant")

    async def test_system_role(self, memory: Subject) -> None:
        """SPEC-2.1.4: The role `system` is stored."""
        await round_trip(memory, "role", "system")

    @declared(assumes=["metadata"])
    async def test_metadata_is_kept(self, memory: Subject) -> None:
        """SPEC-2.1.5: Metadata is stored, with the type of each value."""
        await round_trip(memory, "metadata", FLAT_METADATA, {"order_id": 2**53 + 1})

    async def test_new_session_gets_a_conversation(self, memory: Subject) -> None:
        """SPEC-2.1.6: A new session gets its conversation, even if it was read while unknown."""
        elsewhere = await fill(memory, 1, OTHER)
        await conversation_is(memory, [])

        await store_holds(memory, {OTHER: elsewhere, SESSION: await fill(memory, 1)})

    async def test_empty_content(self, memory: Subject) -> None:
        """SPEC-2.1.7: Empty content is stored, and counted."""
        await round_trip(memory, "content", "", " ")

        await cross_check_counts(memory, {SESSION: 4, OTHER: 1})

    async def test_long_content(self, memory: Subject) -> None:
        """SPEC-2.1.8: Content of 10,000 characters is stored whole."""
        await round_trip(memory, "content", long_text(10_000), f"{KEYWORD} ".ljust(10_000, "é"))

    async def test_unicode_content(self, memory: Subject) -> None:
        """SPEC-2.1.9: Unicode content, emoji included, is stored unchanged."""
        await round_trip(memory, "content", f"{KEYWORD} {UNICODE}", "🎉")

    async def test_special_characters(self, memory: Subject) -> None:
        """SPEC-2.1.10: Newlines, tabs, quotes and backslashes are stored unchanged."""
        await round_trip(memory, "content", SPECIAL)

    @declared(assumes=["metadata"])
    async def test_empty_metadata(self, memory: Subject) -> None:
        """SPEC-2.1.11: Metadata `{}` is accepted, and reads as `{}`."""
        await round_trip(memory, "metadata", {})

    @declared(assumes=["metadata"])
    async def test_nested_metadata(self, memory: Subject) -> None:
        """SPEC-2.1.12: Nested metadata is stored to its full depth."""
        await round_trip(memory, "metadata", NESTED_METADATA)

        if deep := await expect.unless_too_large(
            say(memory, KEYWORD, THIRD, metadata=DEEP_METADATA)
        ):
            await conversation_is(memory, [deep], THIRD)

    @declared(assumes=["metadata"])
    async def test_no_metadata(self, memory: Subject) -> None:
        """SPEC-2.1.13: A message without metadata reads as `{}`, whatever its neighbours have."""
        await round_trip(memory, "metadata", None)

    @declared(assumes=["message_ids"])
    async def test_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-2.1.14: The returned id is a UUID that names the stored message."""
        written = await fill(memory, 2)
        expect.fresh_ids("add_message", written)

        if isolates_faults(memory):
            await conversation_is(memory, written)
        with cross_check():
            await delete(memory, written.pop())
            await conversation_is(memory, written)

    @declared(assumes=["timestamps"])
    async def test_timestamp_is_now(self, memory: Subject) -> None:
        """SPEC-2.1.15: The timestamp is the time of the write."""
        start = expect.now()
        written = await fill(memory, 2)

        for message in (*written, *(await conversation_is(memory, written)).messages):
            expect.recent("a message's `timestamp`", message.timestamp, start)
        offset = written[0].timestamp.utcoffset()
        form = "no offset" if offset is None else "a local offset" if offset else "UTC"
        memory.note_choice("Timestamps", form)

    async def test_fifty_in_a_row(self, memory: Subject) -> None:
        """SPEC-2.1.16: Fifty back-to-back messages are all stored, in order."""
        await store_holds(memory, {SESSION: await fill(memory, 50)})


class TestGetConversation:
    async def test_insertion_order(self, memory: Subject) -> None:
        """SPEC-2.2.1: Messages come in insertion order."""
        await conversations_are(memory, await interleave(memory, {OTHER: 2, SESSION: 8}))

    async def test_limit(self, memory: Subject) -> None:
        """SPEC-2.2.2: `limit` keeps that many of the oldest or the newest, in insertion order."""
        written = await interleave(memory, {OTHER: 7, SESSION: 6})

        for limit in (2, 3, 5):
            await limited_read(memory, written[SESSION], limit)
        await conversation_is(memory, written[SESSION])

    async def test_unknown_session(self, memory: Subject) -> None:
        """SPEC-2.2.3: An unknown session gives an empty conversation."""
        await conversation_is(memory, await fill(memory, 2))

        for session_id in allowed_ids(memory, (UNKNOWN_SESSION, *LOOKALIKE_SESSIONS)):
            await conversation_is(memory, [], session_id)

    async def test_only_that_session(self, memory: Subject) -> None:
        """SPEC-2.2.4: Only that session's messages appear, however alike other ids are."""
        sessions = allowed_ids(memory, (*LOOKALIKE_SESSIONS, SESSION))
        written = await interleave(memory, dict.fromkeys(sessions, 2))

        await conversations_are(memory, written)

    async def test_limit_above_the_count(self, memory: Subject) -> None:
        """SPEC-2.2.5: A limit at or above the count gives every message."""
        written = await interleave(memory, {SESSION: 3, OTHER: 2})

        for limit in (3, 4, 5, ALL):
            read = await memory.get_conversation(SESSION, limit=limit)
            expect.in_order(f"get_conversation(limit={limit})", read.messages, written[SESSION])

    async def test_limit_of_one(self, memory: Subject) -> None:
        """SPEC-2.2.6: A limit of 1 gives the oldest message or the newest."""
        written = await interleave(memory, {OTHER: 4, SESSION: 3})

        await limited_read(memory, written[SESSION], 1)

    async def test_special_characters_read_back(self, memory: Subject) -> None:
        """SPEC-2.2.7: Markup, escapes and query syntax read back unchanged."""
        contents = [
            "<script>alert('x')</script> &lt; &#39;",
            '{"json": [1, "two"]}',
            "C:\\new\\table \\u0041 \\\\",
            "'; DROP TABLE messages; -- $1 ${name} %20 a+b",
            "first\r\nsecond\rthird\n\n",
        ]

        await conversation_is(memory, await say_each(memory, contents))

    @declared(assumes=["metadata"])
    async def test_metadata_reads_back(self, memory: Subject) -> None:
        """SPEC-2.2.8: Each message reads back with its own metadata."""
        values = (FLAT_METADATA, None, {"source": "mail"}, NESTED_METADATA)
        written = [await say(memory, "same text", metadata=metadata) for metadata in values]

        await conversation_is(memory, written)
        await limited_read(memory, written, 3)

    async def test_roles_read_back(self, memory: Subject) -> None:
        """SPEC-2.2.9: Each message reads back with its own role."""
        roles = [role_or_usual(memory, role) for role in (*ROLES, "user")]
        written = [await say(memory, "same text", role=role) for role in roles]

        await conversation_is(memory, written)
        await limited_read(memory, written, 3)

    async def test_order_of_twenty(self, memory: Subject) -> None:
        """SPEC-2.2.10: Order holds for twenty messages, with a limit too."""
        written = await fill(memory, 20)

        await conversation_is(memory, written)
        await limited_read(memory, written, 12)

    @declared(assumes=["message_ids"])
    async def test_conversation_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-2.2.11: The conversation has a UUID, for an unknown session too."""
        known = await conversation_is(memory, await fill(memory, 1))
        unknown = await conversation_is(memory, [], UNKNOWN_SESSION)

        expect.fresh_ids("get_conversation", [known])
        expect.distinct([known, unknown], "an unknown session must not get another's conversation")

    async def test_three_sessions(self, memory: Subject) -> None:
        """SPEC-2.2.12: Three sessions that take turns stay apart."""
        await store_holds(memory, await interleave(memory, {SESSION: 3, OTHER: 4, THIRD: 2}))

    async def test_limit_keeps_one_end(self, memory: Subject) -> None:
        """SPEC-2.2.13: Every limit keeps the same end, and counts no deleted message."""
        written = await fill(memory, 8)

        if isolates_faults(memory):
            await _limits_keep_one_end(memory, written)
        with cross_check():
            for index in (7, 5, 2, 0):
                await delete(memory, written.pop(index))
            await _limits_keep_one_end(memory, written)

    async def test_limit_changes_nothing_else(self, memory: Subject) -> None:
        """SPEC-2.2.14: A limited read describes the same conversation, and removes nothing."""
        written = await fill(memory, 4)
        whole = await conversation_is(memory, written)

        part = await memory.get_conversation(SESSION, limit=2)

        expect.given("get_conversation(limit=2)", part, id=whole.id, session_id=SESSION)
        expect.unchanged("`created_at` under a limit", part.created_at, whole.created_at)
        await store_holds(memory, {SESSION: written})

    @declared(assumes=["timestamps"])
    async def test_updated_at(self, memory: Subject) -> None:
        """SPEC-2.2.15: `updated_at`, where given, is the time of the latest write."""
        start = expect.now()
        written = await fill(memory, 2)

        conversation = await conversation_is(memory, written)
        _is_up_to_date("get_conversation", conversation, start)
        with cross_check():
            listed = (await sessions_are(memory, {SESSION: 2}))[SESSION]
            _is_up_to_date("list_sessions", listed, start)
        memory.note_choice("`updated_at`", "given" if conversation.updated_at else "left out")


class TestOrdering:
    async def test_chain_keeps_order(self, memory: Subject) -> None:
        """SPEC-2.7.1: Each new message goes to the end of the chain."""
        written = []
        for text in phrases(6):
            written.append(await say(memory, text))
            await say(memory, text, OTHER)
            await conversation_is(memory, written)

    @declared(assumes=["timestamps"])
    async def test_timestamps_never_go_back(self, memory: Subject) -> None:
        """SPEC-2.7.2: Timestamps never decrease along a conversation."""
        written = await fill(memory, 10)
        read = (await conversation_is(memory, written)).messages

        for earlier, later in (*pairwise(written), *pairwise(read)):
            expect.that(
                expect.instant(earlier.timestamp) <= expect.instant(later.timestamp),
                "a message's `timestamp` must not precede that of the message before it",
                expected=f"{earlier.timestamp.isoformat()} or later",
                observed=later.timestamp.isoformat(),
            )

    async def test_one_message(self, memory: Subject) -> None:
        """SPEC-2.7.3: A conversation of one message reads as that message."""
        await conversations_are(memory, await interleave(memory, {OTHER: 2, SESSION: 1}))

    async def test_two_messages(self, memory: Subject) -> None:
        """SPEC-2.7.4: Two messages read in insertion order, whatever their text."""
        await conversation_is(memory, await say_each(memory, ["zebra", "ant"]))
        await conversation_is(memory, await say_each(memory, ["ant", "zebra"], OTHER), OTHER)

    @declared(assumes=["message_ids"])
    async def test_order_after_a_middle_deletion(self, memory: Subject) -> None:
        """SPEC-2.7.5: Order holds after deletions in the middle, and for later messages."""
        written = await fill(memory, 6)
        for _ in range(3):
            await delete(memory, written.pop(1))
        await conversation_is(memory, written)

        await conversation_is(memory, written + await say_each(memory, ["later", "last"]))

    async def test_order_of_a_hundred(self, memory: Subject) -> None:
        """SPEC-2.7.6: A hundred messages read in order, without a limit."""
        written = await fill(memory, 100)

        await store_holds(memory, {SESSION: written})
        await limited_read(memory, written, 99)

    async def test_mixed_roles(self, memory: Subject) -> None:
        """SPEC-2.7.7: Roles do not affect order."""
        mixed = ("assistant", "user", "user", "system", "assistant", "assistant", "system")
        roles = cycle(role_or_usual(memory, role) for role in mixed)
        written = [await say(memory, text, role=next(roles)) for text in phrases(8)]

        await conversation_is(memory, written)


class TestRepeats:
    @declared(assumes=["message_ids"])
    async def test_each_add_gets_a_new_id(self, memory: Subject) -> None:
        """SPEC-2.8.1: Each add gets a new id, also for equal content and after a removal."""
        written = [await say(memory, "same", session_id) for session_id in (SESSION, OTHER)]
        written.append(await say(memory, "same"))
        with cross_check():
            await delete(memory, written[-1])
            written.append(await say(memory, "same"))
        with cross_check():
            await memory.clear_session(SESSION)
            written.append(await say(memory, "same"))

        expect.fresh_ids("add_message", written)

    async def test_equal_content_is_stored_again(self, memory: Subject) -> None:
        """SPEC-2.8.2: Equal content is stored, counted and found each time."""
        written = await say_each(memory, [QUERY] * 3)

        expect.distinct(written, "add_message must store equal content as a new message")
        await store_holds(memory, {SESSION: written})
        with cross_check():
            expect.found("search_messages", await search(memory, QUERY), written)

    async def test_clearing_twice(self, memory: Subject) -> None:
        """SPEC-2.8.3: Clearing a session twice is harmless."""
        written = await interleave(memory, {SESSION: 2, OTHER: 2})

        await memory.clear_session(SESSION)
        await memory.clear_session(SESSION)

        await store_holds(memory, {**written, SESSION: []})
