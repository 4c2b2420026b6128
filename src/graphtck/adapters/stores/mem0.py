"""mem0's open-source `Memory` and `AsyncMemory`, without inference, as a subject."""

import copy
import inspect
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, ClassVar
from uuid import UUID

from pydantic import ValidationError

from graphtck.adapters.stores import mem0_local
from graphtck.contract.models import TCKMessage
from graphtck.contract.store_traits import ATTRIBUTE, StoreTraits
from graphtck.errors import BadReplyError, UnavailableError
from graphtck.memory.interfaces import embedder
from graphtck.memory.interfaces.adapter import InterfaceAdapter
from graphtck.memory.interfaces.replies import malformed
from graphtck.memory.interfaces.written import Key
from graphtck.support.loading import refusing

Json = dict[str, Any]
_METHODS = ("add", "get", "get_all", "search", "update", "delete", "delete_all", "history")
_SCOPES = ("user_id", "agent_id", "run_id")


class Memories:
    """The calls of `Memory`. Each write has a user, an agent or a run that starts with `tag`."""

    def __init__(self, adapter: InterfaceAdapter, store: Any) -> None:
        self._adapter, self._store = adapter, store
        self._transcript, self._written = adapter.transcript, adapter.written

    @property
    def tag(self) -> str:
        return self._adapter.scope

    async def add(self, messages: object, **options: Any) -> list[Json]:
        scope = next(key for key in _SCOPES if options.get(key, "").startswith(self.tag))
        with self._written.writing((scope, options[scope])):
            reply = await self._call("add", messages, **options, infer=False)
        for number, added in enumerate(results := _results(reply)):
            self._transcript.take(reply, f"{{}}['results'][{number}]['id']", added["id"])
        return results

    async def get(self, memory_id: str) -> Json | None:
        reply = await self._call("get", memory_id)
        return None if reply is None else _memory(reply)

    async def get_all(self, **options: Any) -> list[Json]:
        return _results(await self._call("get_all", **options))

    async def search(self, query: str, **options: Any) -> list[Json]:
        return _results(await self._call("search", query, **options))

    async def update(self, memory_id: str, *text: str, **options: Any) -> None:
        await self._call("update", memory_id, *text, **options)

    async def delete(self, memory_id: str) -> None:
        await self._call("delete", memory_id)

    async def delete_all(self, **scope: str) -> None:
        await self._call("delete_all", **scope)

    async def history(self, memory_id: str) -> list[Json]:
        reply = await self._call("history", memory_id)
        if not (isinstance(reply, list) and all(isinstance(entry, dict) for entry in reply)):
            raise BadReplyError(f"it gave {reply!r:.200}, not a list of changes")
        return copy.deepcopy(reply)

    async def _call(self, method: str, /, *args: object, **options: object) -> Any:
        is_async = inspect.iscoroutinefunction(getattr(self._store, method))
        call = self._transcript.call if is_async else self._transcript.call_in_thread
        return await call(self._store, method, *copy.deepcopy(args), **copy.deepcopy(options))


