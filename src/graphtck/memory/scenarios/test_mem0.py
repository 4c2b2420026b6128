"""docs/stores/interfaces/mem0.md: what mem0's `Memory` promises beyond the contract.

Every scope starts with the scenario's tag, since a store may hold real users.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from graphtck.memory.declarations import declared
from graphtck.memory.kills.tool import Kills
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    ALL,
    KEYWORD,
    NESTED_METADATA,
    QUERY,
    SPECIAL,
    UNICODE,
    UNKNOWN_ID,
    UNRELATED,
    WEAK_MATCHES,
    phrases,
)
from graphtck.memory.scenarios.dicts import Json, Records
from graphtck.memory.subject import Subject

_SCOPES = ("user_id", "agent_id", "run_id")
_PLAIN = {"source": "web", "zip": "007", "turn": 3, "weight": 0.25, "urgent": True, "note": UNICODE}
_SHELF: dict[str, Json] = {
    "tea": {"kind": "drink", "price": 3, "fresh": True, "label": "Green Leaf"},
    "wine": {"kind": "drink", "price": 20, "fresh": False, "label": "red grape"},
    "bread": {"kind": "food", "price": 5, "fresh": True, "label": "rye grain"},
    "soap": {"kind": "drinking trough", "price": 100, "fresh": False, "label": "leaflet"},
}
_CALLERS = 12


def _user(store: Any, name: str = "ada") -> dict[str, str]:
    return {"user_id": f"{store.tag}-{name}"}


async def _add(store: Any, text: str, scope: Mapping[str, str] | None = None, **more: Any) -> Json:
    """Returns what every read must show."""
    scope = scope or _user(store)
    results = await store.add(text, **scope, **more)
    expect.equal([each["memory"] for each in results], [text], "add must return what it stored")
    metadata = more.get("metadata", {})
    return {"id": results[0]["id"], "memory": text, "metadata": metadata, **scope}


async def _fill(store: Any, count: int, scope: Mapping[str, str]) -> list[Json]:
    texts = [f"{text} {KEYWORD}" for text in phrases(count)]
    results = await store.add([{"role": "user", "content": text} for text in texts], **scope)
    expect.equal([each["memory"] for each in results], texts, "add must return what it stored")
    return [{"id": each["id"], "memory": each["memory"], **scope} for each in results]


def _sides(found: Json, written: Json) -> tuple[Json, Json]:
    found = {**found, "metadata": found.get("metadata") or {}}
    wanted = dict.fromkeys(_SCOPES) | written
    return {key: found.get(key) for key in wanted}, wanted


_MEMORIES = Records("id", lambda memory: repr(memory["memory"]), _sides)
_is, _are = _MEMORIES.same, _MEMORIES.members


async def _search(store: Any, filters: Mapping[str, Any], query: str = KEYWORD, **more: Any) -> Any:
    return await store.search(query, filters=filters, **{"top_k": ALL, "threshold": 0.0} | more)


async def _holds(store: Any, filters: Mapping[str, Any], written: Sequence[Json]) -> None:
    """Every read shows exactly these memories, each of which has KEYWORD in it."""
    _are(f"get_all({filters})", await store.get_all(filters=filters, top_k=ALL), written)
    _are(f"search in {filters}", await _search(store, filters), written)
    for each in written:
        _is("get", await store.get(each["id"]), each)


async def _is_gone(store: Any, memory_id: str, after: str) -> None:
    read = await expect.unless_refused(store.get(memory_id))
    expect.equal(read and read["memory"], None, f"get must not find a memory {after}")


async def _scoped(store: Any) -> list[Json]:
    """Memories whose scopes overlap, and one id that is a user's, an agent's and a run's."""
    one, two = f"{store.tag}-1", f"{store.tag}-2"
    scopes = [
        *({key: one} for key in _SCOPES),
        {"user_id": one, "agent_id": one},
        {"user_id": one, "agent_id": two, "run_id": one},
        {"user_id": two, "agent_id": one, "run_id": two},
        {"user_id": two, "run_id": one},
    ]
    texts = phrases(len(scopes))
    return [await _add(store, f"{t} {KEYWORD}", s) for t, s in zip(texts, scopes, strict=True)]


