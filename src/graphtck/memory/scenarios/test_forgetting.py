"""Section 6.8: what is deleted is gone from every read, and the rest is spared."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from graphtck.contract.methods import METHODS
from graphtck.contract.models import TCKEntity, TCKReasoningTrace, ToolCallStatus
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect, searches
from graphtck.memory.scenarios.data import (
    KEYWORD,
    OTHER,
    SESSION,
    UNKNOWN_ID,
    UNRELATED,
    UNRELATED_NAMES,
    phrases,
)
from graphtck.memory.scenarios.fitting import reach
from graphtck.memory.scenarios.knowledge import (
    entities,
    entity,
    fact,
    link,
    looked_up,
    merge,
    name_is_unknown,
    neighbours_are,
    preference,
)
from graphtck.memory.scenarios.listings import (
    ASSUMED,
    CATEGORY,
    ENTITIES,
    FACTS,
    KINDS,
    MESSAGES,
    NEWEST_MESSAGES,
    PREDICATE,
    PREFERENCES,
    SUBJECT,
    TRACES,
    Listing,
)
from graphtck.memory.scenarios.messages import conversation_is, cross_check_counts, say
from graphtck.memory.scenarios.traces import call, counts_are, step, totals_are, trace, trace_is
from graphtck.memory.subject import Subject

Records = Sequence[Any]
Held = Mapping[str, Records]
"""The records of each kind, by the method that lists them."""

# For each kind: its search, the field that is its text, its label in a graph, and its filters.
_READS: dict[str, tuple[searches.Search | None, str, str, list[dict[str, Any]]]] = {
    MESSAGES.method: (searches.MESSAGES, "content", "Message", [dict(NEWEST_MESSAGES.options)]),
    ENTITIES.method: (searches.ENTITIES, "name", "Entity", [{"type": "PERSON"}]),
    PREFERENCES.method: (
        searches.PREFERENCES,
        "preference",
        "Preference",
        [{"category": CATEGORY}],
    ),
    FACTS.method: (None, "object", "Fact", [{"subject": SUBJECT}, {"predicate": PREDICATE}]),
    TRACES.method: (searches.TRACES, "task", "ReasoningTrace", [{"session_id": SESSION}]),
}


async def _messages_are(memory: Subject, kept: Records, _gone: Records) -> None:
    with cross_check():
        await conversation_is(memory, kept)
    await cross_check_counts(memory, {SESSION: len(kept)})


async def _entities_are(memory: Subject, kept: Records, gone: Records) -> None:
    with cross_check():
        for record in kept:
            await looked_up(memory, record)
        for record in gone:
            await name_is_unknown(memory, record.name)
    with cross_check():
        for record in kept:
            expect.same("get_entity", await memory.get_entity(record.id), record)
        for record in gone:
            await expect.refused(
                memory.get_entity(record.id), "get_entity must refuse a deleted entity"
            )
    with cross_check():
        expect.found("get_entity_graph", (await memory.get_entity_graph()).nodes, kept)


async def _traces_are(memory: Subject, kept: Records, gone: Records) -> None:
    with cross_check():
        for record in kept:
            await trace_is(memory, record)
        for record in gone:
            read = await memory.get_trace_with_steps(record.id)
            expect.excludes("get_trace_with_steps", [read] if read else [], gone)


_LOOKUPS: dict[str, Callable[[Subject, Records, Records], Awaitable[None]]] = {
    MESSAGES.method: _messages_are,
    ENTITIES.method: _entities_are,
    TRACES.method: _traces_are,
}


async def _every_read_has(
    memory: Subject, kind: Listing, kept: Records, gone: Records = ()
) -> None:
    search, text, label, filters = _READS[kind.method]
    for listing in (kind, *(kind.where(**options) for options in filters)):
        listed = await listing.read(memory, limit=max(1, len(kept)))
        expect.excludes(listing.source(), listed, gone)
        expect.members(listing.source(limit=len(kept)), listed, kept)
    await kind.holds(memory, kept)
    if lookups := _LOOKUPS.get(kind.method):
        await lookups(memory, kept, gone)
    with cross_check():
        if search:
            for record in (*gone, *kept):
                source, hits = await search.find(memory, getattr(record, text))
                expect.excludes(source, hits, gone)
                expect.includes(source, hits, [record] if record in kept else [])
    with cross_check():
        cypher, ids = f"MATCH (n:{label}) RETURN toLower(n.id) AS id", [[str(r.id)] for r in gone]
        left = (
            [row for row in (await memory.cypher_query(cypher)).rows if row in ids] if gone else []
        )
        expect.equal(left, [], f"cypher_query({cypher!r}) must not see what was deleted")


async def _one_of_each(memory: Subject, *texts: str) -> dict[str, list[Any]]:
    """Records of every kind, with the same texts."""
    return {kind.method: await kind.add_each(memory, texts) for kind in KINDS}


async def _lists_hold(memory: Subject, held: Held) -> None:
    for kind in KINDS:
        await kind.holds(memory, held[kind.method])


async def _is_forgotten(memory: Subject, kind: Listing) -> None:
    """The middle one of its records goes, then the newest, then the oldest."""
    held = await _one_of_each(memory, *phrases(3))
    kept, gone = held[kind.method], []
    await _every_read_has(memory, kind, kept)

    for place in (1, 1, 0):
        gone.append(kept.pop(place))
        await kind.delete(memory, gone[-1])
        await _every_read_has(memory, kind, kept, gone)
    await _lists_hold(memory, held)


async def _with_calls(memory: Subject, task: str, *tools: str, **fields: Any) -> TCKReasoningTrace:
    started = await trace(memory, task)
    for tool in tools:
        await call(memory, await step(memory, started, action="use a tool"), tool, **fields)
    return started


async def _neighbours(memory: Subject, start: TCKEntity, written: Sequence[TCKEntity]) -> None:
    await neighbours_are(memory, start, written, depth=reach(memory, 3))


@declared(assumes=ASSUMED)
class TestDeleting:
    async def test_other_ids(self, memory: Subject) -> None:
        """SPEC-6.8.1: An unknown id, a deleted one and that of another kind each remove nothing."""
        held = await _one_of_each(memory, *UNRELATED[:2])

        for kind in KINDS[1:]:
            method, doomed = METHODS[kind.deletion], held[kind.method].pop()
            await kind.delete(memory, doomed)
            others = [held[other.method][0].id for other in KINDS if other is not kind]
            for id_ in (doomed.id, UNKNOWN_ID, *others):
                deleting = memory.forward(method, {method.required[0]: id_})
                if kind is ENTITIES:
                    await expect.unless_refused(deleting)
                else:
                    rule = (
                        f"{kind.deletion} must return false for an id that names none of its kind"
                    )
                    expect.equal(await deleting, False, rule)
            await _lists_hold(memory, held)

    async def test_messages(self, memory: Subject) -> None:
        """SPEC-6.8.2: A deleted message is in no read, and every other record stays."""
        await _is_forgotten(memory, MESSAGES)

    async def test_entities(self, memory: Subject) -> None:
        """SPEC-6.8.2: A deleted entity is in no read, and every other record stays."""
        await _is_forgotten(memory, ENTITIES)

    async def test_preferences(self, memory: Subject) -> None:
        """SPEC-6.8.2: A deleted preference is in no read, and every other record stays."""
        await _is_forgotten(memory, PREFERENCES)

    async def test_facts(self, memory: Subject) -> None:
        """SPEC-6.8.2: A deleted fact is in no read, and every other record stays."""
        await _is_forgotten(memory, FACTS)

    async def test_traces(self, memory: Subject) -> None:
        """SPEC-6.8.2: A deleted trace is in no read, and every other record stays."""
        await _is_forgotten(memory, TRACES)

    async def test_twins_are_spared(self, memory: Subject) -> None:
        """SPEC-6.8.2: Records that differ in one field stay, as do those that name the deleted."""
        doomed = await _one_of_each(memory, KEYWORD)
        twins: dict[str, list[Any]] = {
            MESSAGES.method: [await say(memory, KEYWORD)],
            ENTITIES.method: [await entity(memory, KEYWORD.upper())],
            PREFERENCES.method: [await preference(memory, KEYWORD, KEYWORD)],
            FACTS.method: [
                await fact(memory, KEYWORD, PREDICATE, KEYWORD),
                await fact(memory, SUBJECT, "avoids", KEYWORD),
            ],
            TRACES.method: [await trace(memory, KEYWORD), await trace(memory, KEYWORD, OTHER)],
        }
        if memory.traits.shared_names:
            twins[ENTITIES.method].append(await entity(memory, KEYWORD, "OBJECT"))

        for kind in KINDS:
            await kind.delete(memory, doomed[kind.method][0])

        await _lists_hold(memory, twins)

    async def test_the_deleted_take_no_place(self, memory: Subject) -> None:
        """SPEC-6.8.2: Better matches that were deleted leave a search's limit to the rest."""
        for kind in KINDS:
            texts = [f"{KEYWORD} amber walrus", KEYWORD, f"{KEYWORD} quartz"]
            kept, *doomed = await kind.add_each(memory, texts)
            for record in doomed:
                await kind.delete(memory, record)

            expect.found(kind.source(limit=1), await kind.read(memory, limit=1), [kept])
            with cross_check():
                # A similar trace is owed only for its whole task.
                if search := _READS[kind.method][0]:
                    query = texts[0] if kind is TRACES else KEYWORD
                    expect.found(*await search.find(memory, query, limit=1), [kept])

    async def test_clearing(self, memory: Subject) -> None:
        """SPEC-6.8.2: A cleared session and an emptied store list nothing."""
        held = await _one_of_each(memory, *UNRELATED[:2])
        aside = [await say(memory, UNRELATED[2], OTHER)]
        await _lists_hold(memory, held)

        with cross_check():
            await memory.clear_session(SESSION)
            await MESSAGES.holds(memory, [])
            await MESSAGES.where(session_id=OTHER).holds(memory, aside)
            await FACTS.holds(memory, held[FACTS.method])
        await memory.clear_all_data()

        await _lists_hold(memory, {kind.method: [] for kind in KINDS})

    async def test_merged_away(self, memory: Subject) -> None:
        """SPEC-6.8.2: The source of a merge is not listed, and its names go with the target."""
        source, target, bystander = await entities(memory, *UNRELATED_NAMES[:3])
        target = await merge(memory, source, target, UNRELATED_NAMES[3])
        await ENTITIES.holds(memory, [target, bystander])

        await ENTITIES.delete(memory, target)

        await _every_read_has(memory, ENTITIES, [bystander], [source, target])
        with cross_check():
            await name_is_unknown(memory, UNRELATED_NAMES[3])

    async def test_corrections(self, memory: Subject) -> None:
        """SPEC-6.8.5: A correction replaces what was deleted, which can be stored again."""
        for kind in KINDS:
            await memory.start_over()
            wrong = await kind.add(memory, UNRELATED[0])
            await kind.holds(memory, [wrong])

            await kind.delete(memory, wrong)
            right = await kind.add(memory, UNRELATED[1])

            await _every_read_has(memory, kind, [right], [wrong])
            await _every_read_has(memory, kind, [right, await kind.add(memory, UNRELATED[0])])


