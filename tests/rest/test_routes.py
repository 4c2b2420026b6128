"""The forms of the hosted API: what each client sends, and what each one reads."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from graphtck.contract.limits import MAX_BODY_BYTES
from tests.rest.calling import ADMIN, Api, everything, populate
from tests.service.helpers import VALUES, serving
from tests.support.servers import post

USERS_DATA = {"user_name": 1, "userName": {"inner_key": None, "innerKey": [None]}, **VALUES}


def contents(reply, member="messages"):
    return [message["content"] for message in reply[member]]


def say(api, talk, *texts):
    messages = [{"role": "user", "content": text} for text in texts]
    return api.post(f"{talk}/messages/bulk", messages=messages)


def test_a_conversation(api):
    metadata = USERS_DATA | {"title": "Trip"}
    status, made = api.send("POST", "/conversations", userId="ada", metadata=metadata)
    talk = f"/conversations/{made['id']}"
    assert (status, made["userId"], made["workspaceId"]) == (201, "ada", api.workspace)
    assert api.get(talk)["metadata"] == metadata

    status, said = api.send("POST", f"{talk}/messages", role="tool", content="é" * 200)
    assert (status, said["conversationId"], said["metadata"]) == (201, made["id"], {})
    assert said["timestamp"] == said["createdAt"]
    [listed] = api.get("/conversations")["conversations"]
    assert (listed["title"], listed["messageCount"]) == ("Trip", 1)
    assert (listed["firstMessageSnippet"], listed["metadata"]) == ("é" * 120, metadata)

    assert [api.send("DELETE", talk) for _ in "ab"] == [(200, {"status": "deleted"})] * 2
    assert api.get(f"{talk}/context") == {
        "reflections": [],
        "observations": [],
        "recentMessages": [],
    }
    assert api.get(f"{talk}/messages") == {"messages": []}
    assert api.fault("GET", talk) == (404, "conversation_id")
    assert api.fault("POST", f"{talk}/messages", role="user", content="late")[0] == 404
    assert everything(api) == []


def test_messages_come_newest_first_and_page(api, talk):
    texts = [f"number {number}" for number in range(60)]
    assert contents(say(api, talk, *texts)) == texts
    first = api.get(f"{talk}/messages")
    last = api.get(f"{talk}/messages", cursor=first["next_cursor"], limit=10)
    assert (len(contents(first)), contents(first) + contents(last)) == (50, texts[::-1])
    assert "next_cursor" not in last
    assert contents(api.get(f"{talk}/context"), "recentMessages") == texts[-20:]


def test_a_message_keeps_its_metadata_and_its_time(api, talk):
    old = {"role": "user", "content": "", "timestamp": "2020-01-02T03:04:05Z"}
    api.post(f"{talk}/messages/bulk", messages=[old])
    api.post(f"{talk}/messages", role="user", content="new", metadata=USERS_DATA)
    new, old = api.get(f"{talk}/messages")["messages"]
    assert (new["metadata"], old["createdAt"]) == (USERS_DATA, "2020-01-02T03:04:05Z")


@pytest.mark.parametrize("spelling", ["userId", "user_id"])
def test_conversations_are_filtered_and_paged(api, spelling):
    made = [api.post("/conversations", **{spelling: user})["id"] for user in "abaa"]
    first = api.get("/conversations", limit=2, **{spelling: "a"})
    last = api.get("/conversations", cursor=first["next_cursor"], **{spelling: "a"})
    listed = first["conversations"] + last["conversations"]
    assert [each["id"] for each in listed] == [made[3], made[2], made[0]]


def test_a_search_stays_in_its_conversation_and_has_no_threshold_unless_given(api, talk):
    api.bridge("add_message", session_id="named", role="user", content="green tea elsewhere")
    say(api, talk, "green tea", "coffee", "tea")
    found = api.post(f"{talk}/search", query="green tea")
    assert (contents(found), found["searchType"]) == (["green tea", "tea"], "text")
    assert contents(api.post(f"{talk}/search", query="green tea", threshold=1)) == ["green tea"]


def test_a_session_of_the_bridge_is_a_conversation(api):
    api.bridge("add_message", session_id="named", role="user", content="one")
    talk = "/conversations/" + api.get("/conversations")["conversations"][0]["id"]
    say(api, talk, "two")
    assert contents(api.bridge("get_conversation", session_id="named")) == ["one", "two"]
    assert contents(api.get(f"{talk}/messages")) == ["two", "one"]
    assert contents(api.post(f"{talk}/search", query="one")) == ["one"]


def test_entities(api):
    ada = api.bridge("add_entity", name="Ada", entity_type="PERSON", description="old")["id"]
    ship = api.post("/entities", name="Ada ship", type="tool", entityType="tool")
    assert api.post("/entities", name="Ada", type="person")["id"] == ada
    [listed] = api.get("/entities", type="person")["entities"]
    assert (listed["id"], listed["type"]) == (ada, "person")
    assert api.post("/entities/search", query="Ada", type="tool", limit=1)["entities"] == [ship]

    changed = api.ok("PUT", f"/entities/{ada}", name="Countess")
    assert changed == listed | {"name": "Countess", "status": "updated"}
    for feedback in ({"userScore": 0}, {"confirmed": False}):
        assert api.ok("PUT", f"/entities/{ada}/feedback", **feedback) == {
            "id": ada,
            "updated": True,
        }
    detail = api.get(f"/entities/{ada}")
    assert (detail["confidence"], detail["confirmed"]) == (0, False)

    merged = api.post(f"/entities/{ship['id']}/merge", targetId=ada)
    assert merged == {"sourceId": ship["id"], "targetId": ada, "status": "merged"}
    assert api.ok("DELETE", f"/entities/{ada}") == {"status": "deleted"}
    assert api.fault("GET", f"/entities/{ada}") == (404, "entity_id")


@pytest.mark.parametrize("given", ["Person", "Ärztin"])
def test_the_type_in_a_reply_finds_its_entity(api, given):
    made = api.post("/entities", name="Ada", type=given, properties={})
    assert api.get("/entities", type=made["type"])["entities"] == [made]
    assert api.post("/entities", name="Ada", type=made["type"]) == made


def test_a_relationship_has_every_client_s_members(api):
    ids = populate(api, "word")
    ada, bob = ids["source_id"], ids["target_id"]
    [link] = api.get(f"/entities/{bob}")["relationships"]
    [edge] = api.get("/entities/graph")["edges"]
    assert link.items() >= {"id": edge["id"], "type": "KNOWS", "relType": "KNOWS"}.items()
    assert (link["targetId"], link["targetName"], link["targetType"]) == (ada, "Ada", "person")
    assert [edge[end] for end in ("source", "sourceId", "target", "targetId")] == [
        ada,
        ada,
        bob,
        bob,
    ]

    node = {"id": ada, "name": "Ada", "type": "person"}
    around = {"nodes": [{"id": ada, "labels": ["Entity"], "properties": node}], "edges": [edge]}
    assert api.post("/graph/expand", nodeId=bob) == around
    assert api.post("/graph/expand", nodeId=ada, loadedIds=[bob.upper()]) == around | {"nodes": []}


@pytest.mark.slow
def test_an_expansion_says_what_it_left_out(api):
    hub, *others = (api.post("/entities", name=f"n{n}", type="tool")["id"] for n in range(203))
    for other in others:
        api.bridge("add_relationship", source_id=hub, target_id=other, relationship_type="NEAR")
    first = api.post("/graph/expand", nodeId=hub)
    shown = [node["id"] for node in first["nodes"]]
    assert first["truncated"] == {"nodeId": hub, "shown": 200, "total": 202}
    assert {edge["target"] for edge in first["edges"]} == set(shown)
    rest = api.post("/graph/expand", nodeId=hub, loadedIds=shown)
    assert sorted(shown + [node["id"] for node in rest["nodes"]]) == sorted(others)


def test_reasoning(api):
    ids = populate(api, "word")
    talk, ada = ids["conversation_id"], ids["entity_id"]
    trace = api.get(f"/reasoning/trace/{talk}")
    [step], [call] = trace["steps"], trace["toolCalls"]
    assert (step["actionTaken"], call["stepId"], call["input"]) == ("ask Ada", step["id"], "word")
    assert api.get("/reasoning/steps", conversation_id=talk) == {"steps": [step]}
    explained = api.get(f"/reasoning/explain/{step['id']}")
    assert [entity["id"] for entity in explained.pop("influencedEntities")] == [ada]
    assert explained == step | {"toolCalls": [call]}
    provenance = api.get(f"/reasoning/provenance/{ada}")
    assert provenance == {"entityId": ada, "steps": [step], "provenance": [step]}
    [mention] = api.get(f"/entities/{ada}/history")["mentions"]
    assert (mention["conversationId"], mention["content"]) == (talk, "Ada said word")


def test_a_tool_call_is_taken_and_given_in_both_forms(api):
    step = populate(api, "word")["step_id"]
    text = json.dumps(USERS_DATA)
    for sent in (
        {"input": text, "output": text, "status": "completed"},
        {"arguments": USERS_DATA, "result": USERS_DATA},
        {"input": text, "arguments": {"recased": 1}, "result": USERS_DATA},
    ):
        call = api.post("/reasoning/tool-calls", stepId=step, toolName="t", **sent)
        forms = [
            call["arguments"],
            call["result"],
            *map(json.loads, (call["input"], call["output"])),
        ]
        assert (forms, call["status"]) == ([USERS_DATA] * 4, "success")
        assert "createdAt" in call
        assert call == api.get(f"/reasoning/explain/{step}")["toolCalls"][-1]


@pytest.mark.parametrize("text", ["", "in Paris", "1.10", "null", '"a"', '{"a":1e999}', "[" * 9999])
def test_text_that_is_no_object_comes_back_as_it_was(api, text):
    call = api.post("/reasoning/tool-calls", toolName="t", input=text, output=text, status="failed")
    assert (call["input"], call["output"], call["status"]) == (text, text, "failure")
    assert api.bridge("get_tool_stats")[0]["failed_calls"] == 1


def test_a_query_gives_objects_and_keeps_the_case_of_parameters(api):
    cypher = "RETURN $user_name AS user_name, $userName AS userName, null AS nothing"
    params = {name: USERS_DATA[name] for name in ("user_name", "userName")}
    reply = api.post("/query", cypher=cypher, params=params)
    assert reply["columns"] == ["user_name", "userName", "nothing"]
    assert reply["rows"] == [params | {"nothing": None}]


def test_the_deepest_metadata_comes_back(api, talk):
    deep = json.loads('{"a":' * 128 + "1" + "}" * 128)
    api.post(f"{talk}/messages", role="user", content="deep", metadata=deep)
    assert api.get(f"{talk}/messages")["messages"][0]["metadata"] == deep


MESSAGE = {"role": "user", "content": "c"}
STEP = {"reasoning": "r", "actionTaken": "a"}
NOBODY = "00000000-0000-4000-8000-000000000001"


@pytest.mark.parametrize(
    ("verb", "path", "members", "status", "field"),
    [
        ("POST", "{talk}/messages", {"role": "user"}, 400, "content"),
        ("POST", "{talk}/messages", MESSAGE | {"role": "robot"}, 400, "role"),
        ("POST", "{talk}/messages", MESSAGE | {"content": "\ud800"}, 400, "content"),
        ("POST", "{talk}/messages", MESSAGE | {"conversationId": NOBODY}, 400, "conversation_id"),
        ("POST", "{talk}/messages", MESSAGE | {"workspaceId": "other"}, 400, "workspace_id"),
        ("POST", "{talk}/messages/bulk", {"messages": [MESSAGE] * 101}, 400, "messages"),
        ("POST", "/conversations/my-session/messages", MESSAGE, 404, "conversation_id"),
        ("POST", "/conversations", {"userId": "a", "user_id": "b"}, 400, "userId"),
        ("GET", "/conversations", {"offset": 50}, 400, "offset"),
        ("GET", "/conversations", {"cursor": "nonsense"}, 400, "cursor"),
        ("GET", "/entities", {"userId": "ada"}, 400, "userId"),
        ("POST", "/entities", {"name": "n", "type": ""}, 400, "type"),
        (
            "POST",
            "/entities",
            {"name": "n", "type": "t", "properties": {"a": 1}},
            400,
            "properties",
        ),
        ("POST", "/graph/expand", {"nodeId": NOBODY}, 404, "nodeId"),
        (
            "POST",
            "/reasoning/steps",
            {"conversationId": NOBODY, "reasoning": "r"},
            400,
            "actionTaken",
        ),
        ("POST", "/reasoning/steps", STEP | {"conversationId": NOBODY}, 404, "conversationId"),
        ("GET", "/reasoning/steps", {}, 400, "conversation_id"),
        ("POST", "/reasoning/tool-calls", {"toolName": "t", "status": "odd"}, 400, "status"),
        ("POST", "/reasoning/tool-calls", {"toolName": "t", "stepId": "1"}, 404, "stepId"),
        ("POST", "/query", {"cypher": "CREATE ()"}, 400, "cypher"),
        ("POST", "/query", {"cypher": "RETURN"}, 400, "cypher"),
        ("GET", "/nothing", {}, 404, None),
        ("PATCH", "{talk}", {}, 405, None),
        ("GET", f"/auth/api-keys/{NOBODY}/reveal", {}, 501, None),
        ("POST", "/auth/refresh", {"refresh_token": "t"}, 501, None),
        ("GET", "/ontologies", {}, 501, None),
        ("DELETE", "/ontologies/a/b", {}, 501, None),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(
    api, talk, verb, path, members, status, field
):
    before = everything(api)
    assert api.fault(verb, path.format(talk=talk), **members) == (status, field)
    assert everything(api) == before


def test_limits(api, talk):
    for path in ("/conversations", f"{talk}/messages", f"{talk}/observations"):
        assert api.send("GET", path, limit=200)[0] == 200
        for limit in (0, -1, 201, "many", "9" * 5000):
            status, reply = api.send("GET", path, limit=limit)
            assert (status, reply["code"]) == (400, "invalid_limit")
    url = f"{api.url}/v1/conversations"
    assert post(url, b"{", **api.headers)[1]["field"] == "body"
    assert post(url, **api.headers, **{"Content-Length": MAX_BODY_BYTES + 1})[0] == 413


def test_the_log_holds_no_content_or_ids(api, talk, server):
    say(api, talk, "confidential")
    log = server.log.read_text(encoding="utf-8")
    assert "v1 bulk_add_messages 201" in log
    assert [text for text in ("confidential", talk[-36:], api.workspace) if text in log] == []


def test_a_key_s_life(admin):
    status, made = admin.send(
        "POST", "/auth/api-keys", label="a", workspace_id="w", scopes=["read"]
    )
    secret, path = made.pop("key"), f"/auth/api-keys/{made['id']}"
    assert (status, made["workspace_id"], made["workspaceId"]) == (201, "w", "w")
    assert Api(admin.url, secret).send("GET", "/conversations")[0] == 200
    assert admin.get("/auth/api-keys", workspace_id="w") == {"keys": [made]}

    with ThreadPoolExecutor() as pool:
        rotations = list(pool.map(lambda _: admin.send("POST", f"{path}/rotate"), range(4)))
    assert sorted(status for status, _ in rotations) == [200, 410, 410, 410]
    [new] = (reply for status, reply in rotations if status == 200)
    assert (new["label"], new["scopes"], new["workspace_id"]) == ("a", ["read"], "w")
    assert Api(admin.url, secret).send("GET", "/conversations")[0] == 401
    assert Api(admin.url, new["key"]).send("GET", "/conversations")[0] == 200

    assert admin.ok("DELETE", f"/auth/api-keys/{new['id']}") == {"status": "revoked"}
    assert Api(admin.url, new["key"]).send("GET", "/conversations")[0] == 401
    assert admin.fault("DELETE", f"/auth/api-keys/{NOBODY}") == (404, "key_id")


def test_the_admin_key_goes_by_the_header(admin, api, talk):
    named = Api(admin.url, ADMIN, more_headers={"X-Workspace-Id": api.workspace})
    assert (named.send("GET", talk)[0], admin.send("GET", talk)[0]) == (200, 404)
    made = [caller.post("/auth/api-keys", label="l") for caller in (named, admin)]
    assert [key["workspace_id"] for key in made] == [api.workspace, "default"]
    assert {key["workspace_id"] for key in named.get("/auth/api-keys")["keys"]} == {api.workspace}
    assert {key["id"] for key in admin.get("/auth/api-keys")["keys"]} >= {k["id"] for k in made}
    assert admin.fault("POST", "/auth/api-keys", label="l", scopes=["all"]) == (400, "scopes[0]")
    assert admin.fault("POST", "/auth/api-keys", label="l", category="admin") == (501, None)


def test_a_service_without_a_key_answers_loopback_and_makes_no_keys(tmp_path):
    with serving(tmp_path / "memory.db") as server:
        anyone = Api(server.url, None)
        assert anyone.post("/conversations")["workspaceId"] == "default"
        assert anyone.fault("POST", "/auth/api-keys", label="mine") == (403, None)
        rebound = Api(server.url, None, more_headers={"Host": "example.invalid"})
        assert rebound.fault("GET", "/conversations") == (403, None)
