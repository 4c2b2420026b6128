"""Turns tables of queries into the feature files of the part `cypher5`.

A generator describes `Feature`s, and hands them to `main`. Rows, errors and side effects are
filled in by the built-in engine; scripts/confirm_cypher5.py then holds them to Neo4j.

    PEOPLE = Graph("people", "CREATE (:P {v: 1}), (:P {v: 2})")
    cases = [Case("A count of nodes", "MATCH (p:P) RETURN count(*) AS n", PEOPLE)]
    sys.exit(main("language", {"reads/Counts": Feature("Counting", cases)}))

A case keeps its number while its graph's name, setup, parameters and query stay the same. Any
other case gets a number that its file has never used.
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

from graphtck.adapters.engines.builtin import BuiltinEngine
from graphtck.cypher.actions import EFFECTS, Action, JudgedQuery, Observation, Setup
from graphtck.cypher.adapter import QueryError, Result
from graphtck.cypher.notation import escape_cell, render_cell
from graphtck.cypher.values import Value
from graphtck.cypher.workers.script import perform

HOME = Path(__file__).resolve().parents[1] / "src" / "graphtck" / "cypher" / "cypher5"

_NUMBERED = re.compile(r"^  Scenario: \[(\d+)\].*\n((?s:.*?))\n    Then ", re.MULTILINE)
_NEXT = re.compile(r"The next new case is \[(\d+)\]")


class CaseError(Exception):
    """A case does not do what its table says."""


@dataclass(frozen=True)
class Graph:
    """A named graph: one statement. Both halves share the names."""

    name: str
    statement: str


@dataclass(frozen=True)
class Case:
    title: str
    query: str
    graph: Graph | None = None
    setup: Sequence[str] = ()
    """Statements that run after the graph is made."""
    parameters: Mapping[str, Value] = field(default_factory=dict)
    ordered: bool = False
    """Whether the query fixes the order of its rows."""
    bags: bool = False
    """Whether the order within its lists is open."""
    error: str = ""
    """The detail of the error that it must raise, such as `InvalidArgumentType`."""
    any_time: bool = False
    """Whether that error's phase is open."""
    controls: Sequence[str] = ()
    """Queries that read what it left. Their rows may come in any order, and `bags` holds too."""
    schema: Sequence[str] = ()
    """Statements that run before the graph is made."""

    @property
    def actions(self) -> list[Action]:
        statements = [*self.schema, *([self.graph.statement] if self.graph else []), *self.setup]
        controls = (JudgedQuery(text, self.parameters, control=True) for text in self.controls)
        return [*map(Setup, statements), JudgedQuery(self.query, self.parameters), *controls]


@dataclass(frozen=True)
class Feature:
    title: str
    cases: Iterable[Case]
    """It is read once, and only if the file is wanted, so it may be a generator."""


def observe(case: Case) -> list[Observation]:
    """What the query does on the built-in engine, and then each control query."""
    transcript = perform(BuiltinEngine(), case.actions)
    if transcript.setup_refusal:
        raise CaseError(f"its setup fails: {transcript.setup_refusal}")
    return transcript.observations


def _step(words: str, query: str) -> list[str]:
    if "\n" not in query.strip():
        return [f"    {words}: {query.strip()}"]
    lines = ['"""', *query.strip().split("\n"), '"""']
    return [f"    {words}:", *(f"      {line}".rstrip() for line in lines)]


def _table(rows: Iterable[Iterable[str]]) -> list[str]:
    return [f"      | {' | '.join(row)} |" for row in rows]


def _question(case: Case) -> str:
    lines = ["    Given an empty graph"] if case.schema or not case.graph else []
    for statement in case.schema:
        lines += _step("And having executed", statement)
    if case.graph:
        lines.append(f"    {'And' if lines else 'Given'} the {case.graph.name} graph")
    for statement in case.setup:
        lines += _step("And having executed", statement)
    if case.parameters:
        lines.append("    And parameters are:")
        lines += _table((name, render_cell(value)) for name, value in case.parameters.items())
    return "\n".join([*lines, *_step("When executing query", case.query)])


