"""Keeps secrets out of reports, even when a subject echoes one."""

import os
import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from graphtck.results.report import Report

VARIABLES = (
    "MEMORY_API_KEY",
    "MEMORY_OTHER_API_KEY",
    "NEO4J_PASSWORD",
    "FALKORDB_PASSWORD",
    "PGPASSWORD",
)

# A secret as short as `neo4j` or `test` is also an ordinary word of a report.
_SHORTEST = 6
_NAMES = {"id", "outcome", "area", "part", "tier", "clause", "level", "since", "suite", "key"}
_NAMES |= {"profiles", "profiles_on", "profiles_asked", "reproduce_language", "example"}
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s'\"@:]*:[^/\s'\"]*@")
_ASSIGNMENT = re.compile(
    r"""\b((?:[A-Z0-9]+_)*(?:API_?KEY|TOKEN|SECRET|(?:PG)?PASSWORD))=(?:"[^"]*"|'[^']*'|\S+)"""
)


def redact_command(word: str) -> str:
    """One word of a command line without passwords in URLs, or values given to secrets."""
    return str(_hide(_ASSIGNMENT.sub(r"\1=$\1", _URL_PASSWORD.sub("", word)), _secrets()))


def redact_report(report: "Report") -> "Report":
    """The report with `$NAME` wherever the value of a secret variable stood."""
    secrets = _secrets()
    if not secrets:
        return report
    fields = _hide(report.model_dump(), secrets)
    return report.model_validate(fields | {"unrecorded_spec": report.unrecorded_spec})


def _secrets() -> dict[str, str]:
    values = {name: os.environ.get(name, "") for name in VARIABLES}
    return {name: value for name, value in values.items() if len(value) >= _SHORTEST}


def _hide(value: Any, secrets: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: item if key in _NAMES else _hide(item, secrets) for key, item in value.items()}
    if isinstance(value, list):
        return [_hide(item, secrets) for item in value]
    if isinstance(value, str):
        for name, secret in secrets.items():
            value = value.replace(secret, f"${name}")
    return value
