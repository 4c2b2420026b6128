import os
import signal
import subprocess
import time

import pytest

from tests.support.servers import HEALTHY, bridge, post, scripted
from tests.support.tools import GRAPHTCK, graphtck

ONE = ["memory", "--only", "SCN-B-001", "--bridge-url"]


@pytest.mark.parametrize(
    ("write", "body", "listing"),
    [
        ("add_message", {"session_id": "payroll", "role": "user", "content": "x"}, "list_sessions"),
        ("start_trace", {"session_id": "payroll", "task": "x"}, "list_traces"),
    ],
)
def test_foreign_data_needs_wipe(write, body, listing):
    with bridge() as server:
        post(f"{server.url}/{write}", body)
        # Enough newer records of the kit's own to hide it from a listing with the default limit.
        for number in range(110):
            post(f"{server.url}/{write}", {**body, "session_id": f"tck-{number}"})
        done = graphtck(*ONE, server.url)
        assert done.returncode == 2
        assert "'payroll'" in done.stderr
        assert "--wipe" in done.stderr
        assert len(post(f"{server.url}/{listing}", {"limit": 500})[1]) == 111

        assert graphtck(*ONE, server.url, "--wipe").returncode == 0
        assert post(f"{server.url}/list_sessions")[1] == post(f"{server.url}/list_traces")[1] == []


def test_a_store_that_cannot_list_is_not_erased():
    with scripted({**HEALTHY, "list_traces": (500, {"error": "busy"})}) as server:
        done = graphtck(*ONE, server.url)
    assert done.returncode == 2
    assert "clear_all_data" not in server.routes


def test_a_forbidden_wipe_shows_the_server_s_reason():
    with scripted({**HEALTHY, "clear_all_data": (403, {"error": "use --allow-wipe"})}) as server:
        done = graphtck(*ONE, server.url)
    assert done.returncode == 2
    assert "--allow-wipe" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_store_empty(tmp_path, number):
    hanging = tmp_path / "hanging"
    with bridge("tests.memory.stores:Hangs", HANGING_FILE=str(hanging)) as server:
        with subprocess.Popen(
            [*GRAPHTCK, "memory", "--only", "SCN-B-071", "--bridge-url", server.url],
            stderr=subprocess.PIPE,
            text=True,
        ) as run:
            while not hanging.exists():
                assert run.poll() is None
                time.sleep(0.02)
            assert post(f"{server.url}/list_sessions")[1]
            run.send_signal(number)
            assert run.communicate(timeout=60)[1] == "graphtck: interrupted\n"
        assert post(f"{server.url}/list_sessions")[1] == []
        server.process.kill()
