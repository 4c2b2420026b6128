"""Graphiti, through the classes of its nodes and edges, as a subject."""

import copy
from datetime import UTC, datetime
from typing import Any, ClassVar
from uuid import UUID

from graphtck.adapters.stores import graphiti_local
from graphtck.contract.models import TCKEntity, TCKMessage, TCKRelationship
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import BadReplyError
from graphtck.memory.interfaces import embedder
from graphtck.memory.interfaces.adapter import InterfaceAdapter, other_ends
from graphtck.memory.interfaces.written import Key
from graphtck.support.loading import refusing

Json = dict[str, Any]
_CLASSES = {
    "Node": "nodes",
    "EpisodicNode": "nodes",
    "EntityNode": "nodes",
    "EntityEdge": "edges",
    "EpisodicEdge": "edges",
}
_NAMESPACES = {
    "EpisodicNode": ("nodes", "episode"),
    "EntityNode": ("nodes", "entity"),
    "EntityEdge": ("edges", "entity"),
}


class Graph:
    """Graphiti's calls, with each node or edge as the dict of its fields, and its class by name.

    Each record belongs to a group that starts with `tag`.
    """

    def __init__(self, adapter: InterfaceAdapter, graphiti: Any, saver: Any) -> None:
        transcript = self._transcript = adapter.transcript
        self._adapter = adapter
        self._graphiti, self._saver, self._written = graphiti, saver, adapter.written
        self._driver = transcript.spelled(graphiti.driver, "{}.driver", graphiti)
        self._classes = {
            name: transcript.imported(f"graphiti_core.{module}:{name}")
            for name, module in _CLASSES.items()
        }

    @property
    def tag(self) -> str:
        return self._adapter.scope

    async def save(self, kind: str, fields: Json, namespace: bool = False) -> Json:
        """Returns the fields, with the `uuid` and `created_at` that Graphiti gives by default."""
        made = self._classes[kind](**{"created_at": datetime.now(UTC)} | fields)
        fields = {"uuid": made.uuid, "created_at": made.created_at} | fields
        saver = self._namespace(kind) if namespace else self._saver
        with self._written.writing((fields["group_id"],)):
            await self._transcript.call(saver, "save", self._record(kind, fields))
        return fields

    async def delete(self, kind: str, fields: Json) -> None:
        await self._transcript.call(self._record(kind, fields), "delete", self._driver)

    def __getattr__(self, method: str) -> Any:
        """Any other is a method of the class, or of its namespace: `get_by_uuid(kind, uuid)`."""

        async def call(kind: str, *args: object, namespace: bool = False, **options: object) -> Any:
            if namespace:
                return await self._found(self._namespace(kind), method, *args, **options)
            return await self._found(self._classes[kind], method, self._driver, *args, **options)

        return call

    async def retrieve_episodes(self, time: datetime, source: str = "", **options: Any) -> Any:
        if source:
            kinds = self._transcript.imported("graphiti_core.nodes:EpisodeType")
            options["source"] = self._transcript.build(kinds, source)
        return await self._found(self._graphiti, "retrieve_episodes", time, **options)

    async def remove_episode(self, uuid: str) -> None:
        await self._transcript.call(self._graphiti, "remove_episode", uuid)

    async def search(self, query: str, filters: Json | None = None, **options: Any) -> Any:
        """Edges, by `Graphiti.search`."""
        return await self._found(
            self._graphiti, "search", query, **options, **self._filter(filters)
        )

    async def search_(
        self, query: str, kind: str, limit: int, filters: Json | None = None, **options: Any
    ) -> Any:
        """`episodes` by their words, or `nodes` by words and embeddings."""
        methods = {"episodes": ["bm25"], "nodes": ["bm25", "cosine_similarity"]}[kind]
        model = self._transcript.imported("graphiti_core.search.search_config:SearchConfig")
        part = {f"{kind[:-1]}_config": {"search_methods": methods}}
        config = self._transcript.build(model, **part, limit=limit)
        results = await self._transcript.call(
            self._graphiti, "search_", query, config, **options, **self._filter(filters)
        )
        return _plain(getattr(results, kind))

    async def _found(self, target: object, method: str, *args: object, **options: object) -> Any:
        """None or [] takes the place of an error that says that nothing was found."""
        from graphiti_core import errors

        try:
            return _plain(await self._transcript.call(target, method, *args, **options))
        except (errors.NodeNotFoundError, errors.EdgeNotFoundError):
            return None
        except (errors.GroupsNodesNotFoundError, errors.GroupsEdgesNotFoundError):
            return []

    def _record(self, kind: str, fields: Json) -> Any:
        return self._transcript.build(self._classes[kind], **copy.deepcopy(fields))

    def _filter(self, filters: Json | None) -> Json:
        model = self._transcript.imported("graphiti_core.search.search_filters:SearchFilters")
        return {"search_filter": self._transcript.build(model, **filters)} if filters else {}

    def _namespace(self, kind: str) -> Any:
        outer, inner = _NAMESPACES[kind]
        found = getattr(getattr(self._graphiti, outer), inner, None)
        if found is None:  # The driver has no operations for it.
            raise NotImplementedError
        return self._transcript.spelled(found, f"{{}}.{outer}.{inner}", self._graphiti)


