"""The JSON report: one format for both suites, from which every other rendering is made."""

import re
from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel, Field, FiniteFloat

from graphtck.results.text import first, one_line

FORMAT = 1


class Status(StrEnum):
    """What an outcome of either suite amounts to."""

    PASSED = "passed"
    FAILED = "failed"
    UNSUPPORTED = "unsupported"
    EXCLUDED = "excluded"
    NOT_RUN = "not_run"


_STATUSES = {
    "pass": Status.PASSED,
    "unsupported": Status.UNSUPPORTED,
    "missing": Status.UNSUPPORTED,
    "setup": Status.UNSUPPORTED,
    "excluded": Status.EXCLUDED,
    "not_run": Status.NOT_RUN,
}
_FAILURES = (
    "fail",
    "wrong_result",
    "wrong_columns",
    "wrong_side_effects",
    "wrong_error",
    "unexpected_error",
    "timeout",
    "panic",
)
_STATUSES.update(dict.fromkeys(_FAILURES, Status.FAILED))
OUTCOMES = frozenset(_STATUSES)


class Case(BaseModel):
    """The result of one scenario or Cypher case."""

    id: str
    outcome: str
    message: str = ""
    """Why it did not pass, in one line."""
    seconds: FiniteFloat = 0.0
    title: str = ""
    area: str = ""
    """What results are grouped by: an area of the specification, or a directory of a kit."""
    part: str = ""
    """The name of a set that is scored apart, such as `graph` or `supplement`."""
    tier: str | None = None
    clause: str | None = None
    level: str | None = None
    since: str | None = None
    statement: str = ""
    """What was tested: the text of the clause, or the query."""
    source: str = ""
    """Where the case is written, as `file:line`."""
    expected: str = ""
    observed: str = ""
    diff: list[str] = Field(default_factory=list)
    """Lines that start with `-` (expected only), `+` (observed only) or a space."""
    reproduce: list[str] = Field(default_factory=list)
    """Shell lines, queries or the lines of a script, which lead to the failure without the kit."""
    reproduce_language: str = "shell"
    """`shell` for steps that each stand alone, or else the language of one whole script."""
    rerun: str = ""
    """The command that runs just this case."""
    cause: str = ""
    """What cases are ranked by: the missing method or construct, or an exclusion's code."""
    symptom: dict[str, str] = Field(default_factory=dict)
    """How a failure showed, in the suite's own terms."""
    unchecked: list[str] = Field(default_factory=list)
    """What a pass could not verify because the subject cannot tell it."""
    profiles: list[str] = Field(default_factory=list)
    """The profiles that it counts for."""
    second_looks: list[str] = Field(default_factory=list)
    """If it failed only in cross-checks, their methods. A profile without them is not lost."""
    choices: list[str] = Field(default_factory=list)
    """The topics of the open choices that it observed."""
    inherent: bool = False
    """Whether no subject of this kind can be asked it, so that it needs no baseline entry."""
    known: str = ""
    """The baseline's reason, if it expects this case not to pass."""

    @property
    def status(self) -> Status:
        return _STATUSES.get(self.outcome) or Status.FAILED

    @property
    def judged(self) -> bool:
        return self.status not in (Status.NOT_RUN, Status.EXCLUDED)

    @property
    def missed(self) -> bool:
        """Whether it was judged, and did not pass."""
        return self.status in (Status.FAILED, Status.UNSUPPORTED)


class Cause(BaseModel):
    """Cases that did not pass, likely for one reason."""

    id: str = ""
    """Made from the title, so it is the same in every run that finds this cause."""
    title: str
    cases: list[str]
    example: str = ""
    """The id of the smallest case that shows it."""
    evidence: str = ""
    """What its cases share, in a sentence or two."""
    rerun: str = ""
    """The command that runs just its cases."""


class Goal(BaseModel):
    """A tier or a profile that mending some causes would earn."""

    name: str
    causes: list[str]
    """Their ids."""


class SubjectInfo(BaseModel):
    """What was judged."""

    name: str
    version: str = "unknown"

    @property
    def known_version(self) -> bool:
        return self.version not in ("", "unknown")

    def shown(self) -> "SubjectInfo":
        """On one line and within bounds."""
        return SubjectInfo(name=one_line(self.name), version=one_line(self.version))

    def __str__(self) -> str:
        shown = self.shown()
        return f"{shown.name} {shown.version}" if self.known_version else shown.name


class Rung(BaseModel):
    """One tier of a suite."""

    name: str
    colour: str = Field(pattern="^#[0-9a-fA-F]{6}$")
    """A light colour, as `#rrggbb`, for a badge with dark text."""


class Profile(BaseModel):
    """What a report says of one profile, beside how it stands."""

    about: str = ""
    """What it claims."""
    caveat: str = ""
    """What it does not show, which is said wherever it is claimed."""
    colour: str = Field(default="#d3d9e2", pattern="^#[0-9a-fA-F]{6}$")
    passed: int = 0
    total: int = 0
    """Its cases that apply to the subject, run or not."""
    outside: int = 0
    """Those that do not, as under a trait."""
    lacking: list[str] = Field(default_factory=list)
    """What the subject does not have, if that is why it is unsupported."""
    obstacles: list[str] = Field(default_factory=list)
    """The ids of the cases that stand in its way."""
    why: str = ""
    """Why it is not earned or, if it is, which cases it bears; in a sentence."""


