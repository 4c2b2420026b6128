"""docs/stores/interfaces/mcp-memory.md: the nine tools of the MCP memory server."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from graphtck.memory.declarations import declared
from graphtck.memory.kills.tool import Kills
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import BENT_TEXTS, BENT_UNICODE, PROSE, SPECIAL, phrases
from graphtck.memory.subject import Subject

Json = dict[str, Any]
_CALLERS = 20
_SHOWN = 4


def _entity(name: str, *observations: str, kind: str = "person") -> Json:
    return {"name": name, "entityType": kind, "observations": list(observations)}


def _relation(source: Json, target: Json, kind: str = "knows") -> Json:
    return {"from": source["name"], "to": target["name"], "relationType": kind}


def _adding(entity: Json, *contents: str) -> Json:
    return {"entityName": entity["name"], "contents": list(contents)}


def _removing(entity: Json, *observations: str) -> Json:
    return {"entityName": entity["name"], "observations": list(observations)}


def _observing(entity: Json, *observations: str) -> Json:
    return {**entity, "observations": list(observations)}


ADA = _entity("Ada", "plays chess", "keeps bees")
BORIS = _entity("Boris", "plays chess")
CLEO = _entity("Cleo")
MILL = _entity("Zephyr Mill", "grinds spelt", kind="organization")
NOBODY = _entity("Nobody")
CAST = (ADA, BORIS, CLEO, MILL)
LINKS = (
    _relation(ADA, BORIS),
    _relation(BORIS, ADA),
    _relation(ADA, BORIS, "teaches"),
    _relation(ADA, MILL, "works_at"),
    _relation(CLEO, MILL, "works_at"),
    _relation(CLEO, BORIS),
)


def _counted(records: Iterable[Json]) -> Counter[str]:
    """No order is promised, of records or of observations."""
    tidy = ({k: sorted(v) if isinstance(v, list) else v for k, v in r.items()} for r in records)
    return Counter(json.dumps(record, sort_keys=True) for record in tidy)


def _same(observed: Sequence[Json], expected: Sequence[Json], message: str) -> None:
    """A failure shows a few of the records that one side has more often than the other."""
    got, wanted = _counted(observed), _counted(expected)
    odd = sorted((got - wanted) + (wanted - got))[:_SHOWN]
    if len(observed) != len(expected):
        message += f" ({len(observed)} in place of {len(expected)})"
    expect.that(
        not odd,
        message,
        expected=[json.loads(record) for record in odd for _ in range(wanted[record])],
        observed=[json.loads(record) for record in odd for _ in range(got[record])],
    )


async def _holds(
    server: Any, why: str, entities: Sequence[Json], relations: Sequence[Json] = ()
) -> None:
    """Both reads of the whole graph show exactly this."""
    names = [entity["name"] for entity in entities]
    for tool, arguments in (("read_graph", []), ("open_nodes", [names])):
        graph = await getattr(server, tool)(*arguments)
        _same(graph["entities"], entities, f"{why}: {tool} gives other entities")
        _same(graph["relations"], relations, f"{why}: {tool} gives other relations")


async def _plant(server: Any) -> None:
    await server.create_entities(CAST)
    await server.create_relations(LINKS)


async def _finds(server: Any, query: str, *entities: Json) -> None:
    found = (await server.search_nodes(query))["entities"]
    _same(found, entities, f"search_nodes({query!r}) must give the entities that match")


def _relations_fit(source: str, relations: Sequence[Json], entities: Sequence[Json]) -> None:
    """Those between the entities are there. Those with one end among them may be."""
    names = {entity["name"] for entity in entities}
    inside = [link for link in LINKS if {link["from"], link["to"]} <= names]
    touching = [link for link in LINKS if len({link["from"], link["to"]} & names) == 1]
    expected = inside + [link for link in touching if link in relations]
    _same(relations, expected, f"{source} must give the relations of its entities, and no others")


class TestEntities:
    async def test_entities_are_stored(self, memory: Subject, server: Any) -> None:
        """SPEC-16.1: Each entity is stored with its name, type and observations."""
        await server.create_entities([ADA])
        await _holds(server, "create_entities must store an entity", [ADA])
        crowd = [_entity(name, f"number {n}") for n, name in enumerate(phrases(130))]

        await server.create_entities([CLEO, *crowd, MILL])

        await _holds(server, "create_entities must store every entity", [ADA, CLEO, *crowd, MILL])

    async def test_existing_name_is_ignored(self, memory: Subject, server: Any) -> None:
        """SPEC-16.2: An entity whose name exists is ignored, and the rest of the call is not."""
        await _plant(server)
        before, after = _entity("Dora"), _entity("Emil")
        again = [_entity("Ada", "sails"), _entity("Boris", "floats", kind="ship")]

        await server.create_entities([before, *again, after])

        why = "create_entities must ignore an existing name, and only that"
        await _holds(server, why, [*CAST, before, after], LINKS)

    async def test_name_twice_in_one_call(self, memory: Subject, server: Any) -> None:
        """SPEC-16.3: A name that one call gives twice makes one entity."""
        await server.create_entities([BORIS])

        await expect.unless_refused(server.create_entities([ADA, ADA]))

        await server.create_entities([ADA])
        await _holds(server, "a name must be unique, even if one call gives it twice", [ADA, BORIS])

    async def test_names_are_matched_whole(self, memory: Subject, server: Any) -> None:
        """SPEC-16.4: Names that are alike are different entities, to every tool."""
        alike = [_entity(name, "x") for name in ("Ad", "Ada Jr", "Adam", "A_a", "Ad%", "Ad.", "A*")]
        await server.create_entities([*alike[:3], ADA])
        await server.create_entities(alike[3:])
        await _holds(server, "names that are alike must stay apart", [ADA, *alike])
        for entity in (ADA, *alike):
            opened = (await server.open_nodes([entity["name"]]))["entities"]
            _same(opened, [entity], f"open_nodes must match {entity['name']!r} whole")

        await server.add_observations([_adding(alike[0], "y")])
        await server.delete_observations([_removing(alike[0], "x")])
        await server.delete_entities([entity["name"] for entity in (ADA, *alike[3:])])

        left = [_observing(alike[0], "y"), *alike[1:3]]
        await _holds(server, "a write must reach only the name that it was given", left)

    async def test_text_is_kept(self, memory: Subject, server: Any) -> None:
        """SPEC-16.5: Text of any kind is kept exactly, in every field."""
        texts = [SPECIAL, *BENT_UNICODE, "__proto__", '"}\n{"type":"entity"', "Zoë 你好 🎉"]
        entities = [_entity(f"{n}{text}.", text, kind=text) for n, text in enumerate(texts)]
        links = [_relation(ADA, each, text) for each, text in zip(entities, texts, strict=True)]
        later = [PROSE, *BENT_TEXTS]

        await server.create_entities([ADA, *entities])
        await server.create_relations(links)
        await server.add_observations([_adding(ADA, *later)])

        ada = _observing(ADA, *ADA["observations"], *later)
        await _holds(server, "text must be kept exactly", [ada, *entities], links)

    async def test_deletion_cascades(self, memory: Subject, server: Any) -> None:
        """SPEC-16.6: A deleted entity takes its relations with it, in both directions."""
        await _plant(server)

        await server.delete_entities(["Boris"])

        why = "delete_entities must remove the entity and its relations, and nothing else"
        await _holds(server, why, [ADA, CLEO, MILL], LINKS[3:5])
        await server.create_entities([_entity("Boris")])
        why = "a deleted name that is used again must start afresh"
        await _holds(server, why, [ADA, _entity("Boris"), CLEO, MILL], LINKS[3:5])
        await server.delete_entities(["Ada", "Cleo"])
        await _holds(server, "delete_entities must remove each name", [_entity("Boris"), MILL])

    async def test_deleting_what_is_not_there(self, memory: Subject, server: Any) -> None:
        """SPEC-16.7: Deleting what does not exist is silent, and the rest of the call is done."""
        await _plant(server)
        await server.delete_entities(["Nobody"])
        await server.delete_observations([_removing(ADA, "sails")])
        await server.delete_relations([_relation(ADA, CLEO), _relation(ADA, NOBODY)])
        await _holds(server, "deleting what does not exist must change nothing", CAST, LINKS)

        await server.delete_entities(["Nobody", "Cleo"])
        await server.delete_observations([_removing(ADA, "sails", "keeps bees")])
        await server.delete_relations([_relation(MILL, ADA), LINKS[0]])

        why = "a deletion must go on past what does not exist"
        await _holds(server, why, [_observing(ADA, "plays chess"), BORIS, MILL], LINKS[1:4])


class TestRelations:
    async def test_relations_are_stored(self, memory: Subject, server: Any) -> None:
        """SPEC-16.8: Relations that differ in an end, in direction or in type are all stored."""
        await server.create_entities(CAST)

        await server.create_relations(LINKS[:1])
        await server.create_relations(LINKS[1:])

        await _holds(server, "create_relations must store each relation as given", CAST, LINKS)

    async def test_existing_relation_is_skipped(self, memory: Subject, server: Any) -> None:
        """SPEC-16.9: A relation that exists is skipped, and the rest of the call is not."""
        await _plant(server)
        new = _relation(MILL, CLEO, "pays")

        await server.create_relations([LINKS[0], new, LINKS[-1]])

        why = "create_relations must skip a duplicate, and only that"
        await _holds(server, why, CAST, [*LINKS, new])

    async def test_relation_twice_in_one_call(self, memory: Subject, server: Any) -> None:
        """SPEC-16.10: A relation that one call gives twice is stored once."""
        await server.create_entities(CAST)

        await server.create_relations([LINKS[0], LINKS[1], LINKS[0]])

        why = "create_relations must skip a duplicate within one call"
        await _holds(server, why, CAST, LINKS[:2])

    async def test_no_dangling_relation(self, memory: Subject, server: Any) -> None:
        """SPEC-16.11: No relation is left with an end that is no entity."""
        await _plant(server)

        for link in (_relation(ADA, NOBODY), _relation(NOBODY, ADA)):
            await expect.unless_refused(server.create_relations([link]))

        graph = await server.read_graph()
        names = {entity["name"] for entity in graph["entities"]}
        dangling = [link for link in graph["relations"] if not {link["from"], link["to"]} <= names]
        _same(dangling, [], "create_relations should not store a relation to an unknown entity")

    async def test_delete_relations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.12: Only the relation with those ends, that direction and that type goes."""
        await _plant(server)

        await server.delete_relations([LINKS[0], LINKS[4]])

        why = "delete_relations must remove exactly the given relations"
        await _holds(server, why, CAST, [*LINKS[1:4], LINKS[5]])


