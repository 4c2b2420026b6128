import json
import re
from pathlib import Path

import pytest

from graphtck.contract.methods import CORE
from graphtck.starters.render import render
from graphtck.support.process import started
from tests.support import clients
from tests.support.docs import blocks, run_shell
from tests.support.servers import post
from tests.support.tools import graphtck, in_process

ROUTES = [name for name, method in CORE.items() if method.touches_data]
BRONZE = Path(__file__).with_name("bronze")


def printed_commands(kind, folder):
    done = in_process("init", kind, "new project", cwd=folder)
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


def named_for_bronze(text):
    (names,) = re.findall(r"Bronze[\s/#]+needs[\s/#]+(clear_all_data[^.]*)\.", text)
    return re.findall(r"\w+", names)


@pytest.mark.parametrize("kind", ["adapter", *clients.LANGUAGES])
def test_a_starter_says_what_bronze_needs(kind):
    text = "".join(render(kind).values())
    named = named_for_bronze(text)
    assert {"add_message", "add_entity", "add_preference", "add_fact"} < set(named)
    assert "search_entities" not in named
    if kind != "adapter":
        assert len(re.findall(r"Bronze[\s/#]+needs[\s/#]+it", text)) == len(named)


def fill_in(language, folder):
    """Give it the methods that it says Bronze needs, and leave its server as generated."""
    if language == "csharp":
        text = (folder / "Store.cs").read_text()
        for name in (name.title().replace("_", "") for name in named_for_bronze(text)):
            call = f'Bronze.Answer("{name}", parameters);'
            text = re.sub(rf"( {name}\(JsonObject parameters\) => ).*", rf"\1{call}", text)
        (folder / "Store.cs").write_text(text)
    name = {"typescript": "store.ts", "go": "bronze.go", "csharp": "Bronze.cs", "rlang": "store.R"}
    with (folder / name[language]).open("a") as file:
        file.write((BRONZE / name[language]).read_text())


@pytest.mark.slow
@pytest.mark.parametrize("language", clients.LANGUAGES)
def test_a_server_starter_runs_at_once_and_earns_bronze_when_filled_in(tmp_path, language):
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

    fill_in(language, folder)
    with started(judge.split('"')[1], env, cwd=folder, wait_seconds=600) as server:
        done = graphtck("memory", "--bridge-url", server.url, "--tier", "bronze", cwd=folder)
    assert done.returncode == 0, done.stdout


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "store.go").write_text("mine")
    done = in_process("init", "go", cwd=tmp_path)
    assert (done.returncode, "store.go exists" in done.stderr) == (2, True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("store.go", "mine")]


@pytest.mark.slow
def test_the_first_ten_minutes(tmp_path):
    start, fail, bronze, publish = blocks("docs/stores/start.md", "sh")
    assert "0 of 178 passed, 178 unsupported" in run_shell(start, tmp_path).stdout

    store = blocks("docs/stores/adapters.md", "python")[0].replace("MyStore", "MyAdapter")
    (fix,) = blocks("docs/stores/start.md", "diff")
    wrong, right = (line[1:] for line in fix.splitlines())
    assert right in store
    (tmp_path / "my_adapter.py").write_text(store.replace(right, wrong), encoding="utf-8")
    done = run_shell(fail, tmp_path)
    assert done.returncode == 1
    (shown,) = blocks("docs/stores/start.md", "text")
    assert shown.splitlines()[0] in done.stdout

    (tmp_path / "my_adapter.py").write_text(store, encoding="utf-8")
    for script in (bronze, publish):
        done = run_shell(script, tmp_path)
        assert done.returncode == 0, done.stdout
    assert "bronze" in (tmp_path / "site/badges/memory-my-store.svg").read_text().lower()
    assert (tmp_path / "site/badges/memory-my-store--sessions.svg").exists()
