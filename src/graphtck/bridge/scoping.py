"""Unknown keys that cannot be ignored, because the caller would get another's data or page."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from graphtck.contract.limits import MAX_BODY_KEYS
from graphtck.contract.methods import Method
from graphtck.errors import InvalidInputError


def _owner(words: str) -> re.Pattern[str]:
    which = "for|by|in|from|only|current|active|target|end|filter|filterby|scope"
    return re.compile(
        rf"({which})?({words})s?(key|name|filter|scope|slug|email|ref)?s?"
        rf"|.*({words})s?(id|uid|uuid|guid|identifier)s?"
    )


SCOPES = {
    "session": _owner("session|conversation|conv|thread|chat"),
    "user": _owner("user"),
    "workspace": _owner("workspace|tenant|namespace"),
    "page": re.compile(
        "(offset|skip|before|after|since|until|cursor|continuation|page|perpage|pagination"
        "|(next|prev|previous|start|end|page)(page|cursor|offset|token)"
        "|(current|last|from|result|results)(page|cursor|offset)|start(at|from|index|row)"
        "|(start|starting|search)after|(end|ending)before|(older|newer)than"
        "|(created|updated)(at)?(before|after|since))"
        "(id|message|messageid|token|key|cursor|index|number|num|no|size|limit"
        "|date|time|timestamp|ts)?"
    ),
}
"""What each kind of key looks like, in lower case and without separators."""
FIRST_PAGE = {"offset": 0, "skip": 0, "cursor": ""}
"""These ask for what is sent anyway."""
SENT_BY_CLIENTS = {"list_conversations": {"userId": "user_id"}}
"""Existing clients' own names for parameters."""
WRAPPERS = re.compile("(metadata)?filters?|where|scope|options|params|paging")
"""The keys of objects whose own keys choose records, as in `{"filters": {"user_id": "b"}}`."""
_LONGEST_KEY = 100


def _bare(key: str) -> str:
    return "".join(filter(str.isalnum, key.casefold()))


def scope_of(key: str) -> str | None:
    """What a key names, if it is a session, a user, a workspace or a page."""
    if len(key) > _LONGEST_KEY:
        return None
    bare = _bare(key)
    return next((scope for scope, pattern in SCOPES.items() if pattern.fullmatch(bare)), None)


def _wrapped(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    """The members of a wrapper, at any depth, since filters nest under words such as `AND`."""
    is_wrapper = len(key) <= _LONGEST_KEY and WRAPPERS.fullmatch(_bare(key))
    level = [value] if is_wrapper else []
    while level:
        members = [pair for item in level if isinstance(item, dict) for pair in item.items()]
        yield from members
        level = [inner for item in level if isinstance(item, list) for inner in item]
        level += (inner for _, inner in members)


def respelled(method: Method, given: dict[str, Any]) -> dict[str, Any]:
    """With each parameter that came only under a name of `SENT_BY_CLIENTS` under its own too."""
    names = SENT_BY_CLIENTS.get(method.name, {})
    return given | {own: given.get(key) for key, own in names.items() if given.get(own) is None}


def check(method: Method, given: Mapping[str, Any], query: Mapping[str, str]) -> None:
    """Raises `InvalidInputError` for a key that names a scope which the call would not honour."""
    if not method.touches_data:
        return
    parameters = method.signature.parameters
    unknown = [(key, value) for key, value in given.items() if key not in parameters]
    inner = (member for key, value in unknown for member in _wrapped(key, value))
    for seen, (key, value) in enumerate(chain(unknown, query.items(), inner)):
        if seen > 2 * MAX_BODY_KEYS:
            raise InvalidInputError("body", f"has more than {MAX_BODY_KEYS:,} keys")
        scope = scope_of(key)
        if value is None or scope is None:
            continue
        own = next((name for name in parameters if scope_of(name) == scope), "")
        if value == (FIRST_PAGE.get(_bare(key)) if given.get(own) is None else given[own]):
            continue
        advice = f"Send {own} in the body." if own else f"{method.name} takes no {scope}."
        raise InvalidInputError(key, f"names a {scope}, and cannot be honoured here. {advice}")
