"""The comparisons that scenarios rest on."""

import asyncio

import pytest

from graphtck.bridge import HTTPBridgeAdapter
from graphtck.memory.failures import NoAnswer, ScenarioFailure
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import QUERY, UNRELATED, WEAK_MATCHES, long_text, phrases
from graphtck.memory.subject import Subject


@pytest.mark.parametrize(
    ("observed", "written"),
    [(1, True), (False, 0), ("1", 1), (1.0, 1), (None, ""), ([], {}), ({}, {"a": None}), (1, [1])],
)
def test_json_types_count(observed, written):
    with pytest.raises(ScenarioFailure, match=r"at \['key'\]\[0\]"):
        expect.equal({"key": [observed]}, {"key": [written]}, "must be kept")


def test_a_whole_float_may_return_as_an_integer_and_keys_in_any_order():
    expect.equal({"b": 1, "a": 2}, {"a": 2.0, "b": 1}, "must be kept")


def test_a_long_text_is_shown_where_it_parts():
    written = long_text(10_000)

    with pytest.raises(ScenarioFailure, match="10000 characters written, 4096 returned") as caught:
        expect.equal(written[:4096], written, "must be kept")

    assert caught.value.expected.startswith(caught.value.observed)
    assert len(caught.value.expected) < 100


def test_sample_texts_share_the_words_that_they_claim_to():
    query = set(QUERY.split())

    assert [len(query & set(text.split())) for text in WEAK_MATCHES] == [1] * len(WEAK_MATCHES)
    words = " ".join((QUERY, *UNRELATED)).split()
    assert len(words) == len(set(words))
    assert len(set(phrases(1_089))) == 1_089


async def oversized_call(*, drops, timeout_seconds):
    """Send a message to a server that never answers, and drops the connection or keeps it."""
    writers = []

    def accept(_reader, writer):
        writers.append(writer)
        if drops:
            writer.transport.abort()

    async with await asyncio.start_server(accept, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        client = HTTPBridgeAdapter(f"http://127.0.0.1:{port}", timeout_seconds)
        try:
            adding = Subject(client).add_message("tck-main", "user", long_text(10_000))
            return await expect.unless_too_large(adding)
        finally:
            await client.teardown()
            for writer in writers:
                writer.transport.abort()
                await writer.wait_closed()


async def test_a_dropped_connection_refuses_an_oversized_call():
    assert await oversized_call(drops=True, timeout_seconds=30) is None


async def test_a_hang_does_not_refuse_an_oversized_call():
    with pytest.raises(NoAnswer, match="did not finish"):
        await oversized_call(drops=False, timeout_seconds=0.2)
