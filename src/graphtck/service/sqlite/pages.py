"""Listings in SQL, a page at a time. Each function runs inside one transaction."""

from typing import Any, TypeVar

from graphtck.contract.models import TCKConversation, TCKEntity, TCKFact, TCKMessage, TCKPreference
from graphtck.service.paging import Page, Stamp
from graphtck.service.records import Kind
from graphtck.service.sqlite import rows
from graphtck.service.sqlite.database import Connection

Listed = TypeVar("Listed", TCKConversation, TCKEntity, TCKFact, TCKPreference)


def newest(
    db: Connection, model: type[Listed], kind: Kind, page: Page, tests: dict[str, str | None]
) -> list[Listed]:
    """`tests` are conditions, each with its one value. Those that have none are left out."""
    clause = "".join(f"AND {test} " for test, value in tests.items() if value is not None)
    values: list[Any] = [value for value in tests.values() if value is not None]
    if page.after:
        clause += "AND (created_at, id) < (?, ?) "
        values += [rows.to_microseconds(page.after.stamp.time), str(page.after.id)]
    clause += "ORDER BY created_at DESC, id DESC LIMIT ?"
    found = list(rows.select_with(db, model, kind, "created_at", clause, *values, page.limit))
    for record, _, created_at in found:
        record.cursor = page.cursor(Stamp(rows.from_microseconds(created_at)), record.id)
    return [record for record, _, _ in found]


def entities(db: Connection, entity_type: str | None, page: Page) -> list[TCKEntity]:
    test = "type = ? COLLATE NOCASE" if (entity_type or "").isascii() else "type = ?"
    return newest(db, TCKEntity, Kind.ENTITY, page, {test: entity_type})


def preferences(db: Connection, category: str | None, page: Page) -> list[TCKPreference]:
    return newest(db, TCKPreference, Kind.PREFERENCE, page, {"category = ?": category})


def facts(db: Connection, subject: str | None, predicate: str | None, page: Page) -> list[TCKFact]:
    tests = {"subject = ?": subject, "predicate = ?": predicate}
    return newest(db, TCKFact, Kind.FACT, page, tests)


def messages(db: Connection, session_id: str, page: Page) -> list[TCKMessage]:
    beyond, order = ("<", "DESC") if page.newest_first else (">", "ASC")
    clause = "AND session_id = ? "
    values: list[Any] = [session_id]
    if page.after:
        (time, tie), record_id = page.after
        known = "SELECT seq FROM messages WHERE workspace = ? AND id = ?"
        if seq := db.execute(known, (db.workspace, str(record_id))).fetchone():
            clause += f"AND seq {beyond} ? "
            values += seq
        else:  # It was deleted. No index has the times, so this reads up to its place.
            clause += f"AND (timestamp, tie) {beyond} (?, ?) "
            values += [rows.to_microseconds(time), tie]
    clause += f"ORDER BY seq {order} LIMIT ?"
    found = list(rows.select_with(db, TCKMessage, Kind.MESSAGE, "tie", clause, *values, page.limit))
    for message, _, tie in found:
        message.cursor = page.cursor(Stamp(message.timestamp, tie), message.id)
    return [message for message, _, _ in found]
