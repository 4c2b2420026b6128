"""A hosted service as a subject. `clear_all_data` deletes only what the run has created."""

from dataclasses import replace
from typing import Any

from graphtck.bridge.errors import BridgeError
from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import Method
from graphtck.contract.models import TCKConversation
from graphtck.errors import BadReplyError, UsageError
from graphtck.memory.rest.replies import Reader
from graphtck.memory.rest.routes import MOST_MESSAGES, ROUTES, request_for
from graphtck.memory.rest.wire import Caller, Exchange, Wire
from graphtck.memory.rest.workspace import Workspace
from graphtck.results.text import first
from graphtck.support.exits import say

_UNSUPPORTED = (405, 501)
# The reads whose records lack their times, as the replies of writes do.
_TIMELESS = ("explain_step",)
_LEFTOVERS_NAMED = 10


class Calls(ForwardingAdapter):
    """The contract's methods in one workspace. Each is one request, and its reply translated."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    async def forward(self, method: Method, arguments: dict[str, Any]) -> Any:
        if method.name == "get_conversation":
            return await self._conversation(method, {"limit": MOST_MESSAGES} | _given(arguments))
        reply = await self._ask(method, arguments)
        # These two replies only name the entity, which the API's clients then read.
        if method.name == "update_entity" and "name" not in reply:
            return await self.get_entity(arguments["entity_id"])
        if method.name == "add_entity" and "name" not in reply and "merged_into" in reply:
            return await self.get_entity(reply["merged_into"])
        timeless = method.is_write or method.name in _TIMELESS
        reader = Reader(arguments.get("conversation_id"), timeless=timeless)
        return reader.read(method.returns, reply)

    async def _conversation(self, method: Method, arguments: dict[str, Any]) -> Any:
        """The API gives only the messages, and the newest first."""
        found = Reader(None, timeless=True).read(TCKConversation, {"id": arguments["session_id"]})
        messages = {"messages": (await self._ask(method, arguments))[::-1]}
        return found | Reader(None, timeless=False).read(TCKConversation, messages)

    async def _ask(self, method: Method, arguments: dict[str, Any]) -> Any:
        exchange = await self.workspace.send(request_for(method.name, **arguments))
        if exchange.status in _UNSUPPORTED:
            raise NotImplementedError(method.name)
        if not exchange.succeeded:
            error = exchange.members.get("error")
            raise BridgeError(
                exchange.status, error if isinstance(error, str) else exchange.excerpt
            )
        return (
            None if method.returns is None else _unwrapped(exchange, ROUTES[method.name].envelope)
        )


def _given(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if value is not None}


def _unwrapped(exchange: Exchange, envelope: str) -> Any:
    members = exchange.members
    if not envelope and members:
        return members
    if envelope in members and isinstance(members[envelope], list | None):
        return members[envelope] or []
    wanted = f"an object with the list `{envelope}`" if envelope else "a JSON object with members"
    raise BadReplyError(f"the reply must be {wanted}, not {exchange.excerpt}")


class RestAdapter(Calls):
    """Takes its keys and workspaces from the environment. A second one is for isolation."""

    version = "unknown"

    def __init__(self, url: str, timeout_seconds: float) -> None:
        self.wire = Wire(url, timeout_seconds)
        self.name = self.wire.url
        self.workspaces = [Workspace(self.wire, caller) for caller in _callers()]
        super().__init__(self.workspaces[0])
        self._entered: list[Workspace] = []
        self._refused: list[str] = []

    async def setup(self) -> None:
        for workspace in self.workspaces:
            await workspace.enter()
            self._entered.append(workspace)

    async def clear_all_data(self) -> None:
        """A deletion that is refused stops nothing: the scenarios judge it."""
        for workspace in self.workspaces:
            self._refused += await workspace.clean_up()

    async def teardown(self) -> None:
        try:
            for workspace in self._entered:
                await workspace.find_strays()
            await self.clear_all_data()
        finally:
            await self.wire.close()
            left = {*self._refused, *(path for each in self.workspaces for path in each.created)}
            if left:
                paths = ", ".join(first(sorted(left), _LEFTOVERS_NAMED))
                say(f"Could not delete these records of the run from {self.name}: {paths}.")


def _callers() -> list[Caller]:
    own = Caller.from_environment("MEMORY_API_KEY", "MEMORY_WORKSPACE_ID")
    other = Caller.from_environment("MEMORY_OTHER_API_KEY", "MEMORY_OTHER_WORKSPACE_ID")
    if not (other.key or other.workspace):
        return [own]
    if not other.key:
        other = replace(other, key=own.key, key_variable=own.key_variable)
    if (own.key, own.workspace) == (other.key, other.workspace):
        raise UsageError(
            "MEMORY_OTHER_API_KEY and MEMORY_OTHER_WORKSPACE_ID give the first workspace again. "
            "To judge isolation, give another workspace's key."
        )
    return [own, other]
