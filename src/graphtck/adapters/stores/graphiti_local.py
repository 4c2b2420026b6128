"""Runs Graphiti with no model. A failure's script holds a copy of `local_graphiti` and `Saver`."""

import asyncio
import inspect
import logging
import os
import warnings
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any
from unittest.mock import patch

from graphtck.errors import UsageError
from graphtck.memory.interfaces.embedder import Embed
from graphtck.support.loading import import_extra

ADDRESS = ("NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD")
_VARIABLES = {"GRAPHITI_TELEMETRY_ENABLED": "false"}
HEADER = (
    *("import inspect", "import os"),
    "from collections.abc import AsyncIterator, Callable",
    "from contextlib import asynccontextmanager",
    "from typing import Any",
    "from unittest.mock import patch",
    "Embed = Callable",
    f"os.environ.update({_VARIABLES})",
)


def need_address() -> None:
    """Call it before Graphiti is imported, which adds any `.env` file to the environment."""
    if lacking := [name for name in ADDRESS if not os.environ.get(name)]:
        raise UsageError(
            f"Graphiti needs a Neo4j: set {', '.join(lacking)}. "
            "Or name a function that gives your own driver as --store."
        )


def keep_offline(exits: AsyncExitStack) -> None:
    """Import Graphiti, which until `exits` closes reports nothing, and logs only if asked to."""
    exits.enter_context(patch.dict(os.environ, _VARIABLES))
    # Its models warn as they are defined, which would stop a suite that makes warnings errors.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        import_extra("graphiti_core", "graphiti")
    for logger in map(logging.getLogger, ("graphiti_core", "neo4j")):
        logger.addHandler(handler := logging.NullHandler())
        exits.callback(logger.removeHandler, handler)


async def neo4j_driver() -> Any:
    """Graphiti's driver for the Neo4j that the environment names."""
    from graphiti_core.driver.neo4j_driver import Neo4jDriver
    from neo4j import AsyncGraphDatabase

    uri, user, password = (os.environ[f"NEO4J_{n}"] for n in ("URI", "USERNAME", "PASSWORD"))
    # Graphiti's driver starts to build indexes at once, and would retry for half a minute.
    async with AsyncGraphDatabase.driver(uri, auth=(user, password)) as trial:
        await trial.verify_connectivity()
    return Neo4jDriver(uri, user, password, os.environ.get("NEO4J_DATABASE") or "neo4j")


@asynccontextmanager
async def local_graphiti(make: Callable[[], Any], embed: Embed) -> AsyncIterator[Any]:
    """The Graphiti that `make` gives, or one on its driver, with `embed` and without an LLM."""
    from graphiti_core import Graphiti
    from graphiti_core.cross_encoder.client import CrossEncoderClient
    from graphiti_core.driver.driver import GraphDriver
    from graphiti_core.embedder import EmbedderClient
    from graphiti_core.llm_client import LLMClient

    class Embedder(EmbedderClient):
        async def create(self, input_data: Any) -> list[float]:
            await asyncio.sleep(0)  # Other calls go on, as they do while a real embedder works.
            return embed([input_data] if isinstance(input_data, str) else input_data)[0]

        async def create_batch(self, input_data_list: list[str]) -> list[list[float]]:
            return embed(input_data_list)

    class NoModel(LLMClient, CrossEncoderClient):
        async def _generate_response(self, *args: Any, **kwargs: Any) -> Any:
            raise RuntimeError("there is no LLM")

        async def rank(self, *args: Any, **kwargs: Any) -> Any:
            raise RuntimeError("there is no reranker")

    async with AsyncExitStack() as stack:
        made = await made if inspect.isawaitable(made := make()) else made
        if hasattr(made, "__aenter__"):
            made = await stack.enter_async_context(made) or made
        elif hasattr(made, "__enter__"):
            made = stack.enter_context(made) or made
        if not isinstance(made, Graphiti | GraphDriver):
            raise TypeError(f"it gave a {type(made).__name__}, not a Graphiti or a GraphDriver")
        stack.push_async_callback(made.close)
        driver, none = made.driver if isinstance(made, Graphiti) else made, NoModel(None)
        local = Graphiti(
            graph_driver=driver, embedder=Embedder(), llm_client=none, cross_encoder=none
        )
        if isinstance(made, Graphiti):
            for name in ("embedder", "llm_client", "cross_encoder", "clients", "nodes", "edges"):
                stack.enter_context(patch.object(made, name, getattr(local, name)))
            local = made
        await local.build_indices_and_constraints()
        yield local


class Saver:
    """Saves a node or an edge by its own `save`, after the embedding that Neo4j insists on."""

    def __init__(self, graphiti: Any) -> None:
        self._graphiti = graphiti

    async def save(self, record: Any) -> None:
        for method in ("generate_name_embedding", "generate_embedding"):
            if hasattr(record, method):
                await getattr(record, method)(self._graphiti.embedder)
        await record.save(self._graphiti.driver)
