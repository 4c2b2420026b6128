"""Keys and the workspace header, against a running service."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from graphtck.bridge import HTTPBridgeAdapter
from graphtck.contract.methods import METHODS
from graphtck.errors import InvalidInputError
from graphtck.service.rest.tools import TOOLS
from tests.service import isolation
from tests.service.helpers import on_disk, say, serving, unsynced
from tests.support.servers import bridge, post
from tests.support.tools import graphtck, in_process, need_extra

ADMIN = "sample-admin-key"


class Service:
    def __init__(self, path, server):
        self.path, self.url, self.log = path, server.url, server.log

    def keys(self, *words):
        return in_process("keys", *words, "--store", self.path)

    def key(self, workspace, *options):
        done = self.keys("create", "--workspace", workspace, *options)
        assert done.returncode == 0, done.stderr
        (key,) = done.stdout.splitlines()
        assert key not in done.stderr
        return key

    def call(self, route, key=None, workspace=None, /, **body):
        headers = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        headers |= {} if key is None else {"Authorization": f"Bearer {key}"}
        headers |= {} if workspace is None else {"X-Workspace-Id": workspace}
        return post(f"{self.url}/{route}", json.dumps(body, default=str).encode(), **headers)

    def say(self, text, *who):
        return self.call("add_message", *who, session_id="s", role="user", content=text)[0]

    def said(self, *who):
        status, reply = self.call("get_conversation", *who, session_id="s")
        return [message["content"] for message in reply["messages"]] if status == 200 else status

    def mcp(self, method, *who, **params):
        status, reply = self.call("mcp", *who, jsonrpc="2.0", id=1, method=method, params=params)
        return reply.get("result") or reply["error"] if status == 200 else status


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    path = tmp_path_factory.mktemp("keys") / "memory.db"
    with serving(path, "--quiet", env={"MEMORY_API_KEY": ADMIN}) as server:
        yield Service(path, server)


def test_each_key_reaches_what_it_should(service):
    ada, bob = service.key("ada"), service.key("bob")
    callers = {"ada": [ada], "bob": [bob, "bob"], "default": [ADMIN], "new": [ADMIN, "new"]}
    assert [service.say(name, *who) for name, who in callers.items()] == [200] * 4

    assert [service.said(ada), service.said(bob)] == [["ada"], ["bob"]]
    for name in ("ada", "bob", "default", "new"):
        assert service.said(ADMIN, name) == [name]
    others = [service.call("list_sessions", ada, name) for name in ("bob", "default", "absent")]
    assert others == [others[0]] * 3
    assert others[0][0] == 403
    assert service.call("list_sessions", ada, workspace_id="bob")[0] == 400
    assert ada.encode() not in on_disk(service.path)


@pytest.mark.parametrize("name", ["", "x" * 201, "caf\xe9"])
def test_a_bad_header_reaches_no_workspace(service, name):
    status, reply = service.call("list_sessions", ADMIN, name)
    assert (status, reply["field"]) == (400, "X-Workspace-Id")


@pytest.mark.parametrize("scope", ["read", "write"])
def test_scopes_follow_each_method_s_effect(service, scope):
    key = service.key(f"only-{scope}", "--scopes", scope)
    for method in METHODS.values():
        _, reply = service.call(method.name, key, **next(isolation.calls_of(method)))
        is_refused = isinstance(reply, dict) and "needs the scope" in reply.get("error", "")
        assert is_refused == (method.is_write if scope == "read" else method.is_read), method.name


def test_mcp_goes_by_the_same_keys(service):
    need_extra("mcp", "service")
    writer, reader = service.key("tools"), service.key("tools", "--scopes", "read")
    add = {"name": "add_message", "arguments": {"session_id": "s", "role": "user", "content": "hi"}}

    assert not service.mcp("tools/call", writer, **add).get("isError")
    assert not service.mcp("tools/call", ADMIN, "tools", **add).get("isError")
    assert "needs the scope write" in service.mcp("tools/call", reader, **add)["message"]
    assert service.mcp("tools/call", writer, "ada", **add) == 403
    assert service.said(reader) == ["hi", "hi"]
    assert {tool["name"] for tool in service.mcp("tools/list", reader)["tools"]} == {
        *(name for name, method in METHODS.items() if method.mcp and method.is_read),
        *(name for name, tool in TOOLS.items() if tool.is_read),
    }


def test_only_the_admin_key_forgets(service):
    key = service.key("doomed")
    service.say("forgetme", key)

    assert service.call("forget_workspace", key, workspace="doomed")[0] == 403
    assert service.call("forget_workspace", ADMIN, "doomed")[1]["field"] == "workspace"
    assert (
        "--allow-wipe" in service.call("forget_workspace", ADMIN, workspace="default")[1]["error"]
    )
    assert service.said(key) == ["forgetme"]
    replies = [service.call("forget_workspace", ADMIN, workspace="doomed") for _ in range(2)]

    assert replies == [(200, {"forgotten": True}), (200, {"forgotten": False})]
    assert (service.said(key), service.said(ADMIN, "doomed")) == (401, [])
    assert b"forgetme" not in on_disk(service.path)


def test_the_first_key_closes_a_store_for_good(path):
    with serving(path) as server:
        service = Service(path, server)
        assert [service.say("open"), service.say("ada's", "unchecked", "ada")] == [200, 200]
        assert service.call("forget_workspace", workspace="ada")[0] == 403
        first, second = service.key("ada", "--label", "lap\ttop"), service.key("ada")
        assert (service.said(), service.said(first)) == (401, ["ada's"])
        assert post(f"{service.url}/health", b"", "GET", Host="memory.example")[0] == 200

        listing = service.keys("list").stdout
        row, _ = [line.split("\t") for line in listing.splitlines()]
        assert [*row[1:3], *row[4:]] == ["ada", "read,write", "valid", r"lap\ttop"]
        assert [service.keys("revoke", which).returncode for which in (row[0], second)] == [0, 0]
        assert service.keys("list").stdout == listing.replace("valid", "revoked")
        wrong = [service.call("list_sessions", key) for key in (None, first, second, first[:-1])]
        assert wrong == [wrong[0]] * 4
        assert wrong[0][0] == 401

        assert in_process("store", "forget", "--store", path, "--workspace", "ada").returncode == 0
        assert (service.keys("list").stdout, service.said()) == ("", 401)
        assert [text for text in (first, "ada") if text in service.log.read_text("utf-8")] == []


def test_a_store_that_cannot_say_whether_it_has_keys_admits_nobody(path):
    with serving(path) as server, closing(sqlite3.connect(path, isolation_level=None)) as db:
        assert post(f"{server.url}/setup")[0] == 200
        db.execute("UPDATE state SET importing = true")
        near, far = [post(f"{server.url}/setup", Host=host) for host in ("localhost", "a.example")]
    assert (near[0], "import" in near[1]["error"]) == (503, True)
    assert (far[0], "import" in far[1]["error"]) == (503, False)


def test_a_workspace_s_key_never_becomes_the_admin_key(path):
    key = in_process("keys", "create", "--store", path, "--workspace", "ada").stdout.strip()
    with serving(path, env={"MEMORY_API_KEY": key}) as server:
        service = Service(path, server)
        assert (service.said(key), service.said(key, "default")) == ([], 403)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["create"], "--workspace"),
        (["create", "--workspace", ""], "1 to 200 printable ASCII"),
        (["create", "--workspace", "a", "--scopes", "raed"], "Did you mean read"),
        (["create", "--workspace", "a", "--scopes", ""], "is not read or write"),
        (["list"], "There is no store"),
        (["revoke", "x"], "There is no store"),
    ],
)
def test_a_mistake_makes_no_store(path, words, message):
    done = in_process("keys", *words, "--store", path)
    assert (done.returncode, done.stdout, path.exists()) == (2, "", False)
    assert message in done.stderr


def test_revoking_what_is_no_key_says_so(service):
    for which, message in [("hush", "neither a key"), (f"gtck_{'0' * 64}", "has no key with")]:
        done = service.keys("revoke", which)
        assert (done.returncode, message in done.stderr, which in done.stderr) == (2, True, False)


async def test_the_python_client_names_a_workspace(service):
    for name in isolation.ODD_NAMES:
        async with HTTPBridgeAdapter(service.url, api_key=ADMIN, workspace=f"{name[:199]}!") as one:
            await say(one, name)
            assert await asyncio.to_thread(service.said, ADMIN, f"{name[:199]}!") == [name]
    with pytest.raises(InvalidInputError, match="workspace"):
        HTTPBridgeAdapter(service.url, workspace="a\r\nHost: b")


def test_a_server_without_workspaces_refuses_the_header():
    with bridge(MEMORY_API_KEY="") as server:
        status, reply = post(f"{server.url}/list_sessions", **{"X-Workspace-Id": "ada"})
    assert (status, reply["field"]) == (400, "X-Workspace-Id")


@pytest.mark.slow
async def test_stdio_serves_one_workspace_and_can_be_read_only(path):
    need_extra("mcp", "service")
    import mcp

    async with unsynced(path) as memory:
        await say(memory, "default's")
        await say(memory.workspace("ada"), "ada's")
    words = ["-m", "graphtck", "mcp", "--store", str(path), "--embedder", "keyword"]
    words += ["--workspace", "ada", "--read-only", "--allow-wipe"]
    async with mcp.Client(mcp.StdioServerParameters(command=sys.executable, args=words)) as client:
        assert all(tool.annotations.read_only_hint for tool in (await client.list_tools()).tools)
        reply = await client.call_tool("get_conversation", {"session_id": "s"})
        assert [m["content"] for m in reply.structured_content["result"]["messages"]] == ["ada's"]
        with pytest.raises(mcp.MCPError, match="needs the scope write"):
            await client.call_tool("clear_all_data", {})


@pytest.mark.slow
async def test_a_workspace_earns_gold_beside_a_busy_neighbour(path):
    file = path.with_name("report.json")
    with serving(path, "--allow-wipe", "--quiet") as server:
        key, next_door = [await asyncio.to_thread(Service(path, server).key, n) for n in "ab"]
        words = ("memory", "--bridge-url", server.url, "--json", file)
        run = asyncio.to_thread(graphtck, *words, env={"MEMORY_API_KEY": key}, timeout=1800)
        async with HTTPBridgeAdapter(server.url, api_key=next_door) as neighbour:
            done = await isolation.beside_a_busy(neighbour, run)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(file.read_text(encoding="utf-8"))
    assert (report["tiers"]["1.2"], report["profiles"]["concurrent"]) == ("gold", "earned")