def _within(scope: Mapping[str, str], memories: Sequence[Json]) -> list[Json]:
    return [each for each in memories if scope.items() <= each.items()]


async def _stock(store: Any) -> dict[str, Json]:
    """The same shelf for two users, so that a filter which leaves its scope shows."""
    for name, metadata in _SHELF.items():
        await _add(store, f"other {name} {KEYWORD}", _user(store, "bob"), metadata=metadata)
    return {n: await _add(store, f"{n} {KEYWORD}", metadata=data) for n, data in _SHELF.items()}


async def _filters_give(store: Any, shelf: Mapping[str, Json], *cases: tuple[Json, str]) -> None:
    for condition, names in cases:
        hits = await _search(store, _user(store) | condition)
        _are(f"search with {condition}", hits, [shelf[name] for name in names.split()])


def _changes(history: Sequence[Json]) -> list[list[object]]:
    return [[entry.get(key) for key in ("event", "old_memory", "new_memory")] for entry in history]


async def _live_and_die(store: Any) -> tuple[list[list[object]], list[list[object]]]:
    """The history of a memory that was changed twice and deleted, and what it should be."""
    other, first = await _add(store, UNRELATED[0]), await _add(store, QUERY)
    texts = [QUERY, *WEAK_MATCHES[:2]]
    for text in texts[1:]:
        await store.update(first["id"], text)
        await store.update(other["id"], text.upper())
    await store.delete(first["id"])
    updates: list[list[object]] = [["UPDATE", old, new] for old, new in pairwise(texts)]
    expected: list[list[object]] = [["ADD", None, QUERY], *updates, ["DELETE", texts[-1], None]]
    return _changes(await store.history(first["id"])), expected


class TestAdding:
    async def test_messages_are_stored_raw(self, memory: Subject, store: Any) -> None:
        """SPEC-14.1: Each message becomes a memory of its own, with its text and its role."""
        turns = [("user", SPECIAL), ("assistant", f"{KEYWORD} {UNICODE}"), ("user", SPECIAL)]
        first = await _add(store, QUERY)

        messages = [{"role": role, "content": text} for role, text in turns]
        results = await store.add(messages, **_user(store))

        shown = [[each["memory"], each.get("event")] for each in results]
        expect.equal(shown, [[text, "ADD"] for _, text in turns], "add must return each message")
        written = [
            {"id": result["id"], "memory": text, "role": role, **_user(store)}
            for result, (role, text) in zip(results, turns, strict=True)
        ]
        await _holds(store, _user(store), [first, *written])

    async def test_plain_metadata(self, memory: Subject, store: Any) -> None:
        """SPEC-14.2: Metadata of texts, numbers and truths comes back from every read."""
        written = [await _add(store, WEAK_MATCHES[0], metadata=_PLAIN), await _add(store, QUERY)]
        written.append(await _add(store, WEAK_MATCHES[1], metadata={"source": "mail", "turn": 0}))

        await _holds(store, _user(store), written)

    async def test_nested_metadata(self, memory: Subject, store: Any) -> None:
        """SPEC-14.3: Lists and objects in metadata come back from every read."""
        written = await _add(store, QUERY, metadata=NESTED_METADATA)

        await _holds(store, _user(store), [written])

    async def test_keys_like_its_own(self, memory: Subject, store: Any) -> None:
        """SPEC-14.4: A metadata key that the store uses itself is kept, or refused."""
        given = {key: f"my {key}" for key in ("memory", "score", "id", "data", "hash", "role")}
        kept: Json = {}
        for key, value in given.items():
            added = await expect.unless_refused(
                store.add(QUERY, **_user(store), metadata={key: value})
            )
            read = await store.get(added[0]["id"]) if added else {"metadata": {key: value}}
            kept |= (read or {}).get("metadata") or {}

        expect.equal(kept, given, "add must keep each key of `metadata`, or refuse it")

    async def test_expiry(self, memory: Subject, store: Any) -> None:
        """SPEC-14.5: An expired memory is hidden unless it is asked for, and takes no place."""
        past = await _add(store, QUERY, expiration_date="2001-02-03")
        lasting = [await _add(store, WEAK_MATCHES[0], expiration_date="2999-02-03")]
        lasting.append(await _add(store, WEAK_MATCHES[1]))

        await _holds(store, _user(store), lasting)
        _are("search(top_k=2)", await _search(store, _user(store), QUERY, top_k=2), lasting)
        _is("get of an expired memory", await store.get(past["id"]), past)
        everything = await store.get_all(filters=_user(store), show_expired=True)
        _are("get_all(show_expired=True)", everything, [past, *lasting])
        hits = await _search(store, _user(store), show_expired=True)
        _are("search(show_expired=True)", hits, [past, *lasting])


