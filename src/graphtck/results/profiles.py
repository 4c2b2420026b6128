"""Words for a report's profiles and traits, which every rendering shares."""

from graphtck.results.report import Profile, Report, Section
from graphtck.results.text import capitalised, listed, one_line

EARNED, FAILED, NOT_RUN = "earned", "failed", "not_run"


def details(report: Report, name: str) -> Profile:
    return report.profile_details.get(name) or Profile()


def standing(report: Report, status: str) -> list[str]:
    return [name for name, found in report.profiles.items() if found == status]


def awarded(report: Report) -> list[str]:
    """The profiles earned, for where nothing else would tell that the run stopped."""
    return [] if report.stopped else standing(report, EARNED)


def judged_on(report: Report, name: str) -> str:
    jobs = report.profiles_on.get(name)
    return f"on {listed(jobs)}" if jobs else ""


def bounds(report: Report, name: str) -> list[str]:
    """What has to be said wherever the profile is claimed, beside the traits."""
    return list(filter(None, (judged_on(report, name), details(report, name).caveat)))


def claimed(report: Report, name: str) -> str:
    """Such as `concurrent (on sessions and search)`."""
    found = bounds(report, name) if report.profiles[name] == EARNED else []
    return f"{name} ({'; '.join(found)})" if found else name


def traits(report: Report) -> str:
    """A sentence without its full stop, or nothing."""
    return f"Traits: {'; '.join(report.traits.values())}" if report.traits else ""


def sentences(report: Report) -> list[str]:
    """What a verdict says of profiles and traits, without full stops."""
    found = []
    for status in (EARNED, FAILED):
        if names := [claimed(report, name) for name in standing(report, status)]:
            found.append(f"Profiles {status}: {', '.join(names)}")
    if report.profiles_lead and not standing(report, EARNED):
        found.insert(0, "No profile earned")
    return [*found, traits(report)] if report.traits else found


def missed(report: Report) -> list[str]:
    """A sentence for each profile that was asked for and not earned."""
    return [
        f"The profile {name} is not earned. {details(report, name).why}".strip()
        for name in report.profiles_asked
        if report.profiles.get(name) != EARNED
    ]


def shown(report: Report) -> list[str]:
    """The profiles that were asked for, or else all."""
    asked = report.profiles_asked if report.profiles_lead else []
    return [name for name in report.profiles if name in asked or not asked]


def section(report: Report) -> Section | None:
    """None if the run says nothing about any profile."""
    if not report.profiles_asked and set(report.profiles.values()) <= {NOT_RUN}:
        return None
    return Section(
        key="profiles",
        title="Profiles",
        text=f"{one_line(traits(report), 1000)}." if report.traits else "",
        columns=["Profile", "Result", "Passed", "The claim, or what stands in its way"],
        rows=[
            [name, report.profiles[name].replace("_", " "), score(report, name), note(report, name)]
            for name in shown(report)
        ],
    )


def score(report: Report, name: str) -> str:
    found = details(report, name)
    if report.profiles[name] not in (EARNED, FAILED):
        return "–"
    outside = f" ({found.outside} left out)" if found.outside else ""
    return f"{found.passed} of {found.total}{outside}"


def note(report: Report, name: str) -> str:
    found = details(report, name)
    if report.profiles[name] != EARNED:
        return found.why
    claim = f"{capitalised(found.about)}{claimed(report, name).removeprefix(name)}".strip()
    return f"{claim}. {found.why}".strip() if claim else found.why
