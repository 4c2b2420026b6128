import asyncio
import http.client
import json
import signal
import subprocess
import sys
from pathlib import Path
from uuid import uuid4

import pytest

from graphtck import BridgeError, HTTPBridgeAdapter
from graphtck.bridge.openapi import document
from graphtck.contract.methods import METHODS
from tests.support.docs import blocks
from tests.support.servers import bridge, post
from tests.support.tools import ROOT, graphtck, need_module, need_program

MESSAGE = {"session_id": "tck-1", "role": "user", "content": "hello"}


class Sparse:
    """Not a BaseAdapter, and with few of its methods."""

    async def list_sessions(self, *, limit=100):
        raise KeyError("private text")

    async def list_traces(self, *, session_id=None, limit=100):
        return [{"id": "t1"}]

    async def clear_all_data(self):
        sys.exit()

    async def get_tool_stats(self, tool_name=None):
        raise asyncio.CancelledError

    async def teardown(self):
        print("torn down", flush=True)


class Unready:
    async def setup(self):
        sys.exit("no database")


@pytest.fixture(scope="module")
def url():
    with bridge() as server:
        yield server.url


@pytest.mark.parametrize("body", [b"{}", b"null", b"[]", b"", b'{"limit": null, "other": 1}'])
def test_each_way_of_sending_no_parameters(url, body):
    assert post(f"{url}/clear_all_data", body) == (204, None)
    post(f"{url}/add_message", MESSAGE)
    assert len(post(f"{url}/list_sessions", body)[1]) == 1
    assert post(f"{url}/setup", body)[1]["protocol_version"] == "0.2.0"


def test_replies_have_the_protocol_s_forms(url):
    assert post(f"{url}/delete_message", {"message_id": str(uuid4())}) == (200, {"deleted": False})
    assert post(f"{url}/get_entity_by_name", {"name": "nobody"}) == (200, None)
    fact = post(f"{url}/add_fact", {"subject": "a", "predicate": "b", "obj": "c", "type": "x"})[1]
    assert fact["object"] == "c"


def test_a_caller_s_teardown_leaves_the_store_working(url):
    assert post(f"{url}/teardown") == (204, None)
    assert post(f"{url}/add_message", MESSAGE)[0] == 200


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("add_message", {"session_id": "tck-1", "role": "user"}, "content"),
        ("add_message", {**MESSAGE, "content": 5}, "content"),
        ("add_message", {**MESSAGE, "metadata": []}, "metadata"),
        (
            "add_message",
            {**MESSAGE, "metadata": json.loads('{"a":' * 129 + "1" + "}" * 129)},
            "metadata",
        ),
        (
            "add_message",
            json.dumps(MESSAGE)[:-1].encode() + b',"metadata":{"a":1e999}}',
            "metadata",
        ),
        ("list_sessions", {"limit": "5"}, "limit"),
        ("list_sessions", {"limit": True}, "limit"),
        ("delete_message", {"message_id": "m1"}, "message_id"),
        ("search_messages", {"query": "locker", "conversation_id": "b"}, "conversation_id"),
        ("search_messages?session_id=b", {"query": "locker"}, "session_id"),
        ("get_conversation", {"session_id": "a", "offset": 5}, "offset"),
        pytest.param("add_message", b"[%s0]" % (b"{}," * 5_500_000), "body", id="many"),
        ("list_sessions", b"{", "body"),
        ("list_sessions", b"[1]", "body"),
        ("list_sessions", b'{"limit": NaN}', "body"),
        ("list_sessions", b"\xff", "body"),
        pytest.param("list_sessions", b"[" * 100_000, "body", id="deep"),
    ],
)
def test_bad_input_names_its_field(url, route, body, field):
    status, reply = post(f"{url}/{route}", body)
    assert (status, reply["code"], reply["field"]) == (400, "invalid_input", field)
    assert reply["error"].startswith(field)


