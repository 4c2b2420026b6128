"""Names an engine, and builds its adapter."""

import math
from dataclasses import dataclass
from typing import Any

from graphtck.cypher.adapter import BlindSpot, EngineAdapter
from graphtck.errors import UsageError
from graphtck.support import neo4j
from graphtck.support.loading import load

BUILTIN = "builtin"
SERVERS = {"falkordb": "falkordb", "age": "age", "postgresql": "age", "postgres": "age"}
"""For each scheme of an address beside Bolt's, the entry point that takes it and the time limit."""


@dataclass(frozen=True, slots=True)
class EngineSource:
    """An entry point's name, `module:attr` or a server's address; or else a shell command."""

    reference: str = BUILTIN
    command: str | None = None
    kept_schema: frozenset[str] | None = None
    """The constraints and indexes of a Bolt server to leave alone. None is all that it has now."""
    timeout_seconds: float = math.inf
    """When the suite gives a query up. A server that is told can then drop it too."""


@dataclass(frozen=True, slots=True)
class EngineInfo:
    """What an adapter declares about its engine."""

    name: str
    version: str
    blind_spots: frozenset[BlindSpot]
    shared: bool
    language: str = ""
    kept_schema: frozenset[str] = frozenset()


def connect(source: EngineSource) -> tuple[EngineAdapter, EngineInfo]:
    """Raises `UsageError` for a wrong name, and whatever the adapter raises as it is built."""
    engine = _build(source)
    if not isinstance(engine, EngineAdapter):
        raise UsageError(
            f"{source.reference} is neither a subclass of graphtck.cypher.EngineAdapter "
            "nor a function that returns one."
        )
    if unknown := set(engine.blind_spots) - set(BlindSpot):
        raise UsageError(
            f"The engine declares the blind spot {min(map(str, unknown))!r}. "
            f"The known ones are {', '.join(BlindSpot)}."
        )
    name = str(engine.name or type(engine).__name__)
    spots = frozenset(map(BlindSpot, engine.blind_spots))
    kept = frozenset(getattr(engine, "kept_schema", ()))
    version, language = str(engine.version), str(engine.language)
    return engine, EngineInfo(name, version, spots, bool(engine.shared), language, kept)


def _build(source: EngineSource) -> Any:
    if source.command is not None:
        from graphtck.cypher.protocols.lines import LineEngine

        return LineEngine(source.command)
    if "://" in source.reference:
        return _server(source)
    found = load(source.reference, "graphtck.engines")
    return found() if callable(found) else found


def _server(source: EngineSource) -> Any:
    scheme = source.reference.partition("://")[0].lower()
    if scheme in SERVERS:
        return load(SERVERS[scheme], "graphtck.engines")(source.reference, source.timeout_seconds)
    if scheme not in neo4j.SCHEMES:
        raise UsageError(
            "The address is not of the form bolt://HOST[:PORT], nor that of another server. "
            f"The schemes are {', '.join([*neo4j.SCHEMES, *SERVERS])}."
        )
    from graphtck.cypher.protocols.bolt import BoltEngine

    return BoltEngine(source.reference, source.kept_schema)
