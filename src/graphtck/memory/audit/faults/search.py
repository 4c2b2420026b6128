"""Faults of the four searches, and of limits and filters."""

import re
from collections.abc import Callable
from typing import Any

from graphtck.memory.audit.records import EVERYTHING, LISTINGS, SEARCHES, eligible, query_of
from graphtck.memory.audit.variant import SURVIVES_CLEAR, Catalogue, Intercepted

fault = Catalogue("search")

_FILTERS: dict[str, dict[str, Any]] = {
    "search_messages": {"session_id": None},
    "search_preferences": {"category": None},
    "get_similar_traces": {"success_only": False},
    "list_traces": {"session_id": None},
}


async def _ignores_the_query(call: Intercepted) -> Any:
    return (await eligible(call))[: call["limit"]]


async def _returns_the_newest(call: Intercepted) -> Any:
    return (await eligible(call))[::-1][: call["limit"]]


async def _distance_for_similarity(call: Intercepted) -> Any:
    hits = await call(limit=EVERYTHING)
    ids = {hit.id for hit in hits}
    return ([r for r in await eligible(call) if r.id not in ids] + hits[::-1])[: call["limit"]]


def _in_order_of_writing(newest_first: bool) -> Callable[[Intercepted], Any]:
    async def change(call: Intercepted) -> Any:
        age = {write.result.id: n for n, write in enumerate(call.past(SEARCHES[call.method.name]))}
        hits = await call(limit=EVERYTHING)
        return sorted(hits, key=lambda hit: age[hit.id], reverse=newest_first)[: call["limit"]]

    return change


async def _limit_before_ranking(call: Intercepted) -> Any:
    hits = await call(limit=EVERYTHING)
    first = [record.id for record in await eligible(call) if record in hits][: call["limit"]]
    return [hit for hit in hits if hit.id in first]


async def _filter_after_limit(call: Intercepted) -> Any:
    top = await call(**_FILTERS[call.method.name])
    return [record for record in await call(limit=EVERYTHING) if record in top]


async def _filter_after_overfetch(call: Intercepted) -> Any:
    top = await call(**_FILTERS[call.method.name], limit=max(50, 5 * call["limit"]))
    return [record for record in await call(limit=EVERYTHING) if record in top][: call["limit"]]


async def _falls_back_to_no_filter(call: Intercepted) -> Any:
    return await call() or await call(**_FILTERS[call.method.name])


async def _whole_text_only(call: Intercepted) -> Any:
    return [hit for hit in await call() if query_of(call) in vars(hit).values()]


def _has_syntax(call: Intercepted) -> object:
    return re.search(r'["()*:\\]', query_of(call))


async def _ascii_words_only(call: Intercepted) -> Any:
    return await call() if re.search("[A-Za-z0-9]", query_of(call)) else []


async def _index_lags(call: Intercepted) -> Any:
    newest = {write.result.id for write in call.past(SEARCHES[call.method.name])[-1:]}
    return [hit for hit in await call() if hit.id not in newest]


async def _cached_by_query(call: Intercepted) -> Any:
    return call.state.setdefault(repr(call.args), await call())


def _index_survives(search: str) -> None:
    async def change(call: Intercepted) -> Any:
        if call.method.name == search:
            return await call() or call.state.get("kept", [])[: call["limit"]]
        call.state[SURVIVES_CLEAR] = {"kept": [w.result for w in call.past(SEARCHES[search])]}
        return await call()

    fault.add(f"the index of {search} survives clear_all_data", ["clear_all_data", search], change)


for _name in SEARCHES:
    fault.result(f"{_name} finds nothing", _name, lambda _: [])
    fault.result(f"{_name} puts the best match last", _name, lambda hits: hits[::-1])
    fault.result(f"{_name} gives only the best match", _name, lambda hits: hits[:1])
    fault.result(
        f"{_name} repeats its best match",
        _name,
        lambda hits: hits[:1] + hits[:-1] if hits[1:] else hits,
    )
    fault.result(f"{_name} ranks only its first hit", _name, lambda hits: hits[:1] + hits[:0:-1])
    fault.add(f"{_name} gives the oldest records whatever the query", _name, _ignores_the_query)
    fault.add(f"{_name} gives the newest records whatever the query", _name, _returns_the_newest)
    fault.add(f"{_name} takes distance for similarity", _name, _distance_for_similarity)
    fault.add(f"{_name} orders matches oldest first", _name, _in_order_of_writing(False))
    fault.add(f"{_name} orders matches newest first", _name, _in_order_of_writing(True))
    fault.add(f"{_name} cuts to the limit before ranking", _name, _limit_before_ranking)
    fault.add(f"{_name} matches only the whole text", _name, _whole_text_only)
    fault.refusal(f"{_name} reads punctuation as query syntax", _name, _has_syntax)
    fault.add(f"{_name} knows only ASCII words", _name, _ascii_words_only)
    fault.add(f"{_name} does not see the latest write", _name, _index_lags)
    fault.add(f"{_name} caches its answers", _name, _cached_by_query)
    _index_survives(_name)

