"""The MCP tools, through the official client."""

import asyncio
import json
import subprocess
import sys

import pytest

from graphtck.bridge import HTTPBridgeAdapter
from graphtck.contract.methods import METHODS
from graphtck.service.rest.tools import TOOLS
from tests.service.helpers import NOBODY, VALUES, found, serving
from tests.support.servers import post
from tests.support.tools import GRAPHTCK, need_extra

MEMORY_METHODS = {
    name for name, method in METHODS.items() if method.mcp and not method.is_lifecycle
}


@pytest.fixture
def mcp():
    need_extra("mcp", "service")
    import mcp

    return mcp


class Tools:
    def __init__(self, client):
        self.client, self.used = client, set()

    async def __call__(self, tool, /, **arguments):
        self.used.add(tool)
        reply = await self.client.call_tool(tool, arguments)
        assert not reply.is_error, reply.content
        assert json.loads(reply.content[0].text) == reply.structured_content
        return reply.structured_content["result"]

    async def error(self, tool, /, **arguments):
        reply = await self.client.call_tool(tool, arguments)
        assert reply.is_error
        return reply.content[0].text


async def use_messages(call):
    said = await call("add_message", session_id="s", role="user", content="[1]", metadata=VALUES)
    assert (said["content"], said["metadata"]) == ("[1]", VALUES)
    assert (await call("get_conversation", session_id="s"))["messages"] == [said]
    assert await call("search_messages", query="1", threshold=0) == [said]
    assert [await call("delete_message", message_id=said["id"]) for _ in range(2)] == [True, False]
    assert await call("clear_session", session_id="s") is None
    assert await call("list_sessions") == []


async def use_knowledge(call):
    a, b, c = [await call("add_entity", name=name, entity_type="OBJECT") for name in "XYZ"]
    await call("add_relationship", source_id=a["id"], target_id=b["id"], relationship_type="NEAR")
    assert await call("merge_duplicate_entities", source_id=a["id"], target_id=c["id"]) == c
    assert await call("get_related_entities", entity_id=b["id"]) == [c]
    assert await call("search_entities", query="Y") == [b]
    assert await call("get_entity_by_name", name="absent") is None
    tea = await call("add_preference", category="drink", preference="tea")
    assert await call("search_preferences", query="tea") == [tea]
    assert (await call("add_fact", subject="a", predicate="b", obj="c"))["object"] == "c"


async def use_traces(call):
    trace = (await call("start_trace", session_id="s", task="plan"))["id"]
    step = (await call("add_step", trace_id=trace))["id"]
    made = await call("record_tool_call", step_id=step, tool_name="t", arguments={}, result=0)
    done = await call("complete_trace", trace_id=trace, success=True)
    assert done["steps"][0]["tool_calls"] == [made]
    assert await call("get_trace_with_steps", trace_id=trace) == done
    assert await call("get_similar_traces", task="plan") == await call("list_traces") != []
    assert (await call("get_tool_stats"))[0]["total_calls"] == 1


async def use_erasure(call):
    await call("add_message", session_id="s", role="user", content="one")
    [first] = await call("list_messages", session_id="s")
    assert await call("list_messages", session_id="s", cursor=first["cursor"]) == []
    for kind, listing in [
        ("entity", "list_entities"),
        ("preference", "list_preferences"),
        ("fact", "list_facts"),
        ("trace", "list_traces"),
    ]:
        for record in await call(listing):
            await call(f"delete_{kind}", **{f"{kind}_id": record["id"]})
        assert await call(listing) == []


async def test_every_tool_over_stdio(mcp, path):
    words = ["-m", "graphtck", "mcp", "--store", str(path), "--embedder", "keyword"]
    async with mcp.Client(mcp.StdioServerParameters(command=sys.executable, args=words)) as client:
        call = Tools(client)
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        for use in (use_messages, use_knowledge, use_traces, use_erasure):
            await use(call)
        assert "Did you mean session_id" in await call.error("list_traces", sessionId="s")
        assert "limit: must be" in await call.error("list_traces", limit=0)
        assert "query: is required" in await call.error("search_entities")
        assert "no trace has" in await call.error("add_step", trace_id=str(NOBODY))
        for unknown, hint in (("clear_all_data", "--allow-wipe"), ("add_mesage", "add_message")):
            with pytest.raises(mcp.MCPError, match=hint) as raised:
                await client.call_tool(unknown, {})
            assert raised.value.code == -32602
    assert tools.keys() - TOOLS.keys() == call.used == MEMORY_METHODS
    assert tools["add_message"].input_schema["required"] == ["session_id", "role", "content"]
    assert tools["list_traces"].annotations.read_only_hint
    assert {name for name, tool in tools.items() if tool.annotations.destructive_hint} >= {
        "clear_session",
        "add_entity",
        "add_relationship",
        "complete_trace",
    }
    assert not tools["add_message"].annotations.destructive_hint
    inputs = json.dumps([tool.input_schema for tool in tools.values()])
    assert [word for word in ("anyOf", "allOf", "$ref", "null") if word in inputs] == []
    assert tools["get_conversation"].input_schema["properties"]["limit"]["type"] == "integer"
    assert "pending" in tools["record_tool_call"].input_schema["properties"]["status"]["enum"]


@pytest.mark.parametrize("mode", ["auto", pytest.param("legacy", marks=pytest.mark.slow)])
async def test_http_tools_share_the_bridge_s_memory(mcp, path, mode):
    with serving(path, "--allow-wipe") as server:
        bridge = HTTPBridgeAdapter(server.url)
        async with mcp.Client(f"{server.url}/mcp", mode=mode) as client:
            call = Tools(client)
            await use_messages(call)
            await asyncio.gather(
                *(call("add_message", session_id="s", role="user", content="hush") for _ in "abc")
            )
            assert await found(bridge, "hush") == ["hush"] * 3
            await call("clear_all_data")
            assert await bridge.list_sessions() == []
        await bridge.teardown()
        status, reply = post(f"{server.url}/mcp", oversized(b"{},", 5_500_000, first=True))
        assert (status, reply["id"]) == (400, 7)
        assert "2,100,000 JSON values" in reply["error"]["message"]
        assert "hush" not in server.log.read_text(encoding="utf-8")


def oversized(item, count, *, first):
    """A call with its id first, as the Python SDK sends it, or last, as the TypeScript one does."""
    call = b'"params":{"name":"add_message","arguments":{"metadata":{"id":1,"a":[%s0]}}}'
    members = [b'"jsonrpc":"2.0"', b'"id":7', b'"method":"tools/call"', call % (item * count)]
    return b"{%s}" % b",".join(members if first else reversed(members))


def test_stdio_refuses_what_it_cannot_read_by_its_id_and_goes_on(mcp, path):
    lines = [
        oversized(b"{},", 5_500_000, first=True),
        oversized(b'"text",', 2_500_000, first=False),
        oversized('"café",'.encode("cp1252"), 1, first=True),
        b'{"jsonrpc":"2.0","id":8,"method":"ping"}',
    ]
    command = [*GRAPHTCK, "mcp", "--store", str(path), "--embedder", "keyword"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        replies = []
        for line in lines:
            server.stdin.write(line + b"\n")
            server.stdin.flush()
            replies.append(json.loads(server.stdout.readline()))
    assert [reply["id"] for reply in replies] == [7, 7, 7, 8]
    assert "2,100,000 JSON values" in replies[0]["error"]["message"]
    assert "over 16 MiB" in replies[1]["error"]["message"]
    assert "not UTF-8" in replies[2]["error"]["message"]