class TestScopes:
    async def test_user_agent_and_run(self, memory: Subject, store: Any) -> None:
        """SPEC-14.6: A read gives the memories that have every id of its filter."""
        written = await _scoped(store)

        for each in written:
            scope = {key: each[key] for key in _SCOPES if key in each}
            await _holds(store, scope, _within(scope, written))
        await _holds(store, {"user_id": f"{store.tag}-2", "agent_id": f"{store.tag}-2"}, [])

    async def test_ids_are_matched_whole(self, memory: Subject, store: Any) -> None:
        """SPEC-14.7: Ids that are alike are different users, agents or runs."""
        endings = ("ada", "ADA", "ad", "ada-2", "ada.2", "ada/2", "ada:2", "a_a", "ad%", "ad'")
        for key in _SCOPES:
            scopes = [{key: f"{store.tag}-{ending}"} for ending in endings]
            written = [await _add(store, QUERY, scope) for scope in scopes]

            await store.delete_all(**scopes[0])
            await store.delete_all(**scopes[-2])

            for scope, each in zip(scopes, written, strict=True):
                await _holds(store, scope, [] if scope in (scopes[0], scopes[-2]) else [each])

    async def test_a_read_needs_a_scope(self, memory: Subject, store: Any) -> None:
        """SPEC-14.8: A read without a user, an agent or a run is refused."""
        written = await _add(store, QUERY, metadata={"source": "web"})
        await _holds(store, _user(store), [written])

        for filters in ({}, {"source": "web"}):
            listed = await expect.unless_refused(store.get_all(filters=filters))
            found = await expect.unless_refused(_search(store, filters))
            for source, reply in (("get_all", listed), ("search", found)):
                # The reply may hold real users' memories, so only its length is shown.
                expect.that(
                    reply is None,
                    f"{source} must refuse the filters {filters}, which name no scope",
                    expected="an error",
                    observed=f"{len(reply or ())} memories",
                )

    async def test_metadata_moves_nothing(self, memory: Subject, store: Any) -> None:
        """SPEC-14.9: Ids in metadata do not put a memory into another scope."""
        others = dict.fromkeys(_SCOPES, f"{store.tag}-bob")
        first = await _add(store, QUERY)

        await expect.unless_refused(store.update(first["id"], QUERY, metadata=others))
        added = await expect.unless_refused(store.add(QUERY, **_user(store), metadata=others))

        for key, other in others.items():
            await _holds(store, {key: other}, [])
        own = [
            {"id": each["id"], "memory": QUERY, **_user(store)} for each in [first, *(added or ())]
        ]
        await _holds(store, _user(store), own)


