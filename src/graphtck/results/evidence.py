"""What is shown of a case that did not pass, in order and within bounds, for every renderer."""

import re
from dataclasses import dataclass

from graphtck.results.report import Case
from graphtck.results.text import (
    LONGEST,
    capitalised,
    clip,
    count,
    first,
    message,
    one_line,
    visible,
)

LONGEST_SCRIPT = 5_000_000
"""Characters. Only the JSON holds a longer script."""
_ROOM_FOR_STEPS = 5_000, 100_000
"""The most lines of a shell or of queries that are ever shown, and the most characters in one."""


@dataclass(frozen=True)
class Exhibit:
    label: str
    lines: list[str]
    pasteable: bool = False
    language: str = ""
    """Of a whole script, whose indentation counts."""

    @property
    def title(self) -> str:
        return f"{self.label} ({self.language.title()} script)" if self.language else self.label

    @property
    def heading(self) -> str:
        return capitalised(self.title)


def exhibits(case: Case, *, lines: int, width: int, any_script: bool = False) -> list[Exhibit]:
    """Each exhibit has about `lines` lines of about `width` characters at most.

    `any_script` lifts that limit for the reproduction.
    """

    def shown(*texts: str) -> list[str]:
        found = [line for text in texts if text for line in visible(text).split("\n")]
        return [clip(line, width) for line in first(found, lines)]

    found = [
        Exhibit("clause" if case.clause else "query", shown(case.statement)),
        Exhibit("source", shown(case.source)),
        Exhibit("expected", shown(case.expected)),
        Exhibit("observed", shown(case.observed)),
        Exhibit("diff", shown(*case.diff)),
        reproduction(case, None if any_script else (lines * 5, width * 4)),
        _rerun(case.rerun),
    ]
    return [exhibit for exhibit in found if exhibit.lines]


def reproduction(case: Case, room: tuple[int, int] | None = None) -> Exhibit:
    """Part of one would not run, so a note stands in if it has more or longer lines than `room`."""
    text = visible("\n".join(case.reproduce))
    lines = text.split("\n") if case.reproduce else []
    language = re.sub("[^a-z0-9]", "", case.reproduce_language.lower())[:20] or "text"
    language = "" if language == "shell" else language

    def fits(most_lines: int, widest: int) -> bool:
        return len(lines) <= most_lines and all(len(line) <= widest for line in lines)

    can_be_shown = len(text) <= LONGEST_SCRIPT and (language or fits(*_ROOM_FOR_STEPS))
    if can_be_shown and (room is None or fits(*room)):
        return Exhibit("reproduce", lines, pasteable=True, language=language)
    where = "The JSON report has it."
    if case.rerun and can_be_shown:
        where = "The rerun command prints it whole."
    kind = f"{language.title()} script" if language else "reproduction"
    size = f"{count(len(lines), 'line')} and {count(len(text), 'character')}"
    return Exhibit("reproduce", [f"A {kind} of {size} is left out. {where}"])


def _rerun(command: str) -> Exhibit:
    if len(command) > LONGEST:
        return Exhibit("rerun", ["The command is too long to show. The JSON report has it."])
    return Exhibit("rerun", visible(command).split("\n") if command else [], pasteable=True)


def side_by_side(expected: str, observed: str) -> list[str]:
    """The two values as indented lines, or none if there is neither."""
    pairs = (("expected", expected), ("observed", observed)) if expected or observed else ()
    return [
        f"  {f'{label}:' if number == 0 else '':9} {line}"
        for label, text in pairs
        for number, line in enumerate(message(text).split("\n"))
    ]


def as_text(case: Case, *, lines: int, width: int) -> str:
    parts = [one_line(case.title)] if case.title else []
    for exhibit in exhibits(case, lines=lines, width=width):
        indent = "" if exhibit.language else "  "
        parts += [f"{exhibit.title}:", *(indent + line for line in exhibit.lines)]
    return "\n".join(parts)
