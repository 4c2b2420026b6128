"""Which calls store and show which records: what variants need to know about the contract."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from graphtck.contract import (
    TCKEntity,
    TCKFact,
    TCKMessage,
    TCKPreference,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKRelationship,
    TCKToolCall,
)
from graphtck.contract.methods import CORE
from graphtck.contract.traits import Reply
from graphtck.memory.audit.variant import Intercepted

EVERYTHING = 100_000
"""A limit that no scenario reaches."""

WRITES = frozenset(n for n, method in CORE.items() if method.is_write and not method.is_lifecycle)
WITH_RESULTS = [
    name for name, method in CORE.items() if method.reply in (Reply.RESULT, Reply.DELETED)
]
SEARCHES = {
    "search_messages": "add_message",
    "search_entities": "add_entity",
    "search_preferences": "add_preference",
    "get_similar_traces": "start_trace",
}
SEARCHED_FIELDS = {
    "search_messages": "content",
    "search_entities": "name",
    "search_preferences": "preference",
    "get_similar_traces": "task",
}
BY_SESSION = "add_message get_conversation search_messages clear_session start_trace list_traces"
LISTINGS = (*SEARCHES, "list_sessions", "list_traces")

READS: dict[type[BaseModel], tuple[str, ...]] = {
    TCKMessage: ("get_conversation", "search_messages"),
    TCKEntity: ("get_entity_by_name", "search_entities", "get_related_entities"),
    TCKPreference: ("search_preferences",),
    TCKFact: (),
    TCKRelationship: (),
    TCKReasoningTrace: ("get_trace_with_steps", "list_traces", "get_similar_traces"),
    TCKReasoningStep: ("get_trace_with_steps",),
    TCKToolCall: ("get_trace_with_steps",),
}
WITH_ENTITIES = ("add_entity", "merge_duplicate_entities", *READS[TCKEntity])

_FIELD_NAMES = {"entity_type": "type", "obj": "object"}


@dataclass(frozen=True)
class Stored:
    """A parameter of a write, which comes back as a field of its record."""

    method: str
    parameter: str

    @property
    def model(self) -> type[BaseModel]:
        model: type[BaseModel] = CORE[self.method].returns
        return model

    @property
    def field(self) -> str:
        return _FIELD_NAMES.get(self.parameter, self.parameter)

    def __str__(self) -> str:
        return f"{self.method} {self.parameter}"


def _stored(**parameters: str) -> list[Stored]:
    return [Stored(method, name) for method, names in parameters.items() for name in names.split()]


TEXTS = _stored(
    add_message="content",
    add_entity="name description",
    add_preference="category preference context",
    add_fact="subject predicate obj",
    start_trace="task",
    add_step="thought action observation",
    record_tool_call="tool_name error",
    complete_trace="outcome",
    merge_duplicate_entities="canonical_name",
)
DOCUMENTS = _stored(
    add_message="metadata", record_tool_call="arguments result", add_relationship="properties"
)
OTHERS = _stored(record_tool_call="status duration_ms", complete_trace="success")


def echo(call: Intercepted) -> Any:
    """The record that a write would return, made from its arguments with nothing stored."""
    now = datetime.now(UTC)
    given = {_FIELD_NAMES.get(k, k): v for k, v in call.args.items() if v is not None}
    made = {"id": uuid4(), "timestamp": now, "created_at": now, "started_at": now, "step_number": 1}
    return call.method.returns.model_construct(**made, **given)


def unset(model: type[BaseModel], name: str) -> Callable[[Any], Any]:
    """For `Catalogue.records`: what a field holds once it is lost."""
    field = model.model_fields[name]
    return lambda _: "" if field.is_required() else field.get_default(call_default_factory=True)


def query_of(call: Intercepted) -> str:
    return str(next(iter(call.args.values())))


async def eligible(call: Intercepted) -> list[Any]:
    """Every record that the call's filter lets through, oldest first, whether it matches or not."""
    records = [write.result for write in call.past(SEARCHES[call.method.name])]
    match call.method.name:
        case "search_messages":
            ids = {write["session_id"] for write in call.past("add_message")}
            ids &= ids if call["session_id"] is None else {call["session_id"]}
            kept = {m.id for id_ in ids for m in (await call.store.get_conversation(id_)).messages}
            return [message for message in records if message.id in kept]
        case "search_preferences":
            return [p for p in records if call["category"] in (None, p.category)]
        case "get_similar_traces":
            traces = (await call.store.list_traces(limit=EVERYTHING))[::-1]
            return [trace for trace in traces if trace.success or not call["success_only"]]
    entities = {}
    for write in call.earlier:
        if write.method.returns is TCKEntity:
            entities[write.result.id] = write.result
            entities.pop(write.args.get("source_id"), None)
    return list(entities.values())