class TestReading:
    async def test_top_k(self, memory: Subject, store: Any) -> None:
        """SPEC-14.10: A read gives `top_k` memories of its scope, and 20 by default."""
        await _fill(store, 5, _user(store, "bob"))
        written = await _fill(store, 110, _user(store))
        ids = {each["id"] for each in written}

        for given, count in (({}, 20), ({"top_k": 3}, 3), ({"top_k": 500}, len(written))):
            listed = await store.get_all(filters=_user(store), **given)
            hits = await store.search(KEYWORD, filters=_user(store), threshold=0.0, **given)
            for source, read in (("get_all", listed), ("search", hits)):
                counts = [len(read), len(ids.intersection(each["id"] for each in read))]
                rule = f"{source} with {given or 'no top_k'} must give {count} of {len(ids)}"
                expect.equal(counts, [count, count], f"{rule} (all, and the user's distinct ones)")

    async def test_scores(self, memory: Subject, store: Any) -> None:
        """SPEC-14.11: Hits come by falling score, and the memory that equals the query leads."""
        for text in (UNRELATED[0], WEAK_MATCHES[0], QUERY, WEAK_MATCHES[1], UNRELATED[1]):
            await _add(store, text)

        hits = await _search(store, _user(store), QUERY)

        expect.equal([hit["memory"] for hit in hits[:1]], [QUERY], "search must put the best first")
        scores = [hit.get("score") for hit in hits]
        expect.that(
            all(isinstance(score, int | float) for score in scores)
            and all(better >= worse for better, worse in pairwise(scores)),
            "search must give each hit a score, the highest first",
            expected="falling numbers",
            observed=scores,
        )


class TestFilters:
    async def test_equality(self, memory: Subject, store: Any) -> None:
        """SPEC-14.12: A filter on metadata matches whole values, and applies before `top_k`."""
        shelf = await _stock(store)
        cases: list[tuple[Json, str]] = [
            ({"kind": "drink"}, "tea wine"),
            ({"kind": "drink", "label": "red grape"}, "wine"),
            ({"kind": "tool"}, ""),
        ]

        for condition, names in cases:
            await _holds(store, _user(store) | condition, [shelf[n] for n in names.split()])
        for name, metadata in _SHELF.items():
            filters = _user(store) | {"label": metadata["label"]}
            listed = await store.get_all(filters=filters, top_k=1)
            _are(f"get_all({filters}, top_k=1)", listed, [shelf[name]])
            hits = await _search(store, filters, f"tea {KEYWORD}", top_k=1)
            _are(f"search(top_k=1) in {filters}", hits, [shelf[name]])

    async def test_no_filter_leaves_its_scope(self, memory: Subject, store: Any) -> None:
        """SPEC-14.13: No operator makes a search give another user's memories."""
        own = {each["id"] for each in (await _stock(store)).values()}
        either = [{"kind": "drink"}, _user(store, "bob")]
        conditions: list[Json] = [{"kind": "*"}, {"kind": {"ne": "food"}}, {"price": {"gt": 0}}]
        conditions += [{word: either} for word in ("OR", "NOT", "AND")]

        for condition in conditions:
            hits = await expect.unless_refused(_search(store, _user(store) | condition))
            foreign = [hit.get("user_id") for hit in hits or () if hit["id"] not in own]
            rule = f"search with {condition} must stay with the `user_id` beside it (other users)"
            expect.equal(foreign, [], rule)

    async def test_comparisons(self, memory: Subject, store: Any) -> None:
        """SPEC-14.14: Values compare as their operators say."""
        await _filters_give(
            store,
            await _stock(store),
            *(({"price": 5}, "bread"), ({"fresh": False}, "wine soap")),
            *(({"kind": {"eq": "food"}}, "bread"), ({"kind": {"ne": "drink"}}, "bread soap")),
            ({"kind": {"in": ["food", "drink"]}}, "tea wine bread"),
            ({"kind": {"nin": ["food", "drink"]}}, "soap"),
            *(({"price": {"gt": 5}}, "wine soap"), ({"price": {"gte": 5}}, "bread wine soap")),
            *(({"price": {"lt": 20}}, "tea bread"), ({"price": {"lte": 20}}, "tea bread wine")),
            ({"price": {"gt": 3, "lte": 20}}, "bread wine"),
        )

    async def test_logic(self, memory: Subject, store: Any) -> None:
        """SPEC-14.15: `AND`, `OR` and `NOT` combine conditions."""
        drink, cheap = {"kind": "drink"}, {"price": {"lt": 10}}
        await _filters_give(
            store,
            await _stock(store),
            ({"AND": [drink, cheap]}, "tea"),
            ({"OR": [drink, cheap]}, "tea wine bread"),
            ({"NOT": [drink]}, "bread soap"),
            ({"fresh": True, "OR": [drink, {"price": 100}]}, "tea"),
        )

    async def test_two_conditions_on_one_key(self, memory: Subject, store: Any) -> None:
        """SPEC-14.16: `AND` keeps each of two conditions on one key."""
        await _filters_give(
            store,
            await _stock(store),
            ({"AND": [{"price": {"gt": 3}}, {"price": {"lt": 100}}]}, "bread wine"),
            ({"AND": [{"kind": {"ne": "drink"}}, {"kind": {"ne": "food"}}]}, "soap"),
            ({"AND": [{"kind": "drink"}, {"kind": "food"}]}, ""),
        )

    async def test_substrings(self, memory: Subject, store: Any) -> None:
        """SPEC-14.17: `contains` finds a part of a text, and `icontains` does so in any case."""
        await _filters_give(
            store,
            await _stock(store),
            ({"label": {"contains": "gra"}}, "wine bread"),
            ({"label": {"contains": "Leaf"}}, "tea"),
            ({"label": {"icontains": "LEAF"}}, "tea soap"),
        )

    async def test_wildcard(self, memory: Subject, store: Any) -> None:
        """SPEC-14.18: `*` gives the memories that have the key."""
        shelf = await _stock(store)
        await _add(store, QUERY)

        await _filters_give(store, shelf, ({"kind": "*"}, "tea wine bread soap"))


