"""A transcript as a Python script that repeats its calls without graphtck."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from graphtck.memory.interfaces.sources import Source
from graphtck.memory.interfaces.transcript import Line

_REPLIES_SHOWN = 4
_MAX_CHARACTERS = 4_000_000
_IMPORTS = ("import asyncio", "from contextlib import AsyncExitStack")


def script(calls: Sequence[Line], cleaning: Sequence[Line], findings: Sequence[str]) -> list[str]:
    """It prints the last replies and then `findings`, and makes the `cleaning` calls at the end."""
    used = needed_by([*calls, *cleaning])
    answered = [line for line in calls[:-1] if line.answered][-_REPLIES_SHOWN:]
    writer = Writer(set(used), [*answered, *calls[-1:]])
    body = statements(used)
    if any(line.reply in used for line in calls):
        body.append("replies = {}")
    for group in _overlapping(calls):
        body += writer.together(group) if group[1:] else writer.alone(group[0])
    body += [f"print({finding!r})" for finding in findings]
    if cleaning:
        body += ["# Erase what was written.", *(t for line in cleaning for t in writer.alone(line))]
    main = ["async def main():", "    async with AsyncExitStack() as stack:", *indented(body, 2)]
    lines = [*header(used), "", "", *main, "", "", "asyncio.run(main())"]
    if (size := sum(map(len, lines))) > _MAX_CHARACTERS:
        return [f"# The script would have {size:,} characters, which is too many to keep."]
    return lines


def needed_by(calls: Iterable[Line]) -> list[Source]:
    """Each source once, after those that it needs."""
    return list(_in_order_of_need((line.call for line in calls), set()))


def _in_order_of_need(sources: Iterable[Source], seen: set[Source]) -> Iterator[Source]:
    for source in sources:
        if source not in seen:
            seen.add(source)
            yield from _in_order_of_need(source.needs, seen)
            yield source


def statements(used: Iterable[Source]) -> list[str]:
    """What binds the variables, and has them released."""
    return [text for source in used for text in (source.statement, source.closing) if text]


def header(used: Sequence[Source]) -> list[str]:
    lines = []
    for entry in dict.fromkeys([*_IMPORTS, *(entry for source in used for entry in source.header)]):
        parts = textwrap.dedent(entry).rstrip().split("\n")
        lines += ["", *parts, ""] if parts[1:] else parts
    return lines


def _overlapping(calls: Sequence[Line]) -> Iterator[list[Line]]:
    """The calls, cut wherever none is under way."""
    group: list[Line] = []
    busy_until = -math.inf
    for line in calls:
        if group and line.began > busy_until:
            yield group
            group = []
        group.append(line)
        busy_until = max(busy_until, math.inf if line.ended is None else line.ended)
    if group:
        yield group


def indented(lines: Iterable[str], levels: int = 1) -> list[str]:
    return ["    " * levels + line for line in lines]


class Writer:
    def __init__(self, used: set[Source], shown: Sequence[Line]) -> None:
        self._used, self._shown = used, {line.reply for line in shown}

    def alone(self, line: Line) -> list[str]:
        kept, shown = line.reply in self._used, line.reply in self._shown
        lines = [f"{line.reply.text} = {line.call.text}"] if kept else []
        if shown:
            reply = line.reply.text if kept else line.call.text
            lines.append(f"print({line.name + ' gave:'!r}, {reply})")
        lines = lines or [line.call.text]
        if not line.raised:
            return lines
        report = f"print({line.name + ' raised:'!r}, repr(error))"
        return ["try:", *indented(lines), "except Exception as error:", *indented([report])]

    def together(self, group: Sequence[Line]) -> list[str]:
        callers: dict[object, list[str]] = {}
        for line in group:
            callers.setdefault(line.caller, []).extend(self.alone(line))
        names = [f"caller_{number}()" for number in range(1, len(callers) + 1)]
        lines = ["# These callers overlap, so the fault may not show on every run."]
        for name, calls in zip(names, callers.values(), strict=True):
            lines += [f"async def {name}:", *indented(calls)]
        return [*lines, f"await asyncio.gather({', '.join(names)})"]
