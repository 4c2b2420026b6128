"""Gathers a route's arguments from its path, query and body, in each spelling that clients use."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any
from uuid import UUID

from pydantic.alias_generators import to_camel
from starlette.requests import Request

from graphtck.bridge import requests, scoping
from graphtck.bridge.access import caller_of
from graphtck.bridge.callers import WORKSPACE_HEADER
from graphtck.bridge.server import read_body
from graphtck.errors import InvalidInputError
from graphtck.service.rest.operation import Operation

NOBODY = UUID(int=0)
"""Stands for an id that is no UUID. To a client ids are opaque, so that is just an unknown id."""

_WORKSPACE = "workspace_id"
_SYNONYMS = {"entityType": "type", "entity_type": "type", "workspaceId": _WORKSPACE}
_INTEGER = re.compile("-?[0-9]{1,18}")


async def arguments(operation: Operation, request: Request) -> dict[str, Any]:
    """Only the names of parameters are translated. What is inside a value stays as it came."""
    parameters = operation.method.signature.parameters
    names = _SYNONYMS | {to_camel(name): name for name in parameters}
    body = requests.members(await read_body(request)) if operation.has_body else {}
    given: dict[str, Any] = {}
    for key, value in chain(request.path_params.items(), _query(operation, request), body.items()):
        name = names.get(key, key)
        if value is not None and given.setdefault(name, value) != value:
            raise InvalidInputError(name, "is given twice, with different values")

    workspace = caller_of(request.scope).workspace
    if _WORKSPACE in parameters:
        if WORKSPACE_HEADER in request.headers:
            given.setdefault(_WORKSPACE, workspace)
    elif given.pop(_WORKSPACE, workspace) != workspace:
        raise InvalidInputError(_WORKSPACE, f"names another workspace. Send {WORKSPACE_HEADER}.")
    scoping.check(operation.method, given, {})

    for name, parameter in parameters.items():
        if parameter.annotation in (UUID, UUID | None) and isinstance(given.get(name), str):
            given[name] = id_in(given[name])
    return requests.arguments(operation.method, given)


def _query(operation: Operation, request: Request) -> Iterator[tuple[str, str | int]]:
    parameters = operation.method.signature.parameters
    for key, text in request.query_params.multi_items():
        is_number = key in parameters and parameters[key].annotation in (int, int | None)
        yield key, int(text) if is_number and _INTEGER.fullmatch(text) else text


def id_in(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        return NOBODY