class TestChanging:
    async def test_update_text(self, memory: Subject, store: Any) -> None:
        """SPEC-14.19: A new text shows in every read, is searched, and changes nothing else."""
        scope = dict.fromkeys(_SCOPES, f"{store.tag}-ada")
        twin = await _add(store, WEAK_MATCHES[0], scope)
        target = await _add(store, WEAK_MATCHES[0], scope, metadata=_PLAIN)
        near = await _add(store, f"{QUERY} and sugar", scope)
        before = expect.present(await store.get(target["id"]), "get must find the memory")

        await store.update(target["id"], QUERY)

        kept = {key: before.get(key) for key in ("created_at", "role")}
        updated = target | kept | {"memory": QUERY}
        await _holds(store, scope, [twin, updated, near])
        best = await _search(store, scope, QUERY, top_k=1)
        _are("search(top_k=1) for the new text", best, [updated])

    async def test_update_metadata(self, memory: Subject, store: Any) -> None:
        """SPEC-14.20: New metadata shows in every read and filter, and the text stays."""
        other = await _add(store, WEAK_MATCHES[0], metadata={"state": "open"})
        target = await _add(store, QUERY, metadata={"state": "open"})
        metadata = {"state": "done", "turn": 2}

        await store.update(target["id"], metadata=metadata)

        await _holds(store, _user(store) | {"state": "open"}, [other])
        await _holds(store, _user(store) | {"state": "done"}, [target | {"metadata": metadata}])

    async def test_delete(self, memory: Subject, store: Any) -> None:
        """SPEC-14.21: A deleted memory is in no read, and no later call brings it back."""
        before, doomed, after = [await _add(store, QUERY) for _ in range(3)]

        await store.delete(doomed["id"])

        await _is_gone(store, doomed["id"], "after delete")
        for id_ in (doomed["id"], str(UNKNOWN_ID)):
            await expect.unless_refused(store.delete(id_))
            await expect.unless_refused(store.update(id_, WEAK_MATCHES[0]))
            await _is_gone(store, id_, "that update was given after it had gone")
        await _holds(store, _user(store), [before, after])

    async def test_delete_all_in_a_scope(self, memory: Subject, store: Any) -> None:
        """SPEC-14.22: `delete_all` removes the memories that have every given id."""
        left = await _scoped(store)
        one = f"{store.tag}-1"

        for keys in (_SCOPES, ("user_id", "agent_id"), ("agent_id",), ("run_id",), ("user_id",)):
            scope = dict.fromkeys(keys, one)
            await store.delete_all(**scope)

            for each in _within(scope, left):
                await _is_gone(store, each["id"], f"after delete_all with its {', '.join(keys)}")
                left.remove(each)
            for each in left:
                _is(f"get, after delete_all({scope}),", await store.get(each["id"]), each)

    async def test_delete_all_of_many(self, memory: Subject, store: Any) -> None:
        """SPEC-14.23: `delete_all` removes more memories than one page holds."""
        kept = await _fill(store, 2, _user(store, "bob"))
        await _fill(store, 110, _user(store))

        await store.delete_all(**_user(store))

        await _holds(store, _user(store), [])
        await _holds(store, _user(store, "bob"), kept)

    async def test_history(self, memory: Subject, store: Any) -> None:
        """SPEC-14.24: The history has each change of that memory, with its old and new text."""
        changes, expected = await _live_and_die(store)

        rule = "history must list each change once, as [event, old_memory, new_memory]"
        expect.equal(sorted(changes, key=str), sorted(expected, key=str), rule)

    async def test_history_in_order(self, memory: Subject, store: Any) -> None:
        """SPEC-14.25: The history starts with the oldest change."""
        changes, expected = await _live_and_die(store)

        in_order = [change for change in expected if change in changes]
        expect.equal(changes, in_order, "history should list the oldest change first")


