"""Legal variations of Volume 6, among them what the vendor's hosted service is known to do."""

import base64
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any
from uuid import UUID, uuid5

from pydantic import BaseModel

from graphtck.contract import (
    TCKAgentStep,
    TCKConversation,
    TCKEntityDetail,
    TCKEntityLink,
    TCKEntityMention,
    TCKMessage,
    TCKObservation,
    TCKReflection,
    TCKToolCall,
)
from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Effect
from graphtck.memory.audit.on_request.kinds import Listed, written
from graphtck.memory.audit.variant import Catalogue, Intercepted, copied, records_in
from graphtck.memory.limits import MOST_RECORDS, is_oversized

legal = Catalogue("legal-hosted", on_request=True)

_CALLS = [name for name, method in METHODS.items() if not method.is_lifecycle]
_LISTINGS = "list_messages list_entities list_preferences list_facts"
_BULK, _HISTORY, _PROVENANCE = "bulk_add_messages", "get_entity_history", "get_entity_provenance"
_ROLES = ("user", "assistant", "system")


def _is_hosted(call: Intercepted) -> bool:
    """Sections 6.7 and 6.8 allow no lag, and their scenarios create no such record."""
    kinds = {write["entity_type"] for write in call.past("add_entity")}
    return bool(call.past("create_conversation")) or "person" in kinds


def _sparse(value: Any) -> Any:
    if isinstance(value, list):
        return [_sparse(item) for item in value]
    if isinstance(value, BaseModel):
        return {name: _sparse(item) for name, item in vars(value).items() if item is not None}
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat(timespec="milliseconds").removesuffix("+00:00")
    return str(value).upper() if isinstance(value, UUID) else value


legal.result("upper-case ids, milliseconds and no null fields", _CALLS, _sparse)

_OPTIONAL: dict[type[BaseModel], str] = {
    TCKMessage: "session_id",
    TCKAgentStep: "created_at",
    TCKToolCall: "step_id created_at",
    TCKEntityMention: "message_id timestamp",
    TCKEntityLink: "id target_name target_type outgoing properties",
    TCKEntityDetail: "aliases confidence confirmed",
    TCKConversation: "message_count first_message_snippet cursor updated_at",
}


def _barest(reply: Any) -> Any:
    for model, names in _OPTIONAL.items():
        for record in records_in(reply, model):
            vars(record).update(dict.fromkeys(names.split()))
    return reply


legal.result("every optional field is left out", _CALLS, _barest)
Listed("get_context", "recent_messages").alter(
    legal, "are the last five, newest first", lambda found: found[:-6:-1]
)
for _listed in (Listed(_HISTORY, "mentions"), Listed(_PROVENANCE, "steps"), Listed("list_steps")):
    _listed.alter(legal, "come newest first", lambda found: found[::-1])


@legal(
    "searches, links and queries lag by two reads",
    f"search_messages search_entities {_HISTORY} {_PROVENANCE} explain_step cypher_query",
)
async def _lagging(call: Intercepted) -> Any:
    reply, key = await call(), (call.method.name, repr(call.args))
    field = {_HISTORY: "mentions", _PROVENANCE: "steps", "explain_step": "influenced_entities"}
    listed = Listed(call.method.name, field.get(call.method.name, ""))
    if call.method.name == "cypher_query":
        listed = Listed(call.method.name, "rows") if "MATCH" in call["cypher"] else listed
    if not _is_hosted(call) or not (listed.field or isinstance(reply, list)):
        return reply
    # Once a read has caught up, so has every other of its method.
    age = call.method.name, len(call.earlier)
    call.state[age] = call.state.get(age, 0) + 1
    if call.state[age] > 2:
        call.state[key] = copied(listed.of(reply))
    return listed.set_in(reply, copied(call.state.get(key, [])))


@legal("a recorded call is answered with its id", "record_tool_call")
async def _terse(call: Intercepted) -> Any:
    reply = await call()
    # Under a trace's step, Volume 4 asks for the whole call.
    return reply if call.past("add_step") else reply.model_copy(update={"arguments": {}})


@legal("entities are extracted from messages", _BULK)
async def _extracting(call: Intercepted) -> Any:
    added = await call()
    found = await call.store.add_entity(f"Topic {len(call.earlier)}", "concept")
    other = await call.store.add_entity("Yesterday", "concept")
    await call.store.add_relationship(found.id, other.id, "RELATED_TO")
    return added


@legal("a history has the messages that follow a mention", _HISTORY)
async def _following(call: Intercepted) -> Any:
    reply = await call()
    known, mentions = {mention.message_id for mention in reply.mentions}, []
    for home in dict.fromkeys(mention.conversation_id for mention in reply.mentions):
        messages = (await call.store.get_conversation(str(home))).messages
        first = min(place for place, message in enumerate(messages) if message.id in known)
        mentions += [
            TCKEntityMention(conversation_id=home, content=m.content) for m in messages[first:]
        ]
    return reply.model_copy(update={"mentions": mentions})


