"""Looks up the record that a write names."""

from collections.abc import Mapping
from typing import TypeVar
from uuid import UUID

from graphtck.memory.failures import ScenarioFailure
from graphtck.memory.symptoms import Kind

T = TypeVar("T")


def known(method: str, kind: str, records: Mapping[UUID, T], id_: UUID) -> T:
    """The record, for a write that the store has accepted."""
    if id_ not in records:
        raise ScenarioFailure(
            f"{method} accepted the id {id_}, which names no stored {kind}",
            expected="an error",
            observed="a reply",
            kind=Kind.ACCEPTED,
            method=method,
        )
    return records[id_]
