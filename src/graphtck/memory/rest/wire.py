"""One service over HTTP: who calls it, and a log of what was asked and answered."""

import asyncio
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from uuid import UUID

from graphtck.bridge import wire
from graphtck.bridge.transport import Peer, Reply, Transport
from graphtck.errors import BadReplyError, UnavailableError
from graphtck.memory.coining import Coiner
from graphtck.memory.rest.routes import Request
from graphtck.memory.subject import renew_time_limit

_SERVICE = Peer("service", "http://localhost:8474/v1")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_FIRST_PAUSE_SECONDS = 0.25


@dataclass(frozen=True)
class Caller:
    """A key and a workspace, each with the variable that gives it."""

    key_variable: str
    workspace_variable: str
    key: str | None = field(default=None, repr=False)
    workspace: str | None = None

    @classmethod
    def from_environment(cls, key_variable: str, workspace_variable: str) -> "Caller":
        values = (os.environ.get(name, "").strip() for name in (key_variable, workspace_variable))
        return cls(key_variable, workspace_variable, *(value or None for value in values))


@dataclass(frozen=True)
class Exchange:
    caller: Caller
    request: Request
    reply: Reply | None
    """None if there was no answer."""
    at_seconds: float

    @property
    def status(self) -> int:
        return self.reply.status if self.reply else 0

    @property
    def succeeded(self) -> bool:
        return 200 <= self.status < 300

    @property
    def text(self) -> str:
        return self.reply.body.decode(errors="replace") if self.reply else ""

    @cached_property
    def members(self) -> dict[str, Any]:
        """The reply, if it is a JSON object."""
        with suppress(ValueError):
            if self.reply and isinstance(found := wire.load(self.reply.body, exact=True), dict):
                return found
        return {}

    def records(self, envelope: str) -> list[dict[str, Any]]:
        found = self.members.get(envelope)
        return [r for r in found if isinstance(r, dict)] if isinstance(found, list) else []

    @property
    def excerpt(self) -> str:
        return self.reply.excerpt if self.reply else ""

    def __str__(self) -> str:
        return f"{self.request} answered {self.status}" if self.reply else str(self.request)


class Wire:
    """Never follows a redirect, and sends no change to a record that is known to be another's."""

    def __init__(self, url: str, timeout_seconds: float) -> None:
        self.url = Transport(url, timeout_seconds, None, peer=_SERVICE).url
        self._timeout_seconds = timeout_seconds
        self._transports: dict[Caller, Transport] = {}
        self._spellings: dict[str, str] = {}
        self.coiner = Coiner(seed=None)
        self.log: list[Exchange] = []
        self.own: set[str] = set()
        """The ids of records that the run created, in any workspace."""
        self.foreign: set[str] = set()
        """The ids of records that the run did not create, as the service spells them."""

    async def close(self) -> None:
        for transport in self._transports.values():
            await transport.close()

    def remember_spelling(self, id_: str) -> None:
        """An id goes back to the service as the service wrote it."""
        with suppress(ValueError):
            self._spellings[str(UUID(id_))] = id_

    async def send(self, caller: Caller, request: Request) -> Exchange:
        """Raises `UnavailableError` if no answer comes, or only 429 for the whole timeout."""
        request = self._respelled(request)
        body = "" if request.body is None else wire.dump(request.body)
        if request.verb != "GET" and any(id_ in request.path + body for id_ in self.foreign):
            raise BadReplyError(
                f"it gave the id of a record that the run did not create, so {request} was not sent"
            )
        deadline, pause = time.monotonic() + self._timeout_seconds, _FIRST_PAUSE_SECONDS
        while (exchange := await self._once(caller, request, body)).status == 429:
            if time.monotonic() + pause > deadline:
                raise UnavailableError(f"{exchange} again and again. Raise --timeout.")
            await asyncio.sleep(pause)
            pause *= 2
        return exchange

    async def _once(self, caller: Caller, request: Request, body: str) -> Exchange:
        if caller not in self._transports:
            self._transports[caller] = Transport(
                self.url, self._timeout_seconds, caller.key, caller.workspace, peer=_SERVICE
            )
        renew_time_limit()
        self.log.append(unanswered := Exchange(caller, request, None, time.monotonic()))
        reply = await self._transports[caller].send(
            request.verb, request.path[1:], body, may_repeat=request.verb == "GET"
        )
        if reply.status >= 300 and caller.key:
            reply = Reply(reply.status, reply.body.replace(caller.key.encode(), b"[key]"))
        self.log[-1] = replace(unanswered, reply=reply)
        return self.log[-1]

    def _respelled(self, request: Request) -> Request:
        def spelled(text: str) -> str:
            return _UUID.sub(lambda found: self._spellings.get(found[0], found[0]), text)

        ids = {n: spelled(v) for n, v in (request.body or {}).items() if n.endswith("Id")}
        return replace(
            request, path=spelled(request.path), body=request.body and request.body | ids
        )
