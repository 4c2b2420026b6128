import importlib
import json
import os
import shlex
import sys
from pathlib import Path

import pytest

from scripts.mcp_server import installed
from scripts.toolchains import has_toolchain, toolchain_env
from tests.interfaces.running import earned, failures, judge, run_script
from tests.support.tools import ROOT, in_process, missing, need_extra

need_extra("mcp", "mcp-memory")
# It keeps the standard error of its import, which a command in this process has replaced.
importlib.import_module("mcp.client.stdio")
SERVERS = Path(__file__).with_name("memory_servers.py")
PROFILES = {"graph", "mcp-memory", "concurrent"}


def command(name):
    return shlex.join([sys.executable, "-S", str(SERVERS), name])


def judged(folder, name, *words):
    return judge(folder, "mcp-memory", command(name), *words)


@pytest.mark.slow
def test_a_correct_server_earns_its_profiles_and_keeps_what_it_held(tmp_path):
    entities = [
        {"name": name, "entityType": "customer", "observations": ["plays chess"]}
        for name in ("Ada", "Quillfeather", "Zephyr Laboratories", "Nobody")
    ]
    held = [entities, [{"from": "Ada", "to": "Quillfeather", "relationType": "KNOWS"}]]
    (file := tmp_path / "real.json").write_text(json.dumps(held))
    store = f"env MEMORY_FILE_PATH={shlex.quote(str(file))} {command('Correct')}"

    done, report = judge(tmp_path, "mcp-memory", store)

    assert (done.returncode, failures(report), report.tier) == (0, [], None)
    assert earned(report) == PROFILES
    assert json.loads(file.read_text()) == held


def test_other_forms_of_reply_are_no_fault(tmp_path):
    done, report = judged(tmp_path, "Unusual", "--only", "SCN-MC-*", "--only", "SPEC-3.7.1")

    assert (done.returncode, failures(report)) == (0, [])


def test_a_server_that_shows_no_neighbours_is_not_blamed_for_it(tmp_path):
    only = ["--only", "SPEC-16.17", "--only", "SPEC-16.19", "--only", "SPEC-3.7.1"]

    _, report = judged(tmp_path, "OpensInwards", *only)

    assert (failures(report), report.profiles["graph"]) == ([], "unsupported")


@pytest.mark.parametrize(
    ("name", "clause", "lost"),
    [
        ("TrimsNames", "3.1.15", "graph"),
        ("OpensByPrefix", "3.6.2", "graph"),
        ("OnlyOutgoing", "3.7.1", "graph"),
        ("Overwrites", "16.2", "mcp-memory"),
        ("OneRelationToAPair", "16.8", "mcp-memory"),
        ("KeepsIncoming", "16.6", "mcp-memory"),
        ("DeletesEveryonesObservation", "16.16", "mcp-memory"),
        ("InventsEntities", "16.14", "mcp-memory"),
        ("SearchesNoTypes", "16.18", "mcp-memory"),
        ("ReadsAHundred", "16.1", "mcp-memory"),
        ("AnswersInProse", "16.1", "mcp-memory"),
        ("SavedAsOneValue", "16.22", "concurrent"),
        ("SavedAsOneValue", "16.23", "concurrent"),
        ("SavedAsOneValue", "16.25", "concurrent"),
    ],
)
def test_a_fault_loses_its_profile(tmp_path, name, clause, lost):
    _, report = judged(tmp_path, name, "--only", f"SPEC-{clause}")

    assert report.profiles[lost] == "failed"


def test_a_dangling_relation_fails_a_should(tmp_path):
    _, report = judged(tmp_path, "AcceptsDangling", "--only", "SPEC-16.11")

    assert [case.level for case in failures(report)] == ["SHOULD"]


def test_what_a_faulty_server_leaves_behind_is_erased(tmp_path):
    file = tmp_path / "real.json"
    store = f"env MEMORY_FILE_PATH={shlex.quote(str(file))} {command('TrimsNames')}"

    judge(tmp_path, "mcp-memory", store, "--only", "SPEC-3.1.15")

    assert json.loads(file.read_text()) == [[], []]


def test_the_file_that_the_environment_names_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMORY_FILE_PATH", str(tmp_path / "real.json"))

    done, _ = judged(tmp_path, "Correct", "--only", "SPEC-16.2")

    assert done.returncode == 0 and not (tmp_path / "real.json").exists()


@pytest.mark.slow
def test_a_failure_names_the_tools_and_its_script_repeats_it(tmp_path):
    _, report = judged(tmp_path, "OnlyOutgoing", "--only", "SPEC-3.7.1")

    (case,) = failures(report)
    assert "open_nodes" in case.message and "get_related_entities" not in case.message
    replies, _, finding = run_script(tmp_path, case).partition(case.id)
    opened = [line for line in replies.splitlines() if line.startswith("open_nodes gave:")]
    assert "Zephyr" in opened[0] and "Quillfeather" not in "".join(opened)
    assert case.message in finding


def test_a_server_that_dies_stops_the_run_with_its_last_output():
    words = ["--store", command("Dies"), "--only", "SPEC-16.18", "--only", "SPEC-16.20"]

    done = in_process("memory", "--adapter", "mcp-memory", *words)

    assert done.returncode != 0
    assert "ended during search_nodes" in done.stdout + done.stderr
    assert "out of memory" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("store", "cause"),
    [
        ("node 'server.js", "No closing quotation"),
        ("no-such-program --stdio", "No such file"),
        (command("Missing"), "KeyError: 'Missing'"),
        (command("Unrelated"), "it lacks create_entities"),
    ],
)
def test_a_bad_store_is_refused_with_its_cause(store, cause):
    done = in_process("memory", "--adapter", "mcp-memory", "--store", store)

    assert done.returncode == 2
    assert cause in done.stderr and "graphtck/" not in done.stderr


def test_without_the_package_the_error_says_how_to_get_it(tmp_path):
    done = in_process("memory", "--adapter", "mcp-memory", env={"PATH": str(tmp_path)})

    assert done.returncode == 2
    assert "npm install -g @modelcontextprotocol/server-memory" in done.stderr


@pytest.mark.slow
def test_the_npm_package_holds_its_baseline(tmp_path):
    if not has_toolchain("typescript"):
        missing("Node.js", "run scripts/install-toolchains.sh typescript")
    env = installed({**os.environ, **toolchain_env()}["PATH"])
    words = ["--baseline", ROOT / "baselines" / "mcp-memory.toml", "--json", tmp_path / "r.json"]

    done = in_process("memory", "--adapter", "mcp-memory", "--only", "SCN-MC-*", *words, env=env)

    assert done.returncode == 0, done.stdout
    assert "2026.8.31" in (tmp_path / "r.json").read_text()
