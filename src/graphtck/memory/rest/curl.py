"""A failed scenario's requests, as shell lines that repeat them and then clean up."""

import shlex
from collections.abc import Mapping, Sequence
from itertools import groupby

from graphtck.bridge import wire
from graphtck.bridge.callers import WORKSPACE_HEADER
from graphtck.contract.methods import METHODS
from graphtck.memory.rest.routes import Request
from graphtck.memory.rest.wire import Caller, Exchange
from graphtck.memory.shell_lines import ID, keeping, posting, quoted

_STATUS = r"-w ' %{http_code}\n'"
# Any real pause becomes a whole second.
_ROUND_UP = 0.46


def curl_lines(url: str, log: Sequence[Exchange], created: Mapping[str, Caller]) -> list[str]:
    """`created` has the path of each record to delete at the end, and whose it is."""
    deletions = [(caller, Request("DELETE", path)) for path, caller in created.items()]
    asked = set(ID.findall(repr([*(exchange.request for exchange in log), *deletions])))
    lines: list[str] = []
    variables: dict[str, str] = {}
    for exchange, waited_seconds in _without_polling(log):
        line = _line(url, exchange.caller, exchange.request, variables)
        made = str(exchange.members.get("id")) if exchange.request.verb == "POST" else ""
        lines += [f"sleep {waited_seconds}"] if waited_seconds else []
        if made in asked and made not in variables:
            variables[made] = f"ID{len(variables) + 1}"
            lines.append(keeping(line, {variables[made]: '["id"]'}))
        else:
            lines.append(f"{line} {_STATUS}")
    known = [pair for pair in deletions if pair[1].path.rpartition("/")[2] in variables]
    cleaning = [f"{_line(url, *pair, variables)} -o /dev/null" for pair in known]
    return [*lines, "# To clean up:", *cleaning] if cleaning else lines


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
    words = ["curl -sS -X", request.verb, quoted(url + request.path, variables)]
    if caller.key:
        key = f"${caller.key_variable}" if caller.key_variable else caller.key
        words.append(f'-H "Authorization: Bearer {key}"')
    if caller.workspace:
        words += ["-H", shlex.quote(f"{WORKSPACE_HEADER}: {caller.workspace}")]
    curl = " ".join(words)
    if request.body is None:
        return curl
    return posting(curl, wire.dump(request.body), variables, request.method or "the request")
