"""The MCP memory server, or any other with its nine tools, as a subject."""

import json
import shlex
import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, TypeVar
from uuid import NAMESPACE_OID, UUID, uuid5

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from graphtck.adapters.stores import mcp_stdio
from graphtck.contract.models import TCKEntity, TCKRelationship
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import BadReplyError, UnavailableError, UsageError
from graphtck.memory.interfaces.adapter import NO_ID, NO_TIME, InterfaceAdapter, other_ends
from graphtck.memory.interfaces.replies import malformed
from graphtck.memory.interfaces.written import Key
from graphtck.results.secrets import redact_command
from graphtck.support.errors_text import describe
from graphtck.support.loading import import_extra

T = TypeVar("T")
Json = dict[str, Any]
PROGRAM, NPM_PACKAGE = "mcp-server-memory", "@modelcontextprotocol/server-memory"
TOOLS = (
    *("create_entities", "create_relations", "add_observations"),
    *("delete_entities", "delete_relations", "delete_observations"),
    *("read_graph", "search_nodes", "open_nodes"),
)
_NAME_FIELDS = ("name", "entityName", "from", "to")
_LOG_SHOWN = 600


class _Entity(BaseModel):
    name: str
    entityType: str
    observations: list[str]


class _Relation(BaseModel):
    source: str = Field(alias="from")
    to: str
    relationType: str


class _Graph(BaseModel):
    entities: list[_Entity]
    relations: list[_Relation]


class _Added(BaseModel):
    entityName: str
    addedObservations: list[str]


_GRAPH = TypeAdapter(_Graph)
_ENTITIES, _ADDED = TypeAdapter(list[_Entity]), TypeAdapter(list[_Added])


class Tools:
    """The nine tools, on the scenario's own entities.

    The server has one space of names, so each name goes in with a tag. Entities without it
    are someone else's: they are never written, and left out of replies.
    """

    def __init__(self, adapter: InterfaceAdapter, server: mcp_stdio.Server, log: Path) -> None:
        self._adapter, self._server, self._log = adapter, server, log

    @property
    def _tag(self) -> str:
        return self._adapter.scope + " "

    async def create_entities(self, entities: Sequence[Json]) -> list[Json]:
        """Those that the reply lists as new. No form of reply is promised."""
        reply = await self._write("create_entities", "entities", entities)
        with suppress(BadReplyError):
            return self._own(_checked(_ENTITIES, _within(reply, "entities")))
        return []

    async def create_relations(self, relations: Sequence[Json]) -> None:
        await self._write("create_relations", "relations", relations)

    async def add_observations(self, observations: Sequence[Json]) -> list[Json]:
        reply = await self._write("add_observations", "observations", observations)
        return self._own(_checked(_ADDED, _within(reply, "results")))

    async def delete_entities(self, names: Sequence[str]) -> None:
        await self._call("delete_entities", entityNames=[self._name(name) for name in names])

    async def delete_relations(self, relations: Sequence[Json]) -> None:
        await self._call("delete_relations", relations=self._tagged(relations))

    async def delete_observations(self, deletions: Sequence[Json]) -> None:
        await self._call("delete_observations", deletions=self._tagged(deletions))

    async def read_graph(self) -> Json:
        return await self._graph("read_graph")

    async def search_nodes(self, query: str) -> Json:
        return await self._graph("search_nodes", query=query)

    async def open_nodes(self, names: Sequence[str]) -> Json:
        return await self._graph("open_nodes", names=[self._name(name) for name in names])

    async def sweep(self) -> None:
        """Erase what a faulty server kept under an altered name, or left behind a deletion."""
        left = _checked(_GRAPH, await self._call("read_graph"))
        if relations := [each for each in left["relations"] if self._is_own(each)]:
            await self._call("delete_relations", relations=relations)
        if names := [each["name"] for each in left["entities"] if self._is_own(each)]:
            await self._call("delete_entities", entityNames=names)

    async def _write(self, tool: str, parameter: str, records: Sequence[Json]) -> Any:
        keys = [(record[key],) for record in records for key in _NAME_FIELDS if key in record]
        with self._adapter.written.writing(*keys):
            return await self._call(tool, **{parameter: self._tagged(records)})

    async def _graph(self, tool: str, **arguments: object) -> Json:
        graph = _checked(_GRAPH, await self._call(tool, **arguments))
        return {kind: self._own(records) for kind, records in graph.items()}

    async def _call(self, tool: str, **arguments: object) -> Any:
        from mcp import MCPError
        from mcp_types import CONNECTION_CLOSED

        try:
            return await self._adapter.transcript.call(self._server, tool, **arguments)
        except MCPError as error:
            if error.code != CONNECTION_CLOSED:
                raise
            ended = f"The server ended during {tool}.{_last_words(self._log)}"
            raise UnavailableError(ended) from None

    def _name(self, name: str) -> str:
        """White space stays at the start, where a server that trims would remove it."""
        start = len(name) - len(name.lstrip())
        return name[:start] + self._tag + name[start:]

    def _tagged(self, records: Iterable[Json]) -> list[Json]:
        return [
            {key: self._name(value) if key in _NAME_FIELDS else value for key, value in r.items()}
            for r in records
        ]

    def _is_own(self, record: Json) -> bool:
        return any(self._tag.strip() in record.get(key, "").lower() for key in _NAME_FIELDS)

    def _own(self, records: Iterable[Json]) -> list[Json]:
        return [
            {k: v.replace(self._tag, "", 1) if k in _NAME_FIELDS else v for k, v in record.items()}
            for record in records
            if self._is_own(record)
        ]


