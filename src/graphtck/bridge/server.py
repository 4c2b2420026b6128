"""An ASGI application that exposes any adapter over the bridge."""

import asyncio
import logging
import time
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from graphtck.bridge import requests, scoping, wire
from graphtck.bridge.access import AccessControl, Gate, caller_of
from graphtck.bridge.errors import BridgeError, as_reply, refusal
from graphtck.bridge.openapi import document
from graphtck.contract.identity import identify
from graphtck.contract.limits import MAX_BODY_BYTES
from graphtck.contract.methods import METHODS, Method
from graphtck.contract.store_traits import traits_of
from graphtck.contract.traits import Reply
from graphtck.errors import InvalidInputError

log = logging.getLogger("graphtck.bridge")


def create_app(
    adapter: object,
    *,
    api_key: str | None = None,
    gate: Gate | None = None,
    routes: Sequence[BaseRoute] = (),
    lifespan: Callable[[Starlette], AbstractAsyncContextManager[Any]] | None = None,
    health: Callable[[], Awaitable[Mapping[str, Any]]] | None = None,
) -> Starlette:
    """Serve `adapter`, which is set up when the application starts and torn down when it stops.

    `GET /health` awaits `health`, and adds what it returns to `{"ok": true}`. If it raises, the
    answer is 503. Without it, the adapter's `setup` is the check. A `gate` takes the place of
    `api_key`, and gives each caller the adapter that answers them.
    """

    @asynccontextmanager
    async def running(app: Starlette) -> AsyncIterator[None]:
        await METHODS["setup"].call(adapter, {})
        try:
            async with lifespan(app) if lifespan else nullcontext():
                yield
        finally:
            await METHODS["teardown"].call(adapter, {})

    async def call(request: Request) -> Response:
        method = METHODS.get(request.path_params["method"])
        if method is None:
            raise HTTPException(404)
        if request.method != "POST":
            raise HTTPException(405)
        return await _answer(method, request)

    async def ping() -> Mapping[str, Any]:
        await METHODS["setup"].call(adapter, {})
        return {}

    async def check(_request: Request) -> Response:
        try:
            details = await (health or ping)()
        except BaseException:
            if is_cancelled():
                raise
            # This route needs no key, so it gives no detail.
            return json_reply({"ok": False}, 503)
        return json_reply({"ok": True, **details})

    async def openapi(_request: Request) -> Response:
        return json_reply(document())

    return Starlette(
        routes=[
            Route("/health", check),
            Route("/openapi.json", openapi),
            *routes,
            Route("/{method}", call, methods=["GET", "POST"]),
        ],
        middleware=[Middleware(AccessControl, gate=gate or Gate(adapter, api_key))],
        exception_handlers={HTTPException: _no_route},
        lifespan=running,
    )


def is_cancelled() -> bool:
    """Is the server stopping this task? An adapter may also raise `CancelledError`, or exit."""
    task = asyncio.current_task()
    return task is None or task.cancelling() > 0


def json_reply(value: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(wire.dump(value), status, headers, "application/json")


async def _no_route(request: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 404
    message = f"There is no {request.method} {request.url.path}. Routes are POST /{{method}}."
    return json_reply(BridgeError(status, message, "no_route").body, status)


async def _answer(method: Method, request: Request) -> Response:
    async def respond() -> Response:
        caller = caller_of(request.scope)
        caller.check(method)
        given = scoping.respelled(method, requests.members(await read_body(request)))
        scoping.check(method, given, request.query_params)
        return await _perform(caller.memory, method, requests.arguments(method, given))

    return await logged(method.name, respond)


async def logged(name: str, respond: Callable[[], Awaitable[Response]]) -> Response:
    """The response, or the error reply for what was raised. Either is logged under `name`."""
    started = time.perf_counter()
    try:
        response = await respond()
    except BaseException as error:
        if is_cancelled():
            raise
        reply = as_reply(error, name)
        if reply.code == "internal":
            # An exception's text may quote what was stored, so only its type and place are logged.
            frames = "".join(traceback.format_tb(error.__traceback__, limit=-3)).rstrip()
            log.error("%s raised %s\n%s", name, type(error).__name__, frames)
        response = json_reply(reply.body, reply.status)
    milliseconds = 1000 * (time.perf_counter() - started)
    log.info("%s %d %.1f ms", name, response.status_code, milliseconds)
    return response


async def _perform(adapter: object, method: Method, arguments: dict[str, Any]) -> Response:
    if method.reply is Reply.GREETING:
        name, version = identify(adapter)
        traits = traits_of(adapter).declared()
        return json_reply(
            {
                "ok": True,
                "protocol_version": wire.PROTOCOL_VERSION,
                "name": name,
                "version": version,
                **({"traits": traits} if traits else {}),
            }
        )
    # The adapter lives as long as the server: one caller's teardown must not end it for others.
    result = await method.call(adapter, arguments) if method.touches_data else None
    if method.reply is Reply.NOTHING:
        return Response(status_code=204)
    return json_reply(wire.encode_result(method, result))


async def read_body(request: Request) -> bytes:
    """Raises `BridgeError` or `InvalidInputError`, and reads no further, past a limit."""
    body = bytearray()
    size = int(request.headers.get("content-length", 0))
    try:
        if size <= MAX_BODY_BYTES:
            async for chunk in request.stream():
                body += chunk
                if (size := len(body)) > MAX_BODY_BYTES:
                    break
    except ClientDisconnect:
        raise InvalidInputError("body", "ended early") from None
    if size > MAX_BODY_BYTES:
        raise refusal("too_large", f"The body is over {MAX_BODY_BYTES >> 20} MiB.", "body")
    return bytes(body)
