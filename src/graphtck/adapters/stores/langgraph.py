"""LangGraph's `BaseStore`, as a subject."""

import asyncio
import functools
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import deepcopy
from datetime import datetime
from typing import Any, ClassVar
from uuid import UUID, uuid4

from graphtck.contract.models import TCKMessage
from graphtck.contract.store_traits import StoreTraits
from graphtck.errors import BadReplyError, UsageError
from graphtck.memory.interfaces import embedder
from graphtck.memory.interfaces.adapter import InterfaceAdapter
from graphtck.memory.interfaces.replies import of_type
from graphtck.memory.interfaces.written import Key
from graphtck.memory.scenarios.data import UNRELATED
from graphtck.memory.scenarios.shelves import ASYNC, SYNC, WAYS, Item
from graphtck.support.errors_text import describe
from graphtck.support.exits import say
from graphtck.support.loading import import_extra, refusing

__all__ = ["INDEX", "LangGraphAdapter"]

INDEX: dict[str, Any] = {"dims": embedder.DIMENSIONS, "embed": embedder.embed}
"""An `index` for a store under test, which needs no model and no network."""

_METHODS = ("get", "put", "delete", "search", "list_namespaces", "batch")
_BATCH = 50


class Calls:
    """Each method of the store under its own name, sync or async, with replies as plain data."""

    def __init__(self, adapter: InterfaceAdapter, store: Any) -> None:
        self._adapter, self._transcript, self._store = adapter, adapter.transcript, store
        self.ways: list[str] = []
        """The prefixes of the methods that the store has, the preferred one first."""
        self.ranks = False
        """Whether it searches by a query."""

    @property
    def scope(self) -> str:
        return self._adapter.scope

    def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]:
        if (method := name.removeprefix(ASYNC)) not in _METHODS:
            raise AttributeError(name)
        return functools.partial(getattr(self, f"_{method}"), name)

    async def _call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        call = self._transcript.call_in_thread if name in _METHODS else self._transcript.call
        return await call(self._store, name, *args, **kwargs)

    async def _get(self, name: str, namespace: tuple[str, ...], key: str) -> Item | None:
        return _item_or_none(await self._call(name, namespace, key))

    async def _put(
        self, name: str, namespace: tuple[str, ...], key: str, value: Any, **options: Any
    ) -> None:
        with self._adapter.written.writing((*namespace, key)):
            await self._call(name, namespace, key, deepcopy(value), **options)

    async def _delete(self, name: str, namespace: tuple[str, ...], key: str) -> None:
        await self._call(name, namespace, key)

    async def _search(self, name: str, prefix: tuple[str, ...], **options: Any) -> list[Item]:
        return _items(await self._call(name, prefix, **deepcopy(options)))

    async def _list_namespaces(self, name: str, **options: Any) -> list[tuple[str, ...]]:
        return _namespaces(await self._call(name, **options))

    async def _batch(self, name: str, ops: list[tuple[str, dict[str, Any]]]) -> list[Any]:
        """Each op is the name of its class, and its fields."""
        built = []
        for kind, fields in deepcopy(ops):
            if conditions := fields.get("match_conditions"):
                fields["match_conditions"] = tuple(
                    self._build("MatchCondition", *condition) for condition in conditions
                )
            built.append(self._build(kind, **fields))
        keys = [(*fields["namespace"], fields["key"]) for kind, fields in ops if kind == "PutOp"]
        with self._adapter.written.writing(*keys):
            replies = of_type(list, await self._call(name, built))
        if len(replies) != len(ops):
            raise BadReplyError(f"it gave {len(replies)} results for {len(ops)} operations")
        return [_RESULTS[kind](reply) for (kind, _), reply in zip(ops, replies, strict=True)]

    def _build(self, kind: str, *args: Any, **kwargs: Any) -> Any:
        made = self._transcript.imported(f"langgraph.store.base:{kind}")
        return self._transcript.build(made, *args, **kwargs)

    async def pause(self, seconds: float) -> None:
        """One that a script makes too."""
        await self._transcript.call(self._transcript.spelled(asyncio, "asyncio"), "sleep", seconds)

    async def scribble(self, way: str, namespace: tuple[str, ...], key: str) -> None:
        """Read an item, and empty the value in the reply."""
        reply = await self._call(f"{way}get", namespace, key)
        if _item_or_none(reply):
            value = self._transcript.take(reply, "{}.value", reply.value)
            await self._transcript.call(value, "clear")


