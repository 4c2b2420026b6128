"""Prints lines, lists and tables that may hold a subject's text."""

import os
import sys
import textwrap
from itertools import zip_longest
from typing import TYPE_CHECKING

from graphtck.results.text import LONG, clip, first, for_log, paragraphs, shorten, visible

if TYPE_CHECKING:
    from graphtck.results.report import Section

ROWS = 50


class Terminal:
    """Prints text as it is: never as markup, never wrapped, never as a command."""

    def __init__(self) -> None:
        self._console = None
        # Output to a file or a pipe has no colour, and starts quicker without rich.
        if sys.stdout.isatty() or os.environ.get("FORCE_COLOR"):
            from rich.console import Console

            self._console = Console(soft_wrap=True, highlight=False)

    def line(self, *parts: str | tuple[str, str]) -> None:
        """Each part is text, or text and its style."""
        styled = [(part, "") if isinstance(part, str) else part for part in parts]
        if self._console:
            from rich.text import Text

            self._console.print(Text.assemble(*((for_log(text), style) for text, style in styled)))
        else:
            print("".join(for_log(text) for text, _ in styled), flush=True)

    def heading(self, title: str, style: str = "bold") -> None:
        self.line()
        self.line((shorten(title), style))

    def items(self, title: str, lines: list[str], limit: int | None, style: str = "bold") -> None:
        """An indented list under a heading; nothing if it is empty."""
        if lines:
            self.heading(title, style)
        for item in lines if limit is None else first(lines, limit):
            self.line(textwrap.indent(clip(visible(item), LONG), "  "))

    def section(self, section: "Section", limit: int | None = None) -> None:
        self.items(section.title, section_lines(section, limit), None)

    def rule(self, style: str) -> None:
        self.line(("=" * (min(self._console.width, 100) if self._console else 80), style))


def section_lines(section: "Section", limit: int | None = None) -> list[str]:
    """Without its title."""
    lines = paragraphs(section.text)
    if section.rows:
        lines += _table(section, section.rows[:limit])
    if limit and len(section.rows) > limit:
        lines.append(f"... and {len(section.rows) - limit:,} more")
    return lines


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _table(section: "Section", rows: list[list[str]]) -> list[str]:
    cells = [[shorten(cell, 160) for cell in row] for row in (section.columns, *rows) if row]
    widths = [min(max(map(_width, column)), 60) for column in zip_longest(*cells, fillvalue="")]
    numeric = section.numeric_columns()

    def padded(cell: str, width: int, column: int) -> str:
        padding = " " * (width - _width(cell))
        return padding + cell if column in numeric else cell + padding

    return ["  ".join(map(padded, row, widths, range(len(row)))).rstrip() for row in cells]
