"""Section 5.8: bad input is refused, with nothing stored.

Each scenario also makes the matching good call, so a store that refuses everything fails.
"""

from typing import Any

from graphtck.errors import BadReplyError
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.failures import CallFailed, ScenarioFailure
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import KEYWORD, OTHER, SESSION, UNKNOWN_ID, phrases
from graphtck.memory.scenarios.fitting import isolates_faults, reach
from graphtck.memory.scenarios.knowledge import (
    entities,
    entities_are_stored,
    entity,
    link,
    looked_up,
    merge,
    name_is_unknown,
    neighbours_are,
)
from graphtck.memory.scenarios.messages import (
    conversation_is,
    delete,
    fill,
    interleave,
    say,
    search,
    store_holds,
)
from graphtck.memory.scenarios.traces import (
    call,
    complete,
    first_step,
    stats_of,
    step,
    totals_are,
    trace_is,
    traces_are,
)
from graphtck.memory.subject import Subject


class TestUnknownIds:
    async def test_step_of_an_unknown_trace(self, memory: Subject) -> None:
        """SPEC-5.8.1: A step for an unknown trace is refused."""
        parent, only = await first_step(memory)

        for unknown in (UNKNOWN_ID, only.id):
            adding = memory.add_step(unknown, thought="lost")
            await expect.refused(adding, "add_step should refuse an id that names no trace")

        await step(memory, parent, thought="found")
        await trace_is(memory, parent)
        with cross_check():
            await traces_are(memory, [parent])

    async def test_call_of_an_unknown_step(self, memory: Subject) -> None:
        """SPEC-5.8.2: A tool call for an unknown step is refused, and not counted."""
        parent, only = await first_step(memory)
        await call(memory, only)

        for unknown, tool_name in ((UNKNOWN_ID, "search"), (parent.id, "lost")):
            recording = memory.record_tool_call(unknown, tool_name, {})
            rule = "record_tool_call should refuse an id that names no step"
            await expect.refused(recording, rule)

        await trace_is(memory, parent)
        await totals_are(memory, {"search": 1})

    async def test_completing_an_unknown_trace(self, memory: Subject) -> None:
        """SPEC-5.8.3: Completing an unknown trace is refused, and creates none."""
        parent, _ = await first_step(memory)

        completing = memory.complete_trace(UNKNOWN_ID, outcome="lost", success=True)
        await expect.refused(completing, "complete_trace should refuse an id that names no trace")

        await traces_are(memory, [parent])
        await trace_is(memory, await complete(memory, parent, "found", True))

    async def test_edge_to_an_unknown_entity(self, memory: Subject) -> None:
        """SPEC-5.8.4: A relationship with an unknown end is refused."""
        ada, friend, stranger = await entities(memory, *phrases(3))
        await link(memory, ada, friend)

        for ends in ((ada.id, UNKNOWN_ID), (UNKNOWN_ID, stranger.id)):
            rule = "add_relationship should refuse an id that names no entity"
            await expect.refused(memory.add_relationship(*ends, "KNOWS"), rule)

        await neighbours_are(memory, ada, [friend], depth=reach(memory, 2))

    async def test_merging_an_unknown_entity(self, memory: Subject) -> None:
        """SPEC-5.8.5: A merge with an unknown entity is refused, and changes nothing."""
        ada, friend, duplicate = await entities(memory, *phrases(3))
        await link(memory, ada, friend)
        await merge(memory, duplicate, ada)
        before = await looked_up(memory, ada)

        for ends in ((ada.id, UNKNOWN_ID), (UNKNOWN_ID, ada.id)):
            merging = memory.merge_duplicate_entities(*ends, canonical_name="Lost")
            rule = "merge_duplicate_entities should refuse an id that names no entity"
            await expect.refused(merging, rule)

        after = await looked_up(memory, ada)
        expect.given("get_entity_by_name", after, canonical_name=before.canonical_name)
        await neighbours_are(memory, ada, [friend])

    async def test_merging_an_entity_into_itself(self, memory: Subject) -> None:
        """SPEC-5.8.6: A merge of an entity into itself is refused, or changes nothing."""
        ada, friend, duplicate = await entities(memory, *phrases(3))
        await link(memory, ada, friend)
        await merge(memory, duplicate, ada)

        merged = await expect.unless_refused(merge(memory, ada, ada))

        await entities_are_stored(memory, [ada])
        await neighbours_are(memory, ada, [friend])
        memory.note_choice("Merging an entity into itself", "ignored" if merged else "refused")


