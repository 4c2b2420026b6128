"""The base of what the routes return, and what several kinds of route share."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, AliasGenerator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from graphtck.contract.models import TCKConversation, TCKEntity, TCKMessage
from graphtck.service import limits
from graphtck.service.memory import MemoryService

Listed = TypeVar("Listed", TCKConversation, TCKEntity, TCKMessage)

EntityType = Annotated[str, AfterValidator(lambda name: name.lower() if name.isascii() else name)]
"""In lower case where a filter ignores case, so that the type in a reply finds its entity."""


class Reply(BaseModel):
    """Its members go out in camelCase, and are left out when null, which some clients reject.

    Where clients read different names for one thing, it has them all.
    """

    model_config = ConfigDict(
        alias_generator=AliasGenerator(serialization_alias=to_camel),
        defer_build=True,
        from_attributes=True,
    )

    @classmethod
    def of(cls, record: BaseModel, **more: Any) -> Self:
        return cls.model_validate(vars(record) | more)


class Status(Reply):
    status: str


class Page(Reply):
    next_cursor: str | None = Field(default=None, serialization_alias="next_cursor")


async def page(
    read: Callable[..., Awaitable[list[Listed]]], limit: int, most: int
) -> tuple[list[Listed], str | None]:
    """Up to `limit` records, and a cursor if there are more."""
    found = await read(limit=limits.whole("limit", limit, 1, most) + 1)
    return found[:limit], found[limit - 1].cursor if len(found) > limit else None


def search_type(memory: MemoryService) -> str:
    return "vector" if memory.has_embedder else "text"
