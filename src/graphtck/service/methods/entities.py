"""Entities by their ids: reading, correcting, merging, and where they are spoken of."""

from contextlib import aclosing
from functools import partial
from uuid import UUID

from graphtck.contract.models import (
    TCKEntity,
    TCKEntityDetail,
    TCKEntityFeedbackResult,
    TCKEntityGraph,
    TCKEntityGraphEdge,
    TCKEntityGraphNode,
    TCKEntityHistory,
    TCKEntityLink,
    TCKEntityMention,
    TCKEntityMergeResult,
)
from graphtck.errors import InvalidInputError
from graphtck.service import graph, limits
from graphtck.service.limits import optional
from graphtck.service.mentions import Names
from graphtck.service.methods.base import Part
from graphtck.service.records import Entity, Kind, Merged, Relationship
from graphtck.service.store import unknown


class Entities(Part):
    async def get_entity(self, entity_id: UUID) -> TCKEntityDetail:
        id_ = limits.uuid("entity_id", entity_id)
        entity = await self._entity(id_)
        for source in entity.merged_from:
            if source.id == id_:
                link = _same_as(source, entity, outgoing=True)
                return TCKEntityDetail(**vars(source), aliases=[], relationships=[link])
        links = [_link(entity, *pair) for pair in await self._space.edges_of(id_)]
        links += [_same_as(source, source, outgoing=False) for source in entity.merged_from]
        return TCKEntityDetail(**vars(entity), confidence=entity.user_score, relationships=links)

    async def update_entity(
        self, entity_id: UUID, *, name: str | None = None, description: str | None = None
    ) -> TCKEntity:
        id_ = limits.uuid("entity_id", entity_id)
        name = optional(limits.name, "name", name)
        description = optional(limits.text, "description", description)
        change = partial(graph.corrected, name=name, description=description)
        vector = await self._embedding.of(name or "")
        return TCKEntity(**vars(await self._space.change_entity(id_, change, vector)))

    async def set_entity_feedback(
        self, entity_id: UUID, *, user_score: float | None = None, confirmed: bool | None = None
    ) -> TCKEntityFeedbackResult:
        """What is not given stays."""
        id_ = limits.uuid("entity_id", entity_id)
        score = optional(limits.threshold, "user_score", user_score)
        given = {
            "user_score": None if score is None else float(score),
            "confirmed": optional(limits.flag, "confirmed", confirmed),
        }
        changes = {field: value for field, value in given.items() if value is not None}
        await self._space.change_entity(id_, lambda entity: entity.model_copy(update=changes), None)
        return TCKEntityFeedbackResult(id=id_, updated=True)

    async def get_entity_history(self, entity_id: UUID) -> TCKEntityHistory:
        id_ = limits.uuid("entity_id", entity_id)
        found = await self._space.messages_naming(Names(await self._entity(id_)))
        mentions = [
            TCKEntityMention(
                conversation_id=conversation_id,
                message_id=message.id,
                content=message.content,
                timestamp=message.timestamp,
            )
            for message, conversation_id in found
        ]
        return TCKEntityHistory(entity_id=id_, mentions=mentions)

    async def merge_entities(self, source_id: UUID, target_id: UUID) -> TCKEntityMergeResult:
        source, target = distinct(source_id, target_id)
        await self._space.merge_entities(source, target, graph.merged_on_record)
        return TCKEntityMergeResult(source_id=source, target_id=target, status="merged")

    async def get_entity_graph(self) -> TCKEntityGraph:
        whole = TCKEntityGraph()
        async with aclosing(self._space.records((Kind.ENTITY, Kind.RELATIONSHIP))) as records:
            async for one in records:
                if isinstance(one, Relationship):
                    ends = {"source": one.source_id, "target": one.target_id}
                    whole.edges += [
                        TCKEntityGraphEdge(id=one.id, type=one.relationship_type, **ends)
                    ]
                else:
                    whole.nodes.append(TCKEntityGraphNode(**vars(one)))
        return whole

    async def _entity(self, entity_id: UUID) -> Entity:
        if found := await self._space.entity(entity_id):
            return found
        raise unknown("entity", entity_id)


def distinct(source_id: object, target_id: object) -> tuple[UUID, UUID]:
    source, target = limits.uuid("source_id", source_id), limits.uuid("target_id", target_id)
    if source == target:
        raise InvalidInputError("target_id", "must differ from source_id")
    return source, target


def _link(entity: Entity, edge: Relationship, other: Entity) -> TCKEntityLink:
    return TCKEntityLink(
        id=edge.id,
        type=edge.relationship_type,
        target_id=other.id,
        target_name=other.name,
        target_type=other.type,
        outgoing=edge.source_id == entity.id,
        properties=edge.properties,
    )


def _same_as(source: Merged, other: Entity | Merged, *, outgoing: bool) -> TCKEntityLink:
    return TCKEntityLink(
        id=source.edge_id,
        type="SAME_AS",
        target_id=other.id,
        target_name=other.name,
        target_type=other.type,
        outgoing=outgoing,
        properties={},
    )
