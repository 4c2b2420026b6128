"""Volume 1: the records of the context graph, as the Bronze methods show them."""

from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ENTITY_TYPES,
    FLAT_METADATA,
    LOOKALIKE_SESSIONS,
    OTHER,
    QUERY,
    SESSION,
    THIRD,
    UNRELATED_NAMES,
    phrases,
)
from graphtck.memory.scenarios.fitting import (
    allowed,
    allowed_ids,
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
    round_trip,
    say,
    say_aside,
    search,
    store_holds,
)
from graphtck.memory.subject import Subject


async def _type_is_kept(memory: Subject, entity_type: str) -> None:
    other = next(candidate for candidate in ENTITY_TYPES if candidate != entity_type)
    for name, type_ in zip(UNRELATED_NAMES, (other, entity_type, other), strict=False):
        expect.given("add_entity", await memory.add_entity(name, type_), name=name, type=type_)


class TestConversationSchema:
    async def test_first_message_opens_a_conversation(self, memory: Subject) -> None:
        """SPEC-1.1.1: The first message of a session opens its conversation."""
        await say(memory, "elsewhere", OTHER)
        first = await say(memory, "hello")

        await conversation_is(memory, [first])
        await cross_check_counts(memory, {SESSION: 1, OTHER: 1})

    async def test_later_messages_join_it(self, memory: Subject) -> None:
        """SPEC-1.1.2: Later messages join the same conversation."""
        first = await say(memory, "hello")
        opened = await conversation_is(memory, [first])
        await say(memory, "elsewhere", OTHER)
        answer = await say(memory, "good morning", role=role_or_usual(memory, "assistant"))
        later = [answer, await say(memory, "bye")]

        joined = await conversation_is(memory, [first, *later])
        expect.equal(joined.id, opened.id, "a later message must not open a new conversation")
        await cross_check_counts(memory, {SESSION: 3, OTHER: 1})

    async def test_messages_never_cross_sessions(self, memory: Subject) -> None:
        """SPEC-1.1.3: A message shows under its own session only."""
        sessions = allowed_ids(memory, (SESSION, *LOOKALIKE_SESSIONS))
        written = await interleave(memory, dict.fromkeys(sessions, 2))

        await store_holds(memory, written)
        with cross_check():
            for session_id, messages in written.items():
                hits = await search(memory, session_id=session_id)
                expect.found(f"search_messages(session_id={session_id!r})", hits, messages)

    @declared(assumes=["message_ids"])
    async def test_deleted_message_is_gone(self, memory: Subject) -> None:
        """SPEC-1.1.4: A deleted message is gone from every read."""
        first, doomed, last = await fill(memory, 3)
        await store_holds(memory, {SESSION: [first, doomed, last]})

        await delete(memory, doomed)

        await store_holds(memory, {SESSION: [first, last]})

    @declared(assumes=["message_ids"])
    async def test_conversation_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-1.1.5: A conversation has a UUID."""
        message = await say(memory, "hello")

        conversation = await conversation_is(memory, [message])
        expect.fresh_ids("get_conversation", [conversation, message])

    @declared(assumes=["timestamps"])
    async def test_created_at_is_set_on_creation(self, memory: Subject) -> None:
        """SPEC-1.1.6: `created_at` is set when the conversation opens, and stays."""
        start = expect.now()
        first = await say(memory, "hello")
        opened = await conversation_is(memory, [first])
        expect.recent("the conversation's `created_at`", opened.created_at, start)

        later = await conversation_is(memory, [first, await say(memory, "again")])
        expect.unchanged("the conversation's `created_at`", later.created_at, opened.created_at)

    async def test_title_may_be_null(self, memory: Subject) -> None:
        """SPEC-1.1.7: A title is null or text."""
        await memory.add_message(SESSION, role_or_usual(memory), "hello")

        # Any other type has already failed the validation of the reply.
        title = (await memory.get_conversation(SESSION)).title
        memory.note_choice("Conversation title", "null" if title is None else "text")

    @declared(assumes=["message_ids"])
    async def test_conversation_id_is_stable(self, memory: Subject) -> None:
        """SPEC-1.1.8: A conversation keeps its id across reads and writes."""
        first = await say(memory, "hello")
        opened = await conversation_is(memory, [first])
        reads = [await conversation_is(memory, [first])]
        await say(memory, "again")
        reads.append(await memory.get_conversation(SESSION, limit=1))
        with cross_check():
            await delete(memory, first)
            reads.append(await memory.get_conversation(SESSION))

        for read in reads:
            expect.equal(read.id, opened.id, "a session's conversation must keep its `id`")

    @declared(assumes=["message_ids"])
    async def test_conversation_ids_differ(self, memory: Subject) -> None:
        """SPEC-1.1.9: Each session has its own conversation id."""
        written = await interleave(memory, {SESSION: 1, OTHER: 1, THIRD: 1})

        conversations = [await conversation_is(memory, written[key], key) for key in written]
        expect.fresh_ids("get_conversation", conversations)

    @declared(assumes=["message_ids"])
    async def test_deletion_leaves_the_rest(self, memory: Subject) -> None:
        """SPEC-1.1.10: A deletion changes no other message, even one with equal content."""
        twin = await say(memory, QUERY, OTHER)
        role = "assistant" if isolates_faults(memory) else "system"
        await say_aside(memory, QUERY, **allowed(memory, role=role, metadata=FLAT_METADATA))
        doomed = await say(memory, QUERY)
        await say_aside(
            memory, "thank you", **allowed(memory, role="assistant", metadata={"turn": 3})
        )
        before = (await memory.get_conversation(SESSION)).messages
        expect.equal(len(before), 3, "get_conversation must return every message (count)")

        await delete(memory, doomed)

        kept = [message for message in before if message.id != doomed.id]
        await conversations_are(memory, {OTHER: [twin]})
        after = await conversation_is(memory, kept)
        for was, now in zip(kept, after.messages, strict=True):
            expect.unchanged("another message's `timestamp`", now.timestamp, was.timestamp)


class TestMessageSchema:
    @declared(assumes=["message_ids"])
    async def test_message_has_an_id(self, memory: Subject) -> None:
        """SPEC-1.1.11: A message has one id, in the reply and in every read."""
        written = await fill(memory, 3)

        expect.fresh_ids("add_message", written)
        await store_holds(memory, {SESSION: written})

    async def test_message_has_its_role(self, memory: Subject) -> None:
        """SPEC-1.1.12: A message has the role that it was given."""
        await round_trip(memory, "role", *memory.traits.roles)

    async def test_message_has_its_content(self, memory: Subject) -> None:
        """SPEC-1.1.13: A message has the content that it was given."""
        await round_trip(memory, "content", QUERY, "  Two  Spaces, marzipan and CAPITALS.  ", "42")

    @declared(assumes=["timestamps"])
    async def test_message_has_a_timestamp(self, memory: Subject) -> None:
        """SPEC-1.1.14: A message has a timestamp, which reads do not change."""
        start = expect.now()
        written = await fill(memory, 1)
        stored = (await conversation_is(memory, written)).messages[0]
        expect.recent("`timestamp` from get_conversation", stored.timestamp, start)

        written.append(await say(memory, "later"))
        again = (await conversation_is(memory, written)).messages[0]
        expect.unchanged("`timestamp` from get_conversation", again.timestamp, stored.timestamp)
        with cross_check():
            hits = await search(memory)
            expect.hit("search_messages", hits, stored, ["timestamp"])
            expect.steady("search_messages", await search(memory), hits)


class TestEntitySchema:
    async def test_entity_has_its_fields(self, memory: Subject) -> None:
        """SPEC-1.2.1: An entity has an id, its name, its type and `created_at`."""
        start = expect.now()
        entity = await memory.add_entity("Ada McSample", "PERSON", description="An engineer")

        expect.fresh_ids("add_entity", [entity])
        expect.given("add_entity", entity, name="Ada McSample", type="PERSON")
        expect.recent("the entity's `created_at`", entity.created_at, start)

    @declared(assumes=["entity_ids"])
    async def test_entity_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-1.2.2: Each entity has its own UUID."""
        entities = [await memory.add_entity(name, "OBJECT") for name in UNRELATED_NAMES]

        expect.fresh_ids("add_entity", entities)

    async def test_person(self, memory: Subject) -> None:
        """SPEC-1.2.3: The type PERSON is kept."""
        await _type_is_kept(memory, "PERSON")

    async def test_organization(self, memory: Subject) -> None:
        """SPEC-1.2.4: The type ORGANIZATION is kept."""
        await _type_is_kept(memory, "ORGANIZATION")

    async def test_location(self, memory: Subject) -> None:
        """SPEC-1.2.5: The type LOCATION is kept."""
        await _type_is_kept(memory, "LOCATION")

    async def test_event(self, memory: Subject) -> None:
        """SPEC-1.2.6: The type EVENT is kept."""
        await _type_is_kept(memory, "EVENT")

    async def test_object(self, memory: Subject) -> None:
        """SPEC-1.2.7: The type OBJECT is kept."""
        await _type_is_kept(memory, "OBJECT")

    @declared(assumes=["timestamps"])
    async def test_entity_created_at(self, memory: Subject) -> None:
        """SPEC-1.2.8: An entity's `created_at` is the time of the write."""
        start = expect.now()
        entity = await memory.add_entity("Mount Tamarind", "LOCATION")

        expect.recent("the entity's `created_at`", entity.created_at, start)


class TestPreferenceSchema:
    async def test_preference_has_its_fields(self, memory: Subject) -> None:
        """SPEC-1.3.1: A preference has an id, its category and its text."""
        stored = await memory.add_preference("Hot Drinks", "Green tea, no sugar")

        expect.fresh_ids("add_preference", [stored])
        expect.given(
            "add_preference", stored, category="Hot Drinks", preference="Green tea, no sugar"
        )

    async def test_preference_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-1.3.2: Each preference has its own UUID."""
        stored = [await memory.add_preference("taste", text) for text in phrases(3)]

        expect.fresh_ids("add_preference", stored)


class TestFactSchema:
    async def test_fact_has_its_fields(self, memory: Subject) -> None:
        """SPEC-1.4.1: A fact has an id, its subject, its predicate and its object."""
        fact = await memory.add_fact("Ada", "works at", "Sample Ltd")

        expect.fresh_ids("add_fact", [fact])
        expect.given("add_fact", fact, subject="Ada", predicate="works at", object="Sample Ltd")

    async def test_fact_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-1.4.2: Each fact has its own UUID."""
        facts = [await memory.add_fact(name, "IS", "known") for name in UNRELATED_NAMES]

        expect.fresh_ids("add_fact", facts)
