"""Legal ways to settle second writes, stop words and the rest of what version 1.2 leaves open."""

import re
from collections import Counter
from datetime import UTC, datetime
from math import log
from types import MappingProxyType, SimpleNamespace
from typing import Any
from uuid import uuid5

from pydantic import BaseModel

from graphtck.contract import TCKEntity, TCKPreference, TCKReasoningTrace
from graphtck.errors import InvalidInputError
from graphtck.memory.audit.faults.reserved import has_no_word
from graphtck.memory.audit.records import (
    EVERYTHING,
    READS,
    SEARCHES,
    WITH_ENTITIES,
    WITH_RESULTS,
    eligible,
    query_of,
)
from graphtck.memory.audit.variant import Catalogue, Intercepted, copied, records_in

legal = Catalogue("legal")

# updated_at


def _updated_at(description: str, methods: str, time_of: Any) -> None:
    @legal(description, f"get_conversation list_sessions {methods}")
    async def change(call: Intercepted) -> Any:
        reply = await call()
        if not call.method.is_read:
            for write in call.past("add_message"):
                if reply and write.result.id == call["message_id"]:
                    call.state[write["session_id"]] = datetime.now(UTC)
            return reply
        for record in reply if isinstance(reply, list) else [reply]:
            record.updated_at = record.updated_at and await time_of(call, record)
        return reply


async def _latest_change(call: Intercepted, record: Any) -> Any:
    return max(record.updated_at, call.state.get(record.session_id, record.updated_at))


async def _newest_left(call: Intercepted, record: Any) -> Any:
    left = (await call.store.get_conversation(record.session_id, limit=1)).messages
    return left[-1].timestamp if left else record.created_at


_updated_at("a deletion moves updated_at forward", "delete_message", _latest_change)
_updated_at("updated_at is the newest message's time", "", _newest_left)


@legal(
    "a session that deletions have emptied gets a new conversation",
    "get_conversation delete_message",
)
async def _reopened(call: Intercepted) -> Any:
    reply = await call()
    if call.method.is_read:
        reply.id = uuid5(reply.id, str(call.state.get(call["session_id"], 0)))
        return reply
    for write in call.past("add_message"):
        session_id = write["session_id"]
        if reply and write.result.id == call["message_id"]:
            left = (await call.store.get_conversation(session_id, limit=1)).messages
            call.state[session_id] = call.state.get(session_id, 0) + (not left)
    return reply


# Second writes


def _overridden(description: str, field: str, decide: Any) -> None:
    """`decide` gets each write of an entity and its reply, and notes the value that now holds."""

    @legal(description, WITH_ENTITIES)
    async def change(call: Intercepted) -> Any:
        reply = await call()
        if not call.method.is_read:
            decide(call, reply)
        for entity in records_in(reply, TCKEntity):
            setattr(entity, field, call.state.get(entity.id, getattr(entity, field)))
        return reply


def _last_description(call: Intercepted, reply: TCKEntity) -> None:
    if call.method.name == "add_entity":
        call.state[reply.id] = call["description"]


def _first_description(call: Intercepted, reply: TCKEntity) -> None:
    call.state.setdefault(reply.id, reply.description)


def _last_canonical_name(call: Intercepted, reply: TCKEntity) -> None:
    call.state[reply.id] = call.args.get("canonical_name")


_overridden("a repeat without a description erases it", "description", _last_description)
_overridden("a repeated entity keeps its description", "description", _first_description)
_overridden("a merge or a repeat resets the canonical name", "canonical_name", _last_canonical_name)


def _folded(description: str, *, takes_the_new: bool) -> None:
    @legal(description, "add_preference search_preferences")
    async def change(call: Intercepted) -> Any:
        if call.method.is_read:
            hits = await call()
            for hit in records_in(hits, TCKPreference):
                hit.context = call.state[hit.category, hit.preference].context
            return hits
        key = call["category"], call["preference"]
        if key not in call.state:
            call.state[key] = await call()
        elif takes_the_new:
            call.state[key].context = call["context"]
        return copied(call.state[key])


_folded("equal preferences are one, with the new context", takes_the_new=True)
_folded("equal preferences are one, with the old context", takes_the_new=False)


@legal("equal facts are one", "add_fact")
async def _one_fact(call: Intercepted) -> Any:
    earlier = call.past("add_fact", **call.args)
    return copied(earlier[0].result) if earlier else await call()


