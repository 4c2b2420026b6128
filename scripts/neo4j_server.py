#!/usr/bin/env python3
"""Starts and stops a real Neo4j Community server on loopback, for tests.

    eval "$(python scripts/neo4j_server.py start --dir /tmp/neo4j)"
    python scripts/neo4j_server.py stop --dir /tmp/neo4j

Each folder is one server with its own data, port and password, which last until the folder is
deleted. The first start has Maven fetch the jars into the user's cache. Needs Java 17 or 21.
"""

import argparse
import fcntl
import hashlib
import json
import os
import secrets
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from xml.etree import ElementTree

import psutil

from graphtck.support.process import free_port

FILES = Path(__file__).resolve().parent / "neo4j"
STATE_FORMAT = 1
COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
# A test server lives for minutes on few cores: start-up counts for more than peak speed.
JVM_FLAGS = [
    "-Xms256m",
    "-Xmx768m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:ReservedCodeCacheSize=160m",
    "-XX:-UsePerfData",
    "-XX:+ExitOnOutOfMemoryError",
    "-Dfile.encoding=UTF-8",
    "--add-opens=java.base/java.nio=ALL-UNNAMED",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
]


class ServerError(Exception):
    """The server could not be fetched, started or stopped."""


def version() -> str:
    """The Neo4j release that pom.xml names."""
    return ElementTree.parse(FILES / "pom.xml").findtext(".//{*}dependency/{*}version", "")


def program(name: str) -> str:
    """The path of a program that must be installed."""
    if path := shutil.which(name):
        return path
    raise ServerError(f"{name} is not on the PATH. Install Java 17 and Maven.")


