"""Holds a finished run against a baseline and a page's generated blocks, or updates them."""

from collections.abc import Collection, Iterable
from pathlib import Path

from graphtck.results import baseline
from graphtck.results.report import Case, Gate, Report, Status


def apply_gate(
    report: Report,
    *,
    baseline_path: Path | None = None,
    docs_path: Path | None = None,
    update: bool = False,
    problems: Iterable[str] = (),
    unearned: Iterable[str] | None = None,
    other_ids: Collection[str] = (),
) -> None:
    """Fill in `report.gate`, and `known` of each case that the baseline expects."""
    # What a dying subject answered last is no record of how it behaves.
    sound = not (report.stopped or report.kit_fault) and any(case.judged for case in report.cases)
    gate = Gate()
    if baseline_path:
        gate = _against(baseline_path, report, update and sound, other_ids)
    gate.problems += problems
    gate.unearned = None if unearned is None else list(unearned)
    if gate.baseline and gate.unearned:
        deciding = "and the profiles decide" if report.profiles_asked else "alone decides"
        gate.notes += [*gate.unearned, f"With a baseline, the gate {deciding} the exit code."]
    if update and not sound:
        gate.notes.append("Nothing was updated, because the run did not finish.")
    if docs_path and report.partial:
        gate.notes.append(f"A partial run neither checks nor rewrites {docs_path}.")
    elif docs_path and sound:
        from graphtck.results.blocks import load_page, sync_page

        gate.problems += sync_page(load_page(docs_path), report, rewrite=update)
    report.gate = gate


def is_news(case: Case, known: baseline.Baseline | None) -> bool:
    """Whether the case is a regression or, where there is no baseline, a failure."""
    if known is None:
        return case.status is Status.FAILED
    return case.missed and not case.inherent and case.id not in known.entries


def _against(path: Path, report: Report, update: bool, other_ids: Collection[str]) -> Gate:
    known = baseline.load_baseline(path, report.suite) if path.exists() else baseline.Baseline(path)
    gate = baseline.compare(known, report, other_ids, updating=update)
    if update:
        before = known.spec_or(report.unrecorded_spec)
        baseline.update(known, report, gate)
        known = baseline.load_baseline(path, report.suite)
        note = (
            f"Updated {path.name}: {len(gate.regressions):,} added, {len(gate.stale):,} removed, "
            f"{len(gate.changed):,} changed class."
        )
        if before and known.spec and known.spec != before:
            note += f" It has moved from spec {before} to {known.spec}."
        gate = Gate(baseline=gate.baseline, changed=gate.changed, notes=[note])
    for case in report.cases:
        if case.id in known.entries and case.missed:
            case.known = known.entries[case.id].reason
    return gate
