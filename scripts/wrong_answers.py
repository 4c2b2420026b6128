#!/usr/bin/env python3
"""Reruns the examples of wrong answers on the real engines, and rewrites their page.

    python scripts/wrong_answers.py [ENGINE...]
    python scripts/wrong_answers.py --page-only

The examples are in scripts/wrong_answers.toml. What the engines answer is kept in
baselines/wrong-answers.json, and docs/wrong-answers.md is made from both and from the baselines.
It needs what update_cypher_baselines.py needs. Exits 1 if an example shows no wrong answer.
"""

import argparse
import json
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

import engine_scores
from engine_scores import table
from measured_engines import ENGINES, ROOT, Engine, add_engines_argument
from neo4j_server import ServerError

from graphtck.cypher import EngineAdapter, QueryError
from graphtck.cypher.notation import render
from graphtck.cypher.reading.catalogue import load_catalogue
from graphtck.cypher.workers.isolation import open_engine
from graphtck.errors import GraphTCKError

EXAMPLES = ROOT / "scripts" / "wrong_answers.toml"
ANSWERS = ROOT / "baselines" / "wrong-answers.json"
PAGE = ROOT / "docs" / "wrong-answers.md"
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


def recorded() -> Answers:
    return json.loads(ANSWERS.read_text(encoding="utf-8"))["engines"] if ANSWERS.exists() else {}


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
def _case_texts() -> dict[str, str]:
    listings = load_catalogue(shipped=["supplement", "cypher5"]).listings
    return {case.id: f"{case.id} {' '.join(case.statement.split())}" for case in listings}


def wrong_cases(engine: Engine, part: str) -> list[str]:
    """Each case of its baseline with wrong rows or writes, as its id and its query."""
    path = engine.baseline(part)
    data = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return [
        _case_texts().get(case, case)
        for case, entry in data.get("cases", {}).items()
        if entry["class"] in WRONG and entry.get("part", "kit").startswith(part)
    ]


def _coverage(engine: Engine, part: str, shown: list[Example]) -> str:
    if not any(name.startswith(part) for name in engine_scores.load().get(engine.name, ())):
        return "not run"
    patterns = [re.compile(example.covers) for example in shown if example.covers]
    cases = wrong_cases(engine, part)
    covered = sum(any(pattern.search(case) for pattern in patterns) for case in cases)
    return f"{covered:,} of {len(cases):,}" if cases else "none wrong"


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
        covered = [_coverage(engine, part, own) for part in PARTS]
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
    args = parser.parse_args()
    answers, problems = recorded(), []
    for engine in [] if args.page_only else args.engines or ENGINES.values():
        try:
            answers[engine.name], found = rerun(engine)
        except (GraphTCKError, ServerError) as error:
            found = [f"{engine.name} did not run: {error}"]
        problems += found
    text = json.dumps(
        {"format": 1, "engines": answers}, indent=1, sort_keys=True, ensure_ascii=False
    )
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
