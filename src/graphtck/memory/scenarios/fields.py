"""Puts each value of a table into every field that can hold it, and reads it back.

A text is cut to its last characters where a field is shorter, since texts differ at their ends.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from graphtck.contract.models import TCKMessage, ToolCallStatus
from graphtck.memory.cross_checks import cross_check
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import ALL, KEYWORD, QUERY, SESSION, phrases
from graphtck.memory.scenarios.knowledge import (
    entities,
    entity,
    fact,
    link,
    looked_up,
    merge,
    neighbours_are,
    preference,
)
from graphtck.memory.scenarios.messages import (
    conversation_is,
    conversations_are,
    cross_check_counts,
    say,
    search,
)
from graphtck.memory.scenarios.traces import (
    call,
    complete,
    each_tool_ran_once,
    first_step,
    step,
    totals_are,
    trace,
    trace_is,
    traces_are,
)
from graphtck.memory.subject import Subject

# What section 5.7 guarantees, in characters.
NAME, TEXT, CONTENT = 100, 2_500, 10_000

Documents = Sequence[dict[str, Any]]


def _session_ids(memory: Subject, texts: Sequence[str]) -> list[str]:
    """One for each text, which is a plain one if the text leaves the store's alphabet."""
    ids = [f"tck-{text[4 - NAME :]}" for text in texts]
    return [id_ if memory.traits.allows_id(id_) else f"tck-{n}" for n, id_ in enumerate(ids)]


async def texts_in_conversations(memory: Subject, texts: Sequence[str]) -> None:
    """Each text is a session's id and its content. The first session is then cleared."""
    ids = _session_ids(memory, texts)
    written = {id_: [await say(memory, text, id_)] for id_, text in zip(ids, texts, strict=True)}
    await conversation_is(memory, written[ids[0]], ids[0])
    await cross_check_counts(memory, dict.fromkeys(ids, 1))

    await memory.clear_session(ids[0])

    await conversations_are(memory, written | {ids[0]: []})


async def texts_in_searches(memory: Subject, texts: Sequence[str]) -> None:
    """Each text is a session's id, and follows KEYWORD in its content."""
    contents = [f"{KEYWORD} {text[len(KEYWORD) + 1 - CONTENT :]}" for text in texts]
    pairs = zip(_session_ids(memory, texts), contents, strict=True)
    written = {id_: await say(memory, content, id_) for id_, content in pairs}

    for id_, message in written.items():
        hits = await search(memory, session_id=id_)
        expect.members(f"search_messages(session_id={id_!r})", hits, [message])


async def texts_in_entities(memory: Subject, texts: Sequence[str]) -> None:
    written = [await entity(memory, text[-NAME:], description=text[-TEXT:]) for text in texts]

    expect.distinct(written, "add_entity must keep entities with different names apart")
    for added in written:
        await looked_up(memory, added)


async def texts_in_preferences(memory: Subject, texts: Sequence[str]) -> None:
    """Each text is a category, a context and the end of a preference. Facts have only replies."""
    ends = [text[len(QUERY) + 1 - TEXT :] for text in texts]
    written = [
        await preference(memory, text[-NAME:], f"{QUERY} {end}", text[-TEXT:])
        for text, end in zip(texts, ends, strict=True)
    ]
    facts = [await fact(memory, *[text[-TEXT:]] * 3) for text in texts]

    expect.distinct(facts, "add_fact must keep different facts apart")
    for added in written:
        hits = await memory.search_preferences(added.preference, category=added.category)
        expect.members(f"search_preferences(category={added.category!r})", hits, [added])


async def texts_in_traces(memory: Subject, texts: Sequence[str]) -> None:
    """Each text is a trace's session id, task and outcome."""
    written = []
    for id_, text in zip(_session_ids(memory, texts), texts, strict=True):
        written.append(await complete(memory, await trace(memory, text[-TEXT:], id_), text[-TEXT:]))

    for each in written:
        await traces_are(memory, [each], each.session_id)


async def texts_in_steps(memory: Subject, texts: Sequence[str]) -> None:
    """Each text is every field of a step, and the tool's name, result and error of its call."""
    parent = await trace(memory)
    for text in (text[-TEXT:] for text in texts):
        owner = await step(memory, parent, thought=text, action=text, observation=text)
        await call(
            memory, owner, text[-NAME:], result=text, status=ToolCallStatus.ERROR, error=text
        )

    await trace_is(memory, parent)
    names = [text[-NAME:] for text in texts]
    await each_tool_ran_once(memory, names)


async def texts_in_relationships(memory: Subject, texts: Sequence[str]) -> None:
    """Each text is a type. One with more than ASCII letters, digits and `_` may be refused."""
    hub, *others = await entities(memory, *phrases(1 + len(texts)))
    linked = {}
    for type_, other in zip((text[-NAME:] for text in texts), others, strict=True):
        adding = link(memory, hub, other, type_)
        if await (
            adding if type_.isascii() and type_.isidentifier() else expect.unless_refused(adding)
        ):
            linked[type_] = other

    await neighbours_are(memory, hub, list(linked.values()))
    for type_, other in linked.items() if memory.traits.traversal else ():
        await neighbours_are(memory, hub, [other], relationship_type=type_)
    for other in list(linked.values())[:2]:
        await looked_up(memory, other)


async def texts_in_canonical_names(memory: Subject, texts: Sequence[str]) -> None:
    target, *sources = await entities(memory, *phrases(1 + len(texts)))
    for text, source in zip(texts, sources, strict=True):
        await merge(memory, source, target, text[-NAME:])
        read = await looked_up(memory, target)
        expect.given("get_entity_by_name after a merge", read, canonical_name=text[-NAME:])


async def _with_metadata(memory: Subject, documents: Documents) -> list[TCKMessage]:
    pairs = zip(phrases(len(documents)), documents, strict=True)
    return [await say(memory, f"{text} {KEYWORD}", metadata=document) for text, document in pairs]


async def documents_in_conversations(memory: Subject, documents: Documents) -> None:
    written = await _with_metadata(memory, documents)

    await conversation_is(memory, written)
    await cross_check_counts(memory, {SESSION: len(written)})


async def documents_in_searches(memory: Subject, documents: Documents) -> None:
    written = await _with_metadata(memory, documents)

    hits = await search(memory, session_id=SESSION, limit=ALL)
    expect.members(f"search_messages(session_id={SESSION!r})", hits, written)


async def documents_in_calls(memory: Subject, documents: Documents, *results: object) -> None:
    """Each document is the arguments and the result of a call. `results` are results alone."""
    parent, only = await first_step(memory)
    for document in documents:
        await call(memory, only, arguments=document, result=document)
    for result in results:
        await call(memory, only, result=result)

    await trace_is(memory, parent)
    with cross_check():
        await totals_are(memory, {"search": len(documents) + len(results)})


async def documents_in_relationships(memory: Subject, documents: Documents) -> None:
    """For up to 12 documents. No read shows properties, but they must not hide an edge."""
    hub, *others = await entities(memory, *phrases(4))
    pairs = list(permutations([hub, *others], 2))[: len(documents)]
    for (source, target), document in zip(pairs, documents, strict=True):
        await link(memory, source, target, "KNOWS", document)

    await neighbours_are(memory, hub, others[: len(documents)])
