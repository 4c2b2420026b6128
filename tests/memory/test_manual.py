from graphtck.memory.versions import NEWEST
from tests.support.docs import blocks, run_shell
from tests.support.tools import need_program


def test_the_example_adapter_earns_bronze_both_ways(tmp_path):
    store, conftest, _ = blocks("docs/stores/adapters.md", "python")
    (tmp_path / "my_store.py").write_text(store, encoding="utf-8")
    (tmp_path / "conftest.py").write_text(conftest, encoding="utf-8")
    for script in blocks("docs/stores/adapters.md", "sh")[:2]:
        done = run_shell(script, tmp_path)
        assert done.returncode == 0, done.stdout
        assert f"Bronze at spec {NEWEST}" in done.stdout


def test_the_example_with_traits_earns_sessions(tmp_path):
    *_, store = blocks("docs/stores/adapters.md", "python")
    *_, script = blocks("docs/stores/adapters.md", "sh")
    (tmp_path / "my_history.py").write_text(store, encoding="utf-8")

    done = run_shell(script, tmp_path)

    assert done.returncode == 0, done.stdout
    assert "Profiles earned: sessions. Traits: no message ids" in done.stdout


def test_the_smallest_server_is_told_what_to_write_next(tmp_path):
    need_program("node", "install Node.js 20 or later")
    (server,) = blocks("docs/stores/conformance-server.md", "js")
    (script,) = blocks("docs/stores/conformance-server.md", "sh")
    (tmp_path / "server.mjs").write_text(server, encoding="utf-8")
    done = run_shell(script, tmp_path)
    assert done.returncode == 1
    assert "Judging my-store" in done.stdout
    assert "add_message" in done.stdout.partition("Unsupported methods")[2]
    assert " failed" not in done.stdout.splitlines()[-1]
