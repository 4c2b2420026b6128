"""Kinds of fault, each of which is crossed with the methods and the fields of a table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from graphtck.contract.methods import METHODS
from graphtck.memory.audit.records import unset
from graphtck.memory.audit.variant import Catalogue, Intercepted, copied

_BENDS: dict[str, Callable[[str], str]] = {
    "in lower case": str.lower,
    "trimmed": str.strip,
    "cut to 255 characters": lambda text: text[:255],
}
_SPOILS: dict[str, Callable[[list[Any]], list[Any]]] = {
    "are left out": lambda _: [],
    "lack the first": lambda found: found[1:],
    "lack the last": lambda found: found[:-1],
    "have one twice": lambda found: [*found, *found[-1:]],
}


@dataclass(frozen=True)
class Listed:
    """A list in a method's reply: the reply itself, or its `field`."""

    method: str
    field: str = ""

    def of(self, reply: Any) -> list[Any]:
        return list((getattr(reply, self.field) if self.field else reply) or [])

    def set_in(self, reply: Any, records: list[Any]) -> Any:
        return reply.model_copy(update={self.field: records}) if self.field else records

    def alter(self, fault: Catalogue, how: str, spoil: Callable[[list[Any]], list[Any]]) -> None:
        fault.result(f"{self} {how}", self.method, lambda r: self.set_in(r, spoil(self.of(r))))

    def __str__(self) -> str:
        return f"the {self.field or 'records'} of {self.method}"


def spoiled(fault: Catalogue, listed: Listed, *, ordered: bool = False, cap: int = 0) -> None:
    for how, spoil in _SPOILS.items():
        listed.alter(fault, how, spoil)
    if ordered:
        listed.alter(fault, "are reversed", lambda found: found[::-1])
    if cap:
        listed.alter(fault, f"stop at {cap}", lambda found: found[:cap])


def wrong_fields(
    fault: Catalogue, methods: str, model: type[BaseModel], names: str, prose: str = ""
) -> None:
    """Each of `names` and of `prose` is lost, and each of `prose` is also bent."""
    kind = model.__name__
    for method in methods.split():
        if "id" in model.model_fields:
            fault.records(f"{method} makes up each {kind} id", method, model, id=lambda _: uuid4())
        for name in (*names.split(), *prose.split()):
            lost = unset(model, name)
            fault.records(f"{method} returns no {name} of a {kind}", method, model, **{name: lost})
        for name in prose.split():
            for how, bend in _BENDS.items():
                bent = _bent(name, bend)
                fault.records(f"{method} gives {name} {how}", method, model, **{name: bent})


def _bent(name: str, bend: Callable[[str], str]) -> Callable[[Any], Any]:
    return lambda record: (text := getattr(record, name)) and bend(text)


def ignored(fault: Catalogue, method: str, names: str) -> None:
    def ignore(name: str) -> None:
        default = METHODS[method].signature.parameters[name].default
        fault.argument(f"{method} ignores {name}", method, name, lambda _: default)

    for name in names.split():
        ignore(name)


def cached(fault: Catalogue, methods: str) -> None:
    async def change(call: Intercepted) -> Any:
        if (key := repr(call.args)) not in call.state:
            call.state[key] = await call()
        return copied(call.state[key])

    for method in methods.split():
        fault.add(f"{method} keeps its first answer", method, change)


def written(call: Intercepted, *methods: str) -> list[Any]:
    """The records that these writes have returned, oldest first."""
    results = (write.result for write in call.earlier if write.method.name in methods)
    return [r for result in results for r in (result if isinstance(result, list) else [result])]


def deleted(call: Intercepted, deletion: str, write: str) -> list[Any]:
    ids = {id_ for each in call.past(deletion) for id_ in each.args.values()}
    return [copied(record) for record in written(call, write) if record.id in ids]


def haunted(fault: Catalogue, deletion: str, write: str, reads: Iterable[Listed]) -> None:
    """One read still has what was deleted."""

    def haunt(listed: Listed) -> None:
        @fault(f"{listed} outlive {deletion}", listed.method)
        async def change(call: Intercepted) -> Any:
            reply = await call()
            return listed.set_in(reply, [*listed.of(reply), *deleted(call, deletion, write)])

    for listed in reads:
        haunt(listed)


def lenient(fault: Catalogue, description: str, method: str, make: Callable[..., Any]) -> None:
    """What should be refused gets the reply that `make` gives for the call."""

    @fault(description, method)
    async def change(call: Intercepted) -> Any:
        try:
            return await call()
        except ValueError:
            return make(call)
