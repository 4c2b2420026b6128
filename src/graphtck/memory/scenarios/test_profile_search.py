"""What Volume 2 asks of every read, for a store whose only read is a search."""

from typing import Any

from graphtck.contract.models import TCKMessage
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    BENT_KEYS,
    BENT_NUMBERS,
    BENT_SHAPES,
    BENT_TEXTS,
    BENT_UNICODE,
    FLAT_METADATA,
    FRAGILE,
    KEYWORD,
    LONE_SURROGATE,
    LOOKALIKE_SESSIONS,
    NESTED_METADATA,
    NUL,
    ODD_SUFFIXES,
    OTHER,
    QUERY,
    SESSION,
    SPECIAL,
    UNICODE,
    UNKNOWN_ID,
    UNKNOWN_SESSION,
    WEAK_MATCHES,
)
from graphtck.memory.scenarios.fitting import allowed_ids
from graphtck.memory.scenarios.hits import found_as_written, hits_are, hits_by_session_are
from graphtck.memory.scenarios.messages import delete, fill, interleave, say, say_each, search
from graphtck.memory.scenarios.watching import next_tick
from graphtck.memory.subject import Subject


async def _kept_or_refused(memory: Subject, text: str) -> None:
    written = await fill(memory, 1)
    replies = [await expect.unless_refused(say(memory, f"{KEYWORD} {text}"))]
    if memory.traits.metadata:
        replies.append(await expect.unless_refused(say(memory, KEYWORD, metadata={"text": text})))
    await hits_are(memory, [*written, *filter(None, replies)])


async def _in_sessions_of_their_own(memory: Subject, ids: list[str]) -> dict[str, list[TCKMessage]]:
    return await interleave(memory, dict.fromkeys(allowed_ids(memory, ids), 1))


class TestHitsAreExact:
    async def test_role_of_a_hit(self, memory: Subject) -> None:
        """SPEC-1.1.12: A message of each role is found, and has that role."""
        await found_as_written(memory, "role", *memory.traits.roles)

    @declared(assumes=["roles"])
    async def test_other_role_of_a_hit(self, memory: Subject) -> None:
        """SPEC-5.8.10: A hit has the role that was accepted."""
        written = await fill(memory, 1)

        if message := await expect.unless_refused(say(memory, KEYWORD, role="tool")):
            written.append(message)

        # Whether such a message must be kept at all is for SPEC-5.8.7, which is a SHOULD.
        hits = await search(memory)
        expect.includes("search_messages", hits, written[:1])
        expect.among("search_messages", hits, written)
        if len(hits) > 1:
            expect.hit("search_messages", hits, written[-1], ["role"])

    @declared(assumes=["timestamps"])
    async def test_timestamp_of_a_hit(self, memory: Subject) -> None:
        """SPEC-1.1.14: A hit has the time of its write, in every search."""
        start = expect.now()
        written = await fill(memory, 2)

        first = await search(memory)

        expect.found("search_messages", first, written)
        for message in (*written, *first):
            expect.recent("A message's `timestamp`", message.timestamp, start)
        expect.steady("search_messages", await search(memory), first)

    async def test_empty_content_beside_hits(self, memory: Subject) -> None:
        """SPEC-2.1.7: Empty content is accepted, and hides no other message from a search."""
        empty = await say(memory, "")
        written = await fill(memory, 1)

        hits = await search(memory)

        expect.hit("search_messages", hits, written[0])
        expect.among("search_messages", hits, [empty, *written])

    async def test_special_characters_in_a_hit(self, memory: Subject) -> None:
        """SPEC-2.1.10: A hit keeps its white space, quotes, backslashes and markup."""
        await found_as_written(memory, "content", SPECIAL, f"{KEYWORD} it's 100% a\\\\b")

    async def test_unicode_in_a_hit(self, memory: Subject) -> None:
        """SPEC-2.9.5: A hit is not normalised, and keeps its invisible characters."""
        texts = [f"{text} {KEYWORD} {text}" for text in (UNICODE, FRAGILE, *BENT_UNICODE)]
        await found_as_written(memory, "content", *texts)

    async def test_text_of_a_hit_stays_text(self, memory: Subject) -> None:
        """SPEC-2.9.2: A hit that looks like a number, a date or JSON is that very text."""
        texts = ("007", "1e3", "False", "null", "2024-01-02", f'{{"word": "{KEYWORD}"}}')
        written = await say_each(memory, [KEYWORD, *texts])

        expect.hit("search_messages", await search(memory), written[0])
        by_id = {message.id: message for message in written}
        # Whether such a text has a word to be found by is up to the store. One that was parsed
        # is found by what it became.
        for text in (*texts, "7", "1000"):
            hits = await search(memory, text)
            expect.among(f"search_messages({text!r})", hits, written)
            for found in hits:
                expect.same("search_messages", found, by_id[found.id], ["content"])

    async def test_nul_in_a_hit(self, memory: Subject) -> None:
        """SPEC-2.9.6: A hit keeps its NUL, and a message that is refused for it is not found."""
        await _kept_or_refused(memory, NUL)

    async def test_lone_surrogate_in_a_hit(self, memory: Subject) -> None:
        """SPEC-2.9.7: A hit keeps its lone surrogate, and a refused message is not found."""
        await _kept_or_refused(memory, LONE_SURROGATE)

    async def test_equal_messages_are_each_a_hit(self, memory: Subject) -> None:
        """SPEC-2.8.2: Each of several equal messages is a hit of its own."""
        written = await say_each(memory, [QUERY, QUERY, WEAK_MATCHES[0], QUERY])

        expect.distinct(written, "add_message must store equal content as a new message")
        await hits_are(memory, written)


