"""Reads a file of Cypher as it is written for cypher-shell or Neo4j Browser. It runs nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from graphtck.errors import UsageError
from graphtck.support.files import read_text

_COMMENT = r"//[^\r\n]*|/\*.*?\*/"
_STRING = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_NAME = r"(?:`[^`]*`)+"
# Files that were joined have a byte-order mark at each seam.
_BLANK = re.compile(rf"(?:[\s;\ufeff]|{_COMMENT})*+", re.DOTALL)
_MARK = re.compile(
    rf"""{_COMMENT}|{_STRING}|{_NAME}|(?P<unclosed>['"`]|/\*)|[;\r\n()\[\]{{}}]""", re.DOTALL
)
_COMMAND = re.compile(r":([\w-]*)")
_ASSIGNMENT = re.compile(
    rf"""\s*(?:({_NAME}|\w++)|["']([^"'`\\]+)["'])\s*(?:=>|:|(?<=\s)(?![\s=]))(.*\S.*)""", re.DOTALL
)
# Browser takes a query in braces, where a map would have a colon or nothing.
_QUERY = r"\s*\{(\s*[A-Za-z]++\s*+[^\s:].*)\}\s*"
_FIELD = rf"\s*({_NAME}|\w+)\s*(?::\s*({_NAME}|\w+)\s*)?"
_UNPACKING = re.compile(rf"\s*\[\s*\{{((?:{_FIELD},?)++)\}}\s*\]\s*=>{_QUERY}", re.DOTALL)
_QUOTED_KEY = re.compile(
    rf"""([{{,]\s*)(["'])([^"'`\\]*)\2(?=\s*:)|{_COMMENT}|{_STRING}|{_NAME}""", re.DOTALL
)
_UNCLOSED = {"'": "string", '"': "string", "`": "quoted name", "/*": "comment"}
_DEPTH = {**dict.fromkeys("([{", 1), **dict.fromkeys(")]}", -1)}


class Kind(StrEnum):
    QUERY = "query"
    PARAMETERS = "parameters"
    CLEAR_PARAMETERS = "clear parameters"
    BEGIN = "begin"
    COMMIT = "commit"
    ROLLBACK = "rollback"


@dataclass(frozen=True)
class Step:
    """The `text` of `PARAMETERS` is a query whose one value is a map of the parameters to set.

    With a `name`, it is a query whose rows, as a list of maps, are the value of that parameter.
    """

    kind: Kind
    line: int
    text: str = ""
    name: str = ""


def read_script(path: Path) -> list[Step]:
    """The steps, in which every `BEGIN` has its end. Raises `UsageError`, with file and line."""
    steps = list(_Scanner(_with_line_feeds(read_text(path)), path).steps())
    begun: Step | None = None
    for step in steps:
        if step.kind is Kind.BEGIN and begun:
            raise UsageError(f"{path}:{step.line}: the :begin of line {begun.line} is still open.")
        if step.kind in (Kind.COMMIT, Kind.ROLLBACK) and not begun:
            raise UsageError(f"{path}:{step.line}: :{step.kind} has no :begin before it.")
        if step.kind in (Kind.BEGIN, Kind.COMMIT, Kind.ROLLBACK):
            begun = None if begun else step
    if begun:
        raise UsageError(f"{path}:{begun.line}: this :begin has no :commit.")
    return steps


def _with_line_feeds(text: str) -> str:
    """A file without any line feed ends its lines as the old Mac OS did."""
    return text if "\n" in text else text.replace("\r", "\n")


class _Scanner:
    def __init__(self, text: str, path: Path) -> None:
        self._text = text
        self._path = path
        self._position = 0
        self._line = 1

    def steps(self) -> Iterator[Step]:
        while self._skip_blanks():
            line, command = self._line, _COMMAND.match(self._text, self._position)
            if not command:
                yield Step(Kind.QUERY, line, self._take(is_command=False).rstrip())
                continue
            self._advance(command.end())
            if (name := command[1].lower()) == "exit":
                return
            # Browser's :auto only says that the query after it is a transaction of its own.
            if name != "auto":
                yield from self._command(name, self._take(is_command=True), line)

    def _command(self, name: str, argument: str, line: int) -> Iterator[Step]:
        word = re.sub(_COMMENT, "", argument, flags=re.DOTALL).strip().lower()
        if name in ("begin", "commit", "rollback"):
            if word:
                raise self._error(line, f":{name} must stand alone on its line")
            yield Step(Kind(name), line)
        elif name == "use":
            if word.strip("`") != "neo4j":
                raise self._error(line, "the only database is neo4j")
        elif name not in ("param", "params"):
            known = ":param, :begin, :commit, :rollback, :use, :auto and :exit"
            raise self._error(line, f"the command :{name} is not supported, only {known}")
        elif word == "clear":
            yield Step(Kind.CLEAR_PARAMETERS, line)
        elif word not in ("", "list"):
            yield Step(Kind.PARAMETERS, line, *self._parameters(argument, line))

    def _parameters(self, argument: str, line: int) -> tuple[str, str]:
        # Browser takes JSON, whose keys have quotes.
        argument = _QUOTED_KEY.sub(lambda m: f"{m[1]}`{m[3]}`" if m[1] else m[0], argument)
        if argument.lstrip().startswith("{"):
            return f"RETURN{argument}", ""
        if unpacking := _UNPACKING.fullmatch(argument):
            fields = re.findall(_FIELD, unpacking[1])
            entries = ", ".join(f"{alias or column}: {column}" for column, alias in fields)
            return f"CALL {{{unpacking[4]}\n}} RETURN {{{entries}}} LIMIT 1", ""
        if assignment := _ASSIGNMENT.fullmatch(argument):
            name, value = assignment[1] or f"`{assignment[2]}`", assignment[3]
            if query := re.fullmatch(_QUERY, value, re.DOTALL):
                return query[1], name[1:-1].replace("``", "`") if name[0] == "`" else name
            return f"RETURN {{{name}:{value}\n}}", ""
        raise self._error(line, "write :param name => value, or :param {name: value}")

    def _take(self, *, is_command: bool) -> str:
        """Up to a semicolon. A command also ends with its line, unless a bracket is open."""
        start, end, depth = self._position, len(self._text), 0
        for mark in _MARK.finditer(self._text, start):
            if mark["unclosed"]:
                self._advance(mark.start())
                raise self._error(self._line, f"this {_UNCLOSED[mark[0]]} is never closed")
            depth += _DEPTH.get(mark[0], 0)
            if mark[0] == ";" or (is_command and depth <= 0 and mark[0] in ("\r", "\n")):
                end = mark.start()
                break
        self._advance(end)
        return self._text[start:end]

    def _skip_blanks(self) -> bool:
        """Whether anything is left."""
        if blank := _BLANK.match(self._text, self._position):
            self._advance(blank.end())
        return self._position < len(self._text)

    def _advance(self, position: int) -> None:
        self._line += self._text.count("\n", self._position, position)
        self._position = position

    def _error(self, line: int, problem: str) -> UsageError:
        return UsageError(f"{self._path}:{line}: {problem}.")
