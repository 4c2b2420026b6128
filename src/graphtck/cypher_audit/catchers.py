"""What the last full search found, so that an audit knows where to look.

A catcher is run again, and one that no longer holds costs a search of its part. That a part has no
catcher is believed, unless the audit is full, or the part is shipped and the fault is uncaught.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from graphtck.errors import GraphTCKError

CATCHERS_PATH = Path(__file__).with_name("catchers.json")
FORMAT = 1

Catchers = Mapping[str, Mapping[str, str]]
"""For each fault, and each part that catches it, the id of a case that does."""


def load_catchers(path: Path = CATCHERS_PATH) -> Catchers:
    recorded = json.loads(path.read_bytes())
    if recorded["format"] != FORMAT:
        raise GraphTCKError(f"{path} has a format that this release cannot read. Reinstall it.")
    parts = recorded["parts"]
    return {
        fault: {part: case for part, case in zip(parts, cases, strict=True) if case}
        for fault, cases in recorded["faults"].items()
    }


def dumps(catchers: Catchers, parts: list[str]) -> str:
    rows = ",\n".join(
        f"{json.dumps(fault)}: {json.dumps([own.get(part, '') for part in parts])}"
        for fault, own in catchers.items()
    )
    return f'{{"format": {FORMAT}, "parts": {json.dumps(parts)}, "faults": {{\n{rows}\n}}}}\n'
