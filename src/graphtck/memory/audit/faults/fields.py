"""Every parameter ignored, and every field dropped, altered or only echoed."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from graphtck.contract import (
    TCKConversation,
    TCKEntity,
    TCKMessage,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKSessionInfo,
)
from graphtck.contract.methods import CORE
from graphtck.memory.audit.records import DOCUMENTS, OTHERS, READS, TEXTS, Stored, echo, unset
from graphtck.memory.audit.variant import Catalogue, Intercepted

fault = Catalogue("fields")


def _ignored(method: str, name: str, default: Any) -> None:
    fault.argument(f"{method} ignores {name}", method, name, lambda _: default)


def _lost(stored: Stored, method: str) -> None:
    lost = unset(stored.model, stored.field)
    fault.records(
        f"{method} returns no {stored.field}", method, stored.model, **{stored.field: lost}
    )


def _shifted(model: type[BaseModel], name: str, methods: str) -> None:
    def local_time(record: BaseModel) -> datetime | None:
        time: datetime | None = getattr(record, name)
        return time and (time - timedelta(hours=5)).replace(tzinfo=None)

    description = f"{model.__name__} {name} is local time without an offset"
    fault.records(description, methods, model, **{name: local_time})


def _restamped(model: type[BaseModel], name: str, method: str) -> None:
    def now(record: BaseModel) -> datetime | None:
        return datetime.now(UTC) if getattr(record, name) else None

    fault.records(f"{method} gives the time of reading as {name}", method, model, **{name: now})


async def _stores_nothing(call: Intercepted) -> Any:
    return echo(call)


for _method in CORE.values():
    for _parameter in _method.signature.parameters.values():
        if _parameter.default is not _parameter.empty:
            _ignored(_method.name, _parameter.name, _parameter.default)

for _stored in (*TEXTS, *DOCUMENTS, *OTHERS):
    for _name in (_stored.method, *READS[_stored.model]):
        _lost(_stored, _name)

for _model, _reads in READS.items():
    for _name in _reads:
        _kind = _model.__name__
        fault.records(f"{_name} makes up each {_kind} id", _name, _model, id=lambda _: uuid4())

for _name in (
    "add_message",
    "add_entity",
    "add_preference",
    "add_relationship",
    "start_trace",
    "add_step",
    "record_tool_call",
):
    fault.add(f"{_name} answers but stores nothing", _name, _stores_nothing)
    if _name != "add_relationship":
        _model = CORE[_name].returns
        fault.records(
            f"{_name} returns an id that it did not store", _name, _model, id=lambda _: uuid4()
        )

_FIXED_ID = uuid4()
for _name in ("add_entity", "add_preference", "add_fact", "add_relationship"):
    fault.records(
        f"{_name} returns one id for all", _name, CORE[_name].returns, id=lambda _: _FIXED_ID
    )

_TRACES = "start_trace complete_trace get_trace_with_steps list_traces get_similar_traces"
_shifted(TCKMessage, "timestamp", "add_message get_conversation search_messages")
_shifted(TCKConversation, "created_at", "get_conversation")
_shifted(TCKConversation, "updated_at", "get_conversation")
_shifted(TCKSessionInfo, "created_at", "list_sessions")
_shifted(TCKSessionInfo, "updated_at", "list_sessions")
_shifted(
    TCKEntity, "created_at", "add_entity get_entity_by_name search_entities get_related_entities"
)
_shifted(TCKReasoningTrace, "started_at", _TRACES)
_shifted(TCKReasoningTrace, "completed_at", _TRACES)

_restamped(TCKMessage, "timestamp", "search_messages")
for _name in ("search_entities", "get_related_entities"):
    _restamped(TCKEntity, "created_at", _name)
for _name in ("list_traces", "get_similar_traces"):
    _restamped(TCKReasoningTrace, "started_at", _name)
    _restamped(TCKReasoningTrace, "completed_at", _name)
fault.records(
    "the clock is five minutes slow",
    "add_message get_conversation search_messages",
    TCKMessage,
    timestamp=lambda m: m.timestamp - timedelta(minutes=5),
)

for _name in READS[TCKMessage]:
    fault.records(f"{_name} gives every role as user", _name, TCKMessage, role=lambda _: "user")
for _name in READS[TCKEntity]:
    fault.records(f"{_name} gives every type as OBJECT", _name, TCKEntity, type=lambda _: "OBJECT")
for _name in ("start_trace", "complete_trace", *READS[TCKReasoningTrace]):
    fault.records(
        f"{_name} returns no session_id", _name, TCKReasoningTrace, session_id=lambda _: ""
    )
for _name in ("complete_trace", *READS[TCKReasoningTrace]):
    fault.records(
        f"{_name} returns no completed_at", _name, TCKReasoningTrace, completed_at=lambda _: None
    )
for _name in ("add_step", "get_trace_with_steps"):
    fault.records(
        f"{_name} gives a step its own id as trace_id",
        _name,
        TCKReasoningStep,
        trace_id=lambda s: s.id,
    )
    fault.records(f"{_name} numbers every step 1", _name, TCKReasoningStep, step_number=lambda _: 1)

fault.records(
    "get_conversation returns its id as session_id",
    "get_conversation",
    TCKConversation,
    session_id=lambda c: str(c.id),
)
fault.records(
    "complete_trace returns no task", "complete_trace", TCKReasoningTrace, task=lambda _: ""
)
fault.records(
    "get_conversation has a number for a title",
    "get_conversation",
    TCKConversation,
    title=lambda _: 0,
)
