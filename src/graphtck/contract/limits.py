"""The most that our bridge and MCP servers take in one request."""

from collections.abc import Iterator

from graphtck.errors import InvalidInputError

MAX_BODY_BYTES = 16 * 2**20
MAX_NESTING = 128
MAX_JSON_VALUES = 1_000_000
"""In one argument. Each object, list and scalar counts as one."""
MAX_BODY_VALUES = 2_100_000
"""Counted before the body is parsed. It leaves room for two arguments at their limit."""
MAX_BODY_KEYS = 1_000
MAX_BULK_MESSAGES = 100
"""In one call of `bulk_add_messages`, at any store."""

_CONTAINERS = (dict, list, tuple)


def json_levels(field: str, value: object) -> Iterator[list[object]]:
    """The values at each depth. Raises `InvalidInputError` for too many, or too deep.

    A level is counted by the lengths of the one above, so that too much is never visited.
    """
    level, count = [value], 1
    for _ in range(MAX_NESTING + 1):
        yield level
        containers = [item for item in level if isinstance(item, _CONTAINERS)]
        if not containers:
            return
        if (count := count + sum(map(len, containers))) > MAX_JSON_VALUES:
            raise InvalidInputError(field, f"holds more than {MAX_JSON_VALUES:,} values")
        level = [item for c in containers for item in (c.values() if isinstance(c, dict) else c)]
    raise InvalidInputError(field, f"is nested more than {MAX_NESTING} levels deep")
