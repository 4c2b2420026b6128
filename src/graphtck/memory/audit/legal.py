"""The legal variations. Each makes a choice that the specification leaves open."""

import asyncio
import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal
from math import sqrt
from typing import Any
from uuid import UUID, uuid5

from pydantic import BaseModel

from graphtck.contract import (
    TCKConversation,
    TCKEntity,
    TCKMessage,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKSessionInfo,
    TCKToolStats,
)
from graphtck.contract.methods import CORE
from graphtck.memory.audit import independent, legal_races, legal_repeats
from graphtck.memory.audit.records import (
    DOCUMENTS,
    EVERYTHING,
    LISTINGS,
    READS,
    SEARCHED_FIELDS,
    SEARCHES,
    WITH_ENTITIES,
    WITH_RESULTS,
    WRITES,
    eligible,
    query_of,
)
from graphtck.memory.audit.variant import Catalogue, Intercepted, copied, records_in
from graphtck.memory.limits import MOST_RECORDS, is_oversized

legal = Catalogue("legal")

_MERGE = "merge_duplicate_entities"
_LOOKUP = "get_entity_by_name"
_TRACE = "get_trace_with_steps"

# Encoding


def _encoded(description: str, time: Callable[[datetime], str], *, sparse: bool = False) -> None:
    def encode(value: Any) -> Any:
        if isinstance(value, list):
            return [encode(item) for item in value]
        if isinstance(value, BaseModel):
            fields = {name: encode(item) for name, item in vars(value).items()}
            if not sparse:
                return fields | {"embedding": [0.5, 1], "score": 1}
            return {k: v for k, v in fields.items() if v is not None and v not in ([], {})}
        if isinstance(value, UUID):
            return str(value).upper() if sparse else str(value)
        return time(value) if isinstance(value, datetime) else value

    legal.result(description, WITH_RESULTS, encode)


_INDIA = timezone(timedelta(hours=5, minutes=30))
_encoded(
    "another offset, embeddings and unknown fields", lambda t: t.astimezone(_INDIA).isoformat()
)
_encoded(
    "whole seconds without an offset, upper-case ids and no empty fields",
    lambda t: t.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S"),
    sparse=True,
)
_encoded("times to the minute", lambda t: t.isoformat(timespec="minutes"))
_encoded("a clock that is half a minute ahead", lambda t: (t + timedelta(seconds=30)).isoformat())
legal.records(
    "sessions are listed with times to the minute",
    "list_sessions",
    TCKSessionInfo,
    created_at=lambda s: s.created_at.replace(second=0, microsecond=0),
    updated_at=lambda _: None,
)
legal.records(
    "a conversation has a title and no updated_at",
    "get_conversation",
    TCKConversation,
    title=lambda _: "A talk",
    updated_at=lambda _: None,
)
legal.records(
    "canonical_name starts as null",
    WITH_ENTITIES,
    TCKEntity,
    canonical_name=lambda e: None if e.canonical_name == e.name else e.canonical_name,
)

# Scoring


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _cosine(a: set[str], b: set[str]) -> float:
    return len(a & b) / sqrt(len(a) * len(b)) if a and b else 0.0


def _trigrams(text: str) -> set[str]:
    return {f" {word} "[n : n + 3] for word in _words(text) for n in range(len(word))}


def _text(record: Any) -> str:
    return str(
        next(vars(record)[name] for name in SEARCHED_FIELDS.values() if name in vars(record))
    )


def _scored(
    description: str,
    score: Callable[[str, str], float],
    *,
    newest_first: bool,
    zero_is_hit: bool,
    own_threshold: float = 0,
    methods: Iterable[str] = SEARCHES,
) -> None:
    async def search(call: Intercepted) -> Any:
        query, records = query_of(call), await eligible(call)
        scored = [(1.0 if _text(r) == query else score(query, _text(r)), r) for r in records]
        ranked = sorted(scored[::-1] if newest_first else scored, key=lambda pair: -pair[0])
        floor = call.args.get("threshold", own_threshold)
        hits = [r for points, r in ranked if points >= floor and (points or zero_is_hit)]
        return copied(hits[: call["limit"]])

    legal.add(description, methods, search)


