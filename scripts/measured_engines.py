"""The third-party Cypher engines that the manual measures, for the scripts that run them."""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import engine_servers
import neo4j_server

ROOT = Path(__file__).resolve().parents[1]
Variables = dict[str, str]


@dataclass(frozen=True)
class Engine:
    name: str
    """Also its extra, and the stem of its baselines."""
    title: str
    module: str
    """What the extra installs."""
    server: Callable[[], AbstractContextManager[Variables]] | None = None
    timeout_seconds: int = 120
    """Far above its slowest case that ends, so that a busy machine records no time-out."""
    one_baseline: bool = False
    """Whether it fails so few cases that all parts share a file."""

    @property
    def words(self) -> tuple[str, ...]:
        """The options that name it. `{NAME}` stands for a variable that `server` gives."""
        if not self.server:
            return "--engine", self.name
        restart = ("--restart", "{RESTART}") if self.name in engine_servers.SERVERS else ()
        return "--engine", f"{{{self.name.upper()}_URI}}", *restart

    @contextmanager
    def running(self) -> Iterator[list[str]]:
        """Its `words`, with its server up and the login in the environment."""
        before = dict(os.environ)
        with self.server() if self.server else nullcontext({}) as variables:
            os.environ.update(variables)
            try:
                yield [word.format_map(variables) for word in self.words]
            finally:
                os.environ.clear()
                os.environ.update(before)

    def baseline(self, part: str) -> Path | None:
        """None where it fails thousands of cases, of which only the counts are kept."""
        if part == "kit" or self.one_baseline:
            return ROOT / "baselines" / f"{self.name}.toml"
        return None if part == "cypher5" else ROOT / "baselines" / part / f"{self.name}.toml"

    def report(self, folder: Path, part: str) -> Path:
        return folder / f"{self.name}-{part}.json"


def _served(name: str, title: str, module: str) -> Engine:
    return Engine(name, title, module, partial(engine_servers.temporary_server, name), 20)


ENGINES = {
    engine.name: engine
    for engine in (
        Engine("neo4j", "Neo4j", "neo4j", neo4j_server.temporary_server, one_baseline=True),
        _served("age", "Apache AGE", "psycopg"),
        Engine("arcadedb", "ArcadeDB", "arcadedb_embedded"),
        _served("falkordb", "FalkorDB", "falkordb"),
        Engine("grafeo", "Grafeo", "grafeo", timeout_seconds=20),
        Engine("graphforge", "graphforge", "graphforge"),
        Engine("graphqlite", "graphqlite", "graphqlite"),
        Engine("ladybug", "LadybugDB", "ladybug", timeout_seconds=20),
        Engine("ocg", "ocg", "ocg"),
    )
}


def add_engines_argument(parser: argparse.ArgumentParser) -> None:
    def engine(name: str) -> Engine:
        if name not in ENGINES:
            raise argparse.ArgumentTypeError(f"choose from {', '.join(ENGINES)}, not {name}")
        return ENGINES[name]

    parser.add_argument(
        "engines", nargs="*", type=engine, metavar="ENGINE", help=f"of {', '.join(ENGINES)}"
    )
