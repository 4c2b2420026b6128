"""Faults of a hosted service: sections 6.1 to 6.5."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from graphtck.contract import (
    TCKAgentStep,
    TCKAgentStepExplanation,
    TCKConversation,
    TCKCypherResult,
    TCKEntity,
    TCKEntityDetail,
    TCKEntityFeedbackResult,
    TCKEntityGraphEdge,
    TCKEntityGraphNode,
    TCKEntityLink,
    TCKEntityMention,
    TCKEntityMergeResult,
    TCKMessage,
    TCKObservation,
    TCKReflection,
    TCKToolCall,
)
from graphtck.memory.audit.on_request import kinds
from graphtck.memory.audit.on_request.kinds import Listed, lenient, written
from graphtck.memory.audit.variant import Catalogue, Intercepted, copied

fault = Catalogue("hosted", on_request=True)
linked = Catalogue("hosted", on_request=True, needs=frozenset({"add_relationship"}))
beside = Catalogue("hosted", on_request=True, needs=frozenset({"delete_message"}))
CATALOGUES = (fault, linked, beside)

_BULK, _METADATA, _CYPHER = "bulk_add_messages", "get_conversation_metadata", "cypher_query"
_TRACE, _HISTORY = "get_trace_by_conversation", "get_entity_history"
_PROVENANCE, _GRAPH = "get_entity_provenance", "get_entity_graph"

# Every field of every reply, and every list

kinds.wrong_fields(fault, "create_conversation", TCKConversation, "user_id workspace_id")
kinds.wrong_fields(fault, "list_conversations", TCKConversation, "user_id")
kinds.wrong_fields(fault, _METADATA, TCKConversation, "user_id metadata")
kinds.wrong_fields(fault, f"{_BULK} get_context", TCKMessage, "role", "content")
kinds.wrong_fields(
    fault,
    "list_entities get_entity update_entity search_entities",
    TCKEntity,
    "name type",
    "description",
)
kinds.wrong_fields(fault, "explain_step", TCKEntity, "name type")
kinds.wrong_fields(fault, _GRAPH, TCKEntityGraphNode, "name type")
kinds.wrong_fields(fault, _HISTORY, TCKEntityMention, "", "content")
kinds.wrong_fields(
    fault,
    f"record_step list_steps explain_step {_TRACE} {_PROVENANCE}",
    TCKAgentStep,
    "",
    "reasoning action_taken result",
)
kinds.wrong_fields(
    fault, f"explain_step {_TRACE}", TCKToolCall, "tool_name arguments result status duration_ms"
)
kinds.wrong_fields(fault, "set_entity_feedback", TCKEntityFeedbackResult, "")
kinds.wrong_fields(fault, "merge_entities", TCKEntityMergeResult, "status")

kinds.spoiled(fault, Listed("list_conversations"), ordered=True, cap=50)
kinds.spoiled(fault, Listed("list_entities"), ordered=True, cap=50)
kinds.spoiled(fault, Listed(_BULK), ordered=True, cap=50)
kinds.spoiled(fault, Listed(_TRACE, "steps"), ordered=True, cap=100)
kinds.spoiled(fault, Listed(_CYPHER, "rows"), ordered=True, cap=1000)
kinds.spoiled(fault, Listed(_CYPHER, "columns"), ordered=True)
for _listed in (
    Listed(_GRAPH, "nodes"),
    Listed(_HISTORY, "mentions"),
    Listed("list_steps"),
    Listed(_TRACE, "tool_calls"),
    Listed("explain_step", "tool_calls"),
    Listed(_PROVENANCE, "steps"),
):
    kinds.spoiled(fault, _listed, cap=100)
kinds.spoiled(fault, Listed("explain_step", "influenced_entities"))
kinds.spoiled(linked, Listed(_GRAPH, "edges"))
kinds.spoiled(linked, Listed("get_entity", "relationships"))

kinds.ignored(fault, "create_conversation", "metadata")
kinds.ignored(fault, "list_conversations", "limit")
kinds.ignored(fault, "list_entities", "type limit")
kinds.ignored(fault, "update_entity", "name description")
kinds.ignored(fault, "record_step", "result")
kinds.ignored(fault, "search_messages", "session_id limit")
kinds.ignored(fault, "search_entities", "limit")
kinds.ignored(fault, _CYPHER, "params")
kinds.cached(
    fault,
    f"list_conversations {_METADATA} get_context list_entities get_entity {_GRAPH} {_HISTORY} "
    f"list_steps explain_step {_TRACE} {_PROVENANCE} {_CYPHER}",
)
kinds.haunted(fault, "delete_conversation", "create_conversation", [Listed("list_conversations")])
kinds.haunted(
    fault,
    "delete_entity",
    "add_entity",
    [Listed("list_entities"), Listed("search_entities"), Listed(_GRAPH, "nodes")],
)


def _leaks(listed: Listed, *writes: str) -> None:
    @fault(f"{listed} are all that the workspace has", listed.method)
    async def change(call: Intercepted) -> Any:
        return listed.set_in(await call(), copied(written(call, *writes)))


for _listed in (Listed("list_steps"), Listed(_TRACE, "steps"), Listed(_PROVENANCE, "steps")):
    _leaks(_listed, "record_step")
for _name in (_TRACE, "explain_step"):
    _leaks(Listed(_name, "tool_calls"), "record_tool_call")
_leaks(Listed("get_context", "recent_messages"), _BULK)
_leaks(Listed("explain_step", "influenced_entities"), "add_entity")


def _stranger(model: Any, **fields: Any) -> Any:
    return model(id=uuid4(), created_at=datetime.now(UTC), **fields)


_NOBODY = {"name": "", "type": ""}
for _name, _make in {
    _METADATA: lambda _: _stranger(TCKConversation, session_id=""),
    "get_entity": lambda _: _stranger(TCKEntityDetail, **_NOBODY),
    "update_entity": lambda _: _stranger(TCKEntity, **_NOBODY),
    "set_entity_feedback": lambda c: TCKEntityFeedbackResult(id=c["entity_id"], updated=True),
    "merge_entities": lambda c: TCKEntityMergeResult(**c.args, status="merged"),
    "explain_step": lambda _: _stranger(
        TCKAgentStepExplanation, conversation_id=uuid4(), reasoning="", action_taken=""
    ),
    _BULK: lambda _: [],
    _CYPHER: lambda _: TCKCypherResult(),
}.items():
    lenient(fault, f"{_name} answers what it should refuse", _name, _make)


async def _nothing(_call: Intercepted) -> None:
    return None


for _name in ("delete_conversation", "delete_entity"):
    fault.add(f"{_name} does nothing", _name, _nothing)

# Conversations


@fault("a user has one conversation", "create_conversation")
async def _one_each(call: Intercepted) -> Any:
    earlier = call.past("create_conversation", user_id=call["user_id"])
    return copied(earlier[0].result) if earlier else await call()


fault.records(
    "each conversation is its own workspace",
    "create_conversation",
    TCKConversation,
    workspace_id=lambda c: str(c.id),
)
fault.records(
    "a conversation is created when it is read",
    _METADATA,
    TCKConversation,
    created_at=lambda _: datetime.now(UTC),
)
fault.argument("the user is stored in lower case", "create_conversation", "user_id", str.lower)
Listed("list_conversations").alter(
    fault, "lack the empty ones", lambda found: [c for c in found if c.message_count]
)


@fault("a list of conversations has ten by default", "list_conversations")
async def _ten(call: Intercepted) -> Any:
    return await call(limit=call["limit"] or 10)


@fault("the filter by user takes a prefix", "list_conversations")
async def _user_prefix(call: Intercepted) -> Any:
    found = await call(user_id=None, limit=None) if call["user_id"] else await call()
    return [c for c in found if c.user_id.startswith(call["user_id"] or "")][: call["limit"]]


@fault("the filter by user applies after the limit", "list_conversations")
async def _user_late(call: Intercepted) -> Any:
    return [c for c in await call(user_id=None) if call["user_id"] in (None, c.user_id)]


@fault("a second deletion of a conversation is refused", "delete_conversation")
async def _deletes_once(call: Intercepted) -> Any:
    await call.store.get_conversation_metadata(call["conversation_id"])
    return await call()


@fault("a deletion takes the user's other conversations", "delete_conversation")
async def _deletes_all(call: Intercepted) -> Any:
    for conversation in written(call, "create_conversation"):
        await call(conversation_id=conversation.id)


def _keeps_messages(listed: Listed) -> None:
    @fault(f"{listed} outlive their conversation", listed.method)
    async def change(call: Intercepted) -> Any:
        reply = await call()
        gone = {deletion["conversation_id"] for deletion in call.past("delete_conversation")}
        left = [m for w in call.past(_BULK) if w["conversation_id"] in gone for m in w.result]
        return listed.set_in(reply, [*listed.of(reply), *copied(left)])


_keeps_messages(Listed("search_messages"))
_keeps_messages(Listed("get_conversation", "messages"))
_keeps_messages(Listed("get_context", "recent_messages"))

# Bulk adds and context


def _bulk(description: str, alter: Any, catalogue: Catalogue = fault) -> None:
    """Each message is stored as `alter` changes it, and the reply shows what was given."""

    @catalogue(description, _BULK)
    async def change(call: Intercepted) -> Any:
        given = call["messages"]
        added = await call(messages=[m.model_copy(update=alter(m)) for m in given])
        for message, sent in zip(added, given, strict=True):
            vars(message).update(role=sent.role, content=sent.content, metadata=sent.metadata or {})
        return added


_bulk("a bulk add stores trimmed content", lambda m: {"content": m.content.strip()})
_bulk("a bulk add stores 4096 characters", lambda m: {"content": m.content[:4096]})
_bulk("a bulk add stores every role as user", lambda _: {"role": "user"})
_bulk("a bulk add stores no metadata", lambda _: {"metadata": None}, beside)
_bulk(
    "a bulk add drops the offset of a message's time",
    lambda m: {"timestamp": m.timestamp and m.timestamp.replace(tzinfo=UTC)},
)
fault.argument("a bulk add stores the first 100", _BULK, "messages", lambda given: given[:100])
fault.argument(
    "a bulk add skips empty content", _BULK, "messages", lambda ms: [m for m in ms if m.content]
)
fault.argument(
    "a bulk add stores equal contents once",
    _BULK,
    "messages",
    lambda given: list({message.content: message for message in given}.values()),
)


@fault("a bulk add is stored backwards", _BULK)
async def _backwards(call: Intercepted) -> Any:
    if any(message.timestamp for message in call["messages"]):
        return await call()
    return (await call(messages=call["messages"][::-1]))[::-1]


def _in_steps(description: str, is_unwelcome: Any) -> None:
    @fault(description, _BULK)
    async def change(call: Intercepted) -> Any:
        added = []
        for place, message in enumerate(call["messages"]):
            if is_unwelcome(place, message):
                raise ValueError(description)
            added += await call(messages=[message])
        return added


_in_steps("a bulk add has no cap", lambda *_: False)
_in_steps("a bulk add stores 100 before it refuses", lambda place, _: place == 100)
_in_steps("a bulk add refuses the hundredth", lambda place, _: place == 99)
_in_steps("a bulk add stores what precedes a bad role", lambda _, m: m.role == "narrator")
fault.records(
    "a hit names the wrong session", "search_messages", TCKMessage, session_id=lambda m: str(m.id)
)
_RECENT = Listed("get_context", "recent_messages")
_RECENT.alter(fault, "are left out", lambda _: [])
_RECENT.alter(fault, "lack the newest", lambda found: found[:-1])
_RECENT.alter(fault, "are sorted by text", lambda found: sorted(found, key=lambda m: m.content))
_RECENT.alter(fault, "lack the system's", lambda found: [m for m in found if m.role != "system"])


@fault("the context has the oldest messages", "get_context")
async def _oldest(call: Intercepted) -> Any:
    whole = await call.store.get_conversation(str(call["conversation_id"]))
    return _RECENT.set_in(await call(), whole.messages[:50])


def _notes(description: str, listed: Listed, model: Any, *, own: bool, every: bool) -> None:
    """A note for each message of the conversation, or of `every` one, labelled as its `own`."""

    @fault(description, listed.method)
    async def change(call: Intercepted) -> Any:
        home = call["conversation_id"]
        notes = [
            model(id=m.id, conversation_id=home if own else uuid4(), content=m.content)
            for write in call.past(_BULK)
            for m in write.result
            if every or write["conversation_id"] == home
        ]
        return listed.set_in(await call(), notes[: call.args.get("limit") if every else None])


for _listed, _model in (
    (Listed("get_observations"), TCKObservation),
    (Listed("get_reflections"), TCKReflection),
    (Listed("get_context", "observations"), TCKObservation),
    (Listed("get_context", "reflections"), TCKReflection),
):
    _notes(f"{_listed} tell of every conversation", _listed, _model, own=True, every=True)
    _notes(f"{_listed} name another conversation", _listed, _model, own=False, every=False)
_notes(
    "get_observations ignores limit",
    Listed("get_observations"),
    TCKObservation,
    own=True,
    every=False,
)

# Entities


@fault("a score of 0 is refused", "set_entity_feedback")
async def _no_zero(call: Intercepted) -> Any:
    return await call(user_score=call["user_score"] or -1)


@fault("feedback is answered and not stored", "set_entity_feedback")
async def _first_feedback(call: Intercepted) -> Any:
    return await call(confirmed=True)


@fault("an entity that is not confirmed is deleted", "set_entity_feedback")
async def _rejects(call: Intercepted) -> Any:
    reply = await call()
    if not call["confirmed"]:
        await call.store.delete_entity(call["entity_id"])
    return reply


fault.records(
    "feedback is never taken",
    "set_entity_feedback",
    TCKEntityFeedbackResult,
    updated=lambda _: False,
)


@fault("an update is answered and not stored", "update_entity")
async def _echoed_update(call: Intercepted) -> Any:
    given = {name: call[name] for name in ("name", "description") if call[name] is not None}
    return (await call.store.get_entity(call["entity_id"])).model_copy(update=given)


@fault("a new name erases the description", "update_entity")
async def _erasing_update(call: Intercepted) -> Any:
    return await call(description=call["description"] or "")


@fault("a search has an entity as it was added", "search_entities")
async def _stale_index(call: Intercepted) -> Any:
    return copied([e for e in written(call, "add_entity") if e.name == call["query"]])


@fault("the filter by type applies after the limit", "list_entities")
async def _type_late(call: Intercepted) -> Any:
    return [entity for entity in await call(type=None) if call["type"] in (None, entity.type)]


@linked("a renamed entity loses its relationships", "get_entity")
async def _unlinked(call: Intercepted) -> Any:
    reply, renamed = await call(), call.past("update_entity", entity_id=call["entity_id"])
    return reply.model_copy(update={"relationships": []}) if renamed else reply


@linked("a deleted entity leaves its edges", _GRAPH)
async def _dangling(call: Intercepted) -> Any:
    graph = await call()
    if call.past("delete_entity"):
        graph.edges = [
            TCKEntityGraphEdge(
                id=r.id, source=r.source_id, target=r.target_id, type=r.relationship_type
            )
            for r in written(call, "add_relationship")
        ]
    return graph


linked.records(
    "edges point backwards",
    _GRAPH,
    TCKEntityGraphEdge,
    source=lambda e: e.target,
    target=lambda e: e.source,
)
linked.records("every edge is RELATED_TO", _GRAPH, TCKEntityGraphEdge, type=lambda _: "RELATED_TO")
linked.records("a link has the wrong name", "get_entity", TCKEntityLink, target_name=lambda _: "")
_LINKS = Listed("get_entity", "relationships")
_LINKS.alter(linked, "are only the outgoing", lambda found: [r for r in found if r.outgoing])
_LINKS.alter(fault, "lack SAME_AS", lambda found: [r for r in found if r.type != "SAME_AS"])


@fault("a merge goes the other way", "merge_entities")
async def _reversed_merge(call: Intercepted) -> Any:
    reply = await call(source_id=call["target_id"], target_id=call["source_id"])
    return reply.model_copy(update=call.args)


@linked("a merge drops the source's relationships", "merge_entities get_entity")
async def _dropping_merge(call: Intercepted) -> Any:
    reply = await call()
    if call.method.is_read and call.past("merge_entities", target_id=call["entity_id"]):
        own = {r.target_id for r in written(call, "add_relationship") if r.source_id == reply.id}
        reply.relationships = [
            r for r in reply.relationships if r.type == "SAME_AS" or r.target_id in own
        ]
    return reply


_MENTIONS = Listed(_HISTORY, "mentions")
_MENTIONS.alter(
    fault,
    "are of one conversation",
    lambda found: [m for m in found if m.conversation_id == found[0].conversation_id],
)
for _field, _wrong in (("conversation_id", "message_id"), ("message_id", "conversation_id")):
    fault.records(
        f"a mention has its {_wrong} as {_field}",
        _HISTORY,
        TCKEntityMention,
        **{_field: lambda m, wrong=_wrong: getattr(m, wrong)},
    )
fault.records(
    "a mention has local time",
    _HISTORY,
    TCKEntityMention,
    timestamp=lambda m: m.timestamp and m.timestamp - timedelta(hours=5),
)


def _mentions(description: str, is_listed: Any) -> None:
    @fault(description, _HISTORY)
    async def change(call: Intercepted) -> Any:
        reply, name = await call(), (await call.store.get_entity(call["entity_id"])).name
        known = {mention.message_id for mention in reply.mentions}
        reply.mentions += [
            TCKEntityMention(conversation_id=write["conversation_id"], content=message.content)
            for write in call.past(_BULK)
            for message in write.result
            if message.id not in known and is_listed(name, message.content)
        ]
        return reply


_mentions("a history has every message", lambda name, content: name not in content)
_mentions("a history outlives a conversation", lambda name, content: name in content)

# Reasoning and Cypher


def _blind_to(field: str) -> None:
    @fault(f"a name in a step's {field} is no influence", _PROVENANCE)
    async def change(call: Intercepted) -> Any:
        reply, name = await call(), (await call.store.get_entity(call["entity_id"])).name
        reply.steps = [s for s in reply.steps if name in repr({**vars(s), field: ""})]
        return reply


for _field in ("reasoning", "action_taken", "result"):
    _blind_to(_field)
fault.records("a call names no step of the trace", _TRACE, TCKToolCall, step_id=lambda c: c.id)
fault.records(
    "a missing result reads as None", "list_steps", TCKAgentStep, result=lambda s: str(s.result)
)


@fault("an equal step is stored once", "record_step")
async def _one_step(call: Intercepted) -> Any:
    earlier = call.past("record_step", **call.args)
    return copied(earlier[0].result) if earlier else await call()


def _guarded(description: str, pattern: str, flags: int = 0) -> None:
    """Whether a query writes is decided by its text."""

    @fault(description, _CYPHER)
    async def change(call: Intercepted) -> Any:
        if re.search(pattern, call["cypher"], flags):
            raise ValueError("Writes are not allowed.")
        with suppress(ValueError):
            return await call()
        if re.search(r"(?i)\b(create|merge|set|remove|delete)\b", call["cypher"]):
            return TCKCypherResult()
        return await call()


_WORDS = "CREATE|MERGE|SET|REMOVE|DELETE"
_guarded("only a query that starts with a write is refused", f"^({_WORDS})")
_guarded("a write in lower case is accepted", rf"\b({_WORDS})\b(?!.* it')")
_guarded("a write is found by the spaces around it", rf"(^| )({_WORDS}) (?!.*it')", re.IGNORECASE)
_guarded("REMOVE is accepted", r"\b(CREATE|MERGE|SET|DELETE)\b(?!.* it')", re.IGNORECASE)
_guarded("the word for a write is refused in a text", _WORDS, re.IGNORECASE)
fault.argument(
    "parameters are renamed to camelCase",
    _CYPHER,
    "params",
    lambda params: {re.sub("_(.)", lambda m: m[1].upper(), k): v for k, v in params.items()},
)
fault.argument(
    "parameters are passed as text", _CYPHER, "params", lambda p: {k: str(v) for k, v in p.items()}
)
fault.argument(
    "a query sees no message", _CYPHER, "cypher", lambda text: text.replace(":Message", ":Unseen")
)
