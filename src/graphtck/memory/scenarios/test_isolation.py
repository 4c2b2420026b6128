"""Ids, categories and tool names are opaque text, whatever characters they hold."""

from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ODD_SUFFIXES, QUERY
from graphtck.memory.scenarios.fitting import allowed_ids
from graphtck.memory.scenarios.knowledge import preference
from graphtck.memory.scenarios.messages import (
    conversations_are,
    cross_check_counts,
    interleave,
    search,
    store_holds,
)
from graphtck.memory.scenarios.traces import (
    call,
    each_tool_ran_once,
    first_step,
    trace,
    traces_are,
)
from graphtck.memory.subject import Subject

ODD_SESSIONS = [f"tck-{suffix}" for suffix in ODD_SUFFIXES]


class TestOddSessionIds:
    async def test_reads(self, memory: Subject) -> None:
        """SPEC-2.10.1: Session ids that differ in any character are different sessions."""
        written = await interleave(memory, dict.fromkeys(allowed_ids(memory, ODD_SESSIONS), 1))

        await store_holds(memory, written)

    async def test_search(self, memory: Subject) -> None:
        """SPEC-2.10.2: The search filter takes a session id as plain text."""
        written = await interleave(memory, dict.fromkeys(allowed_ids(memory, ODD_SESSIONS), 1))

        for session_id, messages in written.items():
            hits = await search(memory, session_id=session_id)
            expect.found(f"search_messages(session_id={session_id!r})", hits, messages)

    async def test_clearing(self, memory: Subject) -> None:
        """SPEC-2.10.3: `clear_session` takes a session id as plain text."""
        written = await interleave(memory, dict.fromkeys(allowed_ids(memory, ODD_SESSIONS), 1))

        patterns = ("tck-", "tck-%", "tck-*", "tck-.*", "tck-a?b", "tck-' OR ''='")
        for pattern in allowed_ids(memory, patterns):
            await memory.clear_session(pattern)
        await cross_check_counts(memory, dict.fromkeys(written, 1))
        suffixes = ("a", "a_b", "a%b", "a*", "a/b", "a'b", "\u00e9", "🎉", "1")
        for session_id in allowed_ids(memory, (f"tck-{suffix}" for suffix in suffixes)):
            await memory.clear_session(session_id)
            written[session_id] = []
            await cross_check_counts(memory, {key: len(kept) for key, kept in written.items()})
        await conversations_are(memory, written)


class TestOddFilters:
    async def test_categories(self, memory: Subject) -> None:
        """SPEC-3.5.8: Categories that differ in any character are different categories."""
        written = [await preference(memory, category, QUERY) for category in ODD_SUFFIXES]

        for added in written:
            hits = await memory.search_preferences(QUERY, category=added.category)
            expect.members(f"search_preferences(category={added.category!r})", hits, [added])

    async def test_trace_sessions(self, memory: Subject) -> None:
        """SPEC-4.6.6: `list_traces` takes a session id as plain text."""
        sessions = allowed_ids(memory, ODD_SESSIONS)
        written = [await trace(memory, QUERY, session_id) for session_id in sessions]

        for started in written:
            await traces_are(memory, [started], started.session_id)

    async def test_tool_names(self, memory: Subject) -> None:
        """SPEC-4.7.10: Tool names that differ in any character are different tools."""
        _, only = await first_step(memory)
        names = (*ODD_SUFFIXES, "__proto__", "constructor")
        for name in names:
            await call(memory, only, name)

        await each_tool_ran_once(memory, names)
