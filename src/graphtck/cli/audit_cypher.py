"""`graphtck audit --cypher`: which faults in the reference engine the Cypher suite catches."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from graphtck.cli.progress import progress
from graphtck.cypher.notation import render
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.reading.shipped import SHIPPED
from graphtck.cypher_audit import independent
from graphtck.cypher_audit.catchers import load_catchers
from graphtck.cypher_audit.faults import FAULTS
from graphtck.cypher_audit.gaps import PAIRED, PAIRS, SINGLES, Gaps
from graphtck.cypher_audit.legal import VARIATIONS
from graphtck.cypher_audit.run import KIT, PARTS, Audit, Auditor, Finding
from graphtck.results.report import Section
from graphtck.results.selection import select
from graphtck.results.terminal import Terminal
from graphtck.support.files import write_text

FORMAT = 1
GAPS = "constructs"
"""What `--only` calls the search for constructs and pairs that no case depends on."""


def run_audit(only: Sequence[str], full: bool, details: bool, json_file: Path | None) -> int:
    everything = (*FAULTS, *independent.FAULTS)
    chosen = set(select([*(each.id for each in (*everything, *VARIATIONS)), GAPS], only))
    faults = [each for each in everything if each.id in chosen]
    variations = [each for each in VARIATIONS if each.id in chosen]
    catalogue, out = load_catalogue(shipped=SHIPPED), Terminal()
    if catalogue.note:
        out.line(catalogue.note.splitlines()[0])
        out.line("The audit goes on without the kit, which GRAPHTCK_CYPHER_KIT can name.")
    steps = len(faults) + len(variations) + (GAPS in chosen) * (len(SINGLES) + len(PAIRED))
    with progress(steps) as bar:
        auditor = Auditor(catalogue, faults, load_catchers(), PARTS if full else ())
        found = auditor.audit(faults, variations, gaps=GAPS in chosen, tick=bar.tick)
    if json_file:
        write_text(json_file, json.dumps(_as_json(found), indent=1) + "\n")
    _show(found, details, out)
    missed = any(not each.catchers for each in found.findings)
    gaps = found.gaps and (found.gaps.constructs or found.gaps.pairs)
    return 2 if found.broken or found.crashes else int(bool(missed or gaps or _alarms(found)))


def _show(found: Audit, details: bool, out: Terminal) -> None:
    own = [each for each in found.findings if each.fault not in independent.FAULTS]
    apart = [each for each in found.findings if each.fault in independent.FAULTS]
    if details:
        caught = (each for each in found.findings if each.catchers)
        out.items(
            "Caught", [f"{f.fault.id}: {', '.join(f.catchers.values())}" for f in caught], None
        )
    out.section(_by_area(own, apart, found.cases))
    out.items("Missed faults", [_miss(each) for each in found.findings if not each.catchers], None)
    out.items("False alarms", _alarms(found), None)
    if found.gaps:
        singles = [
            f"{name}{'' if held else ' (in no case)'}"
            for name, held in found.gaps.constructs.items()
        ]
        out.items("Constructs whose removal changes no answer", singles, None)
        out.items("Pairs in which a removal changes no answer", _pairs(found.gaps, True), None)
        out.items("Pairs that no case holds", _pairs(found.gaps, False), None)
    crashes = [
        f"{id_} crashes on {each.case}: {each.reason}" for id_, each in found.crashes.items()
    ]
    out.items("Mistakes in the audit or the cases", found.broken + crashes, None)
    out.line()
    for line in _verdicts(found, own, apart):
        out.line((line, "bold"))


def _by_area(own: list[Finding], apart: list[Finding], parts: Collection[str]) -> Section:
    areas = defaultdict(list)
    for each in own:
        areas[each.fault.id.partition("/")[0]].append(each)
    rows = [
        [
            name,
            str(len(findings)),
            *(str(sum(part in each.catchers for each in findings)) for part in parts),
            str(_caught(findings)),
        ]
        for name, findings in (*areas.items(), ("all", own), ("independent", apart))
        if findings
    ]
    columns = ["Area", "Faults", *(part.rpartition("/")[2].title() for part in parts), "Together"]
    return Section(
        key="faults", title="Faults, and how many are caught", columns=columns, rows=rows
    )


def _caught(findings: Sequence[Finding]) -> int:
    return sum(bool(each.catchers) for each in findings)


def _miss(finding: Finding) -> str:
    fault = finding.fault
    lines = [f":param {render(fault.parameters)}"] if fault.parameters else []
    lines += [f"{statement};" for statement in fault.statements]
    lines += [f"right: {finding.proof.right}", f"wrong: {finding.proof.wrong}"]
    return "\n    ".join([f"{fault.id}: {fault.summary}", *lines])


def _alarms(found: Audit) -> list[str]:
    return [f"{id_}: {f.case}: {f.reason}" for id_, cases in found.alarms.items() for f in cases]


def _pairs(gaps: Gaps, held: bool) -> list[str]:
    """One that no case holds is listed in one order only."""
    order, partners = list(PAIRED), defaultdict(list)
    for (one, other), is_held in gaps.pairs.items():
        if is_held == held and (held or order.index(one) < order.index(other)):
            partners[one].append(other)
    return [f"{one}, beside: {'; '.join(others)}" for one, others in partners.items()]


def _verdicts(found: Audit, own: list[Finding], apart: list[Finding]) -> Iterator[str]:
    for findings, what in ((own, "faults"), (apart, "independent faults")):
        if findings:
            caught, total = _caught(findings), len(findings)
            by_kit = sum(KIT in each.catchers for each in findings)
            alone = f"; the kit alone catches {by_kit}" if KIT in found.cases else ""
            share = f"{1000 * caught // total / 10:g} %"
            yield f"The cases catch {caught} of {total} {what} ({share}){alone}."
    if found.alarms:
        failed = sum(map(bool, found.alarms.values()))
        yield f"The shipped cases fail {failed} of {len(found.alarms)} legal variations."
    if found.gaps:
        yield (
            f"No answer depends on {len(found.gaps.constructs)} of {len(SINGLES)} constructs, "
            f"or on {len(found.gaps.pairs)} of {len(PAIRS)} ordered pairs."
        )


def _as_json(found: Audit) -> dict[str, object]:
    gaps = found.gaps or Gaps()
    return {
        "format": FORMAT,
        "suite": "cypher",
        "cases": found.cases,
        "faults": {
            each.fault.id: {
                "summary": each.fault.summary,
                "witness": list(each.fault.statements),
                **each.proof._asdict(),
                "caught_by": each.catchers,
            }
            for each in found.findings
        },
        "legal": {id_: [each.case for each in cases] for id_, cases in found.alarms.items()},
        "idle_constructs": [{"removed": name, "held": h} for name, h in gaps.constructs.items()],
        "idle_pairs": [
            {"removed": one, "beside": other, "held": held}
            for (one, other), held in gaps.pairs.items()
        ],
    }