class MCPMemoryAdapter(InterfaceAdapter):
    """`store` is the server's command line. The default is the npm package's program."""

    interface, package = "mcp-memory", "mcp"
    speaks: ClassVar = {
        "add_entity": "create_entities",
        "add_relationship": "create_relations",
        "get_entity_by_name": "open_nodes",
        "get_related_entities": "open_nodes",
    }
    tck_traits = StoreTraits(
        entity_ids=False, timestamps=False, metadata=False, traversal=False, shared_names=False
    )
    native: Tools

    async def setup(self) -> None:
        await super().setup()
        self.version = self._version

    async def open(self) -> None:
        import_extra("mcp", self.interface)
        command, log = self._command(), self.folder / "server.log"
        client = self.transcript.copied(mcp_stdio.Server, *mcp_stdio.IMPORTS)
        files = self.path("memory.jsonl"), self.path(log.name)
        shown = redact_command(shlex.join(command))
        try:
            server = await self.transcript.open("server", client, command, *files)
        except Exception as error:
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            raise UsageError(
                f"`{shown}` did not start as an MCP server on stdio: {describe(error)}"
                f"{_last_words(log)}"
            ) from None
        if lacking := [tool for tool in TOOLS if tool not in server.tools]:
            raise UsageError(f"`{shown}` is no memory server: it lacks {', '.join(lacking)}.")
        self.native = Tools(self, server, log)
        self._shows_neighbours = await self._opens_outwards()
        self.name, self._version = f"{server.info.name} ({self.interface})", server.info.version
        if self.store is None:
            # What it says of itself has stayed the same over many releases.
            manifest = Path(str(shutil.which(PROGRAM))).resolve().parents[1] / "package.json"
            if manifest.exists():
                self._version = json.loads(manifest.read_bytes())["version"]

    def _command(self) -> list[str]:
        if self.store is None:
            if not shutil.which(PROGRAM):
                raise UsageError(
                    f"{PROGRAM} is not on PATH. Run `npm install -g {NPM_PACKAGE}`, "
                    "or give your server's command line as --store."
                )
            return [PROGRAM]
        try:
            command = shlex.split(self.store) if isinstance(self.store, str) else []
        except ValueError as error:
            raise UsageError(f"--store is no command line: {error}.") from None
        if not command:
            raise UsageError("Give --store the command line that starts the server on stdio.")
        return command

    async def _opens_outwards(self) -> bool:
        """False if `open_nodes` gives only the relations between its entities, as it may."""
        names = ["one end", "another end"]
        entities = [{"name": name, "entityType": "probe", "observations": []} for name in names]
        try:
            await self.native.create_entities(entities)
            await self.native.create_relations(
                [{"from": names[0], "to": names[1], "relationType": "leads_to"}]
            )
            both = await self.native.open_nodes(names)
            one = await self.native.open_nodes(names[:1])
            await self.native.delete_entities(names)
        except (RuntimeError, BadReplyError):
            return True  # The scenarios will say what is wrong.
        return bool(one["relations"] or not both["relations"])

    async def erase(self) -> None:
        if not (names := [name for (name,) in self.written]):
            return
        with suppress(Exception):  # They are then tried one by one.
            await self.native.delete_entities(names)
            self.written.keep_only([])
        await super().erase()
        await self.native.sweep()

    async def remove(self, key: Key) -> None:
        await self.native.delete_entities(key)

    async def holds(self, key: Key) -> bool:
        return bool((await self.native.open_nodes(key))["entities"])

    async def add_entity(
        self, name: str, entity_type: str, *, description: str | None = None
    ) -> TCKEntity:
        observations = [] if description is None else [description]
        given = {"name": name, "entityType": entity_type, "observations": observations}
        if created := await self.native.create_entities([given]):
            return _entity(created[0])
        # The server ignores a name that it has, and does not say what it holds under that.
        if kept := await self.get_entity_by_name(name):
            return kept
        raise BadReplyError("the entity is neither in its reply nor found by open_nodes")

    async def get_entity_by_name(self, name: str) -> TCKEntity | None:
        entities = (await self.native.open_nodes([name]))["entities"]
        return _entity(entities[0]) if entities else None

    async def add_relationship(
        self,
        source_id: UUID,
        target_id: UUID,
        relationship_type: str,
        *,
        properties: dict[str, Any] | None = None,
    ) -> TCKRelationship:
        ends = {"from": self._name_of(source_id), "to": self._name_of(target_id)}
        await self.native.create_relations([{**ends, "relationType": relationship_type}])
        return TCKRelationship(
            id=NO_ID, source_id=source_id, target_id=target_id, relationship_type=relationship_type
        )

    async def get_related_entities(
        self, entity_id: UUID, *, relationship_type: str | None = None, depth: int = 1
    ) -> list[TCKEntity]:
        if not self._shows_neighbours:
            raise NotImplementedError
        name = self._name_of(entity_id)
        relations = (await self.native.open_nodes([name]))["relations"]
        ends = other_ends(name, ((relation["from"], relation["to"]) for relation in relations))
        entities = (await self.native.open_nodes(ends))["entities"] if ends else []
        return [_entity(each) for each in entities]

    def _name_of(self, handle: UUID) -> str:
        """An unknown handle stands for a name that the server does not have."""
        return next((name for (name,) in self.written if _handle(name) == handle), str(handle))


def _handle(name: str) -> UUID:
    return uuid5(NAMESPACE_OID, ascii(name))


def _entity(entity: Json) -> TCKEntity:
    return TCKEntity(
        id=_handle(entity["name"]),
        name=entity["name"],
        type=entity["entityType"],
        description="\n".join(entity["observations"]) if entity["observations"] else None,
        created_at=NO_TIME,
    )


def _within(reply: object, key: str) -> object:
    """A list stands alone in a reply's text, and under a key in its structured content."""
    return reply.get(key) if isinstance(reply, dict) else reply


def _checked(shape: TypeAdapter[T], reply: object) -> Any:
    """The reply, without any field that the interface does not have."""
    try:
        return shape.dump_python(shape.validate_python(reply), by_alias=True)
    except ValidationError as error:
        raise malformed(error, reply) from None


def _last_words(log: Path) -> str:
    text = log.read_text(errors="replace").strip()[-_LOG_SHOWN:] if log.exists() else ""
    return f"\nIts last output:\n{text}" if text else ""
