#!/usr/bin/env python3
"""Rebuilds graphtck's own scoreboard from real runs of every subject that it ships support for.

    python scripts/scoreboard.py                  all of them, which takes many minutes
    python scripts/scoreboard.py memory go ocg    only these

A subject whose tool chain is missing is left out, and named. Every server is a temporary one of
this script's own. Exits 1 if a subject that could have run gave no whole report.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import engine_servers
from bundled_stores import GRAPHITI, MCP, STORES, Bundled
from measured_engines import ENGINES, Engine
from neo4j_server import ServerError, temporary_server
from toolchains import has_toolchain, scratch_service, toolchain_env

from graphtck.errors import GraphTCKError
from graphtck.results.jsonfile import load_report, render_json
from graphtck.results.pages.site import build_site
from graphtck.support.files import write_text
from graphtck.support.loading import nearest

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "python"
# Far above the slowest case, so that a busy machine publishes no time-out.
TIMEOUT_SECONDS = 120
Variables = dict[str, str]


@contextmanager
def service() -> Iterator[Variables]:
    with scratch_service() as url:
        yield {"MEMORY_ENDPOINT": url}


@dataclass(frozen=True)
class Need:
    """Something that a subject needs, and whether it is there for a given Python."""

    what: str
    is_met: Callable[[str], bool]


def succeeds(*probe: str) -> Callable[[str], bool]:
    def is_met(python: str) -> bool:
        command = [python if word == PYTHON else word for word in probe]
        try:
            return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0
        except OSError:
            return False

    return is_met


def importable(module: str) -> Callable[[str], bool]:
    check = f"from importlib.util import find_spec; assert find_spec({module!r})"
    return succeeds(PYTHON, "-c", check)


def extra(name: str, module: str) -> Need:
    return Need(f"the extra {name}", importable(module))


JAVA = Need("Java", succeeds("java", "-version"))
SQLITE_EXTENSIONS = Need(
    "a Python that can load SQLite extensions (--sqlite-python)",
    succeeds(PYTHON, "-c", "import sqlite3; sqlite3.Connection.load_extension"),
)
SERVERS = Need("the servers of scripts/engine_servers.py", lambda _: engine_servers.is_installed())
ENGINE_NEEDS = {
    "neo4j": [JAVA],
    "graphqlite": [SQLITE_EXTENSIONS],
    **{name: [SERVERS] for name in engine_servers.SERVERS},
}
CYPHER = ("cypher", "--supplement", "--cypher5")


@dataclass(frozen=True)
class Subject:
    words: tuple[str, ...]
    """The command after `graphtck`. `{NAME}` stands for a variable that `server` gives."""
    needs: tuple[Need, ...] = ()
    server: Callable[[], AbstractContextManager[Variables]] | None = None
    store: Bundled | None = None
    """A framework's, which keeps its files in the working directory."""
    timeout_seconds: int = TIMEOUT_SECONDS


def toolchain(language: str) -> Need:
    return Need(f"the {language} tool chain", lambda _: has_toolchain(language))


def client(language: str, command: str) -> Subject:
    words = ("memory", "--start", f"cd clients/{language} && {command}")
    return Subject(words, (toolchain(language),), service)


def engine(measured: Engine) -> Subject:
    needs = (extra(measured.name, measured.module), *ENGINE_NEEDS.get(measured.name, ()))
    words = (*CYPHER, *measured.words)
    return Subject(words, needs, measured.server, timeout_seconds=measured.timeout_seconds)


def bundled(store: Bundled) -> Subject:
    needs = [extra(store.interface.name, store.interface.module)]
    needs += [Need(store.module, importable(store.module))] if store.module else []
    needs += [SQLITE_EXTENSIONS] if store.sqlite_extensions else []
    needs += {GRAPHITI: [JAVA], MCP: [toolchain("typescript")]}.get(store.interface, [])
    profiles = [word for name in store.profiles for word in ("--profile", name)]
    return Subject(("memory", *store.words, *profiles), tuple(needs), store.surroundings, store)


