"""Writes and reads of long-term memory that check their own replies."""

from collections.abc import Sequence
from typing import Any

from graphtck.contract.models import TCKEntity, TCKFact, TCKPreference, TCKRelationship
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, UNRELATED, UNRELATED_NAMES
from graphtck.memory.scenarios.fitting import isolates_faults
from graphtck.memory.subject import Subject


async def entity(
    memory: Subject, name: str, entity_type: str = "PERSON", description: str | None = None
) -> TCKEntity:
    """Add an entity, which must come back as it was given."""
    added = await memory.add_entity(name, entity_type, description=description)
    expect.given("add_entity", added, name=name, type=entity_type, description=description)
    return added


async def entities(memory: Subject, *names: str) -> list[TCKEntity]:
    added = [await entity(memory, name) for name in names]
    expect.distinct(added, "add_entity must keep entities with different names apart")
    return added


async def looked_up(memory: Subject, written: TCKEntity) -> TCKEntity:
    """The entity's name finds it, intact."""
    source = f"get_entity_by_name({written.name[:60]!r})"
    read = await memory.get_entity_by_name(written.name)
    read = expect.present(read, f"{source} must find the entity")
    expect.same(source, read, written)
    return read


async def name_is_unknown(memory: Subject, name: str) -> None:
    read = await memory.get_entity_by_name(name)
    expect.that(
        read is None,
        f"get_entity_by_name({name!r}) must give null: no entity has exactly that name",
        expected=None,
        observed=read and expect.label(read),
    )


async def entities_are_stored(memory: Subject, written: Sequence[TCKEntity]) -> None:
    """A lookup shows every one of these entities, intact. A search is the cross-check."""
    for added in written:
        await looked_up(memory, added)
        with cross_check():
            hits = await memory.search_entities(added.name, limit=ALL)
            expect.hit("search_entities", hits, added)


async def _decoy_entity(memory: Subject, name: str, entity_type: str, description: str) -> None:
    """No read looks for it. From spec 1.2, neither is its reply judged."""
    if isolates_faults(memory):
        await expect.unless_refused(memory.add_entity(name, entity_type, description=description))
    else:
        await entity(memory, name, entity_type, description)


async def entity_round_trip(
    memory: Subject, name: str, entity_type: str = "PERSON", description: str | None = None
) -> None:
    """Write an entity between decoys, and read it back every way."""
    await _decoy_entity(memory, UNRELATED_NAMES[0], "EVENT", "a decoy")
    added = await entity(memory, name, entity_type, description)
    await _decoy_entity(memory, UNRELATED_NAMES[1], "OBJECT", "another decoy")
    await entities_are_stored(memory, [added])


async def preference(
    memory: Subject, category: str, text: str, context: str | None = None
) -> TCKPreference:
    """Add a preference, which must come back as it was given."""
    added = await memory.add_preference(category, text, context=context)
    expect.given("add_preference", added, category=category, preference=text, context=context)
    return added


async def preferences_are_stored(memory: Subject, written: Sequence[TCKPreference]) -> None:
    """A search shows each of these preferences intact, with its category and without."""
    expect.distinct(written, "add_preference must keep different preferences apart")
    for added in written:
        for category in (None, added.category):
            hits = await memory.search_preferences(added.preference, category=category, limit=ALL)
            expect.hit(f"search_preferences(category={category!r})", hits, added)


async def _decoy_preference(memory: Subject, category: str, text: str, context: str) -> None:
    if isolates_faults(memory):
        await expect.unless_refused(memory.add_preference(category, text, context=context))
    else:
        await preference(memory, category, text, context)


async def preference_round_trip(
    memory: Subject, category: str, text: str, context: str | None = None
) -> None:
    """Write a preference between decoys, and read it back."""
    await _decoy_preference(memory, category, UNRELATED[0], "a decoy")
    added = await preference(memory, category, text, context)
    await _decoy_preference(memory, category, UNRELATED[1], "another decoy")
    await preferences_are_stored(memory, [added])


async def fact(memory: Subject, subject: str, predicate: str, obj: str) -> TCKFact:
    """Add a fact. No method reads one, so its reply is all that can be checked."""
    added = await memory.add_fact(subject, predicate, obj)
    expect.given("add_fact", added, subject=subject, predicate=predicate, object=obj)
    return added


async def link(
    memory: Subject,
    source: TCKEntity,
    target: TCKEntity,
    relationship_type: str = "KNOWS",
    properties: dict[str, Any] | None = None,
) -> TCKRelationship:
    """Add a relationship, which must come back as it was given."""
    added = await memory.add_relationship(
        source.id, target.id, relationship_type, properties=properties
    )
    expect.given(
        "add_relationship",
        added,
        source_id=source.id,
        target_id=target.id,
        relationship_type=relationship_type,
        properties=properties or {},
    )
    return added


async def neighbours_are(
    memory: Subject, start: TCKEntity, written: Sequence[TCKEntity], **options: Any
) -> list[TCKEntity]:
    """A traversal gives exactly these entities, as a set. `options` go to the call."""
    related = await memory.get_related_entities(start.id, **options)
    arguments = [repr(start.name), *(f"{key}={value!r}" for key, value in options.items())]
    once_each = list({neighbour.id: neighbour for neighbour in related}.values())
    expect.members(f"get_related_entities({', '.join(arguments)})", once_each, written)
    return related


async def merge(
    memory: Subject, source: TCKEntity, target: TCKEntity, canonical_name: str | None = None
) -> TCKEntity:
    """Merge two entities. Returns the target as it is now."""
    merged = await memory.merge_duplicate_entities(
        source.id, target.id, canonical_name=canonical_name
    )
    expect.equal(merged.id, target.id, "merge_duplicate_entities must return the target (its id)")
    kept = ["name", "type", "created_at", *(["description"] if target.description else [])]
    expect.same("merge_duplicate_entities", merged, target, kept)
    if canonical_name is not None:
        expect.given("merge_duplicate_entities", merged, canonical_name=canonical_name)
    return merged


async def is_merged_away(memory: Subject, source: TCKEntity, target: TCKEntity) -> None:
    """The source's name finds the target or nothing. A search is the cross-check."""
    read = await memory.get_entity_by_name(source.name)
    expect.that(
        read is None or read.id == target.id,
        "after a merge, the source's name must find the target or nothing",
        expected=f"{expect.label(target)}, or null",
        observed=read and expect.label(read),
    )
    with cross_check():
        hits = await memory.search_entities(source.name, limit=ALL)
        expect.excludes("search_entities", hits, [source])
        expect.distinct(hits, "search_entities must not return the target of a merge twice")
    if source.name != target.name:
        memory.note_choice(
            "A merged entity's name", "finds the target" if read else "finds nothing"
        )
