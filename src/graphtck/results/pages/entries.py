"""What a site shows of each report, and where. Paths are relative to the site."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from graphtck.results.pages.addresses import Owner, addresses, namesakes, slug
from graphtck.results.pages.badge import Badge, badge_for, part_badges, profile_badges
from graphtck.results.pages.scores import Part, Score, areas_of, parts_of
from graphtck.results.report import Report


@dataclass
class Entry:
    """One report's place on the scoreboard."""

    report: Report
    slugs: list[str]
    """Every address at which it is found."""
    lent: dict[str, str] = field(default_factory=dict)
    """The badges that it has earned for its name's address, as paths by their endings."""

    @property
    def slug(self) -> str:
        return self.slugs[0]

    @property
    def page(self) -> str:
        return f"{self.slug}.html"

    @property
    def data(self) -> str:
        return f"data/{self.slug}.json"

    @cached_property
    def claim(self) -> Badge | None:
        return badge_for(self.report)

    @cached_property
    def parts(self) -> list[Part]:
        return parts_of(self.report)

    @cached_property
    def scores(self) -> dict[str, Score]:
        """Of each part that ran."""
        return {part.key: part.score for part in self.parts if part.ran}

    @cached_property
    def areas(self) -> dict[str, Score]:
        return areas_of(self.report, self.parts)

    @cached_property
    def earned(self) -> dict[str, Badge]:
        """Its badges, by how their files' names end. No subject's slug holds two hyphens."""
        named = profile_badges(self.report) | part_badges(self.report, self.parts)
        found = {"": self.claim} if self.claim else {}
        return found | {f"--{slug(name)}": badge for name, badge in named.items()}

    @property
    def badge(self) -> str:
        return badge_path(self.slug) if self.claim else ""

    @property
    def badges(self) -> dict[str, Badge]:
        """All of them, by the path to publish."""
        return {
            self.lent.get(ending) or badge_path(self.slug, ending): badge
            for ending, badge in self.earned.items()
        }

    @property
    def shown_badges(self) -> dict[str, Badge]:
        """Where profiles lead, without the one that says there is no tier."""
        hidden = self.badge if self.report.profiles_lead else ""
        return {path: badge for path, badge in self.badges.items() if path != hidden}


def badge_path(stem: str, ending: str = "") -> str:
    return f"badges/{stem}{ending}.svg"


def entries_of(reports: Sequence[Report], earlier: Mapping[str, Owner]) -> list[Entry]:
    """In the reports' order. `earlier` says whose each address was in the last build."""
    entries = [Entry(*pair) for pair in zip(reports, addresses(reports, earlier), strict=True)]
    for newest, *others in ([entries[index] for index in group] for group in namesakes(reports)):
        # One version may earn its badges in several runs, such as one with `--profile`.
        taken = set(newest.earned)
        for entry in others:
            if entry.report.subject == newest.report.subject:
                entry.lent = {e: badge_path(newest.slug, e) for e in entry.earned.keys() - taken}
                taken |= entry.lent.keys()
    return entries
