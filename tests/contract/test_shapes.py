from datetime import UTC, datetime
from types import SimpleNamespace
from uuid import UUID

import pytest

from graphtck import BadReplyError, TCKConversation, TCKMessage, TCKToolCall, TCKToolStats
from graphtck.contract.shapes import conform

ID = "0a1b2c3d-0000-4000-8000-00000000000f"
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
MESSAGE = {"id": ID, "role": "user", "content": "", "timestamp": "2026-01-01T12:00:00Z"}


@pytest.mark.parametrize(
    "text",
    [
        "2026-01-01T12:00:00",
        "2026-01-01T12:00:00.000000000Z",
        "2026-01-01T17:30:00+05:30",
        "2026-01-01T07:00:00-0500",
        "2026-01-01t12:00z",
        "20260101T120000Z",
    ],
)
def test_any_iso_form_gives_the_same_instant(text):
    assert conform(TCKMessage, {**MESSAGE, "timestamp": text}).timestamp == NOON


def test_a_foreign_object_is_read_by_its_attributes():
    foreign = SimpleNamespace(**{**MESSAGE, "id": ID.upper(), "extra": 1})
    assert conform(TCKMessage, foreign) == TCKMessage(
        id=UUID(ID), role="user", content="", timestamp=NOON
    )


def test_the_result_shares_nothing_with_the_original():
    metadata = {"tags": ["a"]}
    message = conform(TCKMessage, {**MESSAGE, "metadata": metadata})
    metadata["tags"].append("b")
    assert message.metadata == {"tags": ["a"]}


@pytest.mark.parametrize(
    ("model", "value", "complaint"),
    [
        (TCKMessage, {**MESSAGE, "id": "m1"}, "id must be a UUID, not 'm1'"),
        (TCKMessage, {**MESSAGE, "timestamp": None}, "timestamp must be an ISO 8601"),
        (TCKMessage, {**MESSAGE, "timestamp": 1767268800}, "timestamp must be an ISO 8601"),
        (TCKMessage, {**MESSAGE, "metadata": None}, "metadata must be an object, not null"),
        (TCKMessage, {**MESSAGE, "metadata": []}, "metadata must be an object, not []"),
        (TCKMessage, {**MESSAGE, "content": 5}, "content must be text, not 5"),
        (TCKMessage, [MESSAGE], "the reply must be an object"),
        (list[TCKMessage], None, "the reply must be a list, not null"),
        (list[TCKMessage], [MESSAGE, {"id": ID}], "[1].role is missing"),
        (TCKToolStats, {"name": "t", "total_calls": "3"}, "total_calls must be an integer"),
        (TCKToolStats, {"name": "t", "total_calls": True}, "total_calls must be an integer"),
        (TCKToolStats, {"name": "t", "totalCalls": 3}, "not camelCase"),
        (TCKToolCall, {"id": ID, "tool_name": "t", "status": "OK"}, "status must be one of"),
        (
            TCKConversation,
            {"id": ID, "session_id": "s", "created_at": NOON, "messages": [{}]},
            "messages[0].id is missing",
        ),
    ],
)
def test_nothing_is_coerced_or_filled_in(model, value, complaint):
    with pytest.raises(BadReplyError) as raised:
        conform(model, value)
    assert complaint in str(raised.value)