def _rows(answer: object, *, ordered: bool, bags: bool) -> list[str]:
    if not isinstance(answer, Result):
        raise CaseError(f"it fails: {answer}")
    if not answer.columns:
        return ["    Then the result should be empty"]
    rows = [[render_cell(value) for value in row] for row in answer.rows]
    how = "in order" if ordered else "in any order"
    how += " (ignoring element order for lists)" if bags else ""
    header = map(escape_cell, answer.columns)
    table = _table([header, *(rows if ordered else sorted(rows))])
    return [f"    Then the result should be, {how}:", *table]


def _expectations(case: Case) -> Iterator[str]:
    first, *later = observe(case)
    if not case.error:
        yield from _rows(first.answer, ordered=case.ordered, bags=case.bags)
    elif isinstance(error := first.answer, QueryError):
        phase = "any time" if case.any_time else error.phase
        yield f"    Then a {error.type} should be raised at {phase}: {case.error}"
    else:
        raise CaseError(f"it does not raise {case.error}")
    if effects := first.effects:
        yield "    And the side effects should be:"
        yield from _table((name, str(effects[name])) for name in EFFECTS if name in effects)
    elif not case.error:
        yield "    And no side effects"
    for query, observation in zip(case.controls, later, strict=True):
        yield from _step("When executing control query", query)
        yield from _rows(observation.answer, ordered=False, bags=case.bags)


def feature_text(title: str, cases: Iterable[Case], before: str, script: str) -> str:
    """The file, with the numbers that it had `before`. Raises `CaseError` for all bad cases."""
    numbers = {question: int(number) for number, question in _NUMBERED.findall(before)}
    unused = int(found[1]) if (found := _NEXT.search(before)) else 1
    scenarios: dict[int, str] = {}
    problems = []
    for case in cases:
        question = _question(case)
        if question not in numbers:
            numbers[question], unused = unused, unused + 1
        number = numbers[question]
        try:
            if number in scenarios:
                raise CaseError("it is there twice")
            lines = [f"  Scenario: [{number}] {case.title}", question, *_expectations(case)]
            scenarios[number] = "\n".join(lines)
        except CaseError as error:
            problems.append(f"{case.title}: {error}\n    {case.query}")
    if problems:
        raise CaseError("\n".join(problems))
    head = f"# Written by scripts/{script}. The next new case is [{unused}].\nFeature: {title}"
    return "\n\n".join([head, *(scenarios[number] for number in sorted(scenarios))]) + "\n"


def _files(
    folder: Path, features: Mapping[str, Feature], wanted: Callable[[str], bool]
) -> Iterator[tuple[Path, str | CaseError]]:
    """What each file should hold. One that should not be there holds nothing."""
    for path in sorted(folder.rglob("*.feature")):
        name = path.relative_to(folder).with_suffix("").as_posix()
        if name not in features and wanted(name) and _NEXT.search(_read(path)):
            yield path, ""
    for name in filter(wanted, features):
        path = folder / f"{name}.feature"
        try:
            cases = list(features[name].cases)
            for graph in {case.graph for case in cases if case.graph}:
                script = HOME / "graphs" / graph.name / f"{graph.name}.cypher"
                yield script, f"{graph.statement.strip()}\n"
            script_name = Path(sys.argv[0]).name
            yield path, feature_text(features[name].title, cases, _read(path), script_name)
        except CaseError as error:
            yield path, error


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""


def main(half: str, features: Mapping[str, Feature]) -> int:
    """Write each feature to `features/HALF/NAME.feature`, and return the exit code."""
    parser = argparse.ArgumentParser(description=f"Writes the cases of cypher5/{half}.")
    parser.add_argument("globs", nargs="*", metavar="GLOB", help="only the files of these names")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    args = parser.parse_args()

    def wanted(name: str) -> bool:
        return any(fnmatch(name, glob) for glob in args.globs or ["*"])

    if not any(map(wanted, features)):
        parser.error(f"no file has such a name. There are: {', '.join(features)}")
    failed = False
    for path, text in _files(HOME / "features" / half, features, wanted):
        if text == _read(path):
            continue
        if isinstance(text, CaseError) or args.check:
            problem = text if isinstance(text, CaseError) else "It is out of date."
            print(f"{path.relative_to(HOME)}:\n{problem}", file=sys.stderr)
            failed = True
        elif text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        else:
            path.unlink()
    return int(failed)
