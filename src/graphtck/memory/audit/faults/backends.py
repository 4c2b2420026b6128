"""Backends that type, measure, join or split values in their own way."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from graphtck.memory.audit.faults.echoed import stored_as
from graphtck.memory.audit.faults.reserved import FILTERS
from graphtck.memory.audit.records import DOCUMENTS, SEARCHES, Stored, echo, query_of
from graphtck.memory.audit.variant import Catalogue, Intercepted

fault = Catalogue("backends")
_PAGE_BYTES = 2**20


def _typed(value: Any, path: str = "") -> Iterator[tuple[str, type]]:
    """Each key's path, and the type that a search engine would map it to."""
    for key, item in value.items() if isinstance(value, dict) else ():
        if isinstance(item, bool | int | str):
            yield f"{path}.{key}", type(item)
        yield from _typed(item, f"{path}.{key}")


def _mapped(stored: Stored) -> None:
    def is_retyped(call: Intercepted) -> bool:
        types = _typed(call[stored.parameter])
        return any(call.state.setdefault(path, type_) is not type_ for path, type_ in types)

    fault.refusal(f"{stored} refuses a key's second type", stored.method, is_retyped)


for _stored in DOCUMENTS:
    _mapped(_stored)


@fault("a message whose key has a second type is not indexed", "add_message search_messages")
async def _unindexed(call: Intercepted) -> Any:
    reply = await call()
    if call.method.is_read:
        return [hit for hit in reply if hit.id not in call.state]
    if any(call.state.setdefault(p, type_) is not type_ for p, type_ in _typed(call["metadata"])):
        call.state[reply.id] = "rejected"
    return reply


@fault("a number is stored as text under a key that held text first", "add_message")
async def _coerced(call: Intercepted) -> Any:
    def coerce(metadata: dict[str, Any]) -> dict[str, Any]:
        first = {key: call.state.setdefault(key, type(v)) for key, v in metadata.items()}
        return {k: str(v) if first[k] is str and type(v) is int else v for k, v in metadata.items()}

    return await stored_as(Stored("add_message", "metadata"), coerce)(call)


def _has_many_keys(call: Intercepted) -> bool:
    # A single large object may be refused.
    if len(call["metadata"] or ()) < 100:
        call.state.update(dict.fromkeys(call["metadata"] or ()))
    return len(call.state) > 1000


fault.refusal("the 1001st metadata key is refused", "add_message", _has_many_keys)


def _size(text: object) -> int:
    return len(text.encode(errors="surrogatepass")) if isinstance(text, str) else 0


def _limited(stored: Stored, most: int) -> None:
    fault.refusal(
        f"{stored} is limited to {most} bytes",
        stored.method,
        lambda call: _size(call[stored.parameter]) > most,
    )


for _method, _parameter, _most in (
    ("add_message", "content", 32_766),
    ("add_message", "session_id", 255),
    ("add_entity", "name", 255),
    ("add_entity", "description", 8_191),
    ("add_preference", "category", 255),
    ("add_preference", "preference", 8_191),
    ("add_fact", "obj", 8_191),
    ("start_trace", "task", 8_191),
    ("add_step", "thought", 8_191),
    ("record_tool_call", "tool_name", 255),
    ("complete_trace", "outcome", 8_191),
    ("merge_duplicate_entities", "canonical_name", 255),
):
    _limited(Stored(_method, _parameter), _most)

fault.refusal(
    "a word of over 2046 bytes is refused",
    "add_message",
    lambda call: any(_size(word) > 2046 for word in call["content"].split()[1:2]),
)
fault.refusal(
    "a relationship type of over 63 characters is refused",
    "add_relationship",
    lambda call: len(call["relationship_type"]) > 63,
)


def _one_page(method: str, field: str) -> None:
    @fault(f"{method} reads one page of a mebibyte", method)
    async def change(call: Intercepted) -> Any:
        reply, size, kept = await call(), 0, []
        for record in getattr(reply, field, ()):
            if size < _PAGE_BYTES or size > 2 * _PAGE_BYTES:
                kept.append(record)
            size += sum(map(_size, vars(record).values()))
        return reply and reply.model_copy(update={field: kept})


_one_page("get_conversation", "messages")
_one_page("get_trace_with_steps", "steps")


def _split_filter(method: str, parameter: str, separator: str, name: str) -> None:
    @fault(f"{method} ends its {parameter} at a {name}", method)
    async def change(call: Intercepted) -> Any:
        given = call[parameter]
        return await call(**{parameter: given and (given.partition(separator)[0] or given)})


for _method, _parameter in FILTERS.items():
    if _method != "get_related_entities":
        _split_filter(_method, _parameter, "|", "bar")
_split_filter("get_conversation", "session_id", "#", "hash")
_split_filter("get_entity_by_name", "name", "\x1f", "unit separator")


@fault("a session takes the key of another's messages", "add_message")
async def _key_collides(call: Intercepted) -> Any:
    return echo(call) if call["session_id"].endswith(":messages") else await call()


def _joined(method: str, *parameters: str) -> None:
    @fault(f"{method} takes fields that are equal when joined for one record", method)
    async def change(call: Intercepted) -> Any:
        reply = await call()
        first = call.state.setdefault("|".join(call[name] for name in parameters), (call, reply))
        is_other = any(first[0][name] != call[name] for name in parameters)
        return reply.model_copy(update={"id": first[1].id}) if is_other else reply


_joined("add_preference", "category", "preference")
_joined("add_fact", "subject", "predicate", "obj")


def _analysed(description: str, of_text: Callable[[str], list[str]], of_query: Any = None) -> None:
    @fault(description, "search_messages")
    async def change(call: Intercepted) -> Any:
        query = call["query"]
        words = set((of_query or of_text)(query))
        return [h for h in await call() if h.content == query or words & set(of_text(h.content))]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


_analysed("words are split at spaces only", lambda text: text.lower().split(" "))
_analysed("a word has only ASCII letters", lambda text: re.findall("[a-z]+", text.lower()))
_analysed("words of over 40 letters are dropped", lambda t: [w for w in _words(t) if len(w) <= 40])
_analysed(
    "only the index drops endings", lambda t: [w.removesuffix("ing") for w in _words(t)], _words
)
_analysed("a query is cut to 32 words", _words, lambda query: _words(query)[:32])


async def _case_counts(call: Intercepted) -> Any:
    words = query_of(call).split()
    return [
        hit
        for hit in await call()
        if not words or any(w in str(vars(hit)) or not w.isalpha() for w in words)
    ]


for _search in SEARCHES:
    fault.add(f"{_search} tells cases apart", _search, _case_counts)
