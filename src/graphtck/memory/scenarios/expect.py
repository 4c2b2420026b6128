"""What scenarios use in place of `assert`: each check says what is wrong, and what was expected.

`source` names the call whose reply is being judged, such as "get_conversation".
"""

import asyncio
from collections.abc import Awaitable, Container, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any, TypeVar
from uuid import UUID

from graphtck.contract.models import (
    TCKAgentStep,
    TCKConversation,
    TCKEntity,
    TCKEntityGraphNode,
    TCKFact,
    TCKMessage,
    TCKPreference,
    TCKReasoningStep,
    TCKReasoningTrace,
    TCKToolCall,
)
from graphtck.memory.failures import CallFailed, NoAnswer, ScenarioFailure
from graphtck.memory.stand_ins import NoTime, StandInId
from graphtck.memory.symptoms import Kind, kind_of

T = TypeVar("T")
Record = (
    TCKMessage
    | TCKEntity
    | TCKPreference
    | TCKFact
    | TCKReasoningTrace
    | TCKReasoningStep
    | TCKToolCall
    | TCKConversation
    | TCKAgentStep
    | TCKEntityGraphNode
)

# Enough for a clock that drifts, or for times given to the minute. A wrong offset is far more.
CLOCK_SKEW = timedelta(seconds=60)
# Two replies may give one instant at different precisions, down to whole seconds.
PRECISION = timedelta(seconds=1)
# A write may answer from the client's clock while reads answer from the database's.
_WRITE_TO_READ = timedelta(seconds=60)

# The fields that every read must repeat. The first one names the record in a failure.
_FIELDS: dict[type, tuple[str, ...]] = {
    TCKMessage: ("content", "role", "metadata", "timestamp"),
    TCKEntity: ("name", "type", "description", "created_at"),
    TCKPreference: ("preference", "category", "context"),
    TCKFact: ("subject", "predicate", "object"),
    TCKReasoningTrace: ("task", "session_id", "outcome", "success", "started_at", "completed_at"),
    TCKReasoningStep: ("thought", "action", "observation", "trace_id", "step_number"),
    TCKToolCall: ("tool_name", "arguments", "result", "status", "duration_ms", "error"),
    TCKConversation: ("user_id",),
    TCKAgentStep: ("reasoning", "action_taken", "result"),
    TCKEntityGraphNode: ("name", "type"),
}
# Spec 1.0 lets these read as "" when they were not given; SPEC-3.1.13 and SPEC-3.2.8 do not.
_MAY_BE_BLANK = ("description", "context")
_NUMBER = (int, float, Decimal)
_BREAK_THE_TIE = (
    ". A longer one came first. If the two have one score, divide it by the text's length, "
    "or put the shorter text first among equals"
)
_SHOWN_RECORDS = 12
_SHOWN_CHARACTERS = 80


def that(holds: object, message: str, *, expected: object, observed: object, **how: Any) -> None:
    """Fail unless `holds` is true. `how` is the symptom, as `ScenarioFailure` takes it."""
    if not holds:
        raise ScenarioFailure(message, expected=expected, observed=observed, **how)


def equal(observed: object, expected: object, message: str, **how: Any) -> None:
    """Compare as JSON, types included and numbers as decimals. Point at the first difference."""
    for path, got, wanted in _differences(observed, expected, ""):
        how = {"kind": kind_of(got, wanted), "at": observed, **how}
        if isinstance(got, str) and isinstance(wanted, str):
            path, got, wanted = _excerpts(path, got, wanted)
        where = f" (at {path.strip()})" if path else ""
        raise ScenarioFailure(message + where, expected=wanted, observed=got, **how)


def present(record: T | None, message: str) -> T:
    """The record that a lookup found."""
    if record is None:
        raise ScenarioFailure(message, expected="the record", observed=None, kind=Kind.MISSING)
    return record


def given(source: str, record: object, **fields: object) -> None:
    """The record holds exactly what the write was given."""
    for field, wanted in fields.items():
        got = getattr(record, field)
        if (got is None or type(got) is str) and got == wanted:
            continue
        if field in _MAY_BE_BLANK and wanted is None and got == "":
            continue
        # An empty collection may be left out, but not sent as null.
        stated = getattr(record, "model_fields_set", fields)
        if got is None and wanted in ([], {}) and field not in stated:
            continue
        rule = f"{source} must give `{field}` as it was written"
        equal(got, wanted, rule, at=record, field=field)


