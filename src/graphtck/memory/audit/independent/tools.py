"""What the variants of this package have in common."""

import re
from collections.abc import Callable
from typing import Any
from uuid import UUID

from graphtck.contract.methods import CORE
from graphtck.contract.models import TCKEntity, TCKMessage
from graphtck.memory.audit.variant import Change, Intercepted

# The highest `limit` that the correct store accepts.
ALL = 1_000_000

DATA_METHODS = [name for name, method in CORE.items() if method.touches_data]
SEARCHES = "search_messages search_entities search_preferences get_similar_traces"
ENTITY_REPLIES = (
    "add_entity search_entities get_entity_by_name get_related_entities merge_duplicate_entities"
)
TRACE_REPLIES = "complete_trace get_trace_with_steps list_traces get_similar_traces"

Edge = tuple[UUID, UUID, str]


def uuid(value: Any) -> UUID | None:
    """An id as the correct store reads it, or None where it would refuse."""
    try:
        return UUID(str(value))
    except ValueError:
        return None


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def walk(value: Any, alter: Callable[[Any], Any]) -> Any:
    """A copy of a JSON value, with `alter` applied to each part from the leaves up."""
    if isinstance(value, dict):
        value = {key: walk(item, alter) for key, item in value.items()}
    elif isinstance(value, list):
        value = [walk(item, alter) for item in value]
    return alter(value)


def rewriting(names: str, kind: type, alter: Callable[[Any], Any]) -> Change:
    """Alter each value of one type, at any depth of the named arguments."""

    def part(value: Any) -> Any:
        return alter(value) if type(value) is kind else value

    async def change(call: Intercepted) -> Any:
        return await call(**{name: walk(call[name], part) for name in names.split()})

    return change


async def unlimited(call: Intercepted, **changes: Any) -> Any:
    """The reply without its `limit`. A bad one is passed on, to be refused."""
    limit = call["limit"]
    valid = limit is None or (type(limit) is int and 1 <= limit <= ALL)
    return await call(limit=ALL if valid else limit, **changes)


async def narrowed(call: Intercepted, keep: Callable[[Any], object]) -> list[Any]:
    """The reply under one more filter, which applies before `limit`."""
    return [record for record in await unlimited(call) if keep(record)][: call["limit"]]


def messages(call: Intercepted) -> dict[UUID | None, tuple[str, TCKMessage]]:
    """The session and the record of each message that is left, oldest first."""
    left: dict[UUID | None, tuple[str, TCKMessage]] = {}
    for write in call.earlier:
        if write.method.name == "add_message":
            left[write.result.id] = write["session_id"], write.result
        elif write.method.name == "delete_message":
            left.pop(uuid(write["message_id"]), None)
        elif write.method.name == "clear_session":
            left = {key: held for key, held in left.items() if held[0] != write["session_id"]}
    return left


def entities(call: Intercepted) -> dict[UUID | None, TCKEntity]:
    """Each entity that is left, as the latest write to it replied."""
    left: dict[UUID | None, TCKEntity] = {}
    for write in call.earlier:
        if write.method.name == "merge_duplicate_entities":
            left.pop(uuid(write["source_id"]), None)
        if isinstance(write.result, TCKEntity):
            left[write.result.id] = write.result
    return left


def edges(call: Intercepted, lost: Callable[[Intercepted, Edge], bool] | None = None) -> list[Edge]:
    """The edges as merges have left them, less those that a later write has `lost`."""
    found: list[Edge] = []
    for write in call.earlier:
        name = write.method.name
        if name == "add_relationship":
            edge = write.result
            found.append((edge.source_id, edge.target_id, edge.relationship_type))
        elif lost and isinstance(write.result, TCKEntity):
            found = [edge for edge in found if not lost(write, edge)]
        if name == "merge_duplicate_entities":
            moved = {uuid(write["source_id"]): write.result.id}
            found = [(moved.get(a, a), moved.get(b, b), kind) for a, b, kind in found]
    return found


def adjacent(
    among: list[Edge], kind: str | None, *, forward: bool = True, backward: bool = True
) -> dict[UUID | None, list[UUID]]:
    table: dict[UUID | None, list[UUID]] = {}
    for source, target, its_kind in among:
        if kind in (None, its_kind):
            if forward:
                table.setdefault(source, []).append(target)
            if backward:
                table.setdefault(target, []).append(source)
    return table


def reach(table: dict[UUID | None, list[UUID]], start: UUID | None, depth: int) -> set[UUID | None]:
    seen: set[UUID | None] = {start}
    frontier: set[UUID | None] = {start}
    for _ in range(depth):
        frontier = {end for node in frontier for end in table.get(node, ()) if end not in seen}
        seen |= frontier
    return seen


async def traversing(call: Intercepted, among: list[Edge]) -> list[TCKEntity]:
    """The reply of `get_related_entities` in a store that has only these edges."""
    found = await call()
    table = adjacent(among, call["relationship_type"])
    reached = reach(table, uuid(call["entity_id"]), call["depth"])
    return [entity for entity in found if entity.id in reached]
