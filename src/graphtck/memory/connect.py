"""Gets hold of the subject that a user named."""

import inspect
import os
import shlex
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, chdir, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from graphtck.bridge.errors import BridgeError, UnreachableError
from graphtck.contract.identity import identify
from graphtck.contract.methods import METHODS
from graphtck.contract.store_traits import StoreTraits, traits_of
from graphtck.errors import UnavailableError, UsageError
from graphtck.memory.curl import CurlTarget
from graphtck.memory.failures import ScenarioFailure, Unsupported
from graphtck.memory.interfaces.adapter import InterfaceAdapter, Store
from graphtck.memory.parts import INTERFACES
from graphtck.memory.subject import Subject
from graphtck.results.secrets import redact_command
from graphtck.support import exits, streams
from graphtck.support.errors_text import text_of
from graphtck.support.interrupt import cleaning_up
from graphtck.support.loading import load, reference_to, refusing

if TYPE_CHECKING:
    from graphtck.support.process import Server

BUILTIN = "builtin"
_TEARDOWN_SECONDS = 5


class Identity(NamedTuple):
    name: str
    version: str


@dataclass(frozen=True)
class Connection:
    """A subject that is set up."""

    adapter: Any
    identity: Identity
    target: CurlTarget
    server: "Server | None" = None
    traits: StoreTraits = field(default_factory=StoreTraits)
    interface: str = ""
    """The framework's interface that the adapter speaks, if it is one of those."""
    can_be_killed: bool = False
    workspaces: int = 0
    """How many it reaches over the REST API."""

    @property
    def erases_only_its_own(self) -> bool:
        """Whether `clear_all_data` leaves what the run did not write, and so needs no guard."""
        return bool(self.interface or self.workspaces)


def connection_to(
    adapter: object, target: CurlTarget, server: "Server | None" = None
) -> Connection:
    """Reads what an adapter that is set up says of itself."""
    with refusing("Cannot read the subject's traits"):
        traits = traits_of(adapter)
    interface = adapter.interface if isinstance(adapter, InterfaceAdapter) else ""
    return Connection(adapter, identity_of(adapter), target, server, traits, interface)


def load_adapter(given: object, store: Store | None = None) -> Any:
    """The adapter from an instance, a class or a factory, or from the name of one."""
    reference = reference_to(given)
    found: Any = load(given, "graphtck.adapters") if isinstance(given, str) else given
    if inspect.isclass(found) and issubclass(found, InterfaceAdapter):
        return found(store)
    _refuse_store(store)
    with refusing(f"Cannot create {reference}"):
        if inspect.isclass(found) or (callable(found) and not _has_methods(found)):
            found = found()
        if _has_methods(found):
            return found
    if inspect.iscoroutine(found):
        found.close()
    raise UsageError(
        f"{reference} gave a {type(found).__name__}, which has none of BaseAdapter's methods. "
        "Name an adapter, its class, or a plain function that returns one."
    )


def _refuse_store(store: Store | None) -> None:
    if store is not None:
        raise UsageError(f"--store goes with one of --adapter {', '.join(INTERFACES)}.")


def _has_methods(candidate: object) -> bool:
    return any(hasattr(candidate, name) for name in METHODS)


def identity_of(adapter: object) -> Identity:
    """Read once, since a property is the subject's code too."""
    with refusing("Cannot read the subject's name and version"):
        return Identity(*map(str.__str__, identify(adapter)))


@asynccontextmanager
async def open_connection(
    *,
    bridge_url: str | None = None,
    rest_url: str | None = None,
    start: str | None = None,
    adapter: object = None,
    store: Store | None = None,
    timeout_seconds: float = 30,
) -> AsyncIterator[Connection]:
    """Start or reach a subject, the built-in one if none is named, and set it up for the block."""
    key = os.environ.get("MEMORY_API_KEY")
    if adapter is None:
        _refuse_store(store)
    async with AsyncExitStack() as stack:
        server = None
        if start is not None:
            from graphtck.support.process import started

            server = stack.enter_context(started(start, redact=redact_command))
            subject = _bridge(server.url, timeout_seconds, key)
            subject.name = redact_command(start)
            target = CurlTarget(keyed=bool(key), server_command=subject.name)
        elif bridge_url is not None:
            subject = _bridge(bridge_url, timeout_seconds, key)
            target = CurlTarget(subject.base_url, keyed=bool(key))
        elif rest_url is not None:
            from graphtck.memory.rest.adapter import RestAdapter

            subject, target = RestAdapter(rest_url, timeout_seconds), CurlTarget()
        else:
            if adapter is not None:
                exits.hold()
                stack.callback(streams.mend)
                # It may change the working directory, where the baseline and the reports belong.
                stack.enter_context(chdir("."))
            reference = BUILTIN if adapter is None else adapter
            subject = load_adapter(reference, store)
            command = f"graphtck bridge --adapter {shlex.quote(reference_to(reference))}"
            target = CurlTarget(keyed=bool(key), server_command=command)
        await stack.enter_async_context(tearing_down(subject))
        try:
            await set_up(subject, timeout_seconds)
            connection = connection_to(subject, target, server)
            if rest_url is not None:
                connection = replace(connection, workspaces=len(subject.workspaces))
            streams.mend()
            yield connection
        except UnavailableError as error:
            advice = server.obituary() if server else ""
            if bridge_url and isinstance(error.__cause__, UnreachableError):
                advice = "Start it, or pass its address with --bridge-url."
            elif rest_url and isinstance(error.__cause__, UnreachableError):
                advice = "Check the address that --rest-url gives."
            raise UnavailableError(f"{error}\n{advice}".strip()) from None


def _bridge(url: str, timeout_seconds: float, key: str | None) -> Any:
    from graphtck.bridge.client import HTTPBridgeAdapter

    return HTTPBridgeAdapter(url, timeout_seconds, api_key=key)


@asynccontextmanager
async def connect(**subject: Any) -> AsyncIterator[Any]:
    """`open_connection`, for callers that need only the adapter."""
    async with open_connection(**subject) as connection:
        yield connection.adapter


async def set_up(adapter: object, timeout_seconds: float) -> None:
    try:
        with suppress(Unsupported):
            await Subject(adapter, timeout_seconds).setup()
    except ScenarioFailure as failure:
        cause = failure.__cause__
        if isinstance(cause, UsageError):
            raise UsageError(text_of(cause)) from None
        if isinstance(cause, BridgeError) and cause.status == 401:
            raise UsageError(f"{failure}\nSet MEMORY_API_KEY to the server's key.") from None
        raise UnavailableError(str(failure)) from cause


@asynccontextmanager
async def tearing_down(adapter: object) -> AsyncIterator[None]:
    """An error of `teardown` changes no verdict, but an attempt to end the process does."""
    try:
        yield
    finally:
        subject = Subject(adapter, _TEARDOWN_SECONDS)
        with cleaning_up(), suppress(ScenarioFailure, Unsupported):
            await subject.teardown()
    if subject.crash:
        raise UnavailableError(str(subject.crash))