class GraphitiAdapter(InterfaceAdapter):
    """`store` gives a `Graphiti` or a `GraphDriver`. The default is the environment's Neo4j.

    A session is a group of episodes. Entities and their edges have one group of their own.
    """

    interface, package = "graphiti", "graphiti-core"
    speaks: ClassVar = {
        "add_message": "EpisodicNode.save",
        "search_messages": "search_",
        "delete_message": "remove_episode",
        "clear_session": "Node.delete_by_group_id",
        "add_entity": "EntityNode.save",
        "get_entity_by_name": "EntityNode.get_by_names",
        "add_relationship": "EntityEdge.save",
        "get_related_entities": "EntityEdge.get_by_node_uuid",
    }
    tck_traits = StoreTraits(
        metadata=False, id_alphabet="[A-Za-z0-9_-]", threshold=False, traversal=False
    )
    native: Graph

    async def open(self) -> None:
        transcript = self.transcript
        if self.store is None:
            graphiti_local.need_address()
        graphiti_local.keep_offline(transcript.exits)
        local = transcript.copied(graphiti_local.local_graphiti, *graphiti_local.HEADER)
        embed = transcript.copied(embedder.embed, *embedder.IMPORTS)
        if self.store is None:
            make, what = transcript.copied(graphiti_local.neo4j_driver), "Cannot use NEO4J_URI"
        else:
            make, what = self.factory(), "--store cannot make the store"
        with refusing(what):
            graphiti = await transcript.open("graphiti", local, make, embed)
        make_saver = transcript.copied(graphiti_local.Saver, *graphiti_local.HEADER)
        saver = await transcript.open("saver", make_saver, graphiti)
        self.native = Graph(self, graphiti, saver)
        self.name = f"{type(graphiti.driver).__name__} ({self.interface})"

    async def remove(self, key: Key) -> None:
        await self.native.delete_by_group_id("Node", *key)

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        now = datetime.now(UTC)
        episode = {"name": role, "content": content, "source": "message", "source_description": ""}
        times = {"valid_at": now, "created_at": now}
        group = {"group_id": self._group(session_id)}
        return _message(await self.native.save("EpisodicNode", episode | times | group))

    async def search_messages(
        self, query: str, *, session_id: str | None = None, limit: int = 10, threshold: float = 0.7
    ) -> list[TCKMessage]:
        # No groups would mean everyone's.
        groups = [group for (group,) in self.written] or [self.native.tag]
        groups = groups if session_id is None else [self._group(session_id)]
        episodes = await self.native.search_(query, "episodes", limit, group_ids=groups)
        return [_message(episode) for episode in episodes]

    async def delete_message(self, message_id: UUID) -> bool:
        from graphiti_core.errors import NodeNotFoundError

        try:
            await self.native.remove_episode(str(message_id))
        except NodeNotFoundError:
            return False
        return True

    async def clear_session(self, session_id: str) -> None:
        await self.native.delete_by_group_id("Node", self._group(session_id))

    async def add_entity(
        self, name: str, entity_type: str, *, description: str | None = None
    ) -> TCKEntity:
        attributes = {} if description is None else {"description": description}
        node = {"name": name, "labels": [entity_type], "attributes": attributes}
        return _entity(await self.native.save("EntityNode", node | {"group_id": self.native.tag}))

    async def get_entity_by_name(self, name: str) -> TCKEntity | None:
        nodes = await self.native.get_by_names("EntityNode", [name], [self.native.tag])
        return _entity(nodes[0]) if nodes else None

    async def add_relationship(
        self,
        source_id: UUID,
        target_id: UUID,
        relationship_type: str,
        *,
        properties: dict[str, Any] | None = None,
    ) -> TCKRelationship:
        ends = {"source_node_uuid": str(source_id), "target_node_uuid": str(target_id)}
        edge = {"name": relationship_type, "fact": relationship_type, "group_id": self.native.tag}
        saved = await self.native.save("EntityEdge", ends | edge)
        return TCKRelationship(
            id=saved["uuid"],
            source_id=source_id,
            target_id=target_id,
            relationship_type=relationship_type,
        )

    async def get_related_entities(
        self, entity_id: UUID, *, relationship_type: str | None = None, depth: int = 1
    ) -> list[TCKEntity]:
        edges = await self.native.get_by_node_uuid("EntityEdge", str(entity_id))
        pairs = ((edge["source_node_uuid"], edge["target_node_uuid"]) for edge in edges)
        ends = other_ends(str(entity_id), pairs)
        nodes = await self.native.get_by_uuids("EntityNode", ends) if ends else []
        return [_entity(node) for node in nodes]

    def _group(self, session_id: str) -> str:
        """Checked by Graphiti's own rule, which `add_episode` applies and `save` does not."""
        from graphiti_core.helpers import validate_group_id

        # It lets a final line break through. SPEC-15.22 reports that, at no cost to a driver.
        validate_group_id(f"{session_id}-")
        return f"{self.native.tag}-{session_id}"


def _plain(reply: Any) -> Any:
    if isinstance(reply, list | tuple):
        return [_plain(record) for record in reply]
    if reply is not None and not hasattr(reply, "model_dump"):
        raise BadReplyError(f"it gave {reply!r:.200}, which is no node or edge")
    fields = reply and reply.model_dump()
    return fields | {"source": fields["source"].value} if fields and "source" in fields else fields


def _message(episode: Json) -> TCKMessage:
    return TCKMessage(
        id=episode["uuid"],
        role=episode["name"],
        content=episode["content"],
        timestamp=episode["created_at"],
    )


def _entity(node: Json) -> TCKEntity:
    return TCKEntity(
        id=node["uuid"],
        name=node["name"],
        type=":".join(label for label in node["labels"] if label != "Entity") or "Entity",
        description=node["attributes"].get("description"),
        created_at=node["created_at"],
    )
