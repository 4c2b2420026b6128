"""The approximate index, against exact cosines."""

import asyncio
import shutil

import pytest

from tests.service.helpers import Table, found, say, unsynced
from tests.support.tools import need_extra

SIZE = 7000
QUERIES = [f"query{number}" for number in range(40)]


def session_of(number):
    return "rare" if number % 1000 == 0 else f"half{number % 2}"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    need_extra("numpy", "service")
    import numpy as np

    random = np.random.default_rng(0)
    count = SIZE + len(QUERIES)
    vectors = random.normal(size=(30, 96))[random.integers(30, size=count)]
    vectors += random.normal(size=vectors.shape)
    cosines = vectors[SIZE:] @ vectors[:SIZE].T / np.linalg.norm(vectors[:SIZE], axis=1)
    embedder = Table(dict(zip([*map(str, range(SIZE)), *QUERIES], vectors, strict=True)))
    path = tmp_path_factory.mktemp("corpus") / "memory.db"

    async def fill():
        async with unsynced(path, embedder) as memory:
            for number in range(SIZE):
                await say(memory, str(number), session=session_of(number))

    loop = asyncio.new_event_loop()
    loop.run_until_complete(fill())
    loop.close()
    return path, embedder, np.argsort(-cosines).tolist()


async def recall(memory, orders, allowed, **options):
    kept = 0
    for query, order in zip(QUERIES, orders, strict=True):
        hits = [int(text) for text in await found(memory, query, threshold=0, **options)]
        truth = [number for number in order if allowed(number)]
        assert len(hits) == min(10, len(truth))
        assert all(map(allowed, hits))
        assert hits == sorted(hits, key=order.index)
        kept += len({*hits} & {*truth[:10]}) / len(hits)
    return kept / len(QUERIES)


async def test_recall_holds_under_filters_and_after_removals(corpus, path, monkeypatch):
    monkeypatch.setattr("graphtck.service.sqlite.search.NEAR_TURNS", 0)
    source, embedder, orders = corpus
    shutil.copy(source, path)
    async with unsynced(path, embedder) as memory, unsynced(path, embedder) as other:
        assert await recall(memory, orders, lambda n: True) >= 0.95
        assert await recall(memory, orders, lambda n: n % 2, session_id="half1") >= 0.95
        assert await recall(memory, orders, lambda n: n % 1000 == 0, session_id="rare") == 1
        assert len(await found(memory, "query0", threshold=0, limit=1500)) == 1500
        assert len(await found(memory, "query0", threshold=0, limit=10**6)) == SIZE
        await other.clear_session("half1")
        assert await recall(memory, orders, lambda n: n % 2 == 0) >= 0.95
        assert await found(memory, "query0", threshold=0, session_id="half1") == []


async def test_vectors_left_in_the_file_give_the_hits_of_loaded_ones(corpus, path, monkeypatch):
    monkeypatch.setattr("graphtck.service.sqlite.vector_index._LOADED_PER_SEARCH", 150)
    source, embedder, _ = corpus
    shutil.copy(source, path)
    async with unsynced(path, embedder) as whole, unsynced(path, embedder) as lazy:
        await found(whole, "query0")
        monkeypatch.setattr("graphtck.service.sqlite.search._READ_WHOLE_UP_TO", 0)
        for turn, query in enumerate(QUERIES):
            for options in ({}, {"session_id": "half1", "limit": 1200 if turn == 3 else 10}):
                hits = await lazy.search_messages(query, threshold=0, **options)
                assert hits == await whole.search_messages(query, threshold=0, **options)
            await whole.delete_message(hits[0].id)
            await say(whole, hits[1].content, session="half1")


async def test_words_and_meaning_both_count(path):
    need_extra("numpy", "service")
    near, far = [1, 0.2], [0, 1]
    fillers = {f"filler{number}": [1, 5] for number in range(50)}
    texts = {"code 77 near": near, "just near": near, "code 77 far": far, **fillers}
    async with unsynced(path, Table({**texts, "code 77": [1, 0]})) as memory:
        await say(memory, *texts, " ")
        assert await found(memory, "code 77") == ["code 77 near", "just near", "code 77 far"]


async def test_an_equal_preference_comes_first_though_its_context_moves_its_vector(path):
    need_extra("numpy", "service")
    crowd = [f"green tea {number}" for number in range(30)]
    vectors = {f"food: {text}": [1.0, 0.0] for text in crowd}
    vectors |= {"green tea": [1.0, 0.0], "food: green tea (only on long trips)": [0.0, 1.0]}

    async with unsynced(path, Table(vectors)) as memory:
        equal = await memory.add_preference("food", "green tea", context="only on long trips")
        for text in crowd:
            await memory.add_preference("food", text)

        assert await memory.search_preferences("green tea", limit=1) == [equal]
