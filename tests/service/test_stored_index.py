"""The search index that a SQLite file keeps."""

import random
import sqlite3
from array import array
from contextlib import closing, suppress

import pytest

from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Effect
from graphtck.errors import GraphTCKError
from graphtck.service import words
from graphtck.service.embedders import Embedding
from graphtck.service.sqlite import entries, schema, tenancy, word_index
from tests.release.stores import Trigrams
from tests.service import imports, isolation
from tests.service.helpers import found, on_disk, say, unsynced
from tests.support.tools import need_extra


@pytest.fixture
def embedder():
    need_extra("numpy", "service")
    return Trigrams()


def due_and_stored(db):
    """The entries that the records give, and those that the file has."""
    tenancy.enter(db, "default")
    both = []
    for from_records in (True, False):
        db.is_old_format = from_records
        both.append([[*entries.read(db, kind, "ORDER BY seq")] for kind in schema.SEARCHED])
    return both


async def test_every_write_of_the_contract_keeps_it_true(path, embedder):
    await imports.load(path, imports.RELEASED.read_bytes(), Embedding(embedder))
    writes = [method for method in METHODS.values() if method.is_write]
    async with unsynced(path, embedder) as memory:
        for method in sorted(writes, key=lambda m: list(Effect).index(m.effect)):
            for arguments in isolation.calls_of(method):
                with suppress(GraphTCKError):
                    await method.call(memory, arguments)
                due, stored = memory.store._file().database.run("BEGIN", due_and_stored)
                assert stored == due, method.name


async def test_the_first_search_splits_no_record_into_words(path, embedder, monkeypatch):
    async with unsynced(path, embedder) as memory:
        await say(memory, *(f"note {number}" for number in range(200)))
    split, terms = [], words.terms
    monkeypatch.setattr(words, "terms", lambda text: split.append(text) or terms(text))
    async with unsynced(path, embedder) as memory:
        assert await found(memory, "note 77", limit=1) == ["note 77"]
    assert split == ["note 77"]


@pytest.fixture(params=["plain", "numpy"])
def scan(request):
    if request.param == "plain":
        return word_index.plain_scan
    need_extra("numpy", "service")
    from graphtck.service.sqlite import numpy_scan

    return numpy_scan.scan


@pytest.mark.parametrize("seed", range(3))
def test_batches_that_wait_to_be_inverted_are_searched_like_the_rest(seed, scan, monkeypatch):
    monkeypatch.setattr(word_index, "_INVERTED_AT_ONCE_BELOW", 3)
    monkeypatch.setattr(word_index, "_INVERTED_PER_SEARCH", 1)
    chance, index, held = random.Random(seed), word_index.WordIndex(scan), {}
    vocabulary = [entries.digest(number) for number in range(30)]
    for _ in range(300):
        for _ in range(chance.choice((0, 0, 3))):
            keys = sorted(
                chance.sample(sorted(set(range(1500)) - held.keys()), chance.randint(1, 6))
            )
            held |= {key: chance.sample(vocabulary, chance.randint(0, 5)) for key in keys}
            index.add(keys, [entries.pack(held[key]) for key in keys])
        for key in chance.sample(list(held), min(len(held), chance.choice((0, 0, 0, 8)))):
            index.remove(key)
            del held[key]
        asked = chance.sample(vocabulary, chance.choice((1, 2, 2, 2, 2, 30)))
        index.prepare(asked, lambda: None)
        for term in asked:
            assert index.holders(term) == {key for key in held if term in held[key]}


async def test_an_entry_is_erased_with_its_record(path, embedder):
    async with unsynced(path, embedder) as memory:
        doomed, _ = await say(memory, "forgetme", "kept")
        with closing(sqlite3.connect(path)) as db:
            traces = db.execute("SELECT terms, code FROM message_entries ORDER BY seq").fetchone()
        assert [trace in on_disk(path) for trace in traces] == [True, True]
        await memory.delete_message(doomed.id)
        assert [trace in on_disk(path) for trace in traces] == [False, False]


def test_the_encoding_is_that_of_format_2(embedder):
    """Stores hold these, so a change needs a new format and a step that renews every entry."""
    from graphtck.service.sqlite.vector_index import encode

    text = "She studied cafés in 東京, running 5 km"
    assert sorted(words.terms(text)) == [
        "5",
        "caf",
        "in",
        "km",
        "run",
        "she",
        "stud",
        "京",
        "東",
        "東京",
    ]
    assert entries.digest("東京") == -1292157288493601808
    assert encode(array("f", [(7 * n) % 11 - 4.5 for n in range(384)]))[:52].hex() == (
        "c95696aeb177cd5ff1dd3fda439592749b4ec397db0e6a9cd4af"
        "ea501bda5785a99461adbda0b9793c5d13104d67892bd5f61805"
    )
