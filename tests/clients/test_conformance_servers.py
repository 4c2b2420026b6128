"""What the conformance servers accept, and what they pass on, seen from a scripted backend."""

import http.client
import json
import socket
import threading
from contextlib import closing
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, HTTPServer, ThreadingHTTPServer

import psutil
import pytest

from graphtck.contract.methods import METHODS
from graphtck.contract.traits import Reply
from tests.clients.fixtures import FIXTURES, exact
from tests.clients.samples import ID, added_fields_owed, comparable, sample
from tests.support.servers import scripted

pytestmark = pytest.mark.slow

TOOL_CALL = {"step_id": ID, "tool_name": "t", "arguments": {}}
MESSAGE = b'{"session_id": "s", "role": "user", "content": %s, "metadata": {"a": [%s]}}'
TURN = {"role": "user", "content": ""}


def bulk(*messages):
    return {"conversation_id": ID, "messages": list(messages)}


class Backend(BaseHTTPRequestHandler):
    """Records each request, and gives the server's `reply`. With none, it hangs up."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.connections.append(self)
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        if self.server.reply is None:
            self.close_connection = True
            return
        status, text = self.server.reply
        self.send_response(status)
        self.send_header("Location", "/moved")
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def running_backend():
    with ThreadingHTTPServer(("127.0.0.1", 0), Backend) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def backend(running_backend):
    running_backend.requests, running_backend.reply = [], (200, "[]")
    running_backend.connections = []
    return running_backend


@pytest.fixture(scope="module")
def server(client, running_backend):
    with client.serving(f"http://127.0.0.1:{running_backend.server_port}", "sample-key") as server:
        yield server


def call(server, method, body=b"", verb="POST", **headers):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request(verb, f"/{method}", body, headers)
        response = connection.getresponse()
        text = response.read()
    return response.status, json.loads(text) if text else "no body"


@pytest.mark.parametrize("body", [b"{}", b"null", b"[]", b"", b'{"tool_name": null, "other": 1}'])
def test_each_way_to_give_no_arguments(server, backend, body):
    assert call(server, "get_tool_stats", body) == (200, [])
    assert backend.requests == [("/get_tool_stats", "Bearer sample-key", {})]
    assert backend.connections[0].headers["Content-Type"] == "application/json"


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("search_messages", {"query": "", "session_id": "", "limit": 0, "threshold": 0}),
        ("get_similar_traces", {"task": "t", "limit": 1, "success_only": False}),
        ("complete_trace", {"trace_id": ID, "outcome": "", "success": False}),
        ("record_tool_call", {**TOOL_CALL, "status": "pending", "duration_ms": 2**63 - 1}),
        ("list_messages", {"session_id": "", "limit": 0, "cursor": "", "newest_first": False}),
        ("set_entity_feedback", {"entity_id": ID, "user_score": 0, "confirmed": False}),
        ("bulk_add_messages", bulk()),
        ("bulk_add_messages", bulk({**TURN, "metadata": {}}, TURN)),
    ],
)
def test_zero_and_empty_arguments_arrive_and_unknown_ones_do_not(
    server, backend, method, arguments
):
    call(server, method, {**arguments, "type": "PERSON", "Limit": 7, "lim": 7})
    assert [body for _, _, body in backend.requests] == [arguments]


def test_fixtures_are_exact_in_both_directions(server, backend):
    data = {"values": FIXTURES["values"], "texts": FIXTURES["texts"], "long": 'é"\n' * 400_000}
    data["deep"] = json.loads("[" * 120 + str(2**64) + "]" * 120)
    for result in (data, *(value for value in FIXTURES["values"].values() if value is not None)):
        stored = {"arguments": data if result is data else {}, "result": result}
        backend.reply = (200, json.dumps({"id": ID, "tool_name": "t", **stored}))

        status, reply = call(server, "record_tool_call", {**TOOL_CALL, **stored})

        assert status == 200, reply
        for seen in (backend.requests.pop()[2], reply):
            assert exact({key: seen[key] for key in stored}) == exact(stored)


@pytest.mark.parametrize("method", METHODS.values(), ids=list(METHODS))
def test_every_argument_and_field_of_the_contract_passes_through(server, backend, method):
    arguments = {p.name: sample(p.annotation, p.name) for p in method.signature.parameters.values()}
    result = sample(method.returns) if method.reply is Reply.RESULT else {"deleted": True}
    backend.reply = (200, json.dumps(result))

    status, reply = call(server, method.name, arguments)

    assert status == (204 if method.reply is Reply.NOTHING else 200), reply
    assert [comparable(body) for _, _, body in backend.requests] == [comparable(arguments)]
    if method.reply is Reply.DELETED:
        assert reply == result
    elif method.reply is Reply.RESULT:
        expected = sample(method.returns, added=added_fields_owed(method))
        assert comparable(reply, like=expected) == comparable(expected)


def test_a_bulk_add_keeps_each_message_and_its_instant(server, backend):
    instant = datetime(2020, 1, 2, 3, 4, 5, 6, UTC)
    times = ["2020-01-02T03:04:05.000006", "2020-01-01T23:34:05.000006-03:30", instant.isoformat()]
    turns = [{"role": "user", "content": text} for text in FIXTURES["texts"].values()]
    turns.append({**TURN, "metadata": FIXTURES["values"]})
    dated = [{**TURN, "timestamp": time, "metadata": None, "other": 1} for time in times]

    assert call(server, "bulk_add_messages", bulk(*dated, *turns)) == (200, [])

    sent = backend.requests[0][2]["messages"]
    assert comparable(sent[:3]) == [{**TURN, "timestamp": instant}] * 3
    assert exact(sent[3:]) == exact(turns)


def test_an_absent_record_is_null_and_no_result_is_204(server, backend):
    backend.reply = (200, "null")
    assert call(server, "get_entity_by_name", {"name": "n"}) == (200, None)
    assert call(server, "get_trace_with_steps", {"trace_id": ID}) == (200, None)
    assert call(server, "clear_all_data") == (204, "no body")


@pytest.mark.parametrize("case", FIXTURES["errors"], ids=lambda case: case["message"])
def test_refusals_are_passed_on(server, backend, case):
    backend.reply = (case["status"], case["body"])
    expected = {"error": case["message"], **{k: case[k] for k in ("code", "field") if k in case}}
    if case.get("unsupported"):
        assert call(server, "clear_all_data") == (501, {**expected, "code": "unsupported"})
    else:
        assert call(server, "clear_all_data") == (case["status"], expected)
    assert len(backend.requests) == 1


def test_a_write_whose_connection_breaks_is_not_repeated(server, backend):
    call(server, "list_sessions")
    backend.reply = None
    status, reply = call(server, "clear_session", {"session_id": "s"})
    assert (status, reply["code"]) == (503, "unavailable")
    assert [path for path, _, _ in backend.requests] == ["/list_sessions", "/clear_session"]


def test_a_write_gets_a_connection_that_the_server_cannot_be_closing(server, backend):
    for method in ("list_sessions", "clear_all_data", "clear_all_data"):
        assert call(server, method)[0] in (200, 204)
    assert len(set(backend.connections)) == 3


@pytest.mark.parametrize("status", [301, 307, 308, 401, 408, 417, 421, 429, 503])
def test_no_status_makes_an_http_library_send_a_write_again(server, backend, status):
    backend.reply = (status, "{}")
    assert call(server, "clear_session", {"session_id": "s"})[0] >= 300
    assert len(backend.requests) == 1


def test_a_server_that_takes_one_connection_at_a_time(client):
    with (
        scripted({}, otherwise=(200, []), kind=HTTPServer) as backend,
        client.serving(backend.url) as server,
    ):
        statuses = [call(server, method)[0] for method in ("list_sessions", "clear_all_data") * 2]
    assert statuses == [200, 204] * 2


@pytest.mark.parametrize(
    ("method", "text"),
    [
        ("list_sessions", "null"),
        ("setup", '{"ok":false}'),
        ("get_entity_graph", '{"nodes":[null]}'),
    ],
)
def test_a_bad_reply_is_never_a_result(server, backend, method, text):
    backend.reply = (200, text)
    status, reply = call(server, method)
    assert (status, reply["code"]) == (502, "bad_reply")


@pytest.mark.parametrize(
    ("method", "body", "fields"),
    [
        ("list_sessions", b"{", "body"),
        ("list_sessions", b"[1]", "body"),
        ("list_sessions", b'"text"', "body"),
        ("list_sessions", {"limit": "3"}, "limit"),
        ("list_sessions", {"limit": 1.5}, "limit"),
        ("list_sessions", {"limit": True}, "limit"),
        ("clear_session", {}, "session_id"),
        ("clear_session", {"session_id": None}, "session_id"),
        ("clear_session", {"session_id": 1}, "session_id"),
        ("clear_session", {"session_id": ["s"]}, "session_id"),
        ("complete_trace", {"trace_id": ID, "success": 0}, "success"),
        ("record_tool_call", {**TOOL_CALL, "arguments": []}, "arguments"),
        ("add_message", MESSAGE % (rb'"\ud800"', b""), "body content"),
        ("add_message", MESSAGE % (b'"\xff"', b""), "body content"),
        ("add_message", MESSAGE % (b'""', rb'"\udc00"'), "body metadata"),
        ("add_message", MESSAGE % (b'""', b'"\xff"'), "body metadata"),
        ("add_message", MESSAGE % (b'""', rb'{"\ud800": 1}'), "body metadata"),
        ("add_message", MESSAGE % (b'""', b"[" * 300 + b"]" * 300), "body metadata"),
        ("bulk_add_messages", {"conversation_id": ID, "messages": TURN}, "messages"),
        ("bulk_add_messages", {"conversation_id": ID, "messages": {}}, "messages"),
        ("bulk_add_messages", bulk(TURN, "text"), "messages[1]"),
        ("bulk_add_messages", bulk(None), "messages[0]"),
        ("bulk_add_messages", bulk({"role": "user"}), "messages[0].content"),
        ("bulk_add_messages", bulk({**TURN, "metadata": []}), "messages[0].metadata"),
        ("bulk_add_messages", bulk({**TURN, "timestamp": 1}), "messages[0].timestamp"),
        (
            "bulk_add_messages",
            bulk({**TURN, "content": "\ud800"}),
            "body messages messages[0].content",
        ),
    ],
    ids=lambda value: repr(value)[-40:],
)
def test_bad_requests_are_refused_with_nothing_sent(server, backend, method, body, fields):
    status, reply = call(server, method, body)
    assert (status, reply["code"]) == (400, "invalid_input"), reply
    assert reply["field"] in fields.split()
    assert backend.requests == []


def test_an_unknown_status_is_refused_or_left_to_the_backend(server, backend):
    status, _ = call(server, "record_tool_call", {**TOOL_CALL, "status": "success, failure"})
    sent = [body["status"] for _, _, body in backend.requests]
    assert sent == ([] if status == 400 else ["success, failure"])


def test_nul_is_kept_or_refused(client, server, backend):
    status, _ = call(server, "clear_session", {"session_id": "a\0b"})
    sent = [body["session_id"] for _, _, body in backend.requests]
    assert (status, sent) == ((400, []) if client.language == "rlang" else (204, ["a\0b"]))


def test_only_posts_to_the_methods_from_outside_a_browser(server, backend):
    for name in ("no_such_method", "constructor", "initialize", "clone", ""):
        assert call(server, name)[0] == 404
    assert call(server, "clear_all_data", verb="GET")[0] == 405
    assert call(server, "clear_all_data", Origin="https://example.com")[0] == 403
    assert backend.requests == []


def test_it_listens_on_loopback_only(server):
    parent = psutil.Process(server.process.pid)
    addresses = {
        connection.laddr
        for process in (parent, *parent.children(recursive=True))
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert addresses == {("127.0.0.1", server.port)}


def test_it_says_why_it_cannot_start(client):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for endpoint, hint in (("", "MEMORY_ENDPOINT"), (f"http://127.0.0.1:{port}", port)):
            env = {"MEMORY_ENDPOINT": endpoint, "TCK_BRIDGE_PORT": port}
            run = client.run(client.server_command, cwd=client.server_folder, env=env, check=False)
            assert run.returncode != 0
            assert hint in run.stdout
