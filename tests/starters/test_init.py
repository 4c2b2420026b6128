import json

import pytest

from graphtck.contract.methods import METHODS
from graphtck.support.process import started
from tests.support import clients
from tests.support.docs import blocks, run_shell
from tests.support.servers import post
from tests.support.tools import graphtck

ROUTES = [name for name in METHODS if name not in ("setup", "teardown")]


def printed_commands(kind, folder):
    done = graphtck("init", kind, "new project", cwd=folder)
    assert done.returncode == 0, done.stderr
    return [line.strip() for line in done.stdout.splitlines() if line.startswith("  ")]


def outcomes(folder):
    report = json.loads((folder / "new project" / "r.json").read_text(encoding="utf-8"))
    return {case["outcome"] for case in report["cases"]} - {"not_run"}


@pytest.mark.parametrize(
    ("kind", "expected"), [("adapter", {"unsupported"}), ("engine", {"missing", "setup"})]
)
def test_a_python_starter_runs_at_once(tmp_path, kind, expected):
    script = "\n".join(printed_commands(kind, tmp_path)) + " --json r.json"
    done = run_shell(script, tmp_path, GRAPHTCK_CYPHER_KIT="", XDG_CACHE_HOME=str(tmp_path))
    assert done.returncode == 1, done.stdout
    assert outcomes(tmp_path) == expected


@pytest.mark.parametrize("language", clients.LANGUAGES)
def test_a_server_starter_runs_at_once_and_supports_nothing(tmp_path, language):
    env = clients.client(language).env | {
        "MSBUILDDISABLENODEREUSE": "1",
        "UseSharedCompilation": "false",
    }
    folder = tmp_path / "new project"
    *preparation, judge = printed_commands(language, tmp_path)
    if language == "csharp":
        (tmp_path / "nuget.config").write_text(
            "<configuration><packageSources><clear/></packageSources></configuration>"
        )
    assert run_shell("\n".join(preparation), tmp_path, **env).returncode == 0
    with started(judge.split('"')[1], env, cwd=folder, wait_seconds=600) as server:
        assert {post(f"{server.url}/{route}")[0] for route in ROUTES} == {501}
        assert post(f"{server.url}/teardown", b"[]") == (204, None)
        assert post(f"{server.url}/setup", b"", Origin="https://example.com")[0] == 403
        done = graphtck("memory", "--bridge-url", server.url, "--json", "r.json", cwd=folder)
    assert "Judging my-store" in done.stdout
    assert outcomes(tmp_path) == {"unsupported"}


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "store.go").write_text("mine")
    done = graphtck("init", "go", cwd=tmp_path)
    assert (done.returncode, "store.go exists" in done.stderr) == (2, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("store.go", "mine")]


def test_the_first_ten_minutes(tmp_path):
    start, fail, bronze, publish = blocks("docs/start.md", "sh")
    assert "0 of 178 passed, 178 unsupported" in run_shell(start, tmp_path).stdout

    store = blocks("docs/adapters.md", "python")[0].replace("MyStore", "MyAdapter")
    (fix,) = blocks("docs/start.md", "diff")
    wrong, right = (line[1:] for line in fix.splitlines())
    assert right in store
    (tmp_path / "my_adapter.py").write_text(store.replace(right, wrong), encoding="utf-8")
    done = run_shell(fail, tmp_path)
    assert done.returncode == 1
    (shown,) = blocks("docs/start.md", "text")
    assert shown.splitlines()[0] in done.stdout

    (tmp_path / "my_adapter.py").write_text(store, encoding="utf-8")
    for script in (bronze, publish):
        done = run_shell(script, tmp_path)
        assert done.returncode == 0, done.stdout
    assert "bronze" in (tmp_path / "site/badges/memory-my-store.svg").read_text().lower()
