"""Faults of listing, paging and deleting: sections 6.7 and 6.8."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from graphtck.contract import TCKEntity, TCKFact, TCKMessage, TCKPreference, TCKToolStats
from graphtck.memory.audit.on_request import kinds
from graphtck.memory.audit.on_request.kinds import Listed, deleted, written
from graphtck.memory.audit.variant import SURVIVES_CLEAR, Catalogue, Intercepted, copied


def _needing(methods: str = "") -> Catalogue:
    CATALOGUES.append(Catalogue("erasure", on_request=True, needs=frozenset(methods.split())))
    return CATALOGUES[-1]


CATALOGUES: list[Catalogue] = []
fault = _needing()


class Kind(NamedTuple):
    write: str
    listing: str
    deletion: str
    text: str
    filters: str = ""


_MESSAGES = Kind("add_message", "list_messages", "delete_message", "content")
_PAGED = (
    _MESSAGES,
    Kind("add_entity", "list_entities", "delete_entity", "name", "type"),
    Kind("add_preference", "list_preferences", "delete_preference", "preference", "category"),
    Kind("add_fact", "list_facts", "delete_fact", "object", "subject predicate"),
)
_TRACES = Kind("start_trace", "list_traces", "delete_trace", "task")
_ALL = 1_000

kinds.wrong_fields(fault, "list_messages", TCKMessage, "role metadata cursor", "content")
kinds.wrong_fields(fault, "list_entities", TCKEntity, "name type cursor", "description")
kinds.wrong_fields(
    fault, "list_preferences", TCKPreference, "category cursor", "preference context"
)
kinds.wrong_fields(fault, "list_facts", TCKFact, "subject predicate cursor", "object")
kinds.ignored(fault, "list_messages", "newest_first")


def _place(records: list[Any], cursor: str | None) -> int | None:
    """Of the record that follows the cursor's own."""
    cursors = [record.cursor for record in records]
    return cursors.index(cursor) + 1 if cursor in cursors else None


def _paging(kind: Kind, how: str, page: Callable[[Intercepted, list[Any]], list[Any]]) -> None:
    """`page` gets a call that has a cursor, and the whole list."""

    @fault(f"{kind.listing} {how}", kind.listing)
    async def change(call: Intercepted) -> Any:
        whole = await call(cursor=None, limit=_ALL)
        call.state.update(
            {r.cursor: n + 1 for n, r in enumerate(whole) if r.cursor not in call.state}
        )
        if not call["cursor"] or (call["cursor"] not in call.state):
            return await call()
        return page(call, whole)[: call["limit"]]


def _from(start: Callable[[int | None], int]) -> Callable[[Intercepted, list[Any]], list[Any]]:
    return lambda call, whole: whole[start(_place(whole, call["cursor"])) :]


def _faults_of_paging(kind: Kind) -> None:
    name = kind.listing
    kinds.spoiled(fault, Listed(name), ordered=True, cap=50)
    kinds.ignored(fault, name, f"{kind.filters} limit cursor")
    kinds.cached(fault, name)
    _paging(kind, "repeats the cursor's record", _from(lambda place: (place or 1) - 1))
    _paging(kind, "skips the record after a cursor", _from(lambda place: (place or 0) + 1))
    _paging(kind, "starts again at a deleted record's cursor", _from(lambda place: place or 0))
    _paging(kind, "ends at a deleted record's cursor", _from(lambda place: place or _ALL))
    _paging(kind, "pages by offset", lambda call, whole: whole[call.state[call["cursor"]] :])

    @fault(f"{name} has ten records by default", name)
    async def ten(call: Intercepted) -> Any:
        return await call(limit=call["limit"] or 10)

    @fault(f"{name} starts again at text that is no cursor", name)
    async def restarts(call: Intercepted) -> Any:
        with suppress(ValueError):
            return await call()
        return await call(cursor=None)

    @fault(f"{name} reaches only 1000 records", name)
    async def capped(call: Intercepted) -> Any:
        page = await call()
        call.state["given"] = len(page) + (call.state["given"] if call["cursor"] else 0)
        return page if call.state["given"] <= _ALL else []

    @fault(f"the deleted take places in {name}", name)
    async def tombstones(call: Intercepted) -> Any:
        page, gone = await call(), len(call.past(kind.deletion))
        return page[: max(0, call["limit"] - gone)] if call["limit"] else page

    @fault(f"{name} outlives clear_all_data", (name, "clear_all_data"))
    async def survives(call: Intercepted) -> Any:
        if call.method.name == name:
            return [*await call(), *call.state.get("left", [])]
        call.state[SURVIVES_CLEAR] = {"left": copied(written(call, kind.write))}
        return await call()

    for option in kind.filters.split():
        _faults_of_a_filter(name, option)


