"""The `=~` operator: Java's regular expressions, translated for Python's `re`."""

from __future__ import annotations

import re
import signal
import sys
import threading
import time
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from graphtck.engine.errors import CypherError
from graphtck.engine.limits import METER

_PIECE = re.compile(
    r"\\Q.*?(?:\\E|\Z)|\\[pP](?:\{\w+\}|\w)|\\x\{\w+\}|\\k<\w+>|\\."
    r"|\(\?[a-zA-Z]*(?:-[a-z]+)?[):]|\(\?<(?=\w)|\[\^?\]?|&&|.",
    re.DOTALL,
)
_CLASSES = {
    "Lower": "a-z",
    "Upper": "A-Z",
    "Alpha": "a-zA-Z",
    "Digit": "0-9",
    "Alnum": "a-zA-Z0-9",
    "XDigit": "0-9a-fA-F",
    "Punct": r"!-/:-@\[-`{-~",
    "Space": r" \t-\r",
    "Blank": r" \t",
    "ASCII": r"\x00-\x7f",
}
_ALIASES = {"Alphabetic": "L", "Letter": "L", "Lowercase": "Ll", "Uppercase": "Lu"}
_HORIZONTAL = r" \t\xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000"
_ESCAPES = {
    r"\h": f"[{_HORIZONTAL}]",
    r"\H": f"[^{_HORIZONTAL}]",
    r"\z": r"\Z",
    r"\Z": r"(?=\n?\Z)",
    r"\R": r"(?:\r\n|[\n-\r\x85\u2028\u2029])",
}
_REPEAT = re.compile(r"[*+?{|]")
_LONGEST_ALARM_SECONDS = 1e6


def matches(text: str, pattern: str) -> bool:
    compiled, repeats = _compile(pattern)
    # A rough bound on backtracking. Setting an alarm costs more than most matches do.
    if repeats is not None and (len(text) + 2) ** repeats < 10**7:
        return compiled.fullmatch(text) is not None
    with _alarm():
        return compiled.fullmatch(text) is not None


@lru_cache(maxsize=256)
def _compile(pattern: str) -> tuple[re.Pattern[str], int | None]:
    """The pattern and its count of repeats, which is None if a whole group repeats."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compiled = re.compile(_translate(pattern), re.ASCII)
    except (re.error, OverflowError) as error:
        message = f"Invalid regular expression {pattern[:80]!r}: {getattr(error, 'msg', error)}"
        raise CypherError("SemanticError", "InvalidRegularExpression", message) from None
    repeats = len(_REPEAT.findall(pattern))
    return compiled, None if repeats > 20 or re.search(r"\)[*+{]", pattern) else repeats


def _translate(pattern: str) -> str:
    pieces = iter(_PIECE.findall(pattern))
    out = []
    # Java's (?i) holds to the end of its group. Python has only (?i:...), so for each open group
    # keep the flag groups to close with it, and to reopen after each `|`.
    flags: list[list[str]] = [[]]
    for piece in pieces:
        if piece.startswith("["):
            out.append(_character_class(piece, pieces))
        elif piece.startswith("(?") and piece.endswith(")"):
            flags[-1].append(_flag_group(piece))
            out.append(flags[-1][-1])
        elif piece.startswith("("):
            flags.append([])
            out.append(_flag_group(piece) if piece.endswith(":") else piece.replace("<", "P<"))
        elif piece == ")" and len(flags) > 1:
            out.append(")" * (len(flags.pop()) + 1))
        elif piece == "|":
            out.append(")" * len(flags[-1]) + "|" + "".join(flags[-1]))
        elif piece == "." and not _has_flag(pattern, "s"):
            out.append(r"[^\n\r\x85\u2028\u2029]")
        elif piece.lower() in (r"\w", r"\d", r"\s") and not _has_flag(pattern, "U"):
            out.append(f"(?a:{piece})")
        else:
            out.append(_ESCAPES.get(piece) or _escape(piece))
    return "".join(out) + ")" * len(flags[0])


@lru_cache(maxsize=2)
def _has_flag(pattern: str, flag: str) -> bool:
    return re.search(rf"\(\?[a-zA-Z]*{flag}", pattern) is not None


def _flag_group(piece: str) -> str:
    on, dash, off = piece[2:-1].replace("U", "u").replace("d", "").partition("-")
    return f"(?{''.join(dict.fromkeys(on))}{dash}{off}:"


def _character_class(opener: str, pieces: Iterator[str]) -> str:
    """Python has no nested or intersected classes, so those become alternatives and lookaheads."""
    required = ""
    plain, nested = "\\]" * opener.endswith("]"), list[str]()
    for piece in pieces:
        if piece in ("]", "&&"):
            union = "|".join(([f"[{plain}]"] if plain else []) + nested)
            if piece == "]":
                whole = f"(?:{required}(?:{union}))"
                return f"(?:(?!{whole})(?s:.))" if "^" in opener else whole
            required, plain, nested = f"{required}(?={union})", "", []
        elif piece.startswith("["):
            nested.append(_character_class(piece, pieces))
        elif piece.startswith(("\\p", "\\P", "\\h", "\\H")):
            nested.append(_ESCAPES.get(piece) or _escape(piece))
        else:
            plain += "\\^" if piece == "^" else _escape(piece)
    raise re.error("unclosed character class")


def _escape(piece: str) -> str:
    if piece.startswith("\\Q"):
        return re.escape(piece[2:].removesuffix("\\E"))
    if piece.startswith("\\x{"):
        return "\\U" + piece[3:-1].zfill(8)
    if piece.startswith("\\k<"):
        return f"(?P={piece[3:-1]})"
    if piece.startswith(("\\p", "\\P")):
        name = piece[2:].strip("{}")
        members = _CLASSES.get(name) or _category(name.removeprefix("Is"))
        return f"[{'^' * (piece[1] == 'P')}{members}]"
    return piece


@cache
def _category(name: str) -> str:
    """The ranges of a general category or, going by the names of its letters, of a script."""
    prefix = _ALIASES.get(name, name)
    characters = map(chr, range(sys.maxunicode + 1))
    if len(prefix) <= 2:
        members = (unicodedata.category(each).startswith(prefix) for each in characters)
    else:
        script = "CJK " if name == "Han" else f"{name.upper()} "
        members = (c.isalpha() and unicodedata.name(c, "").startswith(script) for c in characters)
    runs = list(re.finditer(b"\x01+", bytes(members)))
    if not prefix or not runs:
        raise re.error(f"unknown character property {name!r}")
    return "".join(f"\\U{run.start():08x}-\\U{run.end() - 1:08x}" for run in runs)


@contextmanager
def _alarm() -> Iterator[None]:
    """Only a signal can interrupt `re`, and only the main thread of a Unix process gets one."""
    if (
        sys.platform == "win32"
        or threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGVTALRM) != signal.SIG_DFL
    ):
        yield
        return
    meter = METER.get()

    def interrupt(*_: object) -> None:
        raise meter.timed_out()

    seconds = min(max(meter.deadline - time.monotonic(), 0.001), _LONGEST_ALARM_SECONDS)
    signal.signal(signal.SIGVTALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, signal.SIG_DFL)