def same(source: str, observed: Record, written: Record, fields: Sequence[str] = ()) -> None:
    """A read shows the record that a write returned: in the named fields, or else in all."""
    if observed.id != written.id:
        has_id = not isinstance(written.id, StandInId)
        which = "under the id that the write returned" if has_id else "that was written"
        raise ScenarioFailure(
            f"{source} must give the record {which}",
            expected=label(written),
            observed=label(observed),
            kind=Kind.ID,
            at=observed,
        )
    for field in fields or _fields_of(written):
        wanted = getattr(written, field)
        if isinstance(wanted, datetime):
            close(f"`{field}` from {source}", getattr(observed, field), wanted, _WRITE_TO_READ)
        else:
            given(source, observed, **{field: wanted})


def newest_first(source: str, observed: Sequence[Record], written: Sequence[Record]) -> None:
    """Exactly these records, in the reverse order, with every field intact."""
    in_order(source, observed, written[::-1], "the newest first")


def in_order(
    source: str,
    observed: Sequence[Record],
    written: Sequence[Record],
    order: str = "insertion order",
) -> None:
    """Exactly these records, in this order, with every field intact."""
    members(source, observed, written)
    distinct(written, f"each write must store a new record for {source}")
    for place, (got, wanted) in enumerate(zip(observed, written, strict=True)):
        if got.id != wanted.id:
            raise ScenarioFailure(
                f"{source} must keep {order}, which breaks at position {place + 1}",
                expected=labels(written[place:]),
                observed=labels(observed[place:]),
                kind=Kind.ORDER,
                at=got,
            )


def members(source: str, observed: Sequence[Record], written: Sequence[Record]) -> None:
    """Exactly these records, once each and in any order, with every field intact."""
    found(source, observed, written)
    by_id = {record.id: record for record in written}
    for record in observed:
        same(source, record, by_id[record.id])


def found(source: str, observed: Sequence[Record], written: Sequence[Record]) -> None:
    """Exactly these records, once each and in any order. Only their ids are compared."""
    among(source, observed, written)
    includes(source, observed, written)


def includes(source: str, observed: Sequence[Record], required: Sequence[Record]) -> None:
    """These records are there. Others may be too, as in a search that returns weak matches."""
    ids = {record.id for record in observed}
    if missing := [record for record in required if record.id not in ids]:
        raise ScenarioFailure(
            f"{source} leaves out {len(missing)} of the {len(required)} records that it must "
            f"return, such as {label(missing[0])}",
            expected=labels(required),
            observed=labels(observed),
            kind=Kind.MISSING,
            at=observed,
        )


def among(source: str, observed: Sequence[Record], allowed: Sequence[Record]) -> None:
    """No record but these, and none twice."""
    ids = {record.id for record in allowed}
    for record in observed:
        if record.id not in ids:
            raise ScenarioFailure(
                f"{source} returns {label(record)}, which does not belong in this result",
                expected=labels(allowed),
                observed=labels(observed),
                kind=Kind.EXTRA,
                at=record,
            )
    distinct(observed, f"{source} must not return one record twice")


def excludes(source: str, observed: Sequence[Record], removed: Sequence[Record]) -> None:
    """None of these records, which are gone from the store."""
    ids = {record.id for record in removed}
    if leaked := [record for record in observed if record.id in ids]:
        raise ScenarioFailure(
            f"{source} still returns {label(leaked[0])}, which was removed",
            expected=labels([record for record in observed if record.id not in ids]),
            observed=labels(observed),
            kind=Kind.EXTRA,
            at=leaked[0],
        )


def some_of(source: str, observed: Sequence[Record], pool: Sequence[Record], count: int) -> None:
    """Exactly `count` records of the pool, as a limit leaves them."""
    among(source, observed, pool)
    rule = f"{source} must return exactly {count} of {len(pool)} records"
    kind = Kind.MISSING if len(observed) < count else Kind.EXTRA
    equal(len(observed), count, rule, kind=kind, at=observed)


