"""One run of the Cypher suite: which cases run, the report on them, and the scope's guard."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, assert_never

from graphtck.cypher.actions import Action, JudgedQuery, Setup
from graphtck.cypher.adapter import Procedure
from graphtck.cypher.causes import causes_of
from graphtck.cypher.judging.judge import Outcome, Verdict
from graphtck.cypher.judging.sections import sections, verdict
from graphtck.cypher.notation import render
from graphtck.cypher.reading.cases import CypherCase, Listing
from graphtck.cypher.reading.catalogue import Catalogue
from graphtck.cypher.reading.shipped import SHIPPED
from graphtck.cypher.workers.lanes import Judged, Lanes
from graphtck.errors import UnavailableError, UsageError
from graphtck.results.report import Case, Report, Section, SubjectInfo
from graphtck.results.scope import Reason, ScopeTable
from graphtck.results.selection import matching, select
from graphtck.results.text import capitalised, one_line, visible
from graphtck.support.errors_text import describe
from graphtck.support.interrupt import uninterrupted


def choose(
    catalogue: Catalogue, only: Sequence[str], skip: Sequence[str], scope: ScopeTable
) -> list[CypherCase]:
    """The cases to run. Of the excluded ones, the deliberate deviations run, for the guard.

    Raises `UsageError` if there is none.
    """
    ids = [case.id for case in catalogue.listings]
    # A settings file may skip cases of a set that this run has not loaded.
    idle = {pattern for pattern in catalogue.unloaded(skip) if not matching(ids, [pattern])}
    skip = [pattern for pattern in skip if pattern not in idle]
    named = set(select(ids, only, skip))
    named -= {case_id for case_id, reason in scope.excluded.items() if not reason.deliberate}
    if not named:
        why = "each is skipped or excluded" if catalogue.listings else "the kit has no scenario"
        raise UsageError(f"No case is selected: {why}.")
    return catalogue.load([case for case in catalogue.listings if case.id in named])


def run_suite(
    lanes: Lanes,
    catalogue: Catalogue,
    chosen: Sequence[CypherCase],
    scope: ScopeTable,
    on_case: Callable[[Case], bool],
) -> tuple[Report, list[str]]:
    """The report, which lists every case of the catalogue, and what the scope's guard found.

    The run stops when `on_case` returns true, when the engine is gone, and at a signal.
    """
    started_at, clock = datetime.now(UTC), time.perf_counter()
    excluded = scope.excluded
    results: dict[str, Case] = {}
    verdicts: dict[str, Verdict] = {}

    def record(judged: Judged) -> bool:
        case = judged[0]
        verdicts[case.id] = judged[1]
        results[case.id] = _result(*judged)
        # A deliberate deviation is meant to fail, and must not stop the run.
        return on_case(
            _excluded(case, excluded[case.id]) if case.id in excluded else results[case.id]
        )

    ending: BaseException | None = None
    try:
        lanes.run(chosen, record)
    except (Exception, KeyboardInterrupt) as error:
        ending = error
    with uninterrupted():
        cases = list(_every_case(catalogue, results, scope))
        info = lanes.info
        counted = [case for case in chosen if case.id in results and case.id not in excluded]
        report = Report(
            suite="cypher",
            spec=catalogue.spec,
            standard="openCypher TCK",
            area_word="directory",
            parts={part: capitalised(words) for part, words in SHIPPED.items()},
            subject=SubjectInfo(name=one_line(info.name), version=one_line(info.version)),
            verdict=verdict(cases)
            + (" The kit was missing, and did not run." if catalogue.note else ""),
            started_at=started_at,
            seconds=time.perf_counter() - clock,
            sections=sections(cases, scope),
            causes=causes_of([(case, verdicts[case.id]) for case in counted]),
            cases=cases,
        )
        _note_language(report, one_line(info.language))
        if ending:
            _note_ending(
                report, ending, [case.id for case in lanes.begun if case.id not in results]
            )
    passed = {case_id for case_id, case in results.items() if case.outcome == Outcome.PASS}
    return report, list(_scope_problems(catalogue, scope, passed))


def _note_ending(report: Report, ending: BaseException, running: list[str]) -> None:
    if isinstance(ending, KeyboardInterrupt):
        report.interrupt(running)
    elif isinstance(ending, UnavailableError):
        report.stopped = visible(str(ending).strip())
    else:
        during = f" during {', '.join(running)}" if running else ""
        report.stopped = f"A fault of graphtck, not of the engine{during}: {describe(ending)}"
        report.kit_fault = True


def _note_language(report: Report, language: str) -> None:
    if language:
        report.choices["language"] = language
        text = f"The engine is set to {language}."
        report.sections.insert(0, Section(key="language", title="Language", text=text))


def _every_case(
    catalogue: Catalogue, results: dict[str, Case], scope: ScopeTable
) -> Iterator[Case]:
    excluded = scope.excluded
    for case in catalogue.listings:
        if reason := excluded.get(case.id):
            yield _excluded(case, reason)
        else:
            yield results.get(case.id) or _entry(case, Outcome.NOT_RUN)


def _scope_problems(
    catalogue: Catalogue, scope: ScopeTable, passed: Collection[str]
) -> Iterator[str]:
    if scope.source is None:
        return
    excluded = scope.excluded
    yield from scope.unknown([*(c.id for c in catalogue.listings), *catalogue.unloaded(excluded)])
    for case in catalogue.listings:
        if case.id in excluded and case.id in passed:
            yield (
                f"{scope.where(case.id)}: {case.id} is a deliberate deviation "
                f"({excluded[case.id].code}), but it passes. Move it back into scope."
            )
        elif case.ignored and case.id not in excluded:
            yield f"{case.source}: {case.id} is tagged @ignore, but the scope table lacks it."


def _entry(case: Listing, outcome: Outcome, statement: str | None = None, **more: Any) -> Case:
    return Case(
        id=case.id,
        outcome=outcome.value,
        title=case.title,
        area=case.area,
        part=case.part,
        statement=case.statement if statement is None else statement,
        source=case.source,
        **more,
    )


def _excluded(case: Listing, reason: Reason) -> Case:
    return _entry(case, Outcome.EXCLUDED, message=one_line(reason.why), cause=one_line(reason.code))


def _result(case: CypherCase, found: Verdict, seconds: float) -> Case:
    return _entry(
        case,
        found.outcome,
        found.check.query.text if found.check else None,
        message=found.reason,
        seconds=round(seconds, 6),
        expected=found.expected,
        observed=found.observed,
        diff=list(found.diff),
        reproduce=[] if found.outcome is Outcome.PASS else _reproduction(case.actions),
        cause=found.cause,
        unchecked=[spot.value for spot in found.unchecked],
    )


def _reproduction(actions: Sequence[Action]) -> list[str]:
    """The case as input for a Cypher shell; nothing if that would only repeat its query."""
    lines = []
    for action in actions:
        match action:
            case Procedure():
                lines.append(f"// with the procedure {action.name}, as the scenario declares it")
            case Setup() | JudgedQuery():
                if isinstance(action, JudgedQuery) and action.parameters:
                    lines.append(f":param {render(action.parameters)}")
                lines.append(f"{action.text.rstrip().removesuffix(';')};")
            case _:
                assert_never(action)
    return lines if len(lines) > 1 else []