class TestObservations:
    async def test_add_observations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.13: Observations join those of their entity, and the reply lists them."""
        await _plant(server)
        given = [_adding(ADA, "sails", "plays"), _adding(CLEO, "keeps bees")]

        reply = await server.add_observations(given)

        added = [{"entityName": g["entityName"], "addedObservations": g["contents"]} for g in given]
        _same(reply, added, "add_observations must return what it added to each entity")
        ada = _observing(ADA, *ADA["observations"], "sails", "plays")
        entities = [ada, BORIS, _observing(CLEO, "keeps bees"), MILL]
        await _holds(server, "add_observations must add to the entity's own", entities, LINKS)

    async def test_unknown_entity_is_refused(self, memory: Subject, server: Any) -> None:
        """SPEC-16.14: Observations for an entity that does not exist are refused."""
        await _plant(server)
        await server.add_observations([_adding(CLEO, "sails")])

        call = server.add_observations([_adding(NOBODY, "sails")])
        await expect.refused(call, "add_observations must fail for an entity that does not exist")

        entities = [ADA, BORIS, _observing(CLEO, "sails"), MILL]
        await _holds(server, "a refused add_observations must store nothing", entities, LINKS)

    async def test_known_observation(self, memory: Subject, server: Any) -> None:
        """SPEC-16.15: An observation that the entity has is not added again."""
        await server.create_entities([BORIS])

        reply = await server.add_observations([_adding(BORIS, "plays chess", "sails")])

        why = "add_observations should skip an observation that the entity has"
        await _holds(server, why, [_observing(BORIS, "plays chess", "sails")])
        _same(reply, [{"entityName": "Boris", "addedObservations": ["sails"]}], why)

    async def test_delete_observations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.16: Only the given observations go, and only from the given entity."""
        await _plant(server)
        await server.add_observations([_adding(ADA, "plays chess badly", "chess")])

        deletions = [_removing(ADA, "plays chess"), _removing(MILL, "grinds spelt")]
        await server.delete_observations(deletions)

        ada = _observing(ADA, "keeps bees", "plays chess badly", "chess")
        why = "delete_observations must remove exactly the given observations"
        await _holds(server, why, [ada, BORIS, CLEO, _observing(MILL)], LINKS)


