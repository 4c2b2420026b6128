"""The connection to Neo4j: transactions, retries, locks, and the driver's errors as ours."""

import asyncio
import hashlib
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from neo4j import AsyncDriver, AsyncGraphDatabase, AsyncSession, AsyncTransaction
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    DatabaseError,
    DriverError,
    Neo4jError,
    TransientError,
)

from graphtck.bridge.callers import DEFAULT_WORKSPACE
from graphtck.errors import GraphTCKError, UnavailableError, UsageError
from graphtck.service.neo4j.silence import Watch
from graphtck.support import neo4j as settings

T = TypeVar("T")
Row = dict[str, Any]

_STREAMED_AT_ONCE = 1000
# How long to try again: after losing to another transaction, and after anything else that passes.
_CONFLICT_SECONDS = 30
_OUTAGE_SECONDS = 3
_LOST_RACE = (
    "Neo.TransientError.Transaction.DeadlockDetected",
    "Neo.TransientError.Transaction.Outdated",
    "Neo.ClientError.Statement.EntityNotFound",
    "Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists",
)
_REFUSED = (
    "Neo.ClientError.Transaction.Terminated",
    "Neo.ClientError.Transaction.LockClientStopped",
    "Neo.ClientError.General.ForbiddenOnReadOnlyDatabase",
    "Neo.ClientError.General.WriteOnReadOnlyAccessDatabase",
)


class UnreadableNodeError(GraphTCKError):
    """A node is malformed, or was half deleted when it was read. A second read tells which."""


class Transaction:
    """Statements that take effect together. Neo4j lets each one see whatever has committed."""

    workspace = DEFAULT_WORKSPACE
    number: int | None = None
    is_shared = True
    """Whether its records lie in the graph that neo4j-agent-memory reads and writes too."""

    def __init__(self, transaction: AsyncTransaction) -> None:
        self.driver_transaction = transaction

    def lock_key(self, *name: str) -> str:
        return hashlib.sha256(repr(name).encode()).hexdigest()

    async def rows(self, cypher: str, **parameters: Any) -> list[Row]:
        result = await self.driver_transaction.run(cypher, parameters)
        return [dict(record) async for record in result]

    async def values(self, cypher: str, **parameters: Any) -> list[Any]:
        """The first column."""
        return await (await self.driver_transaction.run(cypher, parameters)).value()

    async def lock(self, *name: str) -> None:
        """Exclude every other holder of this name, on any replica, until the transaction ends.

        Merging on a unique key locks that key. The node itself is gone before anyone can see it.
        """
        await self.lock_each([name])

    async def lock_each(self, names: Iterable[tuple[str, ...]]) -> None:
        cypher = "UNWIND $keys AS key MERGE (lock:GraphtckLock {key: key}) DELETE lock"
        await self.rows(cypher, keys=sorted(self.lock_key(*name) for name in names))

    async def lock_nodes(self, label: str, ids: Iterable[object]) -> None:
        """Take the write locks of those nodes that exist. Later statements see them settled."""
        await self.rows(
            f"UNWIND $ids AS id MATCH (n:{label} {{id: id}}) "
            "SET n.graphtck_lock = true REMOVE n.graphtck_lock",
            ids=sorted(set(map(str, ids))),
        )


class Transact(Protocol):
    """Runs `work(transaction, *arguments)` as one transaction."""

    def __call__(self, work: Callable[..., Awaitable[T]], *arguments: Any) -> Awaitable[T]: ...