def jars() -> Path:
    """The folder of Neo4j's jars, fetched once however many servers start at the same time."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "graphtck"
    folder = cache / f"neo4j-{version()}"
    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "neo4j.lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            print(f"Fetching Neo4j {version()} into {folder}", file=sys.stderr)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                fetch(Path(scratch, "jars"))
                Path(scratch, "jars").rename(folder)
    return folder


def fetch(folder: Path) -> None:
    """Have Maven copy Neo4j and its dependencies into `folder`."""
    command = [program("mvn"), "--batch-mode", "--quiet", "--file", str(FILES / "pom.xml")]
    command += [COPY_JARS, "-DincludeScope=runtime", f"-DoutputDirectory={folder}"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise ServerError(f"Maven could not fetch Neo4j:\n{done.stdout}{done.stderr}")


def initial_password_line(password: str) -> str:
    """What `neo4j-admin dbms set-initial-password` writes, without a second JVM to write it."""
    salt, rounds = secrets.token_bytes(32), 1024
    digest = salt + password.encode()
    for _ in range(rounds):
        digest = hashlib.sha256(digest).digest()
    return f"neo4j:SHA-256,{digest.hex()},{salt.hex()},{rounds}:\n"


class Server:
    """The Neo4j whose home is `folder`, running or not."""

    username = "neo4j"

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._child: subprocess.Popen[bytes] | None = None
        self._state_file = self.folder / "server.json"
        self._output = self.folder / "output.log"
        self._state = self._read_state()

    @property
    def uri(self) -> str:
        return f"bolt://127.0.0.1:{self._state['port']}"

    @property
    def password(self) -> str:
        return self._state["password"]

    @property
    def env(self) -> dict[str, str]:
        """The variables that point graphtck at this server."""
        return {
            "NEO4J_URI": self.uri,
            "NEO4J_USERNAME": self.username,
            "NEO4J_PASSWORD": self.password,
        }

    def start(self, *, port: int | None = None, timeout_seconds: float = 300) -> None:
        """Start the server unless it runs, and wait until it takes queries."""
        if self._process():
            return
        command = [program("java"), *JVM_FLAGS, "-cp", str(jars() / "*")]
        command += ["org.neo4j.server.CommunityEntryPoint", "--console-mode"]
        command += [f"--home-dir={self.folder}", f"--config-dir={self.folder}"]
        self._configure(port)
        with self._output.open("wb") as output:
            self._child = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            self._write_state(pid=self._child.pid)
            wait_for_start("Neo4j", self._child, self._output, "Started.", timeout_seconds)
        except BaseException:
            self.stop(kill=True)
            raise

    def stop(self, *, kill: bool = False) -> None:
        """Stop the server if it runs. With `kill` it gets no chance to shut down."""
        if process := self._process():
            with suppress(psutil.NoSuchProcess):
                if not kill:
                    process.terminate()
                    wait_for_exit(process, 60)
                process.kill()
                wait_for_exit(process, 60)
        if self._child:
            self._child.wait()
            self._child = None

    def restart(self, *, kill: bool = False) -> None:
        """Stop, then start on the same data, port and password."""
        self.stop(kill=kill)
        self.start()

    def _process(self) -> psutil.Process | None:
        # Process ids are reused, so the recorded one must still be the server of this folder.
        with suppress(KeyError, psutil.Error):
            process = psutil.Process(self._state["pid"])
            if f"--home-dir={self.folder}" in process.cmdline():
                return process
        return None

    def _read_state(self) -> dict:
        if not self._state_file.exists():
            return {}
        with suppress(ValueError, KeyError, TypeError):
            state = json.loads(self._state_file.read_text(encoding="utf-8"))
            if state["format"] == STATE_FORMAT:
                return state
        raise ServerError(f"{self._state_file} is damaged, or from a newer version of this script.")

    def _write_state(self, **changes: object) -> None:
        self._state.update(changes, format=STATE_FORMAT)
        self._state_file.touch(mode=0o600)
        self._state_file.write_text(json.dumps(self._state), encoding="utf-8")

    def _configure(self, port: int | None) -> None:
        if not self._state:
            if self.folder.exists() and any(self.folder.iterdir()):
                raise ServerError(f"{self.folder} holds other files. Name a new or empty folder.")
            accounts = self.folder / "data" / "dbms"
            accounts.mkdir(parents=True)
            self._write_state(port=free_port(), password=secrets.token_hex(16))
            line = initial_password_line(self.password)
            (accounts / "auth.ini").write_text(line, encoding="utf-8")
        if port:
            self._write_state(port=port)
        address = self.uri.removeprefix("bolt://")
        settings = (FILES / "neo4j.conf").read_text(encoding="utf-8")
        settings += f"server.bolt.listen_address={address}\n"
        settings += f"server.bolt.advertised_address={address}\n"
        (self.folder / "neo4j.conf").write_text(settings, encoding="utf-8")


@contextmanager
def temporary_server() -> Iterator[dict[str, str]]:
    """Run an empty server for the length of the block, and give the variables that reach it."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start()
        try:
            yield server.env | {"NEO4J_DATABASE": "neo4j"}
        finally:
            server.stop(kill=True)


def wait_for_start(
    name: str, child: subprocess.Popen[bytes], log: Path, ready: str, timeout_seconds: float
) -> None:
    """Wait until a server's log says `ready`. Raises `ServerError` with the log's last lines."""
    deadline = time.monotonic() + timeout_seconds
    while ready not in (said := log.read_text("utf-8", errors="replace")):
        if child.poll() is not None or time.monotonic() > deadline:
            causes = [line for line in said.splitlines() if not line.startswith("\t")]
            raise ServerError("\n".join([f"{name} did not start. It said:", *causes[-12:]]))
        time.sleep(0.1)


def wait_for_exit(process: psutil.Process, timeout_seconds: float) -> None:
    """Wait for a process that need not be our child, and that nobody may ever reap."""
    deadline = time.monotonic() + timeout_seconds
    while time.monotonic() < deadline:
        if process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1:
            return
        time.sleep(0.05)


def print_exports(variables: Mapping[str, str]) -> None:
    for name, value in variables.items():
        print(f"export {name}={shlex.quote(value)}")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["start", "stop", "restart"])
    parser.add_argument(
        "--dir",
        type=Path,
        default=FILES.parents[1] / ".tools" / "neo4j",
        help="the server's folder (default: .tools/neo4j in the checkout)",
    )
    parser.add_argument("--port", type=int, help="the Bolt port (default: a free one)")
    args = parser.parse_args()
    try:
        server = Server(args.dir)
        if args.action != "start":
            server.stop()
        if args.action != "stop":
            server.start(port=args.port)
            print_exports(server.env)
    except (ServerError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
