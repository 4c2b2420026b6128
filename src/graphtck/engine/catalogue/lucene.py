"""The syntax of a full-text query, which is that of Lucene's classic parser."""

from __future__ import annotations

import re
from typing import NamedTuple

from graphtck.engine.limits import MAX_DEPTH, spend, too_deep
from graphtck.engine.procedures import failed

_TERM = r'(?:[^\s+\-!():^\[\]"{}~\\/]|\\.)(?:[^\s!():^\[\]"{}~\\/]|\\.)*+'
_BOUND = r'"[^"]*"|[^\s\]}]+'
_NUMBER = r"[0-9]{1,9}(?:\.[0-9]+)?"
_CONJUNCTION = re.compile(r"\s*+(?:(AND|&&|OR|\|\|)(?=[\s(\"+!]|\Z))?\s*+")
_CLAUSE = re.compile(
    rf"""(?:(?P<sign>[+\-!](?!\s)|NOT(?=[\s("]|\Z))\s*+)? (?:(?P<field>{_TERM})\s*+:\s*+)?
    (?: (?P<group>\()
      | "(?P<phrase>(?:[^"\\]|\\.)*+)"
      | /(?P<pattern>(?:[^/\\]|\\.)*+)/
      | (?P<range>[\[{{])\s*(?P<low>{_BOUND})\s+TO\s+(?P<high>{_BOUND})\s*(?P<closer>[\]}}])
      | (?P<term>(?!(?:AND|OR|NOT)(?:[\s()]|\Z)){_TERM}|[+\-!](?=\s)) )""",
    re.VERBOSE | re.DOTALL,
)
_SUFFIXES = re.compile(rf"(?:\s*~({_NUMBER}|)|\s*\^({_NUMBER}))*+")
_PIECE = re.compile(r"\\.|.", re.DOTALL)
_OCCURRENCES = {None: "should", "+": "must"}


class Part(NamedTuple):
    """One clause of a query. `kind` is group, term, phrase, fuzzy, pattern or range."""

    kind: str
    field: str | None = None
    text: str = ""
    distance: int = 0
    bounds: tuple[str, str, str] = ("", "", "")
    """The low end, the high end, and the two brackets."""
    parts: tuple[Part, ...] = ()
    occurs: str = "should"  # should, must or never
    boost: float = 1.0


def parse(text: str) -> Part:
    group, position = _group(text, 0, None, 0)
    if position < len(text):
        raise _unreadable(text, position)
    return group


def _unreadable(text: str, position: int) -> Exception:
    return failed(
        f"The full-text query {text[:80]!r} cannot be parsed at column {position + 1}; "
        "put a backslash before each special character that is meant as text"
    )


def _group(text: str, position: int, field: str | None, depth: int) -> tuple[Part, int]:
    if depth > MAX_DEPTH:
        raise too_deep("A full-text query")
    parts: list[Part] = []
    while joint := _CONJUNCTION.match(text, position):
        spend()
        position = joint.end()
        if parts and not joint[1] and text[position : position + 1] in ("", ")"):
            break
        match = _CLAUSE.match(text, position)
        if match is None or (joint[1] and not parts):
            raise _unreadable(text, position)
        part, position = _clause(match, field, depth)
        occurs = _OCCURRENCES.get(match["sign"], "never")
        if joint[1] in ("AND", "&&"):
            occurs = "must" if occurs == "should" else occurs
            if parts[-1].occurs == "should":
                parts[-1] = parts[-1]._replace(occurs="must")
        parts.append(part._replace(occurs=occurs))
    return Part("group", parts=tuple(parts)), position


def _clause(match: re.Match[str], field: str | None, depth: int) -> tuple[Part, int]:
    text, position = match.string, match.end()
    field = _unescaped(match["field"]) if match["field"] else field
    if match["group"]:
        part, position = _group(text, position, field, depth + 1)
        if not text.startswith(")", position):
            raise _unreadable(text, position)
        position += 1
    else:
        part = _leaf(match)._replace(field=field)
    suffixes = _SUFFIXES.match(text, position)
    assert suffixes
    distance, boost = suffixes.groups()
    if distance is not None and part.kind == "phrase":
        part = part._replace(distance=int(float(distance or 0)))
    elif distance is not None and part.kind == "term":
        similarity = float(distance or 2)
        edits = (1 - similarity) * len(part.text) if 0 < similarity < 1 else similarity
        part = part._replace(kind="fuzzy", distance=min(int(edits), 2))
    return part._replace(boost=float(boost or 1)), suffixes.end()


def _leaf(match: re.Match[str]) -> Part:
    if match["phrase"] is not None:
        return Part("phrase", text=_unescaped(match["phrase"]))
    if match["pattern"] is not None:
        return Part("pattern", text=match["pattern"])
    if match["range"]:
        low, high = (_unescaped(match[end].strip('"')) for end in ("low", "high"))
        return Part("range", bounds=(low, high, match["range"] + match["closer"]))
    pieces = _PIECE.findall(match["term"])
    if "*" not in pieces and "?" not in pieces:
        return Part("term", text=_unescaped(match["term"]))
    wild = {"*": ".*", "?": "."}
    return Part("pattern", text="".join(wild.get(each) or re.escape(each[-1]) for each in pieces))


def _unescaped(text: str) -> str:
    return "".join(piece[-1] for piece in _PIECE.findall(text))
