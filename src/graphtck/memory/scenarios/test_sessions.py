"""Sections 2.4 and 2.6: listing and clearing sessions."""

from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    KEYWORD,
    LOOKALIKE_SESSIONS,
    OTHER,
    QUERY,
    ROLES,
    SESSION,
    THIRD,
    UNKNOWN_SESSION,
)
from graphtck.memory.scenarios.fitting import allowed, allowed_ids, isolates_faults, role_or_usual
from graphtck.memory.scenarios.messages import (
    conversation_is,
    cross_check_counts,
    delete,
    fill,
    interleave,
    say,
    search,
    sessions_are,
    store_holds,
)
from graphtck.memory.subject import Subject


class TestListSessions:
    async def test_lists_all(self, memory: Subject) -> None:
        """SPEC-2.4.1: Every session is listed, under its exact id."""
        others = [f"tck-agent-{number}" for number in range(48)]
        counts = dict.fromkeys(allowed_ids(memory, (SESSION, *LOOKALIKE_SESSIONS, *others)), 1)
        await interleave(memory, counts)

        await sessions_are(memory, counts)
        listed = await memory.list_sessions()
        expect.equal(len(listed), len(counts), "list_sessions must list all by default (entries)")

    async def test_counts_messages(self, memory: Subject) -> None:
        """SPEC-2.4.2: `message_count` follows each message, of any role."""
        for count, role in enumerate((*ROLES, "user"), start=1):
            await say(memory, "same text", role=role_or_usual(memory, role))
            await sessions_are(memory, {SESSION: count})

    async def test_no_sessions(self, memory: Subject) -> None:
        """SPEC-2.4.3: A store without sessions gives `[]`."""
        await fill(memory, 1)
        await sessions_are(memory, {SESSION: 1})

        await memory.clear_all_data()

        await sessions_are(memory, {})
        with cross_check():
            await conversation_is(memory, [])
            await sessions_are(memory, {})

    async def test_one_entry_for_one_session(self, memory: Subject) -> None:
        """SPEC-2.4.4: A session of several messages is one entry."""
        await fill(memory, 3)

        await sessions_are(memory, {SESSION: 3})
        if isolates_faults(memory):
            # It is the control of every second look at the counts, and most have two sessions.
            await fill(memory, 1, OTHER)
            await sessions_are(memory, {SESSION: 3, OTHER: 1})

    async def test_limit(self, memory: Subject) -> None:
        """SPEC-2.4.5: `limit` gives exactly that many sessions, each with its full count."""
        counts = {SESSION: 3, OTHER: 1, THIRD: 4, "tck-fourth": 2}
        await interleave(memory, counts)

        for limit in (1, 2, 3, 4):
            listed = await memory.list_sessions(limit=limit)
            source = f"list_sessions(limit={limit})"
            ids = {session.session_id for session in listed}
            expect.equal(len(listed), limit, f"{source} must return that many sessions")
            expect.equal(len(ids), limit, f"{source} must list each session once (distinct ids)")
            expect.equal(
                {session.session_id: session.message_count for session in listed},
                {session_id: count for session_id, count in counts.items() if session_id in ids},
                f"{source} must give each session with the number of its messages",
            )

    @declared(assumes=["timestamps"])
    async def test_created_at(self, memory: Subject) -> None:
        """SPEC-2.4.6: `created_at` is when the session opened, and stays."""
        start = expect.now()
        await fill(memory, 1)
        opened = (await sessions_are(memory, {SESSION: 1}))[SESSION]
        expect.recent("`created_at` from list_sessions", opened.created_at, start)

        await say(memory, "later")

        later = (await sessions_are(memory, {SESSION: 2}))[SESSION]
        expect.unchanged("`created_at` from list_sessions", later.created_at, opened.created_at)
        with cross_check():
            conversation = await memory.get_conversation(SESSION)
            what = "`created_at` from list_sessions, compared with the conversation's,"
            expect.close(what, later.created_at, conversation.created_at, expect.CLOCK_SKEW)

    @declared(assumes=["message_ids"])
    async def test_count_falls_after_a_deletion(self, memory: Subject) -> None:
        """SPEC-2.4.7: A deletion lowers that session's count by one."""
        written = await interleave(memory, {OTHER: 3, SESSION: 3, THIRD: 3})
        await sessions_are(memory, {OTHER: 3, SESSION: 3, THIRD: 3})

        await delete(memory, written[SESSION][1])
        await sessions_are(memory, {OTHER: 3, SESSION: 2, THIRD: 3})
        await say(memory, "later")
        await sessions_are(memory, {OTHER: 3, SESSION: 3, THIRD: 3})

    async def test_counts_are_per_session(self, memory: Subject) -> None:
        """SPEC-2.4.8: Each session has its own count."""
        others = allowed_ids(memory, LOOKALIKE_SESSIONS)
        counts = {SESSION: 2, **{key: 1 + i % 3 for i, key in enumerate(others)}}
        await interleave(memory, counts)

        await sessions_are(memory, counts)

    async def test_only_messages_open_sessions(self, memory: Subject) -> None:
        """SPEC-2.4.9: Reading, searching or clearing an unknown session does not create it."""
        await fill(memory, 1)

        with cross_check():
            await memory.get_conversation("tck-only-read")
        with cross_check():
            await search(memory, session_id="tck-only-searched")
        with cross_check():
            await memory.clear_session("tck-only-cleared")

        await sessions_are(memory, {SESSION: 1})

    async def test_default_limit(self, memory: Subject) -> None:
        """SPEC-2.4.10: `limit` defaults to 100."""
        await interleave(memory, {f"tck-agent-{number}": 1 for number in range(102)})

        listed = {session.session_id for session in await memory.list_sessions()}
        expect.equal(len(listed), 100, "list_sessions must return 100 of 102 sessions by default")