_scored(
    "unrelated text scores 0.5, as with an embedding",
    lambda q, t: (1 + 0.97 * _cosine(_trigrams(q), _trigrams(t))) / 2,
    newest_first=True,
    zero_is_hit=True,
)
_scored(
    "only whole words match, on a low scale",
    lambda q, t: 0.3 * _cosine(_words(q), _words(t)),
    newest_first=False,
    zero_is_hit=False,
)
_scored(
    "any shared word scores high",
    lambda q, t: 0.9 + 0.05 * c if (c := _cosine(_words(q), _words(t))) else 0.0,
    newest_first=True,
    zero_is_hit=True,
)
_scored(
    "searches without a threshold leave out faint matches",
    lambda q, t: (1 + _cosine(_words(q), _words(t))) / 2,
    newest_first=False,
    zero_is_hit=True,
    own_threshold=0.65,
)
_scored(
    "a similar trace has nearly the whole task",
    lambda q, t: _cosine(_words(q), _words(t)),
    newest_first=False,
    zero_is_hit=False,
    own_threshold=0.9,
    methods=["get_similar_traces"],
)

# Values and input


def _numbers(description: str, kind: type, rewrite: Callable[[Any], Any]) -> None:
    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        if isinstance(value, list):
            return [walk(item) for item in value]
        return rewrite(value) if type(value) is kind else value

    def alter(result: Any) -> Any:
        for stored in DOCUMENTS:
            for record in records_in(result, stored.model):
                setattr(record, stored.field, walk(getattr(record, stored.field)))
        return result

    legal.result(description, WITH_RESULTS, alter)


_numbers("1.0 comes back as 1", float, lambda x: int(x) if x.is_integer() else x)
_numbers("1 comes back as 1.0", int, lambda n: float(n) if abs(n) < 2**53 else n)
_numbers(
    "numbers come back in digits, as from a decimal column",
    float,
    lambda x: int(Decimal(repr(x))) if abs(x) >= 1e16 else x,
)


_FIVE_TYPES = ("PERSON", "ORGANIZATION", "LOCATION", "EVENT", "OBJECT")
legal.refusal("NUL is refused", WRITES, lambda c: "\\x00" in repr(c.args))
legal.refusal(
    "input of over 20000 characters is refused", WRITES, lambda c: len(repr(c.args)) > 20_000
)
legal.refusal(
    "other roles are refused",
    "add_message",
    lambda c: c["role"] not in ("user", "assistant", "system"),
)
legal.refusal(
    "other entity types are refused", "add_entity", lambda c: c["entity_type"] not in _FIVE_TYPES
)
legal.refusal(
    "a limit over 100 is refused",
    (*LISTINGS, "get_conversation"),
    lambda c: (c["limit"] or 0) > 100,
)
legal.refusal("a depth over 3 is refused", "get_related_entities", lambda c: c["depth"] > 3)
legal.refusal(
    "a completed trace takes no step and no second completion",
    "add_step complete_trace",
    lambda c: bool(c.past("complete_trace", trace_id=c["trace_id"])),
)
legal.refusal(
    "a completed trace takes no tool call",
    "record_tool_call",
    lambda c: any(
        step.result.id == c["step_id"] and c.past("complete_trace", trace_id=step["trace_id"])
        for step in c.past("add_step")
    ),
)
legal.refusal(
    "a step without fields is refused",
    "add_step",
    lambda c: c["thought"] is c["action"] is c["observation"] is None,
)
legal.refusal(
    "entities of different types are not merged",
    _MERGE,
    lambda c: (
        len(
            {
                w["entity_type"]
                for w in c.past("add_entity")
                if w.result.id in (c["source_id"], c["target_id"])
            }
        )
        > 1
    ),
)
legal.refusal(
    "every limit of section 5.7 at once",
    [name for name, method in CORE.items() if not method.is_lifecycle],
    lambda c: is_oversized(c.args) or len(c.past(c.method.name)) >= MOST_RECORDS,
)
legal.argument(
    "a limit under 1 is taken as 1", (*LISTINGS, "get_conversation"), "limit", lambda n: max(n, 1)
)
legal.argument(
    "a threshold out of range is clamped",
    "search_messages",
    "threshold",
    lambda t: min(max(t, 0), 1),
)

# Entities


@legal("the same name and type twice makes two entities", WITH_ENTITIES)
async def _twins(call: Intercepted) -> Any:
    if call.method.name == "add_entity":
        call.state["count"] = call.state.get("count", 0) + 1
        found = await call(entity_type=f"{call['entity_type']}_{call.state['count']}")
    else:
        found = await call()
    for entity in records_in(found, TCKEntity):
        entity.type = entity.type.rpartition("_")[0]
    return found


@legal("a merged entity is found only by its own name", _LOOKUP)
async def _no_aliases(call: Intercepted) -> Any:
    entity = await call()
    return entity if entity and entity.name == call["name"] else None