def test_an_oversized_body_is_refused_unread(url):
    connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)
    connection.request("POST", "/add_message", headers={"Content-Length": str(2**30)})
    assert connection.getresponse().status == 413
    connection.close()


async def test_our_client_hears_a_refusal_that_comes_before_its_body_is_read(url):
    async with HTTPBridgeAdapter(url) as client:
        with pytest.raises(BridgeError, match="413"):
            await client.clear_session("s" * 2**25)


def test_other_routes_and_verbs(url):
    assert post(f"{url}/no_such_method")[0] == 404
    assert post(f"{url}/clear_all_data", b"", method="GET")[0] == 405
    assert post(f"{url}/health", b"", method="GET") == (200, {"ok": True})


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://example.com"}, {"Origin": "null"}, {"Host": "example.com"}]
)
def test_web_pages_are_refused(url, headers):
    assert post(f"{url}/list_sessions", **headers)[0] == 403


def test_key_errors_logs_and_shutdown():
    with bridge(f"{__name__}:Sparse", MEMORY_API_KEY="open-sesame") as server:
        key = {"Authorization": "Bearer open-sesame"}
        assert post(f"{server.url}/setup")[0] == 401
        assert post(f"{server.url}/setup", Authorization="Bearer open")[0] == 401
        assert post(f"{server.url}/setup", **key)[1]["name"] == "Sparse"
        assert post(f"{server.url}/add_message", MESSAGE, **key)[0] == 501
        status, reply = post(f"{server.url}/list_sessions", **key)
        assert (status, reply["error"]) == (500, "KeyError: 'private text'")
        assert "[0].id must be a UUID" in post(f"{server.url}/list_traces", **key)[1]["error"]
        for route in ("clear_all_data", "get_tool_stats"):
            assert post(f"{server.url}/{route}", **key)[0] == 500
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        log = Path(server.log).read_text()
    assert "list_sessions raised KeyError" in log
    assert "torn down" in log
    assert "open-sesame" not in log


@pytest.mark.slow
def test_a_server_that_cannot_start_says_why(url):
    for words, cause in [
        (["--adapter", "builtin", "--port", url.rpartition(":")[2]], "already in use"),
        (["--adapter", "builtin", "--host", "0.0.0.0"], "MEMORY_API_KEY"),
        (["--adapter", f"{__name__}:Unready", "--port", "0"], "no database"),
        (["--adapter", "bultin"], "Did you mean builtin?"),
    ]:
        done = graphtck("bridge", *words, cwd=ROOT, env={"MEMORY_API_KEY": ""}, timeout=60)
        assert done.returncode == 2
        assert cause in done.stderr
        assert "Traceback" not in done.stderr


def test_the_openapi_document_is_current(url):
    committed = json.loads((ROOT / "docs/openapi.json").read_text(encoding="utf-8"))
    served = post(f"{url}/openapi.json", b"", method="GET")[1]
    assert list(served["paths"]) == [f"/{name}" for name in METHODS]

    # Other versions of pydantic word the schemas' details differently.
    def outline(api):
        schemas = api["components"]["schemas"].items()
        return api["paths"].keys(), {
            k: (list(s.get("properties", ())), s.get("required")) for k, s in schemas
        }

    assert outline(committed) == outline(served), "run: python scripts/generate.py"


def test_the_openapi_document_is_valid():
    need_module("openapi_spec_validator", "pip install openapi-spec-validator")
    from openapi_spec_validator import OpenAPIV31SpecValidator

    assert list(OpenAPIV31SpecValidator(document()).iter_errors()) == []


def test_the_manual_s_examples(url):
    need_program("curl", "install curl")
    (shell,) = blocks("docs/stores/bridge.md", "sh")
    (python,) = blocks("docs/stores/bridge.md", "python")
    reply = subprocess.check_output(shell.replace("http://localhost:3001", url), shell=True)
    assert json.loads(reply)["content"] == "Hello"
    subprocess.run([sys.executable, "-c", python.replace("http://localhost:3001", url)], check=True)
