"""The twelve hosted MCP tools, through the official client."""

import sys
from contextlib import asynccontextmanager

import pytest

from tests.service.test_mcp import Tools
from tests.support.tools import need_extra

PARAMETERS = {
    "memory_create_conversation": ("user_id", "metadata"),
    "memory_add_messages": ("conversation_id messages", ""),
    "memory_get_context": ("conversation_id", ""),
    "memory_search_messages": ("conversation_id query", "limit"),
    "memory_search_entities": ("query", "type limit"),
    "memory_get_entity": ("entity_id", ""),
    "memory_add_entity": ("name type", "description"),
    "memory_get_entity_history": ("entity_id", ""),
    "memory_record_step": ("conversation_id reasoning action_taken", "result"),
    "memory_record_tool_call": ("tool_name status", "step_id input output duration_ms"),
    "memory_get_trace": ("conversation_id", ""),
    "memory_explain_decision": ("step_id", ""),
}
"""The required ones, and the others, as the hosted API's clients know them."""


@asynccontextmanager
async def connected(api):
    need_extra("mcp", "service")
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    async with (
        httpx2.AsyncClient(headers=api.headers) as http,
        Client(streamable_http_client(f"{api.url}/mcp", http_client=http)) as client,
    ):
        yield Tools(client)


async def offered(call):
    tools = (await call.client.list_tools()).tools
    return {tool.name: tool.input_schema for tool in tools if tool.name.startswith("memory_")}


async def use_them_all(call):
    talk = (await call("memory_create_conversation", user_id="ada", metadata={"a_B": 1}))["id"]
    ada = await call("memory_add_entity", name="Ada", type="person", description="writes")
    await call("memory_add_entity", name="Ada", type="tool")
    assert await call("memory_search_entities", query="Ada", type="person", limit=1) == [ada]
    assert (await call("memory_get_entity", entity_id=ada["id"]))["description"] == "writes"

    messages = [{"role": "user", "content": text} for text in ("Ada likes tea", "so do I")]
    said = [
        m["id"] for m in await call("memory_add_messages", conversation_id=talk, messages=messages)
    ]
    context = await call("memory_get_context", conversation_id=talk)
    assert [message["id"] for message in context["recent_messages"]] == said
    [hit] = await call("memory_search_messages", conversation_id=talk, query="green tea")
    [mention] = (await call("memory_get_entity_history", entity_id=ada["id"]))["mentions"]
    assert hit["id"] == mention["message_id"] == said[0]

    step = await call("memory_record_step", conversation_id=talk, reasoning="r", action_taken="a")
    outcome = {"tool_name": "t", "status": "timeout", "input": '{"a_B": 1}', "output": "none"}
    made = await call("memory_record_tool_call", step_id=step["id"], duration_ms=5.0, **outcome)
    await call("memory_record_tool_call", **outcome)
    assert (made["arguments"], made["result"], made["status"]) == ({"a_B": 1}, "none", "timeout")
    trace = await call("memory_get_trace", conversation_id=talk)
    assert (trace["steps"], trace["tool_calls"]) == ([step], [made])
    assert (await call("memory_explain_decision", step_id=step["id"]))["tool_calls"] == [made]
    assert call.used == PARAMETERS.keys()
    return talk


async def test_over_http_they_share_the_memory_of_v1(api):
    async with connected(api) as call:
        talk = await use_them_all(call)
        assert "Did you mean user_id" in await call.error("memory_create_conversation", userId="a")
        schemas = await offered(call)
    assert api.get(f"/conversations/{talk}")["metadata"] == {"a_B": 1}
    assert {name: (s["required"], list(s["properties"])) for name, s in schemas.items()} == {
        name: (required.split(), f"{required} {optional}".split())
        for name, (required, optional) in PARAMETERS.items()
    }


async def test_a_key_is_offered_the_tools_of_its_scopes(admin):
    async with connected(admin.new_user("reading", scopes=["read"])) as call:
        names = await offered(call)
    assert set(names) == {n for n in PARAMETERS if n.split("_")[1] in ("get", "search", "explain")}


@pytest.mark.slow
async def test_over_stdio(tmp_path):
    need_extra("mcp", "service")
    import mcp

    words = ["-m", "graphtck", "mcp", "--store", str(tmp_path / "m.db"), "--embedder", "keyword"]
    async with mcp.Client(mcp.StdioServerParameters(command=sys.executable, args=words)) as client:
        await use_them_all(Tools(client))