for _name in LISTINGS:
    fault.argument(f"{_name} has no limit", _name, "limit", lambda _: EVERYTHING)
    fault.argument(f"{_name} gives one over the limit", _name, "limit", lambda n: n + 1)
    fault.argument(f"{_name} gives one under the limit", _name, "limit", lambda n: max(n - 1, 1))

for _name in _FILTERS:
    fault.add(f"{_name} filters after the limit", _name, _filter_after_limit)
    fault.add(f"{_name} filters after a global top 50", _name, _filter_after_overfetch)
    fault.add(f"{_name} drops its filter when nothing is left", _name, _falls_back_to_no_filter)

fault.argument("search_messages has no threshold", "search_messages", "threshold", lambda _: 0.0)
fault.argument(
    "the threshold is taken for a distance", "search_messages", "threshold", lambda t: 1 - t
)
fault.result(
    "equal messages are found once",
    "search_messages",
    lambda hits: list({hit.content: hit for hit in hits}.values()),
)
fault.result(
    "only the user's messages are found",
    "search_messages",
    lambda hits: [hit for hit in hits if hit.role == "user"],
)
fault.argument("success_only is always off", "get_similar_traces", "success_only", lambda _: False)


@fault("a search without a session looks only in the latest", "search_messages")
async def _latest_session(call: Intercepted) -> Any:
    latest = [write["session_id"] for write in call.past("add_message")[-1:]]
    return await call(session_id=call["session_id"] or next(iter(latest), None))


@fault("success_only lets open traces through", "get_similar_traces")
async def _not_false(call: Intercepted) -> Any:
    found = await call(success_only=False, limit=EVERYTHING)
    return [t for t in found if t.success is not False or not call["success_only"]][: call["limit"]]


@fault("success_only false gives only failures", "get_similar_traces")
async def _equals_flag(call: Intercepted) -> Any:
    return [trace for trace in await call() if trace.success is call["success_only"]]


def _stays_in_the_index(removal: str, key: str) -> None:
    async def change(call: Intercepted) -> Any:
        removed = {write[key] for write in call.past(removal)}
        ghosts = [
            write.result
            for write in call.past("add_message")
            if {write.result.id, write["session_id"]} & removed
            and call["session_id"] in (None, write["session_id"])
            and set(query_of(call).split()) & set(write["content"].split())
        ]
        hits = await call()
        return (hits + [ghost for ghost in ghosts if ghost not in hits])[: call["limit"]]

    fault.add(f"what {removal} removed is still found", "search_messages", change)


_stays_in_the_index("delete_message", "message_id")
_stays_in_the_index("clear_session", "session_id")


@fault("deleted messages use up the limit of a search", "search_messages")
async def _tombstones_count(call: Intercepted) -> Any:
    deleted = sum(write.result for write in call.past("delete_message"))
    return (await call())[: max(call["limit"] - deleted, 0)]


@fault("a search in one session returns no metadata", "search_messages")
async def _filtered_hits_are_bare(call: Intercepted) -> Any:
    hits = await call()
    return [hit.model_copy(update={"metadata": {}}) for hit in hits] if call["session_id"] else hits


@fault("a threshold lifts the session filter", "search_messages")
async def _threshold_lifts_the_filter(call: Intercepted) -> Any:
    return await (call(session_id=None) if call["threshold"] else call())


@fault("a threshold lifts the limit", "search_messages")
async def _threshold_lifts_the_limit(call: Intercepted) -> Any:
    return await (call(limit=EVERYTHING) if call["threshold"] else call())
