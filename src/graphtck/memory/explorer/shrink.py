"""Cuts a failing sequence down until no call, argument or part of a value can go.

Hypothesis shrinks its choices, which here also decide the reads that follow and what each id
refers to. Working on the calls themselves takes a small fraction of the replays.
"""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import Any

from graphtck.contract.methods import METHODS
from graphtck.memory.explorer.steps import Difference, PlannedCall
from graphtck.memory.explorer.texts import is_plain
from graphtck.memory.guard import OWN_PREFIX

# Text that comes from a fixed list.
_CHOSEN = ("session_id", "role", "entity_type", "relationship_type", "status")


async def shrink(
    found: Difference,
    replay: Callable[[list[PlannedCall]], Awaitable[Difference | None]],
    is_spent: Callable[[], bool],
) -> Difference:
    """The smallest failing sequence that was reached before the effort was spent."""
    position = 0
    while not is_spent():
        # Going on from the last success, and round again, saves retrying what has just failed.
        candidates = list(enumerate(_smaller(found.steps)))
        for number, steps in candidates[position:] + candidates[:position]:
            if is_spent():
                break
            if smaller := await replay(steps):
                found, position = smaller, number if len(steps) == len(found.steps) else 0
                break
        else:
            break
    return found


def _smaller(steps: list[PlannedCall]) -> Iterator[list[PlannedCall]]:
    size = len(steps) // 2
    while size:
        for start in range(0, len(steps) - 1, size):
            yield steps[:start] + steps[min(start + size, len(steps) - 1) :]
        size //= 2
    for place, step in enumerate(steps):
        for name, value in step.arguments.items():
            if name not in METHODS[step.method].required:
                rest = {key: other for key, other in step.arguments.items() if key != name}
                yield [*steps[:place], replace(step, arguments=rest), *steps[place + 1 :]]
            if name in _CHOSEN:
                continue
            for simpler in _simpler(value):
                yield [_with(other, value, simpler) for other in steps]
    sessions = dict.fromkeys(step.arguments.get("session_id") for step in steps)
    if len(sessions.keys() - {None}) == 1 and f"{OWN_PREFIX}a" not in sessions:
        (session,) = sessions.keys() - {None}
        yield [_with(step, session, f"{OWN_PREFIX}a") for step in steps]


def _with(step: PlannedCall, old: Any, new: Any) -> PlannedCall:
    """A value changes everywhere at once, so that a read still names what was written."""
    changed = {k: new for k, v in step.arguments.items() if type(v) is type(old) and v == old}
    return replace(step, arguments=step.arguments | changed)


def _simpler(value: Any) -> Iterator[Any]:
    if isinstance(value, str) and len(value) > 1 and not is_plain(value):
        yield "a"
        size = len(value) // 2
        while size and len(value) // size <= 8:
            for start in range(0, len(value), size):
                cut = value[:start] + value[start + size :]
                # Blank text may be refused where the longer text may not.
                if any(map(str.isalnum, cut)):
                    yield cut
            size //= 2
    elif isinstance(value, dict):
        for key, item in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: simpler} for simpler in _simpler(item))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield value[:place] + value[place + 1 :]
            yield from ([*value[:place], s, *value[place + 1 :]] for s in _simpler(item))
