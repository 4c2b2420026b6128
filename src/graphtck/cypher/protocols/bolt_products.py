"""Tells which product a Bolt server is, and declares what differs between them."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from graphtck.cypher.adapter import BlindSpot

Ask = Callable[[str], list[list[Any]]]
_COMPATIBLE = re.compile(r"Neo4j/\S+ compatible\b.* - (.+)")
_UNKNOWN = "unknown"


@dataclass(frozen=True)
class Product:
    """A server that lists and drops its schema as Neo4j does, if it has one."""

    blind_spots: Collection[BlindSpot] = ()
    version_query: str = ""
    language_query: str = ""
    await_query: str = "CALL db.awaitIndexes()"
    """Returns once every index is filled."""

    def schema(self, ask: Ask) -> list[str]:
        """Its constraints, then its indexes, without the lookups that every database has."""
        constraints = [
            f"CONSTRAINT {_quoted(row[0])}" for row in ask("SHOW CONSTRAINTS YIELD name")
        ]
        indexes = ask("SHOW INDEXES YIELD name, type")
        return constraints + [f"INDEX {_quoted(row[0])}" for row in indexes if row[-1] != "LOOKUP"]

    def drops(self, schema: list[str], kept: Collection[str]) -> list[str]:
        # A constraint takes its index with it.
        return [f"DROP {item} IF EXISTS" for item in schema if item not in kept]


class _Memgraph(Product):
    """Its constraints and indexes have no names, so they go all together or not at all."""

    def schema(self, ask: Ask) -> list[str]:
        return [kind for kind in ("CONSTRAINT", "INDEX") if ask(f"SHOW {kind} INFO")]

    def drops(self, schema: list[str], kept: Collection[str]) -> list[str]:
        statements = {"CONSTRAINT": "DROP ALL CONSTRAINTS", "INDEX": "DROP ALL INDEXES"}
        return [statements[kind] for kind in schema if kind not in kept]


ANY_SERVER = Product()
PRODUCTS = {
    "Neo4j": Product(
        language_query="SHOW DATABASES YIELD name, defaultLanguage WHERE name = $name "
        "RETURN defaultLanguage"
    ),
    # Every error of a query has the code Memgraph.ClientError.MemgraphError.MemgraphError.
    "Memgraph": _Memgraph([BlindSpot.ERROR_TYPE], version_query="SHOW VERSION", await_query=""),
}


def identify(agent: str | None, error_code: str) -> tuple[str, str]:
    """The name and version of a server, from its agent and the code of any of its errors.

    Drivers insist on an agent that starts with `Neo4j/`, so others put their own name last.
    """
    if error_code.startswith("Memgraph."):
        return "Memgraph", _UNKNOWN  # Its agent is a setting, and may be Neo4j's exactly.
    if compatible := _COMPATIBLE.fullmatch(agent or ""):
        agent = compatible[1]
    name, _, version = (agent or "Bolt server").partition("/")
    return name, version or _UNKNOWN


def _quoted(name: object) -> str:
    return "`" + str(name).replace("`", "``") + "`"