class LangGraphAdapter(InterfaceAdapter):
    """`store` takes nothing, and gives a `BaseStore`. The default is `InMemoryStore` with `INDEX`.

    It has no `delete_message` or `clear_session`: `delete` does not say whether an item was there,
    and nothing removes a namespace.
    """

    interface = package = "langgraph"
    speaks: ClassVar = {
        "add_message": "put",
        "search_messages": "search",
        "clear_all_data": "delete",
    }
    tck_traits = StoreTraits(id_alphabet=r"[^.\x00]", threshold=False)
    native: Calls

    async def open(self) -> None:
        import_extra("langgraph.store.base", self.interface)
        if self.store is None:
            self.transcript.copied(embedder.embed, *embedder.IMPORTS)
            factory = self.transcript.imported("langgraph.store.memory:InMemoryStore")
            given = {"index": INDEX}
        else:
            factory, given = self.factory(), {}
        with refusing("--store cannot make the store"):
            store = await self.transcript.open("store", factory, **given)
        self.require(store, *_METHODS)
        self.native = Calls(self, store)
        self.native.ways = ways = await self._ways()
        only = "" if ways[1:] else f", {WAYS[ways[0]]} methods only"
        self.name = f"{type(store).__name__} ({self.interface}{only})"
        # Asked once, so that what a kill has broken cannot pass for the lack of an index.
        found = self.folder / f"ranks-{type(store).__name__}"
        # The attribute is only a custom, but a store that has it is held to it.
        if found.exists() or getattr(store, "index_config", None) or await self._heeds_query():
            self.native.ranks = True
            found.touch()
        else:
            say(
                f"This {type(store).__name__} does not search by a query, so the profile search is "
                f"unsupported. To have it judged, give it an index, such as {__name__}.INDEX."
            )

    async def _ways(self) -> list[str]:
        """Only `NotImplementedError` declares an absence. A broken way is judged, and last."""
        errors: dict[str, Exception] = {}
        for way in (ASYNC, SYNC):
            try:
                await getattr(self.native, f"{way}get")((self.scope, "probe"), "probe")
            except BadReplyError:
                pass
            except Exception as error:
                errors[way] = error
        if len(errors) == 2:
            raise UsageError(
                f"The store cannot be read. aget raised {describe(errors[ASYNC])}\n"
                f"get, on a worker thread as in a graph, raised {describe(errors[SYNC])}"
            )
        broken = [way for way in errors if not isinstance(errors[way], NotImplementedError)]
        for way in broken:
            say(
                f"{way}get raised {describe(errors[way])}. A store that has no {WAYS[way]} methods "
                f"says so by raising NotImplementedError from {way}batch."
            )
        return [*(way for way in WAYS if way not in errors), *broken]

    async def _heeds_query(self) -> bool:
        """A store without an index ignores a query, or refuses it."""
        namespace, texts = (f"{self.scope}-probe",), UNRELATED[:3]
        replies = []
        with suppress(Exception):
            for text in texts:
                await self._preferred("put")(namespace, text, {"text": text}, index=["text"])
            for text in texts[1:] * 2:
                hits = await self._preferred("search")(namespace, query=text)
                replies.append([(hit.key, hit.score and round(hit.score, 2)) for hit in hits])
        for text in texts:
            with suppress(Exception):
                await self._preferred("delete")(namespace, text)
        return replies[:2] == replies[2:] and replies[:1] != replies[1:2]

    def _preferred(self, method: str) -> Callable[..., Awaitable[Any]]:
        call: Callable[..., Awaitable[Any]] = getattr(self.native, self.native.ways[0] + method)
        return call

    def lacks(self, method: str) -> bool:
        return super().lacks(method) or (method == "search_messages" and not self.native.ranks)

    async def erase(self) -> None:
        left = list(self.written)
        with suppress(Exception):  # They are then tried one by one.
            while left[_BATCH:]:
                ops = [{"namespace": k[:-1], "key": k[-1], "value": None} for k in left[:_BATCH]]
                await self._preferred("batch")([("PutOp", op) for op in ops])
                del left[:_BATCH]
        self.written.keep_only(left)
        await super().erase()

    async def remove(self, key: Key) -> None:
        await self._preferred("delete")(key[:-1], key[-1])

    async def holds(self, key: Key) -> bool:
        return await self._preferred("get")(key[:-1], key[-1]) is not None

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        namespace, key = (self.scope, session_id), str(uuid4())
        value = {"text": content, "role": role, "metadata": metadata or {}}
        await self._preferred("put")(namespace, key, value, index=["text"])
        if (item := await self._preferred("get")(namespace, key)) is None:
            raise BadReplyError("get does not find the item afterwards")
        return _message(item)

    async def search_messages(
        self, query: str, *, session_id: str | None = None, limit: int = 10, threshold: float = 0.7
    ) -> list[TCKMessage]:
        if self.lacks("search_messages"):
            raise NotImplementedError
        prefix = (self.scope,) if session_id is None else (self.scope, session_id)
        hits = await self._preferred("search")(prefix, query=query, limit=limit)
        return [_message(hit) for hit in hits]


def _message(item: Item) -> TCKMessage:
    match item.value:
        case {"text": str(text), "role": str(role), "metadata": dict(metadata)}:
            with suppress(ValueError):
                return TCKMessage(
                    id=UUID(item.key),
                    role=role,
                    content=text,
                    timestamp=item.created_at,
                    metadata=metadata,
                )
    raise BadReplyError(f"it gave an item that was not put so, under the key {item.key!r:.80}")


def _item(reply: Any) -> Item:
    match [getattr(reply, field, None) for field in Item._fields]:
        case [tuple(), str(), dict(), datetime(), datetime(), None | float() | int()] as fields:
            return Item._make(deepcopy(fields))
    raise BadReplyError(f"it gave a {type(reply).__name__} that is no well-formed Item")


def _item_or_none(reply: object) -> Item | None:
    return None if reply is None else _item(reply)


def _items(reply: object) -> list[Item]:
    return [_item(each) for each in of_type(list, reply)]


def _namespaces(reply: object) -> list[tuple[str, ...]]:
    for each in (namespaces := of_type(list, reply)):
        if not (isinstance(each, tuple) and all(isinstance(label, str) for label in each)):
            raise BadReplyError(f"it gave the namespace {each!r:.80}, not a tuple of strings")
    return list(namespaces)


_RESULTS: dict[str, Callable[[object], object]] = {
    "GetOp": _item_or_none,
    "PutOp": lambda reply: None if reply is None else repr(reply),
    "SearchOp": _items,
    "ListNamespacesOp": _namespaces,
}
