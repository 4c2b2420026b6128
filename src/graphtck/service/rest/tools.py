"""The twelve MCP tools of the hosted API. Each returns what its method of the contract returns."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from uuid import UUID

from graphtck.contract.methods import METHODS
from graphtck.contract.models import TCKEntity, TCKMessage, TCKToolCall, ToolCallStatus
from graphtck.service import limits
from graphtck.service.memory import MemoryService
from graphtck.service.rest import tool_calls
from graphtck.service.rest.conversations import search_within
from graphtck.service.rest.entities import add_in_any_case
from graphtck.service.rest.operation import Facade, Handler, facade

_RENAMED = {
    "memory_create_conversation": "create_conversation",
    "memory_add_messages": "bulk_add_messages",
    "memory_get_context": "get_context",
    "memory_get_entity": "get_entity",
    "memory_get_entity_history": "get_entity_history",
    "memory_record_step": "record_step",
    "memory_get_trace": "get_trace_by_conversation",
    "memory_explain_decision": "explain_step",
}


def _renamed(name: str, original: str) -> Facade:
    method = METHODS[original]

    async def handler(memory: MemoryService, **arguments: Any) -> Any:
        return await method.call(memory, arguments)

    return Facade(**vars(replace(method, name=name)), handler=handler)


def _tool(like: str) -> Callable[[Handler], Facade]:
    return lambda handler: facade(like, handler)


@_tool("search_messages")
async def memory_search_messages(
    memory: MemoryService, conversation_id: UUID, query: str, limit: int = 10
) -> list[TCKMessage]:
    """Find a conversation's messages, best match first."""
    return await search_within(memory, conversation_id, query, limit)


@_tool("search_entities")
async def memory_search_entities(
    memory: MemoryService, query: str, type: str | None = None, limit: int = 10
) -> list[TCKEntity]:
    """Find entities, best match first, of any type or of one."""
    type = limits.optional(limits.name, "type", type)
    return await memory.search_entities(query, entity_type=type, limit=limit)


@_tool("add_entity")
async def memory_add_entity(
    memory: MemoryService, name: str, type: str, description: str | None = None
) -> TCKEntity:
    """Add an entity: a person, organization, location, concept, tool or custom one."""
    return await add_in_any_case(memory, name, type, description)


@_tool("record_tool_call")
async def memory_record_tool_call(
    memory: MemoryService,
    tool_name: str,
    status: ToolCallStatus,
    step_id: UUID | None = None,
    input: str | None = None,
    output: str | None = None,
    duration_ms: int | None = None,
) -> TCKToolCall:
    """Record a call of a tool. With the id of a step, it shows in that step's trace."""
    arguments, result = tool_calls.arguments_in(input), tool_calls.result_in(output)
    return await memory.record_dated_tool_call(
        step_id, tool_name, arguments, result=result, status=status, duration_ms=duration_ms
    )


TOOLS = {name: _renamed(name, original) for name, original in _RENAMED.items()} | {
    name: declared for name, declared in globals().items() if isinstance(declared, Facade)
}
