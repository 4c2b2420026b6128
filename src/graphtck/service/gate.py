"""Which workspace a request reaches, by its key and its header, and the route that erases one."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from graphtck.bridge import requests
from graphtck.bridge.access import Gate, caller_of
from graphtck.bridge.callers import (
    DEFAULT_WORKSPACE,
    WORKSPACE_HEADER,
    Caller,
    Proof,
    unknown_key,
    workspace_name,
)
from graphtck.bridge.server import logged, read_body
from graphtck.errors import ForbiddenError, InvalidInputError
from graphtck.service import keys
from graphtck.service.memory import MemoryService


class WorkspaceGate(Gate):
    """Asks the store at every request, so that a new or revoked key counts at once."""

    def __init__(self, service: MemoryService, admin_key: str | None) -> None:
        super().__init__(service, admin_key)
        self._service = service

    async def needs_key(self) -> bool:
        return await super().needs_key() or await self._service.store.is_keyed()

    async def admit(self, key: str, workspace: str | None) -> Caller:
        # A workspace's key comes first: set as MEMORY_API_KEY by mistake, it gains nothing.
        if (key_id := keys.id_of(key)) is not None:
            return self._admit_to_one(key, await self._service.store.key(key_id), workspace)
        proof = await self._proof(key)
        if workspace is None:
            return Caller(self._service, proof, DEFAULT_WORKSPACE)
        workspace_name(WORKSPACE_HEADER, workspace)
        return Caller(self._service.workspace(workspace), proof, workspace)

    def _admit_to_one(self, secret: str, key: keys.Key | None, named: str | None) -> Caller:
        if key is None or not key.is_opened_by(secret):
            raise unknown_key()
        if named not in (None, key.workspace):
            raise ForbiddenError(
                f"This key is for one workspace, and {WORKSPACE_HEADER} names another."
            )
        memory = self._service.behind(key)
        return Caller(memory, Proof.WORKSPACE_KEY, key.workspace, frozenset(key.scopes))


def forget_route(service: MemoryService) -> Route:
    """`POST /forget_workspace`, for the admin key alone."""

    async def forget(request: Request) -> Response:
        caller_of(request.scope).check_admin("forget a workspace")
        # The name is in the body, so that a header left out never erases `default`.
        name = requests.members(await read_body(request)).get("workspace")
        if name is None:
            raise InvalidInputError("workspace", "is required")
        return JSONResponse({"forgotten": await service.forget_workspace(name)})

    async def answer(request: Request) -> Response:
        return await logged("forget_workspace", lambda: forget(request))

    return Route("/forget_workspace", answer, methods=["POST"])
