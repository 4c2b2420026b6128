"""The reference memory service: one set of rules over SQLite or Neo4j."""

from graphtck.service.embedders import Embedder
from graphtck.service.memory import MemoryService
from graphtck.service.opening import open_service

__all__ = ["Embedder", "MemoryService", "open_service"]
