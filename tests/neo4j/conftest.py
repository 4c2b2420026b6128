"""An empty database for each test. The schema stays, as changing it discards every query plan."""

import warnings

import pytest

from graphtck.service import open_service
from graphtck.service.embedders import load_embedder
from tests.support.tools import need_extra


@pytest.fixture(scope="package")
def own_schema(neo4j):
    neo4j.reset()


@pytest.fixture
def database(neo4j, own_schema, monkeypatch):
    """The server, with no node in it, and the NEO4J_* variables pointing at it."""
    neo4j.query("MATCH (n) DETACH DELETE n")
    monkeypatch.delenv("NEO4J_DATABASE", raising=False)
    for name, value in neo4j.env.items():
        monkeypatch.setenv(name, value)
    return neo4j


@pytest.fixture
async def memory(database):
    """The service on Neo4j, with keyword search."""
    async with open_service(database.uri, embedder="keyword", allow_wipe=True) as service:
        yield service


@pytest.fixture(scope="session")
def minilm():
    need_extra("onnxruntime", "service")
    return load_embedder("minilm")


@pytest.fixture
async def semantic(database, minilm):
    """The service on Neo4j, with the real model."""
    async with open_service(database.uri, embedder=minilm, allow_wipe=True) as service:
        yield service


@pytest.fixture
async def adapter(database, minilm):
    need_extra("neo4j_agent_memory", "neo4j-agent-memory")
    from graphtck.adapters.neo4j_agent_memory import ReferenceAdapter

    # pytest restores the filters after each test.
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="neo4j_agent_memory")
    adapter = ReferenceAdapter(embedder=minilm)
    await adapter.setup()
    yield adapter
    await adapter.teardown()


@pytest.fixture
def package(adapter):
    """The `MemoryClient` of neo4j-agent-memory, for direct calls."""
    return adapter.client
