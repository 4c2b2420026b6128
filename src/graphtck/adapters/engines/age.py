"""Apache AGE, in a PostgreSQL server. An error's type is read from its SQLSTATE."""

import math
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from graphtck.adapters.engines import age_sql, agtype
from graphtck.adapters.engines.servers import (
    CONNECT_SECONDS,
    AddressForm,
    parameters_json,
    server_limit_ms,
)
from graphtck.cypher.adapter import (
    BlindSpot,
    EngineAdapter,
    LimitError,
    Phase,
    QueryError,
    Result,
    UnsupportedError,
)
from graphtck.cypher.values import Value
from graphtck.errors import UnavailableError, UsageError
from graphtck.support.loading import import_extra

FORM = AddressForm("age", 5432, "PGUSER and PGPASSWORD", has_database=True)
# By SQLSTATE, or else by its class. 22023 stands for wrong types and wrong values alike.
_ERROR_TYPES = {
    "42": "SyntaxError",
    "42P02": "ParameterMissing",
    "22003": "ArithmeticError",
    "22012": "ArithmeticError",
}
_UNSUPPORTED = "0A000"
_LIMITS = ("53", "57014")
_WRONG_WIDTH = "42804", "analyze_cypher_and_coerce"
_MOST_UNWRITTEN_COLUMNS = 100
_RECOVERY_SECONDS = 30


class AgeEngine(EngineAdapter):
    """Works in one graph, which the first query creates and `reset` drops with its schema."""

    name = "age"
    shared = True
    blind_spots = (BlindSpot.ERROR_TYPE,)

    def __init__(self, address: str = "", timeout_seconds: float = math.inf) -> None:
        place = FORM.read(address)
        self._psycopg = psycopg = import_extra("psycopg", "age")
        self._graph, self._exists = place.graph, False
        target = psycopg.conninfo.make_conninfo(
            host=place.host,
            port=place.port,
            dbname=place.database,
            connect_timeout=CONNECT_SECONDS,
            hostaddr="",  # Or PGHOSTADDR would lead elsewhere.
        )
        self._await_recovery(target)
        try:
            self._connection = psycopg.connect(
                target,
                autocommit=True,
                client_encoding="utf8",
                cursor_factory=psycopg.RawCursor,
                prepare_threshold=None,
            )
            found = self._sql("SELECT extversion FROM pg_extension WHERE extname = 'age'")
            if not found:
                raise UsageError(
                    f"{address} lacks AGE. In that database, run: CREATE EXTENSION age"
                )
            self._sql("SET search_path = ag_catalog")
            self._sql(f"SET statement_timeout = {server_limit_ms(timeout_seconds)}")
            # This loads the extension, and unlike LOAD it needs no superuser.
            self._sql("SELECT '1'::ag_catalog.agtype")
        except psycopg.Error as error:
            raise UnavailableError(
                f"Cannot use PostgreSQL at {address}: {str(error).strip()}\n"
                f"The login comes from {FORM.login}."
            ) from None
        self.version = found[0][0]
        self._try_creating(address)

    def reset(self) -> None:
        with self._translated_errors(None):
            self._sql("SELECT drop_graph(name, true) FROM ag_graph WHERE name = $1", self._graph)
        self._exists = False

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        if "\0" in query:
            raise UnsupportedError("the character NUL in a query")
        if not self._exists:
            with self._translated_errors(None):
                self._create()
            self._exists = True
        with self._translated_errors(Phase.COMPILE_TIME):
            columns, sql = self._compile(query, bool(parameters))
        with self._translated_errors(Phase.RUNTIME):
            rows = self._sql(sql, *([parameters_json(parameters)] if parameters else []))
        return Result(columns, [list(map(agtype.read, row)) for row in rows] if columns else [])

    def close(self) -> None:
        self._connection.close()

    def _await_recovery(self, target: str) -> None:
        """When a query crashes its process, the server turns everybody away for a moment."""
        pq, deadline = self._psycopg.pq, time.monotonic() + _RECOVERY_SECONDS
        while pq.PGconn.ping(target.encode()) == pq.Ping.REJECT and time.monotonic() < deadline:
            time.sleep(0.1)

    def _sql(self, sql: str, *arguments: str) -> list[Any]:
        cursor = self._connection.execute(sql, arguments or None)
        return list(cursor) if cursor.description else []

    def _create(self) -> None:
        if not self._sql("SELECT 1 FROM ag_graph WHERE name = $1", self._graph):
            self._sql("SELECT create_graph($1)", self._graph)

    def _try_creating(self, address: str) -> None:
        """Or a taken name, or a right that the user lacks, would pass for each query's error."""
        try:
            with self._connection.transaction(force_rollback=True):
                self._create()
        except self._psycopg.Error as error:
            self.close()
            raise UsageError(
                f"Cannot create the graph {self._graph} at {address}: {str(error).strip()}\n"
                f"Name another, as in {FORM}, or log in as a user who may create it."
            ) from None

    def _compile(self, query: str, has_parameters: bool) -> tuple[list[str], str]:
        """The columns and the SQL. Where the text does not tell them, AGE is asked."""
        columns, more = age_sql.written_columns(query)
        for width in range(len(columns), len(columns) + _MOST_UNWRITTEN_COLUMNS + 1):
            sql = age_sql.statement(self._graph, query, width, has_parameters=has_parameters)
            error = self._analyse(sql)
            if not (
                more and error and (error.sqlstate, error.diag.source_function) == _WRONG_WIDTH
            ):
                break
        if error:
            raise error
        if more:
            names = age_sql.analysed_columns(self._parse_tree(sql))
            columns = names[: len(names) - len(columns)] + columns
        return columns, sql

    def _analyse(self, sql: str) -> Any:
        """The error, if the statement does not compile. Nothing runs."""
        result = self._connection.pgconn.prepare(b"", sql.encode())
        if result.status == self._psycopg.pq.ExecStatus.COMMAND_OK:
            return None
        return self._psycopg.errors.error_from_result(result)

    def _parse_tree(self, sql: str) -> str:
        details: list[str] = []

        def keep(notice: Any) -> None:
            details.append(notice.message_detail or "")

        self._connection.add_notice_handler(keep)
        with self._connection.transaction(force_rollback=True):
            self._sql("SET client_min_messages = log; SET debug_pretty_print = off")
            self._sql("SET debug_print_parse = on")
            self._analyse(sql)
        self._connection.remove_notice_handler(keep)
        return " ".join(details)

    @contextmanager
    def _translated_errors(self, phase: Phase | None) -> Iterator[None]:
        try:
            yield
        except self._psycopg.Error as error:
            if self._connection.closed or not error.sqlstate:
                raise UnavailableError(f"the connection failed: {error}") from None
            raise refusal(error.sqlstate, error.diag.message_primary, phase) from None


def refusal(sqlstate: str, message: str, phase: Phase | None) -> Exception:
    if sqlstate == _UNSUPPORTED:
        return UnsupportedError(message)
    if sqlstate.startswith(_LIMITS):
        return LimitError(message)
    return QueryError(message, _ERROR_TYPES.get(sqlstate) or _ERROR_TYPES.get(sqlstate[:2]), phase)
