"""Reads Apache AGE's values: JSON, in which a suffix such as `::vertex` marks what is not JSON."""

import json
import re
from typing import Any

from graphtck.cypher.values import Node, Path, Relationship, Value

# PostgreSQL's text holds no NUL, so no map of a user's has this key.
_KIND = "\0"
_MARKED = {
    "}::vertex": f', {json.dumps(_KIND)}: "vertex"}}',
    "}::edge": f', {json.dumps(_KIND)}: "edge"}}',
    "]::path": f', {{{json.dumps(_KIND)}: "path"}}]',
    "::numeric": "",
}
_STRING_OR_SUFFIX = re.compile(rf'"(?:[^"\\]|\\.)*"|{"|".join(map(re.escape, _MARKED))}')


def read(text: str | None) -> Value:
    if text is None:
        return None
    marked = _STRING_OR_SUFFIX.sub(lambda found: _MARKED.get(found[0], found[0]), text)
    value: Value = _value(json.loads(marked, strict=False))
    return value


def _value(value: Any) -> Any:
    if isinstance(value, list):
        items = [_value(item) for item in value]
        if items and items[-1] == {_KIND: "path"}:
            return Path.through(items[:-1:2], items[1:-1:2])
        return items
    if not isinstance(value, dict):
        return value
    fields = {key: _value(item) for key, item in value.items()}
    if fields.get(_KIND) == "vertex":
        labels = [fields["label"]] if fields["label"] else []
        return Node(labels, fields["properties"], fields["id"])
    if fields.get(_KIND) == "edge":
        ids = fields["id"], fields["start_id"], fields["end_id"]
        return Relationship(fields["label"], fields["properties"], *ids)
    return fields
