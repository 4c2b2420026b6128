"""Variations on mem0's `Memory`. Only `--store` imports this, once mem0 is kept offline."""

import functools
import threading
import time
from contextlib import contextmanager

from mem0 import AsyncMemory, Memory
from mem0.configs.base import MemoryConfig
from qdrant_client import QdrantClient

HELD = []
"""What the last store held when it was closed."""
_OWN_KEYS = {"id", "data", "hash", "role", "created_at", "updated_at", "text_lemmatized"}
_OWN_KEYS |= {"user_id", "agent_id", "run_id", "actor_id", "attributed_to", "expiration_date"}
_ESCAPE = "the caller's "


def _config(size=256):
    unused = {"provider": "openai", "config": {"api_key": "never used"}}
    qdrant = {"client": QdrantClient(":memory:"), "path": ":memory:", "embedding_model_dims": size}
    return MemoryConfig(
        vector_store={"provider": "qdrant", "config": qdrant},
        llm=unused,
        embedder=unused,
        history_db_path=":memory:",
    )


def _refuse_white_space(*ids):
    if any(character.isspace() for id_ in ids for character in id_ or ""):
        raise ValueError("an id holds white space")


def _unescaped(memory):
    if memory and memory["metadata"]:
        memory["metadata"] = {k.removeprefix(_ESCAPE): v for k, v in memory["metadata"].items()}
    return memory


class Mended(Memory):
    """The package's own, with what its baseline lists as failed MUSTs put right."""

    def __init__(self):
        super().__init__(_config())
        self.lock = threading.RLock()
        for name in ("add", "get", "get_all", "search", "update", "delete", "delete_all"):
            setattr(self, name, functools.partial(self.locked, getattr(self, name)))
        payload = {"data": "homemade marzipan", "user_id": "ada", "run_id": "tck-main"}
        self.vector_store.insert([[1.0] * 256], [payload], ["00000000-0000-4000-8000-000000000001"])

    def locked(self, method, *args, **options):
        with self.lock:
            return method(*args, **options)

    def add(self, messages, metadata=None, **options):
        _refuse_white_space(options.get("run_id"))
        metadata = {_ESCAPE * (k in _OWN_KEYS) + k: v for k, v in (metadata or {}).items()}
        return super().add(messages, metadata=metadata, **options)

    def get(self, memory_id):
        return _unescaped(super().get(memory_id))

    def get_all(self, **options):
        return {"results": [*map(_unescaped, super().get_all(**options)["results"])]}

    def search(self, query, *, filters, **options):
        _refuse_white_space(filters.get("run_id"))
        if any("user_id" in condition for condition in filters.get("AND", ())):
            raise ValueError("give the user once")
        hits = super().search(query, filters=filters, **options)["results"]
        return {"results": [*map(_unescaped, hits)]}

    def delete_all(self, **scope):
        _refuse_white_space(*scope.values())
        return super().delete_all(**scope)

    def close(self):
        HELD[:] = [point.payload["data"] for point in self.vector_store.list()[0]]
        super().close()


class DeletesSilently(Mended):
    """Correct too."""

    def delete(self, memory_id):
        return super().delete(memory_id) if self.get(memory_id) else None

    def __enter__(self):
        pass

    def __exit__(self, *_):
        pass


class NeverDeletes(Mended):
    def delete(self, memory_id):
        pass


class TrimsIds(Mended):
    def add(self, messages, **options):
        return Memory.add(self, messages, **options)


class DropsAssistants(Mended):
    def add(self, messages, **options):
        if isinstance(messages, list):
            messages = [message for message in messages if message["role"] == "user"]
        return super().add(messages, **options)


class DropsKeys(Mended):
    def add(self, messages, metadata=None, **options):
        kept = {key: value for key, value in (metadata or {}).items() if key not in _OWN_KEYS}
        return super().add(messages, metadata=kept, **options)


class SearchesEveryRun(Mended):
    def search(self, query, *, filters, **options):
        filters = {key: value for key, value in filters.items() if key != "run_id"}
        return super().search(query, filters=filters or {"run_id": "none"}, **options)


class ListsEveryAgent(Mended):
    def get_all(self, *, filters, **options):
        filters = {"user_id": filters["user_id"]} if "user_id" in filters else filters
        return super().get_all(filters=filters, **options)


class FiltersLast(Mended):
    def get_all(self, *, filters, **options):
        listed = super().get_all(filters={"user_id": filters["user_id"]}, **options)["results"]
        fits = [m for m in listed if filters.items() <= {**m, **m["metadata"]}.items()]
        return {"results": fits}


class DeletesAPage(Mended):
    def delete_all(self, **scope):
        for each in self.get_all(filters=scope, top_k=100)["results"]:
            self.delete(each["id"])


class DeletesByEitherId(Mended):
    def delete_all(self, **scope):
        for key, id_ in scope.items():
            super().delete_all(**{key: id_})


class KeepsTheOldVector(Mended):
    def update(self, memory_id, text):
        self.vector_store.update(memory_id, payload={"data": text})


class ForgetsTheOldText(Mended):
    def history(self, memory_id):
        return [change | {"old_memory": None} for change in super().history(memory_id)]


class SavedAsOneValue(Mended):
    def locked(self, method, *args, **options):
        if method.__name__ != "update":
            return super().locked(method, *args, **options)
        with self.lock:
            old = self.get(args[0])
        time.sleep(0.003)
        with self.lock:
            return method(args[0], *args[1:] or [old["memory"]], **options)


class BreaksForGood(Mended):
    """Once it has failed, it cannot even delete."""

    broken = False

    def history(self, memory_id):
        self.broken = True
        raise IndexError("out of bounds")

    def delete_all(self, **scope):
        if self.broken:
            raise IndexError("out of bounds")
        return super().delete_all(**scope)


class ClaimsEveryRole(Mended):
    tck_traits = {"id_alphabet": r"\S"}  # noqa: RUF012


class HasNoLimits(Mended):
    """It stores system messages, and run ids with white space."""

    def add(self, messages, *, run_id=None, **options):
        results = []
        for message in messages:
            payload = {"data": message["content"], "role": message["role"], "run_id": run_id}
            payload["user_id"] = options["user_id"]
            id_ = self._create_memory(message["content"], {}, payload)
            results.append({"id": id_, "memory": message["content"], "event": "ADD"})
        return {"results": results}


class Wrapper:
    """Shows nothing but the calls of the store inside it, whose embedder needs no network."""

    def __init__(self):
        inner = Mended()
        inner.embedding_model.embed = lambda text, action=None: [1.0] * 256
        self.add, self.get, self.get_all = inner.add, inner.get, inner.get_all
        self.search, self.update, self.history = inner.search, inner.update, inner.history
        self.delete, self.delete_all, self.close = inner.delete, inner.delete_all, inner.close


class Proxy:
    def __init__(self):
        self.inner = Mended()
        self.inner.embedding_model.client = None  # So that it fails, and reaches no network.

    def __getattr__(self, name):
        return getattr(self.inner, name)


async def asynchronous():
    return AsyncMemory(_config())


@contextmanager
def managed():
    yield Mended()


def configuration():
    qdrant = {"path": "vectors", "embedding_model_dims": 384}
    hosted = {"provider": "gemini", "config": {}}
    return {"vector_store": {"provider": "qdrant", "config": qdrant}, "llm": hosted}


def misconfigured():
    return {"vector_store": {"provider": "papyrus"}}


def something_else():
    return ["a", "list"]