class Database:
    """One database, named by a URI and the NEO4J_* variables."""

    def __init__(self, uri: str) -> None:
        self.uri = uri
        self._name = settings.database()
        self._driver: AsyncDriver | None = None
        # Apart, since calls that wait for a lock can hold every connection of the first.
        self._prober: AsyncDriver | None = None
        self._watch = Watch(self._answers)

    def connect(self) -> None:
        """Make the drivers, which open connections as they are needed."""
        settings.check_address(self.uri)
        options: dict[str, Any] = settings.driver_options() | {"notifications_min_severity": "OFF"}
        try:
            self._driver = self._driver or AsyncGraphDatabase.driver(self.uri, **options)
            self._prober = self._prober or AsyncGraphDatabase.driver(self.uri, **options)
        except (ConfigurationError, ValueError) as error:
            raise UsageError(f"Cannot use {self.uri} as a store: {error}") from None

    async def close(self) -> None:
        drivers, self._driver, self._prober = (self._driver, self._prober), None, None
        await self._watch.close()
        for driver in filter(None, drivers):
            await driver.close()

    async def is_writable(self) -> bool:
        which = "DATABASE $name" if self._name else "HOME DATABASE"
        rows = await self.rows(f"SHOW {which} YIELD access", name=self._name)
        return all(row["access"] == "read-write" for row in rows)

    async def transact(self, work: Callable[..., Awaitable[T]], *arguments: Any) -> T:
        """Run `work(transaction, *arguments)` and commit, again if it met a passing obstacle.

        A commit whose answer was lost is never repeated, since it may have taken effect.
        """
        first_failure, pause = None, 0.005
        with self._our_errors():
            while True:
                try:
                    async with (
                        self._watch.unless_silent(),
                        self._session(self._driver) as session,
                        await session.begin_transaction() as tx,
                    ):
                        return await work(Transaction(tx), *arguments)
                except (DriverError, Neo4jError, UnreadableNodeError) as error:
                    first_failure = first_failure or time.monotonic()
                    if time.monotonic() - first_failure >= _patience_seconds(error):
                        raise
                await asyncio.sleep(random.uniform(0, pause))
                pause = min(2 * pause, 0.5)

    async def rows(self, cypher: str, **parameters: Any) -> list[Row]:
        """One statement as a transaction of its own."""
        rows: list[Row] = await self.transact(lambda tx: tx.rows(cypher, **parameters))
        return rows

    async def stream(self, cypher: str, **parameters: Any) -> AsyncIterator[Any]:
        """The first column of a result that may be too large to hold."""
        with self._our_errors():
            async with self._session(self._driver) as session:
                async with self._watch.unless_silent():
                    result = await session.run(cypher, parameters)
                while True:
                    async with self._watch.unless_silent():
                        records = await result.fetch(_STREAMED_AT_ONCE)
                    if not records:
                        return
                    for record in records:
                        yield record[0]

    async def _answers(self) -> bool:
        try:
            async with self._session(self._prober) as session:
                await (await session.run("RETURN 1")).consume()
        except (DriverError, Neo4jError, OSError, UnavailableError):
            return False
        return True

    def _session(self, driver: AsyncDriver | None) -> AsyncSession:
        if driver is None:
            raise UnavailableError("The Neo4j store is not open.")
        # Reads go to a cluster's leader too: a follower may lack another replica's last write.
        return driver.session(database=self._name, default_access_mode="WRITE")

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except AuthError:
            raise settings.login_refused(self.uri) from None
        except (DriverError, TransientError, OSError) as error:
            cause = str(error).partition("\n")[0] or "it gave no answer in time"
            raise UnavailableError(f"Neo4j at {self.uri} is unavailable: {cause}") from None
        except Neo4jError as error:
            if error.is_retryable() or isinstance(error, DatabaseError) or error.code in _REFUSED:
                raise UnavailableError(
                    f"Neo4j at {self.uri} is unavailable: {error.code}"
                ) from None
            raise


def _patience_seconds(error: DriverError | Neo4jError | UnreadableNodeError) -> float:
    if isinstance(error, Neo4jError) and error.code in _LOST_RACE:
        return _CONFLICT_SECONDS
    passing = isinstance(error, UnreadableNodeError) or error.is_retryable()
    return _OUTAGE_SECONDS if passing else 0
