"""The table of operations as routes of the HTTP server, behind its guards."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from http import HTTPMethod

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from graphtck.bridge.access import caller_of
from graphtck.bridge.errors import BridgeError, refusal
from graphtck.bridge.server import json_reply, logged
from graphtck.errors import InvalidInputError, UnknownIdError
from graphtck.service.rest import reading
from graphtck.service.rest.openapi import document
from graphtck.service.rest.operation import Operation
from graphtck.service.rest.table import OPERATIONS, PREFIX, UNSUPPORTED

_Endpoint = Callable[[Request], Awaitable[Response]]


def rest_routes() -> list[Route]:
    paths: dict[str, dict[str, _Endpoint]] = {"/openapi.json": {"GET": _openapi}}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.verb] = partial(_answer, operation)
    endpoints: dict[str, _Endpoint] = {
        **{path: partial(_by_verb, verbs) for path, verbs in paths.items()},
        **{path: partial(_unsupported, reason) for path, reason in UNSUPPORTED.items()},
        "{rest:path}": partial(_by_verb, {}),
    }
    return [Route(PREFIX + path, to, methods=list(HTTPMethod)) for path, to in endpoints.items()]


async def _openapi(_request: Request) -> Response:
    return json_reply(document())


async def _unsupported(reason: str, _request: Request) -> Response:
    reply = refusal("unsupported", reason)
    return json_reply(reply.body, reply.status)


async def _by_verb(verbs: Mapping[str, _Endpoint], request: Request) -> Response:
    if endpoint := verbs.get(request.method):
        return await endpoint(request)
    asked = f"{request.method} {request.scope['path']}"
    body = refusal("no_route", f"There is no {asked}. {PREFIX}/openapi.json lists the routes.").body
    return json_reply(body, 405, {"Allow": ", ".join(verbs)}) if verbs else json_reply(body, 404)


async def _answer(operation: Operation, request: Request) -> Response:
    return await logged(f"v1 {operation.method.name}", partial(_perform, operation, request))


async def _perform(operation: Operation, request: Request) -> Response:
    caller = caller_of(request.scope)
    if operation.is_for_admin:
        caller.check_admin("manage keys")
    caller.check(operation.method)
    arguments = {}
    try:
        arguments = await reading.arguments(operation, request)
        reply = await operation.method.call(caller.memory, arguments)
    except InvalidInputError as error:
        field, problem = operation.spelling(error.field), error.problem
        if isinstance(error, UnknownIdError):
            if arguments.get(error.field) == reading.NOBODY:
                problem = "is no id of this service. Use the one that creating the record gave."
            raise BridgeError(404, f"{field}: {problem}", "unknown_id", field) from None
        code = "invalid_limit" if field == "limit" else "invalid_input"
        raise BridgeError(400, f"{field}: {problem}", code, field) from None
    return json_reply(
        reply.model_dump(mode="json", by_alias=True, exclude_none=True), operation.status
    )
