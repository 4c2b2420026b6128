"""A Technology Compatibility Kit for agent-memory stores and Cypher engines."""
