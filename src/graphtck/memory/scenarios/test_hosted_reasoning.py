"""Section 6.4: steps under a conversation, their tool calls, and what they influenced."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from graphtck.contract.models import (
    TCKAgentStep,
    TCKAgentStepExplanation,
    TCKConversation,
    TCKEntity,
    TCKEntityProvenance,
    TCKToolCall,
    ToolCallStatus,
)
from graphtck.memory.declarations import declared
from graphtck.memory.scenarios import expect
from graphtck.memory.scenarios.data import (
    FLAT_METADATA,
    FRAGILE,
    NESTED_METADATA,
    PROSE,
    UNICODE,
    UNKNOWN_ID,
    phrases,
)
from graphtck.memory.scenarios.hosted import (
    ASSUMED,
    PAST_A_PAGE,
    conversation,
    eventually,
    named,
    step,
    tool_call,
)
from graphtck.memory.subject import Subject

_FIELDS = ("reasoning", "action_taken", "result")


async def _calls_of_every_kind(memory: Subject, parent: TCKAgentStep) -> list[TCKToolCall]:
    results = (NESTED_METADATA, ["a", 1], PROSE, "007", 12.5, True)
    return [
        await tool_call(memory, parent),
        await tool_call(memory, parent),
        await tool_call(memory, parent, "Zoë's tool", NESTED_METADATA),
        *[
            await tool_call(
                memory, parent, "fetch", FLAT_METADATA, status=status, result=result, duration_ms=7
            )
            for status, result in zip(ToolCallStatus, results, strict=True)
        ],
    ]


def _calls_are(
    source: str, observed: Sequence[TCKToolCall], written: Sequence[TCKToolCall]
) -> None:
    source = f"{source}, in `tool_calls`,"
    expect.fresh_ids("record_tool_call", written)
    expect.members(source, observed, written)
    parents = {call.id: call.step_id for call in written}
    for call in observed:
        if call.step_id is not None:
            expect.given(source, call, step_id=parents[call.id])


async def _trace_is(
    memory: Subject,
    home: TCKConversation,
    steps: Sequence[TCKAgentStep],
    calls: Sequence[TCKToolCall],
) -> None:
    source, trace = "get_trace_by_conversation", await memory.get_trace_by_conversation(home.id)
    expect.given(source, trace, conversation_id=home.id)
    expect.in_order(f"{source}, in `steps`,", trace.steps, steps)
    _calls_are(source, trace.tool_calls, calls)


async def _naming(memory: Subject, home: TCKConversation, entity: TCKEntity) -> list[TCKAgentStep]:
    """A step for each field that can name an entity."""
    text = f" Ask {entity.name} today. {PROSE}"
    return [await step(memory, home, **{field: text}) for field in _FIELDS]


async def _awkward_steps(memory: Subject, home: TCKConversation, count: int) -> list[TCKAgentStep]:
    """Each field of each has a text of its own."""
    texts = (f" {phrase} {PROSE}" for phrase in phrases(count * len(_FIELDS)))
    return [await step(memory, home, *islice(texts, len(_FIELDS))) for _ in range(count)]


async def _provenance_is(
    memory: Subject,
    entity: TCKEntity,
    required: Sequence[TCKAgentStep],
    forbidden: Sequence[TCKAgentStep],
) -> None:
    source = "get_entity_provenance"

    def check(provenance: TCKEntityProvenance) -> None:
        expect.includes(source, provenance.steps, required)

    provenance = await eventually(memory, partial(memory.get_entity_provenance, entity.id), check)
    expect.given(source, provenance, entity_id=entity.id)
    unrelated = {each.id for each in forbidden}
    expect.among(source, provenance.steps, [s for s in provenance.steps if s.id not in unrelated])
    for written in required:
        expect.hit(source, provenance.steps, written, _FIELDS)


@declared(assumes=ASSUMED)
class TestSteps:
    async def test_record(self, memory: Subject) -> None:
        """SPEC-6.4.1: Each step is stored whole under its own conversation, equal ones too."""
        start, (before, home, after) = expect.now(), [await conversation(memory) for _ in range(3)]
        aside = [await step(memory, before)]
        expect.found("list_steps", await memory.list_steps(home.id), [])
        written = [await step(memory, home), await step(memory, home)]
        for text in (PROSE, UNICODE, "null"):
            written += [await step(memory, home, **{field: text}) for field in _FIELDS]
        await step(memory, after)

        expect.fresh_ids("record_step", [*aside, *written])
        listed = await memory.list_steps(home.id)
        expect.members("list_steps", listed, written)
        for time in filter(None, (each.created_at for each in listed)):
            expect.recent("`created_at` from list_steps", time, start)
        expect.members("list_steps", await memory.list_steps(before.id), aside)

    async def test_no_result(self, memory: Subject) -> None:
        """SPEC-6.4.1: A step needs no result, and then has none."""
        home = await conversation(memory)
        added = await memory.record_step(
            conversation_id=home.id, reasoning=FRAGILE, action_taken="wait"
        )

        listed = await memory.list_steps(home.id)
        expect.found("list_steps", listed, [added])
        for source, read in (("record_step", added), ("list_steps", listed[0])):
            expect.given(source, read, reasoning=FRAGILE, action_taken="wait")
            expect.equal(
                read.result or None, None, f"{source} must give no `result` if none was given"
            )

    async def test_trace(self, memory: Subject) -> None:
        """SPEC-6.4.3: A trace has the conversation's steps in order, and the calls of them all."""
        other, home = await conversation(memory), await conversation(memory)
        aside = await step(memory, other)
        calls_aside = [await tool_call(memory, aside)]
        await _trace_is(memory, home, [], [])
        steps = await _awkward_steps(memory, home, 4)
        calls = [await tool_call(memory, steps[3], "last")]
        await _trace_is(memory, home, steps, calls)

        calls += await _calls_of_every_kind(memory, steps[1])
        calls_aside.append(await tool_call(memory, aside))

        await _trace_is(memory, home, steps, calls)
        await _trace_is(memory, other, [aside], calls_aside)

    async def test_long_trace(self, memory: Subject) -> None:
        """SPEC-6.4.3: Over a hundred steps and calls are all traced, listed and explained."""
        home = await conversation(memory)
        steps = [await step(memory, home, text) for text in phrases(PAST_A_PAGE)]
        calls = [await tool_call(memory, steps[-1], arguments={"n": n}) for n in range(PAST_A_PAGE)]

        await _trace_is(memory, home, steps, calls)
        expect.members("list_steps", await memory.list_steps(home.id), steps)
        _calls_are("explain_step", (await memory.explain_step(steps[-1].id)).tool_calls, calls)


