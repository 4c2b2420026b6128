"""The export format: JSON Lines, with a header, one record a line, and an end mark.

Version 1 holds the workspace `default`. Version 2 adds keys, lines that each start a workspace,
and the fields that a record names in `since_format_2`.
"""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from itertools import chain
from typing import IO, Any, NamedTuple, TypeVar
from uuid import UUID

import webencodings
from pydantic import BaseModel, ConfigDict, ValidationError

from graphtck.bridge.callers import DEFAULT_WORKSPACE, workspace_name
from graphtck.errors import InvalidInputError, UsageError
from graphtck.service import limits
from graphtck.service.keys import Key
from graphtck.service.records import (
    RECORDS,
    Conversation,
    Kind,
    Merged,
    Message,
    Record,
    Relationship,
)
from graphtck.support.loading import nearest

Model = TypeVar("Model", bound=BaseModel)

FORMAT = "graphtck-memory"
VERSION = 2
HEADER = f'{{"format":"{FORMAT}","version":1}}\n'.encode()
END = b'{"kind":"end"}\n'
# More than the longest record that the service accepts, with every character escaped.
MAX_LINE_CHARACTERS = 1_200_000_000
_LONGEST_HEADER = 10_000
_CHUNK_BYTES = 2**20

_ORDER = list(Kind)
_PARENTS = {
    "source_id": Kind.ENTITY,
    "target_id": Kind.ENTITY,
    "trace_id": Kind.TRACE,
    "step_id": Kind.STEP,
}
_NAMES = ("session_id", "name", "type", "canonical_name", "relationship_type", "category")
# The first release took JSON of any length, so only the line bounds it here.
_ANY_JSON = partial(limits.json_value, most_characters=math.inf)
_CHECKS: dict[str, Callable[[str, Any], object]] = {
    **dict.fromkeys((*_NAMES, "tool_name", "label", "user_id"), limits.name),
    "role": limits.role,
    "success": limits.flag,
    "confirmed": limits.flag,
    "user_score": limits.threshold,
    "duration_ms": limits.duration,
    "step_number": lambda field, value: limits.whole(field, value, 0, 2**31),
}


class Header(NamedTuple):
    """`is_keyed` says that the store has had a key, even if none is left."""

    version: int
    is_keyed: bool


