"""The contract's methods and the hosted API's tools, over stdio or as a route of the server."""

import logging
import time
from functools import cache
from typing import Any

from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from pydantic import create_model
from starlette.types import Receive, Scope, Send

from graphtck.bridge import requests, wire
from graphtck.bridge.callers import Caller, needed_scope
from graphtck.bridge.errors import as_reply
from graphtck.contract.limits import MAX_BODY_BYTES
from graphtck.contract.methods import METHODS, Method
from graphtck.contract.traits import Effect
from graphtck.errors import InvalidInputError
from graphtck.service.mcp_stdio import guarded_stdio
from graphtck.service.rest.tools import TOOLS
from graphtck.support.loading import nearest
from graphtck.support.version import VERSION

_INSTRUCTIONS = (
    "A lasting memory. Messages belong to sessions; entities, preferences and facts are shared by "
    "all sessions; traces record the steps and tool calls of a task. A role is user, assistant, "
    "system or tool. If a search finds nothing, lower its threshold. The tools named memory_* "
    "reach the same records by the id of a conversation."
)
_DECLARED: dict[str, Method] = {n: m for n, m in METHODS.items() if m.mcp} | TOOLS

log = logging.getLogger("graphtck.mcp")


def create_server(caller: Caller, *, allow_wipe: bool) -> Server[Any]:
    """The tools within the caller's scopes, on their memory, which must be set up already.

    `clear_all_data` is one only with `allow_wipe`.
    """
    allowed = {n: m for n, m in _DECLARED.items() if caller.may_call(m)}
    offered = {n: m for n, m in allowed.items() if allow_wipe or m.effect is not Effect.WIPES}

    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_tool, offered)))

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name in offered:
            return await _answer(caller.memory, offered[call.name], call.arguments or {})
        name = call.name[:100]
        if name in allowed:
            hint = " It needs --allow-wipe."
        elif name in _DECLARED:
            hint = f" It needs the scope {needed_scope(_DECLARED[name])}."
        else:
            hint = nearest(name, offered)
        raise MCPError(types.INVALID_PARAMS, f"There is no tool {name!r}.{hint}")

    return Server(
        "graphtck",
        version=VERSION,
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


async def serve_stdio(server: Server[Any]) -> None:
    async with guarded_stdio() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def answer_http(server: Server[Any], scope: Scope, receive: Receive, send: Send) -> None:
    """Answer one request. There are no sessions, so any replica can take the next."""
    manager = StreamableHTTPSessionManager(
        server, json_response=True, stateless=True, max_request_body_size=MAX_BODY_BYTES
    )
    async with manager.run():
        await manager.handle_request(scope, receive, send)


@cache
def _tool(name: str) -> types.Tool:
    method = _DECLARED[name]
    # Structured content must be an object, and many results are lists or null.
    reply = create_model(f"{method.name}_reply", result=(method.returns, ...))
    return types.Tool(
        name=method.name,
        description=method.summary,
        input_schema=_input_schema(method),
        output_schema=reply.model_json_schema(),
        annotations=types.ToolAnnotations(
            read_only_hint=method.is_read,
            destructive_hint=method.effect not in (Effect.READS, Effect.ADDS),
            open_world_hint=False,
        ),
    )


def _input_schema(method: Method) -> dict[str, Any]:
    """Plain types only: some hosts drop `anyOf` and `$ref`, and then send every value as text."""
    schema = method.request_model.model_json_schema()
    named = schema.pop("$defs", {})

    def plain(part: dict[str, Any]) -> dict[str, Any]:
        # An optional parameter is left out. Null is still taken for it.
        part = {key: value for key, value in part.items() if value is not None}
        for wrapper in ("anyOf", "allOf"):
            if wrapper in part:
                (only,) = (option for option in part.pop(wrapper) if option != {"type": "null"})
                part = only | part
        if "$ref" in part:
            part = named[part.pop("$ref").rpartition("/")[2]] | part
        if "items" in part:
            part["items"] = plain(part["items"])
        if "properties" in part:
            part["properties"] = {key: plain(item) for key, item in part["properties"].items()}
        return part

    return plain(schema) | {"additionalProperties": False}


async def _answer(adapter: object, method: Method, given: dict[str, Any]) -> types.CallToolResult:
    started, status = time.perf_counter(), 200
    try:
        # A model that misspells a filter must not get an unfiltered answer.
        if unknown := sorted(given.keys() - method.signature.parameters.keys()):
            key = unknown[0][:100]
            hint = nearest(key, method.signature.parameters)
            raise InvalidInputError(key, f"is not a parameter of {method.name}.{hint}")
        result = await method.call(adapter, requests.arguments(method, given))
        plain = wire.plain_result(method, result)
        content = types.TextContent(type="text", text=wire.dump({"result": plain}))
        return types.CallToolResult(content=[content], structured_content={"result": plain})
    except Exception as error:
        reply = as_reply(error, method.name)
        status = reply.status
        if reply.code == "internal":
            log.error("mcp %s raised %s", method.name, type(error).__name__)
        return _failure(reply.message)
    finally:
        log.info("mcp %s %d %.1f ms", method.name, status, 1000 * (time.perf_counter() - started))


def _failure(message: str) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=message)], is_error=True
    )