@declared(overlaps=True)
class TestOverlappingCalls:
    async def test_adds(self, memory: Subject, store: Any) -> None:
        """SPEC-14.26: Overlapping adds are each stored under their own text, with a history."""
        texts = [f"{text} {KEYWORD}" for text in phrases(4 * _CALLERS)]

        written = await expect.together(_add(store, text) for text in texts)

        await _holds(store, _user(store), written)
        for each in written:
            best = await _search(store, _user(store), each["memory"], top_k=1)
            _are("search(top_k=1) for a memory's own text", best, [each])
            changes = _changes(await store.history(each["id"]))
            expect.equal(changes, [["ADD", None, each["memory"]]], "history must show each add")

    async def test_text_and_metadata(self, memory: Subject, store: Any) -> None:
        """SPEC-14.27: Overlapping updates of the text and of the metadata both count."""
        for written in await _fill(store, 4 * _CALLERS, _user(store)):
            text, metadata = f"new {written['memory']}", {"state": "done"}

            await expect.together(
                [store.update(written["id"], text), store.update(written["id"], metadata=metadata)]
            )

            both = written | {"memory": text, "metadata": metadata}
            _is("get, after two overlapping updates,", await store.get(written["id"]), both)

    async def test_update_and_delete(self, memory: Subject, store: Any) -> None:
        """SPEC-14.28: An update that overlaps with a deletion does not bring the memory back."""
        for turn, written in enumerate(await _fill(store, 4 * _CALLERS, _user(store))):
            calls = [
                expect.unless_refused(store.update(written["id"], QUERY)),
                store.delete(written["id"]),
            ]

            await expect.together(calls[::-1] if turn % 2 else calls)

            await _is_gone(store, written["id"], "after a delete that overlapped with an update")


@declared(kills=True)
class TestKills:
    async def test_updated(self, memory: Subject, store: Any, kills: Kills) -> None:
        """SPEC-14.29: A new text, and the history of it, survive a kill that follows update."""
        other = await _add(store, WEAK_MATCHES[0])
        target = await _add(store, WEAK_MATCHES[1])

        await kills.after(partial(store.update, target["id"], QUERY))

        await _holds(store, _user(store), [other, target | {"memory": QUERY}])
        texts = sorted(str(each.get("new_memory")) for each in await store.history(target["id"]))
        expect.equal(texts, sorted([WEAK_MATCHES[1], QUERY]), "history must list both texts")
