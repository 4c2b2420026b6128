"""The routes of entities and their graph, and the Cypher query."""

from datetime import datetime
from functools import partial
from typing import Any
from uuid import UUID

from pydantic import Field

from graphtck.contract.models import TCKEntity, TCKEntityLink
from graphtck.errors import InvalidInputError, UnknownIdError
from graphtck.service import limits
from graphtck.service.memory import MemoryService
from graphtck.service.rest.operation import route
from graphtck.service.rest.reading import id_in
from graphtck.service.rest.replies import EntityType, Page, Reply, Status, page, search_type

_PAGE, _LARGEST_PAGE = 100, 10_000
_MOST_NEIGHBOURS = 200
_ONE = "/entities/{entity_id}"


class Node(Reply):
    id: UUID
    name: str
    type: EntityType


class Entity(Node):
    description: str | None
    created_at: datetime


class Link(Reply):
    """A relationship, seen from one end. The target is the other end, whichever way it points."""

    id: UUID
    type: str
    rel_type: str = Field(validation_alias="type")
    target_id: UUID
    target_name: str | None
    target_type: EntityType | None
    outgoing: bool | None
    properties: dict[str, Any] | None


class EntityDetail(Entity):
    aliases: list[str] | None
    confidence: float | None
    confirmed: bool | None
    relationships: list[Link] | None


class UpdatedEntity(Entity, Status):
    pass


class Entities(Page):
    entities: list[Entity]


class FoundEntities(Reply):
    entities: list[Entity]
    search_type: str


class Edge(Reply):
    id: UUID
    source: UUID
    target: UUID
    type: str
    source_id: UUID = Field(validation_alias="source")
    target_id: UUID = Field(validation_alias="target")
    predicate: str = Field(validation_alias="type")


class Graph(Reply):
    nodes: list[Node]
    edges: list[Edge]


class Neighbour(Reply):
    id: UUID
    labels: list[str]
    properties: Node


class Truncation(Reply):
    node_id: UUID
    shown: int
    total: int


class Expansion(Reply):
    nodes: list[Neighbour]
    edges: list[Edge]
    truncated: Truncation | None


class Feedback(Reply):
    id: UUID
    updated: bool


class Mention(Reply):
    conversation_id: UUID
    message_id: UUID | None
    content: str
    timestamp: datetime | None


class History(Reply):
    entity_id: UUID
    mentions: list[Mention]


class Merge(Status):
    source_id: UUID
    target_id: UUID


class Rows(Reply):
    columns: list[str]
    rows: list[dict[str, Any]]
    stats: dict[str, Any]


async def add_in_any_case(
    memory: MemoryService, name: str, type: str, description: str | None
) -> TCKEntity:
    """To this API `person` and `PERSON` are one type, so an entity keeps the spelling it has."""
    type = limits.name("type", type)
    if await memory.get_entity_by_name(name):
        found = await memory.search_entities(name, entity_type=type)
        type = next((entity.type for entity in found if entity.name == name), type)
    return await memory.add_entity(name, type, description=description)


@route("POST", "/entities", "add_entity", status=201)
async def add_entity(
    memory: MemoryService,
    name: str,
    type: str,
    description: str | None = None,
    properties: dict[str, Any] | None = None,
) -> Entity:
    """Add an entity, or give the one of that name and type this description."""
    if properties:
        raise InvalidInputError("properties", "cannot be kept on an entity. Use description.")
    return Entity.of(await add_in_any_case(memory, name, type, description))


@route("GET", "/entities", "list_entities")
async def list_entities(
    memory: MemoryService, type: str | None = None, limit: int = _PAGE, cursor: str | None = None
) -> Entities:
    """List up to 10,000 entities, newest first."""
    read = partial(memory.list_entities, type=type, cursor=cursor)
    found, more = await page(read, limit, _LARGEST_PAGE)
    return Entities(entities=list(map(Entity.of, found)), next_cursor=more)


@route("POST", "/entities/search", "search_entities")
async def search_entities(
    memory: MemoryService, query: str, type: str | None = None, limit: int = 10
) -> FoundEntities:
    """Find entities, best match first."""
    type = limits.optional(limits.name, "type", type)
    found = await memory.search_entities(query, entity_type=type, limit=limit)
    return FoundEntities(entities=list(map(Entity.of, found)), search_type=search_type(memory))