def best_first(source: str, hits: Sequence[Record], best: Record) -> None:
    """The first hit is the record whose text equals the query."""
    if not hits or hits[0].id != best.id:
        may_tie = hits and _text(best) in _text(hits[0]) and _text(best) != _text(hits[0])
        raise ScenarioFailure(
            f"{source} must put first the record whose text equals the query"
            + (_BREAK_THE_TIE if may_tie else ""),
            expected=label(best),
            observed=labels(hits),
            kind=Kind.RANKING if any(hit.id == best.id for hit in hits) else Kind.MISSING,
            at=hits,
        )


def hit(source: str, hits: Sequence[Record], written: Record, fields: Sequence[str] = ()) -> None:
    """The record is among the hits, and intact."""
    includes(source, hits, [written])
    same(source, next(record for record in hits if record.id == written.id), written, fields)


def distinct(records: Sequence[Any], message: str) -> None:
    """Each record has an id of its own."""
    counted = "records" if records and isinstance(records[0].id, StandInId) else "ids"
    ids, rule = {record.id for record in records}, f"{message} (distinct {counted})"
    equal(len(ids), len(records), rule, kind=Kind.ID, at=records[-1] if records else None)


def is_new(record: Record, taken: Container[UUID], message: str) -> None:
    """The record's id is not among those already given."""
    is_free = record.id not in taken
    that(is_free, message, expected="a new id", observed=record.id, kind=Kind.ID, at=record)


def fresh_ids(source: str, records: Sequence[Any]) -> None:
    """Each record has a UUID of its own. The form of a UUID is checked on every reply."""
    ids = [str(record.id) for record in records]
    that(
        all(record.id.int for record in records) and len(set(ids)) == len(ids),
        f"{source} must give each record its own UUID, and never the nil UUID",
        expected=f"{len(ids)} different UUIDs",
        observed=ids[:_SHOWN_RECORDS],
        kind=Kind.ID,
        at=records[-1] if records else None,
    )


def now() -> datetime:
    return datetime.now(UTC)


def instant(time: datetime) -> datetime:
    """A time without an offset is in UTC."""
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def recent(what: str, time: datetime | None, since: datetime) -> None:
    """The time lies between `since` and now, give or take the allowed clock skew."""
    earliest, latest = since - CLOCK_SKEW, now() + CLOCK_SKEW
    that(
        isinstance(time, NoTime) or (time is not None and earliest <= instant(time) <= latest),
        f"{what} must be the time of the write (check the store's clock and its UTC offset)",
        expected=f"from {earliest.isoformat()} to {latest.isoformat()}",
        observed=time and time.isoformat(),
        kind=Kind.TIME,
        at=time,
    )


def close(what: str, time: datetime | None, stored: datetime, within: timedelta) -> None:
    """Two replies name the same instant."""
    if isinstance(time, NoTime):
        return
    that(
        time is not None and abs(instant(time) - instant(stored)) <= within,
        f"{what} must stay as it was stored",
        expected=stored.isoformat(),
        observed=time and time.isoformat(),
        kind=Kind.TIME,
        at=time,
    )


def unchanged(what: str, later: datetime | None, earlier: datetime) -> None:
    """The same read gives the very same instant twice."""
    close(what, later, earlier, timedelta(0))


def steady(source: str, later: Sequence[Record], earlier: Sequence[Record]) -> None:
    """A repeated read gives each record the very same times."""
    by_id = {record.id: record for record in earlier}
    for record in later:
        for field in _fields_of(record):
            if isinstance(time := getattr(by_id.get(record.id), field, None), datetime):
                unchanged(f"`{field}` from {source}", getattr(record, field), time)


def not_before(what: str, later: datetime, earlier: datetime) -> None:
    that(
        instant(earlier) - instant(later) <= PRECISION,
        what,
        expected=f"{earlier.isoformat()} or later",
        observed=later.isoformat(),
        kind=Kind.TIME,
        at=later,
    )


async def unless_refused(call: Awaitable[T]) -> T | None:
    """The reply, or None where the store uses its right to refuse."""
    try:
        return await call
    except CallFailed:
        return None


