"""How a route or a tool of the hosted API is declared."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from string import Formatter
from typing import Any

from pydantic.alias_generators import to_camel

from graphtck.contract.methods import METHODS, Method
from graphtck.contract.traits import Traits

Handler = Callable[..., Awaitable[Any]]


@dataclass(frozen=True)
class Facade(Method):
    """A function of a memory, which has the traits, and so the scope, of a contract's method."""

    handler: Handler

    async def call(self, adapter: object, arguments: Mapping[str, Any]) -> Any:
        return await self.handler(adapter, **arguments)


def facade(like: str | Traits, handler: Handler) -> Facade:
    traits = METHODS[like] if isinstance(like, str) else like
    signature = inspect.signature(handler)
    return Facade(
        **{field.name: getattr(traits, field.name) for field in fields(Traits)},
        name=handler.__name__,
        summary=inspect.getdoc(handler) or "",
        signature=signature.replace(parameters=list(signature.parameters.values())[1:]),
        handler=handler,
    )


@dataclass(frozen=True)
class Operation:
    """One route. Its parameters are in the path, and the rest in the body or else the query."""

    verb: str
    path: str
    method: Facade
    status: int
    is_for_admin: bool

    @property
    def has_body(self) -> bool:
        return self.verb in ("POST", "PUT")

    @cached_property
    def in_path(self) -> tuple[str, ...]:
        return tuple(name for _, name, _, _ in Formatter().parse(self.path) if name)

    def spelling(self, name: str) -> str:
        """A parameter as the API documents it: camelCase in a body, and snake_case elsewhere."""
        is_parameter = name in self.method.signature.parameters
        is_in_body = is_parameter and self.has_body and name not in self.in_path
        return to_camel(name) if is_in_body else name


def route(
    verb: str, path: str, like: str | Traits, *, status: int = 200, admin: bool = False
) -> Callable[[Handler], Operation]:
    """Make a handler a route, with the traits of the method named by `like`."""
    return lambda handler: Operation(verb, path, facade(like, handler), status, admin)
