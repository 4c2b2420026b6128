"""The calls of a failed scenario, as shell lines that repeat them without the kit."""

import base64
import gzip
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit
from uuid import UUID

from pydantic import BaseModel

from graphtck.errors import InvalidInputError
from graphtck.memory.subject import RecordedCall

DEFAULT_URL = "http://localhost:3001"
ONE_AT_A_TIME = "# These lines do not overlap. To see the race again, rerun the scenario."
_LONGEST_BODY = 1_500
"""Characters. A longer one is packed, so that its line stays short and no argument is too long."""
_ID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# What a report would spell out in its own way, which is not JSON's.
_UNSHOWN = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]|#(?=#)")
# The reply is printed too, since it may be the one that is wrong.
_READ = "import json,sys; r=sys.stdin.read(); sys.stderr.write(r); print(json.loads(r){})"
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
    last_use = {id_: n for n, body in enumerate(bodies) for id_ in _ID.findall(str(body))}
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
        lines.append(_keeping(line, {variables[id_]: path for id_, path in paths.items()}))
    return lines


def _body(call: RecordedCall) -> str | InvalidInputError:
    from graphtck.bridge import wire

    try:
        body = wire.encode_arguments(call.method, call.arguments)
    except InvalidInputError as error:
        return error
    return _UNSHOWN.sub(lambda found: f"\\u{ord(found[0]):04x}", body)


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


def _keeping(line: str, paths: dict[str, str]) -> str:
    if not paths:
        return line
    read = f"{line} | python3 -c '{_READ.format(',json.loads(r)'.join(paths.values()))}'"
    if len(paths) == 1:
        return f"{next(iter(paths))}=$({read})"
    names = " ".join(f"{name}=${{{place}}}" for place, name in enumerate(paths, 1))
    return f"IDS=$({read}); set -- $(echo $IDS); {names}"


def _line(method: str, body: str, target: CurlTarget, variables: dict[str, str]) -> str:
    url = shlex.quote(f"{target.url}/{method}")
    key = ' -H "Authorization: Bearer $MEMORY_API_KEY"' if target.keyed else ""
    curl = f"curl -sS {url}{key} -w '\\n' -H 'Content-Type: application/json'"
    if len(body) <= _LONGEST_BODY:
        data = _ID.sub(
            lambda id_: f"'\"${variables[id_[0]]}\"'" if id_[0] in variables else id_[0],
            shlex.quote(body),
        )
        return f"{curl} -d {data}"
    packed = base64.b64encode(gzip.compress(body.encode(), mtime=0)).decode()
    known = [id_ for id_ in dict.fromkeys(_ID.findall(body)) if id_ in variables]
    swaps = "".join(f' | sed "s/{id_}/${variables[id_]}/g"' for id_ in known)
    about = f": 'A body of {len(body):,} characters for {method}, packed'"
    return f"{about}; echo {packed} | base64 -d | gzip -d{swaps} | {curl} --data-binary @-"