@declared(assumes=ASSUMED)
class TestInfluence:
    async def test_explanation(self, memory: Subject) -> None:
        """SPEC-6.4.2: An explanation has the step and its calls, and an unknown id is refused."""
        home = await conversation(memory)
        before, chosen, after = await _awkward_steps(memory, home, 3)
        await tool_call(memory, before)
        _calls_are("explain_step", (await memory.explain_step(chosen.id)).tool_calls, [])
        calls = await _calls_of_every_kind(memory, chosen)
        await tool_call(memory, after)

        explanation = await memory.explain_step(chosen.id)

        expect.same("explain_step", explanation, chosen, _FIELDS)
        expect.given("explain_step", explanation, conversation_id=home.id)
        _calls_are("explain_step", explanation.tool_calls, calls)
        await expect.refused(
            memory.explain_step(UNKNOWN_ID), "explain_step must refuse an unknown id"
        )

    async def test_influenced_entities(self, memory: Subject) -> None:
        """SPEC-6.4.2: A step influenced each entity that it names, and no stranger."""
        friend, firm, stranger = [
            await named(memory, t) for t in ("person", "organization", "person")
        ]
        home, other = await conversation(memory), await conversation(memory)
        await _naming(memory, other, stranger)
        owed = [(each, [friend]) for each in await _naming(memory, home, friend)]
        owed.append(
            (await step(memory, home, f"{friend.name} works at {firm.name}"), [friend, firm])
        )
        source = "explain_step, in `influenced_entities`,"

        def check(entities: Sequence[TCKEntity], explanation: TCKAgentStepExplanation) -> None:
            for entity in entities:
                expect.hit(source, explanation.influenced_entities, entity, ["name", "type"])

        for each, entities in owed:
            ask = partial(memory.explain_step, each.id)
            found = (await eventually(memory, ask, partial(check, entities))).influenced_entities
            expect.among(source, found, [entity for entity in found if entity.id != stranger.id])

    async def test_provenance(self, memory: Subject) -> None:
        """SPEC-6.4.4: Each step that names the entity is given, from every conversation."""
        friend, stranger = await named(memory), await named(memory)
        first, other, second = [await conversation(memory) for _ in range(3)]
        await _provenance_is(memory, friend, [], [])
        naming = await _naming(memory, first, friend)
        unrelated = await _naming(memory, other, stranger)
        naming.append(await step(memory, second, *[f"{friend.name}, again"] * 3))

        await _provenance_is(memory, stranger, unrelated, naming)
        await _provenance_is(memory, friend, naming, unrelated)

    async def test_long_provenance(self, memory: Subject) -> None:
        """SPEC-6.4.4: Over a hundred steps are all given."""
        friend, home = await named(memory), await conversation(memory)
        texts = [f"{friend.name} saw the {text}." for text in phrases(PAST_A_PAGE)]

        await _provenance_is(memory, friend, [await step(memory, home, text) for text in texts], [])
