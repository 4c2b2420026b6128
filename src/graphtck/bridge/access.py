"""Who may call a bridge server: the bearer key, and defences against web pages."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from graphtck.bridge.callers import WORKSPACE_HEADER, Caller, Proof, unknown_key
from graphtck.bridge.errors import as_reply, refusal
from graphtck.errors import GraphTCKError, InvalidInputError

_CALLER = "graphtck.caller"


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _names_loopback(headers: Headers) -> bool:
    try:
        return is_loopback(urlsplit(f"//{headers.get('host', 'localhost')}").hostname or "")
    except ValueError:
        return False


class Gate:
    """Decides who a caller is. This one knows one adapter, and at most one key."""

    def __init__(self, adapter: object, admin_key: str | None) -> None:
        self._adapter = adapter
        self._admin_key = admin_key

    async def needs_key(self) -> bool:
        return bool(self._admin_key)

    async def admit(self, key: str, workspace: str | None) -> Caller:
        """The caller who shows `key`, which may be empty, and names `workspace`, or none."""
        proof = await self._proof(key)
        if workspace is not None:
            raise InvalidInputError(WORKSPACE_HEADER, "this server has no workspaces")
        return Caller(self._adapter, proof)

    async def _proof(self, key: str) -> Proof:
        if self._is_admin_key(key):
            return Proof.ADMIN_KEY
        if await self.needs_key():
            raise unknown_key()
        return Proof.NOTHING

    def _is_admin_key(self, key: str) -> bool:
        return bool(self._admin_key and hmac.compare_digest(key.encode(), self._admin_key.encode()))


def caller_of(scope: Scope) -> Caller:
    """Who sent a request. Every route but `/health` has one."""
    caller: Caller = scope[_CALLER]
    return caller


class AccessControl:
    """Middleware that admits or refuses a request before its body is read."""

    def __init__(self, app: ASGIApp, gate: Gate) -> None:
        self._app = app
        self._gate = gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["type"] == "http":
                await self._admit(scope)
        except GraphTCKError as error:
            reply = as_reply(error, "")
            if reply.status >= 500 and not _names_loopback(Headers(scope=scope)):
                # The cause names the store's address, and this caller may be anyone.
                reply = refusal("unavailable", "Keys cannot be checked now.")
            headers = {"WWW-Authenticate": "Bearer"} if reply.status == 401 else None
            await JSONResponse(reply.body, reply.status, headers)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "localhost")
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != host:
            raise refusal("forbidden", "Requests from other web origins are refused.")
        if scope["path"] == "/health":
            is_guarded = _names_loopback(headers) or await self._gate.needs_key()
        else:
            caller = scope[_CALLER] = await self._gate.admit(_key(headers), _workspace(headers))
            is_guarded = caller.proof is not Proof.NOTHING or _names_loopback(headers)
        # A page can point its own domain at 127.0.0.1, and so become the same origin.
        if not is_guarded:
            raise refusal("forbidden", "Without a key, the Host header must name loopback.")


def _key(headers: Headers) -> str:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    return key if scheme.lower() == "bearer" else ""


def _workspace(headers: Headers) -> str | None:
    named = headers.getlist(WORKSPACE_HEADER)
    if len(named) > 1:
        raise InvalidInputError(WORKSPACE_HEADER, "is given more than once")
    return named[0].strip(" \t") if named else None
