#!/usr/bin/env python3
"""Judges the stores that come with each framework, and rewrites their baselines.

    python scripts/bundled_stores.py [NAME...] [--only ID]... [--timeout SECONDS] [--reports DIR]

Each needs its interface's extra, and runs in a temporary folder. baselines/bundled/ builds those
that are not an interface's default. mem0-faiss also needs faiss-cpu, and LangGraph's with an
index a Python whose sqlite3 loads extensions.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from mcp_server import installed
from neo4j_server import temporary_server

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Interface:
    name: str
    distribution: str
    module: str
    jobs: tuple[str, ...]


OPENAI = Interface("openai-agents", "openai-agents", "agents", ("sessions",))
LANGGRAPH = Interface("langgraph", "langgraph", "langgraph", ("search",))
ADK = Interface("google-adk", "google-adk", "google.adk", ("sessions",))
MEM0 = Interface("mem0", "mem0ai", "mem0", ("search",))
GRAPHITI = Interface("graphiti", "graphiti-core", "graphiti_core", ("search", "graph"))
MCP = Interface("mcp-memory", "mcp", "mcp", ("graph",))


@dataclass(frozen=True)
class Bundled:
    interface: Interface
    factory: str = ""
    """A function of the interface's module in baselines/bundled/."""
    title: str = ""
    """For one that has a factory."""
    in_memory: bool = False
    """It says so, and is therefore not killed."""
    module: str = ""
    """What it needs beside the interface's extra."""
    sqlite_extensions: bool = False

    @property
    def name(self) -> str:
        return "-".join(filter(None, (self.interface.name, self.factory))).replace("_", "-")

    @property
    def words(self) -> list[str]:
        store = f"baselines.bundled.{self.interface.name.replace('-', '_')}:{self.factory}"
        return ["--adapter", self.interface.name, *(["--store", store] if self.factory else [])]

    @property
    def profiles(self) -> list[str]:
        lasting = [] if self.in_memory else ["durable"]
        return [*self.interface.jobs, self.interface.name, "concurrent", *lasting]

    def naming(self) -> list[str]:
        """A store that `--store` builds has no version of its own."""
        package = self.interface.distribution
        return ["--name", f"{self.title} ({package} {version(package)})"] if self.title else []

    @contextmanager
    def surroundings(self) -> Iterator[dict[str, str]]:
        """The variables that it needs, while its server runs."""
        with temporary_server() if self.interface is GRAPHITI else nullcontext({}) as variables:
            npm = installed(os.environ["PATH"]) if self.interface is MCP else {}
            yield {**variables, **npm, "PYTHONPATH": str(ROOT)}


STORES = (
    Bundled(OPENAI),
    Bundled(OPENAI, "async_sqlite", "AsyncSQLiteSession"),
    Bundled(OPENAI, "advanced_sqlite", "AdvancedSQLiteSession"),
    Bundled(OPENAI, "encrypted", "EncryptedSession"),
    Bundled(OPENAI, "sqlalchemy", "SQLAlchemySession on SQLite"),
    Bundled(LANGGRAPH, in_memory=True),
    Bundled(LANGGRAPH, "sqlite", "SqliteStore"),
    Bundled(LANGGRAPH, "async_sqlite", "AsyncSqliteStore"),
    Bundled(LANGGRAPH, "indexed_sqlite", "SqliteStore with an index", sqlite_extensions=True),
    Bundled(
        LANGGRAPH, "indexed_async_sqlite", "AsyncSqliteStore with an index", sqlite_extensions=True
    ),
    Bundled(ADK, in_memory=True),
    Bundled(ADK, "sqlite", "SqliteSessionService"),
    Bundled(ADK, "database", "DatabaseSessionService on SQLite"),
    Bundled(MEM0),
    Bundled(MEM0, "async_memory", "AsyncMemory on Qdrant"),
    Bundled(MEM0, "faiss", "Memory on FAISS", module="faiss"),
    Bundled(GRAPHITI),
    Bundled(MCP),
)


def update(store: Bundled, options: list[str], reports: Path | None) -> bool:
    words = [sys.executable, "-m", "graphtck", "memory", "--no-config", *options]
    words += [*store.words, *store.naming()]
    words += ["--baseline", str(ROOT / "baselines" / f"{store.name}.toml"), "--update-baseline"]
    words += ["--json", str(reports.resolve() / f"{store.name}.json")] if reports else []
    with tempfile.TemporaryDirectory() as folder, store.surroundings() as variables:
        return subprocess.run(words, cwd=folder, env={**os.environ, **variables}).returncode == 0


def main() -> int:
    stores = {store.name: store for store in STORES}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(stores)}")
    parser.add_argument("--reports", type=Path, metavar="DIR", help="keep the JSON reports here")
    parser.add_argument(
        "--only", action="append", default=[], metavar="ID", help="renew just these scenarios"
    )
    parser.add_argument("--timeout", default="120", metavar="SECONDS", help="for each call")
    args = parser.parse_args()
    if unknown := set(args.names) - stores.keys():
        parser.error(f"there is no store {min(unknown)}: choose from {', '.join(stores)}")
    options = [f"--timeout={args.timeout}", *(f"--only={id_}" for id_ in args.only)]
    chosen = args.names or stores
    failed = [name for name in chosen if not update(stores[name], options, args.reports)]
    if failed:
        print(f"Not updated: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
