"""How a Cypher case failed, in words that the cases of one fault tend to share."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphtck.cypher.actions import Refusal
from graphtck.cypher.adapter import QueryError, UnsupportedError
from graphtck.cypher.judging.judge import Outcome, Verdict
from graphtck.cypher.judging.rows import Difference
from graphtck.cypher.reading.cases import ExpectedError
from graphtck.cypher.values import Node, Path, Relationship, Temporal, Value, fingerprint

_ROWS_COMPARED = 20
_PARTICULARS = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|\(.*|\[.*|\S*\d\S*|\b[a-z]\b""")
_TEMPORAL = re.compile(
    r"(?P<date>[^T:]*(?=T|$))?T?(?P<time>[\d:]*)(?P<fraction>\.\d+)?(?P<offset>[^\[]*)(?P<zone>.*)"
)
_TEMPORAL_PARTS = {
    "date": "A wrong date",
    "time": "A wrong time of day",
    "fraction": "A wrong fraction of a second",
    "offset": "A wrong UTC offset",
    "zone": "A wrong or missing zone name",
}
_KINDS: dict[type, str] = {
    type(None): "null",
    bool: "a boolean",
    int: "an integer",
    float: "a float",
    str: "a string",
    Temporal: "a temporal value",
    Node: "a node",
    Relationship: "a relationship",
    Path: "a path",
    list: "a list",
    tuple: "a list",
}


class Symptom(NamedTuple):
    """From the broadest words to the narrowest. Each is fit to begin a title."""

    stage: str
    kind: str
    detail: str
    message: str = ""
    """The engine's own words, without names and numbers. Only ever compared."""


STAGE, KIND, DETAIL, MESSAGE = range(4)


def kind_of(value: Value) -> str:
    return _KINDS.get(type(value), "a map")


def symptom_of(verdict: Verdict) -> Symptom:
    expected = verdict.check.answer if verdict.check else None
    if verdict.refusal:
        return _refusal(verdict.refusal, expected if isinstance(expected, ExpectedError) else None)
    if isinstance(expected, ExpectedError) and verdict.outcome is Outcome.WRONG_ERROR:
        detail = f"No error where {expected.detail} is expected"
        return Symptom("A wrong answer", "No error where one is expected", detail)
    if verdict.rows:
        return Symptom("A wrong answer", *_rows(verdict.rows))
    if verdict.outcome is Outcome.WRONG_SIDE_EFFECTS:
        return Symptom("A wrong answer", "Wrong side effects", _effects(verdict.effects or {}))
    if verdict.outcome is Outcome.WRONG_COLUMNS:
        return Symptom("Wrong columns", "Wrong columns", "Wrong columns")
    words = "A time-out" if verdict.outcome is Outcome.TIMEOUT else "A crash"
    return Symptom(words, words, words, _gist(verdict.reason))


def _refusal(refusal: Refusal, expected: ExpectedError | None) -> Symptom:
    if isinstance(refusal, UnsupportedError):
        return Symptom("Unsupported", "Unsupported", "Unsupported", str(refusal)[:300])
    assert isinstance(refusal, QueryError)
    kind, gist = refusal.type or "An error", _gist(str(refusal))
    if not expected:
        return Symptom("An error", kind, kind, gist)
    if refusal.type == expected.type:
        detail = f"{kind} at {refusal.phase or 'an unknown phase'}, not at {expected.phase},"
        return Symptom("An error", "An error in the wrong phase", detail, gist)
    return Symptom("An error", kind, f"{kind} in place of {expected.type}", gist)


def _gist(message: str) -> str:
    return " ".join(_PARTICULARS.sub("", message[:300].partition("\n")[0]).split()[:8])


def _effects(off: Mapping[str, int]) -> str:
    for name, by in off.items():
        done = "added" if name[0] == "+" else "removed"
        return f"Too {'many' if by > 0 else 'few'} {name[1:]} {done}"
    return "Wrong side effects"


def _rows(rows: Difference) -> tuple[str, str]:
    lacking, surplus = rows.lacking, rows.surplus
    if len(lacking) != len(surplus):
        words = "Too few rows" if len(lacking) > len(surplus) else "Too many rows"
        return words, words
    if not lacking:
        return "Rows in the wrong order", "Rows in the wrong order"
    nearest = min((_unlike(lacking[0], row) for row in surplus[:_ROWS_COMPARED]), key=len)
    return "A wrong value", _values(*nearest[0]) if nearest else "A wrong value"


def _unlike(wanted: Sequence[Value], got: Sequence[Value]) -> list[tuple[Value, Value]]:
    pairs = zip(wanted, got, strict=True)
    return [pair for pair in pairs if fingerprint(pair[0]) != fingerprint(pair[1])]


def _values(wanted: Value, got: Value) -> str:
    """The innermost difference."""
    kind = kind_of(wanted)
    if kind != kind_of(got):
        return f"{kind_of(got).capitalize()} in place of {kind}"
    match wanted, got:
        case Temporal(), Temporal():
            return _temporals(wanted.text, got.text)
        case str(), str():
            if wanted.casefold() == got.casefold():
                return "A string in the wrong letter case"
            if wanted.startswith(got):
                return "A string that is cut short"
        case int() | float(), int() | float() if not isinstance(wanted, bool):
            if wanted == -got:
                return "A number with the wrong sign"
            return f"{kind.capitalize()} that is too {'large' if got > wanted else 'small'}"
        case (list() | tuple()) as ours, (list() | tuple()) as theirs:
            if len(ours) != len(theirs):
                return f"A list that is too {'long' if len(theirs) > len(ours) else 'short'}"
            if fingerprint(ours, lists_as_bags=True) == fingerprint(theirs, lists_as_bags=True):
                return "A list in the wrong order"
            return _values(*_unlike(ours, theirs)[0])
        case (Node() | Relationship()) as one, (Node() | Relationship()) as other:
            if (
                isinstance(one, Node)
                and isinstance(other, Node)
                and one.properties == other.properties
            ):
                return "A node with the wrong labels"
            # Only a change of a temporal value tells more than that it is another element.
            if one.properties.keys() == other.properties.keys():
                theirs = [other.properties[key] for key in one.properties]
                for pair in _unlike(list(one.properties.values()), theirs):
                    if isinstance(pair[0], Temporal):
                        return _values(*pair)
    return f"A wrong {kind.partition(' ')[2]}"


def _temporals(wanted: str, got: str) -> str:
    if wanted.startswith("P"):
        return "A wrong duration"
    ours, theirs = _TEMPORAL.fullmatch(wanted), _TEMPORAL.fullmatch(got)
    parts = _TEMPORAL_PARTS.items() if ours and theirs else ()
    found = (words for part, words in parts if ours and theirs and ours[part] != theirs[part])
    return next(found, "A wrong temporal value")
