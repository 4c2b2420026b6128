"""The scoreboard's comparisons: one board for each version of each suite."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from graphtck.results import profiles, summary
from graphtck.results.pages.addresses import slug
from graphtck.results.pages.entries import Entry
from graphtck.results.pages.scores import MAIN, Score
from graphtck.results.report import Case, Profile


@dataclass(frozen=True)
class Choice:
    """What the subjects of a board do at one point that the specification leaves open."""

    topic: str
    answers: list[tuple[str, list[Entry]]]
    """The most common first."""
    witness: tuple[Entry, Case] | None
    """A case that observed it, whose clause says what is allowed."""

    @property
    def differs(self) -> bool:
        return len(self.answers) > 1


class Board:
    """Results under different specifications do not compare, so each has a board."""

    def __init__(self, key: str, title: str, entries: Sequence[Entry]) -> None:
        self.key, self.title = key, title
        self.has_claims = any(entry.report.ladder or entry.report.profiles for entry in entries)
        """Whether tiers and profiles rank it. Otherwise its parts do, in their order."""
        by_name = sorted(entries, key=lambda entry: entry.slug)
        titles = {part.key: part.title for entry in by_name for part in entry.parts if part.ran}
        self.parts = dict(sorted(titles.items(), key=lambda item: (item[0] != MAIN, item[0])))
        self.entries = sorted(by_name, key=self._standing)
        self.area_word = self.entries[0].report.area_word
        self.areas = list(dict.fromkeys(area for entry in self.entries for area in entry.areas))

    def _standing(self, entry: Entry) -> tuple[int, ...]:
        report = entry.report
        in_full = [-entry.scores.get(part, Score()).in_full for part in self.parts]
        if not self.has_claims:
            return not entry.claim, *in_full, -entry.scores.get(MAIN, Score()).passed
        rung = report.rung(report.tier)
        height = report.ladder.index(rung) if rung else -1
        decided = entry.claim or (report.profiles_lead and not report.stopped)
        return not decided, -height, -len(profiles.awarded(report)), len(report.traits), *in_full

    @cached_property
    def jobs(self) -> dict[str, Profile]:
        """Each profile on which some subject was judged, with what it claims."""
        found: dict[str, Profile] = {}
        for report in (entry.report for entry in self.entries):
            for name in report.profiles:
                if any(self._was_judged(entry, name) for entry in self.entries):
                    found.setdefault(name, profiles.details(report, name))
        return found

    @staticmethod
    def _was_judged(entry: Entry, name: str) -> bool:
        return entry.report.profiles.get(name) in (profiles.EARNED, profiles.FAILED)

    @cached_property
    def _common(self) -> list[str]:
        """The jobs that most subjects know. The others, such as an interface's, share a column."""
        judged = [entry.report.profiles for entry in self.entries if entry.report.profiles]
        known = dict.fromkeys(name for found in judged for name in found)
        return [name for name in known if 2 * sum(name in found for found in judged) > len(judged)]

    @cached_property
    def columns(self) -> list[str]:
        """The common jobs, without those that no run tried."""
        found = (item for entry in self.entries for item in entry.report.profiles.items())
        tried = {name for name, status in found if status != profiles.NOT_RUN}
        return [name for name in self._common if name in tried]

    def own_jobs(self, entry: Entry) -> list[str]:
        return [name for name in entry.report.profiles if name not in self._common]

    @property
    def has_own_jobs(self) -> bool:
        return any(map(self.own_jobs, self.entries))

    def earners(self, job: str) -> list[Entry]:
        return [entry for entry in self.entries if job in profiles.awarded(entry.report)]

    def best(self, area: str) -> int | None:
        """The most passes in full that a subject has there, unless all have as many."""
        counts = {entry.areas[area].in_full for entry in self.entries if area in entry.areas}
        return max(counts) if len(counts) > 1 else None

    def name(self, entry: Entry) -> str:
        """With its version, if the board has the name twice."""
        subject = entry.report.subject
        twice = sum(other.report.subject.name == subject.name for other in self.entries) > 1
        return str(subject) if twice else subject.shown().name

    @cached_property
    def choices(self) -> list[Choice]:
        """Those on which subjects differ come first."""
        answers: dict[str, dict[str, list[Entry]]] = {}
        witnesses: dict[str, tuple[Entry, Case]] = {}
        for entry in self.entries:
            for topic, answer in entry.report.choices.items():
                answers.setdefault(topic, {}).setdefault(answer, []).append(entry)
            for case in entry.report.cases:
                for topic in case.choices:
                    witnesses.setdefault(topic, (entry, case))
        found = [
            Choice(topic, sorted(given.items(), key=lambda a: -len(a[1])), witnesses.get(topic))
            for topic, given in answers.items()
        ]
        return sorted(found, key=lambda choice: (not choice.differs, choice.topic))


def boards_of(entries: Sequence[Entry]) -> list[Board]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(summary.specification(entry.report), []).append(entry)
    boards: dict[str, Board] = {}
    for title, group in groups.items():
        key = slug(f"{group[0].report.suite} {group[0].report.spec}")
        key = f"{key}-{len(boards)}" if key in boards else key
        boards[key] = Board(key, title, group)
    return list(boards.values())
