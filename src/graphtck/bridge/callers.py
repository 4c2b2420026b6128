"""Who is calling: the memory that they reach, and what they may do there."""

import re
from dataclasses import dataclass
from enum import StrEnum

from graphtck.bridge.errors import BridgeError, refusal
from graphtck.contract.methods import Method
from graphtck.errors import ForbiddenError, InvalidInputError

WORKSPACE_HEADER = "X-Workspace-Id"
DEFAULT_WORKSPACE = "default"
MAX_WORKSPACE_CHARACTERS = 200
# What a header carries unchanged. HTTP trims spaces, and clients differ on the bytes above ASCII.
_WORKSPACE_NAME = re.compile(rf"(?! )[ -~]{{1,{MAX_WORKSPACE_CHARACTERS}}}(?<! )")


def workspace_name(field: str, value: object) -> str:
    if not isinstance(value, str) or not _WORKSPACE_NAME.fullmatch(value):
        raise InvalidInputError(
            field,
            f"must be 1 to {MAX_WORKSPACE_CHARACTERS} printable ASCII characters, "
            "with no space at either end",
        )
    return value


class KeyScope(StrEnum):
    """What a key permits. Neither implies the other."""

    READ = "read"
    WRITE = "write"


def needed_scope(method: Method) -> KeyScope | None:
    if not method.touches_data:
        return None
    return KeyScope.READ if method.is_read else KeyScope.WRITE


def unknown_key() -> BridgeError:
    """One reply for a key that is missing, wrong or revoked, so that it tells nothing."""
    return refusal("unauthorized", "The bearer key is missing or wrong (MEMORY_API_KEY).")


class Proof(StrEnum):
    """What a caller has shown."""

    NOTHING = "nothing"
    WORKSPACE_KEY = "workspace key"
    ADMIN_KEY = "admin key"


@dataclass(frozen=True)
class Caller:
    """`memory` is the adapter of their `workspace`. A route calls `check` before it uses that."""

    memory: object
    proof: Proof = Proof.NOTHING
    workspace: str = DEFAULT_WORKSPACE
    scopes: frozenset[KeyScope] = frozenset(KeyScope)

    def may_call(self, method: Method) -> bool:
        return (scope := needed_scope(method)) is None or scope in self.scopes

    def check(self, method: Method) -> None:
        if not self.may_call(method):
            raise ForbiddenError(
                f"{method.name} needs the scope {needed_scope(method)}, which this key lacks."
            )

    def check_admin(self, deed: str) -> None:
        if self.proof is not Proof.ADMIN_KEY:
            raise ForbiddenError(f"Only the admin key, the service's MEMORY_API_KEY, may {deed}.")
