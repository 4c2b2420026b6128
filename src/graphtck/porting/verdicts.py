"""What an answer shows before its rows are compared, and what an agreement leaves unsaid."""

from collections.abc import Collection

from graphtck.cypher.adapter import (
    BlindSpot,
    LimitError,
    QueryError,
    Result,
    UnsupportedError,
    UnsupportedParameterError,
)
from graphtck.porting.answers import OPAQUE, Comparison
from graphtck.porting.graphs import essential
from graphtck.porting.masks import Lens
from graphtck.porting.report import Outcome, Verdict
from graphtck.porting.samples import Facts, Rows, Sample
from graphtck.porting.subject import Answer, Breakdown
from graphtck.results.text import listed


def at_a_glance(facts: Facts, main: Sample, answer: Answer | None, obstacle: str) -> Verdict | None:
    """The verdict, unless it takes a look at the rows and the changes."""
    if answer is None:
        return Verdict(Outcome.NOT_COMPARED, "USE might reach another database of the server")
    if isinstance(answer, Breakdown) and not main.unable:
        limited = isinstance(answer, LimitError)
        return Verdict(Outcome.FAILED, f"it {'hit a limit' if limited else 'crashed'}: {answer}")
    if main.opaque and isinstance(answer, UnsupportedError):
        obstacle = OPAQUE
    if obstacle:
        return Verdict(Outcome.NOT_COMPARED, obstacle)
    if isinstance(answer, UnsupportedParameterError):
        return Verdict(Outcome.REFUSED, "the value of a parameter")
    if not isinstance(answer, Result):
        fails_too = main.error and isinstance(answer, QueryError)
        return None if fails_too else Verdict(Outcome.REFUSED)
    if main.error:
        return Verdict(Outcome.DIFFERS, f"it should fail with {main.error_type}: {main.error}")
    if in_columns_of(main, facts, answer) is None:
        wanted, got = (listed([f"`{c}`" for c in each.columns or ()]) for each in (main, answer))
        reason = f"its columns are {got or 'none'}, and should be {wanted or 'none'}"
        return Verdict(Outcome.DIFFERS, reason)
    return None


def in_columns_of(main: Sample, facts: Facts, answer: Result) -> Rows | None:
    """The engine's rows in the reference's order of columns. None if it has other columns."""
    if not main.columns:
        return None if answer.rows and answer.columns and not facts.schema else ()
    if answer.columns is None:
        return ()
    names = list(answer.columns)
    if facts.inlined and len(names) == len(main.columns):
        names = [own if "$" in own else name for own, name in zip(main.columns, names, strict=True)]
    if sorted(names) != sorted(main.columns):
        return None
    order = [names.index(name) for name in main.columns]
    return () if facts.about_product else [[row[index] for index in order] for row in answer.rows]


def qualified(
    comparison: Comparison, answer: Answer | None, blind_spots: Collection[BlindSpot]
) -> Verdict:
    verdict, facts, main = comparison.verdict(), comparison.facts, comparison.main
    if verdict.outcome is not Outcome.AGREES:
        return verdict
    if isinstance(answer, QueryError):
        verdict.notes.append(f"It fails on both. The reference says: {main.error}")
        if answer.type != main.error_type:
            verdict.unchecked.append(f"the type of the error, {main.error_type} on the reference")
    elif facts.about_product and main.columns:
        verdict.unchecked.append("the rows, which describe the product")
    elif not facts.schema:
        verdict.empty = not (main.rows or main.changes or comparison.rows or comparison.changes)
    lens = Lens(temporals_as_text=BlindSpot.TEMPORAL_TYPES in blind_spots)
    lens([main.rows, essential(main.changes)])
    if lens.hid_temporals:
        verdict.unchecked.append("the types of temporal values, which the engine cannot tell")
    if isinstance(answer, Result) and answer.columns is None and main.columns:
        if BlindSpot.EMPTY_COLUMNS not in blind_spots:
            return Verdict(Outcome.DIFFERS, "its empty result has no columns")
        verdict.unchecked.append("the columns, which the engine cannot tell without a row")
    return verdict
