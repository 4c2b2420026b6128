"""Values that a language, a serialiser or a database bends."""

import html
import json
import re
import struct
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic.alias_generators import to_camel

from graphtck.contract import (
    TCKConversation,
    TCKMessage,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKToolCall,
)
from graphtck.contract.methods import CORE
from graphtck.memory.audit.records import DOCUMENTS, TEXTS
from graphtck.memory.audit.variant import Catalogue

fault = Catalogue("values")
Bend = Callable[[Any], Any]

# Applied to each text parameter in turn.
OF_ANY_TEXT: dict[str, Bend] = {
    "is trimmed": str.strip,
    "is lower-cased": str.lower,
    "is normalised to NFC": lambda text: unicodedata.normalize("NFC", text),
    "loses its emoji": lambda text: re.sub("[\U00010000-\U0010ffff]", "?", text),
}
OF_CONTENT: dict[str, Bend] = {
    "is HTML-escaped": html.escape,
    "is HTML-unescaped": html.unescape,
    "loses its markup": lambda text: re.sub(r"<[^>]*>", "", text),
    "has its quotes doubled": lambda text: text.replace("'", "''"),
    "has its escapes resolved": lambda text: text.replace("\\n", "\n").replace("\\\\", "\\"),
    "has its line ends unified": lambda text: text.replace("\r\n", "\n"),
    "has its spaces folded": lambda text: re.sub(" +", " ", text),
    "is read as Latin-1": lambda text: text.encode(errors="surrogatepass").decode("latin-1"),
    "is normalised to NFD": lambda text: unicodedata.normalize("NFD", text),
    "ends at a NUL": lambda text: text.partition("\0")[0],
    "has lone surrogates replaced": lambda text: re.sub("[\ud800-\udfff]", "\ufffd", text),
    "loses a byte-order mark": lambda text: text.removeprefix("\ufeff"),
    "loses control characters": lambda text: re.sub("[\x01-\x08\x0b-\x0c\x0e-\x1f]", "", text),
    "is stored as a number if it looks like one": lambda text: (
        str(int(text)) if text.isascii() and text.isdigit() and len(text) < 19 else text
    ),
}


def _everywhere(kind: type, bend: Bend) -> Bend:
    """Applies `bend` to each value of one JSON type, at any depth."""

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            value = {key: walk(item) for key, item in value.items()}
        elif isinstance(value, list):
            value = [walk(item) for item in value]
        return bend(value) if type(value) is kind else value

    def inside(value: Any) -> Any:
        # The outermost object stays one, or the store would refuse it.
        bent = walk(value)
        return value if isinstance(value, dict) and not isinstance(bent, dict) else bent

    return inside


def _parsed(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text, parse_constant=str)
    return text


def _single_precision(number: float) -> Any:
    return struct.unpack("f", struct.pack("f", number))[0] if abs(number) < 1e38 else number


OF_DOCUMENTS: dict[str, Bend] = {
    "loses nulls": _everywhere(dict, lambda d: {k: v for k, v in d.items() if v is not None}),
    "loses false and 0 and empty text": _everywhere(
        dict, lambda d: {k: v for k, v in d.items() if v not in (0, "")}
    ),
    "loses nulls in lists": _everywhere(list, lambda items: [i for i in items if i is not None]),
    "has booleans turned into numbers": _everywhere(bool, int),
    "has integers turned into text": _everywhere(int, str),
    "has integers passed through a double": _everywhere(int, lambda n: int(float(n))),
    "has floats cut to single precision": _everywhere(float, _single_precision),
    "has floats cut to 15 digits": _everywhere(
        float, lambda x: float(f"{x:.15g}") if abs(x) < 1e300 else x
    ),
    "has one-element lists unboxed": _everywhere(
        list, lambda items: items[0] if len(items) == 1 else items
    ),
    "has empty objects turned into lists": _everywhere(dict, lambda d: d or []),
    "has empty lists turned into null": _everywhere(list, lambda items: items or None),
    "has lists sorted": _everywhere(list, lambda items: sorted(items, key=str)),
    "has its keys camelCased": _everywhere(
        dict, lambda d: {to_camel(k) if "_" in k else k: v for k, v in d.items()}
    ),
    "has its keys lower-cased": _everywhere(dict, lambda d: {k.lower(): v for k, v in d.items()}),
    "loses keys with a dot or a dollar": _everywhere(
        dict, lambda d: {k: v for k, v in d.items() if not {".", "$"} & set(k)}
    ),
    "has nested objects turned into text": _everywhere(
        dict, lambda d: {k: json.dumps(v) if isinstance(v, dict) else v for k, v in d.items()}
    ),
    "has text parsed as JSON": _everywhere(str, _parsed),
}

