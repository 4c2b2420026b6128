"""clients/fixtures.json, as Python reads it."""

import json

from tests.support.tools import ROOT

FIXTURES = json.loads((ROOT / "clients" / "fixtures.json").read_text(encoding="utf-8"))
MESSAGES = [
    *((text, {}) for text in FIXTURES["texts"].values()),
    *((name, {"value": value}) for name, value in FIXTURES["values"].items()),
]


def exact(value):
    """Text that differs wherever a type or a digit does, unlike `0 == False`."""
    return json.dumps(value, sort_keys=True)


async def write_messages(adapter, session_id):
    for content, metadata in MESSAGES:
        await adapter.add_message(session_id, "user", content, metadata=metadata)


async def assert_holds_messages(adapter, session_id):
    stored = (await adapter.get_conversation(session_id)).messages
    assert sorted(exact([m.content, m.metadata]) for m in stored) == sorted(map(exact, MESSAGES))