@route("GET", "/entities/graph", "get_entity_graph")
async def get_entity_graph(memory: MemoryService) -> Graph:
    """Read the entities and their relationships as nodes and edges."""
    return Graph.of(await memory.get_entity_graph())


@route("GET", _ONE, "get_entity")
async def get_entity(memory: MemoryService, entity_id: UUID) -> EntityDetail:
    """Read an entity with its relationships in both directions."""
    return EntityDetail.of(await memory.get_entity(entity_id))


@route("PUT", _ONE, "update_entity")
async def update_entity(
    memory: MemoryService, entity_id: UUID, name: str | None = None, description: str | None = None
) -> UpdatedEntity:
    """Change an entity's name or description. What is not given stays."""
    entity = await memory.update_entity(entity_id, name=name, description=description)
    return UpdatedEntity.of(entity, status="updated")


@route("DELETE", _ONE, "delete_entity")
async def delete_entity(memory: MemoryService, entity_id: UUID) -> Status:
    """Remove an entity with its relationships. An unknown id is no error."""
    await memory.delete_entity(entity_id)
    return Status(status="deleted")


@route("PUT", f"{_ONE}/feedback", "set_entity_feedback")
async def set_entity_feedback(
    memory: MemoryService,
    entity_id: UUID,
    user_score: float | None = None,
    confirmed: bool | None = None,
) -> Feedback:
    """Record how far a user trusts an entity, from 0 to 1, and whether they confirm it."""
    taken = await memory.set_entity_feedback(entity_id, user_score=user_score, confirmed=confirmed)
    return Feedback.of(taken)


@route("GET", f"{_ONE}/history", "get_entity_history")
async def get_entity_history(memory: MemoryService, entity_id: UUID) -> History:
    """List the messages that mention an entity, in every conversation."""
    return History.of(await memory.get_entity_history(entity_id))


@route("POST", "/entities/{source_id}/merge", "merge_entities")
async def merge_entities(memory: MemoryService, source_id: UUID, target_id: UUID) -> Merge:
    """Move the source's relationships to the target, and leave SAME_AS between them."""
    return Merge.of(await memory.merge_entities(source_id, target_id))


@route("POST", "/graph/expand", "get_entity")
async def expand_graph(
    memory: MemoryService, node_id: UUID, loaded_ids: list[str] | None = None
) -> Expansion:
    """Read up to 200 neighbours of an entity that are not loaded, and its edges to all in view."""
    try:
        links = (await memory.get_entity(node_id)).relationships or []
    except UnknownIdError as error:
        raise UnknownIdError("node_id", error.problem) from None
    loaded = {node_id, *map(id_in, loaded_ids or ())}
    new = {link.target_id: link for link in links if link.target_id not in loaded}
    nodes = list(map(_neighbour, list(new.values())[:_MOST_NEIGHBOURS]))
    in_view = loaded.union(node.id for node in nodes)
    is_cut = len(nodes) < len(new)
    return Expansion(
        nodes=nodes,
        edges=[_edge(node_id, link) for link in links if link.target_id in in_view],
        truncated=Truncation(node_id=node_id, shown=len(nodes), total=len(new)) if is_cut else None,
    )


def _neighbour(link: TCKEntityLink) -> Neighbour:
    node = Node.of(link, id=link.target_id, name=link.target_name, type=link.target_type)
    return Neighbour(id=node.id, labels=["Entity"], properties=node)


def _edge(near: UUID, link: TCKEntityLink) -> Edge:
    source, target = (near, link.target_id) if link.outgoing else (link.target_id, near)
    return Edge.of(link, source=source, target=target)


@route("POST", "/query", "cypher_query")
async def cypher_query(
    memory: MemoryService, cypher: str, params: dict[str, Any] | None = None
) -> Rows:
    """Run Cypher that only reads. Each row is an object, keyed by column."""
    result = await memory.cypher_query(cypher, params)
    rows = [dict(zip(result.columns, row, strict=True)) for row in result.rows]
    return Rows(columns=result.columns, rows=rows, stats=result.stats or {})