class TestReads:
    async def test_open_nodes(self, memory: Subject, server: Any) -> None:
        """SPEC-16.17: The named entities come with the relations between them."""
        await _plant(server)

        for wanted in ([ADA, BORIS], [MILL, CLEO], [CLEO], []):
            names = ["Nobody", *(entity["name"] for entity in wanted)]
            graph = await server.open_nodes(names)
            source = f"open_nodes({names})"
            _same(graph["entities"], wanted, f"{source} must give the entities that exist")
            _relations_fit(source, graph["relations"], wanted)

    async def test_search_nodes(self, memory: Subject, server: Any) -> None:
        """SPEC-16.18: A word of a name, a type or an observation finds the entity."""
        await _plant(server)

        await _finds(server, "Zephyr", MILL)
        await _finds(server, "organization", MILL)
        await _finds(server, "bees", ADA)
        await _finds(server, "chess", ADA, BORIS)
        await _finds(server, "volcano")

    async def test_search_gives_relations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.19: The entities that a search finds come with their relations."""
        await _plant(server)

        for query, found in (("chess", [ADA, BORIS]), ("spelt", [MILL]), ("volcano", [])):
            relations = (await server.search_nodes(query))["relations"]
            _relations_fit(f"search_nodes({query!r})", relations, found)

    async def test_search_follows_writes(self, memory: Subject, server: Any) -> None:
        """SPEC-16.20: A search shows every write before it."""
        await _plant(server)
        await _finds(server, "chess", ADA, BORIS)

        await server.add_observations([_adding(CLEO, "coaches chess")])
        cleo = _observing(CLEO, "coaches chess")
        await _finds(server, "chess", ADA, BORIS, cleo)
        await server.delete_observations([_removing(ADA, "plays chess")])
        await _finds(server, "chess", BORIS, cleo)
        await server.delete_entities(["Boris"])
        await _finds(server, "chess", cleo)

    async def test_query_is_plain_text(self, memory: Subject, server: Any) -> None:
        """SPEC-16.21: A query is plain text, in any case."""
        coder = _entity("Dora", "writes C++ (mostly", 'says "100% [sure')
        await server.create_entities([ADA, coder, MILL])

        for query in ("C++ (mostly", '"100% [sure', "WRITES", "dora"):
            await _finds(server, query, coder)


@declared(overlaps=True)
class TestOverlappingCalls:
    async def test_creations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.22: Overlapping calls of `create_entities` and `create_relations` all count."""
        crowd = [_entity(name) for name in phrases(_CALLERS)]
        await server.create_entities([ADA])

        await expect.together(server.create_entities([entity]) for entity in crowd)
        await _holds(server, "overlapping create_entities must all be stored", [ADA, *crowd])

        links = [_relation(ADA, entity) for entity in crowd]
        await expect.together(server.create_relations([link]) for link in links)
        why = "overlapping create_relations must all be stored"
        await _holds(server, why, [ADA, *crowd], links)

    async def test_observations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.23: Overlapping changes to one entity's observations all count."""
        texts = phrases(_CALLERS)
        old, new = texts[::2], texts[1::2]
        await server.create_entities([_observing(ADA, *old)])

        await expect.together(
            server.delete_observations([_removing(ADA, text)])
            if text in old
            else server.add_observations([_adding(ADA, text)])
            for text in texts
        )

        why = "overlapping add_observations and delete_observations must not undo each other"
        await _holds(server, why, [_observing(ADA, *new)])

    async def test_equal_creations(self, memory: Subject, server: Any) -> None:
        """SPEC-16.24: Overlapping calls that create the same thing make it once."""
        for entity in CAST:
            await expect.together(server.create_entities([entity]) for _ in range(5))
        for link in LINKS:
            await expect.together(server.create_relations([link]) for _ in range(5))

        await _holds(server, "equal calls that overlap must store one record", CAST, LINKS)

    async def test_deletions(self, memory: Subject, server: Any) -> None:
        """SPEC-16.25: What is deleted stays so, whatever writes overlap with the deletion."""
        crowd = [_entity(name) for name in phrases(_CALLERS)]
        old, new = crowd[::2], crowd[1::2]
        await server.create_entities([ADA, *old])
        await server.create_relations([_relation(ADA, entity) for entity in old])

        await expect.together(
            server.delete_entities([entity["name"]])
            if entity in old
            else server.create_entities([entity])
            for entity in crowd
        )

        why = "overlapping delete_entities and create_entities must not undo each other"
        await _holds(server, why, [ADA, *new])


@declared(kills=True)
class TestKills:
    async def test_observations(self, memory: Subject, server: Any, kills: Kills) -> None:
        """SPEC-16.26: An added and a deleted observation each survive a kill."""
        await server.create_entities([ADA, CLEO])
        cleo = _observing(CLEO, "rows")

        await kills.after(partial(server.add_observations, [_adding(CLEO, "rows")]))
        await _holds(server, "after add_observations", [ADA, cleo])

        await kills.after(partial(server.delete_observations, [_removing(ADA, "keeps bees")]))
        await _holds(server, "after delete_observations", [_observing(ADA, "plays chess"), cleo])

    async def test_deletions(self, memory: Subject, server: Any, kills: Kills) -> None:
        """SPEC-16.26: A deleted relation and a deleted entity each stay away after a kill."""
        await _plant(server)

        await kills.after(partial(server.delete_relations, LINKS[:1]))
        await _holds(server, "after delete_relations", CAST, LINKS[1:])

        await kills.after(partial(server.delete_entities, [CLEO["name"]]))
        await _holds(server, "after delete_entities", [ADA, BORIS, MILL], LINKS[1:4])
