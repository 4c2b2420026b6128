"""A variant is a correct store with one thing changed: a fault, or a choice that is left open."""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel

from graphtck.contract.adapter import BaseAdapter
from graphtck.contract.forwarding import ForwardingAdapter
from graphtck.contract.methods import METHODS, Method
from graphtck.contract.shapes import copy_json
from graphtck.errors import InvalidInputError

M = TypeVar("M", bound=BaseModel)


@dataclass
class Intercepted:
    """A call on its way to the correct store. Await it, with any changes, to send it on."""

    method: Method
    args: dict[str, Any]
    store: BaseAdapter
    earlier: list["Intercepted"]
    """The writes that succeeded since the store was last emptied."""
    state: dict[Any, Any]
    """The variant's own notes, which last as long."""
    result: Any = None

    def __getitem__(self, name: str) -> Any:
        return self.args[name]

    async def __call__(self, **changes: Any) -> Any:
        return await self.method.call(self.store, self.args | changes)

    def past(self, method: str, **matching: Any) -> list["Intercepted"]:
        """The earlier writes of one method that had these arguments."""
        return [
            call
            for call in self.earlier
            if call.method.name == method and matching.items() <= call.args.items()
        ]


Change = Callable[[Intercepted], Awaitable[Any]]


@dataclass(frozen=True)
class Variant:
    description: str
    methods: frozenset[str]
    """The methods whose calls go through `change`."""
    change: Change
    area: str
    sequential: bool = True
    """False if only overlapping calls can show it."""
    declines: frozenset[str] = frozenset()
    """The SHOULD clauses that a legal variation does not follow."""
    on_request: bool = False
    """Whether it is of Volume 6. A variant meets those scenarios, or all the others."""
    needs: frozenset[str] = frozenset()
    """For a fault of Volume 6, the methods beyond its profile's without which it cannot show."""

    @cached_property
    def id(self) -> str:
        return f"{self.area}/" + re.sub(r"\W+", "-", self.description.replace(",", "")).strip("-")

    def around(self, store: BaseAdapter) -> "_Wrapper":
        return _Wrapper(self, store)


class _Wrapper(ForwardingAdapter):
    def __init__(self, variant: Variant, store: BaseAdapter) -> None:
        self.name = variant.id
        self._variant = variant
        self._store = store
        self._earlier: list[Intercepted] = []
        self._state: dict[Any, Any] = {}

    async def forward(self, method: Method, arguments: dict[str, Any]) -> Any:
        call = Intercepted(
            method, method.with_defaults(arguments), self._store, self._earlier, self._state
        )
        call.result = await (
            self._variant.change(call) if method.name in self._variant.methods else call()
        )
        reply = call.result
        if not method.is_read:
            # What the caller does to its own objects must not reach the notes.
            call.args, call.result = copy_json(call.args), copied(reply)
        self._note(call)
        return reply

    def remember(self, method: Method, arguments: dict[str, Any], result: Any) -> None:
        """Take note of a call that succeeded, as if it had passed through unchanged."""
        self._note(Intercepted(method, arguments, self._store, self._earlier, self._state, result))

    def _note(self, call: Intercepted) -> None:
        if call.method.name == "clear_all_data":
            self._earlier = []
            self._state = self._state.get(SURVIVES_CLEAR, {})
        elif not call.method.is_read:
            self._earlier.append(call)


# The key of the state that a variant starts with once the store has been emptied.
SURVIVES_CLEAR = "survives"


@dataclass
class Catalogue:
    """The variants of one area. Use it as a decorator, or call `add`."""

    area: str
    sequential: bool = True
    on_request: bool = False
    needs: frozenset[str] = frozenset()
    variants: list[Variant] = field(default_factory=list)

    def add(
        self, description: str, methods: str | Iterable[str], change: Change, *declines: str
    ) -> None:
        names = frozenset(methods.split() if isinstance(methods, str) else methods)
        if unknown := names - METHODS.keys():
            raise KeyError(unknown)
        variant = Variant(
            description,
            names,
            change,
            self.area,
            self.sequential,
            frozenset(declines),
            self.on_request,
            self.needs,
        )
        self.variants.append(variant)

    def __call__(
        self, description: str, methods: str | Iterable[str], *declines: str
    ) -> Callable[[Change], Change]:
        def register(change: Change) -> Change:
            self.add(description, methods, change, *declines)
            return change

        return register

    def result(
        self, description: str, methods: str | Iterable[str], alter: Callable[[Any], Any]
    ) -> None:
        """Add a variant that passes each result through `alter`."""

        async def change(call: Intercepted) -> Any:
            return alter(await call())

        self.add(description, methods, change)

    def argument(
        self, description: str, methods: str | Iterable[str], name: str, alter: Callable[[Any], Any]
    ) -> None:
        """Add a variant that passes one argument, where it is given, through `alter`."""

        async def change(call: Intercepted) -> Any:
            return await (call() if call[name] is None else call(**{name: alter(call[name])}))

        self.add(description, methods, change)

    def refusal(
        self,
        description: str,
        methods: str | Iterable[str],
        is_unwelcome: Callable[[Intercepted], object],
    ) -> None:
        """Add a variant that refuses some calls, before it has stored anything."""

        async def change(call: Intercepted) -> Any:
            if is_unwelcome(call):
                raise InvalidInputError("input", "is not welcome")
            return await call()

        self.add(description, methods, change)

    def records(
        self,
        description: str,
        methods: str | Iterable[str],
        model: type[M],
        /,
        **fields: Callable[[M], Any],
    ) -> None:
        """Add a variant that recomputes fields of each `model` record in a result."""

        def alter(result: Any) -> Any:
            for record in records_in(result, model):
                vars(record).update({name: compute(record) for name, compute in fields.items()})
            return result

        self.result(description, methods, alter)


def copied(result: Any) -> Any:
    """A copy at every depth, several times as quick as `deepcopy`."""
    if isinstance(result, list):
        return [copied(item) for item in result]
    if not isinstance(result, BaseModel):
        return copy_json(result)
    copy = result.model_copy()
    vars(copy).update({k: copied(v) for k, v in vars(copy).items() if isinstance(v, dict | list)})
    return copy


def records_in(result: Any, model: type[M]) -> Iterator[M]:
    """Every `model` record in a result, at any depth."""
    if isinstance(result, list):
        for item in result:
            yield from records_in(item, model)
    elif isinstance(result, BaseModel):
        if isinstance(result, model):
            yield result
        for value in list(vars(result).values()):
            if isinstance(value, list) and value and isinstance(value[0], BaseModel):
                yield from records_in(value, model)
