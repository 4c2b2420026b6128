"""The API's replies in the contract's words. Only names change, and never those in a user's data.

A member that the API is known to leave out gets a placeholder, which no scenario holds against it.
"""

from collections.abc import Mapping
from datetime import UTC
from types import NoneType, UnionType
from typing import Any, get_args, get_origin
from uuid import NAMESPACE_URL, UUID, uuid5

from pydantic import BaseModel
from pydantic.alias_generators import to_snake

from graphtck.bridge import wire
from graphtck.contract import models
from graphtck.errors import BadReplyError
from graphtck.memory.stand_ins import NoTime

Members = dict[str, Any]

# For each record, the API's names for the contract's fields.
_NAMES: dict[type[BaseModel], Mapping[str, str]] = {
    models.TCKMessage: {"timestamp": "created_at", "session_id": "conversation_id"},
    models.TCKConversation: {"session_id": "id"},
    models.TCKEntityLink: {"type": "rel_type"},
    models.TCKEntityGraphEdge: {"source": "source_id", "target": "target_id"},
    models.TCKEntityProvenance: {"steps": "provenance"},
}
_TIMES: dict[type[BaseModel], str] = {
    models.TCKMessage: "timestamp",
    models.TCKConversation: "created_at",
    models.TCKEntity: "created_at",
}
_NO_ID = UUID(int=0)


class Reader:
    """Of one reply. `timeless` is true where the API leaves out times."""

    def __init__(self, conversation_id: object, *, timeless: bool) -> None:
        self._conversation_id, self._timeless = conversation_id or _NO_ID, timeless

    def read(self, annotation: Any, value: Any) -> Any:
        """What has the wrong shape is left as it is, for the contract's own check to name."""
        if get_origin(annotation) is UnionType:
            annotation = next(kind for kind in get_args(annotation) if kind is not NoneType)
        if get_origin(annotation) is list and isinstance(value, list):
            return [self.read(get_args(annotation)[0], item) for item in value]
        if annotation in models.RECORDS.values() and isinstance(value, dict):
            return self._record(annotation, value)
        return value

    def _record(self, model: type[BaseModel], value: Members) -> Members:
        members = {to_snake(name): item for name, item in value.items() if item is not None}
        for field, name in _NAMES.get(model, {}).items():
            if name in members:
                members[field] = members[name]
        if self._timeless and model in _TIMES:
            members.setdefault(_TIMES[model], NoTime.now(UTC))
        if model in (models.TCKAgentStep, models.TCKObservation, models.TCKReflection):
            members.setdefault("conversation_id", self._conversation_id)
        if adjust := _ADJUSTMENTS.get(model):
            members |= adjust(members)
        fields = model.model_fields.items()
        return {n: self.read(field.annotation, members[n]) for n, field in fields if n in members}


def _session_id(members: Members) -> Members:
    """It is a conversation's UUID, which the API may spell in either case."""
    id_ = members.get("session_id")
    return {"session_id": id_.lower()} if isinstance(id_, str) else {}


def _tool_call(members: Members) -> Members:
    texts = {"arguments": members.get("input"), "result": members.get("output")}
    return {field: _parsed(text) for field, text in texts.items() if text not in (None, "")}


def _parsed(text: Any) -> Any:
    try:
        return wire.load(text.encode(), exact=True) if isinstance(text, str) else text
    except ValueError:
        return text


def _edge_id(members: Members) -> Members:
    """The API's may be any text, such as the two ends with the type between them."""
    return {"id": uuid5(NAMESPACE_URL, ascii(members["id"]))} if "id" in members else {}


def _rows(members: Members) -> Members:
    """An object for each row becomes its values, in the order of the columns."""
    columns, rows = members.get("columns", []), members.get("rows")
    if not (isinstance(columns, list) and isinstance(rows, list)):
        return {}
    names = list(map(str, columns))
    for row in rows:
        if isinstance(row, dict) and not row.keys() <= set(names):
            raise BadReplyError(f"a row has the members {list(row)}, and `columns` is {columns}")
    return {"rows": [list(map(r.get, names)) if isinstance(r, dict) else r for r in rows]}


_ADJUSTMENTS = {
    models.TCKMessage: _session_id,
    models.TCKToolCall: _tool_call,
    models.TCKEntityGraphEdge: _edge_id,
    models.TCKEntityLink: _edge_id,
    models.TCKCypherResult: _rows,
}
