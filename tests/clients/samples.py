"""JSON for any type of the contract, with every field set."""

import re
from datetime import UTC, datetime
from enum import Enum
from types import UnionType
from typing import Any, get_args, get_origin
from uuid import UUID

from pydantic import BaseModel

from graphtck.contract.methods import CORE
from graphtck.contract.models import added_fields

ID = "00000000-0000-4000-8000-000000000001"
_PLAIN = {
    UUID: ID,
    datetime: "2020-01-02T03:04:05.000006+00:00",
    int: 3,
    float: 0.25,
    bool: True,
    Any: {"snake_case": [2**63 - 1, None], "camelCase": {}},
}


def sample(annotation, name="", added=None):
    """Each text is its own field's name. `added` picks among the fields that are marked ADDED."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is UnionType:
        return sample(inner[0], name, added)
    if origin is list:
        return [sample(inner[0], name, added)]
    if origin is dict:
        return _PLAIN[Any]
    if annotation in _PLAIN:
        return _PLAIN[annotation]
    if issubclass(annotation, Enum):
        return list(annotation)[-1].value
    if not issubclass(annotation, BaseModel):
        return name
    return {
        key: sample(field.annotation, key, added)
        for key, field in annotation.model_fields.items()
        if added is None or key not in added_fields(annotation) or added(annotation, key)
    }


def added_fields_owed(method):
    """Released records keep their fields, and only a page has cursors."""

    def owed(record, key):
        if key == "cursor":
            return "cursor" in method.signature.parameters and method.returns == list[record]
        if key == "session_id":
            return method.returns == list[record] or method.name == "get_context"
        return method.name not in CORE

    return owed


def comparable(value, like=None):
    """With times as instants, and, if `like` is given, only the keys that it has."""
    if isinstance(value, dict):
        return {key: comparable(value.get(key), like and like[key]) for key in like or value}
    if isinstance(value, list):
        return [comparable(item, like and like[0]) for item in value]
    if isinstance(value, str) and re.match(r"\d{4}-\d\d-\d\dT", value):
        time = datetime.fromisoformat(value)
        return time if time.tzinfo else time.replace(tzinfo=UTC)
    return value
