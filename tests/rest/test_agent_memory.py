"""neo4j-agent-memory in its REST mode, and its integrations, against `graphtck serve`."""

import os
import sys

import pytest

from tests.rest.calling import ADMIN
from tests.support.docs import blocks, run_shell
from tests.support.tools import need_module, need_program

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore::DeprecationWarning:neo4j_agent_memory.*"),
]


@pytest.fixture
def endpoint(server, monkeypatch):
    """Without an endpoint, the package calls its vendor."""
    need_module("neo4j_agent_memory", "pip install --group ci")
    for name in list(os.environ):
        if name.startswith(("MEMORY_", "NAM_", "LANGSMITH_", "LANGCHAIN_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
    monkeypatch.setenv("MEMORY_ENDPOINT", f"{server.url}/v1")
    return f"{server.url}/v1"


def connect(endpoint, key, **more):
    from neo4j_agent_memory import MemoryClient, MemorySettings

    nams = {"endpoint": endpoint, "api_key": key, "max_retries": 0, **more}
    return MemoryClient(MemorySettings(backend="nams", nams=nams))


@pytest.fixture
async def client(endpoint, api):
    async with connect(endpoint, api.key) as connected:
        yield connected


@pytest.fixture
async def session(client):
    return str((await client.short_term.create_conversation("new", user_identifier="ada")).id)


async def test_messages(client, session):
    from neo4j_agent_memory.core.exceptions import NotFoundError

    memory = client.short_term
    await memory.add_message(session, "user", "green tea")
    await memory.bulk_add_messages(session, [{"role": "tool", "content": text} for text in "ab"])
    conversation = await memory.get_conversation(session)
    assert [message.content for message in conversation.messages] == ["green tea", "a", "b"]
    assert await memory.search_messages("tea", session_id=session) == conversation.messages[:1]
    assert (await memory.get_extraction_status(session)).is_complete
    assert await memory.get_observations(session) == await memory.get_reflections(session) == []
    await memory.clear_session(session)
    with pytest.raises(NotFoundError, match="creating the record"):
        await memory.add_message("a-name-of-my-own", "user", "hello")
    assert await memory.list_conversations() == []


async def test_conversations_past_one_page(client, api):
    made = [api.post("/conversations", userId="ada")["id"] for _ in range(201)]
    api.post("/conversations", userId="bob")
    listed = await client.short_term.list_conversations(user_identifier="ada", limit=500)
    assert [str(conversation.id) for conversation in listed] == made[::-1]


async def test_entities_and_reasoning(client, session, api):
    memory = client.long_term
    ada = await memory.add_entity("Ada", "PERSON", description="writes")
    leeds = await memory.add_entity("Leeds", "LOCATION")
    api.bridge(
        "add_relationship", source_id=str(ada.id), target_id=str(leeds.id), relationship_type="IN"
    )
    assert (await memory.get_entity_by_name("Ada")).type == "PERSON"
    [edge] = await memory.get_entity_relationships(ada.id)
    assert (edge.type, edge.target_id) == ("IN", leeds.id)
    assert [n["id"] for n in (await memory.expand_graph(str(ada.id)))["nodes"]] == [str(leeds.id)]
    await memory.set_entity_feedback(ada.id, "positive")
    assert api.get(f"/entities/{ada.id}")["confirmed"]

    trace = await client.reasoning.start_trace(session, "find her")
    step = await client.reasoning.add_step(trace.id, thought="Where is Ada?")
    await client.reasoning.record_tool_call(step.id, "map", {"who": "Ada"}, result=["Leeds"])
    [[call]] = (s.tool_calls for s in (await client.reasoning.get_trace_with_steps(trace.id)).steps)
    assert (call.arguments, call.result) == ({"who": "Ada"}, ["Leeds"])
    assert [s["id"] for s in (await memory.get_entity_provenance(ada.id))["steps"]] == [
        str(step.id)
    ]
    cypher = "MATCH (e:Entity {name: $its_name}) RETURN e.description AS said"
    assert await client.query.cypher(cypher, {"its_name": "Ada"}) == [{"said": "writes"}]


async def test_keys_and_the_workspace_setting(endpoint, api, session):
    from neo4j_agent_memory.core.exceptions import AuthenticationError, NotSupportedError

    async with connect(endpoint, ADMIN, workspace_id=api.workspace) as admin:
        assert [str(c.id) for c in await admin.short_term.list_conversations()] == [session]
        made = await admin.auth.create_api_key("ci", scopes=["read"], workspace_id="package")
        new = await admin.auth.rotate_api_key(made.id)
        await admin.auth.revoke_api_key(new.id)
        listed = await admin.auth.list_api_keys("package")
        assert [(k.id, k.workspace_id, k.key) for k in listed] == [
            (key.id, "package", None) for key in (made, new)
        ]
        for lacking in (admin.auth.reveal_api_key(made.id, "package"), admin.ontology.list()):
            with pytest.raises(NotSupportedError):
                await lacking
    revoked = connect(endpoint, new.key)
    with pytest.raises(AuthenticationError):
        await revoked.connect()
    await revoked.close()


async def test_langchain(client, session):
    need_module("langchain", "pip install --group ci")
    from langchain.agents import create_agent
    from langchain_core.language_models import ParrotFakeChatModel
    from langchain_core.messages import AIMessage
    from neo4j_agent_memory.integrations import langchain

    class Recites(ParrotFakeChatModel):
        def _generate(self, messages, *args, **options):
            return super()._generate([AIMessage(messages[0].text)], *args, **options)

    await client.long_term.add_entity("Sencha", "OBJECT", description="a green tea")
    history = langchain.Neo4jAgentMemory(client, session)
    await history.asave_context({"input": "I like tea"}, {"output": "Noted"})
    loaded = await history.aload_memory_variables({"input": "green tea"})
    assert loaded["history"] == "user: I like tea\nassistant: Noted"
    assert "Sencha" in loaded["context"]
    retriever = langchain.Neo4jMemoryRetriever(memory_client=client, session_id=session)
    found = [document.page_content for document in await retriever.ainvoke("green tea")]
    assert found == ["I like tea", "Sencha: a green tea"]

    agent = create_agent(Recites(), middleware=[langchain.Neo4jMemoryMiddleware(client, session)])
    await agent.ainvoke({"messages": [("user", "What do I like?")]})
    *_, asked, recited = await history.aget_messages()
    assert asked.text == "What do I like?"
    assert "[user] I like tea\n[assistant] Noted" in recited.text
    await history.aclear()
    assert await client.short_term.list_conversations() == []


async def test_openai_agents(client, session):
    from neo4j_agent_memory.integrations import openai_agents

    memory = openai_agents.Neo4jOpenAIMemory(client, session)
    turns = [{"role": "user", "content": "Tea in Leeds?"}, {"role": "tool", "content": "Two cafés"}]
    for turn in turns:
        await memory.save_message(**turn)
    await client.long_term.add_entity("Leeds", "LOCATION")
    assert await memory.get_conversation() == turns
    assert "[user] Tea in Leeds?\n[tool] Two cafés" in await memory.get_context("tea")
    found = await memory.search("Leeds", include_preferences=False)
    assert [hit["content"] for hit in found] == ["Tea in Leeds?", "Leeds"]

    calls = [{"name": "find", "arguments": '{"town": "Leeds"}', "result": "Two cafés"}]
    await openai_agents.record_agent_trace(memory, turns, "find tea", tool_calls=calls)
    [trace] = await client.reasoning.get_session_traces(session)
    [call] = trace.steps[0].tool_calls
    assert (call.arguments, call.result) == ({"town": "Leeds"}, "Two cafés")


def test_the_manual(endpoint, api, server, tmp_path):
    need_program("curl", "install curl")
    lines = blocks("docs/applications/rest.md", "sh")[0].replace("8474", str(server.port))
    (tmp_path / "example.py").write_text(
        blocks("docs/applications/rest.md", "python")[0], encoding="utf-8"
    )
    done = run_shell(f"{lines}\n{sys.executable} example.py", tmp_path, MEMORY_API_KEY=api.key)
    assert done.stdout.endswith("}I drink green tea\n"), done.stdout
    assert len(api.get("/conversations", user_id="ada")["conversations"]) == 2
