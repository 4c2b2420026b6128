"""`graphtck engine`: the reference engine behind a Bolt server."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import click

from graphtck.bolt.backend import Backend
from graphtck.bolt.recording import Recorder
from graphtck.bolt.server import Server
from graphtck.cli.parsing import PATH, command, option
from graphtck.cli.subjects import setup_options
from graphtck.engine import Graph
from graphtck.standin.backend import EngineBackend
from graphtck.standin.scripts import load
from graphtck.support.interrupt import sigterm_as_sigint, uninterrupted


@command("engine")
@option(
    "--port",
    type=click.IntRange(0, 65535),
    default=7687,
    metavar="PORT",
    help="on 127.0.0.1; 0 takes any free port",
)
@setup_options
@option("--record", type=PATH, metavar="FILE", help="write down each query and its parameters")
def run(port: int, setup: Path | None, import_dir: Path | None, record: Path | None) -> int:
    """Serve an empty graph, in memory, to Neo4j's drivers. Any login is accepted."""
    with sigterm_as_sigint(), _each_warning_once(), ExitStack() as stack:
        server = stack.enter_context(Server(port))
        graph = Graph(import_dir=import_dir)
        if setup:
            load(graph, setup)
        backend: Backend = EngineBackend(graph)
        if record:
            backend = stack.enter_context(closing(Recorder(backend, record)))
        with suppress(KeyboardInterrupt):
            server.start(backend)
            print(f"Listening on {server.uri}", flush=True)
            while True:
                # A signal that the system hands to another thread would not end one long sleep.
                time.sleep(0.5)
        with uninterrupted():
            server.close()
    return 0


@contextmanager
def _each_warning_once() -> Iterator[None]:
    """Or a client that keeps trying could fill a pipe that nobody reads, and stall the server."""
    seen: set[str] = set()

    def is_new(record: logging.LogRecord) -> bool:
        new = record.getMessage() not in seen
        seen.add(record.getMessage())
        return new

    log = logging.getLogger("graphtck.bolt")
    log.addFilter(is_new)
    try:
        yield
    finally:
        log.removeFilter(is_new)
