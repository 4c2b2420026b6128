"""Search by words alone."""

import random

import pytest

from graphtck.service import ranking, words
from tests.service.helpers import found, say, unsynced

SHARED = {
    "the": "Close the door",
    "CAFE": "Un café noir",
    "studies": "She studied law",
    "running": "He runs daily",
    "STRASSE": "Goethe-Straße 5",
    "москва": "Москва, столица",
    "猫": "我喜欢猫和狗",
    "東京": "明日は東京へ行きます",
    "서울": "서울에서 만나요",
    "กาแฟ": "ฉันชอบดื่มกาแฟ",
    "किताब": "यह किताब अच्छी है",
    "قهوة": "أريد قهوة الآن",
    "🎉": "done🎉",
    "?!": "?!",
    'NEAR("4821" OR *': "ticket ZX_4821",
}


async def test_any_shared_word_is_found_in_any_script(memory):
    await say(memory, *SHARED.values(), "")
    for query, text in SHARED.items():
        assert await found(memory, query, threshold=0) == [text]
    assert await found(memory, "absent", threshold=0) == []
    assert await found(memory, "", threshold=0) == []


async def test_equal_text_then_rare_words_rank_first(path):
    async with unsynced(path) as memory:
        await say(memory, "dog bites man", "a zebra passed by")
        await say(memory, *["man bites dog"] * 100)
        assert await found(memory, "dog bites man", limit=1) == ["dog bites man"]
        assert await found(memory, "dog bites man", threshold=0.99) == ["dog bites man"]
        assert await found(memory, "man zebra", limit=1, threshold=0) == ["a zebra passed by"]


async def test_a_long_query_finds_its_one_word_inside_the_filter(path):
    others = [f"w{number}" for number in range(200)]
    async with unsynced(path) as memory:
        await say(memory, *others, "common", "common", session="other")
        await say(memory, "common")
        query = " ".join([*others, "common"])
        assert await found(memory, query, session_id="s", threshold=0) == ["common"]


@pytest.mark.parametrize("seed", range(3))
async def test_the_index_agrees_with_scoring_every_record(path, seed):
    chance = random.Random(seed)

    def phrase(length):
        return " ".join(f"w{int(chance.expovariate(0.1))}" for _ in range(length))

    texts = list(dict.fromkeys(phrase(6) for _ in range(400)))
    async with unsynced(path) as memory:
        await say(memory, *texts)
        for text in (phrase(3) for _ in range(20)):
            query = ranking.SearchQuery(text, words.terms(text), None, 0.4, 5, 0)
            everyone = [
                ranking.Candidate(t, own & query.terms, len(own), 0, t == text)
                for t, own in zip(texts, map(words.terms, texts), strict=True)
            ]
            expected = ranking.Ranking(query, everyone[::-1])
            for leader in expected.leaders():
                place = texts.index(leader)
                expected.lift(leader, everyone[max(place - 2, 0) : place + 3][::-1])
            assert await found(memory, text, limit=5, threshold=0) == expected.best()
