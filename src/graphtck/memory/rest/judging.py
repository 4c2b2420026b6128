"""What the judge does differently over the REST API."""

from collections.abc import Sequence

from graphtck.contract.methods import METHODS
from graphtck.memory.curl import CurlTarget
from graphtck.memory.failures import ScenarioFailure, Unsupported
from graphtck.memory.manner import Manner
from graphtck.memory.parts import REST, WORKSPACES
from graphtck.memory.rest.adapter import Calls, RestAdapter
from graphtck.memory.rest.curl import curl_lines
from graphtck.memory.rest.routes import ROUTES, Request
from graphtck.memory.rest.wire import Caller, Exchange
from graphtck.memory.rest.workspace import Workspace
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.results.report import Case


class Http:
    """One workspace, for the scenarios that are about requests and statuses themselves."""

    def __init__(self, workspace: Workspace, memory: Subject, *, is_alone: bool = False) -> None:
        self._workspace, self.memory, self.caller = workspace, memory, workspace.caller
        self.is_alone = is_alone
        """Whether the run was given no other workspace's key."""

    async def send(self, request: Request, caller: Caller | None = None) -> Exchange:
        """Any status is an answer. `caller` stands in for the workspace's own."""
        name = request.method or str(request)
        exchange: Exchange = await self.memory.attempt(
            name, lambda: self._workspace.send(request, caller)
        )
        return exchange


class RestManner(Manner):
    def __init__(self, adapter: RestAdapter, timeout_seconds: float) -> None:
        super().__init__(CurlTarget())
        self._adapter, self._timeout_seconds = adapter, timeout_seconds

    def lacks(self, method: str) -> bool:
        return method in METHODS and method not in ROUTES

    def is_inherent(self, lack: Unsupported) -> bool:
        return lack.method not in ROUTES

    def begin(self, memory: Subject) -> dict[str, object]:
        own, *others = self._adapter.workspaces
        sides = [
            Http(own, memory, is_alone=all(each.caller.key == own.caller.key for each in others))
        ]
        sides += [Http(each, Subject(Calls(each), self._timeout_seconds)) for each in others]
        for side in sides:
            side.memory.coiner, side.memory.patience = own.wire.coiner, memory.patience
            side.memory.is_shared = True
        own.wire.log.clear()
        return {REST: sides[0], WORKSPACES: sides}

    async def explain(self, case: Case, calls: list[RecordedCall], why: ScenarioFailure) -> None:
        """The message names the request that is to blame."""
        wire, workspaces = self._adapter.wire, self._adapter.workspaces
        if blamed := _blamed(wire.log, case.symptom.get("method", "")):
            case.message = f"{case.message.rstrip('.')}. Over HTTP: {blamed}."
        created = {path: each.caller for each in workspaces for path in each.created}
        case.reproduce = curl_lines(wire.url, wire.log, created)


def _blamed(log: Sequence[Exchange], method: str) -> Exchange | None:
    own = [exchange for exchange in log if exchange.request.method == method]
    return (own or log)[-1] if log else None
