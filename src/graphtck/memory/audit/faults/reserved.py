"""The caller's data is taken for a word of the store's own, or of a query language."""

import re
from collections.abc import Callable
from typing import Any

from graphtck.contract import TCKEntity
from graphtck.memory.audit.faults.echoed import stored_as
from graphtck.memory.audit.records import DOCUMENTS, READS, SEARCHES, Stored, echo, query_of
from graphtck.memory.audit.variant import Catalogue, Intercepted, records_in

fault = Catalogue("reserved")

_STOP_WORDS = frozenset({"a", "and", "be", "not", "of", "or", "the", "to"})
FILTERS = {
    "search_messages": "session_id",
    "search_preferences": "category",
    "list_traces": "session_id",
    "get_tool_stats": "tool_name",
    "get_related_entities": "relationship_type",
}


def has_no_word(text: str) -> bool:
    return _STOP_WORDS.issuperset(re.findall(r"\w+", text.lower()))


async def _minus_excludes(call: Intercepted) -> Any:
    banned = re.findall(r" -(\w+)", query_of(call))
    return [hit for hit in await call() if not any(word in repr(hit) for word in banned)]


for _search in SEARCHES:
    fault.refusal(
        f"{_search} fails on stop words", _search, lambda call: has_no_word(query_of(call))
    )
    fault.refusal(
        f"{_search} fails on a first OR", _search, lambda call: query_of(call)[:3] == "OR "
    )
    fault.add(f"{_search} takes a minus for NOT", _search, _minus_excludes)


def _lifted(method: str, description: str, lifts: Callable[[Intercepted], bool]) -> None:
    @fault(f"{method} drops its filter {description}", method)
    async def change(call: Intercepted) -> Any:
        return await (call(**{FILTERS[method]: None}) if lifts(call) else call())


def _is(parameter: str, *values: str) -> Callable[[Intercepted], bool]:
    return lambda call: call[parameter] in values


for _method, _parameter in FILTERS.items():
    _lifted(_method, "when it is empty", _is(_parameter, ""))
for _method in ("search_preferences", "get_tool_stats", "get_related_entities"):
    _lifted(_method, "for all or a star", _is(FILTERS[_method], "all", "*"))


@fault("a query of stop words lists every session", "search_messages")
async def _lists_all(call: Intercepted) -> Any:
    return await (call(session_id=None) if has_no_word(call["query"]) else call())


def _taken_for_none(stored: Stored, word: str, read_as: str | None) -> None:
    bent = stored_as(stored, lambda text: read_as if text == word else text)
    fault.add(f"{stored} takes {word} for no value", stored.method, bent)


for _stored, _word, _read_as in (
    (Stored("add_message", "content"), "\\N", ""),
    (Stored("add_entity", "description"), "None", None),
    (Stored("add_preference", "context"), "undefined", None),
    (Stored("add_step", "observation"), "None", None),
    (Stored("record_tool_call", "error"), "undefined", None),
    (Stored("complete_trace", "outcome"), "None", None),
    (Stored("merge_duplicate_entities", "canonical_name"), "None", None),
):
    _taken_for_none(_stored, _word, _read_as)

fault.refusal(
    "the embedder refuses its own special token",
    "add_message",
    lambda call: "<|endoftext|>" in call["content"],
)


@fault("a message that equals the tombstone is gone", "add_message")
async def _tombstone(call: Intercepted) -> Any:
    return echo(call) if call["content"] == "__deleted__" else await call()


@fault("a message whose metadata says deleted is hidden from searches", "search_messages")
async def _flag(call: Intercepted) -> Any:
    return [hit for hit in await call() if hit.metadata.get("deleted") is not True]


def _revived(value: Any) -> Any:
    if isinstance(value, list):
        return [_revived(item) for item in value]
    if isinstance(value, dict):
        return value["$numberLong"] if "$numberLong" in value else _each(value, _revived)
    return value


def _each(value: dict[str, Any], bend: Callable[[Any], Any]) -> dict[str, Any]:
    return {key: bend(item) for key, item in value.items()}


def _without_id(value: Any) -> Any:
    return {k: v for k, v in value.items() if k != "_id"} if isinstance(value, dict) else value


for _stored in DOCUMENTS:
    for _how, _bend in (("loses the key _id", _without_id), ("revives tagged objects", _revived)):
        if READS[_stored.model]:
            fault.add(f"{_stored} {_how}", _stored.method, stored_as(_stored, _bend))
        else:
            fault.argument(f"{_stored} {_how}", _stored.method, _stored.parameter, _bend)


@fault("an edge of the type SAME_AS is taken for the store's own", "add_relationship")
async def _own_edge(call: Intercepted) -> Any:
    return echo(call) if call["relationship_type"] == "SAME_AS" else await call()


@fault("an entity of the type TOOL has statistics", "get_tool_stats")
async def _tool_label(call: Intercepted) -> Any:
    rows = await call()
    tools = call.past("add_entity", entity_type="TOOL")
    return rows + [row.model_copy(update={"name": t["name"]}) for t in tools for row in rows[:1]]


@fault("an entity of the type MESSAGE is not found", READS[TCKEntity][0])
async def _message_label(call: Intercepted) -> Any:
    return next((e for e in records_in(await call(), TCKEntity) if e.type != "MESSAGE"), None)
