"""Scores that are too low for the default threshold, or that other fields move."""

import re
from collections.abc import Callable
from typing import Any

from graphtck.memory.audit.records import EVERYTHING, SEARCHED_FIELDS, SEARCHES, query_of
from graphtck.memory.audit.variant import Catalogue, Intercepted

fault = Catalogue("ranking")


@fault("every score is under 0.1", "search_messages")
async def _low_scale(call: Intercepted) -> Any:
    hits = await call(threshold=min(1.0, 10 * call["threshold"]))
    return [] if call["threshold"] > 0.1 else hits


@fault("in a session, every score is halved", "search_messages")
async def _halved(call: Intercepted) -> Any:
    return [] if call["session_id"] and call["threshold"] > 0.5 else await call()


def _too_low(method: str, description: str, is_low: Callable[[Intercepted], bool]) -> None:
    @fault(f"{method} scores too low {description}", method)
    async def change(call: Intercepted) -> Any:
        hits = await call()
        return [] if call.args.get("threshold", 1) >= 0.7 and is_low(call) else hits


for _method in SEARCHES:
    _too_low(_method, "for a number", lambda call: query_of(call).isdigit())
_too_low("search_messages", "for a lone record", lambda call: len(call.past("add_message")) == 1)
_too_low("search_messages", "for a long text", lambda call: len(call["query"]) > 1000)
_too_low("get_similar_traces", "for a long task", lambda call: len(call["task"]) > 1000)


def _words(*values: object) -> set[str]:
    return set(re.findall(r"\w+", " ".join(str(value).lower() for value in values if value)))


def _reranked(method: str, description: str, score: Callable[[Intercepted, Any], Any]) -> None:
    """Hits that score alike keep their order."""

    @fault(f"{method} {description}", method)
    async def change(call: Intercepted) -> Any:
        hits = await call(limit=EVERYTHING)
        return sorted(hits, key=lambda hit: score(call, hit), reverse=True)[: call["limit"]]


def _as_one_text(*fields: str) -> Callable[[Intercepted, Any], float]:
    def score(call: Intercepted, hit: Any) -> float:
        asked, held = _words(query_of(call)), _words(*(getattr(hit, name) for name in fields))
        return len(asked & held) / max(1, len(asked | held))

    return score


def _equals(field: str) -> Callable[[Intercepted, Any], bool]:
    return lambda call, hit: repr(query_of(call)) in repr(getattr(hit, field))


for _method, _second in (
    ("search_messages", "metadata"),
    ("search_entities", "description"),
    ("search_preferences", "context"),
    ("get_similar_traces", "outcome"),
):
    _reranked(
        _method,
        f"scores its {_second} as its text",
        _as_one_text(SEARCHED_FIELDS[_method], _second),
    )
    _reranked(_method, f"puts a match in the {_second} first", _equals(_second))
    _reranked(
        _method,
        "takes a longer text for an equal one",
        lambda call, hit: (
            (text := getattr(hit, SEARCHED_FIELDS[call.method.name])).startswith(
                f"{query_of(call)} "
            )
            and " " in query_of(call)
            and len(text)
        ),
    )

_reranked(
    "search_messages",
    "adds up each repeat of a word",
    lambda call, hit: (
        sum(word in call["query"].split() for word in hit.content.split())
        > len(call["query"].split())
        > 1
    ),
)
_reranked("search_messages", "puts users' messages first", lambda _, hit: hit.role == "user")
_reranked("get_similar_traces", "puts successes first", lambda _, hit: hit.success is True)
_reranked(
    "search_entities",
    "puts linked entities first",
    lambda call, hit: len(call.past("add_relationship", target_id=hit.id)) > 2,
)


@fault("a message that was found twice comes first", "search_messages")
async def _popular(call: Intercepted) -> Any:
    hits = await call(limit=EVERYTHING)
    ranked = sorted(hits, key=lambda hit: call.state.get(hit.id, 0) < 2)[: call["limit"]]
    for hit in ranked if call["limit"] == 1 else ():
        call.state[hit.id] = call.state.get(hit.id, 0) + 1
    return ranked
