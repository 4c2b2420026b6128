"""The steps of a conversation: those of every trace of its session."""

from contextlib import aclosing
from uuid import UUID, uuid4, uuid5

from graphtck.contract.models import (
    TCKAgentStep,
    TCKAgentStepExplanation,
    TCKConversationTrace,
    TCKEntity,
    TCKEntityProvenance,
    TCKToolCall,
)
from graphtck.service import limits
from graphtck.service.limits import optional
from graphtck.service.mentions import Names, folded
from graphtck.service.methods.base import now
from graphtck.service.methods.entities import Entities
from graphtck.service.records import Entity, Kind, ReasoningStep, ToolCall
from graphtck.service.store import unknown


class Steps(Entities):
    async def record_step(
        self, *, conversation_id: UUID, reasoning: str, action_taken: str, result: str | None = None
    ) -> TCKAgentStep:
        """All such steps of a conversation make one trace, which has no task."""
        id_ = limits.uuid("conversation_id", conversation_id)
        step = ReasoningStep(
            id=uuid4(),
            trace_id=uuid5(id_, "steps"),
            step_number=0,
            thought=limits.text("reasoning", reasoning),
            action=limits.text("action_taken", action_taken),
            observation=optional(limits.text, "result", result),
            timestamp=now(),
        )
        await self._space.add_conversation_step(id_, step, await self._vector(step))
        return _agent_step(step, id_)

    async def list_steps(self, conversation_id: UUID) -> list[TCKAgentStep]:
        return (await self.get_trace_by_conversation(conversation_id)).steps

    async def get_trace_by_conversation(self, conversation_id: UUID) -> TCKConversationTrace:
        id_ = limits.uuid("conversation_id", conversation_id)
        steps, calls = await self._space.conversation_steps(id_)
        return TCKConversationTrace(
            conversation_id=id_,
            steps=[_agent_step(step, id_) for step in steps],
            tool_calls=list(map(dated_call, calls)),
        )

    async def explain_step(self, step_id: UUID) -> TCKAgentStepExplanation:
        id_ = limits.uuid("step_id", step_id)
        if (found := await self._space.step(id_)) is None:
            raise unknown("step", id_)
        step, conversation_id, calls = found
        # No folded name has a line break in it, so none is found across two fields.
        text = "\n".join(folded(part) for part in step.parts if part)
        async with aclosing(self._space.records([Kind.ENTITY])) as entities:
            influenced = [
                TCKEntity(**vars(entity))
                async for entity in entities
                if isinstance(entity, Entity) and Names(entity).are_in_folded(text)
            ]
        return TCKAgentStepExplanation(
            **vars(_agent_step(step, conversation_id)),
            tool_calls=list(map(dated_call, calls)),
            influenced_entities=influenced,
        )

    async def get_entity_provenance(self, entity_id: UUID) -> TCKEntityProvenance:
        id_ = limits.uuid("entity_id", entity_id)
        found = await self._space.steps_naming(Names(await self._entity(id_)))
        return TCKEntityProvenance(entity_id=id_, steps=[_agent_step(*pair) for pair in found])


def _agent_step(step: ReasoningStep, conversation_id: UUID) -> TCKAgentStep:
    return TCKAgentStep(
        id=step.id,
        conversation_id=conversation_id,
        reasoning=step.thought or "",
        action_taken=step.action or "",
        result=step.observation,
        created_at=step.timestamp,
    )


def dated_call(call: ToolCall) -> TCKToolCall:
    return TCKToolCall(**vars(call), created_at=call.timestamp)
