"""The counts and lengths of section 5.7, and writes that go on until the store refuses."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, KEYWORD, long_text, phrases

T = TypeVar("T")

# A little past a round number.
MANY = 1_030
# Past this many records of a kind, a store may refuse more. It leaves room for a few needles.
REQUIRED = 120
# One past each round number at which stores stop, largest first.
LIMITS = (1_025, 1_001, 501, 257, 101)
# Past 255, 4,096 and 131,072. A store may refuse each of them, but not ORDINARY_LENGTH.
LENGTHS = (300, 5_000, 132_000)
PAST_A_MEBIBYTE = 1_050_000
ORDINARY_LENGTH = 100


async def write_many(
    write: Callable[[str], Awaitable[T]], count: int = MANY, *, beside: int = 0
) -> list[T]:
    """Write a record for each of `count` words, `beside` others of its kind.

    Past REQUIRED in all, a refusal ends it.
    """
    written: list[T] = []
    for phrase in phrases(count):
        writing = write(phrase.replace(" ", ""))
        is_owed = beside + len(written) < REQUIRED
        record = await (writing if is_owed else expect.unless_refused(writing))
        if record is None:
            break
        written.append(record)
    return written


async def under_largest_limit(read: Callable[[int], Awaitable[T]], available: int) -> tuple[int, T]:
    """The largest limit that the store accepts, and its reply."""
    for limit in LIMITS:
        if limit < available and (reply := await expect.unless_refused(read(limit))) is not None:
            return limit, reply
    return ALL, await read(ALL)


async def limit_is_honoured(
    method: str, read: Callable[[int], Awaitable[Sequence[expect.Record]]], pool: Sequence[Any]
) -> None:
    # A pool holds up to three needles that the query does not match.
    limit, records = await under_largest_limit(read, len(pool) - 2)
    expect.some_of(f"{method}(limit={limit})", records, pool, limit)


async def at_each_length(write: Callable[[str], Awaitable[T]]) -> list[T]:
    """What the store accepted of ever longer texts."""
    written = [await write(long_text(ORDINARY_LENGTH))]
    for length in LENGTHS:
        if (record := await expect.unless_too_large(write(long_text(length)))) is not None:
            written.append(record)
    return written


def huge_text() -> str:
    """Of few different words, so that it is quick to index."""
    return f"{KEYWORD} and almonds " * (PAST_A_MEBIBYTE // 20)


def nested(depth: int) -> dict[str, Any]:
    return {"next": nested(depth - 1)} if depth else {"end": True}


def large_objects() -> list[dict[str, Any]]:
    return [
        {f"key{number}": number for number in range(MANY)},
        {"items": list(range(MANY))},
        *({"text": long_text(length)} for length in LENGTHS),
        *(nested(depth) for depth in (12, 40)),
    ]
