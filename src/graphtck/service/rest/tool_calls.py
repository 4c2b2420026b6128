"""A tool call's input and output are text to the hosted API, and JSON values to the service."""

from collections.abc import Mapping
from typing import Any

from graphtck.bridge import requests, wire
from graphtck.service import limits

_RAW = "_raw"
"""The argument that holds an input which is no JSON object, as neo4j-agent-memory names it."""


def _parsed(text: str) -> Any:
    """The JSON in `text`, or `None` if it holds none that the service can keep."""
    try:
        encoded = text.encode()
        requests.check_count(encoded)
        return limits.json_value("text", wire.load(encoded))
    except ValueError:
        return None


def arguments_in(text: str | None) -> dict[str, Any]:
    if text is None:
        return {}
    value = _parsed(text)
    return value if isinstance(value, dict) else {_RAW: limits.text("input", text)}


def result_in(text: str | None) -> Any:
    """Only an object or an array is parsed, since `1.10` or `null` may well be plain text."""
    if text is None:
        return None
    value = _parsed(text)
    return value if isinstance(value, dict | list) else limits.text("output", text)


def input_of(arguments: Mapping[str, Any]) -> str:
    raw = arguments.get(_RAW)
    return raw if isinstance(raw, str) and arguments_in(raw) == arguments else wire.dump(arguments)


def output_of(result: Any) -> str | None:
    return result if isinstance(result, str | None) else wire.dump(result)