class TestOddInput:
    async def test_other_roles(self, memory: Subject) -> None:
        """SPEC-5.8.7: Another role is kept as given, or refused with nothing stored."""
        written = {SESSION: await fill(memory, 1)}

        for role, session_id in (("tool", SESSION), ("narrator", OTHER)):
            message = await expect.unless_refused(say(memory, KEYWORD, session_id, role=role))
            written.setdefault(session_id, []).extend([message] if message else [])
            memory.note_choice(f"The role `{role}`", "accepted" if message else "refused")

        await store_holds(memory, written)

    async def test_other_entity_types(self, memory: Subject) -> None:
        """SPEC-5.8.8: Another entity type is kept as given, or refused with nothing stored."""
        await looked_up(memory, await entity(memory, "Ada Sample"))

        added = await expect.unless_refused(entity(memory, "Blue Tandem", "VEHICLE"))

        if added:
            await entities_are_stored(memory, [added])
        else:
            await name_is_unknown(memory, "Blue Tandem")
        memory.note_choice("Entity types beyond the five", "accepted" if added else "refused")

    async def test_out_of_range_numbers(self, memory: Subject) -> None:
        """SPEC-5.8.9: An out-of-range limit or threshold leaks nothing and harms nothing."""
        written = await interleave(memory, {SESSION: 2, OTHER: 2})

        for limit in (-1, 0):
            read = await expect.unless_refused(memory.get_conversation(SESSION, limit=limit))
            messages = read.messages if read else []
            expect.among(f"get_conversation(limit={limit})", messages, written[SESSION])
            with cross_check():
                hits = await expect.unless_refused(search(memory, session_id=SESSION, limit=limit))
                expect.among(f"search_messages(limit={limit})", hits or [], written[SESSION])
        for threshold in (-0.5, 1.5) if memory.traits.threshold else ():
            with cross_check():
                searching = memory.search_messages(KEYWORD, session_id=SESSION, threshold=threshold)
                hits = await expect.unless_refused(searching)
                expect.among(
                    f"search_messages(threshold={threshold})", hits or [], written[SESSION]
                )

        await store_holds(memory, written)
        memory.note_choice("A limit of 0", "accepted" if read else "refused")

    async def test_other_statuses(self, memory: Subject) -> None:
        """SPEC-5.8.13: Another status is not taken for one of the six, nor stored if refused."""
        parent, only = await first_step(memory)
        await call(memory, only)
        status: Any = "exploded"

        try:
            reply = await memory.record_tool_call(only.id, "search", {}, status=status)
        except CallFailed:
            await trace_is(memory, parent)
            await totals_are(memory, {"search": 1})
        except ScenarioFailure as failure:
            # A store that keeps the status as given sends a reply that no model can hold.
            if not isinstance(failure.__cause__, BadReplyError):
                raise
            successes = (await stats_of(memory, "search")).successful_calls
            expect.equal(successes, 1, "an unknown status should not count as successful")
        else:
            rule = "record_tool_call should not take an unknown status for one of the six"
            raise ScenarioFailure(rule, expected="an error", observed=reply.status)


class TestNoHarm:
    async def test_nothing_is_replaced(self, memory: Subject) -> None:
        """SPEC-5.8.10: An accepted role or entity type reads back as it was given."""
        written = await fill(memory, 1)
        with cross_check():
            await looked_up(memory, await entity(memory, "Ada Sample"))

        message = await expect.unless_refused(say(memory, KEYWORD, role="tool"))
        added = None
        with cross_check():
            added = await expect.unless_refused(entity(memory, "Blue Tandem", "VEHICLE"))

        if message:
            await conversation_is(memory, [*written, message])
        elif isolates_faults(memory):
            read = await memory.get_conversation(SESSION)
            expect.includes("get_conversation", read.messages, written)
        if added:
            with cross_check():
                await looked_up(memory, added)

    async def test_self_merge_destroys_nothing(self, memory: Subject) -> None:
        """SPEC-5.8.11: An accepted merge of an entity into itself leaves it and its edges."""
        ada, friend = await entities(memory, *phrases(2))
        await link(memory, ada, friend)
        await neighbours_are(memory, friend, [ada])

        if await expect.unless_refused(merge(memory, ada, ada)):
            await looked_up(memory, ada)
            await neighbours_are(memory, ada, [friend])

    async def test_malformed_ids_remove_nothing(self, memory: Subject) -> None:
        """SPEC-5.8.12: A missing, empty, mistyped or partial id removes nothing."""
        written = await interleave(memory, {SESSION: 2, OTHER: 1})
        malformed: tuple[Any, ...] = (None, "", 0, str(written[SESSION][0].id)[:8])

        if isolates_faults(memory):
            await memory.clear_session(OTHER)
            for id_ in malformed:
                await expect.unless_refused(memory.clear_session(id_))
            await conversation_is(memory, written[SESSION])
        with cross_check():
            await delete(memory, written[SESSION].pop())
            await memory.clear_session(OTHER)
            for id_ in malformed:
                await expect.unless_refused(memory.clear_session(id_))
                await expect.unless_refused(memory.delete_message(id_))
            await conversation_is(memory, written[SESSION])