@declared(assumes=["metadata"])
class TestMetadataOfHits:
    async def test_metadata_of_a_hit(self, memory: Subject) -> None:
        """SPEC-2.1.5: A hit has its own metadata with every JSON type, or `{}` if it has none."""
        texts = {f"key{number}": text for number, text in enumerate((*BENT_TEXTS, *BENT_UNICODE))}
        await found_as_written(memory, "metadata", FLAT_METADATA, None, texts, {})

    async def test_numbers_of_a_hit(self, memory: Subject) -> None:
        """SPEC-2.9.1: The numbers in a hit's metadata keep every digit."""
        await found_as_written(memory, "metadata", BENT_NUMBERS)

    async def test_shapes_of_a_hit(self, memory: Subject) -> None:
        """SPEC-2.9.3: The lists and objects in a hit's metadata keep their shape."""
        await found_as_written(memory, "metadata", BENT_SHAPES, NESTED_METADATA, {"only": None})

    async def test_keys_of_a_hit(self, memory: Subject) -> None:
        """SPEC-2.9.4: No key of a hit's metadata is renamed, reserved or dropped."""
        await found_as_written(memory, "metadata", BENT_KEYS, {"nested": BENT_KEYS})


class TestScopesOfSearches:
    async def test_alike_sessions_keep_their_hits(self, memory: Subject) -> None:
        """SPEC-1.1.3: Each of many alike sessions is searched apart from all the others."""
        written = await _in_sessions_of_their_own(memory, [SESSION, *LOOKALIKE_SESSIONS])

        await hits_by_session_are(memory, written)

    async def test_erased_hits_stay_away(self, memory: Subject) -> None:
        """SPEC-2.6.6: No hit comes back when its session is used again after `clear_all_data`."""
        await hits_by_session_are(memory, await interleave(memory, {SESSION: 2, OTHER: 1}))

        await memory.clear_all_data()

        again = await say(memory, QUERY)
        await hits_by_session_are(memory, {SESSION: [again], OTHER: []})


class TestDeletedHits:
    async def test_only_the_deleted_hit_goes(self, memory: Subject) -> None:
        """SPEC-2.5.2: Wherever it stood, a deleted message leaves the hits, and no other does."""
        twin = await say(memory, QUERY, OTHER)
        own = await say_each(memory, [QUERY, WEAK_MATCHES[0], QUERY, *WEAK_MATCHES[1:3]])

        for place, later in ((2, WEAK_MATCHES[3]), (0, KEYWORD), (-1, QUERY)):
            await delete(memory, own.pop(place))
            await hits_are(memory, [twin, *own])
            own.append(await say(memory, later))
        await hits_by_session_are(memory, {SESSION: own, OTHER: [twin]})

    async def test_what_is_no_hit_is_not_deleted(self, memory: Subject) -> None:
        """SPEC-2.5.3: For a message that is unknown or gone, it gives false and the hits stay."""
        deleted, *kept = await fill(memory, 3)
        await delete(memory, deleted)
        absent = {"an unknown id": UNKNOWN_ID, "a deleted message": deleted.id}
        with cross_check():
            await memory.clear_session(OTHER)  # Nothing is written if the store cannot clear it.
            absent["a cleared message"] = (await say(memory, QUERY, OTHER)).id
            await memory.clear_session(OTHER)

        for what, id_ in absent.items():
            reply = await memory.delete_message(id_)
            expect.equal(reply, False, f"delete_message must return false for {what}")
        await hits_are(memory, kept)

    async def test_deleted_hits_take_no_place(self, memory: Subject) -> None:
        """SPEC-2.3.11: Deleted messages use up none of the limit."""
        kept = await say_each(memory, WEAK_MATCHES[:2])

        for message in await say_each(memory, [QUERY] * 3):
            await delete(memory, message)

        hits = await search(memory, QUERY, limit=2)
        expect.found("search_messages(limit=2) after deletions", hits, kept)

    async def test_malformed_id_deletes_no_hit(self, memory: Subject) -> None:
        """SPEC-5.8.12: Deleting by a missing, empty, mistyped or partial id leaves every hit."""
        deleted, *kept = await fill(memory, 3)
        await delete(memory, deleted)
        malformed: tuple[Any, ...] = (None, "", 0, str(kept[0].id)[:8])

        for id_ in malformed:
            await expect.unless_refused(memory.delete_message(id_))

        await hits_are(memory, kept)


