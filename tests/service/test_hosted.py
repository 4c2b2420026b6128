"""The hosted and `erasure` methods on SQLite."""

import pytest

from graphtck.errors import InvalidInputError
from graphtck.service import paging
from tests.service import hosted_rules
from tests.service.helpers import Table, on_disk, unsynced
from tests.service.hosted_rules import LONG_AGO, ids, turns
from tests.support.tools import need_extra


@pytest.mark.parametrize("check", hosted_rules.CHECKS)
async def test_rule(memory, check):
    await check(memory)


async def test_an_export_carries_everything(memory, path):
    await hosted_rules.check_an_export_carries_everything(memory, path, path.with_name("copy.db"))


async def test_only_so_many_messages_share_a_time(memory, monkeypatch):
    monkeypatch.setattr(paging, "MAX_TIES", 3)
    made = await memory.create_conversation("ada")
    await memory.bulk_add_messages(made.id, turns("a", "b", at=LONG_AGO))
    with pytest.raises(InvalidInputError, match=r"messages\[1\].timestamp: is that of 3 earlier"):
        await memory.bulk_add_messages(made.id, turns("c", "d", at=LONG_AGO))


async def test_a_renamed_entity_is_found_by_its_new_meaning(path):
    need_extra("numpy", "service")
    table = Table({"cat": [1, 0], "kitten": [1, 0.1], "car": [0, 1], "lorry": [0.1, 1]})
    async with unsynced(path, table) as memory:
        entity = await memory.add_entity("cat", "OBJECT")
        assert ids(await memory.search_entities("kitten")) == [entity.id]
        await memory.update_entity(entity.id, name="car")
        assert ids(await memory.search_entities("lorry")) == [entity.id]
        assert await memory.search_entities("kitten") == []


async def test_what_is_deleted_or_corrected_leaves_the_files(memory, path):
    made = await memory.create_conversation("zq-user", metadata={"k": "zq-metadata"})
    await memory.record_step(conversation_id=made.id, reasoning="zq-step", action_taken="")
    trace = await memory.start_trace("s", "zq-task")
    await memory.record_tool_call((await memory.add_step(trace.id)).id, "zq-tool", {})
    renamed, source, gone = [await memory.add_entity(f"zq-{n}", "PERSON") for n in range(3)]
    await memory.merge_entities(source.id, renamed.id)
    fact = await memory.add_fact("zq-fact", "is", "so")
    preference = await memory.add_preference("drink", "zq-preference")
    for erase, texts in [
        (memory.delete_conversation(made.id), [b"zq-user", b"zq-metadata", b"zq-step"]),
        (memory.delete_trace(trace.id), [b"zq-task", b"zq-tool"]),
        (memory.update_entity(renamed.id, name="other"), [b"zq-0"]),
        (memory.delete_entity(source.id), [b"zq-1"]),
        (memory.delete_entity(gone.id), [b"zq-2"]),
        (memory.delete_fact(fact.id), [b"zq-fact"]),
        (memory.delete_preference(preference.id), [b"zq-preference"]),
    ]:
        before = on_disk(path)
        await erase
        after = on_disk(path)
        assert [text for text in texts if text not in before or text in after] == []
