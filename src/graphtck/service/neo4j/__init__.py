"""The Neo4j store: the graph of neo4j-agent-memory 0.8.0, with no state outside the database."""

from graphtck.service.neo4j.store import Neo4jStore

__all__ = ["Neo4jStore"]
