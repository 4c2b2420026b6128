"""Section 6.7: the four listings, and their pages."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    BENT_TEXTS,
    FRAGILE,
    LOOKALIKE_SESSIONS,
    NESTED_METADATA,
    OTHER,
    PROSE,
    ROLES,
    SESSION,
    UNICODE,
    UNKNOWN_SESSION,
    UNRELATED,
    phrases,
)
from graphtck.memory.scenarios.fitting import allowed, allowed_ids
from graphtck.memory.scenarios.knowledge import entity, fact, preference
from graphtck.memory.scenarios.listings import (
    ASSUMED,
    CATEGORY,
    ENTITIES,
    FACTS,
    MESSAGES,
    NEWEST_MESSAGES,
    PAGED,
    PREDICATE,
    PREFERENCES,
    SUBJECT,
    Listing,
)
from graphtck.memory.scenarios.messages import say
from graphtck.memory.scenarios.sizes import write_many
from graphtck.memory.scenarios.watching import next_tick
from graphtck.memory.subject import Subject

_DEFAULT_PAGE = 50


def _lookalikes(text: str) -> list[str]:
    return [text.swapcase(), text[:-1], f"{text}s", f"{text} ", f"{text[:-1]}_", f"{text[0]}%"]


async def _filters_exactly(
    memory: Subject,
    listing: Listing,
    option: str,
    values: Sequence[str],
    add: Callable[[str, str], Awaitable[Any]],
) -> None:
    """`add` takes a value of the filter and a text. The first value's records lie among others."""
    await memory.start_over()
    written: dict[str, list[Any]] = {value: [] for value in values}
    texts = iter(phrases(3 * len(values)))
    for turn in range(3):
        for value in values if turn == 1 else values[:2][:: 1 if turn else -1]:
            written[value].append(await add(value, next(texts)))

    for value, records in written.items():
        filtered = listing.where(**{option: value})
        await filtered.pages_are(memory, 1, await filtered.holds(memory, records))


async def _any_length(memory: Subject, listing: Listing) -> None:
    written = await write_many(partial(listing.add, memory))

    count = len(await listing.read(memory))
    rule = f"{listing.source()} must give at least {_DEFAULT_PAGE} without a limit"
    expect.that(count >= _DEFAULT_PAGE, rule, expected=_DEFAULT_PAGE, observed=count)
    found = await listing.pages(memory, ALL, len(written))
    expect.members(f"{listing.source(limit=ALL)}, page by page,", found, written)
    if listing is MESSAGES:
        expect.in_order(listing.source(), found, written)
        await NEWEST_MESSAGES.pages_are(memory, ALL, written[::-1])


