"""A search that scores a text and a longer one alike is told how to part them."""

import pytest

from graphtck.memory.audit.records import eligible
from graphtck.memory.audit.variant import Variant, copied
from graphtck.memory.judge import Judge
from graphtck.service.builtin import create
from tests.support.scenarios import scenario_of


@pytest.mark.parametrize(("direction", "is_told"), [(-1, True), (1, False)])
async def test_only_what_may_be_a_tie_gets_the_hint(direction, is_told):
    async def search(call):
        words = set(call["query"].split())
        found = await eligible(call)
        found.sort(key=lambda hit: direction * len(words.intersection(hit.content.split())))
        return copied(found[: call["limit"]])

    async with create() as store:
        by_words = Variant("by shared words", frozenset(["search_messages"]), search, "ties")
        case = await Judge(by_words.around(store)).run(scenario_of("SPEC-5.15.1"))

    assert (case.outcome, "shorter text first" in case.message) == ("fail", is_told)
