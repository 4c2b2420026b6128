"""The calls of a failed scenario, as shell lines that repeat them without the kit."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit
from uuid import UUID

from pydantic import BaseModel

from graphtck.errors import InvalidInputError
from graphtck.memory.shell_lines import ID, keeping, posting
from graphtck.memory.subject import RecordedCall

DEFAULT_URL = "http://localhost:3001"
ONE_AT_A_TIME = "# These lines do not overlap. To see the race again, rerun the scenario."
# One process group, which a single signal kills whole.
_IN_A_GROUP = 'python3 -c \'import os,sys; os.setpgid(0,0); os.execlp("sh","sh","-c",sys.argv[1])\''


@dataclass(frozen=True)
class CurlTarget:
    """Where the lines send their requests."""

    url: str = DEFAULT_URL
    keyed: bool = False
    server_command: str = ""
    """What puts the subject at `url`, if it is not there already."""
    hint: str = ""
    """What the reader must do to put it there, if no command is known."""


def curl_lines(calls: Sequence[RecordedCall], target: CurlTarget) -> list[str]:
    """Lines that run as they are, and print each reply."""
    lines = call_lines(calls, target)
    if target.server_command:
        return with_server(lines, target)
    return [f"# {target.hint}", *lines] if target.hint else lines


def with_server(lines: Sequence[str], target: CurlTarget, *variables: str) -> list[str]:
    """In a subshell that starts the server and ends it. The lines may use `start` and `$SERVER`."""
    port = urlsplit(target.url).port
    command = shlex.quote(target.server_command)
    is_up = f"curl -so /dev/null {target.url}"
    return [
        f"( export {' '.join([f'TCK_BRIDGE_PORT={port}', *variables])}",
        # The first call empties the store, so it must not reach some other server.
        f"{is_up} && echo 'Port {port} is taken.' >&2 && exit 1",
        f"start() {{ {_IN_A_GROUP} {command} >&2 & SERVER=$!",
        f"  until {is_up}; do kill -0 $SERVER || exit 1; sleep 0.1; done; }}",
        "trap 'kill -TERM -$SERVER; wait' EXIT; trap exit INT TERM HUP; start",
        *lines,
        ")",
    ]


def call_lines(calls: Sequence[RecordedCall], target: CurlTarget) -> list[str]:
    """One line per call. An id that a later call needs is kept in a shell variable."""
    bodies = list(map(_body, calls))
    last_use = {id_: n for n, body in enumerate(bodies) for id_ in ID.findall(str(body))}
    variables: dict[str, str] = {}
    lines = []
    for number, (call, body) in enumerate(zip(calls, bodies, strict=True)):
        if isinstance(body, InvalidInputError):
            lines.append(f"# {call.method.name}: {body}")
            continue
        line = _line(call.method.name, body, target, variables)
        paths = {
            id_: path
            for id_, path in reversed(list(_ids_in(call.result)))
            if last_use.get(id_, -1) > number and id_ not in variables
        }
        for id_ in paths:
            variables[id_] = f"ID{len(variables) + 1}"
        lines.append(keeping(line, {variables[id_]: path for id_, path in paths.items()}))
    return lines


def _body(call: RecordedCall) -> str | InvalidInputError:
    from graphtck.bridge import wire

    try:
        return wire.encode_arguments(call.method, call.arguments)
    except InvalidInputError as error:
        return error


def _ids_in(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """The id of each record in a result, with the subscripts that find it in the reply."""
    if isinstance(value, BaseModel):
        for name, field in vars(value).items():
            if isinstance(field, UUID):
                yield str(field), f'{path}["{name}"]'
            else:
                yield from _ids_in(field, f'{path}["{name}"]')
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _ids_in(item, f"{path}[{index}]")


def _line(method: str, body: str, target: CurlTarget, variables: dict[str, str]) -> str:
    url = shlex.quote(f"{target.url}/{method}")
    key = ' -H "Authorization: Bearer $MEMORY_API_KEY"' if target.keyed else ""
    return posting(f"curl -sS {url}{key} -w '\\n'", body, variables, method)