class TestClearedHits:
    async def test_cleared_hits_go(self, memory: Subject) -> None:
        """SPEC-2.6.1: No message of a cleared session is a hit, or uses up the limit."""
        kept = await say_each(memory, WEAK_MATCHES[:2], OTHER)
        own = [await say(memory, QUERY, role=role) for role in memory.traits.roles]
        expect.includes("search_messages", await search(memory, QUERY), own[:1])

        await memory.clear_session(SESSION)

        await hits_by_session_are(memory, {SESSION: [], OTHER: kept})
        hits = await search(memory, QUERY, limit=2)
        expect.found("search_messages(limit=2) after clear_session", hits, kept)

    async def test_alike_sessions_keep_their_hits_when_cleared(self, memory: Subject) -> None:
        """SPEC-2.6.2: Clearing a session leaves the hits of others, however alike their ids."""
        odd = [f"tck-{suffix}" for suffix in ODD_SUFFIXES]
        written = await _in_sessions_of_their_own(memory, [SESSION, *LOOKALIKE_SESSIONS, *odd])
        doomed = ["tck-ma%", "tck-ma_n", "tck-main'", SESSION, LOOKALIKE_SESSIONS[-1]]
        doomed += ["tck-a*", "tck-a_b", "tck-a", "tck-\u00e9", "tck-1", "tck-", "tck-.*"]

        for session_id in allowed_ids(memory, doomed):
            await memory.clear_session(session_id)
            written.pop(session_id, None)

        await hits_are(memory, [message for (message,) in written.values()])

    async def test_clearing_nothing_keeps_the_hits(self, memory: Subject) -> None:
        """SPEC-2.6.3: Clearing an unknown or a cleared session succeeds, and leaves every hit."""
        written = await interleave(memory, {SESSION: 2, OTHER: 1})

        for session_id in (UNKNOWN_SESSION, OTHER, OTHER):
            await memory.clear_session(session_id)

        await hits_are(memory, written[SESSION])

    async def test_hits_after_clearing(self, memory: Subject) -> None:
        """SPEC-2.6.4: A cleared session's hits are its new messages, however like the old."""
        await hits_are(memory, await fill(memory, 3))

        await memory.clear_session(SESSION)

        await hits_by_session_are(memory, {SESSION: await fill(memory, 2)})

    async def test_malformed_id_clears_no_hit(self, memory: Subject) -> None:
        """SPEC-5.8.12: Clearing by a missing, empty or mistyped id leaves every hit."""
        written = await interleave(memory, {SESSION: 2, OTHER: 1})
        await memory.clear_session(OTHER)
        malformed: tuple[Any, ...] = (None, "", 0)

        for id_ in malformed:
            await expect.unless_refused(memory.clear_session(id_))

        await hits_are(memory, written[SESSION])


class TestWholeContents:
    async def test_reserved_contents_are_found(self, memory: Subject) -> None:
        """SPEC-5.12.1: A message that is nothing but a reserved word is found."""
        for text in ("__deleted__", "__proto__", "undefined", "null"):
            written = await say(memory, text)

            expect.hit(f"search_messages({text!r})", await search(memory, text), written)

    @declared(assumes=["timestamps"])
    async def test_time_of_an_earlier_twin(self, memory: Subject) -> None:
        """SPEC-5.10.1: An equal message leaves the earlier hit its time."""
        written = await say(memory, QUERY)
        hits = await search(memory, QUERY)
        expect.found("search_messages", hits, [written])
        await next_tick(hits[0].timestamp)

        await say(memory, QUERY)

        times = [expect.instant(hit.timestamp) for hit in await search(memory, QUERY)]
        expect.unchanged(
            "`timestamp` from search_messages", min(times, default=None), hits[0].timestamp
        )
