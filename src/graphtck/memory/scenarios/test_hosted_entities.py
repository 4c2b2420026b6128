"""Section 6.3: a hosted service's entities."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any
from uuid import UUID

from graphtck.contract.models import TCKEntity, TCKEntityGraph, TCKEntityHistory, TCKMessage
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, FRAGILE, PROSE, UNKNOWN_ID, UNRELATED, phrases
from graphtck.memory.scenarios.hosted import (
    ASSUMED,
    PAST_A_PAGE,
    bulk,
    conversation,
    entity_is,
    eventually,
    named,
    own,
)
from graphtck.memory.scenarios.knowledge import link, looked_up, name_is_unknown, neighbours_are
from graphtck.memory.scenarios.messages import say
from graphtck.memory.scenarios.watching import next_tick
from graphtck.memory.subject import Subject

_TYPES = ("person", "organization", "location")
_SAME_AS = "SAME_AS"
_HITS = 20

Edge = tuple[TCKEntity, str, TCKEntity]
Said = Mapping[UUID, Sequence[TCKMessage]]
"""Messages, by the id of their conversation."""


async def _trio(memory: Subject) -> list[TCKEntity]:
    return [await named(memory, description=text) for text in UNRELATED[:3]]


async def _linked(memory: Subject, *edges: Edge) -> list[Edge]:
    for source, kind, target in edges:
        await link(memory, source, target, kind)
    return list(edges)


async def _graph_has(memory: Subject, written: Sequence[TCKEntity]) -> TCKEntityGraph:
    graph, source = await memory.get_entity_graph(), "get_entity_graph, in `nodes`,"
    expect.found(source, own(memory, graph.nodes, written), written)
    by_id = {node.id: node for node in graph.nodes}
    for entity in written:
        expect.same(source, by_id[entity.id], entity, ["name", "type"])
    loose = {
        str(end) for edge in graph.edges for end in (edge.source, edge.target) if end not in by_id
    }
    expect.equal(sorted(loose), [], "get_entity_graph must have a node for each end of an edge")
    return graph


async def _every_read_shows(memory: Subject, written: Sequence[TCKEntity]) -> None:
    """Of those that do not lag."""
    for entity in written:
        await entity_is(memory, entity)
        with cross_check():
            await looked_up(memory, entity)
    listed = own(memory, await memory.list_entities(limit=ALL), written)
    expect.members("list_entities", listed, written)
    await _graph_has(memory, written)


async def _search_finds(memory: Subject, entity: TCKEntity) -> None:
    ask = partial(memory.search_entities, entity.name, limit=_HITS)
    await eventually(memory, ask, lambda hits: expect.hit("search_entities", hits, entity))


async def _links_are(memory: Subject, entity: TCKEntity, edges: Sequence[Edge]) -> None:
    """`get_entity` shows those of the edges that end at the entity, and no other but SAME_AS."""
    wanted = {(kind, b.id): (b, True) for a, kind, b in edges if a.id == entity.id}
    wanted |= {(kind, a.id): (a, False) for a, kind, b in edges if b.id == entity.id}
    read = (await memory.get_entity(entity.id)).relationships or []
    shown = [each for each in read if each.type != _SAME_AS]
    source = f"get_entity({entity.name!r}), in `relationships`,"
    expect.equal(
        sorted(f"{each.type} {each.target_id}" for each in shown),
        sorted(f"{kind} {id_}" for kind, id_ in wanted),
        f"{source} must give the type and the other end of each, in both directions",
    )
    for each in shown:
        end, is_outgoing = wanted[each.type, each.target_id]
        fields = {"target_name": end.name, "target_type": end.type, "outgoing": is_outgoing}
        expect.given(
            source, each, **{k: v for k, v in fields.items() if getattr(each, k) is not None}
        )


def _edges_are(graph: TCKEntityGraph, edges: Sequence[Edge], among: Sequence[TCKEntity]) -> None:
    names = {entity.id: entity.name for entity in among}
    shown = [e for e in graph.edges if e.type != _SAME_AS and names.keys() & {e.source, e.target}]
    expect.equal(
        sorted(f"{names.get(e.source)} {e.type} {names.get(e.target)}" for e in shown),
        sorted(f"{names[a.id]} {kind} {names[b.id]}" for a, kind, b in edges),
        "get_entity_graph must give each relationship as one edge, from its source to its target",
    )
    expect.distinct(shown, "get_entity_graph must give each edge its own id")


def _mentions_are(history: TCKEntityHistory, required: Said, forbidden: Said) -> None:
    """Messages are told apart by their conversation and their content."""
    source = "get_entity_history"
    keys = [f"{mention.conversation_id}: {mention.content}" for mention in history.mentions]
    owed = {f"{home}: {m.content}": m for home, said in required.items() for m in said}
    unwanted = {message.content for said in forbidden.values() for message in said}
    rule = f"{source} must list each message that names the entity, once, with its conversation"
    expect.equal(
        {key: n for key in owed if (n := keys.count(key)) != 1}, {}, f"{rule} (times listed)"
    )
    extra = [mention.content for mention in history.mentions if mention.content in unwanted]
    expect.equal(extra, [], f"{source} must list no message that is unrelated, or was deleted")
    for key, mention in zip(keys, history.mentions, strict=True):
        if key in owed and mention.message_id is not None:
            expect.given(source, mention, message_id=owed[key].id)
        if key in owed and mention.timestamp is not None:
            what = f"`timestamp` from {source}"
            expect.close(what, mention.timestamp, owed[key].timestamp, expect.CLOCK_SKEW)


async def _history_is(memory: Subject, entity: TCKEntity, required: Said, forbidden: Said) -> None:
    ask = partial(memory.get_entity_history, entity.id)
    history = await eventually(memory, ask, lambda got: _mentions_are(got, required, forbidden))
    expect.given("get_entity_history", history, entity_id=entity.id)


async def _merge(memory: Subject, source: TCKEntity, target: TCKEntity) -> None:
    reply = await memory.merge_entities(source.id, target.id)
    expect.given("merge_entities", reply, source_id=source.id, target_id=target.id, status="merged")


async def _same_as(memory: Subject, entity: TCKEntity) -> list[tuple[UUID, bool | None]]:
    """The other end of each SAME_AS, and whether it is outgoing. A source may be hidden."""
    read = await expect.unless_refused(memory.get_entity(entity.id))
    links = (read.relationships if read and read.id == entity.id else None) or []
    return [(each.target_id, each.outgoing) for each in links if each.type == _SAME_AS]


@declared(assumes=ASSUMED)
class TestReads:
    async def test_graph(self, memory: Subject) -> None:
        """SPEC-6.3.4: Each entity is a node, and no edge hangs loose."""
        written = [await named(memory, _TYPES[0])]
        await _graph_has(memory, written)
        written += [await named(memory, kind) for kind in _TYPES[1:]]

        _edges_are(await _graph_has(memory, written), [], written)

    async def test_graph_edges(self, memory: Subject) -> None:
        """SPEC-6.3.4: Each relationship is an edge, with its direction and its type."""
        a, b, c = written = await _trio(memory)
        edges = await _linked(
            memory, (a, "KNOWS", b), (b, "KNOWS", a), (a, "OWES", b), (c, "LEADS", a)
        )

        _edges_are(await _graph_has(memory, written), edges, written)

    async def test_many_entities(self, memory: Subject) -> None:
        """SPEC-6.3.4: The graph has over a hundred nodes, and a list as many as its limit."""
        written = [await named(memory) for _ in range(PAST_A_PAGE)]

        await _graph_has(memory, written)
        listed = await memory.list_entities(limit=ALL)
        expect.equal(len(listed), ALL, f"list_entities(limit={ALL}) must return exactly that many")

    async def test_list(self, memory: Subject) -> None:
        """SPEC-6.3.5: Entities are listed whole and newest first, by type and up to the limit."""
        written: list[TCKEntity] = []
        for entity_type, text in (("person", FRAGILE), ("person", None), ("location", PROSE)):
            if written:
                await next_tick((await entity_is(memory, written[-1])).created_at)
            written.append(await named(memory, entity_type, text))
            listed = own(memory, await memory.list_entities(limit=ALL), written)
            expect.newest_first("list_entities", listed, written)

        for kind, limit in ((None, 2), ("person", 1), ("person", 2), ("location", 1)):
            source = f"list_entities(type={kind!r}, limit={limit})"
            page = await memory.list_entities(type=kind, limit=limit)
            expect.equal(len(page), limit, f"{source} must return exactly that many")
            others = [entity.type for entity in page if kind not in (None, entity.type.lower())]
            expect.equal(others, [], f"{source} must return no other type")
            pool, kept = [e for e in written if kind in (None, e.type)], own(memory, page, written)
            expect.newest_first(source, kept, pool[len(pool) - len(kept) :])

    async def test_get(self, memory: Subject) -> None:
        """SPEC-6.3.6: An entity reads back whole, and an unknown id is refused."""
        start = expect.now()
        written = [
            await named(memory, "organization", PROSE, ending=" & Zoë's"),
            await named(memory, "location"),
            await named(memory, "person", UNRELATED[0]),
        ]

        for entity in written:
            read = await entity_is(memory, entity)
            expect.recent("`created_at` from get_entity", read.created_at, start)
            expect.steady("get_entity", [await entity_is(memory, entity)], [read])
            await _links_are(memory, entity, [])
        await expect.refused(memory.get_entity(UNKNOWN_ID), "get_entity must refuse an unknown id")

    async def test_relationships(self, memory: Subject) -> None:
        """SPEC-6.3.6: An entity shows its own relationships, incoming and outgoing."""
        a, b, c = written = [await named(memory, kind) for kind in _TYPES]
        await _links_are(memory, b, [])
        edges = await _linked(memory, (a, "KNOWS", b), (a, "OWES", b), (b, "VISITS", c))

        for entity in written:
            await _links_are(memory, entity, edges)

    async def test_search(self, memory: Subject) -> None:
        """SPEC-6.3.9: A name finds its entity, within the limit."""
        ending = f" {memory.coiner.word().title()}"
        written = [await named(memory, kind, FRAGILE, ending) for kind in _TYPES]

        for entity in written:
            await _search_finds(memory, entity)
            hits = await memory.search_entities(entity.name, limit=1)
            expect.hit("search_entities(limit=1)", hits, entity)
            expect.equal(len(hits), 1, "search_entities(limit=1) must return exactly that many")


@declared(assumes=ASSUMED)
class TestChanges:
    async def test_feedback(self, memory: Subject) -> None:
        """SPEC-6.3.1: Any score from 0 to 1 is taken, and the entity stays as it was."""
        _, judged, other = written = await _trio(memory)
        source, unjudged = "set_entity_feedback", (await entity_is(memory, other)).confirmed

        for score, confirmed in ((0.5, True), (0.0, False), (1.0, True), (0.25, False)):
            reply = await memory.set_entity_feedback(
                judged.id, user_score=score, confirmed=confirmed
            )
            expect.given(source, reply, id=judged.id, updated=True)
            if (read := await entity_is(memory, judged)).confirmed is not None:
                expect.given("get_entity", read, confirmed=confirmed)
            expect.given("get_entity", await entity_is(memory, other), confirmed=unjudged)

        judging = memory.set_entity_feedback(UNKNOWN_ID, user_score=0.5, confirmed=True)
        if answer := await expect.unless_refused(judging):
            expect.equal(answer.updated, False, f"{source} must not say `updated` of an unknown id")
        await _every_read_shows(memory, written)

    async def test_update(self, memory: Subject) -> None:
        """SPEC-6.3.7: A new description, a new name and both show in every read."""
        before, changed, after = await _trio(memory)
        first, old_name = await entity_is(memory, changed), changed.name
        await _search_finds(memory, changed)
        changes: list[dict[str, Any]] = [
            {"description": PROSE},
            {"name": f"{memory.coiner.name()} d'Été"},
            {"name": memory.coiner.name(), "description": FRAGILE},
        ]

        for change in changes:
            changed = changed.model_copy(update=change)
            expect.same("update_entity", await memory.update_entity(changed.id, **change), changed)
            await _every_read_shows(memory, [before, changed, after])
            await _search_finds(memory, changed)

        expect.steady("get_entity", [await entity_is(memory, changed)], [first])
        with cross_check():
            # The old name may stay as an alias.
            if read := await memory.get_entity_by_name(old_name):
                expect.same("get_entity_by_name", read, changed)
        updating = memory.update_entity(UNKNOWN_ID, description=UNRELATED[3])
        await expect.refused(updating, "update_entity must refuse an unknown id")

    async def test_update_keeps_relationships(self, memory: Subject) -> None:
        """SPEC-6.3.7: A renamed entity keeps its relationships, which show the new name."""
        a, b, c = await _trio(memory)
        await _linked(memory, (a, "KNOWS", b), (b, "OWES", c))

        b = b.model_copy(update={"name": memory.coiner.name()})
        await memory.update_entity(b.id, name=b.name)

        for entity in (a, b, c):
            await _links_are(memory, entity, [(a, "KNOWS", b), (b, "OWES", c)])
        with cross_check():
            await neighbours_are(memory, a, [b])

    async def test_delete(self, memory: Subject) -> None:
        """SPEC-6.3.8: A deleted entity is in no read, and the others stay."""
        before, doomed, after = written = await _trio(memory)
        await _every_read_shows(memory, written)
        await _search_finds(memory, doomed)

        await memory.delete_entity(doomed.id)
        for unknown in (doomed.id, UNKNOWN_ID):
            await expect.unless_refused(memory.delete_entity(unknown))

        await expect.refused(
            memory.get_entity(doomed.id), "get_entity must refuse a deleted entity"
        )
        expect.excludes("list_entities", await memory.list_entities(limit=ALL), [doomed])
        expect.excludes("get_entity_graph", (await memory.get_entity_graph()).nodes, [doomed])
        ask = partial(memory.search_entities, doomed.name, limit=_HITS)
        await eventually(
            memory, ask, lambda hits: expect.excludes("search_entities", hits, [doomed])
        )
        with cross_check():
            await name_is_unknown(memory, doomed.name)
        await _every_read_shows(memory, [before, after])

    async def test_delete_takes_relationships(self, memory: Subject) -> None:
        """SPEC-6.3.8: Its incoming and outgoing relationships go, and no other."""
        a, doomed, c = written = await _trio(memory)
        kept = await _linked(memory, (a, "LEADS", c))
        await _linked(memory, (a, "KNOWS", doomed), (doomed, "OWES", c))

        await memory.delete_entity(doomed.id)

        _edges_are(await _graph_has(memory, [a, c]), kept, written)
        for entity in (a, c):
            await _links_are(memory, entity, kept)
        with cross_check():
            await neighbours_are(memory, a, [c])


@declared(assumes=ASSUMED)
class TestHistory:
    async def test_history(self, memory: Subject) -> None:
        """SPEC-6.3.2: Every mention is listed, in every conversation, until that is deleted."""
        friend, stranger = await named(memory), await named(memory)
        first, second, third = [await conversation(memory) for _ in range(3)]
        await _history_is(memory, friend, {}, {})
        unrelated = {
            first.id: await bulk(memory, first, UNRELATED[0]),
            third.id: await bulk(memory, third, f"Yesterday I met {stranger.name} in town."),
        }
        texts = (f" {friend.name} sent: {PROSE}", f"So {friend.name} wrote? Thank {friend.name}!")
        said = {
            first.id: await bulk(memory, first, *texts),
            second.id: [await say(memory, f"I had lunch with {friend.name}", str(second.id))],
        }

        await _history_is(memory, stranger, {third.id: unrelated[third.id]}, said)
        await _history_is(memory, friend, said, unrelated)
        await memory.delete_conversation(first.id)
        await _history_is(memory, friend, {second.id: said[second.id]}, {first.id: said[first.id]})

    async def test_long_history(self, memory: Subject) -> None:
        """SPEC-6.3.2: Over a hundred mentions are all listed."""
        friend, said = await named(memory), {}
        for _ in range(2):
            home = await conversation(memory)
            texts = (f"{friend.name} saw the {text}." for text in phrases(PAST_A_PAGE // 2))
            said[home.id] = await bulk(memory, home, *texts)

        await _history_is(memory, friend, said, {})


@declared(assumes=ASSUMED)
class TestMerging:
    async def test_same_as(self, memory: Subject) -> None:
        """SPEC-6.3.3: A merge leaves SAME_AS from the source to the target, and to no other."""
        source, bystander, target = await _trio(memory)

        await _merge(memory, source, target)

        expect.same("get_entity", await memory.get_entity(target.id), target, ["name", "type"])
        listed = await memory.list_entities(limit=ALL)
        expect.includes("list_entities", listed, [target, bystander])
        ends = [
            *(
                (end == source.id and out is not True)
                for end, out in await _same_as(memory, target)
            ),
            *(
                (end == target.id and out is not False)
                for end, out in await _same_as(memory, source)
            ),
        ]
        expect.that(
            ends and all(ends),
            "after merge_entities, get_entity must show SAME_AS from the source to the target",
            expected=f"{source.name} SAME_AS {target.name}",
            observed="other ends, or the other direction" if ends else "no SAME_AS at either end",
        )
        graph = await memory.get_entity_graph()
        back = [e.type for e in graph.edges if (e.source, e.target) == (target.id, source.id)]
        expect.equal(back, [], "get_entity_graph must have no edge from the target to the source")
        await entity_is(memory, bystander)
        expect.equal(await _same_as(memory, bystander), [], "a merge must link no third entity")

    async def test_relationships_move(self, memory: Subject) -> None:
        """SPEC-6.3.3: The target has the relationships of both, and the source none."""
        (source, target, _), (a, b, c) = await _trio(memory), await _trio(memory)
        await _linked(memory, (a, "KNOWS", source), (source, "OWES", b), (target, "LEADS", c))

        await _merge(memory, source, target)

        moved = [(a, "KNOWS", target), (target, "OWES", b), (target, "LEADS", c)]
        for entity in (target, a, b, c):
            await _links_are(memory, entity, moved)
        _edges_are(await memory.get_entity_graph(), moved, [source, target, a, b, c])

    async def test_bad_merges(self, memory: Subject) -> None:
        """SPEC-6.3.3: A merge with itself or an unknown entity is refused, and changes nothing."""
        entity = await named(memory, description=UNRELATED[0])
        merges = {
            "an entity into itself": (entity.id, entity.id),
            "into an unknown entity": (entity.id, UNKNOWN_ID),
            "an unknown entity": (UNKNOWN_ID, entity.id),
        }

        for what, ends in merges.items():
            merging = memory.merge_entities(*ends)
            await expect.refused(merging, f"merge_entities must refuse to merge {what}")

        await _every_read_shows(memory, [entity])
        expect.equal(await _same_as(memory, entity), [], "a refused merge must leave no SAME_AS")
