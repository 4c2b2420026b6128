"""Lists the cases of a known kit without parsing it, so that a run of a few starts quickly.

The patterns know only how the pinned release and the shipped parts are laid out, and check nothing.
They are safe because those files are fixed, and tests hold the patterns to the parser on them all.
"""

import re
from collections.abc import Iterator

from graphtck.cypher.reading.cases import Listing
from graphtck.cypher.reading.kit import Kit
from graphtck.cypher.reading.tables import fill, split_row

_HEADING = re.compile(r"\n[ \t]*Scenario(?: Outline)?: \[([0-9]+)\] *(.*)")
_QUERY = re.compile(r'executing query:(?:\n([ \t]*)"""\n((?s:.*?))\n[ \t]*"""| (.+))')
_ROW = re.compile(r"\n[ \t]*(\|.*)")


def list_cases(kit: Kit, file: str, part: str = "") -> Iterator[Listing]:
    text, stem = kit.features[file], kit.stem(file)
    headings = list(_HEADING.finditer(text))
    ends = [*(heading.start() for heading in headings), len(text)][1:]
    line, counted = 2, 0
    for heading, end in zip(headings, ends, strict=True):
        query = next(_QUERY.finditer(text, heading.end(), end))
        line, counted = line + text.count("\n", counted, heading.start()), heading.start()
        ignored = "@ignore" in text[text.rfind("\n", 0, heading.start()) : heading.start()]
        statement = query[3] or re.sub(rf"(?m)^[ \t]{{0,{len(query[1])}}}", "", query[2])
        for row, values in _examples(text[query.end() : end]):
            title = fill(heading[2].strip(), values)
            case_id = f"{stem}:{heading[1]}{row}"
            yield Listing(case_id, title, file, line, part, ignored, fill(statement, values))


def _examples(text: str) -> list[tuple[str, dict[str, str]]]:
    """The end of each case's id, and the values of its row."""
    rows: list[dict[str, str]] = []
    for table in text.split("Examples:")[1:]:
        header, *body = map(split_row, _ROW.findall(table))
        rows += (dict(zip(header, cells, strict=True)) for cells in body)
    return [(f":{number}", row) for number, row in enumerate(rows, 1)] or [("", {})]
