"""A scenario with kills, as a Python script that repeats it on an interface without graphtck."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.interfaces.adapter import InterfaceAdapter
from graphtck.memory.interfaces.judging import findings
from graphtck.memory.interfaces.script import Writer, header, indented, needed_by, statements
from graphtck.memory.interfaces.transcript import Line
from graphtck.memory.kills.tool import Kill
from graphtck.memory.subject import Subject
from graphtck.results.report import Case

# It stands before the imports, since importing a store may take its lock.
_OPENING = """\
import os, pickle, signal, subprocess, sys, tempfile, threading
import psutil

# This script runs itself once for each life of the store, until a life is not killed.
if "STORE_LIFE" not in os.environ:
    with tempfile.TemporaryDirectory() as folder:
        life, status = 0, -signal.SIGKILL
        while status == -signal.SIGKILL:
            env = dict(os.environ, STORE_LIFE=str(life), STORE_FOLDER=folder)
            life, status = life + 1, subprocess.call([sys.executable, "-u", __file__], env=env)
{findings}
    sys.exit()
folder = os.environ["STORE_FOLDER"]


def kill(tree):
    for process in tree:
        process.kill()

"""
_FIND_TREE = "tree = [*psutil.Process().children(recursive=True), psutil.Process()]"
_KEPT = "open(folder + '/replies.pickle', {!r})"


async def lives_of(
    adapter: InterfaceAdapter, fallen: Sequence[Kill], cleaner: Subject
) -> list[str]:
    """The part of the script that the adapter's transcript gives. `cleaner` empties the store."""
    made = len(adapter.transcript.lines)
    with suppress(ScenarioFailure):
        await cleaner.clear_all_data()
    calls, folder = adapter.transcript.lines, adapter.transcript.sources.of(adapter.folder)
    used = needed_by(calls)
    writer, lines = Writer(set(used), calls[fallen[0].calls : made]), header(used)
    bounds = list(pairwise([0, *(kill.calls for kill in fallen), len(calls)]))
    for number, (first, end) in enumerate(bounds):
        body = statements(source for source in needed_by(calls[first:end]) if source is not folder)
        if _carried(calls, first):
            body.append(f"replies.update(pickle.load({_KEPT.format('rb')}))")
        steps = [writer.alone(line) for line in calls[first:end]]
        if number == len(fallen):
            steps.insert(made - first, ["# Erase what was written."] if made < end else [])
        else:
            steps[-1:] = [_killing(steps[-1], fallen[number], _carried(calls, end))]
        body += [text for step in steps for text in step]
        lines += ["", "", f"async def life_{number}(stack):", *indented(body or ["pass"])]
    lives = ", ".join(f"life_{number}" for number in range(len(bounds)))
    return [
        *lines,
        *("", "", "async def main():", "    async with AsyncExitStack() as stack:"),
        f'        await [{lives}][int(os.environ["STORE_LIFE"])](stack)',
        *("", "", "replies = {}", "asyncio.run(main())"),
    ]


def _carried(calls: Sequence[Line], past: int) -> list[int]:
    """The numbers of the replies that are given before a kill and used after it."""
    later = set(needed_by(calls[past:]))
    return [number for number, line in enumerate(calls[:past], 1) if line.reply in later]


def _killing(call: list[str], kill: Kill, carried: list[int]) -> list[str]:
    kept = f"{{n: replies[n] for n in {carried} if n in replies}}"
    save = [f"with {_KEPT.format('wb')} as file:", f"    pickle.dump({kept}, file)"]
    save = save if carried else []
    if kill.seconds_into is None:
        return [_FIND_TREE, *call, *save, "kill(tree)  # The kill, at once."]
    return [
        _FIND_TREE,
        *save,
        "# The kill falls in this call, at a moment that may take several tries to hit.",
        f"threading.Timer({kill.seconds_into:.5f}, kill, [tree]).start()",
        *call,
        "kill(tree)",
    ]


def whole_script(lives: Sequence[str], case: Case) -> list[str]:
    """It prints the replies that follow a kill, and then what the case found."""
    prints = "\n".join(indented(f"print({finding!r})" for finding in findings(case)))
    return [*_OPENING.format(findings=prints).split("\n"), *lives]
