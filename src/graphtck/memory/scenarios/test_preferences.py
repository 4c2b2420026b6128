"""Sections 3.2 and 3.5: adding and searching preferences."""

from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    AWKWARD_QUERY,
    CLOSE_MATCH,
    FRAGILE,
    KEYWORD,
    PROSE,
    QUERY,
    SPECIAL,
    UNICODE,
    UNRELATED,
    WEAK_MATCHES,
    long_text,
    phrases,
)
from graphtck.memory.scenarios.knowledge import (
    preference,
    preference_round_trip,
    preferences_are_stored,
)
from graphtck.memory.subject import Subject


class TestAddPreference:
    async def test_returns_the_preference(self, memory: Subject) -> None:
        """SPEC-3.2.1: `add_preference` returns the preference that it stored."""
        await preference_round_trip(memory, FRAGILE, f" Green Tea{FRAGILE}")

    async def test_context_is_kept(self, memory: Subject) -> None:
        """SPEC-3.2.2: The context is stored."""
        await preference_round_trip(memory, "food", QUERY, ' At "Café Zoë"\n')
        await preferences_are_stored(memory, [await preference(memory, "music", UNRELATED[4], "")])
        await preferences_are_stored(memory, [await preference(memory, "gifts", PROSE, PROSE)])

    async def test_several_preferences(self, memory: Subject) -> None:
        """SPEC-3.2.3: Several preferences exist side by side, even with equal text."""
        pairs = [("food", QUERY), ("music", UNRELATED[4]), ("gifts", QUERY), ("work", UNRELATED[1])]

        await preferences_are_stored(memory, [await preference(memory, *pair) for pair in pairs])

    async def test_context_is_optional(self, memory: Subject) -> None:
        """SPEC-3.2.4: A preference without a context reads back without one."""
        await preference_round_trip(memory, "food", QUERY)

    async def test_long_text(self, memory: Subject) -> None:
        """SPEC-3.2.5: A preference of 2,500 characters is stored whole."""
        await preference_round_trip(memory, "food", long_text(2_500))

    async def test_two_in_one_category(self, memory: Subject) -> None:
        """SPEC-3.2.6: Preferences of one category stay distinct."""
        written = [await preference(memory, "food", text) for text in (QUERY, *UNRELATED[:2])]

        await preferences_are_stored(memory, written)

    async def test_id_is_a_uuid(self, memory: Subject) -> None:
        """SPEC-3.2.7: The returned id is a UUID that names the stored preference."""
        written = [await preference(memory, "misc", text) for text in UNRELATED[:2]]

        expect.fresh_ids("add_preference", written)
        await preferences_are_stored(memory, written)

    async def test_unset_and_empty_contexts(self, memory: Subject) -> None:
        """SPEC-3.2.8: No context reads as null, and an empty one as empty."""
        for text, context in zip(UNRELATED, (None, "", " "), strict=False):
            added = await preference(memory, "misc", text, context)
            hits = await memory.search_preferences(text, limit=1)
            expect.found("search_preferences", hits, [added])
            for reply in (added, *hits):
                expect.equal(reply.context, context, "`context` must be as given")

    async def test_nearly_equal_preferences(self, memory: Subject) -> None:
        """SPEC-3.2.9: A preference that nearly equals another is stored too."""
        texts = (
            "always book the window seat rather than the aisle seat on long flights",
            "always book the aisle seat rather than the window seat on long flights",
            "never book the window seat rather than the aisle seat on long flights",
        )

        await preferences_are_stored(memory, [await preference(memory, "trips", t) for t in texts])

    async def test_any_text(self, memory: Subject) -> None:
        """SPEC-3.2.10: Unicode and special characters are kept in every field."""
        written = [
            await preference(memory, "食べ物 🎉", f"{KEYWORD} {UNICODE}", "e\u0301 🎉"),
            await preference(memory, "a/b 'c' \\", SPECIAL, '\t"\\\r\n'),
        ]

        await preferences_are_stored(memory, written)


