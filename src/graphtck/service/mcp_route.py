"""`/mcp`, which loads the MCP package on first use: that takes longer than the rest of start-up."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send

from graphtck.bridge.access import caller_of
from graphtck.bridge.errors import BridgeError, as_reply, refusal
from graphtck.bridge.requests import check_count
from graphtck.bridge.server import read_body
from graphtck.errors import InvalidInputError, UsageError
from graphtck.service.mcp_refusal import refused
from graphtck.support.loading import import_extra


def mcp_route(allow_wipe: bool) -> Route:
    """In the base install it answers 501, with the install line."""
    return Route("/mcp", _Endpoint(allow_wipe))


class _Endpoint:
    def __init__(self, allow_wipe: bool) -> None:
        self._allow_wipe = allow_wipe
        self._tools: Any = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST":
            # The protocol's way to say that the server opens no stream of its own.
            body = refusal("no_route", "MCP requests are sent with POST.").body
            return await JSONResponse(body, 405, {"Allow": "POST"})(scope, receive, send)
        try:
            self._tools = self._tools or await asyncio.to_thread(
                import_extra, "graphtck.service.mcp_server", "service"
            )
        except UsageError as error:
            reply = refusal("unsupported", str(error))
            return await JSONResponse(reply.body, reply.status)(scope, receive, send)
        content = b""
        try:
            content = await read_body(Request(scope, receive))
            check_count(content)
        except (BridgeError, InvalidInputError) as error:
            reply = as_reply(error, "mcp")
            answer = JSONResponse(refused(content, reply.message), reply.status)
            return await answer(scope, receive, send)
        server = self._tools.create_server(caller_of(scope), allow_wipe=self._allow_wipe)
        await self._tools.answer_http(server, scope, _replaying(content, receive), send)
        return None


def _replaying(body: bytes, receive: Receive) -> Receive:
    """`receive`, as if `body` had not been read from it."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
