"""Keys to workspaces. A store keeps a key's hash, and never the key."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from uuid import UUID

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from graphtck.bridge.callers import KeyScope, workspace_name
from graphtck.service import limits

_FORM = re.compile("gtck_[0-9a-f]{64}")


class Key(BaseModel):
    """What a store knows of a key."""

    model_config = ConfigDict(extra="forbid", defer_build=True, frozen=True)

    workspace: str
    sha256: str = Field(pattern="^[0-9a-f]{64}$")
    scopes: tuple[KeyScope, ...] = Field(min_length=1)
    label: str | None = None
    created_at: AwareDatetime
    revoked_at: AwareDatetime | None = None

    @property
    def id(self) -> UUID:
        return _id(self.sha256)

    def is_opened_by(self, secret: str) -> bool:
        return self.revoked_at is None and secrets.compare_digest(self.sha256, _hash(secret))


def new_key(workspace: str, scopes: Iterable[KeyScope], label: str | None) -> tuple[str, Key]:
    """The secret, which nothing can recover later, and what to store."""
    secret = f"gtck_{secrets.token_hex(32)}"
    return secret, Key(
        workspace=workspace_name("workspace", workspace),
        sha256=_hash(secret),
        scopes=tuple(sorted(set(scopes))),
        label=limits.optional(limits.name, "label", label),
        created_at=datetime.now(UTC),
    )


def id_of(secret: str) -> UUID | None:
    """The id that this key would have, or `None` for text that is no key of ours."""
    return _id(_hash(secret)) if _FORM.fullmatch(secret) else None


def _hash(secret: str) -> str:
    # A key is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def _id(sha256: str) -> UUID:
    return UUID(sha256[:32], version=4)
