"""A failed scenario's requests, as shell lines that repeat them and then clean up."""

import shlex
from collections.abc import Mapping, Sequence
from itertools import groupby

from graphtck.bridge import wire
from graphtck.bridge.callers import WORKSPACE_HEADER
from graphtck.contract.methods import METHODS
from graphtck.memory.curl import MAX_BODY_CHARACTERS, MAX_CALLS, READ_ID
from graphtck.memory.rest.routes import Request
from graphtck.memory.rest.wire import Caller, Exchange

_STATUS = r"-w ' %{http_code}\n'"
# Any real pause becomes a whole second.
_ROUND_UP = 0.46


def curl_lines(url: str, log: Sequence[Exchange], created: Mapping[str, Caller]) -> list[str]:
    """`created` has the path of each record to delete at the end, and whose it is."""
    deletions = [(caller, Request("DELETE", path)) for path, caller in created.items()]
    asked = repr([*(exchange.request for exchange in log), *deletions])
    lines: list[str] = []
    variables: dict[str, str] = {}
    for exchange, waited_seconds in _without_polling(log)[:MAX_CALLS]:
        line = _line(url, exchange.caller, exchange.request, variables)
        made = exchange.members.get("id") if exchange.request.verb == "POST" else None
        lines += [f"sleep {waited_seconds}"] if waited_seconds else []
        if line.startswith("#"):
            lines.append(line)
        elif isinstance(made, str) and _is_plain(made) and made in asked and made not in variables:
            variables[made] = f"ID{len(variables) + 1}"
            lines.append(f"{variables[made]}=$({line} | {READ_ID})")
        else:
            lines.append(f"{line} {_STATUS}")
    if len(_without_polling(log)) > MAX_CALLS:
        lines.append(f"# And more requests, up to {log[-1].request}.")
    known = [pair for pair in deletions if pair[1].path.rpartition("/")[2] in variables]
    cleaning = [f"{_line(url, *pair, variables)} -o /dev/null" for pair in known]
    return [*lines, "# To clean up:", *cleaning] if cleaning else lines


def _is_plain(id_: str) -> bool:
    """Long enough to stand for nothing else in a line, and the same in a path as in JSON."""
    return len(id_) >= 32 and id_.replace("-", "").isalnum()


def _without_polling(log: Sequence[Exchange]) -> list[tuple[Exchange, int]]:
    """Each exchange with the whole seconds for which the same read was repeated before it."""
    kept = []
    for _, group in groupby(log, lambda exchange: (exchange.caller, exchange.request)):
        same = list(group)
        method = METHODS.get(same[0].request.method)
        if method and method.is_read:
            kept.append((same[-1], round(same[-1].at_seconds - same[0].at_seconds + _ROUND_UP)))
        else:
            kept += [(exchange, 0) for exchange in same if exchange.status != 429]
    return kept


def _line(url: str, caller: Caller, request: Request, variables: Mapping[str, str]) -> str:
    body = "" if request.body is None else wire.dump(request.body)
    if len(body) > MAX_BODY_CHARACTERS:
        return f"# {request}, with a body of {len(body):,} characters: too long to show."
    words = ["curl -sS -X", request.verb, _quoted(url + request.path, variables)]
    if caller.key:
        key = f"${caller.key_variable}" if caller.key_variable else caller.key
        words.append(f'-H "Authorization: Bearer {key}"')
    if caller.workspace:
        words += ["-H", shlex.quote(f"{WORKSPACE_HEADER}: {caller.workspace}")]
    if body:
        words += ["-H 'Content-Type: application/json' -d", _quoted(body, variables)]
    return " ".join(words)


def _quoted(text: str, variables: Mapping[str, str]) -> str:
    quoted = "'" + text.replace("'", "'\\''") + "'"
    for id_, variable in variables.items():
        quoted = quoted.replace(id_, f"'\"${variable}\"'")
    return quoted.removesuffix("''") if quoted.endswith("\"''") else quoted
