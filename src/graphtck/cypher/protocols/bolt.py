"""Any server that speaks Bolt, through the official Neo4j driver."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from graphtck.cypher.adapter import (
    BlindSpot,
    EngineAdapter,
    LimitError,
    Phase,
    QueryError,
    Result,
    UnsupportedError,
    plain_parameters,
)
from graphtck.cypher.protocols import bolt_temporals
from graphtck.cypher.protocols.bolt_products import ANY_SERVER, PRODUCTS, identify
from graphtck.cypher.values import Node, Path, Relationship, Value
from graphtck.errors import UnavailableError
from graphtck.support import neo4j as login
from graphtck.support.loading import import_extra

_ERASE_BATCH = 10_000
_ERASE = f"MATCH (n) WITH n LIMIT {_ERASE_BATCH} DETACH DELETE n RETURN count(*) AS erased"
_LIMITS = ("TimedOut", "OutOfMemory", "StackOverFlow")
# Listing the schema before every case would slow a run. Servers' counters are not to be trusted.
_MAY_TOUCH_SCHEMA = re.compile(r"\b(CONSTRAINTS?|INDEX(ES)?|CALL(?!\s*[({]))\b", re.IGNORECASE)
# The other codes of this group are for data that breaks a rule, not for a command on the schema.
_REFUSED_SCHEMA = re.compile(
    r"Neo\.(Client|Database)Error\.Schema\.(?!Constraint(Validation|Verification|Violation))\w+"
)
_SYSTEMS = {7203: "cartesian", 9157: "cartesian-3d", 4326: "wgs-84", 4979: "wgs-84-3d"}


class BoltEngine(EngineAdapter):
    """Signs in with NEO4J_USERNAME and NEO4J_PASSWORD, and works in NEO4J_DATABASE if it is set."""

    shared = True

    def __init__(self, uri: str, kept_schema: frozenset[str] | None = None) -> None:
        """`reset` leaves the constraints and indexes of `kept_schema`: by default, today's."""
        login.check_address(uri)
        self._neo4j = neo4j = import_extra("neo4j", "neo4j")
        bolt_temporals.install()
        try:
            self._driver = neo4j.GraphDatabase.driver(uri, **login.driver_options())
            self._session = self._driver.session(database=login.database())
            self._get_to_know(self._session.run("RETURN 1").consume())
            self.kept_schema = frozenset(self._schema()) if kept_schema is None else kept_schema
        except neo4j.exceptions.AuthError:
            raise login.login_refused(uri) from None
        except (neo4j.exceptions.DriverError, neo4j.exceptions.Neo4jError, ValueError) as error:
            raise UnavailableError(f"Cannot use the Bolt server at {uri}: {error}") from None
        self._schema_touched = True

    def reset(self) -> None:
        while self.run(_ERASE, {}).rows == [[_ERASE_BATCH]]:
            pass
        if self._schema_touched:
            for statement in self._product.drops(self._schema(), self.kept_schema):
                self._run(statement, {})
            self._schema_touched = False

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        may_touch_schema = bool(_MAY_TOUCH_SCHEMA.search(query))
        self._schema_touched |= may_touch_schema
        result = self._run(query, parameters)
        if may_touch_schema and not result.columns and self._product.await_query:
            # A server fills an index in the background, and until then plans without it.
            with self._translated_errors(query, parameters):
                self._ask(self._product.await_query)
        return result

    def close(self) -> None:
        self._session.close()
        self._driver.close()

    def _run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        with self._translated_errors(query, parameters):
            result = self._session.run(query, plain_parameters(parameters))
            rows = [[self._value(value) for value in record] for record in result]
            return Result(result.keys(), rows)

    def _get_to_know(self, summary: Any) -> None:
        self.name, self.version = identify(summary.server.agent, self._code_of_a_refusal())
        self._product = product = PRODUCTS.get(self.name, ANY_SERVER)
        if product.version_query:
            self.version = str(next(iter(self._ask(product.version_query)), [self.version])[0])
        if product.language_query:
            rows = self._ask(product.language_query, name=summary.database)
            self.language = next((str(row[0]).title() for row in rows if row[0]), "")
        self.blind_spots = [
            *product.blind_spots,
            *([] if self._can_explain() else [BlindSpot.PHASE]),
        ]

    def _ask(self, query: str, **parameters: object) -> list[list[Any]]:
        """The rows of a question about the server, or none if it does not know the question."""
        try:
            return [list(record) for record in self._session.run(query, parameters) if len(record)]
        except self._neo4j.exceptions.Neo4jError:
            return []

    def _schema(self) -> list[str]:
        return self._product.schema(self._ask)

    def _code_of_a_refusal(self) -> str:
        try:
            self._session.run("RETURN (").consume()
        except self._neo4j.exceptions.Neo4jError as error:
            return str(error.code)
        return ""

    def _can_explain(self) -> bool:
        try:
            result = self._session.run("EXPLAIN RETURN 1")
            return not list(result) and result.consume().plan is not None
        except self._neo4j.exceptions.Neo4jError:
            return False

    @contextmanager
    def _translated_errors(self, query: str, parameters: Mapping[str, Value]) -> Iterator[None]:
        try:
            yield
        except self._neo4j.exceptions.Neo4jError as error:
            code, message = error.code or "", (error.message or str(error)).partition("\n")[0]
            if "Unsupported" in code or getattr(error, "gql_status", None) == "0A000":
                raise UnsupportedError(message) from None
            if any(word in code for word in _LIMITS):
                raise LimitError(message) from None
            kind = _error_type(code)
            raise QueryError(message, kind, self._phase(kind, query, parameters)) from None
        except self._neo4j.exceptions.DriverError as error:
            raise UnavailableError(f"the connection failed: {error}") from None

    def _phase(self, kind: str | None, query: str, parameters: Mapping[str, Value]) -> Phase | None:
        """Bolt's errors have no phase. EXPLAIN compiles the failed query without running it."""
        if BlindSpot.PHASE in self.blind_spots:
            return None
        # EXPLAIN lets a parameter be absent, where a real run refuses to begin.
        if kind == "ParameterMissing":
            return Phase.COMPILE_TIME
        try:
            self._session.run(f"EXPLAIN {query}", dict(parameters)).consume()
        except self._neo4j.exceptions.Neo4jError:
            return Phase.COMPILE_TIME
        return Phase.RUNTIME

    def _value(self, value: Any) -> Any:
        graph = self._neo4j.graph
        if isinstance(value, graph.Node):
            return Node(value.labels, self._value(dict(value)), value.element_id)
        if isinstance(value, graph.Relationship):
            ends = (node.element_id for node in value.nodes)
            return Relationship(value.type, self._value(dict(value)), value.element_id, *ends)
        if isinstance(value, graph.Path):
            return Path.through(self._value(list(value.nodes)), self._value(list(value)))
        if isinstance(value, self._neo4j.spatial.Point):
            axes = ", ".join(f"{axis}: {n}" for axis, n in zip("xyz", value, strict=False))
            return f"point({{{axes}, crs: '{_SYSTEMS.get(value.srid, value.srid)}'}})"
        if isinstance(value, bytes):
            raise UnsupportedError("byte arrays, for which the kit has no notation")
        if isinstance(value, list):
            return [self._value(item) for item in value]
        if isinstance(value, dict):
            return {key: self._value(item) for key, item in value.items()}
        return value


def _error_type(code: str) -> str | None:
    """The kit's types began as the last words of Neo4j's status codes."""
    if _REFUSED_SCHEMA.fullmatch(code):
        return "SchemaError"
    if not code.startswith("Neo.ClientError."):
        return None
    return "ProcedureError" if ".Procedure." in code else code.rpartition(".")[2]