SUBJECTS = {
    "memory": Subject(("memory", "--adapter", "builtin")),
    "typescript": client(
        "typescript", "(test -d node_modules || npm ci) && npm run conformance:server"
    ),
    "go": client("go", "go run ./conformance"),
    "csharp": client(
        "csharp",
        "dotnet run --disable-build-servers --project conformance/GraphTck.Memory.Conformance",
    ),
    "rlang": client("rlang", "cd conformance && Rscript server.R"),
    "neo4j-agent-memory": Subject(
        ("memory", "--adapter", "neo4j-agent-memory"),
        (JAVA, extra("neo4j-agent-memory", "neo4j_agent_memory")),
        temporary_server,
    ),
    **{store.name: bundled(store) for store in STORES},
    "cypher": Subject((*CYPHER, "--engine", "builtin")),
    **{name: engine(measured) for name, measured in ENGINES.items()},
}


def run(command: list[str], variables: Variables, folder: Path | str) -> int:
    env = {**os.environ, **variables}
    child = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL)
    try:
        return child.wait()
    finally:
        child.wait()  # Ctrl-C reaches graphtck too, which needs time to stop what it started.


def judge(name: str, python: str, path: Path) -> str:
    """Run one subject, which leaves its report at `path`. Returns what went wrong, if anything."""
    subject = SUBJECTS[name]
    options = ["--no-config", "--timeout", str(subject.timeout_seconds), "--json", str(path)]
    try:
        with (
            subject.server() if subject.server else nullcontext({}) as variables,
            tempfile.TemporaryDirectory() if subject.store else nullcontext(ROOT) as folder,
        ):
            words = [word.format_map(variables) for word in subject.words]
            words += subject.store.naming() if subject.store else []
            code = run([python, "-m", "graphtck", *words, *options], variables, folder)
    except (GraphTCKError, ServerError) as error:
        print(error, file=sys.stderr)
        return "its server did not start"
    if not path.exists():
        return f"graphtck exited with status {code} and wrote no report"
    report = load_report(path)
    if subject.server:  # Its own command names a server that is gone.
        report.command = f"python scripts/scoreboard.py {name}"
        write_text(path, render_json(report))
    print(f"  {report.verdict}")
    return "its run stopped early" if report.stopped else ""


def prepare_environment() -> None:
    # The suites erase their subject, so nothing may point them at a store of the user's.
    for name in [name for name in os.environ if name.startswith(("NEO4J_", "MEMORY_"))]:
        del os.environ[name]
    os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")
    os.environ.update(toolchain_env())


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help=", ".join(SUBJECTS))
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build/scoreboard", help="default: build/scoreboard"
    )
    parser.add_argument(
        "--keep", action="store_true", help="also show the earlier runs of the other subjects"
    )
    parser.add_argument(
        "--sqlite-python",
        "--graphqlite-python",
        default=sys.executable,
        metavar="PYTHON",
        help="a Python with graphtck whose sqlite3 loads extensions, if this one's does not",
    )
    args = parser.parse_args()
    for name in args.subjects:
        if name not in SUBJECTS:
            parser.error(f"there is no subject {name!r}.{nearest(name, SUBJECTS)}")
    return args


def main() -> int:
    args = parse_arguments()
    prepare_environment()
    paths = {name: args.out.resolve() / "runs" / f"{name}.json" for name in SUBJECTS}
    asked = list(dict.fromkeys(args.subjects or SUBJECTS))
    notes, broken = [], False
    for name in asked:
        paths[name].unlink(missing_ok=True)
        python = args.sqlite_python if SQLITE_EXTENSIONS in SUBJECTS[name].needs else sys.executable
        if absent := [need.what for need in SUBJECTS[name].needs if not need.is_met(python)]:
            notes.append(f"Left out {name}, for lack of {' and '.join(absent)}.")
            continue
        print(f"Running {name}", flush=True)
        if problem := judge(name, python, paths[name]):
            notes.append(f"No whole result for {name}: {problem}.")
            broken = True
    shown = [name for name in SUBJECTS if paths[name].exists() and (args.keep or name in asked)]
    if others := [name for name in SUBJECTS if name not in (*asked, *shown)]:
        notes.append(f"Not asked for: {', '.join(others)}.")
    reports = [load_report(paths[name]) for name in shown]
    build_site(reports, args.out, title="graphtck scoreboard", notes=notes)
    print(*notes, f"Wrote {args.out / 'index.html'}.", sep="\n")
    return int(broken or not shown)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except GraphTCKError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