@declared(assumes=ASSUMED)
class TestListings:
    async def test_messages(self, memory: Subject) -> None:
        """SPEC-6.7.1: A session's messages are listed whole, from either end."""
        await say(memory, UNRELATED[0], OTHER)
        written = [
            await say(memory, content, **allowed(memory, role=role, metadata=metadata))
            for content, role, metadata in zip(
                (PROSE, "", UNICODE), ROLES, (NESTED_METADATA, None, {"n": 1}), strict=True
            )
        ]
        await MESSAGES.holds(memory, written)
        written += await MESSAGES.add_each(memory, ["again", "again"])
        await say(memory, UNRELATED[1], OTHER)

        expect.in_order(MESSAGES.source(), await MESSAGES.read(memory), written)
        expect.newest_first(NEWEST_MESSAGES.source(), await NEWEST_MESSAGES.read(memory), written)
        await MESSAGES.where(session_id=UNKNOWN_SESSION).holds(memory, [])

    async def test_newest_first(self, memory: Subject) -> None:
        """SPEC-6.7.2: Entities, preferences and facts are listed newest first."""
        listings = (ENTITIES, PREFERENCES, FACTS)
        written: dict[str, list[Any]] = {listing.method: [] for listing in listings}
        for turn, text in enumerate(("lantern", "zebra", "anchor")):
            if turn:
                await next_tick(written[ENTITIES.method][-1].created_at)
            for listing in listings:
                written[listing.method].append(await listing.add(memory, text))
                expect.newest_first(
                    listing.method, await listing.read(memory), written[listing.method]
                )

    async def test_whole(self, memory: Subject) -> None:
        """SPEC-6.7.2: Each field of an entity, a preference and a fact is listed as written."""
        entities = [await entity(memory, "Quillfeather", "EVENT")]
        preferences = [await preference(memory, CATEGORY, UNRELATED[0])]
        facts = []
        for short, long in (
            (FRAGILE, PROSE),
            (UNICODE, UNICODE),
            *zip(BENT_TEXTS[:6], BENT_TEXTS[6:], strict=False),
        ):
            entities.append(await entity(memory, short, "OBJECT", long))
            preferences.append(await preference(memory, short, long, f"{long}!"))
            facts.append(await fact(memory, short, f"{short}!", long))

        for listing, written in ((ENTITIES, entities), (PREFERENCES, preferences), (FACTS, facts)):
            first = await listing.holds(memory, written)
            expect.steady(listing.method, await listing.holds(memory, written), first)

    async def test_repeats(self, memory: Subject) -> None:
        """SPEC-6.7.2: A record that is added again is listed once under each id that it got."""
        for listing in (ENTITIES, PREFERENCES, FACTS):
            added = await listing.add_each(memory, [UNRELATED[0], UNRELATED[1], UNRELATED[0]])

            await listing.holds(memory, list({record.id: record for record in added}.values()))

    async def test_filters(self, memory: Subject) -> None:
        """SPEC-6.7.3: Each filter takes its own records from among lookalikes, on every page."""
        sessions = [SESSION, *allowed_ids(memory, LOOKALIKE_SESSIONS[:6])]
        exactly = partial(_filters_exactly, memory)

        for messages in (MESSAGES, NEWEST_MESSAGES):
            await exactly(messages, "session_id", sessions, lambda v, text: say(memory, text, v))
        types = ["PERSON", "OBJECT", "ORGANIZATION"]
        await exactly(ENTITIES, "type", types, lambda v, text: entity(memory, text, v))
        await ENTITIES.where(type="LOCATION").holds(memory, [])
        categories = [CATEGORY, *_lookalikes(CATEGORY)]
        await exactly(PREFERENCES, "category", categories, partial(preference, memory))
        subjects, predicates = (
            [SUBJECT, *_lookalikes(SUBJECT)],
            [PREDICATE, *_lookalikes(PREDICATE)],
        )
        await exactly(FACTS, "subject", subjects, lambda v, text: fact(memory, v, PREDICATE, text))
        await exactly(FACTS, "predicate", predicates, partial(fact, memory, SUBJECT))

    async def test_two_filters(self, memory: Subject) -> None:
        """SPEC-6.7.3: A subject and a predicate both apply, each to its own field."""
        await fact(memory, SUBJECT, "avoids", PREDICATE)
        wanted = await FACTS.add_each(memory, UNRELATED[:2])
        await fact(memory, "Grace", PREDICATE, SUBJECT)
        await fact(memory, PREDICATE, SUBJECT, UNRELATED[0])

        both = FACTS.where(subject=SUBJECT, predicate=PREDICATE)
        await both.pages_are(memory, 1, await both.holds(memory, wanted))


