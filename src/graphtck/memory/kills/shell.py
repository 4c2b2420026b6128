"""The calls of a failed scenario, as shell lines that also start and kill the server."""

from collections.abc import Sequence

from graphtck.memory.curl import CurlTarget, call_lines, with_server
from graphtck.memory.interfaces.adapter import SCRATCH_VARIABLE
from graphtck.memory.kills.tool import Kill
from graphtck.memory.subject import RecordedCall

_KILL = "kill -9 -$SERVER"


def shell_lines(
    calls: Sequence[RecordedCall], fallen: Sequence[Kill], target: CurlTarget
) -> list[str]:
    lines = call_lines(calls, target)
    for kill in reversed(fallen):
        last = min(kill.calls, len(lines)) - 1
        if kill.seconds_into is None:
            lines[last + 1 : last + 1] = [f"{_KILL}; wait; start  # The kill, at once."]
        else:
            lines[last : last + 1] = [
                "# The kill falls in this call, at a moment that may take several tries to hit.",
                f"{lines[last]} & sleep {kill.seconds_into + 0.005:.3f}; {_KILL}; wait; start",
            ]
    return with_server(lines, target, f"{SCRATCH_VARIABLE}=$(mktemp -d)")
