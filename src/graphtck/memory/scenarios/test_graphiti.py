"""docs/stores/interfaces/graphiti.md: what Graphiti promises beyond the contract, without an LLM.

A node or an edge is the dict of its fields. Every group starts with the scenario's tag.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta, timezone
from itertools import pairwise
from typing import Any

from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    BENT_UNICODE,
    KEYWORD,
    PROSE,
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

EPISODE, ENTITY, EDGE, MENTION = "EpisodicNode", "EntityNode", "EntityEdge", "EpisodicEdge"
_ATTRIBUTES = {"zip": "007", "age": 2**40, "share": 0.1, "active": False, "tags": ["b", "a"]}
_EAST = timezone(timedelta(hours=5, minutes=30))
_LOOKALIKES = ("MAIN", "mai", "main-2", "main_2", "2-main")


def _day(number: float) -> datetime:
    return datetime(2020, 1, 1, 12, 0, 0, 123456, UTC) + timedelta(days=number)


def _group(graph: Any, name: str = "main") -> str:
    return f"{graph.tag}-{name}"


async def _save(graph: Any, kind: str, usual: Json, given: Json) -> Json:
    group, namespace = _group(graph, given.pop("group", "main")), given.pop("namespace", False)
    saved: Json = await graph.save(kind, usual | {"group_id": group} | given, namespace)
    return saved


async def _episode(graph: Any, content: str, **fields: Any) -> Json:
    usual = {"name": "turn", "source": "text", "source_description": "chat", "valid_at": _day(0)}
    return await _save(graph, EPISODE, usual | {"content": content}, fields)


async def _entity(graph: Any, name: str, **fields: Any) -> Json:
    return await _save(graph, ENTITY, {"name": name}, fields)


async def _edge(graph: Any, source: Json, target: Json, fact: str = QUERY, **fields: Any) -> Json:
    ends = {"source_node_uuid": source["uuid"], "target_node_uuid": target["uuid"]}
    usual = {"name": "KNOWS", "fact": fact, "group_id": source["group_id"]}
    saved: Json = await graph.save(EDGE, ends | usual | fields)
    return saved


async def _mention(graph: Any, episode: Json, entity: Json) -> Json:
    ends = {"source_node_uuid": episode["uuid"], "target_node_uuid": entity["uuid"]}
    return await _save(graph, MENTION, ends, {})


async def _pair(graph: Any, group: str = "main") -> list[Json]:
    return [await _entity(graph, name, group=group) for name in ("Ada", "Boris")]


async def _one_of_each(graph: Any, group: str) -> dict[str, list[Json]]:
    ada, boris = await _pair(graph, group)
    episode = await _episode(graph, QUERY, group=group)
    return {EPISODE: [episode], ENTITY: [ada, boris], EDGE: [await _edge(graph, ada, boris)]}


def _label(record: Json) -> str:
    text = record.get("content") or record.get("fact") or record.get("name")
    return f"{text!r:.60} in {record['group_id']}"


def _sides(found: Json, saved: Json) -> tuple[Json, Json]:
    """Times compare as instants. A store may add labels and attributes of its own."""
    shown = {key: found.get(key) for key in saved}
    if "labels" in saved:
        shown["labels"] = [label for label in saved["labels"] if label in found["labels"]]
    if "attributes" in saved:
        shown["attributes"] = {key: found["attributes"].get(key) for key in saved["attributes"]}
    return shown, saved


_RECORDS = Records("uuid", _label, _sides)
_is, _are = _RECORDS.same, _RECORDS.members


def _in_order(source: str, read: Sequence[Json], saved: Sequence[Json]) -> None:
    _are(source, read, saved)
    expect.equal(
        [*map(_label, read)], [*map(_label, saved)], f"{source} must give the oldest first"
    )


async def _holds(graph: Any, kind: str, saved: Sequence[Json], group: str = "main") -> None:
    """The group has exactly these records of the kind, and their uuids find them."""
    listed = await graph.get_by_group_ids(kind, [_group(graph, group)])
    _are(f"{kind}.get_by_group_ids([{_group(graph, group)!r}])", listed, saved)
    for each in saved:
        _is(f"{kind}.get_by_uuid", await graph.get_by_uuid(kind, each["uuid"]), each)


async def _is_gone(graph: Any, kind: str, record: Json, after: str) -> None:
    read = await graph.get_by_uuid(kind, record["uuid"])
    expect.equal(read and _label(read), None, f"{kind}.get_by_uuid must find nothing after {after}")


async def _facts(graph: Any, query: str = KEYWORD, **options: Any) -> list[Json]:
    hits: list[Json] = await graph.search(query, **{"group_ids": [_group(graph)]} | options)
    return hits


def _when(operator: str, day: int | None = None) -> Json:
    return {"comparison_operator": operator} | ({} if day is None else {"date": _day(day)})


async def _dated_facts(graph: Any) -> list[Json]:
    """Three that became true on the days 0, 10 and 20. The first stopped being so on day 10."""
    ada, boris = await _pair(graph)
    times: list[Json] = [{"invalid_at": _day(10), "expired_at": _day(30)}, {}, {"name": "OWES"}]
    return [
        await _edge(graph, ada, boris, text, valid_at=_day(10 * number), **more)
        for number, (text, more) in enumerate(zip(WEAK_MATCHES, times, strict=False))
    ]


class TestRecords:
    async def test_episodes(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.1: An episode of each source comes back with every field."""
        times = {"valid_at": _day(-9000).astimezone(_EAST), "created_at": _day(3)}
        saved = [
            await _episode(graph, PROSE, name=UNICODE, source_description=SPECIAL, **times),
            await _episode(graph, '{"n": 1.0}', source="json", entity_edges=["b", "a"]),
            await _episode(graph, " ".join(BENT_UNICODE), source="message"),
            await _episode(graph, "", source_description=""),
        ]

        await _holds(graph, EPISODE, saved)
        uuids = [saved[0]["uuid"], str(UNKNOWN_ID), saved[2]["uuid"]]
        some = await graph.get_by_uuids(EPISODE, uuids)
        _are("EpisodicNode.get_by_uuids", some, saved[::2])

    async def test_episode_metadata(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.2: An episode keeps its `episode_metadata`."""
        saved = await _episode(graph, QUERY, episode_metadata={"channel": "web", "turn": 3})

        await _holds(graph, EPISODE, [saved])

    async def test_entities(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.3: An entity comes back with its labels, its summary and its attributes."""
        fields = {"labels": ["Person", "Author"], "summary": PROSE, "attributes": _ATTRIBUTES}
        saved = [await _entity(graph, UNICODE, created_at=_day(3), **fields)]
        saved += [await _entity(graph, SPECIAL, summary="") for _ in range(2)]

        await _holds(graph, ENTITY, saved)
        some = await graph.get_by_uuids(ENTITY, [str(UNKNOWN_ID), saved[0]["uuid"]])
        _are("EntityNode.get_by_uuids", some, saved[:1])

    async def test_edges(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.4: An edge comes back with its ends, its fact, its times and its attributes."""
        ada, boris = await _pair(graph)
        names = ("created_at", "valid_at", "invalid_at", "expired_at")
        times = {name: _day(-7 * n).astimezone(_EAST) for n, name in enumerate(names)}
        fields = {"name": UNICODE, "episodes": ["b", "a"], "attributes": _ATTRIBUTES}

        saved = [await _edge(graph, ada, boris, PROSE, **times, **fields)]
        saved.append(await _edge(graph, boris, ada, QUERY, **dict.fromkeys(names[1:])))

        await _holds(graph, EDGE, saved)

    async def test_saving_again(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.5: Saving under the same uuid updates the record, and leaves its edges."""
        ada, boris = await _pair(graph)
        episode, other = await _episode(graph, UNRELATED[0]), await _episode(graph, UNRELATED[0])
        edge = await _edge(graph, ada, boris, invalid_at=_day(1), attributes={"since": 1})
        twin = await _edge(graph, ada, boris)

        episode = await graph.save(EPISODE, episode | {"content": QUERY, "valid_at": _day(5)})
        ada = await graph.save(ENTITY, ada | {"name": "Ada King", "attributes": {"age": 36}})
        times = {"invalid_at": None, "expired_at": _day(2)}
        edge = await graph.save(EDGE, edge | times | {"attributes": {"since": 2}})

        await _holds(graph, EPISODE, [episode, other])
        await _holds(graph, ENTITY, [ada, boris])
        await _holds(graph, EDGE, [edge, twin])

    async def test_attributes_replace_no_field(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.6: An attribute that is named like a field does not replace the field."""
        await _attributes_replace_no_field(graph, namespace=False)

    async def test_edges_of_a_node(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.7: A node's edges are found from either end, and keep their direction."""
        ada, boris = await _pair(graph)
        cleo = await _entity(graph, "Cleo")
        ends = [(ada, boris), (ada, boris), (boris, ada), (cleo, ada), (boris, cleo)]
        edges = [await _edge(graph, source, target) for source, target in ends]

        found = await graph.get_by_node_uuid(EDGE, ada["uuid"])
        _are("EntityEdge.get_by_node_uuid", found, edges[:4])
        found = await graph.get_between_nodes(EDGE, ada["uuid"], boris["uuid"])
        _are("EntityEdge.get_between_nodes", found, edges[:2])

    async def test_mentions(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.8: The episodes that mention an entity are found from it."""
        ada, boris = await _pair(graph)
        episodes = [await _episode(graph, text) for text in UNRELATED[:3]]
        pairs = [(episodes[0], ada), (episodes[1], boris), (episodes[2], ada), (episodes[2], boris)]
        mentions = [await _mention(graph, episode, entity) for episode, entity in pairs]

        await _holds(graph, MENTION, mentions)
        found = await graph.get_by_entity_node_uuid(EPISODE, ada["uuid"])
        _are("EpisodicNode.get_by_entity_node_uuid", found, episodes[::2])


class TestGroups:
    async def test_groups_are_apart(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.9: A read gives the records of its groups, however alike others' ids are."""
        saved = {group: await _one_of_each(graph, group) for group in ("main", *_LOOKALIKES)}

        for groups in (["main"], ["mai", "main_2"]):
            ids = [_group(graph, group) for group in groups]
            own = {kind: [r for g in groups for r in saved[g][kind]] for kind in saved["main"]}
            for kind, records in own.items():
                listed = await graph.get_by_group_ids(kind, ids)
                _are(f"{kind}.get_by_group_ids({ids})", listed, records)
            recent = await graph.retrieve_episodes(_day(1), last_n=50, group_ids=ids)
            _are(f"retrieve_episodes(group_ids={ids})", recent, own[EPISODE])
            hits = await _facts(graph, QUERY, group_ids=ids)
            _are(f"search(group_ids={ids})", hits, own[EDGE])

    async def test_paging(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.10: `limit` and `uuid_cursor` page through a group, giving each record once."""
        entities = [await _entity(graph, name) for name in phrases(7)]
        saved = {
            ENTITY: entities,
            EPISODE: [await _episode(graph, text) for text in phrases(7)],
            EDGE: [await _edge(graph, *ends) for ends in pairwise([*entities, entities[0]])],
        }

        for kind, records in saved.items():
            source, seen = f"{kind}.get_by_group_ids(limit=3)", list[Json]()
            for size in (3, 3, 1, 0):
                cursor = {"uuid_cursor": seen[-1]["uuid"]} if seen else {}
                page = await graph.get_by_group_ids(kind, [_group(graph)], limit=3, **cursor)
                expect.equal(len(page), size, f"{source} must give the next page of 7 (its size)")
                seen += page
            _are(f"Paging with {source}", seen, records)

    async def test_delete_a_group(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.11: Deleting a group removes all of its nodes and edges, and no other's."""
        saved = {group: await _one_of_each(graph, group) for group in ("main", *_LOOKALIKES[:3])}

        await graph.delete_by_group_id("Node", _group(graph), batch_size=2)

        for group, records in saved.items():
            for kind in records:
                await _holds(graph, kind, [] if group == "main" else records[kind], group)


class TestDeletion:
    async def test_delete(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.12: A deleted record is in no read, and a node takes its edges with it."""
        ada, boris = await _pair(graph)
        cleo = await _entity(graph, "Boris")
        ends = [(ada, boris), (boris, cleo), (ada, cleo), (ada, cleo)]
        edges = [await _edge(graph, source, target) for source, target in ends]
        episodes = [await _episode(graph, QUERY) for _ in range(3)]
        await _mention(graph, episodes[0], ada)

        for kind, doomed in ((ENTITY, boris), (EDGE, edges[2]), (EPISODE, episodes[0])):
            await graph.delete(kind, doomed)
            await _is_gone(graph, kind, doomed, "delete")
        await graph.delete_by_uuids("Node", [str(UNKNOWN_ID), episodes[1]["uuid"]])

        for kind, left in ((ENTITY, [ada, cleo]), (EDGE, edges[3:]), (EPISODE, episodes[2:])):
            await _holds(graph, kind, left)
        await _holds(graph, MENTION, [])
        _are("search after delete", await _facts(graph), edges[3:])

    async def test_remove_episode(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.13: `remove_episode` takes what only that episode supports."""
        ada, boris = await _pair(graph)
        only_here = await _entity(graph, "Cleo")
        doomed, kept = await _episode(graph, UNRELATED[0]), await _episode(graph, UNRELATED[1])
        own = await _edge(graph, ada, boris, episodes=[doomed["uuid"]])
        shared = await _edge(graph, ada, boris, episodes=[kept["uuid"], doomed["uuid"]])
        await graph.save(EPISODE, doomed | {"entity_edges": [own["uuid"], shared["uuid"]]})
        for episode, entity in ((doomed, only_here), (kept, ada), (kept, boris)):
            await _mention(graph, episode, entity)

        await graph.remove_episode(doomed["uuid"])

        del shared["episodes"]
        for kind, left in ((EPISODE, [kept]), (ENTITY, [ada, boris]), (EDGE, [shared])):
            await _holds(graph, kind, left)


class TestRetrieveEpisodes:
    async def test_last_n(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.14: The last episodes up to the reference time come oldest first."""
        by_day = {}
        for day in (2, 0, 4, 1, 5, 3):
            source = "json" if day % 2 else "text"
            by_day[day] = await _episode(graph, f"day {day}", valid_at=_day(day), source=source)
        await _episode(graph, "elsewhere", valid_at=_day(3), group="other")
        cases: list[tuple[float, Json, list[int]]] = [
            (9, {"last_n": 50}, [0, 1, 2, 3, 4, 5]),
            (9, {"last_n": 2}, [4, 5]),
            (3, {"last_n": 3}, [1, 2, 3]),
            (-1, {"last_n": 3}, []),
            (4.5, {"last_n": 2, "source": "json"}, [1, 3]),
        ]

        for until, options, days in cases:
            found = await graph.retrieve_episodes(_day(until), group_ids=[_group(graph)], **options)
            source = f"retrieve_episodes at day {until} with {options}"
            _in_order(source, found, [by_day[each] for each in days])

    async def test_instants(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.15: Times are ordered as instants, whatever their offset or their distance."""
        west, tick = timezone(timedelta(hours=-8)), timedelta(microseconds=1)
        times = [_day(0).astimezone(_EAST), _day(0.1).astimezone(west)]
        times += [_day(0.2) + number * tick for number in range(5)]
        texts = dict(enumerate(phrases(len(times))))
        saved = {
            n: await _episode(graph, texts[n], valid_at=times[n]) for n in (4, 1, 6, 2, 0, 5, 3)
        }

        for time, count in ((_day(1), 7), (times[4], 5), (_day(0.15).astimezone(_EAST), 2)):
            found = await graph.retrieve_episodes(time, last_n=50, group_ids=[_group(graph)])
            _in_order(f"retrieve_episodes({time})", found, [saved[n] for n in range(count)])

    async def test_equal_times(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.16: Episodes of one `valid_at` come in the order of their creation."""
        texts = phrases(8)
        saved = [await _episode(graph, text, created_at=_day(n)) for n, text in enumerate(texts)]

        for count in (8, 3):
            found = await graph.retrieve_episodes(_day(9), last_n=count, group_ids=[_group(graph)])
            _in_order(f"retrieve_episodes(last_n={count})", found, saved[-count:])


class TestSearch:
    async def test_facts(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.17: The fact that equals the query leads, and `num_results` caps the hits."""
        ada, boris = await _pair(graph)
        texts = [*UNRELATED[:2], *WEAK_MATCHES[:2], QUERY, *WEAK_MATCHES[2:]]
        edges = [await _edge(graph, ada, boris, text, valid_at=_day(1)) for text in texts]

        _are("search(num_results=1)", await _facts(graph, QUERY, num_results=1), [edges[4]])
        hits = await _facts(graph, num_results=3)
        expect.equal(len({hit["uuid"] for hit in hits}), 3, "search must give 3 of 5 that match")
        hits = await _facts(graph, num_results=20)
        _are("search for a word", [hit for hit in hits if KEYWORD in hit["fact"]], edges[2:])

    async def test_entities(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.18: Entities are found by name and by summary, and filtered by label."""
        ada = await _entity(graph, "Ada Lovelace", labels=["Person"], summary=WEAK_MATCHES[0])
        ship = await _entity(graph, "Lovelace", labels=["Ship"], summary=UNRELATED[0])
        await _entity(graph, "Lovelace", labels=["Person"], summary=QUERY, group="other")
        cases = [("Ada Lovelace", None, 1, ada), (KEYWORD, ["Person"], 9, ada)]

        for query, labels, limit, found in (*cases, ("Ada Lovelace", ["Ship"], 9, ship)):
            filters = labels and {"node_labels": labels}
            hits = await graph.search_(query, "nodes", limit, filters, group_ids=[_group(graph)])
            _are(f"search_({query!r}, limit={limit}) with the labels {labels}", hits, [found])

    async def test_filters(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.19: Facts are filtered by their type and by their times."""
        old, current, later = await _dated_facts(graph)
        open_at_15 = [[_when("IS NULL")], [_when(">", 15)]]
        cases: list[tuple[Json, list[Json]]] = [
            ({"edge_types": ["OWES"]}, [later]),
            ({"valid_at": [[_when("<=", 10)]]}, [old, current]),
            ({"valid_at": [[_when(">", 0), _when("<", 20)]]}, [current]),
            ({"expired_at": [[_when("IS NOT NULL")]]}, [old]),
            ({"valid_at": [[_when("<=", 15)]], "invalid_at": open_at_15}, [current]),
        ]

        for filters, found in cases:
            _are(
                f"search filtered by {', '.join(filters)}",
                await _facts(graph, filters=filters),
                found,
            )

    async def test_either_of_two_dates(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.20: Each alternative of a date filter has its own date."""
        old, _, later = await _dated_facts(graph)

        hits = await _facts(graph, filters={"valid_at": [[_when("<", 5)], [_when(">", 15)]]})

        _are("search for a valid_at before day 5 or after day 15", hits, [old, later])

    async def test_words_in_several_groups(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.21: A search by words covers each of its groups."""
        groups = ("main", "other", "third")
        saved = [await _episode(graph, QUERY, group=group) for group in groups]

        ids = [_group(graph, group) for group in groups]
        hits = await graph.search_(KEYWORD, "episodes", 10, group_ids=ids)

        _are(f"search_(group_ids={ids})", hits, saved)

    async def test_odd_group_ids(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.22: A search refuses a group id that has a character outside the alphabet."""
        edges = (await _one_of_each(graph, "main"))[EDGE]
        _are("search", await _facts(graph), edges)

        for character in ' ."*:é\n':
            ids = [_group(graph) + character]
            await expect.refused(
                _facts(graph, group_ids=ids), f"search should refuse the ids {ids}"
            )


async def _attributes_replace_no_field(graph: Any, *, namespace: bool) -> None:
    clashing = {"name": "Mallory", "group_id": _group(graph, "other"), "summary": "forged"}
    kept = [await _entity(graph, "Boris", group="other")]

    saving = _entity(graph, "Ada", summary="real", attributes=clashing, namespace=namespace)
    ada = await expect.unless_refused(saving)

    if ada:
        del ada["attributes"]
        _is("EntityNode.get_by_uuid", await graph.get_by_uuid(ENTITY, ada["uuid"]), ada)
    await _holds(graph, ENTITY, kept, "other")


class TestNamespaces:
    async def test_save_and_get(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.23: `graphiti.nodes` and `graphiti.edges` save and read whole records."""
        fields = {"labels": ["Person"], "summary": PROSE, "attributes": _ATTRIBUTES}
        ada, boris = [await _entity(graph, n, namespace=True, **fields) for n in ("Ada", "Boris")]
        episode = await _episode(graph, PROSE, namespace=True)
        edge = await _edge(graph, ada, boris)
        names = ("valid_at", "invalid_at", "expired_at", "reference_time")
        edge = await graph.save(EDGE, edge | {name: _day(n) for n, name in enumerate(names)}, True)

        for kind, saved in ((ENTITY, [ada, boris]), (EPISODE, [episode]), (EDGE, [edge])):
            listed = await graph.get_by_group_ids(kind, [_group(graph)], namespace=True)
            _are(f"get_by_group_ids, in the namespace of {kind},", listed, saved)
            await _holds(graph, kind, saved)

    async def test_attributes_replace_no_field(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.24: Nor does an attribute replace a field when a namespace saves it."""
        await _attributes_replace_no_field(graph, namespace=True)

    async def test_delete(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.25: A namespace deletes by uuids and by group."""
        saved, other = await _one_of_each(graph, "main"), await _one_of_each(graph, "other")

        for kind in (EDGE, ENTITY):
            await graph.delete_by_uuids(kind, [saved[kind][0]["uuid"]], namespace=True)
            await _holds(graph, kind, saved[kind][1:])
        for kind in (ENTITY, EPISODE):
            await graph.delete_by_group_id(kind, _group(graph), namespace=True)
            await _holds(graph, kind, [])

        for kind, records in other.items():
            await _holds(graph, kind, records, "other")


@declared(overlaps=True)
class TestOverlappingCalls:
    async def test_saves(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.26: Overlapping saves of different records are all stored."""
        hub, texts = await _entity(graph, "Ada"), phrases(12)

        episodes = await expect.together(_episode(graph, text) for text in texts)
        entities = await expect.together(_entity(graph, text) for text in texts)
        edges = await expect.together(_edge(graph, hub, entity) for entity in entities)

        for kind, saved in ((EPISODE, episodes), (ENTITY, [hub, *entities]), (EDGE, edges)):
            await _holds(graph, kind, saved)

    async def test_saves_of_one_uuid(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.27: Overlapping saves of one uuid make one record."""
        saved = []
        for name in phrases(12):
            entity = await _entity(graph, name)
            await graph.delete(ENTITY, entity)

            await expect.together(graph.save(ENTITY, entity) for _ in range(8))

            saved.append(entity)
        await _holds(graph, ENTITY, saved)

    async def test_searches(self, memory: Subject, graph: Any) -> None:
        """SPEC-15.28: Overlapping searches each keep their own `num_results`."""
        ada, boris = await _pair(graph)
        for text in phrases(6):
            await _edge(graph, ada, boris, f"{text} {KEYWORD}")
        limits = [1, 5, 2, 4]

        results = await expect.together(_facts(graph, num_results=limit) for limit in limits)

        rule = "overlapping searches must each give their own `num_results` (numbers of hits)"
        expect.equal([len(hits) for hits in results], limits, rule)
