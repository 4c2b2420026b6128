"""`BaseAdapter` as data, so that nothing else has to list its methods."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel, TypeAdapter, create_model

from graphtck.contract.adapter import BaseAdapter

_LIFECYCLE = frozenset({"setup", "teardown", "clear_all_data"})
_BRONZE = _LIFECYCLE | {
    "add_message",
    "get_conversation",
    "search_messages",
    "list_sessions",
    "delete_message",
    "clear_session",
}
_GOLD = frozenset({"add_relationship", "merge_duplicate_entities", "get_similar_traces"})


@dataclass(frozen=True)
class Method:
    """One method of the contract. Its signature leaves out `self`."""

    name: str
    summary: str
    signature: inspect.Signature

    @property
    def tier(self) -> str:
        return "bronze" if self.name in _BRONZE else "gold" if self.name in _GOLD else "silver"

    @property
    def is_lifecycle(self) -> bool:
        return self.name in _LIFECYCLE

    @property
    def is_read(self) -> bool:
        return self.name.startswith(("get_", "list_", "search_"))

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

    @cached_property
    def result_type(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.returns)

    def bind(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        """Name the arguments that a caller gave. Defaults are not filled in."""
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
            if self.name in ("setup", "teardown"):
                return None
            raise NotImplementedError(self.name)
        rest = dict(arguments)
        leading = [
            rest.pop(p.name) for p in self.signature.parameters.values() if p.default is p.empty
        ]
        result = function(*leading, **rest)
        return await result if inspect.isawaitable(result) else result


def _declared(name: str, function: Any) -> Method:
    signature = inspect.signature(function)
    parameters = list(signature.parameters.values())[1:]
    return Method(name, inspect.getdoc(function) or "", signature.replace(parameters=parameters))


METHODS: Mapping[str, Method] = {
    name: _declared(name, function)
    for name, function in vars(BaseAdapter).items()
    if inspect.iscoroutinefunction(function)
}