def _faults_of_a_filter(name: str, option: str) -> None:
    def matching(how: str, matches: Callable[[str, str], bool], **changes: Any) -> None:
        @fault(f"{name} {how}", name)
        async def change(call: Intercepted) -> Any:
            if call[option] is None:
                return await call()
            found = await call(**{option: None}, **changes)
            return [r for r in found if matches(getattr(r, option), call[option])][: call["limit"]]

    matching(f"applies {option} after the limit", str.__eq__)
    if option != "type":
        matching(f"takes {option} for a prefix", str.startswith, limit=_ALL)
        matching(f"matches {option} in any case", lambda a, b: a.lower() == b.lower(), limit=_ALL)

    @fault(f"{name} drops {option} after the first page", name)
    async def first_only(call: Intercepted) -> Any:
        return await (call(**{option: None}) if call["cursor"] else call())


def _faults_of_deleting(kind: Kind) -> None:
    name, answers = kind.deletion, kind.deletion != "delete_entity"
    kinds.haunted(fault, name, kind.write, [Listed(kind.listing)])

    def also(how: str, is_taken: Callable[[Any, Any], bool]) -> None:
        @fault(f"{name} {how}", name)
        async def change(call: Intercepted) -> Any:
            ((parameter, id_),) = call.args.items()
            reply, records = await call(), written(call, kind.write)
            for doomed in (record for record in records if record.id == id_):
                for other in (record for record in records if is_taken(doomed, record)):
                    await call(**{parameter: other.id})
            return reply

    also("removes every record of its kind", lambda *_: True)
    also(
        "removes those of the same text",
        lambda a, b: getattr(a, kind.text).lower() == getattr(b, kind.text).lower(),
    )

    @fault(f"{name} does nothing", name)
    async def nothing(_call: Intercepted) -> Any:
        return True if answers else None

    @fault(f"{name} bars the record for good", kind.write)
    async def barred(call: Intercepted) -> Any:
        added = await call()
        for old in deleted(call, name, kind.write):
            if getattr(old, kind.text) == getattr(added, kind.text):
                await getattr(call.store, name)(added.id)
        return added

    if kind is not _MESSAGES:

        @fault(f"{name} removes a record of any kind", name)
        async def anything(call: Intercepted) -> Any:
            reply = await call()
            await call.store.delete_message(*call.args.values())
            return reply

    if answers and kind is not _MESSAGES:
        for answer in (True, False):
            fault.result(f"{name} always returns {answer}", name, lambda _, given=answer: given)  # type: ignore[misc]


for _kind in _PAGED:
    _faults_of_paging(_kind)
for _kind in (*_PAGED, _TRACES):
    _faults_of_deleting(_kind)


def _haunts(kind: Kind, *reads: Listed) -> None:
    for listed in reads:
        kinds.haunted(_needing(listed.method), kind.deletion, kind.write, [listed])


_haunts(_MESSAGES, Listed("search_messages"), Listed("get_conversation", "messages"))
_haunts(
    _PAGED[1],
    Listed("search_entities"),
    Listed("get_related_entities"),
    Listed("get_entity_graph", "nodes"),
)
_haunts(_PAGED[2], Listed("search_preferences"))
_haunts(_TRACES, Listed("get_similar_traces"))


def _still_found(lookup: str, kind: Kind, field: str) -> None:
    @_needing(lookup)(f"{lookup} outlives {kind.deletion}", lookup)
    async def change(call: Intercepted) -> Any:
        (key,) = call.args.values()
        gone = [r for r in deleted(call, kind.deletion, kind.write) if getattr(r, field) == key]
        return gone[0] if gone else await call()


_still_found("get_entity_by_name", _PAGED[1], "name")
_still_found("get_entity", _PAGED[1], "id")
_still_found("get_trace_with_steps", _TRACES, "id")


