"""`BaseAdapter` as data, so that nothing else has to list its methods."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel, create_model

from graphtck.contract.adapter import BaseAdapter
from graphtck.contract.traits import Area, Effect, Tier, Traits


@dataclass(frozen=True)
class Method(Traits):
    """One method of the contract, with its traits. Its signature leaves out `self`."""

    name: str
    summary: str
    signature: inspect.Signature

    @property
    def is_lifecycle(self) -> bool:
        return self.area is Area.LIFECYCLE

    @property
    def is_read(self) -> bool:
        return self.effect is Effect.READS

    @property
    def touches_data(self) -> bool:
        return self.effect not in (Effect.NONE, Effect.RELEASES)

    @property
    def is_write(self) -> bool:
        return self.touches_data and not self.is_read

    @property
    def may_repeat(self) -> bool:
        """May a client send it again, when a lost reply leaves open whether it was carried out?"""
        return self.effect in (Effect.NONE, Effect.READS)

    @cached_property
    def required(self) -> tuple[str, ...]:
        """The parameters without a default."""
        return tuple(p.name for p in self.signature.parameters.values() if p.default is p.empty)

    @cached_property
    def _optional(self) -> frozenset[str]:
        return frozenset(self.signature.parameters).difference(self.required)

    @cached_property
    def _places(self) -> int:
        return sum(p.kind is not p.KEYWORD_ONLY for p in self.signature.parameters.values())

    @property
    def returns(self) -> Any:
        return self.signature.return_annotation

    @cached_property
    def request_model(self) -> type[BaseModel]:
        """The parameters as one model. Unknown keys are ignored."""
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default)
            for p in self.signature.parameters.values()
        }
        return create_model(self.name.title().replace("_", "") + "Request", **fields)

    def bind(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Name the arguments that a caller gave. Defaults are not filled in."""
        # The usual call is named here, since `Signature.bind` is slow.
        if len(args) == len(self.required) <= self._places and kwargs.keys() <= self._optional:
            named = dict(zip(self.required, args, strict=True))
            return named | {n: kwargs[n] for n in self.signature.parameters if n in kwargs}
        return dict(self.signature.bind(*args, **kwargs).arguments)

    def with_defaults(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """A value for every parameter, in their order."""
        return {
            name: arguments.get(name, p.default) for name, p in self.signature.parameters.items()
        }

    async def call(self, adapter: object, arguments: Mapping[str, Any]) -> Any:
        """Call this method on any object, with its required arguments by position.

        Raises `NotImplementedError` if the object lacks the method.
        """
        function = getattr(adapter, self.name, None)
        if function is None:
            if not self.touches_data:
                return None
            raise NotImplementedError(self.name)
        rest = dict(arguments)
        leading = [rest.pop(name) for name in self.required[: self._places]]
        result = function(*leading, **rest)
        return await result if inspect.isawaitable(result) else result


def _declared(name: str, function: Any) -> Method:
    if not hasattr(function, "traits"):
        raise TypeError(f"BaseAdapter.{name} needs @declare, with its traits.")
    signature = inspect.signature(function)
    return Method(
        **vars(function.traits),
        name=name,
        summary=inspect.getdoc(function) or "",
        signature=signature.replace(parameters=list(signature.parameters.values())[1:]),
    )


def methods_of(contract: type) -> dict[str, Method]:
    return {
        name: _declared(name, function)
        for name, function in vars(contract).items()
        if inspect.isfunction(function)
    }


METHODS: Mapping[str, Method] = methods_of(BaseAdapter)
CORE: Mapping[str, Method] = {
    name: method for name, method in METHODS.items() if method.tier not in (None, Tier.PLATINUM)
}
"""The 26 methods of Bronze, Silver and Gold."""
