"""The hosted REST API as a table: for each method of the contract, its request."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any
from urllib.parse import quote, urlencode

from pydantic.alias_generators import to_camel

from graphtck.bridge import wire

MOST_MESSAGES = 200
"""The highest `limit` of the API. No older message can be read."""


@dataclass(frozen=True)
class Request:
    verb: str
    path: str
    """Below the service's address, with its query."""
    body: dict[str, Any] | None = None
    method: str = ""
    """The contract's method that it stands for, if any."""

    def __str__(self) -> str:
        return f"{self.verb} {self.path}"


@dataclass(frozen=True)
class Route:
    """Arguments that the path does not take go in the query of a GET, and otherwise in the body."""

    verb: str
    path: str
    envelope: str = ""
    """The member of the reply that holds a list."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The members whose names are not just those of their parameters."""
    as_text: tuple[str, ...] = ()
    """The parameters that are sent as JSON in a text."""

    @property
    def in_path(self) -> list[str]:
        return [name for _, name, _, _ in Formatter().parse(self.path) if name]


ROUTES = {
    "create_conversation": Route("POST", "/conversations"),
    "list_conversations": Route("GET", "/conversations", "conversations", {"user_id": "userId"}),
    "get_conversation_metadata": Route("GET", "/conversations/{conversation_id}"),
    "add_message": Route("POST", "/conversations/{session_id}/messages"),
    "bulk_add_messages": Route(
        "POST", "/conversations/{conversation_id}/messages/bulk", "messages"
    ),
    "get_conversation": Route("GET", "/conversations/{session_id}/messages", "messages"),
    "search_messages": Route("POST", "/conversations/{session_id}/search", "messages"),
    "get_context": Route("GET", "/conversations/{conversation_id}/context"),
    "get_observations": Route(
        "GET", "/conversations/{conversation_id}/observations", "observations"
    ),
    "get_reflections": Route("GET", "/conversations/{conversation_id}/reflections", "reflections"),
    "add_entity": Route("POST", "/entities", names={"entity_type": "type"}),
    "list_entities": Route("GET", "/entities", "entities"),
    "search_entities": Route("POST", "/entities/search", "entities"),
    "get_entity_graph": Route("GET", "/entities/graph"),
    "get_entity": Route("GET", "/entities/{entity_id}"),
    "update_entity": Route("PUT", "/entities/{entity_id}"),
    "set_entity_feedback": Route("PUT", "/entities/{entity_id}/feedback"),
    "get_entity_history": Route("GET", "/entities/{entity_id}/history"),
    "merge_entities": Route("POST", "/entities/{source_id}/merge"),
    "record_step": Route("POST", "/reasoning/steps"),
    "list_steps": Route("GET", "/reasoning/steps", "steps"),
    "record_tool_call": Route(
        "POST",
        "/reasoning/tool-calls",
        names={"arguments": "input", "result": "output"},
        as_text=("arguments", "result"),
    ),
    "explain_step": Route("GET", "/reasoning/explain/{step_id}"),
    "get_trace_by_conversation": Route("GET", "/reasoning/trace/{conversation_id}"),
    "get_entity_provenance": Route("GET", "/reasoning/provenance/{entity_id}"),
    "cypher_query": Route("POST", "/query"),
    # Last, so that a walk through the table has something to work on until its end.
    "delete_entity": Route("DELETE", "/entities/{entity_id}"),
    "delete_conversation": Route("DELETE", "/conversations/{conversation_id}"),
}


def request_for(method: str, /, **arguments: Any) -> Request:
    """Raises `NotImplementedError` for a call that the API has no request for."""
    route = ROUTES.get(method)
    rest = {name: value for name, value in arguments.items() if value is not None}
    if route is None or not rest.keys() >= set(route.in_path):
        raise NotImplementedError(method)
    path = route.path.format_map({n: quote(str(rest.pop(n)), safe="") for n in route.in_path})
    if route.verb in ("GET", "DELETE"):
        query = urlencode({route.names.get(name, name): value for name, value in rest.items()})
        return Request(route.verb, f"{path}?{query}" if query else path, method=method)
    body = {
        route.names.get(name, to_camel(name)): wire.dump(value) if name in route.as_text else value
        for name, value in rest.items()
    }
    return Request(route.verb, path, json.loads(wire.dump(body)), method)
