"""What a check found, from which every rendering is made. See docs/applications/check.md."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from graphtck.errors import UsageError
from graphtck.results.jsonfile import validated
from graphtck.results.secrets import redact_command
from graphtck.results.text import count
from graphtck.support.files import check_format
from graphtck.support.version import VERSION

FORMAT = 1
KIND = "graphtck-check"


class Outcome(StrEnum):
    AGREES = "agrees"
    DIFFERS = "differs"
    REFUSED = "refused"
    FAILED = "failed"
    """The engine hung, ran out of memory or crashed."""
    NOT_COMPARED = "not_compared"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


@dataclass
class Verdict:
    """What one engine did with one query."""

    outcome: Outcome
    reason: str = ""
    constructs: list[str] = field(default_factory=list)
    """Those of the query that the engine also refuses alone."""
    message: str = ""
    """The engine's own."""
    diff: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    empty: bool = False
    """Whether it agrees with no row and no change on either side."""
    notes: list[str] = field(default_factory=list)

    @property
    def remarks(self) -> list[str]:
        return [
            *(f"Not compared: {each}." for each in self.unchecked),
            *(["No row and no change on either side, which shows little."] if self.empty else []),
            *self.notes,
        ]


@dataclass
class Query:
    file: str
    line: int
    text: str

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass
class Engine:
    engine: str
    """As the user named it."""
    name: str
    version: str
    results: list[Verdict] = field(default_factory=list)
    """One for each query, in their order."""
    notes: list[str] = field(default_factory=list)
    lost: str = ""

    @property
    def title(self) -> str:
        title = self.name if self.version == "unknown" else f"{self.name} {self.version}"
        return title if self.engine == self.name else f"{title} ({self.engine})"

    @property
    def counts(self) -> dict[Outcome, int]:
        found = Counter(result.outcome for result in self.results)
        return {outcome: found[outcome] for outcome in Outcome}

    @property
    def blockers(self) -> list[tuple[str, int]]:
        """The constructs, with how many queries each blocks, most first."""
        return Counter(name for result in self.results for name in result.constructs).most_common()

    @property
    def summary(self) -> str:
        counts, agreed = self.counts, [r for r in self.results if r.outcome is Outcome.AGREES]
        weak = {"in part": sum(bool(r.unchecked) for r in agreed)}
        weak["without any row"] = sum(r.empty for r in agreed)
        aside = ", ".join(f"{number:,} {words}" for words, number in weak.items() if number)
        others = [
            f"{n:,} {_PLURALS.get(o, o.words) if n > 1 else o.words}"
            for o, n in counts.items()
            if n and o is not Outcome.AGREES
        ]
        verb = "agrees" if len(agreed) == 1 else "agree"
        lead = f"{len(agreed):,} of {count(len(self.results), 'query', 'queries')} {verb}"
        return ", ".join([f"{lead} ({aside})" if aside else lead, *others])


_PLURALS = {Outcome.DIFFERS: "differ"}


@dataclass
class Report:
    queries: list[Query]
    engines: list[Engine] = field(default_factory=list)
    graphtck: str = VERSION
    """The version that checked."""

    @property
    def ported(self) -> int:
        """How many queries agree on every engine."""
        rows = zip(*(engine.results for engine in self.engines), strict=True)
        return sum(all(each.outcome is Outcome.AGREES for each in row) for row in rows)

    @property
    def verdict(self) -> str:
        where = "every engine" if self.engines[1:] else self.engines[0].name
        verb = "agrees" if self.ported == 1 else "agree"
        return (
            f"{self.ported:,} of {count(len(self.queries), 'query', 'queries')} {verb} on {where}"
        )

    @property
    def exit_code(self) -> int:
        if any(engine.lost for engine in self.engines):
            return 2
        return int(self.ported < len(self.queries))

    def to_json(self) -> str:
        engines = [
            asdict(engine) | {"counts": engine.counts, "blockers": dict(engine.blockers)}
            for engine in self.engines
        ]
        head = {"kind": KIND, "format": FORMAT, "graphtck": self.graphtck}
        body = {"queries": [asdict(query) for query in self.queries], "engines": engines}
        return json.dumps(head | body, indent=1, ensure_ascii=False) + "\n"


def from_json(data: dict[str, Any], where: Path) -> Report:
    """Raises `UsageError` for a broken report, or a newer format."""
    check_format(data.get("format"), FORMAT, str(where))
    report = validated(Report, data, where)
    if {len(engine.results) for engine in report.engines} != {len(report.queries)}:
        raise UsageError(f"{where} is not a valid report: it needs each query on each engine.")
    return report


def hide_secrets(record: Query | Engine | Verdict) -> None:
    """Take passwords out of every text that it holds."""

    def hidden(value: Any) -> Any:
        if isinstance(value, Verdict):
            hide_secrets(value)
        if isinstance(value, list):
            return [hidden(item) for item in value]
        return redact_command(value) if type(value) is str else value

    vars(record).update({name: hidden(value) for name, value in vars(record).items()})
