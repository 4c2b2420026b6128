"""A FalkorDB server, through its own client. Its errors are prose, with no type and no phase."""

import datetime
import math
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from graphtck.adapters.engines.servers import (
    CONNECT_SECONDS,
    AddressForm,
    parameters_json,
    server_limit_ms,
)
from graphtck.cypher import temporal_text
from graphtck.cypher.adapter import (
    BlindSpot,
    EngineAdapter,
    QueryError,
    Result,
    UnsupportedParameterError,
)
from graphtck.cypher.values import Node, Path, Relationship, Temporal, Value
from graphtck.errors import UnavailableError, UsageError
from graphtck.support.loading import import_extra

FORM = AddressForm("falkordb", 6379, "FALKORDB_USERNAME and FALKORDB_PASSWORD")


class FalkorDBEngine(EngineAdapter):
    """Works in one graph, which the first query creates and `reset` deletes with its schema."""

    name = "falkordb"
    shared = True
    blind_spots = (BlindSpot.ERROR_TYPE, BlindSpot.PHASE)

    def __init__(self, address: str = "", timeout_seconds: float = math.inf) -> None:
        place = FORM.read(address)
        falkordb = import_extra("falkordb", "falkordb")
        import redis.backoff
        import redis.retry

        self._errors = redis.exceptions
        try:
            self._server = falkordb.FalkorDB(
                place.host,
                place.port,
                username=os.environ.get("FALKORDB_USERNAME") or None,
                password=os.environ.get("FALKORDB_PASSWORD") or None,
                socket_connect_timeout=CONNECT_SECONDS,
                # A query that is sent again would write twice.
                retry=redis.retry.Retry(redis.backoff.NoBackoff(), 0),
            )
            # It refuses a query that asks for more time than its own limit, if it has one.
            most = self._server.config_get("TIMEOUT_MAX") or math.inf
            self.version = self._version()
        except self._errors.AuthenticationError:
            raise UsageError(f"{address} refuses the login. Set {FORM.login}.") from None
        except self._errors.RedisError as error:
            raise UnavailableError(f"Cannot use FalkorDB at {address}: {error}") from None
        self._limit_ms = min(server_limit_ms(timeout_seconds), most)
        self._graph = self._server.select_graph(place.graph)

    def reset(self) -> None:
        with self._translated_errors():
            if self._server.connection.exists(self._graph.name):
                self._graph.delete()

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        check_parameters(parameters)
        with self._translated_errors():
            result = self._graph.query(query, dict(parameters) or None, timeout=self._limit_ms)
        return Result([name for _, name in result.header], convert(result.result_set))

    def close(self) -> None:
        self._server.connection.close()

    def _version(self) -> str:
        try:
            modules = self._server.connection.module_list()
        except self._errors.ResponseError:  # Only an administrator may ask.
            return self.version
        number = next((module["ver"] for module in modules if module["name"] == "graph"), 0)
        return f"{number // 10_000}.{number // 100 % 100}.{number % 100}"

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except self._errors.ResponseError as error:
            raise QueryError(str(error)) from None
        except self._errors.RedisError as error:
            raise UnavailableError(f"the connection failed: {error}") from None


def check_parameters(parameters: Mapping[str, Value]) -> None:
    """The client writes them into the query, and a value that it does not know by its `str`."""
    from falkordb.helpers import stringify_param_value

    parameters_json(parameters)
    try:
        stringify_param_value(dict(parameters))
    except ValueError as error:
        raise UnsupportedParameterError(str(error)) from None


def convert(value: Any) -> Any:
    """A value of the client as one of the suite."""
    import falkordb
    from dateutil.relativedelta import relativedelta

    match value:
        case list():
            return [convert(item) for item in value]
        case dict():
            return {key: convert(item) for key, item in value.items()}
        case falkordb.Node():
            return Node(value.labels or (), convert(value.properties), value.id)
        case falkordb.Edge():
            ids = value.id, value.src_node, value.dest_node
            return Relationship(value.relation, convert(value.properties), *ids)
        case falkordb.Path():
            return Path.through(convert(value.nodes()), convert(value.edges()))
        case datetime.datetime():
            # The server has only local ones, which the client marks as UTC.
            return temporal_text.from_python(value.replace(tzinfo=None))
        case datetime.date() | datetime.time():
            return temporal_text.from_python(value)
        case relativedelta():
            months = 12 * value.years + value.months
            nanos = ((value.hours * 60 + value.minutes) * 60 + value.seconds) * temporal_text.NANOS
            return Temporal(temporal_text.duration_text(months, value.days, nanos))
    return value
