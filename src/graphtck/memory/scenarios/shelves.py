"""A LangGraph store as its scenarios see it: one root label, through sync or async methods."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from graphtck.memory.failures import Unsupported
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL
from graphtck.memory.subject import Subject

ASYNC, SYNC = "a", ""
"""What stands before a method's name."""

Namespace = tuple[str, ...]
Address = tuple[Namespace, str]
Value = dict[str, Any]
Op = tuple[str, dict[str, Any]]

WAYS = {ASYNC: "async", SYNC: "sync"}


class Item(NamedTuple):
    namespace: Namespace
    key: str
    value: Value
    created_at: datetime
    updated_at: datetime
    score: float | None


class Shelf:
    """Namespaces are given and shown without the root. `held` is what it must hold."""

    def __init__(self, store: Any, way: str) -> None:
        self.store, self.way, self.root = store, way, f"{store.scope}-{WAYS[way]}"
        self.held: dict[Address, Value] = {}

    def whole(self, namespace: Namespace) -> Namespace:
        return (self.root, *namespace)

    def _short(self, namespace: Namespace) -> Namespace:
        return namespace[1:] if namespace[:1] == (self.root,) else ("(outside)", *namespace)

    def _shortened(self, item: Item) -> Item:
        return item._replace(namespace=self._short(item.namespace))

    async def call(self, method: str, /, *args: Any, **kwargs: Any) -> Any:
        return await getattr(self.store, self.way + method)(*args, **kwargs)

    def says(self, method: str, *args: object, **options: object) -> str:
        """A call, for a failure."""
        given = [*map(repr, args), *(f"{name}={value!r}" for name, value in options.items())]
        return f"{self.way}{method}({', '.join(given)})"

    async def put(self, namespace: Namespace, key: str, value: Value, **options: Any) -> None:
        await self.call("put", self.whole(namespace), key, value, **options)
        self.held[namespace, key] = value

    async def put_each(self, namespace: Namespace, values: Mapping[str, Value]) -> None:
        for key, value in values.items():
            await self.put(namespace, key, value, index=False)

    async def delete(self, namespace: Namespace, key: str) -> None:
        await self.call("delete", self.whole(namespace), key)
        self.held.pop((namespace, key), None)

    async def get(self, namespace: Namespace, key: str) -> Item | None:
        item = await self.call("get", self.whole(namespace), key)
        return None if item is None else self._shortened(item)

    async def search(self, prefix: Namespace = (), **options: Any) -> list[Item]:
        hits = await self.call("search", self.whole(prefix), **options)
        return [self._shortened(hit) for hit in hits]

    async def namespaces(self, prefix: Namespace = (), **options: Any) -> list[Namespace]:
        found = await self.call("list_namespaces", prefix=self.whole(prefix), **options)
        return [self._short(namespace) for namespace in found]

    def put_op(self, namespace: Namespace, key: str, value: Value | None) -> Op:
        """For a batch, which the caller must then make."""
        if value is None:
            self.held.pop((namespace, key), None)
        else:
            self.held[namespace, key] = value
        return "PutOp", {"namespace": self.whole(namespace), "key": key, "value": value}

    async def gets(self, namespace: Namespace, key: str) -> None:
        """`get` gives what is held there, or None."""
        item, source = await self.get(namespace, key), self.says("get", namespace, key)
        if (namespace, key) in self.held:
            self.are(source, [expect.present(item, f"{source} finds nothing")], [(namespace, key)])
        else:
            expect.equal(item and item.value, None, f"{source} must give None")

    async def finds(
        self, wanted: Iterable[Address], prefix: Namespace = (), **options: Any
    ) -> None:
        """`search` gives exactly these items, in any order."""
        options = {"limit": ALL, **options}
        hits = await self.search(prefix, **options)
        self.are(self.says("search", prefix, **options), hits, wanted)

    async def is_intact(self, *gone: Address) -> None:
        """Both reads show all that is held, and nothing else."""
        for namespace, key in (*self.held, *gone):
            await self.gets(namespace, key)
        await self.finds(self.held, limit=max(ALL, len(self.held) + 1))

    def are(self, source: str, items: Sequence[Item], wanted: Iterable[Address]) -> None:
        same_members(source, "items", [item[:2] for item in items], list(wanted))
        for item in items:
            message = f"{source} must give the value of {item.key!r} as it was last put"
            expect.equal(item.value, self.held[item.namespace, item.key], message)

    def under(self, prefix: Namespace) -> list[Address]:
        return [address for address in self.held if address[0][: len(prefix)] == prefix]


def same_members(source: str, what: str, found: Sequence[Any], wanted: Sequence[Any]) -> None:
    """Each once, in any order."""
    extra = [
        each for place, each in enumerate(found) if each not in wanted or each in found[:place]
    ]
    missing = [each for each in wanted if each not in found]
    fault = (
        f"gives {extra[0]!r:.200} {'twice' if extra[0] in wanted else 'as well'}"
        if extra
        else f"leaves out {len(missing)}, such as {missing[:1]!r:.200}"
    )
    expect.that(
        not (extra or missing),
        f"{source} must give exactly the matching {what}, but {fault}",
        expected=sorted(wanted)[:12],
        observed=sorted(found)[:12],
    )


def shelves(memory: Subject, store: Any) -> Iterator[Shelf]:
    """One for the async methods and one for the sync ones, as far as the store has them."""
    memory.note_choice("Methods judged", " and ".join(WAYS[way] for way in store.ways))
    memory.note_choice(
        "Search by a query", "judged" if store.ranks else "not judged, as the store has no index"
    )
    return (Shelf(store, way) for way in store.ways)


def ranking_shelves(memory: Subject, store: Any) -> Iterator[Shelf]:
    if not store.ranks:
        raise Unsupported("search_messages")
    return shelves(memory, store)
