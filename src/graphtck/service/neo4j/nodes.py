"""How each kind of record lies in the graph, and the conversions in both directions.

Properties that neo4j-agent-memory does not know start with `graphtck_`. In every piece of
Cypher here, `n` is the node, or for a relationship the edge.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Generic, TypeVar

from neo4j.time import DateTime
from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from graphtck.service.neo4j.database import Row, Transaction, UnreadableNodeError
from graphtck.service.neo4j.tokens import token_properties
from graphtck.service.paging import Stamp
from graphtck.service.records import (
    Conversation,
    Entity,
    Fact,
    Kind,
    Message,
    Preference,
    R,
    ReasoningStep,
    Record,
    Relationship,
    ToolCall,
    Trace,
    Vector,
)

M = TypeVar("M", bound=BaseModel)

_TIMES = ("created_at", "updated_at", "timestamp", "started_at", "completed_at")
_JSON_OBJECTS = ("metadata", "arguments", "properties")


def live_entity(variable: str) -> str:
    """Leaves out what the package merged away, and its stubs, whose ids are not UUIDs."""
    return (
        f"{variable}.merged_into IS NULL "
        f"AND {variable}.id =~ '[0-9a-f]{{8}}(-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}}'"
    )


@dataclass(frozen=True)
class Shape(Generic[R]):
    """The place of one kind of record.

    `written` is the property that orders records. `computed` gives the Cypher for each field
    that is not the property of the same name. `visible` holds for the nodes that are records: by
    default not for entities, as the package gives one of type MESSAGE the label `Message`.
    """

    model: type[R]
    label: str
    written: str
    computed: dict[str, str]
    visible: str = "NOT n:Entity"
    vector: str = ""
    vector_index: str = ""

    @cached_property
    def projection(self) -> str:
        """Cypher for the map that `read` takes."""
        fields = (f"{f}: {self.computed.get(f, 'n.' + f)}" for f in self.model.model_fields)
        return "{" + ", ".join(fields) + "}"

    def read(self, row: Row) -> R:
        """The record in a projection. Raises `UnreadableNodeError`."""
        try:
            return self.model.model_validate({key: _read(key, row[key]) for key in row})
        except ValidationError as error:
            fault = error.errors()[0]
            raise UnreadableNodeError(
                f"The {self.label} with id {row['id']} in Neo4j has a bad `{fault['loc'][0]}`: "
                f"{fault['msg']}. Repair or delete it."
            ) from None

    async def fetch(self, tx: Transaction, match: str, **parameters: Any) -> list[R]:
        """The records that the clauses in `match` bind to `n`."""
        rows = await tx.values(f"{match} RETURN {self.projection}", **parameters)
        return [self.read(row) for row in rows]

    async def by_id(self, tx: Transaction, id_: object) -> R | None:
        match = f"MATCH (n:{self.label} {{id: $id}}) WHERE {self.visible}"
        return next(iter(await self.fetch(tx, match, id=str(id_))), None)

    def properties(self, record: R, vector: "Vector | None" = None) -> Row:
        """What to store: the plain fields, the keyword tokens and the vector."""
        stored = {key: _write(key, value) for key, value in record if key not in self.computed}
        if vector is not None:
            stored[self.vector] = vector.tolist()
        return stored | token_properties(record)


def reply(model: type[M], record: Record, **more: object) -> M:
    """The contract's view of a record."""
    return model.model_validate({**dict(record), **more})


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=to_jsonable_python)


def instant(value: Any) -> Any:
    """A stored time as a `datetime` in UTC. Anything else is left for validation to judge."""
    if not isinstance(value, DateTime):
        return value
    native = value.to_native()
    return native.astimezone(UTC) if native.tzinfo else native.replace(tzinfo=UTC)


def stamp_of(time: DateTime) -> Stamp:
    """Neo4j keeps nanoseconds, and a record microseconds. The last three digits hold the tie."""
    return Stamp(instant(time), time.nanosecond % 1000)


def time_of(stamp: Stamp) -> DateTime:
    time = DateTime.from_native(stamp.time.astimezone(UTC))
    return time.replace(nanosecond=time.nanosecond + stamp.tie)