class TestClearSession:
    async def test_removes_its_messages(self, memory: Subject) -> None:
        """SPEC-2.6.1: A cleared session's messages are gone from every read."""
        written = await fill(memory, 12)
        pinned = allowed(memory, role="system", metadata={"pinned": True})
        written.append(await say(memory, QUERY, **({} if isolates_faults(memory) else pinned)))
        await store_holds(memory, {SESSION: written})
        if isolates_faults(memory):
            # It must go too. Whether it is stored as given is for other scenarios to judge.
            await expect.unless_refused(memory.add_message(SESSION, content=QUERY, **pinned))

        await memory.clear_session(SESSION)

        with cross_check():
            choice = "listed with 0 messages" if await memory.list_sessions() else "not listed"
            memory.note_choice("A cleared session", choice)
        await store_holds(memory, {SESSION: []})
        with cross_check():
            hits = await search(memory, session_id=SESSION)
            expect.found("search_messages in a cleared session", hits, [])
        with cross_check():
            deleted = await memory.delete_message(written[0].id)
            expect.equal(deleted, False, "delete_message must not find a message that was cleared")

    async def test_spares_other_sessions(self, memory: Subject) -> None:
        """SPEC-2.6.2: Other sessions are spared, however alike their ids are."""
        sessions = allowed_ids(memory, (SESSION, *LOOKALIKE_SESSIONS))
        written = await interleave(memory, dict.fromkeys(sessions, 1))

        doomed = ("tck-ma%", "tck-ma_n", "tck-main_2", "tck-main'", "tck-mai", SESSION)
        for session_id in allowed_ids(memory, doomed):
            await memory.clear_session(session_id)
            written[session_id] = []
            await cross_check_counts(memory, {key: len(kept) for key, kept in written.items()})
        await store_holds(memory, written)

    async def test_unknown_session(self, memory: Subject) -> None:
        """SPEC-2.6.3: Clearing an unknown session is silent, and removes nothing."""
        written = await fill(memory, 2)

        await memory.clear_session(UNKNOWN_SESSION)

        await store_holds(memory, {SESSION: written, UNKNOWN_SESSION: []})

    async def test_cleared_session_can_be_used_again(self, memory: Subject) -> None:
        """SPEC-2.6.4: A cleared session starts afresh."""
        before = await conversation_is(memory, await fill(memory, 3))
        await memory.clear_session(SESSION)

        written = await fill(memory, 2)

        await store_holds(memory, {SESSION: written})
        kept = (await memory.get_conversation(SESSION)).id == before.id
        if memory.traits.message_ids:
            memory.note_choice("Conversation id after clear_session", "kept" if kept else "new")

    async def test_one_of_three(self, memory: Subject) -> None:
        """SPEC-2.6.5: Clearing one of three sessions spares two, even with equal content."""
        written = {key: await fill(memory, 2, key) for key in (OTHER, SESSION, THIRD)}

        await memory.clear_session(SESSION)

        await store_holds(memory, {**written, SESSION: []})

    async def test_clear_all_data_forgets_sessions(self, memory: Subject) -> None:
        """SPEC-2.6.6: After `clear_all_data` no message, count or session returns."""
        old = await interleave(memory, {SESSION: 3, OTHER: 2})
        await store_holds(memory, old)

        await memory.clear_all_data()

        with cross_check():
            deleted = await memory.delete_message(old[SESSION][0].id)
            expect.equal(deleted, False, "delete_message must find nothing after clear_all_data")
        await store_holds(memory, {SESSION: [await say(memory, f"new {KEYWORD}")]})
        await conversation_is(memory, [], OTHER)


class TestSetup:
    async def test_setup_is_harmless(self, memory: Subject) -> None:
        """SPEC-2.6.7: A repeated `setup` leaves the data alone."""
        written = await fill(memory, 2)

        await memory.setup()

        await store_holds(memory, {SESSION: written})