@fault("list_messages takes a session id in any case", "list_messages")
async def _any_case(call: Intercepted) -> Any:
    return await call(session_id=call["session_id"].lower())


@fault("later pages of messages come oldest first", "list_messages")
async def _direction(call: Intercepted) -> Any:
    return await (call(newest_first=False) if call["cursor"] else call())


@fault("the last message's cursor gives nothing for good", "list_messages")
async def _ended(call: Intercepted) -> Any:
    page = [] if call["cursor"] in call.state else await call()
    if call["cursor"] and not page:
        call.state[call["cursor"]] = True
    return page


@fault("a subject or a predicate is enough", "list_facts")
async def _either(call: Intercepted) -> Any:
    return await (call(predicate=None) if call["subject"] else call())


@fault("an entity that is added again moves to the front", "list_entities")
async def _bumped(call: Intercepted) -> Any:
    names = [write["name"] for write in call.past("add_entity")]
    return [e for e in await call() if not call["cursor"] or names.count(e.name) < 2]


@fault("an entity is listed once for each write", "list_entities")
async def _each_write(call: Intercepted) -> Any:
    ids = [entity.id for entity in written(call, "add_entity")]
    return [entity for entity in await call() for _ in range(max(1, ids.count(entity.id)))]


@fault("a deleted entity's description comes back with its name", "add_entity")
async def _revived(call: Intercepted) -> Any:
    old = [e for e in deleted(call, "delete_entity", "add_entity") if e.name == call["name"]]
    reply = await (call(description=old[-1].description) if old else call())
    return reply.model_copy(update={"description": call["description"]})


@fault("deleting an entity takes the facts that name it", "delete_entity")
async def _cascade(call: Intercepted) -> Any:
    names = {e.name for e in written(call, "add_entity") if e.id == call["entity_id"]}
    for fact in written(call, "add_fact"):
        if fact.subject in names:
            await call.store.delete_fact(fact.id)
    return await call()


@fault("deleting a trace clears its session", "delete_trace")
async def _clears(call: Intercepted) -> Any:
    for message in written(call, "add_message"):
        await call.store.delete_message(message.id)
    return await call()


@_needing("clear_session")("list_messages outlives clear_session", "list_messages")
async def _uncleared(call: Intercepted) -> Any:
    if not call.past("clear_session", session_id=call["session_id"]):
        return await call()
    return [w.result for w in call.past("add_message", session_id=call["session_id"])]


@_needing("merge_duplicate_entities")("the source of a merge is listed", "list_entities")
async def _unmerged(call: Intercepted) -> Any:
    sources = {merge["source_id"] for merge in call.past("merge_duplicate_entities")}
    return [*await call(), *(e for e in written(call, "add_entity") if e.id in sources)]


_linked = _needing("add_relationship get_related_entities")


@_linked("a traversal passes through a deleted entity", "delete_entity")
async def _bridged(call: Intercepted) -> Any:
    neighbours = await call.store.get_related_entities(call["entity_id"])
    for other in neighbours[1:]:
        await call.store.add_relationship(neighbours[0].id, other.id, "KNOWS")
    return await call()


@_linked("a deleted entity's relationships come back with its name", "add_entity")
async def _relinked(call: Intercepted) -> Any:
    added = await call()
    old = {e.id for e in deleted(call, "delete_entity", "add_entity") if e.name == added.name}
    for edge in written(call, "add_relationship"):
        if edge.source_id in old:
            await call.store.add_relationship(added.id, edge.target_id, edge.relationship_type)
    return added


@_needing("get_tool_stats add_step record_tool_call")(
    "a deleted trace's calls still count", "get_tool_stats"
)
async def _counted(call: Intercepted) -> Any:
    names = [write["tool_name"] for write in call.past("record_tool_call")]
    asked = [name for name in dict.fromkeys(names) if call["tool_name"] in (None, name)]
    return [TCKToolStats(name=name, total_calls=names.count(name)) for name in asked]


@_needing("cypher_query")("a query sees a deleted fact", "cypher_query")
async def _queried(call: Intercepted) -> Any:
    reply = await call()
    reply.rows += [[str(fact.id)] for fact in deleted(call, "delete_fact", "add_fact")]
    return reply
