"""What both suites do around a run: progress and `--fail-fast`, then gate, files and summary."""

import pkgutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager

from graphtck.cli.options import SuiteRun
from graphtck.cli.progress import progress
from graphtck.errors import UsageError
from graphtck.results.gate import apply_gate, is_news
from graphtck.results.printout import print_report
from graphtck.results.report import Case, Report, Status
from graphtck.results.secrets import redact_report
from graphtck.results.selection import Patterns, matching
from graphtck.results.summary import exit_code
from graphtck.results.text import message, one_line
from graphtck.support.files import write_text
from graphtck.support.interrupt import uninterrupted
from graphtck.support.version import VERSION

# Named and not imported, since most runs write none of them.
RENDERERS = {
    "json": "graphtck.results.jsonfile:render_json",
    "junit": "graphtck.results.junit:render_junit",
    "html": "graphtck.results.pages.html:render_html",
    "markdown": "graphtck.results.markdown:render_markdown",
}


@contextmanager
def watching(run: SuiteRun, total: int) -> Iterator[Callable[[Case], bool]]:
    """Gives a suite's `on_case`, which shows progress and returns whether to stop now.

    A suite that is told to stop leaves the rest `not_run`, and need not say why.
    """
    with progress(total) as bar:

        def on_case(case: Case) -> bool:
            bar.advance(case)
            if run.fail_fast and bar.done < total and is_news(case, run.known):
                run.halted_at = run.halted_at or case.id
            return bool(run.halted_at)

        yield on_case


def finish(
    report: Report,
    run: SuiteRun,
    *,
    unearned: Iterable[str] | None = None,
    problems: Iterable[str] = (),
    other_ids: Collection[str] = (),
) -> int:
    """Returns the exit code, or raises `KeyboardInterrupt` once an interrupted run is reported.

    `unearned` says, for each claim that was asked for and not earned, what was missed; it is None
    if none was asked for. `problems` are a suite's own gate failures. `other_ids` are cases that
    exist although the report does not list them, so that their baseline entries are kept.
    """
    with uninterrupted():
        report = redact_report(_signed(report, run))
        report.subject = report.subject.shown()
        _apply_gate(report, run, problems, unearned, other_ids)
        if run.name and not run.names_subject:
            report.gate.notes.append("No subject was named, so this is the built-in one.")
        written, errors = _write(report, run)
        run.reported = True
    code = exit_code(report)
    wrote = f"Wrote {', '.join(written)}." if written else ""
    json_file = str(run.json) if str(run.json) in written else ""
    print_report(report, code=code, details=run.details, wrote=wrote, json_file=json_file)
    for error in errors:
        print(f"graphtck: {message(error)}", file=sys.stderr)
    if report.interrupted:
        raise KeyboardInterrupt
    return 2 if errors else code


def _signed(report: Report, run: SuiteRun) -> Report:
    report.graphtck = report.graphtck or VERSION
    report.command = report.command or run.command_line()
    report.subject.name = run.name or report.subject.name
    unrun = [case for case in report.cases if case.status is Status.NOT_RUN]
    if run.halted_at and unrun and not report.stopped:
        report.stopped = f"{one_line(run.halted_at)} did not pass, and --fail-fast was given."
    skipped = matching(
        [name for case in unrun for name in (case.id, case.clause) if name], run.skip
    )
    for case in unrun:
        if skipped.intersection((case.id, case.clause)) and not case.message:
            case.message = "Left out by --skip."
    for case in report.cases:
        if case.missed and not case.rerun:
            case.rerun = run.command_line(only=case.id)
    if report.causes:
        patterns = Patterns(case.id for case in report.cases)
        for cause in report.causes:
            cause.rerun = run.command_line(only=patterns.naming(cause.cases))
    return report


def _apply_gate(
    report: Report,
    run: SuiteRun,
    problems: Iterable[str],
    unearned: Iterable[str] | None,
    other_ids: Collection[str],
) -> None:
    try:
        apply_gate(
            report,
            baseline_path=run.baseline,
            docs_path=run.docs,
            update=run.update_baseline,
            problems=problems,
            unearned=unearned,
            other_ids=other_ids,
        )
    except UsageError as error:  # A file changed during the run, whose results are still wanted.
        report.gate.problems.append(str(error))


def _write(report: Report, run: SuiteRun) -> tuple[list[str], list[str]]:
    """The files that were written, and why the others were not."""
    written, errors = [], []
    # The XML comes last, to show a report that could not be written as a failure.
    for name, path in sorted(run.outputs.items(), key=lambda output: output[0] == "junit"):
        try:
            write_text(path, pkgutil.resolve_name(RENDERERS[name])(report))
            written.append(str(path))
        except UsageError as error:
            errors.append(str(error))
            report.gate.problems.append(str(error))
    return written, errors
