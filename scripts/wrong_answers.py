#!/usr/bin/env python3
"""Reruns the examples of wrong answers on the real engines, and rewrites their page.

    python scripts/wrong_answers.py [ENGINE...] [--reports DIR]
    python scripts/wrong_answers.py --page-only [--reports DIR]

The examples are in scripts/wrong_answers.toml. What the engines answer is kept in
baselines/wrong-answers.json, and docs/engines/wrong-answers.md is made from both and from the
baselines. It needs what update_cypher_baselines.py needs. Exits 1 if an example shows no wrong
answer. Where cypher5 has no baseline, the cases that the examples cover are counted from that
script's reports, and the counts are kept with the answers.
"""

import argparse
import json
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import engine_scores
from engine_scores import table
from measured_engines import ENGINES, ROOT, Engine, add_engines_argument
from neo4j_server import ServerError

from graphtck.cypher import EngineAdapter, QueryError
from graphtck.cypher.notation import render
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.workers.isolation import open_engine
from graphtck.errors import GraphTCKError, UsageError
from graphtck.results.baseline import load_baseline
from graphtck.results.jsonfile import load_report

EXAMPLES = ROOT / "scripts" / "wrong_answers.toml"
ANSWERS = ROOT / "baselines" / "wrong-answers.json"
PAGE = ROOT / "docs/engines/wrong-answers.md"
BEGIN = "<!-- Written by scripts/wrong_answers.py from here on. -->"
KINDS = {"fault": "Faults", "binding": "Limits of its binding", "dialect": "Documented dialect"}
PARTS = {"kit": "The kit", "supplement": "Supplement", "cypher5": "`cypher5`"}
WRONG = engine_scores.CLASSES["Wrong rows or writes"]
MOST_ROWS = 12
Answers = dict[str, dict[str, str]]


@dataclass(frozen=True)
class Example:
    """The head of the file of examples says what each field means."""

    name: str
    cause: str
    cypher: str
    right: str
    ordered: bool = False
    first_fails: bool = False
    covers: str = ""
    source: str = ""
    fault: list[str] = field(default_factory=list)
    binding: list[str] = field(default_factory=list)
    dialect: list[str] = field(default_factory=list)

    @property
    def statements(self) -> list[str]:
        return self.cypher.strip().split(";\n")

    def kind(self, engine: str) -> str | None:
        return next((kind for kind in KINDS if engine in getattr(self, kind)), None)


@cache
def examples() -> list[Example]:
    data = tomllib.loads(EXAMPLES.read_text(encoding="utf-8"))
    return [Example(name, **fields) for name, fields in data.items()]


def examples_of(engine: str) -> list[Example]:
    return [example for example in examples() if example.kind(engine)]


def recorded(key: str = "engines") -> dict[str, Any]:
    """By engine: its answers, or under `cypher5` its `coverage` there."""
    return json.loads(ANSWERS.read_text(encoding="utf-8"))[key] if ANSWERS.exists() else {}


def answer(engine: EngineAdapter, example: Example) -> str:
    """The rows of its last statement, on a fresh graph. Raises what the engine does."""
    engine.reset()
    *earlier, last = example.statements
    if example.first_fails:
        with suppress(QueryError):
            engine.run(earlier.pop(0), {})
            raise GraphTCKError("the first statement did not fail")
    for statement in earlier:
        engine.run(statement, {})
    rows = [", ".join(map(render, row)) or "no columns" for row in engine.run(last, {}).rows]
    if not example.ordered:
        rows.sort()
    if len(rows) > MOST_ROWS:
        return f"{len(rows)} rows"
    return "; ".join(rows) if rows else "no rows"


def rerun(engine: Engine) -> tuple[dict[str, str], list[str]]:
    """Its wrong answers, and a line for each example that has stopped showing one."""
    answers, problems = {}, []
    with (
        engine.running() as (_, address, *_),
        open_engine(address, timeout_seconds=engine.timeout_seconds) as adapter,
    ):
        for example in examples_of(engine.name):
            try:
                given = answer(adapter, example)
            except GraphTCKError as error:
                problems.append(f"{engine.name} gives no rows for {example.name}: {error}")
            else:
                if given == example.right:
                    problems.append(f"{engine.name} is right about {example.name}.")
                else:
                    answers[example.name] = given
    return answers, problems


