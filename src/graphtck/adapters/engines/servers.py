"""What the adapters of servers share: an address, plain parameters, and a time limit."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from graphtck.cypher.adapter import UnsupportedParameterError
from graphtck.cypher.values import Value
from graphtck.errors import UsageError

CONNECT_SECONDS = 10
GRAPH = "graphtck"
"""The graph that a run works in, unless the address names another."""

_GRAPH_NAME = re.compile(r"[A-Za-z_]\w{2,62}", re.ASCII)
_MOST_MILLISECONDS = 2**31 - 1


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    graph: str
    database: str | None


@dataclass(frozen=True)
class AddressForm:
    """`scheme://HOST[:PORT][/DATABASE][/GRAPH]`"""

    scheme: str
    port: int
    login: str
    """The variables that hold the user and the password."""
    has_database: bool = False

    def __str__(self) -> str:
        path = "[/DATABASE[/GRAPH]]" if self.has_database else "[/GRAPH]"
        return f"{self.scheme}://HOST[:PORT]{path}"

    def read(self, text: str) -> Address:
        """Raises `UsageError`, which never repeats what may hold a password."""
        if not text:
            raise UsageError(f"This engine is a server. Give its address, as --engine {self}")
        if re.search("[@?#]", text):
            raise UsageError(
                f"Leave the user, the password and any options out of the address: set "
                f"{self.login}. The form is {self}"
            )
        try:
            parts = urlsplit(text)
            host, port = parts.hostname, self.port if parts.port is None else parts.port
        except ValueError:
            raise UsageError(f"The address is not of the form {self}") from None
        names = [unquote(name) for name in parts.path.split("/") if name]
        database = names.pop(0) if self.has_database and names else None
        if not host or not port or len(names) > 1:
            raise UsageError(f"The address is not of the form {self}")
        graph = names[0] if names else GRAPH
        if not _GRAPH_NAME.fullmatch(graph):
            raise UsageError(
                f"{graph!r} cannot name the graph in {self}: use 3 to 63 letters, digits and "
                "underscores, with no digit first."
            )
        return Address(host, port, graph, database)


def parameters_json(parameters: Mapping[str, Value]) -> str:
    """Raises `UnsupportedParameterError` for what JSON lacks, such as a date or a node."""

    def refuse(value: object) -> None:
        raise UnsupportedParameterError(f"a value of the type {type(value).__name__}")

    return json.dumps(dict(parameters), default=refuse)


def server_limit_ms(timeout_seconds: float) -> int:
    """A little more than the suite's limit, so that a server drops a query that the suite has."""
    return int(min(1000 * (timeout_seconds + 1), _MOST_MILLISECONDS))
