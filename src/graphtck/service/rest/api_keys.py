"""The routes with which the admin key manages the keys of workspaces."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Self
from uuid import UUID

from pydantic import Field

from graphtck.bridge.callers import DEFAULT_WORKSPACE, KeyScope, workspace_name
from graphtck.bridge.errors import BridgeError, refusal
from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Effect
from graphtck.errors import InvalidInputError
from graphtck.service.keys import Key, new_key
from graphtck.service.memory import MemoryService
from graphtck.service.rest.operation import route
from graphtck.service.rest.replies import Reply, Status
from graphtck.service.store import unknown

_KEYS = "/auth/api-keys"
_READS, _ADDS, _REPLACES = (
    replace(METHODS["setup"], effect=effect)
    for effect in (Effect.READS, Effect.ADDS, Effect.REPLACES)
)


class ApiKey(Reply):
    """`key` is there only when it has just been made."""

    id: UUID
    key: str | None
    label: str | None
    scopes: list[KeyScope]
    workspace_id: str = Field(validation_alias="workspace")
    created_at: datetime
    revoked_at: datetime | None
    snake_workspace: str = Field(validation_alias="workspace", serialization_alias="workspace_id")
    snake_created: datetime = Field(validation_alias="created_at", serialization_alias="created_at")
    snake_revoked: datetime | None = Field(
        validation_alias="revoked_at", serialization_alias="revoked_at"
    )

    @classmethod
    def showing(cls, key: Key, secret: str | None = None) -> Self:
        return cls.of(key, id=key.id, key=secret)


class ApiKeys(Reply):
    keys: list[ApiKey]


async def _add(
    memory: MemoryService, workspace: str, scopes: list[KeyScope], label: str | None
) -> ApiKey:
    secret, key = new_key(workspace, scopes, label)
    await memory.store.add_key(key)
    return ApiKey.showing(key, secret)


async def _revoked(memory: MemoryService, key_id: UUID, at: datetime) -> Key:
    await memory.store.revoke_key(key_id, at)
    key = await memory.store.key(key_id)
    if key is None:
        raise unknown("key", key_id)
    return key


@route("GET", _KEYS, _READS, admin=True)
async def list_api_keys(memory: MemoryService, workspace_id: str | None = None) -> ApiKeys:
    """List the keys of the workspace named, or of all, oldest first and without their secrets."""
    keys = [key for key in await memory.store.keys() if workspace_id in (None, key.workspace)]
    return ApiKeys(keys=[ApiKey.showing(key) for key in keys])


@route("POST", _KEYS, _ADDS, status=201, admin=True)
async def create_api_key(
    memory: MemoryService,
    label: str,
    workspace_id: str = DEFAULT_WORKSPACE,
    scopes: list[KeyScope] | None = None,
    category: str = "workspace",
) -> ApiKey:
    """Make a key to one workspace, with both scopes unless some are named."""
    if category == "admin":
        raise refusal("unsupported", "The only admin key is the service's MEMORY_API_KEY.")
    if category != "workspace":
        raise InvalidInputError("category", "must be workspace")
    workspace = workspace_name("workspace_id", workspace_id)
    return await _add(memory, workspace, scopes or list(KeyScope), label)


@route("DELETE", _KEYS + "/{key_id}", _REPLACES, admin=True)
async def revoke_api_key(memory: MemoryService, key_id: UUID) -> Status:
    """End a key."""
    await _revoked(memory, key_id, datetime.now(UTC))
    return Status(status="revoked")


@route("POST", _KEYS + "/{key_id}/rotate", _REPLACES, admin=True)
async def rotate_api_key(memory: MemoryService, key_id: UUID) -> ApiKey:
    """End a key, and make one with its workspace, scopes and label."""
    now = datetime.now(UTC)
    old = await _revoked(memory, key_id, now)
    # A key keeps the time of its first revocation, so of two rotations at once only one goes on.
    if old.revoked_at != now:
        raise BridgeError(410, "That key has been revoked. Create a new one.", "revoked", "key_id")
    return await _add(memory, old.workspace, list(old.scopes), old.label)
