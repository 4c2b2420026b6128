"""`graphtck audit`: which faults the memory suite catches, and whether it fails a legal store."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from graphtck.cli.options import only_option
from graphtck.cli.parsing import PATH, command, option
from graphtck.cli.progress import progress
from graphtck.memory.audit import on_request
from graphtck.memory.audit.faults import FAULTS
from graphtck.memory.audit.legal import VARIATIONS
from graphtck.memory.audit.profiles import Depth, Findings, ProfileAudit, ProfileAuditor
from graphtck.memory.audit.run import Audit, Auditor
from graphtck.memory.audit.settings import AUDITED, Setting
from graphtck.memory.choosing import scenarios_of
from graphtck.memory.claims import require_profiles
from graphtck.memory.connect import connect
from graphtck.memory.versions import NEWEST, OLDEST, SPEC_VERSIONS, WITH_PROFILES, within
from graphtck.results.report import Case, Section
from graphtck.results.selection import select
from graphtck.results.terminal import Terminal
from graphtck.support.files import check_writable, write_text
from graphtck.support.interrupt import run_interruptibly

FORMAT = 1
_COUNTED = ("Faults that can show", "Caught", "False alarms")


@command("audit")
@option(
    "--cypher", is_flag=True, help="audit the Cypher suite, with faults in the reference engine"
)
@option("--spec", type=click.Choice(SPEC_VERSIONS), default=NEWEST)
@only_option("some variants, such as search or legal")
@option("--profile", type=click.Choice(AUDITED), multiple=True, help="only this, in each setting")
@option("--full", is_flag=True, help="go on after a fault's first failure, and take no short cut")
@option("--details", is_flag=True, help="list each fault and what caught it")
@option("--json", "json_file", type=PATH, metavar="FILE", help="write the findings as JSON")
def run(
    cypher: bool,
    spec: str,
    only: Sequence[str],
    profile: Sequence[str],
    full: bool,
    details: bool,
    json_file: Path | None,
) -> int:
    """Measure which faults the memory suite or the Cypher suite catches."""
    if cypher:
        _refuse_memory_options(click.get_current_context())
    if profile:
        require_profiles(spec)
    if json_file:
        check_writable(json_file)
    if cypher:
        from graphtck.cli.audit_cypher import run_audit

        return run_audit(only, full, details, json_file)
    audit, profiles = run_interruptibly(_audit(spec, only, profile, full))
    # What no fault reaches means something only when every fault has had its turn.
    is_partial = only or profile
    untested, idle = ([], []) if is_partial else (audit.untested_clauses, audit.idle_scenarios)
    if json_file:
        findings = {
            "format": FORMAT,
            "spec": spec,
            "faults": _ids(audit.faults),
            "legal": _ids(audit.legal),
            "untested_clauses": untested,
            "idle_scenarios": [scenario.id for scenario in idle],
            "profiles": {name: _as_json(found) for name, found in profiles.items()},
        }
        write_text(json_file, json.dumps(findings, indent=1) + "\n")
    missed, alarms = list(audit.missed), _alarms(audit.legal)
    settings = {s: found for each in profiles.values() for s, found in each.settings.items()}
    for setting, found in settings.items():
        where = f", for {setting.profile} as {setting.name}"
        missed += [f"{id_}{where}: {evidence}" for id_, evidence in found.missed.items()]
        alarms += _alarms(found.legal, where)
    out = Terminal()
    if details:
        caught = [f"{id_}: {cases[0].id}" for id_, cases in audit.faults.items() if cases]
        out.items("Caught", caught, None)
        for name, each in profiles.items():
            rows = each.catchers().items()
            caught = [f"{id_}: {', '.join(row.catchers)}" for id_, row in rows if row.catchers]
            out.items(f"Caught by {name}", caught, None)
        out.section(_by_setting(settings))
    out.section(_by_area(audit))
    out.section(_by_profile(profiles))
    out.items("Missed faults", missed, None)
    out.items("False alarms", alarms, None)
    out.items("MUST clauses that no fault tests", untested, None)
    out.items("Scenarios that no fault fails", [f"{s.id}: {s.description}" for s in idle], None)
    out.line()
    if profiles:
        out.line((_profiles_verdict(profiles), "bold"))
    if not profile:
        out.line((_verdict(audit, spec), "bold"))
    if not is_partial:
        out.line(f"{len(untested)} MUST clauses and {len(idle)} scenarios are reached by no fault.")
    return 1 if missed or alarms or untested or idle else 0


def _refuse_memory_options(context: click.Context) -> None:
    for each in run.typed(context):
        if each.parameter in ("spec", "profile"):
            context.fail(f"{each.flag} is for the memory suite, and cannot go with --cypher.")


async def _audit(
    spec: str, only: Sequence[str], named: Sequence[str], full: bool
) -> tuple[Audit, dict[str, ProfileAudit]]:
    faults, variations = list(FAULTS), list(VARIATIONS)
    if within(WITH_PROFILES, spec):
        faults += on_request.FAULTS
        variations += on_request.LEGAL
    chosen = set(select([variant.id for variant in (*faults, *variations)], only))
    faults, variations = ([v for v in each if v.id in chosen] for each in (faults, variations))
    names = [name for name in AUDITED if name in (named or AUDITED) and within(WITH_PROFILES, spec)]
    audit, profiles = Audit([]), {}
    async with connect() as store:
        auditor = Auditor(store, scenarios_of(spec), spec=spec)
        with progress(len(chosen) * (len(names) + (not named))) as bar:
            if not named:
                audit = await auditor.audit(faults, variations, full=full, advance=bar.tick)
            if not (named or only or full):
                await auditor.challenge_idle(audit, faults)
            depth = Depth.FULL if full else Depth.EACH_SETTING if named else Depth.QUICK
            of_profiles = ProfileAuditor(auditor, scenarios_of(spec), depth)
            for name in names:
                profiles[name] = await of_profiles.audit(name, faults, variations, bar.tick)
    return audit, profiles


def _ids(failures: Mapping[str, list[Case]]) -> dict[str, list[str]]:
    return {id_: [case.id for case in cases] for id_, cases in failures.items()}


def _alarms(legal: Mapping[str, list[Case]], where: str = "") -> list[str]:
    return [f"{id_}{where}: {c.id}: {c.message}" for id_, cases in legal.items() for c in cases]


def _as_json(audit: ProfileAudit) -> dict[str, object]:
    return {
        setting.name: {
            "faults": {id_: [case.id] for id_, case in found.caught.items()}
            | {id_: [] for id_ in found.missed},
            "cannot_show": found.hidden,
            "legal": _ids(found.legal),
        }
        for setting, found in audit.settings.items()
    }


def _counts(audit: ProfileAudit) -> list[int]:
    return [len(audit.showing), len(audit.showing - audit.missed), len(audit.false_alarms)]


def _by_profile(profiles: Mapping[str, ProfileAudit]) -> Section:
    rows = [
        [name, *map(str, (len(each.settings), *_counts(each)))] for name, each in profiles.items()
    ]
    columns = ["Profile", "Settings", *_COUNTED]
    return Section(key="profiles", title="Profiles", columns=columns, rows=rows)


def _by_setting(settings: Mapping[Setting, Findings]) -> Section:
    rows = [
        [setting.profile, setting.name, *map(str, _counts(ProfileAudit({setting: found})))]
        for setting, found in settings.items()
    ]
    columns = ["Profile", "Setting", *_COUNTED]
    return Section(key="settings", title="Settings", columns=columns, rows=rows)


def _profiles_verdict(profiles: Mapping[str, ProfileAudit]) -> str:
    together = {s: found for each in profiles.values() for s, found in each.settings.items()}
    showing, caught, alarms = _counts(ProfileAudit(together))
    return (
        f"In {len(together)} settings, {caught} of the {showing} faults that can show lose the "
        f"profile, and {alarms} legal variations do."
    )


def _by_area(audit: Audit) -> Section:
    def count(ids: list[str]) -> Counter[str]:
        return Counter(id_.partition("/")[0] for id_ in ids)

    caught = count([id_ for id_, cases in audit.faults.items() if cases])
    early = count(
        [id_ for id_, cases in audit.faults.items() if cases and cases[0].since == OLDEST]
    )
    rows = [
        [area, str(n), str(caught[area]), str(early[area])]
        for area, n in count(list(audit.faults)).items()
    ]
    return Section(
        key="faults", title="Faults", columns=["Area", "Faults", "Caught", "By spec 1.0"], rows=rows
    )


def _verdict(audit: Audit, spec: str) -> str:
    total = len(audit.faults)
    caught = total - len(audit.missed)
    share = f" ({1000 * caught // total / 10:g} %)" if total else ""
    return (
        f"Spec {spec} catches {caught} of {total} faults{share}, "
        f"and fails {len(audit.false_alarms)} of {len(audit.legal)} legal variations."
    )