for _stored in TEXTS:
    _bends = OF_ANY_TEXT | OF_CONTENT if _stored.parameter == "content" else OF_ANY_TEXT
    for _how, _bend in _bends.items():
        fault.argument(f"{_stored} {_how}", _stored.method, _stored.parameter, _bend)
    _optional = CORE[_stored.method].signature.parameters[_stored.parameter].default is None
    if _optional and _stored.parameter != "canonical_name":
        fault.argument(
            f"{_stored} is dropped when empty",
            _stored.method,
            _stored.parameter,
            lambda text: text or None,
        )

for _stored in DOCUMENTS:
    for _how, _bend in OF_DOCUMENTS.items():
        fault.argument(f"{_stored} {_how}", _stored.method, _stored.parameter, _bend)

fault.argument(
    "a falsy result is stored as null", "record_tool_call", "result", lambda r: r or None
)
fault.argument(
    "a result of {} or [] is stored as null",
    "record_tool_call",
    "result",
    lambda r: None if r in ({}, []) else r,
)
fault.argument(
    "a duration of 0 is stored as null", "record_tool_call", "duration_ms", lambda d: d or None
)
fault.argument(
    "a duration wraps at 32 bits", "record_tool_call", "duration_ms", lambda d: d % 2**31
)
fault.argument("success false is stored as null", "complete_trace", "success", lambda s: s or None)
fault.argument("threshold 0 is taken for unset", "search_messages", "threshold", lambda t: t or 0.7)

_READ = "get_trace_with_steps"
fault.records(
    "a result is read back as JSON text",
    _READ,
    TCKToolCall,
    result=lambda c: c.result and json.dumps(c.result),
)
fault.records(
    "a missing duration is read back as 0",
    _READ,
    TCKToolCall,
    duration_ms=lambda c: c.duration_ms or 0,
)
fault.records(
    "a missing error is read back as empty text", _READ, TCKToolCall, error=lambda c: c.error or ""
)
fault.records(
    "a missing thought is read back as empty text",
    _READ,
    TCKReasoningStep,
    thought=lambda s: s.thought or "",
)
fault.records(
    "an open trace is read back as failed",
    _READ,
    TCKReasoningTrace,
    success=lambda t: bool(t.success),
)
fault.records(
    "success is read back as a number", _READ, TCKReasoningTrace, success=lambda t: t.success and 1
)
fault.records(
    "no steps are read back as null", _READ, TCKReasoningTrace, steps=lambda t: t.steps or None
)
fault.records(
    "no messages are read back as null",
    "get_conversation",
    TCKConversation,
    messages=lambda c: c.messages or None,
)
fault.records(
    "no metadata is read back as null",
    "get_conversation",
    TCKMessage,
    metadata=lambda m: m.metadata or None,
)
fault.records(
    "a hit's metadata gains a score",
    "search_messages",
    TCKMessage,
    metadata=lambda m: m.metadata | {"similarity": 1},
)
for _name, _method in CORE.items():
    if getattr(_method.returns, "__origin__", None) is list:
        fault.result(f"{_name} gives null for an empty list", _name, lambda found: found or None)
