"""Values that languages, encoders and databases tend to bend (2.9, and parts of 3 and 4)."""

from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    BENT_KEYS,
    BENT_NUMBERS,
    BENT_SHAPES,
    BENT_TEXTS,
    BENT_UNICODE,
    FRAGILE,
    KEYWORD,
    LONE_SURROGATE,
    NUL,
    SESSION,
    UNRELATED,
    UNRELATED_NAMES,
    phrases,
)
from graphtck.memory.scenarios.knowledge import (
    entities_are_stored,
    entity,
    fact,
    looked_up,
    name_is_unknown,
    preference,
    preferences_are_stored,
)
from graphtck.memory.scenarios.messages import fill, round_trip, say, store_holds
from graphtck.memory.scenarios.traces import call, call_round_trip, first_step, step, trace_is
from graphtck.memory.subject import Subject


async def _kept_or_refused(memory: Subject, topic: str, text: str) -> None:
    written = await fill(memory, 1)
    in_content = await expect.unless_refused(say(memory, f"{KEYWORD} {text}"))
    in_metadata = None
    if memory.traits.metadata:
        in_metadata = await expect.unless_refused(say(memory, KEYWORD, metadata={"text": text}))
    written += [message for message in (in_content, in_metadata) if message]
    await store_holds(memory, {SESSION: written + await fill(memory, 1)})
    memory.note_choice(topic, "kept" if in_content else "refused")


class TestMessageValues:
    @declared(assumes=["metadata"])
    async def test_numbers(self, memory: Subject) -> None:
        """SPEC-2.9.1: 64-bit integers and doubles in metadata keep every digit."""
        await round_trip(memory, "metadata", BENT_NUMBERS)

    async def test_text_stays_text(self, memory: Subject) -> None:
        """SPEC-2.9.2: Text that looks like a number, a date or JSON stays that text."""
        as_values = {f"key{number}": text for number, text in enumerate(BENT_TEXTS)}
        if memory.traits.metadata:
            await round_trip(memory, "metadata", as_values)
            await memory.clear_all_data()
        await round_trip(memory, "content", *BENT_TEXTS)

    @declared(assumes=["metadata"])
    async def test_shapes(self, memory: Subject) -> None:
        """SPEC-2.9.3: Lists and objects keep their shape, however short or mixed."""
        await round_trip(memory, "metadata", BENT_SHAPES, {"only": None})

    @declared(assumes=["metadata"])
    async def test_keys(self, memory: Subject) -> None:
        """SPEC-2.9.4: Any text is a metadata key, and none is renamed or reserved."""
        await round_trip(memory, "metadata", BENT_KEYS, {"nested": BENT_KEYS})

    async def test_invisible_characters(self, memory: Subject) -> None:
        """SPEC-2.9.5: Text is not normalised, and invisible characters are kept."""
        await round_trip(memory, "content", *(f"{text} {KEYWORD}" for text in BENT_UNICODE))
        if memory.traits.metadata:
            await memory.clear_all_data()
            await round_trip(memory, "metadata", {text: text for text in BENT_UNICODE})

    async def test_nul(self, memory: Subject) -> None:
        """SPEC-2.9.6: Text with NUL in it is kept exactly, or refused with nothing stored."""
        await _kept_or_refused(memory, "NUL in text", NUL)

    async def test_lone_surrogate(self, memory: Subject) -> None:
        """SPEC-2.9.7: A lone surrogate is kept exactly, or refused with nothing stored."""
        await _kept_or_refused(memory, "A lone surrogate in text", LONE_SURROGATE)


class TestOtherValues:
    async def test_long_term_text(self, memory: Subject) -> None:
        """SPEC-3.8.1: Long-term memory neither parses nor normalises text."""
        texts = ("007", "null", '{"a": 1}', "2024-01-02", FRAGILE, *BENT_UNICODE)
        for phrase, text in zip(phrases(len(texts)), texts, strict=True):
            await looked_up(memory, await entity(memory, phrase, description=text))
            with cross_check():
                await fact(memory, text, text, text)
            with cross_check():
                # The text is repeated, so that its context cannot drown it in a search.
                liked = await preference(memory, "misc", " ".join([phrase] * 8), text)
                await preferences_are_stored(memory, [liked])
        await entities_are_stored(memory, [await entity(memory, FRAGILE)])
        with cross_check():
            await preferences_are_stored(memory, [await preference(memory, FRAGILE, FRAGILE)])

    async def test_nul_in_long_term_memory(self, memory: Subject) -> None:
        """SPEC-3.8.2: NUL in a name, a description or a preference is kept, or refused."""
        await looked_up(memory, await entity(memory, UNRELATED_NAMES[0]))

        for name, description in ((NUL, None), (UNRELATED_NAMES[1], NUL)):
            added = await expect.unless_refused(entity(memory, name, description=description))
            if added:
                await looked_up(memory, added)
        await name_is_unknown(memory, "before")
        with cross_check():
            liked = await expect.unless_refused(preference(memory, "misc", f"{UNRELATED[0]} {NUL}"))
            hits = await memory.search_preferences(UNRELATED[0])
            expect.members("search_preferences", hits, [liked] if liked else [])

    async def test_arguments_and_results(self, memory: Subject) -> None:
        """SPEC-4.3.12: Arguments and results keep every number, text, shape and key."""
        objects = (BENT_NUMBERS, BENT_SHAPES, BENT_KEYS, {"texts": [*BENT_TEXTS, *BENT_UNICODE]})
        bare: tuple[object, ...] = (
            "42",
            "null",
            "true",
            '"quoted"',
            2**53 + 1,
            0.1 + 0.2,
            [None],
            ["only"],
            [[]],
        )

        await call_round_trip(
            memory,
            *({"arguments": value, "result": value} for value in objects),
            *({"result": value} for value in bare),
        )

    async def test_nul_in_reasoning_memory(self, memory: Subject) -> None:
        """SPEC-4.3.13: NUL in a step or a tool call is kept, or refused with nothing stored."""
        parent, only = await first_step(memory)

        await expect.unless_refused(step(memory, parent, observation=NUL))
        await expect.unless_refused(call(memory, only, arguments={"text": NUL}, result=NUL))
        await expect.unless_refused(call(memory, only, error=NUL))

        await trace_is(memory, parent)
