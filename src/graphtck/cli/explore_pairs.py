"""What `graphtck explore` prints of pairs: each cause as Cypher that repeats it, and a summary."""

from collections.abc import Iterator
from pathlib import Path

from graphtck.cypher.adapter import Result
from graphtck.cypher.explorer import FindingsFolder, PairSearch
from graphtck.cypher.explorer.pairs.causes import Cause, Example, sides
from graphtck.cypher.explorer.pairs.pair import DIFFERENCES, REFUSALS, Ending, Side
from graphtck.cypher.explorer.pairs.rewrites import ON_THE_REFERENCE, REWRITES
from graphtck.cypher.notation import render
from graphtck.results.terminal import Terminal
from graphtck.results.text import count, one_line

_SHOWN_ROWS = 6


def save(cause: Cause, folder: FindingsFolder) -> Path:
    example = cause.example
    titles = ["The first query", "The rewritten query"]
    cases = dict(zip(titles, example.cases(), strict=False))
    return folder.write(_title(example), f"pair {example.number}", _holds(cause), cases)


def show(number: int, cause: Cause, path: Path) -> None:
    out, example = Terminal(), cause.example
    out.line("")
    out.line(f"Cause {number}, in {count(cause.pairs, 'pair')}: {_title(example)}")
    lines = [f"// {_holds(cause)}", *_script(example), f"// Written to {path}"]
    for line in "\n".join(lines).split("\n"):
        out.line(f"  {line}")


def _title(example: Example) -> str:
    return f"{example.hearing.pair.rewrite.name}: {example.hearing.ending}"


def _holds(cause: Cause) -> str:
    return f"Grouped by: {', '.join(cause.sign.constructs)}."


def _script(example: Example) -> Iterator[str]:
    hearing = example.hearing
    pair, wrong = hearing.pair, example.wrong
    alone = pair.rewrite is ON_THE_REFERENCE
    found = hearing.second and pair.difference(hearing.first, hearing.second)
    shown = found[0] if found else 0
    done: tuple[str, ...] | None = ()
    for side, answers in zip(sides(pair), (hearing.first, hearing.second), strict=False):
        if done is None or side.setup[: len(done)] != done:
            yield "// Then, on a new graph:"
            done = ()
        yield from (f"{statement};" for statement in side.setup[len(done) :])
        yield from _statements(side, shown)
        done = None if side.writes else side.setup
        if not answers:
            yield f"// {hearing.ending}: {one_line(hearing.reason)}"
            return
        yield f"// {'Wrong' if side in wrong else 'Gives'}: {_rows(answers[shown])}"
        fault = example.right and pair.difference(example.right, answers)
        if fault and len(answers[shown].rows) > _SHOWN_ROWS:
            yield f"// {fault[1].reason}"
    if example.right and (alone or len(wrong) > 1):
        yield f"// The reference engine gives: {_rows(example.right[shown])}"


def _statements(side: Side, shown: int) -> Iterator[str]:
    yield from (f":param {name} => {render(value)};" for name, value in side.parameters.items())
    yield f"{side.text};"
    if shown:
        yield f"{one_line(side.queries[shown].text)};"


def _rows(result: Result) -> str:
    rows = [
        render(dict(zip(result.columns or (), row, strict=False)))
        for row in result.rows[:_SHOWN_ROWS]
    ]
    more = f", of {len(result.rows):,} rows" * (len(result.rows) > _SHOWN_ROWS)
    return ", ".join(rows) + more if rows else "no rows"


def summary(search: PairSearch) -> Iterator[str]:
    endings, source = search.endings, search.source
    total, refused = endings.total(), sum(endings[each] for each in REFUSALS)
    differ = total - refused - endings[Ending.AGREE]
    yield (
        f"{count(total, 'pair')}: {endings[Ending.AGREE]:,} agree, {differ:,} differ, "
        f"{refused:,} refused. {search.with_rows / total:.0%} returned rows."
    )
    for heading, kinds in (("Differences", DIFFERENCES), ("Refused", REFUSALS)):
        if listed := [f"{kind} ({endings[kind]:,})" for kind in kinds if endings[kind]]:
            yield f"{heading}: {'; '.join(listed)}."
    if asked := search.on_the_reference:
        wrong = sum(asked[kind] for kind in DIFFERENCES)
        yield (
            f"Of {wrong + asked[Ending.AGREE]:,} first queries that were also put to the "
            f"reference engine, {wrong:,} differ from it."
        )
    if search.differences:
        causes = search.causes.ranked()
        explained = sum(cause.pairs for cause in causes)
        yield (
            f"Causes: {len(causes):,}, in {count(explained, 'pair')}. "
            f"Did not repeat on a fresh graph: {search.not_repeated:,}. "
            f"Not shrunk: {search.differences - explained - search.not_repeated:,}."
        )
    never = [each.name for each in REWRITES if source.refused[each] and not source.compared[each]]
    compared = sum(bool(source.compared[each]) for each in REWRITES)
    gaps = f" Always refused: {'; '.join(never)}." if never else ""
    yield f"Rewrites: {compared} of {len(REWRITES)}.{gaps}"