@cache
def _statements() -> dict[str, str]:
    listings = load_catalogue(shipped=["supplement", "cypher5"]).listings
    return {case.id: case.statement for case in listings}


def coverage(engine: Engine, wrong: Mapping[str, str]) -> dict[str, int]:
    """How many of these cases, each an id with its query, the engine's examples cover."""
    patterns = [re.compile(e.covers) for e in examples_of(engine.name) if e.covers]
    texts = [" ".join([case_id, *query.split()]) for case_id, query in wrong.items()]
    covered = sum(any(pattern.search(text) for pattern in patterns) for text in texts)
    return {"covered": covered, "wrong": len(texts)}


def _reported_coverage(folder: Path) -> dict[str, dict[str, int]]:
    """Of each engine that has a report on cypher5 there."""
    found = {}
    for engine in ENGINES.values():
        if (path := engine.report(folder, "cypher5")).exists():
            wrong = {c.id: c.statement for c in load_report(path).cases if c.outcome in WRONG}
            found[engine.name] = coverage(engine, wrong)
    if not found:
        raise UsageError(f"{folder} has no report on cypher5 from update_cypher_baselines.py.")
    return found


def _coverage_cell(engine: Engine, part: str) -> str:
    if path := engine.baseline(part):
        wrong = {
            case_id: _statements().get(case_id, "")
            for case_id, entry in load_baseline(path, "cypher").entries.items()
            if entry.outcome in WRONG and (entry.part or "kit").startswith(part)
        }
        counts = coverage(engine, wrong)
    else:
        counts = recorded(part).get(engine.name)
    if not counts:
        return "not counted"
    return "{covered:,} of {wrong:,}".format_map(counts) if counts["wrong"] else "none wrong"


def _code(text: str) -> str:
    fence = "``" if "`" in text else "`"
    space = " " * (len(fence) - 1)
    return fence + space + text.replace("|", "\\|") + space + fence


def _row(example: Example, given: str, kind: str) -> list[str]:
    cause = example.cause + (f" ([manual]({example.source}))" if kind == "dialect" else "")
    cause = cause.replace("|", "\\|")
    cypher = "<br>".join(map(_code, example.cypher.strip().split("\n")))
    return [cause, cypher, _code(example.right), _code(given)]


def _sections(answers: Answers) -> Iterator[str]:
    shown = {
        engine: [e for e in examples_of(name) if e.name in answers.get(name, {})]
        for name, engine in ENGINES.items()
    }
    rows = []
    for engine, own in shown.items():
        kinds = Counter(example.kind(engine.name) for example in own)
        link = f"[{engine.title}](#{engine.title.lower().replace(' ', '-')})"
        covered = [_coverage_cell(engine, part) for part in PARTS]
        rows.append([link, *(kinds[kind] for kind in KINDS), *covered])
    yield table(["Engine", *KINDS.values(), *PARTS.values()], rows)
    for engine, own in shown.items():
        yield f"## {engine.title}"
        for kind, title in KINDS.items():
            found = [
                _row(e, answers[engine.name][e.name], kind)
                for e in own
                if e.kind(engine.name) == kind
            ]
            if found:
                yield table([title, "Cypher", "Right", engine.title], found, left=4)


def page() -> str:
    head = PAGE.read_text(encoding="utf-8").partition(BEGIN)[0]
    return head + "\n\n".join([BEGIN, *_sections(recorded())]) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add_engines_argument(parser)
    parser.add_argument("--page-only", action="store_true", help="run no engine")
    parser.add_argument(
        "--reports", type=Path, metavar="DIR", help="count the cases of cypher5 again, from these"
    )
    args = parser.parse_args()
    counts = recorded("cypher5") | (_reported_coverage(args.reports) if args.reports else {})
    answers, problems = recorded(), []
    for engine in [] if args.page_only else args.engines or ENGINES.values():
        try:
            answers[engine.name], found = rerun(engine)
        except (GraphTCKError, ServerError) as error:
            found = [f"{engine.name} did not run: {error}"]
        problems += found
    data = {"format": 1, "engines": answers, "cypher5": counts}
    text = json.dumps(data, indent=1, sort_keys=True, ensure_ascii=False)
    ANSWERS.write_text(text + "\n", encoding="utf-8")
    PAGE.write_text(page(), encoding="utf-8")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except GraphTCKError as error:
        sys.exit(str(error))
