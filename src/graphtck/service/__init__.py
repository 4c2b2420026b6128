"""The reference memory service: one set of rules over SQLite or Neo4j."""

from graphtck.service.embedders import Embedder, load_embedder
from graphtck.service.memory import MemoryService
from graphtck.service.opening import open_service

__all__ = ["Embedder", "MemoryService", "load_embedder", "open_service"]