class Section(BaseModel):
    """The line that starts a workspace. What precedes the first belongs to `default`."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    name: str


Entry = Header | Section | Key | Record


def encode(entry: Entry) -> bytes:
    fields: dict[str, object]
    if isinstance(entry, Header):
        fields = {"format": FORMAT, "version": entry.version}
        fields |= {"keyed": entry.is_keyed} if entry.version > 1 else {}
    elif isinstance(entry, Section):
        fields = {"kind": "workspace", **vars(entry)}
    elif isinstance(entry, Key):
        fields = {"kind": "key", **vars(entry)}
        del fields["workspace"]
    else:
        fields = {"kind": entry.kind, **vars(entry)}
        for name, unset in entry.since_format_2.items():
            if fields[name] == unset:
                del fields[name]
    line = json.dumps(fields, ensure_ascii=False, separators=(",", ":"), default=_plain)
    # Only another program's record can hold a lone surrogate, and JSON's escape is Python's.
    return line.encode(errors="backslashreplace") + b"\n"


def _plain(value: datetime | UUID | Merged) -> object:
    if isinstance(value, Merged):
        return vars(value)
    return value.isoformat(timespec="microseconds") if isinstance(value, datetime) else str(value)


def is_export(file: IO[bytes]) -> bool:
    """Whether the file starts as an export does, of any version."""
    try:
        return next(_objects(file, ""), (0, {}))[1].get("format") == FORMAT
    except UsageError:
        return False


def read(file: IO[bytes], name: str) -> Iterator[Entry]:
    """The header and then each line of an export, checked one by one and against each other.

    Raises `UsageError` with the line's number, possibly after yielding earlier ones.
    """
    lines = _objects(file, name)
    header = _header(next(lines, (0, {}))[1], name)
    yield header
    contents = _Contents(header)
    for number, fields in lines:
        if fields == {"kind": "end"}:
            if extra := next(lines, None):
                raise UsageError(f"{name}, line {extra[0]}: nothing may follow the end mark.")
            return
        try:
            entry = contents.admit(fields)
        except InvalidInputError as error:
            raise UsageError(f"{name}, line {number}: {error}") from None
        yield entry
    raise UsageError(f"{name} is cut short: its last line must be {END.decode().strip()}")


def _lines(file: IO[bytes], name: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with their numbers."""
    chunks = iter(lambda: file.readline(_CHUNK_BYTES), b"")
    number, size, most = 1, 0, _LONGEST_HEADER
    parts: list[str] = []
    try:
        decoded: Any = webencodings.iter_decode(chunks, "utf-8", errors="strict")[0]
        for chunk in chain(decoded, "\n"):
            for part in chunk.splitlines(keepends=True):
                parts.append(part)
                if (size := size + len(part)) > most:
                    raise UsageError(
                        f"{name} is not an export: line {number} has over {most:,} characters."
                    )
                if part.endswith("\n"):
                    line, parts, size = "".join(parts), [], 0
                    if not line.isspace():
                        yield number, line
                        most = MAX_LINE_CHARACTERS
                    number += 1
    except UnicodeDecodeError:
        raise UsageError(
            f"{name}, line {number}: is not JSON in UTF-8. Save it as UTF-8."
        ) from None


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(members)) < len(members):
        ((key, _),) = Counter(key for key, _ in members).most_common(1)
        raise InvalidInputError(ascii(key[:100]), "is given twice in one object")
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _objects(file: IO[bytes], name: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in _lines(file, name):
        where = f"{name}, line {number}"
        try:
            fields = _DECODER.decode(line)
        except InvalidInputError as error:
            raise UsageError(f"{where}: {error}") from None
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            raise UsageError(f"{where}: is not JSON in UTF-8: {cause}") from None
        if not isinstance(fields, dict):
            raise UsageError(f"{where}: must be a JSON object.")
        yield number, fields


def _header(header: dict[str, Any], name: str) -> Header:
    if header.get("format") != FORMAT:
        raise UsageError(f"{name} is not an export: it must start with {HEADER.decode().strip()}")
    if not isinstance(header.get("version"), int | float):
        raise UsageError(f"{name}: the header's version must be a number, such as {VERSION}.")
    if header["version"] not in range(1, VERSION + 1):
        raise UsageError(
            f"{name} has format version {header.get('version')!r}, and this graphtck reads "
            f"versions 1 to {VERSION}. A newer file needs a newer graphtck."
        )
    if header["version"] > 1 and not isinstance(header.get("keyed"), bool):
        raise UsageError(f'{name}: the header must have "keyed", as true or false.')
    return Header(int(header["version"]), header.get("keyed") is True)


def _decode(model: type[Model], fields: dict[str, Any]) -> Model:
    for name, value in fields.items():
        limits.optional(_CHECKS.get(name, _ANY_JSON), name, value)
    try:
        record = model.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[-1]
        raise InvalidInputError(str(problem["loc"][0]), problem["msg"]) from None
    for name, value in vars(record).items():
        if isinstance(value, datetime) and not 1000 <= value.year <= 9000:
            raise InvalidInputError(name, "must lie between the years 1000 and 9000")
    return record


class _Contents:
    """The workspaces and keys that the lines so far have defined."""

    def __init__(self, header: Header) -> None:
        self._kinds = [*Kind, "workspace", "key"] if header.version > 1 else [*Kind]
        self._workspace = DEFAULT_WORKSPACE
        self._seen: set[str] = set()
        self._keys: set[UUID] = set()
        self._graph = _Graph()

    def admit(self, fields: dict[str, Any]) -> Entry:
        kind = fields.pop("kind", None)
        if kind not in self._kinds:
            hint = nearest(str(kind), self._kinds)
            raise InvalidInputError("kind", f"must be one of {', '.join(self._kinds)}.{hint}")
        if kind == "workspace":
            return self._start(_decode(Section, fields))
        self._seen.add(self._workspace)
        if kind == "key":
            return self._key(fields)
        record = _decode(RECORDS[Kind(kind)], fields)
        self._graph.admit(record)
        return record

    def _start(self, section: Section) -> Section:
        if workspace_name("name", section.name) in self._seen:
            raise InvalidInputError("name", "an earlier workspace has it")
        self._seen.add(section.name)
        self._workspace, self._graph = section.name, _Graph()
        return section

    def _key(self, fields: dict[str, Any]) -> Key:
        if "workspace" in fields:
            raise InvalidInputError("workspace", "a key belongs to the workspace above it")
        key = _decode(Key, {**fields, "workspace": self._workspace})
        if key.id in self._keys:
            raise InvalidInputError("sha256", "an earlier key has it")
        self._keys.add(key.id)
        return key


class _Graph:
    """The records that one workspace's lines so far have defined."""

    def __init__(self) -> None:
        self._place = 0
        self._ids: dict[Kind, set[UUID]] = {kind: set() for kind in Kind}
        self._edges: set[tuple[UUID, UUID, str]] = set()
        self._latest: dict[str, datetime | None] = {}

    def admit(self, record: Record) -> None:
        if (place := _ORDER.index(record.kind)) < self._place:
            raise InvalidInputError("kind", f"records must come in the order {', '.join(Kind)}")
        self._place = place
        if record.id in self._ids[record.kind]:
            raise InvalidInputError("id", f"an earlier {record.kind} has it")
        self._ids[record.kind].add(record.id)
        for field, kind in _PARENTS.items():
            if field in vars(record) and getattr(record, field) not in self._ids[kind]:
                raise InvalidInputError(field, f"no earlier {kind} has that id")
        if isinstance(record, Conversation):
            if record.session_id in self._latest:
                raise InvalidInputError("session_id", "an earlier conversation has it")
            self._latest[record.session_id] = None
        elif isinstance(record, Message):
            self._admit_message(record)
        elif isinstance(record, Relationship):
            edge = (record.source_id, record.target_id, record.relationship_type)
            if edge in self._edges:
                raise InvalidInputError("relationship_type", "already joins these two entities")
            self._edges.add(edge)

    def _admit_message(self, message: Message) -> None:
        if message.session_id not in self._latest:
            raise InvalidInputError("session_id", "no earlier conversation has it")
        latest = self._latest[message.session_id]
        if latest and message.timestamp < latest:
            raise InvalidInputError("timestamp", "is before that of the session's previous message")
        self._latest[message.session_id] = message.timestamp