class TestSearchPreferences:
    async def test_finds_matches(self, memory: Subject) -> None:
        """SPEC-3.5.1: Its text, or a distinctive word of it, finds a preference, best first."""
        texts = (*UNRELATED[:2], WEAK_MATCHES[0], QUERY, WEAK_MATCHES[1], "loves saffron")
        written = [await preference(memory, "food", text) for text in (*texts, UNRELATED[2])]

        for best in (written[3], written[0], written[-1]):
            hits = await memory.search_preferences(best.preference)
            expect.best_first("search_preferences", hits, best)
            expect.among("search_preferences", hits, written)
        hits = await memory.search_preferences(QUERY, limit=1)
        expect.found("search_preferences(limit=1), for the best match,", hits, [written[3]])
        expect.hit("search_preferences", await memory.search_preferences("saffron"), written[5])
        twin = await preference(memory, "wine", QUERY)
        head = (await memory.search_preferences(QUERY))[:2]
        source = "the head of search_preferences, for two equal texts,"
        expect.found(source, head, [written[3], twin])
        awkward = await preference(memory, "food", AWKWARD_QUERY)
        hits = await memory.search_preferences(AWKWARD_QUERY)
        expect.best_first("search_preferences", hits, awkward)

    async def test_category_filter(self, memory: Subject) -> None:
        """SPEC-3.5.2: `category` keeps out every other category, and applies before `limit`."""
        others = [await preference(memory, key, QUERY) for key in ("Food", "foods", "fo%", "f_od")]
        own = await preference(memory, "food", CLOSE_MATCH)
        others += [
            await preference(memory, key, QUERY) for key in ("seafood", "fo_", "foo", "food ")
        ]

        for wanted in (own, *others):
            for limit in (ALL, 1):
                category = wanted.category
                hits = await memory.search_preferences(QUERY, category=category, limit=limit)
                source = f"search_preferences(category={category!r}, limit={limit})"
                expect.found(source, hits, [wanted])
        hits = await memory.search_preferences(QUERY, category="unused")
        expect.found("search_preferences in an unknown category", hits, [])
        hits = await memory.search_preferences(QUERY)
        expect.found("search_preferences without a category", hits, [own, *others])
        hits = await memory.search_preferences(QUERY, limit=3)
        expect.some_of("search_preferences(limit=3)", hits, [own, *others], 3)

    async def test_empty_store(self, memory: Subject) -> None:
        """SPEC-3.5.3: An empty store gives `[]`."""
        hits = await memory.search_preferences(QUERY)
        expect.found("search_preferences on an empty store", hits, [])
        await preferences_are_stored(memory, [await preference(memory, "food", QUERY)])

        await memory.clear_all_data()

        for category in (None, "food"):
            hits = await memory.search_preferences(QUERY, category=category)
            expect.found("search_preferences after clear_all_data", hits, [])

    async def test_no_match(self, memory: Subject) -> None:
        """SPEC-3.5.4: Unrelated preferences may be returned, but never above a true match."""
        unrelated = [await preference(memory, "misc", text) for text in UNRELATED[:3]]
        weak = await memory.search_preferences(QUERY)
        expect.among("search_preferences", weak, unrelated)

        best = await preference(memory, "misc", QUERY)
        for text in UNRELATED[3:]:
            await preference(memory, "misc", text)

        expect.best_first("search_preferences", await memory.search_preferences(QUERY), best)
        for category in (None, "misc"):
            for limit in (ALL, 1):
                hits = await memory.search_preferences(QUERY, category=category, limit=limit)
                expect.best_first(f"search_preferences(limit={limit})", hits, best)
        memory.note_choice("Unrelated preferences in a search", "returned" if weak else "left out")

    async def test_limit(self, memory: Subject) -> None:
        """SPEC-3.5.5: `limit` gives exactly that many preferences, and defaults to 10."""
        texts = [f"{KEYWORD} {phrase.split()[1]}" for phrase in phrases(13)]
        written = [await preference(memory, "food", text) for text in texts]

        for category in (None, "food"):
            for limit in (1, 4, 12, 13):
                hits = await memory.search_preferences(KEYWORD, category=category, limit=limit)
                expect.some_of(f"search_preferences(limit={limit})", hits, written, limit)
            hits = await memory.search_preferences(KEYWORD, category=category)
            expect.some_of("search_preferences with the default limit", hits, written, 10)

    async def test_filter_under_many_better_matches(self, memory: Subject) -> None:
        """SPEC-3.5.6: A category's match is found under 120 better ones elsewhere."""
        for number in range(60):
            await preference(memory, f"a{number}", QUERY)
        own = await preference(memory, "food", CLOSE_MATCH)
        for number in range(60):
            await preference(memory, f"z{number}", QUERY)

        hits = await memory.search_preferences(QUERY, category="food", limit=1)
        expect.found("search_preferences(category='food', limit=1)", hits, [own])

    async def test_any_text_is_found(self, memory: Subject) -> None:
        """SPEC-3.5.7: A preference in any script, or with punctuation, is found by equal text."""
        texts = (
            UNRELATED[0],
            "我喜欢喝绿茶",
            "любит чёрный кофе",
            "won't eat \"raw (fish*",
            UNRELATED[1],
        )
        written = [await preference(memory, "misc", text) for text in texts]

        for added in written:
            hits = await memory.search_preferences(added.preference)
            expect.best_first(f"search_preferences({added.preference!r})", hits, added)
