"""A failure's shell lines, pasted as a report shows them."""

import json
import socket
import subprocess
from urllib.parse import urlsplit

import pytest

from graphtck.contract.methods import METHODS
from graphtck.memory.audit.variant import Variant
from graphtck.memory.connect import load_adapter
from graphtck.memory.curl import CurlTarget, curl_lines
from graphtck.memory.subject import RecordedCall, Subject
from graphtck.results.evidence import reproduction
from graphtck.results.jsonfile import load_report
from graphtck.results.report import Case
from graphtck.results.text import for_log
from graphtck.support.process import free_port
from tests.support.servers import bridge
from tests.support.tools import ROOT, in_process, need_program

pytestmark = pytest.mark.slow


def cuts_long_content():
    async def cut(call):
        return await call(content=call["content"][:1_000_000])

    return Variant("cuts", frozenset(["add_message"]), cut, "own").around(
        load_adapter("builtin", None)
    )


def pasted(case, shell="sh", port=None):
    """The replies, and how the lines ended."""
    need_program("curl", "install curl")
    lines = for_log("\n".join(reproduction(case).lines))
    lines = lines.replace(":3001", f":{(port := port or free_port())}").replace("=3001", f"={port}")
    done = subprocess.run(
        [shell], input=lines, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    return [json.loads(line) for line in done.stdout.split("\n") if line[:1] in ("{", "[")], done


def test_the_lines_start_the_store_and_show_a_fault_in_a_body_of_a_mebibyte(tmp_path):
    path = tmp_path / "r.json"
    words = ["--adapter", "tests.memory.test_reproductions:cuts_long_content"]
    in_process("memory", *words, "--only", "SCN-G-057", "--json", str(path))
    (case,) = (case for case in load_report(path).cases if case.missed)
    port = free_port()

    replies, _ = pasted(case, port=port)

    assert max(len(reply.get("content", "")) for reply in replies) == 1_000_000
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", port)), "The server was left running."


async def test_ids_and_odd_text_reach_the_store_as_the_scenario_sent_them():
    store, odd = load_adapter("builtin", None), "it's \x85\u202e ##[x] $HOME `a` !b \\n"
    memory = Subject(store)
    await store.setup()
    await memory.add_message("s", "user", odd)
    await memory.add_message("s", "user", "second")
    await memory.add_message("s", "user", "third")
    first, second, _ = (await memory.get_conversation("s")).messages
    for call in memory.calls[:2]:
        call.result = None  # So the ids must come from the read.
    await memory.delete_message(second.id)
    await memory.add_message("s", "user", f"{first.id}{' long' * 400}")
    await memory.get_conversation("s")
    await store.teardown()
    target = CurlTarget(server_command="graphtck bridge --adapter builtin")

    replies, _ = pasted(Case(id="", outcome="fail", reproduce=curl_lines(memory.calls, target)))

    kept = replies[-1]["messages"]
    assert [each["content"] for each in kept] == [odd, "third", f"{kept[0]['id']}{' long' * 400}"]


def test_the_lines_send_nothing_to_a_server_that_they_did_not_start():
    lines = curl_lines(
        [RecordedCall(METHODS["clear_all_data"], {})], CurlTarget(server_command=":")
    )
    with bridge("builtin") as server:
        port = urlsplit(server.url).port
        replies, done = pasted(Case(id="", outcome="fail", reproduce=lines), port=port)
    assert (replies, done.returncode, done.stdout) == ([], 1, "Port 3001 is taken.\n")


def test_a_server_that_does_not_start_ends_the_lines():
    target = CurlTarget(server_command="echo no such store; exit 3")
    lines = curl_lines([RecordedCall(METHODS["clear_all_data"], {})], target)
    replies, done = pasted(Case(id="", outcome="fail", reproduce=lines), "bash")
    assert (replies, done.returncode, "no such store" in done.stdout) == ([], 1, True)
