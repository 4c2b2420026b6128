"""What Volumes 3 and 5 ask of entities, for a store that has only a lookup and a traversal."""

from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    BENT_TEXTS,
    BENT_UNICODE,
    FRAGILE,
    NUL,
    UNKNOWN_ID,
    UNRELATED_NAMES,
    phrases,
)
from graphtck.memory.scenarios.knowledge import (
    entities,
    entity,
    link,
    looked_up,
    name_is_unknown,
    neighbours_are,
)
from graphtck.memory.subject import Subject


class TestEntitiesOfAGraph:
    async def test_text_of_an_entity(self, memory: Subject) -> None:
        """SPEC-3.8.1: A name or a description is looked up unparsed, untrimmed and unnormalised."""
        texts = (*BENT_TEXTS[:2], "null", '{"a": 1}', "2024-01-02", FRAGILE, *BENT_UNICODE)

        for added in [await entity(memory, text, description=text) for text in texts]:
            await looked_up(memory, added)

    async def test_nul_in_an_entity(self, memory: Subject) -> None:
        """SPEC-3.8.2: NUL in a name or a description is looked up as it was, or refused."""
        await looked_up(memory, await entity(memory, UNRELATED_NAMES[0]))

        for name, description in ((NUL, None), (UNRELATED_NAMES[1], NUL)):
            if added := await expect.unless_refused(entity(memory, name, description=description)):
                await looked_up(memory, added)

        await name_is_unknown(memory, NUL.partition("\0")[0])

    async def test_other_type_of_an_entity(self, memory: Subject) -> None:
        """SPEC-5.8.10: A lookup gives the type that was accepted."""
        await looked_up(memory, await entity(memory, UNRELATED_NAMES[0]))

        if added := await expect.unless_refused(entity(memory, "Blue Tandem", "VEHICLE")):
            await looked_up(memory, added)

    async def test_type_that_names_another_kind(self, memory: Subject) -> None:
        """SPEC-5.12.8: An entity of a type such as `Message`, if accepted, is looked up."""
        await looked_up(memory, await entity(memory, UNRELATED_NAMES[0]))

        for name, entity_type in zip(phrases(3), ("Message", "MESSAGE", "Tool"), strict=True):
            if added := await expect.unless_refused(entity(memory, name, entity_type)):
                await looked_up(memory, added)

    async def test_repeat_agrees_with_a_lookup(self, memory: Subject) -> None:
        """SPEC-3.1.16: After a repeat, a lookup shows the description that a reply showed."""
        bystander = await entity(memory, UNRELATED_NAMES[0], description="A novelist")
        first = await entity(memory, UNRELATED_NAMES[1], description="Makes kites")

        second = await memory.add_entity(first.name, first.type, description="Sells kites")

        if (second.id, second.description) != (first.id, first.description):
            expect.given("add_entity", second, description="Sells kites")
        read = await memory.get_entity_by_name(first.name)
        read = expect.present(read, "get_entity_by_name must find an entity that was added twice")
        # Without ids, nothing tells one entity from two.
        is_one = second.id == first.id and memory.traits.entity_ids
        shown = [second] if is_one or read.description == second.description else [first]
        expect.hit("get_entity_by_name", [read], shown[0], ["description"])
        await looked_up(memory, bystander)

    async def test_erased_names_are_unknown(self, memory: Subject) -> None:
        """SPEC-3.6.2: After `clear_all_data`, a name gives null until it is added again."""
        await looked_up(memory, await entity(memory, UNRELATED_NAMES[0], description="A novelist"))

        await memory.clear_all_data()

        await name_is_unknown(memory, UNRELATED_NAMES[0])
        await looked_up(memory, await entity(memory, UNRELATED_NAMES[0], "OBJECT"))

    async def test_dangling_edge_leads_nowhere(self, memory: Subject) -> None:
        """SPEC-3.7.8: An unknown or erased entity has no neighbours, even if an edge names it."""
        erased = await entity(memory, UNRELATED_NAMES[0])
        await memory.clear_all_data()
        ada, friend = await entities(memory, *phrases(2))
        await link(memory, ada, friend)
        await neighbours_are(memory, ada, [friend])

        for ends in ((ada.id, erased.id), (UNKNOWN_ID, ada.id)):
            await expect.unless_refused(memory.add_relationship(*ends, "KNOWS"))

        for what, id_ in (("an erased", erased.id), ("an unknown", UNKNOWN_ID)):
            related = await expect.unless_refused(memory.get_related_entities(id_))
            expect.found(f"get_related_entities for {what} entity", related or [], [])
        related = await memory.get_related_entities(ada.id)
        expect.hit("get_related_entities, beside a dangling edge,", related, friend)
