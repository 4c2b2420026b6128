"""Writes a report as JSON and reads it back."""

import json
import re
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from graphtck.errors import UsageError
from graphtck.results.released import completed
from graphtck.results.report import FORMAT, Report
from graphtck.results.text import one_line
from graphtck.support.files import check_format, read_text

T = TypeVar("T")
_SURROGATE = re.compile("[\ud800-\udfff]")


def render_json(report: Report) -> str:
    """One case a line, so that two reports compare well as text."""
    data = report.model_dump()
    cases = ",\n  ".join(map(_dump, data.pop("cases")))
    head = "".join(f" {_dump(key)}: {_dump(value)},\n" for key, value in data.items())
    return f'{{\n{head} "cases": [\n  {cases}\n ]\n}}\n'


def _dump(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=datetime.isoformat)
    # Strict parsers refuse a lone surrogate even when escaped, so it is spelled out as text.
    return _SURROGATE.sub(lambda found: f"\\\\u{ord(found[0]):04x}", text)


def load_report(path: str | Path) -> Report:
    """Raises `UsageError` for a broken file, a file that is no report, or a newer format."""
    return report_from(parse(Path(path)), path)


def report_from(data: object, path: str | Path) -> Report:
    """As `load_report`, for a file that has been parsed."""
    if not isinstance(data, dict) or "format" not in data:
        raise UsageError(f"{path} is not a graphtck report. Write one with --json FILE.")
    check_format(data["format"], FORMAT, str(path))
    report = validated(Report, data, path)
    for case_id, times in Counter(case.id for case in report.cases).most_common(1):
        if times > 1:
            raise UsageError(f"{path} is not a valid report: it lists {case_id!r} {times} times.")
    return completed(report)


def validated(kind: type[T], data: object, path: str | Path) -> T:
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        mistake = error.errors()[0]
        place = one_line(".".join(map(str, mistake["loc"])))
        raise UsageError(f"{path} is not a valid report: {place}: {mistake['msg']}.") from None


def parse(path: Path) -> object:
    try:
        # Null stands for a field's default, as other writers of the format may use it.
        return json.loads(
            read_text(path),
            object_hook=lambda fields: (
                {key: value for key, value in fields.items() if value is not None}
                if "id" in fields or "name" in fields
                else fields
            ),
        )
    except json.JSONDecodeError as error:
        raise UsageError(
            f"{path}:{error.lineno}: not valid JSON: {error.msg} (column {error.colno})."
        ) from None
    except (RecursionError, ValueError):
        raise UsageError(f"{path} is not a graphtck report: a value is far too large.") from None
