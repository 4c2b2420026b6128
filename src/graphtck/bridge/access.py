"""Who may call a bridge server: the bearer key, and defences against web pages."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from graphtck.bridge.errors import BridgeError, refusal


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _hostname(authority: str) -> str:
    try:
        return urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""


class AccessControl:
    """Middleware that refuses a request before its body is read."""

    def __init__(self, app: ASGIApp, api_key: str | None) -> None:
        self._app = app
        self._api_key = api_key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (error := self._objection(scope)):
            headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else None
            await JSONResponse(error.body, error.status, headers)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _objection(self, scope: Scope) -> BridgeError | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "localhost")
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != host:
            return refusal("forbidden", "Requests from other web origins are refused.")
        if not self._api_key:
            # A page can point its own domain at 127.0.0.1, and so become the same origin.
            if is_loopback(_hostname(host)):
                return None
            return refusal("forbidden", "Without a key, the Host header must name loopback.")
        scheme, _, key = headers.get("authorization", "").partition(" ")
        if scope["path"] == "/health" or (
            scheme.lower() == "bearer" and hmac.compare_digest(key.encode(), self._api_key.encode())
        ):
            return None
        return refusal("unauthorized", "The bearer key is missing or wrong (MEMORY_API_KEY).")
