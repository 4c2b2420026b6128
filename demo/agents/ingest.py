"""Stores each note as a message, and the names in it as entities."""

import asyncio
import os
import re
from pathlib import Path

from graphtck import HTTPBridgeAdapter

SESSION = "demo-python"
NAME = re.compile(r"(?!The )(?:Mt\. )?[A-Z][a-z]+(?: [A-Z][a-z]+)*(?:(?<=Ltd)\.)?")
TYPES = {
    "LOCATION": r"Mount|Mt\.|Valley|Harbour",
    "OBJECT": r"Telescope|Spectrograph",
    "EVENT": r"Survey",
}


def type_of(name: str) -> str:
    return next((kind for kind, words in TYPES.items() if re.search(words, name)), "ORGANIZATION")


async def main() -> None:
    lines = Path(os.environ["DEMO_NOTES"]).read_text(encoding="utf-8-sig").splitlines()
    notes = [line.strip() for line in lines if line.strip() and not line.startswith("#")]
    async with HTTPBridgeAdapter(os.environ["MEMORY_ENDPOINT"]) as memory:
        trace = await memory.start_trace(SESSION, "Store the notes and the names in them")
        step = await memory.add_step(trace.id, thought="Capitalised words are names.")
        seen: set[str] = set()
        for note in notes:
            names = NAME.findall(note.removeprefix("The "))
            await memory.record_tool_call(step.id, "find_names", {"note": note}, result=names)
            await memory.add_message(SESSION, "user", note, metadata={"mentions": names})
            for name in names:
                if name not in seen:
                    seen.add(name)
                    await memory.add_entity(name, type_of(name))
            who, prefers, what = note.partition(" prefers ")
            if prefers:
                await memory.add_preference("reporting", what.rstrip("."), context=who)
        outcome = f"Stored {len(notes)} notes, which name {len(seen)} things."
        await memory.add_message(SESSION, "assistant", outcome)
        await memory.complete_trace(trace.id, outcome=outcome, success=True)


if __name__ == "__main__":
    asyncio.run(main())
