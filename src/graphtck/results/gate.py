"""Holds a finished run against a baseline and a page's generated blocks, or updates them."""

from collections.abc import Iterable
from pathlib import Path

from graphtck.results import baseline
from graphtck.results.blocks import load_page, sync_page
from graphtck.results.report import Gate, Report, Status


def apply_gate(
    report: Report,
    *,
    baseline_path: Path | None = None,
    docs_path: Path | None = None,
    update: bool = False,
    problems: Iterable[str] = (),
) -> None:
    """Fill in `report.gate`, and `known` of each case that the baseline expects."""
    # What a dying subject answered last is no record of how it behaves.
    sound = not report.stopped and any(case.judged for case in report.cases)
    gate = _against(baseline_path, report, update and sound) if baseline_path else Gate()
    gate.problems += problems
    if update and not sound:
        gate.notes.append("Nothing was updated, because the run did not finish.")
    if docs_path and report.partial:
        gate.notes.append(f"A partial run neither checks nor rewrites {docs_path}.")
    elif docs_path and sound:
        gate.problems += sync_page(load_page(docs_path), report, rewrite=update)
    report.gate = gate


def _against(path: Path, report: Report, update: bool) -> Gate:
    known = baseline.load_baseline(path, report.suite) if path.exists() else baseline.Baseline(path)
    gate = baseline.compare(known, report)
    if update:
        baseline.update(known, report, gate)
        known = baseline.load_baseline(path, report.suite)
        note = (
            f"Updated {path.name}: {len(gate.regressions):,} added, {len(gate.stale):,} removed, "
            f"{len(gate.changed):,} changed class."
        )
        gate = Gate(baseline=gate.baseline, changed=gate.changed, notes=[note])
    for case in report.cases:
        if case.id in known.entries and case.judged and case.status is not Status.PASSED:
            case.known = known.entries[case.id].reason
    return gate
