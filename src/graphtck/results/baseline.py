"""The baseline: the cases that are known not to pass, each with its class and a reason."""

import json
import re
import uuid
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graphtck.results.report import OUTCOMES, Case, Gate, Report, Status, version_key
from graphtck.results.selection import suggest
from graphtck.results.text import one_line
from graphtck.results.tomlfile import TomlFile
from graphtck.support.files import rewrite_text
from graphtck.support.loading import nearest

FORMAT = 1
GENERATED = "auto: "
"""Starts a reason that no person wrote, which an update may therefore replace."""

_CLASSES = OUTCOMES - {"pass", "not_run", "excluded"}
_MISTAKES_LOCATED = 20
_HEADER = """\
# The cases that are known not to pass. A run fails when any other case does not pass, and
# when one of these does. --update-baseline keeps your comments and the reasons that you write.
format = {format}
suite = "{suite}"
"""


@dataclass(frozen=True)
class Entry:
    outcome: str
    reason: str
    part: str = ""


@dataclass(frozen=True)
class Baseline:
    path: Path
    entries: Mapping[str, Entry] = field(default_factory=dict)
    source: TomlFile | None = field(default=None, repr=False)
    spec: str = ""
    """The version of the specification that it was written at, if it says."""

    @property
    def is_blank(self) -> bool:
        return not (self.source and self.source.data)

    def spec_or(self, unrecorded: str) -> str | None:
        """Its version of the specification. A blank one has none yet."""
        return None if self.is_blank else self.spec or unrecorded


def load_baseline(path: Path, suite: str) -> Baseline:
    """Raises `UsageError` with the line of a mistake, and for a baseline of another suite."""
    file = TomlFile.read(path)
    file.check_format(FORMAT)
    file.allow((), ("format", "suite", "spec", "cases"))
    found = file.get(("suite",), str, suite)
    if found != suite:
        raise file.error(("suite",), f"this baseline is for the {found!r} suite, not {suite!r}.")
    entries = {case_id: _entry(file, case_id) for case_id in file.get(("cases",), dict, {})}
    return Baseline(path, entries, file, file.get(("spec",), str, ""))


def _entry(file: TomlFile, case_id: str) -> Entry:
    at = ("cases", case_id)
    file.allow(at, ("class", "reason", "part"))
    outcome = file.get((*at, "class"), str)
    if outcome not in _CLASSES:
        hint = nearest(outcome, _CLASSES) or f" The classes are {', '.join(sorted(_CLASSES))}."
        raise file.error((*at, "class"), f"{outcome!r} is not a class of an entry.{hint}")
    reason = file.get((*at, "reason"), str).strip()
    if not reason:
        raise file.error((*at, "reason"), f"give {case_id!r} a reason.")
    return Entry(outcome, reason, file.get((*at, "part"), str, ""))


def compare(
    baseline: Baseline, report: Report, other_ids: Collection[str] = (), *, updating: bool = False
) -> Gate:
    """How the run stands. An entry whose case did not run is neither stale nor changed.

    `other_ids` are cases that exist although the report does not list them.
    """
    gate = Gate(baseline=baseline.path.name)
    for case in report.cases:
        entry = baseline.entries.get(case.id)
        if entry is None:
            if case.missed and not case.inherent:
                gate.regressions.append(case.id)
        elif case.status is Status.PASSED:
            # A pass that left the error's type unchecked does not show that the error is right.
            if updating or entry.outcome != "wrong_error" or "error_type" not in case.unchecked:
                gate.stale[case.id] = "passes now"
        elif case.status is Status.EXCLUDED and not report.partial:
            gate.stale[case.id] = "is excluded now"
        elif case.judged and case.outcome != entry.outcome:
            gate.changed[case.id] = (entry.outcome, case.outcome)
    if not report.partial:
        gate.stale.update(_vanished(baseline, report, other_ids))
    return gate


def _vanished(baseline: Baseline, report: Report, other_ids: Collection[str]) -> dict[str, str]:
    ids = dict.fromkeys([*(case.id for case in report.cases), *other_ids])
    parts = {case.part for case in report.cases if case.status is not Status.NOT_RUN}
    gone = {
        case_id: "does not exist"
        for case_id, entry in baseline.entries.items()
        if case_id not in ids and entry.part in parts
    }
    if baseline.source:
        for case_id in list(gone)[:_MISTAKES_LOCATED]:
            where = baseline.source.where(("cases", case_id))
            gone[case_id] += f" ({where}).{suggest(case_id, list(ids))}"
    return gone


def update(baseline: Baseline, report: Report, gate: Gate) -> None:
    """Rewrite the file so that the gate holds, touching only the entries that `gate` names."""
    cases = {case.id: case for case in report.cases}
    text = baseline.source.text if baseline.source else ""
    if baseline.is_blank:
        text += _HEADER.format(format=FORMAT, suite=report.suite)
    if _needs_spec(baseline, report):
        text = _with_spec(text, report.spec)
    if gate.stale or gate.changed or gate.regressions:
        changed, new = ([cases[i] for i in ids] for ids in (gate.changed, gate.regressions))
        text = _edited(text, gate.stale, changed, new)
    rewrite_text(baseline.path, text)


def _needs_spec(baseline: Baseline, report: Report) -> bool:
    """One that records none stays so at an earlier spec: later runs must not ask less of it."""
    if not report.unrecorded_spec:
        return False
    if baseline.is_blank or baseline.spec:
        return baseline.spec != report.spec
    return version_key(report.spec) > version_key(report.unrecorded_spec)


def _with_spec(text: str, spec: str) -> str:
    import tomlkit

    document = tomlkit.parse(text if text.endswith("\n") else f"{text}\n")
    document["spec"] = spec
    return document.as_string()


def _fields(case: Case) -> dict[str, str]:
    reason = GENERATED + one_line(case.message or case.cause or case.outcome, 200)
    return {"class": case.outcome, "reason": reason} | ({"part": case.part} if case.part else {})


def _edited(text: str, stale: Iterable[str], changed: Iterable[Case], new: list[Case]) -> str:
    import tomlkit

    document = tomlkit.parse(text if text.endswith("\n") else f"{text}\n")
    entries: Any = document.setdefault("cases", tomlkit.table())
    # tomlkit takes time quadratic in the entries that it adds. So it places two, which show where
    # an entry goes in this file and what stands between two of them.
    marks = [uuid.uuid4().hex for _ in range(2 if new else 0)]
    for mark in marks:
        entries[mark] = 0
    for case_id in stale:
        del entries[case_id]
    for case in changed:
        entries[case.id]["class"] = case.outcome
        if entries[case.id]["reason"].startswith(GENERATED):
            entries[case.id]["reason"] = _fields(case)["reason"]
    if not new:
        return document.as_string()
    before, between, after = re.split(f"(?:{'|'.join(marks)}) = 0", document.as_string())
    lines = (f"{_quote(case.id)} = {_inline(_fields(case))}" for case in new)
    return before + between.join(lines) + after


def _inline(fields: Mapping[str, str]) -> str:
    return "{ " + ", ".join(f"{key} = {_quote(value)}" for key, value in fields.items()) + " }"


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