class Mem0Adapter(InterfaceAdapter):
    """`store` gives a `Memory`, an `AsyncMemory` or a configuration. The default is local Qdrant.

    A session is a `run_id` of the scenario's own user.
    """

    interface, package = "mem0", "mem0ai"
    speaks: ClassVar = {
        "add_message": "add",
        "search_messages": "search",
        "delete_message": "delete",
        "clear_session": "delete_all",
    }
    tck_traits = StoreTraits(roles=("user", "assistant"), id_alphabet=r"\S")
    native: Memories

    async def open(self, *, reopening: bool = False) -> None:
        mem0_local.keep_offline(self.transcript.exits)
        local = self.transcript.copied(mem0_local.local_memory, *mem0_local.HEADER)
        embed = self.transcript.copied(embedder.embed, *embedder.IMPORTS)
        make = dict if self.store is None else self.factory()
        with refusing("--store cannot make the store"):
            store = await self.transcript.open("memory", local, make, embed, self.path("mem0"))
        self.require(store, *_METHODS)
        self.native = Memories(self, store)
        if hasattr(store, ATTRIBUTE):
            self.tck_traits = getattr(store, ATTRIBUTE)
        elif self.store is not None and not reopening:
            self.tck_traits = await self._limits()
        self._removals = 0
        self._deleted: set[str] = set()
        vectors = getattr(store, "vector_store", None)
        backend = f" on {type(vectors).__name__}" if vectors is not None else ""
        self.name = f"{type(store).__name__}{backend} ({self.interface})"

    async def _limits(self) -> StoreTraits:
        """Those of mem0's own limits that the store has too. It need not have them."""
        user, usual = {"user_id": f"{self.scope}-probe"}, Mem0Adapter.tck_traits

        async def takes(role: str, run_id: str) -> bool:
            with suppress(Exception):
                message = {"role": role, "content": "probe"}
                return bool(await self.native.add([message], **user, run_id=run_id))
            return False

        every_role, every_id = await takes("system", "probe"), await takes("user", "a probe")
        with suppress(Exception):
            await self.native.delete_all(**user)
        return StoreTraits(
            roles=StoreTraits.roles if every_role else usual.roles,
            id_alphabet=None if every_id else usual.id_alphabet,
        )

    async def erase(self) -> None:
        try:
            await super().erase()
        except UnavailableError:
            # A race can leave a client unusable, as it does embedded Qdrant. The run goes on.
            recorded = len(self.transcript.lines)
            await self.transcript.exits.aclose()
            await self.open(reopening=True)
            await super().erase()
            del self.transcript.lines[recorded:]

    async def remove(self, key: Key) -> None:
        scope, id_ = key
        await self.native.delete_all(**{scope: id_})

    async def add_message(
        self, session_id: str, role: str, content: str, *, metadata: dict[str, Any] | None = None
    ) -> TCKMessage:
        given = {} if metadata is None else {"metadata": metadata}
        results = await self.native.add(
            [{"role": role, "content": content}], **self._scope(session_id), **given
        )
        if not results:
            raise ValueError("its reply says that it stored nothing")
        # The reply has neither the time nor the metadata.
        if stored := await self.native.get(results[0]["id"]):
            return _message(stored)
        if not self._removals:
            raise BadReplyError("get does not find the memory that it has just returned")
        # An overlapping call has removed it already.
        return _message({**results[0], **given, "created_at": datetime.now(UTC)})

    async def search_messages(
        self, query: str, *, session_id: str | None = None, limit: int = 10, threshold: float = 0.7
    ) -> list[TCKMessage]:
        filters = {"user_id": self.native.tag} if session_id is None else self._scope(session_id)
        hits = await self.native.search(query, filters=filters, top_k=limit, threshold=threshold)
        return [_message(hit) for hit in hits]

    async def delete_message(self, message_id: UUID) -> bool:
        """`delete` promises neither an error nor silence for an unknown id, so `get` tells."""
        self._removals += 1
        was_there = await self._finds(id_ := str(message_id))
        try:
            await self.native.delete(id_)
        except Exception:
            if await self._finds(id_):
                raise
            return False
        # Overlapping deletions have all found it. Any of them may be the one that removed it.
        if not was_there or id_ in self._deleted:
            return False
        self._deleted.add(id_)
        return True

    async def _finds(self, memory_id: str) -> bool:
        with suppress(Exception):  # `get` may refuse an unknown id, too.
            return await self.native.get(memory_id) is not None
        return False

    async def clear_session(self, session_id: str) -> None:
        self._removals += 1
        await self.native.delete_all(**self._scope(session_id))

    async def clear_all_data(self) -> None:
        await super().clear_all_data()
        self._removals = 0
        self._deleted.clear()

    def _scope(self, session_id: str | None) -> dict[str, str]:
        if session_id is None:  # Beside the user, mem0 would take that for all of the user's runs.
            raise TypeError("the session id is missing")
        return {"user_id": self.native.tag, "run_id": session_id}


def _memory(reply: object) -> Json:
    match reply:
        case {"id": str(), "memory": str()} if isinstance(reply, dict):
            return copy.deepcopy(reply)
    raise BadReplyError(f"it gave the memory {reply!r:.200}, which lacks its id or its text")


def _results(reply: object) -> list[Json]:
    match reply:
        case {"results": list(results)}:
            return [_memory(each) for each in results]
    raise BadReplyError(f"it gave {reply!r:.200}, which has no list of results")


def _message(memory: Json) -> TCKMessage:
    try:
        fields = {"content": memory["memory"], "timestamp": memory.get("created_at")}
        return TCKMessage.model_validate(
            memory | fields | {"metadata": memory.get("metadata") or {}}
        )
    except ValidationError as error:
        raise malformed(error, memory) from None