@legal("every step of a conversation that names an entity influenced it", _PROVENANCE)
async def _whole_conversations(call: Intercepted) -> Any:
    reply = await call()
    homes = {step.conversation_id for step in reply.steps}
    reply.steps = copied([s for s in written(call, "record_step") if s.conversation_id in homes])
    return reply


@legal("there are observations and reflections", "get_observations get_reflections get_context")
async def _observing(call: Intercepted) -> Any:
    reply, home = await call(), call["conversation_id"]
    messages = (await call.store.get_conversation(str(home), limit=3)).messages

    def notes(model: Any) -> list[Any]:
        made = ((uuid5(m.id, model.__name__), f"Said: {m.content}") for m in messages)
        return [model(id=id_, conversation_id=home, content=text) for id_, text in made]

    if call.method.name == "get_context":
        both = {"observations": notes(TCKObservation), "reflections": notes(TCKReflection)}
        return reply.model_copy(update=both)
    return notes(TCKObservation)[: call["limit"]] if "limit" in call.args else notes(TCKReflection)


@legal("the second entity is folded into a near match", "add_entity")
async def _folding(call: Intercepted) -> Any:
    earlier = call.past("add_entity")
    return copied(earlier[0].result) if len(earlier) == 1 and _is_hosted(call) else await call()


@legal("conversations are listed by their latest write, for every user", "list_conversations")
async def _by_update(call: Intercepted) -> Any:
    found = await call(user_id=None, limit=MOST_RECORDS)
    return sorted(found, key=lambda c: c.updated_at or c.created_at)[::-1][: call["limit"] or 50]


@legal("a bulk message's own time is ignored", _BULK)
async def _own_clock(call: Intercepted) -> Any:
    return await call(messages=[m.model_copy(update={"timestamp": None}) for m in call["messages"]])


@legal("the source of a merge is hidden", "get_entity")
async def _hidden_source(call: Intercepted) -> Any:
    if call.past("merge_entities", source_id=call["entity_id"]):
        raise ValueError("No such entity.")
    return await call()


@legal("the source of a merge stays in the list and in the graph", "list_entities get_entity_graph")
async def _listed_source(call: Intercepted) -> Any:
    listed = Listed(call.method.name, "" if "limit" in call.args else "nodes")
    reply, sources = await call(), {write["source_id"] for write in call.past("merge_entities")}
    kept = [entity for entity in written(call, "add_entity") if entity.id in sources]
    return listed.set_in(reply, [*listed.of(reply), *copied(kept)])


@legal("a cursor is in another code, and a made-up one finds nothing", _LISTINGS)
async def _recoded(call: Intercepted) -> Any:
    cursor = call["cursor"]
    if cursor and not cursor.startswith("at:"):
        return []
    page = await call(
        cursor=cursor and base64.b16decode(cursor[3:]).decode(), limit=call["limit"] or 50
    )
    for record in page:
        record.cursor = f"at:{base64.b16encode(record.cursor.encode()).decode()}"
    return page


@legal("an equal preference or fact that is still there is the same", "add_preference add_fact")
async def _one_record(call: Intercepted) -> Any:
    gone = {
        id_ for w in call.earlier if w.method.effect is Effect.DESTROYS for id_ in w.args.values()
    }
    same = [w.result for w in call.past(call.method.name, **call.args) if w.result.id not in gone]
    return copied(same[0]) if same else await call()


def _is_known(call: Intercepted, write: str, deletion: str) -> bool:
    (id_, *_) = call.args.values()
    made = {str(record.id) for record in written(call, write)}
    return str(id_) in made - {str(v) for w in call.past(deletion) for v in w.args.values()}


_REFUSALS: dict[str, Callable[[Intercepted], bool]] = {
    "create_conversation": lambda c: any(
        type(v) is not str for v in (c["metadata"] or {}).values()
    ),
    "list_conversations": lambda c: c["user_id"] is not None,
    _BULK: lambda c: any(
        m.role not in _ROLES or "\0" in m.content or m.timestamp for m in c["messages"]
    ),
    "get_context": lambda c: not _is_known(c, "create_conversation", "delete_conversation"),
    "delete_entity": lambda c: not _is_known(c, "add_entity", "delete_entity"),
    "get_related_entities": lambda c: not _is_known(c, "add_entity", "delete_entity"),
    "cypher_query": lambda c: "range(" in c["cypher"],
}


@legal("all that may be refused is refused, and every limit of section 5.7 holds", _CALLS)
async def _strict(call: Intercepted) -> Any:
    is_unwelcome = _REFUSALS.get(call.method.name, lambda _: False)
    if (
        is_unwelcome(call)
        or is_oversized(call.args)
        or len(call.past(call.method.name)) >= MOST_RECORDS
    ):
        raise ValueError("This service does not take that.")
    return await call()


legal.result(
    "an empty result has no columns",
    "cypher_query",
    lambda result: result if result.rows else result.model_copy(update={"columns": []}),
)