def _write(key: str, value: Any) -> Any:
    if value is None:
        return None
    if key in _JSON_OBJECTS:
        return json_text(value) if value else None
    if key == "result":
        return json_text(value)
    if isinstance(value, datetime):
        return value.astimezone(UTC)
    return str(value) if key in ("id", "status") else value


def _read(key: str, value: Any) -> Any:
    if key in _TIMES:
        return instant(value)
    if key in _JSON_OBJECTS:
        parsed = _parse(value)
        return parsed if isinstance(parsed, dict) else {}
    return _parse(value) if key in ("result", "merged_from") else value


def _parse(text: Any) -> Any:
    """JSON as another writer may have left it: with NaN, which no reply can carry, or as none."""
    try:
        return json.loads(text, parse_constant=lambda _: None)
    except (TypeError, ValueError):
        return text


def _below(label: str, edge: str, field: str, key: str) -> dict[str, Any]:
    """The settings of a kind that names its parent by an edge. An orphan is not a record."""
    return {
        "computed": {field: f"head([(parent:{label})-[:{edge}]->(n) | parent.{key}])"},
        "visible": f"EXISTS {{ ()-[:{edge}]->(n) }}",
    }


CONVERSATION = Shape(
    Conversation,
    "Conversation",
    "created_at",
    {
        "updated_at": "coalesce(n.updated_at, n.created_at)",
        "user_id": "n.user_identifier",
        "metadata": "n.graphtck_metadata",
    },
)
MESSAGE = Shape(
    Message,
    "Message",
    "timestamp",
    vector="embedding",
    vector_index="message_embedding_idx",
    **_below("Conversation", "HAS_MESSAGE", "session_id", "session_id"),
)
ENTITY = Shape(
    Entity,
    "Entity",
    "created_at",
    {
        "type": "coalesce(n.graphtck_type, n.type)",
        "aliases": "coalesce(n.aliases, [])",
        "user_score": "n.graphtck_user_score",
        "confirmed": "n.graphtck_confirmed",
        "merged_from": "coalesce(n.graphtck_merged_from, '[]')",
    },
    visible=live_entity("n"),
    vector="embedding",
    vector_index="entity_embedding_idx",
)
RELATIONSHIP = Shape(
    Relationship,
    "RELATED_TO",
    "created_at",
    {
        # Edges that the package extracts from text can lack an id.
        "id": "coalesce(n.id, randomUUID())",
        "source_id": "startNode(n).id",
        "target_id": "endNode(n).id",
        "relationship_type": "coalesce(n.type, n.relation_type, 'RELATED_TO')",
        "properties": "n.graphtck_properties",
        "created_at": "coalesce(n.created_at, endNode(n).created_at)",
    },
)
PREFERENCE = Shape(
    Preference,
    "Preference",
    "created_at",
    {},
    vector="embedding",
    vector_index="preference_embedding_idx",
)
FACT = Shape(Fact, "Fact", "created_at", {}, vector="embedding", vector_index="fact_embedding_idx")
TRACE = Shape(
    Trace,
    "ReasoningTrace",
    "started_at",
    {},
    vector="task_embedding",
    vector_index="task_embedding_idx",
)
STEP = Shape(
    ReasoningStep,
    "ReasoningStep",
    "timestamp",
    vector="embedding",
    vector_index="step_embedding_idx",
    **_below("ReasoningTrace", "HAS_STEP", "trace_id", "id"),
)
TOOL_CALL = Shape(
    ToolCall, "ToolCall", "timestamp", **_below("ReasoningStep", "USES_TOOL", "step_id", "id")
)

_ALL: tuple[Shape[Any], ...] = (
    *(CONVERSATION, MESSAGE, ENTITY, RELATIONSHIP, PREFERENCE, FACT, TRACE, STEP, TOOL_CALL),
)
SHAPES: dict[Kind, Shape[Any]] = {shape.model.kind: shape for shape in _ALL}
EMBEDDED = [shape for shape in _ALL if shape.vector]
LABELS = [*(shape.label for shape in _ALL if shape is not RELATIONSHIP), "Tool"]
