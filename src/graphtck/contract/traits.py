"""What a method of the contract declares about itself, beside its signature."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

Function = TypeVar("Function")


class Tier(StrEnum):
    """The tiers, lowest first."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    PLATINUM = "platinum"


class Area(StrEnum):
    """The part of a memory that a method belongs to. The clients group their calls by it."""

    LIFECYCLE = "lifecycle"
    SHORT_TERM = "short_term"
    LONG_TERM = "long_term"
    REASONING = "reasoning"
    QUERY = "query"


class Effect(StrEnum):
    """The most that a call may do to stored data."""

    NONE = "none"
    """It neither reads nor writes, so an adapter may leave it out."""
    RELEASES = "releases"
    """As `NONE`, but it ends the caller's use of the store."""
    READS = "reads"
    ADDS = "adds"
    """It adds a record, and leaves what was stored as it was."""
    REPLACES = "replaces"
    """It may overwrite a stored value."""
    DESTROYS = "destroys"
    """It removes the records that its arguments name."""
    WIPES = "wipes"
    """It removes everything."""


class Reply(StrEnum):
    """How the bridge answers a call that succeeds."""

    RESULT = "result"
    """200, and the result as JSON."""
    NOTHING = "nothing"
    """204."""
    DELETED = "deleted"
    """200, and `{"deleted": result}`."""
    GREETING = "greeting"
    """200, with `ok`, the protocol's version, and the store's name and version."""


@dataclass(frozen=True)
class Traits:
    """No trait has a default, so none is left to a guess.

    `tier` is the tier whose volume specifies the method; a lower tier's scenarios may call it.
    It is None for a method that only a profile asks for.
    `mcp` says whether it is an MCP tool; one that wipes is offered only where wipes are allowed.
    """

    tier: Tier | None
    area: Area
    effect: Effect
    reply: Reply
    mcp: bool


def declare(
    tier: Tier | None, area: Area, effect: Effect, reply: Reply, *, mcp: bool
) -> Callable[[Function], Function]:
    """Make a method of `BaseAdapter` part of the contract."""

    def mark(function: Function) -> Function:
        vars(function)["traits"] = Traits(tier, area, effect, reply, mcp)
        return function

    return mark
