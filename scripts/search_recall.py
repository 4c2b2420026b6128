"""How much of each question's evidence a search with the defaults finds in a long conversation.

    python scripts/search_recall.py FILE... [--embedder NAME]

A file is JSON: `turns`, each with `id`, `speaker` and `text`, and `questions`, each with `question`
and the ids of its `evidence`. Each turn is stored as `SPEAKER: TEXT`, all in one session.
"""

import argparse
import asyncio
import json
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

from graphtck.service import MemoryService
from graphtck.service.embedders import DEFAULT, load_embedder
from graphtck.service.sqlite import SQLiteStore


async def recalls(memory: MemoryService, conversation: dict[str, Any]) -> list[float]:
    stored, found = {}, []
    for turn in conversation["turns"]:
        text = f"{turn['speaker']}: {turn['text']}"
        stored[turn["id"]] = (await memory.add_message("talk", "user", text)).id
    for question in conversation["questions"]:
        if evidence := {stored[id_] for id_ in question["evidence"] if id_ in stored}:
            hits = {hit.id for hit in await memory.search_messages(question["question"])}
            found.append(len(hits & evidence) / len(evidence))
    return found


async def main(files: list[Path], embedder: str) -> None:
    everything = []
    with tempfile.TemporaryDirectory() as folder:
        store = SQLiteStore(Path(folder, "memory.db"), durable=False)
        async with MemoryService(store, load_embedder(embedder)) as memory:
            for number, file in enumerate(files):
                found = await recalls(memory.workspace(str(number)), json.loads(file.read_bytes()))
                print(f"{file.name}: {mean(found):.3f} over {len(found)} questions", flush=True)
                everything += found
    print(f"Recall@10: {mean(everything):.3f} over {len(everything)} questions")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--embedder", default=DEFAULT)
    asyncio.run(main(**vars(parser.parse_args())))
