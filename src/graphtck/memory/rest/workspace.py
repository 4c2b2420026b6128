"""One workspace of a service: whether its key will do, and what the run has created there."""

from typing import Any
from urllib.parse import quote

from graphtck.errors import UnavailableError, UsageError
from graphtck.memory.rest.routes import MOST_MESSAGES, ROUTES, Request, request_for
from graphtck.memory.rest.wire import Caller, Exchange, Wire

# What can be deleted: for each write, the member that holds the run's word, and the list it is in.
_CREATIONS = {
    "create_conversation": ("userId", "list_conversations"),
    "add_entity": ("name", "list_entities"),
}


class Workspace:
    def __init__(self, wire: Wire, caller: Caller) -> None:
        self.wire, self.caller = wire, caller
        self.created: dict[str, None] = {}
        """The paths of the run's records that are still there, oldest first."""

    async def send(self, request: Request, caller: Caller | None = None) -> Exchange:
        """`caller` stands in for the workspace's own."""
        exchange = await self.wire.send(caller or self.caller, request)
        if isinstance(id_ := exchange.members.get("id"), str):
            self.wire.remember_spelling(id_)
        if exchange.succeeded and request.method in _CREATIONS:
            self._note(request.method, exchange.members)
        elif exchange.succeeded and request.verb == "DELETE":
            self.created.pop(exchange.request.path, None)
        return exchange

    def _note(self, creation: str, record: dict[str, Any]) -> None:
        """A record is the run's unless it was there before, or the new one was folded into it."""
        if not (isinstance(id_ := record.get("merged_into") or record.get("id"), str) and id_):
            return
        self.wire.remember_spelling(id_)
        path, name = _path(creation, id_), record.get(_CREATIONS[creation][0])
        if record.get("resolution") == "merged" or (name and not self.wire.coiner.has_coined(name)):
            if id_ not in self.wire.own:
                self.wire.foreign.add(id_)
        elif id_ not in self.wire.foreign:
            self.wire.own.add(id_)
            self.created[path] = None

    async def enter(self) -> None:
        """Raises `UsageError` for a wrong address, key, scope or workspace."""
        self._check_read(await self.send(request_for("list_conversations", limit=1)))
        for _, id_, _ in await self._newest():
            self.wire.foreign.add(id_)
        user_id = f"tck-{self.wire.coiner.word()}"
        self._check_write(await self.send(request_for("create_conversation", user_id=user_id)))
        await self.clean_up()

    def _check_read(self, exchange: Exchange) -> None:
        said, caller = self._said(exchange), self.caller
        if exchange.status == 401:
            wrong = f"Check {caller.key_variable}" if caller.key else f"Set {caller.key_variable}"
            raise UsageError(f"{said} {wrong}: the service wants a valid key.")
        if exchange.status == 403:
            raise UsageError(
                f"{said} The key in {caller.key_variable} must be valid, have the scopes to read "
                f"and to write, and reach any workspace that {caller.workspace_variable} names."
            )
        if exchange.status >= 500 and exchange.status != 501:
            raise UnavailableError(said)
        is_json = exchange.text.lstrip().startswith(("{", "["))
        if exchange.status != 501 and not (exchange.succeeded and is_json):
            also = f" Check {caller.workspace_variable} too." if caller.workspace else ""
            raise UsageError(f"{said} That is not the REST API, whose address ends in /v1.{also}")

    def _check_write(self, exchange: Exchange) -> None:
        said, caller = self._said(exchange), self.caller
        if exchange.status in (401, 403):
            raise UsageError(f"{said} The key in {caller.key_variable} needs the scope to write.")
        if exchange.status in (400, 404):
            raise UsageError(
                f"{said} An admin key needs a workspace in {caller.workspace_variable}."
            )

    def _said(self, exchange: Exchange) -> str:
        request = exchange.request
        asked = f"{request.verb} {self.wire.url}{request.path}"
        return f"{asked} answered {exchange.status}: {exchange.excerpt.rstrip('.')}."

    async def _newest(self) -> list[tuple[str, str, object]]:
        """The path, the id and the name of the newest conversations and entities."""
        found = []
        for creation, (member, listing) in _CREATIONS.items():
            exchange = await self.send(request_for(listing, limit=MOST_MESSAGES))
            found += [
                (_path(creation, record["id"]), record["id"], record.get(member))
                for record in exchange.records(ROUTES[listing].envelope)
                if isinstance(record.get("id"), str) and record["id"]
            ]
        return found

    async def clean_up(self) -> list[str]:
        """Delete what the run has created. Returns the paths of what the service would not."""
        refused = []
        for path in list(self.created):
            exchange = await self.send(Request("DELETE", path))
            self.created.pop(path, None)
            if not exchange.succeeded and exchange.status != 404:
                refused.append(path)
        return refused

    async def find_strays(self) -> None:
        """What has one of the run's words for a name: extracted, or created with no answer."""
        for path, id_, name in await self._newest():
            if id_ not in self.wire.foreign and self.wire.coiner.has_coined(name):
                self.created[path] = None


def _path(creation: str, id_: str) -> str:
    return f"{ROUTES[creation].path}/{quote(id_, safe='')}"
