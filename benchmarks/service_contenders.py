"""The stores that benchmarks/service.py compares. Run as a script, it serves one over a pipe."""

import asyncio
import json
import os
import resource
import sqlite3
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import numpy as np

DIMENSIONS = 384
SESSIONS = 100


class Corpus:
    """Numbered texts and their vectors, read from disk so that they add nothing to memory."""

    def __init__(self, folder):
        self.texts = json.loads((folder / "texts.json").read_text(encoding="utf-8"))
        self.numbers = {text: number for number, text in enumerate(self.texts)}
        self._file = os.open(folder / "vectors.f32", os.O_RDONLY)

    def vector(self, text):
        size = 4 * DIMENSIONS
        return np.frombuffer(os.pread(self._file, size, size * self.numbers[text]), np.float32)

    def session(self, text):
        return f"session-{self.numbers[text] % SESSIONS}"


class Contender:
    def __init__(self, folder, corpus):
        self.folder, self.corpus = folder, corpus

    async def open(self):
        pass

    async def load(self, texts):
        for text in texts:
            await self.add(text)


class Bare(Contender):
    """The floor: one row, with no index, committed durably."""

    async def open(self):
        self.db = sqlite3.connect(self.folder / "bare.db", isolation_level=None)
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            "CREATE TABLE message (id TEXT, session TEXT, content TEXT, vector BLOB)"
        )

    async def load(self, texts):
        self.db.execute("BEGIN")
        await super().load(texts)
        self.db.execute("COMMIT")

    async def add(self, text):
        row = (str(uuid.uuid4()), self.corpus.session(text), text, self.corpus.vector(text))
        self.db.execute("INSERT INTO message VALUES (?, ?, ?, ?)", row)


class Graphtck(Contender):
    dimensions = DIMENSIONS

    async def open(self):
        from graphtck.service import open_service

        self.memory = open_service(self.folder / "memory.db", embedder=self)
        await self.memory.setup()

    async def load(self, texts):
        """Through a second service on the same file that does not sync, to save time."""
        from graphtck.service import MemoryService
        from graphtck.service.sqlite import SQLiteStore

        store = SQLiteStore(self.folder / "memory.db", durable=False)
        async with MemoryService(store, self) as loader:
            for text in texts:
                await loader.add_message(self.corpus.session(text), "user", text)

    async def embed(self, text):
        return self.corpus.vector(text)

    async def add(self, text):
        await self.memory.add_message(self.corpus.session(text), "user", text)

    async def search(self, text):
        return [hit.content for hit in await self.memory.search_messages(text)]

    async def recent(self, text):
        await self.memory.get_conversation(self.corpus.session(text), limit=20)


class Chroma(Contender):
    async def open(self):
        import chromadb

        settings = chromadb.Settings(anonymized_telemetry=False)
        self.collection = chromadb.PersistentClient(self.folder, settings).create_collection(
            "messages", metadata={"hnsw:space": "cosine"}, embedding_function=None
        )

    async def load(self, texts):
        self.collection.add(
            ids=[str(uuid.uuid4()) for _ in texts],
            documents=texts,
            embeddings=[self.corpus.vector(text) for text in texts],
            metadatas=[{"session": self.corpus.session(text)} for text in texts],
        )

    async def add(self, text):
        await self.load([text])

    async def search(self, text):
        found = self.collection.query(query_embeddings=[self.corpus.vector(text)], n_results=10)
        return found["documents"][0]


class LangGraph(Contender):
    async def open(self):
        from langgraph.store.sqlite import SqliteStore

        db = sqlite3.connect(self.folder / "store.db", isolation_level=None)
        index = {"dims": DIMENSIONS, "embed": self.embed, "text_fields": ["text"]}
        self.store = SqliteStore(db, index=index)
        self.store.setup()

    def embed(self, texts):
        return [self.corpus.vector(text).tolist() for text in texts]

    def item(self, text):
        return ("messages", self.corpus.session(text)), str(uuid.uuid4()), {"text": text}

    async def load(self, texts):
        from langgraph.store.base import PutOp

        self.store.batch([PutOp(*self.item(text)) for text in texts])

    async def add(self, text):
        self.store.put(*self.item(text))

    async def search(self, text):
        return [hit.value["text"] for hit in self.store.search(("messages",), query=text, limit=10)]


class Mem0(Contender):
    """With `infer=False` and local Qdrant. Its model clients are built but never called."""

    async def open(self):
        os.environ["MEM0_DIR"] = str(self.folder)
        from mem0 import Memory

        unused = {
            "provider": "openai",
            "config": {"api_key": "unused", "openai_base_url": "http://127.0.0.1"},
        }
        qdrant = {"path": str(self.folder), "embedding_model_dims": DIMENSIONS, "on_disk": True}
        self.memory = Memory.from_config(
            {
                "llm": unused,
                "embedder": unused,
                "vector_store": {"provider": "qdrant", "config": qdrant},
                "history_db_path": str(self.folder / "history.db"),
            }
        )
        self.memory.embedding_model = self

    def embed(self, text, _action=None):
        return self.corpus.vector(text).tolist()

    async def add(self, text):
        self.memory.add(text, user_id="user", run_id=self.corpus.session(text), infer=False)

    async def search(self, text):
        found = self.memory.search(text, top_k=10, filters={"user_id": "user"})
        return [hit["memory"] for hit in found["results"]]


CONTENDERS = {kind.__name__.lower(): kind for kind in (Bare, Graphtck, Chroma, LangGraph, Mem0)}


def peak_bytes():
    # On Linux, getrusage would count what the parent held when it forked.
    with suppress(OSError):
        status = Path("/proc/self/status").read_text(encoding="ascii", errors="ignore")
        return 1024 * int(status.partition("VmHWM:")[2].split()[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )


async def serve(name, folder):
    """Each request is `[operation, first text, end]`, and each reply a line of JSON."""
    replies, sys.stdout = sys.stdout, sys.stderr
    corpus = Corpus(folder.parent)
    contender = CONTENDERS[name](folder, corpus)
    await contender.open()
    for line in sys.stdin:
        operation, start, stop = json.loads(line)
        texts = corpus.texts[start:stop]
        batches = [texts[at : at + 1000] for at in range(0, len(texts), 1000)]
        seconds, hits = [], []
        for argument in batches if operation == "load" else texts:
            started = time.perf_counter()
            found = await getattr(contender, operation)(argument)
            seconds.append(time.perf_counter() - started)
            hits.append([corpus.numbers[text] for text in found or ()])
        reply = {"seconds": seconds, "hits": hits, "peak_bytes": peak_bytes()}
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1], Path(sys.argv[2])))