@legal("a second completion is ignored", "complete_trace")
async def _first_completion(call: Intercepted) -> Any:
    trace: TCKReasoningTrace | None = await call.store.get_trace_with_steps(call["trace_id"])
    return trace if trace and trace.completed_at else await call()


def _same_edge(call: Intercepted) -> list[Intercepted]:
    ends = {name: call[name] for name in ("source_id", "target_id", "relationship_type")}
    return call.past("add_relationship", **ends)


@legal("a repeated relationship is refused", "add_relationship")
async def _no_second_edge(call: Intercepted) -> Any:
    if _same_edge(call):
        raise InvalidInputError("relationship_type", "joins these entities already")
    return await call()


@legal("a repeated relationship joins its properties", "add_relationship")
async def _joined_properties(call: Intercepted) -> Any:
    earlier = [write.result.properties for write in _same_edge(call)[-1:]]
    return await (call(properties=earlier[0] | (call["properties"] or {})) if earlier else call())


@legal(
    "a cleared session's traces and their calls are gone",
    ("clear_session", "get_tool_stats", *READS[TCKReasoningTrace]),
)
async def _forgets_calls(call: Intercepted) -> Any:
    gone = call.state.setdefault("gone", set())
    reply = await call()
    match call.method.name:
        case "clear_session":
            gone |= {write.result.id for write in call.past("start_trace", **call.args)}
        case "get_trace_with_steps":
            return None if call["trace_id"] in gone else reply
        case "get_tool_stats" if gone:
            steps = {w.result.id for w in call.past("add_step") if w["trace_id"] not in gone}
            left = [w.result for w in call.past("record_tool_call") if w["step_id"] in steps]
            rows = (_recounted(row, [c for c in left if c.tool_name == row.name]) for row in reply)
            return [row for row in rows if row.total_calls]
        case "list_traces" | "get_similar_traces":
            return [t for t in await call(limit=EVERYTHING) if t.id not in gone][: call["limit"]]
    return reply


def _recounted(row: Any, calls: list[Any]) -> Any:
    row.total_calls = len(calls)
    row.successful_calls = sum(call.status == "success" for call in calls)
    row.failed_calls = row.total_calls - row.successful_calls
    row.success_rate = row.successful_calls / max(1, len(calls))
    row.avg_duration_ms = sum(call.duration_ms or 0 for call in calls) / max(1, len(calls))
    return row


# Searches


@legal("a query of stop words finds nothing, and a blank one is refused", SEARCHES)
async def _stop_words(call: Intercepted) -> Any:
    if not query_of(call).strip():
        raise InvalidInputError("query", "is blank")
    hits = await call()
    return [] if has_no_word(query_of(call)) else hits


@legal("BM25, divided by the query's score against itself", "search_messages")
async def _bm25(call: Intercepted) -> Any:
    await call()
    messages = await eligible(call)
    *texts, asked = [
        Counter(re.findall(r"\w+", text.casefold()))
        for text in (*(message.content for message in messages), call["query"])
    ]
    usual = sum(text.total() for text in texts) / max(1, len(texts)) or 1
    holders = Counter(word for text in texts for word in text)

    def score(text: Counter[str]) -> float:
        damping = 1.2 * (0.25 + 0.75 * text.total() / usual)
        return sum(
            log(1 + (len(texts) - holders[w] + 0.5) / (holders[w] + 0.5)) * n / (n + damping)
            for w, n in text.items()
            if w in asked
        )

    best = score(asked) or 1
    scored = sorted(zip(map(score, texts), messages, strict=True), key=lambda pair: -pair[0])
    hits = [m for points, m in scored if points and points / best + 1e-9 >= call["threshold"]]
    return copied(hits[: call["limit"]])


# Replies


class _Frozen(SimpleNamespace):
    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    if not isinstance(value, BaseModel):
        return value
    fields = vars(value)
    nested = {
        key: _frozen(fields[key]) for key in ("messages", "steps", "tool_calls") if key in fields
    }
    metadata = fields.get("metadata")
    sealed = {} if metadata is None else {"metadata": MappingProxyType(metadata)}
    return _Frozen(**fields | nested | sealed)


legal.result("replies cannot be changed", WITH_RESULTS, _frozen)