async def unless_too_large(call: Awaitable[T]) -> T | None:
    """Like `unless_refused`, but a dropped connection is a refusal too. A hang is not.

    A server that answers 413 and closes without reading the body can cut off its own answer.
    """
    try:
        return await unless_refused(call)
    except NoAnswer as silence:
        error: BaseException | None = silence
        while error and not isinstance(error, TimeoutError):
            error = error.__context__
        if error:
            raise
        return None


async def refused(call: Awaitable[object], message: str) -> None:
    """The store answers this call with an error."""
    try:
        reply = await call
    except CallFailed:
        return
    raise ScenarioFailure(message, expected="an error", observed=reply, kind=Kind.ACCEPTED)


async def together(calls: Iterable[Awaitable[T]]) -> list[T]:
    """Overlap the calls. All end before a failure is raised, so none reaches the next scenario."""
    replies: list[T] = []
    for reply in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(reply, BaseException):
            raise reply
        replies.append(reply)
    return replies


def label(record: Record) -> str:
    """A record's text and the start of its id, if the store gave it one."""
    text = _text(record)
    short = text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "..."
    if isinstance(record.id, StandInId):
        return repr(short)
    return f"{short!r} ({str(record.id)[:8]})"


def labels(records: Sequence[Record]) -> list[str]:
    shown = [label(record) for record in records[:_SHOWN_RECORDS]]
    return shown if len(shown) == len(records) else [*shown, f"... {len(records)} in all"]


def _text(record: Record) -> str:
    return str(getattr(record, _fields_of(record)[0]))


def _fields_of(record: Record) -> tuple[str, ...]:
    return next(fields for model, fields in _FIELDS.items() if isinstance(record, model))


def _differences(got: object, wanted: object, path: str) -> Iterator[tuple[str, object, object]]:
    if isinstance(got, dict) and isinstance(wanted, dict):
        if got.keys() != wanted.keys():
            yield path, _without(got, wanted), _without(wanted, got)
        for key in wanted:
            if key in got:
                yield from _differences(got[key], wanted[key], f"{path}[{key!r}]")
    elif isinstance(got, list) and isinstance(wanted, list) and len(got) == len(wanted):
        for index, (left, right) in enumerate(zip(got, wanted, strict=True)):
            yield from _differences(left, right, f"{path}[{index}]")
    elif not _is_same(got, wanted):
        yield path, got, wanted


def _without(one: dict[Any, Any], other: dict[Any, Any]) -> dict[Any, Any]:
    """A small object whole; of a large one, the keys that the other lacks."""
    if len(one) <= _SHOWN_RECORDS:
        return one
    own = [key for key in one if key not in other][:_SHOWN_RECORDS]
    return {**{key: one[key] for key in own}, "...": f"{len(one)} keys in all"}


def _is_same(got: object, wanted: object) -> bool:
    if isinstance(got, bool) or isinstance(wanted, bool):
        return got is wanted
    if isinstance(got, _NUMBER) and isinstance(wanted, _NUMBER):
        # A double also equals its exact binary value, whose digits differ from those written.
        # But a 64-bit integer that comes back as such a double has been rounded in JSON.
        is_integer = isinstance(wanted, int) and wanted.bit_length() <= 64
        return _decimal(got) == _decimal(wanted) or (got == wanted and not is_integer)
    return got == wanted


def _decimal(number: int | float | Decimal) -> Decimal:
    """The number that JSON writes for it."""
    return Decimal(str(number) if isinstance(number, float) else number)


def _excerpts(path: str, got: str, wanted: str) -> tuple[str, str, str]:
    """Long texts, cut down to where they part."""
    if max(len(got), len(wanted)) <= _SHOWN_CHARACTERS:
        return path, got, wanted
    pairs = enumerate(zip(got, wanted, strict=False))
    parting = next((i for i, (a, b) in pairs if a != b), min(len(got), len(wanted)))
    window = slice(max(0, parting - 20), parting + 40)
    path += f" character {parting + 1}; {len(wanted)} characters written, {len(got)} returned"
    return path, got[window], wanted[window]
