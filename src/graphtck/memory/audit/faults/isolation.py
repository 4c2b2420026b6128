"""Ids and names that are matched loosely, so that one caller sees or erases another's data."""

import re
from collections.abc import Callable
from typing import Any

from graphtck.memory.audit.records import BY_SESSION
from graphtck.memory.audit.variant import Catalogue, Intercepted

fault = Catalogue("isolation")
Matches = Callable[[str, str], bool]


def _like(asked: str, stored: str) -> bool:
    pattern = re.escape(asked).replace("%", ".*").replace("_", ".")
    return re.fullmatch(pattern, stored, re.DOTALL) is not None


def _same_after(fold: Callable[[str], str]) -> Matches:
    return lambda asked, stored: fold(asked) == fold(stored)


_LOOSE: dict[str, Matches] = {
    "by prefix": lambda asked, stored: stored.startswith(asked),
    "in any case": _same_after(str.lower),
    "as a LIKE pattern": _like,
    "after trimming": _same_after(str.strip),
    "with punctuation replaced": _same_after(lambda text: re.sub(r"\W", "_", text)),
}

# A method and its parameter, then the write and the parameter that it is matched against.
_KEYS = (
    ("get_conversation", "session_id", "add_message", "session_id"),
    ("search_messages", "session_id", "add_message", "session_id"),
    ("clear_session", "session_id", "add_message", "session_id"),
    ("list_traces", "session_id", "start_trace", "session_id"),
    ("search_preferences", "category", "add_preference", "category"),
    ("get_entity_by_name", "name", "add_entity", "name"),
    ("get_tool_stats", "tool_name", "record_tool_call", "tool_name"),
    ("get_related_entities", "relationship_type", "add_relationship", "relationship_type"),
)


def _loosely(how: str, matches: Matches, method: str, name: str, write: str, key: str) -> None:
    async def change(call: Intercepted) -> Any:
        result = await call()
        if call[name] is None:
            return result
        stored = dict.fromkeys(earlier[key] for earlier in call.past(write))
        for other in (k for k in stored if k != call[name] and matches(call[name], k)):
            result = _joined(result, await call(**{name: other}))
        return result

    fault.add(f"{method} matches {name} {how}", method, change)


def _joined(own: Any, other: Any) -> Any:
    if isinstance(own, list):
        return own + other
    if hasattr(own, "messages"):
        return own.model_copy(update={"messages": own.messages + other.messages})
    return other


def _unescaped(method: str, name: str) -> None:
    fault.refusal(f"{method} pastes {name} into a query", method, lambda c: "'" in (c[name] or ""))


for _key in _KEYS:
    # Relationship types are identifiers, which a store may restrict and fold.
    _identifier = _key[1] == "relationship_type"
    for _how, _matches in _LOOSE.items():
        if not _identifier or _how == "by prefix":
            _loosely(_how, _matches, *_key)
    if not _identifier:
        _unescaped(*_key[:2])

fault.argument(
    "session ids are cut to 64 characters", BY_SESSION, "session_id", lambda id_: id_[:64]
)
fault.argument("session ids are lower-cased", BY_SESSION, "session_id", str.lower)
fault.argument(
    "session ids end at a slash", BY_SESSION, "session_id", lambda id_: id_.partition("/")[0]
)
