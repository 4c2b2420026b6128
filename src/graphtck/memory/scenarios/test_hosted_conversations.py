"""Sections 6.1 and 6.2: a hosted service's conversations, bulk adds and context."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from graphtck.contract.limits import MAX_BULK_MESSAGES
from graphtck.contract.models import (
    TCKBulkMessageInput,
    TCKConversation,
    TCKMessage,
    TCKObservation,
    TCKReflection,
)
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    BENT_TEXTS,
    BENT_UNICODE,
    FLAT_METADATA,
    FRAGILE,
    KEYWORD,
    NESTED_METADATA,
    NUL,
    SPECIAL,
    UNICODE,
    UNKNOWN_ID,
    UNRELATED,
    long_text,
    phrases,
)
from graphtck.memory.scenarios.hosted import (
    ASSUMED,
    batch,
    bulk,
    bulk_of,
    conversation,
    entity_is,
    eventually,
    found_or_nothing,
    messages_are,
    named,
    own,
    returned_as_given,
    user,
)
from graphtck.memory.scenarios.messages import cross_check_counts, delete, say, search
from graphtck.memory.scenarios.watching import next_tick
from graphtck.memory.subject import Subject

_DEFAULT_PAGE = 50
_TEXT_METADATA = {"title": FRAGILE, "user_name": "007", "camelCase": "true", "a.b": UNICODE}


async def _finds(
    memory: Subject, word: str, home: TCKConversation, written: Sequence[TCKMessage]
) -> list[TCKMessage]:
    ask = partial(search, memory, word, session_id=str(home.id))
    return await eventually(
        memory, ask, lambda hits: expect.includes("search_messages", hits, written)
    )


async def _recent_are_the_newest(
    memory: Subject, home: TCKConversation, written: Sequence[TCKMessage]
) -> None:
    context = await memory.get_context(home.id)
    recent, source = context.recent_messages, "get_context, in `recent_messages`,"
    newest = written[-max(1, len(recent)) :]
    expect.members(source, recent, newest)
    is_reversed = bool(recent) and recent[0].id == newest[-1].id
    expect.in_order(source, recent[::-1] if is_reversed else recent, newest)
    _are_of("get_context", [*context.observations, *context.reflections], home)


def _are_of(
    source: str,
    notes: Sequence[TCKObservation | TCKReflection],
    home: TCKConversation,
    foreign_word: str = "",
) -> None:
    expect.distinct(notes, f"{source} must not return one record twice")
    for note in notes:
        expect.given(source, note, conversation_id=home.id)
        expect.that(
            not foreign_word or foreign_word not in note.content.lower(),
            f"{source} must not tell of another conversation",
            expected=f"nothing of {foreign_word!r}",
            observed=note.content,
        )


@declared(assumes=ASSUMED)
class TestConversations:
    async def test_create(self, memory: Subject) -> None:
        """SPEC-6.1.1: A new conversation is empty, with its own id, its user and the workspace."""
        twice, odd = user(memory), f"{user(memory)} Zoë's/A+b@example.org"
        first = await conversation(memory, twice)
        said = await bulk(memory, first, UNRELATED[0])
        later = [await conversation(memory, twice), await conversation(memory, odd)]

        source, workspace = "create_conversation", first.workspace_id
        expect.fresh_ids(source, [first, *later])
        rule = f"{source} must name the key's workspace in `workspace_id`"
        expect.that(workspace, rule, expected="its id", observed=workspace)
        for created in later:
            expect.equal(created.workspace_id, workspace, rule)
            expect.found(f"{source}, as its messages,", created.messages, [])
            await messages_are(memory, created, [])
        await messages_are(memory, first, said)

    async def test_list(self, memory: Subject) -> None:
        """SPEC-6.1.2: Conversations are listed newest first, empty or not, up to the limit."""
        made: list[TCKConversation] = []
        for turn in range(4):
            if made:
                await next_tick((await memory.get_conversation_metadata(made[-1].id)).created_at)
            made.append(await conversation(memory))
            if turn == 1:
                await bulk(memory, made[-1], *UNRELATED[:2])
            listed = own(memory, await memory.list_conversations(limit=ALL), made)
            expect.newest_first("list_conversations", listed, made)

        for limit in (1, 3):
            source, page = (
                f"list_conversations(limit={limit})",
                await memory.list_conversations(limit=limit),
            )
            expect.equal(len(page), limit, f"{source} must return exactly that many")
            kept = own(memory, page, made)
            expect.newest_first(source, kept, made[len(made) - len(kept) :])

    async def test_many_are_listed(self, memory: Subject) -> None:
        """SPEC-6.1.2: A list holds 50 without a limit, and more with one."""
        made = [await conversation(memory) for _ in range(_DEFAULT_PAGE + 2)]

        count = len(await memory.list_conversations())
        rule = f"list_conversations must give at least {_DEFAULT_PAGE} without a limit"
        expect.that(count >= _DEFAULT_PAGE, rule, expected=_DEFAULT_PAGE, observed=count)
        listed = own(memory, await memory.list_conversations(limit=ALL), made)
        expect.members(f"list_conversations(limit={ALL})", listed, made)

    async def test_delete(self, memory: Subject) -> None:
        """SPEC-6.1.3: A deleted conversation is in no read, the rest stay, and a repeat is safe."""
        owner, word, friend = user(memory), memory.coiner.word(), await named(memory)
        before, doomed, after = made = [await conversation(memory, owner) for _ in range(3)]
        said = {c.id: await bulk(memory, c, f"{word} met {friend.name}", word) for c in made}
        await _finds(memory, word, doomed, said[doomed.id])
        await memory.get_context(doomed.id)
        await memory.get_conversation_metadata(doomed.id)
        await memory.list_conversations(limit=ALL)

        for unwanted in (doomed.id, doomed.id, UNKNOWN_ID):
            await memory.delete_conversation(unwanted)
            listed = own(memory, await memory.list_conversations(limit=ALL), made)
            expect.members("list_conversations", listed, [before, after])

        read = memory.get_conversation_metadata(doomed.id)
        await expect.refused(read, "get_conversation_metadata must refuse a deleted conversation")
        if left := await expect.unless_refused(memory.get_conversation(str(doomed.id))):
            expect.excludes("get_conversation", left.messages, said[doomed.id])
        if context := await expect.unless_refused(memory.get_context(doomed.id)):
            expect.excludes("get_context", context.recent_messages, said[doomed.id])
        # The REST API has no search of every conversation.
        scope = str(doomed.id) if memory.is_shared else None
        await eventually(
            memory,
            lambda: found_or_nothing(search(memory, word, session_id=scope)),
            lambda hits: expect.excludes("search_messages", hits, said[doomed.id]),
        )
        for kept in (before, after):
            await messages_are(memory, kept, said[kept.id])
        await entity_is(memory, friend)
        await cross_check_counts(memory, {str(c.id): 0 if c is doomed else 2 for c in made})

    async def test_metadata(self, memory: Subject) -> None:
        """SPEC-6.1.6: A conversation reads back with its user, metadata and time, and no more."""
        start, source = expect.now(), "get_conversation_metadata"
        written: list[tuple[TCKConversation, dict[str, Any] | None]] = [
            (await conversation(memory, metadata=metadata), metadata)
            for metadata in (_TEXT_METADATA, None, {"title": "another"})
        ]
        creating = conversation(memory, metadata=NESTED_METADATA)
        if accepted := await expect.unless_refused(creating):
            written.append((accepted, NESTED_METADATA))

        for created, metadata in written:
            first = await memory.get_conversation_metadata(created.id)
            await bulk(memory, created, UNRELATED[0])
            read = await memory.get_conversation_metadata(created.id)
            expect.same(source, read, created)
            expect.equal(read.metadata or {}, metadata or {}, f"{source} must keep `metadata`")
            expect.found(f"{source}, as its messages,", read.messages, [])
            expect.recent(f"`created_at` from {source}", read.created_at, start)
            expect.unchanged(f"`created_at` from {source}", read.created_at, first.created_at)
            if read.workspace_id is not None:
                expect.given(source, read, workspace_id=created.workspace_id)
        reading = memory.get_conversation_metadata(UNKNOWN_ID)
        await expect.refused(reading, f"{source} must refuse an unknown id")

    async def test_user_filter(self, memory: Subject) -> None:
        """SPEC-6.1.10: A filter by user is ignored, refused or exact."""
        # Cut short, it still holds the word that marks it as the run's.
        owner = f"{user(memory)}-1"
        users = (owner, owner.upper(), owner, f"{owner}-2", owner[:-1])
        made = [await conversation(memory, user_id) for user_id in users]
        theirs = [created for created in made if created.user_id == owner]
        listed = own(memory, await memory.list_conversations(limit=ALL), made)
        expect.members("list_conversations", listed, made)

        found = await expect.unless_refused(memory.list_conversations(user_id=owner, limit=ALL))
        filters = found is not None and len(own(memory, found, made)) != len(made)
        memory.note_choice(
            "list_conversations(user_id)", "filters" if filters else "does not filter"
        )
        if filters:
            source = f"list_conversations(user_id={owner!r})"
            expect.members(source, found or [], theirs)
            expect.some_of(
                source, await memory.list_conversations(user_id=owner, limit=1), theirs, 1
            )


@declared(assumes=ASSUMED)
class TestMessages:
    async def test_bulk(self, memory: Subject) -> None:
        """SPEC-6.1.4: 100 messages are appended and returned in order, and 101 are refused."""
        other, home = await conversation(memory), await conversation(memory)
        aside = await bulk(memory, other, UNRELATED[0])
        written = await bulk(memory, home, UNRELATED[1])

        too_many = memory.bulk_add_messages(home.id, batch(memory, phrases(MAX_BULK_MESSAGES + 1)))
        await expect.refused(too_many, "bulk_add_messages must refuse more than 100 messages")
        await messages_are(memory, home, written)
        written += await bulk(memory, home, *phrases(MAX_BULK_MESSAGES))
        written += await bulk(memory, home, UNRELATED[2], UNRELATED[3])

        await messages_are(memory, home, written)
        await messages_are(memory, other, aside)

    async def test_bulk_values(self, memory: Subject) -> None:
        """SPEC-6.1.4: Awkward, long, empty and repeated contents are kept."""
        home, start = await conversation(memory), expect.now()
        contents = (FRAGILE, SPECIAL, UNICODE, *BENT_UNICODE, *BENT_TEXTS, long_text(10_000), "")

        written = await bulk(memory, home, *contents, *["again"] * 4)

        for message in (await messages_are(memory, home, written)).messages:
            expect.recent("`timestamp` from get_conversation", message.timestamp, start)

    async def test_a_conversation_is_a_session(self, memory: Subject) -> None:
        """SPEC-6.1.5: Single and bulk adds share one order, and a search keeps to its session."""
        word = memory.coiner.word()
        before, home, after = [await conversation(memory) for _ in range(3)]
        await bulk(memory, before, word)
        written = [await say(memory, f"{FRAGILE}{word} ", str(home.id))]
        written += await bulk(memory, home, f"{word} amber", f"brisk {word}")
        unrelated = await say(memory, UNRELATED[0], str(home.id))
        elsewhere = await say(memory, word, str(after.id))

        await messages_are(memory, home, [*written, unrelated])
        await _finds(memory, word, after, [elsewhere])
        hits = await _finds(memory, word, home, written)
        expect.among("search_messages", hits, [*written, unrelated])
        for message in written:
            expect.hit("search_messages", hits, message)
        page = await search(memory, word, session_id=str(home.id), limit=2)
        expect.some_of("search_messages(limit=2)", page, written, 2)

    async def test_a_refused_bulk_stores_nothing(self, memory: Subject) -> None:
        """SPEC-6.1.7: A batch with one doubtful message is stored whole or not at all."""
        home = await conversation(memory)
        written = await bulk(memory, home, UNRELATED[0])

        for role, content in (("narrator", UNRELATED[1]), ("", UNRELATED[2]), ("user", NUL)):
            first, last = batch(memory, UNRELATED[3:5])
            messages = [first, TCKBulkMessageInput(role=role, content=content), last]
            written += await found_or_nothing(bulk_of(memory, home, messages))
            await messages_are(memory, home, written)

    async def test_bulk_needs_a_conversation(self, memory: Subject) -> None:
        """SPEC-6.1.7: A bulk add neither opens a conversation nor brings one back."""
        kept, deleted = await conversation(memory), await conversation(memory)
        await memory.delete_conversation(deleted.id)

        for id_, kind in ((deleted.id, "a deleted"), (UNKNOWN_ID, "an unknown")):
            adding = memory.bulk_add_messages(id_, batch(memory, UNRELATED[:1]))
            await expect.refused(adding, f"bulk_add_messages must refuse {kind} conversation")

        listed = own(memory, await memory.list_conversations(limit=ALL), [kept, deleted])
        expect.found("list_conversations", listed, [kept])

    async def test_own_times(self, memory: Subject) -> None:
        """SPEC-6.1.8: Old history keeps its times or gets new ones, and is never shifted."""
        home, start = await conversation(memory), expect.now()
        old = datetime.fromisoformat("2021-03-04T05:06:00+05:30")
        messages = batch(memory, UNRELATED[:3])
        for days, message in enumerate(messages):
            message.timestamp = old + timedelta(days=days)

        added = await found_or_nothing(memory.bulk_add_messages(home.id, messages))
        read = (
            await messages_are(memory, home, [*added, *await bulk(memory, home, KEYWORD)])
        ).messages

        keeps = bool(added) and read[0].timestamp.year == old.year
        memory.note_choice("A bulk message's own time", "kept" if keeps else "not kept")
        if added:
            returned_as_given(added, messages)
        for got, sent in zip(read, messages, strict=False):
            what = "`timestamp` from get_conversation"
            if keeps and sent.timestamp:
                expect.close(what, got.timestamp, sent.timestamp, expect.PRECISION)
            else:
                expect.recent(what, got.timestamp, start)

    async def test_hits_name_their_session(self, memory: Subject) -> None:
        """SPEC-6.1.9: A hit names its own session, or none."""
        word, homes = memory.coiner.word(), dict[UUID, str]()
        hits: list[TCKMessage] = []
        for home in [await conversation(memory) for _ in range(2)]:
            written = await bulk(memory, home, word)
            homes |= {message.id: str(home.id) for message in written}
            hits += await _finds(memory, word, home, written)
        if not memory.is_shared:
            hits += await search(memory, word)

        for hit in hits:
            if hit.session_id is not None:
                expect.given("search_messages", hit, session_id=homes.get(hit.id))

    async def test_bulk_messages_are_messages(self, memory: Subject) -> None:
        """SPEC-6.1.11: They keep their metadata, and are counted, deleted and cleared."""
        await memory.delete_message(UNKNOWN_ID)  # A service without Volume 2 ends here.
        home, messages = await conversation(memory), batch(memory, UNRELATED[:4])
        messages[0].metadata, messages[2].metadata = FLAT_METADATA, NESTED_METADATA
        written = await bulk_of(memory, home, messages)
        await messages_are(memory, home, written)

        await delete(memory, written.pop())
        await _recent_are_the_newest(memory, home, written)
        await cross_check_counts(memory, {str(home.id): len(written)})
        with cross_check():
            await memory.clear_session(str(home.id))
            await messages_are(memory, home, [])


@declared(assumes=ASSUMED)
class TestContext:
    async def test_context(self, memory: Subject) -> None:
        """SPEC-6.2.1: The context holds the newest messages of its conversation, as it grows."""
        before, home, after = [await conversation(memory) for _ in range(3)]
        await bulk(memory, before, UNRELATED[0])
        await _recent_are_the_newest(memory, home, [])

        written: list[TCKMessage] = []
        for contents in (
            [FRAGILE, SPECIAL, UNICODE],
            phrases(MAX_BULK_MESSAGES),
            [long_text(2_500)],
        ):
            written += await bulk(memory, home, *contents)
            await bulk(memory, after, UNRELATED[1])
            await _recent_are_the_newest(memory, home, written)

    async def test_observations_and_reflections(self, memory: Subject) -> None:
        """SPEC-6.2.2: There are none, or only those of the conversation."""
        word, other = memory.coiner.word(), await conversation(memory)
        home = await conversation(memory)
        await bulk(memory, other, *(f"{word} {text}" for text in UNRELATED))
        await bulk(memory, home, *UNRELATED)

        context = await memory.get_context(home.id)
        _are_of("get_context", [*context.observations, *context.reflections], home, word)
        _are_of("get_reflections", await memory.get_reflections(home.id), home, word)
        observations = await memory.get_observations(home.id)
        _are_of("get_observations", observations, home, word)
        count = len(await memory.get_observations(home.id, limit=1))
        owed, rule = min(1, len(observations)), "get_observations(limit=1) must give one, if any"
        expect.that(owed <= count <= 1, rule, expected=owed, observed=count)
