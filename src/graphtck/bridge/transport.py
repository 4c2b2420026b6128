"""HTTP for the bridge client, with each way of not getting an answer put into words."""

import asyncio
import os
import re
import socket
import ssl
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from graphtck.bridge.callers import WORKSPACE_HEADER, workspace_name
from graphtck.bridge.connection import NoReply, NotHTTP
from graphtck.bridge.errors import UnreachableError
from graphtck.bridge.pool import NoConnection, Pool
from graphtck.errors import UnavailableError, UsageError


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes

    @property
    def excerpt(self) -> str:
        """The start of the body as one line of text, with a web page reduced to its words."""
        text = self.body[:4000].decode(errors="replace").strip()
        if is_page := text.startswith("<"):
            text = re.sub(r"<(style|script).*?</\1>|<[^>]*>?", " ", text, flags=re.DOTALL)
        text = " ".join(text.split())
        text = text if len(text) <= 200 else text[:200] + "..."
        return f"an HTML page ({text})" if is_page else text or "an empty body"


@dataclass(frozen=True)
class Peer:
    """What errors call the other end, and an address of its kind."""

    word: str
    example: str


_BRIDGE = Peer("bridge", "http://localhost:3001")


def _checked_url(url: str, peer: Peer) -> str:
    try:
        parts = urlsplit(url)
        printable = re.fullmatch(rb"[!-~]+", parts.netloc.encode("idna"))
        valid = all((parts.scheme in ("http", "https"), parts.hostname, parts.port != 0, printable))
    except ValueError:
        valid = False
    if "@" in url.partition("//")[2].partition("/")[0]:
        raise UsageError(
            f"A {peer.word} address cannot hold a password. Put a key in MEMORY_API_KEY."
        )
    if not valid or parts.query or parts.fragment:
        raise UsageError(f"{url!r} is not a {peer.word} address. It looks like {peer.example}")
    return url.rstrip("/")


class Transport:
    """Sends JSON to the routes under one address."""

    def __init__(
        self,
        url: str,
        timeout_seconds: float,
        api_key: str | None,
        workspace: str | None = None,
        *,
        peer: Peer = _BRIDGE,
    ) -> None:
        self.url = _checked_url(url, peer)
        self._peer = f"{peer.word} at {self.url}"
        self._parts = urlsplit(self.url)
        self._path = quote(self._parts.path, safe="/%:@!$&'()*+,;=")
        self._timeout_seconds = timeout_seconds
        headers = [
            ("Host", self._parts.netloc.encode("idna").decode()),
            ("User-Agent", "graphtck"),
            ("Content-Type", "application/json"),
            ("Accept", "application/json"),
            ("Accept-Encoding", "identity"),
        ]
        if api_key:
            if not (api_key.isascii() and api_key.isprintable()):
                raise UsageError("The API key must be printable ASCII, without a line break.")
            headers.append(("Authorization", f"Bearer {api_key}"))
        if workspace is not None:
            headers.append((WORKSPACE_HEADER, workspace_name("workspace", workspace)))
        self._headers = "".join(f"{name}: {value}\r\n" for name, value in headers)
        # A pool belongs to the event loop that made it.
        self._pools: dict[asyncio.AbstractEventLoop, Pool] = {}

    def _pool(self) -> Pool:
        loop = asyncio.get_running_loop()
        if loop not in self._pools:
            secure = self._parts.scheme == "https"
            port = self._parts.port or (443 if secure else 80)
            self._pools[loop] = Pool(self._parts.hostname or "", port, secure=secure)
        return self._pools[loop]

    async def close(self) -> None:
        if pool := self._pools.pop(asyncio.get_running_loop(), None):
            await pool.close()

    async def post(self, route: str, body: str, *, may_repeat: bool) -> Reply:
        return await self.send("POST", route, body, may_repeat=may_repeat)

    async def send(self, verb: str, route: str, body: str, *, may_repeat: bool) -> Reply:
        """Raises `UnavailableError` if no whole reply comes, `BadReplyError` if it is too long."""
        data = body.encode()
        line = f"{verb} {self._path}/{route} HTTP/1.1\r\n"
        head = f"{line}{self._headers}Content-Length: {len(data)}\r\n"
        try:
            async with asyncio.timeout(self._timeout_seconds):
                return Reply(*await self._pool().send(head.encode(), data, once=not may_repeat))
        except TimeoutError:
            raise UnavailableError(
                f"The {self._peer} did not finish answering {route} "
                f"within {self._timeout_seconds:g} s."
            ) from None
        except NoConnection as error:
            raise UnreachableError(
                f"Cannot reach the {self._peer}: {_reason(error.__cause__)}."
            ) from None
        except NotHTTP:
            raise UnavailableError(f"What answers at {self.url} does not speak HTTP.") from None
        except NoReply:
            doubt = "" if may_repeat else " It may have been carried out, so it was not sent again."
            raise UnavailableError(
                f"The {self._peer} closed the connection during {route}.{doubt}"
            ) from None


def _reason(error: BaseException | None) -> str:
    # These two keep their own library's numbers in errno.
    foreign = isinstance(error, socket.gaierror | ssl.SSLError)
    if isinstance(error, OSError) and error.errno and not foreign:
        return os.strerror(error.errno).lower()
    return str(error) or type(error).__name__