@legal("a merge target takes the description that it lacked", WITH_ENTITIES)
async def _inherits(call: Intercepted) -> Any:
    found = await call()
    if call.method.name == _MERGE:
        sources = [w.result for w in call.past("add_entity") if w.result.id == call["source_id"]]
        call.state.setdefault(found.id, sources[-1].description)
    for entity in records_in(found, TCKEntity):
        if entity.description is None:
            entity.description = call.state.get(entity.id)
    return found


# Order


@legal("sessions and traces come in the opposite order", "list_sessions list_traces")
async def _opposite_order(call: Intercepted) -> Any:
    await call()
    return (await call(limit=EVERYTHING))[::-1][: call["limit"]]


legal.result(
    "neighbours and statistics come in the opposite order",
    "get_related_entities get_tool_stats",
    lambda found: found[::-1],
)
legal.records(
    "a step's tool calls come newest first",
    _TRACE,
    TCKReasoningStep,
    tool_calls=lambda s: s.tool_calls[::-1],
)


@legal("a limit keeps the oldest messages", "get_conversation", "SPEC-2.2.16")
async def _oldest(call: Intercepted) -> Any:
    conversation = await call()
    conversation.messages = (await call(limit=None)).messages[: call["limit"]]
    return conversation


@legal("overlapping calls finish out of order", WRITES)
async def _overtaking(call: Intercepted) -> Any:
    call.state["count"] = call.state.get("count", 0) + 1
    for _ in range(-call.state["count"] % 5):
        await asyncio.sleep(0)
    return await call()


# Clearing a session


@legal("clear_session removes its traces", ("clear_session", *READS[TCKReasoningTrace]))
async def _removes_traces(call: Intercepted) -> Any:
    gone = call.state.setdefault("gone", set())
    if call.method.name == "clear_session":
        gone |= {write.result.id for write in call.past("start_trace", **call.args)}
        return await call()
    found = await call()
    if call.method.name == _TRACE:
        return None if call["trace_id"] in gone else found
    return [trace for trace in await call(limit=EVERYTHING) if trace.id not in gone][
        : call["limit"]
    ]


@legal("a cleared session gets a new conversation", "get_conversation")
async def _new_conversation(call: Intercepted) -> Any:
    conversation = await call()
    if clears := call.past("clear_session", session_id=call["session_id"]):
        conversation.id = uuid5(conversation.id, str(len(clears)))
    return conversation


@legal("a session without messages is not listed", "list_sessions")
async def _hides_empty(call: Intercepted) -> Any:
    await call()
    return [s for s in await call(limit=EVERYTHING) if s.message_count][: call["limit"]]


@legal("a cleared session is listed with no messages", "list_sessions")
async def _lists_empty(call: Intercepted) -> Any:
    listed = {session.session_id: session for session in await call()}
    for write in call.past("add_message"):
        first: TCKMessage = write.result
        if write["session_id"] not in listed and len(listed) < call["limit"]:
            listed[write["session_id"]] = TCKSessionInfo(
                session_id=write["session_id"], created_at=first.timestamp
            )
    return list(listed.values())


# Traces and numbers

_TRACE_LISTS = "complete_trace list_traces get_similar_traces"
legal.records(
    "lists of traces leave out steps", _TRACE_LISTS, TCKReasoningTrace, steps=lambda _: []
)
legal.records(
    "steps are numbered 0, 10, 20",
    f"add_step {_TRACE} {_TRACE_LISTS}",
    TCKReasoningStep,
    step_number=lambda s: 10 * (s.step_number - 1),
)
legal.records(
    "all but success counts as failed, and rates have two decimals",
    "get_tool_stats",
    TCKToolStats,
    failed_calls=lambda s: s.total_calls - s.successful_calls,
    success_rate=lambda s: round(s.success_rate, 2),
)


@legal("lists of traces include steps", "list_traces get_similar_traces")
async def _with_steps(call: Intercepted) -> Any:
    return [await call.store.get_trace_with_steps(trace.id) for trace in await call()]


@legal("a missing duration counts as 0", "get_tool_stats")
async def _zero_durations(call: Intercepted) -> Any:
    found = await call()
    for stats in found:
        calls = call.past("record_tool_call", tool_name=stats.name)
        stats.avg_duration_ms = sum(c["duration_ms"] or 0 for c in calls) / len(calls)
    return found


@legal("a missing duration makes the average null", "get_tool_stats")
async def _null_average(call: Intercepted) -> Any:
    found = await call()
    for stats in found:
        if call.past("record_tool_call", tool_name=stats.name, duration_ms=None):
            stats.avg_duration_ms = None
    return found


VARIATIONS = [
    *legal_races.legal.variants,
    *legal_repeats.legal.variants,
    *independent.LEGAL,
    *legal.variants,
]