@declared(assumes=ASSUMED)
class TestPages:
    async def test_no_gap_and_no_repeat(self, memory: Subject) -> None:
        """SPEC-6.7.4: Pages of any size give each record once, in one order, from any cursor."""
        for listing in PAGED:
            await memory.start_over()
            repeats = ["again"] * 3 if listing.method == MESSAGES.method else phrases(12)[9:]
            written = await listing.add_each(memory, [*phrases(9), *repeats])
            ordered = await listing.holds(memory, written)

            for limit in (1, 4, 5, 12, 13):
                await listing.pages_are(memory, limit, ordered)
            for place in (0, 6, 11):
                await listing.pages_are(memory, 3, ordered[place + 1 :], ordered[place])

    async def test_many_messages(self, memory: Subject) -> None:
        """SPEC-6.7.4: Over 1,024 messages are paged from either end."""
        await _any_length(memory, MESSAGES)

    async def test_many_entities(self, memory: Subject) -> None:
        """SPEC-6.7.4: Over 1,024 entities are paged."""
        await _any_length(memory, ENTITIES)

    async def test_many_preferences(self, memory: Subject) -> None:
        """SPEC-6.7.4: Over 1,024 preferences are paged."""
        await _any_length(memory, PREFERENCES)

    async def test_many_facts(self, memory: Subject) -> None:
        """SPEC-6.7.4: Over 1,024 facts are paged."""
        await _any_length(memory, FACTS)

    async def test_beside_writes(self, memory: Subject) -> None:
        """SPEC-6.7.5: Additions and deletions between pages move no record across a cursor."""
        for listing in PAGED:
            await memory.start_over()
            texts = phrases(11)
            ordered = await listing.holds(memory, await listing.add_each(memory, texts[:9]))
            first = await listing.read(memory, limit=3)
            expect.in_order(listing.source(limit=3), first, ordered[:3], "one order")
            source, left = f"{listing.source()}, paged beside writes,", ordered[3:]

            new = await listing.add_each(memory, texts[9:])
            for doomed in ([], [ordered[0]], [ordered[1], ordered[5]]):
                for record in doomed:
                    await listing.delete(memory, record)
                left = [record for record in left if record not in doomed]
                found = await listing.pages(memory, 2, len(texts), first[-1])
                expect.among(source, found, [*left, *new])
                fresh = {record.id for record in new}
                expect.in_order(source, [r for r in found if r.id not in fresh], left, "one order")

    async def test_a_record_that_is_added_again(self, memory: Subject) -> None:
        """SPEC-6.7.5: Adding a record again between pages neither hides it nor shows it twice."""
        for listing in (ENTITIES, PREFERENCES, FACTS):
            texts = phrases(6)
            written = await listing.add_each(memory, texts)
            ordered = await listing.holds(memory, written)

            repeats = await listing.add_each(memory, [texts[0], texts[-1]])

            fresh = {record.id for record in repeats} - {record.id for record in written}
            found = await listing.pages(memory, 2, len(texts) + 2, ordered[2])
            source = f"{listing.method}, paged beside a repeated write,"
            expect.found(source, [r for r in found if r.id not in fresh], ordered[3:])

    async def test_following_a_session(self, memory: Subject) -> None:
        """SPEC-6.7.5: The last message's cursor gives nothing, and later what has been added."""
        last = (await MESSAGES.holds(memory, await MESSAGES.add_each(memory, UNRELATED[:2])))[-1]
        await MESSAGES.pages_are(memory, 2, [], last)

        await say(memory, UNRELATED[2], OTHER)
        later = await MESSAGES.add_each(memory, UNRELATED[3:])

        await MESSAGES.pages_are(memory, 2, later, last)

    async def test_a_deleted_record_s_cursor(self, memory: Subject) -> None:
        """SPEC-6.7.6: A caller who deletes each page still gets the next, and no earlier record."""
        for listing in PAGED:
            await memory.start_over()
            ordered = await listing.holds(memory, await listing.add_each(memory, phrases(7)))

            for place in (1, 3, 5):
                for record in ordered[place : place + 2]:
                    await listing.delete(memory, record)
                await listing.pages_are(memory, 2, ordered[place + 2 :], ordered[place + 1])

        await memory.start_over()
        last = (await MESSAGES.holds(memory, await MESSAGES.add_each(memory, UNRELATED[:2])))[-1]
        await MESSAGES.delete(memory, last)
        await MESSAGES.pages_are(memory, 2, [await say(memory, UNRELATED[2])], last)

    async def test_no_cursor(self, memory: Subject) -> None:
        """SPEC-6.7.7: A made-up cursor does not start a listing again."""
        for listing in PAGED:
            await memory.start_over()
            await listing.holds(memory, await listing.add_each(memory, UNRELATED[:2]))

            page = await expect.unless_refused(listing.read(memory, cursor="not a cursor!"))

            expect.found(f"{listing.method}(cursor='not a cursor!')", page or [], [])
