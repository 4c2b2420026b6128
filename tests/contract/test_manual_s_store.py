"""The store in docs/stores/adapters.md, which readers copy."""

from tests.support.docs import blocks


async def test_it_shares_no_object_with_its_caller():
    names = {}
    exec(blocks("docs/stores/adapters.md", "python")[0], names)
    store, metadata = names["MyStore"](), {"tags": ["a"]}

    reply = await store.add_message("s", "user", "tea", metadata=metadata)
    conversation = await store.get_conversation("s")
    (hit,) = await store.search_messages("tea")
    for seen in (metadata, reply.metadata, conversation.messages[0].metadata, hit.metadata):
        seen["tags"].append("b")
    conversation.messages.clear()

    (stored,) = (await store.get_conversation("s")).messages
    assert stored.metadata == {"tags": ["a"]}
