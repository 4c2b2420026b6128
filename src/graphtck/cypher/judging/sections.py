"""The summary of a Cypher run: a pure function of its cases."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from graphtck.cypher.adapter import BlindSpot
from graphtck.cypher.judging.judge import Outcome
from graphtck.results.report import Case, Section, Status
from graphtck.results.scope import ScopeTable
from graphtck.results.summary import Tally
from graphtck.results.text import count

TEMPORAL = "expressions/temporal"
_UNSUPPORTED = (Outcome.MISSING, Outcome.SETUP)
_WRONG = tuple(o for o in Outcome if Case(id="", outcome=o).status is Status.FAILED)
_UNCHECKED = {
    BlindSpot.ERROR_TYPE: "the type of the error",
    BlindSpot.PHASE: "the phase of the error",
    BlindSpot.EMPTY_COLUMNS: "the columns of an empty result",
    BlindSpot.TEMPORAL_TYPES: "whether a value is temporal or a string",
}


def sections(cases: Sequence[Case], scope: ScopeTable) -> list[Section]:
    """The sections of the main set, then those of each other part, under keys of their own."""
    found = []
    for part, members in _parts(cases).items():
        judged = [case for case in members if case.judged]
        for section in _sections_of(members, judged, scope):
            if part:
                section.key = f"{part.replace('/', '-')}-{section.key}"
                section.title = f"{section.title} ({part})"
            if not judged:
                section.text, section.rows = "", []
            found.append(section)
    return found


def verdict(cases: Sequence[Case]) -> str:
    """The result in one line: a sentence for each part that ran."""
    sentences = []
    for part, members in _parts(cases).items():
        tally = Tally.of(case for case in members if case.judged)
        if tally.total:
            left_out = Tally.of(members).not_run
            unchecked = sum(bool(case.unchecked) for case in members)
            sentences.append(
                (f"{part.capitalize()}: " if part else "")
                + f"{tally.passed:,} of {tally.total:,} passed ({tally.share})"
                + (f", {unchecked:,} of them not checked in full" if unchecked else "")
                + f"; {tally.unsupported:,} unsupported, {tally.failed:,} wrong"
                + (f"; {left_out:,} not run." if left_out else ".")
            )
    return " ".join(sentences) or "No case ran."


def _parts(cases: Sequence[Case]) -> dict[str, list[Case]]:
    return dict(sorted(_grouped(cases, lambda case: case.part).items()))


def _sections_of(cases: list[Case], judged: list[Case], scope: ScopeTable) -> list[Section]:
    excluded = _grouped((c for c in cases if c.outcome == Outcome.EXCLUDED), lambda c: c.cause)
    return [
        _directories(judged),
        _ranked(
            judged, Outcome.MISSING, "Missing constructs, by the cases they block", "Construct"
        ),
        _ranked(judged, Outcome.SETUP, "Setup failures", "Reason"),
        _wrong(judged),
        _excluded(excluded, scope),
        _excluded_ids(excluded),
        _unchecked(judged),
        _scope(Tally.of(cases), excluded),
        _headline(judged),
    ]


def _scope(tally: Tally, codes: dict[str, list[Case]]) -> Section:
    reasons = ", ".join(f"{code} {len(codes[code])}" for code in sorted(codes))
    text = f"{count(tally.total, 'case')} in scope; {tally.excluded:,} excluded"
    text += f" ({reasons})" if reasons else ""
    text += f"; {tally.not_run:,} not run, and in no share." if tally.not_run else "."
    return Section(key="scope", title="Scope", text=text)


def _headline(cases: list[Case]) -> Section:
    def row(label: str, number: int, total: int) -> list[str]:
        share = Tally(passed=number, failed=total - number).share
        return [label, f"{number} / {total}", share]

    tally = Tally.of(cases)
    rest = Tally.of(case for case in cases if not f"{case.area}/".startswith(f"{TEMPORAL}/"))
    rows = [row("Passed", tally.passed, tally.total)]
    if unchecked := sum(bool(case.unchecked) for case in cases):
        rows.append(row("Passed and checked in full", tally.passed - unchecked, tally.total))
    rows.append(row("Unsupported", tally.unsupported, tally.total))
    rows.append(row("Wrong behaviour", tally.failed, tally.total))
    if rest.total != tally.total:
        rows.append(row(f"Passed without {TEMPORAL}", rest.passed, rest.total))
    classes = Counter(case.outcome for case in cases)
    unsupported, wrong = (
        ", ".join(f"{outcome} {classes[outcome]}" for outcome in group)
        for group in (_UNSUPPORTED, _WRONG)
    )
    text = f"Unsupported: {unsupported}.\nWrong behaviour: {wrong}."
    columns = ["Result", "Cases", "Share"]
    return Section(key="headline", title="Headline", text=text, columns=columns, rows=rows)


def _directories(judged: list[Case]) -> Section:
    areas = sorted(_grouped(judged, lambda case: case.area).items())
    tallies = [*((area, Tally.of(members)) for area, members in areas), ("all", Tally.of(judged))]
    return Section(
        key="directories",
        title="By directory",
        by_area=True,
        columns=["Directory", "Share", "Passed", "Total", "Unsupported", "Wrong"],
        rows=[
            [area, t.share, *map(str, (t.passed, t.total, t.unsupported, t.failed))]
            for area, t in tallies
        ],
    )


def _ranked(cases: list[Case], outcome: Outcome, title: str, heading: str) -> Section:
    causes = _grouped((case for case in cases if case.outcome == outcome), lambda case: case.cause)
    ranking = sorted(causes.items(), key=lambda item: (-len(item[1]), item[0]))
    rows = [[cause, str(len(members)), members[0].id] for cause, members in ranking]
    return Section(key=outcome.value, title=title, columns=[heading, "Cases", "First"], rows=rows)


def _wrong(cases: list[Case]) -> Section:
    classes = _grouped(cases, lambda case: case.outcome)
    return Section(
        key="wrong",
        title="Wrong behaviour, by class",
        columns=["Class", "Case", "Reason"],
        rows=[[c.outcome, c.id, c.message] for name in _WRONG for c in classes.get(name, [])],
        detail=True,
    )


def _excluded(codes: dict[str, list[Case]], scope: ScopeTable) -> Section:
    rows = [
        [
            reason.code,
            reason.why + (" (deliberate deviation)" if reason.deliberate else ""),
            reason.docs,
            str(len(codes[reason.code])),
        ]
        for reason in scope.reasons
        if reason.code in codes
    ]
    columns = ["Code", "Why", "Docs", "Cases"]
    return Section(key="excluded", title="Out of scope", columns=columns, rows=rows)


def _excluded_ids(codes: dict[str, list[Case]]) -> Section:
    rows = [[code, case.id] for code, members in codes.items() for case in members]
    columns = ["Code", "Case"]
    return Section(
        key="excluded-ids", title="Excluded cases", columns=columns, rows=rows, detail=True
    )


def _unchecked(cases: list[Case]) -> Section:
    spots = Counter(spot for case in cases for spot in case.unchecked)
    return Section(
        key="unchecked",
        title="Passes that were not checked in full",
        columns=["The engine cannot tell", "Cases"],
        rows=[[_UNCHECKED[spot], str(spots[spot])] for spot in BlindSpot if spots[spot]],
    )


def _grouped(cases: Iterable[Case], key: Callable[[Case], str]) -> dict[str, list[Case]]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(key(case), []).append(case)
    return groups