@declared(assumes=ASSUMED)
class TestWhatGoesWithIt:
    async def test_relationships(self, memory: Subject) -> None:
        """SPEC-6.8.3: No traversal reaches it or passes through it, even once its name is back."""
        a, b, c, d = await entities(memory, *UNRELATED_NAMES)
        doomed = await entity(memory, KEYWORD)
        for source, target in ((a, b), (b, doomed), (doomed, c), (c, d)):
            await link(memory, source, target)
        await neighbours_are(memory, doomed, [b, c])
        await neighbours_are(memory, b, [a, doomed])

        await ENTITIES.delete(memory, doomed)

        left = await expect.unless_refused(memory.get_related_entities(doomed.id))
        expect.found("get_related_entities of a deleted entity", left or [], [])
        for is_back in (False, True):
            if is_back:
                await _neighbours(memory, await entity(memory, KEYWORD), [])
            for start, other in ((a, b), (b, a), (c, d)):
                await _neighbours(memory, start, [other])
            await neighbours_are(memory, b, [a])

    async def test_description(self, memory: Subject) -> None:
        """SPEC-6.8.3: A new entity of a deleted one's name does not get its description."""
        await ENTITIES.delete(memory, await entity(memory, KEYWORD, description=UNRELATED[0]))

        await _every_read_has(memory, ENTITIES, [await entity(memory, KEYWORD)])

    async def test_steps_and_calls(self, memory: Subject) -> None:
        """SPEC-6.8.4: A deleted trace's calls no longer count, and other traces keep theirs."""
        before = await _with_calls(memory, UNRELATED[0], "search")
        doomed = await _with_calls(
            memory, UNRELATED[1], "search", "fetch", status=ToolCallStatus.FAILURE
        )
        after = await _with_calls(memory, UNRELATED[2], "search", "count")
        with cross_check():
            await totals_are(memory, {"search": 3, "fetch": 1, "count": 1})
        for part in (doomed.steps[0], doomed.steps[0].tool_calls[0]):
            rule = "delete_trace must return false for the id of a step or a tool call"
            expect.equal(await memory.delete_trace(part.id), False, rule)

        await TRACES.delete(memory, doomed)

        await _every_read_has(memory, TRACES, [before, after], [doomed])
        with cross_check():
            rows = [row.name for row in await memory.get_tool_stats() if row.total_calls]
            expect.equal(
                sorted(rows), ["count", "search"], "get_tool_stats must forget deleted calls"
            )
            await counts_are(memory, "search", total=2, successful=2, failed=0)
        with cross_check():
            cypher = "MATCH (n) WHERE toLower(n.id) IN $ids RETURN n.id"
            ids = [str(each.id) for each in doomed.steps]
            ids += [str(made.id) for each in doomed.steps for made in each.tool_calls]
            left = (await memory.cypher_query(cypher, {"ids": ids})).rows
            expect.equal(left, [], "cypher_query must not see a deleted trace's steps or calls")
