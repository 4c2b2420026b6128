"""The routes of steps, tool calls and provenance."""

from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import Field, computed_field

from graphtck.contract.models import ToolCallStatus
from graphtck.service.memory import MemoryService
from graphtck.service.rest import tool_calls
from graphtck.service.rest.entities import Entity
from graphtck.service.rest.operation import route
from graphtck.service.rest.replies import Reply

_STATUS_SYNONYMS = {"completed": ToolCallStatus.SUCCESS, "failed": ToolCallStatus.FAILURE}


class Step(Reply):
    id: UUID
    conversation_id: UUID
    reasoning: str
    action_taken: str
    result: str | None
    created_at: datetime | None


class Steps(Reply):
    steps: list[Step]


class ToolCall(Reply):
    """`input` and `output` are `arguments` and `result` as text."""

    id: UUID
    step_id: UUID | None
    tool_name: str
    arguments: dict[str, Any]
    result: Any = None
    status: ToolCallStatus
    duration_ms: int | None
    error: str | None
    created_at: datetime

    @computed_field
    def input(self) -> str:
        return tool_calls.input_of(self.arguments)

    @computed_field
    def output(self) -> str | None:
        return tool_calls.output_of(self.result)


class Explanation(Step):
    tool_calls: list[ToolCall]
    influenced_entities: list[Entity]


class Trace(Steps):
    conversation_id: UUID
    tool_calls: list[ToolCall]


class Provenance(Steps):
    entity_id: UUID
    provenance: list[Step] = Field(validation_alias="steps")


@route("POST", "/reasoning/steps", "record_step", status=201)
async def record_step(
    memory: MemoryService,
    conversation_id: UUID,
    reasoning: str,
    action_taken: str,
    result: str | None = None,
) -> Step:
    """Record a step of reasoning under a conversation."""
    step = await memory.record_step(
        conversation_id=conversation_id,
        reasoning=reasoning,
        action_taken=action_taken,
        result=result,
    )
    return Step.of(step)


@route("GET", "/reasoning/steps", "list_steps")
async def list_steps(memory: MemoryService, conversation_id: UUID) -> Steps:
    """List the steps of a conversation, oldest first."""
    return Steps(steps=list(map(Step.of, await memory.list_steps(conversation_id))))


@route("POST", "/reasoning/tool-calls", "record_tool_call", status=201)
async def record_tool_call(
    memory: MemoryService,
    tool_name: str,
    step_id: UUID | None = None,
    input: str | None = None,
    output: str | None = None,
    arguments: dict[str, Any] | None = None,
    result: Any = None,
    status: str = "success",
    duration_ms: int | None = None,
    error: str | None = None,
) -> ToolCall:
    """Record a tool call. Send input and output as text, or arguments and result as JSON."""
    # A client that sends both has re-cased the keys of the JSON, but not those within the text.
    if input is not None or arguments is None:
        arguments = tool_calls.arguments_in(input)
    call = await memory.record_dated_tool_call(
        step_id,
        tool_name,
        arguments,
        result=tool_calls.result_in(output) if result is None else result,
        status=_STATUS_SYNONYMS.get(status, status),
        duration_ms=duration_ms,
        error=error,
    )
    return ToolCall.of(call)


@route("GET", "/reasoning/explain/{step_id}", "explain_step")
async def explain_step(memory: MemoryService, step_id: UUID) -> Explanation:
    """Read a step with its tool calls and the entities that it influenced."""
    return Explanation.of(await memory.explain_step(step_id))


@route("GET", "/reasoning/trace/{conversation_id}", "get_trace_by_conversation")
async def get_trace(memory: MemoryService, conversation_id: UUID) -> Trace:
    """Read the steps of a conversation and their tool calls, oldest first."""
    return Trace.of(await memory.get_trace_by_conversation(conversation_id))


@route("GET", "/reasoning/provenance/{entity_id}", "get_entity_provenance")
async def get_entity_provenance(memory: MemoryService, entity_id: UUID) -> Provenance:
    """List the steps that influenced an entity."""
    return Provenance.of(await memory.get_entity_provenance(entity_id))
