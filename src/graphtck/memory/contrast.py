"""Writes a failure into a case, with its two values cut to where they differ."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from graphtck.contract.models import added_fields
from graphtck.memory.failures import UNSET, NoOrder, ScenarioFailure, Verbatim
from graphtck.memory.subject import RecordedCall
from graphtck.memory.symptoms import place_of
from graphtck.results.report import Case

_SHOWN_CHARACTERS = 1200
_LINE_CHARACTERS = 88


def record_failure(
    case: Case, failure: ScenarioFailure, calls: Sequence[RecordedCall] = (), last_asked: str = ""
) -> None:
    """`calls` led to the failure, and `last_asked` names the last call of any kind."""
    case.outcome, case.message = "fail", _printable(failure.message)
    place = place_of(failure.at, [(call.method.name, call.result) for call in calls])
    # Of calls that overlap, the last is no more to blame than another.
    method, field = place or ("" if isinstance(failure, NoOrder) else last_asked, "")
    case.symptom = {
        "method": failure.method or method,
        "field": failure.field or field,
        "kind": failure.kind.value,
    }
    if isinstance(failure.observed, Verbatim):
        case.expected, case.observed = _printable(failure.expected), _printable(failure.observed)
    else:
        case.expected, case.observed = _contrast(_show(failure.expected), _show(failure.observed))


def _printable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        unset = {name for name in added_fields(type(value)) if getattr(value, name) is None}
        return {key: item for key, item in vars(value).items() if key not in {"embedding", *unset}}
    return sorted(value, key=str) if isinstance(value, set | frozenset) else str(value)


def _show(value: Any) -> str:
    if value is UNSET:
        return ""
    try:
        text = _json(value)
        if isinstance(value, list) and len(text) > _LINE_CHARACTERS:
            text = "[" + ",\n ".join(map(_json, value)) + "]"
    except (TypeError, ValueError):
        text = repr(value)
    return _printable(text)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=_plain)


def _contrast(expected: str, observed: str) -> tuple[str, str]:
    """Cut long values down to the stretch in which they first differ."""
    same = next(
        (i for i, (a, b) in enumerate(zip(expected, observed, strict=False)) if a != b),
        min(len(expected), len(observed)),
    )
    start = same - 80 if same > _SHOWN_CHARACTERS - 200 else 0

    def cut(text: str) -> str:
        if not start and len(text) <= _SHOWN_CHARACTERS:
            return text
        end = start + (240 if start else _SHOWN_CHARACTERS)
        before, after = "..." if start else "", "..." if end < len(text) else ""
        return f"{before}{text[start:end]}{after} ({len(text):,} characters)"

    return cut(expected), cut(observed)
