"""The openCypher suite. What is exported here is all that an engine adapter needs."""

from graphtck.cypher.adapter import (
    BlindSpot,
    CrashError,
    EngineAdapter,
    LimitError,
    Phase,
    Procedure,
    QueryError,
    Result,
    Snapshot,
    UnsupportedError,
    UnsupportedParameterError,
)
from graphtck.cypher.values import Node, Path, Relationship, Temporal, Value

__all__ = [
    "BlindSpot",
    "CrashError",
    "EngineAdapter",
    "LimitError",
    "Node",
    "Path",
    "Phase",
    "Procedure",
    "QueryError",
    "Relationship",
    "Result",
    "Snapshot",
    "Temporal",
    "UnsupportedError",
    "UnsupportedParameterError",
    "Value",
]
