"""`graphtck serve`, as a process."""

import json
import signal
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.service.helpers import NOBODY, serving
from tests.support.tools import EVERY_CLAIM, TOP_TIERS, graphtck, need_extra

KEY = "sample-key"
BEARER = {"Authorization": f"Bearer {KEY}"}


def post(server, route, body=None, headers=BEARER, verb="POST"):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        headers = {"Content-Type": "application/json", **headers}
        connection.request(verb, f"/{route}", body and json.dumps(body), headers)
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read() or "null")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    path = tmp_path_factory.mktemp("serve") / "memory.db"
    with serving(path, env={"MEMORY_API_KEY": KEY}) as running:
        yield running


@pytest.mark.parametrize("route", ["list_sessions", "mcp"])
def test_the_key_and_the_origin_are_checked(server, route):
    assert post(server, route, headers={})[0] == 401
    assert post(server, route, headers={**BEARER, "Origin": "https://example.com"})[0] == 403


def test_errors_have_a_status_and_name_their_cause(server):
    assert post(server, "health", headers={}, verb="GET") == (200, {"ok": True})
    status, reply = post(server, "list_sessions", {"limit": 0})
    assert (status, reply["code"], reply["field"]) == (400, "invalid_input", "limit")
    status, reply = post(server, "add_step", {"trace_id": str(NOBODY)})
    assert (status, reply["code"], reply["field"]) == (400, "unknown_id", "trace_id")
    status, reply = post(server, "clear_all_data")
    assert (status, "--allow-wipe" in reply["error"]) == (403, True)
    assert post(server, "list_api_keys")[0] == 501
    assert post(server, "mcp", verb="GET")[0] == 405


def test_it_logs_no_content_and_stops_cleanly(path):
    with serving(path, env={"MEMORY_API_KEY": KEY}) as server:
        message = {"session_id": "hush", "role": "user", "content": "hush"}
        assert post(server, "add_message", message)[0] == 200
        assert post(server, "add_message", {**message, "role": "hush"})[0] == 400
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        log = server.log.read_text(encoding="utf-8")
    assert "add_message 200" in log
    assert "hush" not in log
    assert KEY not in log
    assert list(path.parent.iterdir()) == [path]


def test_an_open_address_needs_a_key(path):
    options = ("--store", path, "--embedder", "keyword", "--host", "0.0.0.0", "--port", 0)
    result = graphtck("serve", *options, env={"MEMORY_API_KEY": ""}, timeout=120)
    assert (result.returncode, "MEMORY_API_KEY" in result.stderr) == (2, True)


@pytest.mark.slow
def test_it_earns_platinum_and_erasure_with_the_model(path):
    need_extra("onnxruntime", "service")
    file = path.with_name("report.json")
    with serving(path, "--allow-wipe", "--quiet", "--embedder", "minilm") as server:
        result = graphtck(
            "memory", "--bridge-url", server.url, *EVERY_CLAIM, "--json", file, timeout=1800
        )
    assert result.returncode == 0, result.stdout + result.stderr
    report = json.loads(file.read_text(encoding="utf-8"))
    assert report["tiers"] == TOP_TIERS
    assert report["profiles"]["erasure"] == report["profiles"]["concurrent"] == "earned"
    assert {case["outcome"] for case in report["cases"] if not case.get("part")} == {"pass"}
