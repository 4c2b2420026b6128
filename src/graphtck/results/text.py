"""Makes a subject's text safe and short enough to show."""

import re
from collections.abc import Sequence

LINES = 200
LONG = 2_000
"""Where a text is cut, in every rendering but the JSON."""
LONGEST = 10_000
"""Where a command is cut."""

# Control characters move a terminal's cursor or break XML; direction marks reorder a line.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# A CI server obeys a log line that starts with `::`, or holds `##[`, `##vso[` or `##teamcity[`.
_LOG_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|#(?=#(?:vso|teamcity)?\[)", re.MULTILINE)
_CUT = re.compile(r"\.\.\. \([\d,]{1,20} more characters\)")
_LAST_WORD = re.compile(r" \S{0,20}$")


def visible(text: str) -> str:
    """The text with every control character but newline and tab spelled out as an escape."""
    return _INVISIBLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def for_log(text: str) -> str:
    """As `visible`, and with the first character of a command to a CI server spelled out too."""
    return _LOG_COMMAND.sub(lambda found: f"{found[0][:-1]}\\x{ord(found[0][-1]):x}", visible(text))


def clip(text: str, limit: int) -> str:
    if len(text) <= limit or _CUT.fullmatch(text, limit):
        return text
    return f"{text[:limit]}... ({len(text) - limit:,} more characters)"


def one_line(text: str, limit: int = 300) -> str:
    return clip(_joined(text), limit)


def shorten(text: str, limit: int = 300) -> str:
    """A title on one line. A long one ends in `...`, after a whole word if one ends nearby."""
    line = _joined(text)
    if len(line) <= limit:
        return line
    return _LAST_WORD.sub("", line[: limit - 2])[: limit - 3] + "..."


def _joined(text: str) -> str:
    lines = (line.lstrip().rstrip(" \t") for line in visible(text).strip().split("\n"))
    return " ".join(filter(None, lines))


def message(text: str) -> str:
    """A message of some lines, which may quote a subject: within bounds, and fit for a log."""
    lines = first(for_log(text).split("\n"), LINES)
    return clip("\n".join(clip(line, LONG) for line in lines), 2 * LONGEST)


def paragraphs(text: str) -> list[str]:
    """The lines that are not blank."""
    return first([line for line in text.split("\n") if line.strip()], LINES)


def first(lines: list[str], limit: int, prefix: str = "") -> list[str]:
    """At most `limit` lines, and one that counts the rest."""
    if len(lines) <= limit + 1:
        return lines
    return [*lines[:limit], f"{prefix}... and {len(lines) - limit:,} more"]


def listed(words: Sequence[str], joint: str = "and") -> str:
    """Such as `a, b and c`."""
    return f" {joint} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
