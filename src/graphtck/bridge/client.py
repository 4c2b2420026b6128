"""An adapter for a store at the other end of the bridge."""

from contextlib import suppress
from typing import Any, Self

from graphtck.bridge import wire
from graphtck.bridge.errors import BridgeError
from graphtck.bridge.transport import Reply, Transport
from graphtck.contract import traits
from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import METHODS, Method
from graphtck.errors import BadReplyError, GraphTCKError, UnavailableError


class HTTPBridgeAdapter(ForwardingAdapter):
    """Makes each call a request to a bridge server, and checks the reply against the contract.

    A call raises `NotImplementedError` if the server lacks the method, `BridgeError` for an error
    reply, `BadReplyError` for a malformed one, and `UnavailableError` if none comes in `timeout`
    seconds. A write is never sent twice. `async with` calls `setup` and `teardown`.
    `workspace` is sent as `X-Workspace-Id`.
    """

    def __init__(
        self,
        base_url: str,
        timeout: float = 30.0,
        *,
        api_key: str | None = None,
        workspace: str | None = None,
    ) -> None:
        self._transport = Transport(base_url, timeout, api_key, workspace)
        self._api_key = api_key
        self._known_routes: set[str] = set()
        self.base_url = self._transport.url
        self.name = self.base_url
        self.version = "unknown"
        self.protocol_version: str | None = None
        self.tck_traits: object = None

    async def __aenter__(self) -> Self:
        try:
            await self.setup()
        except BaseException:
            await self._transport.close()
            raise
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self.teardown()

    async def setup(self) -> None:
        try:
            greeting = await self._request(METHODS["setup"], {})
        except NotImplementedError:
            if (await self._post(METHODS["list_sessions"], "{}")).status == 404:
                raise UnavailableError(
                    f"The server at {self.base_url} is not a bridge: "
                    "it has neither POST /setup nor POST /list_sessions."
                ) from None
            return
        if not isinstance(greeting, dict):
            return
        if greeting.get("ok") is False:
            raise UnavailableError(f"The bridge at {self.base_url} is not ready: ok is false.")
        self.tck_traits = greeting.get("traits")
        for key in ("protocol_version", "name", "version"):
            if isinstance(greeting.get(key), str):
                setattr(self, key, greeting[key])

    async def teardown(self) -> None:
        try:
            with suppress(GraphTCKError, NotImplementedError):
                await self._request(METHODS["teardown"], {})
        finally:
            await self._transport.close()

    async def forward(self, method: Method, arguments: dict[str, Any]) -> Any:
        return wire.decode_result(method, await self._request(method, arguments))

    async def _post(self, method: Method, body: str) -> Reply:
        return await self._transport.post(method.name, body, may_repeat=method.may_repeat)

    async def _request(self, method: Method, arguments: dict[str, Any]) -> Any:
        reply = await self._post(method, wire.encode_arguments(method, arguments))
        if reply.status == 501 or (reply.status == 404 and not await self._has_route(method)):
            raise NotImplementedError(f"{method.name} is not supported (HTTP {reply.status})")
        self._known_routes.add(method.name)
        if reply.status >= 300:
            raise self._error(reply)
        try:
            return wire.load(reply.body, exact=True)
        except ValueError as error:
            if method.reply is traits.Reply.NOTHING and not reply.body.lstrip().startswith(b"<"):
                return None
            raise BadReplyError(f"the reply is not JSON ({error}): {reply.excerpt}") from None

    async def _has_route(self, method: Method) -> bool:
        """After a 404: is it the route that is missing, or only a record?

        A route that exists has answered before, or minds a request that lacks its arguments.
        """
        if method.name in self._known_routes:
            return True
        if not method.signature.parameters or (method.is_write and not method.required):
            return False
        return (await self._post(method, "{}")).status not in (404, 501)

    def _error(self, reply: Reply) -> BridgeError:
        body = None
        with suppress(ValueError):
            body = wire.load(reply.body)
        members = body if isinstance(body, dict) else {}
        message, code, field = (
            value if isinstance(value := members.get(key), str) else None
            for key in ("error", "code", "field")
        )
        message = message or reply.excerpt
        if self._api_key:
            message = message.replace(self._api_key, "[key]")
        return BridgeError(reply.status, message, code, field)
