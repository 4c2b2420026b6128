"""Runs mem0 with no model and no network. A failure's script holds a copy of `local_memory`."""

import atexit
import importlib
import inspect
import logging
import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from typing import Any
from unittest.mock import patch

from graphtck.memory.interfaces.adapter import SCRATCH_VARIABLE
from graphtck.memory.interfaces.embedder import Embed
from graphtck.support.loading import import_extra

_VARIABLES = {"MEM0_TELEMETRY": "False", "HF_HUB_OFFLINE": "1", "ANONYMIZED_TELEMETRY": "False"}
HEADER = (
    *("import inspect", "import os", "import tempfile"),
    "from collections.abc import AsyncIterator, Callable",
    "from contextlib import asynccontextmanager",
    "from typing import Any",
    "from unittest.mock import patch",
    "Embed = Callable",
    "home = tempfile.TemporaryDirectory()",
    f"os.environ.update({_VARIABLES}, MEM0_DIR=home.name)",
    "patch('mem0.utils.spacy_models._ensure_model_available').start()  # It would download.",
)
"""What `keep_offline` does, for a script. It stands before the import of the user's code."""


def keep_offline(exits: AsyncExitStack) -> None:
    """Import mem0, which until `exits` closes reports nothing and downloads nothing."""
    home = os.environ.get(SCRATCH_VARIABLE) or _home()
    exits.enter_context(patch.dict(os.environ, _VARIABLES, MEM0_DIR=home))
    import_extra("mem0", "mem0")
    # The user's tests may have imported it already, which is when it reads the variable.
    for name in ("mem0.memory.telemetry", "mem0.memory.main"):
        exits.enter_context(patch.object(importlib.import_module(name), "MEM0_TELEMETRY", False))
    exits.enter_context(patch("mem0.utils.spacy_models._ensure_model_available"))
    logger, handler = logging.getLogger("mem0"), logging.NullHandler()
    logger.addHandler(handler)
    exits.callback(logger.removeHandler, handler)


@cache
def _home() -> str:
    """mem0 keeps the folder that it first saw for as long as the process lives."""
    folder = tempfile.mkdtemp(prefix="graphtck-mem0-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@asynccontextmanager
async def local_memory(make: Callable[[], Any], embed: Embed, folder: str) -> AsyncIterator[Any]:
    """The store that `make` gives or configures, with `embed` in place of its embedder."""
    from mem0 import Memory

    async with AsyncExitStack() as stack:
        memory = await made if inspect.isawaitable(made := make()) else made
        entered = None
        if hasattr(type(memory), "__aenter__"):
            entered = await stack.enter_async_context(memory)
        elif hasattr(type(memory), "__enter__"):
            entered = stack.enter_context(memory)
        memory = memory if entered is None else entered
        size = len(embed([""])[0])
        if isinstance(memory, dict):
            qdrant = {"path": f"{folder}/qdrant", "embedding_model_dims": size}
            defaults = {
                "vector_store": {"provider": "qdrant", "config": qdrant},
                "history_db_path": f"{folder}/history.db",
            }
            size = memory.get("embedder", {}).get("config", {}).get("embedding_dims", size)
            unused = {"api_key": "never used"}  # These two clients are built, and never called.
            models = {
                "llm": {"provider": "openai", "config": unused},
                "embedder": {"provider": "openai", "config": unused | {"embedding_dims": size}},
                "reranker": None,
            }
            os.makedirs(folder, exist_ok=True)
            memory = Memory.from_config(defaults | memory | models)
        vectors: Any = getattr(memory, "vector_store", None)
        if getattr(vectors, "is_local", False):
            stack.callback(vectors.client.close)  # Qdrant locks its folder.
        if close := getattr(memory, "close", None):
            is_async = inspect.iscoroutinefunction(close)
            (stack.push_async_callback if is_async else stack.callback)(close)
        if hasattr(model := getattr(memory, "embedding_model", None), "embed"):
            size = getattr(getattr(model, "config", None), "embedding_dims", None) or size
            size = getattr(vectors, "embedding_model_dims", None) or size

            def many(texts: list[str], memory_action: object = None) -> list[list[float]]:
                return [[sum(v[at::size], 0.0) for at in range(size)] for v in embed(texts)]

            def one(text: str, memory_action: object = None) -> list[float]:
                return many([text])[0]

            # On the model itself, since `memory` may be a wrapper that only passes it on.
            stack.enter_context(patch.multiple(model, create=True, embed=one, embed_batch=many))
        yield memory