class Section(BaseModel):
    """A piece of the summary, which a suite computes and any renderer can show. All plain text."""

    key: str
    """Names the generated block in a user's page."""
    title: str
    text: str = ""
    columns: list[str] = Field(default_factory=list)
    rows: list[list[str]] = Field(default_factory=list)
    detail: bool = False
    """Too long for a terminal, unless asked for."""
    by_area: bool = False
    """It counts the cases of each area, so a rendering that charts them leaves it out."""
    explains: bool = False
    """Its text says why the verdict is no higher, so a page shows that under the verdict."""

    def numeric_columns(self) -> set[int]:
        """The indexes of the columns that hold only figures, which align to the right."""
        cells = [(index, cell) for row in self.rows for index, cell in enumerate(row)]
        worded = {index for index, cell in cells if cell.strip("0123456789.,/ %·–-")}
        return {index for index, _ in cells if index} - worded


class Gate(BaseModel):
    """How a run stands against a baseline, a scope table and a page's generated blocks."""

    baseline: str = ""
    """The baseline's file name, if there was one."""
    regressions: list[str] = Field(default_factory=list)
    """Ids that did not pass and have no entry."""
    stale: dict[str, str] = Field(default_factory=dict)
    """Entries to remove, by id, with the reason."""
    changed: dict[str, tuple[str, str]] = Field(default_factory=dict)
    """Entries whose class changed, from and to. They are reported, and fail nothing."""
    problems: list[str] = Field(default_factory=list)
    """Whatever else fails the run."""
    notes: list[str] = Field(default_factory=list)
    unearned: list[str] | None = None
    """The claims that were asked for and missed, such as a tier. None if none was asked for."""

    @property
    def holds(self) -> bool:
        return not (self.regressions or self.stale or self.problems)


class Report(BaseModel):
    """One run of one suite. Every case is listed, run or not."""

    format: int = FORMAT
    suite: str = Field(pattern="^[a-z][a-z0-9-]{0,39}$")
    spec: str
    """The version of the specification, or the release of the kit."""
    standard: str = ""
    """The name of what `spec` is a version of."""
    unrecorded_spec: str = Field(default="", exclude=True)
    """For a suite whose baselines record their `spec`: the version of one that records none."""
    area_word: str = "area"
    """What the suite calls the areas of its cases."""
    parts: dict[str, str] = Field(default_factory=dict)
    """A title for each `part` of its cases that has one."""
    subject: SubjectInfo
    ladder: list[Rung] = Field(default_factory=list)
    """The tiers that the suite awards, lowest first."""
    tier: str | None = None
    tiers: dict[str, str | None] = Field(default_factory=dict)
    profiles: dict[str, str] = Field(default_factory=dict)
    """How each profile stands: `earned`, `failed`, `unsupported` or `not_run`."""
    profiles_on: dict[str, list[str]] = Field(default_factory=dict)
    """For a profile that is judged on others, such as `concurrent`: on which."""
    profile_details: dict[str, Profile] = Field(default_factory=dict)
    profiles_asked: list[str] = Field(default_factory=list)
    """Those that the run has to earn, with a baseline or without."""
    profiles_lead: bool = False
    """Whether the profiles are the run's result, and the tiers beside the point."""
    traits: dict[str, str] = Field(default_factory=dict)
    """The limits that the subject declares, each in words. They qualify every claim."""
    verdict: str = ""
    """The result in one line."""
    graphtck: str = ""
    """The version of graphtck that judged."""
    command: str = ""
    """The command that repeats the run, without secrets."""
    started_at: datetime | None = None
    seconds: FiniteFloat = 0.0
    stopped: str = ""
    """Why the run ended early, if it did."""
    interrupted: bool = False
    """Whether it was a signal, such as Ctrl-C, that ended it."""
    kit_fault: bool = False
    """Whether it was a fault of graphtck's own that ended it."""
    choices: dict[str, str] = Field(default_factory=dict)
    """What the subject does where the specification leaves it free."""
    sections: list[Section] = Field(default_factory=list)
    gate: Gate = Field(default_factory=Gate)
    causes: list[Cause] = Field(default_factory=list)
    """Largest first. Each case that failed or is unsupported is in exactly one."""
    goals: list[Goal] = Field(default_factory=list)
    cases: list[Case]

    def interrupt(self, running: Iterable[str] = ()) -> None:
        """Record that a signal ended the run while the cases with these ids were running."""
        names = ", ".join(first(list(running), 10))
        self.interrupted = True
        self.stopped = f"Interrupted while running {names}." if names else "Interrupted."

    def rung(self, tier: str | None) -> Rung | None:
        return next((rung for rung in self.ladder if rung.name == tier), None)

    @property
    def main_cases(self) -> list[Case]:
        """Without the parts that are scored apart, or what only a later `spec` asks for.

        In a run of such a part alone, it is the main set.
        """
        spec = version_key(self.spec)
        later = {case.since for case in self.cases if version_key(case.since) > spec}
        main = [case for case in self.cases if not case.part] or self.cases
        return [case for case in main if case.judged or case.since not in later]

    @property
    def partial(self) -> bool:
        """Whether the run stopped, or left out a case of the main set."""
        return bool(self.stopped) or any(case.status is Status.NOT_RUN for case in self.main_cases)


def version_key(text: str | None) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", text or "")]
