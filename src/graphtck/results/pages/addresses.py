"""Which report each address of a site shows. The order of the reports never matters.

An address is the stem of a page, of its data and of its badges. A subject's name has one that
follows its newest result. Where a name has several reports, each has one with its version too.
"""

import hashlib
import itertools
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from graphtck.results.report import Report, version_key


class Owner(NamedTuple):
    """What tells a report from the others across builds."""

    suite: str
    name: str
    version: str
    spec: str

    @classmethod
    def of(cls, report: Report) -> "Owner":
        return cls(report.suite, report.subject.name, report.subject.version, report.spec)


def slug(text: str) -> str:
    spelled = re.sub(r"\b([cf])#", r"\1sharp", text.lower())
    return "-".join(re.findall(r"[a-z0-9]+(?:\.[0-9]+)*", spelled))[:100]


def namesakes(reports: Sequence[Report]) -> list[list[int]]:
    """The indexes of each name's reports, led by the one that the name stands for."""
    groups: dict[tuple[str, str], list[int]] = {}
    for index in sorted(range(len(reports)), key=lambda n: _recency(reports[n]), reverse=True):
        groups.setdefault((reports[index].suite, reports[index].subject.name), []).append(index)
    return [groups[name] for name in sorted(groups)]


def addresses(reports: Sequence[Report], earlier: Mapping[str, Owner]) -> list[list[str]]:
    """Those of each report, with the one to publish first.

    An address of the `earlier` build stays with its owner for as long as that is on the site.
    """
    groups = namesakes(reports)
    holders = dict(_inherited(reports, groups, earlier))
    found: list[list[str]] = [[] for _ in reports]

    def take(index: int, *stems: str) -> None:
        numbered = (f"{stems[-1]}-{number}" for number in itertools.count(2))
        free = (s for s in itertools.chain(stems, numbered) if holders.get(s, index) == index)
        holders[stem := next(free)] = index
        found[index].append(stem)

    for newest, *_ in groups:
        plain, marked = _stems(reports[newest])
        take(newest, *([plain] if _is_spelled(reports[newest]) else []), marked)
    for newest, *older in groups:
        home = found[newest][0]
        for index in [*reversed(older), newest] if older else []:
            take(index, _versioned(home, reports[index]))
    for stem, index in _released(reports, groups):
        holders.setdefault(stem, index)
    for stem, index in sorted(holders.items()):
        found[index].append(stem)
    return [list(dict.fromkeys(stems)) for stems in found]


def _recency(report: Report) -> tuple[object, ...]:
    """A whole run comes before any partial one, which would take the name's badge away."""
    version = report.subject.version
    release, _, preview = re.split(r"((?<=\d)[-.]?(?:a|b|rc|dev|pre)|$)", version, maxsplit=1)
    return (
        not report.partial,
        version_key(release),
        release == version,
        version_key(preview),
        version_key(report.spec),
        report.started_at.timestamp() if report.started_at else 0,
        version,
        report.spec,
        report.command,
        [case.outcome for case in report.cases],
    )


def _stems(report: Report) -> tuple[str, str]:
    """The name as a slug, and that with a mark which no other name has."""
    plain = slug(f"{report.suite} {report.subject.name}")
    return plain, f"{plain}-{hashlib.sha256(ascii(report.subject.name).encode()).hexdigest()[:6]}"


def _is_spelled(report: Report) -> bool:
    """False if the slug loses what tells the name from others, as of `C++` or `图`."""
    name = re.sub(r"\b[cf]#", "", report.subject.name.lower())
    foreign = (c for c in name if not c.isascii() and unicodedata.category(c)[0] in "LNS")
    return not (any(foreign) or re.search(r"[a-z0-9][+#*]+(?!\w)", name))


def _versioned(stem: str, report: Report) -> str:
    version = slug(report.subject.version) if report.subject.known_version else ""
    return f"{stem}-{version}" if version else stem


def _inherited(
    reports: Sequence[Report], groups: list[list[int]], earlier: Mapping[str, Owner]
) -> Iterator[tuple[str, int]]:
    owners = list(map(Owner.of, reports))
    by_name = {owners[group[0]][:2]: group for group in groups}
    for stem, owner in earlier.items():
        if group := by_name.get(owner[:2]):
            heirs = [index for index in group if owners[index].version == owner.version]
            heirs.sort(key=lambda index: owners[index] != owner)
            if stem in _stems(reports[group[0]]):
                yield stem, group[0]
            elif heirs and not (heirs[1:] and owners[heirs[0]] == owners[heirs[1]]):
                yield stem, heirs[0]


def _released(reports: Sequence[Report], groups: list[list[int]]) -> Iterator[tuple[str, int]]:
    """The addresses that graphtck 0.1.0 gave these reports. It told names apart by slug alone."""
    clashes: dict[str, list[int]] = {}
    for group in groups:
        plain = _stems(reports[group[0]])[0]
        yield plain, group[0]
        clashes.setdefault(plain, []).extend(reversed(group))
    for indexes in (indexes for indexes in clashes.values() if indexes[1:]):
        stems = [slug(f"{reports[index].suite} {reports[index].subject}") for index in indexes]
        for place, (stem, index) in enumerate(zip(stems, indexes, strict=True)):
            before = stems[:place].count(stem)
            yield f"{stem}-{before + 1}" if before else stem, index
