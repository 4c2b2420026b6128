"""An engine in any language: a program that answers each line of JSON with a line of JSON."""

import json
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, Any, NoReturn, cast

from graphtck.cypher.adapter import (
    CrashError,
    EngineAdapter,
    LimitError,
    Phase,
    Procedure,
    QueryError,
    Result,
    Snapshot,
    UnsupportedError,
    UnsupportedParameterError,
)
from graphtck.cypher.exits import describe_exit
from graphtck.cypher.protocols.line_values import (
    decode,
    decode_node,
    decode_relationship,
    encode,
    field,
)
from graphtck.cypher.values import Value
from graphtck.errors import BadReplyError, UsageError
from graphtck.support.process_tree import stop_tree

PROTOCOL = 1
MAX_LINE_BYTES = 64 * 2**20

_EXIT_SECONDS = 2
_REFUSALS = {
    "unsupported": UnsupportedError,
    "unsupported_parameter": UnsupportedParameterError,
    "limit": LimitError,
    "panic": CrashError,
}


class LineEngine(EngineAdapter):
    """Runs `command` in a shell. docs/engines/engine-adapters.md defines what it must answer."""

    def __init__(self, command: str) -> None:
        self._process = subprocess.Popen(
            command, shell=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        try:
            self._greet()
        except BaseException:
            self.close()
            raise

    def _greet(self) -> None:
        hello = self._ask("hello", protocol=PROTOCOL)
        if hello.get("protocol") != PROTOCOL:
            raise UsageError(
                f'The engine answered hello with "protocol": {json.dumps(hello.get("protocol"))}, '
                f"and this graphtck speaks version {PROTOCOL}."
            )
        self.name = field(hello, "name", str)
        self.version = field(hello, "version", str, "unknown")
        self.language = field(hello, "language", str, "")
        self.blind_spots = field(hello, "blind_spots", list, [])
        self.shared = field(hello, "shared", bool, False)
        self._has_snapshots = field(hello, "snapshots", bool, False)
        self._has_procedures = field(hello, "procedures", bool, False)

    def reset(self) -> None:
        self._ask("reset")

    def run(self, query: str, parameters: Mapping[str, Value]) -> Result:
        encoded = {name: encode(value) for name, value in parameters.items()}
        reply = self._ask("run", query=query, parameters=encoded)
        if "rows" not in reply:
            raise BadReplyError(f'the reply to run has neither "rows" nor an error: {list(reply)}')
        rows = cast(list[list[Value]], decode(field(reply, "rows", list, [])))
        return Result(field(reply, "columns", list, None), rows)

    def snapshot(self) -> Snapshot:
        if not self._has_snapshots:
            return super().snapshot()
        reply = self._ask("snapshot")
        if not {"nodes", "relationships"} <= reply.keys():
            raise BadReplyError('the reply to snapshot needs "nodes" and "relationships"')
        return Snapshot(
            [decode_node(node) for node in field(reply, "nodes", list, [])],
            [decode_relationship(link) for link in field(reply, "relationships", list, [])],
        )

    def define_procedure(self, procedure: Procedure) -> None:
        if not self._has_procedures:
            return super().define_procedure(procedure)
        inputs, outputs = (
            [{"name": name, "type": kind} for name, kind in fields]
            for fields in (procedure.inputs, procedure.outputs)
        )
        rows = encode(procedure.rows)
        self._ask("procedure", name=procedure.name, inputs=inputs, outputs=outputs, rows=rows)
        return None

    def close(self) -> None:
        with suppress(OSError):
            self._requests.close()
        self._wait()
        stop_tree(self._process)
        self._process.wait()
        self._replies.close()

    def _wait(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_EXIT_SECONDS)

    def _ask(self, op: str, **arguments: Any) -> dict[str, Any]:
        with suppress(BrokenPipeError):
            self._requests.write(json.dumps({"op": op, **arguments}).encode() + b"\n")
            self._requests.flush()
        line = self._replies.readline(MAX_LINE_BYTES + 1)
        if not line:
            self._wait()
            raise CrashError(f"the program {describe_exit(self._process.returncode)}")
        reply = _parse(op, line)
        if reply.get("error") is not None:
            _raise_error(reply["error"])
        for key, kind in _REFUSALS.items():
            if reply.get(key) is not None:
                raise kind(field(reply, key, str))
        return reply


def _parse(op: str, line: bytes) -> dict[str, Any]:
    if len(line) > MAX_LINE_BYTES:
        raise LimitError(f"the reply is longer than {MAX_LINE_BYTES >> 20} MiB")
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        start = line[:80].decode(errors="replace").strip()
        raise BadReplyError(
            f"the reply to {op} is not a JSON object on one line (logs go to stderr): {start!r}"
        )
    return reply


def _raise_error(error: Any) -> NoReturn:
    phase = field(error, "phase", str, None)
    if phase and phase not in list(Phase):
        raise BadReplyError('"phase" must be "compile time" or "runtime"')
    kind = field(error, "type", str, None) or None
    raise QueryError(field(error, "message", str), kind, Phase(phase) if phase else None)
